//! The pill file.

use levelsmith_base::{Meta, Seed};
use levelsmith_pill::{Bottle, Pill, Rows};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::head::Whole;
use super::values::{Point, Ranged, SeedText, each, unless_empty};
use super::version::Version;
use crate::json::{Fault, Within, quoted};
use crate::{FileKind, LevelKind};

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body {
    /// Its number in the progression.
    level: Ranged<1, { u32::MAX }>,
    /// Diseases lie in this many rows, counted from the bottom.
    limit: i32,
    /// The fall speed, at 60 ticks a second.
    ticks_per_row: Ranged<{ *Bottle::SPEEDS.start() }, { *Bottle::SPEEDS.end() }>,
    /// The seed of the endless supply of pills; "0" when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    deal: Option<SeedText>,
    /// Top first: `.` empty, `R` `Y` `B` a disease, `r` `y` `b` half a pill.
    #[schemars(length(equal = 16), inner(pattern(r"^[.RYBryb]{8}$")))]
    rows: Vec<String>,
    /// Pairs of halves that are one pill.
    #[serde(skip_serializing_if = "Option::is_none")]
    links: Option<Vec<[Point; 2]>>,
    /// A puzzle's fixed supply, each with its left half first. It replaces the endless one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(length(min = 1), inner(pattern(r"^[ryb]{2}$")))]
    pills: Option<Vec<String>>,
}

impl Body {
    pub(super) fn of(bottle: &Bottle) -> Whole<'_, Self> {
        let mut links = bottle.links.clone();
        sort_links(&mut links);
        let body = Self {
            level: Ranged::nearest(bottle.level),
            limit: bottle.limit,
            ticks_per_row: Ranged::nearest(bottle.ticks_per_row),
            deal: bottle.deal.clone().map(SeedText),
            rows: bottle.rows.lines(),
            links: unless_empty(links.into_iter().map(|link| link.map(Point::from))),
            pills: unless_empty(bottle.pills.iter().flatten().map(Pill::to_string)),
        };
        Whole::new(FileKind::Pill, &bottle.meta, body).needing(Version::of_origin(LevelKind::Pill, &bottle.meta))
    }

    pub(super) fn spelt_out(bottle: &Bottle) -> Whole<'_, Self> {
        let Whole { head, mut body } = Self::of(bottle);
        body.deal.get_or_insert_with(|| SeedText(Seed::default()));
        body.links.get_or_insert_default();
        Whole { head, body }
    }

    pub(super) fn into_bottle(self, meta: Meta) -> Result<Bottle, Fault> {
        let mut bottle = Bottle::new(self.level.0);
        bottle.meta = meta;
        bottle.limit = self.limit;
        bottle.ticks_per_row = self.ticks_per_row.0;
        bottle.deal = self.deal.map(|deal| deal.0);
        let fault = |(row, cause): (Option<usize>, String)| match row {
            Some(row) => Fault::shape(cause).within(row),
            None => Fault::shape(cause),
        };
        bottle.rows = Rows::parse(&self.rows).map_err(fault).within("rows")?;
        bottle.links = self.links.into_iter().flatten().map(|link| link.map(Into::into)).collect();
        sort_links(&mut bottle.links);
        if self.pills.as_ref().is_some_and(Vec::is_empty) {
            return Err(Fault::shape("a fixed supply needs at least one pill, but found []").within("pills"));
        }
        bottle.pills = unless_empty(each(self.pills, |pill| read_pill(&pill)).within("pills")?);
        Ok(bottle)
    }
}

fn sort_links(links: &mut [[levelsmith_base::Tile; 2]]) {
    for link in &mut *links {
        link.sort_unstable();
    }
    links.sort_unstable();
}

pub(crate) fn read_pill(text: &str) -> Result<Pill, Fault> {
    let fault = |_| Fault::shape(format!("expected two of r, y and b, such as \"ry\", but found {}", quoted(text)));
    text.parse().map_err(fault)
}
