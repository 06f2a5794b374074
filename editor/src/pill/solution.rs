//! The Solve button, and stepping through what the bot did.

use egui::{RichText, Slider, Ui};
use levelsmith_art::pill::{draw_pill, picture, supply_rect, tile_rect};
use levelsmith_art::{Scene, palette};
use levelsmith_base::Verdict;
use levelsmith_base::rules::counted;
use levelsmith_edit::pill::{bottle_of, change_bottle};
use levelsmith_edit::{Command, Document};
use levelsmith_level::Attempt;
use levelsmith_pill::{Board, Bottle, Placement};

use super::marks::outline;
use crate::look::widgets::{action_button, explained, from_right};
use crate::look::{Colors, Icon};

/// How far through the bot's placements the canvas is.
#[derive(Default)]
pub(super) struct Stepper {
    /// 0 is the bottle itself, 1 has the first pill at rest, and the last is what the last pill leaves.
    step: usize,
    last: usize,
}

fn placements(attempt: Option<&Attempt>) -> &[Placement] {
    attempt.map_or(&[], |attempt| &attempt.replay.placements)
}

impl Stepper {
    pub(super) fn is_open(&self) -> bool {
        self.step > 0
    }

    /// Goes back to the bottle itself, and says whether the canvas showed something else.
    pub(super) fn close(&mut self) -> bool {
        std::mem::take(&mut self.step) > 0
    }

    pub(super) fn offers(&self, command: Command) -> bool {
        let steps = matches!(command, Command::MoveLeft | Command::MoveRight) && self.last > 0;
        steps || command == Command::SelectNone && self.is_open()
    }

    pub(super) fn run(&mut self, command: Command) {
        self.step = match command {
            Command::MoveLeft => self.step.saturating_sub(1),
            Command::MoveRight => self.last.min(self.step + 1),
            _ => 0,
        };
    }

    pub(super) fn bar(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        attempt: Option<&Attempt>,
        asked: &mut Vec<Command>,
    ) {
        let placed = placements(attempt);
        self.last = if placed.is_empty() { 0 } else { placed.len() + 1 };
        self.step = self.step.min(self.last);
        ui.horizontal(|ui| {
            let solve = action_button(ui, Icon::of(Command::Prove), "Solve", attempt.is_none());
            asked.extend(explained(solve, Command::Prove).clicked().then_some(Command::Prove));
            let Some(attempt) = attempt else { return drop(ui.weak("The bot plays it, and shows you how.")) };
            verdict(ui, document, attempt);
        });
        // The row is there even when it is of no use, so that the bottle never shifts under the pointer.
        ui.add_enabled_ui(self.last > 0, |ui| ui.horizontal(|ui| self.controls(ui)));
    }

    fn controls(&mut self, ui: &mut Ui) {
        for (label, command) in [("Previous pill", Command::MoveLeft), ("Next pill", Command::MoveRight)] {
            if action_button(ui, None, label, false).on_hover_text("The left and right arrows step too.").clicked() {
                self.run(command);
            }
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 110.0).max(40.0);
        ui.add(Slider::new(&mut self.step, 0..=self.last.max(1)).show_value(false)).accessible_name("Step");
        ui.label(match self.step {
            0 => "The start".to_owned(),
            step if step == self.last => "The end".to_owned(),
            step => format!("Pill {step} of {}", self.last - 1),
        });
    }

    /// The bottle as the pill of this step comes to rest, unless the bottle itself is to be shown.
    pub(super) fn scene(&self, bottle: &Bottle, attempt: Option<&Attempt>) -> Option<Scene> {
        let (played, coming) = placements(attempt).split_at_checked(self.step.checked_sub(1)?)?;
        let (mut board, mut shown) = (Board::from(bottle), bottle.clone());
        played.iter().for_each(|&placement| board.play(placement));
        (shown.rows, shown.links) = (board.rows(), board.links());
        let mut scene = picture(&shown);
        let supply = |index| supply_rect(index).filter(|_| bottle.pills.is_some());
        (0..played.len()).map_while(supply).for_each(|used| scene.rect(used, palette::INK.faded(0.75)));
        if let Some(&placement) = coming.first() {
            draw_pill(&mut scene, placement);
            let [first, second] = placement.cells.map(tile_rect);
            for rect in supply(played.len()).into_iter().chain([first.union(second)]) {
                outline(&mut scene, rect.grown(1.0), palette::WHITE);
            }
        }
        Some(scene)
    }
}

fn verdict(ui: &mut Ui, document: &mut Document, attempt: &Attempt) {
    let (colors, placed) = (Colors::of(ui), &attempt.replay.placements);
    let supply = bottle_of(document).and_then(|bottle| bottle.pills.as_ref()).map(Vec::len);
    let (text, color) = match (attempt.verdict, supply) {
        (Verdict::Won, Some(all)) if all > placed.len() => {
            (format!("Solved with {} of the {all} pills", placed.len()), colors.good)
        }
        (Verdict::Won, _) => (format!("Solved with {}", counted(placed.len(), "pill")), colors.good),
        (Verdict::Impossible, _) => ("It cannot be solved".to_owned(), colors.error),
        (Verdict::GaveUp, _) => ("The bot found no solution".to_owned(), colors.warning),
    };
    ui.label(RichText::new(text).color(color)).on_hover_text(&attempt.reason);
    if attempt.verdict == Verdict::Won && !placed.is_empty() && supply != Some(placed.len()) {
        let button = from_right(ui, |ui| action_button(ui, None, "Keep these pills", false));
        if button.on_hover_text("Make the pills that the bot used the puzzle's whole supply.").clicked() {
            let pills = placed.iter().map(|placement| placement.pill).collect();
            change_bottle(document, "Keep the bot's pills", |bottle| bottle.pills = Some(pills));
        }
    }
}
