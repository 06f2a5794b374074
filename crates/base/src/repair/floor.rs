//! Fixes inside one room.

use std::collections::{BTreeMap, VecDeque};

use super::stair_ends_in;
use crate::{
    Cell, Direction, Entrances, Fix, Problem, Room, RoomGraph, RoomMap, Rule, Terrain, Thing, ThingKind, Tile, TileSet,
};

pub(super) fn candidates(cell: Cell, problem: &Problem) -> Vec<Fix<RoomMap>> {
    let paint = |label: &str, tiles: Vec<Tile>, terrain| {
        let change = move |map: &mut RoomMap| {
            let Some(room) = map.room_mut(cell) else { return };
            for &tile in &tiles {
                room.floor.set(tile, terrain);
            }
        };
        Fix::new(label, change).destructive()
    };
    if problem.rule == Rule::RoomPlacement
        && let Some(tile) = problem.tile
    {
        return vec![
            paint(&format!("Clear the tile at {tile}"), vec![tile], Terrain::Floor),
            Fix::new("Move it to the nearest free tile", move |map| vacate(map, cell, tile)),
        ];
    }
    vec![
        Fix::new("Open a way through", move |map| open_up(map, cell)).destructive(),
        paint("Fill the tiles that cannot be reached", problem.tiles.clone(), Terrain::Solid),
    ]
}

/// The room at `cell`, and where it is entered.
pub fn room_and_entrances(map: &RoomMap, cell: Cell) -> Option<(&Room, Entrances)> {
    let graph = RoomGraph::new(map);
    let room = graph.room_at(cell)?;
    Some((&map[room], graph.entrances_of(room).clone()))
}

/// The plain tiles of the room at `cell` that hold nothing and are no doorstep of any wall, nearest to `near` first.
pub fn free_tiles(map: &RoomMap, cell: Cell, near: Tile) -> Vec<Tile> {
    let Some((room, entrances)) = room_and_entrances(map, cell) else { return Vec::new() };
    let size = room.floor.size();
    let taken: TileSet = (room.things_in_play().map(|thing| thing.at))
        .chain(entrances.stairs().iter().copied())
        .chain(room.role_spot())
        .chain(Direction::ALL.map(|side| size.doorstep(side)))
        .collect();
    let mut free: Vec<Tile> = (TileSet::plain(&room.floor) - taken).iter().collect();
    free.sort_by_key(|tile| tile.steps_to(near));
    free
}

/// Puts `thing` on a free tile near the middle of the room at `cell`.
pub fn put_in_room(map: &mut RoomMap, cell: Cell, mut thing: Thing) {
    let middle = map.room_size.middle();
    // In a full room it shares the middle, which `room.placement` then reports.
    thing.at = free_tiles(map, cell, middle).first().copied().unwrap_or(middle);
    if let Some(room) = map.room_mut(cell) {
        room.things.push(thing);
    }
}

/// Moves one occupant off `tile`: a thing if there is one, else the role's spot, else a staircase.
fn vacate(map: &mut RoomMap, cell: Cell, tile: Tile) {
    let Some(&free) = free_tiles(map, cell, tile).first() else { return };
    let Some(room) = map.room_mut(cell) else { return };
    let is_there = |thing: &&mut Thing| thing.at == tile && !matches!(thing.kind, ThingKind::Marker(_));
    if let Some(thing) = room.things.iter_mut().rfind(is_there) {
        thing.at = free;
    } else if room.role_spot() == Some(tile) {
        room.spot = Some(free);
    } else if let Some(end) = stair_ends_in(map, cell).find(|end| end.at == tile) {
        end.at = free;
    }
}

/// Clears few obstacles, so that every walkable tile can be reached from every other with no push.
fn open_up(map: &mut RoomMap, cell: Cell) {
    let Some((_, entrances)) = room_and_entrances(map, cell) else { return };
    let Some(Room { floor, .. }) = map.room_mut(cell) else { return };
    let size = floor.size();
    let is_stairs = |tile: &Tile| entrances.stairs().contains(tile);
    let ordinary = Tile::all_within(size).filter(|tile| !is_stairs(tile));
    let Some(origin) = ordinary.min_by_key(|&tile| !floor.get(tile).is_walkable()) else { return };
    let terrain = floor.get(origin);
    floor.set(origin, if terrain.is_walkable() { terrain } else { Terrain::Floor });
    // Walkable tiles go to the front of the queue, so each new patch is found through the fewest obstacles.
    let mut queue = VecDeque::from([origin]);
    let mut came_from = BTreeMap::from([(origin, origin)]);
    while let Some(from) = queue.pop_front() {
        for to in Direction::ALL.map(|side| from.step(side)) {
            if !to.is_within(size) || came_from.contains_key(&to) {
                continue;
            }
            came_from.insert(to, from);
            if !floor.get(to).is_walkable() {
                queue.push_back(to);
                continue;
            }
            let mut between = from;
            while !floor.get(between).is_walkable() {
                floor.set(between, Terrain::Floor);
                between = came_from[&between];
            }
            if !is_stairs(&to) {
                queue.push_front(to);
            }
        }
    }
}
