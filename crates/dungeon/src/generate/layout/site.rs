//! The part of the grid that a layout may use.

use levelsmith_base::{Cell, Chance, Direction, Size};

use crate::generate::bounds::Counts;

/// What is on one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Lot {
    room: u16,
    cluster: u8,
}

const NO_ROOM: u16 = u16::MAX;
const FREE: Lot = Lot { room: NO_ROOM, cluster: 0 };
const BARRED: Lot = Lot { room: NO_ROOM, cluster: u8::MAX };

/// A rectangle of cells, each known by the number of its *lot*. A barred rim saves checking for the edge.
#[derive(Clone)]
pub(crate) struct Site {
    corner: Cell,
    size: Size,
    stride: usize,
    lots: Vec<Lot>,
}

impl Site {
    /// The `size` cells to the right of and below `corner`.
    pub(crate) fn new(corner: Cell, size: Size) -> Self {
        let stride = size.width as usize + 1;
        let mut lots = vec![BARRED; stride * (size.height as usize + 2)];
        for row in lots.chunks_exact_mut(stride).skip(1).take(size.height as usize) {
            row[..stride - 1].fill(FREE);
        }
        Self { corner, size, stride, lots }
    }

    /// A rectangle in the middle of `grid` that keeps a dungeon compact, with space between its clusters.
    pub(super) fn framing(counts: Counts, grid: Size, chance: &mut Chance) -> Self {
        let area = counts.rooms * (135 + 18 * counts.clusters) / 100;
        let (most_width, most_height) = (grid.width as usize, grid.height as usize);
        let width = (area * (85 + chance.below(70)) / 100).isqrt().clamp(1, most_width);
        let height = area.div_ceil(width).min(most_height);
        let size = Size::new(area.div_ceil(height).min(most_width) as i32, height as i32);
        Self::new(Cell::new((grid.width - size.width) / 2, (grid.height - size.height) / 2), size)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// One more than the highest lot.
    pub(crate) fn lot_count(&self) -> usize {
        self.lots.len()
    }

    /// The lot in column `x` and row `y` of the site.
    pub(super) fn lot_at(&self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride + x
    }

    pub(crate) fn lot(&self, cell: Cell) -> Option<usize> {
        let within = cell.shifted(-self.corner.x, -self.corner.y);
        within.is_within(self.size).then(|| self.lot_at(within.x as usize, within.y as usize))
    }

    pub(crate) fn cell(&self, lot: usize) -> Cell {
        let (lot, stride) = (lot as i32, self.stride as i32);
        self.corner.shifted(lot % stride, lot / stride - 1)
    }

    /// The lot on `side` of one that is on the site.
    #[inline]
    pub(crate) fn beside(&self, lot: usize, side: Direction) -> usize {
        lot.wrapping_add([self.stride.wrapping_neg(), 1, self.stride, usize::MAX][side as usize])
    }

    #[inline]
    pub(crate) fn is_free(&self, lot: usize) -> bool {
        self.lots[lot].cluster == FREE.cluster
    }

    #[inline]
    pub(crate) fn room(&self, lot: usize) -> Option<usize> {
        Some(self.lots[lot].room).filter(|&room| room != NO_ROOM).map(usize::from)
    }

    /// The lots of the site's `rooms`, in reading order.
    pub(crate) fn built_lots(&self, rooms: usize) -> Vec<usize> {
        let (mut built, mut found) = (vec![0; rooms + 1], 0);
        for (number, lot) in self.lots.iter().enumerate() {
            built[found] = number;
            found += usize::from(lot.room != NO_ROOM);
        }
        built.truncate(found);
        built
    }

    /// Clusters count from 1.
    #[inline]
    pub(super) fn build(&mut self, lot: usize, room: usize, cluster: u8) {
        self.lots[lot] = Lot { room: room as u16, cluster };
    }

    pub(crate) fn bar(&mut self, lot: usize) {
        self.lots[lot] = BARRED;
    }

    pub(super) fn clear(&mut self, lot: usize) {
        self.lots[lot] = FREE;
    }

    /// How good a place `lot` is for the next room of `cluster`, or 0 if it is taken.
    ///
    /// Clusters keep their distance, so that a map shows them, and rooms do not clot.
    #[inline]
    pub(super) fn appeal(&self, lot: usize, cluster: u8) -> u32 {
        // Whether a lot is free is as good as random, so this reads on rather than branch.
        let (mut own, mut foreign) = (0, false);
        for side in Direction::ALL {
            let other = self.lots.get(self.beside(lot, side)).unwrap_or(&BARRED).cluster;
            own += usize::from(other == cluster);
            foreign |= (other != cluster) & (other != FREE.cluster) & (other != BARRED.cluster);
        }
        [[32, 32, 32, 12, 8], [1; 5]][usize::from(foreign)][own] * u32::from(self.is_free(lot))
    }

    /// A free lot with space round it, for a new cluster.
    pub(crate) fn clearing(&self, chance: &mut Chance) -> Option<usize> {
        let worth =
            |lot: usize| self.lots.get(lot).map_or(1, |&lot| 2 * u32::from(lot == FREE) + u32::from(lot == BARRED));
        let space = |&lot: &usize| -> u32 {
            let ray = |side| 3 * worth(self.beside(lot, side)) + worth(self.beside(self.beside(lot, side), side));
            Direction::ALL.into_iter().map(ray).sum()
        };
        let count = self.lots.len();
        let sampled = (0..12).map(|_| chance.below(count)).filter(|&lot| self.is_free(lot)).max_by_key(space);
        sampled.or_else(|| around(count, chance).find(|&lot| self.is_free(lot)))
    }
}

/// Every number below `count`, starting from a random one.
pub(crate) fn around(count: usize, chance: &mut Chance) -> impl Iterator<Item = usize> + use<> {
    let first = chance.below(count);
    (first..count).chain(0..first)
}
