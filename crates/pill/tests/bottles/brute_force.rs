//! Every way of playing a short puzzle, with no bound and none of the bot's searches.

use std::collections::BTreeSet;

use levelsmith_base::Tile;
use levelsmith_pill::{Board, Bottle, Placement, SIZE};

/// The fewest pills that win, if each may rest on any two free tiles that hold it up, even ones that it cannot reach.
pub(crate) fn fewest_pills(puzzle: &Bottle) -> Option<usize> {
    let pills = puzzle.pills.as_ref().unwrap();
    let mut boards = BTreeSet::from([Board::from(puzzle)]);
    for (count, &pill) in (1..).zip(pills) {
        let mut next = BTreeSet::new();
        for board in &boards {
            for [first, second] in resting_places(board) {
                for cells in [[first, second], [second, first]] {
                    let mut after = *board;
                    after.play(Placement { pill, cells });
                    if after.diseases().is_empty() {
                        return Some(count);
                    }
                    if count < pills.len() {
                        next.insert(after);
                    }
                }
            }
        }
        boards = next;
    }
    None
}

fn resting_places(board: &Board) -> Vec<[Tile; 2]> {
    let filled = board.filled();
    let is_held = |tile: Tile| tile.y == SIZE.height - 1 || filled.contains(tile.shifted(0, 1));
    let mut places = Vec::new();
    for tile in Tile::all_within(SIZE).filter(|&tile| !filled.contains(tile)) {
        let above = tile.shifted(0, -1);
        if is_held(tile) && !filled.contains(above) {
            places.push([tile, above]);
        }
        let beside = tile.shifted(1, 0);
        if beside.is_within(SIZE) && !filled.contains(beside) && (is_held(tile) || is_held(beside)) {
            places.push([tile, beside]);
        }
    }
    places
}
