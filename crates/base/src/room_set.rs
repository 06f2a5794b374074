//! Pre-made rooms for the dungeon and stage generators.

use std::sync::Arc;

use crate::names::named;
use crate::{Extra, Floor, Meta, Sides, Size, Thing, Tile};

/// Pre-made rooms of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomSet {
    /// Its name, `props` and `defs`.
    pub meta: Meta,
    /// The size of every room's floor.
    pub room_size: Size,
    /// The rooms.
    pub rooms: Vec<Template>,
}

impl RoomSet {
    /// A set with no room in it.
    pub fn new(room_size: Size) -> Self {
        Self { meta: Meta::default(), room_size, rooms: Vec::new() }
    }
}

/// A pre-made room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Template {
    /// Its name, unique in the set.
    pub name: Arc<str>,
    /// How often it is picked, among the rooms that fit. 0 is never.
    pub weight: u32,
    /// Free words that settings select by. `start`, `boss` and `chalice` keep it for a room of that role.
    pub tags: Vec<String>,
    /// The sides on which it may have a door.
    pub doors: Sides,
    /// Whether it may be mirrored left to right.
    pub mirror_x: bool,
    /// Whether it may be mirrored top to bottom.
    pub mirror_y: bool,
    /// Its tiles.
    pub floor: Floor,
    /// Where a generator may put things.
    pub spots: Vec<Spot>,
    /// Markers, which are copied into each room that is made from it.
    pub markers: Vec<Thing>,
    /// The designer's `props`, which are copied too.
    pub extra: Extra,
}

impl Template {
    /// A room of weight 1 that takes a door on any side and is never mirrored.
    pub fn new(name: &str, floor: Floor) -> Self {
        Self {
            name: name.into(),
            weight: 1,
            tags: Vec::new(),
            doors: Sides::ALL,
            mirror_x: false,
            mirror_y: false,
            floor,
            spots: Vec::new(),
            markers: Vec::new(),
            extra: Extra::default(),
        }
    }
}

/// A tile that a pre-made room marks for a kind of thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The tile.
    pub at: Tile,
    /// What may go there.
    pub kind: SpotKind,
}

named! {
    /// What a spot is for. `role` takes the hero, boss or chalice, and `treasure` a key or an item.
    #[non_exhaustive]
    SpotKind { Role, Enemy, Treasure, Stairs, Spawner, Chest, Exit }
}
