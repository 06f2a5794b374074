//! Fixes for rooms that have no cell of their own, and for ways that lead nowhere.

use crate::{Cell, Fix, Floor, Room, RoomGraph, RoomMap, Size};

const LARGEST_GRID: Size = Size::new(RoomMap::MOST_GRID_SIDE, RoomMap::MOST_GRID_SIDE);

/// Adds a plain room at `cell`, and grows the grid to hold it. Does nothing if the cell is taken or past the limits.
pub fn add_room(map: &mut RoomMap, cell: Cell) {
    if map.room(cell).is_none() && map.rooms.len() < RoomMap::MOST_ROOMS && grow_to_hold(map, cell) {
        map.rooms.push(Room::new(cell, Floor::new(map.room_size)));
    }
}

/// Grows the grid to hold `cell`, unless that is past the limits. Says whether it now holds it.
pub fn grow_to_hold(map: &mut RoomMap, cell: Cell) -> bool {
    if cell.is_within(LARGEST_GRID) {
        map.grid = Size::new(map.grid.width.max(cell.x + 1), map.grid.height.max(cell.y + 1));
    }
    cell.is_within(map.grid)
}

/// The nearest cell with no room: on the grid if there is one, and else just past its edge.
pub fn free_cell_near(map: &RoomMap, near: Cell) -> Cell {
    let graph = RoomGraph::new(map);
    let free = Cell::all_within(Size::new(map.grid.width + 1, map.grid.height + 1))
        .filter(|&cell| cell.is_within(LARGEST_GRID) && graph.index(cell).is_none());
    free.min_by_key(|cell| (!cell.is_within(map.grid), cell.steps_to(near))).unwrap_or(near)
}

pub(super) fn for_room(cell: Cell) -> Vec<Fix<RoomMap>> {
    let grow = Fix::new("Grow the grid to hold the room", move |map| {
        grow_to_hold(map, cell);
    });
    vec![grow, Fix::new("Move the room to a free cell", move |map| rehouse(map, cell))]
}

/// Moves the rooms at `cell` that cannot stay there. Staircases follow a room that leaves the cell empty.
fn rehouse(map: &mut RoomMap, cell: Cell) {
    let may_stay = usize::from(cell.is_within(map.grid));
    let here: Vec<usize> = (0..map.rooms.len()).filter(|&index| map.rooms[index].at == cell).collect();
    for &index in here.iter().skip(may_stay) {
        let free = free_cell_near(map, cell);
        grow_to_hold(map, free);
        map.rooms[index].at = free;
    }
    if let (0, Some(&first)) = (may_stay, here.first()) {
        map.doors.retain(|door| !door.between.contains(&cell));
        let ends = map.stairs.iter_mut().flat_map(|stairs| [&mut stairs.from, &mut stairs.to]);
        ends.filter(|end| end.room == cell).for_each(|end| end.room = map.rooms[first].at);
    }
}

pub(super) fn for_way(map: &RoomMap, room: Cell, other: Cell) -> Vec<Fix<RoomMap>> {
    let joins = move |ends: [Cell; 2]| ends == [room, other] || ends == [other, room];
    let dangles = map.room(room).is_none() || map.room(other).is_none();
    let may_have_door = !dangles && room.side_towards(other).is_some();
    let label = match map.door(room, other) {
        Some(_) if may_have_door => "Keep one door",
        Some(_) => "Remove the door",
        None => "Remove the staircase",
    };
    let remove = Fix::new(label, move |map: &mut RoomMap| {
        let mut keeps_one = may_have_door;
        map.doors.retain(|door| !joins(door.between) || std::mem::take(&mut keeps_one));
        map.stairs.retain(|stairs| !(dangles && joins([stairs.from.room, stairs.to.room])));
    });
    vec![remove, Fix::new(format!("Add a room at {other}"), move |map| add_room(map, other))]
}
