//! What a document can hold, and what each kind has room for.

use levelsmith_base::{Cell, Meta, Problem, Role, RoomMap, RoomSet, Size, Span, Terrain, ThingKind};
use levelsmith_dungeon::{Difficulty, Dungeon, Limits};
use levelsmith_level::{AnyFile, Level, LevelKind, Pack, Save};
use levelsmith_pill::Bottle;
use levelsmith_stage::Stage;

use crate::{RoomBoard, Stamp};

const DUNGEON_ROOM: Size = Size::new(13, 7);
const DUNGEON_GRID: Size = Size::new(6, 6);
const DUNGEON_LEAST_ROOMS: u32 = 4;
const DUNGEON_MOST_ROOMS: u32 = 36;
const DUNGEON_MOST_STAIRS: u32 = 3;
const DUNGEON_MOST_ENEMIES_IN_A_ROOM: u32 = 5;
const STAGE_ROOM: Size = Size::new(25, 15);
const STAGE_GRID: Size = Size::new(5, 5);
const STAGE_EXIT_DEPTH: u32 = 3;

/// What a document holds.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
#[allow(clippy::large_enum_variant, reason = "most documents are levels, which are the large variant")]
pub enum Content {
    Level(Level),
    RoomSet(RoomBoard),
    Pack(Pack),
}

impl<L: Into<Level>> From<L> for Content {
    fn from(level: L) -> Self {
        Self::Level(level.into())
    }
}

impl Content {
    /// What `file` holds, or the file again if it is settings or a replay.
    pub fn of_file(file: AnyFile) -> Result<Self, Box<AnyFile>> {
        match file {
            AnyFile::Level(level) => Ok(Self::Level(level)),
            AnyFile::RoomSet(set) => Ok(Self::RoomSet(set.into())),
            AnyFile::Pack(pack) => Ok(Self::Pack(pack)),
            other => Err(Box::new(other)),
        }
    }

    /// A level of `kind` with nothing in it.
    pub fn empty_level(kind: LevelKind) -> Self {
        match kind {
            LevelKind::Dungeon => {
                let rooms = Span::new(DUNGEON_LEAST_ROOMS, DUNGEON_MOST_ROOMS);
                let limits = Limits::new(rooms, DUNGEON_MOST_STAIRS, DUNGEON_MOST_ENEMIES_IN_A_ROOM);
                let map = RoomMap::new(DUNGEON_GRID, DUNGEON_ROOM);
                Dungeon::new(Difficulty::Normal, limits, map).into()
            }
            LevelKind::Pill => Bottle::new(1).into(),
            LevelKind::Stage => Stage::new(STAGE_EXIT_DEPTH, RoomMap::new(STAGE_GRID, STAGE_ROOM)).into(),
        }
    }

    /// A room set with no room, for rooms of `room_size` or else of a dungeon's usual size.
    pub fn empty_room_set(room_size: Option<Size>) -> Self {
        Self::RoomSet(RoomSet::new(room_size.unwrap_or(DUNGEON_ROOM)).into())
    }

    /// What it is, such as "room set".
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Level(Level::Dungeon(_)) => "dungeon",
            Self::Level(Level::Pill(_)) => "bottle",
            Self::Level(Level::Stage(_)) => "stage",
            Self::RoomSet(_) => "room set",
            Self::Pack(_) => "pack",
        }
    }

    /// The level that it is, unless it is a room set or a pack.
    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::RoomSet(_) | Self::Pack(_) => None,
        }
    }

    /// Its one level, or a pack's; none for a room set.
    pub fn levels(&self) -> &[Level] {
        match self {
            Self::Level(level) => std::slice::from_ref(level),
            Self::Pack(pack) => &pack.levels,
            Self::RoomSet(_) => &[],
        }
    }

    /// [`Content::level`], to be changed.
    pub fn level_mut(&mut self) -> Option<&mut Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::RoomSet(_) | Self::Pack(_) => None,
        }
    }

    /// Its rooms, if it is of a kind that has them.
    pub fn map(&self) -> Option<&RoomMap> {
        match self {
            Self::Level(level) => level.map(),
            Self::RoomSet(board) => Some(&board.map),
            Self::Pack(_) => None,
        }
    }

    /// The same, to be changed.
    pub fn map_mut(&mut self) -> Option<&mut RoomMap> {
        match self {
            Self::Level(level) => level.map_mut(),
            Self::RoomSet(board) => Some(&mut board.map),
            Self::Pack(_) => None,
        }
    }

    /// Its name, origin, and the designer's own data.
    pub fn meta(&self) -> &Meta {
        match self {
            Self::Level(level) => level.meta(),
            Self::RoomSet(board) => &board.meta,
            Self::Pack(pack) => &pack.meta,
        }
    }

    /// The same, to be changed.
    pub fn meta_mut(&mut self) -> &mut Meta {
        match self {
            Self::Level(level) => level.meta_mut(),
            Self::RoomSet(board) => &mut board.meta,
            Self::Pack(pack) => &mut pack.meta,
        }
    }

    /// Its file, in the canonical form.
    pub fn text(&self) -> String {
        match self {
            Self::Level(level) => level.to_text(),
            Self::RoomSet(board) => board.room_set().to_text(),
            Self::Pack(pack) => pack.to_text(),
        }
    }

    /// The content whose file is `text`, if it is one.
    pub fn from_text(text: &str) -> Option<Self> {
        Self::of_file(levelsmith_level::read(text).ok()?.file).ok()
    }

    /// Every problem. A room set's are placed on its board, and a pack's in the cell `(level, 0)`.
    pub fn problems(&self) -> Vec<Problem> {
        match self {
            Self::Level(level) => level.validate(),
            Self::Pack(pack) => pack
                .validate()
                .into_iter()
                .map(|(level, problem)| problem.in_room(Self::cell_of_pack_level(level)))
                .collect(),
            Self::RoomSet(board) => board.problems(),
        }
    }

    /// The terrain of `mark`, if it is a tile that may be painted here.
    pub fn terrain_of(&self, mark: char) -> Option<Terrain> {
        let is_stage = matches!(self, Self::Level(Level::Stage(_)));
        self.meta().defs.terrain_of(mark).filter(|it| !is_stage || Self::suits_stage(*it))
    }

    /// Whether a stage may have tiles of `terrain`.
    #[doc(hidden)]
    pub fn suits_stage(terrain: Terrain) -> bool {
        !matches!(terrain, Terrain::Spikes | Terrain::Block)
    }

    /// What stands for a pack's level, counted from 0, in the `room` of its problems.
    #[doc(hidden)]
    pub fn cell_of_pack_level(number: usize) -> Cell {
        Cell::new(number as i32, 0)
    }

    /// Whether `stamp` may be placed here.
    pub fn takes(&self, stamp: &Stamp) -> bool {
        use levelsmith_base::Name::Own;
        let defs = &self.meta().defs;
        let is_dungeon = matches!(self, Self::Level(Level::Dungeon(_)));
        let is_stage = matches!(self, Self::Level(Level::Stage(_)));
        let has_enemies = is_dungeon || matches!(self, Self::RoomSet(_));
        match stamp {
            Stamp::Role(role) => is_dungeon || is_stage && *role == Role::Start,
            Stamp::Thing(ThingKind::Marker(_)) => self.map().is_some(),
            Stamp::Thing(ThingKind::Enemy(Own(name))) => has_enemies && defs.species.contains_key(name),
            Stamp::Thing(ThingKind::Enemy(_)) => has_enemies,
            Stamp::Thing(ThingKind::Item(Own(name))) => is_dungeon && defs.items.contains_key(name),
            Stamp::Thing(ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Switch { .. } | ThingKind::Hazard(_)) => {
                is_dungeon
            }
            Stamp::Thing(ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner) => is_stage,
        }
    }

    /// Puts it in the order of its file, which is what edits and their differences rely on.
    pub(crate) fn tidy(&mut self) {
        if let Self::RoomSet(board) = self {
            board.tidy();
        }
        if let Some(map) = self.map_mut() {
            map.sort();
        }
    }
}
