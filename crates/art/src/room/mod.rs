//! One room's floor, walls and doors: which tile goes where, and how the maps and the games draw those tiles.

mod draw;
mod finished;
mod lock_plate;
mod tiler;
mod tiles;

use levelsmith_base::{Color, Colors, Direction, DoorKind, Terrain, Tile};

pub(crate) use draw::{RoomStyle, TICKS_PER_WAVE};
pub use finished::{Finished, FinishedTile, RoomArt, SkinLayer};
pub(crate) use lock_plate::{draw_lock_plate, lock_plate_length};
pub use tiles::{Neighbours, Opening, RoomLayer, RoomTile, TileArt, room_tiles, wall_tiles};

use crate::{Point, Rect, Skin, Sprite, TILE};

/// What rooms are built of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scenery {
    /// Flagstones and masonry.
    #[default]
    Dungeon,
    /// Earth, boulders and overgrown walls.
    Stage,
}

impl Scenery {
    /// A tile of `terrain`, in the built-in skin.
    pub fn terrain(self, terrain: Terrain) -> Sprite {
        Skin::built_in().terrain(self, terrain)
    }

    /// A tile of the top wall of a room in `section`, and the top left corner, in the built-in skin.
    pub fn wall_and_corner(self, section: Option<Color>) -> [Sprite; 2] {
        [Skin::built_in().wall(self, section), Skin::built_in().wall_corner(self, section)]
    }
}

/// What is in the middle of a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Doorway {
    /// More wall.
    #[default]
    Wall,
    /// A way through.
    Open,
    /// Bars, as in an ambush.
    Shut,
    /// A door that shows the keys that it needs.
    Locked(Colors),
    /// A crack.
    Cracked,
    /// The hole that a bomb made of a crack.
    Blasted,
}

/// The door as it is before the hero comes.
impl From<DoorKind> for Doorway {
    fn from(door: DoorKind) -> Self {
        match door {
            DoorKind::Open => Self::Open,
            DoorKind::Cracked => Self::Cracked,
            DoorKind::Locked(keys) => Self::Locked(keys),
        }
    }
}

impl Doorway {
    /// What is drawn over the top wall's middle tile, if anything, in the built-in skin.
    pub fn sprite(self) -> Option<Sprite> {
        Skin::built_in().doorway(self)
    }

    /// Whether the floor runs through the wall here.
    fn is_gap(self) -> bool {
        match self {
            Self::Open | Self::Shut | Self::Locked(_) | Self::Blasted => true,
            Self::Wall | Self::Cracked => false,
        }
    }

    /// Whether it has a post on either side.
    fn has_jambs(self) -> bool {
        match self {
            Self::Open | Self::Shut | Self::Locked(_) => true,
            Self::Wall | Self::Cracked | Self::Blasted => false,
        }
    }
}

/// Where `tile` lies, when the top left of its room's floor is at `corner`.
#[inline]
pub(crate) fn tile_rect(corner: Point, tile: Tile) -> Rect {
    Rect::new(corner.x + tile.x as f32 * TILE, corner.y + tile.y as f32 * TILE, TILE, TILE)
}

/// One unit in `direction`.
#[inline]
pub(crate) fn heading(direction: Direction) -> Point {
    let (dx, dy) = direction.offset();
    Point::new(dx as f32, dy as f32)
}

/// The direction in which signs run on the wall on `side`.
pub(crate) const fn along_wall(side: Direction) -> Direction {
    match side {
        Direction::Up | Direction::Down => Direction::Right,
        Direction::Left | Direction::Right => Direction::Down,
    }
}

/// A quarter turn to the right.
pub(crate) const fn clockwise(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        Direction::Left => Direction::Up,
    }
}

/// A quarter turn to the left.
pub(crate) const fn anticlockwise(direction: Direction) -> Direction {
    clockwise(direction).opposite()
}
