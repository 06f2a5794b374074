//! The Levelsmith editor's documents, history, tools and commands, with no interface.
//!
//! An edit simply changes a [`Document`]'s content. When it ends, the document keeps what differs, before and after,
//! so that every edit can be undone and none writes its own inverse.

#[doc(hidden)]
pub mod action;
mod any_content;
mod board;
mod clipboard;
mod command;
#[doc(hidden)]
pub mod completion;
mod content;
mod document;
mod drawing;
mod fixing;
#[doc(hidden)]
pub mod graph;
pub mod map;
#[doc(hidden)]
pub mod mission;
mod patch;
#[doc(hidden)]
pub mod paths;
pub mod pill;
mod playtest;
mod recovery;
mod selection;
mod selection_edits;
#[doc(hidden)]
pub mod skin;
mod storage;
mod tools;

#[doc(hidden)]
pub use any_content::AnyContent;
pub use board::RoomBoard;
pub use clipboard::Clip;
pub use command::Command;
pub use content::Content;
pub use document::Document;
pub use fixing::fix_all;
#[doc(hidden)]
pub use fixing::make_all_fixes;
pub use levelsmith_shell::{Progress, Task};
#[doc(hidden)]
pub use playtest::start_in;
pub use recovery::{Backup, Recovery};
pub use selection::{Place, Selection, Target};
pub use selection_edits::Refused;
pub use storage::{FileError, Opened, Outside};
#[doc(hidden)]
pub use tools::{DecorStamp, GateStamp, gate_in_words};
pub use tools::{Grip, Pointer, Stamp, Tool, Toolbox};
