//! The player, used as a person uses it: by its labels, keys and pads, with no display.

#![expect(clippy::unwrap_used, reason = "a helper of a test fails as the test does")]

mod campaigns;
mod command_line;
mod controls;
mod files;
mod game_menus;
mod pages;
mod pill;
mod playtests;
mod replays;
mod rig;
mod saves;
mod skins;
mod sound;
mod stage;
mod touch;
