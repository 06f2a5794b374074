//! The mission that a dungeon was laid out from, as far as its rooms tell.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{DoorKind, Passage, RoomGraph};

use super::of_dungeon::without_tile;
use super::{Mission, Place};
use crate::Dungeon;

impl Mission {
    /// As [`Mission::of_dungeon`], but rooms of one `place` that plain ways join are one place, and every thing is kept.
    pub(crate) fn of_places(dungeon: &Dungeon) -> Self {
        let map = &dungeon.map;
        let is_within_a_place = |passage: Passage| {
            let [from, to] = [&map[passage.from], &map[passage.to]];
            let is_plain = passage.way.as_door() == DoorKind::Open && map.gate(passage.id).is_empty();
            is_plain && from.place.is_some() && from.place == to.place && from.section == to.section
        };
        let groups = RoomGraph::new(map).groups(is_within_a_place);
        let mut mission = Self::of_dungeon(dungeon);
        let mut places: Vec<Place> = Vec::with_capacity(groups.count);
        let mut new_ids: BTreeMap<Arc<str>, Arc<str>> = BTreeMap::new();
        let mut taken: BTreeSet<Arc<str>> = mission.places.iter().map(|place| place.id.clone()).collect();
        for (mut place, (id, room)) in std::mem::take(&mut mission.places).into_iter().zip(map.rooms_by_id()) {
            place.things = room.things.iter().cloned().map(without_tile).collect();
            let old_id = place.id.clone();
            let group = groups.of_room[id];
            if group < places.len() {
                places[group].take_in(place);
            } else {
                // A room that has an id of its own was called by that.
                if let Some(name) = &room.place
                    && taken.insert(name.clone())
                {
                    place.id = name.clone();
                }
                places.push(place);
            }
            new_ids.insert(old_id, places[group].id.clone());
        }
        mission.places = places;
        for id in mission.links.iter_mut().flat_map(|link| link.ids_mut()) {
            *id = new_ids[id].clone();
        }
        mission.links.retain(|link| link.between[0] != link.between[1]);
        mission
    }
}
