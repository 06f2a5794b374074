//! The fields of a whole document.

use egui::Ui;
use levelsmith_base::Measure;
use levelsmith_edit::{Content, Document};
use levelsmith_level::Level;

use super::skin::carrying_fields;
use super::{SkinField, edit_defs, heading, props};
use crate::flows::declaring::declare;
use crate::flows::skinning::Wearer;
use crate::look::widgets::{from_right, rounded, section, small_icon};
use crate::look::{Icon, fields};
use crate::views::ViewContext;
use crate::workspace::pack_of;

/// Shows what every document has, with `own_fields` for what only its kind has.
pub(crate) fn show(ui: &mut Ui, context: &mut ViewContext, own_fields: impl FnOnce(&mut Ui, &mut Document)) {
    let document = &mut *context.document;
    let seed = document.meta().origin.as_ref().map(|origin| format!("from seed {}", origin.seed));
    heading(ui, document.any_content().noun(), &seed.unwrap_or_default());
    if let Some(name) = fields::text(ui, "Name", document.meta().name.as_deref(), "Untitled") {
        document.change_meta("Rename", |meta| meta.name = name);
    }
    let is_bottle = matches!(document.level(), Some(Level::Pill(_)));
    if !is_bottle && document.skin_file().is_none() {
        let wearer = Wearer::Tab(context.tab);
        let skin = document.meta().skin.as_deref();
        SkinField { wearer, skin, folder: document.folder(), open_files: &context.skins.open_files }
            .show(ui, context.requests);
    }
    if let Some(pack) = pack_of(document) {
        carrying_fields(ui, context.tab, pack, context.requests);
    }
    own_fields(ui, document);
    waivers(ui, document);
    props::of_document(ui, document);
    if document.map().is_some() || document.mission().is_some() {
        let content = document.content();
        if let Some(defs) = edit_defs(ui, &document.meta().defs, matches!(content, Content::Level(Level::Stage(_)))) {
            declare(context.tab, document, defs, context.requests);
        }
    }
    if !context.checks.measures().is_empty() {
        ui.collapsing("Measures", |ui| measures(ui, context.checks.measures()));
    }
}

fn waivers(ui: &mut Ui, document: &mut Document) {
    let waived = document.meta().allow.clone();
    if !waived.is_empty() {
        section(ui, "Waived rules");
    }
    for rule in waived {
        ui.horizontal(|ui| {
            ui.monospace(rule.id());
            let name = format!("Enforce {rule}");
            if from_right(ui, |ui| small_icon(ui, Icon::CLOSE, &name)) {
                document.edit_any(&name, |content| content.meta_mut().allow.retain(|&other| other != rule));
            }
        });
    }
}

fn measures(ui: &mut Ui, measures: &[Measure]) {
    ui.spacing_mut().interact_size.y = 14.0;
    for measure in measures {
        ui.horizontal(|ui| {
            ui.weak(measure.name).on_hover_text(measure.about);
            from_right(ui, |ui| ui.label(rounded(measure.value).to_string()));
        });
    }
}
