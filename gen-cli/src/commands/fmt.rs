//! `fmt`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use levelsmith_level::Save;
use levelsmith_level::guard::Output;

use crate::batch::Jobs;
use crate::console::{self, plain};
use crate::files::{self, Found};
use crate::output;
use crate::status::{BadContent, Status, complain};

/// Rewrite files in the canonical form, which keeps diffs small
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gen-cli fmt dungeon.json
  gen-cli fmt levels --check")]
pub(crate) struct Fmt {
    /// Files and folders, or - to copy standard input to standard output
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing: list the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
    /// Rewrite files that have comments too, which drops them
    #[arg(short, long)]
    force: bool,
    #[command(flatten)]
    jobs: Jobs,
}

enum Form {
    Foreign,
    Canonical,
    /// Canonical but for its line ends.
    Crlf,
    Other,
}

impl Fmt {
    pub(crate) fn run(self) -> Result<Status> {
        let found = files::find(&self.paths)?;
        let forms = self.jobs.map(&found, |found| self.format(found))?;
        let mut status = Status::Good;
        let mut skipped = 0;
        for (found, form) in found.iter().zip(forms) {
            let name = plain(&found.path.display().to_string());
            match form {
                Ok(Form::Foreign) => {
                    found.say_skipped();
                    skipped += 1;
                }
                Ok(Form::Crlf) if self.check => {
                    console::print(format!(
                        "{name}: not in the canonical form, as its line ends are CRLF and not LF; `gen-cli fmt` \
                         rewrites it, and `*.json text eol=lf` in .gitattributes keeps git from changing them\n"
                    ))?;
                    status = status.max(Status::Failed);
                }
                Ok(Form::Other) if self.check => {
                    console::print(format!("{name}: not in the canonical form; `gen-cli fmt` rewrites it\n"))?;
                    status = status.max(Status::Failed);
                }
                Ok(Form::Crlf | Form::Other) if !files::is_stream(&found.path) => {
                    console::note(format_args!("Rewrote {name}."));
                }
                Ok(Form::Canonical | Form::Crlf | Form::Other) => {}
                Err(error) => status = status.max(complain(&error)),
            }
        }
        if skipped == found.len() { Err(files::nothing_under(&self.paths)) } else { Ok(status) }
    }

    fn format(&self, found: &Found) -> Result<Form> {
        let Some(loaded) = found.load()? else { return Ok(Form::Foreign) };
        // An export for engines loads as a level, but has a form of its own, whose `derived` a game reads.
        let form = if loaded.is_canonical() || (!files::is_stream(&found.path) && loaded.is_engine_export()) {
            Form::Canonical
        } else if loaded.differs_only_in_line_ends() {
            Form::Crlf
        } else {
            Form::Other
        };
        if self.check || (matches!(form, Form::Canonical) && !files::is_stream(&found.path)) {
            return Ok(form);
        }
        if loaded.had_comments && !self.force {
            let name = found.path.display();
            bail!(BadContent(format!(
                "{name}: not rewritten, as its comments would be dropped. Add --force to drop them."
            )));
        }
        let text = loaded.file.to_text();
        // The guard reads the new text back, and a large file should not be in memory twice.
        drop(loaded);
        output::write(Output::Document, &found.path, text, self.force)?;
        Ok(form)
    }
}
