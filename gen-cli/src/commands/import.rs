//! `import`.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use levelsmith_base::Size;
use levelsmith_interchange::{ImportOptions, Imported, MapFile, Selector, import_maps, maps_in, page};
use levelsmith_level::Save;
use levelsmith_level::guard::{NewFile, Output, WriteError};

use crate::output::Destination;
use crate::status::{BadContent, Status};
use crate::{console, files, output, skins};

const FOR_A_SET: &str = "For a room set";

/// Read Tiled or LDtk maps as a level or a room set, a graph as a mission, or a page
#[derive(clap::Args)]
#[command(after_help = "\
WHICH is layer:NAME, class:NAME, name:NAME, property:NAME, property:NAME=VALUE, tile:7, tile:7-9,
tile:TILESET/7, collision or empty. An option that takes it may be repeated.

Examples:
  gen-cli import dungeon.tmx -o edited.json
  gen-cli import dungeon.html -o from-page.json
  gen-cli import rooms.tmx --solid layer:walls -o drawn-rooms.json")]
pub(crate) struct Import {
    /// The maps (.tmx, .tmj, .json or .ldtk), folders of them, a graph (.dot or .gv), a page (.html), or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Destination,
    /// Which tiles and objects are solid [default: worked out from the map]
    #[arg(long, value_name = "WHICH", help_heading = FOR_A_SET)]
    solid: Vec<Selector>,
    /// Which are water
    #[arg(long, value_name = "WHICH", help_heading = FOR_A_SET)]
    water: Vec<Selector>,
    /// Which are floor, whatever lies under them
    #[arg(long, value_name = "WHICH", help_heading = FOR_A_SET)]
    floor: Vec<Selector>,
    /// Which objects are enemies
    #[arg(long, value_name = "WHICH", help_heading = FOR_A_SET)]
    enemies: Vec<Selector>,
    /// Cut the map into rooms with floors of this size
    #[arg(long, value_name = "WxH", help_heading = FOR_A_SET)]
    room_size: Option<Size>,
    /// Cut the map at its narrow passages, even if it would fit in one room
    #[arg(long, conflicts_with_all = ["room_size", "walls", "no_walls"], help_heading = FOR_A_SET)]
    chambers: bool,
    /// Each room in the map has a wall round it, which is not a part of its floor
    #[arg(long, help_heading = FOR_A_SET)]
    walls: bool,
    /// The rooms in the map have no walls round them
    #[arg(long, conflicts_with = "walls", help_heading = FOR_A_SET)]
    no_walls: bool,
    /// The ground outside the walls is floor too
    #[arg(long, help_heading = FOR_A_SET)]
    keep_outside: bool,
    /// Leave out the art, which is otherwise kept in a skin beside the output file
    #[arg(long, help_heading = FOR_A_SET)]
    no_art: bool,
}

impl Import {
    pub(crate) fn run(self) -> Result<Status> {
        let maps = self.read_maps()?;
        if let Some(page) = maps.iter().find(|map| page::is_page_path(&map.path) || page::begins_as_page(&map.bytes)) {
            if maps.len() > 1 {
                bail!("{}: a web page is imported alone.", page.path.display());
            }
            super::pages::import(&page.path, &page.bytes, &self.output)?;
            return Ok(Status::Good);
        }
        if let [only] = &maps[..]
            && super::missions::is_dot(&only.path, &only.bytes)
        {
            super::missions::import_dot(&only.path, &only.bytes, &self.output)?;
            return Ok(Status::Good);
        }
        let mut imported = import_maps(&maps, &self.options()).map_err(|error| match &maps[..] {
            [only] => BadContent(format!("{}: {error}", only.path.display())),
            _ => BadContent(error.to_string()),
        })?;
        for note in &imported.notes {
            console::note(note);
        }
        skins::move_name(&mut imported.file.meta_mut().skin, &maps[0].path, &self.output.path)?;
        self.write(imported)?;
        Ok(Status::Good)
    }

    fn write(&self, mut imported: Imported) -> Result<()> {
        let kind = Output::Imported { map: &self.files[0] };
        let Destination { path, force } = &self.output;
        let Some(skin) = imported.skin_beside(path)? else { return self.output.write(kind, imported.file.to_text()) };
        let set = imported.file.to_text();
        let new_skin = NewFile::new(kind, &skin.path, &skin.bytes);
        // A designer goes on with the map after dressing its rooms. Even --force is then meant for the rooms alone.
        if matches!(new_skin.check(), Err(WriteError::MayBeWork { .. })) {
            self.output.write(kind, set)?;
            let skin = skin.path.display();
            console::note(format_args!("Kept {skin} as it is, as it may have been edited. Delete it for a new one."));
            return Ok(());
        }
        output::write_together(&[new_skin, NewFile::new(kind, path, set.as_bytes()).forced(*force)])?;
        console::note(format_args!("Kept the art, with the skin {}.", skin.path.display()));
        Ok(())
    }

    fn options(&self) -> ImportOptions {
        let mut options = ImportOptions::default();
        options.solid.clone_from(&self.solid);
        options.water.clone_from(&self.water);
        options.floor.clone_from(&self.floor);
        options.enemies.clone_from(&self.enemies);
        options.room_size = self.room_size;
        options.chambers = self.chambers;
        options.keep_outside = self.keep_outside;
        options.without_art = self.no_art || files::is_stream(&self.output.path);
        if self.walls || self.no_walls {
            options.walls = Some(self.walls);
        }
        options
    }

    fn read_maps(&self) -> Result<Vec<MapFile>> {
        let mut maps = Vec::new();
        for path in &self.files {
            if files::is_folder(path) {
                maps.extend(maps_in(path).map_err(|error| anyhow!("{}: {error}", path.display()))?);
            } else {
                maps.push(MapFile::new(path, files::read_bytes(path)?));
            }
        }
        Ok(maps)
    }
}
