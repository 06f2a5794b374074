//! The inside of a game, for `levelsmith-art` to draw. It changes with the game, and is no part of the stable interface.

use levelsmith_base::{Cell, Direction};
use levelsmith_battle::Battle;
use serde::{Deserialize, Serialize};

use super::DungeonGame;
pub use super::arena::{
    Act, Arena, Attack, Bomb, Drop, DropKind, Effect, EffectKind, Enemy, Foe, Hero, Memory, Notice, Pose, Shot,
    ShotKind,
};
pub use super::bag::{Bag, EQUIPMENT};
pub use super::ground::Push;
pub use super::pause::{Pause, Pin};
pub use super::pos::{PIXEL, Pos, TILE};
pub use super::site::{Entry, Fixture, FixtureKind, Site, Stairs};
pub use super::tuning::{Build, TUNING, Tuning};

/// What the game is busy with. The room moves only while it is `Playing`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Playing,
    /// The hero has left a room by `side`, at `from`, with these blocks pushed. The arena is the new room.
    Sliding {
        side: Direction,
        from: Pos,
        pushed: Vec<Push>,
    },
    /// The hero has come by stairs, or risen again.
    Arriving,
    /// The rpg-boy's ray, and the number of the enemy that it finds.
    Ray {
        length: i32,
        target: Option<u32>,
    },
    /// It found nobody.
    Letdown,
    /// The portraits of the hero and of these enemies grow over the screen.
    Card {
        pack: Vec<u32>,
    },
    Battle {
        battle: Box<Battle>,
        pack: Vec<u32>,
    },
    Dead,
    Won,
}

#[doc(hidden)]
impl DungeonGame {
    pub fn phase(&self) -> &Phase {
        &self.state.phase
    }

    /// Ticks since the phase began.
    pub fn phase_age(&self) -> u16 {
        self.state.phase_age
    }

    /// Ticks of play, without pauses.
    pub fn ticks(&self) -> u32 {
        self.state.ticks
    }

    pub fn arena(&self) -> &Arena {
        &self.state.arena
    }

    /// The hero's room.
    pub fn site(&self) -> &Site {
        &self.sites[self.state.arena.site]
    }

    /// Every room, in reading order.
    pub fn sites(&self) -> &[Site] {
        &self.sites
    }

    /// What has changed in each of [`DungeonGame::sites`].
    pub fn memories(&self) -> &[Memory] {
        &self.state.memories
    }

    /// The pause screen, if it is open. It holds any phase still.
    pub fn pause(&self) -> Option<Pause> {
        self.state.pause
    }

    pub fn pins(&self) -> &[(Cell, Pin)] {
        &self.state.pins
    }
}
