//! How a dungeon unfolds: where its ends lie, its sections and puzzles, and the gates that every hero sees shut.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Cell, Condition, Measure, Role, RoomGraph, RoomId, RoomMap, ThingKind};

use super::gates::{MOST_TRIED, reaches_any};
use crate::Dungeon;
use crate::progression::Outline;

pub(super) fn pacing(dungeon: &Dungeon, graph: &RoomGraph) -> Vec<Measure> {
    let map = &dungeon.map;
    let switches = map.rooms.iter().flat_map(|room| &room.things).filter(|thing| thing.by.is_some());
    let puzzles: BTreeSet<&ThingKind> = switches.map(|thing| &thing.kind).collect();
    let [chalice_column, chalice_row] = place_of(map, Role::Chalice);
    vec![
        Measure::count("smallest_section", "rooms in the smallest section", smallest_section(map)),
        Measure::count("puzzles", "names of switches that blocks, an arrow or a clearing work", puzzles.len()),
        Measure::count(
            "gates_always_seen",
            "gates that every way to their item passes",
            gates_always_seen(dungeon, graph),
        ),
        Measure::count("chalice_column", "the chalice's column, from the leftmost room's", chalice_column),
        Measure::count("chalice_row", "the chalice's row, from the topmost room's", chalice_row),
    ]
}

/// The column and the row of the room with `role`, within the box round the rooms.
fn place_of(map: &RoomMap, role: Role) -> [usize; 2] {
    let Some(room) = map.room_with(role) else { return [0, 0] };
    let cell = map[room].at;
    let [corner, _] = Cell::corners_round(map.rooms.iter().map(|room| room.at)).expect("the map has that room");
    [cell.x.abs_diff(corner.x) as usize, cell.y.abs_diff(corner.y) as usize]
}

/// The open section counts too.
pub(crate) fn smallest_section(map: &RoomMap) -> usize {
    let mut sizes = BTreeMap::new();
    for room in &map.rooms {
        *sizes.entry(room.section).or_insert(0) += 1;
    }
    sizes.into_values().min().unwrap_or(0)
}

/// How many ways need an item that cannot be had without coming to one of their rooms.
pub(crate) fn gates_always_seen(dungeon: &Dungeon, graph: &RoomGraph) -> usize {
    let Some(start) = graph.start().filter(|_| dungeon.map.has_gates()) else { return 0 };
    let outline = Outline::of(graph, &dungeon.meta.defs, start);
    let is_item = |name: &&str| outline.things.iter().any(|lying| lying.is_item() && lying.name == *name);
    let gates = outline.ways.iter().filter_map(|way| Some((way.ends, Condition::names_in(way.needs).find(is_item)?)));
    let is_seen = |(ends, item): &([RoomId; 2], &str)| is_found_without(&outline, item, ends) == Some(false);
    gates.take(MOST_TRIED).filter(is_seen).count()
}

/// Whether a hero can come to where `item` lies, but for the `barred` rooms. None if that is too hard to tell.
pub(crate) fn is_found_without(outline: &Outline, item: &str, barred: &[RoomId]) -> Option<bool> {
    if barred.contains(&outline.start) {
        return Some(false);
    }
    let homes: Vec<RoomId> = outline.things.iter().filter(|lying| lying.name == item).map(|lying| lying.room).collect();
    let mut outline = outline.clone();
    outline.ways.retain(|way| way.ends.iter().all(|end| !barred.contains(end)));
    reaches_any(outline, &homes)
}

/// Whether no hero comes to `room` who leaves `item` lying.
pub(crate) fn is_needed_for(outline: &Outline, item: &str, room: RoomId) -> bool {
    let mut outline = outline.clone();
    outline.things.retain(|lying| lying.name != item);
    reaches_any(outline, &[room]) == Some(false)
}
