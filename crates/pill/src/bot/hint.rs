//! Advice for somebody who is in the middle of a puzzle.

use super::puzzle::{Miss, Search, placed};
use super::route::Routes;
use crate::bound::{THOROUGH_STEPS, are_too_few, halves_in};
use crate::game::{Phase, Player};
use crate::{Board, Pill, Placement, Pose};

/// The boards that a hint may go on from: a second or two.
const PATIENCE: usize = 20_000;

/// What can be done from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// These win, beginning with the pill in hand.
    Solution(Vec<Placement>),
    /// Nothing wins from here.
    Hopeless,
    /// No solution was found, and there were too many ways to try them all.
    NotFound,
}

/// Looks for a win from where the pill in hand now is; none if `player` has no pill in hand, or an endless supply.
///
/// `earlier` is what is left of the last hint. It is kept if it still wins, so that hints never change their mind.
pub fn hint(player: &Player, earlier: &[Placement], go_on: impl Fn() -> bool) -> Option<Hint> {
    let Phase::Falling(falling) = player.phase() else { return None };
    if !player.is_puzzle() {
        return None;
    }
    let board = *player.board();
    let pills = [&[falling.pill], player.coming()].concat();
    if are_too_few(&board, halves_in(&pills), THOROUGH_STEPS) {
        return Some(Hint::Hopeless);
    }
    let mut routes = Routes::of(player, falling);
    let openings: Vec<Pose> = Pose::resting(&board, falling.pill).filter(|&pose| routes.to(pose).is_some()).collect();
    let is_in_reach = |first: &Placement| openings.iter().any(|pose| pose.placing(falling.pill) == *first);
    if earlier.first().is_some_and(is_in_reach) && wins(board, &pills, earlier) {
        return Some(Hint::Solution(earlier.to_vec()));
    }
    let mut search = Search::new(board, &pills, player.pace(), &go_on).with_patience(PATIENCE).opening_with(&openings);
    Some(match search.run_with_bound() {
        Ok(poses) => Hint::Solution(placed(&poses, &pills)),
        Err(Miss::Exhausted) => Hint::Hopeless,
        Err(Miss::Narrow | Miss::OutOfPatience | Miss::Cancelled) => Hint::NotFound,
    })
}

/// Whether each of `pills` can come to rest as `placements` say, and they cure `board`.
fn wins(mut board: Board, pills: &[Pill], placements: &[Placement]) -> bool {
    for (&pill, &placement) in pills.iter().zip(placements) {
        if !Pose::resting(&board, pill).any(|pose| pose.placing(pill) == placement) {
            return false;
        }
        board.play(placement);
    }
    board.diseases().is_empty()
}
