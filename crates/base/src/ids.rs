//! Numbers for a map's rooms and ways, which cannot be mixed up with each other or with a generator's or a game's.

use std::ops::{Index, IndexMut};

use index_vec::IndexVec;

use crate::{Cell, Role, Room, RoomMap, WayGate};

/// Declares a type for the places in one list, by which an `IndexVec` is indexed.
///
/// `index_vec::define_index_type!` would also let a `usize` be compared with the new type. That breaks type inference, as
/// in `count < list.sum()`, in any program that uses the crate, even if the type is private.
#[doc(hidden)]
#[macro_export]
macro_rules! id_type {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident;) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(u32);

        #[allow(dead_code, missing_docs)]
        impl $name {
            #[inline]
            $visibility const fn new(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            $visibility const fn index(self) -> usize {
                self.0 as usize
            }

            #[inline]
            $visibility const fn from_raw(raw: u32) -> Self {
                Self(raw)
            }

            #[inline]
            $visibility const fn raw(self) -> u32 {
                self.0
            }
        }

        impl $crate::Idx for $name {
            #[inline]
            fn from_usize(index: usize) -> Self {
                Self::new(index)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

id_type! {
    /// A room's place in [`RoomMap::rooms`].
    pub struct RoomId;
}

id_type! {
    /// A way's place in [`RoomMap::doors`] followed by [`RoomMap::stairs`].
    pub struct WayId;
}

/// A value for each room of a map.
pub type PerRoom<T> = IndexVec<RoomId, T>;

#[doc(hidden)]
impl RoomMap {
    /// The id of each room.
    #[inline]
    pub fn room_ids(&self) -> impl DoubleEndedIterator<Item = RoomId> + ExactSizeIterator + Clone + use<> {
        (0..self.rooms.len()).map(RoomId::new)
    }

    /// Each room, with its id.
    #[inline]
    pub fn rooms_by_id(&self) -> impl DoubleEndedIterator<Item = (RoomId, &Room)> + Clone {
        self.rooms.iter().enumerate().map(|(index, room)| (RoomId::new(index), room))
    }

    /// The first room with `role`.
    pub fn room_with(&self, role: Role) -> Option<RoomId> {
        self.find_role(role).map(RoomId::new)
    }

    /// The boss that its boss room names, if it does.
    pub fn named_boss(&self) -> Option<crate::Boss> {
        self[self.room_with(Role::Boss)?].boss
    }

    /// `value` for each room.
    #[inline]
    pub fn per_room<T: Clone>(&self, value: T) -> PerRoom<T> {
        IndexVec::from_vec(vec![value; self.rooms.len()])
    }

    /// The id of the door with this place in [`RoomMap::doors`].
    #[inline]
    pub(crate) fn door_id(&self, index: usize) -> WayId {
        WayId::new(index)
    }

    /// The id of the staircase with this place in [`RoomMap::stairs`].
    #[inline]
    pub fn stairs_id(&self, index: usize) -> WayId {
        WayId::new(self.doors.len() + index)
    }

    /// The id of each way.
    pub fn way_ids(&self) -> impl Iterator<Item = WayId> + Clone + use<> {
        (0..self.doors.len() + self.stairs.len()).map(WayId::new)
    }

    /// The two rooms of a way.
    pub fn ends_of(&self, way: WayId) -> [Cell; 2] {
        match way.index().checked_sub(self.doors.len()) {
            None => self.doors[way.index()].between,
            Some(stairs) => self.stairs[stairs].ends().map(|end| end.room),
        }
    }

    /// The gate of a way.
    #[inline]
    pub fn gate(&self, way: WayId) -> &WayGate {
        match way.index().checked_sub(self.doors.len()) {
            None => &self.doors[way.index()].gate,
            Some(stairs) => &self.stairs[stairs].gate,
        }
    }

    /// The gate of a way, to be changed.
    pub fn gate_mut(&mut self, way: WayId) -> &mut WayGate {
        match way.index().checked_sub(self.doors.len()) {
            None => &mut self.doors[way.index()].gate,
            Some(stairs) => &mut self.stairs[stairs].gate,
        }
    }

    /// "door" or "staircase".
    pub fn way_noun(&self, way: WayId) -> &'static str {
        if way.index() < self.doors.len() { "door" } else { "staircase" }
    }
}

impl Index<RoomId> for RoomMap {
    type Output = Room;

    #[inline]
    fn index(&self, room: RoomId) -> &Room {
        &self.rooms[room.index()]
    }
}

impl IndexMut<RoomId> for RoomMap {
    #[inline]
    fn index_mut(&mut self, room: RoomId) -> &mut Room {
        &mut self.rooms[room.index()]
    }
}
