//! What the player and the editor both need of a desktop: a window, scenes painted in it, and file dialogs.

mod file_dialog;
mod paint;
mod window;

pub use file_dialog::{FileAnswer, FileDialog};
pub(crate) use paint::paint_scene;
pub use paint::{Camera, color32, paint_shapes};
pub(crate) use window::is_on_desktop;
pub use window::{WindowError, open_window};
