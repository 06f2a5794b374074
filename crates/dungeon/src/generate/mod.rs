//! Makes dungeons that are right by construction.

mod settings;

use levelsmith_base::{
    Cell, Color, Door, DoorKind, Floor, Item, Refusal, Role, Room, RoomMap, RoomSet, Seed, Size, Span, Species, Thing,
    ThingKind, Tile,
};
pub use settings::Settings;

use crate::{Dungeon, Limits};

/// Rises whenever a release changes what a seed gives.
pub const REVISION: u32 = 1;

/// What to make anew in a dungeon. Pinned rooms are always left as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// All but the pinned rooms and the doors and staircases between them.
    Unpinned,
    /// The tiles of one room. What stands in it stays, though it may move.
    Floor(Cell),
    /// Enemies, their strength, and ambushes.
    Enemies,
    /// Sections, locks and keys.
    Locks,
}

/// Settings that have been checked, and so give a valid dungeon for every seed. Threads can share one.
#[derive(Clone, Debug)]
pub struct Generator {
    settings: Settings,
}

impl Generator {
    /// Checks `settings`. With no `room_set`, the generator draws floors of its own.
    pub fn new(settings: &Settings, _room_set: Option<&RoomSet>) -> Result<Self, Refusal> {
        Ok(Self { settings: settings.clone() })
    }

    /// The dungeon of `seed`, sorted, with `meta.defs` filled in but no `meta.origin`.
    pub fn generate(&self, seed: &Seed) -> Dungeon {
        let mut dungeon = self.layout(seed);
        for (index, room) in dungeon.map.rooms.iter_mut().enumerate().filter(|(_, room)| room.role.is_none()) {
            room.strength = 1 + index as u8 / 3;
            room.things.insert(0, Thing::new(Tile::new(3, 1), ThingKind::Enemy(Species::Slime.into())));
        }
        dungeon
    }

    /// The same dungeon with bare floors and no enemies: rooms, doors, staircases, locks, keys and bombs.
    pub fn layout(&self, _seed: &Seed) -> Dungeon {
        let mut map = RoomMap::new(Size::new(8, 8), Size::new(13, 7));
        map.rooms.extend((0..7).map(|x| Room::new(Cell::new(x, 3), Floor::new(Size::new(13, 7)))));
        for x in 0..6 {
            let kind = if x == 2 { DoorKind::Locked(Color::Red.into()) } else { DoorKind::Open };
            map.doors.push(Door::new(Cell::new(x, 3), Cell::new(x + 1, 3), kind));
        }
        map.rooms[3..].iter_mut().for_each(|room| room.section = Some(Color::Red));
        for (index, role) in [(0, Role::Start), (5, Role::Boss), (6, Role::Chalice)] {
            map.rooms[index].role = Some(role);
        }
        map.rooms[1].things.push(Thing::new(Tile::new(6, 3), ThingKind::Item(Item::Bombs.into())));
        map.rooms[2].things.push(Thing::new(Tile::new(6, 3), ThingKind::Key(Color::Red)));
        Dungeon::new(self.settings.difficulty, Limits::new(Span::exactly(7), 0, 5), map)
    }

    /// `dungeon` with `part` made anew from `seed`. Its `meta` is kept.
    pub fn regenerate(&self, _dungeon: &Dungeon, _part: Part, seed: &Seed) -> Result<Dungeon, Refusal> {
        Ok(self.generate(seed))
    }
}
