//! What makes each of the built-in skins a place of its own: its hazard, and the decoration that suits it.

use crate::names::named;
use crate::{Decor, Direction, Size, Tile};

named! {
    /// A danger in a dungeon's room. Each warns before it hurts, and stands in nobody's way.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Hazard { Blade, Rockfall, Icicle, Flame }
}

named! {
    /// A kind of place. Its name is that of the built-in skin which draws it.
    #[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
    Theme { Stone, Cave, Ice, Temple }
}

impl Theme {
    /// The hazard that is at home in it.
    pub const fn hazard(self) -> Hazard {
        match self {
            Self::Stone => Hazard::Blade,
            Self::Cave => Hazard::Rockfall,
            Self::Ice => Hazard::Icicle,
            Self::Temple => Hazard::Flame,
        }
    }

    /// The decoration in its skin.
    #[doc(hidden)]
    pub const fn ornaments(self) -> &'static Ornaments {
        // Each skin's file of sprites says what its tiles show.
        match self {
            Self::Stone => &Ornaments { litter: &[0, 1, 2, 22, 23], hangings: &[19, 20, 21, 46, 5], corner: 47 },
            Self::Cave => &Ornaments { litter: &[1, 2, 4, 9, 22, 23], hangings: &[19, 20, 21, 46], corner: 47 },
            Self::Ice => &Ornaments { litter: &[2, 3, 10, 12, 22, 23], hangings: &[19, 20, 21, 46], corner: 47 },
            Self::Temple => &Ornaments { litter: &[0, 2, 10, 12, 22, 23], hangings: &[19, 20, 21, 46], corner: 47 },
        }
    }
}

/// The tiles of a built-in skin that nobody takes for a thing, an obstacle or a secret, by their numbers.
#[doc(hidden)]
#[derive(Debug)]
pub struct Ornaments {
    /// What lies flat on a floor.
    pub litter: &'static [u32],
    /// What hangs on a wall. The first gives light.
    pub hangings: &'static [u32],
    /// What gathers in the top left corner of a floor.
    pub corner: u32,
}

/// The top left corner, the top edge and the middle, from which a rectangle is made by turning and mirroring.
#[derive(Clone, Copy)]
struct Inlay {
    corner: u32,
    edge: u32,
    middle: u32,
}

const CARPET: Inlay = Inlay { corner: 13, edge: 14, middle: 15 };
const EMBLEM: Inlay = Inlay { corner: 16, edge: 17, middle: 18 };

impl Ornaments {
    /// The name of a built-in skin's one sheet.
    pub const SHEET: &'static str = "main";

    /// One of [`Ornaments::litter`].
    pub fn on_floor(&self, tile: u32, at: Tile) -> Decor {
        Decor::new(at, Self::SHEET, tile)
    }

    /// One of [`Ornaments::hangings`], in column or row `along` of the wall on `side` of a floor of `size`.
    pub fn on_wall(&self, tile: u32, side: Direction, along: i32, size: Size) -> Decor {
        let at = match side {
            Direction::Up => Tile::new(along, -1),
            Direction::Right => Tile::new(size.width, along),
            Direction::Down => Tile::new(along, size.height),
            Direction::Left => Tile::new(-1, along),
        };
        facing(side, Decor::new(at, Self::SHEET, tile))
    }

    /// What gathers on `corner`, which is one of the four of a floor.
    pub fn in_corner(&self, corner: Tile) -> Decor {
        Decor { flip_x: corner.x > 0, flip_y: corner.y > 0, ..Decor::new(corner, Self::SHEET, self.corner) }
    }

    /// A cover for a rectangle of floor, of 2 x 2 or more.
    pub fn carpet(&self, top_left: Tile, size: Size) -> Vec<Decor> {
        CARPET.lay(top_left, size)
    }

    /// A round inlay of 3 x 3.
    pub fn emblem(&self, middle: Tile) -> Vec<Decor> {
        EMBLEM.lay(middle.shifted(-1, -1), Size::new(3, 3))
    }
}

impl Inlay {
    fn lay(self, top_left: Tile, size: Size) -> Vec<Decor> {
        let mut pieces = Vec::new();
        for place in Tile::all_within(size) {
            let piece = |tile| Decor::new(top_left.shifted(place.x, place.y), Ornaments::SHEET, tile);
            let is_right = place.x == size.width - 1;
            let is_bottom = place.y == size.height - 1;
            pieces.push(match (place.x == 0 || is_right, place.y == 0 || is_bottom) {
                (true, true) => Decor { flip_x: is_right, flip_y: is_bottom, ..piece(self.corner) },
                (true, false) => facing(if is_right { Direction::Right } else { Direction::Left }, piece(self.edge)),
                (false, true) => facing(if is_bottom { Direction::Down } else { Direction::Up }, piece(self.edge)),
                (false, false) => piece(self.middle),
            });
        }
        pieces
    }
}

/// `decor` with its top towards `side`. Opposite sides are mirror images.
fn facing(side: Direction, decor: Decor) -> Decor {
    Decor {
        flip_diagonal: matches!(side, Direction::Left | Direction::Right),
        flip_x: side == Direction::Right,
        flip_y: side == Direction::Down,
        ..decor
    }
}
