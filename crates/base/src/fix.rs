//! Mechanical answers to problems.

use std::fmt;
use std::sync::Arc;

use crate::{Meta, Problem, Rule, Severity};

/// A change to a level of type `L` that removes one problem.
pub struct Fix<L> {
    label: String,
    is_waiver: bool,
    change: Arc<dyn Fn(&mut L) + Send + Sync>,
}

impl<L> Fix<L> {
    /// A fix that a button called `label` makes.
    pub fn new(label: impl Into<String>, change: impl Fn(&mut L) + Send + Sync + 'static) -> Self {
        Self { label: label.into(), is_waiver: false, change: Arc::new(change) }
    }

    /// What it does, such as "Lock the door".
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Whether it waives the rule, rather than change the level to keep it.
    pub fn is_waiver(&self) -> bool {
        self.is_waiver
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
        let waive = move |level: &mut L| meta(level).allow.push(rule);
        rule.may_be_waived()
            .then(|| Self { is_waiver: true, ..Self::new(format!("Waive {rule} for this level"), waive) })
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
        let standing = |level: &L| validate(level).into_iter().filter(|problem| problem.severity != Severity::Note);
        let tally = |problems: &[Problem]| -> Vec<usize> {
            order.iter().map(|&rule| problems.iter().filter(|problem| problem.rule == rule).count()).collect()
        };
        let before = tally(&standing(level).collect::<Vec<_>>());
        let mut outcomes = vec![];
        let helps = |fix: &Self| {
            let mut changed = level.clone();
            fix.apply(&mut changed);
            let left: Vec<Problem> = standing(&changed).collect();
            let is_gone = left.iter().all(|other| (other.rule, &other.message) != (problem.rule, &problem.message));
            let helps = is_gone && tally(&left) < before && !outcomes.contains(&changed);
            outcomes.extend(helps.then_some(changed));
            helps
        };
        candidates.into_iter().filter(helps).collect()
    }

    /// The same fix, followed by `more`.
    #[must_use]
    pub fn then(self, more: fn(&mut L)) -> Self
    where
        L: 'static,
    {
        let Self { label, is_waiver, change } = self;
        let both = move |level: &mut L| {
            change(level);
            more(level);
        };
        Self { is_waiver, ..Self::new(label, both) }
    }

    /// The same fix for a value that holds an `L`, such as a level of any kind.
    pub fn within<Outer>(self, part: impl Fn(&mut Outer) -> Option<&mut L> + Send + Sync + 'static) -> Fix<Outer>
    where
        L: 'static,
    {
        let Self { label, is_waiver, change } = self;
        Fix { is_waiver, ..Fix::new(label, move |outer| part(outer).map_or((), |level| change(level))) }
    }
}

impl<L> Clone for Fix<L> {
    fn clone(&self) -> Self {
        Self { label: self.label.clone(), is_waiver: self.is_waiver, change: Arc::clone(&self.change) }
    }
}

impl<L> fmt::Debug for Fix<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fix").field(&self.label).finish()
    }
}
