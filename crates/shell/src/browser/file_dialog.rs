//! Asks for a file with the browser's own dialog.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::{Context, Key};
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::FileAnswer;
use crate::browser::document;
use crate::files::Upload;

/// A question for a file. Keep it, and call [`FileDialog::show`] on every frame until it answers.
#[derive(Debug, Default)]
pub struct FileDialog {
    /// The name of a file that is to be written. The browser itself asks where a download goes, if at all.
    save_as: Option<PathBuf>,
    /// As in `.json`.
    endings: Vec<String>,
    /// There are some once the browser has been asked.
    listeners: Vec<EventListener>,
    upload: Upload,
    is_cancelled: Rc<Cell<bool>>,
}

#[expect(missing_docs, reason = "they are the desktop's")]
impl FileDialog {
    pub fn open(_title: impl Into<String>) -> Self {
        Self::default()
    }

    pub fn save(_title: impl Into<String>, file_name: impl Into<String>) -> Self {
        Self { save_as: Some(file_name.into().into()), ..Self::default() }
    }

    #[must_use]
    pub fn filter(mut self, _name: &str, extensions: &[&str]) -> Self {
        self.endings.extend(extensions.iter().map(|extension| format!(".{extension}")));
        self
    }

    #[must_use]
    pub fn in_folder(self, _: &Path) -> Self {
        self
    }

    pub fn show(&mut self, context: &Context) -> Option<FileAnswer> {
        if let Some(path) = self.save_as.take().or_else(|| self.upload.take()) {
            return Some(FileAnswer::Chosen(path));
        }
        if self.listeners.is_empty() {
            self.ask(context);
            return None;
        }
        // A browser may show no dialog and say nothing, and then presses still come here.
        let is_left = context.input(|input| input.key_pressed(Key::Escape) || input.pointer.any_click());
        if is_left || self.is_cancelled.get() { Some(FileAnswer::Cancelled) } else { None }
    }

    fn ask(&mut self, context: &Context) {
        let input: HtmlInputElement = document().create_element("input").expect("it is a tag").unchecked_into();
        input.set_type("file");
        input.set_accept(&self.endings.join(","));
        let on_change = {
            let input = input.clone();
            let upload = self.upload.clone();
            let context = context.clone();
            move |_: &web_sys::Event| {
                if let Some(file) = input.files().and_then(|files| files.get(0)) {
                    upload.start(file, &context);
                }
            }
        };
        let on_cancel = {
            let is_cancelled = Rc::clone(&self.is_cancelled);
            let context = context.clone();
            move |_: &web_sys::Event| {
                is_cancelled.set(true);
                context.request_repaint();
            }
        };
        self.listeners.push(EventListener::new(&input, "change", on_change));
        self.listeners.push(EventListener::new(&input, "cancel", on_cancel));
        input.click();
    }
}
