//! Playing an endless supply: by the judge while that cures diseases, and by a [`Goal`] when it stalls.

use levelsmith_base::Surrender;

use super::choose::{Foresight, ranked};
use super::judge;
use super::scaffold::Goal;
use crate::{Board, Pill, Pose};

/// So many pills in a row that cure nothing are a stall. The judge seldom needs as many for a disease.
const STALL_PILLS: u32 = 30;
/// A goal that is not met with so many pills has failed. The tallest towers take about half of them.
const GOAL_PILLS: u32 = 50;
/// After a goal, the judge has so many pills to clear up before the next.
const CLEARING_UP_PILLS: u32 = 10;
/// The bot gives up after so many pills in a row that cure nothing: about five full bottles' worth.
const HOPELESS_PILLS: u32 = 500;

/// What the bot remembers from one pill to the next. It starts again with each cure.
pub(super) struct Strategy {
    foresight: Foresight,
    diseases: u32,
    pills_without_cure: u32,
    goal: Option<Goal>,
    /// Until the goal fails; or with none, until one is chosen.
    pills_left: u32,
    failed_goals: Vec<Goal>,
}

impl Strategy {
    pub(super) fn new(board: &Board, foresight: Foresight) -> Self {
        Self {
            foresight,
            diseases: board.diseases().count(),
            pills_without_cure: 0,
            goal: None,
            pills_left: STALL_PILLS,
            failed_goals: Vec::new(),
        }
    }

    /// Every placement of the pill in hand, the best first. Ask once for each pill.
    pub(super) fn targets(&mut self, board: &Board, pill: Pill, next: Option<Pill>) -> Result<Vec<Pose>, Surrender> {
        if board.diseases().count() < self.diseases {
            *self = Self::new(board, self.foresight);
        }
        if self.pills_without_cure == HOPELESS_PILLS {
            let reason = format!("The bot cured nothing with {HOPELESS_PILLS} pills in a row.");
            return Err(Surrender::gave_up(reason));
        }
        self.review_goal(board);
        self.pills_without_cure += 1;
        self.pills_left -= 1;
        Ok(match self.goal {
            Some(goal) => ranked(board, pill, next, self.foresight, &|board| goal.cost(board)),
            None => ranked(board, pill, next, self.foresight, &judge::cost),
        })
    }

    fn review_goal(&mut self, board: &Board) {
        if let Some(goal) = self.goal {
            let is_met = goal.is_met(board);
            let has_failed = !is_met && (self.pills_left == 0 || !goal.is_open(board, Pose::reachable_tiles(board)));
            if has_failed {
                self.failed_goals.push(goal);
            }
            if is_met || has_failed {
                self.goal = None;
                self.pills_left = CLEARING_UP_PILLS;
            }
        } else if self.pills_left == 0 {
            self.goal = Goal::easiest(board, &self.failed_goals);
            self.pills_left = if self.goal.is_some() { GOAL_PILLS } else { CLEARING_UP_PILLS };
        }
    }
}
