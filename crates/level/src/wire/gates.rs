//! Gates and their conditions, as text for people and as trees for engines.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use levelsmith_base::{Cell, Color, Condition, Defs, Gate, Item, RoomMap, Thing, ThingKind, WayGate};
use schemars::JsonSchema;
use serde::Serialize;

use super::values::{Named, Point};
use crate::json::{Fault, Within, quoted};

/// The gate of a door, a staircase or an exit.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct GateFields {
    /// A condition that must hold each time the hero passes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) needs: Option<String>,
    /// An item, of which one is used up to open it for good.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) spends: Option<String>,
    /// The one of its two rooms that it leads away from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) only_from: Option<Point>,
    /// The one of its two rooms from which it must first be opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) opens_from: Option<Point>,
}

impl GateFields {
    pub(super) fn of(gate: &Gate) -> Self {
        Self {
            needs: gate.needs.as_ref().map(Condition::to_string),
            spends: gate.spends.as_deref().map(str::to_owned),
            only_from: gate.only_from.map(Point::from),
            opens_from: gate.opens_from.map(Point::from),
        }
    }

    pub(super) fn into_gate(self) -> Result<WayGate, Fault> {
        let mut gate = Gate::default();
        gate.needs = read_needs(self.needs)?;
        gate.spends = self.spends.map(Arc::from);
        gate.only_from = self.only_from.map(Cell::from);
        gate.opens_from = self.opens_from.map(Cell::from);
        Ok(gate.into())
    }
}

/// The field `needs` of a way or a thing.
pub(super) fn read_needs(text: Option<String>) -> Result<Option<Condition>, Fault> {
    let Some(text) = text else { return Ok(None) };
    let parse = |spelling: &str| {
        spelling.parse::<Condition>().map_err(|error| Fault::shape(format!("in {}, {error}", quoted(&text))))
    };
    let condition = parse(&text).within("needs")?;
    // Saving adds spaces, which could take it past the limit of its length.
    parse(&condition.to_string()).within("needs")?;
    Ok(Some(condition))
}

/// Gives each name in a gate the letter case of the key, item or switch that it means. An unknown one is left for
/// `dungeon.names` to report.
pub(super) fn respell_names(map: &mut RoomMap, defs: &Defs) {
    if !map.has_gates() {
        return;
    }
    let spellings = Spellings::of(map.rooms.iter().flat_map(|room| &room.things), defs);
    let mut respell = |name: &mut Arc<str>| spellings.respell(name);
    for way in map.way_ids() {
        if map.gate(way).is_empty() {
            continue;
        }
        let gate = map.gate_mut(way);
        if let Some(needs) = &mut gate.needs {
            needs.rename(&mut respell);
        }
        if let Some(item) = &mut gate.spends {
            respell(item);
        }
    }
    for thing in map.rooms.iter_mut().flat_map(|room| &mut room.things) {
        if let Some(needs) = &mut thing.needs {
            needs.rename(&mut respell);
        }
    }
}

/// The names that a gate may use.
pub(super) struct Spellings {
    /// The level's own, of which two may differ in letter case alone.
    exact: BTreeSet<Arc<str>>,
    by_lowercase: HashMap<String, Arc<str>>,
}

impl Spellings {
    pub(super) fn of<'a>(things: impl Iterator<Item = &'a Thing>, defs: &Defs) -> Self {
        let lying: BTreeSet<&str> = things.filter_map(|thing| thing.kind.name_in_conditions()).collect();
        let own: Vec<Arc<str>> = lying.into_iter().map(Arc::from).chain(defs.items.keys().cloned()).collect();
        let items = Item::ALL.iter().map(|item| item.name());
        let keys = Color::ALL.iter().map(|color| color.key_name());
        let mut by_lowercase = HashMap::new();
        for name in own.iter().cloned().chain(items.chain(keys).map(Arc::from)) {
            by_lowercase.entry(name.to_lowercase()).or_insert(name);
        }
        Self { exact: own.into_iter().collect(), by_lowercase }
    }

    pub(super) fn respell(&self, name: &mut Arc<str>) {
        if !self.exact.contains(&**name)
            && let Some(declared) = self.by_lowercase.get(&name.trim().to_lowercase())
        {
            name.clone_from(declared);
        }
    }
}

/// A condition, taken apart. It is written by the export alone, and ignored on reading.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum ConditionTree {
    /// Each of them holds.
    All { of: Vec<ConditionTree> },
    /// One of them holds, or more.
    Any { of: Vec<ConditionTree> },
    /// The hero has picked up so many of an item.
    Item { name: String, at_least: u32 },
    /// The hero has a key.
    Key { color: Named<Color> },
    /// A switch is on, or is off.
    Switch { name: String, on: bool },
}

/// Makes the trees of one map's conditions, in which a bare name may be a key, an item or a switch.
pub(super) struct ConditionTrees<'a> {
    switches: BTreeSet<&'a str>,
    items: BTreeSet<&'a str>,
}

impl<'a> ConditionTrees<'a> {
    pub(super) fn of(map: &'a RoomMap) -> Self {
        let mut trees = Self { switches: BTreeSet::new(), items: BTreeSet::new() };
        for thing in map.rooms.iter().flat_map(|room| &room.things) {
            if let ThingKind::Switch { name, .. } = &thing.kind {
                trees.switches.insert(name);
            } else if let ThingKind::Item(_) = thing.kind {
                trees.items.extend(thing.kind.name_in_conditions());
            }
        }
        trees
    }

    /// The field `needs_tree` that goes with `needs`.
    pub(super) fn field(&self, needs: Option<&Condition>) -> Option<Box<ConditionTree>> {
        needs.map(|needs| Box::new(self.tree(needs)))
    }

    fn tree(&self, condition: &Condition) -> ConditionTree {
        let trees = |parts: &[Condition]| parts.iter().map(|part| self.tree(part)).collect();
        match condition {
            Condition::All(parts) => ConditionTree::All { of: trees(parts) },
            Condition::Any(parts) => ConditionTree::Any { of: trees(parts) },
            Condition::AtLeast(name, least) => ConditionTree::Item { name: name.to_string(), at_least: *least },
            Condition::Not(name) => ConditionTree::Switch { name: name.to_string(), on: false },
            Condition::Name(name) => self.leaf(name),
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }

    fn leaf(&self, name: &str) -> ConditionTree {
        if self.switches.contains(name) {
            return ConditionTree::Switch { name: name.to_owned(), on: true };
        }
        match Color::of_key_name(name) {
            Some(color) if !self.items.contains(name) => ConditionTree::Key { color: Named(color) },
            _ => ConditionTree::Item { name: name.to_owned(), at_least: 1 },
        }
    }
}
