//! A puzzle's shortest solution, or the bounds on it that a short search gives.

use std::fmt;

use levelsmith_base::rules::counted;

use super::puzzle::{Miss, Search, placed};
use crate::bound::least_pills;
use crate::game::PillGame;
use crate::{Board, Bottle, Placement};

/// The boards that may be gone on from in lowering the upper bound, and as many again in raising the lower.
const PATIENCE: usize = 4_000;

/// What is known of the fewest pills that win a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortest {
    /// These win, and no fewer can.
    Exactly(Vec<Placement>),
    /// The search stopped with a gap between its bounds.
    Between {
        /// No fewer can win.
        least: usize,
        /// The shortest solution that was found.
        found: Vec<Placement>,
    },
    /// No fewer can win, and the search stopped before it found any solution.
    AtLeast(usize),
    /// The whole supply cannot win.
    Unsolvable,
}

impl Shortest {
    /// No solution has fewer pills than this, unless there is none at all.
    pub fn least(&self) -> Option<usize> {
        match self {
            Self::Exactly(found) => Some(found.len()),
            Self::Between { least, .. } | Self::AtLeast(least) => Some(*least),
            Self::Unsolvable => None,
        }
    }

    /// The shortest solution that was found.
    pub fn found(&self) -> Option<&[Placement]> {
        match self {
            Self::Exactly(found) | Self::Between { found, .. } => Some(found),
            Self::AtLeast(_) | Self::Unsolvable => None,
        }
    }
}

impl fmt::Display for Shortest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(found) => write!(f, "The shortest solution has {}.", counted(found.len(), "pill")),
            Self::Between { least, found } => {
                write!(f, "The shortest solution has {least} to {} pills: too many ways to try them all.", found.len())
            }
            Self::AtLeast(least) => {
                write!(f, "Any solution has at least {}; a short search found none.", counted(*least, "pill"))
            }
            Self::Unsolvable => f.write_str("There is no solution."),
        }
    }
}

/// Looks for the shortest solution of `bottle`, starting from a `known` one if there is one.
///
/// It has nothing to say of an endless supply, nor of a bottle with no disease or with loose pieces. `go_on` is asked
/// often; answering false leaves the bounds as they stand.
pub fn shortest(bottle: &Bottle, known: Option<&[Placement]>, go_on: impl Fn() -> bool) -> Option<Shortest> {
    let pills = bottle.pills.as_deref()?;
    let board = Board::from(bottle);
    if board.diseases().is_empty() || !board.loose().is_empty() {
        return None;
    }
    let pace = PillGame::new(bottle).players()[0].pace();
    let mut least = least_pills(&board, pills);
    let mut found = known.map(<[Placement]>::to_vec);
    let most_worth_trying = |found: &Option<Vec<Placement>>| found.as_ref().map_or(pills.len(), |line| line.len() - 1);
    // Long searches find shorter solutions, and short ones are those that can try every way.
    for tries_longest in [true, false] {
        let mut patience = PATIENCE;
        while least <= most_worth_trying(&found) {
            let count = if tries_longest { most_worth_trying(&found) } else { least };
            let mut search = Search::new(board, &pills[..count], pace, &go_on).with_patience(patience);
            match search.run_with_bound() {
                Ok(poses) => found = Some(placed(&poses, pills)),
                Err(Miss::Exhausted) => least = count + 1,
                Err(Miss::Narrow | Miss::OutOfPatience | Miss::Cancelled) => break,
            }
            patience = search.patience_left();
        }
    }
    Some(match found {
        Some(found) if found.len() <= least => Shortest::Exactly(found),
        Some(found) => Shortest::Between { least, found },
        None if least > pills.len() => Shortest::Unsolvable,
        None => Shortest::AtLeast(least),
    })
}
