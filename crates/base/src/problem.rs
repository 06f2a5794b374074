//! The rules' ids, and what is reported when one is broken.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use crate::cause::{AnyCause, Cause};
use crate::{Cell, Move, Tile};

macro_rules! rules {
    ($($variant:ident $id:literal $severity:ident $may_be_waived:literal,)*) => {
        /// A rule that a file must keep. The ids are a public contract.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(ascii_case_insensitive)]
        #[non_exhaustive]
        pub enum Rule { $(#[doc = concat!("`", $id, "`")] #[strum(serialize = $id)] $variant,)* }

        impl Rule {
            /// Every rule.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// How grave it is to break the rule, unless it is waived.
            pub const fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity,)* }
            }

            /// Whether a level's `allow` may name it. Winning depends on the others.
            pub const fn may_be_waived(self) -> bool {
                match self { $(Self::$variant => $may_be_waived,)* }
            }
        }
    };
}

rules! {
    FileSyntax "file.syntax" Error false,
    FileShape "file.shape" Error false,
    FileVersion "file.version" Error false,
    FileLimit "file.limit" Error false,
    DungeonGrid "dungeon.grid" Error false,
    DungeonRoomCount "dungeon.room-count" Error true,
    DungeonClusters "dungeon.clusters" Error true,
    DungeonStart "dungeon.start" Error false,
    DungeonChalice "dungeon.chalice" Error false,
    DungeonBoss "dungeon.boss" Error true,
    DungeonConnected "dungeon.connected" Error false,
    DungeonStairs "dungeon.stairs" Error false,
    DungeonSections "dungeon.sections" Error true,
    DungeonKeys "dungeon.keys" Error false,
    DungeonAllKeys "dungeon.all-keys" Error true,
    DungeonItems "dungeon.items" Error true,
    DungeonWinnable "dungeon.winnable" Error false,
    DungeonStrength "dungeon.strength" Error true,
    DungeonSecrets "dungeon.secrets" Error true,
    RoomPlacement "room.placement" Error false,
    RoomEntrances "room.entrances" Error false,
    RoomFloor "room.floor" Error false,
    RoomEnemies "room.enemies" Error true,
    RoomBlocks "room.blocks" Error false,
    RoomSealed "room.sealed" Error false,
    RoomAmbush "room.ambush" Error false,
    RoomDoorstep "room.doorstep" Warning true,
    PillDiseases "pill.diseases" Error false,
    PillLimit "pill.limit" Error false,
    PillTall "pill.tall" Warning true,
    PillLines "pill.lines" Error false,
    PillLinks "pill.links" Error false,
    PillSupport "pill.support" Error false,
    PillSpout "pill.spout" Error false,
    PillSupply "pill.supply" Error false,
    StageGrid "stage.grid" Error false,
    StageStart "stage.start" Error false,
    StageConnected "stage.connected" Error false,
    StageExit "stage.exit" Error false,
    StageDeadEnd "stage.dead-end" Warning true,
    DungeonNames "dungeon.names" Error false,
    DungeonTrap "dungeon.trap" Error true,
    DungeonUndecided "dungeon.undecided" Error true,
    MissionPlaces "mission.places" Error false,
    SkinSheet "skin.sheet" Error false,
    SkinTile "skin.tile" Error false,
    SkinMasks "skin.masks" Note false,
    SkinUse "skin.use" Warning false,
}

impl Rule {
    /// The id, such as `dungeon.keys`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether each room keeps or breaks it by itself.
    #[doc(hidden)]
    pub fn is_about_one_room(self) -> bool {
        matches!(
            self,
            Self::RoomPlacement
                | Self::RoomEntrances
                | Self::RoomFloor
                | Self::RoomEnemies
                | Self::RoomBlocks
                | Self::RoomSealed
                | Self::RoomAmbush
                | Self::RoomDoorstep
        )
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// How grave a problem is, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// The level is not valid.
    Error,
    /// It fails only a strict check.
    Warning,
    /// It fails nothing.
    Note,
}

/// A broken rule, its cause in a designer's words, and its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The rule.
    pub rule: Rule,
    /// How grave it is.
    pub severity: Severity,
    /// A sentence that names the cause.
    pub message: String,
    /// The line in the file, from 1, if the level was read from one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<Cell>,
    /// The tile, in that room or in the bottle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tile: Option<Tile>,
    /// The far side of the door or staircase at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_room: Option<Cell>,
    /// For `dungeon.trap`, the play that ends in the trap.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Move>,
    /// In a mission, the ids of the places that it is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Arc<str>>,
    /// In a mission, the indices of the links that it is about.
    #[serde(skip)]
    pub links: Vec<usize>,
    /// For `dungeon.trap` in a mission, the play that ends in the trap.
    #[serde(rename = "steps", skip_serializing_if = "Vec::is_empty")]
    pub mission_steps: Vec<Move<Arc<str>>>,
    /// All the rooms that it is about, such as those that cannot be reached.
    #[serde(skip)]
    pub rooms: Vec<Cell>,
    /// All the tiles that it is about, in `room` or in the bottle.
    #[serde(skip)]
    pub tiles: Vec<Tile>,
    #[serde(skip)]
    cause: AnyCause,
}

impl Problem {
    /// A problem of the rule's own severity, with no place.
    #[cold]
    pub fn new(rule: Rule, message: impl Into<String>) -> Self {
        Self {
            rule,
            severity: rule.severity(),
            message: message.into(),
            line: None,
            room: None,
            tile: None,
            other_room: None,
            steps: Vec::new(),
            places: Vec::new(),
            links: Vec::new(),
            mission_steps: Vec::new(),
            rooms: Vec::new(),
            tiles: Vec::new(),
            cause: AnyCause(None),
        }
    }

    /// A problem of the rule's own severity, with no place, whose sentence is made from `cause`.
    #[doc(hidden)]
    #[cold]
    pub fn of(rule: Rule, cause: impl Cause) -> Self {
        let problem = Self::new(rule, cause.to_string());
        Self { cause: AnyCause(Some(Arc::new(cause))), ..problem }
    }

    /// The cause, if it is a `T`.
    #[doc(hidden)]
    pub fn cause<T: Cause>(&self) -> Option<&T> {
        self.cause.as_any()?.downcast_ref()
    }

    /// Whether both break one rule for one reason. A problem that a user made has only its sentence to go by.
    pub(crate) fn has_same_cause(&self, other: &Self) -> bool {
        let is_same = match (&self.cause.0, other.cause.as_any()) {
            (Some(own), Some(others)) => own.equals(others),
            (None, _) | (_, None) => self.message == other.message,
        };
        self.rule == other.rule && is_same
    }

    /// The same, on a line of the file.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same, in a room.
    #[must_use]
    pub fn in_room(self, room: Cell) -> Self {
        Self { room: Some(room), ..self }
    }

    /// The same, on a tile.
    #[must_use]
    pub fn on_tile(self, tile: Tile) -> Self {
        Self { tile: Some(tile), ..self }
    }

    /// The same, at the door or staircase from `room` to `other`.
    #[must_use]
    pub fn between(self, room: Cell, other: Cell) -> Self {
        Self { room: Some(room), other_room: Some(other), ..self }
    }

    /// The same, about several rooms, and placed in the first unless it has a place.
    #[must_use]
    pub fn about_rooms(self, rooms: Vec<Cell>) -> Self {
        Self { room: self.room.or(rooms.first().copied()), rooms, ..self }
    }

    /// The same, about some places of a mission.
    #[doc(hidden)]
    #[must_use]
    pub fn about_places(self, places: Vec<Arc<str>>) -> Self {
        Self { places, ..self }
    }

    /// The same, about several tiles, and placed on the first unless it has a tile.
    #[must_use]
    pub fn about_tiles(self, tiles: Vec<Tile>) -> Self {
        Self { tile: self.tile.or(tiles.first().copied()), tiles, ..self }
    }

    /// Turns the problems of the rules in `allow` into notes, and puts the gravest first.
    pub fn waive(problems: &mut [Self], allow: &[Rule]) {
        for problem in problems.iter_mut() {
            if problem.rule.may_be_waived() && allow.contains(&problem.rule) {
                problem.severity = Severity::Note;
            }
        }
        problems.sort_by_key(|problem| problem.severity);
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", self.severity, self.rule, self.message)
    }
}

/// Whether none of `problems` is an error.
pub fn is_valid(problems: &[Problem]) -> bool {
    problems.iter().all(|problem| problem.severity != Severity::Error)
}
