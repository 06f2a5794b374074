//! What `export` and `import` do with web pages.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use levelsmith_interchange::page::{self, PageSource};
use levelsmith_level::guard::{NewFile, Output};
use levelsmith_level::{AnyFile, Save};

use super::missions;
use crate::output::{self, Destination};
use crate::skins::SkinFlag;
use crate::status::BadContent;
use crate::{console, files};

/// The name of a file that came on standard input.
const NAMELESS: &str = "level.json";
const WHOLE_PLAYER: &str = "player.html";

/// Writes the page of `file`, which was read from `path`.
pub(super) fn export(mut file: AnyFile, path: &Path, skin: &SkinFlag, output: &Destination) -> Result<()> {
    if matches!(file, AnyFile::Mission(_)) {
        return Err(missions::has_no_map(path));
    }
    let name = match path.file_name() {
        Some(name) if !files::is_stream(path) => name.to_string_lossy().into_owned(),
        Some(_) | None => NAMELESS.to_owned(),
    };
    let target = path_of_page(output, &name)?;
    skin.name_in(&mut file, path)?;
    let pack = if let AnyFile::Pack(pack) = &file { Some(pack) } else { None };
    let skins = file.levels().iter().map(|level| skin.for_level(level, pack, path)).collect::<Result<_>>()?;
    let page = PageSource { file, name, skins }.export(|| true, || {});
    let page = page.map_err(|error| BadContent(format!("{}: {error}.", path.display())))?;
    output::write(Output::Page, &target, page.html, output.force)?;
    for warning in page.warnings {
        console::note(format_args!("warning: {}: {warning}", path.display()));
    }
    Ok(())
}

pub(super) fn export_whole_player(output: &Destination) -> Result<()> {
    output::write(Output::Page, &path_of_page(output, WHOLE_PLAYER)?, page::whole_player().html, output.force)
}

/// In a folder, the page takes the `name` of its file.
fn path_of_page(output: &Destination, name: &str) -> Result<PathBuf> {
    if files::is_stream(&output.path) && io::stdout().is_terminal() {
        bail!("A page is megabytes long: name a file with -o.");
    }
    if files::is_folder(&output.path) {
        return Ok(output.path.join(name).with_extension(page::EXTENSIONS[0]));
    }
    Ok(output.path.clone())
}

/// Writes what the page at `path` holds in its `bytes`.
pub(super) fn import(path: &Path, bytes: &[u8], output: &Destination) -> Result<()> {
    let mut imported = page::import(bytes).map_err(|error| BadContent(format!("{}: {error}.", path.display())))?;
    let kind = Output::Derived { room_set: None, mission: None, source: Some(path) };
    if files::is_stream(&output.path) {
        let text = imported.file.to_text();
        if !imported.skins_beside(&output.path).is_empty() {
            console::note("Left out the files of its skin: name a file with -o.");
        }
        return output.write(kind, text);
    }
    let skin_files = imported.skins_beside(&output.path);
    let text = imported.file.to_text();
    let mut new_files = Vec::new();
    for file in &skin_files {
        new_files.push(NewFile::new(Output::Tileset, &file.path, &file.bytes).forced(output.force));
    }
    new_files.push(NewFile::new(kind, &output.path, text.as_bytes()).forced(output.force));
    output::write_together(&new_files)?;
    for file in &skin_files {
        console::note(format_args!("Wrote {}.", file.path.display()));
    }
    Ok(())
}
