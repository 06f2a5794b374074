//! Levelsmith's shooter stages: model, rules, generator, game and bot.

pub mod bot;
mod fixes;
pub mod game;
pub mod generate;
mod measures;
mod model;
pub mod rules;

pub use fixes::fixes;
pub use measures::measures;
pub use model::Stage;

#[cfg(test)]
mod tests;
