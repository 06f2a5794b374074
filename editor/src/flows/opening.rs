//! Opening a file of any kind.

use std::path::Path;

use levelsmith_edit::{Document, FileError, Opened};
use levelsmith_interchange::{Format, page};
use levelsmith_level::AnyFile;
use levelsmith_level::paths::has_extension;
use levelsmith_shell::FileDialog;

use super::{generating, graphs, importing, pages, playing, skinning};
use crate::request::Request;
use crate::workspace::{Front, Workspace};

pub(super) fn json_dialog(dialog: FileDialog) -> FileDialog {
    dialog.filter("Levelsmith files", &["json"])
}

pub(super) fn ask_for_file(workspace: &mut Workspace) {
    workspace.ask_for_file(
        FileDialog::open("Open a file").filter(
            "Levelsmith files, graphs, sheets and web pages",
            &["json", "dot", "gv", "png", "tsx", "html", "htm"],
        ),
        Request::OpenFile,
    );
}

pub(super) fn open(workspace: &mut Workspace, path: &Path) {
    if has_extension(path, &["tmx", "tmj", "ldtk"]) {
        importing::take_step(workspace, importing::Step::Try(path.to_owned()));
    } else {
        take_opened(workspace, Document::open_any(path), path);
    }
}

pub(crate) fn take_opened(workspace: &mut Workspace, file: Result<Opened, FileError>, path: &Path) {
    if Format::of_path(path) == Some(Format::Dot) {
        return graphs::open(workspace, path);
    }
    if page::is_page_path(path) {
        return pages::open(workspace, path);
    }
    if skinning::is_sheet(path) {
        return skinning::open_sheet(workspace, path);
    }
    let open_already = workspace.tabs.iter().find(|tab| tab.document.is_at(path)).map(|tab| tab.id);
    if let Some(id) = open_already {
        return workspace.bring_forward(Front::Tab(id));
    }
    match file {
        Err(error) => return workspace.report("The file cannot be opened", error),
        Ok(Opened::Document(document)) => {
            workspace.add_tab(*document);
        }
        Ok(Opened::Other(file)) => match *file {
            AnyFile::Settings(settings) => generating::use_settings(workspace, settings, path),
            AnyFile::Replay(replay) => playing::open_replay(workspace, replay, path),
            // The caller of `Editor::with_opened` read it with `Document::open`, which knows only the first kinds.
            AnyFile::Mission(_) | AnyFile::Skin(_) => open(workspace, path),
            file @ (AnyFile::Level(_) | AnyFile::RoomSet(_) | AnyFile::Pack(_)) => {
                log::error!("{}: {} was not opened as a document", path.display(), file.kind().noun());
            }
        },
    }
    workspace.preferences.remember(path);
}
