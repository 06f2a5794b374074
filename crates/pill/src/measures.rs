//! Figures that describe a bottle's shape and difficulty.

use crate::board::{down, left, up};
use crate::{Board, Bottle, Hue};

/// A named figure of a bottle.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Measure {
    /// Its name in reports and queries.
    pub name: &'static str,
    /// What it counts.
    pub description: &'static str,
    /// Takes it.
    pub value: fn(&Bottle) -> f64,
}

const fn measure(name: &'static str, description: &'static str, value: fn(&Bottle) -> f64) -> Measure {
    Measure { name, description, value }
}

/// Every measure, in the order in which they are shown.
pub const MEASURES: &[Measure] = &[
    measure("level", "its number in the progression", |bottle| bottle.level.into()),
    measure("diseases", "diseases to cure", |bottle| count(bottle, |board| board.diseases)),
    measure("red", "red diseases", |bottle| count(bottle, |board| board.diseases_of(Hue::Red).0)),
    measure("yellow", "yellow diseases", |bottle| count(bottle, |board| board.diseases_of(Hue::Yellow).0)),
    measure("blue", "blue diseases", |bottle| count(bottle, |board| board.diseases_of(Hue::Blue).0)),
    measure("halves", "halves of pills in the bottle at the start", |bottle| {
        count(bottle, |board| board.filled().0 & !board.diseases)
    }),
    measure("height", "rows from the floor to the highest disease", |bottle| bottle.disease_height().into()),
    measure("buried", "diseases with a piece anywhere above them", |bottle| count(bottle, buried)),
    measure("pairs", "pairs of touching diseases of one colour", pairs),
    measure("perched", "diseases with an empty tile under them", |bottle| {
        count(bottle, |board| board.diseases & up(!board.filled().0))
    }),
    measure("speed", "rows that a pill falls in a minute", |bottle| (3600 / bottle.ticks_per_row.max(1)).into()),
    measure("supply", "pills in a puzzle's supply, or 0 if it is endless", |bottle| {
        bottle.pills.as_ref().map_or(0.0, |pills| pills.len() as f64)
    }),
];

fn count(bottle: &Bottle, tiles: impl Fn(&Board) -> u128) -> f64 {
    tiles(&Board::from(bottle)).count_ones().into()
}

fn buried(board: &Board) -> u128 {
    board.diseases & (0..15).fold(0, |under, _| down(under | board.filled().0))
}

fn pairs(bottle: &Bottle) -> f64 {
    let board = Board::from(bottle);
    let pairs = |diseases: u128| (diseases & left(diseases)).count_ones() + (diseases & down(diseases)).count_ones();
    Hue::ALL.iter().map(|&hue| f64::from(pairs(board.diseases_of(hue).0))).sum()
}
