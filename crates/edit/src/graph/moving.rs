//! Moving rooms so that every way goes on joining the rooms that it joined.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::repair::grow_to_hold;
use levelsmith_base::{Cell, Direction, Door, RoomMap, Staircase};

use super::floors::Mending;
use super::joining::staircase_between;
use super::locks::WayKinds;
use super::placing::move_objects;
use crate::map::{self, room_at};
use crate::{Document, Refused, Selection, Target};

pub(super) const OFF_THE_GRID: &str = "The grid cannot grow that far.";

/// What a move of rooms did.
pub(super) struct Moved {
    pub(super) selection: Selection,
    pub(super) swapped: usize,
    /// Doors that became staircases, or on a stage were lost.
    pub(super) parted: usize,
    /// Staircases that became doors.
    pub(super) met: usize,
}

/// The new cell of each room that moves. One that is in the way goes back to the nearest cell that is left empty.
fn destinations(map: &RoomMap, rooms: &BTreeSet<Cell>, [dx, dy]: [i32; 2]) -> BTreeMap<Cell, Cell> {
    let mut moves = BTreeMap::new();
    for &cell in rooms {
        let to = cell.shifted(dx, dy);
        moves.insert(cell, to);
        if !rooms.contains(&to) && room_at(map, to).is_some() {
            let mut vacated = cell;
            while rooms.contains(&vacated.shifted(-dx, -dy)) {
                vacated = vacated.shifted(-dx, -dy);
            }
            moves.insert(to, vacated);
        }
    }
    moves
}

fn are_neighbours([a, b]: [Cell; 2]) -> bool {
    a.side_towards(b).is_some()
}

/// Moves `rooms` by `offset` cells. After a refusal the edit must be dropped.
pub(super) fn move_rooms(
    map: &mut RoomMap,
    kinds: &WayKinds,
    rooms: &BTreeSet<Cell>,
    offset: [i32; 2],
) -> Result<Moved, Refused> {
    let moves = destinations(map, rooms, offset);
    if !moves.values().all(|&cell| map::can_grow_to(map, cell)) {
        return Err(Refused::new(OFF_THE_GRID));
    }
    let follow = |cell: Cell| moves.get(&cell).copied().unwrap_or(cell);
    let ends = map.way_ids().map(|way| map.ends_of(way));
    let stretched = ends.filter(|ends| ends.iter().any(|cell| moves.contains_key(cell)));
    let mending = Mending::of(map, stretched.flatten().collect::<BTreeSet<_>>()).following(follow);

    let has_rooms = |ends: [Cell; 2]| ends.iter().all(|&cell| room_at(map, cell).is_some());
    let is_parted = |ends: [Cell; 2]| are_neighbours(ends) && !are_neighbours(ends.map(follow)) && has_rooms(ends);
    let does_meet = |ends: [Cell; 2]| !are_neighbours(ends) && are_neighbours(ends.map(follow)) && has_rooms(ends);
    let parting: Vec<bool> = map.doors.iter().map(|door| is_parted(door.between)).collect();
    let meeting: Vec<bool> = map.stairs.iter().map(|stairs| does_meet(stairs.ends().map(|end| end.room))).collect();
    map::follow_rooms(map, follow);
    let parted_doors = take_marked(&mut map.doors, &parting);
    let met_stairs = take_marked(&mut map.stairs, &meeting);
    for &cell in moves.values() {
        grow_to_hold(map, cell);
    }
    map.sort();

    let selection = rooms.iter().map(|&cell| Target::Room(follow(cell))).collect();
    let mut moved = Moved { selection, swapped: moves.len() - rooms.len(), parted: parted_doors.len(), met: 0 };
    for stairs in met_stairs {
        // Two rooms can have only one door between them.
        if map.door(stairs.from.room, stairs.to.room).is_some() {
            map.stairs.push(stairs);
        } else {
            map.doors.push(door_for(stairs, kinds));
            moved.met += 1;
        }
    }
    if kinds.has_stairs_and_locks {
        for door in parted_doors {
            let stairs = staircase_for(map, door, kinds)?;
            map.stairs.push(stairs);
        }
    }
    mending.finish(map);
    Ok(moved)
}

fn take_marked<T>(list: &mut Vec<T>, marks: &[bool]) -> Vec<T> {
    let mut marks = marks.iter();
    list.extract_if(.., |_| *marks.next().expect("each has a mark")).collect()
}

fn door_for(mut stairs: Staircase, kinds: &WayKinds) -> Door {
    let (kind, needs) = kinds.without_lock(stairs.gate.needs.take());
    let mut door = Door::new(stairs.from.room, stairs.to.room, kind);
    door.gate = stairs.gate;
    door.gate.needs = needs;
    door.gate.is_hidden = false;
    door.extra = stairs.extra;
    door
}

fn staircase_for(map: &RoomMap, mut door: Door, kinds: &WayKinds) -> Result<Staircase, Refused> {
    let mut stairs = staircase_between(map, door.between[0], door.between[1])?;
    door.gate.needs = kinds.with_lock(door.gate.needs.take(), door.kind);
    stairs.gate = door.gate;
    stairs.extra = door.extra;
    Ok(stairs)
}

/// Moves the selected rooms one cell, or else the selected things to the next room, as one step of the history.
pub fn move_selection(document: &mut Document, side: Direction) -> Result<(), Refused> {
    document.commit();
    let selection = document.selection().clone();
    let kinds = WayKinds::of(document.content());
    let (dx, dy) = side.offset();
    let moved = document.change_map(&format!("Move {}", selection.describe()), |map| {
        if selection.has_rooms() {
            move_rooms(map, &kinds, &selection.rooms().collect(), [dx, dy]).map(|moved| moved.selection)
        } else {
            move_objects(map, &selection, |room| vec![room.step(side)])
        }
    });
    match moved {
        Some(Ok(selection)) => document.select(selection),
        Some(Err(why)) => {
            document.revert();
            return Err(why);
        }
        None => {}
    }
    if document.commit_with_growth() { Ok(()) } else { Err(Refused::new(OFF_THE_GRID)) }
}
