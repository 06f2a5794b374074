//! The list of problems, with their fixes.

use egui::{Button, Label, RichText, ScrollArea, Sense, Stroke, Ui};
use levelsmith_art::sprites;
use levelsmith_base::rules::counted;
use levelsmith_base::{Problem, Severity};
use levelsmith_edit::Command;

use crate::look::widgets::{self, card, explained, from_right, hint, sprite};
use crate::look::{Colors, Icon};
use crate::tab::Tab;

/// More would only bury the first ones, and cost a frame its time.
pub(crate) const MOST_LISTED: usize = 40;

/// Such as "2 errors, 1 warning"; none if there is no problem.
pub(crate) fn tally(problems: &[Problem]) -> Option<String> {
    let count = |severity| (problems.iter().filter(|problem| problem.severity == severity).count(), severity);
    let counts = [Severity::Error, Severity::Warning, Severity::Note].map(count).into_iter().filter(|it| it.0 > 0);
    counts.map(|(count, severity)| counted(count, &severity.to_string()).to_string()).reduce(|a, b| format!("{a}, {b}"))
}

pub(crate) fn show(ui: &mut Ui, tab: &mut Tab, asked: &mut Vec<Command>) {
    ui.horizontal(|ui| {
        ui.label("Problems");
        from_right(ui, |ui| {
            if tab.checks.has_fixes() && explained(ui.button("Fix all"), Command::FixAll).clicked() {
                asked.push(Command::FixAll);
            }
            ui.add(Label::new(RichText::new(tally(tab.checks.problems()).unwrap_or_default()).weak()).truncate());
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
        (0..count.min(MOST_LISTED)).for_each(|number| entry(ui, tab, number));
        if count > MOST_LISTED {
            hint(ui, &format!("{} more are listed once these are mended.", count - MOST_LISTED));
        }
    });
}

fn entry(ui: &mut Ui, tab: &mut Tab, number: usize) {
    let (colors, problem, fixes) = (Colors::of(ui), &tab.checks.problems()[number], tab.checks.fixes(number));
    let border = if tab.checks.focused == Some(number) { colors.accent } else { colors.bar };
    let (mut is_clicked, mut chosen) = (false, None);
    card(ui).stroke(Stroke::new(1.0, border)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            sprite(ui, sprites::severity(problem.severity), 13.0);
            let message = Label::new(RichText::new(&problem.message).size(13.0)).wrap().sense(Sense::click());
            let message = ui.add(message).on_hover_cursor(egui::CursorIcon::PointingHand);
            is_clicked = message.on_hover_text(format!("{}: {}", problem.severity, problem.rule)).clicked();
        });
        for fix in fixes {
            // Waiving mends nothing, so it is offered quietly.
            let is_waiver = fix.is_waiver();
            let text =
                RichText::new(fix.label()).size(12.5).color(if is_waiver { colors.faint } else { colors.accent });
            let button = Button::new(text).wrap().frame_when_inactive(!is_waiver);
            chosen = chosen.take().or(ui.add(button).clicked().then(|| fix.clone()));
        }
    });
    if is_clicked {
        tab.go_to_problem(number);
    }
    // A fix is made for one state of the level, and must meet no other.
    if let Some(fix) = chosen.filter(|_| tab.checks.is_of(&tab.document)) {
        tab.document.edit(fix.label(), |content| content.level_mut().map(|level| fix.apply(level)));
    }
}
