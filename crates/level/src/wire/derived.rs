//! What the export for engines adds to each room.

use levelsmith_base::{Color, Direction, Role, RoomGraph, RoomMap, Way};
use levelsmith_dungeon::{Dungeon, measures};
use schemars::JsonSchema;
use serde::Serialize;

use super::dungeon::DoorType;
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
}

impl Derived {
    pub(crate) fn of_map(map: &RoomMap) -> Vec<Self> {
        let graph = RoomGraph::new(map);
        let distances = map.find_role(Role::Start).map(|start| graph.distances(start));
        let room = |(index, cluster): (usize, usize)| Self {
            distance: distances.as_ref().and_then(|distances| distances[index]),
            cluster,
            access: Access::default(),
            exits: Vec::new(),
        };
        let mut rooms: Vec<Self> = graph.clusters().into_iter().enumerate().map(room).collect();
        for (a, b, way) in graph.all_ways() {
            for (from, to, end) in [(a, b, 0), (b, a, 1)] {
                rooms[from].exits.push(Exit::of(map, [from, to], way, end));
            }
        }
        rooms
    }

    pub(crate) fn of_dungeon(dungeon: &Dungeon) -> Vec<Self> {
        let mut rooms = Self::of_map(&dungeon.map);
        for (room, access) in rooms.iter_mut().zip(measures::access(dungeon)) {
            let items = access.items.iter().map(ToString::to_string).collect();
            room.access = Access { keys: named(access.keys.iter()), items };
        }
        rooms
    }
}

impl Exit {
    /// The way between two rooms, seen from the first, which holds a staircase's end number `end`.
    fn of(map: &RoomMap, rooms: [usize; 2], way: Way, end: usize) -> Self {
        let [from, to] = rooms.map(|room| map.rooms[room].at);
        let (r#type, side, [at, arrive], keys) = match way {
            Way::Door(door) => {
                let side = from.side_towards(to).unwrap_or(Direction::Up);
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
        Self { r#type: Named(r#type), side, at: at.into(), to: to.into(), arrive: arrive.into(), keys }
    }
}
