//! What the bot found.

use egui::{Label, Rect, RichText, Ui, vec2};
use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Verdict, play_time};
use levelsmith_edit::{Command, Document, Target};
use levelsmith_level::Attempt;

use crate::look::widgets::{self, action_button, card, hint, list_row, section};
use crate::look::{Colors, Icon};
use crate::tab::Tab;

const MOST_ROOMS_LISTED: usize = 60;

/// The bot's tries at a document: one at a level, or one at each of a pack's.
pub(crate) struct Proved {
    /// The revision that was last compared with the attempts, and whether it had their levels.
    compared: std::cell::Cell<(u64, bool)>,
    pub(crate) attempts: Vec<Attempt>,
    /// Whether the canvas shows it.
    pub(crate) is_shown: bool,
}

impl Proved {
    pub(crate) fn new(revision: u64, attempts: Vec<Attempt>) -> Self {
        Self { compared: (revision, true).into(), attempts, is_shown: true }
    }

    /// Also true again once later edits are undone.
    pub(crate) fn is_of(&self, document: &Document) -> bool {
        let revision = document.settled_revision();
        if self.compared.get().0 != revision {
            let played = self.attempts.iter().map(|attempt| &attempt.replay.level);
            self.compared.set((revision, played.eq(document.content().levels())));
        }
        self.compared.get().1
    }
}

/// What to do with the replay of the attempt with this number.
pub(crate) enum Wish {
    Watch(usize),
    Save(usize),
}

pub(crate) fn show(ui: &mut Ui, tab: &mut Tab, asked: &mut Vec<Command>) -> Option<Wish> {
    if tab.proof.as_ref().is_none_or(|proved| !proved.is_of(&tab.document)) {
        let text = match tab.proof {
            Some(_) => "There have been edits since this proof.",
            None => "The bot plays the real game with a person's buttons, and shows that it can be won.",
        };
        hint(ui, text);
        let button =
            ui.add_enabled(Command::Prove.is_available(Some(&tab.document)), egui::Button::new("Prove it now"));
        asked.extend(button.clicked().then_some(Command::Prove));
        ui.multiply_opacity(0.5);
    }
    let (proved, mut wish, mut room) = (tab.proof.as_mut()?, None, None);
    if tab.document.level().is_none() {
        let (won, all) = (proved.attempts.iter().filter(|attempt| attempt.is_won()).count(), proved.attempts.len());
        let color = if won == all { Colors::of(ui).good } else { Colors::of(ui).warning };
        ui.label(RichText::new(format!("The bot won {won} of {}.", counted(all, "level"))).size(16.0).color(color));
    }
    for (number, attempt) in proved.attempts.iter().enumerate() {
        if tab.document.level().is_none() {
            section(ui, &format!("Level {}", number + 1));
        }
        wish = verdict(ui, attempt, number).or(wish);
    }
    if let (Some(attempt), Some(_)) = (proved.attempts.first(), tab.document.level()) {
        ui.checkbox(&mut proved.is_shown, "Show it on the canvas");
        room = attempt.room.filter(|room| ui.button(format!("Go to {room}, where it stopped")).clicked());
        room = costs(ui, attempt).or(room);
    }
    room.into_iter().for_each(|room| tab.go_to(Target::Room(room).into()));
    wish
}

fn verdict(ui: &mut Ui, attempt: &Attempt, number: usize) -> Option<Wish> {
    let colors = Colors::of(ui);
    let (icon, color, title) = match attempt.verdict {
        Verdict::Won => (Icon::TICK, colors.good, "Proven"),
        Verdict::Impossible => (Icon::CLOSE, colors.error, "Cannot be won"),
        Verdict::GaveUp => (Icon::DOT, colors.warning, "The bot gave up"),
    };
    let body = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            widgets::icon(ui, icon, color);
            ui.label(RichText::new(title).size(16.0).color(color));
            if attempt.deaths > 0 {
                ui.weak(format!("with {}", counted(attempt.deaths as usize, "death")));
            }
        });
        ui.add(Label::new(&attempt.reason).wrap());
        let buttons = |ui: &mut Ui| {
            let watch =
                action_button(ui, Icon::of(Command::Play), "Watch", false).clicked().then_some(Wish::Watch(number));
            action_button(ui, None, "Save replay…", false).clicked().then_some(Wish::Save(number)).or(watch)
        };
        (attempt.ticks() > 0).then(|| ui.horizontal(buttons).inner).flatten()
    };
    card(ui).show(ui, body).inner
}

/// Each room's time as a bar, the cruellest and then the longest first. Gives the one that was clicked.
fn costs(ui: &mut Ui, attempt: &Attempt) -> Option<Cell> {
    let longest = attempt.costs.iter().map(|cost| cost.ticks).max()?.max(1);
    let mut costs: Vec<_> = attempt.costs.iter().collect();
    costs.sort_by_key(|cost| std::cmp::Reverse((cost.damage, cost.ticks)));
    section(ui, "Time and hearts lost, by room");
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut clicked = None;
    for cost in costs.into_iter().take(MOST_ROOMS_LISTED) {
        let hurt = if cost.damage > 0 { format!("-{}     ", cost.damage as f32 / 2.0) } else { String::new() };
        let row = list_row(ui, &format!("Room {}", cost.room), &(hurt + &play_time(cost.ticks)), false);
        let width = (row.rect.width() - 16.0) * cost.ticks as f32 / longest as f32;
        let color = if cost.damage > 0 { Colors::of(ui).error } else { Colors::of(ui).faint.gamma_multiply(0.5) };
        ui.painter().rect_filled(
            Rect::from_min_size(row.rect.left_bottom() + vec2(8.0, -3.0), vec2(width, 2.0)),
            1,
            color,
        );
        clicked = clicked.or(row.clicked().then_some(cost.room));
    }
    clicked
}
