//! Rooms as something to draw on.

use levelsmith_base::{Cell, RoomMap, Tile};

use crate::Place;
use crate::drawing::{Bounds, Point, Surface, flood};
use crate::map::room_at;

impl Surface for RoomMap {
    type Position = Place;

    fn point(&self, place: Place) -> Point {
        place.point(self.room_size)
    }

    fn position(&self, point: Point) -> Place {
        Place::at_point(point, self.room_size)
    }

    fn rectangle(&self, corners: [Place; 2]) -> Vec<Place> {
        let bounds = Bounds::between(self.point(corners[0]), self.point(corners[1]));
        let tiles = |cell| Tile::all_within(self.room_size).map(move |tile| Place::new(cell, tile));
        boxed_rooms(self, corners).flat_map(tiles).filter(|&place| bounds.contains(self.point(place))).collect()
    }

    /// A fill stays in its room.
    fn like_tiles(&self, start: Place) -> Vec<Place> {
        let Some(room) = room_at(self, start.room) else { return Vec::new() };
        let tiles = flood(room.floor.size(), start.tile, |tile| room.floor.mark(tile));
        tiles.into_iter().map(|tile| Place::new(start.room, tile)).collect()
    }
}

/// The cells after `from` up to `to`, each sharing a wall with the one before.
pub(crate) fn walk(from: Cell, to: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut at = from;
    while at != to {
        let dx = to.x - at.x;
        let dy = to.y - at.y;
        at = if dx.abs() >= dy.abs() { at.shifted(dx.signum(), 0) } else { at.shifted(0, dy.signum()) };
        cells.push(at);
    }
    cells
}

/// The rooms that the rectangle with these corners touches.
pub(super) fn boxed_rooms(map: &RoomMap, corners: [Place; 2]) -> impl Iterator<Item = Cell> {
    let point = |cell: Cell| [cell.x.into(), cell.y.into()];
    let bounds = Bounds::between(point(corners[0].room), point(corners[1].room));
    map.rooms.iter().map(|room| room.at).filter(move |&cell| bounds.contains(point(cell)))
}
