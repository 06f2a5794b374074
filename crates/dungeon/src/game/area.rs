//! Sets of a room's tiles, and the ways across them.

use levelsmith_base::{Direction, Floor, Tile};

const SIDE: usize = Floor::MOST_SIDE as usize;

/// A set of tiles, one bit each, so that a search advances along its whole front at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area([u32; SIDE]);

impl Area {
    /// The tiles of `floor` that can be stood on.
    pub(crate) fn walkable(floor: &Floor) -> Self {
        let mut area = Self::default();
        area.0.iter_mut().zip(floor.rows()).for_each(|(bits, row)| *bits = floor.columns() & !row.obstacles());
        area
    }

    pub(crate) fn of(tile: Tile) -> Self {
        let mut area = Self::default();
        area.set(tile, true);
        area
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        Self::fits(tile) && self.0[tile.y as usize] >> tile.x & 1 == 1
    }

    pub(crate) fn set(&mut self, tile: Tile, is_in: bool) {
        if Self::fits(tile) {
            let row = &mut self.0[tile.y as usize];
            *row = *row & !(1 << tile.x) | u32::from(is_in) << tile.x;
        }
    }

    const fn fits(tile: Tile) -> bool {
        (tile.x as u32 | tile.y as u32) < SIDE as u32
    }

    pub(crate) fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }

    pub(crate) fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    /// The tiles that are one step from any of these.
    pub(crate) fn neighbors(&self) -> Self {
        let mut next = Self(self.0.map(|row| row << 1 | row >> 1));
        for y in 1..SIDE {
            next.0[y] |= self.0[y - 1];
        }
        for y in 1..SIDE {
            next.0[y - 1] |= self.0[y];
        }
        next
    }

    /// The tiles, in reading order.
    pub(crate) fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..).zip(self.0).filter(|&(_, row)| row != 0).flat_map(|(y, row)| {
            (0..=row.ilog2() as i32).filter(move |x| row >> x & 1 == 1).map(move |x| Tile::new(x, y))
        })
    }

    /// `start`, then all that one step over these tiles reaches from it, then two steps, and so on while it grows.
    pub(crate) fn waves(&self, start: Self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(start), |reached| {
            let fresh = reached.neighbors().and(self).minus(reached);
            (!fresh.is_empty()).then(|| reached.or(&fresh))
        })
    }

    /// `start`, and all that can be walked to from it over these tiles.
    pub(crate) fn flood(&self, start: Tile) -> Self {
        self.waves(Self::of(start)).last().unwrap_or_default()
    }

    /// The first step of a shortest walk over these tiles from `from` into `goal`; `preferred` if it is one.
    pub(crate) fn way(&self, from: Tile, goal: &Self, preferred: Direction) -> Option<Direction> {
        let steps = || std::iter::once(preferred).chain(Direction::ALL);
        self.waves(goal.and(self)).find_map(|near| steps().find(|&step| near.has(from.step(step))))
    }
}

impl FromIterator<Tile> for Area {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut area = Self::default();
        tiles.into_iter().for_each(|tile| area.set(tile, true));
        area
    }
}
