//! A lock on either kind of way. A door has it as its kind; a staircase asks for the keys or the bombs in its `needs`.

use levelsmith_base::{Color, Colors, Condition, DoorKind, Item, RoomMap, WayId};
use levelsmith_level::Level;

use crate::Content;

/// What the ways of one level can be.
pub(super) struct WayKinds {
    /// A stage has only open doors.
    pub(super) has_stairs_and_locks: bool,
    /// The condition that holds for a hero who can pass a cracked wall.
    bombs: Condition,
}

impl WayKinds {
    pub(super) fn of(content: &Content) -> Self {
        let rooms = content.map().map_or(&[][..], |map| &map.rooms);
        let bombs = Condition::for_bombs(rooms.iter().flat_map(|room| &room.things), &content.meta().defs);
        Self {
            has_stairs_and_locks: matches!(content.level(), Some(Level::Dungeon(_))),
            bombs: bombs.unwrap_or_else(|| Condition::named(Item::Bombs.name())),
        }
    }

    /// `needs`, and before it what a door of `kind` takes.
    pub(super) fn with_lock(&self, needs: Option<Condition>, kind: DoorKind) -> Option<Condition> {
        let mut parts: Vec<Condition> = match kind {
            DoorKind::Open => Vec::new(),
            DoorKind::Cracked => vec![self.bombs.clone()],
            DoorKind::Locked(keys) => Condition::demands(Condition::for_keys(keys)),
        };
        for part in Condition::demands(needs) {
            if !parts.contains(&part) {
                parts.push(part);
            }
        }
        parts.into_iter().reduce(Condition::and)
    }

    /// The kind of door that `needs` asks for, and what is left of it.
    pub(super) fn without_lock(&self, needs: Option<Condition>) -> (DoorKind, Option<Condition>) {
        let mut parts = Condition::demands(needs);
        let keys: Colors = parts.iter().filter_map(key_of).collect();
        let kind = if !keys.is_empty() {
            parts.retain(|part| key_of(part).is_none());
            DoorKind::Locked(keys)
        } else if parts.contains(&self.bombs) {
            parts.retain(|part| *part != self.bombs);
            DoorKind::Cracked
        } else {
            DoorKind::Open
        };
        (kind, parts.into_iter().reduce(Condition::and))
    }

    pub(super) fn lock_of(&self, map: &RoomMap, way: WayId) -> DoorKind {
        match map.doors.get(way.index()) {
            Some(door) => door.kind,
            None => self.without_lock(map.gate(way).needs.clone()).0,
        }
    }

    /// Gives `way` the lock of a door of `kind`, in place of the one that it has.
    pub(super) fn set_lock(&self, map: &mut RoomMap, way: WayId, kind: DoorKind) {
        if !self.has_stairs_and_locks {
            return;
        }
        if let Some(door) = map.doors.get_mut(way.index()) {
            door.kind = kind;
        } else {
            let gate = map.gate_mut(way);
            let (_, rest) = self.without_lock(gate.needs.take());
            gate.needs = self.with_lock(rest, kind);
        }
    }
}

fn key_of(part: &Condition) -> Option<Color> {
    if let Condition::Name(name) = part { Color::of_key_name(name) } else { None }
}
