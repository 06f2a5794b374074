//! A level's gates and switches, as the game needs them.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{Condition, Defs, Gate, Item, RoomMap, ThingKind, Tile, Trigger};

use super::site::SiteId;

/// One end of a door or a staircase that has a gate.
#[derive(Clone, Debug)]
pub struct GatedWay {
    /// The staircase's tile, or the door's doorway, which lies in the wall.
    pub at: Tile,
    pub gate: Gate,
    /// The site of its other end, and that end's `at`.
    pub(crate) far_end: (SiteId, Tile),
}

/// A switch, as the level has it.
#[derive(Clone, Debug)]
pub struct Switch {
    pub at: Tile,
    pub name: Arc<str>,
    /// Whether a stroke only sets it on, or only off. With none, it turns it over.
    pub sets: Option<bool>,
    pub needs: Option<Condition>,
    /// What works it, if not the sword.
    pub by: Option<Trigger>,
    /// Of an eye: that the hero has picked up one of the level's own bows, as the search has it.
    pub(crate) any_bow: Option<Condition>,
}

/// What gates have to do with a key or an item.
#[derive(Clone, Debug)]
pub(crate) struct GatedPickup {
    /// The number of its fixture.
    pub(crate) number: u32,
    /// The name under which it is counted, if it is an item that gates ask for.
    pub(crate) counts_as: Option<Arc<str>>,
    pub(crate) needs: Option<Condition>,
    pub(crate) is_hidden: bool,
}

/// The names that a level's gates and switches use.
#[derive(Clone, Debug, Default)]
pub(crate) struct GateNames {
    /// Those in any condition.
    asked: BTreeSet<Arc<str>>,
    /// The items that ways spend, and the small key if one lies anywhere.
    pub(crate) spendable: BTreeSet<Arc<str>>,
    pub(crate) switches: BTreeSet<Arc<str>>,
    /// Those of the switches that a plate, an eye or a clearing switch sets.
    pub(crate) puzzles: BTreeSet<Arc<str>>,
    /// The items that lie in the level and are counted.
    pub(crate) counted: BTreeSet<Arc<str>>,
}

impl GateNames {
    pub(super) fn of(map: &RoomMap, defs: &Defs) -> Self {
        let mut names = Self::default();
        for way in map.way_ids() {
            let gate = map.gate(way);
            if let Some(needs) = &gate.needs {
                names.note_condition(needs);
            }
            if let Some(item) = &gate.spends {
                names.spendable.insert(item.clone());
            }
        }
        let things = || map.rooms.iter().flat_map(|room| &room.things);
        for thing in things() {
            if let Some(needs) = &thing.needs {
                names.note_condition(needs);
            }
            names.puzzles.extend(thing.puzzle().map(|(_, name)| name.clone()));
            if thing.is_worked_by(Trigger::Arrow) {
                names.asked.extend(defs.bow_names().map(Arc::from));
            }
            if let ThingKind::Switch { name, .. } = &thing.kind {
                names.switches.insert(name.clone());
            } else if thing.kind == ThingKind::Item(Item::SmallKey.into()) {
                names.spendable.insert(Item::SmallKey.name().into());
            }
        }
        names.counted = things().filter_map(|thing| names.counted_name(&thing.kind)).collect();
        names
    }

    fn note_condition(&mut self, condition: &Condition) {
        for term in condition.terms() {
            self.asked.insert(term.name.into());
        }
    }

    /// The name under which `thing` is counted. Other items are not, so a save of a level with no gate has no counts.
    pub(super) fn counted_name(&self, thing: &ThingKind) -> Option<Arc<str>> {
        if !matches!(thing, ThingKind::Item(_)) {
            return None;
        }
        let name = thing.name_in_conditions()?;
        self.asked.get(name).or(self.spendable.get(name)).cloned()
    }
}
