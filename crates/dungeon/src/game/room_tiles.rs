//! What can be walked on and pushed, as the room rules define it.

use levelsmith_base::rules::lines_of_sight;
use levelsmith_base::{Direction, Terrain, Tile, TileSet, Trigger};
use serde::{Deserialize, Serialize};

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
pub(crate) struct RoomTiles<'a> {
    pub(crate) site: &'a Site,
    pub(crate) pushed: &'a [Push],
    /// Whether an ambush has shut the stairs, which makes them plain floor.
    pub(crate) is_shut: bool,
}

impl RoomTiles<'_> {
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

    /// Whether stepping on `tile` leaves the room, or will once the staircase there is out of hiding. Only the hero
    /// walks on a hidden one, so that nothing is in the way when it comes to light.
    pub(crate) fn is_stairs(self, tile: Tile) -> bool {
        !self.is_shut && self.site.stair_tiles.contains(tile)
    }

    /// Whether `tile` can be walked through.
    pub(crate) fn is_open(self, tile: Tile) -> bool {
        self.terrain(tile).is_walkable() && !self.is_stairs(tile)
    }

    /// The tiles that can be walked through.
    pub(crate) fn open(self) -> TileSet {
        let mut open = self.site.walkable;
        for push in self.pushed {
            open.insert(push.from);
        }
        // A block may have gone where another was.
        for push in self.pushed {
            open.remove(push.to());
        }
        if self.is_shut { open } else { open - self.site.stair_tiles }
    }

    /// Whether the block gives way. It asks the level, and not what is left in the room, where things are.
    pub(crate) fn allows(self, push: Push) -> bool {
        self.terrain(push.from) == Terrain::Block
            && self.terrain(push.to()) == Terrain::Floor
            && !self.site.reserved.contains(push.to())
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

    /// The tiles from which an arrow flies to `eye`.
    pub(crate) fn lines_of_sight(self, eye: Tile) -> TileSet {
        lines_of_sight(eye, |tile| self.is_tall(tile)).collect()
    }

    /// Whether a block stands on each plate called `name`.
    pub(crate) fn covers_plates(self, name: &str) -> bool {
        let switches = self.site.switches.iter();
        let mut plates = switches.filter(|switch| switch.by == Some(Trigger::Block) && *switch.name == *name);
        plates.all(|plate| self.pushed.iter().any(|push| push.to() == plate.at))
    }

    /// Whether nothing tall stands between two places.
    pub(crate) fn is_clear(self, from: Pos, to: Pos) -> bool {
        let offset = to - from;
        let samples = offset.span() / (TILE / 2) + 1;
        let sample = |n: i32| from + Pos { x: offset.x * n / samples, y: offset.y * n / samples };
        (1..samples).all(|n| !self.is_tall(sample(n).tile()))
    }
}
