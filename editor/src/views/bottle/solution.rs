//! The Solve button, a puzzle's shortest solution, and stepping through either.

use egui::{Label, RichText, Slider, Ui};
use levelsmith_art::pill::{draw_pill, picture, supply_rect, tile_rect};
use levelsmith_art::{Scene, palette};
use levelsmith_base::rules::counted;
use levelsmith_base::{Direction, Verdict};
use levelsmith_edit::action::SelectionAction;
use levelsmith_edit::pill::{bottle_of, change_bottle};
use levelsmith_edit::{Command, Document};
use levelsmith_level::Attempt;
use levelsmith_pill::bot::Shortest;
use levelsmith_pill::{Board, Bottle, Placement};

use super::marks::outline;
use super::shortest::ShortestSearch;
use crate::look::commands::connect;
use crate::look::widgets::{action_button, from_right};
use crate::look::{Colors, Icon};
use crate::views::ViewContext;

/// How far through a solution the canvas is.
#[derive(Default)]
pub(super) struct Stepper {
    /// 0 is the bottle itself, 1 has the first pill at rest, and the last is what the last pill leaves.
    step: usize,
    last: usize,
    shortest: ShortestSearch,
    /// Whether the steps are of the shortest solution that was found, and not of the bot's play.
    shows_shortest: bool,
}

impl Stepper {
    fn placements<'a>(&'a self, attempt: Option<&'a Attempt>) -> &'a [Placement] {
        if self.shows_shortest {
            self.shortest.answer().and_then(Shortest::found).unwrap_or_default()
        } else {
            attempt.map_or(&[], |attempt| &attempt.replay.placements)
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.shortest.is_busy()
    }

    pub(super) fn is_open(&self) -> bool {
        self.step > 0
    }

    pub(super) fn go_to(&mut self, step: usize) {
        self.step = step.min(self.last);
    }

    /// The step to which the keys of `action` lead, if they are of use here.
    pub(super) fn step_after(&self, action: SelectionAction) -> Option<usize> {
        if action == SelectionAction::Move(Direction::Left) && self.last > 0 {
            Some(self.step.saturating_sub(1))
        } else if action == SelectionAction::Move(Direction::Right) && self.last > 0 {
            Some(self.step + 1)
        } else if action == SelectionAction::SelectNone && self.is_open() {
            Some(0)
        } else {
            None
        }
    }

    pub(super) fn bar(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let attempt = context.shown_attempt();
        if self.shortest.follow(bottle_of(context.document), ui.ctx()) {
            self.shows_shortest = false;
        }
        let placed = self.placements(attempt);
        self.last = if placed.is_empty() { 0 } else { placed.len() + 1 };
        self.step = self.step.min(self.last);
        ui.horizontal(|ui| {
            let solve = action_button(ui, Icon::of(Command::Prove), "Solve", attempt.is_none());
            if solve.clicked() {
                self.shows_shortest = false;
            }
            connect(solve, Command::Prove, context.requests);
            if let Some(attempt) = attempt {
                verdict(ui, context.document, attempt);
            } else {
                ui.weak("The bot plays it, and shows you how.");
            }
        });
        // The rows are there even when they are of no use, so that the bottle never shifts under the pointer.
        ui.horizontal(|ui| self.shortest_row(ui, context.document));
        ui.add_enabled_ui(self.last > 0, |ui| ui.horizontal(|ui| self.controls(ui)));
    }

    fn shortest_row(&mut self, ui: &mut Ui, document: &Document) {
        let answer = self.shortest.answer();
        let found = answer.and_then(Shortest::found);
        let button = ui.add_enabled_ui(found.is_some(), |ui| action_button(ui, None, "Show shortest", false)).inner;
        let supply = bottle_of(document).and_then(|bottle| bottle.pills.as_ref()).map(Vec::len);
        let colors = Colors::of(ui);
        let text = match answer {
            Some(exact @ Shortest::Exactly(found)) if Some(found.len()) == supply => {
                RichText::new(format!("{exact} It needs the whole supply.")).color(colors.good)
            }
            Some(exact @ Shortest::Exactly(_)) => RichText::new(format!("{exact} The rest are spare.")),
            Some(bounds @ (Shortest::Between { .. } | Shortest::AtLeast(_))) => {
                RichText::new(bounds.to_string()).color(colors.warning)
            }
            Some(none @ Shortest::Unsolvable) => RichText::new(none.to_string()).color(colors.error),
            None if self.is_busy() => RichText::new("Looking for the shortest solution…").weak(),
            None if supply.is_some() => RichText::new("It needs a disease, and no piece that would fall.").weak(),
            None => RichText::new("Only a puzzle has a shortest solution.").weak(),
        };
        ui.add(Label::new(text).truncate());
        if button.on_hover_text("Step through the shortest solution that was found.").clicked()
            && let Some(found) = found
        {
            self.last = found.len() + 1;
            self.step = 1;
            self.shows_shortest = true;
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        for (label, step) in [("Previous pill", self.step.saturating_sub(1)), ("Next pill", self.step + 1)] {
            if action_button(ui, None, label, false).on_hover_text("The left and right arrows step too.").clicked() {
                self.go_to(step);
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
        let (played, coming) = self.placements(attempt).split_at_checked(self.step.checked_sub(1)?)?;
        let mut board = Board::from(bottle);
        let mut shown = bottle.clone();
        for &placement in played.iter() {
            board.play(placement);
        }
        shown.rows = board.rows();
        shown.links = board.links();
        let mut scene = picture(&shown);
        let supply = |index| if bottle.pills.is_some() { supply_rect(index) } else { None };
        for used in (0..played.len()).map_while(supply) {
            scene.rect(used, palette::INK.faded(0.75));
        }
        if let Some(&placement) = coming.first() {
            draw_pill(&mut scene, placement);
            let [first, second] = placement.cells.map(tile_rect);
            if let Some(in_supply) = supply(played.len()) {
                outline(&mut scene, in_supply.grown(1.0), palette::WHITE);
            }
            outline(&mut scene, first.union(second).grown(1.0), palette::WHITE);
        }
        Some(scene)
    }
}

fn verdict(ui: &mut Ui, document: &mut Document, attempt: &Attempt) {
    let colors = Colors::of(ui);
    let placed = &attempt.replay.placements;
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
