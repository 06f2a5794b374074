//! Levelsmith's dungeons: model, rules, generator, game and bot.

pub mod bot;
mod embedding;
pub mod fixes;
pub mod game;
pub mod generate;
pub mod measures;
pub mod mission;
mod model;
mod progression;
pub mod rules;

pub use model::{Difficulty, Dungeon, Limits, RuleSet};
#[doc(hidden)]
pub use progression::{Belongings, Hindrance, Winning, winning_play};
