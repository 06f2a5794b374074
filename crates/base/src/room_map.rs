//! Rooms on a grid and the ways between them, which dungeons and stages share.

use std::sync::Arc;

use crate::{Cell, Colors, Extra, Role, Room, Size, Thing, Tile, WayGate};

/// Rooms, doors and staircases. They are lists, because doubled and dangling ones must load.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomMap {
    /// The size of the grid, in cells.
    pub grid: Size,
    /// The size of every room's floor, in tiles.
    pub room_size: Size,
    /// The rooms.
    pub rooms: Vec<Room>,
    /// The doors. A stage's are all open.
    pub doors: Vec<Door>,
    /// The staircases. A stage has none.
    pub stairs: Vec<Staircase>,
}

impl RoomMap {
    /// The longest side of a grid.
    pub const MOST_GRID_SIDE: i32 = 256;
    /// The most rooms in a level.
    pub const MOST_ROOMS: usize = 10_000;

    /// A grid with no room on it.
    pub fn new(grid: Size, room_size: Size) -> Self {
        Self { grid, room_size, rooms: Vec::new(), doors: Vec::new(), stairs: Vec::new() }
    }

    /// The room at `cell`. This searches the list: for many look-ups, build a `RoomGraph`.
    pub fn room(&self, cell: Cell) -> Option<&Room> {
        self.rooms.iter().find(|room| room.at == cell)
    }

    /// The room at `cell`, to be changed.
    pub fn room_mut(&mut self, cell: Cell) -> Option<&mut Room> {
        self.rooms.iter_mut().find(|room| room.at == cell)
    }

    /// The place in [`RoomMap::rooms`] of the first room with `role`.
    pub fn find_role(&self, role: Role) -> Option<usize> {
        self.rooms.iter().position(|room| room.role == Some(role))
    }

    /// The door between two cells, named in either order.
    pub fn door(&self, a: Cell, b: Cell) -> Option<&Door> {
        self.doors.iter().find(|door| door.joins(a, b))
    }

    /// Whether any way or thing has a gate. What hides a thing, or works a switch in the place of the sword, is one.
    pub fn has_gates(&self) -> bool {
        let is_gated = |thing: &Thing| thing.needs.is_some() || thing.is_hidden || thing.by.is_some();
        self.doors.iter().any(|door| !door.gate.is_empty())
            || self.stairs.iter().any(|stairs| !stairs.gate.is_empty())
            || self.rooms.iter().flat_map(|room| &room.things).any(is_gated)
    }

    /// Makes every gate that asks for `old`, or spends it, ask for `new`.
    #[doc(hidden)]
    pub fn rename_in_gates(&mut self, old: &str, new: &str) {
        let mut rename = |name: &mut Arc<str>| {
            if **name == *old {
                *name = new.into();
            }
        };
        for way in self.way_ids() {
            if self.gate(way).is_empty() {
                continue;
            }
            let gate = self.gate_mut(way);
            if let Some(needs) = &mut gate.needs {
                needs.rename(&mut rename);
            }
            if let Some(item) = &mut gate.spends {
                rename(item);
            }
        }
        for thing in self.rooms.iter_mut().flat_map(|room| &mut room.things) {
            if let Some(needs) = &mut thing.needs {
                needs.rename(&mut rename);
            }
        }
    }

    /// Puts rooms, things, doors and staircases in reading order, as a file has them.
    ///
    /// Games number things by their order, so a level must be sorted for a replay of it to survive being saved.
    pub fn sort(&mut self) {
        self.rooms.sort_by_key(|room| room.at);
        for room in &mut self.rooms {
            room.things.sort_by_key(|thing| thing.at);
        }
        for door in &mut self.doors {
            door.between.sort_unstable();
        }
        self.doors.sort_by_key(|door| door.between);
        self.stairs.sort_by_key(|stairs| (stairs.from, stairs.to));
    }
}

/// A way through the middle of the wall between two rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Door {
    /// The two rooms.
    pub between: [Cell; 2],
    /// What it takes to pass.
    pub kind: DoorKind,
    /// Dungeons: what else it asks.
    pub gate: WayGate,
    /// The designer's `id` and `props`.
    pub extra: Extra,
}

impl Door {
    /// A door between `a` and `b`, which are kept in reading order.
    #[inline]
    pub fn new(a: Cell, b: Cell, kind: DoorKind) -> Self {
        Self { between: [a.min(b), a.max(b)], kind, gate: WayGate::default(), extra: Extra::default() }
    }

    /// Whether it lies between `a` and `b`, in either order.
    pub fn joins(&self, a: Cell, b: Cell) -> bool {
        self.between == [a, b] || self.between == [b, a]
    }
}

/// What it takes to pass a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DoorKind {
    /// Nothing.
    Open,
    /// A bomb.
    Cracked,
    /// Every one of these keys, of which there is at least one.
    Locked(Colors),
}

impl DoorKind {
    /// The keys that it needs.
    #[inline]
    pub const fn keys(self) -> Colors {
        match self {
            Self::Locked(keys) => keys,
            Self::Open | Self::Cracked => Colors::NONE,
        }
    }
}

/// A way between any two rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Staircase {
    /// One end.
    pub from: StairEnd,
    /// The other end.
    pub to: StairEnd,
    /// What it asks.
    pub gate: WayGate,
    /// The designer's `id` and `props`.
    pub extra: Extra,
}

impl Staircase {
    /// A staircase with no gate, `id` or `props`.
    pub fn new(from: StairEnd, to: StairEnd) -> Self {
        Self { from, to, gate: WayGate::default(), extra: Extra::default() }
    }

    /// Both ends.
    #[inline]
    pub const fn ends(&self) -> [StairEnd; 2] {
        [self.from, self.to]
    }
}

/// Where a staircase comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StairEnd {
    /// The room.
    pub room: Cell,
    /// The tile in it.
    pub at: Tile,
}
