//! A dungeon's own graph, as a mission.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{Cell, Room, RoomGraph, Thing, Tile, Way};

use super::{Link, Mission, Place};
use crate::Dungeon;

impl Mission {
    /// A place for each room of `dungeon`, drawn where the room is, and a link for each way.
    ///
    /// Enemies and markers stay behind, as they belong to the floors. So does a way that breaks the grid rule.
    pub fn of_dungeon(dungeon: &Dungeon) -> Self {
        let map = &dungeon.map;
        let mut meta = dungeon.meta.clone();
        meta.schema = None;
        meta.origin = None;
        let mut taken = BTreeSet::new();
        let places: Vec<Place> = map.rooms.iter().map(|room| place_of(room, &mut taken)).collect();
        let graph = RoomGraph::new(map);
        let id_at = |cell: Cell| graph.room_at(cell).map(|room| places[room.index()].id.clone());
        let mut links = Vec::new();
        for passage in graph.passages() {
            let gate = map.gate(passage.id);
            let extra = match passage.way {
                Way::Door(_) => &map.doors[passage.id.index()].extra,
                Way::Stairs(index) => &map.stairs[index as usize].extra,
            };
            links.push(Link {
                between: [passage.from, passage.to].map(|room| places[room.index()].id.clone()),
                kind: passage.way.as_door(),
                needs: gate.needs.clone(),
                spends: gate.spends.clone(),
                only_from: gate.only_from.and_then(id_at),
                opens_from: gate.opens_from.and_then(id_at),
                extra: extra.clone(),
            });
        }
        Self { meta, places, links }
    }
}

/// It is called by the room's own id, or by the place that the room was laid out for, or else by its cell.
fn place_of(room: &Room, taken: &mut BTreeSet<Arc<str>>) -> Place {
    let cell = format!("{},{}", room.at.x, room.at.y);
    let mut id: Arc<str> = room.extra.id().or(room.place.as_deref()).unwrap_or(&cell).into();
    while !taken.insert(id.clone()) {
        id = format!("{id} {cell}").into();
    }
    let drawn = |along: i32, spacing: i32| along.saturating_mul(spacing).clamp(-Place::FARTHEST, Place::FARTHEST);
    let in_logic = room.things.iter().filter(|thing| thing.kind.name_in_conditions().is_some());
    let mut place = Place::new(id);
    place.role = room.role;
    place.section = room.section;
    place.ambush = room.ambush;
    place.props = room.extra.props().cloned();
    place.drawn_at = Some([drawn(room.at.x, Place::SPACING[0]), drawn(room.at.y, Place::SPACING[1])]);
    place.things = in_logic.cloned().map(without_tile).collect();
    place
}

pub(super) fn without_tile(mut thing: Thing) -> Thing {
    thing.at = Tile::default();
    thing
}
