//! How a stage begins, and how it stands.

use levelsmith_base::Cell;
use serde::{Deserialize, Serialize};

use super::growth::Growth;
use super::tuning::REVISION;

/// The state in which a stage is entered. It is all that a run needs to be saved between stages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// The room, if not the start room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<Cell>,
    /// The stage's number in the run, from 1. Later stages are harder.
    pub stage: u32,
    /// The hero's growth.
    #[serde(skip_serializing_if = "is_default")]
    pub growth: Growth,
    /// The run's figures so far.
    #[serde(skip_serializing_if = "is_default")]
    pub tally: Tally,
    /// Enemies that already fill the first room, to see how a level or a machine copes with a crowd.
    #[serde(skip_serializing_if = "is_default")]
    pub horde: u16,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Default for Start {
    fn default() -> Self {
        Self { room: None, stage: 1, growth: Growth::default(), tally: Tally::default(), horde: 0 }
    }
}

/// The figures of a run, over all its stages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Tally {
    /// Enemies killed.
    pub kills: u64,
    /// Health taken from enemies.
    pub damage_dealt: u64,
    /// Health lost.
    pub damage_taken: u64,
    /// Ticks played, without pauses and choices.
    pub ticks: u64,
    /// The greatest depth reached in the latest stage.
    pub depth: u32,
    /// Gold spent in shops.
    #[serde(skip_serializing_if = "is_default")]
    pub gold_spent: u32,
}

/// Why a stage cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum StartError {
    #[error("the stage has no start room")]
    NoStart,
    #[error("there is no room at {0} to start in")]
    NoRoom(Cell),
    #[error("room {0} has no floor to stand on")]
    NoFloor(Cell),
    #[error("this release has no revision {0} of the stage game's rules; its latest is {REVISION}")]
    UnknownRevision(u32),
}

/// Where the hero is, and with what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The hero's room.
    pub room: Cell,
    /// The hero's health.
    pub health: u32,
    /// The hero's level.
    pub level: u32,
    /// Gold in hand.
    pub gold: u32,
    /// The stage's number in the run.
    pub stage: u32,
    /// Whether time stands still until an upgrade is chosen.
    pub choosing: bool,
    /// Whether the exits of the hero's room are shut until the warden is dead.
    #[serde(skip_serializing_if = "is_default")]
    pub sealed: bool,
    /// The run's figures.
    #[serde(flatten)]
    pub tally: Tally,
}
