//! A generator's options as flags, over those of a settings file.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use levelsmith_base::{Item, RoomSet, Severity, Size, Span, Species, Style};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::generate::TAGS_OF_OWN_FLOORS;
use levelsmith_level::{
    FileKind, Generator, LevelKind, Mission, MissionChoice, Options, RoomSetChoice, Settings, shell_word,
};
use strum::VariantNames;

use crate::files;
use crate::status::BadContent;

/// Reads one of an enum's names, so that help, completions and errors list them.
pub(crate) fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Generator options")]
pub(crate) struct GeneratorFlags {
    /// A settings file to start from; flags win over it
    #[arg(long, value_name = "FILE")]
    pub(crate) settings: Option<PathBuf>,
    /// Which family of levels the seeds give [default: classic]
    #[arg(long, value_parser = one_of::<Style>(), ignore_case = true)]
    pub(crate) style: Option<Style>,
    /// Dungeon: the preset that the rest starts from [default: normal]
    #[arg(long, short, value_parser = one_of::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Dungeon: a mission to follow, which decides the rooms, keys, staircases and gates
    #[arg(long, value_name = "FILE")]
    mission: Option<PathBuf>,
    /// Dungeon, stage: how many rooms
    #[arg(long, value_name = "N|A..B")]
    rooms: Option<Span>,
    /// Dungeon: the map's size in cells
    #[arg(long, value_name = "WxH")]
    grid: Option<Size>,
    /// Dungeon: a room's size in tiles [default: 13x7]
    #[arg(long, value_name = "WxH")]
    room_size: Option<Size>,
    /// Dungeon: how many keys, from 1 to 8
    #[arg(long, value_name = "N|A..B")]
    keys: Option<Span>,
    /// Dungeon: how many staircases
    #[arg(long, value_name = "N|A..B")]
    stairs: Option<Span>,
    /// Dungeon: how many groups of rooms that only staircases join, from 1 to 4
    #[arg(long, value_name = "N|A..B")]
    clusters: Option<Span>,
    /// Dungeon: how many doors spend a small key [default: 0]
    #[arg(long, value_name = "N|A..B")]
    small_keys: Option<Span>,
    /// Dungeon: how many doors need an item [default: 0]
    #[arg(long, value_name = "N|A..B")]
    gates: Option<Span>,
    /// Dungeon: the items that gates ask for, built in or your own [default: the bow and others that are kept]
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    gate_items: Option<Vec<String>>,
    /// Dungeon: how many doors lead one way only [default: 0]
    #[arg(long, value_name = "N|A..B")]
    one_ways: Option<Span>,
    /// Dungeon: how many switches [default: 0]
    #[arg(long, value_name = "N|A..B")]
    switches: Option<Span>,
    /// Dungeon: the most enemies in a room
    #[arg(long, value_name = "N")]
    enemies: Option<u32>,
    /// Dungeon: built-in species to leave out
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of::<Species>(), ignore_case = true)]
    without_species: Option<Vec<Species>>,
    /// Dungeon: built-in items to leave out
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of::<Item>(), ignore_case = true)]
    #[arg(hide_possible_values = true)]
    without_items: Option<Vec<Item>>,
    /// Dungeon, stage: pre-made rooms to build from: a room-set file, or built-in
    #[arg(long, value_name = "FILE")]
    room_set: Option<PathBuf>,
    /// Dungeon, stage: use only pre-made rooms with one of these tags
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    tags: Option<Vec<String>>,
    /// Dungeon, stage: use no pre-made room with one of these tags
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    without_tags: Option<Vec<String>>,
    /// Pill: the number in the progression [default: 1]
    #[arg(long, value_name = "N")]
    level: Option<u32>,
    /// Pill: a puzzle, with a fixed supply of this many pills
    #[arg(long, value_name = "N")]
    puzzle: Option<u32>,
    /// Stage: the least number of doors between the start and an exit [default: 5]
    #[arg(long, value_name = "N")]
    exit_depth: Option<u32>,
}

/// Settings with their room set and their mission at hand.
pub(crate) struct Recipe {
    /// The paths in them are from the working folder.
    pub(crate) settings: Settings,
    pub(crate) room_set: Option<RoomSet>,
    /// Settings hold it as text, which not every path is.
    pub(crate) room_set_file: Option<PathBuf>,
    pub(crate) mission_file: Option<PathBuf>,
    pub(crate) settings_file: Option<PathBuf>,
}

impl Recipe {
    /// Loads the room set and the mission that `settings` name. They were read from `file`, if from any.
    pub(crate) fn new(settings: Settings, file: Option<&Path>) -> Result<Self> {
        let room_set = settings.room_set_path(file.unwrap_or(Path::new("")));
        let mission = settings.mission_path(file.unwrap_or(Path::new("")));
        let settings_file = file.map(Path::to_owned);
        let mut recipe = Self { settings, room_set: None, room_set_file: None, mission_file: None, settings_file };
        if let Some(path) = mission {
            recipe.load_mission(&path)?;
        }
        if let Some(path) = room_set {
            recipe.load_room_set(&path)?;
        }
        Ok(recipe)
    }

    fn load_room_set(&mut self, path: &Path) -> Result<()> {
        self.room_set = Some(read_room_set(path)?);
        self.room_set_file = Some(path.to_owned());
        self.settings.room_set = RoomSetChoice::File(path.display().to_string());
        Ok(())
    }

    fn load_mission(&mut self, path: &Path) -> Result<()> {
        let Options::Dungeon(options) = &mut self.settings.options else { unreachable!("only dungeons have missions") };
        options.mission = Some(Arc::new(read_valid_mission(path)?));
        self.mission_file = Some(path.to_owned());
        self.settings.mission = Some(MissionChoice::File(path.display().to_string()));
        Ok(())
    }

    /// For new levels.
    pub(crate) fn generator(&self) -> Result<Generator> {
        let generator = self.regenerator()?;
        generator.check_mission_is_at_hand()?;
        Ok(generator)
    }

    /// For a level that is there, whose rooms tell its mission if that is not given.
    pub(crate) fn regenerator(&self) -> Result<Generator> {
        Ok(Generator::new(&self.settings, self.room_set.as_ref())?)
    }

    /// The flags that give the same again, each after a space.
    pub(crate) fn flags(&self) -> String {
        let mut flags = String::new();
        if let Some(path) = &self.settings_file
            && self.settings.needs_file()
        {
            flags += &format!(" --settings {}", shell_word(path));
        }
        let mut settings = self.settings.clone();
        let mut files = String::new();
        if let Some(room_set) = &self.room_set_file {
            settings.room_set = RoomSetChoice::Default;
            files += &format!(" --room-set {}", shell_word(room_set));
        }
        if let Some(mission) = &self.mission_file
            && let Options::Dungeon(options) = &mut settings.options
        {
            options.mission = None;
            settings.mission = None;
            files += &format!(" --mission {}", shell_word(mission));
        }
        flags + &settings.flags() + &files
    }
}

/// Whoever forgets the set would otherwise check none of their own rooms, and not know.
fn note_idle_tags(settings: &Settings) {
    let Options::Dungeon(options) = &settings.options else { return };
    if settings.room_set != RoomSetChoice::Default {
        return;
    }
    if !(options.tags.is_empty() && options.without_tags.is_empty()) {
        crate::console::note(format_args!("Tags choose among pre-made rooms, and do nothing without --room-set."));
    }
    let Some(mission) = &options.mission else { return };
    let is_idle = |tag: &&String| !TAGS_OF_OWN_FLOORS.iter().any(|own| own.eq_ignore_ascii_case(tag));
    if let Some(tag) = mission.places.iter().flat_map(|place| &place.tags).find(is_idle) {
        let known = TAGS_OF_OWN_FLOORS.join(", ");
        crate::console::note(format_args!(
            "Without --room-set, the mission's tag {tag:?} does nothing; only these do: {known}."
        ));
    }
}

/// No dungeon that follows an invalid mission would be valid.
fn read_valid_mission(path: &Path) -> Result<Mission> {
    let mission = files::load(path)?.into_mission().with_context(|| path.display().to_string())?;
    if let Some(problem) = mission.validate().into_iter().find(|problem| problem.severity == Severity::Error) {
        let waive = if problem.rule.may_be_waived() { ", or list the rule in its `allow`" } else { "" };
        let message = problem.message.trim_end_matches('.');
        bail!(BadContent(format!(
            "{}: the mission breaks {}: {message}. Mend it{waive}.",
            path.display(),
            problem.rule
        )));
    }
    Ok(mission)
}

fn read_room_set(path: &Path) -> Result<RoomSet> {
    files::load(path)?.into_room_set().with_context(|| path.display().to_string())
}

impl GeneratorFlags {
    pub(crate) fn recipe(&self, kind: LevelKind) -> Result<Recipe> {
        self.over(Settings::new(kind))
    }

    /// The flags over the settings file, or if none is given, over `settings`.
    pub(crate) fn over(&self, mut settings: Settings) -> Result<Recipe> {
        let mut flags = self.clone();
        let kind = settings.kind();
        let file = flags.settings.take();
        if let Some(path) = &file {
            settings = files::load(path)?.into_settings().with_context(|| path.display().to_string())?;
            if settings.kind() != kind {
                bail!("{}: these are settings for `{}`, not `{kind}`.", path.display(), settings.kind());
            }
        }
        let room_set = flags.room_set.take_if(|_| kind != LevelKind::Pill);
        let mission = flags.mission.take_if(|_| kind == LevelKind::Dungeon);
        flags.apply(&mut settings.options);
        flags.refuse_all(kind.into())?;
        // A file that a flag takes the place of is not read.
        if room_set.is_some() {
            settings.room_set = RoomSetChoice::BuiltIn;
        }
        if mission.is_some() {
            settings.mission = None;
        }
        let mut recipe = Recipe::new(settings, file.as_deref())?;
        if let Some(path) = room_set.filter(|path| path != Path::new(RoomSetChoice::BUILT_IN)) {
            recipe.load_room_set(&path)?;
        }
        if let Some(path) = mission {
            recipe.load_mission(&path)?;
        }
        note_idle_tags(&recipe.settings);
        Ok(recipe)
    }

    /// Moves the flags that `options` have into them.
    fn apply(&mut self, options: &mut Options) {
        fn set<Flag: Into<T>, T>(option: &mut T, flag: &mut Option<Flag>) {
            if let Some(value) = flag.take() {
                *option = value.into();
            }
        }
        if let Some(style) = self.style.take() {
            options.set_style(style);
        }
        match options {
            Options::Dungeon(options) => {
                set(&mut options.difficulty, &mut self.difficulty);
                set(&mut options.rooms, &mut self.rooms);
                set(&mut options.grid, &mut self.grid);
                set(&mut options.room_size, &mut self.room_size);
                set(&mut options.keys, &mut self.keys);
                set(&mut options.stairs, &mut self.stairs);
                set(&mut options.clusters, &mut self.clusters);
                set(&mut options.small_keys, &mut self.small_keys);
                set(&mut options.gates, &mut self.gates);
                set(&mut options.gate_items, &mut self.gate_items);
                set(&mut options.one_ways, &mut self.one_ways);
                set(&mut options.switches, &mut self.switches);
                set(&mut options.enemies, &mut self.enemies);
                set(&mut options.without_species, &mut self.without_species);
                set(&mut options.without_items, &mut self.without_items);
                set(&mut options.tags, &mut self.tags);
                set(&mut options.without_tags, &mut self.without_tags);
            }
            Options::Pill(options) => {
                set(&mut options.level, &mut self.level);
                set(&mut options.puzzle, &mut self.puzzle);
            }
            Options::Stage(options) => {
                set(&mut options.rooms, &mut self.rooms);
                set(&mut options.exit_depth, &mut self.exit_depth);
                set(&mut options.tags, &mut self.tags);
                set(&mut options.without_tags, &mut self.without_tags);
            }
        }
    }

    /// The set that `--room-set` names, if any. Other flags are refused.
    pub(crate) fn only_room_set(&self, kind: FileKind) -> Result<Option<RoomSet>> {
        Self { room_set: None, ..self.clone() }.refuse_all(kind)?;
        self.room_set.as_deref().map(read_room_set).transpose()
    }

    /// Refuses any flag that is left, as one that did nothing would mislead.
    pub(crate) fn refuse_all(&self, kind: FileKind) -> Result<()> {
        macro_rules! given {
            ($($flag:ident),*) => {{
                let Self { $($flag),* } = self;
                [$($flag.is_some().then_some(stringify!($flag))),*]
            }};
        }
        #[rustfmt::skip]
        let given = given!(
            settings, difficulty, rooms, grid, room_size, keys, stairs, clusters, small_keys, gates, gate_items,
            one_ways, switches, enemies, without_species, without_items, room_set, tags, without_tags, level, puzzle,
            exit_depth, mission, style
        );
        match given.into_iter().flatten().next() {
            Some(flag) => bail!("--{} does not apply to {}.", flag.replace('_', "-"), kind.noun()),
            None => Ok(()),
        }
    }
}
