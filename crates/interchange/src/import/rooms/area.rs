//! Rectangles and sets of a map's tiles, which may be far more than a room's `TileSet` holds.

use levelsmith_base::{Direction, Size, Tile};

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    /// Its top left tile.
    pub(super) corner: Tile,
    pub(super) size: Size,
}

impl Area {
    /// The smallest that holds all of `tiles`, if there are any.
    pub(super) fn around(tiles: impl Iterator<Item = Tile>) -> Option<Self> {
        let [corner, last] = Tile::corners_round(tiles)?;
        Some(Self { corner, size: corner.size_to(last) })
    }

    /// Its tiles, in reading order.
    pub(super) fn tiles(self) -> impl Iterator<Item = Tile> {
        Tile::all_within(self.size).map(move |tile| self.to_map(tile))
    }

    /// The map's tile for `tile`, which is counted from the corner.
    pub(super) fn to_map(self, tile: Tile) -> Tile {
        tile.shifted(self.corner.x, self.corner.y)
    }

    /// The map's `tile`, counted from the corner.
    pub(super) fn to_own(self, tile: Tile) -> Tile {
        Tile::new(tile.x.wrapping_sub(self.corner.x), tile.y.wrapping_sub(self.corner.y))
    }

    pub(super) fn contains(self, tile: Tile) -> bool {
        self.to_own(tile).is_within(self.size)
    }

    /// With `tiles` more on every side, or fewer if that is negative.
    pub(super) fn grown(self, tiles: i32) -> Self {
        let size = Size::new(self.size.width + 2 * tiles, self.size.height + 2 * tiles);
        Self { corner: self.corner.shifted(-tiles, -tiles), size }
    }

    pub(super) fn fits_in(self, size: Size) -> bool {
        self.size.width <= size.width && self.size.height <= size.height
    }
}

/// Any of a map's tiles.
pub(super) struct TileMask {
    area: Area,
    is_set: Vec<bool>,
}

impl TileMask {
    pub(super) fn of(tiles: &[Tile]) -> Self {
        let nowhere = Area { corner: Tile::default(), size: Size::new(0, 0) };
        let area = Area::around(tiles.iter().copied()).unwrap_or(nowhere);
        let mut is_set = vec![false; area.size.area()];
        for &tile in tiles {
            is_set[area.to_own(tile).index_in(area.size).expect("the area is round the tiles")] = true;
        }
        Self { area, is_set }
    }

    /// The tiles of `areas` that lie in `whole`.
    pub(super) fn of_areas(areas: &[Area], whole: Area) -> Self {
        let mut mask = Self { area: whole, is_set: vec![false; whole.size.area()] };
        for tile in areas.iter().flat_map(|area| area.tiles()) {
            if let Some(index) = mask.index(tile) {
                mask.is_set[index] = true;
            }
        }
        mask
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        self.area.to_own(tile).index_in(self.area.size)
    }

    pub(super) fn contains(&self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| self.is_set[index])
    }

    /// Takes `tile` out, and tells whether it was in.
    fn take(&mut self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| std::mem::take(&mut self.is_set[index]))
    }
}

/// `tiles` in groups that hang together by their sides. A map has millions, which is too many to make a graph of.
pub(super) fn stretches(tiles: &[Tile]) -> Vec<Vec<Tile>> {
    let mut left = TileMask::of(tiles);
    let mut stretches = Vec::new();
    for &start in tiles {
        if !left.take(start) {
            continue;
        }
        let mut stretch = vec![start];
        let mut done = 0;
        while let Some(&tile) = stretch.get(done) {
            stretch.extend(Direction::ALL.map(|side| tile.step(side)).into_iter().filter(|&next| left.take(next)));
            done += 1;
        }
        stretches.push(stretch);
    }
    stretches
}

/// Whether `tiles` hold a whole square of this `side`.
pub(super) fn has_square(tiles: &[Tile], side: i32) -> bool {
    let mask = TileMask::of(tiles);
    let size = Size::new(side, side);
    tiles.iter().any(|&corner| Area { corner, size }.tiles().all(|tile| mask.contains(tile)))
}
