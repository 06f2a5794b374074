//! Reads, writes, checks and proves Levelsmith files of every kind.
//!
//! # Where to start
//!
//! | To | Use |
//! | --- | --- |
//! | read a file of any kind | [`load`] or [`read`], which give [`Loaded`]: the [`AnyFile`], and its problems with their lines |
//! | write one | [`Save::to_text`], or the atomic [`Save::save`] |
//! | look inside a level | [`Level`], and for rooms, doors and things, [`base::RoomMap`] |
//! | check and measure it | [`Level::validate`], [`Level::fixes`], [`Level::measures`], [`Level::walkthrough`]; [`Query`] |
//! | generate | [`Settings`], [`Generator`] and [`base::Seed`]; [`Pack`] for a campaign |
//! | have the bot win | [`Level::prove`], which gives an [`Attempt`] |
//! | have it walk into a trap | [`Level::prove_trap`] |
//! | read gates and traps | [`base::Gate`] and [`base::Condition`]; [`base::Problem::steps`] |
//! | check a graph with no map | [`Mission`] |
//! | play | [`AnyGame`], stepped once a tick; [`Replay`]; [`Playback`], which seeks |
//!
//! # Examples
//!
//! This loads a level in your own game:
//!
//! ```no_run
//! use levelsmith_level::{Level, base::is_valid, load};
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let level = load("dungeon.json")?.into_level()?;
//!     assert!(is_valid(&level.validate()));
//!     let Level::Dungeon(dungeon) = level else { return Err("not a dungeon".into()) };
//!     for room in &dungeon.map.rooms {
//!         println!("{}: {:?}, {} things", room.at, room.floor, room.things.len());
//!     }
//!     Ok(())
//! }
//! ```
//!
//! This makes one while the game runs, and proves it:
//!
//! ```
//! use levelsmith_level::{Generator, LevelKind, Save, Settings, base::Seed};
//!
//! fn main() -> Result<(), Box<dyn std::error::Error>> {
//!     let generator = Generator::new(&Settings::new(LevelKind::Pill), None)?;
//!     let level = generator.generate(&Seed::new("dragon"))?;
//!     let attempt = level.prove(|| true); // The closure cancels the proof by answering false.
//!     assert!(attempt.is_won());
//!     println!("{}", attempt.replay.to_text());
//!     Ok(())
//! }
//! ```
//!
//! A fresh seed comes from any generator of `rand` 0.10. Its text gives the same level again.
//!
//! ```
//! use levelsmith_level::base::Seed;
//!
//! fn main() {
//!     let seed = Seed::from_rng(&mut rand::rng());
//!     assert_eq!(Seed::new(&seed.to_string()), seed);
//! }
//! ```
//!
//! # On the web
//!
//! The crate builds for `wasm32`, without [`load`], [`Save::save`] and the other functions that take a path.

#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod engine_export;
mod file;
mod game;
mod generator;
mod json;
mod kind;
mod level;
mod lines;
mod loaded;
mod pack;
#[doc(hidden)]
pub mod page;
#[doc(hidden)]
pub mod paths;
mod playback;
mod prove;
mod query;
mod replay;
mod settings;
#[doc(hidden)]
pub mod skin;
mod soundness;
mod text;
mod wire;

#[cfg(not(target_arch = "wasm32"))]
pub use disk::{copy_atomically, is_foreign, load, write_atomically};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use disk::{guard, moved_skin_name, path_from, skin_name_from};
pub use file::{AnyFile, Save};
pub use game::{AnyEvent, AnyGame, CannotStart, Running, Start};
pub use generator::{Generator, built_in_room_set};
pub use kind::{FileKind, LevelKind};
pub use level::Level;
pub use levelsmith_dungeon::mission::{self, Mission};
pub use loaded::{LoadError, Loaded, WrongKind, load_from, read};
pub use pack::Pack;
pub use playback::Playback;
pub use prove::{Attempt, TrapError};
pub use query::{Query, QueryError};
pub use replay::{Recorded, Replay};
pub use settings::{MissionChoice, Options, RoomSetChoice, Settings, shell_word};
pub use skin::SkinFile;
#[doc(hidden)]
pub use text::{Damage, Decoded, decode_text};
#[doc(hidden)]
pub use wire::{EngineLayer, EngineTiles, EngineTileset};
pub use {levelsmith_base as base, levelsmith_dungeon as dungeon, levelsmith_pill as pill, levelsmith_stage as stage};
