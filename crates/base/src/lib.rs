//! Grids, seeded chance, problems and the game loop that every kind of Levelsmith level shares.

mod button;
mod cause;
mod chance;
mod condition;
mod decoration;
mod defs;
mod enum_set;
mod fix;
mod floor;
mod game;
mod gate;
mod grid;
mod ids;
mod measure;
mod meta;
mod moves;
mod names;
mod problem;
mod proof;
mod puzzle;
pub mod repair;
mod room;
mod room_graph;
mod room_map;
mod room_set;
pub mod rules;
mod settings;
mod skill;
mod theme;
mod tile_set;

pub use button::{Button, Buttons, Input, Inputs};
#[doc(hidden)]
pub use cause::Cause;
pub use chance::{Chance, Seed, stable_hash};
pub use condition::{Condition, ConditionError, Term};
pub use decoration::{Decor, Decoration};
pub use defs::{Defs, ItemDef, Name, SpeciesDef, TileDef};
pub use fix::Fix;
pub use floor::{Floor, FloorError, FloorRow, Terrain};
pub use game::{Game, Outcome, TICKS_PER_SECOND, play, play_time};
pub use gate::{Gate, WayGate};
pub use grid::{Cell, Direction, Sides, Size, Tile};
#[doc(hidden)]
pub use ids::{PerRoom, RoomId, WayId};
#[doc(hidden)]
pub use index_vec::Idx;
pub use measure::Measure;
pub use meta::{Extra, Meta, Origin, Props};
pub use moves::{Action, Move, MoveTarget};
pub use names::{Boss, Color, Colors, Item, Species, capitalized, in_words, nearest_name};
pub use problem::{Problem, Rule, Severity, is_valid};
pub use proof::{Bot, Proof, Surrender, Verdict, prove};
pub use room::{Role, Room, Thing, ThingKind, Trigger, unknown_kind};
pub use room_graph::{Entrances, Groups, Passage, RoomGraph, Way};
pub use room_map::{Door, DoorKind, RoomMap, StairEnd, Staircase};
#[doc(hidden)]
pub use room_set::SetFault;
pub use room_set::{RoomSet, Spot, SpotKind, Template};
pub use settings::{Refusal, Span, Style};
#[doc(hidden)]
pub use skill::Person;
pub use skill::Skill;
#[doc(hidden)]
pub use theme::Ornaments;
pub use theme::{Hazard, Theme};
#[doc(hidden)]
pub use tile_set::TileSet;
