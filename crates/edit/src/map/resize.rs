//! Changing the size of the grid and of the rooms.

use levelsmith_base::{Room, RoomMap, Size, Tile};

/// The smallest grid that holds every room which is on the present one.
pub fn least_grid(map: &RoomMap) -> Size {
    let on_grid = map.rooms.iter().map(|room| room.at).filter(|cell| cell.is_within(map.grid));
    on_grid.fold(Size::new(1, 1), |size, cell| Size::new(size.width.max(cell.x + 1), size.height.max(cell.y + 1)))
}

/// Gives every room a new size. Floors stay centred, as doors are; things that would fall off move to the edge.
pub fn resize_rooms(map: &mut RoomMap, size: Size) {
    for end in map.stairs.iter_mut().flat_map(|stairs| [&mut stairs.from, &mut stairs.to]) {
        end.at = kept_inside(end.at, map.room_size, size);
    }
    for room in &mut map.rooms {
        resize_room(room, size);
    }
    map.room_size = size;
}

fn resize_room(room: &mut Room, size: Size) {
    let old = room.floor.size();
    room.floor = room.floor.remapped(size, |tile| recentred(tile, size, old));
    room.spot = room.spot.map(|spot| kept_inside(spot, old, size));
    for thing in &mut room.things {
        thing.at = kept_inside(thing.at, old, size);
    }
    room.decoration = room.decoration.remapped(|tile| {
        let moved = recentred(tile, old, size);
        let x = resized_line(tile.x, moved.x, [old.width, size.width])?;
        let y = resized_line(tile.y, moved.y, [old.height, size.height])?;
        Some(Tile::new(x, y))
    });
}

/// Where a row or a column of decoration goes. A wall's stays on the wall, and the floor's is cut off with the floor.
fn resized_line(old: i32, recentred: i32, [old_side, new_side]: [i32; 2]) -> Option<i32> {
    if old < 0 {
        Some(-1)
    } else if old >= old_side {
        Some(new_side)
    } else if (0..new_side).contains(&recentred) {
        Some(recentred)
    } else {
        None
    }
}

fn recentred(tile: Tile, from: Size, to: Size) -> Tile {
    tile.shifted(to.middle().x - from.middle().x, to.middle().y - from.middle().y)
}

fn kept_inside(tile: Tile, from: Size, to: Size) -> Tile {
    let Tile { x, y } = recentred(tile, from, to);
    Tile::new(x.clamp(0, to.width - 1), y.clamp(0, to.height - 1))
}
