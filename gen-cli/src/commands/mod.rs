//! The commands. Each has a file, with its arguments and what it does.

mod diff;
mod export;
mod find;
mod fmt;
mod generate;
mod import;
mod missions;
mod pack;
mod pages;
mod print;
mod prove;
mod record;
mod regenerate;
mod render;
mod skin;
mod stats;
mod sweep;
mod validate;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::status::Status;

/// Generates, validates, proves and exports Levelsmith levels.
#[derive(Parser)]
#[command(
    name = "gen-cli",
    version,
    max_term_width = 120,
    after_help = "\
Examples:
  gen-cli generate dungeon --seed 7 -o dungeon.json
  gen-cli render dungeon.json -o map.png
  gen-cli validate dungeon.json --play

Exit status:
  0  all good
  1  a level is invalid, unreadable, not proven or could not be generated
  2  the call was wrong, or a file could not be opened or written"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Generate(generate::Generate),
    Regenerate(regenerate::Regenerate),
    Validate(validate::Validate),
    Sweep(sweep::Sweep),
    Prove(prove::Prove),
    Render(render::Render),
    Stats(stats::Stats),
    Find(find::Find),
    Diff(diff::Diff),
    Export(export::Export),
    Import(import::Import),
    Fmt(fmt::Fmt),
    Pack(pack::MakePack),
    Settings(print::WriteSettings),
    RoomSet(print::WriteRoomSet),
    Skin(skin::WriteSkin),
    Schema(print::Schema),
    Completions(print::Completions),
}

impl Command {
    pub(crate) fn run(self) -> Result<Status> {
        match self {
            Self::Generate(command) => command.run(),
            Self::Regenerate(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Sweep(command) => command.run(),
            Self::Prove(command) => command.run(),
            Self::Render(command) => command.run(),
            Self::Stats(command) => command.run(),
            Self::Find(command) => command.run(),
            Self::Diff(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Import(command) => command.run(),
            Self::Fmt(command) => command.run(),
            Self::Pack(command) => command.run(),
            Self::Settings(command) => command.run(),
            Self::RoomSet(command) => command.run(),
            Self::Skin(command) => command.run(),
            Self::Schema(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
