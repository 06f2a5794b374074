//! The dungeon game, with no window.

mod event;
mod start;

use std::sync::Arc;

use levelsmith_base::{Button, Cell, Colors, Game, Input, Outcome, Seed, Tile};
use serde::{Deserialize, Serialize};

pub use event::{Event, Mood};
pub use start::{Start, StartError, Stats, Summary};

use crate::Dungeon;

/// The revision of the game's rules and tuning, which replays record.
pub const REVISION: u32 = 1;

/// The buttons that the game listens to.
pub const BUTTONS: &[Button] = &[
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Sword,
    Button::Item,
    Button::NextItem,
    Button::Pause,
];

struct Tuning {
    first_hearts: u32,
}

const TUNING: Tuning = Tuning { first_hearts: 5 };

/// A dungeon being played.
#[derive(Clone, Debug)]
pub struct DungeonGame {
    level: Arc<Dungeon>,
    state: Saved,
}

/// A game without its level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    room: Cell,
    stats: Stats,
}

impl DungeonGame {
    /// The first tick of `level`, which may break the rules.
    pub fn new(level: Arc<Dungeon>, _seed: &Seed, start: &Start) -> Result<Self, StartError> {
        let room = level.map.rooms.first().ok_or(StartError::NoRooms)?.at;
        Ok(Self { level, state: Saved { room, stats: start.stats.clone() } })
    }

    /// The state to keep in a saved game.
    pub fn save(&self) -> Saved {
        self.state.clone()
    }

    /// Goes on from a saved game of `level`.
    pub fn restore(level: Arc<Dungeon>, state: Saved) -> Result<Self, StartError> {
        Ok(Self { level, state })
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Dungeon> {
        &self.level
    }

    /// Where the hero is, and with what.
    pub fn summary(&self) -> Summary {
        let (room, tile) = (self.state.room, Tile::default());
        Summary { room, tile, health: 0, keys: Colors::NONE, items: Vec::new(), coins: 0, deaths: 0 }
    }

    /// What the hero carries on into a campaign's next dungeon. `bosses` counts this one's, if it is dead.
    pub fn carried_on(&self) -> Stats {
        self.state.stats.clone()
    }

    /// Whether the pause screen is open.
    pub fn is_paused(&self) -> bool {
        false
    }

    /// Which music suits the moment.
    pub fn mood(&self) -> Mood {
        Mood::Exploring
    }
}

impl Game for DungeonGame {
    type Event = Event;

    fn step(&mut self, _input: Input) -> &[Event] {
        &[]
    }

    fn outcome(&self) -> Outcome {
        Outcome::Unfinished
    }
}
