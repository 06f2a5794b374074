//! The measures by which dungeons are compared and searched.

use std::collections::BTreeSet;

use levelsmith_base::{Colors, DoorKind, Floor, Measure, Room, RoomGraph, RoomId, ThingKind, Tile, Way};

use super::gates::gates;
use super::pacing::pacing;
use super::{route, walkthrough};
use crate::Dungeon;

/// Every measure of `dungeon`. The names and their order are the same for every dungeon.
pub fn measures(dungeon: &Dungeon) -> Vec<Measure> {
    let graph = RoomGraph::new(&dungeon.map);
    let rooms = &dungeon.map.rooms;
    [
        shape(dungeon, &graph),
        locks(dungeon, &graph),
        floors(rooms),
        fights(rooms),
        gates(dungeon, &graph),
        pacing(dungeon, &graph),
    ]
    .concat()
}

fn shape(dungeon: &Dungeon, graph: &RoomGraph) -> Vec<Measure> {
    let map = &dungeon.map;
    let rooms = map.rooms.len();
    let loops = (map.doors.len() + map.stairs.len() + 1).saturating_sub(rooms.max(1));
    let dead_ends = map.room_ids().filter(|&room| graph.passages_from(room).count() == 1).count();
    let width = extent(&map.rooms, |room| room.at.x);
    let height = extent(&map.rooms, |room| room.at.y);
    let depth = graph.distances_from_start().into_iter().flatten().max().unwrap_or(0);
    vec![
        Measure::count("rooms", "rooms", rooms),
        Measure::count("doors", "doors of any type", map.doors.len()),
        Measure::count("stairs", "staircases", map.stairs.len()),
        Measure::count("clusters", "groups of rooms joined by doors", graph.cluster_groups().count),
        Measure::count("loops", "doors + staircases - rooms + 1", loops),
        Measure::share("dead_ends", "share of rooms with one way in", dead_ends, rooms),
        Measure::share("route", "share of rooms on the shortest route to the chalice", route(dungeon).len(), rooms),
        Measure::count("depth", "the farthest room's distance from the start", depth as usize),
        Measure::share("box_fill", "rooms / cells of their bounding box", rooms, width.saturating_mul(height)),
    ]
}

/// How many cells the rooms span along one axis.
fn extent(rooms: &[Room], along: fn(&Room) -> i32) -> usize {
    let Some(least) = rooms.iter().map(along).min() else { return 0 };
    let Some(most) = rooms.iter().map(along).max() else { return 0 };
    most.abs_diff(least) as usize + 1
}

/// The sections that are entered straight from the open one.
fn outer_sections(graph: &RoomGraph) -> Colors {
    let mut outer = Colors::NONE;
    for passage in graph.passages() {
        let sections = (graph.room(passage.from).section, graph.room(passage.to).section);
        if let (None, Some(color)) | (Some(color), None) = sections {
            outer = outer.with(color);
        }
    }
    outer
}

/// Whether `room` has ways, and all of them are cracked walls.
fn is_secret(graph: &RoomGraph, room: RoomId) -> bool {
    let has_ways = graph.passages_from(room).next().is_some();
    has_ways && graph.passages_from(room).all(|passage| passage.way == Way::Door(DoorKind::Cracked))
}

fn locks(dungeon: &Dungeon, graph: &RoomGraph) -> Vec<Measure> {
    let rooms = &dungeon.map.rooms;
    let doors =
        |is_counted: fn(DoorKind) -> bool| dungeon.map.doors.iter().filter(|door| is_counted(door.kind)).count();
    let sections: Colors = rooms.iter().filter_map(|room| room.section).collect();
    let outer = outer_sections(graph);
    let secret_rooms = dungeon.map.room_ids().filter(|&room| is_secret(graph, room)).count();
    vec![
        Measure::count("keys", "keys", things(rooms, |kind| matches!(kind, ThingKind::Key(_)))),
        Measure::count("sections", "coloured sections", sections.len()),
        Measure::count("outer_sections", "sections side by side, off the open one", outer.len()),
        Measure::count("nested_sections", "sections entered only through another", sections.without(outer).len()),
        Measure::count("locked_doors", "locked doors", doors(|door| !door.keys().is_empty())),
        Measure::count("multi_key_doors", "doors that need two keys or more", doors(|door| door.keys().len() > 1)),
        Measure::count("cracked_walls", "cracked walls", doors(|door| door == DoorKind::Cracked)),
        Measure::count("secret_rooms", "rooms behind cracked walls only", secret_rooms),
        Measure::count("steps", "steps in the walkthrough", walkthrough(dungeon).len()),
        Measure::count("items", "items", things(rooms, |kind| matches!(kind, ThingKind::Item(_)))),
    ]
}

fn floors(rooms: &[Room]) -> Vec<Measure> {
    let floors = || rooms.iter().map(|room| &room.floor);
    let rows = || floors().flat_map(Floor::rows);
    let symmetric = floors().filter(|floor| is_symmetric(floor)).count();
    let distinct = floors().collect::<BTreeSet<_>>().len();
    let obstacles = rows().map(|row| row.obstacles().count_ones() as usize).sum();
    let tiles = floors().map(|floor| floor.size().area()).sum();
    vec![
        Measure::share("symmetric_floors", "share of floors that mirror left to right", symmetric, rooms.len()),
        Measure::share("distinct_floors", "distinct floors / rooms", distinct, rooms.len()),
        Measure::share("obstacles", "share of tiles that are blocks or water", obstacles, tiles),
        Measure::count("movable_blocks", "movable blocks", rows().map(|row| row.blocks.count_ones() as usize).sum()),
    ]
}

fn fights(rooms: &[Room]) -> Vec<Measure> {
    let guarded = || rooms.iter().filter(|room| room.enemies().next().is_some());
    let strongest = guarded().map(|room| room.strength).max().unwrap_or(0);
    vec![
        Measure::count("enemies", "enemies", things(rooms, |kind| matches!(kind, ThingKind::Enemy(_)))),
        Measure::share("enemy_rooms", "share of rooms with enemies", guarded().count(), rooms.len()),
        Measure::count("ambushes", "ambush rooms", rooms.iter().filter(|room| room.ambush).count()),
        Measure::count("strength", "the strongest enemies' strength", strongest.into()),
        Measure::count("hazards", "hazards", things(rooms, |kind| matches!(kind, ThingKind::Hazard(_)))),
    ]
}

fn things(rooms: &[Room], is_counted: fn(&ThingKind) -> bool) -> usize {
    rooms.iter().flat_map(|room| &room.things).filter(|thing| is_counted(&thing.kind)).count()
}

fn is_symmetric(floor: &Floor) -> bool {
    let size = floor.size();
    Tile::all_within(size).all(|tile| floor.mark(tile) == floor.mark(Tile::new(size.width - 1 - tile.x, tile.y)))
}
