//! Levelsmith levels to and from Tiled, LDtk and DOT.
//!
//! [`export`] gives the files that another tool reads, and [`import`] reads a Tiled map or an LDtk project.
//! Neither writes to disk.

mod directions;
mod dot;
mod fields;
mod import;
mod ldtk;
mod parts;
mod records;
mod tiled;
mod tiles;
mod tileset;

use std::path::{Path, PathBuf};

use levelsmith_art::Skin;
use levelsmith_level::Level;

pub use dot::{DotError, ImportedMission, mission_from_dot, mission_to_dot};
pub use import::{ImportError, ImportOptions, Imported, MapFile, Selector, import, import_maps};
#[doc(hidden)]
pub use import::{MapPreview, Surface, import_with_previews, maps_in};
use parts::LevelParts;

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
}

impl From<serde_json::Error> for ExportError {
    fn from(error: serde_json::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

/// The files of `level` in `format`: the one at `path`, and then any tileset image, which goes beside it.
pub fn export(level: &Level, format: Format, path: &Path) -> Result<Vec<ExportedFile>, ExportError> {
    export_with_skin(level, format, path, Skin::built_in())
}

/// The same, with a tileset drawn in `skin`.
#[doc(hidden)]
pub fn export_with_skin(
    level: &Level,
    format: Format,
    path: &Path,
    skin: &Skin,
) -> Result<Vec<ExportedFile>, ExportError> {
    let main_file = |bytes| ExportedFile { path: path.to_owned(), bytes };
    // Sizes are checked first, as taking a large level apart is itself much work.
    let write = match format {
        Format::Dot => return Ok(vec![main_file(dot::write(level)?.into_bytes())]),
        Format::Ldtk => {
            ldtk::check_size(level)?;
            ldtk::write
        }
        Format::Tiled => {
            tiled::check_size(level)?;
            if has_extension(path, &["tmj", "json"]) { tiled::write_json } else { tiled::write_xml }
        }
    };
    let parts = LevelParts::of(level, skin)?;
    let image_name = image_name(path);
    let image = ExportedFile { path: path.with_file_name(&image_name), bytes: parts.tileset.to_png()? };
    Ok(vec![main_file(write(&parts, &image_name)?), image])
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension)))
}

/// A name after the map's own, that any tool on any system can follow. Tiled takes a colon for that of a URL.
fn image_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_odd = |letter: char| !(letter.is_alphanumeric() || " -_.".contains(letter));
    format!("{}-tiles.png", stem.replace(is_odd, "_"))
}
