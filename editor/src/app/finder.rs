//! The command palette.

use egui::{Align2, Id, Key, Modal, Modifiers, Ui, vec2};
use levelsmith_edit::Command;

use super::Editor;
use crate::keys::shortcut_text;
use crate::look::fields::text_box;
use crate::look::widgets::{floating, hint, list_row};
use crate::tab::Tab;

const MOST_SHOWN: usize = 12;

/// How well `command` answers to what was typed, the best lowest; none if it does not.
fn rank(command: Command, typed: &str) -> Option<u8> {
    let (label, about) = (command.label().to_lowercase(), command.about().to_lowercase());
    let has_words = |text: &str| typed.split_whitespace().all(|word| text.contains(word));
    let mut letters = label.chars();
    let has_letters = typed.chars().all(|letter| letters.any(|other| other == letter));
    let ranks = [label.starts_with(typed), has_words(&label), has_words(&format!("{label} {about}")), has_letters];
    ranks.iter().position(|&holds| holds).map(|rank| rank as u8)
}

#[derive(Default)]
struct Finder {
    typed: String,
    chosen: usize,
}

impl Finder {
    fn show(&mut self, ui: &mut Ui, tab: Option<&Tab>) -> Option<Command> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|it| it.consume_key(Modifiers::NONE, key)));
        ui.set_width(480.0);
        let field = text_box(&mut self.typed, "Type a command").margin(vec2(8.0, 7.0));
        let field = ui.add(field).accessible_name("Command");
        field.request_focus();
        let typed = self.typed.trim().to_lowercase();
        let offered = Command::ALL.iter().copied().filter(|&it| Tab::offers(tab, it) && it != Command::Palette);
        let mut found: Vec<_> = offered.filter_map(|command| Some((rank(command, &typed)?, command))).collect();
        found.sort_by_key(|it| it.0);
        let moved = (self.chosen + usize::from(down)).saturating_sub(up.into());
        self.chosen = if field.changed() { 0 } else { moved.min(found.len().saturating_sub(1)) };
        let mut run = found.get(self.chosen).filter(|_| enter).map(|it| it.1);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let first = self.chosen.saturating_sub(MOST_SHOWN - 1);
            for (number, &(_, command)) in found.iter().enumerate().skip(first).take(MOST_SHOWN) {
                let keys = shortcut_text(ui, command).unwrap_or_default();
                run = run.or(list_row(ui, command.label(), &keys, number == self.chosen).clicked().then_some(command));
            }
        });
        ui.separator();
        hint(ui, found.get(self.chosen).map_or("No command that can be used now has such a name.", |it| it.1.about()));
        run
    }
}

impl Editor {
    pub(super) fn find_command(&mut self) {
        let mut finder = Finder::default();
        self.add_dialog(move |editor| {
            let id = Id::unique("command palette");
            let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, vec2(0.0, 90.0));
            let shown = Modal::new(id).area(area).frame(egui::Frame::NONE).show(&editor.context, |ui| {
                floating(ui).inner_margin(10).show(ui, |ui| finder.show(ui, editor.tab())).inner
            });
            editor.asked.extend(shown.inner);
            shown.inner.is_none() && !shown.should_close()
        });
    }
}
