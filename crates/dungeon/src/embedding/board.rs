//! An embedding while it is being made: some nodes have a cell, and the edges between those have a route.

use levelsmith_base::{Cell, Direction, Sides, Size};
use petgraph::graph::UnGraph;
use petgraph::visit::EdgeRef;
use smallvec::SmallVec;

use super::{CORRIDOR_PRICE, Corridor, DoorArrangements, Embedding, Graph, Route, Terms, UNWELCOME_DOORS_PRICE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occupant {
    Nobody,
    Node(u32),
    Corridor,
    /// The rim round the board saves checking for its edge.
    Rim,
}

/// An edge, as one of its ends sees it.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) edge: usize,
    pub(super) to: usize,
}

pub(super) struct Board {
    pub(super) graph: Graph,
    /// For each node.
    pub(super) exits: Vec<SmallVec<[Exit; 4]>>,
    /// For each edge, whether it lies on a loop, or may come to when edges are handed on.
    pub(super) is_on_loop: Vec<bool>,
    pub(super) size: Size,
    occupants: Vec<Occupant>,
    pub(super) cells: Vec<Option<Cell>>,
    pub(super) routes: Vec<Option<Route>>,
    /// For each node, how many of its edges have no route yet.
    pub(super) unrouted: Vec<usize>,
    /// Whether some doors are not welcome at some node. Only then are the `doors` of each node kept.
    pub(super) minds_doors: bool,
    doors: Vec<Sides>,
    /// Of all the routes, and the doors that are not welcome.
    pub(super) price: i64,
    /// How many more cells may be corridors, with one kept for each node.
    spare_cells: usize,
    stairs_price_per_step: i32,
}

impl Board {
    pub(super) fn new(graph: Graph, size: Size, terms: Terms) -> Self {
        let nodes = graph.nodes.len();
        let mut exits = vec![SmallVec::<[Exit; 4]>::new(); nodes];
        for (edge, joined) in graph.edges.iter().enumerate() {
            let [first, second] = joined.ends;
            exits[first].push(Exit { edge, to: second });
            exits[second].push(Exit { edge, to: first });
        }
        let mut board = Self {
            is_on_loop: edges_on_loops(&graph),
            size,
            occupants: vec![Occupant::Rim; Size::new(size.width + 2, size.height + 2).area()],
            cells: vec![None; nodes],
            routes: vec![None; graph.edges.len()],
            unrouted: exits.iter().map(SmallVec::len).collect(),
            minds_doors: graph.nodes.iter().any(|node| node.welcome_doors != DoorArrangements::ALL),
            doors: vec![Sides::NONE; nodes],
            price: 0,
            spare_cells: size.area().min(terms.most_cells).checked_sub(nodes).expect("each node has a cell"),
            stairs_price_per_step: terms.stairs_price_per_step,
            exits,
            graph,
        };
        for cell in Cell::all_within(size) {
            board.occupy(cell, Occupant::Nobody);
        }
        board
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        ((cell.y + 1) * (self.size.width + 2) + cell.x + 1) as usize
    }

    #[inline]
    fn occupy(&mut self, cell: Cell, occupant: Occupant) {
        let index = self.index(cell);
        self.occupants[index] = occupant;
    }

    /// `cell` is on the board or its rim.
    #[inline]
    pub(super) fn occupant(&self, cell: Cell) -> Occupant {
        self.occupants[self.index(cell)]
    }

    #[inline]
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.occupant(cell) == Occupant::Nobody
    }

    #[inline]
    pub(super) fn free_sides(&self, cell: Cell) -> usize {
        Direction::ALL.into_iter().filter(|&side| self.is_free(cell.step(side))).count()
    }

    #[inline]
    pub(super) fn cell(&self, node: usize) -> Cell {
        self.cells[node].expect("the node is on the board")
    }

    /// The cheapest route between two cells. Of several, it takes the first clockwise from `first_side`.
    #[inline]
    pub(super) fn find_route(&self, from: Cell, to: Cell, has_door_already: bool, first_side: usize) -> Route {
        let steps = from.steps_to(to);
        if steps == 1 && !has_door_already {
            return Route::Doors(Corridor::default());
        }
        // A corridor's length is odd or even with the distance, and it takes two cells to go round a door.
        let length = if steps == 2 { 1 } else { 2 };
        if steps > 3 || length > self.spare_cells {
            return Route::Stairs;
        }
        for turn in 0..Direction::ALL.len() {
            let near = from.step(Direction::ALL[(first_side + turn) % Direction::ALL.len()]);
            if near.steps_to(to) as usize != length || !self.is_free(near) {
                continue;
            }
            if length == 1 {
                return Route::Doors(Corridor { cells: [near; 2], length: 1 });
            }
            let mut onwards = Direction::ALL.into_iter().map(|side| near.step(side));
            if let Some(far) = onwards.find(|&far| far != from && far.steps_to(to) == 1 && self.is_free(far)) {
                return Route::Doors(Corridor { cells: [near, far], length: 2 });
            }
        }
        Route::Stairs
    }

    /// What `edge` costs on `route`, with its ends so many `steps` apart.
    #[inline]
    pub(super) fn price_of(&self, edge: usize, route: Route, steps: u32) -> i32 {
        match route {
            Route::Doors(corridor) => CORRIDOR_PRICE * i32::from(corridor.length),
            Route::Stairs => self.graph.edges[edge].stairs_price + self.stairs_price_per_step * steps as i32,
        }
    }

    #[inline]
    fn price_where_it_lies(&self, edge: usize, route: Route) -> i64 {
        let [first, second] = self.graph.edges[edge].ends;
        self.price_of(edge, route, self.cell(first).steps_to(self.cell(second))).into()
    }

    /// What `node` costs for having `doors`.
    #[inline]
    pub(super) fn price_of_doors(&self, node: usize, doors: Sides) -> i32 {
        if self.graph.nodes[node].welcome_doors.contains(doors) { 0 } else { UNWELCOME_DOORS_PRICE }
    }

    /// What `node` would cost more for a door on `side`.
    #[inline]
    pub(super) fn price_of_another_door(&self, node: usize, side: Direction) -> i32 {
        self.price_of_doors(node, self.doors[node].with(side)) - self.price_of_doors(node, self.doors[node])
    }

    /// Whether `edge`, which has a route, costs anything, or ends at a node that does.
    #[inline]
    pub(super) fn is_flaw(&self, edge: usize) -> bool {
        let has_unwelcome_doors = |node: usize| self.price_of_doors(node, self.doors[node]) > 0;
        !self.routes[edge].expect("the edge has a route").is_one_door()
            || self.minds_doors && self.graph.edges[edge].ends.into_iter().any(has_unwelcome_doors)
    }

    /// Applies `change` to the doors of each end of `edge`, with the side by which `route` leaves it.
    #[inline]
    fn change_doors(&mut self, edge: usize, route: Route, change: fn(Sides, Direction) -> Sides) {
        let ends = self.graph.edges[edge].ends;
        if self.minds_doors
            && let Some(sides) = route.sides(ends.map(|end| self.cell(end)))
        {
            for (node, side) in ends.into_iter().zip(sides) {
                let doors = change(self.doors[node], side);
                self.price += i64::from(self.price_of_doors(node, doors) - self.price_of_doors(node, self.doors[node]));
                self.doors[node] = doors;
            }
        }
    }

    /// Puts `node` on a free `cell`, with no routes.
    #[inline]
    pub(super) fn put(&mut self, node: usize, cell: Cell) {
        self.cells[node] = Some(cell);
        self.occupy(cell, Occupant::Node(node as u32));
    }

    /// Gives a route to an edge that has none, and whose ends are on the board.
    #[inline]
    pub(super) fn lay(&mut self, edge: usize, route: Route) {
        self.routes[edge] = Some(route);
        self.price += self.price_where_it_lies(edge, route);
        self.change_doors(edge, route, Sides::with);
        if let Route::Doors(corridor) = route {
            for &cell in corridor.cells() {
                self.occupy(cell, Occupant::Corridor);
                self.spare_cells -= 1;
            }
        }
        for end in self.graph.edges[edge].ends {
            self.unrouted[end] -= 1;
        }
    }

    #[inline]
    fn take_up(&mut self, edge: usize) {
        let Some(route) = self.routes[edge].take() else { return };
        self.price -= self.price_where_it_lies(edge, route);
        self.change_doors(edge, route, Sides::without);
        if let Route::Doors(corridor) = route {
            for &cell in corridor.cells() {
                self.occupy(cell, Occupant::Nobody);
                self.spare_cells += 1;
            }
        }
        for end in self.graph.edges[edge].ends {
            self.unrouted[end] += 1;
        }
    }

    /// Takes `node` off the board with its routes, if it is on it.
    #[inline]
    pub(super) fn lift(&mut self, node: usize) {
        let Some(cell) = self.cells[node] else { return };
        for nth in 0..self.exits[node].len() {
            self.take_up(self.exits[node][nth].edge);
        }
        self.occupy(cell, Occupant::Nobody);
        self.cells[node] = None;
    }

    /// Moves the end that `edge` has at the node `from` to the node `to`. Neither is on the board.
    pub(super) fn hand_over(&mut self, edge: usize, from: usize, to: usize) {
        let far_end = super::far_end(self.graph.edges[edge].ends, from);
        let ends = &mut self.graph.edges[edge].ends;
        ends[usize::from(ends[1] == from)] = to;
        self.exits[from].retain(|exit| exit.edge != edge);
        self.exits[to].push(Exit { edge, to: far_end });
        self.exits[far_end].iter_mut().find(|exit| exit.edge == edge).expect("an edge is at both its ends").to = to;
        self.unrouted[from] -= 1;
        self.unrouted[to] += 1;
    }

    pub(super) fn finish(self) -> Embedding {
        Embedding {
            cells: self.cells.into_iter().map(|cell| cell.expect("every node has been placed")).collect(),
            routes: self.routes.into_iter().map(|route| route.expect("every node has been placed")).collect(),
            graph: self.graph,
        }
    }
}

fn edges_on_loops(graph: &Graph) -> Vec<bool> {
    let plain =
        UnGraph::<(), ()>::from_edges(graph.edges.iter().map(|edge| (edge.ends[0] as u32, edge.ends[1] as u32)));
    let mut is_on_loop = vec![true; graph.edges.len()];
    for bridge in petgraph::algo::bridges(&plain) {
        is_on_loop[bridge.id().index()] = false;
    }
    let groups_of = |edge: usize| graph.edges[edge].ends.map(|end| graph.nodes[end].group);
    let groups = graph.nodes.iter().map(|node| node.group + 1).max().unwrap_or(0);
    let mut has_loop = vec![false; groups];
    for edge in (0..graph.edges.len()).filter(|&edge| is_on_loop[edge]) {
        for group in groups_of(edge) {
            has_loop[group] = true;
        }
    }
    for (edge, is_on_loop) in is_on_loop.iter_mut().enumerate() {
        let [first, second] = groups_of(edge);
        *is_on_loop |= first == second && has_loop[first];
    }
    is_on_loop
}
