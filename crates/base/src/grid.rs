//! Positions and sizes. Cells and tiles are different types, so that one is never taken for the other.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::enum_set::enum_set;

/// One of the four ways to walk, and the side of a room that lies that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change in x and y of one step.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// A set of a room's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Sides(u8);

enum_set!(Sides of Direction);

impl Sides {
    /// All four.
    pub const ALL: Self = Self(0b1111);

    /// This set and `side`.
    #[inline]
    #[must_use]
    pub const fn with(self, side: Direction) -> Self {
        self.union(Self::only(side))
    }

    /// This set less `side`.
    #[inline]
    #[must_use]
    pub const fn without(self, side: Direction) -> Self {
        self.difference(Self::only(side))
    }

    /// Whether `side` is in the set.
    #[inline]
    pub const fn contains(self, side: Direction) -> bool {
        self.includes(Self::only(side))
    }

    /// Whether every side of `other` is in the set.
    #[inline]
    pub const fn contains_all(self, other: Self) -> bool {
        self.includes(other)
    }

    /// How many sides there are.
    #[inline]
    pub const fn count(self) -> usize {
        self.len()
    }
}

macro_rules! position {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        ///
        /// Counted from 0 at the top left. Positions sort in reading order.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(from = "[i32; 2]", into = "[i32; 2]")]
        pub struct $name {
            /// The row. It is declared first for the sake of the derived order.
            pub y: i32,
            /// The column.
            pub x: i32,
        }

        impl $name {
            /// The position in column `x` and row `y`.
            #[inline]
            pub const fn new(x: i32, y: i32) -> Self {
                Self { y, x }
            }

            /// The position `dx` to the right and `dy` down.
            #[inline]
            #[must_use]
            pub const fn shifted(self, dx: i32, dy: i32) -> Self {
                Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
            }

            /// The neighbour in `direction`.
            #[inline]
            #[must_use]
            pub const fn step(self, direction: Direction) -> Self {
                let (dx, dy) = direction.offset();
                self.shifted(dx, dy)
            }

            /// Steps across plus steps down.
            #[inline]
            pub const fn steps_to(self, other: Self) -> u32 {
                self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
            }

            /// The direction in which `other` lies, if it is a neighbour.
            #[inline]
            pub const fn side_towards(self, other: Self) -> Option<Direction> {
                match (other.x.saturating_sub(self.x), other.y.saturating_sub(self.y)) {
                    (0, -1) => Some(Direction::Up),
                    (1, 0) => Some(Direction::Right),
                    (0, 1) => Some(Direction::Down),
                    (-1, 0) => Some(Direction::Left),
                    _ => None,
                }
            }

            /// Whether the position lies inside an area of `size`.
            #[inline]
            pub const fn is_within(self, size: Size) -> bool {
                self.x >= 0 && self.y >= 0 && self.x < size.width && self.y < size.height
            }

            /// The place in a row-by-row table of `size`, if the position lies inside it.
            #[inline]
            pub const fn index_in(self, size: Size) -> Option<usize> {
                if self.is_within(size) { Some((self.y * size.width + self.x) as usize) } else { None }
            }

            /// Every position of an area of `size`, in reading order.
            pub fn all_within(size: Size) -> impl Iterator<Item = Self> {
                (0..size.height).flat_map(move |y| (0..size.width).map(move |x| Self::new(x, y)))
            }

            /// The top left and the bottom right of the smallest rectangle that holds `positions`, if there are any.
            #[doc(hidden)]
            pub fn corners_round(mut positions: impl Iterator<Item = Self>) -> Option<[Self; 2]> {
                let mut first = positions.next()?;
                let mut last = first;
                for at in positions {
                    first = Self::new(first.x.min(at.x), first.y.min(at.y));
                    last = Self::new(last.x.max(at.x), last.y.max(at.y));
                }
                Some([first, last])
            }

            /// The size of the rectangle from this corner to `bottom_right`, with both.
            #[doc(hidden)]
            pub const fn size_to(self, bottom_right: Self) -> Size {
                Size::new(bottom_right.x - self.x + 1, bottom_right.y - self.y + 1)
            }
        }

        impl From<[i32; 2]> for $name {
            fn from([x, y]: [i32; 2]) -> Self {
                Self::new(x, y)
            }
        }

        impl From<$name> for [i32; 2] {
            fn from(at: $name) -> Self {
                [at.x, at.y]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "({}, {})", self.x, self.y)
            }
        }
    };
}

position! {
    /// A place on the map's grid, where a room can be.
    Cell
}

position! {
    /// A place inside a room or a bottle.
    Tile
}

/// The width and height of a grid in cells, or of a room in tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Size {
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Size {
    /// A size of `width` columns and `height` rows.
    #[inline]
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Width times height.
    #[inline]
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The middle tile of a room of this size, rounded down.
    #[inline]
    pub const fn middle(self) -> Tile {
        Tile::new(self.width / 2, self.height / 2)
    }

    /// The floor tile in front of the door on `side` of a room of this size.
    #[inline]
    pub const fn doorstep(self, side: Direction) -> Tile {
        let Tile { x, y } = self.middle();
        [Tile::new(x, 0), Tile::new(self.width - 1, y), Tile::new(x, self.height - 1), Tile::new(0, y)][side as usize]
    }
}

impl From<[i32; 2]> for Size {
    fn from([width, height]: [i32; 2]) -> Self {
        Self { width, height }
    }
}

impl From<Size> for [i32; 2] {
    fn from(size: Size) -> Self {
        [size.width, size.height]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |number: &str| number.trim().parse::<i32>().ok();
        if let Some((width, height)) = text.split_once(['x', 'X', '×'])
            && let Some(width @ 1..) = side(width)
            && let Some(height @ 1..) = side(height)
        {
            return Ok(Self::new(width, height));
        }
        Err(format!("{text:?} is not a size: write the width and the height, such as 13x7"))
    }
}
