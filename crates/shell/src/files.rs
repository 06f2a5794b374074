//! The files that a person chooses or drops on the window.

use std::io;
use std::path::{Path, PathBuf};

use egui::Context;
use levelsmith_art::SkinLoader;
use levelsmith_level::guard::{NewFile, Output};
pub use levelsmith_level::{load as load_file, skin_name_from};

/// Writes a file that a dialog has answered with, and gives a sentence that says where it went.
pub fn write_file(path: &Path, text: &str) -> io::Result<String> {
    // The dialog has asked before replacing a file.
    NewFile::new(Output::Document, path, text.as_bytes()).forced(true).write().map_err(io::Error::other)?;
    Ok(format!("Saved {}.", path.display()))
}

/// What reads the skins that those files name.
pub fn skin_loader() -> SkinLoader {
    SkinLoader::on_disk()
}

/// Notices files that are dropped on the window.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct DroppedFiles {}

impl DroppedFiles {
    /// The file that has been dropped, once [`load_file`] can read it. Ask on every frame.
    pub fn take(&mut self, context: &Context) -> Option<PathBuf> {
        context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
    }
}
