//! Plays Levelsmith levels, packs and replays: the window, the clock, controls, sound, menus and saved games.
//!
//! [`Playtest`] is a game as a view inside another egui program, and [`Player`] is the whole player.

// What only the command line and the editor use is left over in a page. The desktop's lints find what nothing uses.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod app;
#[cfg(target_arch = "wasm32")]
mod browser;
mod campaign;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod command;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod dungeon;
mod frame;
mod input;
mod menu;
mod opening;
mod pill;
mod play;
#[cfg(not(target_arch = "wasm32"))]
mod playtest;
mod screens;
mod settings;
mod skins;
mod sound;
mod stack;
mod stage;

pub use app::Player;
pub use input::PadButton;
pub use levelsmith_shell::{Camera, FileAnswer, FileDialog, color32, paint_shapes};
pub use sound::Mixer;
#[cfg(not(target_arch = "wasm32"))]
pub use {
    command::run,
    levelsmith_shell::{WindowError, open_window},
    playtest::Playtest,
};
