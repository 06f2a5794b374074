//! A browser gives a page a copy of a file, which never changes.

use std::path::{Path, PathBuf};

use egui::Context;

/// A watch on files that cannot change.
#[derive(Debug)]
pub struct FileWatcher;

#[expect(missing_docs, reason = "they are the desktop's")]
impl FileWatcher {
    pub fn new(_: &Context) -> Self {
        Self
    }

    pub fn watch_only<'a>(&mut self, _: impl IntoIterator<Item = &'a Path>) {}

    pub fn take_touched(&mut self) -> Option<PathBuf> {
        None
    }
}
