//! What happens in each frame.

use std::path::{Path, PathBuf};

use egui::{Context, Id, Ui, ViewportCommand};
use levelsmith_edit::{Document, FileError, Opened, Place};

use crate::flows::{self, generating, opening, saving};
use crate::generator::Gallery;
use crate::request::Request;
use crate::safekeeping::Safekeeping;
use crate::window::Window;
use crate::workspace::Workspace;
use crate::{keys, look};

/// The whole editor.
pub struct Editor {
    workspace: Workspace,
    window: Window,
    safekeeping: Safekeeping,
    /// The text field that had the keyboard when the last frame ended.
    focused_field: Option<Id>,
}

impl Editor {
    /// An editor with `files` open, or else a generated dungeon. It keeps its preferences and backups under `home`.
    pub fn new(context: &Context, home: &Path, files: &[PathBuf]) -> Self {
        Self::with_opened(context, home, files.iter().map(|path| (Document::open_any(path), path.clone())).collect())
    }

    /// The same, with files that have been read already.
    pub fn with_opened(context: &Context, home: &Path, files: Vec<(Result<Opened, FileError>, PathBuf)>) -> Self {
        look::install(context);
        let mut workspace = Workspace::new(context, home);
        let mut safekeeping = Safekeeping::start(context, home);
        safekeeping.recover(&mut workspace);
        if files.is_empty() && workspace.tabs.is_empty() {
            generating::open_first_dungeon(&mut workspace);
        }
        for (file, path) in files {
            opening::take_opened(&mut workspace, file, &path);
        }
        Self { workspace, window: Window::default(), safekeeping, focused_field: None }
    }

    /// The document in front.
    pub fn document(&self) -> Option<&Document> {
        self.workspace.document()
    }

    /// What the document in front is drawn in.
    #[doc(hidden)]
    pub fn skin(&self) -> Option<&levelsmith_art::Skin> {
        self.workspace.tabs.in_front().map(|tab| &tab.skins.own)
    }

    /// Whether work is under way whose answer will change what is shown.
    pub fn is_working(&self) -> bool {
        let is_checking =
            self.workspace.tabs.in_front().is_some_and(|tab| tab.checks.is_busy(&tab.document) || tab.view().is_busy());
        let is_searching = self.workspace.gallery.as_ref().is_some_and(Gallery::is_busy);
        is_checking || is_searching || self.window.is_busy() || self.workspace.jobs.is_busy()
    }

    /// Where the middle of a tile of the document in front is on the screen. A wall's tile lies just outside the floor.
    ///
    /// In the Graph and Mission views it is what stands for the tile: a thing's icon, a wall's door or handle, or the room.
    pub fn screen_position(&self, place: Place) -> Option<egui::Pos2> {
        let tab = self.workspace.tabs.in_front()?;
        tab.view().screen_position(place, &tab.document)
    }

    /// Where a point of the mission in front is on the screen.
    #[doc(hidden)]
    pub fn screen_position_in_mission(&self, position: [i32; 2]) -> Option<egui::Pos2> {
        self.workspace.tabs.in_front()?.view().screen_position_in_mission(position)
    }

    /// Shows one frame in all of `ui`.
    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(theme) = self.workspace.preferences.theme() {
            ui.set_theme(theme);
        }
        for answer in self.workspace.jobs.take_answers() {
            flows::carry_out(&mut self.workspace, answer);
        }
        if self.workspace.playtest.is_some() {
            crate::window::show_playtest(ui, &mut self.workspace);
        } else {
            self.edit(ui);
        }
        self.workspace.update_skins();
        self.workspace.skins.watch_files();
        if let Some(tab) = self.workspace.tabs.in_front_mut() {
            tab.checks.update(&tab.document, &tab.skins, ui.ctx());
        }
        self.workspace.generator.keep_up_with(&self.workspace.tabs);
        self.safekeeping.keep_safe(&mut self.workspace);
        self.window.update_title(&self.workspace);
    }

    fn edit(&mut self, ui: &mut Ui) {
        self.take_input(ui.ctx());
        self.workspace.update_skins();
        let revision_before = self.document().map(Document::revision);
        self.window.show(ui, &mut self.workspace);
        self.workspace.dialogs.show(&mut self.workspace.requests);
        self.end_edits(ui.ctx());
        let requests = self.workspace.requests.take();
        if !requests.is_empty() || revision_before != self.document().map(Document::revision) {
            // Panels that were drawn before the change still show what was.
            ui.request_repaint();
        }
        for request in requests {
            flows::carry_out(&mut self.workspace, request);
        }
    }

    fn take_input(&mut self, context: &Context) {
        for file in context.input(|input| input.raw.dropped_files.clone()) {
            flows::carry_out(&mut self.workspace, Request::OpenFile(file.path().to_owned()));
        }
        if self.workspace.dialogs.is_open() || egui::Popup::is_any_open(context) {
            return;
        }
        // The last frame counts too, as the Esc that leaves a field has already taken its focus away.
        let is_typing = self.focused_field.is_some() || context.text_edit_focused();
        for request in keys::take_requests(context, is_typing) {
            if is_typing {
                // It waits until the field has taken what was typed in this frame.
                self.workspace.requests.push(request);
            } else {
                flows::carry_out(&mut self.workspace, request);
            }
        }
    }

    /// Typing in one field, or one drag of a number, is one edit.
    fn end_edits(&mut self, context: &Context) {
        let field = if context.text_edit_focused() { context.memory(|memory| memory.focused()) } else { None };
        let has_left_field = self.focused_field.is_some() && self.focused_field != field;
        let is_idle = field.is_none() && !context.input(|input| input.pointer.any_down());
        self.focused_field = field;
        if let Some(tab) = self.workspace.tabs.in_front_mut()
            && !tab.view().is_dragging()
            && (has_left_field || is_idle)
        {
            tab.document.commit();
        }
    }

    /// Keeps the window open until its unsaved work has been asked about.
    fn answer_close_button(&mut self, context: &Context) {
        let workspace = &mut self.workspace;
        if workspace.is_leaving || !context.input(|input| input.viewport().close_requested()) {
            return;
        }
        context.send_viewport_cmd(ViewportCommand::CancelClose);
        context.send_viewport_cmd(ViewportCommand::Minimized(false));
        workspace.playtest = None;
        workspace.watched_trap = None;
        if !workspace.dialogs.is_open() || workspace.tabs.unsaved().next().is_none() {
            saving::quit(workspace);
        }
    }
}

impl eframe::App for Editor {
    /// Whatever must go on while the window is hidden.
    fn logic(&mut self, context: &Context, _frame: &mut eframe::Frame) {
        self.answer_close_button(context);
        self.safekeeping.keep_safe(&mut self.workspace);
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    /// Cmd+Q on macOS ends the program with no question and no further frame. Unsaved work then opens at the next start.
    fn on_exit(&mut self, _gl: Option<&eframe::glow::Context>) {
        self.safekeeping.finish(&self.workspace.tabs);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
