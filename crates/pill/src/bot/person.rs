//! The bot as a person: it thinks before each pill, presses one button at a time, and slips.

use std::collections::VecDeque;

use levelsmith_base::{Bot, Button, Buttons, Input, Person, Skill, Surrender};

use super::choose::Foresight;
use super::endless::Strategy;
use super::gestures::Hands;
use super::puzzle;
use crate::game::{Falling, Phase, PillGame, Player};
use crate::{Board, Pose};

/// A casual player takes the second or third best place for one pill in so many.
const WORSE_CHOICE_ONE_IN: u32 = 8;
/// A casual player lets one pill in so many go a column off.
const MISDROP_ONE_IN: u32 = 20;

/// What a skill comes to at a bottle.
#[derive(Clone, Copy)]
struct Habits {
    foresight: Foresight,
    /// From seeing a pill to the first press. The skill's reaction comes before it.
    thinking_ticks: u32,
    ticks_between_presses: u32,
}

const CASUAL: Habits = Habits { foresight: Foresight::ThisPill, thinking_ticks: 18, ticks_between_presses: 13 };
/// A good player has planned this pill while it was the next.
const GOOD: Habits = Habits { foresight: Foresight::NextPill, thinking_ticks: 2, ticks_between_presses: 6 };

pub(super) struct PersonBot<'a> {
    person: Person,
    habits: Habits,
    go_on: &'a dyn Fn() -> bool,
    strategy: Strategy,
    /// The rest of a puzzle's solution.
    solution: VecDeque<Pose>,
    /// The rest of the way for the pill in hand.
    presses: VecDeque<Buttons>,
}

impl<'a> PersonBot<'a> {
    pub(super) fn new(person: Person, board: &Board, go_on: &'a dyn Fn() -> bool) -> Self {
        let habits = if person.skill() == Skill::Casual { CASUAL } else { GOOD };
        let strategy = Strategy::new(board, habits.foresight);
        Self { person, habits, go_on, strategy, solution: VecDeque::new(), presses: VecDeque::new() }
    }

    /// The buttons of each tick, from a pill's entry to its landing.
    fn plan(&mut self, player: &Player, mut falling: Falling) -> Result<Vec<Buttons>, Surrender> {
        let board = player.board();
        let pace = player.pace();
        let idle = player.controls().read(Buttons::NONE, pace.tuning);
        let mut presses = Vec::new();
        for _ in 0..self.person.skill().reaction_ticks() + self.habits.thinking_ticks {
            presses.push(Buttons::NONE);
            if falling.step(idle, board, pace).landed {
                return if player.is_puzzle() { Err(self.too_slow(player)) } else { Ok(presses) };
            }
        }
        let hands = Hands { board, pace, resting_ticks: self.habits.ticks_between_presses };
        let way = if player.is_puzzle() {
            self.way_in_puzzle(player, falling, hands)?
        } else {
            self.way_with_slips(player, falling, hands)?
        };
        presses.extend(hands.presses(falling, &way));
        Ok(presses)
    }

    fn too_slow(&self, player: &Player) -> Surrender {
        let number = player.pills_used() + 1;
        Surrender::gave_up(format!("Pill {number} falls too fast for a {} player to place.", self.person.skill()))
    }

    /// A puzzle has undo, so no slip stands in it: only the pace of the hands counts.
    fn way_in_puzzle(&mut self, player: &Player, falling: Falling, hands: Hands) -> Result<Vec<Button>, Surrender> {
        if self.solution.is_empty() {
            self.solution = puzzle::solve(player, falling.pill, self.go_on)?.into();
        }
        let target = self.solution.pop_front().expect("a solution takes at least one pill");
        way_to(target, falling, &hands.ways_from(falling)).ok_or_else(|| self.too_slow(player))
    }

    fn way_with_slips(&mut self, player: &Player, falling: Falling, hands: Hands) -> Result<Vec<Button>, Surrender> {
        const CHOICES: usize = 3;
        let ways = hands.ways_from(falling);
        let mut best_ways: Vec<Vec<Button>> = Vec::new();
        for target in self.strategy.targets(player.board(), falling.pill, player.coming().first().copied())? {
            if let Some(way) = way_to(target, falling, &ways)
                && !best_ways.contains(&way)
            {
                best_ways.push(way);
            }
            if best_ways.len() == CHOICES {
                break;
            }
        }
        if best_ways.len() > 1 && self.person.slips(WORSE_CHOICE_ONE_IN) {
            best_ways.remove(0);
            self.person.chance().shuffle(&mut best_ways);
        }
        let mut way = best_ways.into_iter().next().expect("a pill can always be dropped where it is");
        if self.person.slips(MISDROP_ONE_IN) {
            let side = if self.person.chance().odds(1, 2) { Button::Left } else { Button::Right };
            way.insert(way.len() - 1, side);
            way.push(Button::Drop);
        }
        Ok(way)
    }
}

/// A pill of one colour may lie either way round.
fn way_to(target: Pose, falling: Falling, ways: &[Option<Vec<Button>>]) -> Option<Vec<Button>> {
    let twin = if falling.pill.0 == falling.pill.1 { target.reversed() } else { target };
    [target, twin].into_iter().filter_map(|pose| ways[pose.index()].clone()).min_by_key(Vec::len)
}

impl Bot<PillGame> for PersonBot<'_> {
    fn next_input(&mut self, game: &PillGame) -> Result<Input, Surrender> {
        let player = &game.players()[0];
        let Phase::Falling(falling) = player.phase() else { return Ok(Input::default()) };
        if self.presses.is_empty() {
            self.presses = self.plan(player, falling)?.into();
        }
        Ok(self.presses.pop_front().expect("a plan lasts until its pill lands").into())
    }
}
