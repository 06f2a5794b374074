//! Edits made in the Graph and Mission views, where rooms, ways and things are pointed at, and tiles never are.
//!
//! Whatever needs a tile is given one that keeps its room sound, and a floor that is in the way of an entrance is mended.
#![allow(missing_docs)]

mod click;
mod floors;
mod gesture;
mod joining;
mod locks;
mod moving;
mod placing;

use levelsmith_base::{Cell, Direction, RoomGraph, RoomId, RoomMap, ThingKind};

pub use gesture::{GraphGesture, Outcome};
pub use moving::move_selection;

use crate::map::room_at;
use crate::{Document, Stamp, Target, Tool, Toolbox};

/// What the pointer is on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Nothing,
    /// The box of a room, or the card of a region.
    Rooms,
    /// The handle on one side of a room, or the one on its corner, from which a way is drawn.
    Handle(Option<Direction>),
    /// A way, or a bare wall between two rooms, on the side of the room `from`.
    Way { target: Target, from: Cell },
    /// A thing, or the hero, boss or chalice.
    Object(Target),
    /// The name of the cluster of these rooms.
    Cluster(Vec<Cell>),
}

/// A position in the Graph or the Mission view.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GraphPointer {
    pub aim: Aim,
    /// The cell that it is in, with or without a room. The Mission view has no cells.
    pub cell: Option<Cell>,
    /// In the Mission view, the rooms of the card that it is on, or the one room of a square on that card.
    pub region: Vec<Cell>,
}

impl GraphPointer {
    /// The rooms that it is in.
    pub fn rooms(&self, map: &RoomMap) -> Vec<Cell> {
        let cells = self.cell.iter().chain(&self.region);
        cells.copied().filter(|&cell| room_at(map, cell).is_some()).collect()
    }

    /// What a click there selects.
    pub fn targets(&self, map: &RoomMap) -> Vec<Target> {
        match &self.aim {
            Aim::Nothing => Vec::new(),
            Aim::Rooms | Aim::Handle(_) => self.rooms(map).into_iter().map(Target::Room).collect(),
            Aim::Way { target, .. } | Aim::Object(target) => vec![*target],
            Aim::Cluster(cells) => cells.iter().copied().map(Target::Room).collect(),
        }
    }

    /// The same position, looking through whatever `tool` has no use for.
    #[must_use]
    pub fn seen_by(mut self, tool: GraphTool, map: &RoomMap) -> Self {
        use GraphTool::*;
        let is_of_use = match &self.aim {
            Aim::Nothing | Aim::Rooms => true,
            Aim::Handle(_) => tool.has_handles(),
            Aim::Way { target, .. } if !target.exists(map) => matches!(tool, Door | Gate),
            Aim::Way { target: Target::Door(_), .. } if tool == Stairs => false,
            Aim::Way { .. } => !matches!(tool, Room | Section | Place),
            Aim::Object(_) => matches!(tool, Select | SelectThings | Place | Eraser | Picker),
            Aim::Cluster(_) => tool == Select,
        };
        if !is_of_use {
            self.aim = if matches!(self.aim, Aim::Object(_) | Aim::Handle(_)) { Aim::Rooms } else { Aim::Nothing };
        }
        self
    }
}

/// The tools that need no tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphTool {
    Select,
    SelectThings,
    Room,
    Door,
    Gate,
    Stairs,
    Section,
    Place,
    Eraser,
    Picker,
}

impl GraphTool {
    /// The tool in hand, unless it works only on the map.
    pub fn in_hand(tools: &Toolbox) -> Option<Self> {
        match tools.tool {
            Tool::Select => Some(Self::Select),
            Tool::SelectThings => Some(Self::SelectThings),
            Tool::Room => Some(Self::Room),
            Tool::Door => Some(Self::Door),
            // Puzzles are made on the tiles.
            Tool::Gate if tools.gate.is_reward => None,
            Tool::Place if tools.puzzle_in_hand().is_some() => None,
            Tool::Gate => Some(Self::Gate),
            Tool::Stairs => Some(Self::Stairs),
            Tool::Section => Some(Self::Section),
            Tool::Place if matches!(tools.stamp, Stamp::Thing(ThingKind::Marker(_))) => None,
            Tool::Place => Some(Self::Place),
            Tool::Eraser => Some(Self::Eraser),
            Tool::Picker => Some(Self::Picker),
            Tool::SelectTiles | Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill | Tool::Decorate => None,
        }
    }

    /// Whether the Mission view, which has neither cells nor enemies, can show what the tool in hand does.
    pub fn suits_mission(tools: &Toolbox) -> bool {
        match Self::in_hand(tools) {
            None | Some(Self::Room | Self::Stairs) => false,
            Some(Self::Place) => !matches!(tools.stamp, Stamp::Thing(ThingKind::Enemy(_))),
            Some(_) => true,
        }
    }

    pub fn selects(self) -> bool {
        matches!(self, Self::Select | Self::SelectThings)
    }

    /// Whether ways are drawn from a room's handles with it.
    pub fn has_handles(self) -> bool {
        matches!(self, Self::Select | Self::Room)
    }
}

/// The rooms that doors join to the one at `cell`.
fn cluster_of(map: &RoomMap, cell: Cell) -> Vec<RoomId> {
    let graph = RoomGraph::new(map);
    let Some(member) = graph.room_at(cell) else { return Vec::new() };
    let clusters = graph.cluster_groups().of_room;
    map.room_ids().filter(|&room| clusters[room] == clusters[member]).collect()
}

/// The name of the cluster that the room at `cell` is in.
pub fn cluster_name(map: &RoomMap, cell: Cell) -> Option<&str> {
    // The inspector asks on every frame, and most maps can answer without their graph.
    if map.rooms.iter().all(|room| room.cluster_name.is_none()) {
        return None;
    }
    cluster_of(map, cell).into_iter().find_map(|room| map[room].cluster_name.as_deref())
}

/// Names the cluster that the room at `cell` is in, as a part of an edit that goes on while the name is typed.
///
/// Each of its rooms bears the name, so that it outlasts any one of them.
pub fn name_cluster(document: &mut Document, cell: Cell, name: Option<&str>) {
    let name = name.map(std::sync::Arc::from);
    document.change_map("Name cluster", |map| {
        for room in cluster_of(map, cell) {
            map[room].cluster_name.clone_from(&name);
        }
    });
}
