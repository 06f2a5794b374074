//! Mechanical answers to problems.

use std::fmt;
use std::sync::Arc;

/// A change to a level of type `L` that removes one problem.
pub struct Fix<L> {
    label: String,
    change: Arc<dyn Fn(&mut L) + Send + Sync>,
}

impl<L> Fix<L> {
    /// A fix that a button called `label` makes.
    pub fn new(label: impl Into<String>, change: impl Fn(&mut L) + Send + Sync + 'static) -> Self {
        Self { label: label.into(), change: Arc::new(change) }
    }

    /// What it does, such as "Lock the door".
    pub fn label(&self) -> &str {
        &self.label
    }

    /// Makes the change, on the level for which it was offered.
    pub fn apply(&self, level: &mut L) {
        (self.change)(level);
    }

    /// The same fix for a value that holds an `L`, such as a level of any kind.
    pub fn within<Outer>(self, part: impl Fn(&mut Outer) -> Option<&mut L> + Send + Sync + 'static) -> Fix<Outer>
    where
        L: 'static,
    {
        let Self { label, change } = self;
        Fix::new(label, move |outer| part(outer).map_or((), |level| change(level)))
    }
}

impl<L> Clone for Fix<L> {
    fn clone(&self) -> Self {
        Self { label: self.label.clone(), change: Arc::clone(&self.change) }
    }
}

impl<L> fmt::Debug for Fix<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Fix").field(&self.label).finish()
    }
}
