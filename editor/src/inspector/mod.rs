//! The parts of the inspector that views share. A change goes to all that is selected.

mod condition;
mod defs;
mod document;
pub(crate) mod props;
mod skin;

use egui::{RichText, Ui};

pub(crate) use condition::condition_field;
pub(crate) use defs::{DefsChange, edit_defs};
pub(crate) use document::show as show_document;
pub(crate) use skin::SkinField;

use crate::look::widgets::title_case;

pub(crate) fn heading(ui: &mut Ui, title: &str, aside: &str) {
    ui.horizontal(|ui| {
        ui.add(egui::Label::new(RichText::new(title_case(title)).size(16.0)).truncate());
        ui.add(egui::Label::new(RichText::new(aside).weak()).truncate());
    });
}
