//! A new floor under the same things.

use levelsmith_base::rules::check_room;
use levelsmith_base::{Cell, Entrances, Refusal, Room, RoomGraph, Seed, ThingKind, Tile};

use super::{Faults, blame, free_tiles, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::floors::{Area, Design, Need};
use crate::rules::DOORSTEP_CLEARANCE;

pub(crate) fn floor(generator: &Generator, old: Dungeon, cell: Cell, seed: &Seed) -> Result<Dungeon, Refusal> {
    let graph = RoomGraph::new(&old.map);
    let index =
        graph.index(cell).ok_or_else(|| Refusal::new(format!("There is no room at {cell}."), "Choose a room."))?;
    let (room, entrances, size) = (&old.map.rooms[index], graph.entrances(index), generator.bounds.room_size);
    if room.pinned {
        return Err(blame(cell, "keeps its floor", "Unpin it first."));
    }
    if room.floor.size() != size {
        let cause = format!("The room at {cell} is {}, but the generator's floors are {size}.", room.floor.size());
        return Err(Refusal::new(cause, format!("Use a room size of {}.", room.floor.size())));
    }
    let has_prize = room.things.iter().any(|thing| matches!(thing.kind, ThingKind::Key(_) | ThingKind::Item(_)));
    let need = room.role.map_or(Need::Room { stairs: entrances.stairs().len(), has_prize }, Need::Role);
    let (faults, mut new) = (Faults::of(&old), old.clone());
    for seed in tries(seed, "floor", 1) {
        let is_new = |design: &Design, _| design.floor != room.floor;
        let (design, _) = generator.catalog.draw(need, entrances.doors(), &mut seed.stream("floors"), is_new);
        let Some((refloored, stairs)) = refloor(room, entrances, design, need).filter(|_| is_new(design, 0)) else {
            continue;
        };
        new.map.rooms[index] = refloored;
        let ends = new.map.stairs.iter_mut().flat_map(|stairs| [&mut stairs.from, &mut stairs.to]);
        ends.filter(|end| end.room == cell).zip(stairs).for_each(|(end, tile)| end.at = tile);
        if faults.cover(&new) {
            new.map.sort();
            return Ok(new);
        }
    }
    let cause =
        format!("No other floor has places for the doors, the staircases and the things of the room at {cell}.");
    Err(Refusal::new(cause, "Take something out of it, or use a room set with more rooms."))
}

/// `old` on the floor of `design`, and the tiles of its staircases.
fn refloor(old: &Room, entrances: &Entrances, design: &Design, need: Need) -> Option<(Room, Vec<Tile>)> {
    let mut room = Room::new(old.at, design.floor.clone());
    (room.role, room.section, room.strength, room.ambush) = (old.role, old.section, old.strength, old.ambush);
    design.apply_to(&mut room);
    // A pre-made room's markers and data belong to its floor. What the designer gave a room stays.
    let is_own = |id: Option<&str>| old.template.is_none() || id.is_some();
    if is_own(old.extra.id()) && old.extra != Default::default() {
        room.extra = old.extra.clone();
    }
    let mut stairs = design.stairs_for(need).to_vec();
    for &tile in entrances.stairs().iter().skip(stairs.len()) {
        stairs.push(free_tiles(&room, &Entrances::new(entrances.doors(), stairs.iter().copied())).nearest(tile)?);
    }
    let entrances = Entrances::new(entrances.doors(), stairs.iter().copied());
    let mut free = free_tiles(&room, &entrances);
    let mut treasures = design.treasures.iter().copied();
    for thing in &old.things {
        let at = match thing.kind {
            ThingKind::Marker(_) if is_own(thing.extra.id()) => thing.at,
            ThingKind::Marker(_) => continue,
            ThingKind::Enemy(_) => clear_of(&free, &room, &entrances).nearest(thing.at)?,
            _ => free.nearest(treasures.next().unwrap_or(thing.at))?,
        };
        free.remove(at);
        room.things.push(thing.clone());
        room.things.last_mut()?.at = at;
    }
    let mut problems = Vec::new();
    check_room(&room, &entrances, &mut problems);
    problems.is_empty().then_some((room, stairs))
}

/// The part of `free` on which an enemy may start.
fn clear_of(free: &Area, room: &Room, entrances: &Entrances) -> Area {
    let mut clear = free.clone();
    let is_near = |tile: &Tile| entrances.tiles(room).any(|entrance| entrance.steps_to(*tile) <= DOORSTEP_CLEARANCE);
    free.tiles().filter(is_near).for_each(|tile| clear.remove(tile));
    clear
}
