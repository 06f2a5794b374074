//! The tiles that a line, a rectangle or a fill covers.

use std::collections::BTreeSet;

use levelsmith_base::{Cell, Direction, RoomMap, Size, Tile};

use crate::Place;
use crate::map::room_at;

/// The tiles from `from` to `to`, across rooms.
pub(super) fn line(from: Place, to: Place, size: Size) -> impl Iterator<Item = Place> {
    let offset = from.offset_to(to, size);
    let steps = offset[0].abs().max(offset[1].abs());
    let share = move |step: i64| offset.map(|length| (2 * length * step + steps).div_euclid(2 * steps.max(1)));
    (0..=steps).map(move |step| from.shifted(share(step), size))
}

/// The cells after `from` up to `to`, each sharing a wall with the one before.
pub(super) fn walk(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let next = move |&at: &Cell| {
        let (dx, dy) = (to.x - at.x, to.y - at.y);
        (at != to).then(|| if dx.abs() >= dy.abs() { at.shifted(dx.signum(), 0) } else { at.shifted(0, dy.signum()) })
    };
    std::iter::successors(next(&from), next)
}

fn is_between<T: Ord + Copy>(value: T, a: T, b: T) -> bool {
    (a.min(b)..=a.max(b)).contains(&value)
}

/// Whether `place` lies in the rectangle with these corners.
pub(super) fn is_boxed(place: Place, [a, b]: [Place; 2], size: Size) -> bool {
    let (point, a, b) = (place.flat(size), a.flat(size), b.flat(size));
    (0..2).all(|axis| is_between(point[axis], a[axis], b[axis]))
}

/// The rooms that the rectangle with these corners touches.
pub(super) fn boxed_rooms(map: &RoomMap, [a, b]: [Place; 2]) -> impl Iterator<Item = Cell> {
    let is_inside = move |cell: &Cell| is_between(cell.x, a.room.x, b.room.x) && is_between(cell.y, a.room.y, b.room.y);
    map.rooms.iter().map(|room| room.at).filter(is_inside)
}

/// The tiles of the rectangle with these corners.
pub(super) fn rectangle(map: &RoomMap, corners: [Place; 2]) -> impl Iterator<Item = Place> {
    let size = map.room_size;
    let tiles = move |cell| Tile::all_within(size).map(move |tile| Place::new(cell, tile));
    boxed_rooms(map, corners).flat_map(tiles).filter(move |&place| is_boxed(place, corners, size))
}

/// The tiles of one room that touch `start`, or each other, and have its mark.
pub(super) fn flood(map: &RoomMap, start: Place) -> Vec<Place> {
    let Some(floor) = room_at(map, start.room).map(|room| &room.floor) else { return Vec::new() };
    let (mut found, mut waiting) = (BTreeSet::new(), vec![start.tile]);
    while let Some(tile) = waiting.pop() {
        if tile.is_within(floor.size()) && floor.mark(tile) == floor.mark(start.tile) && found.insert(tile) {
            waiting.extend(Direction::ALL.map(|side| tile.step(side)));
        }
    }
    found.into_iter().map(|tile| Place::new(start.room, tile)).collect()
}
