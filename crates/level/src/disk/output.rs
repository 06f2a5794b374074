//! The kinds of file that the programs write.

use std::path::Path;
use std::sync::Arc;

use levelsmith_base::{Problem, RoomSet};

use crate::loaded::{self, MOST_BYTES};
use crate::{Level, Mission};

/// What a new file is, which decides what it may replace unasked and how it must read back.
///
/// Each kind may replace an empty file, the same bytes, and its own earlier output that nobody has touched.
#[derive(Clone, Copy, Debug)]
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Output<'a> {
    /// A Levelsmith file that goes back where it was read from, or where a save dialog has confirmed. Only comments
    /// in the old file stop it.
    Document,
    /// A level or a pack that its `origin` gives. It replaces another such.
    Generated {
        /// The user's own rooms, without which a level that was built from them cannot be recognised.
        room_set: Option<&'a RoomSet>,
        /// The same for a dungeon that follows a mission.
        mission: Option<&'a Arc<Mission>>,
    },
    /// A file that no `origin` need give: a level that was partly regenerated or kept from a sweep, or a mission that
    /// was made from a dungeon or a graph.
    Derived {
        /// As for [`Output::Generated`].
        room_set: Option<&'a RoomSet>,
        /// As for [`Output::Generated`].
        mission: Option<&'a Arc<Mission>>,
        /// The file that it was made from.
        source: Option<&'a Path>,
    },
    /// A level, a room set or its skin from a map. It also replaces the level that the map was exported from, if that has
    /// not changed since.
    Imported {
        /// The map's path.
        map: &'a Path,
    },
    /// A generator's options.
    Settings {
        /// The file that they were made from, or their own path if they are a person's choices in a window.
        source: Option<&'a Path>,
    },
    /// A built-in room set.
    RoomSet,
    /// The bot's replay.
    Proof,
    /// A level or a pack for engines.
    EngineExport,
    /// A Tiled map.
    TiledMap {
        /// The level that it shows.
        level: &'a Level,
    },
    /// An LDtk project.
    LdtkProject,
    /// The image beside a Tiled map or an LDtk project, or a file of a skin that was built in or in a web page.
    Tileset,
    /// A web page with the player in it.
    Page,
    /// A Graphviz graph.
    Graph,
    /// A PNG or SVG image of levels.
    Picture,
    /// A JSON Schema.
    Schema,
    /// A JUnit report.
    Report,
    /// The hashes of a sweep's levels.
    Record,
    /// A file in a program's own folder, such as a saved game. It replaces anything: the program that can read the
    /// old one decides whether to set it aside.
    Store,
}

impl<'a> Output<'a> {
    /// Where any hand work in it came from. It may be the only copy, so only output of the same source replaces it.
    pub(super) fn source(self) -> Option<&'a Path> {
        match self {
            Self::Derived { source, .. } | Self::Settings { source } => source,
            Self::Imported { map } => Some(map),
            Self::Document
            | Self::Generated { .. }
            | Self::RoomSet
            | Self::Proof
            | Self::EngineExport
            | Self::TiledMap { .. }
            | Self::LdtkProject
            | Self::Tileset
            | Self::Page
            | Self::Graph
            | Self::Picture
            | Self::Schema
            | Self::Report
            | Self::Record
            | Self::Store => None,
        }
    }

    /// Refuses `bytes` that Levelsmith reads as a rule, but would not read in this case.
    pub fn check_readable(self, bytes: &[u8]) -> Result<(), Box<Problem>> {
        match self {
            Self::Document
            | Self::Generated { .. }
            | Self::Derived { .. }
            | Self::Imported { .. }
            | Self::Settings { .. }
            | Self::RoomSet
            | Self::Proof
            | Self::EngineExport => load_again(bytes),
            Self::TiledMap { .. } if bytes.len() > MOST_BYTES => Err(loaded::too_large()),
            Self::TiledMap { .. }
            | Self::LdtkProject
            | Self::Tileset
            | Self::Page
            | Self::Graph
            | Self::Picture
            | Self::Schema
            | Self::Report
            | Self::Record
            | Self::Store => Ok(()),
        }
    }

    /// Whether a receipt is needed to know later that nobody has touched it.
    pub(super) fn needs_receipt(self) -> bool {
        match self {
            Self::Derived { .. }
            | Self::Imported { .. }
            | Self::Settings { .. }
            | Self::Proof
            | Self::EngineExport
            | Self::TiledMap { .. }
            | Self::LdtkProject
            | Self::Tileset
            | Self::Page
            | Self::Graph
            | Self::Picture
            | Self::Schema => true,
            Self::Document | Self::Generated { .. } | Self::RoomSet | Self::Report | Self::Record | Self::Store => {
                false
            }
        }
    }
}

pub(super) fn load_again(bytes: &[u8]) -> Result<(), Box<Problem>> {
    loaded::read_text(&loaded::text_of(bytes)?)?;
    Ok(())
}
