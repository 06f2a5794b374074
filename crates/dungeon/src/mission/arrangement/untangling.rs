//! Moves places one at a time, so that straight links cross each other less and pass through no place.

use levelsmith_base::{Cell, Chance, Size};

/// What each fault adds to the trouble of a drawing. A link adds the square of its length, less 1.
pub(super) const TROUBLE_OF_A_CROSSING: u64 = 20;
const TROUBLE_OF_A_PLACE_IN_THE_WAY: u64 = 60;
/// A place's box reaches so many tenths of a cell from its middle.
const TENTHS_TO_EDGE_OF_BOX: i64 = 4;

/// The most moves that are tried for each link that is longer than a step.
const MOVES_PER_LONG_LINK: usize = 400;
/// The most tests of one link against another link or a place, in each of the two stages. It bounds the time for any size.
const MOST_TESTS: usize = 3_000_000;
/// A place is tried within so many cells of one that it is linked to.
const REACH: i32 = 2;
/// A move may add a draw below this to the trouble at first. It falls to nothing.
const FIRST_LENIENCE: usize = 10;

struct Drawing<'a> {
    cells: &'a mut [Cell],
    links: &'a [[usize; 2]],
    links_of: Vec<Vec<usize>>,
    /// The links that are longer than a step. No other can pass through a place, or cross one of its own kind.
    long_links: Vec<usize>,
    tests: usize,
}

/// Answers with the trouble that is left, or with `u64::MAX` if there is too much to count.
pub(super) fn untangle(cells: &mut [Cell], links: &[[usize; 2]], chance: &mut Chance) -> u64 {
    let mut links_of = vec![Vec::new(); cells.len()];
    for (link, &[first, second]) in links.iter().enumerate() {
        links_of[first].push(link);
        links_of[second].push(link);
    }
    let mut drawing = Drawing { cells, links, links_of, long_links: Vec::new(), tests: 0 };
    drawing.find_long_links();
    drawing.anneal(chance);
    drawing.settle();
    if drawing.long_links.len() * links.len() > MOST_TESTS {
        return u64::MAX;
    }
    drawing.find_long_links();
    let long_links = drawing.long_links.clone();
    drawing.trouble_of_links(&long_links)
}

impl Drawing<'_> {
    /// Lists them in order.
    fn find_long_links(&mut self) {
        self.long_links = (0..self.links.len()).filter(|&link| self.is_long(link)).collect();
    }

    /// Tries random moves, and leaves the clearest drawing that it has seen.
    fn anneal(&mut self, chance: &mut Chance) {
        let moves = MOVES_PER_LONG_LINK * self.long_links.len();
        let mut best_cells = self.cells.to_vec();
        let mut over_best = 0;
        for tried in 0..moves {
            if self.tests > MOST_TESTS || self.long_links.is_empty() {
                break;
            }
            let by_moves_left = FIRST_LENIENCE * (moves - tried) / moves;
            let by_tests_left = FIRST_LENIENCE * (MOST_TESTS - self.tests) / MOST_TESTS;
            let lenience = chance.below(by_moves_left.min(by_tests_left)) as i64;
            let place = self.any_troubled_place(chance);
            let near = self.cells[self.any_neighbor(place, chance)];
            let to = near.shifted(chance.between(-REACH, REACH), chance.between(-REACH, REACH));
            over_best += self.try_a_move(place, to, lenience);
            if over_best < 0 {
                over_best = 0;
                best_cells.copy_from_slice(self.cells);
            }
        }
        self.cells.copy_from_slice(&best_cells);
        self.find_long_links();
    }

    /// Tries each end of each long link on every cell round its other end, for as long as that helps.
    fn settle(&mut self) {
        let most_tests = self.tests + MOST_TESTS;
        let mut has_helped = true;
        while has_helped {
            has_helped = false;
            for link in self.long_links.clone() {
                let [first, second] = self.links[link];
                for (place, other) in [(first, second), (second, first)] {
                    for offset in Cell::all_within(Size::new(3, 3)) {
                        if self.tests > most_tests {
                            return;
                        }
                        let to = self.cells[other].shifted(offset.x - 1, offset.y - 1);
                        has_helped |= self.try_a_move(place, to, -1) < 0;
                    }
                }
            }
        }
    }

    fn ends(&self, link: usize) -> [Cell; 2] {
        self.links[link].map(|place| self.cells[place])
    }

    fn is_long(&self, link: usize) -> bool {
        let [from, to] = self.ends(link);
        from.steps_to(to) > 1
    }

    fn any_neighbor(&self, place: usize, chance: &mut Chance) -> usize {
        let links = &self.links_of[place];
        let [first, second] = self.links[links[chance.below(links.len())]];
        if first == place { second } else { first }
    }

    /// A place at a long link, or one or two links from it, or one that lies under it.
    fn any_troubled_place(&mut self, chance: &mut Chance) -> usize {
        let link = self.long_links[chance.below(self.long_links.len())];
        if chance.odds(1, 4) {
            self.tests += self.cells.len();
            if let Some(place) = self.cells.iter().position(|&cell| passes_through(self.ends(link), cell)) {
                return place;
            }
        }
        let mut place = self.links[link][chance.below(2)];
        for _ in 0..chance.below(3) {
            place = self.any_neighbor(place, chance);
        }
        place
    }

    /// Moves a place, or swaps two, unless that adds more trouble than `lenience`. Answers with what it has added.
    fn try_a_move(&mut self, place: usize, to: Cell, lenience: i64) -> i64 {
        let from = self.cells[place];
        let other = self.cells.iter().position(|&cell| cell == to);
        self.tests += self.cells.len();
        if other == Some(place) {
            return 0;
        }
        let mut moved = vec![place];
        moved.extend(other);
        let mut links: Vec<usize> = moved.iter().flat_map(|&place| &self.links_of[place]).copied().collect();
        links.sort_unstable();
        links.dedup();
        if links.len() * (self.links.len() + self.cells.len()) > MOST_TESTS {
            self.tests += links.len();
            return 0;
        }
        let before = self.trouble_around(&moved, &links);
        self.put(&moved, [to, from], &links);
        let added = self.trouble_around(&moved, &links) as i64 - before as i64;
        if added > lenience {
            self.put(&moved, [from, to], &links);
            return 0;
        }
        added
    }

    /// `links` are those of the `places`, in order.
    fn put(&mut self, places: &[usize], cells: [Cell; 2], links: &[usize]) {
        for (&place, cell) in places.iter().zip(cells) {
            self.cells[place] = cell;
        }
        self.long_links.retain(|link| links.binary_search(link).is_err());
        for &link in links {
            if self.is_long(link) {
                self.long_links.push(link);
            }
        }
    }

    /// All the trouble that `places`, or their `links`, have a part in.
    fn trouble_around(&mut self, places: &[usize], links: &[usize]) -> u64 {
        let mut trouble = self.trouble_of_links(links);
        for &other in self.long_links.iter().filter(|other| links.binary_search(other).is_err()) {
            let in_the_way = places.iter().filter(|&&place| passes_through(self.ends(other), self.cells[place]));
            trouble += TROUBLE_OF_A_PLACE_IN_THE_WAY * in_the_way.count() as u64;
        }
        trouble
    }

    /// `links` are in order. A crossing of two of them counts once.
    fn trouble_of_links(&mut self, links: &[usize]) -> u64 {
        let mut trouble = 0;
        for &link in links {
            let ends @ [from, to] = self.ends(link);
            let is_counted = |other: &usize| {
                cross(ends, self.ends(*other)) && (*other > link || links.binary_search(other).is_err())
            };
            if !self.is_long(link) {
                trouble += TROUBLE_OF_A_CROSSING * self.long_links.iter().copied().filter(is_counted).count() as u64;
                self.tests += self.long_links.len();
                continue;
            }
            trouble += u64::from(from.x.abs_diff(to.x)).pow(2) + u64::from(from.y.abs_diff(to.y)).pow(2) - 1;
            trouble += TROUBLE_OF_A_CROSSING * (0..self.links.len()).filter(is_counted).count() as u64;
            let in_the_way = self.cells.iter().filter(|&&cell| passes_through(ends, cell));
            trouble += TROUBLE_OF_A_PLACE_IN_THE_WAY * in_the_way.count() as u64;
            self.tests += self.links.len() + self.cells.len();
        }
        trouble
    }
}

/// Twice the area of the triangle that `cell` makes with a line, with a sign for the side that it is on.
#[inline]
fn side_of([from, to]: [Cell; 2], cell: Cell) -> i64 {
    i64::from(to.x - from.x) * i64::from(cell.y - from.y) - i64::from(to.y - from.y) * i64::from(cell.x - from.x)
}

/// Whether two lines cross, other than at an end.
#[inline]
fn cross(first: [Cell; 2], second: [Cell; 2]) -> bool {
    let parts = |line: [Cell; 2], [from, to]: [Cell; 2]| side_of(line, from).signum() * side_of(line, to).signum() < 0;
    parts(first, second) && parts(second, first)
}

/// Whether a line touches the box of a place on `cell` that is neither of its ends.
#[inline]
fn passes_through(line @ [from, to]: [Cell; 2], cell: Cell) -> bool {
    let is_between = |at: i32, first: i32, second: i32| first.min(second) <= at && at <= first.max(second);
    is_between(cell.x, from.x, to.x)
        && is_between(cell.y, from.y, to.y)
        && !line.contains(&cell)
        && 10 * side_of(line, cell).abs() < TENTHS_TO_EDGE_OF_BOX * i64::from(from.steps_to(to))
}
