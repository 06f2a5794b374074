//! Cuts a floor of any shape into chambers, at its narrow passages.
//!
//! A cut is a straight line between two rows or two columns. The best one crosses the fewest tiles for the size of
//! the smaller part, so a doorway between two halls beats both a line through a hall and one that nips off a corner.

use levelsmith_base::{Direction, Floor, RoomMap, Size, Tile};

use super::area::{Area, TileMask, has_square, stretches};
use super::survey::{Surface, Survey};

const LARGEST_ROOM: Size = Size::new(Floor::MOST_SIDE, Floor::MOST_SIDE);
/// Less floor than this is a scrap, and makes no room.
pub(super) const LEAST_CHAMBER: usize = 12;
/// No cut leaves less than this on either side.
const LEAST_PART: usize = 25;
/// The widest cut that is a passage, as tiles crossed over the side of a square as large as the smaller part. A cut
/// through the middle of a square room has 1.4.
const WIDEST_PASSAGE: f64 = 0.55;
/// A floor that is longer than this is cut near its middle, so that a huge one takes few rounds.
const LONGEST_CUT_FREELY: i32 = 4 * Floor::MOST_SIDE;
/// What is left of a doorway that a cut went past: so many tiles wide and deep, at most.
const WIDEST_STUB: usize = 3;
const DEEPEST_STUB: usize = 2;

/// Floor and water that hang together, and fit in a room.
pub(super) struct Chamber {
    pub(super) tiles: Vec<Tile>,
    /// The area round its tiles, less the stubs of its doorways.
    pub(super) body: Area,
}

impl Chamber {
    fn new(survey: &Survey, tiles: Vec<Tile>) -> Self {
        let bounds = Area::around(tiles.iter().copied()).expect("a stretch has a tile");
        let [[left, width], [top, height]] = [Direction::Right, Direction::Down].map(|along| {
            // An alcove has the shape of a stub, but a wall at its end.
            let leads_on = |side: Direction| {
                let mut beyond = tiles.iter().map(|tile| tile.step(side)).filter(|&tile| !bounds.contains(tile));
                beyond.any(|tile| survey.surface(tile) != Surface::Solid)
            };
            let mut lines = tiles_in_lines(&tiles, bounds, along);
            let before = if leads_on(along.opposite()) { stub_depth(&lines) } else { 0 };
            lines.drain(..before);
            lines.reverse();
            let after = if leads_on(along) { stub_depth(&lines) } else { 0 };
            [before as i32, (lines.len() - after) as i32]
        });
        Self { tiles, body: Area { corner: bounds.corner.shifted(left, top), size: Size::new(width, height) } }
    }

    /// The floor of a room of `size` with the chamber in its middle.
    pub(super) fn frame(&self, size: Size) -> Area {
        let [dx, dy] = [size.width - self.body.size.width, size.height - self.body.size.height].map(|spare| spare / 2);
        Area { corner: self.body.corner.shifted(-dx, -dy), size }
    }
}

/// How many of the first `lines` are only a doorway in front of a far wider floor.
fn stub_depth(lines: &[usize]) -> usize {
    let depth = lines.iter().take_while(|&&tiles| tiles <= WIDEST_STUB).count();
    let widest = lines[..depth].iter().copied().max().unwrap_or(0);
    let is_stub = depth <= DEEPEST_STUB && lines.get(depth).is_some_and(|&tiles| tiles > 2 * widest);
    if is_stub { depth } else { 0 }
}

/// The number of the column that `tile` is in, when going right `along` the area, or of its row when going down.
fn line_of(tile: Tile, bounds: Area, along: Direction) -> usize {
    let own = bounds.to_own(tile);
    (if along == Direction::Right { own.x } else { own.y }) as usize
}

fn tiles_in_lines(tiles: &[Tile], bounds: Area, along: Direction) -> Vec<usize> {
    let length = if along == Direction::Right { bounds.size.width } else { bounds.size.height };
    let mut lines = vec![0; length as usize];
    for &tile in tiles {
        lines[line_of(tile, bounds, along)] += 1;
    }
    lines
}

/// When a floor is cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cutting {
    /// Only while it is too large for a room.
    IfTooLarge,
    /// At every narrow passage too.
    AtPassages,
}

/// A floor's chambers.
#[derive(Default)]
pub(super) struct Chambers {
    /// In reading order. There is one more than a set may have, at most.
    pub(super) chambers: Vec<Chamber>,
    /// The floor that is in none.
    pub(super) scraps: Vec<Tile>,
    pub(super) was_cut: bool,
    /// Whether a cut had to go through open floor.
    pub(super) has_wide_cut: bool,
}

impl Chambers {
    pub(super) fn of(survey: &Survey, floor: &[Tile], cutting: Cutting) -> Self {
        let mut found = Self::default();
        let mut ahead = stretches(floor);
        while found.chambers.len() <= RoomMap::MOST_ROOMS
            && let Some(tiles) = ahead.pop()
        {
            // A strip one tile wide is the top of a wall, unless it is a whole maze.
            if tiles.len() < LEAST_CHAMBER || !has_square(&tiles, 2) && 2 * tiles.len() < floor.len() {
                found.scraps.extend(tiles);
                continue;
            }
            let chamber = Chamber::new(survey, tiles);
            let fits = chamber.body.fits_in(LARGEST_ROOM);
            match Line::best(&chamber.tiles, fits) {
                Some(line) if !fits || cutting == Cutting::AtPassages && line.is_passage() => {
                    found.was_cut = true;
                    found.has_wide_cut |= !line.is_passage();
                    let (before, after): (Vec<Tile>, Vec<Tile>) =
                        chamber.tiles.iter().partition(|&&tile| line.has_before_it(tile));
                    ahead.extend(stretches(&before));
                    ahead.extend(stretches(&after));
                }
                Some(_) | None => found.chambers.push(chamber),
            }
        }
        found.chambers.sort_by_key(|chamber| chamber.body.corner);
        found
    }
}

/// Where a floor could be cut.
#[derive(Clone, Copy)]
struct Line {
    bounds: Area,
    along: Direction,
    /// The last column or row before it.
    after: usize,
    /// As in [`WIDEST_PASSAGE`].
    width: f64,
}

impl Line {
    /// There is always one for a floor that does not fit.
    fn best(tiles: &[Tile], fits: bool) -> Option<Self> {
        let bounds = Area::around(tiles.iter().copied())?;
        let mask = TileMask::of(tiles);
        let is_huge = bounds.size.width.max(bounds.size.height) > LONGEST_CUT_FREELY;
        let least_part = if is_huge {
            tiles.len() / 4
        } else if fits {
            LEAST_PART
        } else {
            LEAST_PART.min(tiles.len() / 4)
        };
        let mut best: Option<Self> = None;
        for along in [Direction::Right, Direction::Down] {
            let crossed: Vec<Tile> = tiles.iter().copied().filter(|tile| mask.contains(tile.step(along))).collect();
            let crossings = tiles_in_lines(&crossed, bounds, along);
            let mut before = 0;
            for (after, in_line) in tiles_in_lines(tiles, bounds, along).into_iter().enumerate() {
                before += in_line;
                let smaller = before.min(tiles.len() - before);
                let width = crossings[after] as f64 / (smaller as f64).sqrt();
                if smaller >= least_part && best.is_none_or(|best| width < best.width) {
                    best = Some(Self { bounds, along, after, width });
                }
            }
        }
        // A cross may have most of its tiles in one row and one column, so that no line leaves enough on both sides.
        let along = if bounds.size.width >= bounds.size.height { Direction::Right } else { Direction::Down };
        let middle =
            Self { bounds, along, after: (bounds.size.width.max(bounds.size.height) / 2) as usize, width: 1.0 };
        if fits { best } else { best.or(Some(middle)) }
    }

    fn is_passage(self) -> bool {
        self.width <= WIDEST_PASSAGE
    }

    fn has_before_it(self, tile: Tile) -> bool {
        line_of(tile, self.bounds, self.along) <= self.after
    }
}
