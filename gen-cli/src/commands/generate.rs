//! `generate`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use levelsmith_base::rules::counted;
use levelsmith_base::{Seed, Severity};
use levelsmith_level::guard::{Output, WriteError};
use levelsmith_level::{AnyFile, FileKind, LevelKind, Pack, Save};
use strum::VariantNames;

use crate::batch::Jobs;
use crate::options::{GeneratorFlags, Recipe};
use crate::output::{self, Destination};
use crate::seeds::{Seeds, parse_seed};
use crate::status::{BadContent, Status, complain};
use crate::{console, files, skins};

/// Make a level, or a campaign of them, from a seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli generate dungeon --seed 7 -o dungeon.json
  gen-cli generate dungeon --seeds 1..20 --difficulty hard -o levels
  gen-cli generate dungeon --seed 7 --mission crypt.json -o laid-out.json
  gen-cli generate pill --seed dragon --puzzle 4
  gen-cli generate pack --seed 1 --style adventure -o pack.json")]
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
    output: Destination,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    flags: GeneratorFlags,
    /// Pack: how many levels [default: 7]
    #[arg(long, value_name = "N", help_heading = "Generator options")]
    levels: Option<u32>,
    /// Name this skin file in it, or stone, cave, temple or ice [default: that of the settings]
    #[arg(long, value_name = "FILE")]
    skin: Option<PathBuf>,
}

fn generated_kinds() -> impl TypedValueParser<Value = FileKind> {
    PossibleValuesParser::new(LevelKind::VARIANTS.iter().chain(&["pack"])).try_map(|name| name.parse())
}

impl Generate {
    pub(crate) fn run(mut self) -> Result<Status> {
        let Some(kind) = self.kind.level_kind() else {
            let style = self.flags.style.take().unwrap_or_default();
            self.flags.refuse_all(self.kind)?;
            let levels = self.levels.unwrap_or(Pack::USUAL_LEVELS);
            return self.write_all(None, |seed, _| Ok(AnyFile::Pack(Pack::generate_in(style, seed, levels)?)));
        };
        if self.levels.is_some() {
            bail!("--levels is for a pack. For many levels, give --seeds.");
        }
        let mut recipe = self.flags.recipe(kind)?;
        if let Some(given) = &self.skin {
            // The generator must know it, as an adventure's theme and decoration go by it.
            skins::load_given(given)?;
            recipe.settings.meta.skin = Some(skins::name_of_given(given, &self.output.path)?);
        }
        let generator = recipe.generator()?;
        // The skin of the settings comes before that of their mission.
        let names_skin = if recipe.settings.meta.skin.is_some() { &recipe.settings_file } else { &recipe.mission_file };
        self.write_all(Some(&recipe), |seed, path| {
            let mut level = generator.generate(seed)?;
            if let (Some(source), None) = (names_skin, &self.skin) {
                skins::move_name(&mut level.meta_mut().skin, source, path)?;
            }
            // The decoration of a set's rooms is in the set's skin.
            if let (None, Some(set), Some(source)) = (&level.meta().skin, &recipe.room_set, &recipe.room_set_file) {
                level.meta_mut().skin.clone_from(&set.meta.skin);
                skins::move_name(&mut level.meta_mut().skin, source, path)?;
            }
            Ok(level.into())
        })
    }

    fn write_all(
        &self,
        recipe: Option<&Recipe>,
        make: impl Fn(&Seed, &Path) -> Result<AnyFile> + Sync,
    ) -> Result<Status> {
        let Destination { path, force } = &self.output;
        let room_set = recipe.and_then(|recipe| recipe.room_set.as_ref());
        let mission = recipe.and_then(|recipe| recipe.settings.mission_at_hand());
        if let Some(given) = &self.skin {
            skins::load_given(given)?;
        }
        let write = |seed: &Seed, path: &Path| {
            let mut file = make(seed, path)?;
            if let Some(given) = &self.skin {
                file.meta_mut().skin = Some(skins::name_of_given(given, path)?);
            }
            refuse_if_invalid(&file)?;
            output::write(Output::Generated { room_set, mission }, path, file.to_text(), *force)
        };
        let Some(seeds) = &self.seeds else {
            let seed = self.seed.clone().unwrap_or_else(announced_seed);
            if files::is_folder(path) {
                write(&seed, &path.join(Seeds::one(seed.clone()).file_names().of(self.kind, &seed)))?;
            } else {
                write(&seed, path)?;
            }
            return Ok(Status::Good);
        };
        if files::is_stream(path) || path.is_file() {
            bail!("--seeds writes a file for each seed: name a folder with -o.");
        }
        std::fs::create_dir_all(path).with_context(|| format!("{}: cannot be made", path.display()))?;
        let names = seeds.file_names();
        let work = |index| {
            let seed = seeds.get(index);
            write(&seed, &path.join(names.of(self.kind, &seed))).with_context(|| format!("seed {seed}")).err()
        };
        let mut status = Status::Good;
        let mut failed = 0;
        self.jobs.each(seeds.count(), work, |error| {
            status = status.max(complain(&error));
            failed += 1;
            // A full disk or a locked folder would fail for every other seed too.
            if matches!(error.downcast_ref(), Some(WriteError::Io { .. })) {
                bail!("The other seeds were not written.");
            }
            Ok(true)
        })?;
        let written = counted((seeds.count() - failed) as usize, "file");
        console::note(format_args!("Wrote {written} to {}.", path.display()));
        Ok(status)
    }
}

/// A fresh seed, which is printed so that the level can be made again.
pub(super) fn announced_seed() -> Seed {
    let seed = Seed::from_rng(&mut rand::rng());
    console::note(format_args!("Seed: {seed}"));
    seed
}

/// The validator does not trust the generators.
pub(super) fn refuse_if_invalid(file: &AnyFile) -> Result<()> {
    match file.validate().into_iter().find(|problem| problem.severity == Severity::Error) {
        Some(problem) => bail!(BadContent(format!("The generated level breaks a rule. {problem}"))),
        None => Ok(()),
    }
}
