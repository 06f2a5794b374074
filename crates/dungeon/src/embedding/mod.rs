//! Puts the nodes of a connected graph on a grid, one to a cell, so that its edges join neighbours.
//!
//! That cannot always be done, so an edge may also take a corridor of free cells, or be a staircase, and each has its
//! price. A staircase joins any two cells, so every graph that has no more nodes than there are cells has an embedding,
//! and the search only makes it cheaper.
//!
//! The nodes are first placed one at a time, each where it is cheapest (`placing`). The search (`search`) then lifts a
//! few nodes round an edge that is no door, places them again, and keeps the result if it is no dearer. Its work is
//! local, and is counted in placings, so the time grows with the nodes and the result is the same on every machine.

mod board;
mod lifting;
mod placing;
mod search;

use levelsmith_base::{Cell, Chance, Direction, Sides, Size};

/// The price of one cell of corridor. Other prices are set against it.
pub(crate) const CORRIDOR_PRICE: i32 = 100;
/// For a node whose doors are not welcome: more than the longest corridor, and less than a staircase.
const UNWELCOME_DOORS_PRICE: i32 = 9 * CORRIDOR_PRICE / 4;
const LONGEST_CORRIDOR: usize = 2;
/// With no grid to keep to, the nodes have a square whose side is twice that of one that they would fill, and this.
const SPARE_SIDE: usize = 12;

/// A connected graph. Two nodes may have several edges.
#[derive(Clone, Debug, Default)]
pub(crate) struct Graph {
    pub(crate) nodes: Vec<Node>,
    pub(crate) edges: Vec<Edge>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The nodes of a group stand for one thing, so the search may hand an edge from one of them to the next.
    pub(crate) group: usize,
    /// It is handed no edge once it has so many.
    pub(crate) most_edges: usize,
    pub(crate) welcome_doors: DoorArrangements,
}

/// A set of the 16 arrangements of doors that a node can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DoorArrangements(u16);

impl DoorArrangements {
    pub(crate) const ALL: Self = Self(u16::MAX);

    /// Those that have doors only on the sides of one of `choices`.
    pub(crate) fn within_any_of(choices: impl Iterator<Item = Sides>) -> Self {
        let mut arrangements = 0;
        for allowed in choices.map(Self::number) {
            for number in (0..u16::BITS).filter(|number| number & !allowed == 0) {
                arrangements |= 1 << number;
            }
        }
        Self(arrangements)
    }

    #[inline]
    fn number(doors: Sides) -> u32 {
        Direction::ALL.into_iter().map(|side| u32::from(doors.contains(side)) << side as u32).sum()
    }

    #[inline]
    fn contains(self, doors: Sides) -> bool {
        self == Self::ALL || self.0 >> Self::number(doors) & 1 == 1
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    /// Two different nodes.
    pub(crate) ends: [usize; 2],
    pub(crate) stairs_price: i32,
}

/// The one of `ends` that is not `node`.
#[inline]
pub(crate) fn far_end([first, second]: [usize; 2], node: usize) -> usize {
    if first == node { second } else { first }
}

/// What an embedding keeps to.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    /// The largest area that it may use, which has a cell for each node.
    pub(crate) grid: Size,
    /// The most cells for nodes and corridors together.
    pub(crate) most_cells: usize,
    /// What a staircase costs more for each step between its ends.
    pub(crate) stairs_price_per_step: i32,
}

/// How an edge gets from its first end to its second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Doors(Corridor),
    Stairs,
}

/// The cells between the ends of an edge, in order. Neighbours have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Corridor {
    cells: [Cell; LONGEST_CORRIDOR],
    length: u8,
}

impl Corridor {
    #[inline]
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.length)]
    }
}

impl Route {
    /// The sides by which it leaves its two `ends`, unless it is a staircase.
    #[inline]
    fn sides(self, [from, to]: [Cell; 2]) -> Option<[Direction; 2]> {
        let Self::Doors(corridor) = self else { return None };
        let first = corridor.cells().first().copied().unwrap_or(to);
        let last = corridor.cells().last().copied().unwrap_or(from);
        Some([from.side_towards(first)?, to.side_towards(last)?])
    }

    #[inline]
    fn is_one_door(self) -> bool {
        matches!(self, Self::Doors(Corridor { length: 0, .. }))
    }
}

/// A graph on a grid.
#[derive(Clone, Debug)]
pub(crate) struct Embedding {
    /// The graph, whose edges may have gone to other nodes of the same groups.
    pub(crate) graph: Graph,
    /// For each node.
    pub(crate) cells: Vec<Cell>,
    /// For each edge.
    pub(crate) routes: Vec<Route>,
}

impl Embedding {
    /// Embeds `graph`, which has a node at least.
    pub(crate) fn of(graph: Graph, terms: Terms, chance: &mut Chance) -> Self {
        let size = working_area(graph.nodes.len(), terms.grid);
        search::embed(board::Board::new(graph, size, terms), chance)
    }

    /// The cells of its nodes and corridors.
    fn cells_mut(&mut self) -> impl Iterator<Item = &mut Cell> {
        let corridors = self.routes.iter_mut().flat_map(|route| match route {
            Route::Doors(corridor) => &mut corridor.cells[..usize::from(corridor.length)],
            Route::Stairs => &mut [],
        });
        self.cells.iter_mut().chain(corridors)
    }

    /// Moves it to the middle of `grid`. With none, it gets the smallest that holds it. Answers with the grid.
    pub(crate) fn centre_in(&mut self, grid: Option<Size>) -> Size {
        let (corner, size) = bounding_box(self.cells_mut().map(|cell| *cell));
        let grid = grid.unwrap_or(size);
        let across = (grid.width - size.width) / 2 - corner.x;
        let down = (grid.height - size.height) / 2 - corner.y;
        for cell in self.cells_mut() {
            *cell = cell.shifted(across, down);
        }
        grid
    }
}

/// The top left corner and the size of the smallest rectangle round `cells`, of which there is at least one.
pub(crate) fn bounding_box(cells: impl Iterator<Item = Cell>) -> (Cell, Size) {
    let [first, last] = Cell::corners_round(cells).expect("there is a cell");
    (first, first.size_to(last))
}

/// As much of `grid` as so many `nodes` can make use of.
fn working_area(nodes: usize, grid: Size) -> Size {
    let side = 2 * nodes.isqrt() + SPARE_SIDE;
    // A narrow grid is used for more of its length.
    let length_beside = |breadth: i32| (side * side / side.min(breadth as usize)).min(i32::MAX as usize) as i32;
    Size::new(grid.width.min(length_beside(grid.height)), grid.height.min(length_beside(grid.width)))
}
