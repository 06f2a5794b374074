//! Plays Levelsmith levels, packs and replays: the window, the clock, controls, sound, menus and saved games.
//!
//! [`Playtest`] is a game as a view inside another egui program, and [`Player`] is the whole player.

mod app;
mod campaign;
mod clock;
mod command;
mod dungeon;
mod frame;
mod input;
mod menu;
mod opening;
mod pill;
mod play;
mod playtest;
mod screens;
mod settings;
mod skins;
mod sound;
mod stack;
mod stage;

pub use app::Player;
pub use command::run;
pub use input::PadButton;
pub use levelsmith_shell::{Camera, FileAnswer, FileDialog, WindowError, color32, open_window, paint_shapes};
pub use playtest::Playtest;
pub use sound::Mixer;
