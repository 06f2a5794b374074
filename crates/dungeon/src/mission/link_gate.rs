//! A link's gates as those of a way, so that what draws and edits a dungeon's gates serves a mission too.

use std::sync::Arc;

use levelsmith_base::{Cell, Gate};

use super::Link;

#[doc(hidden)]
impl Link {
    /// What stands for its first and its second place in [`Link::gate`].
    pub const ENDS: [Cell; 2] = [Cell::new(0, 0), Cell::new(1, 0)];

    /// Its gates. A direction that names neither of its places is left out.
    pub fn gate(&self) -> Gate {
        let end = |id: &Option<Arc<str>>| {
            let end = self.between.iter().position(|end| Some(end) == id.as_ref())?;
            Some(Self::ENDS[end])
        };
        let mut gate = Gate::default();
        gate.needs.clone_from(&self.needs);
        gate.spends.clone_from(&self.spends);
        gate.only_from = end(&self.only_from);
        gate.opens_from = end(&self.opens_from);
        gate
    }

    /// The place that one of [`Link::ENDS`] stands for.
    pub fn id_of_end(&self, end: Cell) -> &Arc<str> {
        &self.between[usize::from(end != Self::ENDS[0])]
    }

    pub fn change_gate(&mut self, change: impl FnOnce(&mut Gate)) {
        let mut gate = self.gate();
        change(&mut gate);
        self.only_from = gate.only_from.map(|end| self.id_of_end(end).clone());
        self.opens_from = gate.opens_from.map(|end| self.id_of_end(end).clone());
        self.needs = gate.needs;
        self.spends = gate.spends;
    }
}
