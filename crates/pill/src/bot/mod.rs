//! The bot that proves bottles, and the computer that a player races.

mod choose;
mod computer;
mod endless;
mod gestures;
mod hint;
mod judge;
mod person;
mod puzzle;
mod route;
mod scaffold;
mod shortest;
#[doc(hidden)]
pub mod training;
mod traits;

use std::collections::VecDeque;

use levelsmith_base::{Bot, Buttons, Game, Input, Outcome, Person, Proof, Skill, Surrender, TICKS_PER_SECOND, Verdict};

pub use computer::{Computer, Strength};
#[doc(hidden)]
pub use hint::{Hint, hint};
pub(crate) use puzzle::quick_solution_length;
#[doc(hidden)]
pub use shortest::{Shortest, shortest};

use crate::game::{Event, Phase, PillGame, Player};
use crate::{Bottle, Pill, Placement, Pose};
use choose::Foresight;
use endless::Strategy;
use person::PersonBot;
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
    prove_game(&mut PillGame::new(bottle), go_on)
}

/// As [`prove`], for a game for one that has been set up. It leaves the game as it then stands.
#[doc(hidden)]
pub fn prove_game(game: &mut PillGame, go_on: impl Fn() -> bool) -> Solution {
    let strategy = Strategy::new(game.players()[0].board(), Foresight::Beyond);
    let mut bot = Prover { go_on: &go_on, strategy, solution: VecDeque::new(), presses: VecDeque::new() };
    play_out(game, &mut bot, &go_on)
}

/// As [`prove_game`], with the delay and the slips of `person`.
#[doc(hidden)]
pub fn prove_game_as(game: &mut PillGame, person: Person, go_on: impl Fn() -> bool) -> Solution {
    if person.skill() == Skill::Perfect {
        return prove_game(game, go_on);
    }
    let mut bot = PersonBot::new(person, game.players()[0].board(), &go_on);
    play_out(game, &mut bot, &go_on)
}

fn play_out(game: &mut PillGame, bot: &mut impl Bot<PillGame>, go_on: &dyn Fn() -> bool) -> Solution {
    const MOST_TICKS: u64 = 4 * 60 * 60 * TICKS_PER_SECOND as u64;
    let mut placements = Vec::new();
    let mut proof = levelsmith_base::prove(game, bot, MOST_TICKS, |_, events| {
        for event in events {
            if let Event::Landed { placement, .. } = event {
                placements.push(*placement);
            }
        }
        go_on()
    });
    if game.ticks() == 0 && game.outcome() == Outcome::Lost {
        proof.verdict = Verdict::Impossible;
        proof.reason = "Not even the first pill can enter.".to_owned();
    }
    Solution { proof, placements }
}

struct Prover<'a> {
    go_on: &'a dyn Fn() -> bool,
    strategy: Strategy,
    /// The rest of a puzzle's solution.
    solution: VecDeque<Pose>,
    /// The rest of the way for the pill in hand.
    presses: VecDeque<Buttons>,
}

impl Bot<PillGame> for Prover<'_> {
    fn next_input(&mut self, game: &PillGame) -> Result<Input, Surrender> {
        let player = &game.players()[0];
        let Phase::Falling(falling) = player.phase() else { return Ok(Input::default()) };
        if self.presses.is_empty() {
            let targets = if player.is_puzzle() {
                vec![self.next_of_solution(player, falling.pill)?]
            } else {
                self.strategy.targets(player.board(), falling.pill, player.coming().first().copied())?
            };
            if let Some((_, presses)) = Routes::of(player, falling).first_in_reach(&targets) {
                self.presses = presses.into();
            }
        }
        // With no target in reach, the pill is left to fall.
        Ok(self.presses.pop_front().unwrap_or(Buttons::NONE).into())
    }
}

impl Prover<'_> {
    fn next_of_solution(&mut self, player: &Player, in_hand: Pill) -> Result<Pose, Surrender> {
        if self.solution.is_empty() {
            self.solution = puzzle::solve(player, in_hand, self.go_on)?.into();
        }
        Ok(self.solution.pop_front().expect("a solution takes at least one pill"))
    }
}
