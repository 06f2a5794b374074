//! A level as it may be shown to someone who has yet to play it.

use std::collections::BTreeSet;

use levelsmith_base::{Cell, DoorKind, Role, RoomGraph, RoomMap, Terrain, ThingKind, Tile, Way};
use levelsmith_level::Level;

/// `level` with no treasure, exits, ambushes, cracks or secret rooms, and with movable blocks like any other.
pub(super) fn without(level: &Level) -> Level {
    let mut level = level.clone();
    level.map_mut().into_iter().for_each(hide_secrets);
    level
}

fn hide_secrets(map: &mut RoomMap) {
    let secret = secret_rooms(map);
    map.rooms.retain(|room| !secret.contains(&room.at));
    map.doors.retain(|door| door.kind != DoorKind::Cracked && !door.between.iter().any(|cell| secret.contains(cell)));
    map.stairs.retain(|stairs| !stairs.ends().iter().any(|end| secret.contains(&end.room)));
    for room in &mut map.rooms {
        room.ambush = false;
        room.things
            .retain(|thing| matches!(thing.kind, ThingKind::Enemy(_) | ThingKind::Spawner | ThingKind::Marker(_)));
        for tile in Tile::all_within(room.floor.size()) {
            if room.floor.get(tile) == Terrain::Block {
                room.floor.set(tile, Terrain::Solid);
            }
        }
    }
}

/// The rooms that are reached only through a cracked wall.
fn secret_rooms(map: &RoomMap) -> BTreeSet<Cell> {
    let Some(start) = map.find_role(Role::Start) else { return BTreeSet::new() };
    let graph = RoomGraph::new(map);
    let in_plain_sight = graph.gateways(start, |way| way != Way::Door(DoorKind::Cracked));
    let distances = graph.distances(start);
    let secret = (0..map.rooms.len()).filter(|&room| distances[room] > Some(0) && in_plain_sight[room].is_none());
    secret.map(|room| map.rooms[room].at).collect()
}
