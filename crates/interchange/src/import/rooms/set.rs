//! Gathers rooms into a set that a generator can use.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Floor, RoomSet, Sides, Size, Template};
use levelsmith_level::{Generator, LevelKind, Settings};

use crate::import::notes::{Notes, first_few};

/// The name and the tag of the room that is added.
const PLAIN: &str = "plain";
/// How much more often a drawn room is picked than the plain one, where both fit.
const WEIGHT_BESIDE_PLAIN: u32 = 20;
const MOST_SPECIES_NAMED: usize = 8;

pub(super) struct SetBuilder {
    pub(super) set: RoomSet,
    /// The places in the set of the rooms with this floor and these doors that have no name, spot or marker.
    bare_rooms: BTreeMap<(Floor, Sides), Vec<usize>>,
    names: BTreeSet<String>,
    has_given_weight: bool,
}

impl SetBuilder {
    pub(super) fn new(size: Size) -> Self {
        Self { set: RoomSet::new(size), bare_rooms: BTreeMap::new(), names: BTreeSet::new(), has_given_weight: false }
    }

    /// Adds `room` under a name of its own. A bare one that the set has already adds to that one's weight.
    pub(super) fn add(&mut self, mut room: Template, is_marked: bool) {
        let rooms = &mut self.set.rooms;
        self.has_given_weight |= room.weight != 1;
        if !is_marked && room.spots.is_empty() && room.markers.is_empty() {
            let alike = self.bare_rooms.entry((room.floor.clone(), room.doors)).or_default();
            if let Some(&twin) = alike.iter().find(|&&place| rooms[place].decoration == room.decoration) {
                rooms[twin].weight += 1;
                return;
            }
            alike.push(rooms.len());
        }
        while !self.names.insert(room.name.to_string()) {
            room.name = format!("{}-{}", room.name, rooms.len() + 1).into();
        }
        rooms.push(room);
    }

    pub(super) fn finish(mut self, notes: &mut Notes) -> RoomSet {
        let own_species: Vec<String> = self.set.meta.defs.species.keys().map(ToString::to_string).collect();
        if !own_species.is_empty() {
            let names = first_few(&own_species, MOST_SPECIES_NAMED);
            notes.add(format!("Declared the species {names}. Say in the set's defs what each is like."));
        }
        self.add_plain_room_if_needed(notes);
        self.set
    }

    /// A layout may call for any arrangement of doors, and the generator refuses a set that lacks one.
    fn add_plain_room_if_needed(&mut self, notes: &mut Notes) {
        let settings = Settings::new(LevelKind::Dungeon);
        let Err(lack) = Generator::new(&settings, Some(&self.set)) else { return };
        let mut said = format!("{} Added the room {PLAIN:?}, which takes any doors.", lack.cause);
        if !self.has_given_weight {
            for room in &mut self.set.rooms {
                room.weight *= WEIGHT_BESIDE_PLAIN;
            }
            said += &format!(" The others are picked {WEIGHT_BESIDE_PLAIN} times as often, where they fit.");
        }
        let mut plain = Template::new(PLAIN, Floor::new(self.set.room_size));
        plain.tags.push(PLAIN.into());
        self.add(plain, true);
        notes.add(said);
    }
}
