//! Levelsmith's shooter stages: model, rules, generator, game and bot.

mod fixes;
pub mod generate;
mod measures;
mod model;
pub mod rules;

pub use fixes::fixes;
pub use measures::measures;
pub use model::Stage;
