//! `gen-cli`: arguments in, reports out. What it knows of levels comes from `levelsmith-level`.

mod batch;
mod commands;
mod console;
mod files;
mod options;
mod output;
mod relative_path;
mod report;
mod seeds;
mod signals;
mod skins;
mod status;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let command = commands::Cli::parse().command;
    let status = command.run().unwrap_or_else(|error| status::complain(&error));
    ExitCode::from(status as u8)
}
