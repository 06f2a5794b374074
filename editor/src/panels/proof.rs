//! What the bot found.

use egui::{Label, Rect, RichText, Ui, vec2};
use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Skill, TICKS_PER_SECOND, Verdict, play_time};
use levelsmith_edit::{Command, Document};
use levelsmith_level::Attempt;

use crate::flows::playing::Step;
use crate::look::widgets::{self, action_button, card, hint, list_row, section, segments};
use crate::look::{Colors, Icon};
use crate::request::{Request, Requests};
use crate::workspace::Tab;

const MOST_ROOMS_LISTED: usize = 60;
const MOST_STEPS_LISTED: usize = 200;

/// The bot's tries at a document: one at a level, or one at each of a pack's.
pub(crate) struct Proof {
    /// The revision that was last compared with the attempts, and whether it had their levels.
    compared: std::cell::Cell<(u64, bool)>,
    pub(crate) attempts: Vec<Attempt>,
    /// Whether the canvas shows it.
    pub(crate) is_shown: bool,
}

impl Proof {
    pub(crate) fn new(revision: u64, attempts: Vec<Attempt>) -> Self {
        Self { compared: (revision, true).into(), attempts, is_shown: true }
    }

    /// Also true again once later edits are undone.
    pub(crate) fn is_of(&self, document: &Document) -> bool {
        let revision = document.settled_revision();
        let (last_compared, was_equal) = self.compared.get();
        if last_compared == revision {
            return was_equal;
        }
        let is_equal = self.attempts.iter().map(|attempt| &attempt.replay.level).eq(document.content().levels());
        self.compared.set((revision, is_equal));
        is_equal
    }
}

pub(crate) fn show(ui: &mut Ui, tab: &mut Tab, skill: &mut Skill, requests: &mut Requests) {
    if tab.document.mission().is_some() {
        return show_for_mission(ui, tab.checks.walkthrough());
    }
    choose_skill(ui, skill, requests);
    if tab.proof.as_ref().is_none_or(|proof| !proof.is_of(&tab.document)) {
        let text = match tab.proof {
            Some(_) => "There have been edits since this proof.",
            None => "The bot plays the real game with a person's buttons, and shows that it can be won.",
        };
        hint(ui, text);
        if ui.add_enabled(requests.offers(Command::Prove), egui::Button::new("Prove it now")).clicked() {
            requests.run(Command::Prove);
        }
        ui.multiply_opacity(0.5);
    }
    let Some(proof) = &mut tab.proof else { return };
    if tab.document.level().is_none() {
        show_for_pack(ui, proof, requests);
    } else if let Some(room) = show_for_level(ui, proof, requests) {
        let (view, document) = tab.view_and_document();
        view.go_to_room(room, document);
    }
}

/// A new choice is tried at once.
fn choose_skill(ui: &mut Ui, skill: &mut Skill, requests: &mut Requests) {
    const SKILLS: [(Skill, &str); 3] = [(Skill::Casual, "Casual"), (Skill::Good, "Good"), (Skill::Perfect, "Perfect")];
    section(ui, "The bot's skill");
    if let Some(chosen) = segments(ui, ui.available_width(), Some(*skill), &SKILLS) {
        *skill = chosen;
        if requests.offers(Command::Prove) {
            requests.run(Command::Prove);
        }
    }
    match skill.reaction_ticks() {
        0 => hint(ui, "It reacts at once, and never slips."),
        ticks => {
            let milliseconds = ticks * 1000 / TICKS_PER_SECOND;
            hint(ui, &format!("It reacts after {milliseconds} ms, and slips now and then."));
        }
    }
}

/// A mission has no rooms for the bot, so this is the search's own play.
fn show_for_mission(ui: &mut Ui, walkthrough: &[String]) {
    section(ui, "A play that wins it");
    if walkthrough.is_empty() {
        ui.weak("None is known, until the problems are mended.");
    }
    for (number, sentence) in (1..).zip(walkthrough).take(MOST_STEPS_LISTED) {
        ui.add(Label::new(format!("{number}. {sentence}")).wrap());
    }
    if walkthrough.len() > MOST_STEPS_LISTED {
        ui.weak(format!("And {} more.", walkthrough.len() - MOST_STEPS_LISTED));
    }
    hint(ui, "To have the bot win it in the real game, open one of its dungeons and press Prove.");
}

fn show_for_pack(ui: &mut Ui, proof: &Proof, requests: &mut Requests) {
    let won = proof.attempts.iter().filter(|attempt| attempt.is_won()).count();
    let all = proof.attempts.len();
    let color = if won == all { Colors::of(ui).good } else { Colors::of(ui).warning };
    ui.label(RichText::new(format!("The bot won {won} of {}.", counted(all, "level"))).size(16.0).color(color));
    for (number, attempt) in proof.attempts.iter().enumerate() {
        section(ui, &format!("Level {}", number + 1));
        verdict(ui, attempt, requests);
    }
}

/// Gives the room that was clicked.
fn show_for_level(ui: &mut Ui, proof: &mut Proof, requests: &mut Requests) -> Option<Cell> {
    let attempt = proof.attempts.first()?;
    verdict(ui, attempt, requests);
    ui.checkbox(&mut proof.is_shown, "Show it on the canvas");
    let mut clicked = None;
    if let Some(room) = attempt.room
        && ui.button(format!("Go to {room}, where it stopped")).clicked()
    {
        clicked = Some(room);
    }
    costs(ui, attempt).or(clicked)
}

fn verdict(ui: &mut Ui, attempt: &Attempt, requests: &mut Requests) {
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
        if attempt.skill != Skill::Perfect {
            ui.weak(format!("As a {} player", attempt.skill));
        }
        ui.add(Label::new(&attempt.reason).wrap());
        if attempt.ticks() == 0 {
            return;
        }
        ui.horizontal(|ui| {
            if action_button(ui, Icon::of(Command::Play), "Watch", false).clicked() {
                requests.push(Request::Playing(Step::Watch(attempt.replay.clone())));
            }
            if action_button(ui, None, "Save replay…", false).clicked() {
                requests.push(Request::Playing(Step::AskWhereToSave(attempt.replay.clone())));
            }
        });
    };
    card(ui).show(ui, body);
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
        if row.clicked() {
            clicked = Some(cost.room);
        }
    }
    clicked
}
