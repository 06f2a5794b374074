//! The commands that write out what Levelsmith already has: `settings`, `room-set`, `schema` and `completions`.

use anyhow::{Context, Result};
use clap::CommandFactory;
use levelsmith_level::guard::Output;
use levelsmith_level::{FileKind, LevelKind, MissionChoice, RoomSetChoice, Save, built_in_room_set};

use crate::options::{GeneratorFlags, one_of};
use crate::output::Destination;
use crate::relative_path::seen_from;
use crate::status::Status;
use crate::{console, files};

/// Write generator options as a settings file, for the editor and CI to share
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gen-cli settings dungeon --difficulty hard --keys 4 -o settings.json")]
pub(crate) struct WriteSettings {
    /// The kind of level
    #[arg(value_parser = one_of::<LevelKind>(), ignore_case = true)]
    kind: LevelKind,
    #[command(flatten)]
    output: Destination,
    #[command(flatten)]
    flags: GeneratorFlags,
}

impl WriteSettings {
    pub(crate) fn run(self) -> Result<Status> {
        let mut recipe = self.flags.recipe(self.kind)?;
        recipe.generator()?;
        if let Some(room_set) = &recipe.room_set_file {
            recipe.settings.room_set = RoomSetChoice::File(seen_from(&self.output.path, room_set)?);
        }
        if let Some(mission) = &recipe.mission_file {
            recipe.settings.mission = Some(MissionChoice::File(seen_from(&self.output.path, mission)?));
        }
        let source = recipe.settings_file.as_deref();
        if let Some(source) = source {
            crate::skins::move_name(&mut recipe.settings.meta.skin, source, &self.output.path)?;
        }
        // Settings that go back where they came from keep all that they had.
        let is_in_place = source.is_some_and(|file| files::is_same_file(file, &self.output.path));
        let output = if is_in_place { Output::Document } else { Output::Settings { source } };
        self.output.write(output, recipe.settings.to_text())?;
        Ok(Status::Good)
    }
}

/// Write a built-in room set, as a start for your own
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gen-cli room-set stage -o rooms.json")]
pub(crate) struct WriteRoomSet {
    /// The kind of level that the rooms are for
    #[arg(value_parser = one_of::<LevelKind>(), ignore_case = true)]
    kind: LevelKind,
    #[command(flatten)]
    output: Destination,
}

impl WriteRoomSet {
    pub(crate) fn run(self) -> Result<Status> {
        let set = built_in_room_set(self.kind).with_context(|| format!("A {} level has no rooms.", self.kind))?;
        self.output.write(Output::RoomSet, set.to_text())?;
        Ok(Status::Good)
    }
}

/// Print the JSON Schema of a kind of file
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gen-cli schema dungeon -o dungeon.schema.json")]
pub(crate) struct Schema {
    /// The kind [default: one schema for all]
    #[arg(value_parser = one_of::<FileKind>(), ignore_case = true)]
    kind: Option<FileKind>,
    #[command(flatten)]
    output: Destination,
}

impl Schema {
    pub(crate) fn run(self) -> Result<Status> {
        self.output.write(Output::Schema, FileKind::schema(self.kind))?;
        Ok(Status::Good)
    }
}

/// Print a script that completes gen-cli's commands in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gen-cli completions bash")]
pub(crate) struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub(crate) fn run(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "gen-cli", &mut script);
        console::print(script)?;
        Ok(Status::Good)
    }
}
