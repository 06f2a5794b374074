//! The Levelsmith editor's documents, history, tools and commands, with no interface.
//!
//! An edit simply changes a [`Document`]'s content. When it ends, the document keeps what differs, before and after,
//! so that every edit can be undone and none writes its own inverse.

mod actions;
mod board;
mod clipboard;
mod command;
mod content;
mod document;
mod fixing;
pub mod map;
mod patch;
pub mod pill;
mod recovery;
mod selection;
mod storage;
mod task;
mod tools;

pub use actions::Refused;
pub use board::RoomBoard;
pub use clipboard::Clip;
pub use command::Command;
pub use content::Content;
pub use document::Document;
pub use fixing::fix_all;
pub use recovery::{Backup, Recovery};
pub use selection::{Place, Selection, Target};
pub use storage::{FileError, Opened, Outside};
pub use task::{Progress, Task};
pub use tools::{Grip, Pointer, Stamp, Tool, Toolbox};
