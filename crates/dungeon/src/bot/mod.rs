//! The bot that proves a dungeon by winning it.

use levelsmith_base::{Bot, Cell, Input, Proof, Surrender};

use crate::game::DungeonGame;

/// A proof, and what the way cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The verdict and the buttons pressed.
    pub proof: Proof,
    /// Each room that the bot entered, in order, with repeats.
    pub route: Vec<Cell>,
    /// What each of those rooms cost, in reading order.
    pub rooms: Vec<RoomCost>,
}

/// What one room cost the bot, over all its visits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomCost {
    /// The room.
    pub room: Cell,
    /// How often the bot came in.
    pub visits: u32,
    /// The ticks spent there.
    pub ticks: u64,
    /// The half hearts lost there.
    pub damage: u32,
    /// The deaths there.
    pub deaths: u32,
}

/// Plays a dungeon from any state, through the buttons alone.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DungeonBot {}

impl Bot<DungeonGame> for DungeonBot {
    fn next_input(&mut self, _game: &DungeonGame) -> Result<Input, Surrender> {
        Err(Surrender::gave_up("The bot cannot play yet."))
    }
}

/// Has the bot play `game` to its end, and leaves the game as it then stands.
///
/// `go_on` is asked about once a second of play, and cancels the proof by answering false.
pub fn prove(game: &mut DungeonGame, mut go_on: impl FnMut() -> bool) -> Report {
    let proof = levelsmith_base::prove(game, &mut DungeonBot::default(), 1, |_, _| go_on());
    Report { proof, route: Vec::new(), rooms: Vec::new() }
}
