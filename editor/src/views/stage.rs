//! What the view of a stage adds to that of rooms.

use std::sync::Arc;

use egui::Ui;
use levelsmith_art::Overlay;
use levelsmith_base::Cell;
use levelsmith_edit::{Content, Document, map};
use levelsmith_level::Level;
use levelsmith_stage::Stage;
use levelsmith_stage::game::Breed;

use super::ViewContext;
use super::rooms::{Mode, OverlayChoice, RoomsKind, SelectedRooms};
use crate::generator::CheckedRecipe;
use crate::look::fields;
use crate::look::widgets::hint;

#[derive(Default)]
pub(super) struct StageKind {
    /// Its generator knows the templates. It is made when a room is first inspected.
    checked: Option<CheckedRecipe>,
}

const IS_A_STAGE: &str = "a stage's view shows a stage";

fn stage_mut(content: &mut Content) -> &mut Stage {
    content.level_mut().and_then(Level::as_stage_mut).expect(IS_A_STAGE)
}

impl RoomsKind for StageKind {
    const MODES: &'static [Mode] = &[Mode::Map, Mode::Graph];
    const OVERLAYS: &'static [OverlayChoice] = &[
        OverlayChoice::added(Overlay::Distance, "Depth"),
        OverlayChoice::new(Overlay::Route, "Route to an exit"),
        OverlayChoice::added(Overlay::Templates, "Templates"),
        OverlayChoice::added(Overlay::Pins, "Pins"),
        OverlayChoice::added(Overlay::Problems, "Problem marks"),
    ];
    const HAS_WALKTHROUGH: bool = false;
    const HAS_LOCKS: bool = false;

    fn document_fields(&mut self, ui: &mut Ui, document: &mut Document) {
        let stage = document.level().and_then(Level::as_stage).expect(IS_A_STAGE);
        let mut breeds = stage.breeds.clone();
        if let Some(depth) = fields::number(ui, "Exit depth", Some(stage.exit_depth.into()), 0..=999) {
            document.change("Change exit depth", |content| stage_mut(content).exit_depth = depth as u32);
        }
        for &breed in Breed::OF_PACKS {
            let label = format!("More {}s", breed.name());
            let Some(is_favoured) = fields::switch(ui, &label, Some(breeds.contains(&breed))) else { continue };
            if is_favoured {
                breeds.insert(breed);
            } else {
                breeds.remove(&breed);
            }
            document.change("Change breeds", |content| stage_mut(content).breeds.clone_from(&breeds));
        }
        hint(ui, "These come sooner and more often, and the warden borrows their tricks.");
    }

    fn room_fields(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let mut rooms = SelectedRooms::of(context.document);
        rooms.role_field(ui);
        rooms.pin_field(ui);
        if let Some(cell) = rooms.only() {
            self.template_field(ui, context, cell);
        }
    }
}

impl StageKind {
    /// Swaps a room for another pre-made one that fits its doors.
    fn template_field(&mut self, ui: &mut Ui, context: &mut ViewContext, cell: Cell) {
        let level = context.document.level().expect(IS_A_STAGE);
        let stage = level.as_stage().expect(IS_A_STAGE);
        let generator = match &CheckedRecipe::cached(&mut self.checked, &context.recipe.for_level(level)).generator {
            Ok(generator) => generator.as_stage().expect("the recipe is for the level's kind"),
            Err(why) => return hint(ui, &why.to_string()),
        };
        let shown = map::room_at(&stage.map, cell).and_then(|room| room.template.as_deref()).unwrap_or("None");
        let fitting =
            || generator.templates_for(stage, cell).iter().map(|name| (Arc::clone(name), name.to_string())).collect();
        let chosen = fields::row(ui, "Template", |ui| fields::bare_choice(ui, "Template", Some(shown.into()), fitting));
        if let Some(name) = chosen {
            let swap = |content: &mut Content| generator.swap_template(stage_mut(content), cell, &name);
            if let Err(why) = context.document.edit("Swap template", swap) {
                context.requests.push(crate::request::Request::Warn(why.to_string()));
            }
        }
        hint(ui, "The same one again gives its next mirror image.");
    }
}
