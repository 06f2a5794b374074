//! Puzzles grow from one that is plainly solvable, by steps that the bot can still solve.

use levelsmith_base::{Chance, Direction, Tile};

use super::{makes_three, tiles_under};
use crate::bot::quick_solution_length;
use crate::game::deal_after;
use crate::{Bottle, Hue, Piece, Pill, SIZE};

/// Fills an empty bottle with as many diseases as a supply of `length` pills is found to clear.
pub(super) fn grow(bottle: &mut Bottle, length: usize, chance: &mut Chance) {
    let hue = Hue::ALL[chance.below(3)];
    let supply = std::iter::successors(Some(Pill(hue, hue)), |&last| Some(deal_after(Some(last), chance)));
    bottle.pills = Some(supply.take(length).collect());
    let foot = Tile::new(chance.between(0, SIZE.width - 1), SIZE.height - chance.between(1, bottle.limit - 1));
    bottle.rows.set(foot, Some(Piece::Disease(hue)));
    bottle.rows.set(foot.step(Direction::Up), Some(Piece::Disease(hue)));

    // Short puzzles are quick to solve and hard to add to, so they get more tries.
    let (patience, mut needed, mut failures) = (8 + 150 / length, 1, 0);
    let is_tight = |bottle: &Bottle, needed| needed == length && bottle.diseases().count() > length;
    while failures < if is_tight(bottle, needed) { patience } else { 4 * patience } {
        let mut changed = bottle.clone();
        let changes_a_pill = chance.odds(1, 2);
        if changes_a_pill {
            recolor_a_half(&mut changed, chance);
        }
        // While many pills are spare, a first try adds several diseases at once.
        let several = if failures == 0 { (length - needed) / 4 } else { 0 };
        let count = if changes_a_pill && chance.odds(1, 3) { 0 } else { 1 + several };
        let added = (0..count).filter(|_| add_a_disease(&mut changed, chance)).count();
        failures += 1;
        if let Some(pills) = quick_solution_length(&changed).filter(|&pills| added > 0 || pills <= needed) {
            (*bottle, needed) = (changed, pills);
            failures = if added > 0 { 0 } else { failures };
        }
    }
}

fn recolor_a_half(bottle: &mut Bottle, chance: &mut Chance) {
    let Some(pills) = &mut bottle.pills else { return };
    let index = chance.below(pills.len());
    let half = if chance.odds(1, 2) { &mut pills[index].0 } else { &mut pills[index].1 };
    *half = Hue::ALL[(*half as usize + 1 + chance.below(2)) % 3];
}

/// Says whether there was room for it.
fn add_a_disease(bottle: &mut Bottle, chance: &mut Chance) -> bool {
    let hue = Hue::ALL[chance.below(3)];
    let rows = bottle.rows;
    let open: Vec<Tile> =
        tiles_under(bottle.limit).filter(|&tile| rows.get(tile).is_none() && !makes_three(&rows, tile, hue)).collect();
    // Diseases that lie together share lines and set off chains.
    let company = |tile: &Tile| {
        let neighbours = Direction::ALL.into_iter().filter_map(|side| rows.get(tile.step(side)));
        1 + neighbours.map(|piece| if piece.hue() == hue { 12 } else { 4 }).sum::<u32>()
    };
    chance.pick_weighted(&open, company).map(|&tile| bottle.rows.set(tile, Some(Piece::Disease(hue)))).is_some()
}
