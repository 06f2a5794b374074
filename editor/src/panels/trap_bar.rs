//! The bar that steps through the play that ends in a trap.

use std::fmt::Display;

use egui::{Label, Panel, RichText, Slider, Ui};
use levelsmith_art::TrapPlay;
use levelsmith_base::{Direction, Problem};

use super::problems::watch_trap_button;
use crate::look::widgets::{from_right, icon_button, small_icon, strip};
use crate::look::{Colors, Icon};
use crate::request::Requests;

/// A bar that grew with its text would shift the canvas at each step.
const HEIGHT_OF_WORDS: f32 = 36.0;
/// The last step, even if an edit makes the play longer.
const AT_THE_MISTAKE: usize = usize::MAX;

/// Gives how many steps of `play`, which is that of `trap`, are to be shown next, unless the bar is closed.
pub(crate) fn show<At: Display>(
    ui: &mut Ui,
    trap: &Problem,
    play: TrapPlay<At>,
    requests: &mut Requests,
) -> Option<usize> {
    let steps = play.steps();
    let mut shown = play.shown_steps().len();
    let bar = |ui: &mut Ui| {
        let is_closed = ui.horizontal(|ui| controls(ui, trap, &mut shown, steps.len(), requests)).inner;
        ui.allocate_ui(egui::vec2(ui.available_width(), HEIGHT_OF_WORDS), |ui| {
            ui.set_min_height(HEIGHT_OF_WORDS);
            words(ui, trap, TrapPlay::new(steps, shown));
        });
        is_closed
    };
    let is_closed = Panel::bottom("trap").frame(strip(ui)).show(ui, bar).inner;
    if is_closed { None } else { Some(if shown == steps.len() { AT_THE_MISTAKE } else { shown }) }
}

/// The step that the arrow to `side` goes to from `shown`, of `count`. Only left and right work the bar.
pub(crate) fn step_towards(side: Direction, shown: usize, count: usize) -> Option<usize> {
    match side {
        Direction::Left => Some(shown.min(count).saturating_sub(1)),
        Direction::Right => Some(shown.saturating_add(1)),
        Direction::Up | Direction::Down => None,
    }
}

/// Says whether the bar is to be closed.
fn controls(ui: &mut Ui, trap: &Problem, shown: &mut usize, count: usize, requests: &mut Requests) -> bool {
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
        watch_trap_button(ui, trap, requests);
        ui.add_sized([92.0, 22.0], Label::new(format!("Step {shown} of {count}")));
        ui.spacing_mut().slider_width = ui.available_width().max(30.0);
        ui.add(Slider::new(shown, 0..=count).show_value(false)).accessible_name("Step of the trap");
        is_closed
    })
}

fn words<At: Display>(ui: &mut Ui, trap: &Problem, play: TrapPlay<At>) {
    let Some(step) = play.shown_steps().last() else {
        ui.label("The hero starts with nothing.");
        return;
    };
    if play.is_whole() {
        let text = format!("{step}. That is the mistake. {}.", trap.message.trim_end_matches('.'));
        ui.add(Label::new(RichText::new(text).color(Colors::of(ui).error)).wrap());
    } else if let Some(number) = play.mark_numbers()[play.shown_steps().len() - 1] {
        ui.label(format!("{step} (mark {number})."));
    } else {
        ui.label(format!("{step}."));
    }
}
