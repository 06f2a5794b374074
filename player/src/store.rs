//! What the player keeps between runs: one versioned JSON file for each thing.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: &str = "levelsmith-player";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    data: T,
}

/// A folder of the player's files. With no folder, nothing is found and nothing is kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    /// The place that the system has for this user's data.
    pub(crate) fn of_user() -> Self {
        Self::new(directories::ProjectDirs::from("", "", "levelsmith").map(|dirs| dirs.data_dir().join("player")))
    }

    fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{name}.json")))
    }

    /// What was kept as `name`, which is a path without `.json`, if anything was.
    pub(crate) fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let Some(path) = self.path(name) else { return Ok(None) };
        read(&path).with_context(|| format!("{name}.json cannot be read"))
    }

    /// Replaces `name` in one step. A file that cannot be read may be a newer release's, so it is set aside first.
    pub(crate) fn keep<T: Serialize + DeserializeOwned>(&self, name: &str, data: &T) -> Result<()> {
        let Some(path) = self.path(name) else { return Ok(()) };
        let write = || -> Result<()> {
            std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
            if read::<T>(&path).is_err() {
                let spares = (1..u32::MAX).map(|number| path.with_extension(format!("json.{number}.old")));
                std::fs::copy(&path, spares.into_iter().find(|spare| !spare.exists()).unwrap_or_default())?;
            }
            let envelope = Envelope { format: FORMAT.to_owned(), version: VERSION, data };
            let text = serde_json::to_string_pretty(&envelope)? + "\n";
            Ok(levelsmith_level::write_atomically(&path, text.as_bytes())?)
        };
        write().with_context(|| format!("{} cannot be written", path.display()))
    }

    pub(crate) fn remove(&self, name: &str) -> Result<()> {
        match self.path(name).map(std::fs::remove_file) {
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => bail!("{name}.json cannot be deleted: {error}"),
            _ => Ok(()),
        }
    }

    /// The names of what is kept in `group`, the latest first.
    pub(crate) fn names_in(&self, group: &str) -> Vec<String> {
        let entries = self.folder.iter().filter_map(|folder| std::fs::read_dir(folder.join(group)).ok()).flatten();
        let dated = entries.flatten().filter_map(|entry| {
            let name = format!("{group}/{}", entry.file_name().to_str()?.strip_suffix(".json")?);
            Some((std::cmp::Reverse(entry.metadata().ok()?.modified().ok()?), name))
        });
        let mut dated: Vec<_> = dated.collect();
        dated.sort();
        dated.into_iter().map(|(_, name)| name).collect()
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    let bytes = match std::fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        bytes => bytes?,
    };
    let Envelope { format, version, data: serde::de::IgnoredAny } = serde_json::from_slice(&bytes)?;
    if format != FORMAT {
        bail!("it is not one of the player's files");
    } else if version > VERSION {
        bail!("it has version {version}, and this release reads up to {VERSION}: upgrade Levelsmith");
    }
    Ok(Some(serde_json::from_slice::<Envelope<T>>(&bytes)?.data))
}
