//! A file of any kind.

use levelsmith_base::{Meta, Problem, RoomSet};
use levelsmith_dungeon::mission::Mission;

use crate::{FileKind, Level, Pack, Replay, Settings, SkinFile, soundness, wire};

/// What a Levelsmith file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, clippy::large_enum_variant)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum AnyFile {
    Level(Level),
    Replay(Box<Replay>),
    Pack(Pack),
    RoomSet(RoomSet),
    Settings(Settings),
    Mission(Mission),
    Skin(SkinFile),
}

impl AnyFile {
    /// Its kind.
    pub fn kind(&self) -> FileKind {
        match self {
            Self::Level(level) => level.kind().into(),
            Self::Replay(_) => FileKind::Replay,
            Self::Pack(_) => FileKind::Pack,
            Self::RoomSet(_) => FileKind::RoomSet,
            Self::Settings(_) => FileKind::Settings,
            Self::Mission(_) => FileKind::Mission,
            Self::Skin(_) => FileKind::Skin,
        }
    }

    /// Its name, origin, and the designer's own data.
    pub fn meta(&self) -> &Meta {
        match self {
            Self::Level(level) => level.meta(),
            Self::Replay(replay) => &replay.meta,
            Self::Pack(Pack { meta, .. })
            | Self::RoomSet(RoomSet { meta, .. })
            | Self::Mission(Mission { meta, .. })
            | Self::Skin(SkinFile { meta, .. })
            | Self::Settings(Settings { meta, .. }) => meta,
        }
    }

    /// The same, to be changed.
    #[doc(hidden)]
    pub fn meta_mut(&mut self) -> &mut Meta {
        match self {
            Self::Level(level) => level.meta_mut(),
            Self::Replay(replay) => &mut replay.meta,
            Self::Pack(Pack { meta, .. })
            | Self::RoomSet(RoomSet { meta, .. })
            | Self::Mission(Mission { meta, .. })
            | Self::Skin(SkinFile { meta, .. })
            | Self::Settings(Settings { meta, .. }) => meta,
        }
    }

    /// The levels in it: one, a pack's, or none.
    pub fn levels(&self) -> &[Level] {
        match self {
            Self::Level(level) => std::slice::from_ref(level),
            Self::Replay(replay) => std::slice::from_ref(&replay.level),
            Self::Pack(pack) => &pack.levels,
            Self::RoomSet(_) | Self::Settings(_) | Self::Mission(_) | Self::Skin(_) => &[],
        }
    }

    /// Every problem. Whether settings can be met is for [`crate::Generator::new`] to say.
    pub fn validate(&self) -> Vec<Problem> {
        self.validate_parts().into_iter().map(|(_, problem)| problem).collect()
    }

    /// Every problem, with the index of the pack's level or the set's room that has it.
    pub fn validate_parts(&self) -> Vec<(usize, Problem)> {
        match self {
            Self::Level(_) | Self::Replay(_) | Self::Settings(_) => {
                self.levels().iter().flat_map(Level::validate).map(|problem| (0, problem)).collect()
            }
            Self::Pack(pack) => pack.validate(),
            Self::RoomSet(set) => soundness::of_room_set(set),
            Self::Skin(skin) => skin.validate().into_iter().map(|problem| (0, problem)).collect(),
            Self::Mission(mission) => mission.validate().into_iter().map(|problem| (0, problem)).collect(),
        }
    }
}

impl<L: Into<Level>> From<L> for AnyFile {
    fn from(level: L) -> Self {
        Self::Level(level.into())
    }
}

/// Something that has a file.
pub trait Save {
    /// The file's text, in the canonical form.
    fn to_text(&self) -> String;

    /// Replaces the file at `path` atomically. What is past a limit, and so would not load again, is refused.
    #[cfg(not(target_arch = "wasm32"))]
    fn save(&self, path: impl AsRef<std::path::Path>) -> std::io::Result<()> {
        crate::disk::save(path.as_ref(), &self.to_text())
    }
}

macro_rules! saved_by {
    ($($type:ty: $write:path,)*) => {$(
        impl Save for $type {
            fn to_text(&self) -> String {
                $write(self)
            }
        }
    )*};
}

saved_by! {
    Level: wire::level_text,
    Replay: wire::replay_text,
    Pack: wire::pack_text,
    RoomSet: wire::room_set_text,
    Settings: wire::settings_text,
    Mission: wire::mission_text,
    SkinFile: wire::skin_text,
}

impl Save for AnyFile {
    fn to_text(&self) -> String {
        match self {
            Self::Level(level) => level.to_text(),
            Self::Replay(replay) => replay.to_text(),
            Self::Pack(pack) => pack.to_text(),
            Self::RoomSet(set) => set.to_text(),
            Self::Settings(settings) => settings.to_text(),
            Self::Mission(mission) => mission.to_text(),
            Self::Skin(skin) => skin.to_text(),
        }
    }
}
