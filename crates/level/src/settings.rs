//! A generator's options, which the editor and CI share.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use levelsmith_base::{Meta, Props, Seed, Style};
use levelsmith_dungeon::generate as dungeon;
use levelsmith_pill::generate as pill;
use levelsmith_stage::generate as stage;

use crate::paths::{folder_of, follow};
use crate::{Level, LevelKind, Mission, wire};

/// What a settings file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Its name, and the designer's own data. A dungeon generator's `defs` are among its options.
    pub meta: Meta,
    /// The options of one generator.
    pub options: Options,
    /// The pre-made rooms to build from.
    pub room_set: RoomSetChoice,
    /// The mission that dungeons are to follow, by name. Whoever has it puts it among the dungeon's options.
    pub mission: Option<MissionChoice>,
}

/// The options of any generator.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, clippy::large_enum_variant)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Options {
    Dungeon(dungeon::Settings),
    Pill(pill::Settings),
    Stage(stage::Settings),
}

impl Options {
    /// Which family of levels they give.
    pub fn style(&self) -> Style {
        match self {
            Self::Dungeon(options) => options.style,
            Self::Pill(options) => options.style,
            Self::Stage(options) => options.style,
        }
    }

    /// Makes them give levels of `style`.
    pub fn set_style(&mut self, style: Style) {
        match self {
            Self::Dungeon(options) => options.style = style,
            Self::Pill(options) => options.style = style,
            Self::Stage(options) => options.style = style,
        }
    }
}

/// Which pre-made rooms a generator builds from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum RoomSetChoice {
    /// For a dungeon, none: the generator draws its own floors. For a stage, the built-in set.
    #[default]
    Default,
    /// The set that comes with Levelsmith.
    BuiltIn,
    /// The set at this path, from the settings file's folder.
    File(String),
    /// The set that an origin names. Only whoever has its file can supply it.
    Recorded {
        /// Its name.
        name: String,
        /// A hash of its text.
        hash: String,
    },
}

impl RoomSetChoice {
    /// What [`RoomSetChoice::BuiltIn`] is called in files and on the command line.
    pub const BUILT_IN: &'static str = "built-in";
}

/// How settings name a mission.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum MissionChoice {
    /// The mission at this path, from the settings file's folder.
    File(String),
    /// The mission that an origin names. Only whoever has its file can supply it.
    Recorded {
        /// Its name.
        name: String,
        /// A hash of all in it that a dungeon follows.
        hash: String,
    },
}

impl From<Options> for Settings {
    fn from(options: Options) -> Self {
        Self { meta: Meta::default(), options, room_set: RoomSetChoice::Default, mission: None }
    }
}

impl Settings {
    /// The defaults of the generator of `kind`.
    pub fn new(kind: LevelKind) -> Self {
        Self::from(match kind {
            LevelKind::Dungeon => Options::Dungeon(dungeon::Settings::default()),
            LevelKind::Pill => Options::Pill(pill::Settings::default()),
            LevelKind::Stage => Options::Stage(stage::Settings::default()),
        })
    }

    /// The dungeon generator's defaults, for dungeons that follow `mission`.
    pub fn following(mission: Arc<Mission>) -> Self {
        let mut options = dungeon::Settings::default();
        options.mission = Some(mission);
        Self::from(Options::Dungeon(options))
    }

    /// The mission among a dungeon's options, if one is at hand.
    #[doc(hidden)]
    pub fn mission_at_hand(&self) -> Option<&Arc<Mission>> {
        match &self.options {
            Options::Dungeon(options) => options.mission.as_ref(),
            Options::Pill(_) | Options::Stage(_) => None,
        }
    }

    /// The settings in the origin of `level`, or if it has none, settings that give levels like it.
    pub fn of(level: &Level) -> Self {
        let recorded =
            level.meta().origin.as_ref().and_then(|origin| wire::read_origin(level.kind(), &origin.settings));
        recorded.unwrap_or_else(|| {
            Self::from(match level {
                Level::Dungeon(dungeon) => Options::Dungeon(dungeon::Settings::like(dungeon)),
                Level::Pill(bottle) => {
                    let puzzle =
                        bottle.pills.as_ref().map(|pills| (pills.len() as u32).min(pill::Settings::LONGEST_PUZZLE));
                    Options::Pill(pill::Settings::new(bottle.level, puzzle))
                }
                Level::Stage(stage) => Options::Stage(stage::Settings::like(stage)),
            })
        })
    }

    /// The kind of level that they make.
    pub fn kind(&self) -> LevelKind {
        match self.options {
            Options::Dungeon(_) => LevelKind::Dungeon,
            Options::Pill(_) => LevelKind::Pill,
            Options::Stage(_) => LevelKind::Stage,
        }
    }

    /// The options and the room set as JSON fields: the `settings` of an origin.
    pub fn as_fields(&self) -> Props {
        wire::write_origin(self)
    }

    /// The room set's file, if they name one, given the path of the settings file itself.
    pub fn room_set_path(&self, own_path: &Path) -> Option<PathBuf> {
        let RoomSetChoice::File(path) = &self.room_set else { return None };
        Some(follow(folder_of(own_path), path))
    }

    /// The mission's file, if they name one, given the path of the settings file itself.
    #[doc(hidden)]
    pub fn mission_path(&self, own_path: &Path) -> Option<PathBuf> {
        let Some(MissionChoice::File(path)) = &self.mission else { return None };
        Some(follow(folder_of(own_path), path))
    }

    /// Whether they hold what no flag can say, so that [`Settings::command`] needs them saved as `settings.json`.
    pub fn needs_file(&self) -> bool {
        matches!(&self.options, Options::Dungeon(options) if !options.defs.is_empty())
    }

    /// The `gen-cli` line that makes the level of `seed`.
    pub fn command(&self, seed: &Seed) -> String {
        let start = format!("gen-cli generate {} --seed {}", self.kind(), shell_word(seed.as_str()));
        if self.needs_file() { start + " --settings settings.json" } else { start + &self.flags() }
    }

    /// The options as `gen-cli` flags, each after a space.
    pub fn flags(&self) -> String {
        let mut flags = Flags::default();
        flags.add("style", self.options.style().unless_classic());
        match &self.options {
            Options::Dungeon(options) => {
                flags.add("difficulty", [options.difficulty]);
                flags.add("rooms", options.rooms);
                flags.add("grid", options.grid);
                flags.add("room-size", options.room_size);
                flags.add("keys", options.keys);
                flags.add("stairs", options.stairs);
                flags.add("clusters", options.clusters);
                flags.add("enemies", options.enemies);
                flags.add("small-keys", options.small_keys);
                flags.add("gates", options.gates);
                flags.add("gate-items", &options.gate_items);
                flags.add("one-ways", options.one_ways);
                flags.add("switches", options.switches);
                flags.add("without-species", &options.without_species);
                flags.add("without-items", &options.without_items);
                flags.add("tags", &options.tags);
                flags.add("without-tags", &options.without_tags);
            }
            Options::Pill(options) => {
                flags.add("level", [options.level]);
                flags.add("puzzle", options.puzzle);
                // A bottle has no rooms, so there is no room set to name.
                return flags.0;
            }
            Options::Stage(options) => {
                flags.add("rooms", options.rooms);
                flags.add("exit-depth", options.exit_depth);
                flags.add("tags", &options.tags);
                flags.add("without-tags", &options.without_tags);
            }
        }
        let room_set = match &self.room_set {
            RoomSetChoice::Default => None,
            RoomSetChoice::BuiltIn => Some(RoomSetChoice::BUILT_IN),
            RoomSetChoice::File(path) => Some(path.as_str()),
            RoomSetChoice::Recorded { .. } => Some("rooms.json"),
        };
        flags.add("room-set", room_set);
        let mission = match &self.mission {
            Some(MissionChoice::File(path)) => Some(path.as_str()),
            None if self.mission_at_hand().is_none() => None,
            Some(MissionChoice::Recorded { .. }) | None => Some("mission.json"),
        };
        flags.add("mission", mission);
        flags.0
    }
}

#[derive(Default)]
struct Flags(String);

impl Flags {
    fn add(&mut self, name: &str, values: impl IntoIterator<Item: Display>) {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        if !values.is_empty() {
            self.0 += &format!(" --{name} {}", shell_word(&values.join(",")));
        }
    }
}

/// Text or a path as one word of a POSIX shell's command, which stays on one line and as it is whatever is in it.
pub fn shell_word(word: &(impl AsRef<OsStr> + ?Sized)) -> Cow<'_, str> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.,/:+@".contains(letter);
    match word.as_ref().to_str().filter(|text| !text.contains(char::is_control)) {
        Some(text) if !text.is_empty() && text.chars().all(is_plain) => text.into(),
        Some(text) => format!("'{}'", text.replace('\'', r"'\''")).into(),
        None => format!("$'{}'", word.as_ref().as_encoded_bytes().escape_ascii()).into(),
    }
}
