//! Where the rooms and doors go.
//!
//! A layout is a spine that leads from the start to a loop of four at the depth wanted, and *ears*: runs of new rooms
//! that leave the map and join it again. An ear is never a short cut, so no depth changes once it is set.

use std::collections::{BTreeMap, VecDeque};

use levelsmith_base::{Cell, Chance, Direction, Sides, Size};
use smallvec::SmallVec;

use super::catalog::Catalog;

const LONGEST_EAR: usize = 5;

/// A room that has a place and doors, but no tiles yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) at: Cell,
    pub(super) doors: Sides,
    pub(super) depth: u32,
}

/// A map that is being laid out. Its first place is the start.
pub(super) struct Layout<'a> {
    catalog: &'a Catalog,
    /// The sides on which each pinned room can take a door.
    pins: &'a BTreeMap<Cell, Sides>,
    grid: Size,
    pub(super) places: Vec<Place>,
    index: BTreeMap<Cell, usize>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(catalog: &'a Catalog, pins: &'a BTreeMap<Cell, Sides>, grid: Size, start: Cell) -> Self {
        let places = vec![Place { at: start, doors: Sides::NONE, depth: 0 }];
        Self { catalog, pins, grid, places, index: BTreeMap::from([(start, 0)]) }
    }

    pub(super) fn place(&self, cell: Cell) -> Option<&Place> {
        self.index.get(&cell).map(|&index| &self.places[index])
    }

    fn is_vacant(&self, cell: Cell) -> bool {
        cell.is_within(self.grid) && !self.index.contains_key(&cell)
    }

    fn doors(&self, cell: Cell) -> Sides {
        self.place(cell).map_or(Sides::NONE, |place| place.doors)
    }

    fn allows(&self, cell: Cell, doors: Sides) -> bool {
        match self.pins.get(&cell) {
            Some(sides) => sides.contains_all(doors),
            None => self.catalog.allows(doors, cell == self.places[0].at),
        }
    }

    /// Joins the cells of `path` in turn, making a room where there is none, unless some room could not take its doors.
    ///
    /// The path starts in a room. New rooms get their depth from the nearer end.
    pub(super) fn join(&mut self, path: &[Cell]) -> bool {
        let doors_at = |cell: Cell| {
            let pairs = path.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
            let sides = pairs.filter(|&(from, _)| from == cell).filter_map(|(from, to)| from.side_towards(to));
            sides.fold(self.doors(cell), Sides::with)
        };
        let doors: SmallVec<[Sides; 8]> = path.iter().map(|&cell| doors_at(cell)).collect();
        if !path.iter().zip(&doors).all(|(&cell, &doors)| self.allows(cell, doors)) {
            return false;
        }
        let depth_at = |end: Option<&Cell>| end.and_then(|&cell| self.place(cell)).map_or(u32::MAX, |end| end.depth);
        let (first, last) = (depth_at(path.first()), depth_at(path.last()));
        for (step, (&at, doors)) in path.iter().zip(doors).enumerate() {
            let depth = first.saturating_add(step as u32).min(last.saturating_add((path.len() - 1 - step) as u32));
            let index = *self.index.entry(at).or_insert(self.places.len());
            match self.places.get_mut(index) {
                Some(place) => place.doors = doors,
                None => self.places.push(Place { at, doors, depth }),
            }
        }
        true
    }

    /// Leads on from a deepest room until some room lies at `depth`.
    pub(super) fn grow_spine(&mut self, depth: u32, chance: &mut Chance) -> Option<()> {
        let mut tip = *self.places.iter().max_by_key(|place| place.depth)?;
        if tip.depth >= depth {
            return Some(());
        }
        // A walk that never goes one way cannot shut itself in.
        let barred = *chance.pick(&Direction::ALL)?;
        while tip.depth + 2 < depth {
            let mut steps = shuffled_sides(chance).into_iter().filter(|&side| side != barred);
            steps.find(|&side| self.is_vacant(tip.at.step(side)) && self.join(&[tip.at, tip.at.step(side)]))?;
            tip = *self.places.last()?;
        }
        let turns = shuffled_sides(chance);
        let corners = turns.into_iter().flat_map(|a| turns.map(|b| (a, b)));
        let mut squares = corners
            .filter(|&(a, b)| a != b && a != b.opposite())
            .map(|(a, b)| [tip.at, tip.at.step(a), tip.at.step(a).step(b), tip.at.step(b), tip.at]);
        squares.find(|square| square[1..4].iter().all(|&cell| self.is_vacant(cell)) && self.join(square)).map(drop)
    }

    /// Adds ears until there are `rooms` rooms, or none seems to fit.
    pub(super) fn grow_ears(&mut self, rooms: usize, chance: &mut Chance) {
        let mut misses = 0;
        while self.places.len() < rooms && misses < 200 + rooms {
            let wanted = rooms - self.places.len();
            let length = (1 + chance.below(LONGEST_EAR)).min(wanted);
            // An ear of one room needs a nook, which the map may not have.
            let strands_one = wanted - length == 1;
            misses = if !strands_one && self.try_ear(length, chance).is_some() { 0 } else { misses + 1 };
        }
    }

    fn try_ear(&mut self, length: usize, chance: &mut Chance) -> Option<()> {
        let root = *chance.pick(&self.places)?;
        let (mut path, mut tip) = (SmallVec::<[Cell; 8]>::from_slice(&[root.at]), root.at);
        for _ in 0..length {
            let steps = shuffled_sides(chance).map(|side| tip.step(side));
            tip = steps.into_iter().find(|cell| self.is_vacant(*cell) && !path.contains(cell))?;
            path.push(tip);
        }
        let is_no_short_cut = |end: &&Place| end.depth.abs_diff(root.depth) as usize <= length + 1;
        let mut ends = shuffled_sides(chance).into_iter().filter_map(|side| self.place(tip.step(side)));
        path.push(ends.find(|end| end.at != path[length - 1] && is_no_short_cut(end))?.at);
        self.join(&path).then_some(())
    }

    /// Joins `cell` to the map by a door that it does not have yet, and as few new rooms as may be.
    pub(super) fn lead_to(&mut self, cell: Cell, chance: &mut Chance) -> Option<()> {
        let (mut came_from, mut queue) = (BTreeMap::from([(cell, cell)]), VecDeque::from([cell]));
        while let Some(from) = queue.pop_front() {
            for side in shuffled_sides(chance).into_iter().filter(|&side| !self.doors(from).contains(side)) {
                let to = from.step(side);
                let has_space = |at: Cell, side| self.allows(at, self.doors(at).with(side));
                if came_from.contains_key(&to) || !has_space(from, side) || !has_space(to, side.opposite()) {
                    continue;
                }
                if self.is_vacant(to) {
                    came_from.insert(to, from);
                    queue.push_back(to);
                } else if self.index.contains_key(&to) {
                    let back = std::iter::successors(Some(from), |at| (*at != cell).then(|| came_from[at]));
                    return self.join(&std::iter::once(to).chain(back).collect::<Vec<_>>()).then_some(());
                }
            }
        }
        None
    }

    /// The rooms with one door or none, other than the start.
    pub(super) fn dead_ends(&self) -> impl Iterator<Item = Cell> {
        self.places[1..].iter().filter(|place| place.doors.count() < 2).map(|place| place.at)
    }

    /// Works the depths out again, after joins that may have been short cuts.
    pub(super) fn measure_depths(&mut self) {
        self.places[1..].iter_mut().for_each(|place| place.depth = u32::MAX);
        let mut queue = VecDeque::from([self.places[0]]);
        while let Some(from) = queue.pop_front() {
            for side in from.doors.iter() {
                let next = &mut self.places[self.index[&from.at.step(side)]];
                if next.depth == u32::MAX {
                    next.depth = from.depth + 1;
                    queue.push_back(*next);
                }
            }
        }
    }
}

fn shuffled_sides(chance: &mut Chance) -> [Direction; 4] {
    let mut sides = Direction::ALL;
    chance.shuffle(&mut sides);
    sides
}
