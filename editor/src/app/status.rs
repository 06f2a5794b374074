//! The status bar, and notices that show for a while.

use std::time::Duration;

use egui::{Align2, Area, Id, Label, Order, ProgressBar, RichText, Ui, vec2};
use levelsmith_base::rules::counted;
use levelsmith_edit::{Command, Progress, map};

use super::Editor;
use crate::canvas::View;
use crate::look::widgets::{self, floating, from_right, small_icon, title_case};
use crate::look::{Colors, Icon};
use crate::panels::problems::tally;
use crate::tab::Tab;

pub(super) struct Notice {
    text: String,
    is_warning: bool,
    /// When it was first shown.
    since: Option<f64>,
}

/// A bar for work that is under way, laid out from the right, and a button that says whether to cancel it.
pub(crate) fn progress_row(ui: &mut Ui, label: &str, progress: &Progress) -> bool {
    let is_cancelled = ui.small_button("Cancel").accessible_name(format!("Cancel {}", label.to_lowercase())).clicked();
    // Work that cannot tell how far it is shows a bar that keeps filling.
    let share = progress.share().unwrap_or_else(|| (ui.input(|input| input.time) * 0.7).fract() as f32);
    ui.add(ProgressBar::new(share).desired_width(110.0).desired_height(6.0).fill(Colors::of(ui).accent));
    ui.label(RichText::new(format!("{label}…")).size(12.0));
    ui.request_repaint_after(Duration::from_millis(80));
    is_cancelled
}

impl Editor {
    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false, since: None });
        self.context.request_repaint();
    }

    pub(super) fn warn(&mut self, text: impl ToString) {
        self.notice = Some(Notice { text: text.to_string(), is_warning: true, since: None });
        self.context.request_repaint();
    }

    pub(super) fn show_notice(&mut self, ui: &mut Ui) {
        let (Some(notice), now) = (&mut self.notice, ui.input(|input| input.time)) else { return };
        let seconds = if notice.is_warning { 6.0 } else { 2.5 } + notice.text.len() as f64 / 20.0;
        let left = *notice.since.get_or_insert(now) + seconds - now;
        let (colors, mut is_dismissed) = (Colors::of(ui), false);
        let area = Area::new(Id::unique("notice").with(&notice.text)).order(Order::Foreground).default_width(560.0);
        area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -40.0)).show(ui.ctx(), |ui| {
            let (icon, color) = if notice.is_warning { (Icon::DOT, colors.warning) } else { (Icon::TICK, colors.good) };
            floating(ui).stroke((1.0, color)).inner_margin(egui::Margin::symmetric(12, 6)).show(ui, |ui| {
                ui.horizontal(|ui| {
                    widgets::icon(ui, icon, color);
                    ui.scope(|ui| {
                        ui.set_max_width(480.0);
                        ui.add(Label::new(&notice.text).wrap());
                    });
                    is_dismissed = small_icon(ui, Icon::CLOSE, "Dismiss");
                });
            });
        });
        if is_dismissed || left <= 0.0 {
            self.notice = None;
        }
        ui.request_repaint_after(Duration::from_secs_f64(left.max(0.0)));
    }

    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 12.0;
        from_right(ui, |ui| {
            self.jobs.retain(|job| !progress_row(ui, job.label, job.task.progress()));
            let Some(tab) = self.tab() else { return };
            verdict(ui, tab);
            for fact in facts(tab) {
                ui.label(RichText::new(fact).size(12.0).weak());
            }
            let tool = Command::ALL.iter().find(|command| command.tool() == Some(tab.tools.tool));
            let help = match tab.canvas.view {
                _ if tab.document.level().is_none() => "The levels are played from the top down.".to_owned(),
                View::Map => tool.map(|tool| format!("{}: {}", tool.label(), tool.about())).unwrap_or_default(),
                _ => "Click a room to select it, and double-click to see it on the map.".to_owned(),
            };
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(RichText::new(help).size(12.0).weak()).truncate());
            });
        });
    }
}

fn verdict(ui: &mut Ui, tab: &Tab) {
    let (colors, problems) = (Colors::of(ui), tab.checks.problems());
    let (text, color) = match levelsmith_base::is_valid(problems) {
        _ if !tab.checks.has_answered() => ("Checking".to_owned(), colors.faint),
        true => ("Valid".to_owned(), colors.good),
        false => (format!("Not valid: {}", tally(problems).unwrap_or_default()), colors.error),
    };
    ui.label(RichText::new(text).size(12.0).color(color));
}

/// From right to left: what the document is, and where the pointer is.
fn facts(tab: &Tab) -> Vec<String> {
    let (noun, Some(map)) = (title_case(tab.document.content().noun()), tab.document.map()) else { return Vec::new() };
    let place = tab.canvas.pointer.map(|pointer| pointer.place).filter(|place| map::is_buildable(map, place.room));
    let place = place.map(|place| match map::room_at(map, place.room) {
        Some(_) => format!("Room {}, tile {}", place.room, place.tile),
        None => format!("Cell {}", place.room),
    });
    std::iter::once(format!("{noun} of {}", counted(map.rooms.len(), "room"))).chain(place).collect()
}
