//! Solving a fixed supply: a beam search that widens until it wins, has seen everything, or runs out of patience.

use std::collections::BTreeSet;

use levelsmith_base::Surrender;

use super::choose::outcomes;
use super::judge::cost;
use super::route::Routes;
use crate::game::{Controls, Falling};
use crate::{Board, Bottle, Hue, Pill, Pose};

const FIRST_WIDTH: usize = 4;
const WIDEST: usize = 16_384;
/// The boards that one search may go on from.
const PATIENCE: usize = 400_000;
/// What timing the routes on a board costs, in boards.
const TIMING_EFFORT: usize = 50;

/// Where each pill must rest to cure `board`.
pub(super) fn solve(
    board: &Board,
    pills: &[Pill],
    ticks_per_row: u32,
    go_on: &dyn Fn() -> bool,
) -> Result<Vec<Pose>, Surrender> {
    let mut search = Search { start: *board, pills, ticks_per_row, timed: false, effort: 0, go_on };
    let mut width = FIRST_WIDTH;
    loop {
        match search.beam(width) {
            Ok(poses) if search.is_in_time(&poses) => return Ok(poses),
            // Timing every route is slow and seldom matters, so it waits until it has been seen to.
            Ok(_) if !search.timed => (search.timed, width) = (true, FIRST_WIDTH),
            Err(Miss::Narrow) if width < WIDEST => width *= 8,
            Err(Miss::Exhausted) => {
                let pace = if search.timed { " at this speed" } else { "" };
                return Err(Surrender::impossible(format!("No way of placing the supply cures every disease{pace}.")));
            }
            Err(Miss::Cancelled) => return Err(Surrender::gave_up("The proof was cancelled.")),
            _ => {
                return Err(Surrender::gave_up(
                    "The bot found no solution, and there are too many ways to try them all.",
                ));
            }
        }
    }
}

/// The pills that the first and narrowest search needs, if it wins. A puzzle that passes is one that the bot proves.
pub(crate) fn quick_solution_length(bottle: &Bottle) -> Option<usize> {
    let (pills, ticks_per_row) = (bottle.pills.as_deref()?, bottle.ticks_per_row);
    let mut search = Search { start: bottle.into(), pills, ticks_per_row, timed: false, effort: 0, go_on: &|| true };
    search.beam(FIRST_WIDTH).ok().filter(|poses| search.is_in_time(poses)).map(|poses| poses.len())
}

enum Miss {
    /// Every way was tried.
    Exhausted,
    /// Some were left out.
    Narrow,
    OutOfPatience,
    Cancelled,
}

struct Search<'a> {
    start: Board,
    pills: &'a [Pill],
    ticks_per_row: u32,
    /// Whether only the placements that can be reached in time are tried.
    timed: bool,
    effort: usize,
    go_on: &'a dyn Fn() -> bool,
}

/// A placement, and the index in the layer before of the board on which it was made.
#[derive(Clone, Copy)]
struct Step {
    from: usize,
    pose: Pose,
}

impl Search<'_> {
    fn routes(&self, board: Board, pill: Pill) -> Routes {
        Routes::new(board, Falling::new(pill), Controls::default(), self.ticks_per_row)
    }

    fn is_in_time(&self, poses: &[Pose]) -> bool {
        let mut board = self.start;
        poses.iter().zip(self.pills).all(|(&pose, &pill)| {
            let route = self.routes(board, pill).to(pose);
            board.play(pose.placing(pill));
            route.is_some()
        })
    }

    fn beam(&mut self, width: usize) -> Result<Vec<Pose>, Miss> {
        let (mut boards, mut layers, mut miss) = (vec![self.start], Vec::<Vec<Step>>::new(), Miss::Exhausted);
        let mut halves_left = Hue::ALL.map(|hue| self.pills.iter().map(|&pill| halves_of(pill, hue)).sum::<u32>());
        for &pill in self.pills {
            halves_left = Hue::ALL.map(|hue| halves_left[hue as usize] - halves_of(pill, hue));
            let mut steps = Vec::new();
            for (from, board) in boards.iter().enumerate() {
                self.spend()?;
                let mut routes = self.timed.then(|| self.routes(*board, pill));
                for (pose, after) in outcomes(board, pill).filter(|(_, after)| may_be_cured(after, halves_left)) {
                    if routes.as_mut().is_some_and(|routes| routes.to(pose).is_none()) {
                        continue;
                    } else if after.diseases().is_empty() {
                        return Ok(trace(&layers, Step { from, pose }));
                    }
                    steps.push((cost(&after), Step { from, pose }));
                }
            }
            steps.sort_by_key(|&(cost, _)| cost);
            let mut seen = BTreeSet::new();
            let mut fresh = steps.into_iter().filter_map(|(_, step)| {
                let mut after = boards[step.from];
                after.play(step.pose.placing(pill));
                seen.insert(after).then_some((after, step))
            });
            let (kept, layer): (Vec<Board>, Vec<Step>) = fresh.by_ref().take(width).unzip();
            if fresh.next().is_some() && halves_left != [0; 3] {
                miss = Miss::Narrow;
            }
            if kept.is_empty() {
                break;
            }
            boards = kept;
            layers.push(layer);
        }
        Err(miss)
    }

    fn spend(&mut self) -> Result<(), Miss> {
        self.effort += if self.timed { TIMING_EFFORT } else { 1 };
        if self.effort > PATIENCE {
            Err(Miss::OutOfPatience)
        } else if (self.go_on)() {
            Ok(())
        } else {
            Err(Miss::Cancelled)
        }
    }
}

fn halves_of(pill: Pill, hue: Hue) -> u32 {
    u32::from(pill.0 == hue) + u32::from(pill.1 == hue)
}

/// False only if some colour that has a disease can never fill a line.
fn may_be_cured(board: &Board, halves_left: [u32; 3]) -> bool {
    (board.hues.iter().zip(halves_left)).all(|(hue, more)| hue & board.diseases == 0 || hue.count_ones() + more >= 4)
}

fn trace(layers: &[Vec<Step>], last: Step) -> Vec<Pose> {
    let (mut poses, mut from) = (vec![last.pose], last.from);
    for layer in layers.iter().rev() {
        poses.push(layer[from].pose);
        from = layer[from].from;
    }
    poses.reverse();
    poses
}
