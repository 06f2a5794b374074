//! Changes to the gates of ways, and to switches.

use std::collections::BTreeSet;

use levelsmith_base::{Color, Condition, Defs, Gate, Item, RoomMap, ThingKind, WayId};

use super::puzzles::with_fellow_plates;
use crate::{Place, Selection, Target};

impl Target {
    /// The door or staircase that it names.
    #[doc(hidden)]
    pub fn way(self, map: &RoomMap) -> Option<WayId> {
        match self {
            Self::Door([a, b]) => map.doors.iter().position(|door| door.joins(a, b)).map(WayId::new),
            Self::Stairs(end) => {
                let index = map.stairs.iter().position(|stairs| stairs.ends().contains(&end.into()))?;
                Some(map.stairs_id(index))
            }
            Self::Room(_) | Self::Spot(_) | Self::Thing(_) | Self::Marker(_) | Self::Tile(_) => None,
        }
    }

    /// The gate of the way that it names, unless that asks nothing.
    #[doc(hidden)]
    pub fn gate(self, map: &RoomMap) -> Option<&Gate> {
        let gate = map.gate(self.way(map)?);
        if gate.is_empty() { None } else { Some(gate) }
    }
}

/// Whether the way differs by the side that it is come to from.
pub fn has_direction(gate: &Gate) -> bool {
    gate.only_from.is_some() || gate.opens_from.is_some()
}

/// The selected ways, each once, though both ends of a staircase may be selected.
pub(crate) fn selected_ways(map: &RoomMap, selection: &Selection) -> BTreeSet<WayId> {
    selection.iter().filter_map(|target| target.way(map)).collect()
}

/// Makes a way lead from, or open from, the other of its rooms.
pub(crate) fn turn_round(map: &mut RoomMap, way: WayId) {
    let [a, b] = map.ends_of(way);
    map.gate_mut(way).follow_rooms(|room| if room == a { b } else { a });
}

/// Takes all gates off the way that `target` names. A door keeps its lock or crack.
pub(crate) fn remove_gate(map: &mut RoomMap, target: Target) {
    if let Some(way) = target.way(map) {
        *map.gate_mut(way) = Gate::default().into();
    }
}

/// Why a switch cannot be called `name`, if it cannot.
pub fn check_switch_name(defs: &Defs, name: &str) -> Result<(), String> {
    if name.is_empty() {
        Err("A switch needs a name.".to_owned())
    } else if Color::of_key_name(name).is_some() {
        Err(format!("\"{name}\" is the name of a key."))
    } else if Item::ALL.iter().any(|item| item.name() == name) || defs.items.contains_key(name) {
        Err(format!("\"{name}\" is the name of an item."))
    } else {
        Ok(())
    }
}

/// Renames the switches among `targets`, a plate with its fellows. The gates follow a name that nothing in the level bears any more.
pub fn rename_switches(map: &mut RoomMap, targets: &[Target], new_name: &str) {
    let mut old_names = BTreeSet::new();
    for target in with_fellow_plates(map, targets) {
        if let Some(thing) = target.thing_mut(map)
            && let ThingKind::Switch { name, .. } = &mut thing.kind
        {
            old_names.insert(std::mem::replace(name, new_name.into()));
        }
    }
    for old_name in old_names {
        let mut things = map.rooms.iter().flat_map(|room| &room.things);
        if !things.any(|thing| thing.kind.name_in_conditions() == Some(&*old_name)) {
            map.rename_in_gates(&old_name, new_name);
        }
    }
}

/// The doors, ends of staircases and things whose condition names the switch `name`.
pub fn moved_by_switch(map: &RoomMap, name: &str) -> Vec<Target> {
    let is_moved = |needs: Option<&Condition>| Condition::names_in(needs).any(|asked| asked == name);
    let mut moved = Vec::new();
    for door in map.doors.iter().filter(|door| is_moved(door.gate.needs.as_ref())) {
        moved.push(Target::Door(door.between));
    }
    for stairs in map.stairs.iter().filter(|stairs| is_moved(stairs.gate.needs.as_ref())) {
        moved.extend(stairs.ends().map(|end| Target::Stairs(Place::from(end))));
    }
    for room in &map.rooms {
        for thing in room.things.iter().filter(|thing| is_moved(thing.needs.as_deref())) {
            moved.push(Target::of_thing(room.at, thing));
        }
    }
    moved
}
