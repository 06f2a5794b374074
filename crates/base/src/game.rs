//! The one trait across the kinds of level.

use crate::names::named;
use crate::{Input, Inputs};

/// Every game steps at this rate, however often it is drawn.
pub const TICKS_PER_SECOND: u32 = 60;

named! {
    /// How a game stands.
    Outcome { Won, Lost, Unfinished }
}

/// A game that steps on integers, from its inputs and its seed alone.
///
/// Cloning keeps the whole state, which is how a replay seeks; so a game shares its level rather than copy it.
pub trait Game: Clone {
    /// Something that happened, for sound and animation to answer.
    type Event;

    /// Plays one tick, and gives what happened in it.
    fn step(&mut self, input: Input) -> &[Self::Event];

    /// How the game stands if it ends now.
    fn outcome(&self) -> Outcome;

    /// Whether no input can change the outcome. A game that offers a retry is lost, but not over.
    fn is_over(&self) -> bool {
        self.outcome() != Outcome::Unfinished
    }
}

/// Plays `inputs` to the last one or to the game's end, and gives the ticks played.
pub fn play(game: &mut impl Game, inputs: &Inputs) -> u64 {
    let mut ticks = 0;
    for input in inputs.iter() {
        if game.is_over() {
            break;
        }
        game.step(input);
        ticks += 1;
    }
    ticks
}

/// `ticks` as a time, such as `1:05` or `2:00:30`.
pub fn play_time(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
