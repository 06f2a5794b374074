//! The commands that write out what Levelsmith already has: `settings`, `room-set`, `schema` and `completions`.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use clap::CommandFactory;
use levelsmith_level::{FileKind, LevelKind, RoomSetChoice, Save, built_in_room_set};

use crate::console;
use crate::files::{self, Output};
use crate::options::{GeneratorFlags, one_of};
use crate::status::Status;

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
    output: Output,
    #[command(flatten)]
    flags: GeneratorFlags,
}

impl WriteSettings {
    pub(crate) fn run(self) -> Result<Status> {
        let mut recipe = self.flags.recipe(self.kind)?;
        recipe.generator()?;
        if let RoomSetChoice::File(path) = &mut recipe.settings.room_set {
            *path = seen_from(&self.output.path, path.as_ref())?;
        }
        if !self.output.force {
            let is_other = |old: &&levelsmith_level::AnyFile| old.kind() != FileKind::Settings;
            files::spare(&self.output.path, |old| old.filter(is_other).map(|_| "it is not a settings file"))?;
        }
        files::write(&self.output.path, recipe.settings.to_text()).map(|()| Status::Good)
    }
}

/// The way to `target` from the folder of `file`.
fn seen_from(file: &Path, target: &Path) -> Result<String> {
    let parts_of = |path: &Path| {
        let mut whole = PathBuf::new();
        for part in std::path::absolute(path)?.components() {
            if part == Component::ParentDir { _ = whole.pop() } else { whole.push(part) }
        }
        anyhow::Ok(whole.iter().map(|part| part.to_string_lossy().into_owned()).collect::<Vec<_>>())
    };
    let (mut folder, target) = (parts_of(file)?, parts_of(target)?);
    folder.pop();
    let shared = folder.iter().zip(&target).take_while(|(a, b)| a == b).count();
    let way = "../".repeat(folder.len() - shared) + &target[shared..].join("/");
    if way.contains(char::REPLACEMENT_CHARACTER) {
        anyhow::bail!("{way}: a settings file cannot hold this path, as it is not UTF-8. Rename it.");
    }
    Ok(way)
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
    output: Output,
}

impl WriteRoomSet {
    pub(crate) fn run(self) -> Result<Status> {
        let set = built_in_room_set(self.kind).with_context(|| format!("A {} level has no rooms.", self.kind))?;
        let text = set.to_text();
        if !self.output.force {
            let is_same = |old: &levelsmith_level::AnyFile| old.to_text() == text;
            files::spare(&self.output.path, |old| {
                (!old.is_some_and(is_same)).then_some("it may hold a designer's work")
            })?;
        }
        files::write(&self.output.path, text).map(|()| Status::Good)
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
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

impl Schema {
    pub(crate) fn run(self) -> Result<Status> {
        files::write(&self.output, FileKind::schema(self.kind)).map(|()| Status::Good)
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
        console::print(script).map(|_| Status::Good)
    }
}
