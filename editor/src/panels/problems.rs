//! The list of problems, with their fixes.

use egui::{Button, Label, RichText, ScrollArea, Sense, Stroke, Ui};
use levelsmith_art::sprites;
use levelsmith_base::rules::counted;
use levelsmith_base::{Problem, Severity};
use levelsmith_edit::Command;

use crate::flows::playing::Step;
use crate::look::commands::connect;
use crate::look::widgets::{self, action_button, card, from_right, hint, sprite};
use crate::look::{Colors, Icon};
use crate::request::{Request, Requests};
use crate::workspace::Tab;

/// More would only bury the first ones, and cost a frame its time.
pub(crate) const MOST_LISTED: usize = 40;

/// Such as "2 errors, 1 warning"; empty if there is no problem.
pub(crate) fn tally(problems: &[Problem]) -> String {
    let mut counts = Vec::new();
    for severity in [Severity::Error, Severity::Warning, Severity::Note] {
        let count = problems.iter().filter(|problem| problem.severity == severity).count();
        if count > 0 {
            counts.push(counted(count, &severity.to_string()).to_string());
        }
    }
    counts.join(", ")
}

pub(crate) fn show(ui: &mut Ui, tab: &mut Tab, requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.label("Problems");
        from_right(ui, |ui| {
            if tab.checks.has_fixes() {
                connect(ui.button("Fix all"), Command::FixAll, requests);
            }
            ui.add(Label::new(RichText::new(tally(tab.checks.problems())).weak()).truncate());
        });
    });
    ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
        let count = tab.checks.problems().len();
        if count == 0 && tab.checks.has_answered() {
            ui.horizontal(|ui| {
                widgets::icon(ui, Icon::TICK, Colors::of(ui).good);
                ui.weak("Every rule is kept.");
            });
        }
        for number in 0..count.min(MOST_LISTED) {
            entry(ui, tab, number, requests);
        }
        if count > MOST_LISTED {
            hint(ui, &format!("{} more are listed once these are mended.", count - MOST_LISTED));
        }
    });
}

/// A mission has no rooms to play in, so its trap has no such button.
pub(crate) fn watch_trap_button(ui: &mut Ui, trap: &Problem, requests: &mut Requests) {
    if trap.steps.is_empty() {
        return;
    }
    let button = action_button(ui, Icon::of(Command::Play), "Watch it happen", true);
    if button.on_hover_text("The bot makes this mistake in the real game").clicked() {
        requests.push(Request::Playing(Step::PlayIntoTrap));
    }
}

fn entry(ui: &mut Ui, tab: &mut Tab, number: usize, requests: &mut Requests) {
    let colors = Colors::of(ui);
    let problem = &tab.checks.problems()[number];
    let fixes = tab.checks.fixes(number);
    let border = if tab.checks.focused == Some(number) { colors.accent } else { colors.bar };
    let mut is_clicked = false;
    let mut chosen = None;
    card(ui).stroke(Stroke::new(1.0, border)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            sprite(ui, sprites::severity(problem.severity), 13.0);
            let message = Label::new(RichText::new(&problem.message).size(13.0)).wrap().sense(Sense::click());
            let message = ui.add(message).on_hover_cursor(egui::CursorIcon::PointingHand);
            is_clicked = message.on_hover_text(format!("{}: {}", problem.severity, problem.rule)).clicked();
        });
        if !problem.steps.is_empty() || !problem.mission_steps.is_empty() {
            ui.horizontal_wrapped(|ui| {
                watch_trap_button(ui, problem, requests);
                is_clicked |= action_button(ui, None, "Step by step", false).clicked();
            });
        }
        for fix in fixes {
            // Waiving mends nothing, so it is offered quietly.
            let is_waiver = fix.is_waiver();
            let text =
                RichText::new(fix.label()).size(12.5).color(if is_waiver { colors.faint } else { colors.accent });
            let button = Button::new(text).wrap().frame_when_inactive(!is_waiver);
            if ui.add(button).clicked() {
                chosen = Some(fix.clone());
            }
        }
    });
    if is_clicked {
        tab.go_to_problem(number);
    }
    // A fix is made for one state of the level, and must meet no other.
    if let Some(fix) = chosen
        && tab.checks.is_of(&tab.document)
    {
        tab.document.edit_any(fix.label(), |content| fix.apply(content));
    }
}
