//! `regenerate`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use levelsmith_base::Seed;
use levelsmith_dungeon::generate::Part;
use levelsmith_level::guard::Output;
use levelsmith_level::{AnyFile, FileKind, Generator, Level, MissionChoice, Pack, RoomSetChoice, Save, Settings};

use super::generate::{announced_seed, refuse_if_invalid};
use crate::options::{GeneratorFlags, Recipe};
use crate::output::Destination;
use crate::seeds::parse_seed;
use crate::status::{BadContent, Status};
use crate::{console, files, skins};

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
    output: Destination,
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

fn is_hand_made_with_no_pin(file: &AnyFile) -> bool {
    let AnyFile::Level(level) = file else { return false };
    let has_pin = level.map().is_some_and(|map| map.rooms.iter().any(|room| room.pinned));
    level.meta().origin.is_none() && !has_pin
}

impl Regenerate {
    pub(crate) fn run(self) -> Result<Status> {
        let old = files::load(&self.file)?;
        let origin = old.file.meta().origin.as_ref();
        let seed = || self.seed.clone().or(origin.map(|origin| origin.seed.clone())).unwrap_or_else(announced_seed);
        let (regenerated, recipe) = match &old.file {
            AnyFile::Level(level) => self.level(level, &seed())?,
            AnyFile::Pack(pack) if self.only.is_none() => (self.pack(pack)?, None),
            AnyFile::Pack(_)
            | AnyFile::Replay(_)
            | AnyFile::RoomSet(_)
            | AnyFile::Settings(_)
            | AnyFile::Mission(_)
            | AnyFile::Skin(_) => {
                let noun = old.file.kind().noun();
                bail!(BadContent(format!("{}: {noun} cannot be regenerated so.", self.file.display())))
            }
        };
        let is_in_place = files::is_same_file(&self.file, &self.output.path);
        if !is_in_place && self.only.is_none() {
            refuse_if_invalid(&regenerated)?;
        }
        let would_lose_all = self.only.is_none() && is_hand_made_with_no_pin(&old.file);
        let output = if is_in_place && !would_lose_all {
            Output::Document
        } else {
            let room_set = recipe.as_ref().and_then(|recipe| recipe.room_set.as_ref());
            let mission = recipe.as_ref().and_then(|recipe| recipe.settings.mission_at_hand());
            Output::Derived { room_set, mission, source: Some(&self.file) }
        };
        self.output.write(output, regenerated.to_text())?;
        Ok(Status::Good)
    }

    fn level(&self, level: &Level, seed: &Seed) -> Result<(AnyFile, Option<Recipe>)> {
        let name = self.file.display();
        let settings = Settings::of(level);
        let recorded = settings.room_set.clone();
        let recorded_mission = settings.mission.clone();
        let mut recipe = self.flags.over(settings)?;
        if let Some(settings) = &recipe.settings_file {
            skins::move_name(&mut recipe.settings.meta.skin, settings, &self.file)?;
        }
        if let Some(recorded) = recorded_mission {
            self.note_other_mission(&recorded, &recipe);
        }
        match (&recorded, &recipe.room_set) {
            (RoomSetChoice::Recorded { name: set, .. }, None) if recipe.settings.room_set == recorded => {
                bail!("{name}: it was made with the room set {set:?}. Give that set's file with --room-set.");
            }
            (RoomSetChoice::Recorded { .. }, Some(set)) if RoomSetChoice::recording(set) != recorded => {
                console::note(format_args!("{name}: the room set is not the same as when the level was made."));
            }
            _ => {}
        }
        let current = level.kind().generator_revision();
        match &level.meta().origin {
            None => console::note(format_args!("{name}: it has no origin, so the settings follow from the level.")),
            Some(origin) if origin.revision != current => console::note(format_args!(
                "{name}: the generator was at revision {} and is at {current}, so seeds differ.",
                origin.revision
            )),
            Some(_) => {}
        }
        let generator = recipe.regenerator()?;
        let mut regenerated: Level = match (self.only, generator.as_dungeon(), level.as_dungeon()) {
            (None, ..) => generator.regenerate(level, seed)?,
            (Some(part), Some(generator), Some(dungeon)) => generator.regenerate(dungeon, part, seed)?.into(),
            (Some(_), ..) => bail!("--only is for a dungeon."),
        };
        if let (Some(old), Some(new)) = (level.as_dungeon(), regenerated.as_dungeon())
            && let Some(remark) = levelsmith_dungeon::generate::lost_gates(old, new)
        {
            console::note(format_args!("{name}: {remark}"));
        }
        skins::move_name(&mut regenerated.meta_mut().skin, &self.file, &self.output.path)?;
        Ok((regenerated.into(), Some(recipe)))
    }

    fn note_other_mission(&self, recorded: &MissionChoice, recipe: &Recipe) {
        let remark = match recipe.settings.mission_at_hand() {
            Some(mission) if MissionChoice::recording(mission) == *recorded => return,
            Some(_) => "the mission is not the same as when the level was made.",
            None if self.only.is_some() => return,
            None => "with no --mission, the places are as its rooms have them, with no tags or ranges of rooms.",
        };
        console::note(format_args!("{}: {remark}", self.file.display()));
    }

    /// Each level that has an origin is made anew, from its own seed unless the pack gets another.
    fn pack(&self, pack: &Pack) -> Result<AnyFile> {
        let room_set = self.flags.only_room_set(FileKind::Pack)?;
        let mut regenerated = pack.clone();
        if let Some(origin) = &mut regenerated.meta.origin
            && let Some(seed) = &self.seed
        {
            origin.seed = seed.clone();
        }
        for (index, level) in regenerated.levels.iter_mut().enumerate() {
            let Some(origin) = &level.meta().origin else { continue };
            let seed = match &self.seed {
                Some(seed) => Pack::seed_of_level(seed, index),
                None => origin.seed.clone(),
            };
            let settings = Settings::of(level);
            let own_set = room_set.as_ref().filter(|_| matches!(settings.room_set, RoomSetChoice::Recorded { .. }));
            let made = Generator::new(&settings, own_set).and_then(|generator| generator.regenerate(level, &seed));
            *level = made.with_context(|| format!("level {}", index + 1))?;
        }
        skins::move_pack(&mut regenerated, &self.file, &self.output.path)?;
        Ok(AnyFile::Pack(regenerated))
    }
}
