//! The outline that an adventure's rooms fill: one of some small pictures, stretched and turned.

use std::sync::LazyLock;

use levelsmith_base::{Cell, Chance, Direction, Size, Span, Tile};

use crate::generate::layout::Lots;

/// Rows of pictures side by side, with a blank line after each row. `#` is inside.
const PICTURES_TEXT: &str = include_str!("../../../../assets/silhouettes.txt");

/// How many pictures are drawn, and how many sizes of each, before the rooms make do with a rectangle.
const PICTURES_TRIED: usize = 6;
const SIZES_TRIED: usize = 12;
/// A picture's width is from this many hundredths of what its height calls for, to so many more.
const NARROWEST_PERCENT: usize = 75;
const WIDTH_LUCK_PERCENT: usize = 60;
/// An outline may have one cell too many in so many, which then stay empty.
const CELLS_PER_SPARE_CELL: usize = 12;
/// A cell is inside if most of so many by so many points on it are.
const SAMPLES: usize = 2;

/// Rows of whether each cell is inside.
type Picture = Vec<Vec<bool>>;

static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| {
    let mut pictures: Vec<Picture> = Vec::new();
    let mut first_of_row = 0;
    for line in PICTURES_TEXT.lines() {
        if line.is_empty() {
            first_of_row = pictures.len();
        }
        for (column, marks) in line.split_whitespace().enumerate() {
            if first_of_row + column == pictures.len() {
                pictures.push(Picture::new());
            }
            if marks.contains('#') {
                pictures[first_of_row + column].push(marks.chars().map(|mark| mark == '#').collect());
            }
        }
    }
    pictures
});

/// Lots in the shape of a picture.
pub(super) struct Silhouette {
    pub(super) lots: Lots,
    /// How many rooms fill it.
    pub(super) rooms: u32,
}

/// A silhouette for so many `rooms`, anywhere on `grid`, unless that is too tight for the pictures that were drawn.
pub(super) fn draw(rooms: Span, grid: Size, chance: &mut Chance) -> Option<Silhouette> {
    let most_cells = rooms.most as usize + rooms.most as usize / CELLS_PER_SPARE_CELL;
    for _ in 0..PICTURES_TRIED {
        let picture = turned(chance.pick(&PICTURES).expect("there are pictures"), chance);
        for _ in 0..SIZES_TRIED {
            // Stretching loses cells at the edges, so it aims high.
            let aim = rooms.pick(chance).max(rooms.pick(chance));
            let size = size_for(&picture, aim as usize + aim as usize / CELLS_PER_SPARE_CELL, grid, chance);
            let cells = stretched(&picture, size);
            if (rooms.least as usize..=most_cells).contains(&cells.len()) && is_one_piece(&cells, size) {
                let corner =
                    Cell::new(chance.between(0, grid.width - size.width), chance.between(0, grid.height - size.height));
                return Some(Silhouette {
                    lots: lots_of(&cells, corner, size),
                    rooms: rooms.most.min(cells.len() as u32),
                });
            }
        }
    }
    None
}

/// `picture` in one of its eight positions.
fn turned(picture: &Picture, chance: &mut Chance) -> Picture {
    let mut turned = picture.clone();
    if chance.odds(1, 2) {
        turned.reverse();
    }
    if chance.odds(1, 2) {
        for row in &mut turned {
            row.reverse();
        }
    }
    if chance.odds(1, 3) {
        turned = (0..turned[0].len()).map(|x| turned.iter().map(|row| row[x]).collect()).collect();
    }
    turned
}

/// A size within `grid` at which about so many `cells` are inside `picture`.
fn size_for(picture: &Picture, cells: usize, grid: Size, chance: &mut Chance) -> Size {
    let own_width = picture[0].len();
    let own_height = picture.len();
    let inside = picture.iter().flatten().filter(|&&is_inside| is_inside).count();
    let area = cells * own_width * own_height / inside;
    let width_percent = NARROWEST_PERCENT + chance.below(WIDTH_LUCK_PERCENT);
    let wanted_width = (area * own_width * width_percent / (own_height * 100)).isqrt() + chance.below(2);
    let width = wanted_width.clamp(1, grid.width as usize);
    let height = ((area + chance.below(width)) / width).clamp(1, grid.height as usize);
    Size::new(width as i32, height as i32)
}

/// The cells that are inside `picture` at `size`, in reading order.
fn stretched(picture: &Picture, size: Size) -> Vec<Tile> {
    // Counting from the nearer edge keeps a mirrored picture mirrored.
    let source = |cell: i32, sample: usize, cells: i32, own_cells: usize| {
        let point = 2 * (cell as usize * SAMPLES + sample) + 1;
        let length = 2 * SAMPLES * cells as usize;
        if 2 * point < length {
            point * own_cells / length
        } else {
            own_cells - 1 - (length - point) * own_cells / length
        }
    };
    let is_inside = |cell: &Tile| {
        let mut hits = 0;
        for down in 0..SAMPLES {
            let row = &picture[source(cell.y, down, size.height, picture.len())];
            hits += (0..SAMPLES).filter(|&across| row[source(cell.x, across, size.width, row.len())]).count();
        }
        2 * hits > SAMPLES * SAMPLES
    };
    Tile::all_within(size).filter(is_inside).collect()
}

fn is_one_piece(cells: &[Tile], size: Size) -> bool {
    let place_of = |cell: Tile| (cell.y * size.width + cell.x) as usize;
    let mut pieces = petgraph::unionfind::UnionFind::new(size.area());
    let mut joins = 0;
    for &cell in cells {
        for side in [Direction::Right, Direction::Down] {
            if cells.binary_search(&cell.step(side)).is_ok() {
                joins += usize::from(pieces.union(place_of(cell), place_of(cell.step(side))));
            }
        }
    }
    joins + 1 == cells.len()
}

fn lots_of(cells: &[Tile], corner: Cell, size: Size) -> Lots {
    let mut lots = Lots::new(corner, size);
    for outside in Tile::all_within(size).filter(|cell| cells.binary_search(cell).is_err()) {
        lots.bar(lots.in_column_and_row(outside.x as usize, outside.y as usize));
    }
    lots
}
