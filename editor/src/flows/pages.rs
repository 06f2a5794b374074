//! Opening the level, pack or replay in a web page. It has no file, so that saving never writes JSON over the page.

use std::fs;
use std::path::{Path, PathBuf};

use levelsmith_edit::{Content, Document};
use levelsmith_interchange::page::{self, ImportedPage};
use levelsmith_interchange::{ExportedFile, MapFile};
use levelsmith_level::AnyFile;
use levelsmith_level::guard::{NewFile, Output, write_together};

use super::playing;
use crate::request::Request;
use crate::workspace::Workspace;

/// What a page gave.
pub(crate) struct Opened {
    path: PathBuf,
    /// Its file, and how many files of skins were written beside the page.
    result: Result<(AnyFile, usize), String>,
}

pub(super) fn open(workspace: &mut Workspace, path: &Path) {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    workspace.jobs.start("Opening", move |_| Request::TakePage(Opened { result: read(&path), path }));
}

fn read(path: &Path) -> Result<(AnyFile, usize), String> {
    let imported = MapFile::read(path).and_then(|file| page::import(&file.bytes));
    let imported = imported.map_err(|why| format!("{}: {why}.", path.display()))?;
    let (file, skin_files) = with_free_folder(&imported, path);
    let guarded: Vec<_> =
        skin_files.iter().map(|file| NewFile::new(Output::Tileset, &file.path, &file.bytes)).collect();
    write_together(&guarded)
        .map_err(|why| format!("{why}\n\nThe page's skin goes beside it. Copy the page to a folder of your own."))?;
    Ok((file, skin_files.len()))
}

/// The page's file, and those of its skins in the first folder that has no other art. Levels may depend on that.
fn with_free_folder(imported: &ImportedPage, path: &Path) -> (AnyFile, Vec<ExportedFile>) {
    let stem = path.file_stem().unwrap_or_default().display();
    let mut beside = path.to_owned();
    let mut number = 1;
    loop {
        let mut imported = imported.clone();
        let files = imported.skins_beside(&beside);
        if !files.iter().any(|file| fs::read(&file.path).is_ok_and(|old| old != file.bytes)) {
            return (imported.file, files);
        }
        number += 1;
        beside.set_file_name(format!("{stem}-{number}.html"));
    }
}

pub(super) fn take(workspace: &mut Workspace, Opened { path, result }: Opened) {
    let (file, skin_files) = match result {
        Ok(read) => read,
        Err(why) => return workspace.report("The file cannot be opened", why),
    };
    if let AnyFile::Replay(replay) = file {
        playing::open_replay(workspace, replay, &path);
    } else {
        let content = Content::of_file(file).unwrap_or_else(|_| unreachable!("a page holds a level or a pack"));
        workspace.add_tab(Document::new(content).with_paths_from(path.parent()));
    }
    workspace.preferences.remember(&path);
    if skin_files > 0 {
        workspace.tell("The files of its skin are now in a folder beside the page.");
    }
}
