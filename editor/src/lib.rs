//! The Levelsmith level editor. Documents, tools and commands are in `levelsmith-edit`; this crate shows them.
//!
//! In each frame the `window` shows the `workspace`: its tabs, each a document with one of the `views`. Whatever a
//! widget, a key, one of the `dialogs` or a background job wants done beyond its own document is a `Request`, which the
//! `flows` then carry out.

mod dialogs;
mod editor;
mod flows;
mod generator;
mod inspector;
mod keys;
mod look;
mod panels;
mod request;
mod safekeeping;
mod views;
mod window;
mod workspace;

pub use editor::Editor;
#[doc(hidden)]
pub use flows::skinning::is_sheet;
