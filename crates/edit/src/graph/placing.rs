//! Putting things, roles and the ends of staircases in rooms, with no tile given.

use levelsmith_base::{Cell, Role, RoomGraph, RoomMap, StairEnd, Thing};

use super::floors::{Mending, Newcomer, tile_for};
use super::joining::NO_FREE_TILE;
use crate::map::{self, room_at};
use crate::tools::is_unique;
use crate::{Place, Refused, Selection, Stamp, Target};

/// The room of `region` that has least in it already. Of those, a dead end is best, and then the farthest from the start.
fn best_room(map: &RoomMap, region: &[Cell]) -> Result<Cell, Refused> {
    let graph = RoomGraph::new(map);
    let distances = graph.distances_from_start();
    let best = region.iter().filter_map(|&cell| graph.room_at(cell)).min_by_key(|&id| {
        let held = map[id].things.iter().filter(|thing| thing.kind.name_in_conditions().is_some()).count();
        (map[id].role.is_some(), held, graph.passages_from(id).count(), std::cmp::Reverse(distances[id]))
    });
    best.map(|id| map[id].at).ok_or_else(|| Refused::new("There is no room there."))
}

fn free_place(map: &RoomMap, cell: Cell, newcomer: &Newcomer) -> Result<Place, Refused> {
    let tile = tile_for(map, cell, newcomer).ok_or_else(|| Refused::new(NO_FREE_TILE))?;
    Ok(Place::new(cell, tile))
}

fn put_thing(map: &mut RoomMap, cell: Cell, mut thing: Thing) -> Result<Target, Refused> {
    thing.at = free_place(map, cell, &Newcomer::Thing(&thing.kind))?.tile;
    let target = Target::of_thing(cell, &thing);
    map::put_thing(map, cell, thing);
    Ok(target)
}

fn put_role(map: &mut RoomMap, cell: Cell, role: Role) -> Result<Target, Refused> {
    map::set_role(map, cell, None);
    let mending = Mending::of(map, [cell]);
    let place = free_place(map, cell, &Newcomer::Role(role))?;
    map::put_role(map, place, role);
    mending.finish(map);
    Ok(Target::Spot(place))
}

/// Puts `stamp` in one room of `region`. A role or a key that the level has already moves there.
pub(super) fn place(map: &mut RoomMap, region: &[Cell], stamp: &Stamp) -> Result<Target, Refused> {
    let cell = best_room(map, region)?;
    match stamp {
        Stamp::Role(role) => put_role(map, cell, *role),
        Stamp::Thing(kind) => {
            let moved = if is_unique(kind) { map::take_all(map, kind) } else { None };
            put_thing(map, cell, moved.unwrap_or_else(|| Thing::new(map.room_size.middle(), kind.clone())))
        }
    }
}

/// Moves what is selected to a room of the region that `to` gives for its own room, and gives the new selection.
///
/// What is in that region already stays. After a refusal the edit must be dropped.
pub(super) fn move_objects(
    map: &mut RoomMap,
    selection: &Selection,
    to: impl Fn(Cell) -> Vec<Cell>,
) -> Result<Selection, Refused> {
    let mut moved = Vec::new();
    for target in selection.iter() {
        let region = to(target.room());
        if region.contains(&target.room()) || !target.exists(map) {
            moved.push(target);
            continue;
        }
        let cell = best_room(map, &region)?;
        moved.push(if let Some(thing) = target.thing(map).cloned() {
            map::delete_one(map, target);
            put_thing(map, cell, thing)?
        } else if let Target::Spot(place) = target {
            move_role(map, place.room, cell)?
        } else if let Target::Stairs(place) = target {
            move_stair_end(map, place.into(), cell)?
        } else {
            target
        });
    }
    Ok(moved.into_iter().collect())
}

/// If both rooms have a role, they swap them.
fn move_role(map: &mut RoomMap, from: Cell, to: Cell) -> Result<Target, Refused> {
    let role_of = |cell| room_at(map, cell).and_then(|room| room.role);
    let role = role_of(from).expect("a spot that exists has a role");
    let displaced = role_of(to);
    let spot = put_role(map, to, role)?;
    if let Some(displaced) = displaced {
        put_role(map, from, displaced)?;
    }
    Ok(spot)
}

fn move_stair_end(map: &mut RoomMap, end: StairEnd, to: Cell) -> Result<Target, Refused> {
    let index = map.stairs.iter().position(|stairs| stairs.ends().contains(&end)).expect("the staircase exists");
    if map.stairs[index].ends().iter().any(|either| either.room == to) {
        return Err(Refused::new("A staircase joins two different rooms."));
    }
    let mending = Mending::of(map, [end.room, to]);
    let place = free_place(map, to, &Newcomer::Staircase)?;
    let stairs = &mut map.stairs[index];
    if stairs.from == end {
        stairs.from = place.into();
    } else {
        stairs.to = place.into();
    }
    stairs.gate.follow_rooms(|room| if room == end.room { to } else { room });
    mending.finish(map);
    Ok(Target::Stairs(place))
}
