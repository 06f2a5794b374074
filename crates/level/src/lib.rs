//! Reads, writes, checks and proves Levelsmith files of every kind.
//!
//! This loads a level in your own game:
//!
//! ```no_run
//! use levelsmith_level::{Level, base::is_valid, load};
//!
//! let level = load("dungeon.json")?.into_level()?;
//! assert!(is_valid(&level.validate()));
//! let Level::Dungeon(dungeon) = level else { panic!("not a dungeon") };
//! for room in &dungeon.map.rooms {
//!     println!("room at {}: {:?}", room.at, room.floor);
//!     room.things.iter().for_each(|thing| println!("  {} at {}", thing.kind, thing.at));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It is also the one place that knows every kind of level. To add a kind, add it to [`LevelKind`] and [`Level`]: no
//! match on them has a wildcard, so the compiler lists what is left to do.

mod disk;
mod file;
mod game;
mod generator;
mod json;
mod kind;
mod level;
mod lines;
mod pack;
mod playback;
mod prove;
mod query;
mod replay;
mod settings;
mod soundness;
mod wire;

pub use disk::{LoadError, Loaded, WrongKind, copy_atomically, is_foreign, load, load_from, read, write_atomically};
pub use file::{AnyFile, Save};
pub use game::{AnyEvent, AnyGame, CannotStart, Running, Start};
pub use generator::{Generator, built_in_room_set};
pub use kind::{FileKind, LevelKind};
pub use level::Level;
pub use pack::Pack;
pub use playback::Playback;
pub use prove::Attempt;
pub use query::{Query, QueryError};
pub use replay::{Recorded, Replay};
pub use settings::{Options, RoomSetChoice, Settings, shell_word};
pub use {levelsmith_base as base, levelsmith_dungeon as dungeon, levelsmith_pill as pill, levelsmith_stage as stage};
