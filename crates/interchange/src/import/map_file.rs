//! The files that an import starts from.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::ImportError;
use crate::tiled::files::read_at_most;
use crate::{has_extension, ldtk};

/// A Tiled map or an LDtk project.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapFile {
    /// Where it is. Its rooms are named after this, and the files that it names are looked for from here.
    pub path: PathBuf,
    /// What it holds.
    pub bytes: Vec<u8>,
}

impl MapFile {
    /// One that has been read already.
    pub fn new(path: impl Into<PathBuf>, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes }
    }

    /// Reads the file at `path`, but no more of it than any import takes.
    pub fn read(path: &Path) -> Result<Self, ImportError> {
        let bytes = read_at_most(path, ldtk::MOST_BYTES).map_err(|error| error.within("cannot be opened"))?;
        Ok(Self::new(path, bytes))
    }

    pub(super) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    pub(super) fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Tilesets and Levelsmith's own files end in `.json` too. One that is damaged may be a map, and so is reported.
    fn is_other_json(&self) -> bool {
        #[derive(Deserialize)]
        struct Fields {
            layers: Option<IgnoredAny>,
            orientation: Option<IgnoredAny>,
        }
        if !has_extension(&self.path, &["json"]) || ldtk::import::is_project(&self.bytes) {
            return false;
        }
        let text = levelsmith_level::decode_text(&self.bytes).text;
        match serde_json::from_str::<Fields>(&text) {
            Ok(fields) => fields.layers.is_none() || fields.orientation.is_none(),
            Err(_) => !text.contains("\"orientation\""),
        }
    }
}

/// The maps that lie in `folder` itself, in the order of their names. There is at least one.
#[doc(hidden)]
pub fn maps_in(folder: &Path) -> Result<Vec<MapFile>, ImportError> {
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let mut entries = entries.map_err(|error| ImportError::new(error).within("cannot be opened"))?;
    entries.sort_by_key(std::fs::DirEntry::file_name);
    let mut maps = Vec::new();
    for entry in entries {
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden && path.is_file() && has_extension(&path, &["tmx", "tmj", "json", "ldtk"]) {
            let file = MapFile::read(&path).map_err(|error| error.within(entry.file_name().display()))?;
            if !file.is_other_json() {
                maps.push(file);
            }
        }
    }
    if maps.is_empty() {
        return Err(ImportError::new("there is no Tiled map or LDtk project in this folder"));
    }
    Ok(maps)
}
