//! A dungeon that stands in for a mission, so that the rules, the search and the fixes of gates are written once.
//!
//! Place `n` is room `n`, link `n` is door `n`, and the `n`th thing of a place is on the tile (`n`, 0). The doors join
//! rooms that need not be neighbours.

use std::sync::Arc;

use levelsmith_base::{Action, Cell, Door, Floor, Move, Room, RoomGraph, RoomMap, Size, Span, Tile};

use super::Mission;
use super::of_dungeon::without_tile;
use crate::{Difficulty, Dungeon, Limits, RuleSet};

/// The cells make one long row, past the limit of a real grid.
fn cell_of(place: usize) -> Cell {
    Cell::new(place as i32, 0)
}

impl Mission {
    /// The mission must keep `mission.places`, so that each id names one place.
    pub(super) fn stand_in(&self) -> Dungeon {
        let room_size = Size::new(Floor::LEAST_SIDE, Floor::LEAST_SIDE);
        let mut map = RoomMap::new(Size::new(self.places.len() as i32, 1), room_size);
        let floor = Floor::new(room_size);
        for (index, place) in self.places.iter().enumerate() {
            let mut room = Room::new(cell_of(index), floor.clone());
            room.role = place.role;
            room.things.clone_from(&place.things);
            for (x, thing) in (0..).zip(&mut room.things) {
                thing.at = Tile::new(x, 0);
            }
            map.rooms.push(room);
        }
        let indices = self.indices_by_id();
        let cell = |id: &Arc<str>| cell_of(indices[&**id]);
        for link in &self.links {
            let mut door = Door::new(cell(&link.between[0]), cell(&link.between[1]), link.kind);
            if !link.is_plain() {
                door.gate.needs.clone_from(&link.needs);
                door.gate.spends.clone_from(&link.spends);
                door.gate.only_from = link.only_from.as_ref().map(cell);
                door.gate.opens_from = link.opens_from.as_ref().map(cell);
            }
            map.doors.push(door);
        }
        let mut dungeon = Dungeon::new(Difficulty::Normal, Limits::new(Span::exactly(0), 0, 0), map);
        dungeon.rules = RuleSet::Free;
        dungeon.meta.defs = self.meta.defs.clone();
        dungeon.meta.allow.clone_from(&self.meta.allow);
        dungeon
    }

    /// Takes over what a fix changed in its stand-in: things and gates.
    pub(super) fn follow(&mut self, stand_in: Dungeon) {
        for (index, door) in stand_in.map.doors.iter().enumerate() {
            let only_from = door.gate.only_from.map(|cell| self.id_at(cell));
            let opens_from = door.gate.opens_from.map(|cell| self.id_at(cell));
            let link = &mut self.links[index];
            link.needs.clone_from(&door.gate.needs);
            link.spends.clone_from(&door.gate.spends);
            link.only_from = only_from;
            link.opens_from = opens_from;
        }
        for (place, room) in self.places.iter_mut().zip(stand_in.map.rooms) {
            place.things = room.things.into_iter().map(without_tile).collect();
        }
    }

    /// The place that a cell of the stand-in stands for.
    pub(crate) fn id_at(&self, cell: Cell) -> Arc<str> {
        self.places[cell.x as usize].id.clone()
    }

    /// A move in the stand-in, as one between places.
    pub(super) fn move_between_places(&self, step: Move) -> Move<Arc<str>> {
        let action = match step.action {
            Action::Take { name } => Action::Take { name },
            Action::Strike { name } => Action::Strike { name },
            Action::Open { to } => Action::Open { to: self.id_at(to) },
            Action::Go { to } => Action::Go { to: self.id_at(to) },
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        Move::new(action, self.id_at(step.room), step.target)
    }
}

/// What a dungeon that is being checked or mended really is.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Dungeon,
    StandInFor(&'a Mission),
}

impl Subject<'_> {
    pub(crate) fn graph(self, map: &RoomMap) -> RoomGraph<'_> {
        match self {
            Self::Dungeon => RoomGraph::new(map),
            Self::StandInFor(_) => RoomGraph::with_doors_anywhere(map),
        }
    }

    /// What a sentence calls the room at `cell`.
    pub(crate) fn room(self, cell: Cell) -> String {
        match self {
            Self::Dungeon => cell.to_string(),
            Self::StandInFor(mission) => format!("{:?}", mission.id_at(cell)),
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Dungeon => "level",
            Self::StandInFor(_) => "mission",
        }
    }

    pub(crate) fn room_noun(self) -> &'static str {
        match self {
            Self::Dungeon => "room",
            Self::StandInFor(_) => "place",
        }
    }
}
