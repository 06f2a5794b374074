//! All that a hero can do in a room, by walking and pushing. A block moves one tile, once.
//!
//! What comes of pushing depends on the entrance only through the tiles from which the first push can be made, and on
//! doors and things only where they stand beside a block. So one search serves most of a room's entrances, and most of
//! the ways in which a generator could use its floor.

use smallvec::SmallVec;

use crate::tile_set::{Bits, Tiles};
use crate::{Direction, Tile};

/// The search over pushes grows as a power of the number of blocks.
pub(super) const MOST_BLOCKS: usize = 4;

/// A block is where it began, or has been pushed in one of four directions.
const PLACES_OF_A_BLOCK: usize = 5;

/// A block, by its first tile, and the way that it is pushed.
pub(super) type Push = (Tile, Direction);

/// All that walking and pushing depend on, in a room with no more than [`MOST_BLOCKS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Puzzle<B> {
    pub(super) walkable: Tiles<B>,
    pub(super) blocks: Tiles<B>,
    /// The hero can step onto these but not across them.
    pub(super) stairs: Tiles<B>,
    /// The tiles onto which a block may slide: beside one, and with no spikes, entrance or thing other than a plate.
    pub(super) landings: Tiles<B>,
}

/// What comes of entering a room by one entrance.
pub(super) struct Visit<B> {
    pub(super) entrance: Tile,
    pub(super) without_pushing: Tiles<B>,
    pub(super) reached: Tiles<B>,
    /// The blocks that can be pushed, by their first tiles.
    pub(super) pushed: Tiles<B>,
    /// The last push of some that cut the hero off from the entrance.
    pub(super) sealing_push: Option<Push>,
}

/// The searches that have been made, so that none is made twice.
pub(super) struct Searches<B>(Vec<Search<B>>);

impl<B> Default for Searches<B> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<B: Bits> Searches<B> {
    pub(super) fn visit(&mut self, puzzle: &Puzzle<B>, entrance: Tile) -> Visit<B> {
        let stands = (puzzle.walkable - puzzle.stairs).flood(entrance);
        let without_pushing = puzzle.with_stairs_beside(stands);
        let mut visit =
            Visit { entrance, without_pushing, reached: without_pushing, pushed: Tiles::EMPTY, sealing_push: None };
        let first_stances = stands & puzzle.blocks.neighbors();
        if !first_stances.is_empty() {
            let search = self.search(puzzle, first_stances);
            visit.reached = visit.reached | search.reached;
            visit.pushed = search.pushed;
            visit.sealing_push = search.cuts.iter().rfind(|cut| cut.lost.contains(entrance)).map(|cut| cut.push);
        }
        visit
    }

    fn search(&mut self, puzzle: &Puzzle<B>, first_stances: Tiles<B>) -> &Search<B> {
        match self.0.iter().position(|search| search.puzzle == *puzzle && search.first_stances == first_stances) {
            Some(known) => &self.0[known],
            None => self.0.push_mut(Search::new(*puzzle, first_stances)),
        }
    }
}

impl<B: Bits> Puzzle<B> {
    fn with_stairs_beside(&self, stands: Tiles<B>) -> Tiles<B> {
        stands | (stands.neighbors() & self.stairs)
    }

    /// Shows `visit` where the blocks are and where the hero can stand: at `entrance`, and after any pushes from there.
    pub(super) fn visit_arrangements(&self, entrance: Tile, mut visit: impl FnMut(Tiles<B>, Tiles<B>)) {
        let untouched = self.untouched();
        let ground = untouched.open | self.blocks;
        let mut frontier = Frontier::new(self);
        let mut next = Some((untouched, entrance));
        while let Some((state, hero)) = next {
            let stands = state.open.flood(hero);
            visit(ground - state.open, stands - self.stairs);
            frontier.add_pushes(&state, stands);
            next = frontier.states.pop().map(|(state, (block, _))| (state, block));
        }
    }

    fn untouched(&self) -> State<B> {
        State { arrangement: 0, unmoved: self.blocks, open: self.walkable - self.stairs }
    }
}

/// What comes of one push or more.
struct Search<B> {
    puzzle: Puzzle<B>,
    /// The tiles beside blocks on which the hero can stand before any push.
    first_stances: Tiles<B>,
    reached: Tiles<B>,
    pushed: Tiles<B>,
    /// The latest push that was found for each set of tiles that can be lost, in the order in which they were found.
    cuts: Vec<Cut<B>>,
}

/// A push after which the hero cannot walk to some tiles that no block ever covers.
struct Cut<B> {
    lost: Tiles<B>,
    push: Push,
}

/// The blocks after some pushes. The hero stands on the first tile of the block that moved last.
#[derive(Clone, Copy)]
struct State<B> {
    /// A digit for each block, to the base [`PLACES_OF_A_BLOCK`]: 0 until it is pushed.
    arrangement: usize,
    unmoved: Tiles<B>,
    /// The tiles that the hero can walk across.
    open: Tiles<B>,
}

/// What is known of one arrangement of the blocks.
#[derive(Clone, Copy)]
struct Known<B> {
    /// A bit for each block whose push has led to it.
    last_blocks: u8,
    /// Where the hero could stand when it was last explored.
    stands: Tiles<B>,
}

impl<B: Bits> Search<B> {
    fn new(puzzle: Puzzle<B>, first_stances: Tiles<B>) -> Self {
        let mut search = Self { puzzle, first_stances, reached: Tiles::EMPTY, pushed: Tiles::EMPTY, cuts: Vec::new() };
        let mut frontier = Frontier::new(&puzzle);
        frontier.add_pushes(&puzzle.untouched(), first_stances);
        while let Some((state, push)) = frontier.states.pop() {
            let (hero, _) = push;
            // The same pushes in another order mostly leave the hero in the same part of the room.
            let mut stands = frontier.known[state.arrangement].stands;
            if !stands.contains(hero) {
                stands = state.open.flood(hero);
                frontier.known[state.arrangement].stands = stands;
                frontier.add_pushes(&state, stands);
            }
            search.record(push, stands);
        }
        search
    }

    fn record(&mut self, push: Push, stands: Tiles<B>) {
        let (block, _) = push;
        let reached = self.puzzle.with_stairs_beside(stands);
        self.reached = self.reached | reached;
        self.pushed.insert(block);
        let lost = self.puzzle.walkable - self.puzzle.landings - reached;
        if !lost.is_empty() {
            self.cuts.retain(|cut| cut.lost != lost);
            self.cuts.push(Cut { lost, push });
        }
    }
}

/// The states that are still to be explored, each with the push that led to it.
struct Frontier<B> {
    blocks: SmallVec<[Tile; MOST_BLOCKS]>,
    landings: Tiles<B>,
    known: Vec<Known<B>>,
    states: Vec<(State<B>, Push)>,
}

impl<B: Bits> Frontier<B> {
    fn new(puzzle: &Puzzle<B>) -> Self {
        let blocks: SmallVec<[Tile; MOST_BLOCKS]> = puzzle.blocks.iter().collect();
        let unknown = Known { last_blocks: 0, stands: Tiles::EMPTY };
        let known = vec![unknown; PLACES_OF_A_BLOCK.pow(blocks.len() as u32)];
        Self { blocks, landings: puzzle.landings, known, states: Vec::new() }
    }

    /// Adds each new state that one more push, from a tile of `stands`, leads to.
    fn add_pushes(&mut self, state: &State<B>, stands: Tiles<B>) {
        let free = self.landings & state.open;
        for (number, &block) in self.blocks.iter().enumerate() {
            if !state.unmoved.contains(block) {
                continue;
            }
            let digit = PLACES_OF_A_BLOCK.pow(number as u32);
            for direction in Direction::ALL {
                let arrangement = state.arrangement + digit * (direction as usize + 1);
                let last_blocks = &mut self.known[arrangement].last_blocks;
                let is_new = *last_blocks >> number & 1 == 0;
                let landing = block.step(direction);
                if is_new && stands.contains(block.step(direction.opposite())) && free.contains(landing) {
                    *last_blocks |= 1 << number;
                    let mut next = State { arrangement, ..*state };
                    next.unmoved.remove(block);
                    next.open.insert(block);
                    next.open.remove(landing);
                    self.states.push((next, (block, direction)));
                }
            }
        }
    }
}
