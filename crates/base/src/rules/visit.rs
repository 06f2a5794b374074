//! All that a hero can do in a room, by walking and pushing.

use smallvec::SmallVec;

use super::board::Board;
use crate::{Direction, Entrances, Floor, Room, Size, Tile};

/// The search over pushes grows as a power of the number of blocks.
pub(super) const MOST_BLOCKS: usize = 4;

/// A room's tiles, sorted by what they mean to a hero.
pub(super) struct Ground<B> {
    pub(super) size: Size,
    /// `.` tiles.
    pub(super) plain: B,
    /// `.` and `^` tiles.
    pub(super) walkable: B,
    pub(super) blocks: B,
}

impl<B: Board> Ground<B> {
    #[inline]
    pub(super) fn of(floor: &Floor) -> Self {
        let (rows, columns) = (floor.rows(), floor.columns());
        let walkable = B::of_rows(rows, |row| columns & !row.obstacles());
        // Most floors have neither spikes nor blocks.
        let (spikes, blocks) = if rows.iter().fold(0, |any, row| any | row.spikes | row.blocks) == 0 {
            (B::EMPTY, B::EMPTY)
        } else {
            (B::of_rows(rows, |row| row.spikes), B::of_rows(rows, |row| columns & row.blocks))
        };
        Self { size: floor.size(), plain: walkable.minus(spikes), walkable, blocks }
    }
}

/// What comes of entering a room by one entrance.
pub(super) struct Visit<B> {
    pub(super) entrance: Tile,
    pub(super) without_pushing: B,
    pub(super) reached: B,
    /// The blocks that can be pushed, by their first tiles.
    pub(super) pushed: B,
    /// The last push of some that cut the hero off from the entrance.
    pub(super) sealing_push: Option<(Tile, Direction)>,
}

/// The way in which each block has been pushed, if it has.
type Pushes = [Option<Direction>; MOST_BLOCKS];

/// Searches a room whose things and entrances are well placed, and which has no more than [`MOST_BLOCKS`].
pub(super) struct Explorer<'a, B> {
    ground: &'a Ground<B>,
    blocks: SmallVec<[Tile; MOST_BLOCKS]>,
    stairs: B,
    /// Tiles on which the file puts something, and onto which no block slides.
    occupied: B,
}

impl<'a, B: Board> Explorer<'a, B> {
    pub(super) fn new(ground: &'a Ground<B>, stairs: B, occupied: B) -> Self {
        let blocks =
            if ground.blocks.is_empty() { SmallVec::new() } else { ground.blocks.tiles(ground.size).collect() };
        Self { ground, blocks, stairs, occupied }
    }

    pub(super) fn visit_all(&self, room: &Room, entrances: &Entrances) -> SmallVec<[Visit<B>; 4]> {
        entrances.tiles(room).map(|entrance| self.visit(entrance)).collect()
    }

    fn visit(&self, entrance: Tile) -> Visit<B> {
        let mut visit =
            Visit { entrance, without_pushing: B::EMPTY, reached: B::EMPTY, pushed: B::EMPTY, sealing_push: None };
        // A state is the pushes so far and the block that moved last, on whose first tile the hero stands.
        let mut states: SmallVec<[(Pushes, usize); 16]> = SmallVec::new();
        let mut seen = [0_u8; 5_usize.pow(MOST_BLOCKS as u32)];
        let mut state = ([None; MOST_BLOCKS], None);
        loop {
            self.explore(state, &mut visit, |pushes, last| {
                let code = pushes.iter().fold(0, |code, push| code * 5 + push.map_or(0, |way| way as usize + 1));
                if seen[code] >> last & 1 == 0 {
                    seen[code] |= 1 << last;
                    states.push((pushes, last));
                }
            });
            let Some((pushes, last)) = states.pop() else { return visit };
            state = (pushes, Some(last));
        }
    }

    /// Walks from one state, notes what that shows, and offers each state that one more push leads to.
    fn explore(
        &self,
        (pushes, last): (Pushes, Option<usize>),
        visit: &mut Visit<B>,
        mut offer: impl FnMut(Pushes, usize),
    ) {
        let (mut vacated, mut covered) = (B::EMPTY, B::EMPTY);
        for (&block, push) in self.blocks.iter().zip(pushes) {
            if let Some(direction) = push {
                (vacated, covered) = (vacated.with(block), covered.with(block.step(direction)));
            }
        }
        let hero = last.map_or(visit.entrance, |block| self.blocks[block]);
        let open = self.ground.walkable.or(vacated).minus(covered);
        let stands = B::EMPTY.with(hero).flood(open.minus(self.stairs));
        let area = stands.or(stands.spread().and(self.stairs));
        visit.reached = visit.reached.or(area);
        match last {
            None => visit.without_pushing = area,
            Some(block) if !area.has(visit.entrance) => visit.sealing_push = pushes[block].map(|way| (hero, way)),
            Some(_) => {}
        }
        let free = self.ground.plain.or(vacated).minus(covered).minus(self.occupied);
        let is_in = |board: &B, tile: Tile| tile.is_within(self.ground.size) && board.has(tile);
        for (index, &block) in self.blocks.iter().enumerate().filter(|&(index, _)| pushes[index].is_none()) {
            for direction in Direction::ALL {
                if is_in(&stands, block.step(direction.opposite())) && is_in(&free, block.step(direction)) {
                    visit.pushed = visit.pushed.with(block);
                    let mut after = pushes;
                    after[index] = Some(direction);
                    offer(after, index);
                }
            }
        }
    }
}
