//! The moves of which a play is made.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use crate::{Cell, Tile, WayId};

/// One move of a dungeon's hero. As JSON it is `{"do": "take", "name": "small-key"}` or `{"do": "go", "to": [3, 2]}`.
///
/// `At` says which room: a cell, or in a mission the id of a place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move<At = Cell> {
    /// What the hero does.
    #[serde(flatten)]
    pub action: Action<At>,
    /// The room in which they do it.
    #[serde(skip)]
    pub room: At,
    /// Which thing or way of that room it is done to, as there may be several alike.
    #[doc(hidden)]
    #[serde(skip)]
    pub target: MoveTarget,
}

impl<At> Move<At> {
    #[doc(hidden)]
    pub fn new(action: Action<At>, room: At, target: MoveTarget) -> Self {
        Self { action, room, target }
    }
}

/// What the hero does in a [`Move`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "do", rename_all = "lowercase")]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
#[allow(missing_docs)]
pub enum Action<At = Cell> {
    /// Picks up an item, or a key such as `red-key`.
    Take { name: Arc<str> },
    /// Strikes a switch.
    Strike { name: Arc<str> },
    /// Opens a shut way, and stays.
    Open { to: At },
    /// Goes through a way.
    Go { to: At },
}

/// In a mission, a thing's `x` is its index in its place, and a way's number is the index of its link.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveTarget {
    Thing(Tile),
    Way(WayId),
}

/// As an order: "Open the way to (4, 2)".
impl<At: fmt::Display> fmt::Display for Move<At> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.action {
            Action::Take { name } => write!(f, "Take the {name} at {}", self.room),
            Action::Strike { name } => write!(f, "Strike the {name} switch at {}", self.room),
            Action::Open { to } => write!(f, "Open the way to {to}"),
            Action::Go { to } => write!(f, "Go to {to}"),
        }
    }
}
