//! Levelsmith levels to and from Tiled, LDtk and DOT.
//!
//! [`export`] gives the files that another tool reads, and [`import`] reads a Tiled map or an LDtk project.
//! Neither writes to disk.

mod artwork;
mod directions;
mod dot;
mod engine;
mod fields;
mod images;
mod import;
mod ldtk;
mod meanings;
mod options;
#[doc(hidden)]
pub mod page;
mod parts;
mod records;
mod tiled;
mod tiles;
mod tileset;

use std::path::{Path, PathBuf};

use levelsmith_art::Skin;
use levelsmith_level::Level;
use levelsmith_level::paths::has_extension;

pub use dot::{DotError, ImportedMission, mission_from_dot, mission_to_dot};
#[doc(hidden)]
pub use engine::{export_for_engines, export_pack_for_engines};
use images::ImageMaker;
pub use import::{ImportError, ImportOptions, Imported, MapFile, Selector, import, import_maps};
#[doc(hidden)]
pub use import::{MapPreview, Surface, import_with_previews, maps_in};
#[doc(hidden)]
pub use options::{ExportOptions, Exported, PropertyPrefix};
use parts::{LevelParts, move_skin_path};

/// Another tool's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// A Tiled map: JSON if the path ends in `.tmj` or `.json`, and otherwise XML.
    Tiled,
    /// An LDtk project.
    Ldtk,
    /// A Graphviz graph.
    Dot,
}

impl Format {
    /// The extensions of its files, the usual one first.
    pub const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Tiled => &["tmx", "tmj"],
            Self::Ldtk => &["ldtk"],
            Self::Dot => &["dot", "gv"],
        }
    }

    /// The format that the extension of `path` names.
    pub fn of_path(path: &Path) -> Option<Self> {
        [Self::Tiled, Self::Ldtk, Self::Dot].into_iter().find(|format| has_extension(path, format.extensions()))
    }
}

/// A file to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportedFile {
    /// Where it goes.
    pub path: PathBuf,
    /// What it holds.
    pub bytes: Vec<u8>,
}

/// Why a level cannot be exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// DOT is for levels with rooms.
    #[error("a level with no rooms has no graph: export it to Tiled or LDtk")]
    NoGraph,
    /// The map would have more tiles than Tiled can handle.
    #[error("the map would be {0} tiles, and Tiled maps are kept to 4096x4096: make the grid smaller, or use LDtk")]
    TooLarge(levelsmith_base::Size),
    /// The project would be larger than LDtk can be expected to open.
    #[error("the LDtk project would be over the limit of {} MiB: export fewer or smaller rooms, or use Tiled", ldtk::MOST_BYTES >> 20)]
    ProjectTooLarge,
    /// The level could not be saved as a level file either.
    #[error("the level cannot be written: {0}")]
    Unwritable(String),
    /// The tileset's image could not be made.
    #[error("the tileset cannot be drawn: {0}")]
    Tileset(#[from] levelsmith_art::ImageError),
    /// An image of the export has the path of a sheet of the skin.
    #[error("{} is a sheet of the skin, and the export would write over it: export under another name", .0.display())]
    ReplacesSheet(PathBuf),
    /// The Tiled map that would be replaced has layers of the designer's that would be lost.
    #[error("your own layers of the map that is there cannot be kept: {0}. Export under another name, or delete it")]
    OwnLayers(String),
}

impl From<serde_json::Error> for ExportError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

/// The files of `level` in `format`: the one at `path`, and then any tileset images, which go beside it.
///
/// A level is drawn in its skin if that is a built-in one.
pub fn export(level: &Level, format: Format, path: &Path) -> Result<Vec<ExportedFile>, ExportError> {
    Ok(export_with(level, format, path, &ExportOptions::default())?.files)
}

/// The same, as `options` say.
#[doc(hidden)]
pub fn export_with(
    level: &Level,
    format: Format,
    path: &Path,
    options: &ExportOptions,
) -> Result<Exported, ExportError> {
    let main_file = |bytes| ExportedFile { path: path.to_owned(), bytes };
    let mut notes = Vec::new();
    // Sizes are checked first, as taking a large level apart is itself much work.
    match format {
        Format::Dot => return Ok(Exported { files: vec![main_file(dot::write(level)?.into_bytes())], notes }),
        Format::Ldtk => ldtk::check_size(level)?,
        Format::Tiled => tiled::check_size(level)?,
    }
    let mut level = level.clone();
    move_skin_path(level.meta_mut(), path, options)?;
    let skin = artwork::skin_for(&level, options);
    let skin = skin.as_ref();
    let mut images = ImageMaker::new(path, skin.unwrap_or(Skin::built_in()), artwork::side_in(skin));
    let bytes = if format == Format::Tiled {
        tiled::write(&level, skin, path, options, &mut images, &mut notes)?
    } else {
        ldtk::write(&LevelParts::of(&level, skin, &[], &mut images)?, path, &mut images)?
    };
    images.files.insert(0, main_file(bytes));
    Ok(Exported { files: images.files, notes })
}
