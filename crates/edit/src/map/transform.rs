//! Moving and flipping what is selected.

use std::collections::BTreeSet;

use levelsmith_base::repair::grow_to_hold;
use levelsmith_base::{Cell, Room, RoomMap, Size, StairEnd, Staircase, Tile};

use super::beneath::{Beneath, LiftedTile, uncover};
use super::{can_grow_to, delete_one, follow_rooms, has_direction, put_role, put_thing, room_at};
use crate::action::Axis;
use crate::drawing::{Bounds, Point};
use crate::{Place, Selection, Target};

impl Axis {
    pub(crate) fn mirror(self, tile: Tile, size: Size) -> Tile {
        let across = |side: i32, at: i32| (side - 1).saturating_sub(at);
        match self {
            Self::LeftRight => Tile::new(across(size.width, tile.x), tile.y),
            Self::TopBottom => Tile::new(tile.x, across(size.height, tile.y)),
        }
    }

    fn mirror_within(self, mut point: Point, bounds: Bounds) -> Point {
        let axis = match self {
            Self::LeftRight => 0,
            Self::TopBottom => 1,
        };
        point[axis] = bounds.least[axis] + bounds.most[axis] - point[axis];
        point
    }
}

/// Moves selected rooms by `offset` cells, or else what is selected by `offset` tiles, and gives the new selection.
///
/// Nothing changes if something is in the way.
pub(crate) fn shift(map: &mut RoomMap, selection: &Selection, offset: Point) -> Option<Selection> {
    let size = map.room_size;
    if selection.has_rooms() {
        move_rooms(map, selection, |cell| cell.shifted(offset[0] as i32, offset[1] as i32))
    } else {
        move_objects(map, selection, None, |place| place.shifted(offset, size))
    }
}

/// Mirrors the selection within its own bounds, and gives the new selection. Nothing changes if it would not fit.
pub(crate) fn flip(map: &mut RoomMap, selection: &Selection, axis: Axis) -> Option<Selection> {
    let size = map.room_size;
    if !selection.has_rooms() {
        let area = Bounds::enclosing(selection.iter().filter_map(Target::place).map(|place| place.point(size)))?;
        return move_objects(map, selection, Some(axis), |place| {
            Place::at_point(axis.mirror_within(place.point(size), area), size)
        });
    }
    let point = |cell: Cell| [cell.x.into(), cell.y.into()];
    let area = Bounds::enclosing(selection.rooms().map(point))?;
    let flipped = move_rooms(map, selection, |cell| {
        let [x, y] = axis.mirror_within(point(cell), area);
        Cell::new(x as i32, y as i32)
    })?;
    for room in map.rooms.iter_mut().filter(|room| flipped.contains(Target::Room(room.at))) {
        flip_room(room, axis);
    }
    for end in map.stairs.iter_mut().flat_map(|stairs| [&mut stairs.from, &mut stairs.to]) {
        if flipped.contains(Target::Room(end.room)) {
            end.at = axis.mirror(end.at, size);
        }
    }
    Some(flipped)
}

fn flip_room(room: &mut Room, axis: Axis) {
    let size = room.floor.size();
    room.floor = room.floor.remapped(size, |tile| axis.mirror(tile, size));
    room.spot = room.role_spot().map(|spot| axis.mirror(spot, size)).filter(|&spot| spot != size.middle());
    for thing in &mut room.things {
        thing.at = axis.mirror(thing.at, size);
    }
    room.decoration = room.decoration.mirrored(size, axis == Axis::LeftRight, axis == Axis::TopBottom);
}

/// Staircases follow their rooms, and so does each door whose two rooms still share a wall.
fn move_rooms(map: &mut RoomMap, selection: &Selection, to: impl Fn(Cell) -> Cell) -> Option<Selection> {
    let moving: BTreeSet<Cell> = selection.rooms().collect();
    let is_free = |cell: Cell| can_grow_to(map, cell) && (moving.contains(&cell) || room_at(map, cell).is_none());
    if !moving.iter().all(|&cell| is_free(to(cell))) {
        return None;
    }
    let follow = |cell: Cell| if moving.contains(&cell) { to(cell) } else { cell };
    map.doors.retain(|door| {
        let [a, b] = door.between.map(follow);
        door.between == [a, b] || a.side_towards(b).is_some()
    });
    follow_rooms(map, follow);
    for &cell in moving.iter() {
        grow_to_hold(map, to(cell));
    }
    map.sort();
    Some(moving.into_iter().map(|cell| Target::Room(to(cell))).collect())
}

fn can_land(map: &RoomMap, selection: &Selection, from: Target, to: Target) -> bool {
    let Some(room) = room_at(map, to.room()) else { return false };
    match to {
        Target::Tile(_) => true,
        Target::Spot(_) => room.role.is_none() || room.at == from.room(),
        Target::Room(_) | Target::Door(_) | Target::Stairs(_) | Target::Thing(_) | Target::Marker(_) => {
            selection.contains(to) || !to.exists(map)
        }
    }
}

fn moved_ends(stairs: &Staircase, selection: &Selection, to: impl Fn(Place) -> Place) -> [StairEnd; 2] {
    stairs.ends().map(|end| if selection.contains(Target::Stairs(end.into())) { to(end.into()).into() } else { end })
}

/// A direction is named by its room, so it would be lost if both ends of its staircase came to lie in one.
fn loses_a_direction(map: &RoomMap, selection: &Selection, to: impl Fn(Place) -> Place) -> bool {
    map.stairs.iter().filter(|stairs| has_direction(&stairs.gate)).any(|stairs| {
        let [a, b] = moved_ends(stairs, selection, &to);
        a.room == b.room && stairs.from.room != stairs.to.room
    })
}

/// The decoration of tiles that are moved by a `flip` is mirrored with them.
fn move_objects(
    map: &mut RoomMap,
    selection: &Selection,
    flip: Option<Axis>,
    to: impl Fn(Place) -> Place,
) -> Option<Selection> {
    let moving = || selection.iter().filter_map(|target| Some((target, target.place()?)));
    if moving().next().is_none() || !moving().all(|(from, _)| can_land(map, selection, from, from.moved(&to))) {
        return None;
    }
    if loses_a_direction(map, selection, &to) {
        return None;
    }
    let mut tiles = Vec::new();
    let mut things = Vec::new();
    let mut roles = Vec::new();
    for (target, place) in moving() {
        let Some(room) = room_at(map, place.room) else { continue };
        match target {
            Target::Tile(_) => tiles.extend(LiftedTile::of(map, place).map(|tile| (to(place), tile))),
            Target::Spot(_) => roles.extend(room.role.map(|role| (to(place), role))),
            Target::Room(_) | Target::Door(_) | Target::Stairs(_) => continue,
            Target::Thing(_) | Target::Marker(_) => {
                things.extend(target.thing(map).map(|thing| (to(place), thing.clone())));
            }
        }
        delete_one(map, target);
    }
    uncover(map, selection);
    let moved: Selection = selection.iter().map(|target| target.moved(&to)).collect();
    let beneath = Beneath::of(map, moved.iter());
    for (place, mut tile) in tiles {
        if let Some(axis) = flip {
            for decor in &mut tile.decoration {
                axis.flip_picture(decor);
            }
        }
        tile.put(map, place);
    }
    for (place, role) in roles {
        put_role(map, place, role);
    }
    for (place, mut thing) in things {
        thing.at = place.tile;
        put_thing(map, place.room, thing);
    }
    for stairs in &mut map.stairs {
        let before = stairs.from.room;
        let [from, to] = moved_ends(stairs, selection, &to);
        stairs.from = from;
        stairs.to = to;
        stairs.gate.follow_rooms(|room| if room == before { from.room } else { to.room });
    }
    Some(moved.floating_over(beneath))
}
