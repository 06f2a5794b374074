//! What `validate` and `sweep` found, for people, scripts and CI.

mod github;
mod junit;
mod steps;

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::builder::styling::AnsiColor;
use levelsmith_base::{Cell, Move, Problem, Severity, Tile};
use levelsmith_level::Attempt;
use levelsmith_level::guard::{NewFile, Output};
use serde::Serialize;

use crate::console::{self, colored, plain};
use crate::{files, output};

/// A broken rule, or a failed check that is no rule, such as the bot's.
#[derive(Serialize)]
pub(crate) struct Finding {
    rule: &'static str,
    severity: Severity,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<Tile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other_room: Option<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    steps: Vec<Move>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    places: Vec<Arc<str>>,
    #[serde(rename = "steps", skip_serializing_if = "Vec::is_empty")]
    mission_steps: Vec<Move<Arc<str>>>,
}

/// The checks that are not rules of a level.
#[derive(Clone, Copy)]
pub(crate) enum Check {
    Open,
    Generate,
    Play,
    Expect,
}

impl From<Problem> for Finding {
    fn from(problem: Problem) -> Self {
        let Problem { rule, severity, message, line, room, tile, other_room, steps, places, mission_steps, .. } =
            problem;
        Self { rule: rule.id(), severity, message, line, room, tile, other_room, steps, places, mission_steps }
    }
}

impl Finding {
    pub(crate) fn failed(check: Check, message: impl ToString) -> Self {
        let rule = match check {
            Check::Open => "check.open",
            Check::Generate => "check.generate",
            Check::Play => "check.play",
            Check::Expect => "check.expect",
        };
        let message = message.to_string();
        Self {
            rule,
            severity: Severity::Error,
            message,
            line: None,
            room: None,
            tile: None,
            other_room: None,
            steps: Vec::new(),
            places: Vec::new(),
            mission_steps: Vec::new(),
        }
    }

    /// What to report of the bot's try, if it did not win. `prefix` tells a pack's levels apart.
    pub(crate) fn of_attempt(attempt: &Attempt, prefix: &str) -> Option<Self> {
        if attempt.is_won() {
            return None;
        }
        let message = format!("{prefix}Not proven ({}). {}", attempt.verdict, attempt.reason);
        Some(Self { room: attempt.room, ..Self::failed(Check::Play, message) })
    }

    pub(crate) fn fails(&self, is_strict: bool) -> bool {
        self.severity == Severity::Error || (is_strict && self.severity == Severity::Warning)
    }

    /// As compilers write it, so that editors can jump to it. `place` is a path or a seed.
    pub(crate) fn as_line(&self, place: &str, paint: fn(String, AnsiColor) -> String) -> String {
        let color = match self.severity {
            Severity::Error => AnsiColor::Red,
            Severity::Warning => AnsiColor::Yellow,
            Severity::Note => AnsiColor::Cyan,
        };
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let label = paint(format!("{}[{}]", self.severity, self.rule), color);
        format!("{}{line}: {label}: {}", plain(place), plain(&self.message))
    }

    /// The play that shows it, if it is a trap.
    fn steps_line(&self) -> Option<String> {
        let steps = match (&self.steps[..], &self.mission_steps[..]) {
            ([], []) => return None,
            ([], between_places) => steps::in_short(between_places, "place"),
            (between_rooms, _) => steps::in_short(between_rooms, "room"),
        };
        Some(format!("steps: {}", plain(&steps)))
    }
}

/// One file or seed that was checked.
pub(crate) struct Case {
    /// What people call it.
    pub(crate) name: String,
    /// The file that the findings' lines are in.
    pub(crate) file: Option<String>,
    pub(crate) findings: Vec<Finding>,
    /// If it failed, the command that fails in the same way.
    pub(crate) reproduce: Option<String>,
}

impl Case {
    fn place(&self) -> &str {
        self.file.as_deref().unwrap_or(&self.name)
    }
}

pub(crate) struct Report<'a> {
    /// The command, such as `validate`.
    pub(crate) title: String,
    pub(crate) cases: &'a [Case],
    /// A sentence that sums it up.
    pub(crate) summary: String,
    pub(crate) seconds: f64,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Report")]
pub(crate) struct ReportFlags {
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Print the problems as GitHub Actions annotations
    #[arg(long, conflicts_with = "json")]
    github: bool,
    /// Also write a JUnit XML report; with -, print it in place of the result
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Replace files even if they may hold a designer's work
    #[arg(short, long)]
    pub(crate) force: bool,
}

impl ReportFlags {
    fn prints_junit(&self) -> bool {
        self.junit.as_deref().is_some_and(files::is_stream)
    }

    /// Refuses a wrong call before the work, not after it.
    pub(crate) fn check(&self) -> Result<()> {
        if self.prints_junit() && (self.json || self.github) {
            bail!("Only one report can go to standard output: give --junit a file.");
        }
        if let Some(path) = &self.junit
            && !self.prints_junit()
        {
            output::check(NewFile::new(Output::Report, path, b"").forced(self.force))?;
        }
        Ok(())
    }

    pub(crate) fn deliver(&self, report: &Report<'_>, as_json: impl FnOnce() -> serde_json::Value) -> Result<()> {
        if self.json {
            console::print_json(&as_json())?;
        } else if self.github {
            console::print(github::annotations(report))?;
        } else if !self.prints_junit() {
            console::print(for_people(report)?)?;
        }
        if let Some(path) = &self.junit {
            output::write(Output::Report, path, junit::xml(report)?, self.force)?;
        }
        Ok(())
    }
}

fn for_people(report: &Report<'_>) -> Result<String> {
    let mut text = String::new();
    for case in report.cases {
        for finding in &case.findings {
            writeln!(text, "{}", finding.as_line(case.place(), colored))?;
            if let Some(steps) = finding.steps_line() {
                writeln!(text, "  {steps}")?;
            }
        }
        if let Some(command) = &case.reproduce {
            writeln!(text, "  reproduce: {}", plain(command))?;
        }
    }
    let has_failed = report.cases.iter().any(|case| case.reproduce.is_some());
    writeln!(text, "{}", colored(&report.summary, if has_failed { AnsiColor::Red } else { AnsiColor::Green }))?;
    Ok(text)
}
