//! What flies, lies and shows in a room, beside the hero and the enemies.

use levelsmith_base::{Color, Colors, Item, Tile};
use serde::{Deserialize, Serialize};

use crate::game::pos::Pos;
use crate::progression::Hindrance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub kind: ShotKind,
    pub at: Pos,
    pub velocity: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShotKind {
    /// The hero's.
    Arrow,
    /// An archer's.
    Bolt,
    /// A wizard's.
    Spell,
    /// The boss's.
    Fire,
}

/// A bomb that has been thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bomb {
    pub at: Pos,
    pub lands_at: Pos,
    /// Ticks until it goes off.
    pub fuse: u16,
}

/// Something that lies in a room until the hero takes it or leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drop {
    pub kind: DropKind,
    pub at: Tile,
    pub age: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DropKind {
    Heart,
    Coin,
    /// The boss's coins.
    Purse,
    Bombs,
    Arrows,
}

/// A line that the game shows for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Key(Color),
    /// The item that the level has on this tile, and what it acts as.
    Item(Tile, Option<Item>),
    MissingKeys(Colors),
    /// The hero walked into a cracked wall.
    Cracked,
    Spent(Item),
    NotHungry,
    Ambush,
    Boss,
}

/// What the hero is told about a gate or a switch. It is not a [`Notice`], which was released with no room for more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GateNotice {
    /// The gate of the staircase or doorway on this tile did not let the hero by. It is never `Hindrance::Shut`.
    Hindered(Tile, Hindrance),
    /// The hero opened the gate on this tile.
    GateOpened(Tile),
    /// The key, item or switch on this tile is shut in, until [`Site::needs_on`](crate::game::view::Site::needs_on) holds.
    ShutIn(Tile),
    /// The hero struck the switch on this tile.
    Switched(Tile),
    /// A switch did not move, as it would have shut a barrier on the hero.
    InTheWay,
    /// The plate, eye or clearing switch on this tile set its switch on.
    Solved(Tile),
    /// The hero stands on the one on this tile, or has shot at an eye there that is not awake.
    Unsolved(Tile),
}

/// Something that is only seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub kind: EffectKind,
    pub at: Pos,
    pub age: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EffectKind {
    Spark,
    Puff,
    Glitter,
    Blast,
    Quake,
    BossFall,
}

impl EffectKind {
    /// How many ticks it lasts.
    pub const fn ticks(self) -> u16 {
        match self {
            Self::Spark => 9,
            Self::Puff | Self::Quake => 20,
            Self::Glitter | Self::Blast => 24,
            Self::BossFall => 70,
        }
    }
}
