//! Fixes for the boss and chalice rooms.

use levelsmith_base::{
    Cell, Color, Colors, Direction, Door, DoorKind, Fix, Problem, Role, RoomGraph, RoomMap, Rule, Size, repair,
};

use super::{locks, on_map};
use crate::Dungeon;
use crate::measures::distances;
use crate::rules::Contents;

pub(super) fn candidates(problem: &Problem) -> Vec<Fix<Dungeon>> {
    let role = if problem.rule == Rule::DungeonChalice { Role::Chalice } else { Role::Boss };
    let mut fixes: Vec<Fix<Dungeon>> = repair::keep_one(role, &problem.rooms).into_iter().map(on_map).collect();
    fixes.extend([
        Fix::new("Lock the boss's door with every key", lock_lair).then(locks::settle_keys),
        Fix::new(format!("Close the {role} room's other ways"), move |dungeon| close_other_ways(dungeon, role)),
        Fix::new("Put the boss in front of the chalice", |dungeon| seat(dungeon, Role::Boss, Role::Chalice)),
        Fix::new("Put the chalice behind the boss", |dungeon| seat(dungeon, Role::Chalice, Role::Boss)),
        Fix::new("Add new boss and chalice rooms", build_lair).then(locks::settle_keys),
    ]);
    fixes
}

fn cell_of(map: &RoomMap, role: Role) -> Option<Cell> {
    map.find_role(role).map(|room| map.rooms[room].at)
}

/// The keys that there are, or a red one if there is none.
fn every_key(dungeon: &Dungeon) -> Colors {
    let keys = Contents::of_each_room(dungeon).iter().fold(Colors::NONE, |keys, room| keys.with(room.keys));
    if keys.is_empty() { Color::Red.into() } else { keys }
}

fn lock_lair(dungeon: &mut Dungeon) {
    let (keys, chalice) = (every_key(dungeon), cell_of(&dungeon.map, Role::Chalice));
    let Some(boss) = cell_of(&dungeon.map, Role::Boss) else { return };
    let leads_in = |door: &&mut Door| door.between.contains(&boss) && chalice.is_none_or(|it| !door.joins(boss, it));
    dungeon
        .map
        .doors
        .iter_mut()
        .filter(leads_in)
        .for_each(|door| door.kind = DoorKind::Locked(door.kind.keys().with(keys)));
}

/// Leaves the chalice room its door to the boss, or the boss room that door and the one nearest to the start.
fn close_other_ways(dungeon: &mut Dungeon, role: Role) {
    let (graph, distances, rooms) = (RoomGraph::new(&dungeon.map), distances(dungeon), &dungeon.map.rooms);
    let Some(index) = dungeon.map.find_role(role) else { return };
    let mut neighbours: Vec<usize> = graph.ways(index).map(|(to, _)| to).collect();
    let is_partner = |room: usize| matches!(rooms[room].role, Some(Role::Boss | Role::Chalice));
    let cell = rooms[index].at;
    neighbours
        .retain(|&room| rooms[room].role != Some(Role::Start) && dungeon.map.door(cell, rooms[room].at).is_some());
    neighbours.sort_by_key(|&room| (!is_partner(room), distances[room]));
    let kept: Vec<Cell> =
        neighbours.iter().take(if role == Role::Boss { 2 } else { 1 }).map(|&room| rooms[room].at).collect();
    let map = &mut dungeon.map;
    map.doors.retain(|door| !door.between.contains(&cell) || kept.iter().any(|&other| door.joins(cell, other)));
    map.stairs.retain(|stairs| stairs.ends().iter().all(|end| end.room != cell));
}

fn unseat(map: &mut RoomMap, role: Role) {
    map.rooms.iter_mut().filter(|room| room.role == Some(role)).for_each(|room| (room.role, room.spot) = (None, None));
}

/// Moves `role` to the room beside its `partner` that has the fewest ways.
fn seat(dungeon: &mut Dungeon, role: Role, partner: Role) {
    let (graph, rooms) = (RoomGraph::new(&dungeon.map), &dungeon.map.rooms);
    let beside = dungeon.map.find_role(partner).into_iter().flat_map(|partner| graph.ways(partner));
    let free = beside.map(|(room, _)| room).filter(|&room| rooms[room].role.is_none());
    if let Some(room) = free.min_by_key(|&room| graph.ways(room).count()) {
        unseat(&mut dungeon.map, role);
        dungeon.map.rooms[room].role = Some(role);
    }
}

/// Adds a boss room and a chalice room off the farthest room that has space for them. The old ones become ordinary.
fn build_lair(dungeon: &mut Dungeon) {
    let keys = every_key(dungeon);
    let Some([host, boss, chalice]) = lair_site(dungeon) else { return };
    let map = &mut dungeon.map;
    let section = map.room(host).and_then(|room| room.section);
    for (role, cell) in [(Role::Boss, boss), (Role::Chalice, chalice)] {
        unseat(map, role);
        repair::add_room(map, cell);
        map.room_mut(cell).into_iter().for_each(|room| (room.role, room.section) = (Some(role), section));
    }
    map.doors.extend([Door::new(host, boss, DoorKind::Locked(keys)), Door::new(boss, chalice, DoorKind::Open)]);
}

fn lair_site(dungeon: &Dungeon) -> Option<[Cell; 3]> {
    let (map, graph, distances) = (&dungeon.map, RoomGraph::new(&dungeon.map), distances(dungeon));
    let largest = Size::new(RoomMap::MOST_GRID_SIDE, RoomMap::MOST_GRID_SIDE);
    let free_beside = |cell: Cell| {
        let cells = Direction::ALL.map(|side| cell.step(side)).into_iter();
        cells.filter(|&cell| cell.is_within(largest) && graph.index(cell).is_none())
    };
    let hosts = map.rooms.iter().zip(distances).filter(|(room, _)| room.role != Some(Role::Start));
    let sites = hosts.flat_map(|(host, distance)| {
        free_beside(host.at).flat_map(move |boss| free_beside(boss).map(move |last| ([host.at, boss, last], distance)))
    });
    let best = sites.max_by_key(|(cells, distance)| (cells.iter().all(|cell| cell.is_within(map.grid)), *distance));
    best.map(|(cells, _)| cells)
}
