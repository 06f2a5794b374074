//! Floors that are drawn as text, and how they are brought to a room of any size.

use levelsmith_base::{Chance, Defs, Floor, Size, Terrain, Tile};

use crate::generate::contents::USUAL_WEIGHT;

const PATTERN_SIZE: Size = Size::new(13, 7);
/// A pattern that a small room has squeezed into more obstacles than this is left out.
const MOST_PERCENT_OBSTACLES: usize = 50;

/// Rows of marks.
pub(crate) type Pattern = [&'static [u8]; PATTERN_SIZE.height as usize];

/// The patterns of `text` under the heading `[group]`. They are drawn side by side, in paragraphs.
pub(crate) fn patterns(text: &'static str, group: &str) -> Vec<Pattern> {
    let heading = format!("[{group}]");
    let lines = text.lines().skip_while(|line| !line.starts_with(&heading)).skip(1);
    let rows: Vec<Vec<&str>> = lines
        .take_while(|line| !line.starts_with('['))
        .filter(|line| !line.is_empty())
        .map(|line| line.split_whitespace().collect())
        .collect();
    let mut patterns = Vec::new();
    for paragraph in rows.chunks_exact(PATTERN_SIZE.height as usize) {
        let pattern = |nth: usize| std::array::from_fn(|y| paragraph[y][nth].as_bytes());
        patterns.extend((0..paragraph[0].len()).map(pattern));
    }
    patterns
}

/// How a pattern is brought to the size of a room.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fit {
    /// Edge to edge and middle to middle, which keeps it symmetric and its doorways open.
    Stretched,
    /// At its own size, as a push needs exact distances.
    Centred,
    InCorner,
}

impl Fit {
    /// The column or row of a pattern that is `drawn` long, for the one `at` of a room that is `side` long.
    fn source(self, at: i32, side: i32, drawn: i32) -> Option<usize> {
        let half = (side - 1) / 2;
        let drawn_half = drawn / 2;
        let stretched = |at: i32| (2 * at * drawn_half + half) / (2 * half);
        let source = match self {
            Self::Stretched if at <= half => stretched(at),
            Self::Stretched => drawn - 1 - stretched(side - 1 - at),
            Self::Centred => at - side / 2 + drawn_half,
            Self::InCorner => at,
        };
        if (0..drawn).contains(&source) { Some(source as usize) } else { None }
    }
}

/// Each tile of a room of `size` on which `pattern` has a mark other than plain floor, in reading order.
pub(crate) fn marks(pattern: &Pattern, fit: Fit, size: Size) -> Vec<(Tile, char)> {
    let columns: Vec<Option<usize>> = (0..size.width).map(|x| fit.source(x, size.width, PATTERN_SIZE.width)).collect();
    let mut marks = Vec::with_capacity(size.area());
    for y in 0..size.height {
        let Some(row) = fit.source(y, size.height, PATTERN_SIZE.height) else { continue };
        for x in 0..size.width {
            if let Some(column) = columns[x as usize]
                && pattern[row][column] != b'.'
            {
                marks.push((Tile::new(x, y), char::from(pattern[row][column])));
            }
        }
    }
    marks
}

/// What a pattern's `mark` stands for, where its `o` is of `material`.
pub(crate) fn terrain_of(mark: char, material: Terrain) -> Terrain {
    if mark == 'o' { material } else { Terrain::from_mark(mark).expect("patterns have no other marks") }
}

/// Whether `floor` has too many obstacles to be of use.
pub(crate) fn is_choked(floor: &Floor) -> bool {
    let obstacles: u32 = floor.rows().iter().map(|row| row.obstacles().count_ones()).sum();
    obstacles as usize * 100 > floor.size().area() * MOST_PERCENT_OBSTACLES
}

/// Shows each terrain of `floor` by its built-in mark or by one of the designer's own, by weight.
pub(crate) fn use_own_tiles(floor: &mut Floor, defs: &Defs, chance: &mut Chance) {
    if defs.tiles.is_empty() {
        return;
    }
    for &terrain in Terrain::ALL {
        let own = defs.tiles.iter().filter(|(_, def)| def.like == terrain);
        let mut marks: Vec<_> = own.map(|(&mark, def)| (mark, def.weight.unwrap_or(USUAL_WEIGHT))).collect();
        marks.push((terrain.mark(), USUAL_WEIGHT));
        let drawn = chance.pick_weighted(&marks, |&(_, weight)| weight);
        let &(mark, _) = drawn.expect("the built-in mark has a weight");
        for tile in Tile::all_within(floor.size()) {
            if floor.get(tile) == terrain {
                floor.set_mark(tile, mark, terrain);
            }
        }
    }
}
