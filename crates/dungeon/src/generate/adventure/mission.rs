//! Makes an adventure of a dungeon that follows a mission. Its layout and the mission's own things stay as they are.

use levelsmith_base::{Boss, Item, PerRoom, Role, RoomGraph, RoomId, Seed, Thing, ThingKind, Tile};

use super::survey::{fits_a_request, stairs_in};
use super::{Identity, Treatment, furnish_again};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::regenerate::without_furniture;
use crate::measures::pacing::is_found_without;
use crate::mission::Mission;
use crate::progression::Outline;

/// Gives a furnished `dungeon` of `mission` a named boss with its weakness, a map, and the rooms of its theme.
pub(crate) fn adapt(generator: &Generator, mission: &Mission, dungeon: &mut Dungeon, identity: Identity, seed: &Seed) {
    let treatments = clear_rooms(generator, mission, dungeon);
    let mut adapter = Adapter { generator, mission, dungeon, treatments };
    adapter.name_boss(identity.boss);
    adapter.add_map();
    let Adapter { treatments, .. } = adapter;
    furnish_again(generator, dungeon, identity, &treatments, seed).expect("the dungeon has been furnished once");
}

/// Takes the floor and the enemies out of each room whose place says nothing of those.
fn clear_rooms(generator: &Generator, mission: &Mission, dungeon: &mut Dungeon) -> PerRoom<Treatment> {
    let indices = mission.indices_by_id();
    let map = &mut dungeon.map;
    let mut treatments = map.per_room(Treatment::Decorated);
    for (id, treatment) in treatments.iter_mut_enumerated() {
        let room = &map[id];
        if room.pinned {
            *treatment = Treatment::Kept;
            continue;
        }
        let Some(&place) = room.place.as_deref().and_then(|place| indices.get(place)) else { continue };
        let place = &mission.places[place];
        let bare = without_furniture(room, generator);
        let has_only_objects = bare.things.iter().all(|thing| thing.kind.name_in_conditions().is_some());
        let is_left_open = place.tags.is_empty() && !place.is_dangerous() && room.role != Some(Role::Boss);
        if is_left_open && has_only_objects && fits_a_request(&bare, stairs_in(map, room).len()) {
            *treatment = if place.role == Some(Role::Start) { Treatment::RebuiltCalm } else { Treatment::Rebuilt };
            map[id] = bare;
        }
    }
    treatments
}

struct Adapter<'a> {
    generator: &'a Generator,
    mission: &'a Mission,
    dungeon: &'a mut Dungeon,
    treatments: PerRoom<Treatment>,
}

impl Adapter<'_> {
    /// Names a boss whose weakness the hero can bring: one of the mission's own items, or else one that is added.
    fn name_boss(&mut self, favorite: Boss) {
        let map = &self.dungeon.map;
        let Some(lair) = map.room_with(Role::Boss).filter(|&lair| !map[lair].pinned) else { return };
        let adventure = self.generator.adventure.as_ref().expect("only a generator of adventures adapts a mission");
        let mut bosses = adventure.bosses.clone();
        bosses.sort_by_key(|&boss| (!self.mission_has(boss.weakness()), boss != favorite));
        let found = bosses.into_iter().find(|boss| self.provide(boss.weakness(), lair));
        let room = &mut self.dungeon.map[lair];
        room.boss = found;
        // An arena has no places for the mission's things.
        if found.is_some() && room.things.is_empty() && !room.ambush {
            self.treatments[lair] = Treatment::Rebuilt;
        }
    }

    /// Whether a key, an item or a switch of the mission has the name of `item`.
    fn mission_has(&self, item: Item) -> bool {
        let mut things = self.mission.places.iter().flat_map(|place| &place.things);
        things.any(|thing| thing.kind.name_in_conditions() == Some(item.name()))
    }

    /// Whether `item` can be had before the `lair`. If the mission has none, it is put half way there, with a mini-boss.
    fn provide(&mut self, item: Item, lair: RoomId) -> bool {
        if self.mission_has(item) {
            return self.is_found_before(item, lair);
        }
        let kind = ThingKind::Item(item.into());
        let rooms = self.rooms_with_space_on_the_way_to(lair);
        let Some(&home) = rooms.get(rooms.len() / 2) else { return false };
        let before = self.dungeon.map.clone();
        for room in self.dungeon.map.rooms.iter_mut().filter(|room| !room.pinned) {
            room.things.retain(|thing| thing.kind != kind);
        }
        self.dungeon.map[home].things.push(Thing::new(Tile::default(), kind));
        if !self.is_found_before(item, lair) {
            self.dungeon.map = before;
            return false;
        }
        if self.treatments[home] == Treatment::Rebuilt {
            self.treatments[home] = Treatment::RebuiltForChampion;
        }
        true
    }

    fn is_found_before(&self, item: Item, lair: RoomId) -> bool {
        let graph = RoomGraph::new(&self.dungeon.map);
        let start = graph.start().expect("a mission has a start");
        let outline = Outline::of(&graph, &self.dungeon.meta.defs, start);
        is_found_without(&outline, item.name(), &[lair]) == Some(true)
    }

    fn add_map(&mut self) {
        let Dungeon { map, meta, .. } = &*self.dungeon;
        let is_map = |thing: &Thing| matches!(&thing.kind, ThingKind::Item(name) if meta.defs.item_like(name) == Some(Item::Map));
        let has_map = map.rooms.iter().flat_map(|room| &room.things).any(is_map);
        if has_map || self.mission_has(Item::Map) || self.generator.settings.without_items.contains(&Item::Map) {
            return;
        }
        let chalice = map.room_with(Role::Chalice).expect("a mission has a chalice");
        if let Some(&home) = self.rooms_with_space_on_the_way_to(chalice).first() {
            self.dungeon.map[home].things.push(Thing::new(Tile::default(), ThingKind::Item(Item::Map.into())));
        }
    }

    /// The rooms of the shortest route to `goal` that are built again, and can be asked for one more thing.
    fn rooms_with_space_on_the_way_to(&self, goal: RoomId) -> Vec<RoomId> {
        let map = &self.dungeon.map;
        let graph = RoomGraph::new(map);
        let mut rooms = graph.route_between(graph.start().expect("a mission has a start"), goal);
        rooms.retain(|&room| {
            let is_rebuilt = matches!(self.treatments[room], Treatment::Rebuilt | Treatment::RebuiltCalm);
            is_rebuilt && map[room].role.is_none() && map[room].things.len() <= 1
        });
        rooms
    }
}
