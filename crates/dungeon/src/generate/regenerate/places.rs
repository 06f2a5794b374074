//! Makes a dungeon again whose rooms belong to the places of a mission.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{Cell, Decoration, Floor, Refusal, Room, Seed, ThingKind};

use super::floor::without_its_template;
use super::{BrokenRules, blame_pin, first_pin, has_own_data, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::adventure::adapt;
use crate::generate::following::{Furnishing, furnish};
use crate::mission::Mission;

pub(crate) fn has_places(dungeon: &Dungeon) -> bool {
    dungeon.map.rooms.iter().any(|room| room.place.is_some())
}

/// A new layout of the generator's mission, or else of the one that the rooms of `old` tell. A pin keeps the old layout.
pub(crate) fn following(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let mut stripped = old.clone();
    for room in stripped.map.rooms.iter_mut().filter(|room| !room.pinned) {
        *room = without_furniture(room, generator);
    }
    let Some(pin) = first_pin(&old.map) else {
        let mut new = match &generator.following {
            Some(_) => generator.generate_in_place_of(&old, seed),
            None => generator.for_mission(Arc::new(Mission::of_places(&stripped)))?.generate_in_place_of(&old, seed),
        };
        let allow = std::mem::take(&mut new.meta.allow);
        let mut defs = std::mem::take(&mut new.meta.defs);
        defs.adopt(&old.meta.defs);
        new.meta = old.meta;
        new.meta.defs = defs;
        for rule in allow {
            if !new.meta.allow.contains(&rule) {
                new.meta.allow.push(rule);
            }
        }
        return Ok(new);
    };
    refurnished(generator, &old, &stripped, pin, seed)
}

/// `room` on plain floor, with its keys, items and switches, and what else the designer has marked as their own.
pub(crate) fn without_furniture(room: &Room, generator: &Generator) -> Room {
    let mut own = without_its_template(room, &generator.catalog);
    own.things.retain(|thing| !matches!(thing.kind, ThingKind::Enemy(_)) || has_own_data(thing));
    own.floor = Floor::new(room.floor.size());
    own.template = None;
    own.spot = None;
    own.decoration = Decoration::default();
    own
}

fn refurnished(
    generator: &Generator,
    old: &Dungeon,
    stripped: &Dungeon,
    pin: Cell,
    seed: &Seed,
) -> Result<Dungeon, Refusal> {
    let mut mission = Mission::of_places(stripped);
    if let Some(given) = &generator.following {
        let ids = |mission: &Mission| mission.places.iter().map(|place| place.id.clone()).collect::<BTreeSet<_>>();
        if ids(&given.mission) != ids(&mission) || given.mission.links.len() != mission.links.len() {
            return Err(blame_pin(pin, "keeps a layout that has other places or links than the mission", "Unpin it."));
        }
        let indices = given.mission.indices_by_id();
        for place in &mut mission.places {
            place.tags.clone_from(&given.mission.places[indices[&*place.id]].tags);
        }
    }
    if generator.bounds.room_size != old.map.room_size {
        let fault = format!("is {}, but the room size is {}", old.map.room_size, generator.bounds.room_size);
        return Err(blame_pin(pin, &fault, "Unpin it, or keep the room size."));
    }
    let generator = generator.for_mission(Arc::new(mission))?;
    let following = generator.following.as_ref().expect("it was made for a mission");
    let broken = BrokenRules::of(old);
    for try_seed in tries(seed, "furniture", old.map.rooms.len()) {
        let mut new = stripped.clone();
        let is_furnished = furnish(&generator, following, &mut new, None, Furnishing::Full, &try_seed).is_some();
        if is_furnished && let Some(adventure) = &generator.adventure {
            adapt(&generator, &following.mission, &mut new, adventure.identity_of(old, seed), &try_seed);
        }
        if is_furnished && broken.are_all_that_is_broken_in(&new) {
            return Ok(new);
        }
    }
    Err(blame_pin(pin, "keeps a layout whose other rooms find no new floors and enemies", "Unpin it."))
}
