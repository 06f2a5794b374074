//! `generate` and `regenerate`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use levelsmith_base::rules::counted;
use levelsmith_base::{RoomSet, Seed, Severity};
use levelsmith_dungeon::generate::Part;
use levelsmith_level::{AnyFile, FileKind, Generator, Level, LevelKind, Pack, RoomSetChoice, Save, Settings};
use strum::VariantNames;

use crate::batch::Jobs;
use crate::console;
use crate::files::{self, Output};
use crate::options::GeneratorFlags;
use crate::seeds::{self, Seeds, parse_seed};
use crate::status::{BadContent, Status, complain};

/// Make a level, or a campaign of them, from a seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli generate dungeon --seed 7 -o dungeon.json
  gen-cli generate dungeon --seeds 1..20 --difficulty hard -o levels
  gen-cli generate pill --seed dragon --puzzle 4
  gen-cli generate pack --seed 1 -o pack.json")]
pub(crate) struct Generate {
    /// What to make
    #[arg(value_parser = generated_kinds(), ignore_case = true)]
    kind: FileKind,
    /// Any text [default: a random one, which is printed]
    #[arg(short, long, value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// Many seeds, each to KIND-SEED.json in the folder that -o names: A..B, a list, or @FILE
    #[arg(long, conflicts_with = "seed", allow_hyphen_values = true)]
    seeds: Option<Seeds>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    flags: GeneratorFlags,
    /// Pack: how many levels [default: 7]
    #[arg(long, value_name = "N", help_heading = "Generator options")]
    levels: Option<u32>,
}

fn generated_kinds() -> impl TypedValueParser<Value = FileKind> {
    PossibleValuesParser::new(LevelKind::VARIANTS.iter().chain(&["pack"])).try_map(|name| name.parse())
}

impl Generate {
    pub(crate) fn run(self) -> Result<Status> {
        let Some(kind) = self.kind.level_kind() else {
            self.flags.refuse_all(self.kind)?;
            let levels = self.levels.unwrap_or(Pack::USUAL_LEVELS);
            return self.write_all(None, |seed| Ok(AnyFile::Pack(Pack::generate(seed, levels)?)));
        };
        if self.levels.is_some() {
            bail!("--levels is for a pack. For many levels, give --seeds.");
        }
        let recipe = self.flags.recipe(kind)?;
        let generator = recipe.generator()?;
        self.write_all(recipe.room_set.as_ref(), |seed| Ok(generator.generate(seed)?.into()))
    }

    fn write_all(&self, room_set: Option<&RoomSet>, make: impl Fn(&Seed) -> Result<AnyFile> + Sync) -> Result<Status> {
        let Output { path, force } = &self.output;
        let write = |seed: &Seed, path: &Path| write_generated(&make(seed)?, path, *force, room_set);
        let in_folder = |seed: &Seed| path.join(seeds::file_name(self.kind, seed));
        let Some(seeds) = &self.seeds else {
            let seed = self.seed.clone().unwrap_or_else(announced_seed);
            return write(&seed, &if files::is_folder(path) { in_folder(&seed) } else { path.clone() })
                .map(|()| Status::Good);
        };
        if files::is_stream(path) || path.is_file() {
            bail!("--seeds writes a file for each seed: name a folder with -o.");
        }
        std::fs::create_dir_all(path).with_context(|| format!("{}: cannot be made", path.display()))?;
        let (mut status, mut failed) = (Status::Good, 0);
        let work = |index| {
            let seed = seeds.get(index);
            write(&seed, &in_folder(&seed)).with_context(|| format!("seed {seed}")).err()
        };
        self.jobs.each(seeds.count(), work, |error| {
            (status, failed) = (status.max(complain(&error)), failed + 1);
            // A full disk or a locked folder would fail for every other seed too.
            if error.is::<std::io::Error>() { bail!("The other seeds were not written.") } else { Ok(true) }
        })?;
        console::note(format_args!(
            "Wrote {} to {}.",
            counted((seeds.count() - failed) as usize, "file"),
            path.display()
        ));
        Ok(status)
    }
}

fn announced_seed() -> Seed {
    let seed = seeds::random_seed();
    console::note(format_args!("Seed: {seed}"));
    seed
}

/// Writes `file` if it is valid, and if the one at `path` holds nobody's work.
fn write_generated(file: &AnyFile, path: &Path, force: bool, room_set: Option<&RoomSet>) -> Result<()> {
    if let Some(problem) = file.validate().into_iter().find(|problem| problem.severity == Severity::Error) {
        return Err(BadContent(format!("The generated level breaks a rule. {problem}")).into());
    }
    let text = file.to_text();
    if !force {
        let reason = "it differs from what its own origin gives, and so may hold a designer's work";
        let is_spare = |old: &AnyFile| old == file || from_origin(old, room_set).is_some_and(|it| it == old.to_text());
        files::spare(path, |old| (!old.is_some_and(is_spare)).then_some(reason))?;
    }
    files::write(path, text)
}

/// The text that the origin of `file` gives, if it has one. `room_set` serves if the origin names one of the user's.
fn from_origin(file: &AnyFile, room_set: Option<&RoomSet>) -> Option<String> {
    let seed = &file.meta().origin.as_ref()?.seed;
    match file {
        AnyFile::Level(level) => {
            let settings = Settings::of(level);
            let room_set = room_set.filter(|_| matches!(settings.room_set, RoomSetChoice::Recorded { .. }));
            Some(Generator::new(&settings, room_set).ok()?.generate(seed).ok()?.to_text())
        }
        AnyFile::Pack(pack) => Some(Pack::generate(seed, pack.generated_levels()?).ok()?.to_text()),
        AnyFile::Replay(_) | AnyFile::RoomSet(_) | AnyFile::Settings(_) => None,
    }
}

/// Make a level anew from its origin, keeping its pinned rooms
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli regenerate dungeon.json --seed 8 -o another.json
  gen-cli regenerate dungeon.json --only enemies --seed 2 -o other-enemies.json")]
pub(crate) struct Regenerate {
    /// The level or pack
    file: PathBuf,
    /// Another seed [default: the origin's]
    #[arg(short, long, value_parser = parse_seed, allow_hyphen_values = true)]
    seed: Option<Seed>,
    /// In a dungeon, make only this anew: enemies, locks, or floor:X,Y for one room's tiles
    #[arg(long, value_name = "PART", value_parser = parse_part)]
    only: Option<Part>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    flags: GeneratorFlags,
}

fn parse_part(text: &str) -> Result<Part, &'static str> {
    let cell = |text: &str| {
        let (x, y) = text.strip_prefix("floor:")?.split_once(',')?;
        Some([x.trim().parse().ok()?, y.trim().parse().ok()?].into())
    };
    match text.to_ascii_lowercase().as_str() {
        "enemies" => Ok(Part::Enemies),
        "locks" => Ok(Part::Locks),
        other => cell(other).map(Part::Floor).ok_or("write enemies, locks, or floor:X,Y with a room's cell"),
    }
}

impl Regenerate {
    pub(crate) fn run(self) -> Result<Status> {
        let old = files::load(&self.file)?;
        let origin = old.file.meta().origin.as_ref();
        let seed = self.seed.clone().or(origin.map(|origin| origin.seed.clone())).unwrap_or_else(announced_seed);
        let (anew, room_set) = match &old.file {
            AnyFile::Level(level) => self.level(level, &seed)?,
            AnyFile::Pack(pack) if self.only.is_none() => (self.pack(pack, &seed)?, None),
            other => {
                bail!(BadContent(format!("{}: {} cannot be regenerated so.", self.file.display(), other.kind().noun())))
            }
        };
        let Output { path, force } = &self.output;
        let is_in_place = self.file.canonicalize().is_ok_and(|file| path.canonicalize().is_ok_and(|path| path == file));
        if !is_in_place && self.only.is_none() {
            return write_generated(&anew, path, *force, room_set.as_ref()).map(|()| Status::Good);
        }
        if !is_in_place && !force {
            files::spare(path, |_| Some("it may hold a designer's work"))?;
        }
        self.output.write(anew.to_text()).map(|()| Status::Good)
    }

    fn level(&self, level: &Level, seed: &Seed) -> Result<(AnyFile, Option<RoomSet>)> {
        let (name, settings) = (self.file.display(), Settings::of(level));
        let (recorded, recipe) = (settings.room_set.clone(), self.flags.over(settings)?);
        match (&recorded, &recipe.room_set) {
            (RoomSetChoice::Recorded { name: set, .. }, None) if recipe.settings.room_set == recorded => {
                bail!("{name}: it was made with the room set {set:?}. Give that set's file with --room-set.");
            }
            (RoomSetChoice::Recorded { .. }, Some(set)) if RoomSetChoice::recording(set) != recorded => {
                console::note(format_args!("{name}: the room set is not the same as when the level was made."));
            }
            _ => {}
        }
        match level.meta().origin.as_ref().map(|origin| (origin.revision, level.kind().generator_revision())) {
            None => console::note(format_args!("{name}: it has no origin, so the settings follow from the level.")),
            Some((then, now)) if then != now => {
                console::note(format_args!(
                    "{name}: the generator was at revision {then} and is at {now}, so seeds differ."
                ));
            }
            Some(_) => {}
        }
        let generator = recipe.generator()?;
        let anew: Level = match (self.only, generator.as_dungeon().zip(level.as_dungeon())) {
            (None, _) => generator.regenerate(level, seed)?,
            (Some(part), Some((generator, dungeon))) => generator.regenerate(dungeon, part, seed)?.into(),
            (Some(_), None) => bail!("--only is for a dungeon."),
        };
        Ok((anew.into(), recipe.room_set))
    }

    /// Each level that has an origin is made anew, from its own seed unless the pack gets another.
    fn pack(&self, pack: &Pack, seed: &Seed) -> Result<AnyFile> {
        let room_set = self.flags.only_room_set(FileKind::Pack)?;
        let mut anew = pack.clone();
        anew.meta.origin.iter_mut().for_each(|origin| origin.seed = seed.clone());
        for (index, level) in anew.levels.iter_mut().enumerate() {
            let Some(origin) = &level.meta().origin else { continue };
            let is_reseeded = self.seed.is_some() || pack.meta.origin.is_none();
            let seed = if is_reseeded { Pack::seed_of_level(seed, index) } else { origin.seed.clone() };
            let settings = Settings::of(level);
            let own_set = room_set.as_ref().filter(|_| matches!(settings.room_set, RoomSetChoice::Recorded { .. }));
            let made = Generator::new(&settings, own_set).and_then(|it| it.regenerate(level, &seed));
            *level = made.with_context(|| format!("level {}", index + 1))?;
        }
        Ok(AnyFile::Pack(anew))
    }
}
