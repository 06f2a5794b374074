//! A level of any kind.

use levelsmith_base::{Fix, Measure, Meta, Problem, RoomMap, stable_hash};
use levelsmith_dungeon::Dungeon;
use levelsmith_pill::Bottle;
use levelsmith_stage::Stage;

use crate::{LevelKind, soundness, wire};

/// A level of any kind. It may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, clippy::large_enum_variant)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Level {
    Dungeon(Dungeon),
    Pill(Bottle),
    Stage(Stage),
}

macro_rules! kinds {
    ($($variant:ident $type:ident $get:ident $get_mut:ident,)*) => {$(
        impl From<$type> for Level {
            fn from(level: $type) -> Self {
                Self::$variant(level)
            }
        }

        impl Level {
            #[doc = concat!("The level, if it is a [`", stringify!($type), "`].")]
            pub fn $get(&self) -> Option<&$type> {
                if let Self::$variant(level) = self { Some(level) } else { None }
            }

            #[doc = concat!("The level to be changed, if it is a [`", stringify!($type), "`].")]
            pub fn $get_mut(&mut self) -> Option<&mut $type> {
                if let Self::$variant(level) = self { Some(level) } else { None }
            }
        }
    )*};
}

kinds! {
    Dungeon Dungeon as_dungeon as_dungeon_mut,
    Pill Bottle as_pill as_pill_mut,
    Stage Stage as_stage as_stage_mut,
}

impl Level {
    /// Its kind.
    pub fn kind(&self) -> LevelKind {
        match self {
            Self::Dungeon(_) => LevelKind::Dungeon,
            Self::Pill(_) => LevelKind::Pill,
            Self::Stage(_) => LevelKind::Stage,
        }
    }

    /// Its name, origin, and the designer's own data.
    pub fn meta(&self) -> &Meta {
        match self {
            Self::Dungeon(Dungeon { meta, .. }) | Self::Pill(Bottle { meta, .. }) | Self::Stage(Stage { meta, .. }) => {
                meta
            }
        }
    }

    /// The same, to be changed.
    pub fn meta_mut(&mut self) -> &mut Meta {
        match self {
            Self::Dungeon(Dungeon { meta, .. }) | Self::Pill(Bottle { meta, .. }) | Self::Stage(Stage { meta, .. }) => {
                meta
            }
        }
    }

    /// Its rooms and doors, if its kind has them.
    pub fn map(&self) -> Option<&RoomMap> {
        match self {
            Self::Dungeon(Dungeon { map, .. }) | Self::Stage(Stage { map, .. }) => Some(map),
            Self::Pill(_) => None,
        }
    }

    /// The same, to be changed.
    pub fn map_mut(&mut self) -> Option<&mut RoomMap> {
        match self {
            Self::Dungeon(Dungeon { map, .. }) | Self::Stage(Stage { map, .. }) => Some(map),
            Self::Pill(_) => None,
        }
    }

    /// Its name, or if it has none, a few words that tell it from others.
    pub fn title(&self) -> String {
        if let Some(name) = self.meta().given_name() {
            return name.to_owned();
        }
        let what = match self {
            Self::Dungeon(_) => "Dungeon".to_owned(),
            Self::Pill(bottle) if bottle.pills.is_some() => "Pill puzzle".to_owned(),
            Self::Pill(bottle) => format!("Pill level {}", bottle.level),
            Self::Stage(_) => "Stage".to_owned(),
        };
        self.meta().origin.as_ref().map_or_else(|| what.clone(), |origin| format!("{what}, seed {}", origin.seed))
    }

    /// A copy in the order of its file, which is the order in which a game must see it for a replay to survive saving.
    #[must_use]
    pub fn sorted(&self) -> Self {
        let mut level = self.clone();
        if let Some(map) = level.map_mut() {
            map.sort();
        }
        level
    }

    /// Every problem, the gravest first.
    pub fn validate(&self) -> Vec<Problem> {
        let mut problems = match self {
            Self::Dungeon(dungeon) => levelsmith_dungeon::rules::validate(dungeon),
            Self::Pill(bottle) => levelsmith_pill::rules::validate(bottle),
            Self::Stage(stage) => levelsmith_stage::rules::validate(stage),
        };
        let unsound = soundness::of_level(self);
        if !unsound.is_empty() {
            problems.splice(..0, unsound);
        }
        problems
    }

    /// The changes that would each remove `problem`, the best first. Each is tried on a copy, so this takes a while.
    pub fn fixes(&self, problem: &Problem) -> Vec<Fix<Self>> {
        fn lift<L: 'static>(fixes: Vec<Fix<L>>, part: fn(&mut Level) -> Option<&mut L>) -> Vec<Fix<Level>> {
            fixes.into_iter().map(|fix| fix.within(part)).collect()
        }
        match self {
            Self::Dungeon(dungeon) => lift(levelsmith_dungeon::fixes::fixes(dungeon, problem), Self::as_dungeon_mut),
            Self::Pill(bottle) => lift(levelsmith_pill::fixes(bottle, problem), Self::as_pill_mut),
            Self::Stage(stage) => lift(levelsmith_stage::fixes(stage, problem), Self::as_stage_mut),
        }
    }

    /// Its shape and difficulty in figures. Levels of one kind have the same measures, in the same order.
    pub fn measures(&self) -> Vec<Measure> {
        match self {
            Self::Dungeon(dungeon) => levelsmith_dungeon::measures::measures(dungeon),
            Self::Pill(bottle) => levelsmith_pill::measures(bottle),
            Self::Stage(stage) => levelsmith_stage::measures(stage),
        }
    }

    /// The way through it, a sentence a step; empty for a bottle, whose way only the bot can tell.
    pub fn walkthrough(&self) -> Vec<String> {
        match self {
            Self::Dungeon(dungeon) => {
                levelsmith_dungeon::measures::walkthrough(dungeon).iter().map(ToString::to_string).collect()
            }
            Self::Pill(_) => Vec::new(),
            Self::Stage(stage) => {
                let cells: Vec<String> =
                    stage.route().iter().map(|&room| stage.map.rooms[room].at.to_string()).collect();
                if cells.is_empty() {
                    return Vec::new();
                }
                vec![format!("From the start to the nearest exit: {}.", cells.join(", "))]
            }
        }
    }

    /// A hash of all but its name, origin, skin and `$schema`. It is the same on every machine, so it may be stored.
    pub fn fingerprint(&self) -> u64 {
        stable_hash(wire::level_content(self).as_bytes())
    }

    /// Its file for engines: a playable level with every default spelt out, and each room's `derived`.
    pub fn to_engine_json(&self) -> String {
        wire::level_for_engines(self, None)
    }

    /// The same with the finished `tiles` of its rooms.
    #[doc(hidden)]
    pub fn to_engine_json_with(&self, tiles: Option<crate::EngineTiles>) -> String {
        wire::level_for_engines(self, tiles)
    }
}
