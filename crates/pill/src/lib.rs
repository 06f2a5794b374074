//! Levelsmith's pill bottles: model, rules, generator, game and bot.

mod board;
pub mod bot;
mod bound;
mod cause;
mod fixes;
pub mod game;
pub mod generate;
mod measures;
mod model;
mod pose;
pub mod rules;

pub use board::{Board, Tiles};
pub use fixes::fixes;
pub use measures::measures;
pub use model::{Bottle, Hue, Piece, Pill, Placement, Rows, SIZE};
pub(crate) use model::{LINE, SPOUT};
pub use pose::Pose;
