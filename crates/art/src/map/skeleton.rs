//! The part of a level that its survey follows from.

use levelsmith_base::{Cell, Color, Defs, Door, Role, Room, Staircase, Thing, ThingKind};

use super::Mapped;

/// A level without its floors, its decoration and its enemies.
#[derive(Clone, Debug)]
pub(super) struct Skeleton {
    rooms: Vec<BareRoom>,
    doors: Vec<Door>,
    stairs: Vec<Staircase>,
    defs: Defs,
}

#[derive(Clone, Debug)]
struct BareRoom {
    at: Cell,
    role: Option<Role>,
    section: Option<Color>,
    strength: u8,
    things: Vec<Thing>,
}

fn all_but_enemies(room: &Room) -> impl Iterator<Item = &Thing> {
    room.things.iter().filter(|thing| !matches!(thing.kind, ThingKind::Enemy(_)))
}

impl BareRoom {
    fn of(room: &Room) -> Self {
        let things = all_but_enemies(room).cloned().collect();
        Self { at: room.at, role: room.role, section: room.section, strength: room.strength, things }
    }

    fn fits(&self, room: &Room) -> bool {
        self.at == room.at
            && self.role == room.role
            && self.section == room.section
            && self.strength == room.strength
            && self.things.iter().eq(all_but_enemies(room))
    }
}

impl Skeleton {
    pub(super) fn of(subject: Mapped) -> Self {
        let map = subject.map();
        Self {
            rooms: map.rooms.iter().map(BareRoom::of).collect(),
            doors: map.doors.clone(),
            stairs: map.stairs.clone(),
            defs: subject.defs().clone(),
        }
    }

    pub(super) fn fits(&self, subject: Mapped) -> bool {
        let map = subject.map();
        self.rooms.len() == map.rooms.len()
            && self.rooms.iter().zip(map.rooms.iter()).all(|(bare, room)| bare.fits(room))
            && self.doors == map.doors
            && self.stairs == map.stairs
            && self.defs == *subject.defs()
    }
}
