//! What the export for engines adds to each room.

use levelsmith_base::{Color, Direction, Passage, PerRoom, RoomGraph, RoomMap, Way};
use levelsmith_dungeon::{Dungeon, measures};
use schemars::JsonSchema;
use serde::Serialize;

use super::gates::{ConditionTree, ConditionTrees, GateFields};
use super::rooms::DoorType;
use super::tile_layers::EngineLayer;
use super::values::{Named, Point, named, unless_empty, words};

words!(ExitType "type of exit" { Open, Cracked, Locked, Stairs });

/// What an engine would otherwise work out. It is written by the export alone, and ignored on reading.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Derived {
    /// The least number of doors and staircases from the start room; absent if nothing leads here.
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<u32>,
    /// The group of rooms that doors join it to, counted from 0 in reading order.
    cluster: usize,
    access: Access,
    exits: Vec<Exit>,
    /// Its finished tiles from the bottom up, if the level is drawn in a skin.
    #[serde(skip_serializing_if = "Option::is_none")]
    layers: Option<Vec<EngineLayer>>,
}

/// The keys and items that a hero can hold before entering the room.
#[derive(Default, Serialize, JsonSchema)]
struct Access {
    keys: Vec<Named<Color>>,
    items: Vec<String>,
}

/// A way out of the room.
#[derive(Serialize, JsonSchema)]
struct Exit {
    r#type: Named<ExitType>,
    /// The wall of a door.
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<Named<Direction>>,
    /// The doorstep, or the staircase's tile.
    at: Point,
    /// The cell of the room that it leads to.
    to: Point,
    /// The tile on which the hero arrives there.
    arrive: Point,
    /// The keys that a locked door needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<Vec<Named<Color>>>,
    #[serde(flatten)]
    gate: GateFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    needs_tree: Option<Box<ConditionTree>>,
    /// Whether a staircase is plain floor until its `needs` hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<bool>,
}

impl Derived {
    /// With no gates, which a stage does not have.
    pub(crate) fn of_map(map: &RoomMap) -> Vec<Self> {
        Self::with_exits(map, |passage, end| Exit::of(map, passage, end))
    }

    pub(crate) fn add_layers<'a>(rooms: impl Iterator<Item = &'a mut Self>, layers: Vec<Vec<EngineLayer>>) {
        for (room, layers) in rooms.zip(layers) {
            room.layers = Some(layers);
        }
    }

    fn with_exits(map: &RoomMap, exit: impl Fn(Passage, usize) -> Exit) -> Vec<Self> {
        let graph = RoomGraph::new(map);
        let distances = graph.distances_from_start();
        let clusters = graph.cluster_groups();
        let without_exits = |room| Self {
            distance: distances[room],
            cluster: clusters.of_room[room],
            access: Access::default(),
            exits: Vec::new(),
            layers: None,
        };
        let mut rooms: PerRoom<Self> = map.room_ids().map(without_exits).collect();
        for passage in graph.passages() {
            rooms[passage.from].exits.push(exit(passage, 0));
            rooms[passage.to].exits.push(exit(passage.reversed(), 1));
        }
        rooms.into_iter().collect()
    }

    pub(crate) fn of_dungeon(dungeon: &Dungeon) -> Vec<Self> {
        let map = &dungeon.map;
        let trees = ConditionTrees::of(map);
        let gated_exit = |passage: Passage, end| {
            let gate = map.gate(passage.id);
            let needs_tree = trees.field(gate.needs.as_ref());
            let hidden = if gate.is_hidden { Some(true) } else { None };
            Exit { gate: GateFields::of(gate), needs_tree, hidden, ..Exit::of(map, passage, end) }
        };
        let mut rooms = Self::with_exits(map, gated_exit);
        for (room, access) in rooms.iter_mut().zip(measures::access(dungeon)) {
            let items = access.items.iter().map(ToString::to_string).collect();
            room.access = Access { keys: named(access.keys.iter()), items };
        }
        rooms
    }
}

impl Exit {
    /// `passage`, which if it is a staircase starts at its end number `end`.
    fn of(map: &RoomMap, passage: Passage, end: usize) -> Self {
        let from = map[passage.from].at;
        let to = map[passage.to].at;
        let (r#type, side, [at, arrive], keys) = match passage.way {
            Way::Door(door) => {
                let side = from.side_towards(to).expect("the graph has only doors between neighbours");
                let r#type = match DoorType::of(door) {
                    DoorType::Open => ExitType::Open,
                    DoorType::Cracked => ExitType::Cracked,
                    DoorType::Locked => ExitType::Locked,
                };
                let doorsteps = [side, side.opposite()].map(|side| map.room_size.doorstep(side));
                (r#type, Some(Named(side)), doorsteps, unless_empty(named(door.keys().iter())))
            }
            Way::Stairs(index) => {
                let ends = map.stairs[index as usize].ends();
                (ExitType::Stairs, None, [ends[end].at, ends[1 - end].at], None)
            }
        };
        Self {
            r#type: Named(r#type),
            side,
            at: at.into(),
            to: to.into(),
            arrive: arrive.into(),
            keys,
            gate: GateFields::default(),
            needs_tree: None,
            hidden: None,
        }
    }
}
