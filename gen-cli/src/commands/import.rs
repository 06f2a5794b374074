//! `import`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use levelsmith_base::Size;
use levelsmith_interchange::{ImportOptions, Selector};
use levelsmith_level::Save;
use levelsmith_level::guard::Output;

use crate::output::Destination;
use crate::status::{BadContent, Status};
use crate::{console, files};

/// Read a Tiled map as a level or a room set, or a Graphviz graph as a mission
#[derive(clap::Args)]
#[command(after_help = "\
WHICH is layer:NAME, property:NAME, property:NAME=VALUE, class:NAME or collision.

Example:
  gen-cli import dungeon.tmx -o edited.json")]
pub(crate) struct Import {
    /// The map, .tmx or .tmj, or the graph, .dot or .gv, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    output: Destination,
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
        options.solid = self.solid;
        options.water = self.water;
        options.room_size = self.room_size;
        if self.walls || self.no_walls {
            options.walls = Some(self.walls);
        }
        let bytes = files::read_bytes(&self.file)?;
        if super::missions::is_dot(&self.file, &bytes) {
            super::missions::import_dot(&self.file, &bytes, &self.output)?;
            return Ok(Status::Good);
        }
        let folder = self.file.parent().unwrap_or(Path::new(""));
        let imported = levelsmith_interchange::import(&bytes, folder, &options);
        let imported = imported.map_err(|error| BadContent(format!("{}: {error}", self.file.display())))?;
        for note in &imported.notes {
            console::note(note);
        }
        self.output.write(Output::Imported { map: &self.file }, imported.file.to_text())?;
        Ok(Status::Good)
    }
}
