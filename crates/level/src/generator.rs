//! A generator of any kind.

use std::sync::LazyLock;

use levelsmith_base::{Origin, Props, Refusal, RoomSet, Seed, Style, stable_hash};
use levelsmith_dungeon::generate::{self as dungeon, Part};
use levelsmith_pill::generate as pill;
use levelsmith_stage::generate as stage;

use crate::json::quoted;
use crate::{FileKind, Level, LevelKind, Mission, MissionChoice, Options, RoomSetChoice, Save, Settings, read};

/// The pre-made rooms that come with Levelsmith, if `kind` has rooms.
pub fn built_in_room_set(kind: LevelKind) -> Option<&'static RoomSet> {
    fn parse(text: &str) -> RoomSet {
        read(text).ok().and_then(|file| file.into_room_set().ok()).expect("tests read the built-in room sets")
    }
    static DUNGEON: LazyLock<RoomSet> = LazyLock::new(|| parse(include_str!("../assets/dungeon-rooms.json")));
    static STAGE: LazyLock<RoomSet> = LazyLock::new(|| parse(include_str!("../assets/stage-rooms.json")));
    match kind {
        LevelKind::Dungeon => Some(&DUNGEON),
        LevelKind::Pill => None,
        LevelKind::Stage => Some(&STAGE),
    }
}

/// Settings that have been checked. Threads can share one.
#[derive(Clone, Debug)]
pub struct Generator {
    engine: Engine,
    /// The settings, with their room set and mission as an origin names them.
    settings: Settings,
    /// The same, as the `settings` of each level's origin.
    recorded: Props,
}

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant)]
enum Engine {
    Dungeon(dungeon::Generator),
    Pill(pill::Settings),
    Stage(stage::Generator),
}

impl RoomSetChoice {
    /// What an origin says of `set`.
    pub fn recording(set: &RoomSet) -> Self {
        let hash = format!("{:016x}", stable_hash(set.to_text().as_bytes()));
        Self::Recorded { name: set.meta.name.clone().unwrap_or_default(), hash }
    }
}

impl MissionChoice {
    /// What an origin says of `mission`. Where its places are drawn makes no difference to a dungeon, nor to this.
    #[doc(hidden)]
    pub fn recording(mission: &Mission) -> Self {
        let mut undrawn = mission.clone();
        for place in &mut undrawn.places {
            place.drawn_at = None;
        }
        let hash = format!("{:016x}", stable_hash(undrawn.to_text().as_bytes()));
        Self::Recorded { name: mission.meta.name.clone().unwrap_or_default(), hash }
    }

    fn is_needed(&self) -> Refusal {
        let what = match self {
            Self::File(path) => format!(" at {}", quoted(path)),
            Self::Recorded { name, .. } if name.is_empty() => String::new(),
            Self::Recorded { name, .. } => format!(" {}", quoted(name)),
        };
        Refusal::new(format!("The mission{what} is needed."), "Give its file.")
    }
}

impl Generator {
    /// Checks `settings`. `room_set` takes the place of the one that they name, and is needed if that is a file.
    ///
    /// A mission that they name must be among their options. Without one that an origin names, the generator can only
    /// regenerate, as a dungeon's rooms tell its mission.
    pub fn new(settings: &Settings, room_set: Option<&RoomSet>) -> Result<Self, Refusal> {
        let mut recorded = settings.clone();
        let kind = settings.kind();
        let missing = |what: String| {
            Refusal::new(format!("The room set {what} is needed."), "Give its file, or choose another set.")
        };
        let room_set = match (room_set, &settings.room_set) {
            (Some(set), _) => {
                recorded.room_set = RoomSetChoice::recording(set);
                Some(set)
            }
            (None, RoomSetChoice::Default) => None,
            (None, RoomSetChoice::BuiltIn) => built_in_room_set(kind),
            (None, RoomSetChoice::File(path)) => return Err(missing(format!("at {}", quoted(path)))),
            (None, RoomSetChoice::Recorded { name, .. }) => return Err(missing(quoted(name))),
        };
        match (settings.mission_at_hand(), &settings.mission) {
            (Some(mission), _) => recorded.mission = Some(MissionChoice::recording(mission)),
            (None, Some(file @ MissionChoice::File(_))) => return Err(file.is_needed()),
            (None, Some(MissionChoice::Recorded { .. }) | None) => {}
        }
        let engine = match &settings.options {
            Options::Dungeon(options) => Engine::Dungeon(dungeon::Generator::new(options, room_set)?),
            Options::Pill(options) => {
                options.check()?;
                Engine::Pill(*options)
            }
            Options::Stage(options) => {
                let set = room_set.or_else(|| built_in_room_set(kind)).expect("stages have a built-in room set");
                Engine::Stage(stage::Generator::new(options, set)?)
            }
        };
        Ok(Self { engine, recorded: recorded.as_fields(), settings: recorded })
    }

    /// The kind of level that it makes.
    pub fn kind(&self) -> LevelKind {
        match self.engine {
            Engine::Dungeon(_) => LevelKind::Dungeon,
            Engine::Pill(_) => LevelKind::Pill,
            Engine::Stage(_) => LevelKind::Stage,
        }
    }

    /// The level of `seed`, with its origin, and the skin of the settings as they spell it.
    pub fn generate(&self, seed: &Seed) -> Result<Level, Refusal> {
        let mut level = self.generate_bare(seed)?;
        if let Some(skin) = &self.settings.meta.skin {
            level.meta_mut().skin = Some(skin.clone());
        }
        Ok(self.with_origin(level, seed, self.recorded.clone()))
    }

    /// The same with no origin, which is quicker, for levels that are looked at and dropped.
    pub fn generate_bare(&self, seed: &Seed) -> Result<Level, Refusal> {
        self.check_mission_is_at_hand()?;
        match &self.engine {
            Engine::Dungeon(generator) => {
                Ok(generator.generate_for_skin(self.settings.meta.skin.as_deref(), seed).into())
            }
            Engine::Pill(settings) => pill::generate(seed, settings).map(Level::from),
            Engine::Stage(generator) => {
                generator.generate_for_skin(self.settings.meta.skin.as_deref(), seed).map(Level::from)
            }
        }
    }

    /// Refuses settings that name a mission which they do not have.
    #[doc(hidden)]
    pub fn check_mission_is_at_hand(&self) -> Result<(), Refusal> {
        match &self.settings.mission {
            Some(named) if self.settings.mission_at_hand().is_none() => Err(named.is_needed()),
            Some(_) | None => Ok(()),
        }
    }

    /// `level` made anew from `seed`, with its pinned rooms, name, `props`, `defs` and `allow` kept.
    ///
    /// A dungeon keeps its `rules` too, and its number of each kind of gate that the settings say nothing of.
    pub fn regenerate(&self, level: &Level, seed: &Seed) -> Result<Level, Refusal> {
        if self.kind() != level.kind() {
            return Err(self.other_kind(level));
        }
        let has_pins = level.map().is_some_and(|map| map.rooms.iter().any(|room| room.pinned));
        let mut recorded = self.recorded.clone();
        let mut meta = level.meta().clone();
        meta.skin = meta.skin.or_else(|| self.settings.meta.skin.clone());
        let mut regenerated = match (&self.engine, level) {
            (Engine::Dungeon(generator), Level::Dungeon(old)) => {
                let mut skinned = old.clone();
                skinned.meta.skin.clone_from(&meta.skin);
                let new = generator.regenerate(&skinned, Part::Unpinned, seed)?;
                // What becomes an adventure gains the name and the skin that it lacked.
                meta.name.clone_from(&new.meta.name);
                meta.skin.clone_from(&new.meta.skin);
                let mut used = self.settings.clone();
                used.options = Options::Dungeon(generator.settings_to_regenerate(old));
                if used.mission.is_none() && new.map.rooms.iter().any(|room| room.place.is_some()) {
                    used.mission = Settings::of(level).mission;
                }
                recorded = used.as_fields();
                new.into()
            }
            (Engine::Stage(generator), Level::Stage(old))
                if has_pins || !old.breeds.is_empty() || self.settings.options.style() == Style::Adventure =>
            {
                let mut skinned = old.clone();
                skinned.meta.skin.clone_from(&meta.skin);
                let new = generator.regenerate(&skinned, seed)?;
                meta.name.clone_from(&new.meta.name);
                meta.skin.clone_from(&new.meta.skin);
                new.into()
            }
            (Engine::Dungeon(_) | Engine::Pill(_) | Engine::Stage(_), _) => self.generate_bare(seed)?,
        };
        meta.defs = std::mem::take(&mut regenerated.meta_mut().defs);
        meta.defs.adopt(&level.meta().defs);
        // A bottle's generated name tells its figure, and so goes with it.
        if self.kind() == LevelKind::Pill && meta.name.as_deref().is_none_or(pill::is_generated_name) {
            meta.name.clone_from(&regenerated.meta().name);
        }
        if self.settings.mission_at_hand().is_some() {
            meta.allow = std::mem::take(&mut regenerated.meta_mut().allow);
        }
        *regenerated.meta_mut() = meta;
        Ok(self.with_origin(regenerated, seed, recorded))
    }

    /// The dungeon generator, for what only it does: bare layouts, and making one part anew.
    pub fn as_dungeon(&self) -> Option<&dungeon::Generator> {
        if let Engine::Dungeon(generator) = &self.engine { Some(generator) } else { None }
    }

    /// The stage generator, for what only it does: swapping a room's template.
    pub fn as_stage(&self) -> Option<&stage::Generator> {
        if let Engine::Stage(generator) = &self.engine { Some(generator) } else { None }
    }

    fn with_origin(&self, mut level: Level, seed: &Seed, recorded: Props) -> Level {
        let revision = self.kind().generator_revision();
        level.meta_mut().origin = Some(Origin::new(seed.clone(), revision, recorded));
        level
    }

    fn other_kind(&self, level: &Level) -> Refusal {
        let [made, given] = [self.kind(), level.kind()].map(|kind| FileKind::from(kind).noun());
        Refusal::new(format!("These settings make {made}, not {given}."), format!("Choose settings for {given}."))
    }
}
