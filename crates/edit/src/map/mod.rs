//! Changes to rooms, doors, staircases and things. Each needs the rooms in reading order, and leaves them so.

mod beneath;
mod decoration;
mod defs;
mod gates;
mod growth;
mod puzzles;
mod renaming;
mod resize;
mod transform;

use std::collections::BTreeSet;

use levelsmith_base::repair::grow_to_hold;
use levelsmith_base::{
    Cell, Direction, Door, DoorKind, Extra, Floor, Role, Room, RoomMap, Size, Staircase, Terrain, Thing, ThingKind,
};

pub(crate) use beneath::{Beneath, LiftedTile};
pub(crate) use decoration::decoration_at;
pub(crate) use decoration::set_decoration;
#[doc(hidden)]
pub use defs::effects_of_defs;
pub use defs::{change_defs, check_own_mark, check_own_name};
#[doc(hidden)]
pub(crate) use defs::{follow_defs, listed_effects, withdrawn_items};
#[doc(hidden)]
pub use gates::{check_switch_name, has_direction, moved_by_switch, rename_switches};
pub(crate) use gates::{remove_gate, selected_ways, turn_round};
pub(crate) use growth::{can_grow_to, follow_rooms};
pub(crate) use puzzles::put_puzzle;
#[doc(hidden)]
pub use puzzles::{rewards_in, toggle_reward, unused_puzzle_name};
#[doc(hidden)]
pub use renaming::Renaming;
pub use resize::{least_grid, resize_rooms};
pub(crate) use transform::{flip, shift};

use crate::{Place, Selection, Target};

fn index_of(map: &RoomMap, cell: Cell) -> Option<usize> {
    let index = map.rooms.partition_point(|room| room.at < cell);
    map.rooms.get(index).is_some_and(|room| room.at == cell).then_some(index)
}

/// The room at `cell`, found without a search of the whole list.
pub fn room_at(map: &RoomMap, cell: Cell) -> Option<&Room> {
    index_of(map, cell).map(|index| &map.rooms[index])
}

/// The room at `cell`, to be changed.
pub(crate) fn room_at_mut(map: &mut RoomMap, cell: Cell) -> Option<&mut Room> {
    index_of(map, cell).map(|index| &mut map.rooms[index])
}

/// Whether a room may be put at `cell`, once the grid has grown to hold it.
pub(crate) fn can_hold(cell: Cell) -> bool {
    cell.is_within(Size::new(RoomMap::MOST_GRID_SIDE, RoomMap::MOST_GRID_SIDE))
}

/// Whether the room tool reaches `cell`: the grid, one cell past its edges, and any cell beside a room.
pub fn is_buildable(map: &RoomMap, cell: Cell) -> bool {
    let is_near_grid = (-1..=map.grid.width).contains(&cell.x) && (-1..=map.grid.height).contains(&cell.y);
    let is_beside_room = || Direction::ALL.iter().any(|&side| room_at(map, cell.step(side)).is_some());
    can_grow_to(map, cell) && (is_near_grid || is_beside_room())
}

/// Adds an empty room, unless the cell is taken or the level is full.
pub(crate) fn add_room(map: &mut RoomMap, cell: Cell) -> Option<&mut Room> {
    if room_at(map, cell).is_some() || !can_grow_to(map, cell) || map.rooms.len() >= RoomMap::MOST_ROOMS {
        return None;
    }
    grow_to_hold(map, cell);
    let index = map.rooms.partition_point(|room| room.at < cell);
    map.rooms.insert(index, Room::new(cell, Floor::new(map.room_size)));
    map.rooms.get_mut(index)
}

/// Removes rooms, with their doors and staircases.
pub(crate) fn remove_rooms(map: &mut RoomMap, cells: &BTreeSet<Cell>) {
    map.rooms.retain(|room| !cells.contains(&room.at));
    map.doors.retain(|door| !door.between.iter().any(|cell| cells.contains(cell)));
    map.stairs.retain(|stairs| !stairs.ends().iter().any(|end| cells.contains(&end.room)));
}

/// Whether `a` and `b` are rooms that share a wall.
pub(crate) fn share_wall(map: &RoomMap, a: Cell, b: Cell) -> bool {
    a.side_towards(b).is_some() && room_at(map, a).is_some() && room_at(map, b).is_some()
}

/// Makes, changes or removes the door between two rooms. One that is changed keeps its gates.
pub fn set_door(map: &mut RoomMap, [a, b]: [Cell; 2], kind: Option<DoorKind>) {
    match (kind, map.doors.iter().position(|door| door.joins(a, b))) {
        (None, _) => map.doors.retain(|door| !door.joins(a, b)),
        (Some(kind), Some(index)) => map.doors[index].kind = kind,
        (Some(kind), None) if share_wall(map, a, b) => {
            let door = Door::new(a, b, kind);
            map.doors.insert(map.doors.partition_point(|other| other.between < door.between), door);
        }
        (Some(_), None) => {}
    }
}

/// Joins two different rooms by a staircase, unless one of the tiles holds one already.
pub(crate) fn add_stairs(map: &mut RoomMap, ends: [Place; 2]) {
    let is_free = |&end: &Place| Target::Tile(end).exists(map) && !Target::Stairs(end).exists(map);
    if ends[0].room != ends[1].room && ends.iter().all(is_free) {
        map.stairs.push(Staircase::new(ends[0].into(), ends[1].into()));
    }
}

/// Gives the room at `cell` a role, which any other room then loses, or takes its role away.
///
/// A named boss goes with its role.
pub fn set_role(map: &mut RoomMap, cell: Cell, role: Option<Role>) {
    if room_at(map, cell).is_none() {
        return;
    }
    let boss = map.named_boss();
    for room in &mut map.rooms {
        if room.at == cell {
            room.role = role;
        } else if room.role == role {
            room.role = None;
        }
        if room.role.is_none() {
            room.spot = None;
        }
        room.boss = if room.role == Some(Role::Boss) { boss } else { None };
    }
}

/// Gives a room a role, and stands its hero, boss or chalice on a tile.
pub(crate) fn put_role(map: &mut RoomMap, place: Place, role: Role) {
    set_role(map, place.room, Some(role));
    if let Some(room) = room_at_mut(map, place.room) {
        let is_usual = place.tile == room.floor.size().middle();
        room.spot = if is_usual { None } else { Some(place.tile) };
    }
}

/// Puts a thing in the room at `cell`, in place of the one on its tile. Markers replace only markers.
pub(crate) fn put_thing(map: &mut RoomMap, cell: Cell, thing: Thing) {
    if let Some(room) = room_at_mut(map, cell) {
        room.things.retain(|other| Target::of_thing(cell, other) != Target::of_thing(cell, &thing));
        room.things.insert(room.things.partition_point(|other| other.at <= thing.at), thing);
    }
}

/// Takes away every thing of `kind`, and gives one of them.
pub(crate) fn take_all(map: &mut RoomMap, kind: &ThingKind) -> Option<Thing> {
    let taken = map.rooms.iter_mut().flat_map(|room| room.things.extract_if(.., |thing| thing.kind == *kind));
    taken.last()
}

/// Paints one tile with `mark`, which acts as `terrain`.
pub fn paint(map: &mut RoomMap, place: Place, mark: char, terrain: Terrain) {
    if let Some(room) = room_at_mut(map, place.room) {
        room.floor.set_mark(place.tile, mark, terrain);
    }
}

/// Deletes one target. A tile becomes bare floor, and a staircase loses both ends.
pub(crate) fn delete_one(map: &mut RoomMap, target: Target) {
    match target {
        Target::Room(cell) => remove_rooms(map, &BTreeSet::from([cell])),
        Target::Door(between) => set_door(map, between, None),
        Target::Stairs(end) => map.stairs.retain(|stairs| !stairs.ends().contains(&end.into())),
        Target::Spot(place) if target.exists(map) => set_role(map, place.room, None),
        Target::Spot(_) => {}
        Target::Tile(place) => {
            paint(map, place, Terrain::Floor.mark(), Terrain::Floor);
            set_decoration(map, place, Vec::new());
        }
        Target::Thing(_) | Target::Marker(_) => {
            if let Some(room) = room_at_mut(map, target.room()) {
                room.things.retain(|thing| Target::of_thing(target.room(), thing) != target);
            }
        }
    }
}

pub(crate) fn delete(map: &mut RoomMap, selection: &Selection) {
    remove_rooms(map, &selection.rooms().collect());
    for target in selection.iter().filter(|target| !matches!(target, Target::Room(_))) {
        delete_one(map, target);
    }
    beneath::uncover(map, selection);
}

/// What stands on a tile, the topmost first.
pub fn objects_at(map: &RoomMap, place: Place) -> impl Iterator<Item = Target> {
    let layers = [Target::Thing, Target::Spot, Target::Stairs, Target::Marker];
    layers.into_iter().map(move |layer| layer(place)).filter(|target| target.exists(map))
}

/// Every thing, marker, spot and end of a staircase.
pub(crate) fn all_objects(map: &RoomMap) -> impl Iterator<Item = Target> {
    let in_rooms = map.rooms.iter().flat_map(|room| {
        let spot = room.role_spot().map(|tile| Target::Spot(Place::new(room.at, tile)));
        room.things.iter().map(|thing| Target::of_thing(room.at, thing)).chain(spot)
    });
    in_rooms.chain(map.stairs.iter().flat_map(|stairs| stairs.ends().map(|end| Target::Stairs(end.into()))))
}

/// Every `id` in the level.
pub fn ids(map: &RoomMap) -> impl Iterator<Item = &str> {
    let things = map.rooms.iter().flat_map(|room| &room.things).map(|thing| &thing.extra);
    let ways = map.doors.iter().map(|door| &door.extra).chain(map.stairs.iter().map(|stairs| &stairs.extra));
    map.rooms.iter().map(|room| &room.extra).chain(things).chain(ways).filter_map(Extra::id)
}

/// Calls `change` on the `id` and `props` of everything.
pub(crate) fn each_extra(map: &mut RoomMap, mut change: impl FnMut(&mut Extra)) {
    for room in &mut map.rooms {
        change(&mut room.extra);
        for thing in &mut room.things {
            change(&mut thing.extra);
        }
    }
    for door in &mut map.doors {
        change(&mut door.extra);
    }
    for stairs in &mut map.stairs {
        change(&mut stairs.extra);
    }
}
