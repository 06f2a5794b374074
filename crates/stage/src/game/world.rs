//! A stage as the game sees it: rooms side by side, each inside a wall one tile thick.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Cell, Room, RoomGraph, Sides, Size, ThingKind, Tile};

use super::vector::{TILE, Vector};
use crate::Stage;
use crate::model::tiles_of;

/// A room farther out than this breaks the rules by far, and its positions would overflow.
const FARTHEST_CELL: u32 = 1000;

/// What never changes while a stage is played.
#[derive(Debug)]
pub struct World {
    stage: Arc<Stage>,
    chambers: BTreeMap<Cell, Chamber>,
}

/// One room of a [`World`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chamber {
    /// Its place in the stage's list of rooms.
    pub index: usize,
    /// The sides that have a door.
    pub doors: Sides,
    /// Its depth; 0 if nothing leads to it from the start.
    pub depth: u32,
    /// The middles of its spawners.
    pub spawners: Vec<Vector>,
    /// The middles of its exits.
    pub exits: Vec<Vector>,
    /// The middles of its chests.
    pub chests: Vec<Vector>,
}

impl World {
    pub(super) fn new(stage: Arc<Stage>) -> Self {
        let mut world = Self { stage: Arc::clone(&stage), chambers: BTreeMap::new() };
        let graph = RoomGraph::new(&stage.map);
        for (index, (room, depth)) in stage.map.rooms.iter().zip(graph.depths()).enumerate() {
            if graph.index(room.at) != Some(index) || room.at.steps_to(Cell::default()) > FARTHEST_CELL {
                continue;
            }
            let middles = |kind| {
                let tiles = tiles_of(room, kind).filter(|&tile| room.floor.get(tile).is_walkable());
                tiles.map(|tile| world.middle(room.at, tile)).collect()
            };
            let [spawners, exits, chests] = [ThingKind::Spawner, ThingKind::Exit, ThingKind::Chest].map(middles);
            let (doors, depth) = (graph.entrances(index).doors(), depth.unwrap_or(0));
            world.chambers.insert(room.at, Chamber { index, doors, depth, spawners, exits, chests });
        }
        world
    }

    /// The stage.
    pub fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    /// The room at `cell`.
    pub fn chamber(&self, cell: Cell) -> Option<&Chamber> {
        self.chambers.get(&cell)
    }

    /// The level's own record of `chamber`.
    pub fn room(&self, chamber: &Chamber) -> &Room {
        &self.stage.map.rooms[chamber.index]
    }

    /// The size of a room with its walls, in tiles.
    pub fn pitch(&self) -> Size {
        let Size { width, height } = self.stage.map.room_size;
        Size::new(width + 2, height + 2)
    }

    /// The middle of a `tile` of the room at `cell`.
    pub fn middle(&self, cell: Cell, tile: Tile) -> Vector {
        let pitch = self.pitch();
        let along = |cell: i32, pitch: i32, tile: i32| (cell * pitch + 1 + tile) * TILE + TILE / 2;
        Vector::new(along(cell.x, pitch.width, tile.x), along(cell.y, pitch.height, tile.y))
    }

    /// The cell in which `at` lies.
    pub fn cell_at(&self, at: Vector) -> Cell {
        let pitch = self.pitch();
        Cell::new(at.x.div_euclid(pitch.width * TILE), at.y.div_euclid(pitch.height * TILE))
    }
}
