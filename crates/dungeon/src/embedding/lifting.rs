//! Which nodes are lifted to be placed again, and how that is undone.

use levelsmith_base::{Cell, Chance, Direction};
use smallvec::SmallVec;

use super::Route;
use super::board::{Board, Occupant};

/// So many steps are tried along edges for each node that is wanted.
const STEPS_PER_NODE: usize = 3;
/// How often, in a hundred, nodes that only lie nearby are lifted too, and the longest walk that finds them.
const PERCENT_WITH_BYSTANDERS: u32 = 30;
const LONGEST_WALK: usize = 4;
/// How often, in a hundred, two lifted nodes of one group trade an edge.
const PERCENT_WITH_TRADE: u32 = 30;

/// How much is lifted at once. Each figure bounds a draw.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) nodes: usize,
    /// A part that hangs on the lifted nodes goes with them, if it is no larger. Left behind, it would hold them still.
    pub(super) hanging_nodes: usize,
}

/// An edge that has gone from one node to another.
#[derive(Clone, Copy)]
struct Handed {
    edge: usize,
    from: usize,
    to: usize,
}

/// Nodes that have been taken off the board, with all that it takes to put them back.
#[derive(Clone, Default)]
pub(super) struct Lifted {
    pub(super) nodes: Vec<usize>,
    pub(super) old_cells: Vec<Cell>,
    old_routes: Vec<(usize, Route)>,
    handed: SmallVec<[Handed; 2]>,
}

impl Lifted {
    /// Makes the board as it was before, wherever the nodes have been placed since.
    pub(super) fn put_back(&self, board: &mut Board) {
        for &node in &self.nodes {
            board.lift(node);
        }
        for handed in self.handed.iter().rev() {
            board.hand_over(handed.edge, handed.to, handed.from);
        }
        for (&node, &cell) in self.nodes.iter().zip(&self.old_cells) {
            board.put(node, cell);
        }
        for &(edge, route) in &self.old_routes {
            board.lay(edge, route);
        }
    }
}

/// Lifts nodes. It tells what it has seen by stamps, so that nothing has to be cleared between two liftings.
pub(super) struct Lifter {
    pub(super) lifted: Lifted,
    /// For each node, the stamp of the last lifting or part that it was in.
    stamps: Vec<u64>,
    /// The parts of a lifting have the stamps after its own.
    lifting_stamp: u64,
    part_stamp: u64,
    part: Vec<usize>,
}

impl Lifter {
    pub(super) fn new(nodes: usize) -> Self {
        Self { lifted: Lifted::default(), stamps: vec![0; nodes], lifting_stamp: 0, part_stamp: 0, part: Vec::new() }
    }

    /// Lifts the nodes `first`, and some round them, from a board that has all its nodes.
    pub(super) fn lift_around(&mut self, board: &mut Board, first: &[usize], reach: Reach, chance: &mut Chance) {
        self.lifting_stamp = self.part_stamp + 1;
        self.part_stamp = self.lifting_stamp;
        self.lifted.nodes.clear();
        for &node in first {
            self.choose(node);
        }
        self.choose_along_edges(board, 1 + chance.below(reach.nodes), chance);
        if chance.odds(PERCENT_WITH_BYSTANDERS, 100) {
            self.choose_bystanders(board, board.cell(first[chance.below(first.len())]), chance);
        }
        let traders = if chance.odds(PERCENT_WITH_TRADE, 100) { self.choose_traders(board, chance) } else { None };
        self.choose_hanging_parts(board, chance.below(reach.hanging_nodes + 1));
        self.lift_chosen(board);
        if let Some([giver, taker]) = traders {
            self.trade(board, giver, taker, chance);
        }
    }

    #[inline]
    fn choose(&mut self, node: usize) {
        if self.stamps[node] != self.lifting_stamp {
            self.stamps[node] = self.lifting_stamp;
            self.lifted.nodes.push(node);
        }
    }

    fn choose_along_edges(&mut self, board: &Board, wanted: usize, chance: &mut Chance) {
        for _ in 0..STEPS_PER_NODE * wanted {
            if self.lifted.nodes.len() >= wanted {
                break;
            }
            let from = self.lifted.nodes[chance.below(self.lifted.nodes.len())];
            if let Some(exit) = chance.pick(&board.exits[from]) {
                self.choose(exit.to);
            }
        }
    }

    fn choose_bystanders(&mut self, board: &Board, mut cell: Cell, chance: &mut Chance) {
        for _ in 0..=chance.below(LONGEST_WALK) {
            cell = cell.step(Direction::ALL[chance.below(Direction::ALL.len())]);
            match board.occupant(cell) {
                Occupant::Node(node) => self.choose(node as usize),
                Occupant::Nobody | Occupant::Corridor => {}
                Occupant::Rim => break,
            }
        }
    }

    /// A chosen node, and a neighbour in its own group.
    fn choose_traders(&mut self, board: &Board, chance: &mut Chance) -> Option<[usize; 2]> {
        let group_of = |node: usize| board.graph.nodes[node].group;
        let [giver, taker] = self.lifted.nodes.iter().find_map(|&node| {
            let exits = board.exits[node].iter().filter(|exit| group_of(exit.to) == group_of(node));
            let fellows: SmallVec<[usize; 4]> = exits.map(|exit| exit.to).collect();
            if fellows.is_empty() { None } else { Some([node, fellows[chance.below(fellows.len())]]) }
        })?;
        self.choose(taker);
        Some([giver, taker])
    }

    fn choose_hanging_parts(&mut self, board: &Board, most_nodes: usize) {
        for nth in 0..self.lifted.nodes.len() {
            for exit in &board.exits[self.lifted.nodes[nth]] {
                if self.stamps[exit.to] < self.lifting_stamp && self.find_part(board, exit.to, most_nodes) {
                    for &node in &self.part {
                        self.stamps[node] = self.lifting_stamp;
                        self.lifted.nodes.push(node);
                    }
                }
            }
        }
    }

    /// Gathers the nodes that doors join to `first` without a chosen one. Answers whether they are few enough.
    #[inline]
    fn find_part(&mut self, board: &Board, first: usize, most_nodes: usize) -> bool {
        self.part_stamp += 1;
        self.stamps[first] = self.part_stamp;
        self.part.clear();
        self.part.push(first);
        let mut followed = 0;
        while followed < self.part.len() && self.part.len() <= most_nodes {
            for exit in &board.exits[self.part[followed]] {
                let stamp = self.stamps[exit.to];
                let is_known = stamp == self.lifting_stamp || stamp == self.part_stamp;
                if is_known || matches!(board.routes[exit.edge], Some(Route::Stairs)) {
                    continue;
                }
                // It is in an earlier part, which was too large.
                if stamp > self.lifting_stamp {
                    return false;
                }
                self.stamps[exit.to] = self.part_stamp;
                self.part.push(exit.to);
            }
            followed += 1;
        }
        self.part.len() <= most_nodes
    }

    fn lift_chosen(&mut self, board: &mut Board) {
        let Lifted { nodes, old_cells, old_routes, handed } = &mut self.lifted;
        old_cells.clear();
        old_routes.clear();
        handed.clear();
        for &node in nodes.iter() {
            old_cells.push(board.cell(node));
            for exit in &board.exits[node] {
                if let Some(route) = board.routes[exit.edge] {
                    old_routes.push((exit.edge, route));
                }
            }
            board.lift(node);
        }
    }

    /// Hands an edge that leaves their group from `giver` to `taker`, and one back if need or luck will have it.
    fn trade(&mut self, board: &mut Board, giver: usize, taker: usize, chance: &mut Chance) {
        let Some(given) = any_edge_out_of_group(board, giver, chance) else { return };
        let is_taker_full = board.exits[taker].len() >= board.graph.nodes[taker].most_edges;
        if is_taker_full || chance.odds(1, 2) {
            let Some(returned) = any_edge_out_of_group(board, taker, chance) else { return };
            self.hand_over(board, Handed { edge: returned, from: taker, to: giver });
        }
        self.hand_over(board, Handed { edge: given, from: giver, to: taker });
    }

    fn hand_over(&mut self, board: &mut Board, handed: Handed) {
        board.hand_over(handed.edge, handed.from, handed.to);
        self.lifted.handed.push(handed);
    }
}

fn any_edge_out_of_group(board: &Board, node: usize, chance: &mut Chance) -> Option<usize> {
    let nodes = &board.graph.nodes;
    let leaving = board.exits[node].iter().filter(|exit| nodes[exit.to].group != nodes[node].group);
    let edges: SmallVec<[usize; 4]> = leaving.map(|exit| exit.edge).collect();
    chance.pick(&edges).copied()
}
