//! Asking for a file to play, and for a place to save a replay.

use std::path::PathBuf;

use levelsmith_level::{Replay, Save};
use levelsmith_shell::write_file;

use crate::frame::{Frame, Move, Screen};
use crate::input::{Control, PadButton};
use crate::menu::look;
use crate::{FileAnswer, FileDialog};

/// The folder in which the last file was chosen.
const LAST_FOLDER: &str = "folder";

fn in_last_folder(dialog: FileDialog, frame: &Frame<'_>) -> FileDialog {
    let folder: Option<PathBuf> = frame.services.store.load(LAST_FOLDER).unwrap_or_else(|error| {
        log::warn!("{error}");
        None
    });
    dialog.filter("Levelsmith files", &["json"]).in_folder(&folder.unwrap_or_else(|| ".".into()))
}

/// Shows `dialog`, and closes the screen once it has been answered.
fn ask(dialog: &mut FileDialog, frame: &mut Frame<'_>) -> Option<PathBuf> {
    let mut canvas = frame.canvas();
    look::backdrop(&mut canvas, 0.0);
    frame.paint_over(&canvas);
    let backs_out =
        frame.strokes.iter().any(|stroke| stroke.is_down && stroke.control == Control::Pad(PadButton::East));
    let answer = if backs_out { FileAnswer::Cancelled } else { dialog.show(frame.ui.ctx())? };
    frame.back();
    let FileAnswer::Chosen(path) = answer else { return None };
    // Forgetting the folder is not worth a message.
    if let Err(error) = frame.services.store.keep(LAST_FOLDER, &path.parent().map(PathBuf::from)) {
        log::warn!("{error}");
    }
    Some(path)
}

pub(crate) struct OpenFile(FileDialog);

impl OpenFile {
    pub(crate) fn new(frame: &Frame<'_>) -> Self {
        Self(in_last_folder(FileDialog::open("Open a level, pack or replay"), frame))
    }
}

impl Screen for OpenFile {
    fn show(&mut self, frame: &mut Frame<'_>) {
        if let Some(path) = ask(&mut self.0, frame) {
            frame.moves.push(Move::Open(path));
        }
    }
}

pub(crate) struct SaveReplay {
    replay: Replay,
    dialog: FileDialog,
}

impl SaveReplay {
    pub(crate) fn new(replay: Replay, frame: &Frame<'_>) -> Self {
        let dialog = FileDialog::save("Save the replay as", format!("{}-replay.json", replay.level.kind()));
        Self { replay, dialog: in_last_folder(dialog, frame) }
    }
}

impl Screen for SaveReplay {
    fn needs_escape(&self) -> bool {
        true
    }

    fn show(&mut self, frame: &mut Frame<'_>) {
        if let Some(path) = ask(&mut self.dialog, frame) {
            frame.services.skins.name_in(self.replay.level.meta_mut(), &path);
            if let Some(notice) = frame.services.report(write_file(&path, &self.replay.to_text())) {
                frame.services.say(notice);
            }
        }
    }
}
