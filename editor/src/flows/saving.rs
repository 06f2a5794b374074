//! Saving, closing and reloading, with a question wherever something could be lost.

use std::path::{Path, PathBuf};

use levelsmith_edit::{Document, Outside};
use levelsmith_shell::FileDialog;

use super::opening::json_dialog;
use super::writing::refuse_if_open;
use super::{packing, skinning};
use crate::dialogs::Question;
use crate::request::Request;
use crate::workspace::{Front, TabId, Workspace};

const MOST_WORDS_IN_A_FILE_NAME: usize = 8;

/// What follows once a document is saved.
#[derive(Clone, Copy)]
enum Afterwards {
    Stay,
    Close,
    Quit,
    /// Opens a dungeon in the skin that was saved.
    OpenDungeon,
}

/// A save that is under way.
#[derive(Clone, Copy)]
pub(crate) struct Save {
    tab: TabId,
    afterwards: Afterwards,
}

/// A save takes the first five in this order, and passes over those that it does not need.
pub(crate) enum Step {
    Begin(Save),
    AskWhere(Save),
    AskAboutComments(Save, PathBuf),
    Write(Save, PathBuf),
    Finish(Save),
    Reload(TabId),
    OverruleFile(TabId),
}

pub(super) fn take_step(workspace: &mut Workspace, step: Step) {
    match step {
        Step::Begin(save) => begin(workspace, save),
        Step::AskWhere(save) => ask_where(workspace, save),
        Step::AskAboutComments(save, path) => ask_about_comments(workspace, save, path),
        Step::Write(save, path) => write(workspace, save, &path),
        Step::Finish(save) => finish(workspace, save),
        Step::Reload(tab) => reload(workspace, tab),
        Step::OverruleFile(tab) => {
            if let Some(document) = workspace.tabs.document_mut(tab) {
                document.overrule_file();
            }
        }
    }
}

/// A name for the file of `document`, with no extension.
pub(super) fn file_stem(document: &Document) -> String {
    if let Some(stem) = document.path().and_then(Path::file_stem) {
        return stem.to_string_lossy().into_owned();
    }
    let title = document.title().to_lowercase();
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take(MOST_WORDS_IN_A_FILE_NAME).collect();
    // The dungeons that follow a mission have its name too.
    if document.mission().is_some() && !words.contains(&"mission") {
        words.push("mission");
    }
    if words.is_empty() { "level".to_owned() } else { words.join("-") }
}

pub(super) fn save(workspace: &mut Workspace, tab: TabId) {
    begin(workspace, Save { tab, afterwards: Afterwards::Stay });
}

pub(super) fn save_as(workspace: &mut Workspace, tab: TabId) {
    ask_where(workspace, Save { tab, afterwards: Afterwards::Stay });
}

pub(super) fn save_and_open_dungeon(workspace: &mut Workspace, skin: TabId) {
    begin(workspace, Save { tab: skin, afterwards: Afterwards::OpenDungeon });
}

fn begin(workspace: &mut Workspace, save: Save) {
    if packing::return_to_pack(workspace, save.tab) {
        return finish(workspace, save);
    }
    let Some(document) = workspace.tabs.document(save.tab) else { return };
    let Some(path) = document.path().map(Path::to_owned) else { return ask_where(workspace, save) };
    if document.outside() == Outside::Changed {
        let text = format!("Another program has changed {}. Saving would replace those changes.", path.display());
        let replace = Request::Saving(Step::AskAboutComments(save, path));
        workspace.dialogs.open(Question::new("Replace the changed file?", text).answer("Replace", replace));
    } else {
        ask_about_comments(workspace, save, path);
    }
}

fn ask_where(workspace: &mut Workspace, save: Save) {
    let Some(document) = workspace.tabs.document(save.tab) else { return };
    let dialog = json_dialog(FileDialog::save("Save as", format!("{}.json", file_stem(document))));
    workspace.ask_for_file(dialog, move |path| Request::Saving(Step::AskAboutComments(save, path)));
}

fn ask_about_comments(workspace: &mut Workspace, save: Save, path: PathBuf) {
    let Some(document) = workspace.tabs.document(save.tab) else { return };
    let is_own_file = document.is_at(&path);
    let drops_comments = is_own_file && document.has_comments();
    if !is_own_file && refuse_if_open(workspace, &path) {
        return;
    }
    if drops_comments {
        let text = format!("{} has comments, and saving drops them. Notes in props are kept.", path.display());
        let write = Request::Saving(Step::Write(save, path));
        workspace.dialogs.open(Question::new("Drop the comments?", text).answer("Save without comments", write));
    } else {
        write(workspace, save, &path);
    }
}

fn write(workspace: &mut Workspace, save: Save, path: &Path) {
    let Some(tab) = workspace.tabs.get_mut(save.tab) else { return };
    if let Err(error) = tab.document.save_as(path) {
        let text = format!("{error}\n\nThe document is still open, and any older file is as it was.");
        let elsewhere = Request::Saving(Step::AskWhere(save));
        return workspace
            .dialogs
            .open(Question::new("The file was not saved", text).answer("Save elsewhere…", elsewhere));
    }
    tab.pack_slot = None;
    let title = tab.document.title();
    workspace.preferences.remember(path);
    workspace.tell(format!("Saved {title}."));
    finish(workspace, save);
}

fn finish(workspace: &mut Workspace, save: Save) {
    match save.afterwards {
        Afterwards::Stay => {}
        Afterwards::OpenDungeon => skinning::open_dungeon(workspace, save.tab),
        Afterwards::Close => workspace.remove_tab(save.tab),
        Afterwards::Quit => {
            workspace.remove_tab(save.tab);
            quit(workspace);
        }
    }
}

pub(super) fn close(workspace: &mut Workspace, front: Front) {
    match front {
        Front::Tab(tab) => return ask_if_unsaved(workspace, Save { tab, afterwards: Afterwards::Close }),
        Front::Gallery => workspace.gallery = None,
        Front::Welcome => {}
    }
    if workspace.tabs.front() == front {
        let last = workspace.tabs.iter().next_back().map_or(Front::Welcome, |tab| Front::Tab(tab.id));
        workspace.bring_forward(last);
    }
}

/// Asks about each document with unsaved work, the last first, as a pack's levels lie after it.
pub(crate) fn quit(workspace: &mut Workspace) {
    let last_unsaved = workspace.tabs.unsaved().next_back().map(|tab| tab.id);
    if let Some(tab) = last_unsaved {
        ask_if_unsaved(workspace, Save { tab, afterwards: Afterwards::Quit });
    } else {
        workspace.is_leaving = true;
        workspace.context.send_viewport_cmd(egui::ViewportCommand::Close);
    }
}

fn ask_if_unsaved(workspace: &mut Workspace, save: Save) {
    let Some(document) = workspace.tabs.document(save.tab) else { return };
    if !document.is_dirty() {
        return finish(workspace, save);
    }
    let question =
        Question::new("Save the changes?", format!("\"{}\" has changes that are not saved.", document.title()))
            .answer("Save", Request::Saving(Step::Begin(save)))
            .answer("Don't save", Request::Saving(Step::Finish(save)));
    workspace.bring_forward(Front::Tab(save.tab));
    workspace.dialogs.open(question);
}

/// Deals with a document whose file has been touched.
pub(crate) fn look_at_file(workspace: &mut Workspace, tab: TabId) {
    let Some(document) = workspace.tabs.document_mut(tab) else { return };
    let title = document.title();
    match document.outside() {
        Outside::Same => {}
        Outside::Gone => {
            document.mark_dirty();
            workspace.warn(format!("{title} is no longer on the disk. Save it to keep it."));
        }
        Outside::Changed if !document.is_dirty() => reload(workspace, tab),
        Outside::Changed => {
            let text =
                format!("Another program has changed {title}, and you have changes here. Reloading can be undone.");
            let question = Question::new("The file has changed", text)
                .answer("Reload", Request::Saving(Step::Reload(tab)))
                .answer("Keep my changes", Request::Saving(Step::OverruleFile(tab)))
                .dismissed_by("Decide later");
            workspace.dialogs.open(question);
        }
    }
}

fn reload(workspace: &mut Workspace, tab: TabId) {
    let Some(document) = workspace.tabs.document_mut(tab) else { return };
    let title = document.title();
    match document.reload() {
        Ok(()) => workspace.tell(format!("Reloaded {title}, which another program changed.")),
        Err(error) => workspace.warn(format!("The file has changed, but cannot be reloaded. {error}")),
    }
}
