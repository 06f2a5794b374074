//! The kinds of file and of level.

use levelsmith_base::{Button, Measure, RoomMap, Size, Span};
use levelsmith_dungeon::{Difficulty, Dungeon, Limits};

use crate::{Level, wire};

/// What a file holds: its `kind` field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FileKind {
    Dungeon,
    Pill,
    Stage,
    Replay,
    Pack,
    RoomSet,
    Settings,
    Mission,
    Skin,
}

impl FileKind {
    /// Every kind.
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The same kind, if it is one of level.
    pub fn level_kind(self) -> Option<LevelKind> {
        LevelKind::ALL.iter().copied().find(|&kind| Self::from(kind) == self)
    }

    /// The JSON Schema of `kind`, or with none, of every kind.
    pub fn schema(kind: Option<Self>) -> String {
        wire::schema(kind)
    }

    /// As in a sentence: "a room set".
    pub fn noun(self) -> &'static str {
        match self {
            Self::Dungeon => "a dungeon",
            Self::Pill => "a pill level",
            Self::Stage => "a stage",
            Self::Replay => "a replay",
            Self::Pack => "a pack",
            Self::RoomSet => "a room set",
            Self::Settings => "a settings file",
            Self::Mission => "a mission",
            Self::Skin => "a skin",
        }
    }
}

/// The game that a level is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[allow(missing_docs)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum LevelKind {
    Dungeon,
    Pill,
    Stage,
}

impl From<LevelKind> for FileKind {
    fn from(kind: LevelKind) -> Self {
        match kind {
            LevelKind::Dungeon => Self::Dungeon,
            LevelKind::Pill => Self::Pill,
            LevelKind::Stage => Self::Stage,
        }
    }
}

impl LevelKind {
    /// Every kind.
    pub const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The buttons that its game listens to.
    pub const fn buttons(self) -> &'static [Button] {
        match self {
            Self::Dungeon => levelsmith_dungeon::game::BUTTONS,
            Self::Pill => levelsmith_pill::game::BUTTONS,
            Self::Stage => levelsmith_stage::game::BUTTONS,
        }
    }

    /// The revision of its game's rules and tuning, which replays record.
    pub(crate) const fn game_revision(self) -> u32 {
        match self {
            Self::Dungeon => levelsmith_dungeon::game::REVISION,
            Self::Pill => levelsmith_pill::game::REVISION,
            Self::Stage => levelsmith_stage::game::REVISION,
        }
    }

    /// The revision of its generator, which origins record.
    pub const fn generator_revision(self) -> u32 {
        match self {
            Self::Dungeon => levelsmith_dungeon::generate::REVISION,
            Self::Pill => levelsmith_pill::generate::REVISION,
            Self::Stage => levelsmith_stage::generate::REVISION,
        }
    }

    /// The measures that its levels have, in the order of [`Level::measures`]. The values are an empty level's.
    pub fn measures(self) -> Vec<Measure> {
        let map = RoomMap::new(Size::new(1, 1), Size::new(5, 5));
        let empty: Level = match self {
            Self::Dungeon => Dungeon::new(Difficulty::Normal, Limits::new(Span::exactly(0), 0, 0), map).into(),
            Self::Pill => levelsmith_pill::Bottle::default().into(),
            Self::Stage => levelsmith_stage::Stage::new(0, map).into(),
        };
        empty.measures()
    }
}
