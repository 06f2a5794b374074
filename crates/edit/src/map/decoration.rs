//! Changes to the tiles that only decorate a room.

use levelsmith_base::{Decor, RoomMap};

use super::{room_at, room_at_mut};
use crate::Place;
use crate::action::Axis;

impl Axis {
    /// Mirrors the picture of `decor` where it lies.
    pub(crate) fn flip_picture(self, decor: &mut Decor) {
        match self {
            Self::LeftRight => decor.flip_x = !decor.flip_x,
            Self::TopBottom => decor.flip_y = !decor.flip_y,
        }
    }
}

/// What lies on a tile, the lowest first.
pub(crate) fn decoration_at(map: &RoomMap, place: Place) -> Vec<Decor> {
    let Some(room) = room_at(map, place.room) else { return Vec::new() };
    room.decoration.iter().filter(|decor| decor.at == place.tile).cloned().collect()
}

/// Puts `stack`, the lowest first, on a tile in place of what lay there.
pub(crate) fn set_decoration(map: &mut RoomMap, place: Place, mut stack: Vec<Decor>) {
    for decor in &mut stack {
        decor.at = place.tile;
    }
    stack.retain(|decor| decor.is_in_room(map.room_size));
    if decoration_at(map, place) == stack {
        return;
    }
    let Some(room) = room_at_mut(map, place.room) else { return };
    let mut all = room.decoration.to_vec();
    all.retain(|decor| decor.at != place.tile);
    all.append(&mut stack);
    room.decoration = all.into();
}
