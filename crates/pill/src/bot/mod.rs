//! The bot that proves bottles, and the computer that a player races.

mod choose;
mod computer;
mod judge;
mod puzzle;
mod route;
#[doc(hidden)]
pub mod training;
mod traits;

use std::collections::VecDeque;

use levelsmith_base::{Bot, Buttons, Game, Input, Outcome, Proof, Surrender, TICKS_PER_SECOND, Verdict};

pub use computer::{Computer, Strength};
pub(crate) use puzzle::quick_solution_length;

use crate::game::{Event, Phase, PillGame};
use crate::{Bottle, Placement, Pose};
use choose::{Foresight, ranked};
use route::Routes;

/// The bot's try at a bottle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The verdict, and the buttons that were pressed.
    pub proof: Proof,
    /// Where each pill came to rest.
    pub placements: Vec<Placement>,
}

/// Has the bot play `bottle` in the real game. `go_on` is asked often, and cancels the try by answering false.
pub fn prove(bottle: &Bottle, go_on: impl Fn() -> bool) -> Solution {
    const MOST_TICKS: u64 = 4 * 60 * 60 * TICKS_PER_SECOND as u64;
    let mut placements = Vec::new();
    let mut bot = Prover { go_on: &go_on, plan: VecDeque::new(), presses: VecDeque::new() };
    let mut game = PillGame::new(bottle);
    let mut proof = levelsmith_base::prove(&mut game, &mut bot, MOST_TICKS, |_, events| {
        for event in events {
            if let Event::Landed { placement, .. } = event {
                placements.push(*placement);
            }
        }
        go_on()
    });
    if game.ticks() == 0 && game.outcome() == Outcome::Lost {
        (proof.verdict, proof.reason) = (Verdict::Impossible, "Not even the first pill can enter.".to_owned());
    }
    Solution { proof, placements }
}

struct Prover<'a> {
    go_on: &'a dyn Fn() -> bool,
    /// The rest of a puzzle's solution.
    plan: VecDeque<Pose>,
    /// The rest of the way for the pill in hand.
    presses: VecDeque<Buttons>,
}

impl Bot<PillGame> for Prover<'_> {
    fn next_input(&mut self, game: &PillGame) -> Result<Input, Surrender> {
        let player = &game.players()[0];
        let Phase::Falling(falling) = player.phase() else { return Ok(Input::default()) };
        if self.presses.is_empty() {
            let wishes = if player.is_puzzle() {
                if self.plan.is_empty() {
                    let pills = [&[falling.pill], player.coming()].concat();
                    self.plan = puzzle::solve(player.board(), &pills, player.ticks_per_row(), self.go_on)?.into();
                }
                Vec::from_iter(self.plan.pop_front())
            } else {
                ranked(player.board(), falling.pill, player.coming().first().copied(), Foresight::Beyond)
            };
            let mut routes = Routes::of(player, falling);
            self.presses = wishes.into_iter().find_map(|pose| routes.to(pose)).unwrap_or_default().into();
        }
        Ok(self.presses.pop_front().unwrap_or_default().into())
    }
}
