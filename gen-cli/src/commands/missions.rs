//! What `export` and `import` do with missions.

use std::path::Path;

use anyhow::{Result, bail};
use levelsmith_interchange::{Format, mission_from_dot};
use levelsmith_level::guard::Output;
use levelsmith_level::{AnyFile, Level, Mission, Save, decode_text, shell_word};

use crate::output::Destination;
use crate::status::BadContent;
use crate::{console, files};

/// Writes the graph of the dungeon in `file`, which was read from `path`.
pub(super) fn export_as_mission(file: &AnyFile, path: &Path, output: &Destination) -> Result<()> {
    let mission = match (file, file.levels()) {
        (AnyFile::Mission(mission), _) => mission.clone(),
        (AnyFile::Level(_) | AnyFile::Replay(_), [Level::Dungeon(dungeon)]) => Mission::of_dungeon(dungeon),
        _ => bail!(BadContent(format!(
            "{}: it is {}, and only a dungeon has a mission.",
            path.display(),
            file.kind().noun()
        ))),
    };
    output.write(made_from(path), mission.to_text())
}

/// The error for a mission where a map is needed.
pub(super) fn has_no_map(path: &Path) -> anyhow::Error {
    let lay_out = format!("gen-cli generate dungeon --mission {}", shell_word(path));
    BadContent(format!("{}: it is a mission, with no map. `{lay_out}` lays it out.", path.display())).into()
}

pub(super) fn import_dot(path: &Path, bytes: &[u8], output: &Destination) -> Result<()> {
    let text = files::text_of(path, bytes).map_err(|error| BadContent(error.to_string()))?;
    let imported = mission_from_dot(&text)
        .map_err(|error| BadContent(format!("{}:{}: {}", path.display(), error.line, error.cause)))?;
    for note in &imported.notes {
        console::note(note);
    }
    if !levelsmith_base::is_valid(&imported.mission.validate()) {
        console::note("The mission breaks the rules, which `gen-cli validate` lists.");
    }
    output.write(made_from(path), imported.mission.to_text())
}

fn made_from(source: &Path) -> Output<'_> {
    Output::Derived { room_set: None, mission: None, source: Some(source) }
}

/// Whether `import` was given a Graphviz graph. On standard input, a map begins with `<` or `{`, and a graph with neither.
pub(super) fn is_dot(path: &Path, bytes: &[u8]) -> bool {
    if !files::is_stream(path) {
        return Format::of_path(path) == Some(Format::Dot);
    }
    !decode_text(bytes).text.trim_start().starts_with(['<', '{'])
}
