//! The shape of a dungeon in figures, and its walkthrough. All of it works on a dungeon that breaks the rules.

mod access;
mod figures;
pub(crate) mod gates;
mod means;
pub(crate) mod pacing;
mod walkthrough;

pub use access::{Access, AccessFinder, access};
pub use figures::measures;
pub use walkthrough::{Find, Step, walkthrough};

use levelsmith_base::{Cell, Role, RoomGraph};

use crate::Dungeon;

/// Each room's distance from the start, in the order of the map's rooms; none for a room that nothing leads to.
pub fn distances(dungeon: &Dungeon) -> Vec<Option<u32>> {
    RoomGraph::new(&dungeon.map).distances_from_start().raw
}

/// Each room's cluster, counted from 0, in the order of the map's rooms.
pub fn clusters(dungeon: &Dungeon) -> Vec<usize> {
    RoomGraph::new(&dungeon.map).cluster_groups().of_room.raw
}

/// The rooms of a shortest route from the start to the chalice, whatever its locks; empty if there is none.
pub fn route(dungeon: &Dungeon) -> Vec<Cell> {
    let map = &dungeon.map;
    let Some(start) = map.room_with(Role::Start) else { return Vec::new() };
    let Some(chalice) = map.room_with(Role::Chalice) else { return Vec::new() };
    RoomGraph::new(map).route_between(start, chalice).into_iter().map(|room| map[room].at).collect()
}
