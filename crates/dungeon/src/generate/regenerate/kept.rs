//! The rooms of an old dungeon that keep their place, their section and the ways between them in a new one.

use levelsmith_base::{
    Chance, Color, Colors, DoorKind, PerRoom, Role, RoomGraph, RoomId, Seed, Sides, Size, Span, Way,
};

use super::section_of;
use crate::Dungeon;
use crate::generate::draws::Odds;
use crate::generate::layout::KeyOrder;

/// How much of the old layout is kept.
#[derive(Clone, Copy)]
pub(super) enum Keeping {
    Pins,
    /// The pins, each other room by these odds, and the shortest routes to them all.
    Routes(Odds),
}

impl Keeping {
    /// Which rooms are kept in a new `grid`.
    pub(super) fn choose(self, graph: &RoomGraph, grid: Size, seed: &Seed) -> PerRoom<bool> {
        let map = graph.map();
        let mut is_kept: PerRoom<bool> = map.rooms.iter().map(|room| room.pinned).collect();
        let Self::Routes(odds) = self else { return is_kept };
        let Some(start) = graph.start() else { return is_kept };
        let distances = graph.distances_from(start);
        let towards_start = |room: RoomId| {
            let nearer = graph.passages_from(room).filter(|passage| distances[passage.to] < distances[room]);
            let best = nearer.min_by_key(|passage| (passage.way != Way::Door(DoorKind::Open), passage.to))?;
            Some(best.to)
        };
        let chance = &mut seed.stream("kept");
        let mut is_on_a_route = map.per_room(false);
        for goal in map.room_ids() {
            if !map[goal].pinned && !odds.come_up(chance) {
                continue;
            }
            let mut next = Some(goal);
            while let Some(room) = next
                && !is_on_a_route[room]
            {
                is_on_a_route[room] = true;
                let cell = map[room].at;
                is_kept[room] |= cell.is_within(grid) && graph.room_at(cell) == Some(room);
                next = towards_start(room);
            }
        }
        is_kept
    }
}

/// What one try keeps of a dungeon.
pub(super) struct KeptRooms<'a> {
    pub(super) dungeon: &'a Dungeon,
    pub(super) graph: &'a RoomGraph<'a>,
    pub(super) is_kept: PerRoom<bool>,
    /// The sides on which each room of the dungeon may have a door.
    pub(super) door_sides: &'a PerRoom<Sides>,
    pub(super) old_key_order: &'a [Color],
}

impl KeptRooms<'_> {
    pub(super) fn ids(&self) -> impl Iterator<Item = RoomId> {
        self.dungeon.map.room_ids().filter(|&room| self.is_kept[room])
    }

    pub(super) fn with_role(&self, role: Role) -> Option<RoomId> {
        self.ids().find(|&room| self.dungeon.map[room].role == Some(role))
    }

    /// The dungeon's keys, with some dropped or added to bring them within `count`.
    pub(super) fn key_order(&self, count: Span, chance: &mut Chance) -> KeyOrder {
        let mut needed = Colors::NONE;
        for room in self.ids().map(|room| &self.dungeon.map[room]) {
            needed = needed.with(section_of(room)).with(room.keys());
        }
        let mut colors = KeyOrder::from_slice(self.old_key_order);
        while colors.len() > count.most as usize
            && let Some(place) = colors.iter().position(|&color| !needed.contains(color))
        {
            colors.remove(place);
        }
        self.put_pinned_keys_after_their_sections(&mut colors);
        // A kept lair lies in the last section, so no key can come after that.
        let is_lair_kept = self.with_role(Role::Boss).is_some() || self.with_role(Role::Chalice).is_some();
        for &color in Color::ALL {
            if colors.len() < count.least as usize && !colors.contains(&color) {
                let places = if is_lair_kept { colors.len() } else { colors.len() + 1 };
                colors.insert(chance.below(places), color);
            }
        }
        colors
    }

    fn put_pinned_keys_after_their_sections(&self, colors: &mut [Color]) {
        let mut pinned_keys = Vec::new();
        for room in self.dungeon.map.rooms.iter().filter(|room| room.pinned) {
            if let Some(section) = room.section {
                pinned_keys.extend(room.keys().iter().map(|key| (section, key)));
            }
        }
        // Each pass settles one more link of a chain.
        for _ in 0..colors.len() {
            for &(section, key) in &pinned_keys {
                if let Some(section) = colors.iter().position(|&color| color == section)
                    && let Some(key) = colors.iter().position(|&color| color == key)
                    && section > key
                {
                    colors[key..=section].rotate_left(1);
                }
            }
        }
    }
}
