//! What the editor remembers between runs.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const MOST_RECENT: usize = 8;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Preferences {
    version: u32,
    /// None follows the desktop.
    pub(super) is_light: Option<bool>,
    /// The latest first.
    pub(super) recent: Vec<PathBuf>,
    #[serde(skip)]
    file: PathBuf,
}

impl Preferences {
    pub(super) fn load(home: &Path) -> Self {
        let file = home.join("preferences.json");
        let stored = std::fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self { version: 1, file, ..stored.unwrap_or_default() }
    }

    /// Preferences that cannot be written are only forgotten, which is not worth an interruption.
    pub(super) fn store(&self) {
        if let Ok(bytes) = serde_json::to_vec_pretty(self) {
            levelsmith_level::write_atomically(&self.file, &bytes).ok();
        }
    }

    pub(super) fn remember(&mut self, path: &Path) {
        // JSON has no room for a path that is not text.
        let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) else { return };
        self.recent.retain(|other| *other != path);
        self.recent.insert(0, path);
        self.recent.truncate(MOST_RECENT);
        self.store();
    }
}
