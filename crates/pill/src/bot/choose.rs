//! Where the pill in hand should go, when the supply is endless.

use super::judge::cost;
use crate::{Board, Hue, Pill, Pose};

/// How far ahead to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Foresight {
    /// The pill in hand.
    ThisPill,
    /// That and the next.
    NextPill,
    /// Those, and every pill that might follow.
    Beyond,
}

/// The pairs of placements that are tried against every pill that might follow.
const FINALISTS: usize = 10;
/// The placements of the pill in hand that are tried with the next one.
const OPENINGS: usize = 16;

/// The board after each placement of `pill`.
pub(super) fn outcomes(board: &Board, pill: Pill) -> impl Iterator<Item = (Pose, Board)> {
    Pose::resting(board, pill).map(move |pose| {
        let mut after = *board;
        after.play(pose.placing(pill));
        (pose, after)
    })
}

/// A board that could come about, and the placement of the pill in hand that leads to it.
#[derive(Clone, Copy)]
struct Future {
    opening: Pose,
    board: Board,
    cost: i32,
}

/// Every placement of `pill`, the best first. Some come more than once.
pub(super) fn ranked(board: &Board, pill: Pill, next: Option<Pill>, foresight: Foresight) -> Vec<Pose> {
    let future = |opening, board| Future { opening, board, cost: cost(&board) };
    let sorted = |mut futures: Vec<Future>| {
        futures.sort_by_key(|future| future.cost);
        futures
    };
    let firsts = sorted(outcomes(board, pill).map(|(pose, after)| future(pose, after)).collect());
    let wins_now = firsts.first().is_some_and(|best| best.board.diseases().is_empty());
    let (mut seconds, mut finalists) = (Vec::new(), Vec::<Future>::new());
    if let Some(next) = next.filter(|_| foresight != Foresight::ThisPill && !wins_now) {
        let follow = |first: &Future| {
            outcomes(&first.board, next).map(|(_, after)| future(first.opening, after)).collect::<Vec<_>>()
        };
        seconds = sorted(firsts.iter().take(OPENINGS).flat_map(follow).collect());
        for second in seconds.iter().filter(|_| foresight == Foresight::Beyond) {
            if finalists.len() < FINALISTS && finalists.iter().all(|other| other.board != second.board) {
                finalists.push(Future { cost: expected_cost(&second.board, next), ..*second });
            }
        }
    }
    sorted(finalists).iter().chain(&seconds).chain(&firsts).map(|future| future.opening).collect()
}

/// The cost once the pill after `last` has been placed well, summed over all that it might be.
fn expected_cost(board: &Board, last: Pill) -> i32 {
    if board.diseases().is_empty() {
        return i32::MIN;
    }
    let pills =
        Hue::ALL.into_iter().flat_map(|a| Hue::ALL.into_iter().filter(move |&b| a <= b).map(move |b| Pill(a, b)));
    let weighed = |pill: Pill| {
        let best = outcomes(board, pill).map(|(_, after)| cost(&after)).min().unwrap_or_else(|| cost(board));
        if pill.0 == pill.1 { best } else { 2 * best }
    };
    pills.filter(|pill| !pill.is_like(last)).map(weighed).sum()
}
