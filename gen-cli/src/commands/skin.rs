//! `skin`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use levelsmith_art::BuiltInSkin;
use levelsmith_level::Save;
use levelsmith_level::guard::{NewFile, Output};

use crate::options::one_of;
use crate::status::Status;
use crate::{files, output};

/// Write a built-in skin and its sheet, as a start for your own
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gen-cli skin cave -o art/mine.json")]
pub(crate) struct WriteSkin {
    /// The built-in skin
    #[arg(value_parser = one_of::<BuiltInSkin>(), ignore_case = true)]
    name: BuiltInSkin,
    /// The skin file to write, or a folder. Its sheet goes beside it, as a PNG of the same name
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    path: PathBuf,
    /// Replace the files even if they may hold a designer's work
    #[arg(short, long)]
    force: bool,
}

impl WriteSkin {
    pub(crate) fn run(self) -> Result<Status> {
        if files::is_stream(&self.path) {
            bail!("A skin has its sheet beside it: name a file with -o.");
        }
        let path = if files::is_folder(&self.path) { self.path.join(format!("{}.json", self.name)) } else { self.path };
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            bail!(
                "-o names the skin file, such as {}. Its sheet goes beside it.",
                path.with_extension("json").display()
            );
        }
        let image_path = path.with_extension("png");
        let image_name = image_path.file_name().and_then(|name| name.to_str());
        let (file, png) = self.name.written_out(image_name.context("The name of a skin's file must be Unicode text.")?);
        let text = file.to_text();
        // The sheet goes first, so that an editor that watches the skin finds it.
        output::write_together(&[
            NewFile::new(Output::Tileset, &image_path, &png).forced(self.force),
            NewFile::new(Output::Tileset, &path, text.as_bytes()).forced(self.force),
        ])?;
        Ok(Status::Good)
    }
}
