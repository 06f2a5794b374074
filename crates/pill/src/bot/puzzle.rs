//! Solving a fixed supply: a beam search that widens until it wins, has seen everything, or runs out of patience.

use std::collections::BTreeSet;

use levelsmith_base::Surrender;

use super::choose::outcomes;
use super::judge::cost;
use super::route::Routes;
use crate::bound::{are_too_few, halves_in};
use crate::game::{Controls, Falling, Pace, Player, REVISION_1};
use crate::{Board, Bottle, Hue, LINE, Pill, Placement, Pose};

const FIRST_WIDTH: usize = 4;
/// Each search is this many times as wide as the last.
const WIDENING: usize = 8;
const WIDEST: usize = 16_384;
/// The boards that one search may go on from.
const PATIENCE: usize = 400_000;
/// What timing the routes on a board costs, in boards.
const TIMING_EFFORT: usize = 50;
/// The steps that the lower bound may take on each board of a search.
const BOUND_STEPS: u32 = 300;

/// Where the pill that has just entered, and each one after it, must rest to cure the bottle of `player`.
pub(super) fn solve(player: &Player, in_hand: Pill, go_on: &dyn Fn() -> bool) -> Result<Vec<Pose>, Surrender> {
    let pills = [&[in_hand], player.coming()].concat();
    let mut search = Search::new(*player.board(), &pills, player.pace(), go_on);
    search.run().map_err(|miss| match miss {
        Miss::Exhausted => {
            let speed = if search.timed { " at this speed" } else { "" };
            Surrender::impossible(format!("No way of placing the supply cures every disease{speed}."))
        }
        Miss::Cancelled => Surrender::gave_up("The proof was cancelled."),
        Miss::Narrow | Miss::OutOfPatience => {
            Surrender::gave_up("The bot found no solution, and there are too many ways to try them all.")
        }
    })
}

/// The pills that the first and narrowest search needs, if it wins. A puzzle that passes is one that the bot proves.
pub(crate) fn quick_solution_length(bottle: &Bottle) -> Option<usize> {
    let pills = bottle.pills.as_deref()?;
    // The generator asks this, and a new revision of the game must not change what a seed gives.
    let pace = Pace { ticks_per_row: bottle.ticks_per_row, tuning: &REVISION_1 };
    let mut search = Search::new(bottle.into(), pills, pace, &|| true);
    let poses = search.beam(FIRST_WIDTH).ok()?;
    if search.is_in_time(&poses) { Some(poses.len()) } else { None }
}

/// Each of `poses`, with the pill whose turn it is.
pub(super) fn placed(poses: &[Pose], pills: &[Pill]) -> Vec<Placement> {
    poses.iter().zip(pills).map(|(pose, &pill)| pose.placing(pill)).collect()
}

pub(super) enum Miss {
    /// Every way was tried.
    Exhausted,
    /// Some were left out.
    Narrow,
    OutOfPatience,
    Cancelled,
}

pub(super) struct Search<'a> {
    start: Board,
    pills: &'a [Pill],
    pace: Pace,
    /// Whether only the placements that can be reached in time are tried.
    timed: bool,
    /// Whether boards that the lower bound rules out are left at once. The bot's own search, which decides what seeds
    /// give, keeps them.
    uses_bound: bool,
    /// The only placements of the first pill, if it has lost some by falling.
    openings: Option<&'a [Pose]>,
    effort: usize,
    patience: usize,
    go_on: &'a dyn Fn() -> bool,
}

/// A placement, and the index in the layer before of the board on which it was made.
#[derive(Clone, Copy)]
struct Step {
    from: usize,
    pose: Pose,
}

impl<'a> Search<'a> {
    pub(super) fn new(start: Board, pills: &'a [Pill], pace: Pace, go_on: &'a dyn Fn() -> bool) -> Self {
        Self {
            start,
            pills,
            pace,
            timed: false,
            uses_bound: false,
            openings: None,
            effort: 0,
            patience: PATIENCE,
            go_on,
        }
    }

    pub(super) fn with_patience(self, patience: usize) -> Self {
        Self { patience, ..self }
    }

    pub(super) fn opening_with(self, openings: &'a [Pose]) -> Self {
        Self { openings: Some(openings), ..self }
    }

    pub(super) fn patience_left(&self) -> usize {
        self.patience.saturating_sub(self.effort)
    }

    /// The bot's first search, which solves every generated puzzle, and then searches that use the lower bound.
    pub(super) fn run_with_bound(&mut self) -> Result<Vec<Pose>, Miss> {
        if let Ok(poses) = self.beam(FIRST_WIDTH)
            && self.is_in_time(&poses)
        {
            return Ok(poses);
        }
        self.uses_bound = true;
        self.run()
    }

    fn run(&mut self) -> Result<Vec<Pose>, Miss> {
        let mut width = FIRST_WIDTH;
        loop {
            match self.beam(width) {
                Ok(poses) if self.is_in_time(&poses) => return Ok(poses),
                // Timing every route is slow and seldom matters, so it waits until it has been seen to.
                Ok(_) if !self.timed => {
                    self.timed = true;
                    width = FIRST_WIDTH;
                }
                Ok(_) => return Err(Miss::Narrow),
                Err(Miss::Narrow) if width < WIDEST => width *= WIDENING,
                Err(miss) => return Err(miss),
            }
        }
    }

    fn routes(&self, board: Board, pill: Pill) -> Routes {
        Routes::new(board, Falling::new(pill), Controls::default(), self.pace)
    }

    fn is_in_time(&self, poses: &[Pose]) -> bool {
        let mut board = self.start;
        for (&pose, &pill) in poses.iter().zip(self.pills) {
            if self.routes(board, pill).to(pose).is_none() {
                return false;
            }
            board.play(pose.placing(pill));
        }
        true
    }

    /// Places one pill after another, and goes on from the best `width` boards each time.
    fn beam(&mut self, width: usize) -> Result<Vec<Pose>, Miss> {
        let mut boards = vec![self.start];
        let mut layers: Vec<Vec<Step>> = Vec::new();
        let mut miss = Miss::Exhausted;
        let mut halves_left = halves_in(self.pills);
        for &pill in self.pills {
            halves_left[pill.0 as usize] -= 1;
            halves_left[pill.1 as usize] -= 1;
            let is_last = halves_left == [0; 3];
            let openings = if layers.is_empty() { self.openings } else { None };
            let mut steps = Vec::new();
            for (from, board) in boards.iter().enumerate() {
                self.spend()?;
                let mut routes = if self.timed { Some(self.routes(*board, pill)) } else { None };
                for (pose, after) in outcomes(board, pill) {
                    if !may_be_cured(&after, halves_left) || openings.is_some_and(|poses| !poses.contains(&pose)) {
                        continue;
                    }
                    if let Some(routes) = &mut routes
                        && routes.to(pose).is_none()
                    {
                        continue;
                    }
                    if after.diseases().is_empty() {
                        return Ok(trace(&layers, Step { from, pose }));
                    }
                    if !is_last {
                        steps.push((cost(&after), Step { from, pose }));
                    }
                }
            }
            let is_hopeless = |board: &Board| self.uses_bound && are_too_few(board, halves_left, BOUND_STEPS);
            let layer = Layer::best_of(steps, &boards, pill, width, is_hopeless);
            if layer.left_some_out {
                miss = Miss::Narrow;
            }
            if layer.boards.is_empty() {
                break;
            }
            boards = layer.boards;
            layers.push(layer.steps);
        }
        Err(miss)
    }

    fn spend(&mut self) -> Result<(), Miss> {
        self.effort += if self.timed { TIMING_EFFORT } else { 1 };
        if self.effort > self.patience {
            Err(Miss::OutOfPatience)
        } else if (self.go_on)() {
            Ok(())
        } else {
            Err(Miss::Cancelled)
        }
    }
}

/// The boards that a search keeps after one pill, and the step that made each.
#[derive(Default)]
struct Layer {
    boards: Vec<Board>,
    steps: Vec<Step>,
    left_some_out: bool,
}

impl Layer {
    /// The `width` cheapest different boards that `steps`, each with its cost, make of the boards `before`.
    fn best_of(
        mut steps: Vec<(i32, Step)>,
        before: &[Board],
        pill: Pill,
        width: usize,
        is_hopeless: impl Fn(&Board) -> bool,
    ) -> Self {
        steps.sort_by_key(|&(cost, _)| cost);
        let mut layer = Self::default();
        let mut seen = BTreeSet::new();
        for (_, step) in steps {
            let mut after = before[step.from];
            after.play(step.pose.placing(pill));
            if !seen.insert(after) || is_hopeless(&after) {
                continue;
            }
            if layer.boards.len() == width {
                layer.left_some_out = true;
                break;
            }
            layer.boards.push(after);
            layer.steps.push(step);
        }
        layer
    }
}

/// False only if some colour that has a disease can never fill a line.
fn may_be_cured(board: &Board, halves_left: [usize; 3]) -> bool {
    Hue::ALL.into_iter().all(|hue| {
        let pieces = board.hues[hue as usize].count_ones() as usize + halves_left[hue as usize];
        board.diseases_of(hue).is_empty() || pieces >= LINE
    })
}

fn trace(layers: &[Vec<Step>], last: Step) -> Vec<Pose> {
    let mut poses = vec![last.pose];
    let mut from = last.from;
    for layer in layers.iter().rev() {
        poses.push(layer[from].pose);
        from = layer[from].from;
    }
    poses.reverse();
    poses
}
