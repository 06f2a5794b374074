//! From each entrance, a room's plates can all be covered at once, and each of its eyes can be hit.

use super::pushes::Puzzle;
use crate::tile_set::{Bits, Tiles};
use crate::{Direction, Floor, Room, Terrain, Tile, Trigger};

/// The tiles of a room's plates and eyes. The hero need not be able to walk to these.
#[derive(Clone, Copy)]
pub(super) struct Targets<B> {
    pub(super) plates: Tiles<B>,
    pub(super) eyes: Tiles<B>,
}

impl<B: Bits> Targets<B> {
    #[inline]
    pub(super) fn of(room: &Room) -> Self {
        let mut targets = Self { plates: Tiles::EMPTY, eyes: Tiles::EMPTY };
        for thing in &room.things {
            match thing.puzzle() {
                Some((Trigger::Block, _)) => targets.plates.insert(thing.at),
                Some((Trigger::Arrow, _)) => targets.eyes.insert(thing.at),
                Some((Trigger::Clearing, _)) | None => {}
            }
        }
        targets
    }

    #[inline]
    pub(super) fn all(self) -> Tiles<B> {
        self.plates | self.eyes
    }
}

/// What can be done about a room's [`Targets`] by a hero who comes in by one entrance.
pub(super) struct Solving<B> {
    /// The plates that some pushes cover.
    pub(super) covered: Tiles<B>,
    pub(super) covers_all_at_once: bool,
    pub(super) eyes_hit: Tiles<B>,
}

impl<B: Bits> Solving<B> {
    pub(super) fn from_entrance(floor: &Floor, puzzle: &Puzzle<B>, targets: Targets<B>, entrance: Tile) -> Self {
        let mut solving = Self { covered: Tiles::EMPTY, covers_all_at_once: false, eyes_hit: Tiles::EMPTY };
        puzzle.visit_arrangements(entrance, |blocks, stands| {
            solving.covered = solving.covered | (targets.plates & blocks);
            solving.covers_all_at_once |= (targets.plates - blocks).is_empty();
            let is_tall = |tile: Tile| floor.get(tile) == Terrain::Solid || blocks.contains(tile);
            for eye in (targets.eyes - solving.eyes_hit).iter() {
                if lines_of_sight(eye, is_tall).any(|tile| stands.contains(tile)) {
                    solving.eyes_hit.insert(eye);
                }
            }
        });
        solving
    }
}

/// The tiles from which an arrow flies to `eye`: those of its row and its column, up to the first that `is_tall`.
#[doc(hidden)]
pub fn lines_of_sight(eye: Tile, is_tall: impl Fn(Tile) -> bool + Copy) -> impl Iterator<Item = Tile> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let line = std::iter::successors(Some(eye.step(direction)), move |tile| Some(tile.step(direction)));
        line.take_while(move |&tile| !is_tall(tile))
    })
}
