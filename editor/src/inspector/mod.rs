//! The fields of whatever is selected, or else of the whole document. A change goes to all that is selected.

mod defs;
mod level;
mod objects;
mod props;
mod rooms;

use egui::{RichText, Ui};
use levelsmith_edit::{Command, Target};

pub(crate) use defs::edit_defs;

use crate::look::widgets::title_case;
use crate::tab::Tab;

fn heading(ui: &mut Ui, title: &str, aside: &str) {
    ui.horizontal(|ui| {
        ui.add(egui::Label::new(RichText::new(title_case(title)).size(16.0)).truncate());
        ui.add(egui::Label::new(RichText::new(aside).weak()).truncate());
    });
}

pub(crate) fn show(ui: &mut Ui, tab: &mut Tab, asked: &mut Vec<Command>) {
    let selection = tab.document.selection().clone();
    let targets: Vec<Target> = match selection.has_rooms() {
        true => selection.rooms().map(Target::Room).collect(),
        false => selection.iter().collect(),
    };
    // A text field that is being typed in must not carry its text over to another selection.
    ui.push_id((tab.id, format!("{:?}", targets.first()), targets.len()), |ui| {
        match targets.first() {
            None => return level::show(ui, tab),
            Some(Target::Room(_)) => rooms::show(ui, tab, asked),
            Some(_) => objects::show(ui, tab, &targets),
        }
        props::of_targets(ui, &mut tab.document, &targets);
    });
}
