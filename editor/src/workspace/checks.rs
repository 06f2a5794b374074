//! Keeps a document's problems, fixes and measures up to date, on another thread.

use std::time::Duration;

use crate::panels::problems::MOST_LISTED;
use egui::Context;
use levelsmith_base::{Fix, Measure, Problem};
use levelsmith_dungeon::measures::{self, Access};
use levelsmith_edit::{AnyContent, Document};
use levelsmith_shell::{Instant, Progress, Task, spawn};

use super::TabSkins;

/// Fixes are slow to find in a large level, so the list is shown with as many as this time gives, and then goes on.
const SLICE: Duration = Duration::from_millis(120);

#[derive(Clone, Default)]
struct Findings {
    revision: Option<u64>,
    problems: Vec<Problem>,
    /// For each of the first problems.
    fixes: Vec<Vec<Fix<AnyContent>>>,
    measures: Vec<Measure>,
    walkthrough: Vec<String>,
    access: Vec<Access>,
}

impl Findings {
    fn of(content: &AnyContent, skins: &TabSkins, revision: u64) -> Self {
        let mut findings = Self { revision: Some(revision), problems: skins.problems_of(content), ..Self::default() };
        findings.measures = content.measures();
        if let Some(mission) = content.mission() {
            findings.walkthrough = mission.walkthrough();
        }
        if let Some(level) = content.level() {
            findings.walkthrough = level.walkthrough();
            findings.access = level.as_dungeon().map(measures::access).unwrap_or_default();
        }
        findings
    }

    fn is_whole(&self) -> bool {
        self.fixes.len() >= self.problems.len().min(MOST_LISTED)
    }

    fn with_more_fixes(mut self, content: &AnyContent, progress: &Progress) -> Self {
        let began = Instant::now();
        while !self.is_whole() && progress.is_wanted() && began.elapsed() < SLICE {
            let problem = &self.problems[self.fixes.len()];
            self.fixes.push(content.fixes(problem));
        }
        self
    }
}

/// What is known about a document. It lags a moment behind each edit.
#[derive(Default)]
pub(crate) struct Checks {
    findings: Findings,
    task: Option<Task<Findings>>,
    /// The revision that was last handed to the worker.
    asked: Option<u64>,
    /// The skins that went with it. They change with their files, whatever the document does.
    skins: TabSkins,
    /// The problem that was last gone to.
    pub(crate) focused: Option<usize>,
}

impl Checks {
    pub(crate) fn update(&mut self, document: &Document, skins: &TabSkins, context: &Context) {
        if self.skins != *skins {
            self.skins = skins.clone();
            self.asked = None;
        }
        let revision = document.settled_revision();
        let mut has_news = false;
        if let Some(findings) = Task::finish(&mut self.task)
            && findings.revision == Some(revision)
        {
            if findings.problems != self.findings.problems {
                self.focused = None;
            }
            self.findings = findings;
            has_news = true;
        }
        if self.task.is_some() {
            return;
        }
        if has_news && !self.findings.is_whole() {
            let known = self.findings.clone();
            let content = document.any_snapshot();
            self.task = Some(spawn(context, move |progress| known.with_more_fixes(&content, progress)));
        } else if self.asked != Some(revision) {
            self.asked = Some(revision);
            let content = document.any_snapshot();
            let skins = skins.clone();
            let check =
                move |progress: &Progress| Findings::of(&content, &skins, revision).with_more_fixes(&content, progress);
            self.task = Some(spawn(context, check));
        }
    }

    pub(crate) fn is_busy(&self, document: &Document) -> bool {
        self.task.is_some() || self.asked != Some(document.settled_revision())
    }

    pub(crate) fn has_answered(&self) -> bool {
        self.findings.revision.is_some()
    }

    /// Whether the findings are about the document as it now is.
    pub(crate) fn is_of(&self, document: &Document) -> bool {
        self.findings.revision == Some(document.settled_revision())
    }

    pub(crate) fn problems(&self) -> &[Problem] {
        &self.findings.problems
    }

    /// The problem that has a play which ends in a trap.
    pub(crate) fn trap(&self) -> Option<&Problem> {
        self.problems().iter().find(|problem| !problem.steps.is_empty() || !problem.mission_steps.is_empty())
    }

    pub(crate) fn fixes(&self, problem: usize) -> &[Fix<AnyContent>] {
        self.findings.fixes.get(problem).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn has_fixes(&self) -> bool {
        self.findings.fixes.iter().any(|fixes| !fixes.is_empty())
    }

    pub(crate) fn measures(&self) -> &[Measure] {
        &self.findings.measures
    }

    pub(crate) fn walkthrough(&self) -> &[String] {
        &self.findings.walkthrough
    }

    /// The access of the dungeon's room with this place in the list.
    pub(crate) fn access(&self, room: usize) -> Option<&Access> {
        self.findings.access.get(room)
    }
}
