//! The measures by which dungeons are compared and searched.

use std::collections::BTreeSet;

use levelsmith_base::{Colors, DoorKind, Floor, Measure, Room, RoomGraph, ThingKind, Tile, Way};

use super::{route, walkthrough};
use crate::Dungeon;

/// Every measure of `dungeon`. The names and their order are the same for every dungeon.
pub fn measures(dungeon: &Dungeon) -> Vec<Measure> {
    let graph = RoomGraph::new(&dungeon.map);
    [shape(dungeon, &graph), locks(dungeon, &graph), floors(&dungeon.map.rooms), fights(&dungeon.map.rooms)].concat()
}

fn shape(dungeon: &Dungeon, graph: &RoomGraph) -> Vec<Measure> {
    let (map, rooms) = (&dungeon.map, dungeon.map.rooms.len());
    let loops = (map.doors.len() + map.stairs.len() + 1).saturating_sub(rooms.max(1));
    let dead_ends = (0..rooms).filter(|&room| graph.ways(room).count() == 1).count();
    let extent = |side: fn(&Room) -> i32| {
        let (least, most) = (map.rooms.iter().map(side).min(), map.rooms.iter().map(side).max());
        least.zip(most).map_or(0, |(least, most)| most.abs_diff(least) as usize + 1)
    };
    let bounding_box = extent(|room| room.at.x).saturating_mul(extent(|room| room.at.y));
    let depth = graph.depths().into_iter().flatten().max().unwrap_or(0);
    vec![
        Measure::count("rooms", "rooms", rooms),
        Measure::count("doors", "doors of any type", map.doors.len()),
        Measure::count("stairs", "staircases", map.stairs.len()),
        Measure::count("clusters", "groups of rooms joined by doors", graph.cluster_count()),
        Measure::count("loops", "doors + staircases - rooms + 1", loops),
        Measure::share("dead_ends", "share of rooms with one way in", dead_ends, rooms),
        Measure::share("route", "share of rooms on the shortest route to the chalice", route(dungeon).len(), rooms),
        Measure::count("depth", "the farthest room's distance from the start", depth as usize),
        Measure::share("box_fill", "rooms / cells of their bounding box", rooms, bounding_box),
    ]
}

fn locks(dungeon: &Dungeon, graph: &RoomGraph) -> Vec<Measure> {
    let rooms = &dungeon.map.rooms;
    let doors =
        |is_counted: fn(DoorKind) -> bool| dungeon.map.doors.iter().filter(|door| is_counted(door.kind)).count();
    let sections: Colors = rooms.iter().filter_map(|room| room.section).collect();
    let borders = graph.all_ways().flat_map(|(a, b, _)| [(a, b), (b, a)]);
    let off_the_open: Colors =
        borders.filter(|&(from, _)| rooms[from].section.is_none()).filter_map(|(_, to)| rooms[to].section).collect();
    let is_secret = |&room: &usize| {
        graph.ways(room).next().is_some() && graph.ways(room).all(|(_, way)| way == Way::Door(DoorKind::Cracked))
    };
    vec![
        Measure::count("keys", "keys", things(rooms, |kind| matches!(kind, ThingKind::Key(_)))),
        Measure::count("sections", "coloured sections", sections.len()),
        Measure::count("outer_sections", "sections side by side, off the open one", off_the_open.len()),
        Measure::count(
            "nested_sections",
            "sections entered only through another",
            sections.without(off_the_open).len(),
        ),
        Measure::count("locked_doors", "locked doors", doors(|door| !door.keys().is_empty())),
        Measure::count("multi_key_doors", "doors that need two keys or more", doors(|door| door.keys().len() > 1)),
        Measure::count("cracked_walls", "cracked walls", doors(|door| door == DoorKind::Cracked)),
        Measure::count("secret_rooms", "rooms behind cracked walls only", (0..rooms.len()).filter(is_secret).count()),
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
    ]
}

fn things(rooms: &[Room], is_counted: fn(&ThingKind) -> bool) -> usize {
    rooms.iter().flat_map(|room| &room.things).filter(|thing| is_counted(&thing.kind)).count()
}

fn is_symmetric(floor: &Floor) -> bool {
    let size = floor.size();
    Tile::all_within(size).all(|tile| floor.mark(tile) == floor.mark(Tile::new(size.width - 1 - tile.x, tile.y)))
}
