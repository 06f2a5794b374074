//! The hero's body.

use levelsmith_base::{Direction, Tile};
use serde::{Deserialize, Serialize};

use super::tools::HeldTool;
use crate::game::pos::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hero {
    pub at: Pos,
    pub facing: Direction,
    /// In half hearts.
    pub health: i32,
    pub pose: Pose,
    /// Ticks since the pose began.
    pub pose_age: u16,
    /// Whether a bomb is held overhead.
    pub is_lifting: bool,
    /// What is held out in the place of the bow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tool: Option<HeldTool>,
    /// Ticks left in which nothing hurts.
    pub safe: u16,
    /// Ticks spent on this tile of spikes.
    pub lingered: u16,
    /// A press of the sword that came while the hero was busy, and is not lost.
    pub(super) wants_swing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pose {
    Standing,
    Walking,
    /// Walking against something that has not given way.
    Leaning,
    /// Following a block onto this tile.
    Pushing(Tile),
    Swinging,
    Shooting,
    /// Thrown this way by a hit.
    Reeling(Direction),
}

impl Hero {
    pub(super) const fn new(tile: Tile, facing: Direction, health: i32) -> Self {
        Self {
            at: Pos::of(tile),
            facing,
            health,
            pose: Pose::Standing,
            pose_age: 0,
            is_lifting: false,
            tool: None,
            safe: 0,
            lingered: 0,
            wants_swing: false,
        }
    }

    pub(super) fn strike_pose(&mut self, pose: Pose) {
        if self.pose != pose {
            self.pose = pose;
            self.pose_age = 0;
            self.tool = None;
        }
    }

    /// Whether the buttons steer.
    pub(crate) const fn is_free(&self) -> bool {
        matches!(self.pose, Pose::Standing | Pose::Walking | Pose::Leaning)
    }

    /// How far the hero is to the right of the middle of their row or column, when going in `direction`.
    pub(crate) fn drift(&self, direction: Direction) -> i32 {
        (self.at - Pos::of(self.at.tile())).across(direction)
    }
}
