//! Sets of tiles as bits, so that a flood takes a step in every direction at once.

use crate::grid::set_bits;
use crate::{FloorRow, Size, Tile};

/// A set of the tiles of one room.
pub(super) trait Board: Copy + Eq {
    const EMPTY: Self;

    /// The set with the `columns` of each of `rows`.
    fn of_rows(rows: &[FloorRow], columns: impl Fn(FloorRow) -> u32) -> Self;
    /// This set and `tile`, which must lie inside the room.
    fn with(self, tile: Tile) -> Self;
    /// Its first tile in reading order, alone.
    fn first(self) -> Self;
    fn row(&self, y: usize) -> u32;
    fn or(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// The neighbours of its tiles, and perhaps some places outside the room.
    fn spread(self) -> Self;
    /// This set, which lies within `open`, and all that it leads to rightwards: a carry runs along a row of set bits.
    fn run_right(self, open: Self) -> Self;

    /// `tile` must lie inside the room.
    #[inline]
    fn has(&self, tile: Tile) -> bool {
        !self.and(Self::EMPTY.with(tile)).is_empty()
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
            let next = self.or(self.spread().and(open).run_right(open));
            if next == self {
                return self;
            }
            self = next;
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
    fn of_rows(rows: &[FloorRow], columns: impl Fn(FloorRow) -> u32) -> Self {
        Self(rows.iter().rev().fold(0, |below, &row| below << 16 | u128::from(columns(row) as u16)))
    }

    #[inline]
    fn with(self, tile: Tile) -> Self {
        // A look-up is cheaper than a 128-bit shift.
        static BITS: [u128; 128] = {
            let (mut bits, mut place) = ([0; 128], 0);
            while place < 128 {
                bits[place] = 1 << place;
                place += 1;
            }
            bits
        };
        Self(self.0 | BITS[(16 * tile.y + tile.x) as usize % 128])
    }

    #[inline]
    fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    #[inline]
    fn run_right(self, open: Self) -> Self {
        Self((open.0.wrapping_add(self.0) ^ open.0) & open.0 | self.0)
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
    fn of_rows(rows: &[FloorRow], columns: impl Fn(FloorRow) -> u32) -> Self {
        Self::from_rows(|y| rows.get(y).map_or(0, |&row| columns(row)))
    }

    #[inline]
    fn with(mut self, tile: Tile) -> Self {
        self.0[tile.y as usize] |= 1 << tile.x;
        self
    }

    fn first(self) -> Self {
        let top = self.0.iter().position(|&row| row != 0);
        Self::from_rows(|y| if Some(y) == top { self.0[y] & self.0[y].wrapping_neg() } else { 0 })
    }

    #[inline]
    fn run_right(self, open: Self) -> Self {
        Self::from_rows(|y| (open.0[y].wrapping_add(self.0[y]) ^ open.0[y]) & open.0[y] | self.0[y])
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
