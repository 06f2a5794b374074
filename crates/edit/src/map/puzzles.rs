//! Placing plates, eyes and clearing switches so that they work at once, and choosing what they open.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::repair::free_tiles;
use levelsmith_base::rules::problems_of_room;
use levelsmith_base::{Cell, Condition, Defs, Direction, Gate, Room, RoomGraph, RoomMap, Terrain, Thing, Trigger};

use super::{check_switch_name, put_thing, room_at, room_at_mut};
use crate::{Place, Target};

/// Each new puzzle takes the first that is free, so that it reads as "the sun plate".
const NAMES: [&str; 12] =
    ["sun", "moon", "star", "oak", "wolf", "raven", "ember", "frost", "thorn", "pearl", "moth", "crown"];

/// A name that no switch of `map` has, and that no condition asks for.
pub fn unused_puzzle_name(map: &RoomMap, defs: &Defs) -> Arc<str> {
    let mut taken = BTreeSet::new();
    for thing in map.rooms.iter().flat_map(|room| &room.things) {
        taken.extend(thing.kind.name_in_conditions());
        taken.extend(Condition::names_in(thing.needs.as_deref()));
    }
    for way in map.way_ids() {
        taken.extend(Condition::names_in(map.gate(way).needs.as_ref()));
    }
    let numbered = (2..).flat_map(|round| NAMES.map(|name| format!("{name}-{round}")));
    let mut names = NAMES.map(str::to_owned).into_iter().chain(numbered);
    let is_free = |name: &String| !taken.contains(name.as_str()) && check_switch_name(defs, name).is_ok();
    names.find(is_free).expect("the names never end").into()
}

/// Puts down a new puzzle called `unused`, or one more plate of the room's own. A plate gets a block if it needs one.
pub(crate) fn put_puzzle(map: &mut RoomMap, place: Place, trigger: Trigger, unused: Arc<str>) {
    let Some(room) = room_at(map, place.room) else { return };
    let joined = room.switches_worked_by(trigger).find(|other| trigger != Trigger::Arrow || other.at == place.tile);
    let name = joined.and_then(|other| other.kind.switch_name()).cloned().unwrap_or(unused);
    put_thing(map, place.room, Thing::puzzle_switch(place.tile, name, trigger));
    let room = room_at_mut(map, place.room).expect("it was found above");
    // An eye is at its best on an island, which a click in water makes.
    room.floor.set(place.tile, Terrain::Floor);
    if trigger == Trigger::Block {
        add_block_for(map, place);
    }
}

/// Adds the block beside `plate` that leaves its room with the fewest problems, unless it is as good with none.
fn add_block_for(map: &mut RoomMap, plate: Place) {
    let graph = RoomGraph::new(map);
    let id = graph.room_at(plate.room).expect("the plate is in a room");
    let count_problems = |room: &Room| problems_of_room(room, graph.entrances_of(id)).len();
    let room = &map[id];
    let has_entrance = graph.entrances_of(id).tiles(room).next().is_some();
    if has_entrance && count_problems(room) == 0 {
        return;
    }
    let free = free_tiles(map, plate.room, plate.tile);
    let sides = [Direction::Left, Direction::Right, Direction::Down, Direction::Up];
    let best = sides.into_iter().filter(|&side| free.contains(&plate.tile.step(side))).min_by_key(|&side| {
        let block = plate.tile.step(side);
        let mut changed = room.clone();
        changed.floor.set(block, Terrain::Block);
        (count_problems(&changed), !room.floor.get(block.step(side)).is_walkable())
    });
    if let Some(side) = best {
        room_at_mut(map, plate.room).expect("the plate is in a room").floor.set(plate.tile.step(side), Terrain::Block);
    }
}

/// The doors, the staircases, and the keys and items of the room at `cell`: what a puzzle there might open.
pub fn rewards_in(map: &RoomMap, cell: Cell) -> Vec<Target> {
    let mut rewards = Vec::new();
    for thing in room_at(map, cell).iter().flat_map(|room| &room.things).filter(|thing| thing.kind.is_pickup()) {
        rewards.push(Target::of_thing(cell, thing));
    }
    for end in map.stairs.iter().flat_map(|stairs| stairs.ends()).filter(|end| end.room == cell) {
        rewards.push(Target::Stairs(end.into()));
    }
    for door in map.doors.iter().filter(|door| door.between.contains(&cell)) {
        rewards.push(Target::Door(door.between));
    }
    rewards
}

/// Makes `reward` wait for the switch `name`, beside all that it needs already: a door behind a barrier, and a
/// staircase, a key or an item in hiding. One that does wait for it no longer does.
pub fn toggle_reward(map: &mut RoomMap, reward: Target, name: &str) {
    if let Some(way) = reward.way(map) {
        let gate: &mut Gate = map.gate_mut(way);
        let is_added = toggle_demand(&mut gate.needs, name);
        gate.is_hidden = is_added && matches!(reward, Target::Stairs(_));
    } else if let Some(thing) = reward.thing_mut(map)
        && thing.kind.is_pickup()
    {
        let mut needs = thing.needs.take().map(|needs| *needs);
        thing.is_hidden = toggle_demand(&mut needs, name);
        thing.needs = needs.map(Box::new);
    }
}

/// Tells whether `needs` now asks for `name`.
fn toggle_demand(needs: &mut Option<Condition>, name: &str) -> bool {
    let mut demands = Condition::demands(needs.take());
    let demand = Condition::named(name);
    let is_added = !demands.contains(&demand);
    if is_added {
        demands.push(demand);
    } else {
        demands.retain(|other| *other != demand);
    }
    *needs = demands.into_iter().reduce(Condition::and);
    is_added
}

/// `targets`, and the other plates of each plate among them, which make one puzzle with it.
pub(super) fn with_fellow_plates(map: &RoomMap, targets: &[Target]) -> Vec<Target> {
    let mut all = targets.to_vec();
    for target in targets {
        if let Some(plate) = target.thing(map).filter(|thing| thing.is_worked_by(Trigger::Block))
            && let Some(room) = room_at(map, target.room())
        {
            let fellows = room.things.iter().filter(|other| other.puzzle() == plate.puzzle());
            all.extend(fellows.map(|fellow| Target::of_thing(room.at, fellow)));
        }
    }
    all
}
