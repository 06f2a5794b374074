//! A stage as the game sees it: rooms side by side, each inside a wall one tile thick.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Cell, Room, RoomGraph, RoomId, Sides, Size, ThingKind, Tile};

use super::vector::{TILE, Vector};
use crate::Stage;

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

impl Chamber {
    pub(crate) fn id(&self) -> RoomId {
        RoomId::new(self.index)
    }
}

impl World {
    pub(super) fn new(stage: Arc<Stage>) -> Self {
        let mut world = Self { stage: Arc::clone(&stage), chambers: BTreeMap::new() };
        let graph = RoomGraph::new(&stage.map);
        let depths = graph.distances_from_start();
        for (id, room) in stage.map.rooms_by_id() {
            if graph.room_at(room.at) != Some(id) || room.at.steps_to(Cell::default()) > FARTHEST_CELL {
                continue;
            }
            let mut chamber = Chamber {
                index: id.index(),
                doors: graph.entrances_of(id).doors(),
                depth: depths[id].unwrap_or(0),
                spawners: Vec::new(),
                exits: Vec::new(),
                chests: Vec::new(),
            };
            for thing in &room.things {
                let middles = match thing.kind {
                    ThingKind::Spawner => &mut chamber.spawners,
                    ThingKind::Exit => &mut chamber.exits,
                    ThingKind::Chest => &mut chamber.chests,
                    ThingKind::Hazard(_) | ThingKind::Switch { .. } => continue,
                    ThingKind::Marker(_) | ThingKind::Enemy(_) | ThingKind::Key(_) | ThingKind::Item(_) => continue,
                    #[cfg(not(feature = "exhaustive"))]
                    _ => levelsmith_base::unknown_kind(),
                };
                if room.floor.get(thing.at).is_walkable() {
                    middles.push(world.middle(room.at, thing.at));
                }
            }
            world.chambers.insert(room.at, chamber);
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
        &self.stage.map[chamber.id()]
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
