//! Plays Levelsmith levels, packs and replays.

mod desktop;

pub use desktop::{Camera, FileAnswer, FileDialog, WindowError, color32, open_window, paint_scene, paint_shapes};
