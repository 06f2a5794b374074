//! Sets of tiles as bits, so that a flood takes a step in every direction at once.

use crate::grid::set_bits;
use crate::{Size, Tile};

/// A set of the tiles of one room.
pub(super) trait Board: Copy + Eq {
    const EMPTY: Self;

    /// This set and the tiles of row `y` whose bits are in `columns`.
    fn with_row(self, y: usize, columns: u32) -> Self;
    fn row(&self, y: usize) -> u32;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// The neighbours of its tiles, and perhaps some places outside the room.
    fn spread(self) -> Self;

    /// This set and `tile`, which must lie inside the room.
    #[inline]
    fn with(self, tile: Tile) -> Self {
        self.with_row(tile.y as usize, 1 << tile.x)
    }

    /// `tile` must lie inside the room.
    #[inline]
    fn has(&self, tile: Tile) -> bool {
        self.row(tile.y as usize) >> tile.x & 1 == 1
    }

    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    fn tiles(self, size: Size) -> impl Iterator<Item = Tile> {
        (0..size.height).flat_map(move |y| set_bits(self.row(y as usize)).map(move |x| Tile::new(x as i32, y)))
    }

    /// This set and all of `open` that can be walked to from it.
    #[inline]
    fn flood(mut self, open: Self) -> Self {
        loop {
            // Two steps for each test, as the mispredicted last test costs more than a step.
            let once = self.or(self.spread().and(open));
            self = once.or(once.spread().and(open));
            if self == once {
                return self;
            }
        }
    }
}

/// Rooms of the usual size: 8 rows of 16 bits. The last column stays empty, so that no step wraps round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SmallBoard(u128);

impl SmallBoard {
    pub(super) const fn holds(size: Size) -> bool {
        size.width < 16 && size.height <= 8
    }
}

impl Board for SmallBoard {
    const EMPTY: Self = Self(0);

    #[inline]
    fn with_row(self, y: usize, columns: u32) -> Self {
        Self(self.0 | u128::from(columns) << (16 * y))
    }

    #[inline]
    fn row(&self, y: usize) -> u32 {
        u32::from((self.0 >> (16 * y)) as u16)
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    fn spread(self) -> Self {
        Self(self.0 << 1 | self.0 >> 1 | self.0 << 16 | self.0 >> 16)
    }
}

/// Rooms of any size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct LargeBoard([u32; 32]);

impl LargeBoard {
    #[inline]
    fn from_rows(row: impl FnMut(usize) -> u32) -> Self {
        Self(std::array::from_fn(row))
    }
}

impl Board for LargeBoard {
    const EMPTY: Self = Self([0; 32]);

    #[inline]
    fn with_row(mut self, y: usize, columns: u32) -> Self {
        self.0[y] |= columns;
        self
    }

    #[inline]
    fn row(&self, y: usize) -> u32 {
        self.0.get(y).copied().unwrap_or(0)
    }

    #[inline]
    fn or(self, other: Self) -> Self {
        Self::from_rows(|y| self.0[y] | other.0[y])
    }

    #[inline]
    fn and(self, other: Self) -> Self {
        Self::from_rows(|y| self.0[y] & other.0[y])
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        Self::from_rows(|y| self.0[y] & !other.0[y])
    }

    #[inline]
    fn spread(self) -> Self {
        Self::from_rows(|y| self.0[y] << 1 | self.0[y] >> 1 | self.row(y.wrapping_sub(1)) | self.row(y + 1))
    }
}
