//! Growing the grid up and to the left.
//!
//! Cells count from 0, so that gives every room a new cell. While an edit is under way its rooms simply lie at cells
//! below 0, and the pointer goes on meaning what it meant. They are renumbered once, when the edit ends.

use levelsmith_base::repair::grow_to_hold;
use levelsmith_base::{Cell, RoomMap};

use super::room_at;
use crate::{Document, Place, Selection, Target};

/// Whether the grid would stay within its limits if it grew, in any direction, to hold `cell`.
pub(crate) fn can_grow_to(map: &RoomMap, cell: Cell) -> bool {
    let fits = |at: i32, side: i32| (side - RoomMap::MOST_GRID_SIDE..RoomMap::MOST_GRID_SIDE).contains(&at);
    fits(cell.x, map.grid.width) && fits(cell.y, map.grid.height)
}

/// Gives each room the cell that `moved` says, with its ways and their directions. The lists are left unsorted.
pub(crate) fn follow_rooms(map: &mut RoomMap, moved: impl Fn(Cell) -> Cell) {
    for room in &mut map.rooms {
        room.at = moved(room.at);
    }
    for door in &mut map.doors {
        door.between = door.between.map(&moved);
        door.gate.follow_rooms(&moved);
    }
    for stairs in &mut map.stairs {
        stairs.from.room = moved(stairs.from.room);
        stairs.to.room = moved(stairs.to.room);
        stairs.gate.follow_rooms(&moved);
    }
}

fn renumbered(target: Target, moved: impl Fn(Cell) -> Cell) -> Target {
    if let Target::Room(cell) = target {
        Target::Room(moved(cell))
    } else if let Target::Door(cells) = target {
        Target::Door(cells.map(moved))
    } else {
        target.moved(|place| Place::new(moved(place.room), place.tile))
    }
}

impl Document {
    /// Ends the edit that is under way, with the grid grown to hold the rooms that it put above or to the left of it.
    ///
    /// An edit that would make the grid too large is dropped, and the answer is then false.
    pub(crate) fn commit_with_growth(&mut self) -> bool {
        let strays = self.rooms_put_before_the_grid();
        let left = strays.iter().map(|cell| -cell.x).fold(0, i32::max);
        let up = strays.iter().map(|cell| -cell.y).fold(0, i32::max);
        if let Some(map) = self.map()
            && !strays.is_empty()
        {
            let width = strays.iter().map(|cell| cell.x + 1).fold(map.grid.width, i32::max) + left;
            let height = strays.iter().map(|cell| cell.y + 1).fold(map.grid.height, i32::max) + up;
            if width.max(height) > RoomMap::MOST_GRID_SIDE {
                self.revert();
                return false;
            }
            let moved = |cell: Cell| cell.shifted(left, up);
            let selection: Selection = self.selection().iter().map(|target| renumbered(target, moved)).collect();
            self.renumber_cells([left, up], |map| {
                follow_rooms(map, moved);
                grow_to_hold(map, Cell::new(width - 1, height - 1));
            });
            self.select(selection);
        }
        self.commit();
        true
    }

    /// A room that a file had there already is a problem of the level, and no wish for a larger grid.
    fn rooms_put_before_the_grid(&self) -> Vec<Cell> {
        let snapshot = self.snapshot();
        let Some(before) = snapshot.map() else { return Vec::new() };
        let Some(now) = self.map() else { return Vec::new() };
        let cells = now.rooms.iter().map(|room| room.at);
        cells.filter(|&cell| (cell.x < 0 || cell.y < 0) && room_at(before, cell).is_none()).collect()
    }
}
