//! `export`.

use std::path::PathBuf;

use anyhow::Result;
use levelsmith_level::AnyFile;

use crate::files::{self, Output};
use crate::status::Status;

/// Write a level for an engine or another tool
#[derive(clap::Args)]
pub(crate) struct Export {
    /// The level, or - for standard input
    file: PathBuf,
    /// What to write
    #[arg(long, ignore_case = true)]
    to: Target,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// For engines: a playable level with every default spelt out, and each room's `derived`
    Json,
}

impl Export {
    pub(crate) fn run(self) -> Result<Status> {
        let file = files::load(&self.file)?.file;
        let text = match (self.to, &file, file.levels()) {
            (Target::Json, AnyFile::Pack(pack), _) => pack.to_engine_json(),
            (Target::Json, _, [level]) => level.to_engine_json(),
            _ => return Err(files::no_level(&self.file, &file)),
        };
        self.output.write(text).map(|()| Status::Good)
    }
}
