//! The parts of `file.shape` that an edit can break. They do not stop a file from loading, so that it can be mended.

use std::collections::BTreeSet;

use levelsmith_base::{Extra, Problem, RoomMap, RoomSet, Rule, Terrain, Tile};

use crate::Level;
use crate::json::quoted;

pub(crate) fn of_level(level: &Level) -> Vec<Problem> {
    let mut problems = level.map().map_or_else(Vec::new, repeated_ids);
    if let Level::Stage(stage) = level {
        problems.extend(dungeon_tiles(&stage.map));
    }
    problems
}

fn repeated_ids(map: &RoomMap) -> Vec<Problem> {
    let (mut seen, mut problems) = (BTreeSet::new(), Vec::new());
    let mut check = |extra, place: &dyn Fn(Problem) -> Problem| {
        if let Some(id) = Extra::id(extra).filter(|&id| !seen.insert(id)) {
            let message = format!("The id {} is used more than once: an id is unique in its level.", quoted(id));
            problems.push(place(Problem::new(Rule::FileShape, message)));
        }
    };
    for room in &map.rooms {
        check(&room.extra, &|problem| problem.in_room(room.at));
        room.things.iter().for_each(|thing| check(&thing.extra, &|problem| problem.in_room(room.at).on_tile(thing.at)));
    }
    map.doors.iter().for_each(|door| check(&door.extra, &|problem| problem.between(door.between[0], door.between[1])));
    map.stairs.iter().for_each(|it| check(&it.extra, &|problem| problem.between(it.from.room, it.to.room)));
    problems
}

fn dungeon_tiles(map: &RoomMap) -> impl Iterator<Item = Problem> {
    let rooms = map.rooms.iter().filter(|room| room.floor.rows().iter().any(|row| row.spikes | row.blocks != 0));
    rooms.map(|room| {
        let is_foreign = |&tile: &Tile| matches!(room.floor.get(tile), Terrain::Spikes | Terrain::Block);
        let tiles: Vec<Tile> = Tile::all_within(room.floor.size()).filter(is_foreign).collect();
        let (at, mark) = (room.at, room.floor.mark(tiles[0]));
        let message = format!("The room at {at} has the tile {mark:?}, but a stage has only . # and ~.");
        Problem::new(Rule::FileShape, message).in_room(at).about_tiles(tiles)
    })
}

/// Each problem of `set`, with the index of its room.
pub(crate) fn of_room_set(set: &RoomSet) -> Vec<(usize, Problem)> {
    let (mut names, mut problems) = (BTreeSet::new(), Vec::new());
    for (index, room) in set.rooms.iter().enumerate() {
        let name = quoted(&room.name);
        if !names.insert(&room.name) {
            let message = format!("Two rooms are called {name}: a name is unique in its set.");
            problems.push((index, Problem::new(Rule::FileShape, message)));
        }
        for spot in room.spots.iter().filter(|spot| room.floor.get(spot.at) != Terrain::Floor) {
            let message = format!("The {} spot at {} of the room {name} is not on plain floor.", spot.kind, spot.at);
            problems.push((index, Problem::new(Rule::RoomPlacement, message).on_tile(spot.at)));
        }
    }
    problems
}
