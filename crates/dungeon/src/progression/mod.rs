//! May the hero pass, and where can they get? This module alone answers, for the rules, the measures and the generator.
//!
//! The game asks only [`Holdings`] and [`Belongings`], and decides each step by itself, so a proof by play checks the
//! searches. The bot may take its order of errands from [`winning_play`], but has only the buttons to carry it out.

mod belongings;
mod holdings;
mod plays;
mod sweeps;
mod winning;

pub use belongings::{Belongings, Hindrance};
pub(crate) use holdings::{Holdings, Lack};
pub(crate) use plays::{Budget, Deed, Hardness, Mistake, Outline, Plays, Position, Trap};
pub(crate) use sweeps::{Sweep, Sweeps};
pub use winning::{Winning, winning_play};
pub(crate) use winning::{winning_play_from, winning_play_in};
