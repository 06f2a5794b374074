//! Adventure puzzles, which need every pill.
//!
//! A puzzle grows by a pill or two and some diseases at a time. A step is kept only if the bot still solves it, and
//! [`crate::bound`] shows that all the pills but the last have too few halves of some colour.

use levelsmith_base::{Chance, Direction, Tile};

use super::{makes_three, tiles_under};
use crate::bot::quick_solution_length;
use crate::bound::{THOROUGH_STEPS, are_too_few, halves_in};
use crate::game::deal_after;
use crate::{Board, Bottle, Hue, Piece, Pill, SIZE};

/// How often a puzzle that cannot be made longer is begun again.
const MOST_BEGINNINGS: usize = 50;
/// A step asks for less after so many drafts that the bot could not solve, plus its share of `TRIES_TO_SHARE`. Short
/// puzzles are quick to solve, so they get more.
const LEAST_TRIES: usize = 3;
const TRIES_TO_SHARE: usize = 120;
/// Most drafts fail the bound, which is far quicker than the bot. So many may be drawn for each try.
const DRAFTS_FOR_EACH_TRY: usize = 12;
/// The tries of a pill that comes with no disease, which is the last resort.
const LAST_TRIES: usize = 30;

/// Where a new disease has its companion, if it has one, and the weight of that. Two in a line take one pill's halves.
const COMPANIONS: [(Option<[i32; 2]>, u32); 6] =
    [(Some([0, -1]), 8), (Some([1, 0]), 4), (Some([2, 0]), 2), (Some([3, 0]), 1), (Some([0, -2]), 1), (None, 3)];
/// The weight of a tile for a new disease, and what the floor or each neighbour adds to it. Diseases that lie together
/// share pills and set off chains.
const LONE_TILE_WEIGHT: u32 = 1;
const FLOOR_WEIGHT: u32 = 3;
const NEIGHBOUR_WEIGHT: u32 = 6;

/// Fills an empty bottle with a puzzle that takes exactly `length` pills, unless every beginning gets stuck.
pub(super) fn grow(empty: &Bottle, length: usize, chance: &mut Chance) -> Option<Bottle> {
    let mut grower = Grower { length, tries: LEAST_TRIES + TRIES_TO_SHARE / length, chance };
    (0..MOST_BEGINNINGS).find_map(|_| grower.grow(empty))
}

#[derive(Clone)]
struct Draft {
    bottle: Bottle,
    pills: Vec<Pill>,
}

struct Grower<'a> {
    length: usize,
    tries: usize,
    chance: &'a mut Chance,
}

impl Grower<'_> {
    fn grow(&mut self, empty: &Bottle) -> Option<Bottle> {
        let mut draft = Draft { bottle: empty.clone(), pills: Vec::new() };
        while draft.pills.len() < self.length {
            draft = self.lengthened(&draft)?;
        }
        // Halves that are left over can often cure a disease more.
        while let Some(fuller) = self.first_sound(&draft, self.tries, Draft::add_lone_disease) {
            draft = fuller;
        }
        Some(draft.into_puzzle())
    }

    /// `draft` with more pills, and as many more diseases as can be found for them.
    fn lengthened(&mut self, draft: &Draft) -> Option<Draft> {
        let pills = (self.length - draft.pills.len()).min(2);
        let steps = [(pills, 2, self.tries), (1, 1, self.tries), (1, 0, LAST_TRIES)];
        steps.into_iter().find_map(|(pills, groups, tries)| {
            self.first_sound(draft, tries, |draft, chance| draft.add_pills(pills, groups, chance))
        })
    }

    /// The first outcome of `change` that needs all its pills, and that the bot solves. `change` may say that it failed.
    fn first_sound(
        &mut self,
        draft: &Draft,
        tries: usize,
        change: impl Fn(&mut Draft, &mut Chance) -> bool,
    ) -> Option<Draft> {
        let mut tries_left = tries;
        for _ in 0..tries * DRAFTS_FOR_EACH_TRY {
            let mut changed = draft.clone();
            if !change(&mut changed, self.chance) || !changed.is_tight() {
                continue;
            }
            if quick_solution_length(&changed.clone().into_puzzle()).is_some() {
                return Some(changed);
            }
            tries_left -= 1;
            if tries_left == 0 {
                break;
            }
        }
        None
    }
}

impl Draft {
    fn into_puzzle(self) -> Bottle {
        Bottle { pills: Some(self.pills), ..self.bottle }
    }

    /// Whether the bound rules out a win before the last pill, and not one with it.
    fn is_tight(&self) -> bool {
        let board = Board::from(&self.bottle);
        let are_too_few = |pills: &[Pill]| are_too_few(&board, halves_in(pills), THOROUGH_STEPS);
        are_too_few(&self.pills[..self.pills.len() - 1]) && !are_too_few(&self.pills)
    }

    /// Puts `count` pills somewhere in the supply, and lays `groups` of diseases in their colours, if there is room.
    fn add_pills(&mut self, count: usize, groups: usize, chance: &mut Chance) -> bool {
        let place = chance.below(self.pills.len() + 1);
        let mut hues = Vec::new();
        for _ in 0..count {
            let pill = deal_mostly_mixed(chance);
            self.pills.insert(place, pill);
            hues.extend([pill.0, pill.1]);
        }
        chance.shuffle(&mut hues);
        hues[..groups].iter().all(|&hue| self.add_group(hue, chance))
    }

    /// Lays one disease or two. Says whether there was room.
    fn add_group(&mut self, hue: Hue, chance: &mut Chance) -> bool {
        let (companion, _) = *chance.pick_weighted(&COMPANIONS, |&(_, weight)| weight).expect("they have weights");
        let Some(tile) = self.pick_tile(chance) else { return false };
        self.lay(tile, hue) && companion.is_none_or(|[dx, dy]| self.lay(tile.shifted(dx, dy), hue))
    }

    fn add_lone_disease(&mut self, chance: &mut Chance) -> bool {
        let hue = Hue::ALL[chance.below(Hue::ALL.len())];
        self.pick_tile(chance).is_some_and(|tile| self.lay(tile, hue))
    }

    fn pick_tile(&self, chance: &mut Chance) -> Option<Tile> {
        let rows = &self.bottle.rows;
        let mut weighted = Vec::new();
        for tile in tiles_under(self.bottle.limit).filter(|&tile| rows.get(tile).is_none()) {
            let neighbours = Direction::ALL.into_iter().filter(|&side| rows.get(tile.step(side)).is_some()).count();
            let floor = if tile.y == SIZE.height - 1 { FLOOR_WEIGHT } else { 0 };
            weighted.push((tile, LONE_TILE_WEIGHT + floor + NEIGHBOUR_WEIGHT * neighbours as u32));
        }
        chance.pick_weighted(&weighted, |&(_, weight)| weight).map(|&(tile, _)| tile)
    }

    /// Says whether a disease of `hue` may lie on `tile`.
    fn lay(&mut self, tile: Tile, hue: Hue) -> bool {
        let rows = &mut self.bottle.rows;
        let is_under_limit = tile.is_within(SIZE) && tile.y >= SIZE.height - self.bottle.limit;
        if !is_under_limit || rows.get(tile).is_some() || makes_three(rows, tile, hue) {
            return false;
        }
        rows.set(tile, Some(Piece::Disease(hue)));
        true
    }
}

/// Pills of one colour ask for little thought, and pass the bot most often, so they must come up twice to be dealt.
fn deal_mostly_mixed(chance: &mut Chance) -> Pill {
    let pill = deal_after(None, chance);
    if pill.0 == pill.1 { deal_after(None, chance) } else { pill }
}
