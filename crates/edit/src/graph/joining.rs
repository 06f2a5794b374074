//! What a line that is drawn from a room makes: a room, a door or a staircase.

use levelsmith_base::{Cell, DoorKind, RoomMap, StairEnd, Staircase};

use super::floors::{Mending, Newcomer, tile_for};
use crate::map::{self, room_at};
use crate::{Refused, Target};

pub(super) const NO_FREE_TILE: &str = "That room has no free tile.";

/// How two cells are to be joined.
#[derive(Clone, Copy)]
pub(super) struct Joint {
    pub(super) from: Cell,
    pub(super) to: Cell,
    pub(super) is_staircase: bool,
}

impl Joint {
    /// By a door where there can be one.
    pub(super) fn between(from: Cell, to: Cell) -> Self {
        Self { from, to, is_staircase: from.side_towards(to).is_none() }
    }

    /// The way of this kind that joins them already.
    pub(super) fn existing(self, map: &RoomMap) -> Option<Target> {
        if !self.is_staircase {
            return map.door(self.from, self.to).map(|_| Target::door(self.from, self.to));
        }
        let both_ways = map.stairs.iter().flat_map(|stairs| [[stairs.from, stairs.to], [stairs.to, stairs.from]]);
        let mut joining = both_ways.filter(|[near, far]| near.room == self.from && far.room == self.to);
        joining.next().map(|[near, _]| Target::Stairs(near.into()))
    }

    /// Makes the way, and the room at its far end if there is none. After a refusal the edit must be dropped.
    pub(super) fn make(self, map: &mut RoomMap) -> Result<Target, Refused> {
        let Self { from, to, is_staircase } = self;
        if room_at(map, to).is_none() {
            let section = room_at(map, from).and_then(|room| room.section);
            add_room(map, to)?.section = section;
        }
        let mending = Mending::of(map, [from, to]);
        let way = if is_staircase {
            let stairs = staircase_between(map, from, to)?;
            let near = Target::Stairs(stairs.from.into());
            map.stairs.push(stairs);
            near
        } else {
            map::set_door(map, [from, to], Some(DoorKind::Open));
            Target::door(from, to)
        };
        mending.finish(map);
        Ok(way)
    }
}

pub(super) fn add_room(map: &mut RoomMap, cell: Cell) -> Result<&mut levelsmith_base::Room, Refused> {
    map::add_room(map, cell).ok_or_else(|| Refused::new("A level cannot be any larger."))
}

/// A staircase on tiles that suit it, which is not yet a part of the map.
pub(super) fn staircase_between(map: &RoomMap, from: Cell, to: Cell) -> Result<Staircase, Refused> {
    let end = |room| match tile_for(map, room, &Newcomer::Staircase) {
        Some(at) => Ok(StairEnd { room, at }),
        None => Err(Refused::new(NO_FREE_TILE)),
    };
    Ok(Staircase::new(end(from)?, end(to)?))
}
