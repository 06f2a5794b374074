//! Where to draw a mission's places when the designer has not said.
//!
//! Each group of linked places is put on a grid as a dungeon's rooms are, so most links are one step long and cross
//! nothing. The few that are longer are then untangled, and the groups are set side by side.

mod untangling;

use std::cmp::Reverse;

use levelsmith_base::{Cell, Chance, Role, Size};
use petgraph::unionfind::UnionFind;

use super::{Mission, Place};
use crate::embedding::{CORRIDOR_PRICE, DoorArrangements, Edge, Embedding, Graph, Node, Terms, bounding_box};

/// A link that finds no free cells to run through may have to cross others, and the more so the longer it is.
const LONG_LINK_PRICE: i32 = 2 * CORRIDOR_PRICE;
const LONG_LINK_PRICE_PER_STEP: i32 = CORRIDOR_PRICE / 2;
/// A tangled group is arranged several times over, as often as this many places allow, and the clearest is taken.
const PLACES_IN_ALL_TRIES: usize = 400;
const MOST_TRIES: usize = 6;
/// Rows of groups make an area that is about so many times as wide as it is high, in cells.
const WIDTH_TO_HEIGHT: usize = 2;

impl Mission {
    /// For each place, where to draw its middle so that links are short and seldom cross, in points from `[0, 0]`.
    ///
    /// It depends only on the order of the places, the links and the start, and takes any mission, valid or not.
    #[doc(hidden)]
    pub fn arrangement(&self) -> Vec<[i32; 2]> {
        let mut groups = self.linked_groups();
        groups.sort_by_key(|group| (group.start.is_none(), Reverse(group.places.len())));
        let drawings: Vec<Vec<Cell>> = groups.iter().map(Group::draw).collect();
        let sizes: Vec<Size> = drawings.iter().map(|cells| bounding_box(cells.iter().copied()).1).collect();
        let mut positions = vec![[0, 0]; self.places.len()];
        for ((group, cells), corner) in groups.iter().zip(drawings).zip(set_in_rows(&sizes)) {
            for (&place, cell) in group.places.iter().zip(cells) {
                let [across, down] = Place::SPACING;
                positions[place] = [(corner.x + cell.x) * across, (corner.y + cell.y) * down];
            }
        }
        positions
    }

    /// A link that leads nowhere, or to its own place, joins nothing. Several between two places count as one.
    fn linked_groups(&self) -> Vec<Group> {
        let indices = self.indices_by_id();
        let mut pairs = Vec::new();
        let mut sets = UnionFind::new(self.places.len());
        for link in &self.links {
            if let [Some(&first), Some(&second)] = link.between.each_ref().map(|id| indices.get(&**id))
                && first != second
            {
                pairs.push([first.min(second), first.max(second)]);
                sets.union(first, second);
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        let mut groups: Vec<Group> = Vec::new();
        let mut group_of_set = vec![None; self.places.len()];
        let mut group_and_node = Vec::with_capacity(self.places.len());
        for (index, place) in self.places.iter().enumerate() {
            let number = *group_of_set[sets.find_mut(index)].get_or_insert(groups.len());
            if number == groups.len() {
                groups.push(Group::default());
            }
            let group = &mut groups[number];
            if place.role == Some(Role::Start) {
                group.start.get_or_insert(group.places.len());
            }
            group_and_node.push((number, group.places.len()));
            group.places.push(index);
        }
        for pair in pairs {
            let (number, _) = group_and_node[pair[0]];
            groups[number].links.push(pair.map(|place| group_and_node[place].1));
        }
        groups
    }
}

/// Places that links join. Links and the start name them by their order here.
#[derive(Default)]
struct Group {
    places: Vec<usize>,
    links: Vec<[usize; 2]>,
    start: Option<usize>,
}

impl Group {
    /// A cell for each place, from the top left corner.
    fn draw(&self) -> Vec<Cell> {
        if self.links.is_empty() {
            return vec![Cell::default()];
        }
        let graph = Graph {
            nodes: (0..self.places.len())
                .map(|group| Node { group, most_edges: usize::MAX, welcome_doors: DoorArrangements::ALL })
                .collect(),
            edges: self.links.iter().map(|&ends| Edge { ends, stairs_price: LONG_LINK_PRICE }).collect(),
        };
        let grid = Size::new(i32::MAX, i32::MAX);
        let terms = Terms { grid, most_cells: usize::MAX, stairs_price_per_step: LONG_LINK_PRICE_PER_STEP };
        let chance = &mut Chance::new(0);
        let mut best: Option<(u64, Vec<Cell>)> = None;
        for _ in 0..(PLACES_IN_ALL_TRIES / self.places.len().max(self.links.len())).clamp(1, MOST_TRIES) {
            let mut cells = Embedding::of(graph.clone(), terms, chance).cells;
            let trouble = untangling::untangle(&mut cells, &self.links, chance);
            if best.as_ref().is_none_or(|(least, _)| trouble < *least) {
                best = Some((trouble, cells));
            }
            if trouble < untangling::TROUBLE_OF_A_CROSSING {
                break;
            }
        }
        let (_, mut cells) = best.expect("there is a try");
        self.turn_to_read(&mut cells);
        cells
    }

    /// Makes the drawing wider than it is high, with the start towards its top left corner.
    fn turn_to_read(&self, cells: &mut [Cell]) {
        let (corner, size) = bounding_box(cells.iter().copied());
        let start = cells[self.start.unwrap_or(0)].shifted(-corner.x, -corner.y);
        let along = |at: i32, start: i32, side: i32| if 2 * start >= side { side - 1 - at } else { at };
        for cell in cells {
            let x = along(cell.x - corner.x, start.x, size.width);
            let y = along(cell.y - corner.y, start.y, size.height);
            *cell = if size.height > size.width { Cell::new(y, x) } else { Cell::new(x, y) };
        }
    }
}

/// The top left corner of each of `sizes`, when they are set in rows. Only single places touch each other.
fn set_in_rows(sizes: &[Size]) -> Vec<Cell> {
    let with_gap = |size: Size| if size.area() > 1 { Size::new(size.width + 1, size.height + 1) } else { size };
    let area: usize = sizes.iter().map(|&size| with_gap(size).area()).sum();
    let row_width = (WIDTH_TO_HEIGHT * area).isqrt() as i32;
    let mut corners = Vec::with_capacity(sizes.len());
    let mut next = Cell::default();
    let mut row_height = 0;
    for &size in sizes {
        if next.x > 0 && next.x + size.width > row_width {
            next = Cell::new(0, next.y + row_height);
            row_height = 0;
        }
        corners.push(next);
        next.x += with_gap(size).width;
        row_height = row_height.max(with_gap(size).height);
    }
    corners
}
