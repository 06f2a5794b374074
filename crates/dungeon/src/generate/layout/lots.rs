//! The part of the grid that a layout may use. Each of its cells is a *lot*, which is free, barred or built on.

use index_vec::Idx;
use levelsmith_base::{Cell, Chance, Direction, Size};

use super::{LotId, PerLot, PlanRoomId, START};
use crate::generate::bounds::Counts;
use crate::generate::draws::from_random_start;

/// Clusters are numbered from this, as 0 marks a free lot.
pub(super) const FIRST_CLUSTER: u8 = 1;
/// The next number marks a barred lot.
pub(super) const LAST_CLUSTER: u8 = u8::MAX - 1;

/// The lots that a new dungeon is given for each hundred rooms, and how many more for each of its clusters.
const LOTS_PER_100_ROOMS: usize = 135;
const MORE_LOTS_PER_CLUSTER: usize = 18;
/// Their width is from this many hundredths of their height, to so many more.
const NARROWEST_PERCENT: usize = 85;
const WIDTH_LUCK_PERCENT: usize = 70;

/// The appeal of a lot, by how many rooms of its own cluster it touches. It falls so that rooms do not clot.
const APPEAL_BY_NEIGHBORS: [u32; 5] = [32, 32, 32, 12, 8];
/// The same where it touches another cluster. Clusters keep their distance, so that a map shows them.
const APPEAL_BESIDE_ANOTHER_CLUSTER: [u32; 5] = [1; 5];

/// How many lots are tried for the first room of a cluster.
const CLEARING_SAMPLES: usize = 12;
/// What a lot adds to the space round a clearing. One with a room adds nothing.
const SPACE_OF_A_FREE_LOT: u32 = 2;
const SPACE_OF_A_BARRED_LOT: u32 = 1;
/// A lot beside a clearing counts so many times more than the one beyond it.
const NEAR_SPACE_FACTOR: u32 = 3;

/// What is on one lot. The marks below take less space and fewer branches than an enum would.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Lot {
    room: u16,
    cluster: u8,
}

const NO_ROOM: u16 = u16::MAX;
const FREE: Lot = Lot { room: NO_ROOM, cluster: FIRST_CLUSTER - 1 };
const BARRED: Lot = Lot { room: NO_ROOM, cluster: LAST_CLUSTER + 1 };

/// A rectangle of lots. A barred rim saves checking for the edge.
#[derive(Clone)]
pub(crate) struct Lots {
    corner: Cell,
    size: Size,
    stride: usize,
    lots: PerLot<Lot>,
}

impl Lots {
    /// The `size` cells to the right of and below `corner`.
    pub(crate) fn new(corner: Cell, size: Size) -> Self {
        let width = size.width as usize;
        let height = size.height as usize;
        // One barred column is the rim of both the row before it and the row after.
        let stride = width + 1;
        let mut lots = vec![BARRED; stride * (height + 2)];
        for row in lots.chunks_exact_mut(stride).skip(1).take(height) {
            row[..width].fill(FREE);
        }
        Self { corner, size, stride, lots: lots.into() }
    }

    /// A rectangle in the middle of `grid` that keeps a dungeon compact, with space between its clusters.
    pub(in crate::generate) fn compact(counts: Counts, grid: Size, chance: &mut Chance) -> Self {
        let area = counts.rooms * (LOTS_PER_100_ROOMS + MORE_LOTS_PER_CLUSTER * counts.clusters) / 100;
        let width_percent = NARROWEST_PERCENT + chance.below(WIDTH_LUCK_PERCENT);
        let wanted_width = (area * width_percent / 100).isqrt().clamp(1, grid.width as usize);
        let height = area.div_ceil(wanted_width).min(grid.height as usize);
        let width = area.div_ceil(height).min(grid.width as usize);
        let size = Size::new(width as i32, height as i32);
        Self::new(Cell::new((grid.width - size.width) / 2, (grid.height - size.height) / 2), size)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// `value` for each lot.
    pub(crate) fn per_lot<T: Clone>(&self, value: T) -> PerLot<T> {
        vec![value; self.lots.len()].into()
    }

    /// The lot in column `x` and row `y` of the rectangle.
    pub(crate) fn in_column_and_row(&self, x: usize, y: usize) -> LotId {
        LotId::from_usize((y + 1) * self.stride + x)
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<LotId> {
        let within = cell.shifted(-self.corner.x, -self.corner.y);
        if within.is_within(self.size) {
            Some(self.in_column_and_row(within.x as usize, within.y as usize))
        } else {
            None
        }
    }

    #[inline]
    pub(crate) fn cell(&self, lot: LotId) -> Cell {
        let place = lot.index() as i32;
        let stride = self.stride as i32;
        self.corner.shifted(place % stride, place / stride - 1)
    }

    /// The lot on `side` of `lot`. There may be no such lot if `lot` is on the rim.
    #[inline]
    pub(crate) fn beside(&self, lot: LotId, side: Direction) -> LotId {
        let stride = self.stride as isize;
        LotId::from_usize(lot.index().wrapping_add_signed([-stride, 1, stride, -1][side as usize]))
    }

    #[inline]
    pub(crate) fn is_free(&self, lot: LotId) -> bool {
        self.lots[lot].cluster == FREE.cluster
    }

    #[inline]
    pub(crate) fn room(&self, lot: LotId) -> Option<PlanRoomId> {
        let room = self.lots[lot].room;
        if room == NO_ROOM { None } else { Some(PlanRoomId::from_usize(room.into())) }
    }

    /// The rooms in reading order. There are at most `count`.
    pub(crate) fn rooms_in_reading_order(&self, count: usize) -> Vec<PlanRoomId> {
        // Whether a lot has a room is as good as random, so each is written down, and kept only if it has.
        // A filter would be mispredicted at most lots of every layout.
        let mut rooms = vec![START; count + 1];
        let mut found = 0;
        for lot in &self.lots {
            rooms[found] = PlanRoomId::from_usize(lot.room.into());
            found += usize::from(lot.room != NO_ROOM);
        }
        rooms.truncate(found);
        rooms
    }

    #[inline]
    pub(super) fn build(&mut self, lot: LotId, room: PlanRoomId, cluster: u8) {
        self.lots[lot] = Lot { room: room.index() as u16, cluster };
    }

    /// Takes `lot` for a room of `cluster` that is still to be added.
    #[inline]
    pub(super) fn reserve(&mut self, lot: LotId, cluster: u8) {
        self.lots[lot] = Lot { room: NO_ROOM, cluster };
    }

    pub(crate) fn bar(&mut self, lot: LotId) {
        self.lots[lot] = BARRED;
    }

    pub(super) fn free(&mut self, lot: LotId) {
        self.lots[lot] = FREE;
    }

    /// How good it is for `cluster` to go on from `lot` in each direction: 0 where the lot is taken.
    #[inline]
    pub(super) fn prospects(&self, lot: LotId, cluster: u8, heading: Option<Direction>) -> [u32; 4] {
        const TURN_FACTOR: u32 = 2;
        const STRAIGHT_ON_FACTOR: u32 = 3;
        let mut weights = [0; 4];
        for (weight, side) in weights.iter_mut().zip(Direction::ALL) {
            let factor = if heading == Some(side) { STRAIGHT_ON_FACTOR } else { TURN_FACTOR };
            *weight = self.appeal(self.beside(lot, side), cluster) * factor;
        }
        weights
    }

    #[inline]
    fn appeal(&self, lot: LotId, cluster: u8) -> u32 {
        // What is on a lot is as good as random, so this reads on rather than branch.
        let mut own_neighbors = 0;
        let mut touches_another = false;
        for side in Direction::ALL {
            let other = self.or_barred(self.beside(lot, side)).cluster;
            own_neighbors += usize::from(other == cluster);
            touches_another |= (other != cluster) & (other != FREE.cluster) & (other != BARRED.cluster);
        }
        let appeals = &[APPEAL_BY_NEIGHBORS, APPEAL_BESIDE_ANOTHER_CLUSTER][usize::from(touches_another)];
        appeals[own_neighbors] * u32::from(self.is_free(lot))
    }

    /// What is on `lot`, which may lie beyond the rim.
    #[inline]
    fn or_barred(&self, lot: LotId) -> &Lot {
        self.lots.get(lot).unwrap_or(&BARRED)
    }

    /// A free lot with space around it, for a new cluster.
    pub(super) fn clearing(&self, chance: &mut Chance) -> Option<LotId> {
        let count = self.lots.len();
        let samples = (0..CLEARING_SAMPLES).map(|_| LotId::from_usize(chance.below(count)));
        let roomiest = samples.filter(|&lot| self.is_free(lot)).max_by_key(|&lot| self.space_around(lot));
        roomiest.or_else(|| from_random_start(count, chance).map(LotId::from_usize).find(|&lot| self.is_free(lot)))
    }

    fn space_around(&self, lot: LotId) -> u32 {
        let space_of = |lot| match *self.or_barred(lot) {
            FREE => SPACE_OF_A_FREE_LOT,
            BARRED => SPACE_OF_A_BARRED_LOT,
            _ => 0,
        };
        let mut space = 0;
        for side in Direction::ALL {
            let near = self.beside(lot, side);
            space += NEAR_SPACE_FACTOR * space_of(near) + space_of(self.beside(near, side));
        }
        space
    }
}
