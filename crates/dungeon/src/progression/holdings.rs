//! What a hero holds, and what a door asks of them.

use levelsmith_base::{Colors, Defs, DoorKind, Item, Room, ThingKind};

/// What a hero holds that opens doors. Neither keys nor bombs are used up, as the game refills bombs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Holdings {
    pub(crate) keys: Colors,
    pub(crate) has_bombs: bool,
}

/// What a door asks for that the hero does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Keys(Colors),
    Bombs,
}

impl Holdings {
    /// What picking up `thing` gives.
    #[inline]
    pub(crate) fn of_thing(thing: &ThingKind, defs: &Defs) -> Self {
        match thing {
            ThingKind::Key(color) => Self { keys: (*color).into(), has_bombs: false },
            ThingKind::Item(name) => Self { keys: Colors::NONE, has_bombs: defs.item_like(name) == Some(Item::Bombs) },
            ThingKind::Enemy(_)
            | ThingKind::Hazard(_)
            | ThingKind::Switch { .. }
            | ThingKind::Marker(_)
            | ThingKind::Exit
            | ThingKind::Chest
            | ThingKind::Spawner => Self::default(),
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }

    /// What picking up all that lies in `room` gives.
    #[inline]
    pub(crate) fn of_room(room: &Room, defs: &Defs) -> Self {
        let mut found = Self::default();
        for thing in &room.things {
            found = found.with(Self::of_thing(&thing.kind, defs));
        }
        found
    }

    /// These and `more`.
    #[inline]
    #[must_use]
    pub(crate) fn with(self, more: Self) -> Self {
        Self { keys: self.keys.with(more.keys), has_bombs: self.has_bombs || more.has_bombs }
    }

    /// What stops the hero at `door`, if anything does.
    #[inline]
    pub(crate) fn lack(self, door: DoorKind) -> Option<Lack> {
        match door {
            DoorKind::Open => None,
            DoorKind::Cracked if self.has_bombs => None,
            DoorKind::Cracked => Some(Lack::Bombs),
            DoorKind::Locked(keys) if self.keys.contains(keys) => None,
            DoorKind::Locked(keys) => Some(Lack::Keys(keys.without(self.keys))),
        }
    }

    /// Whether the hero can pass `door`.
    #[inline]
    pub(crate) fn opens(self, door: DoorKind) -> bool {
        self.lack(door).is_none()
    }
}
