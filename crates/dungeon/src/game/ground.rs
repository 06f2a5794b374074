//! What can be walked on and pushed, as the room rules define it.

use levelsmith_base::{Direction, Terrain, Tile};
use serde::{Deserialize, Serialize};

use super::area::Area;
use super::pos::{Pos, TILE};
use super::site::Site;

/// A block that has moved on this visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Push {
    /// Where the level has the block.
    pub from: Tile,
    pub direction: Direction,
}

impl Push {
    /// Where the block now is.
    pub const fn to(self) -> Tile {
        self.from.step(self.direction)
    }

    /// Where the hero stands to make the push.
    pub(crate) const fn stance(self) -> Tile {
        self.from.step(self.direction.opposite())
    }
}

/// A room's tiles after some pushes.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) site: &'a Site,
    pub(crate) pushed: &'a [Push],
    /// Whether an ambush has shut the stairs, which makes them plain floor.
    pub(crate) is_shut: bool,
}

impl Ground<'_> {
    /// A block that has moved is solid, as it moves once a visit.
    pub(crate) fn terrain(self, tile: Tile) -> Terrain {
        if self.pushed.iter().any(|push| push.to() == tile) {
            Terrain::Solid
        } else if self.pushed.iter().any(|push| push.from == tile) {
            Terrain::Floor
        } else {
            self.site.floor.get(tile)
        }
    }

    /// Whether stepping on `tile` leaves the room.
    pub(crate) fn is_stairs(self, tile: Tile) -> bool {
        !self.is_shut && self.site.stair_tiles.has(tile)
    }

    /// Whether `tile` can be walked through.
    pub(crate) fn is_open(self, tile: Tile) -> bool {
        self.terrain(tile).is_walkable() && !self.is_stairs(tile)
    }

    /// The tiles that can be walked through.
    pub(crate) fn open(self) -> Area {
        let mut open = self.site.walkable;
        self.pushed.iter().for_each(|push| open.set(push.from, true));
        self.pushed.iter().for_each(|push| open.set(push.to(), false));
        if self.is_shut { open } else { open.minus(&self.site.stair_tiles) }
    }

    /// Whether the block gives way. It asks the level, and not what is left in the room, where things are.
    pub(crate) fn allows(self, push: Push) -> bool {
        self.terrain(push.from) == Terrain::Block
            && self.terrain(push.to()) == Terrain::Floor
            && !self.site.reserved.has(push.to())
    }

    /// Whether `tile` stops shots, bombs and sight. Water does not.
    pub(crate) fn is_tall(self, tile: Tile) -> bool {
        matches!(self.terrain(tile), Terrain::Solid | Terrain::Block)
    }

    /// The tiles beyond `from` in `direction`, up to the first wall or block.
    pub(crate) fn line(self, from: Tile, direction: Direction) -> impl Iterator<Item = Tile> {
        std::iter::successors(Some(from.step(direction)), move |tile| Some(tile.step(direction)))
            .take_while(move |&tile| !self.is_tall(tile))
    }

    /// Whether nothing tall stands between two places.
    pub(crate) fn is_clear(self, from: Pos, to: Pos) -> bool {
        let way = to - from;
        let samples = way.span() / (TILE / 2) + 1;
        (1..samples).all(|n| !self.is_tall((from + Pos { x: way.x * n / samples, y: way.y * n / samples }).tile()))
    }
}
