//! A lower bound on the pills that a board needs, which tries no placement.
//!
//! A disease never moves, so it is cured in one of the eight lines of four tiles that pass through it. Take such a line
//! for each disease of a colour. Every tile of those lines that is not one of these diseases must at some time lose a
//! half of that colour, and a half is lost only once. A half that is already in the bottle only ever falls, so it can
//! serve one tile, at or under its own. The other tiles take a half of the supply each. If every choice of lines takes
//! more halves than some pills have, those pills cannot win, however they are placed and whatever chains they set off.

use crate::{Board, Hue, LINE, Pill, SIZE};

/// The choices of a line that are tried for one colour, where the answer matters more than the time.
pub(crate) const THOROUGH_STEPS: u32 = 20_000;

const COLUMN_BITS: usize = SIZE.height as usize;
const UPRIGHT_LINE: u128 = 0b1111;
const FLAT_LINE: u128 = 0x0001_0001_0001_0001;

/// The halves of each colour in `pills`.
pub(crate) fn halves_in(pills: &[Pill]) -> [usize; 3] {
    Hue::ALL.map(|hue| pills.iter().map(|pill| pill.halves_of(hue)).sum())
}

/// True only if `halves` more of each colour cannot cure `board`. A colour that takes over `steps` to decide passes.
pub(crate) fn are_too_few(board: &Board, halves: [usize; 3], steps: u32) -> bool {
    Hue::ALL.into_iter().any(|hue| {
        let diseases = board.diseases_of(hue).0;
        let landed = board.hues[hue as usize] & !diseases;
        let mut cover = Cover { diseases, landed, supply: halves[hue as usize], steps_left: steps };
        !cover.may_be_completed(0)
    })
}

/// No shorter beginning of `pills` cures `board`. It is one more than there are if even all of them are too few.
pub(crate) fn least_pills(board: &Board, pills: &[Pill]) -> usize {
    (0..=pills.len()).take_while(|&count| are_too_few(board, halves_in(&pills[..count]), THOROUGH_STEPS)).count()
}

/// The search for lines through all the diseases of one colour that the supply can fill.
struct Cover {
    diseases: u128,
    /// The halves of that colour in the bottle.
    landed: u128,
    supply: usize,
    steps_left: u32,
}

impl Cover {
    /// Whether lines can be added to the tiles of `chosen` until every disease is in one, or the steps ran out.
    fn may_be_completed(&mut self, chosen: u128) -> bool {
        let uncovered = self.diseases & !chosen;
        if uncovered == 0 || self.steps_left == 0 {
            return true;
        }
        self.steps_left -= 1;
        let mut choices = [(0, 0); 2 * LINE];
        let mut count = 0;
        for line in lines_through(uncovered.trailing_zeros() as usize) {
            // More lines never take fewer halves, so a choice that is too dear stays so.
            let halves = self.halves_to_fill(chosen | line);
            if halves <= self.supply {
                choices[count] = (halves, chosen | line);
                count += 1;
            }
        }
        choices[..count].sort_unstable();
        choices[..count].iter().any(|&(_, tiles)| self.may_be_completed(tiles))
    }

    /// Each landed half, from the lowest, takes the highest tile that it could fall to, which leaves the fewest over.
    fn halves_to_fill(&self, tiles: u128) -> usize {
        let mut unfilled = tiles & !self.diseases;
        let mut landed = self.landed;
        while landed != 0 {
            let index = landed.trailing_zeros() as usize;
            landed &= landed - 1;
            let row = index % COLUMN_BITS;
            let within_fall = unfilled & ((2 << row) - 1) << (index - row);
            if within_fall != 0 {
                unfilled ^= 1 << within_fall.ilog2();
            }
        }
        unfilled.count_ones() as usize
    }
}

/// The lines of four tiles, inside the bottle, through the tile whose bit is number `index`.
fn lines_through(index: usize) -> impl Iterator<Item = u128> {
    let column = index / COLUMN_BITS;
    let row = index % COLUMN_BITS;
    let starts = |at: usize, length: i32| at.saturating_sub(LINE - 1)..=at.min(length as usize - LINE);
    let upright = starts(row, SIZE.height).map(move |foot| UPRIGHT_LINE << (column * COLUMN_BITS + foot));
    let flat = starts(column, SIZE.width).map(move |left| FLAT_LINE << (left * COLUMN_BITS + row));
    upright.chain(flat)
}
