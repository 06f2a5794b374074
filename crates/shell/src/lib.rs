//! What the editor and the player ask of the machine that they run on. Nothing here is promised to other programs.
//!
//! Each need is met in one module. For `wasm32`, the one in `browser/` takes its place:
//!
//! | Need | Front | The module that touches the machine |
//! | --- | --- | --- |
//! | a window | `open_window`, or `open_canvas` | `window` |
//! | choosing a file | `FileDialog` | `file_dialog` |
//! | reading and writing it | `load_file`, `write_file` | `files` |
//! | noticing that a file changed | `FileWatcher` | `watcher` |
//! | keeping things between runs | [`Store`] | `store::folder` |
//! | background work | [`Task`] | `task::worker` |
//! | the time | [`Instant`] | none: `web-time` serves both |
//! | a new seed | [`fresh_seed`] | `seed` |
//! | a log | [`start_logging`] | `logging` |
//!
//! `Camera`, `paint_scene` and `Toast` need egui alone. All that needs egui comes with the feature `window`.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(feature = "window")]
mod camera;
#[cfg(feature = "window")]
#[cfg_attr(target_arch = "wasm32", path = "browser/file_dialog.rs")]
mod file_dialog;
#[cfg(feature = "window")]
#[cfg_attr(target_arch = "wasm32", path = "browser/files.rs")]
mod files;
#[cfg_attr(target_arch = "wasm32", path = "browser/logging.rs")]
mod logging;
#[cfg(feature = "window")]
mod paint;
mod seed;
mod store;
mod task;
#[cfg(feature = "window")]
mod textures;
#[cfg(feature = "window")]
mod toast;
#[cfg(feature = "window")]
#[cfg_attr(target_arch = "wasm32", path = "browser/watcher.rs")]
mod watcher;
#[cfg(feature = "window")]
#[cfg_attr(target_arch = "wasm32", path = "browser/window.rs")]
mod window;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use browser::{browser_window, cause_of};
pub use logging::start_logging;
pub use seed::fresh_seed;
#[cfg(not(target_arch = "wasm32"))]
pub use store::Program;
pub use store::{Store, StoreError};
pub use task::{Progress, Task};
pub use web_time::Instant;
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub use window::{WindowError, is_on_desktop, open_window};
#[cfg(all(feature = "window", target_arch = "wasm32"))]
#[doc(hidden)]
pub use window::{is_touch_screen, open_canvas};
#[cfg(feature = "window")]
pub use {
    camera::Camera,
    file_dialog::FileDialog,
    paint::{color32, paint_scene, paint_shapes, paint_shapes_with_skin},
    task::spawn,
    toast::{Message, Toast},
    watcher::FileWatcher,
};
#[cfg(feature = "window")]
#[doc(hidden)]
pub use {
    files::{DroppedFiles, load_file, skin_loader, skin_name_from, write_file},
    window::FullScreen,
};

/// What came of a [`FileDialog`].
#[cfg(feature = "window")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer {
    /// A file to open, or one to write whose replacement has been agreed to.
    Chosen(std::path::PathBuf),
    /// Nothing is to be done.
    Cancelled,
}
