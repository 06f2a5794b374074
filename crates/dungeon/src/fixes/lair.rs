//! Fixes for the lair: the boss and chalice rooms.

use levelsmith_base::{
    Cell, Color, Colors, Direction, Door, DoorKind, Fix, Problem, Role, Room, RoomGraph, RoomId, RoomMap, Rule, Size,
    repair,
};

use super::keys::settle_keys;
use super::on_map;
use crate::rules::Contents;
use crate::{Dungeon, RuleSet};

pub(super) fn candidates(rules: RuleSet, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let role = if problem.rule == Rule::DungeonChalice { Role::Chalice } else { Role::Boss };
    let mut fixes: Vec<Fix<Dungeon>> = repair::keep_one(role, &problem.rooms).into_iter().map(on_map).collect();
    if rules != RuleSet::Classic {
        fixes.push(Fix::new("Put the chalice in the farthest room", put_chalice_far_off));
        return fixes;
    }
    let close_ways = move |dungeon: &mut Dungeon| close_other_ways(dungeon, role);
    fixes.extend([
        Fix::new("Lock the boss's door with every key", lock_lair).then(settle_keys),
        Fix::new(format!("Close the {role} room's other ways"), close_ways).destructive(),
        Fix::new("Put the boss in front of the chalice", |dungeon| move_role(dungeon, Role::Boss, Role::Chalice)),
        Fix::new("Put the chalice behind the boss", |dungeon| move_role(dungeon, Role::Chalice, Role::Boss)),
        Fix::new("Add new boss and chalice rooms", build_lair).then(settle_keys),
    ]);
    fixes
}

pub(super) fn is_in_lair(room: &Room) -> bool {
    matches!(room.role, Some(Role::Boss | Role::Chalice))
}

fn cell_of(map: &RoomMap, role: Role) -> Option<Cell> {
    map.room_with(role).map(|room| map[room].at)
}

/// The keys that there are, or a red one if there is none.
fn every_key(dungeon: &Dungeon) -> Colors {
    let keys = Contents::total(&Contents::of_each_room(dungeon)).found.keys;
    if keys.is_empty() { Color::Red.into() } else { keys }
}

fn lock_lair(dungeon: &mut Dungeon) {
    let Some(boss) = cell_of(&dungeon.map, Role::Boss) else { return };
    let chalice = cell_of(&dungeon.map, Role::Chalice);
    let keys = every_key(dungeon);
    for door in &mut dungeon.map.doors {
        let leads_to_chalice = chalice.is_some_and(|chalice| door.joins(boss, chalice));
        if door.between.contains(&boss) && !leads_to_chalice {
            door.kind = DoorKind::Locked(door.kind.keys().with(keys));
        }
    }
}

/// Leaves the chalice room its door to the boss, or the boss room that door and the one nearest to the start.
fn close_other_ways(dungeon: &mut Dungeon, role: Role) {
    let map = &mut dungeon.map;
    let Some(id) = map.room_with(role) else { return };
    let cell = map[id].at;
    let graph = RoomGraph::new(map);
    let distances = graph.distances_from_start();
    let mut neighbours: Vec<RoomId> = graph.passages_from(id).map(|passage| passage.to).collect();
    neighbours.retain(|&room| map[room].role != Some(Role::Start) && map.door(cell, map[room].at).is_some());
    neighbours.sort_by_key(|&room| (!is_in_lair(&map[room]), distances[room]));
    neighbours.truncate(if role == Role::Boss { 2 } else { 1 });
    let kept: Vec<Cell> = neighbours.iter().map(|&room| map[room].at).collect();
    map.doors.retain(|door| !door.between.contains(&cell) || kept.iter().any(|&other| door.joins(cell, other)));
    map.stairs.retain(|stairs| stairs.from.room != cell && stairs.to.room != cell);
}

/// If every room has a role, a new one is made for it.
fn put_chalice_far_off(dungeon: &mut Dungeon) {
    let map = &mut dungeon.map;
    let Some(start) = map.room_with(Role::Start) else { return };
    remove_role(map, Role::Chalice);
    if map.rooms.iter().all(|room| room.role.is_some()) {
        let cell = repair::free_cell_near(map, map[start].at);
        repair::add_room(map, cell);
        map.doors.push(Door::new(map[start].at, cell, DoorKind::Open));
    }
    let distances = RoomGraph::new(map).distances_from(start);
    let plain_rooms = map.room_ids().filter(|&room| map[room].role.is_none());
    let farthest = plain_rooms.max_by_key(|&room| distances[room]).expect("some room has no role");
    map[farthest].role = Some(Role::Chalice);
}

fn remove_role(map: &mut RoomMap, role: Role) {
    for room in &mut map.rooms {
        if room.role == Some(role) {
            room.role = None;
            room.spot = None;
            room.boss = None;
        }
    }
}

/// Moves `role` to the room beside its `partner` that has the fewest ways.
fn move_role(dungeon: &mut Dungeon, role: Role, partner: Role) {
    let map = &mut dungeon.map;
    let Some(partner) = map.room_with(partner) else { return };
    let graph = RoomGraph::new(map);
    let free = graph.passages_from(partner).map(|passage| passage.to).filter(|&room| map[room].role.is_none());
    let Some(room) = free.min_by_key(|&room| graph.passages_from(room).count()) else { return };
    let boss = map.named_boss();
    remove_role(map, role);
    map[room].role = Some(role);
    if role == Role::Boss {
        map[room].boss = boss;
    }
}

/// Adds a boss room and a chalice room off the farthest room that has space for them. The old ones become ordinary.
fn build_lair(dungeon: &mut Dungeon) {
    let keys = every_key(dungeon);
    let Some([host, boss, chalice]) = cells_for_lair(&dungeon.map) else { return };
    let map = &mut dungeon.map;
    let section = map.room(host).expect("the host is a room of the map").section;
    let named_boss = map.named_boss();
    for (role, cell, named_boss) in [(Role::Boss, boss, named_boss), (Role::Chalice, chalice, None)] {
        remove_role(map, role);
        repair::add_room(map, cell);
        let room = map.room_mut(cell).expect("the room was just added");
        room.role = Some(role);
        room.boss = named_boss;
        room.section = section;
    }
    map.doors.push(Door::new(host, boss, DoorKind::Locked(keys)));
    map.doors.push(Door::new(boss, chalice, DoorKind::Open));
}

/// A room, and two free cells in a chain from it. The grid grows only if it must.
fn cells_for_lair(map: &RoomMap) -> Option<[Cell; 3]> {
    let graph = RoomGraph::new(map);
    let distances = graph.distances_from_start();
    let largest_grid = Size::new(RoomMap::MOST_GRID_SIDE, RoomMap::MOST_GRID_SIDE);
    let free_beside = |cell: Cell| {
        let beside = Direction::ALL.map(|side| cell.step(side));
        beside.into_iter().filter(|&cell| cell.is_within(largest_grid) && graph.room_at(cell).is_none())
    };
    let mut chains = Vec::new();
    for (id, host) in map.rooms_by_id().filter(|(_, room)| room.role != Some(Role::Start)) {
        for boss in free_beside(host.at) {
            for chalice in free_beside(boss) {
                chains.push(([host.at, boss, chalice], distances[id]));
            }
        }
    }
    let fits_grid = |cells: &[Cell; 3]| cells.iter().all(|cell| cell.is_within(map.grid));
    let (best, _) = chains.into_iter().max_by_key(|(cells, distance)| (fits_grid(cells), *distance))?;
    Some(best)
}
