//! What an adventure's plan asks of one room.

use std::sync::Arc;

use levelsmith_base::{Boss, Direction, Sides, Thing, Trigger};

use crate::generate::contents::ItemSet;

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Start,
    Ordinary,
    /// It has no enemies.
    Calm,
    MiniBoss,
    Boss(Boss),
    Chalice,
}

/// A switch that a room's own puzzle sets on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) trigger: Trigger,
    pub(crate) name: Arc<str>,
    /// How many plates it should have, from 1 to 3, if blocks work it.
    pub(crate) plates: usize,
}

/// All that furnishing a room needs to know.
#[derive(Clone, Debug)]
pub(crate) struct RoomRequest {
    pub(crate) purpose: Purpose,
    pub(crate) doors: Sides,
    /// The door by which the hero first comes.
    pub(crate) way_in: Option<Direction>,
    /// How many staircases it has: two at most.
    pub(crate) stairs: usize,
    /// Whether the first of them is hidden until its puzzle is solved.
    pub(crate) has_hidden_stairs: bool,
    /// Two keys, items or sword switches at most, complete but for their tiles.
    pub(crate) things: Vec<Thing>,
    /// Whether the hero can win without `things`.
    pub(crate) is_optional: bool,
    pub(crate) puzzle: Option<Puzzle>,
    /// How far along the tour it is.
    pub(crate) percent: usize,
    /// Whether it is one of the last rooms on the way to the boss.
    pub(crate) is_before_boss: bool,
    /// What the hero can have on first coming to it.
    pub(crate) held: ItemSet,
}
