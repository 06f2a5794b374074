//! Puzzles grow from one that is plainly solvable, by steps that the bot can still solve.

use levelsmith_base::{Chance, Direction, Tile};

use super::{makes_three, tiles_under};
use crate::bot::quick_solution_length;
use crate::game::deal_after;
use crate::{Bottle, Piece, Pill, SIZE};

/// Growth ends after this many failures running, once the whole supply is needed.
const PATIENCE: usize = 10;
const MOST_STEPS: usize = 600;

/// Fills an empty bottle with as many diseases as a supply of `length` pills is found to clear.
pub(super) fn grow(bottle: &mut Bottle, length: usize, chance: &mut Chance) {
    let hue = deal_after(None, chance).0;
    let supply = std::iter::successors(Some(Pill(hue, hue)), |&last| Some(deal_after(Some(last), chance)));
    bottle.pills = Some(supply.take(length).collect());
    let foot = Tile::new(chance.between(0, SIZE.width - 1), SIZE.height - chance.between(1, bottle.limit - 1));
    bottle.rows.set(foot, Some(Piece::Disease(hue)));
    bottle.rows.set(foot.step(Direction::Up), Some(Piece::Disease(hue)));

    let (mut needed, mut failures) = (1, 0);
    for _ in 0..MOST_STEPS {
        // Short puzzles are quick to solve and hard to add to, so they get more tries.
        if needed == length && failures >= PATIENCE + 120 / length {
            break;
        }
        let mut changed = bottle.clone();
        let grew = change(&mut changed, chance);
        failures += 1;
        match quick_solution_length(&changed) {
            Some(pills) if grew || pills >= needed => {
                (*bottle, needed) = (changed, pills);
                failures = if grew { 0 } else { failures };
            }
            _ => {}
        }
    }
}

/// Adds a disease, changes a pill, or both; and says whether a disease was added.
fn change(bottle: &mut Bottle, chance: &mut Chance) -> bool {
    let hue = deal_after(None, chance).0;
    if let Some(pills) = bottle.pills.as_mut().filter(|_| chance.odds(1, 2)) {
        let index = chance.below(pills.len());
        pills[index] = if chance.odds(1, 2) { Pill(hue, pills[index].1) } else { Pill(pills[index].0, hue) };
        if chance.odds(1, 3) {
            return false;
        }
    }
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
