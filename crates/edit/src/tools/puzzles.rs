//! How the place tool puts down a puzzle, and how the gate tool gives it something to open.

use std::sync::Arc;

use levelsmith_base::{DoorKind, RoomMap, Thing, ThingKind, Trigger};

use super::{Pointer, Stamp, Tool, Toolbox};
use crate::{Document, Place, Target, map};

#[doc(hidden)]
impl Toolbox {
    /// Takes up the place tool with a plate, an eye or a clearing switch. Only its picture is in the style of `name`.
    pub fn take_up_puzzle(&mut self, trigger: Trigger, name: Arc<str>) {
        self.tool = Tool::Place;
        self.stamp = Stamp::Thing(ThingKind::Switch { name, sets: Some(true) });
        self.trigger = Some(trigger);
    }

    /// What works the switch that the place tool has, if not the sword.
    pub fn puzzle_in_hand(&self) -> Option<Trigger> {
        let has_its_stamp = matches!(self.stamp, Stamp::Thing(ThingKind::Switch { sets: Some(true), .. }));
        if self.tool == Tool::Place && has_its_stamp { self.trigger } else { None }
    }
}

#[doc(hidden)]
impl Pointer {
    /// The key, the item or the staircase that it is on, or else the wall between two rooms that it is at.
    pub fn place_for_reward(self, map: &RoomMap) -> Option<Target> {
        let is_pickup = |target: &Target| target.thing(map).is_some_and(|thing| thing.kind.is_pickup());
        self.target(map).filter(is_pickup).or_else(|| self.place_for_gate(map))
    }
}

pub(super) fn place(document: &mut Document, place: Place, trigger: Trigger) {
    let Some(map) = document.map() else { return };
    let unused = map::unused_puzzle_name(map, &document.meta().defs);
    document.change_map(&format!("Place {}", trigger.noun()), |map| map::put_puzzle(map, place, trigger, unused));
    document.select(Target::Thing(place));
}

/// The puzzle is selected afterwards, so that the map shows lines to all that it opens. A click on one selects it.
pub(super) fn give_reward(document: &mut Document, pointer: Pointer) {
    let Some(map) = document.map() else { return };
    let is_puzzle = |target: &Target| target.thing(map).and_then(Thing::puzzle).is_some();
    if let Some(clicked) = pointer.target(map).filter(is_puzzle) {
        return document.select(clicked);
    }
    let cell = pointer.place.room;
    let in_room = map::room_at(map, cell).into_iter().flat_map(|room| &room.things);
    let in_room = in_room.map(|thing| Target::of_thing(cell, thing));
    let Some(puzzle) = document.selection().iter().chain(in_room).find(is_puzzle) else { return };
    let Some(reward) = pointer.place_for_reward(map) else { return };
    let name = puzzle.thing(map).and_then(|thing| thing.kind.switch_name()).expect("a puzzle is a switch").clone();
    document.change_map("Change reward", |map| {
        if let Target::Door(wall) = reward
            && !reward.exists(map)
        {
            map::set_door(map, wall, Some(DoorKind::Open));
        }
        map::toggle_reward(map, reward, &name);
    });
    document.select(puzzle);
}
