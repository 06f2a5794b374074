//! What a hero has picked up, spent and switched, and what a gate makes of it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{Cell, Color, Colors, Condition, Gate};
use serde::{Deserialize, Serialize};

/// The items and switches that gates ask about. It counts apart from the bag: a thrown bomb changes nothing here, and
/// nor does a drop or what a campaign brings in.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Belongings {
    found: BTreeMap<Arc<str>, u32>,
    spent: BTreeMap<Arc<str>, u32>,
    switches_on: BTreeSet<Arc<str>>,
}

/// Why a gate does not let the hero go through.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hindrance {
    /// It leads only the other way.
    WrongWay,
    /// It is shut, and opens from the other side.
    BarredFromBeyond,
    /// Its condition does not hold.
    Needs,
    /// It is shut, and the hero has none of what it spends.
    NothingToSpend,
    /// It is shut, but the hero can open it.
    Shut,
}

impl Belongings {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// How many of `item` the hero has picked up in the level.
    pub fn found(&self, item: &str) -> u32 {
        self.found.get(item).copied().unwrap_or(0)
    }

    /// How many of `item` the hero has used up on ways.
    pub fn spent(&self, item: &str) -> u32 {
        self.spent.get(item).copied().unwrap_or(0)
    }

    pub fn unspent(&self, item: &str) -> u32 {
        self.found(item).saturating_sub(self.spent(item))
    }

    pub fn is_on(&self, switch: &str) -> bool {
        self.switches_on.contains(switch)
    }

    pub fn take(&mut self, item: &str) {
        *self.found.entry(item.into()).or_default() += 1;
    }

    pub fn spend(&mut self, item: &str) {
        *self.spent.entry(item.into()).or_default() += 1;
    }

    /// Strikes a switch that `sets` its state or else turns it over, and gives the new state.
    pub fn strike(&mut self, switch: &str, sets: Option<bool>) -> bool {
        let is_on = sets.unwrap_or(!self.is_on(switch));
        if is_on {
            self.switches_on.insert(switch.into());
        } else {
            self.switches_on.remove(switch);
        }
        is_on
    }

    /// What a condition's `name` counts for, for a hero who also has `keys`.
    pub fn count(&self, name: &str, keys: Colors) -> u32 {
        match Color::of_key_name(name) {
            Some(color) => u32::from(keys.contains(color)),
            None => self.found(name) + u32::from(self.is_on(name)),
        }
    }

    /// Whether `condition` holds for a hero who also has `keys`.
    pub(crate) fn satisfy(&self, condition: &Condition, keys: Colors) -> bool {
        condition.holds(&|name| self.count(name, keys))
    }

    /// What keeps a hero with `keys` in room `from` from going through `gate`. The way's lock is asked apart.
    pub fn hindrance(&self, gate: &Gate, keys: Colors, from: Cell, is_opened: bool) -> Option<Hindrance> {
        let is_shut = gate.begins_shut() && !is_opened;
        if gate.only_from.is_some_and(|room| room != from) {
            Some(Hindrance::WrongWay)
        } else if is_shut && gate.opens_from.is_some_and(|room| room != from) {
            Some(Hindrance::BarredFromBeyond)
        } else if gate.needs.as_ref().is_some_and(|needs| !self.satisfy(needs, keys)) {
            Some(Hindrance::Needs)
        } else if is_shut && gate.spends.as_ref().is_some_and(|item| self.unspent(item) == 0) {
            Some(Hindrance::NothingToSpend)
        } else if is_shut {
            Some(Hindrance::Shut)
        } else {
            None
        }
    }
}
