//! The tiles of the hero's room and the eight round it, where everything that moves is.

use levelsmith_base::{Cell, Size, Terrain, Tile};

use super::vector::{TILE, Vector};
use super::world::World;

/// Half the side of the square that the hero and every enemy keep clear of walls. It fits a gap of one tile.
pub(crate) const BODY: i32 = TILE * 5 / 16;
/// No step is longer, so nothing passes through a wall.
pub(crate) const LONGEST_STEP: i32 = TILE / 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Open,
    /// Stops feet, but not shots or blows.
    Water,
    Solid,
}

/// Its outermost tiles are solid, so each open tile has all eight neighbours.
#[derive(Clone, Debug)]
pub(crate) struct Arena {
    corner: Vector,
    size: Size,
    tiles: Vec<Ground>,
}

impl Arena {
    pub(super) fn around(world: &World, center: Cell) -> Self {
        let (pitch, first) = (world.pitch(), center.shifted(-1, -1));
        let size = Size::new(3 * pitch.width, 3 * pitch.height);
        let corner = Vector::new(first.x * pitch.width * TILE, first.y * pitch.height * TILE);
        let mut arena = Self { corner, size, tiles: vec![Ground::Solid; size.area()] };
        for cell in Cell::all_within(Size::new(3, 3)).map(|offset| first.shifted(offset.x, offset.y)) {
            let Some(chamber) = world.chamber(cell) else { continue };
            let (floor, room_size) = (&world.room(chamber).floor, world.stage().map.room_size);
            let ground = |tile| match floor.get(tile) {
                Terrain::Water => Ground::Water,
                terrain if terrain.is_walkable() => Ground::Open,
                _ => Ground::Solid,
            };
            let inner = |side: &_| cell.step(*side).x.abs_diff(center.x).max(cell.step(*side).y.abs_diff(center.y)) < 2;
            let doors =
                chamber.doors.iter().filter(inner).map(|side| (room_size.doorstep(side).step(side), Ground::Open));
            for (tile, ground) in Tile::all_within(room_size).map(|tile| (tile, ground(tile))).chain(doors) {
                let index = arena.index(world.middle(cell, tile));
                arena.tiles[index] = ground;
            }
        }
        arena
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The number of the tile under `at`. All that lies outside counts as the first tile, which is solid.
    #[inline]
    pub(crate) fn index(&self, at: Vector) -> usize {
        let tile = Tile::new((at.x - self.corner.x).div_euclid(TILE), (at.y - self.corner.y).div_euclid(TILE));
        tile.index_in(self.size).unwrap_or(0)
    }

    #[inline]
    pub(crate) fn is_open(&self, index: usize) -> bool {
        self.tiles[index] == Ground::Open
    }

    #[inline]
    pub(crate) fn is_solid(&self, at: Vector) -> bool {
        self.tiles[self.index(at)] == Ground::Solid
    }

    /// Whether a body at `at` is clear of walls and water.
    #[inline]
    pub(crate) fn fits(&self, at: Vector) -> bool {
        let is_open = |x, y| self.is_open(self.index(at + Vector::new(x, y)));
        is_open(-BODY, -BODY) && is_open(BODY, -BODY) && is_open(-BODY, BODY) && is_open(BODY, BODY)
    }

    /// Whether nothing solid lies on the line between two points.
    pub(crate) fn sees(&self, from: Vector, to: Vector) -> bool {
        let steps = (to - from).rough_length() / (TILE / 3) + 1;
        let step = (to - from).scaled(1, steps);
        (1..steps).all(|count| !self.is_solid(from + Vector::new(step.x * count, step.y * count)))
    }

    /// Where a body at `from` ends when it tries `step`: it slides along walls, and round a corner that it only clips.
    #[inline]
    pub(crate) fn slide(&self, from: Vector, step: Vector) -> Vector {
        if self.fits(from + step) {
            return from + step;
        }
        let (across, down) = (Vector::new(step.x, 0), Vector::new(0, step.y));
        let (main, side) = if step.x.abs() >= step.y.abs() { (across, down) } else { (down, across) };
        let speed = main.rough_length();
        if self.fits(from + main) {
            return from + main;
        }
        let ahead = from + Vector::new(main.x.signum() * TILE, main.y.signum() * TILE);
        if side.rough_length() * 2 <= speed && self.is_open(self.index(ahead)) {
            let centring = tile_middle(from) - from;
            let nudge = if main == across { Vector::new(0, centring.y) } else { Vector::new(centring.x, 0) };
            return from + nudge.limited(speed);
        }
        if self.fits(from + side) { from + side } else { from }
    }
}

/// The middle of the tile under `at`.
#[inline]
pub(crate) fn tile_middle(at: Vector) -> Vector {
    Vector::new(at.x - at.x.rem_euclid(TILE) + TILE / 2, at.y - at.y.rem_euclid(TILE) + TILE / 2)
}
