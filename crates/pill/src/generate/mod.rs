//! Bottles from a seed and a level number.

mod figures;
mod names;
mod puzzle;
mod tight_puzzle;

use levelsmith_base::{Chance, Refusal, Seed, Style, Tile};

#[doc(hidden)]
pub use names::is_generated_name;

use crate::{Bottle, Hue, Piece, Rows, SIZE};

/// Rises whenever a release changes what a seed gives. Puzzles depend on the bot, so retuning it is such a change.
pub const REVISION: u32 = 1;

/// What kind of bottle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Which family of levels the seeds give.
    pub style: Style,
    /// The number in the progression, from 1. It sets the diseases, the limit and the speed.
    pub level: u32,
    /// For a puzzle, the pills in its fixed supply.
    pub puzzle: Option<u32>,
}

impl Settings {
    /// The longest supply of a generated puzzle.
    pub const LONGEST_PUZZLE: u32 = 40;

    /// A bottle of level number `level`, and a puzzle of `puzzle` pills if that is given.
    pub const fn new(level: u32, puzzle: Option<u32>) -> Self {
        Self { style: Style::Classic, level, puzzle }
    }

    /// Refuses settings that no seed can meet.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.level == 0 {
            return Err(Refusal::new("There is no level 0.", "Ask for level 1 or higher."));
        }
        if let Some(pills) = self.puzzle
            && !(1..=Self::LONGEST_PUZZLE).contains(&pills)
        {
            let cause = format!("A puzzle of {pills} pills cannot be generated.");
            return Err(Refusal::new(cause, format!("Ask for 1 to {} pills.", Self::LONGEST_PUZZLE)));
        }
        Ok(())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(1, None)
    }
}

/// The bottle that `seed` and `settings` give. Its `origin` is left for the caller to fill in.
pub fn generate(seed: &Seed, settings: &Settings) -> Result<Bottle, Refusal> {
    settings.check()?;
    let mut bottle = Bottle::new(settings.level);
    match (settings.puzzle, settings.style == Style::Adventure) {
        (Some(pills), true) => return adventure_puzzle(bottle, pills, seed),
        (Some(pills), false) => puzzle::grow(&mut bottle, pills as usize, &mut seed.stream("puzzle")),
        (None, true) => {
            // The levels of one seed should not all be of one figure.
            let chance = &mut seed.stream(&format!("figure {}", settings.level));
            let figure = figures::infect(&mut bottle, disease_count(settings.level), chance);
            bottle.meta.name = Some(names::of_figure(&figure, chance));
        }
        (None, false) => infect(&mut bottle, disease_count(settings.level), &mut seed.stream("diseases")),
    }
    if settings.puzzle.is_none() {
        bottle.deal = Some(seed.clone());
    }
    Ok(bottle)
}

fn disease_count(level: u32) -> usize {
    const DISEASES_PER_LEVEL: u32 = 4;
    const MOST_DISEASES: u32 = 76;
    level.saturating_mul(DISEASES_PER_LEVEL).min(MOST_DISEASES) as usize
}

fn adventure_puzzle(mut empty: Bottle, pills: u32, seed: &Seed) -> Result<Bottle, Refusal> {
    /// A long puzzle has the room of a higher level, or most of its pills would have nothing to cure.
    const PILLS_FOR_EACH_LEVEL: u32 = 3;
    empty.limit = empty.limit.max(Bottle::new(pills.div_ceil(PILLS_FOR_EACH_LEVEL)).limit);
    let chance = &mut seed.stream("tight puzzle");
    empty.meta.name = Some(names::of_puzzle(chance));
    tight_puzzle::grow(&empty, pills as usize, chance).ok_or_else(|| {
        Refusal::new(format!("No puzzle that needs all {pills} pills was found for this seed."), "Try another seed.")
    })
}

fn tiles_under(limit: i32) -> impl Iterator<Item = Tile> {
    Tile::all_within(SIZE).filter(move |tile| tile.y >= SIZE.height - limit)
}

/// Scatters `count` diseases under the limit.
pub(crate) fn infect(bottle: &mut Bottle, count: usize, chance: &mut Chance) {
    let mut tiles: Vec<Tile> = tiles_under(bottle.limit).collect();
    chance.shuffle(&mut tiles);
    tiles.truncate(count);
    color(bottle, tiles, chance);
}

/// Lays diseases on `tiles`, of each colour about as many.
///
/// Colouring in reading order cannot get stuck: the row rules out one colour at most, and so does the column.
fn color(bottle: &mut Bottle, mut tiles: Vec<Tile>, chance: &mut Chance) {
    let count = tiles.len();
    tiles.sort_unstable();
    let mut bag: Vec<Hue> = Hue::ALL.into_iter().cycle().skip(chance.below(Hue::ALL.len())).take(count).collect();
    chance.shuffle(&mut bag);
    for tile in tiles {
        let suits = |hue: &Hue| !makes_three(&bottle.rows, tile, *hue);
        let hue = match bag.iter().position(suits) {
            Some(index) => bag.remove(index),
            None => Hue::ALL.into_iter().find(suits).expect("a row and a column rule out two colours at most"),
        };
        bottle.rows.set(tile, Some(Piece::Disease(hue)));
    }
}

/// Whether a disease of `hue` on `tile` would be one of three in a line.
fn makes_three(rows: &Rows, tile: Tile, hue: Hue) -> bool {
    let run = |dx: i32, dy: i32| {
        (1..3).take_while(|step| rows.get(tile.shifted(dx * step, dy * step)) == Some(Piece::Disease(hue))).count()
    };
    run(-1, 0) + run(1, 0) >= 2 || run(0, -1) + run(0, 1) >= 2
}
