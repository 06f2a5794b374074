//! A level of any kind, in a file of its own or inside a pack or a replay.

use std::borrow::Cow;

use levelsmith_base::Meta;
use serde::Serialize;

use super::head::{Head, Whole, read_body};
use super::settings::{read_options, tidy_origin, write_origin};
use super::tile_layers::EngineTiles;
use super::version::Version;
use super::{dungeon, pill, rooms, stage};
use crate::json::{Fault, Node};
use crate::{FileKind, Level, LevelKind};

/// A whole level file.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum AnyLevel<'a> {
    Dungeon(Whole<'a, dungeon::Body<'a>>),
    Pill(Whole<'a, pill::Body>),
    Stage(Whole<'a, stage::Body<'a>>),
}

/// `level` with its rooms, things and ways sorted. It is copied only if they are not.
pub(super) fn in_file_order(level: &Level) -> Cow<'_, Level> {
    if level.map().is_none_or(rooms::is_sorted) { Cow::Borrowed(level) } else { Cow::Owned(level.sorted()) }
}

impl<'a> AnyLevel<'a> {
    /// `level` must be [`in_file_order`].
    pub(super) fn of(level: &'a Level) -> Self {
        match level {
            Level::Dungeon(dungeon) => Self::Dungeon(dungeon::Body::of(dungeon)),
            Level::Pill(bottle) => Self::Pill(pill::Body::of(bottle)),
            Level::Stage(stage) => Self::Stage(stage::Body::of(stage)),
        }
    }

    /// The same with every default, and what engines would otherwise work out.
    pub(super) fn spelt_out(level: &'a Level) -> Self {
        match level {
            Level::Dungeon(dungeon) => Self::Dungeon(dungeon::Body::spelt_out(dungeon)),
            Level::Pill(bottle) => Self::Pill(pill::Body::spelt_out(bottle)),
            Level::Stage(stage) => Self::Stage(stage::Body::spelt_out(stage)),
        }
    }

    /// With the finished `tiles` of its rooms, if it is spelt out.
    pub(super) fn with_tiles(self, tiles: Option<EngineTiles>) -> Self {
        let Some(tiles) = tiles else { return self };
        match self {
            Self::Dungeon(mut whole) => {
                whole.body.add_tiles(tiles);
                Self::Dungeon(whole.needing(Version::Two))
            }
            Self::Stage(mut whole) => {
                whole.body.add_tiles(tiles);
                Self::Stage(whole.needing(Version::Two))
            }
            Self::Pill(_) => self,
        }
    }

    pub(super) fn head_mut(&mut self) -> &mut Head<'a> {
        match self {
            Self::Dungeon(whole) => &mut whole.head,
            Self::Pill(whole) => &mut whole.head,
            Self::Stage(whole) => &mut whole.head,
        }
    }
}

/// Reads the level inside a replay or a pack.
pub(super) fn read_level(file: Node<'_>) -> Result<Level, Fault> {
    let (kind, meta) = Head::read(file)?;
    finish_level(file, kind, meta)
}

/// Reads the rest of a level whose head gave `kind` and `meta`.
pub(super) fn finish_level(file: Node<'_>, kind: FileKind, mut meta: Meta) -> Result<Level, Fault> {
    let Some(kind) = kind.level_kind() else {
        return Err(Fault::shape(format!("expected a dungeon, pill or stage, but found \"{kind}\"")).within("kind"));
    };
    tidy_origin(file, &mut meta, |settings| Ok(write_origin(&read_options(kind, settings)?)))?;
    Ok(match kind {
        LevelKind::Dungeon => Level::Dungeon(read_body::<dungeon::Body>(file)?.into_dungeon(meta)?),
        LevelKind::Pill => Level::Pill(read_body::<pill::Body>(file)?.into_bottle(meta)?),
        LevelKind::Stage => Level::Stage(read_body::<stage::Body>(file)?.into_stage(meta)?),
    })
}
