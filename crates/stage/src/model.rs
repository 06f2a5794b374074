//! What a stage is made of.

use std::collections::BTreeSet;

use levelsmith_base::{Direction, Meta, PerRoom, Room, RoomGraph, RoomId, RoomMap, Terrain, ThingKind, Tile};

use crate::game::Breed;

/// A stage of the shooter. It may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// Its name, origin, and the designer's own data.
    pub meta: Meta,
    /// The least depth at which an exit may lie.
    pub exit_depth: u32,
    /// The breeds that come sooner and more often than usual, and whose tricks the warden borrows.
    pub breeds: BTreeSet<Breed>,
    /// Its rooms and doors.
    pub map: RoomMap,
}

impl Stage {
    /// A stage with no name or origin.
    pub fn new(exit_depth: u32, map: RoomMap) -> Self {
        Self { meta: Meta::default(), exit_depth, breeds: BTreeSet::new(), map }
    }

    /// For each room, the least number of doors from the start room.
    pub(crate) fn depths(&self) -> PerRoom<Option<u32>> {
        RoomGraph::new(&self.map).distances_from_start()
    }

    /// The numbers of the rooms on a shortest route from the start to the nearest exit; empty if there is none.
    pub fn route(&self) -> Vec<usize> {
        let graph = RoomGraph::new(&self.map);
        let Some(start) = graph.start() else { return Vec::new() };
        route_to_exit(&graph, start).into_iter().map(RoomId::index).collect()
    }
}

/// The rooms of a shortest route to the nearest exit, with both ends; empty if there is none.
pub(crate) fn route_to_exit(graph: &RoomGraph, from: RoomId) -> Vec<RoomId> {
    let distances = graph.distances_from(from);
    let exits = graph.map().room_ids().filter(|&id| distances[id].is_some() && has_exit(graph.room(id)));
    match exits.min_by_key(|&id| distances[id]) {
        Some(nearest) => graph.route_between(from, nearest),
        None => Vec::new(),
    }
}

/// The tiles of `room` that hold a thing of `kind`.
pub(crate) fn tiles_of(room: &Room, kind: ThingKind) -> impl Iterator<Item = Tile> {
    room.things.iter().filter(move |thing| thing.kind == kind).map(|thing| thing.at)
}

pub(crate) fn has_exit(room: &Room) -> bool {
    tiles_of(room, ThingKind::Exit).next().is_some()
}

/// Whether `tile` is floor that holds nothing and could not be a doorstep.
pub(crate) fn is_free(room: &Room, tile: Tile) -> bool {
    let size = room.floor.size();
    room.floor.get(tile) == Terrain::Floor
        && room.role_spot() != Some(tile)
        && room.things_in_play().all(|thing| thing.at != tile)
        && Direction::ALL.iter().all(|&side| size.doorstep(side) != tile)
}

/// The free tile that is nearest to the middle.
pub(crate) fn free_tile(room: &Room) -> Option<Tile> {
    let size = room.floor.size();
    Tile::all_within(size).filter(|&tile| is_free(room, tile)).min_by_key(|tile| tile.steps_to(size.middle()))
}
