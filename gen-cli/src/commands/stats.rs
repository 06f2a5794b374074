//! `stats`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use levelsmith_base::Measure;
use levelsmith_level::{FileKind, Level, Mission};
use serde_json::{Map, Value, json};

use crate::batch::Jobs;
use crate::console::{self, plain};
use crate::files;
use crate::status::Status;

/// Measure the shape and difficulty of levels and missions, and tell the way through
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli stats dungeon.json
  gen-cli stats levels --summary")]
pub(crate) struct Stats {
    /// Files and folders, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Give only each measure's least, median and most
    #[arg(long)]
    summary: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

struct Measured {
    name: String,
    kind: FileKind,
    measures: Vec<Measure>,
    walkthrough: Vec<String>,
}

/// Each measure's least, median and most, over the levels of one kind.
struct Spread {
    kind: FileKind,
    count: usize,
    measures: Vec<(Measure, [f64; 3])>,
}

impl Stats {
    pub(crate) fn run(self) -> Result<Status> {
        let of_level = |found: files::Whereabouts<'_>, level: &Level| Measured {
            name: found.name,
            kind: level.kind().into(),
            measures: level.measures(),
            walkthrough: if self.summary { Vec::new() } else { level.walkthrough() },
        };
        let of_mission = |name, mission: &Mission| Measured {
            name,
            kind: FileKind::Mission,
            measures: mission.measures(),
            walkthrough: if self.summary { Vec::new() } else { mission.walkthrough() },
        };
        let (levels, status) = files::for_each_level(&self.paths, &self.jobs, of_level, Some(&of_mission))?;
        let spreads: Vec<Spread> = FileKind::ALL.iter().filter_map(|&kind| Spread::of(kind, &levels)).collect();
        let listed = if self.summary { &[] } else { &levels[..] };
        if self.json {
            let summary: Map<_, _> = spreads.iter().map(|spread| (spread.kind.to_string(), spread.as_json())).collect();
            console::print_json(
                &json!({"files": Vec::from_iter(listed.iter().map(Measured::as_json)), "summary": summary}),
            )?;
        } else {
            let spreads = spreads.iter().filter(|spread| self.summary || spread.count > 1).map(Spread::as_text);
            console::print(
                listed.iter().map(Measured::as_text).chain(spreads).collect::<Result<Vec<_>>>()?.join("\n"),
            )?;
        }
        Ok(status)
    }
}

/// A count with no decimals, and a share with two.
pub(super) fn rounded(value: f64) -> String {
    if value.fract() == 0.0 { format!("{value}") } else { format!("{value:.2}") }
}

/// The width of the column that names `measures`.
fn name_width<'a>(measures: impl IntoIterator<Item = &'a Measure>) -> usize {
    const LEAST: usize = 18;
    measures.into_iter().map(|measure| measure.name.len()).fold(LEAST, usize::max)
}

fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}

pub(super) fn measures_json<'a>(measures: impl IntoIterator<Item = &'a Measure>) -> Map<String, Value> {
    measures.into_iter().map(|measure| (measure.name.to_owned(), number(measure.value))).collect()
}

impl Measured {
    fn as_json(&self) -> Value {
        let kind = self.kind.to_string();
        let measures = measures_json(&self.measures);
        json!({"path": self.name, "kind": kind, "measures": measures, "walkthrough": self.walkthrough})
    }

    fn as_text(&self) -> Result<String> {
        let mut text = format!("{} ({})\n", plain(&self.name), self.kind);
        let width = name_width(&self.measures);
        for Measure { name, about, value, .. } in &self.measures {
            writeln!(text, "  {name:<width$}{:>8}  {about}", rounded(*value))?;
        }
        if !self.walkthrough.is_empty() {
            text += "Walkthrough\n";
        }
        for (number, step) in (1..).zip(&self.walkthrough) {
            writeln!(text, "  {number}. {}", plain(step))?;
        }
        Ok(text)
    }
}

impl Spread {
    fn of(kind: FileKind, levels: &[Measured]) -> Option<Self> {
        let levels: Vec<&Measured> = levels.iter().filter(|level| level.kind == kind).collect();
        let count = levels.len();
        let spread = |(index, measure): (usize, &Measure)| {
            let mut values: Vec<f64> = levels.iter().map(|level| level.measures[index].value).collect();
            values.sort_by(f64::total_cmp);
            (*measure, [values[0], values[(count - 1) / 2].midpoint(values[count / 2]), values[count - 1]])
        };
        Some(Self { kind, count, measures: levels.first()?.measures.iter().enumerate().map(spread).collect() })
    }

    fn as_json(&self) -> Value {
        let entry = |(measure, values): &(Measure, [f64; 3])| {
            let [least, median, most] = values.map(number);
            (measure.name.to_owned(), json!({"least": least, "median": median, "most": most}))
        };
        json!({"count": self.count, "measures": self.measures.iter().map(entry).collect::<Map<_, _>>()})
    }

    fn as_text(&self) -> Result<String> {
        let noun = self.kind.level_kind().map_or(self.kind.to_string(), |kind| format!("{kind} level"));
        let heading = levelsmith_base::rules::counted(self.count, &noun);
        let width = name_width(self.measures.iter().map(|(measure, _)| measure));
        let heading_width = width + 2;
        let mut text = format!("{heading:<heading_width$}{:>8}{:>8}{:>8}\n", "least", "median", "most");
        for (Measure { name, about, .. }, values) in &self.measures {
            let [least, median, most] = values.map(rounded);
            writeln!(text, "  {name:<width$}{least:>8}{median:>8}{most:>8}  {about}")?;
        }
        Ok(text)
    }
}
