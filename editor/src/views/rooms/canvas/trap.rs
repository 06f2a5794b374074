//! The play that ends in a trap, and the bar that steps through it.

use std::collections::BTreeSet;

use egui::{Label, Panel, RichText, Slider, Ui};
use levelsmith_art::{Overlay, TrapPlay};
use levelsmith_base::{Cell, Move, Problem, Severity};
use levelsmith_edit::{Document, Target};

use super::{Canvas, Mode};
use crate::look::widgets::{from_right, icon_button, small_icon, strip};
use crate::look::{Colors, Icon};
use crate::panels::problems::watch_trap_button;
use crate::views::ViewContext;
use crate::workspace::Checks;

/// A bar that grew with its text would shift the map at each step.
const HEIGHT_OF_WORDS: f32 = 36.0;
/// The last step, even if an edit makes the play longer.
const AT_THE_MISTAKE: usize = usize::MAX;

impl Canvas {
    /// Opens the bar at the start, with the whole play in sight, and the rooms that its doors lead to.
    pub(crate) fn open_trap(&mut self, trap: &Problem, document: &Document) {
        if self.mode == Mode::Mission {
            self.mode = Mode::Graph;
        }
        self.step = None;
        self.trap_step = Some(0);
        let Some(map) = document.map() else { return };
        let played: BTreeSet<Cell> = trap.steps.iter().map(|step| step.room).chain(trap.other_room).collect();
        let doors = map.doors.iter().filter(|door| door.between.iter().any(|room| played.contains(room)));
        let rooms = doors.flat_map(|door| door.between).chain(played.iter().copied());
        self.zoom_to(document, &rooms.map(Target::Room).collect());
    }

    /// The trap's steps, and how many are shown: up to the bar's step, or else all, among the problems' marks.
    pub(super) fn trap_steps<'a>(&self, checks: &'a Checks) -> Option<(&'a [Move], usize)> {
        let trap = checks.trap()?;
        let is_marked = self.overlays.contains(Overlay::Problems) && trap.severity == Severity::Error;
        match self.trap_step {
            Some(shown) => Some((&trap.steps, shown)),
            None if is_marked && self.step.is_none() => Some((&trap.steps, trap.steps.len())),
            None => None,
        }
    }

    /// Shows the bar if it is open. It closes once the trap is mended.
    pub(crate) fn trap_panel(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let Some(shown) = self.trap_step.take() else { return };
        let Some(trap) = context.checks.trap() else { return };
        let mut shown = shown.min(trap.steps.len());
        let bar = |ui: &mut Ui| {
            let is_closed = ui.horizontal(|ui| controls(ui, &mut shown, trap.steps.len(), context)).inner;
            ui.allocate_ui(egui::vec2(ui.available_width(), HEIGHT_OF_WORDS), |ui| {
                ui.set_min_height(HEIGHT_OF_WORDS);
                words(ui, trap, shown);
            });
            is_closed
        };
        let is_closed = Panel::bottom("trap").frame(strip(ui)).show(ui, bar).inner;
        if !is_closed {
            self.trap_step = Some(if shown == trap.steps.len() { AT_THE_MISTAKE } else { shown });
        }
    }
}

/// Says whether the bar is to be closed.
fn controls(ui: &mut Ui, shown: &mut usize, count: usize, context: &mut ViewContext) -> bool {
    let button = |ui: &mut Ui, icon, label, is_enabled| {
        let button = ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, icon, label, 26.0, false)).inner;
        button.on_hover_text(label).clicked()
    };
    if button(ui, Icon::LEFT, "Step back", *shown > 0) {
        *shown -= 1;
    }
    if button(ui, Icon::RIGHT, "Step on", *shown < count) {
        *shown += 1;
    }
    from_right(ui, |ui| {
        let is_closed = small_icon(ui, Icon::CLOSE, "Close the trap's steps");
        watch_trap_button(ui, context.requests);
        ui.add_sized([92.0, 22.0], Label::new(format!("Step {shown} of {count}")));
        ui.spacing_mut().slider_width = ui.available_width().max(30.0);
        ui.add(Slider::new(shown, 0..=count).show_value(false)).accessible_name("Step of the trap");
        is_closed
    })
}

fn words(ui: &mut Ui, trap: &Problem, shown: usize) {
    let Some(index) = shown.checked_sub(1) else {
        ui.label("The hero starts with nothing.");
        return;
    };
    let step = &trap.steps[index];
    if shown == trap.steps.len() {
        let text = format!("{step}. That is the mistake. {}.", trap.message.trim_end_matches('.'));
        ui.add(Label::new(RichText::new(text).color(Colors::of(ui).error)).wrap());
    } else if let Some(number) = TrapPlay::new(&trap.steps, shown).mark_numbers()[index] {
        ui.label(format!("{step} (mark {number} on the map)."));
    } else {
        ui.label(format!("{step}."));
    }
}
