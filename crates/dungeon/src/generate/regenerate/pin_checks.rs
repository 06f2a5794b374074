//! What a pinned room allows, and the pins that no dungeon could hold.

use std::collections::BTreeMap;

use levelsmith_base::rules::{counted, problems_of_room};
use levelsmith_base::{Cell, Direction, Entrances, Refusal, Role, Room, RoomGraph, RoomId, Sides};

use super::blame_pin;
use crate::generate::bounds::Bounds;
use crate::rules::DOORSTEP_CLEARANCE;

/// Refuses what no dungeon within `bounds` could hold.
pub(super) fn check_pins(bounds: &Bounds, graph: &RoomGraph) -> Result<(), Refusal> {
    let map = graph.map();
    let mut roles: BTreeMap<Role, Cell> = BTreeMap::new();
    for (earlier_pins, (id, room)) in map.rooms_by_id().filter(|(_, room)| room.pinned).enumerate() {
        check_pin(bounds, graph, id)?;
        let most_rooms = bounds.rooms.most as usize;
        if earlier_pins >= most_rooms {
            let fault = format!("is more than the {} that the settings allow", counted(most_rooms, "room"));
            return Err(blame_pin(room.at, &fault, "Allow more, or unpin some."));
        }
        if let Some(role) = room.role
            && let Some(other) = roles.insert(role, room.at)
        {
            let fault = format!("is a second {role} room, after the one at {other}");
            return Err(blame_pin(room.at, &fault, "Unpin one of them."));
        }
    }
    if let Some(&boss) = roles.get(&Role::Boss)
        && let Some(&chalice) = roles.get(&Role::Chalice)
        && map.door(boss, chalice).is_none()
    {
        let fault = format!("has the boss, but no door to the pinned chalice room at {chalice}");
        return Err(blame_pin(boss, &fault, "Join them with a door, or unpin one of them."));
    }
    Ok(())
}

fn check_pin(bounds: &Bounds, graph: &RoomGraph, id: RoomId) -> Result<(), Refusal> {
    let room = graph.room(id);
    let size = room.floor.size();
    let entrances = graph.entrances_of(id);
    let refuse = |fault: &str, remedy: &str| Err(blame_pin(room.at, fault, remedy));
    if !room.at.is_within(bounds.grid) {
        return refuse(&format!("is outside the {} grid", bounds.grid), "Use a larger grid, or move the room.");
    }
    if graph.room_at(room.at) != Some(id) {
        return refuse("shares its cell with another room", "Move or delete one of them.");
    }
    if size != bounds.room_size {
        let fault = format!("is {size}, but the room size is {}", bounds.room_size);
        return refuse(&fault, &format!("Use a room size of {size}, or unpin it."));
    }
    if possible_door_sides(room, entrances) == Sides::NONE && entrances.stairs().is_empty() {
        let reason = why_no_door(room, Sides::NONE, Direction::Up).expect("no side takes a door");
        return refuse(&format!("can have no door. With one at the top: {reason}"), "Mend the room, or unpin it.");
    }
    Ok(())
}

/// The sides on which a room has a door or could have one. One that is not pinned gets a floor to suit.
pub(super) fn possible_door_sides(room: &Room, entrances: &Entrances) -> Sides {
    if !room.pinned {
        return Sides::ALL;
    }
    let doors = entrances.doors();
    Direction::ALL
        .into_iter()
        .filter(|&side| doors.contains(side) || why_no_door(room, doors, side).is_none())
        .collect()
}

/// Why a room with `doors` cannot have another on `side`.
fn why_no_door(room: &Room, doors: Sides, side: Direction) -> Option<String> {
    if let Some(problem) = problems_of_room(room, &Entrances::new(doors.with(side), [])).into_iter().next() {
        return Some(problem.message);
    }
    let doorstep = room.floor.size().doorstep(side);
    let enemy = room.enemies().find(|enemy| enemy.at.steps_to(doorstep) <= DOORSTEP_CLEARANCE)?;
    Some(format!("The {} at {} is too near the doorstep", enemy.kind, enemy.at))
}
