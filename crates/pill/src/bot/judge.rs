//! How far a board is from being cured.

use crate::board::{down, up};
use crate::{Board, Pose};

/// Lower is better.
pub(super) fn cost(board: &Board) -> i32 {
    if board.diseases == 0 {
        return -10_000_000;
    } else if !Pose::START.fits(board) {
        return 10_000_000;
    }
    let filled = board.filled().0;
    let under = (0..15).fold(0, |under, _| down(under | filled));
    let changes: u32 = board.hues.iter().map(|&hue| (hue & under & !down(hue)).count_ones()).sum();
    let high = (filled & !down(down(down(u128::MAX)))).count_ones();
    let holes = (filled & !board.diseases & up(!filled)).count_ones();
    (board.diseases.count_ones() * 40 + changes * 20 + filled.count_ones() * 3 + high * 40 + holes * 5) as i32
}
