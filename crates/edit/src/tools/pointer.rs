//! Where the pointer is, in the level's own terms.

use levelsmith_base::{Cell, Direction, RoomMap, Size, Tile};

use crate::map::{objects_at, room_at, share_wall};
use crate::{Place, Target};

/// A position on the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    /// The nearest floor tile, whether or not its cell has a room.
    pub place: Place,
    /// The nearest wall.
    pub side: Direction,
    /// Whether it lies on that wall, rather than on the floor.
    pub is_on_wall: bool,
}

/// The buttons and keys with which a gesture is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grip {
    /// Shift: adds to the selection, a lock or a condition, and makes rooms with no doors.
    pub adds: bool,
    /// The right button: takes away what the tool makes.
    pub erases: bool,
    /// Alt: any tool acts as the picker.
    pub picks: bool,
}

impl Pointer {
    /// The point that is `x` and `y` tiles from the top left of the floor of a room of `size` at `cell`.
    pub fn new(cell: Cell, [x, y]: [f32; 2], size: Size) -> Self {
        let gaps = [y, size.width as f32 - x, size.height as f32 - y, x];
        let nearest = (0..4).min_by(|&a, &b| gaps[a].total_cmp(&gaps[b])).expect("a room has four walls");
        let tile = Tile::new((x as i32).clamp(0, size.width - 1), (y as i32).clamp(0, size.height - 1));
        Self { place: Place::new(cell, tile), side: Direction::ALL[nearest], is_on_wall: gaps[nearest] < 0.0 }
    }

    /// The same, but on a wall its place is the wall's own tile, which lies just outside the floor.
    #[doc(hidden)]
    pub fn reaching_walls(cell: Cell, [x, y]: [f32; 2], size: Size) -> Self {
        let tile = Tile::new((x.floor() as i32).clamp(-1, size.width), (y.floor() as i32).clamp(-1, size.height));
        Self { place: Place::new(cell, tile), ..Self::new(cell, [x, y], size) }
    }

    /// The tile that it is seen to be on, in a room of `size`: a wall's own, if it is on one.
    pub(crate) fn seen_place(self, size: Size) -> Place {
        let Place { room, tile } = self.place;
        if self.is_on_wall && tile.is_within(size) { Place::new(room, tile.step(self.side)) } else { self.place }
    }

    /// The two cells on either side of the nearest wall.
    pub(crate) fn wall(self) -> [Cell; 2] {
        [self.place.room, self.place.room.step(self.side)]
    }

    /// Those two cells, if both are rooms or there is a door between them.
    pub fn doorway(self, map: &RoomMap) -> Option<[Cell; 2]> {
        let [a, b] = self.wall();
        (share_wall(map, a, b) || map.door(a, b).is_some()).then_some([a, b])
    }

    /// The staircase that it is on, or else the nearest wall between two rooms, which may have no door yet.
    #[doc(hidden)]
    pub fn place_for_gate(self, map: &RoomMap) -> Option<Target> {
        let stairs = Target::Stairs(self.place);
        if !self.is_on_wall && stairs.exists(map) {
            return Some(stairs);
        }
        self.doorway(map).map(|[a, b]| Target::door(a, b))
    }

    /// The topmost thing that a click would select.
    pub fn target(self, map: &RoomMap) -> Option<Target> {
        let [cell, beyond] = self.wall();
        let object = if self.is_on_wall {
            let is_near_door = self.place.tile.steps_to(map.room_size.doorstep(self.side)) <= 1;
            let door = Target::door(cell, beyond);
            (is_near_door && door.exists(map)).then_some(door)
        } else {
            objects_at(map, self.place).next()
        };
        object.or_else(|| room_at(map, cell).map(|_| Target::Room(cell)))
    }
}
