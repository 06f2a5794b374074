//! Places nodes one at a time, each on the cell that looks cheapest.
//!
//! Loops come first, a short one at a time, as they have the least freedom. Trees then grow from them, breadth first.
//! The searches are our own, as they stop after a few nodes and must not cost more than that in a large graph.

use std::collections::VecDeque;

use levelsmith_base::{Cell, Chance, Direction, Sides};
use smallvec::SmallVec;

use super::CORRIDOR_PRICE;
use super::board::{Board, Exit, Occupant};

/// Luck decides between cells whose prices differ by less than this.
const PRICE_LUCK: i32 = 30;
/// For an edge that is left with no side to leave by.
const LOST_SIDE_PRICE: i32 = 250;
/// For taking the last side that a neighbour could spare.
const LAST_SPARE_SIDE_PRICE: i32 = 15;
/// For closing off free cells, in which a long row of nodes could get stuck.
const PARTING_PRICE: i32 = 35;
/// For each step by which a loop strays too far to be closed with doors.
const STRAYING_PRICE: i32 = 50;
const MOST_STRAYING_PRICE: i32 = 300;
/// Cells behind a corridor are tried if none beside a neighbour is as cheap as this, and far cells likewise.
const PRICE_TO_TRY_CORRIDORS: i32 = CORRIDOR_PRICE + 2 * PRICE_LUCK;
const PRICE_TO_TRY_FAR_CELLS: i32 = LOST_SIDE_PRICE + 2 * PRICE_LUCK;
const FAR_CELLS_TRIED: i32 = 10;
/// A node with very many edges is tried beside only so many of its neighbours.
const MOST_NEIGHBORS_TRIED: usize = 8;
/// The most nodes that are followed to find where a loop closes.
const MOST_NODES_AHEAD: usize = 12;
const MOST_ANCHORS: usize = 4;
/// So many cells are looked at in about the time of one placing.
const CELLS_PER_PLACING: usize = 64;
/// A node with so many edges takes about the time of one placing, and the time grows with their square.
const EDGES_PER_PLACING: usize = 4;

/// A placed node that a path of unplaced ones must come back to.
#[derive(Clone, Copy)]
struct Anchor {
    cell: Cell,
    edges_away: u32,
}

/// An unplaced node on a loop with the one that is being placed.
#[derive(Clone, Copy)]
struct Ahead {
    node: usize,
    edges_away: u32,
    /// The node with which the path to it begins.
    by_way_of: usize,
}

/// The far end of an edge of the node that is being placed.
#[derive(Clone, Copy)]
struct PlacedNeighbor {
    exit: Exit,
    cell: Cell,
    /// Whether an earlier edge leads to the same node, and so has the wall between them.
    is_repeat: bool,
}

/// The node that is being placed, and the best cell for it so far.
struct Choice {
    node: usize,
    placed: SmallVec<[PlacedNeighbor; 4]>,
    unplaced_neighbors: usize,
    anchors: SmallVec<[Anchor; MOST_ANCHORS]>,
    first_side: usize,
    best_price: i32,
    best_cell: Option<Cell>,
}

/// Unplaced nodes that have a placed neighbour, in the order in which they are taken.
#[derive(Default)]
struct Frontier {
    closing_a_loop: VecDeque<usize>,
    on_a_loop: VecDeque<usize>,
    in_a_tree: VecDeque<usize>,
}

#[derive(Default)]
pub(super) struct Placer {
    frontier: Frontier,
    ahead: Vec<Ahead>,
    /// The work done so far.
    pub(super) placings: usize,
}

impl Placer {
    /// Places `nodes`, which are all that are off the board. It gives up, with false, once the price passes `most_price`.
    pub(super) fn place_all(
        &mut self,
        board: &mut Board,
        nodes: &[usize],
        most_price: i64,
        chance: &mut Chance,
    ) -> bool {
        self.frontier.closing_a_loop.clear();
        self.frontier.on_a_loop.clear();
        self.frontier.in_a_tree.clear();
        for &node in nodes {
            self.offer(board, node);
        }
        let mut next_on_loop = if nodes.len() == board.cells.len() { Some(nodes[0]) } else { None };
        while let Some(node) = self.next(board, next_on_loop) {
            next_on_loop = self.place(board, node, chance);
            if board.price > most_price {
                return false;
            }
            for exit in &board.exits[node] {
                if board.cells[exit.to].is_none() {
                    self.offer(board, exit.to);
                }
            }
        }
        true
    }

    #[inline]
    fn offer(&mut self, board: &Board, node: usize) {
        let mut placed = board.exits[node].iter().filter(|exit| board.cells[exit.to].is_some());
        let Some(first) = placed.next() else { return };
        if placed.next().is_some() {
            self.frontier.closing_a_loop.push_back(node);
        } else if board.is_on_loop[first.edge] {
            self.frontier.on_a_loop.push_back(node);
        } else {
            self.frontier.in_a_tree.push_back(node);
        }
    }

    #[inline]
    fn next(&mut self, board: &Board, next_on_loop: Option<usize>) -> Option<usize> {
        let first_unplaced = |queue: &mut VecDeque<usize>| {
            std::iter::from_fn(|| queue.pop_front()).find(|&node| board.cells[node].is_none())
        };
        first_unplaced(&mut self.frontier.closing_a_loop)
            .or(next_on_loop)
            .or_else(|| first_unplaced(&mut self.frontier.on_a_loop))
            .or_else(|| first_unplaced(&mut self.frontier.in_a_tree))
    }

    /// Places `node`. Answers with the next node of the shortest loop that it has begun, if it has begun one.
    fn place(&mut self, board: &mut Board, node: usize, chance: &mut Chance) -> Option<usize> {
        self.placings += (board.exits[node].len() / EDGES_PER_PLACING).pow(2).max(1);
        let mut choice = Choice {
            node,
            placed: SmallVec::new(),
            unplaced_neighbors: 0,
            anchors: SmallVec::new(),
            first_side: chance.below(Direction::ALL.len()),
            best_price: i32::MAX,
            best_cell: None,
        };
        for &exit in &board.exits[node] {
            match board.cells[exit.to] {
                Some(cell) => {
                    let is_repeat = choice.placed.iter().any(|earlier| earlier.exit.to == exit.to);
                    choice.placed.push(PlacedNeighbor { exit, cell, is_repeat });
                }
                None => choice.unplaced_neighbors += 1,
            }
        }
        let next_on_loop = self.find_anchors(board, node, &mut choice.anchors);
        let cell = self.choose_cell(board, &mut choice, chance);
        board.put(node, cell);
        for &PlacedNeighbor { exit, is_repeat, .. } in &choice.placed {
            let [from, to] = board.graph.edges[exit.edge].ends.map(|end| board.cell(end));
            let route = board.find_route(from, to, is_repeat, choice.first_side);
            board.lay(exit.edge, route);
        }
        next_on_loop
    }

    /// Answers with the first node on the way to the nearest anchor.
    #[inline]
    fn find_anchors(
        &mut self,
        board: &Board,
        node: usize,
        anchors: &mut SmallVec<[Anchor; MOST_ANCHORS]>,
    ) -> Option<usize> {
        let mut towards_nearest = None;
        self.ahead.clear();
        self.ahead.push(Ahead { node, edges_away: 0, by_way_of: node });
        for nth in 0..MOST_NODES_AHEAD {
            let Some(&from) = self.ahead.get(nth) else { break };
            let edges_away = from.edges_away + 1;
            for exit in board.exits[from.node].iter().filter(|exit| board.is_on_loop[exit.edge]) {
                if let Some(cell) = board.cells[exit.to] {
                    if nth > 0 && anchors.len() < MOST_ANCHORS {
                        anchors.push(Anchor { cell, edges_away });
                        towards_nearest.get_or_insert(from.by_way_of);
                    }
                } else if self.ahead.len() < MOST_NODES_AHEAD && self.ahead.iter().all(|seen| seen.node != exit.to) {
                    let by_way_of = if nth == 0 { exit.to } else { from.by_way_of };
                    self.ahead.push(Ahead { node: exit.to, edges_away, by_way_of });
                }
            }
        }
        towards_nearest
    }

    #[inline]
    fn choose_cell(&mut self, board: &Board, choice: &mut Choice, chance: &mut Chance) -> Cell {
        let Some(&PlacedNeighbor { cell: home, .. }) = choice.placed.first() else {
            return Cell::new(board.size.width / 2, board.size.height / 2);
        };
        let neighbors_tried = choice.placed.len().min(MOST_NEIGHBORS_TRIED);
        for nth in 0..neighbors_tried {
            choice.consider_beside(board, choice.placed[nth].cell, chance);
        }
        if choice.best_price > PRICE_TO_TRY_CORRIDORS {
            for nth in 0..neighbors_tried {
                for corridor in Direction::ALL.map(|side| choice.placed[nth].cell.step(side)) {
                    if board.is_free(corridor) {
                        choice.consider_beside(board, corridor, chance);
                    }
                }
            }
        }
        if choice.best_price > PRICE_TO_TRY_FAR_CELLS {
            for reach in 2..2 + FAR_CELLS_TRIED {
                let cell = home.shifted(chance.between(-reach, reach), chance.between(-reach, reach));
                if cell.is_within(board.size) && board.is_free(cell) {
                    choice.consider(board, cell, chance);
                }
            }
        }
        choice.best_cell.unwrap_or_else(|| self.any_free_cell(board, home))
    }

    /// The free cell that is nearest to `home` in reading order.
    #[cold]
    fn any_free_cell(&mut self, board: &Board, home: Cell) -> Cell {
        let width = board.size.width;
        let home_index = home.y * width + home.x;
        for apart in 1..board.size.area() as i32 {
            for index in [home_index + apart, home_index - apart] {
                let cell = Cell::new(index % width, index / width);
                if cell.is_within(board.size) && board.is_free(cell) {
                    self.placings += apart as usize / CELLS_PER_PLACING;
                    return cell;
                }
            }
        }
        unreachable!("a cell is kept for each node")
    }
}

impl Choice {
    #[inline]
    fn consider_beside(&mut self, board: &Board, middle: Cell, chance: &mut Chance) {
        for cell in Direction::ALL.map(|side| middle.step(side)) {
            if board.is_free(cell) {
                self.consider(board, cell, chance);
            }
        }
    }

    /// Takes the free `cell` as the best if it is.
    fn consider(&mut self, board: &Board, cell: Cell, chance: &mut Chance) {
        let mut price = chance.between(0, PRICE_LUCK - 1);
        let mut doors = Sides::NONE;
        for &PlacedNeighbor { exit, cell: other, is_repeat } in &self.placed {
            let route = board.find_route(other, cell, is_repeat, self.first_side);
            price += board.price_of(exit.edge, route, other.steps_to(cell));
            if board.minds_doors
                && let Some([others_side, own_side]) = route.sides([other, cell])
            {
                price += board.price_of_another_door(exit.to, others_side);
                doors = doors.with(own_side);
            }
        }
        price += board.price_of_doors(self.node, doors);
        for anchor in &self.anchors {
            let steps_too_far = anchor.cell.steps_to(cell).saturating_sub(anchor.edges_away) as i32;
            price += (STRAYING_PRICE * steps_too_far).min(MOST_STRAYING_PRICE);
        }
        if price < self.best_price {
            price += self.crowding_price(board, cell);
        }
        if price < self.best_price && self.anchors.is_empty() && parts_free_cells(board, cell) {
            price += PARTING_PRICE;
        }
        if price < self.best_price {
            self.best_price = price;
            self.best_cell = Some(cell);
        }
    }

    /// What it may come to cost that the node on `cell`, and those round it, have too few free sides for their edges.
    #[inline]
    fn crowding_price(&self, board: &Board, cell: Cell) -> i32 {
        let mut price = 0;
        let mut free_sides = 0;
        for beside in Direction::ALL.map(|side| cell.step(side)) {
            match board.occupant(beside) {
                Occupant::Nobody => free_sides += 1,
                Occupant::Node(other) => {
                    let wanted = board.unrouted[other as usize];
                    if wanted == 0 || self.placed.iter().any(|neighbor| neighbor.exit.to == other as usize) {
                        continue;
                    }
                    match board.free_sides(beside).saturating_sub(wanted) {
                        0 => price += LOST_SIDE_PRICE,
                        1 => price += LAST_SPARE_SIDE_PRICE,
                        _ => {}
                    }
                }
                Occupant::Corridor | Occupant::Rim => {}
            }
        }
        price + LOST_SIDE_PRICE * self.unplaced_neighbors.saturating_sub(free_sides) as i32
    }
}

/// Whether the free cells beside `cell` are joined to each other only through it, as far as its corners tell.
#[inline]
fn parts_free_cells(board: &Board, cell: Cell) -> bool {
    let ends_a_run = |&nth: &usize| {
        let beside = cell.step(Direction::ALL[nth]);
        let next_side = Direction::ALL[(nth + 1) % Direction::ALL.len()];
        board.is_free(beside) && !(board.is_free(beside.step(next_side)) && board.is_free(cell.step(next_side)))
    };
    (0..Direction::ALL.len()).filter(ends_a_run).count() > 1
}
