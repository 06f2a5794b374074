//! Asks for a file: with the desktop's dialog where there is one, and otherwise with a form of our own.

mod desktop;
mod form;

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Id, Key, Modal, Ui};

use crate::{FileAnswer, Task, is_on_desktop};
use desktop::DesktopAnswer;
use form::Form;

const WIDTH_IN_LINE_HEIGHTS: f32 = 36.0;
const WINDOW_MARGIN: f32 = 20.0;

/// A question for a file. Keep it, and call [`FileDialog::show`] on every frame until it answers.
///
/// Its own form has a field labelled `Path`, and the buttons `Open` or `Save`, `Replace` and `Cancel`.
#[derive(Debug)]
pub struct FileDialog {
    request: Request,
    state: State,
}

#[derive(Debug)]
enum State {
    New,
    Desktop(Task<DesktopAnswer>),
    Form(Form),
}

/// What is asked for.
#[derive(Debug)]
struct Request {
    title: String,
    /// The name that is suggested, if a file is to be written.
    save_as: Option<String>,
    folder: PathBuf,
    filters: Vec<Filter>,
}

#[derive(Debug)]
struct Filter {
    name: String,
    extensions: Vec<String>,
}

impl FileDialog {
    /// Asks for a file that exists.
    pub fn open(title: impl Into<String>) -> Self {
        let request = Request { title: title.into(), save_as: None, folder: PathBuf::new(), filters: Vec::new() };
        Self { request, state: State::New }.in_folder(Path::new("."))
    }

    /// Asks where to write a file, and suggests `file_name`.
    pub fn save(title: impl Into<String>, file_name: impl Into<String>) -> Self {
        let mut dialog = Self::open(title);
        dialog.request.save_as = Some(file_name.into());
        dialog
    }

    /// Lists the files that end in one of `extensions`, such as `json`. The first is added to a bare name.
    #[must_use]
    pub fn filter(mut self, name: &str, extensions: &[&str]) -> Self {
        let extensions = extensions.iter().map(|&extension| extension.to_owned()).collect();
        self.request.filters.push(Filter { name: name.to_owned(), extensions });
        self
    }

    /// Starts in `folder`, if it exists.
    #[must_use]
    pub fn in_folder(mut self, folder: &Path) -> Self {
        if let Ok(folder) = std::path::absolute(folder)
            && folder.is_dir()
        {
            self.request.folder = folder;
        }
        self
    }

    /// Shows the dialog over everything else, and gives the answer once there is one.
    pub fn show(&mut self, context: &Context) -> Option<FileAnswer> {
        if let Some(answer) = self.hear_desktop(context) {
            return Some(answer);
        }
        let modal = Modal::new(Id::unique("levelsmith-file-dialog")).show(context, |ui| self.show_content(ui));
        let is_escaped = context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));
        if is_escaped && modal.inner.is_none() {
            return Some(FileAnswer::Cancelled);
        }
        modal.inner
    }

    fn hear_desktop(&mut self, context: &Context) -> Option<FileAnswer> {
        match &self.state {
            State::New if is_on_desktop(context) => self.state = State::Desktop(desktop::ask(&self.request, context)),
            State::New => self.turn_to_form(),
            State::Desktop(task) => match task.poll() {
                Poll::Ready(Some(DesktopAnswer::Chosen(path))) => return self.accept_from_desktop(path),
                Poll::Ready(Some(DesktopAnswer::Cancelled)) => return Some(FileAnswer::Cancelled),
                Poll::Ready(Some(DesktopAnswer::NoDialog) | None) => self.turn_to_form(),
                Poll::Pending => {}
            },
            State::Form(_) => {}
        }
        None
    }

    /// The desktop has asked about replacing the name that was typed, but not about that name with our extension.
    fn accept_from_desktop(&mut self, typed: PathBuf) -> Option<FileAnswer> {
        let path = self.request.with_extension(typed.clone());
        if path == typed || !path.exists() {
            return Some(FileAnswer::Chosen(path));
        }
        self.state = State::Form(Form::asking_to_replace(&path));
        None
    }

    fn turn_to_form(&mut self) {
        let name = self.request.save_as.as_deref().unwrap_or("");
        self.state = State::Form(Form::at(&self.request.folder.join(name)));
    }

    fn show_content(&mut self, ui: &mut Ui) -> Option<FileAnswer> {
        let width = WIDTH_IN_LINE_HEIGHTS * ui.text_style_height(&egui::TextStyle::Body);
        ui.set_width(width.min(ui.ctx().content_rect().width() - 2.0 * WINDOW_MARGIN));
        ui.heading(&self.request.title);
        ui.add_space(6.0);
        if let State::Form(form) = &mut self.state {
            return form.show(ui, &self.request);
        }
        ui.label("Choose in the desktop's dialog.");
        if ui.button("Type a path instead").clicked() {
            self.turn_to_form();
        }
        None
    }
}

impl Request {
    fn lists(&self, file: &Path) -> bool {
        let mut wanted = self.filters.iter().flat_map(|filter| &filter.extensions);
        let is_wanted = file.extension().is_some_and(|found| wanted.any(|wanted| found.eq_ignore_ascii_case(wanted)));
        is_wanted || self.filters.is_empty()
    }

    fn resolve(&self, typed: &str) -> PathBuf {
        let typed = Path::new(typed.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(typed),
        }
    }

    fn with_extension(&self, path: PathBuf) -> PathBuf {
        let is_bare = self.save_as.is_some() && path.extension().is_none() && !path.is_dir();
        match self.filters.first().and_then(|filter| filter.extensions.first()) {
            Some(extension) if is_bare => path.with_extension(extension),
            _ => path,
        }
    }
}
