//! What the rules of the map need to know of a room's things.

use levelsmith_base::{Defs, PerRoom, Room, ThingKind};

use crate::Dungeon;
use crate::progression::Holdings;

/// A room's things, counted once for all the rules.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contents {
    pub(crate) found: Holdings,
    /// More than there are colours in `found`, if two keys are alike.
    pub(crate) key_count: usize,
    pub(crate) enemies: u32,
    pub(crate) has_switch: bool,
    /// Whether the sword does not work one of its switches.
    pub(crate) has_puzzle: bool,
}

impl Contents {
    pub(crate) fn of_each_room(dungeon: &Dungeon) -> PerRoom<Self> {
        dungeon.map.rooms.iter().map(|room| Self::of(room, &dungeon.meta.defs)).collect()
    }

    fn of(room: &Room, defs: &Defs) -> Self {
        let mut contents = Self::default();
        for thing in &room.things {
            contents.found = contents.found.with(Holdings::of_thing(&thing.kind, defs));
            contents.enemies += u32::from(matches!(thing.kind, ThingKind::Enemy(_)));
            contents.key_count += usize::from(matches!(thing.kind, ThingKind::Key(_)));
            contents.has_switch |= matches!(thing.kind, ThingKind::Switch { .. });
            contents.has_puzzle |= thing.by.is_some();
        }
        contents
    }

    /// The things of all `rooms` together.
    pub(crate) fn total(rooms: &PerRoom<Self>) -> Self {
        let mut total = Self::default();
        for room in rooms {
            total.found = total.found.with(room.found);
            total.key_count += room.key_count;
            total.enemies += room.enemies;
            total.has_switch |= room.has_switch;
            total.has_puzzle |= room.has_puzzle;
        }
        total
    }

    /// Whether some colour has more than one key.
    pub(crate) fn has_spare_keys(self) -> bool {
        self.key_count > self.found.keys.len()
    }
}
