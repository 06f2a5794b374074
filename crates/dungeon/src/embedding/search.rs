//! Makes an embedding cheaper, and then more compact, by lifting a few nodes at a time and placing them again.

use levelsmith_base::{Cell, Chance};

use super::board::Board;
use super::lifting::{Lifted, Lifter, Reach};
use super::placing::Placer;
use super::{CORRIDOR_PRICE, Embedding};

/// The first node is the best joined of so many.
const FIRST_NODES_TRIED: usize = 6;

/// The most placings that go into mending, for each node. A large graph gets the lower figure, and the flat amount.
const MENDING_PER_NODE: usize = 250;
const MENDING_PER_NODE_IF_LARGE: usize = 60;
const FLAT_MENDING_IF_LARGE: usize = 13_000;
/// Mending ends when nothing has come of so many placings for each flawed edge.
const PATIENCE_PER_FLAW: usize = 600;
const REACH_TO_MEND: Reach = Reach { nodes: 12, hanging_nodes: 24 };
/// How often, in a hundred, a dearer result is kept to get out of a rut, and by how much it may be dearer.
const PERCENT_LENIENT: u32 = 8;
const LENIENCES: [i32; 3] = [CORRIDOR_PRICE, CORRIDOR_PRICE, 5 * CORRIDOR_PRICE / 2];

/// The placings that go into drawing the nodes together, for each node.
const GATHERING_PER_NODE: usize = 14;
const REACH_TO_GATHER: Reach = Reach { nodes: 6, hanging_nodes: 16 };
/// The middle is found anew so many times.
const GATHERING_ROUNDS: usize = 4;

struct Search<'a> {
    board: Board,
    placer: Placer,
    lifter: Lifter,
    chance: &'a mut Chance,
}

pub(super) fn embed(board: Board, chance: &mut Chance) -> Embedding {
    let mut search = Search { lifter: Lifter::new(board.cells.len()), board, placer: Placer::default(), chance };
    search.begin();
    search.mend();
    search.gather();
    search.board.finish()
}

impl Search<'_> {
    fn begin(&mut self) {
        let board = &self.board;
        let mut nodes: Vec<usize> = (0..board.cells.len()).collect();
        let edges_on_loops = |node: usize| board.exits[node].iter().filter(|exit| board.is_on_loop[exit.edge]).count();
        let tried = (0..FIRST_NODES_TRIED).map(|_| self.chance.below(nodes.len()));
        let first = tried.max_by_key(|&node| (edges_on_loops(node), board.exits[node].len())).expect("some are tried");
        nodes.swap(0, first);
        self.placer.place_all(&mut self.board, &nodes, i64::MAX, self.chance);
    }

    /// Works on each flawed edge in turn, and leaves the cheapest board that it has seen.
    fn mend(&mut self) {
        let nodes = self.board.cells.len();
        let most_placings = (MENDING_PER_NODE * nodes).min(FLAT_MENDING_IF_LARGE + MENDING_PER_NODE_IF_LARGE * nodes);
        let mut best_price = self.board.price;
        let mut placings_at_best = self.placer.placings;
        let mut kept_since_best: Vec<Lifted> = Vec::new();
        let mut flaws = Vec::new();
        while self.placer.placings < most_placings {
            flaws.clear();
            flaws.extend((0..self.board.routes.len()).filter(|&edge| self.board.is_flaw(edge)));
            if self.placer.placings - placings_at_best >= PATIENCE_PER_FLAW * flaws.len() {
                break;
            }
            for &edge in &flaws {
                if self.placer.placings >= most_placings || !self.board.is_flaw(edge) || !self.try_to_mend(edge) {
                    continue;
                }
                if self.board.price < best_price {
                    best_price = self.board.price;
                    placings_at_best = self.placer.placings;
                }
                if self.board.price == best_price {
                    kept_since_best.clear();
                } else {
                    kept_since_best.push(self.lifter.lifted.clone());
                }
            }
        }
        for lifted in kept_since_best.iter().rev() {
            lifted.put_back(&mut self.board);
        }
    }

    /// Answers whether the board has changed.
    fn try_to_mend(&mut self, edge: usize) -> bool {
        let mut ends = self.board.graph.edges[edge].ends;
        self.chance.shuffle(&mut ends);
        let first = &ends[..1 + self.chance.below(ends.len())];
        let mut most_price = self.board.price;
        if self.chance.odds(PERCENT_LENIENT, 100) {
            most_price += i64::from(LENIENCES[self.chance.below(LENIENCES.len())]);
        }
        let is_kept = self.place_again(first, REACH_TO_MEND, most_price);
        if !is_kept {
            self.lifter.lifted.put_back(&mut self.board);
        }
        is_kept
    }

    /// Answers whether all that it lifted is on the board again, for no more than `most_price`.
    fn place_again(&mut self, first: &[usize], reach: Reach, most_price: i64) -> bool {
        self.lifter.lift_around(&mut self.board, first, reach, self.chance);
        let nodes = &self.lifter.lifted.nodes;
        self.placer.place_all(&mut self.board, nodes, most_price, self.chance)
    }

    /// Draws outlying nodes towards the middle where that costs nothing, so that the shape does not straggle.
    fn gather(&mut self) {
        let nodes = self.board.cells.len();
        for _ in 0..GATHERING_ROUNDS {
            let middle = self.middle();
            let remoteness = |cell: Cell| i64::from(cell.x - middle.x).pow(2) + i64::from(cell.y - middle.y).pow(2);
            let most_placings = self.placer.placings + GATHERING_PER_NODE * nodes / GATHERING_ROUNDS;
            while self.placer.placings < most_placings {
                let pair = [self.chance.below(nodes), self.chance.below(nodes)];
                let outer = pair.into_iter().max_by_key(|&node| remoteness(self.board.cell(node))).expect("two nodes");
                let old_price = self.board.price;
                let is_placed = self.place_again(&[outer], REACH_TO_GATHER, old_price);
                let lifted = &self.lifter.lifted;
                let before = || lifted.old_cells.iter().map(|&cell| remoteness(cell)).sum::<i64>();
                let after = || lifted.nodes.iter().map(|&node| remoteness(self.board.cell(node))).sum::<i64>();
                if !is_placed || (self.board.price == old_price && after() > before()) {
                    lifted.put_back(&mut self.board);
                }
            }
        }
    }

    fn middle(&self) -> Cell {
        let nodes = self.board.cells.len() as i64;
        let mean = |along: fn(&Cell) -> i32| {
            let sum: i64 = self.board.cells.iter().flatten().map(|cell| i64::from(along(cell))).sum();
            ((sum + nodes / 2) / nodes) as i32
        };
        Cell::new(mean(|cell| cell.x), mean(|cell| cell.y))
    }
}
