//! The sections that a dungeon's coloured locks imply.

use std::collections::BTreeMap;

use levelsmith_base::{Color, Colors, Passage, PerRoom, RoomGraph, RoomId, RoomMap};

fn lock_of(passage: Passage) -> Colors {
    passage.way.as_door().keys()
}

/// The colours of the keys that lie in the rooms of which `counts` holds.
fn keys_in(map: &RoomMap, counts: impl Fn(RoomId) -> bool) -> Colors {
    map.room_ids().filter(|&room| counts(room)).flat_map(|room| map[room].keys().iter()).collect()
}

/// The distance of each room that a hero reaches who has the keys `given`, and takes all others but those `left`.
fn sweep(graph: &RoomGraph, start: RoomId, given: Colors, left: Colors) -> PerRoom<Option<u32>> {
    let mut held = given.without(left);
    loop {
        let distances = graph.distances_along(start, |passage| lock_of(passage).without(held).is_empty());
        let now_held = held.with(keys_in(graph.map(), |room| distances[room].is_some())).without(left);
        if now_held == held {
            return distances;
        }
        held = now_held;
    }
}

/// For each colour, the rooms that cannot be reached without its key.
fn rooms_behind_each_key(graph: &RoomGraph, start: RoomId) -> BTreeMap<Color, Vec<RoomId>> {
    let map = graph.map();
    // A key that is not placed yet, or cannot be had, must not hide the locks that come after its own.
    let reached = sweep(graph, start, Colors::NONE, Colors::NONE);
    let given = Colors::ALL.without(keys_in(map, |room| reached[room].is_some()));
    let rooms_behind = |color: Color| {
        let reached = sweep(graph, start, given, color.into());
        map.room_ids().filter(|&room| reached[room].is_none()).collect()
    };
    Color::ALL.iter().map(|&color| (color, rooms_behind(color))).collect()
}

/// Gives each area that locks enclose the colour of the last key that it takes to get in, and the start's area none.
///
/// Rooms that nothing joins to the start stay as they are. The error is a sentence that says why nothing was changed.
#[doc(hidden)]
pub fn derive_sections(map: &mut RoomMap) -> Result<(), &'static str> {
    let graph = RoomGraph::new(map);
    let start = graph.start().ok_or("Place the start first: sections lie beyond its locks.")?;
    if map.doors.iter().all(|door| door.kind.keys().is_empty()) {
        return Err("No door has a coloured lock, so there are no sections to derive.");
    }
    let areas = graph.groups(|passage| lock_of(passage).is_empty());
    let mut locks_of_area = vec![Colors::NONE; areas.count];
    for passage in graph.passages() {
        for room in [passage.from, passage.to] {
            let locks = &mut locks_of_area[areas.of_room[room]];
            *locks = locks.with(lock_of(passage));
        }
    }
    let behind = rooms_behind_each_key(&graph, start);
    let distances = graph.distances_from(start);
    for id in map.room_ids() {
        let area = areas.of_room[id];
        if area == areas.of_room[start] {
            map[id].section = None;
        } else if distances[id].is_some() {
            // Of the keys that it takes, the last is the one that shuts off the fewest rooms.
            let is_needless = |color: &Color| behind[color].binary_search(&id).is_err();
            map[id].section = locks_of_area[area].iter().min_by_key(|color| (is_needless(color), behind[color].len()));
        }
    }
    Ok(())
}
