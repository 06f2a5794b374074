//! Sets of a room's tiles.

use levelsmith_base::{Chance, Direction, Floor, FloorRow, Tile};
use smallvec::SmallVec;

/// Some tiles of one room: bit `x` of row `y` is the tile in that column and row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    rows: SmallVec<[u32; 12]>,
}

impl Area {
    fn of(floor: &Floor, columns: impl Fn(FloorRow) -> u32) -> Self {
        Self { rows: floor.rows().iter().map(|&row| columns(row) & floor.columns()).collect() }
    }

    pub(crate) fn walkable(floor: &Floor) -> Self {
        Self::of(floor, |row| !row.obstacles())
    }

    pub(crate) fn blocks(floor: &Floor) -> Self {
        Self::of(floor, |row| row.blocks)
    }

    /// The plain tiles onto which no block can slide, so that what stands there changes no push.
    pub(crate) fn quiet(floor: &Floor) -> Self {
        let mut quiet = Self::of(floor, |row| !(row.obstacles() | row.spikes));
        for block in Self::blocks(floor).tiles() {
            Direction::ALL.into_iter().for_each(|side| quiet.remove(block.step(side)));
        }
        quiet
    }

    fn row(&self, y: usize) -> u32 {
        self.rows.get(y).copied().unwrap_or(0)
    }

    pub(crate) fn has(&self, tile: Tile) -> bool {
        self.row(tile.y as usize).checked_shr(tile.x as u32).is_some_and(|row| row & 1 == 1)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    pub(crate) fn remove(&mut self, tile: Tile) {
        if self.has(tile) {
            self.rows[tile.y as usize] &= !(1 << tile.x);
        }
    }

    /// The tiles that are also in `other`.
    pub(crate) fn within(mut self, other: &Self) -> Self {
        self.rows.iter_mut().zip(&other.rows).for_each(|(row, other)| *row &= other);
        self
    }

    /// In reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.rows.iter().zip(0..).flat_map(|(&row, y)| {
            let rests = std::iter::successors(Some(row), |&rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| Tile::new(rest.trailing_zeros() as i32, y))
        })
    }

    /// The tile that is nearest to `goal`.
    pub(crate) fn nearest(&self, goal: Tile) -> Option<Tile> {
        if self.has(goal) { Some(goal) } else { self.tiles().min_by_key(|tile| tile.steps_to(goal)) }
    }

    /// The part that can be walked to from `origin`.
    pub(crate) fn around(&self, origin: Tile) -> Self {
        let mut part = Self { rows: SmallVec::from_elem(0, self.rows.len()) };
        let mut is_growing = self.has(origin);
        if is_growing {
            part.rows[origin.y as usize] = 1 << origin.x;
        }
        while std::mem::take(&mut is_growing) {
            for y in (0..self.rows.len()).chain((0..self.rows.len()).rev()) {
                let row = part.rows[y];
                let grown = (row | row << 1 | row >> 1 | part.row(y.wrapping_sub(1)) | part.row(y + 1)) & self.rows[y];
                is_growing |= grown != row;
                part.rows[y] = grown;
            }
        }
        part
    }

    pub(super) fn is_connected(&self) -> bool {
        self.tiles().next().is_some_and(|first| self.around(first) == *self)
    }

    /// Tiles for enemies to start on: spaced out, away from the walls if there is space, and in mirrored pairs.
    pub(crate) fn posts(&self, width: i32, chance: &mut Chance) -> Vec<Tile> {
        const MOST_PAIRS: usize = 20;
        const ENOUGH: usize = 8;
        let mirrored = |tile: Tile| Tile::new(width - 1 - tile.x, tile.y);
        let mut leaders: Vec<Tile> =
            self.tiles().filter(|&tile| tile <= mirrored(tile) || !self.has(mirrored(tile))).collect();
        let is_inner =
            |tile: &Tile| (1..width - 1).contains(&tile.x) && (1..self.rows.len() as i32 - 1).contains(&tile.y);
        let is_spaced = |tile: &Tile| (tile.x + tile.y) % 2 == 0;
        for is_better in [&is_inner as &dyn Fn(&Tile) -> bool, &is_spaced] {
            if leaders.iter().filter(|tile| is_better(tile)).count() >= ENOUGH {
                leaders.retain(is_better);
            }
        }
        chance.shuffle(&mut leaders);
        let pair = |tile: Tile| [Some(tile), Some(mirrored(tile)).filter(|&twin| twin != tile && self.has(twin))];
        leaders.into_iter().take(MOST_PAIRS).flat_map(pair).flatten().collect()
    }
}
