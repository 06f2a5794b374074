//! `export` and `import`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use levelsmith_base::Size;
use levelsmith_interchange::{Format, ImportOptions, Selector};
use levelsmith_level::{AnyFile, Level, Save};

use crate::console;
use crate::files::{self, Output};
use crate::status::{BadContent, Status};

/// Write a level for an engine or another tool
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli export dungeon.json --to json -o for-engine.json
  gen-cli export dungeon.json --to tiled -o dungeon.tmx
  gen-cli export dungeon.json --to dot")]
pub(crate) struct Export {
    /// The level or pack, or - for standard input. A pack's levels go to NAME-1.EXT and so on, except as json
    file: PathBuf,
    /// What to write [default: by the output's name]
    #[arg(long, ignore_case = true)]
    to: Option<Target>,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// For engines: a playable level with every default spelt out, and each room's `derived`
    Json,
    /// A Tiled map, .tmx or .tmj, with its tileset's image beside it
    Tiled,
    /// An LDtk project, with its tileset's image beside it
    Ldtk,
    /// A Graphviz graph of the rooms
    Dot,
}

impl Export {
    pub(crate) fn run(self) -> Result<Status> {
        let path = &self.output.path;
        let format = match self.to {
            Some(Target::Json) => None,
            Some(Target::Tiled) => Some(Format::Tiled),
            Some(Target::Ldtk) => Some(Format::Ldtk),
            Some(Target::Dot) => Some(Format::Dot),
            None if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) => None,
            None => Some(Format::of_path(path).context("Say what to write: --to json, tiled, ldtk or dot.")?),
        };
        let file = files::load(&self.file)?.file;
        if !levelsmith_base::is_valid(&file.validate()) {
            console::note(format_args!(
                "{}: it breaks the rules, which `gen-cli validate` lists.",
                self.file.display()
            ));
        }
        match (format, &file, file.levels()) {
            (_, _, []) => return Err(files::no_level(&self.file, &file)),
            (None, AnyFile::Pack(pack), _) => self.write_json(pack.to_engine_json())?,
            (None, _, [level, ..]) => self.write_json(level.to_engine_json())?,
            (Some(format), AnyFile::Pack(_), levels) => self.write_pack(levels, format)?,
            (Some(format), _, [level, ..]) => self.write(level, format, &self.main_path(format, ""))?,
        }
        Ok(Status::Good)
    }

    /// An export for engines is a level too, so an earlier one is told from a designer's file by its form.
    fn write_json(&self, text: String) -> Result<()> {
        let path = &self.output.path;
        let is_export = |old: &AnyFile| {
            let again = match old {
                AnyFile::Pack(pack) => Some(pack.to_engine_json()),
                _ => old.levels().first().map(Level::to_engine_json),
            };
            again.is_some_and(|again| files::read_text(path).is_ok_and(|old| old.replace('\r', "") == again))
        };
        if !self.output.force {
            files::spare(path, |old| old.filter(|old| !is_export(old)).map(|_| "it is not an earlier export"))?;
        }
        self.output.write(text)
    }

    /// The output's path with `suffix` on its name. If it is a folder, the level's own name is taken.
    fn main_path(&self, format: Format, suffix: &str) -> PathBuf {
        let path = &self.output.path;
        let own_name = Path::new(self.file.file_name().unwrap_or_default()).with_extension(format.extensions()[0]);
        let path = if files::is_folder(path) { path.join(own_name) } else { path.clone() };
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        path.extension().into_iter().for_each(|extension| name.extend([".".as_ref(), extension]));
        path.with_file_name(name)
    }

    fn write_pack(&self, levels: &[Level], format: Format) -> Result<()> {
        if files::is_stream(&self.output.path) {
            bail!("A pack gives a file for each level: name the files, or a folder, with -o.");
        }
        for (number, level) in (1..).zip(levels) {
            if format == Format::Dot && level.map().is_none() {
                console::note(format_args!("Skipped level {number}: it has no rooms, and so no graph."));
            } else {
                self.write(level, format, &self.main_path(format, &format!("-{number}")))?;
            }
        }
        Ok(())
    }

    fn write(&self, level: &Level, format: Format, path: &Path) -> Result<()> {
        let exported = levelsmith_interchange::export(level, format, path)?;
        if files::is_stream(path) && exported.len() > 1 {
            bail!("This export has its tileset's image beside it: name a file with -o.");
        } else if !self.output.force {
            files::spare(path, |old| old.map(|_| "it is a Levelsmith file"))?;
            let differs = |old: Vec<u8>| exported.first().is_some_and(|new| new.bytes != old);
            let may_be_edited = format != Format::Dot && !files::is_stream(path) && path.is_file();
            if may_be_edited && differs(files::read_bytes(path)?) {
                bail!(
                    "{}: not replaced, as it differs and may have been edited. Add --force to replace it.",
                    path.display()
                );
            }
        }
        // The image first, so that a tool that watches the map finds it.
        exported.iter().rev().try_for_each(|file| files::write(&file.path, &file.bytes))
    }
}

/// Read a Tiled map: as the level that it was exported from, or else as a room set
#[derive(clap::Args)]
#[command(after_help = "\
WHICH is layer:NAME, property:NAME, property:NAME=VALUE, class:NAME or collision.

Example:
  gen-cli import dungeon.tmx -o edited.json")]
pub(crate) struct Import {
    /// The map, .tmx or .tmj, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    output: Output,
    /// Which tiles are solid; may be repeated [default: worked out from the map]
    #[arg(long, value_name = "WHICH", help_heading = "For a room set")]
    solid: Vec<Selector>,
    /// Which tiles are water; may be repeated
    #[arg(long, value_name = "WHICH", help_heading = "For a room set")]
    water: Vec<Selector>,
    /// Cut the map into rooms with floors of this size
    #[arg(long, value_name = "WxH", help_heading = "For a room set")]
    room_size: Option<Size>,
    /// Each room in the map has a wall round it, which is not a part of its floor
    #[arg(long, help_heading = "For a room set")]
    walls: bool,
    /// The rooms in the map have no walls round them
    #[arg(long, conflicts_with = "walls", help_heading = "For a room set")]
    no_walls: bool,
}

impl Import {
    pub(crate) fn run(self) -> Result<Status> {
        let mut options = ImportOptions::default();
        (options.solid, options.water, options.room_size) = (self.solid, self.water, self.room_size);
        options.walls = (self.walls || self.no_walls).then_some(self.walls);
        let (bytes, folder) = (files::read_bytes(&self.file)?, self.file.parent().unwrap_or(Path::new("")));
        let imported = levelsmith_interchange::import(&bytes, folder, &options);
        let imported = imported.map_err(|error| BadContent(format!("{}: {error}", self.file.display())))?;
        imported.notes.iter().for_each(console::note);
        self.output.write(imported.file.to_text()).map(|()| Status::Good)
    }
}
