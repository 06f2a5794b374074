//! `export`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use levelsmith_interchange::{
    ExportOptions, Exported, ExportedFile, Format, PropertyPrefix, export_for_engines, export_pack_for_engines,
    export_with, mission_to_dot, page,
};
use levelsmith_level::guard::{NewFile, Output};
use levelsmith_level::paths::has_extension;
use levelsmith_level::{AnyFile, Level, Pack};

use super::{missions, pages};
use crate::output::{self, Destination};
use crate::skins::SkinFlag;
use crate::status::Status;
use crate::{console, files};

/// Write a level for an engine or another tool, or as a web page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli export dungeon.json --to json -o for-engine.json
  gen-cli export dungeon.json --to tiled -o dungeon.tmx
  gen-cli export dungeon.json -o for-pytmx.tmx --property-prefix ls_ --skin cave
  gen-cli export dungeon.json --to html -o dungeon.html
  gen-cli export dungeon.json --to dot")]
pub(crate) struct Export {
    /// The level, pack or mission, or - for standard input. A pack's levels go to NAME-1.EXT and so on, except as json
    /// or html. With no file, html is the whole player
    file: Option<PathBuf>,
    /// What to write [default: by the output's name]
    #[arg(long, ignore_case = true)]
    to: Option<Target>,
    #[command(flatten)]
    output: Destination,
    #[command(flatten)]
    skin: SkinFlag,
    /// Put TEXT before the name of each property of a Tiled map. pytmx needs one, as it refuses `name` and `type`
    #[arg(long, value_name = "TEXT")]
    property_prefix: Option<PropertyPrefix>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// For engines: a playable level with every default spelt out, and each room's `derived`
    Json,
    /// A Tiled map, .tmx or .tmj, with its tileset's image beside it
    Tiled,
    /// An LDtk project, with its tileset's image beside it
    Ldtk,
    /// A Graphviz graph of the rooms, or of a mission
    Dot,
    /// A dungeon's own graph, with a place for each room
    Mission,
    /// One web page that plays a level, a pack or a replay, with its skin and the bot's proofs
    Html,
}

impl Export {
    pub(crate) fn run(self) -> Result<Status> {
        let target = self.to.or_else(|| Target::of_path(&self.output.path));
        let target = target.context("Say what to write: --to json, tiled, ldtk, dot, mission or html.")?;
        if self.property_prefix.is_some() && target != Target::Tiled {
            bail!("--property-prefix is for Tiled maps only.");
        }
        let Self { file, output, skin, property_prefix, .. } = self;
        match file {
            Some(file) => FileExport { file, output, skin, property_prefix }.run(target)?,
            None if target != Target::Html => bail!("Name the file to export."),
            None if skin.is_given() => bail!("--skin is for a level's page: name the level."),
            None => pages::export_whole_player(&output)?,
        }
        Ok(Status::Good)
    }
}

impl Target {
    fn of_path(path: &Path) -> Option<Self> {
        if has_extension(path, &["json"]) {
            return Some(Self::Json);
        }
        if page::is_page_path(path) {
            return Some(Self::Html);
        }
        let format = Format::of_path(path)?;
        [Self::Tiled, Self::Ldtk, Self::Dot].into_iter().find(|target| target.format() == Some(format))
    }

    fn format(self) -> Option<Format> {
        match self {
            Self::Tiled => Some(Format::Tiled),
            Self::Ldtk => Some(Format::Ldtk),
            Self::Dot => Some(Format::Dot),
            Self::Json | Self::Mission | Self::Html => None,
        }
    }
}

/// A call that names a file.
struct FileExport {
    file: PathBuf,
    output: Destination,
    skin: SkinFlag,
    property_prefix: Option<PropertyPrefix>,
}

impl FileExport {
    fn run(self, target: Target) -> Result<()> {
        let path = &self.output.path;
        let file = files::load(&self.file)?.file;
        if target == Target::Mission {
            return missions::export_as_mission(&file, &self.file, &self.output);
        }
        if !levelsmith_base::is_valid(&file.validate()) {
            console::note(format_args!(
                "{}: it breaks the rules, which `gen-cli validate` lists.",
                self.file.display()
            ));
        }
        if target == Target::Html {
            return pages::export(file, &self.file, &self.skin, &self.output);
        }
        match (target.format(), &file, file.levels()) {
            (Some(Format::Dot), AnyFile::Mission(mission), _) => {
                output::write(
                    Output::Graph,
                    &self.main_path(Format::Dot, ""),
                    mission_to_dot(mission),
                    self.output.force,
                )?;
            }
            (_, AnyFile::Mission(_), _) => return Err(missions::has_no_map(&self.file)),
            (_, _, []) => return Err(files::no_level(&self.file, &file)),
            (None, AnyFile::Pack(pack), _) => self.write_pack_for_engines(pack)?,
            (None, _, [level, ..]) => {
                let options = self.options_for_engines(level, None)?;
                self.write_files(Output::EngineExport, &export_for_engines(level, path, &options)?)?;
            }
            (Some(format), AnyFile::Pack(pack), _) => self.write_pack(pack, format)?,
            (Some(format), _, [level, ..]) => self.write(level, None, format, &self.main_path(format, ""))?,
        }
        Ok(())
    }

    /// The output's path with `suffix` on its name. If it is a folder, the level's own name is taken.
    fn main_path(&self, format: Format, suffix: &str) -> PathBuf {
        let path = &self.output.path;
        let own_name = Path::new(self.file.file_name().unwrap_or_default()).with_extension(format.extensions()[0]);
        let path = if files::is_folder(path) { path.join(own_name) } else { path.clone() };
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    }

    fn options(&self, level: &Level, pack: Option<&Pack>) -> Result<ExportOptions> {
        Ok(ExportOptions {
            skin: self.skin.if_named(level, pack, &self.file)?,
            folder: self.file.parent().map(Path::to_owned),
            property_prefix: Some(self.property_prefix.clone().unwrap_or_default()),
            keeps_own_layers: !files::is_stream(&self.output.path),
            has_no_images: false,
        })
    }

    fn options_for_engines(&self, level: &Level, pack: Option<&Pack>) -> Result<ExportOptions> {
        let options = self.options(level, pack)?;
        if !files::is_stream(&self.output.path) {
            return Ok(options);
        }
        if options.skin.is_some() {
            console::note("Left out the skin's tiles, which need images beside them: name a file with -o.");
        }
        Ok(ExportOptions { has_no_images: true, ..ExportOptions::default() })
    }

    fn write_pack_for_engines(&self, pack: &Pack) -> Result<()> {
        let options = pack.levels.iter().map(|level| self.options_for_engines(level, Some(pack)));
        let exported = export_pack_for_engines(pack, &self.output.path, &options.collect::<Result<Vec<_>>>()?)?;
        self.write_files(Output::EngineExport, &exported)
    }

    fn write_pack(&self, pack: &Pack, format: Format) -> Result<()> {
        if files::is_stream(&self.output.path) {
            bail!("A pack gives a file for each level: name the files, or a folder, with -o.");
        }
        for (number, level) in (1..).zip(&pack.levels) {
            if format == Format::Dot && level.map().is_none() {
                console::note(format_args!("Skipped level {number}: it has no rooms, and so no graph."));
            } else {
                self.write(level, Some(pack), format, &self.main_path(format, &format!("-{number}")))?;
            }
        }
        Ok(())
    }

    fn write(&self, level: &Level, pack: Option<&Pack>, format: Format, path: &Path) -> Result<()> {
        let output = match format {
            Format::Tiled => Output::TiledMap { level },
            Format::Ldtk => Output::LdtkProject,
            Format::Dot => Output::Graph,
            other => unreachable!("{other} is no target of this command"),
        };
        self.write_files(output, &export_with(level, format, path, &self.options(level, pack)?)?)
    }

    fn write_files(&self, output: Output<'_>, exported: &Exported) -> Result<()> {
        let (main, images) = exported.files.split_first().expect("an export has a main file");
        if images.is_empty() {
            return output::write(output, &main.path, &main.bytes, self.output.force);
        }
        if files::is_stream(&main.path) {
            bail!("This export has its tileset's image beside it: name a file with -o.");
        }
        // The image goes first, so that a tool that watches the map finds it.
        let mut new_files: Vec<_> = images.iter().map(|image| self.new_file(Output::Tileset, image)).collect();
        new_files.push(self.new_file(output, main));
        output::write_together(&new_files)?;
        for note in &exported.notes {
            console::note(note);
        }
        Ok(())
    }

    fn new_file<'a>(&self, output: Output<'a>, file: &'a ExportedFile) -> NewFile<'a> {
        NewFile::new(output, &file.path, &file.bytes).forced(self.output.force)
    }
}
