//! Opening, saving and closing, with a question wherever something could be lost.

use std::path::{Path, PathBuf};

use levelsmith_edit::{Document, FileError, Opened, Outside};
use levelsmith_level::AnyFile;
use levelsmith_player::FileDialog;

use super::dialogs::Question;
use super::{Action, Editor, Front};

/// A name for the file of `document`, with no extension.
pub(super) fn file_stem(document: &Document) -> String {
    if let Some(stem) = document.path().and_then(Path::file_stem) {
        return stem.to_string_lossy().into_owned();
    }
    let title = document.title().to_lowercase();
    let words: Vec<&str> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words[..words.len().min(8)].join("-") }
}

pub(super) fn json_dialog(dialog: FileDialog) -> FileDialog {
    dialog.filter("Levelsmith files", &["json"])
}

impl Editor {
    pub(super) fn ask_to_open(&mut self) {
        self.ask_for_file(json_dialog(FileDialog::open("Open a file")), |editor, path| editor.open(&path));
    }

    pub(super) fn open(&mut self, path: &Path) {
        match path.extension().and_then(|extension| extension.to_str()).map(str::to_lowercase).as_deref() {
            Some("tmx" | "tmj") => self.import(path),
            _ => self.take_opened(Document::open(path), path),
        }
    }

    pub(super) fn take_opened(&mut self, file: Result<Opened, FileError>, path: &Path) {
        if let Some(id) = self.tabs.iter().find(|tab| tab.document.is_at(path)).map(|tab| tab.id) {
            return self.bring_forward(Front::Tab(id));
        }
        match file {
            Err(error) => return self.report("The file cannot be opened", error),
            Ok(Opened::Document(document)) => _ = self.add_tab(*document),
            Ok(Opened::Other(file)) => match *file {
                AnyFile::Settings(settings) => self.use_settings(settings, path),
                AnyFile::Replay(replay) => {
                    self.add_tab(Document::new(replay.level.clone()));
                    self.watch(&replay);
                }
                _ => {}
            },
        }
        self.preferences.remember(path);
    }

    pub(super) fn save_front(&mut self, asks_where: bool) {
        if let Front::Tab(id) = self.front {
            self.save(id, asks_where, Box::new(|_| {}));
        }
    }

    /// Saves a tab, and runs `then` only if that came about.
    fn save(&mut self, id: u64, asks_where: bool, then: Action) {
        if !asks_where && self.return_to_pack(id) {
            return then(self);
        }
        let Some(document) = self.tab_with(id).map(|tab| &tab.document) else { return };
        let Some(path) = document.path().map(Path::to_owned).filter(|_| !asks_where) else {
            let dialog = json_dialog(FileDialog::save("Save as", format!("{}.json", file_stem(document))));
            return self.ask_for_file(dialog, move |editor, path| editor.write_unless_commented(id, path, then));
        };
        if document.outside() != Outside::Changed {
            return self.write_unless_commented(id, path, then);
        }
        let text = format!("Another program has changed {}. Saving would replace those changes.", path.display());
        let replace = move |editor: &mut Self| editor.write_unless_commented(id, path, then);
        self.ask(Question::new("Replace the changed file?", text).answer("Replace", replace).or_cancel());
    }

    fn write_unless_commented(&mut self, id: u64, path: PathBuf, then: Action) {
        if self.tab_with(id).is_some_and(|tab| tab.document.has_comments() && tab.document.is_at(&path)) {
            let text = format!("{} has comments, and saving drops them. Notes in props are kept.", path.display());
            let save = move |editor: &mut Self| editor.write(id, &path, then);
            self.ask(Question::new("Drop the comments?", text).answer("Save without comments", save).or_cancel());
        } else {
            self.write(id, &path, then);
        }
    }

    fn write(&mut self, id: u64, path: &Path, then: Action) {
        let Some(tab) = self.tab_with(id) else { return };
        if let Err(error) = tab.document.save_as(path) {
            let text = format!("{error}\n\nThe document is still open, and any older file is as it was.");
            let elsewhere = move |editor: &mut Self| editor.save(id, true, then);
            return self
                .ask(Question::new("The file was not saved", text).answer("Save elsewhere…", elsewhere).or_cancel());
        }
        let title = tab.document.title();
        tab.from_pack = None;
        self.preferences.remember(path);
        self.tell(format!("Saved {title}."));
        then(self);
    }

    pub(super) fn close(&mut self, front: Front) {
        match front {
            Front::Tab(id) => return self.close_tab(id, |_| {}),
            Front::Gallery => self.gallery = None,
            Front::Welcome => {}
        }
        if self.front == front {
            self.bring_forward(self.tabs.last().map_or(Front::Welcome, |tab| Front::Tab(tab.id)));
        }
    }

    fn close_tab(&mut self, id: u64, then: fn(&mut Self)) {
        let close = move |editor: &mut Self| {
            let place = editor.tabs.iter().position(|tab| tab.id == id).unwrap_or(0);
            editor.tabs.retain(|tab| tab.id != id);
            if editor.front == Front::Tab(id) {
                let next = editor.tabs.get(place).or(editor.tabs.last());
                editor.bring_forward(next.map_or(Front::Welcome, |tab| Front::Tab(tab.id)));
            }
            then(editor);
        };
        let Some(title) = self.tab_with(id).filter(|tab| tab.document.is_dirty()).map(|tab| tab.document.title())
        else {
            return close(self);
        };
        self.bring_forward(Front::Tab(id));
        let question = Question::new("Save the changes?", format!("\"{title}\" has changes that are not saved."));
        let save = move |editor: &mut Self| editor.save(id, false, Box::new(close));
        self.ask(question.answer("Save", save).answer("Don't save", close).or_cancel());
    }

    /// Asks about each document with unsaved work, the last first, as a pack's levels lie after it.
    pub(super) fn quit(&mut self) {
        match self.tabs.iter().rfind(|tab| tab.document.is_dirty()) {
            Some(tab) => self.close_tab(tab.id, Self::quit),
            None => {
                self.is_leaving = true;
                self.safekeeping.forget_all();
                self.context.send_viewport_cmd(egui::ViewportCommand::Close);
            }
        }
    }
}
