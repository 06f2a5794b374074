//! Whatever waits for an answer in front of the editor.

use std::path::PathBuf;

use egui::{Frame, Id, Key, Label, Modal, ScrollArea, Ui};
use levelsmith_edit::Command;
use levelsmith_player::{FileAnswer, FileDialog};

use super::{Action, Editor};
use crate::keys::shortcut_text;
use crate::look::widgets::{action_button, from_right, key_cap};

/// Shows a dialog for one frame, and says whether it stays.
pub(super) type Dialog = Box<dyn FnMut(&mut Editor) -> bool>;

/// A question and its answers. Enter gives the first, and Esc the last.
pub(super) struct Question {
    title: String,
    text: String,
    answers: Vec<(&'static str, Action)>,
}

impl Question {
    pub(super) fn new(title: impl Into<String>, text: impl ToString) -> Self {
        Self { title: title.into(), text: text.to_string(), answers: Vec::new() }
    }

    pub(super) fn answer(mut self, label: &'static str, action: impl FnOnce(&mut Editor) + Send + 'static) -> Self {
        self.answers.push((label, Box::new(action)));
        self
    }

    pub(super) fn or_cancel(self) -> Self {
        self.answer("Cancel", |_| {})
    }
}

/// A box with a title, a `body`, and a row of buttons. Gives the number of the one that was chosen.
pub(super) fn form(
    context: &egui::Context,
    title: &str,
    width: f32,
    buttons: &[&str],
    body: impl FnOnce(&mut Ui),
) -> Option<usize> {
    let modal = Modal::new(Id::unique("dialog").with(title)).frame(Frame::window(&context.global_style()));
    let is_entered =
        context.input(|input| input.key_pressed(Key::Enter)) && context.memory(|it| it.focused().is_none());
    let shown = modal.show(context, |ui| {
        ui.set_width(width);
        ui.heading(title);
        ui.add_space(4.0);
        body(ui);
        ui.add_space(10.0);
        let row = |ui: &mut Ui| {
            let mut clicked = |number: &usize| action_button(ui, None, buttons[*number], *number == 0).clicked();
            (0..buttons.len()).fold(None, |chosen, number| Some(number).filter(&mut clicked).or(chosen))
        };
        ui.horizontal(|ui| from_right(ui, row)).inner
    });
    shown.inner.or(is_entered.then_some(0)).or_else(|| shown.should_close().then_some(buttons.len() - 1))
}

impl Editor {
    pub(super) fn show_dialog(&mut self) {
        let Some(mut dialog) = self.dialogs.pop() else { return };
        let place = self.dialogs.len();
        if dialog(self) {
            self.dialogs.insert(place, dialog);
        } else {
            self.context.request_repaint();
        }
    }

    pub(super) fn add_dialog(&mut self, dialog: impl FnMut(&mut Self) -> bool + 'static) {
        // The key that asked for the dialog must not answer it too.
        self.context.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { .. })));
        self.dialogs.push(Box::new(dialog));
        self.context.request_repaint();
    }

    pub(super) fn ask(&mut self, mut question: Question) {
        self.add_dialog(move |editor| {
            let labels: Vec<&str> = question.answers.iter().map(|answer| answer.0).collect();
            let body = |ui: &mut Ui| _ = ui.add(Label::new(&question.text).wrap().selectable(true));
            let chosen = form(&editor.context, &question.title, 440.0, &labels, body);
            chosen.map(|number| question.answers.swap_remove(number).1(editor)).is_none()
        });
    }

    /// Says what has failed, and waits until it has been read.
    pub(super) fn report(&mut self, title: &str, cause: impl ToString) {
        self.ask(Question::new(title, cause).answer("OK", |_| {}));
    }

    /// Asks for a file, starting in the folder of the document in front or else of the last one used.
    pub(super) fn ask_for_file(&mut self, dialog: FileDialog, then: impl FnOnce(&mut Self, PathBuf) + 'static) {
        let near = self.document().and_then(|it| it.path()).or(self.preferences.recent.first().map(PathBuf::as_path));
        let folder = near.and_then(|path| path.parent()).filter(|folder| folder.is_dir());
        let (mut dialog, mut then) = (folder.into_iter().fold(dialog, FileDialog::in_folder), Some(then));
        self.add_dialog(move |editor| {
            let answer = dialog.show(&editor.context);
            if let (Some(FileAnswer::Chosen(path)), Some(then)) = (&answer, then.take_if(|_| answer.is_some())) {
                then(editor, path.clone());
            }
            answer.is_none()
        });
    }

    pub(super) fn list_keys(&mut self) {
        self.add_dialog(|editor| {
            let height = editor.context.content_rect().height() - 220.0;
            let body = |ui: &mut Ui| _ = ScrollArea::vertical().max_height(height).show(ui, key_list);
            form(&editor.context, Command::Keys.label(), 860.0, &["OK"], body).is_none()
        });
    }
}

fn key_list(ui: &mut Ui) {
    const MOUSE: [(&str, &str); 5] = [
        ("Pan", "Space-drag, middle button"),
        ("Zoom at the pointer", "Wheel"),
        ("Take away", "Right button"),
        ("Pick with any tool", "Alt-click"),
        ("Abort a drag", "Escape"),
    ];
    let keyed = Command::ALL.iter().filter_map(|&command| Some((command.label(), shortcut_text(ui, command)?)));
    let rows: Vec<_> = MOUSE.into_iter().map(|(name, keys)| (name, keys.to_owned())).chain(keyed).collect();
    (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (egui::vec2(28.0, 2.0), 19.0);
    ui.columns(3, |columns| {
        for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(3))) {
            for (name, keys) in rows {
                ui.horizontal(|ui| {
                    ui.label(*name);
                    from_right(ui, |ui| key_cap(ui, keys));
                });
            }
        }
    });
}
