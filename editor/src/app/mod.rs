//! The application: its tabs, and what happens in each frame.

mod chrome;
mod commands;
mod dialogs;
mod exports;
mod files;
mod finder;
mod generating;
mod layout;
mod packing;
mod playing;
mod preferences;
mod safekeeping;
mod status;
mod welcome;

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Id, Ui, ViewportCommand};
use levelsmith_edit::{Command, Document, FileError, Opened, Place, Progress, Task};

pub(crate) use chrome::{command_button, command_icon, menu_items};
pub(crate) use status::progress_row;

use crate::generator::{Gallery, GeneratorPanel};
use crate::keys::{self, Request};
use crate::tab::Tab;
use dialogs::Dialog;
use layout::{LeftPanel, RightPanel};
use preferences::Preferences;
use safekeeping::Safekeeping;
use status::Notice;

/// Something to do once an answer has come, from the user or from another thread.
type Action = Box<dyn FnOnce(&mut Editor) + Send>;

/// Long work, which the status bar shows with its progress and Cancel.
struct Job {
    label: &'static str,
    task: Task<Action>,
}

/// What fills the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Front {
    Welcome,
    Gallery,
    Tab(u64),
}

/// The whole editor.
pub struct Editor {
    context: Context,
    tabs: Vec<Tab>,
    front: Front,
    last_id: u64,
    left: LeftPanel,
    right: RightPanel,
    generator: GeneratorPanel,
    gallery: Option<Gallery>,
    examples: Option<Vec<welcome::Example>>,
    playtest: Option<levelsmith_player::Playtest>,
    /// The last is the one that is shown.
    dialogs: Vec<Dialog>,
    jobs: Vec<Job>,
    notice: Option<Notice>,
    /// The commands that widgets have asked for in this frame.
    asked: Vec<Command>,
    preferences: Preferences,
    safekeeping: Safekeeping,
    focus: Option<Id>,
    window_title: String,
    is_leaving: bool,
}

/// Starts `work`, and has a frame drawn when it ends.
pub(crate) fn spawn<T: Send + 'static>(
    context: &Context,
    work: impl FnOnce(&Progress) -> T + Send + 'static,
) -> Task<T> {
    let context = context.clone();
    Task::spawn(move || context.request_repaint(), work)
}

impl Editor {
    /// An editor with `files` open, or else a generated dungeon. It keeps its preferences and backups under `home`.
    pub fn new(context: &Context, home: &Path, files: &[PathBuf]) -> Self {
        Self::with_opened(context, home, files.iter().map(|path| (Document::open(path), path.clone())).collect())
    }

    /// The same, with files that have been read already.
    pub fn with_opened(context: &Context, home: &Path, files: Vec<(Result<Opened, FileError>, PathBuf)>) -> Self {
        crate::look::install(context);
        let mut editor = Self {
            context: context.clone(),
            tabs: Vec::new(),
            front: Front::Welcome,
            last_id: 0,
            left: LeftPanel::Palette,
            right: RightPanel::Inspector,
            generator: GeneratorPanel::default(),
            gallery: None,
            examples: None,
            playtest: None,
            dialogs: Vec::new(),
            jobs: Vec::new(),
            notice: None,
            asked: Vec::new(),
            preferences: Preferences::load(home),
            safekeeping: Safekeeping::start(context, home),
            focus: None,
            window_title: String::new(),
            is_leaving: false,
        };

        editor.recover();
        if files.is_empty() && editor.tabs.is_empty() {
            editor.open_first_dungeon();
        }
        files.into_iter().for_each(|(file, path)| editor.take_opened(file, &path));
        editor
    }

    /// The document in front.
    pub fn document(&self) -> Option<&Document> {
        self.tab().map(|tab| &tab.document)
    }

    /// Whether work is under way whose answer will change what is shown.
    pub fn is_working(&self) -> bool {
        let is_checking = self.tab().is_some_and(|tab| tab.checks.is_busy(&tab.document));
        let is_searching = self.gallery.as_ref().is_some_and(Gallery::is_busy);
        is_checking || is_searching || !self.jobs.is_empty()
    }

    /// Where the middle of a tile of the document in front is on the screen. A wall's tile lies just outside the floor.
    pub fn screen_position(&self, place: Place) -> Option<egui::Pos2> {
        let geometry = levelsmith_art::MapGeometry::new(self.document()?.map()?.room_size);
        Some(self.tab()?.canvas.camera().to_screen(geometry.tile_rect(place.room, place.tile).center()))
    }

    fn front_index(&self) -> Option<usize> {
        self.tabs.iter().position(|tab| self.front == Front::Tab(tab.id))
    }

    fn tab(&self) -> Option<&Tab> {
        self.front_index().map(|index| &self.tabs[index])
    }

    fn tab_mut(&mut self) -> Option<&mut Tab> {
        self.front_index().map(|index| &mut self.tabs[index])
    }

    fn tab_with(&mut self, id: u64) -> Option<&mut Tab> {
        self.tabs.iter_mut().find(|tab| tab.id == id)
    }

    /// Opens a tab, and gives its id.
    fn add_tab(&mut self, document: Document) -> u64 {
        self.last_id += 1;
        self.tabs.push(Tab::new(self.last_id, document));
        self.bring_forward(Front::Tab(self.last_id));
        self.last_id
    }

    fn bring_forward(&mut self, front: Front) {
        let recipe = self.generator.recipe.clone();
        if let Some(tab) = self.tab_mut() {
            tab.tools.release(&mut tab.document);
            tab.recipe = Some(recipe).filter(|recipe| recipe.makes(tab.document.content())).or(tab.recipe.take());
        }
        self.front = front;
        if let Some(index) = self.front_index() {
            self.generator.follow(&self.tabs[index]);
        }
    }

    /// Runs `work` in the background, in place of any job of the same label, and then the action that it gives.
    fn start_job<A: FnOnce(&mut Self) + Send + 'static>(
        &mut self,
        label: &'static str,
        work: impl FnOnce(&Progress) -> A + Send + 'static,
    ) {
        self.jobs.retain(|job| job.label != label);
        self.jobs.push(Job { label, task: spawn(&self.context, |progress| Box::new(work(progress)) as Action) });
    }

    fn finish_jobs(&mut self) {
        for job in std::mem::take(&mut self.jobs) {
            match job.task.poll() {
                Poll::Pending => self.jobs.push(job),
                Poll::Ready(Some(action)) => action(self),
                Poll::Ready(None) => self.warn(format!("{} failed unexpectedly. Your work is unharmed.", job.label)),
            }
        }
    }

    fn take_input(&mut self) {
        for file in self.context.input(|input| input.raw.dropped_files.clone()) {
            self.open(file.path());
        }
        if !self.dialogs.is_empty() || egui::Popup::is_any_open(&self.context) {
            return;
        }
        // The last frame counts too, as the Esc that leaves a field has already taken its focus away.
        let is_typing = self.focus.is_some() || self.context.text_edit_focused();
        for request in keys::take_requests(&self.context, is_typing) {
            match request {
                Request::Command(command) => self.run(command),
                Request::Paste(text) => self.paste(&text),
            }
        }
    }

    /// Typing in one field, or one drag of a number, is one edit.
    fn end_edits(&mut self) {
        let focus = self.context.memory(|memory| memory.focused()).filter(|_| self.context.text_edit_focused());
        let has_moved = std::mem::replace(&mut self.focus, focus).is_some_and(|before| Some(before) != focus);
        let is_over = focus.is_none() && !self.context.input(|input| input.pointer.any_down());
        if let Some(tab) = self.tab_mut().filter(|tab| !tab.tools.is_busy() && (has_moved || is_over)) {
            tab.document.commit();
        }
    }

    fn name_window(&mut self) {
        let named = |it: &Document| format!("{}{} - Levelsmith", it.title(), if it.is_dirty() { "*" } else { "" });
        let title = self.document().map_or_else(|| "Levelsmith".to_owned(), named);
        if title != self.window_title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.window_title = title;
        }
    }

    /// Whatever must go on while the window is hidden.
    fn guard_work(&mut self) {
        if self.context.input(|input| input.viewport().close_requested()) && !self.is_leaving {
            self.context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.playtest = None;
            if self.dialogs.is_empty() || self.tabs.iter().all(|tab| !tab.document.is_dirty()) {
                self.quit();
            }
        }
        self.keep_safe();
    }

    /// Shows one frame in all of `ui`.
    pub fn show(&mut self, ui: &mut Ui) {
        if let Some(is_light) = self.preferences.is_light {
            ui.set_theme(if is_light { egui::Theme::Light } else { egui::Theme::Dark });
        }
        self.finish_jobs();
        if self.playtest.is_some() {
            self.show_playtest(ui);
        } else {
            self.take_input();
            let before = self.document().map(Document::revision);
            self.lay_out(ui);
            self.show_dialog();
            self.end_edits();
            let asked = std::mem::take(&mut self.asked);
            if !asked.is_empty() || before != self.document().map(Document::revision) {
                // Panels that were drawn before the change still show what was.
                ui.request_repaint();
            }
            asked.into_iter().for_each(|command| self.run(command));
        }
        let context = self.context.clone();
        self.tab_mut().into_iter().for_each(|tab| tab.checks.update(&tab.document, &context));
        self.find_templates();
        self.keep_safe();
        self.name_window();
    }
}

impl eframe::App for Editor {
    fn logic(&mut self, _context: &Context, _frame: &mut eframe::Frame) {
        self.guard_work();
    }

    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }

    fn persist_egui_memory(&self) -> bool {
        false
    }
}
