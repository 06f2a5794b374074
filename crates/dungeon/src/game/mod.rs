//! The dungeon game, with no window.
//!
//! Imports run one way. `tuning` has the figures and `site` and `gates` the level; `arena` plays one room; `pause`, `challenge` and
//! `save` work on that; and `play` joins them into a [`DungeonGame`].

// The fields that `view` shows to the drawing code are documented where their names do not say it all.
#![allow(missing_docs)]

pub(crate) mod arena;
mod bag;
mod challenge;
mod event;
mod foe;
mod gate_view;
mod gates;
mod memory;
pub(crate) mod pad;
mod pause;
mod phase;
mod play;
pub(crate) mod pos;
pub(crate) mod room_tiles;
mod save;
pub(crate) mod site;
mod start;
mod tuning;
#[doc(hidden)]
pub mod view;
pub(crate) mod waves;

pub use event::{Event, Mood};
pub use play::{BUTTONS, DungeonGame};
pub use save::Saved;
pub use start::{Start, StartError, Stats, Summary};
pub use tuning::REVISION;
