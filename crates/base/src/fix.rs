//! Mechanical answers to problems.

use std::fmt;
use std::sync::Arc;

use crate::{Meta, Problem, Rule, Severity};

/// What a fix costs the designer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cost {
    /// It adds, moves or sets something.
    Nothing,
    /// It deletes something that they made.
    Work,
    /// It gives up the rule.
    Rule,
}

/// A change to a level of type `L` that removes one problem.
pub struct Fix<L> {
    label: String,
    cost: Cost,
    change: Arc<dyn Fn(&mut L) + Send + Sync>,
}

impl<L> Fix<L> {
    /// A fix that a button called `label` makes.
    pub fn new(label: impl Into<String>, change: impl Fn(&mut L) + Send + Sync + 'static) -> Self {
        Self { label: label.into(), cost: Cost::Nothing, change: Arc::new(change) }
    }

    /// The same fix, marked as one that deletes something that the designer made.
    #[must_use]
    pub fn destructive(self) -> Self {
        Self { cost: Cost::Work, ..self }
    }

    /// What it does, such as "Lock the door".
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Whether it waives the rule, rather than change the level to keep it.
    pub fn is_waiver(&self) -> bool {
        self.cost == Cost::Rule
    }

    /// Whether it deletes something that the designer made, such as enemies, blocks or doors.
    pub fn is_destructive(&self) -> bool {
        self.cost == Cost::Work
    }

    /// Makes the change, on the level for which it was offered.
    pub fn apply(&self, level: &mut L) {
        (self.change)(level);
    }

    /// The fix that waives `rule`, if it may be waived.
    pub fn waiving(rule: Rule, meta: fn(&mut L) -> &mut Meta) -> Option<Self>
    where
        L: 'static,
    {
        if !rule.may_be_waived() {
            return None;
        }
        let waive = move |level: &mut L| meta(level).allow.push(rule);
        Some(Self { label: format!("Waive {rule} for this level"), cost: Cost::Rule, change: Arc::new(waive) })
    }

    /// Those of `candidates` that remove `problem` from `level`, each tried on a copy. A note gets none.
    ///
    /// `order` lists the rules, the most basic first. A fix must leave fewer problems under some rule, and no more
    /// under any before it, so however fixes are picked, repeated fixing ends. Of two that do the same, one is kept.
    pub fn vetted(
        candidates: impl IntoIterator<Item = Self>,
        level: &L,
        problem: &Problem,
        validate: fn(&L) -> Vec<Problem>,
        order: &[Rule],
    ) -> Vec<Self>
    where
        L: Clone + PartialEq,
    {
        if problem.severity == Severity::Note {
            return Vec::new();
        }
        let standing_problems = |level: &L| {
            let mut problems = validate(level);
            problems.retain(|problem| problem.severity != Severity::Note);
            problems
        };
        let counts_before = count_by_rule(&standing_problems(level), order);
        let mut helpful = Vec::new();
        let mut results = Vec::new();
        for fix in candidates {
            let mut changed = level.clone();
            fix.apply(&mut changed);
            let left = standing_problems(&changed);
            let is_gone = !left.iter().any(|other| other.has_same_cause(problem));
            if is_gone && count_by_rule(&left, order) < counts_before && !results.contains(&changed) {
                results.push(changed);
                helpful.push(fix);
            }
        }
        helpful
    }

    /// The same fix, followed by `more`.
    #[must_use]
    pub fn then(self, more: fn(&mut L)) -> Self
    where
        L: 'static,
    {
        let Self { label, cost, change } = self;
        let both = move |level: &mut L| {
            change(level);
            more(level);
        };
        Self { label, cost, change: Arc::new(both) }
    }

    /// The same fix for a value that holds an `L`, such as a level of any kind.
    pub fn within<Outer>(self, part: impl Fn(&mut Outer) -> Option<&mut L> + Send + Sync + 'static) -> Fix<Outer>
    where
        L: 'static,
    {
        let Self { label, cost, change } = self;
        let change_part = move |outer: &mut Outer| {
            if let Some(level) = part(outer) {
                change(level);
            }
        };
        Fix { label, cost, change: Arc::new(change_part) }
    }
}

/// How many of `problems` break each rule of `order`.
fn count_by_rule(problems: &[Problem], order: &[Rule]) -> Vec<usize> {
    // All rooms out of reach are one problem, so opening the way to some of them must count for something.
    let weight = |problem: &Problem| match problem.rule {
        Rule::DungeonWinnable => problem.rooms.len().max(problem.places.len()).max(1),
        _ => 1,
    };
    order.iter().map(|&rule| problems.iter().filter(|problem| problem.rule == rule).map(weight).sum()).collect()
}

impl<L> Clone for Fix<L> {
    fn clone(&self) -> Self {
        Self { label: self.label.clone(), cost: self.cost, change: Arc::clone(&self.change) }
    }
}

impl<L> fmt::Debug for Fix<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fix").field(&self.label).finish()
    }
}
