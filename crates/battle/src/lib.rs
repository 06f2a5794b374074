//! The turn-based fights of Levelsmith's dungeons.
//!
//! A [`Battle`] is made from copies of the hero's and the enemies' figures, is played through the dungeon's buttons,
//! and ends in [`Spoils`]. Nothing else leaves it, so no status or bonus can outlive it. Health is in half hearts.

mod advice;
mod battle;
mod fight;
mod fighter;
mod formulas;
mod happening;
mod items;
mod messages;
mod tactics;
mod tuning;

pub use battle::{Battle, Choice, Command, Event, Menu};
pub use fight::{Action, Fight, Spoils};
#[doc(hidden)]
pub use fight::{Forecast, Harm, Threat};
pub use fighter::{Challenger, Enemy, Fighter, Hero, Side, Status};
pub use happening::{Ending, Happening};
pub use items::{SHOP, describe, is_used_up};
#[doc(hidden)]
pub use messages::special_name;
#[doc(hidden)]
pub use tactics::{Affinity, Element, Nature, Sequel, Special, Stance, Tactics};
#[doc(hidden)]
pub use tuning::{Affliction, Modifiers, Stats, Tuning};
pub use tuning::{FOOD_HEALTH, MOST_IN_A_PACK};
