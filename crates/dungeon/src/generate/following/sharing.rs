//! Shares each place's role, things and ambush among its rooms.

use std::cmp::Reverse;

use levelsmith_base::{PerRoom, Role, RoomGraph, RoomId, RoomMap, ThingKind};

use super::Following;
use crate::mission::Place;

/// Answers with the rooms in an order in which a hero can come to them. The things have no tiles yet.
///
/// The rooms from the number `first_corridor` on are corridors, which get nothing.
pub(super) fn share_out(
    following: &Following,
    map: &mut RoomMap,
    place_of_room: &PerRoom<usize>,
    first_corridor: usize,
) -> Vec<RoomId> {
    let places = &following.mission.places;
    let mut rooms_of = vec![Vec::new(); places.len()];
    for room in map.room_ids().take(first_corridor) {
        rooms_of[place_of_room[room]].push(room);
    }
    let graph = RoomGraph::new(map);
    let distances = graph.distances_from(rooms_of[following.start][0]);
    let leads_to_chalice = |room: RoomId| {
        graph.passages_from(room).any(|passage| places[place_of_room[passage.to]].role == Some(Role::Chalice))
    };
    for (place, rooms) in places.iter().zip(&mut rooms_of).filter(|(_, rooms)| rooms.len() > 1) {
        let role_room = match place.role {
            None => None,
            Some(Role::Start) => Some(rooms[0]),
            Some(Role::Boss) => rooms.iter().copied().max_by_key(|&room| (leads_to_chalice(room), distances[room])),
            Some(Role::Chalice) => rooms.iter().copied().max_by_key(|&room| distances[room]),
        };
        let is_passage = |room: RoomId| graph.passages_from(room).count() > 1;
        rooms.sort_by_key(|&room| (Some(room) == role_room, is_passage(room), Reverse(distances[room])));
    }
    let mut tour: Vec<RoomId> = map.room_ids().collect();
    tour.sort_by_key(|&room| (following.turns[place_of_room[room]], distances[room]));
    for (place, rooms) in places.iter().zip(&rooms_of) {
        deal(place, rooms, map);
    }
    tour
}

/// `rooms` begin with the best for a treasure, and end with the one for the role.
fn deal(place: &Place, rooms: &[RoomId], map: &mut RoomMap) {
    map[rooms[rooms.len() - 1]].role = place.role;
    map[rooms[0]].ambush = place.ambush;
    let mut objects = 0;
    let mut enemies = 0;
    let mut markers = 0;
    for thing in &place.things {
        let dealt = match thing.kind {
            ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Hazard(_) | ThingKind::Switch { .. } => &mut objects,
            ThingKind::Enemy(_) => &mut enemies,
            ThingKind::Marker(_) | ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner => &mut markers,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        map[rooms[*dealt % rooms.len()]].things.push(thing.clone());
        *dealt += 1;
    }
}
