//! Reading Tiled maps and LDtk projects: our own exports as levels, and any others as a room set.

mod map_file;
mod notes;
mod rooms;
mod selector;

use std::path::Path;

use levelsmith_base::Size;
use levelsmith_level::{AnyFile, Level, Save, SkinFile, path_from};

pub use map_file::{MapFile, maps_in};
use notes::Notes;
pub(crate) use rooms::{FLOOR_CLASSES, SOLID_WORDS, SPIKE_WORDS, SourceMap, WATER_WORDS};
pub use rooms::{MapPreview, Surface};
pub use selector::Selector;

use crate::tiled::files::FlatMap;
use crate::{ExportedFile, ldtk, tiled};

/// How a map that Levelsmith did not export is made into rooms. What is not given is worked out from the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// Which tiles and objects are solid.
    pub solid: Vec<Selector>,
    /// Which are water.
    pub water: Vec<Selector>,
    /// Which are floor, whatever lies under them. Where nothing says what is solid, all the others are.
    pub floor: Vec<Selector>,
    /// Which objects are enemies.
    pub enemies: Vec<Selector>,
    /// The size of each room's floor. The map is cut into a grid of them.
    pub room_size: Option<Size>,
    /// Whether each room in the map has a wall round it, one tile thick, which is not a part of its floor.
    pub walls: Option<bool>,
    /// Whether to cut the map at its narrow passages, even if it would fit in one room.
    pub chambers: bool,
    /// Whether ground that lies outside the walls is floor too.
    pub keep_outside: bool,
    /// Whether to leave out the art even where its tilesets are at hand, so that the set needs no skin.
    pub without_art: bool,
}

/// What a map became.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Imported {
    /// A level, from a map that Levelsmith exported, or a room set, from any other.
    pub file: AnyFile,
    /// Sentences for the user: what was assumed, and what was left out.
    pub notes: Vec<String>,
    /// How many of the first `notes` are warnings, about guesses that may have gone far wrong.
    pub warnings: usize,
    /// The skin that the decoration of a room set needs. Its paths are absolute, and the set does not name it yet.
    pub skin: Option<SkinFile>,
}

impl Imported {
    /// The file of its skin, if it has one, to be written beside the room set at `path`. The set then names it.
    pub fn skin_beside(&mut self, path: &Path) -> std::io::Result<Option<ExportedFile>> {
        let Some(mut skin) = self.skin.clone() else { return Ok(None) };
        let name = format!("{}-skin.json", path.file_stem().unwrap_or_default().display());
        let path = path.with_file_name(&name);
        for sheet in skin.sheets.values_mut() {
            *sheet.path_mut() = path_from(&path, Path::new(sheet.path()))?;
        }
        self.file.meta_mut().skin = Some(name);
        Ok(Some(ExportedFile { path, bytes: skin.to_text().into_bytes() }))
    }
}

/// Why a map cannot be imported: a sentence that names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(String);

impl ImportError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    /// The same, with the part of the map that it is about in front.
    pub(crate) fn within(self, place: impl std::fmt::Display) -> Self {
        Self(format!("{place}: {}", self.0))
    }
}

/// A user's text in quotes, cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_BYTES: usize = 80;
    let kept = &text[..text.floor_char_boundary(MOST_BYTES)];
    format!("{kept:?}{}", if kept.len() < text.len() { "…" } else { "" })
}

/// In any letter case.
pub(crate) fn is_one_of(words: &[&str], name: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(name))
}

/// What is in one file.
pub(crate) enum FileContent {
    /// A level that Levelsmith exported, and the notes on it.
    Level(Box<Level>, Vec<String>),
    /// Somebody else's map, or each level of their project.
    Maps(Vec<SourceMap>),
}

/// Reads a Tiled map, in XML or JSON, or an LDtk project. The files that it names are looked for from `folder`.
///
/// The result is all in one file, so a room set has no art. [`import_maps`] keeps that.
pub fn import(bytes: &[u8], folder: &Path, options: &ImportOptions) -> Result<Imported, ImportError> {
    let content = read_file(bytes, folder, "map")?;
    import_contents(vec![content], &ImportOptions { without_art: true, ..options.clone() }, &mut Vec::new())
}

/// Reads one map as [`import`] does, or several as one room set. The rooms keep the art that is at hand.
pub fn import_maps(files: &[MapFile], options: &ImportOptions) -> Result<Imported, ImportError> {
    import_with_previews(files, options, &mut Vec::new())
}

/// The same, and adds to `previews` what each map was taken for, even if it then gives no room.
#[doc(hidden)]
pub fn import_with_previews(
    files: &[MapFile],
    options: &ImportOptions,
    previews: &mut Vec<MapPreview>,
) -> Result<Imported, ImportError> {
    let mut contents = Vec::new();
    for file in files {
        let with_name = |error: ImportError| if files.len() > 1 { error.within(file.path.display()) } else { error };
        let content = read_file(&file.bytes, file.folder(), &file.name()).map_err(with_name)?;
        if files.len() > 1 && matches!(content, FileContent::Level(..)) {
            return Err(with_name(ImportError::new("it is a level that Levelsmith exported: import it by itself")));
        }
        contents.push(content);
    }
    import_contents(contents, options, previews)
}

fn read_file(bytes: &[u8], folder: &Path, name: &str) -> Result<FileContent, ImportError> {
    if ldtk::import::is_project(bytes) {
        return ldtk::import::read(bytes, folder);
    }
    let map = tiled::files::read_map(bytes, folder)?;
    if tiled::level::is_export(&map) {
        read_tiled_export(&map)
    } else {
        Ok(FileContent::Maps(vec![SourceMap { name: name.to_owned(), map, is_empty_floor: false }]))
    }
}

fn read_tiled_export(map: &FlatMap) -> Result<FileContent, ImportError> {
    let mut notes = Vec::new();
    if let Some(lost) = map.lost_tileset_in_use(&mut notes)? {
        return Err(lost.clone());
    }
    let level = tiled::level::read(map, &mut notes)?;
    Ok(FileContent::Level(level.into(), notes))
}

fn import_contents(
    contents: Vec<FileContent>,
    options: &ImportOptions,
    previews: &mut Vec<MapPreview>,
) -> Result<Imported, ImportError> {
    let mut maps = Vec::new();
    for content in contents {
        match content {
            FileContent::Maps(more) => maps.extend(more),
            FileContent::Level(level, mut notes) => {
                if *options != (ImportOptions { without_art: options.without_art, ..ImportOptions::default() }) {
                    let unused =
                        "The map is a level that Levelsmith exported, so the options for room sets were not used.";
                    notes.insert(0, unused.into());
                }
                return Ok(Imported { file: AnyFile::Level(*level), notes, warnings: 0, skin: None });
            }
        }
    }
    let mut notes = Notes::default();
    let (set, skin) = rooms::read(&maps, options, &mut notes, previews)?;
    let (notes, warnings) = notes.into_sentences(maps.len());
    Ok(Imported { file: AnyFile::RoomSet(set), notes, warnings, skin })
}
