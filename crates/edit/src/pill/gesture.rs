//! A drag in a bottle. Each step of it starts again from the bottle as it was, so a preview leaves nothing behind.

use std::collections::BTreeSet;

use levelsmith_base::{Direction, Tile};
use levelsmith_pill::{Bottle, SIZE};

use super::cutting::Cutting;
use super::paint::{Paint, fill};
use super::{bottle_of, change_bottle};
use crate::{Document, Tool, Toolbox};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// With no paint, it erases.
    Paint(Tool, Option<Paint>),
    Box,
    Move,
    Limit,
}

#[derive(Debug)]
pub(super) struct Gesture {
    pub(super) kind: Kind,
    pub(super) first: Tile,
    pub(super) last: Tile,
    pub(super) selection_before: BTreeSet<Tile>,
    /// The document's revision after the gesture's own last change.
    pub(super) revision: u64,
    before: Bottle,
    trail: BTreeSet<Tile>,
}

fn inside(tile: Tile) -> Tile {
    Tile::new(tile.x.clamp(0, SIZE.width - 1), tile.y.clamp(0, SIZE.height - 1))
}

fn line(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().max(dy.abs()).max(1);
    let share = move |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
    (0..=steps).map(move |step| from.shifted(share(dx, step), share(dy, step)))
}

fn rectangle(a: Tile, b: Tile) -> impl Iterator<Item = Tile> {
    let (columns, rows) = (a.x.min(b.x)..=a.x.max(b.x), a.y.min(b.y)..=a.y.max(b.y));
    Tile::all_within(SIZE).filter(move |tile| columns.contains(&tile.x) && rows.contains(&tile.y))
}

impl Gesture {
    pub(super) fn begin(document: &Document, kind: Kind, at: Tile, selection_before: BTreeSet<Tile>) -> Option<Self> {
        let (before, revision) = (bottle_of(document)?.clone(), document.revision());
        Some(Self { kind, first: at, last: at, selection_before, revision, before, trail: BTreeSet::new() })
    }

    /// Carries on to `tile`, and gives what is then selected, if that has changed.
    pub(super) fn reach(&mut self, document: &mut Document, tools: &Toolbox, tile: Tile) -> Option<Vec<Tile>> {
        self.trail.extend(line(inside(self.last), inside(tile)));
        self.last = tile;
        let mut bottle = self.before.clone();
        let (name, selected) = match self.kind {
            Kind::Box => return Some(rectangle(self.first, tile).chain(self.selection_before.clone()).collect()),
            Kind::Limit => {
                bottle.limit = SIZE.height.saturating_sub(tile.y).clamp(1, Bottle::HIGHEST_LIMIT);
                ("Move the limit", None)
            }
            Kind::Move => {
                let (cutting, rest) = Cutting::lift(&bottle, &self.selection_before);
                let moved = Some(cutting.nudged(self.first, tile)).filter(|moved| moved.fits(&rest))?;
                bottle = rest;
                moved.lay(&mut bottle);
                ("Move pieces", Some(moved.tiles().collect()))
            }
            Kind::Paint(tool, paint) => {
                self.paint(&mut bottle, tool, paint, tools);
                (if paint.is_some() { "Paint pieces" } else { "Erase pieces" }, None)
            }
        };
        if bottle_of(document) != Some(&bottle) {
            change_bottle(document, name, |old| *old = bottle);
        }
        self.revision = document.revision();
        selected
    }

    fn paint(&self, bottle: &mut Bottle, tool: Tool, paint: Option<Paint>, tools: &Toolbox) {
        let (first, last) = (self.first, inside(self.last));
        let area: BTreeSet<Tile> = match tool {
            Tool::Line => line(first, last).collect(),
            Tool::Rectangle => rectangle(first, last).collect(),
            Tool::Fill => self.flood(),
            _ => self.trail.clone(),
        };
        match paint {
            None => fill(bottle, area, None, tools),
            Some(Paint::Pill(pill, side)) if tool == Tool::Brush || first == last && tool != Tool::Fill => {
                // The brush lays one pill, which points the way that it is dragged.
                let (dx, dy) = (last.x - first.x, last.y - first.y);
                let next =
                    if dx.abs() >= dy.abs() { first.shifted(dx.signum(), 0) } else { first.shifted(0, dy.signum()) };
                Paint::Pill(pill, first.side_towards(next).unwrap_or(side)).dab(bottle, first, tools);
            }
            Some(paint) => paint.cover(bottle, area, tools),
        }
    }

    /// The like tiles that touch the first. The limit line is a wall to it, as diseases belong below.
    fn flood(&self) -> BTreeSet<Tile> {
        let kind_of = |tile: Tile| (self.before.rows.get(tile), SIZE.height - tile.y > self.before.limit);
        let (mut found, mut waiting) = (BTreeSet::new(), vec![self.first]);
        while let Some(tile) = waiting.pop() {
            if tile.is_within(SIZE) && kind_of(tile) == kind_of(self.first) && found.insert(tile) {
                waiting.extend(Direction::ALL.map(|side| tile.step(side)));
            }
        }
        found
    }
}
