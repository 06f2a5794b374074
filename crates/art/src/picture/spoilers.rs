//! A level as it may be shown to someone who has yet to play it.

use std::collections::BTreeSet;

use levelsmith_base::{Cell, DoorKind, Passage, RoomGraph, RoomMap, Terrain, ThingKind, Tile, Way};
use levelsmith_level::Level;

/// `level` with no treasure, exits, ambushes, cracks, hidden stairs or secret rooms, and with movable blocks like any other.
pub(super) fn without(level: &Level) -> Level {
    let mut level = level.clone();
    if let Some(map) = level.map_mut() {
        hide_secrets(map);
    }
    level
}

fn hide_secrets(map: &mut RoomMap) {
    let secret = secret_rooms(map);
    map.rooms.retain(|room| !secret.contains(&room.at));
    map.doors.retain(|door| door.kind != DoorKind::Cracked && !door.between.iter().any(|cell| secret.contains(cell)));
    map.stairs.retain(|stairs| !stairs.ends().iter().any(|end| secret.contains(&end.room)));
    map.stairs.retain(|stairs| !stairs.gate.is_hidden);
    for room in &mut map.rooms {
        room.ambush = false;
        room.things.retain(|thing| !is_spoiler(&thing.kind));
        for tile in Tile::all_within(room.floor.size()) {
            if room.floor.get(tile) == Terrain::Block {
                room.floor.set(tile, Terrain::Solid);
            }
        }
    }
}

fn is_spoiler(kind: &ThingKind) -> bool {
    match kind {
        ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Exit | ThingKind::Chest => true,
        ThingKind::Enemy(_)
        | ThingKind::Spawner
        | ThingKind::Switch { .. }
        | ThingKind::Hazard(_)
        | ThingKind::Marker(_) => false,
    }
}

/// The rooms that are reached only through a cracked wall or by a hidden staircase.
fn secret_rooms(map: &RoomMap) -> BTreeSet<Cell> {
    let graph = RoomGraph::new(map);
    let Some(start) = graph.start() else { return BTreeSet::new() };
    let joined = graph.groups(|_| true).of_room;
    let is_seen = |passage: Passage| passage.way != Way::Door(DoorKind::Cracked) && !map.gate(passage.id).is_hidden;
    let in_plain_sight = graph.groups(is_seen).of_room;
    let is_secret = |room| joined[room] == joined[start] && in_plain_sight[room] != in_plain_sight[start];
    map.rooms_by_id().filter(|&(id, _)| is_secret(id)).map(|(_, room)| room.at).collect()
}
