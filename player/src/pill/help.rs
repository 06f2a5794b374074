//! Undo and hints, in a puzzle.

use std::task::Poll;

use levelsmith_base::{Game, Outcome};
use levelsmith_level::AnyGame;
use levelsmith_pill::Placement;
use levelsmith_pill::bot::{Hint, hint};
use levelsmith_pill::game::{Phase, Player};
use levelsmith_shell::{Task, spawn};

use super::series::pill_game;

/// The game as a pill entered.
#[derive(Clone)]
pub(crate) struct Turn {
    pub(crate) game: AnyGame,
    /// How many had been played.
    pub(crate) ticks: u64,
}

enum Advice {
    Unasked,
    /// It was asked for, and there is no pill in hand yet.
    Wanted,
    Searching(Task<Option<Hint>>),
    Given(Hint),
}

pub(crate) struct PuzzleHelp {
    /// One for each pill that has entered, in the line that stands. There is always the first.
    turns: Vec<Turn>,
    advice: Advice,
    /// The last solution that was found, and the pills that had landed before it.
    solution: Vec<Placement>,
    pills_before_solution: u32,
}

fn player(game: &AnyGame) -> &Player {
    &pill_game(game).players()[0]
}

fn has_pill_in_hand(game: &AnyGame) -> bool {
    matches!(player(game).phase(), Phase::Falling(_))
}

/// Whether no straight drop gets there.
fn is_under_a_piece(place: Placement, game: &AnyGame) -> bool {
    let mut pieces = player(game).board().filled().iter();
    pieces.any(|piece| place.cells.iter().any(|tile| tile.x == piece.x && tile.y > piece.y))
}

impl PuzzleHelp {
    /// For a puzzle at its first tick.
    pub(crate) fn new(game: &AnyGame) -> Self {
        let turns = vec![Turn { game: game.clone(), ticks: 0 }];
        Self { turns, advice: Advice::Unasked, solution: Vec::new(), pills_before_solution: 0 }
    }

    /// Call it after each tick.
    pub(crate) fn follow(&mut self, game: &AnyGame, ticks: u64) {
        if !has_pill_in_hand(game) {
            if matches!(self.advice, Advice::Given(_)) {
                self.advice = Advice::Unasked;
            }
        } else if player(game).pills_used() as usize == self.turns.len() {
            self.turns.push(Turn { game: game.clone(), ticks });
        }
    }

    /// Where to go back to, to place again the last pill that landed. If none has, the first goes back to the spout.
    pub(crate) fn undo(&mut self, game: &AnyGame) -> Turn {
        self.advice = Advice::Unasked;
        self.turns.truncate((player(game).pills_used() as usize).max(1));
        self.turns.last().expect("the first turn is kept").clone()
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if !matches!(self.advice, Advice::Searching(_)) {
            self.advice = Advice::Wanted;
        }
    }

    /// Whether the pill must wait where it is, so that the hint will still hold when it comes.
    pub(crate) fn holds(&self, game: &AnyGame) -> bool {
        match self.advice {
            Advice::Wanted => has_pill_in_hand(game),
            Advice::Searching(_) => true,
            Advice::Unasked | Advice::Given(_) => false,
        }
    }

    /// Starts the search that is wanted, or takes its answer. Call it on each frame.
    pub(crate) fn think(&mut self, game: &AnyGame, context: &egui::Context) {
        let pills_used = player(game).pills_used();
        match &self.advice {
            Advice::Wanted if has_pill_in_hand(game) => {
                let position = player(game).clone();
                let followed = pills_used.checked_sub(self.pills_before_solution);
                let rest = followed.and_then(|count| self.solution.get(count as usize..)).unwrap_or_default().to_vec();
                let task = spawn(context, move |progress| hint(&position, &rest, || progress.is_wanted()));
                self.advice = Advice::Searching(task);
            }
            Advice::Searching(task) => {
                let Poll::Ready(answer) = task.poll() else { return };
                // A search that panicked has been reported, and has found nothing.
                let hint = answer.flatten().unwrap_or(Hint::NotFound);
                if let Hint::Solution(solution) = &hint {
                    self.solution.clone_from(solution);
                    self.pills_before_solution = pills_used;
                }
                self.advice = Advice::Given(hint);
            }
            Advice::Unasked | Advice::Wanted | Advice::Given(_) => {}
        }
    }

    /// Where the pill in hand should go, if a hint says.
    pub(crate) fn hinted_place(&self) -> Option<Placement> {
        if let Advice::Given(Hint::Solution(solution)) = &self.advice { solution.first().copied() } else { None }
    }

    /// What Zenny has to say. `undo` names the control that takes a pill back.
    pub(crate) fn words(&self, game: &AnyGame, undo: &str) -> Option<String> {
        let how_to_undo = if undo.is_empty() { "Click Undo".to_owned() } else { format!("Undo with {undo}") };
        match game.outcome() {
            Outcome::Won => return None,
            Outcome::Lost => return Some(format!("Not quite! {how_to_undo}, and try another place.")),
            Outcome::Unfinished => {}
        }
        Some(match &self.advice {
            Advice::Unasked => return None,
            Advice::Wanted | Advice::Searching(_) => "Let me think…".to_owned(),
            Advice::Given(Hint::Solution(solution)) if is_under_a_piece(solution[0], game) => {
                "Bring the falling pill down beside the green frame, and slide it in.".to_owned()
            }
            Advice::Given(Hint::Solution(_)) => "The falling pill goes in the green frame.".to_owned(),
            Advice::Given(Hint::Hopeless) => format!("There is no solution from here. {how_to_undo}."),
            Advice::Given(Hint::NotFound) => format!("I see no solution, but cannot rule one out. {how_to_undo}?"),
        })
    }
}
