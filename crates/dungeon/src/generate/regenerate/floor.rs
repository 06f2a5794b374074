//! A new floor under the same things.

use levelsmith_base::rules::problems_of_room;
use levelsmith_base::{Cell, Entrances, Extra, Refusal, Room, RoomGraph, Seed, ThingKind, Tile};

use super::{BrokenRules, blame_pin, free_tiles, has_own_data, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::adventure::arenas;
use crate::generate::adventure::rooms::RoomFurnisher;
use crate::generate::adventure::survey::hidden_stairs_of;
use crate::generate::floors::{Catalog, Need, PreparedTemplate, near_entrances};

pub(crate) fn floor(generator: &Generator, old: Dungeon, cell: Cell, seed: &Seed) -> Result<Dungeon, Refusal> {
    let graph = RoomGraph::new(&old.map);
    let Some(id) = graph.room_at(cell) else {
        return Err(Refusal::new(format!("There is no room at {cell}."), "Choose a room."));
    };
    if old.map[id].pinned {
        return Err(blame_pin(cell, "keeps its floor", "Unpin it first."));
    }
    let size = old.map[id].floor.size();
    if size != generator.bounds.room_size {
        let cause =
            format!("The room at {cell} is {size}, but the generator's floors are {}.", generator.bounds.room_size);
        return Err(Refusal::new(cause, format!("Use a room size of {size}.")));
    }
    let room = without_its_template(&old.map[id], &generator.catalog);
    let entrances = graph.entrances_of(id);
    if let Some(boss) = room.boss
        && let Some(adventure) = &generator.adventure
        && adventure.rooms.gives_arena(&generator.catalog, entrances.doors())
        && room.floor == arenas::floor(boss, size, entrances.doors())
    {
        let cause = format!("The room at {cell} is the {boss}'s arena, which has no other floor.");
        return Err(Refusal::new(cause, "Choose another room, or another boss."));
    }
    let broken = BrokenRules::of(&old);
    let mut new = old.clone();
    for seed in tries(seed, "floor", 1) {
        let attempt = match &generator.adventure {
            Some(adventure) => {
                let identity = adventure.identity_of(&old, &seed);
                let mut furnisher = RoomFurnisher::new(generator, &adventure.rooms, identity.theme, &seed);
                if !identity.is_decorated {
                    furnisher.leave_undecorated();
                }
                furnisher.with_new_floor(&room, entrances, hidden_stairs_of(&room, &old.map))
            }
            None => on_another_template(&room, entrances, &generator.catalog, &seed),
        };
        let Some((rebuilt, stairs)) = attempt else { continue };
        new.map[id] = rebuilt;
        let ends = new.map.stairs.iter_mut().flat_map(|stairs| [&mut stairs.from, &mut stairs.to]);
        for (end, tile) in ends.filter(|end| end.room == cell).zip(stairs) {
            end.at = tile;
        }
        if broken.are_all_that_is_broken_in(&new) {
            new.map.sort();
            return Ok(new);
        }
    }
    let cause =
        format!("No other floor has places for the doors, the staircases and the things of the room at {cell}.");
    Err(Refusal::new(cause, "Take something out of it, or use a room set with more rooms."))
}

/// `room` on a template that `seed` draws, and the tiles of its staircases, if that is a new floor and will do.
fn on_another_template(
    room: &Room,
    entrances: &Entrances,
    catalog: &Catalog,
    seed: &Seed,
) -> Option<(Room, Vec<Tile>)> {
    let has_pickup = room.things.iter().any(|thing| thing.kind.is_pickup());
    let need = room.role.map_or(Need::Ordinary { stairs: entrances.stairs().len(), has_pickup }, Need::Role);
    let is_new = |template: &PreparedTemplate| template.floor != room.floor;
    let chance = &mut seed.stream("floors");
    let (template, _) = catalog.draw(need, entrances.doors(), chance, |template, _| is_new(template));
    if is_new(template) { rebuild(room, entrances, template, need) } else { None }
}

/// `room` less the markers, decoration and `props` that it has from its template, which go with the floor.
///
/// If the generator does not have that template, nothing tells its data from the designer's, so all data stays.
pub(super) fn without_its_template(room: &Room, catalog: &Catalog) -> Room {
    let mut own = room.clone();
    let Some(name) = &room.template else { return own };
    let images: Vec<&PreparedTemplate> = catalog.images_of(name).collect();
    if images.is_empty() {
        own.things.retain(|thing| !matches!(thing.kind, ThingKind::Marker(_)) || has_own_data(thing));
    }
    for image in images {
        own.things.retain(|thing| !image.markers.contains(thing));
        own.decoration = own.decoration.without(&image.decoration);
        if own.extra == image.extra {
            own.extra = Extra::default();
        }
    }
    own
}

/// `old` on the floor of `template`, and the tiles of its staircases, if all finds a place and keeps the rules.
fn rebuild(old: &Room, entrances: &Entrances, template: &PreparedTemplate, need: Need) -> Option<(Room, Vec<Tile>)> {
    let mut room = Room::new(old.at, template.floor.clone());
    room.place.clone_from(&old.place);
    room.role = old.role;
    room.section = old.section;
    room.strength = old.strength;
    room.ambush = old.ambush;
    template.apply_to(&mut room);
    room.decoration = room.decoration.under(&old.decoration);
    if old.extra != Extra::default() {
        room.extra = old.extra.clone();
    }
    let with_stairs = |stairs: &[Tile]| Entrances::new(entrances.doors(), stairs.iter().copied());
    let mut stairs = template.stairs_for(need).to_vec();
    for &old_tile in entrances.stairs().iter().skip(stairs.len()) {
        stairs.push(free_tiles(&room, &with_stairs(&stairs)).nearest(old_tile)?);
    }
    let entrances = with_stairs(&stairs);
    let mut free = free_tiles(&room, &entrances);
    let near_entrances = near_entrances(&room, &entrances);
    let mut pickup_tiles = template.pickup_tiles.iter().copied();
    for thing in &old.things {
        let at = match thing.kind {
            ThingKind::Marker(_) => thing.at,
            ThingKind::Enemy(_) | ThingKind::Hazard(_) => (free - near_entrances).nearest(thing.at)?,
            ThingKind::Key(_)
            | ThingKind::Item(_)
            | ThingKind::Switch { .. }
            | ThingKind::Exit
            | ThingKind::Chest
            | ThingKind::Spawner => free.nearest(pickup_tiles.next().unwrap_or(thing.at))?,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        free.remove(at);
        let moved = room.things.push_mut(thing.clone());
        moved.at = at;
    }
    if problems_of_room(&room, &entrances).is_empty() { Some((room, stairs)) } else { None }
}
