//! The shape of a dungeon in figures, and its walkthrough. All of it works on a dungeon that breaks the rules.

mod access;
mod figures;
mod walkthrough;

pub use access::{Access, access};
pub use figures::measures;
pub use walkthrough::{Find, Step, walkthrough};

use levelsmith_base::{Cell, Role, RoomGraph};

use crate::Dungeon;

/// Each room's distance from the start, in the order of the map's rooms; none for a room that nothing leads to.
pub fn distances(dungeon: &Dungeon) -> Vec<Option<u32>> {
    RoomGraph::new(&dungeon.map).depths()
}

/// Each room's cluster, counted from 0, in the order of the map's rooms.
pub fn clusters(dungeon: &Dungeon) -> Vec<usize> {
    RoomGraph::new(&dungeon.map).clusters()
}

/// The rooms of a shortest route from the start to the chalice, whatever its locks; empty if there is none.
pub fn route(dungeon: &Dungeon) -> Vec<Cell> {
    let map = &dungeon.map;
    let ends = map.find_role(Role::Start).zip(map.find_role(Role::Chalice));
    let rooms = ends.map(|(start, chalice)| RoomGraph::new(map).route(start, chalice));
    rooms.into_iter().flatten().map(|room| map.rooms[room].at).collect()
}
