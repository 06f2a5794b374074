//! The baseline: simulated annealing of one room for each place, followed by short corridors.

use std::collections::BTreeSet;

use levelsmith_base::{Cell, Chance, Direction, Size};
use levelsmith_level::Mission;

use crate::Tally;

const MOVES_PER_PLACE: usize = 10_000;
const FIRST_TEMPERATURE: f64 = 2.0;
const LAST_TEMPERATURE: f64 = 0.1;
const LONGEST_CORRIDOR: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Free,
    Place(usize),
    Corridor,
}

struct Annealer {
    grid: Size,
    uses: Vec<Use>,
    cells: Vec<Cell>,
    neighbors: Vec<Vec<usize>>,
}

pub(crate) fn lay_out(mission: &Mission, chance: &mut Chance) -> Tally {
    let indices = mission.indices_by_id();
    let links: Vec<[usize; 2]> =
        mission.links.iter().map(|link| link.between.each_ref().map(|id| indices[&**id])).collect();
    let places = mission.places.len();
    let mut annealer = Annealer::scattered(places, &links, chance);
    let moves = MOVES_PER_PLACE * places;
    let cooling = (LAST_TEMPERATURE / FIRST_TEMPERATURE).powf(1.0 / moves as f64);
    let mut temperature = FIRST_TEMPERATURE;
    for _ in 0..moves {
        annealer.try_a_move(temperature, chance);
        temperature *= cooling;
    }
    let mut tally = Tally { places, links: links.len(), rooms: places, stairs: 0 };
    let mut doors = BTreeSet::new();
    for pair in links {
        let [from, to] = pair.map(|place| annealer.cells[place]);
        if from.steps_to(to) == 1 && doors.insert([from.min(to), from.max(to)]) {
            continue;
        }
        match (1..=LONGEST_CORRIDOR).find(|&length| annealer.dig(from, to, length)) {
            Some(length) => tally.rooms += length,
            None => tally.stairs += 1,
        }
    }
    tally
}

impl Annealer {
    fn scattered(places: usize, links: &[[usize; 2]], chance: &mut Chance) -> Self {
        let side = 2 * places.isqrt() as i32 + 4;
        let grid = Size::new(side, side);
        let mut cells: Vec<Cell> = Cell::all_within(grid).collect();
        chance.shuffle(&mut cells);
        cells.truncate(places);
        let mut annealer =
            Self { grid, uses: vec![Use::Free; grid.area()], cells, neighbors: vec![Vec::new(); places] };
        for place in 0..places {
            annealer.set(annealer.cells[place], Use::Place(place));
        }
        for &[first, second] in links {
            annealer.neighbors[first].push(second);
            annealer.neighbors[second].push(first);
        }
        annealer
    }

    fn get(&self, cell: Cell) -> Option<Use> {
        cell.index_in(self.grid).map(|index| self.uses[index])
    }

    fn set(&mut self, cell: Cell, to: Use) {
        self.uses[cell.index_in(self.grid).expect("the cell is on the grid")] = to;
    }

    /// The length of the links of whatever has a cell.
    fn cost(&self, of: Use) -> u32 {
        let Use::Place(place) = of else { return 0 };
        self.neighbors[place].iter().map(|&other| self.cells[place].steps_to(self.cells[other])).sum()
    }

    /// Moves a place to beside one of its neighbours, swapping it with what is there.
    fn try_a_move(&mut self, temperature: f64, chance: &mut Chance) {
        let place = chance.below(self.cells.len());
        let Some(&neighbor) = chance.pick(&self.neighbors[place]) else { return };
        let from = self.cells[place];
        let to = self.cells[neighbor].step(Direction::ALL[chance.below(Direction::ALL.len())]);
        let Some(other) = self.get(to) else { return };
        if to == from {
            return;
        }
        let before = self.cost(Use::Place(place)) + self.cost(other);
        self.put(place, to, other, from);
        let rise = f64::from(self.cost(Use::Place(place)) + self.cost(other)) - f64::from(before);
        if rise > 0.0 && chance.bits() as f64 >= (-rise / temperature).exp() * u64::MAX as f64 {
            self.put(place, from, other, to);
        }
    }

    fn put(&mut self, place: usize, cell: Cell, other: Use, others_cell: Cell) {
        self.cells[place] = cell;
        self.set(cell, Use::Place(place));
        self.set(others_cell, other);
        if let Use::Place(other) = other {
            self.cells[other] = others_cell;
        }
    }

    /// Takes `length` free cells that lead from one cell to the other, if there are any.
    fn dig(&mut self, from: Cell, to: Cell, length: usize) -> bool {
        if length == 0 {
            return from.steps_to(to) == 1;
        }
        for next in Direction::ALL.map(|side| from.step(side)) {
            if self.get(next) == Some(Use::Free) {
                self.set(next, Use::Corridor);
                if self.dig(next, to, length - 1) {
                    return true;
                }
                self.set(next, Use::Free);
            }
        }
        false
    }
}
