//! What the decoration tool lays on rooms.

use levelsmith_base::{Cell, Decor, RoomMap, Size, Tile};

use super::{Grip, Toolbox};
use crate::action::Axis;
use crate::drawing::{Point, line};
use crate::{Place, map};

/// A block of a sheet's tiles, such as the two halves of a door. The `at` of each is its place in the block.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DecorStamp {
    pieces: Vec<Decor>,
}

impl DecorStamp {
    /// The tiles between two opposite `corners` of a sheet that is so many `columns` wide.
    pub fn of_block(sheet: &str, columns: u32, corners: [u32; 2]) -> Self {
        let [first_column, last_column] = corners.map(|tile| tile % columns);
        let [first_row, last_row] = corners.map(|tile| tile / columns);
        let left = first_column.min(last_column);
        let top = first_row.min(last_row);
        let mut pieces = Vec::new();
        for row in top..=first_row.max(last_row) {
            for column in left..=first_column.max(last_column) {
                let at = Tile::new((column - left) as i32, (row - top) as i32);
                pieces.push(Decor::new(at, sheet, row * columns + column));
            }
        }
        Self { pieces }
    }

    /// The stamp that makes more of `decor`.
    pub fn of(decor: &Decor) -> Self {
        let mut piece = decor.clone();
        piece.at = Tile::new(0, 0);
        Self { pieces: vec![piece] }
    }

    /// The block of `pieces`, whose top left one is at 0, 0.
    #[doc(hidden)]
    pub fn of_pieces(pieces: Vec<Decor>) -> Self {
        Self { pieces }
    }

    /// Its tiles. It has none until some are chosen.
    pub fn pieces(&self) -> &[Decor] {
        &self.pieces
    }

    /// Its width and height, in tiles.
    pub fn size(&self) -> Size {
        let grown =
            |size: Size, piece: &Decor| Size::new(size.width.max(piece.at.x + 1), size.height.max(piece.at.y + 1));
        self.pieces.iter().fold(Size::new(1, 1), grown)
    }

    /// Mirrors the whole block.
    pub fn flip(&mut self, axis: Axis) {
        let size = self.size();
        for piece in &mut self.pieces {
            piece.at = axis.mirror(piece.at, size);
            axis.flip_picture(piece);
        }
    }

    /// Gives the whole block a quarter turn to the right.
    pub fn turn(&mut self) {
        // That is a flip about the diagonal, which swaps the other two flips, and then one from left to right.
        for piece in &mut self.pieces {
            piece.at = Tile::new(piece.at.y, piece.at.x);
            piece.flip_diagonal = !piece.flip_diagonal;
            std::mem::swap(&mut piece.flip_x, &mut piece.flip_y);
        }
        self.flip(Axis::LeftRight);
    }
}

/// The map's rooms laid edge to edge with their walls, as they are seen.
#[derive(Clone, Copy)]
struct WalledGrid {
    room_size: Size,
}

impl WalledGrid {
    fn cell_size(self) -> Point {
        [self.room_size.width, self.room_size.height].map(|side| i64::from(side) + 2)
    }

    fn point(self, Place { room, tile }: Place) -> Point {
        let [width, height] = self.cell_size();
        [i64::from(room.x) * width + i64::from(tile.x) + 1, i64::from(room.y) * height + i64::from(tile.y) + 1]
    }

    fn place(self, [x, y]: Point) -> Place {
        let [width, height] = self.cell_size();
        let room = Cell::new(x.div_euclid(width) as i32, y.div_euclid(height) as i32);
        Place::new(room, Tile::new(x.rem_euclid(width) as i32 - 1, y.rem_euclid(height) as i32 - 1))
    }
}

impl Toolbox {
    /// What the decoration tool would lay with the top left of its block at `corner`, with the mirror images.
    #[doc(hidden)]
    pub fn decoration_from(&self, corner: Place, room_size: Size) -> Vec<(Cell, Decor)> {
        let grid = WalledGrid { room_size };
        let [left, top] = grid.point(corner);
        let mut laid = Vec::new();
        for piece in &self.decor.pieces {
            let place = grid.place([left + i64::from(piece.at.x), top + i64::from(piece.at.y)]);
            let mut decor = piece.clone();
            decor.at = place.tile;
            laid.push((place.room, decor));
        }
        for axis in self.mirrors() {
            for (room, mut image) in laid.clone() {
                image.at = axis.mirror(image.at, room_size);
                axis.flip_picture(&mut image);
                if !laid.iter().any(|(other_room, other)| *other_room == room && other.at == image.at) {
                    laid.push((room, image));
                }
            }
        }
        laid
    }

    /// One step of a stroke that began at `first`. Blocks lie side by side, however the pointer wanders.
    pub(super) fn decorate(&self, map: &mut RoomMap, first: Place, [previous, last]: [Place; 2], grip: Grip) {
        let grid = WalledGrid { room_size: map.room_size };
        let origin = grid.point(first);
        let block = [self.decor.size().width, self.decor.size().height].map(i64::from);
        for point in line(grid.point(previous), grid.point(last)) {
            let corner = [0, 1].map(|axis| point[axis] - (point[axis] - origin[axis]).rem_euclid(block[axis]));
            for (room, decor) in self.decoration_from(grid.place(corner), map.room_size) {
                let place = Place::new(room, decor.at);
                let mut stack = if grip.adds { map::decoration_at(map, place) } else { Vec::new() };
                stack.retain(|lower| *lower != decor);
                stack.push(decor);
                map::set_decoration(map, place, stack);
            }
        }
    }

    /// Clears the decoration on a line, and on its mirror images.
    pub(super) fn undecorate(&self, map: &mut RoomMap, [previous, last]: [Place; 2]) {
        let grid = WalledGrid { room_size: map.room_size };
        for point in line(grid.point(previous), grid.point(last)) {
            let place = grid.place(point);
            for tile in self.mirrored(place.tile, map.room_size) {
                map::set_decoration(map, Place::new(place.room, tile), Vec::new());
            }
        }
    }
}
