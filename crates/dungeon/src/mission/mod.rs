//! Missions: a dungeon's graph with no map, which is checked as it is and which the generator lays out.

mod arrangement;
mod cause;
mod drawn;
mod edits;
mod fixes;
mod link_gate;
mod measures;
mod model;
mod of_dungeon;
mod of_places;
mod rules;
pub(crate) mod stand_in;

pub use model::{Link, Mission, Place};
