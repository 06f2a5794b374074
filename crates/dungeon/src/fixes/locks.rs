//! Fixes for sections, keys, bombs and cracked walls.

use levelsmith_base::{
    Cell, Color, Colors, Door, DoorKind, Fix, Item, Problem, Role, RoomGraph, Rule, Thing, ThingKind, Tile, repair,
};

use super::sweeps;
use crate::measures::distances;
use crate::rules::{Contents, Sweep};
use crate::{Difficulty, Dungeon};

pub(super) fn candidates(dungeon: &Dungeon, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let has_bombs = Contents::of_each_room(dungeon).iter().any(|contents| contents.has_bombs);
    match (problem.rule, problem.room) {
        (Rule::DungeonSections, None) => vec![Fix::new("Lock the far end in a red section, with a key", add_section)],
        (Rule::DungeonSections, Some(_)) if problem.other_room.is_none() => {
            vec![Fix::new("Take the start out of its section", open_the_start).then(lock_borders)]
        }
        (Rule::DungeonSections, Some(_)) => vec![
            Fix::new("Lock the doors round the sections", lock_borders),
            Fix::new("Put both ends of each staircase in one section", level_stairs).then(lock_borders),
        ],
        (Rule::DungeonKeys, _) => {
            let label = match problem.tile {
                None => "Add the key where it can be reached",
                Some(_) if has_spare_keys(dungeon) => "Keep one key of each colour, where it can be reached",
                Some(_) => "Move the key to where it can be reached",
            };
            vec![Fix::new(label, settle_keys)]
        }
        (Rule::DungeonSecrets, _) => vec![
            Fix::new("Open the cracked walls in the way", open_cracks),
            Fix::new("Make the dungeon normal", |dungeon: &mut Dungeon| dungeon.difficulty = Difficulty::Normal),
        ],
        _ if has_bombs => vec![Fix::new("Move the bombs to where they can be reached", lay_bombs).then(settle_keys)],
        _ => vec![Fix::new("Add bombs where they can be reached", lay_bombs).then(settle_keys)],
    }
}

fn has_spare_keys(dungeon: &Dungeon) -> bool {
    let contents = Contents::of_each_room(dungeon);
    let colors: Colors = contents.iter().flat_map(|room| room.keys.iter()).collect();
    contents.iter().map(|room| room.key_count as usize).sum::<usize>() > colors.len()
}

/// Locks each unlocked door between sections, and adds the key that a lock lacks where it lets a hero in early.
pub(super) fn lock_borders(dungeon: &mut Dungeon) {
    if dungeon.meta.allow.contains(&Rule::DungeonSections) {
        return;
    }
    let graph = RoomGraph::new(&dungeon.map);
    let sides = |door: &Door| door.between.map(|cell| graph.index(cell));
    let sides: Vec<[Option<usize>; 2]> = dungeon.map.doors.iter().map(sides).collect();
    let (sweeps, rooms) = (sweeps(dungeon), &dungeon.map.rooms);
    for (door, sides) in dungeon.map.doors.iter_mut().zip(sides) {
        let [Some(a), Some(b)] = sides else { continue };
        let was_locked = matches!(door.kind, DoorKind::Locked(_));
        for (from, to) in [(a, b), (b, a)] {
            let Some(color) = rooms[to].section.filter(|&color| rooms[from].section != Some(color)) else { continue };
            if !was_locked || sweeps.as_ref().is_some_and(|sweeps| sweeps.reaches(Sweep::Leaving(color), from)) {
                door.kind = DoorKind::Locked(door.kind.keys().with(color));
            }
        }
    }
}

fn open_the_start(dungeon: &mut Dungeon) {
    dungeon.map.rooms.iter_mut().filter(|room| room.role == Some(Role::Start)).for_each(|room| room.section = None);
    level_stairs(dungeon);
}

/// Gives the rooms that staircases join the section of the one nearest to the start.
fn level_stairs(dungeon: &mut Dungeon) {
    let (graph, distances) = (RoomGraph::new(&dungeon.map), distances(dungeon));
    let mut groups = petgraph::unionfind::UnionFind::new(distances.len());
    for stairs in &dungeon.map.stairs {
        graph.index(stairs.from.room).zip(graph.index(stairs.to.room)).map(|(a, b)| groups.union(a, b));
    }
    let mut nearest_first: Vec<usize> = (0..distances.len()).collect();
    nearest_first.sort_by_key(|&room| distances[room].unwrap_or(u32::MAX));
    let mut sections = vec![None; distances.len()];
    for index in nearest_first {
        let room = &mut dungeon.map.rooms[index];
        room.section = *sections[groups.find(index)].get_or_insert(room.section);
    }
}

/// Colours the lair, or the farthest room with no staircase, or a new room if there is only the start.
fn add_section(dungeon: &mut Dungeon) {
    let (graph, distances, rooms) = (RoomGraph::new(&dungeon.map), distances(dungeon), &dungeon.map.rooms);
    let suits = |&room: &usize| rooms[room].role != Some(Role::Start) && graph.entrances(room).stairs().is_empty();
    let mut chosen: Vec<usize> = (0..rooms.len()).filter(suits).filter(|&room| rooms[room].role.is_some()).collect();
    if chosen.is_empty() {
        chosen.extend((0..rooms.len()).filter(suits).max_by_key(|&room| distances[room]));
    }
    let map = &mut dungeon.map;
    if let Some(start) = map.find_role(Role::Start).map(|start| map.rooms[start].at).filter(|_| chosen.is_empty()) {
        let cell = repair::free_cell_near(map, start);
        repair::add_room(map, cell);
        map.doors.push(Door::new(start, cell, DoorKind::Open));
        chosen.push(map.rooms.len() - 1);
    }
    chosen.into_iter().for_each(|room| map.rooms[room].section = Some(Color::Red));
    lock_borders(dungeon);
    settle_keys(dungeon);
}

/// Takes the things that `is_taken` picks, by their room's number, out of their rooms.
fn take_things(dungeon: &mut Dungeon, mut is_taken: impl FnMut(usize, &Thing) -> bool) -> Vec<Thing> {
    let mut taken = Vec::new();
    for (index, room) in dungeon.map.rooms.iter_mut().enumerate() {
        taken.extend(room.things.extract_if(.., |thing| is_taken(index, thing)));
    }
    taken
}

/// The best room for a find among those that `sweep` reaches: an ordinary one, with no key yet, far from the start.
fn hiding_place(dungeon: &Dungeon, sweep: Sweep, avoided: Option<Color>) -> Option<Cell> {
    let (sweeps, distances, contents) = (sweeps(dungeon)?, distances(dungeon), Contents::of_each_room(dungeon));
    let rooms = dungeon.map.rooms.iter().enumerate().filter(|&(index, _)| sweeps.reaches(sweep, index));
    let outside = rooms.filter(|(_, room)| avoided.is_none() || room.section != avoided);
    let best = outside.max_by_key(|&(index, room)| {
        let is_lair = matches!(room.role, Some(Role::Boss | Role::Chalice));
        (!is_lair, room.role.is_none(), contents[index].keys.is_empty(), distances[index])
    });
    best.map(|(_, room)| room.at)
}

/// Lays the keys, and again for as long as the new reach calls for stronger locks. Locks only gain keys, so it ends.
pub(super) fn settle_keys(dungeon: &mut Dungeon) {
    loop {
        lay_keys(dungeon);
        let before = dungeon.map.doors.clone();
        lock_borders(dungeon);
        if dungeon.map.doors == before {
            return;
        }
    }
}

/// Leaves one key of each colour in use, outside its own section and before its locks.
fn lay_keys(dungeon: &mut Dungeon) {
    let (mut laid, map) = (Colors::NONE, &dungeon.map);
    let sections: Vec<Option<Color>> = map.rooms.iter().map(|room| room.section).collect();
    let locks = map.doors.iter().flat_map(|door| door.kind.keys().iter());
    let in_use: Colors = sections.iter().flatten().copied().chain(locks).collect();
    let mut loose = take_things(dungeon, |room, thing| {
        let ThingKind::Key(color) = thing.kind else { return false };
        let stays = !laid.contains(color) && sections[room] != Some(color);
        laid = if stays { laid.with(color) } else { laid };
        !stays
    });
    for _ in Color::ALL {
        let Some(color) = next_wanted_key(dungeon, in_use.with(laid)) else { return };
        let kind = ThingKind::Key(color);
        loose.extend(take_things(dungeon, |_, thing| thing.kind == kind));
        let key = loose.iter().find(|thing| thing.kind == kind).cloned();
        if hiding_place(dungeon, Sweep::NoCracks, Some(color)).is_none() {
            // All that is in reach, the start included, lies in the key's own section.
            open_the_start(dungeon);
        }
        if let Some(cell) = hiding_place(dungeon, Sweep::NoCracks, Some(color)) {
            repair::put_in_room(&mut dungeon.map, cell, key.unwrap_or(Thing::new(Tile::default(), kind)));
        }
    }
}

/// One of `wanted` that the sweep does not take, and if possible one for a door at which it stops.
fn next_wanted_key(dungeon: &Dungeon, wanted: Colors) -> Option<Color> {
    let (sweeps, contents) = (sweeps(dungeon)?, Contents::of_each_room(dungeon));
    let is_reached = |room: usize| sweeps.reaches(Sweep::Full, room);
    let taken = (0..contents.len()).filter(|&room| is_reached(room)).flat_map(|room| contents[room].keys.iter());
    let missing = wanted.without(taken.collect::<Colors>());
    let graph = RoomGraph::new(&dungeon.map);
    let is_at_edge = |door: &&Door| door.between.iter().any(|&cell| graph.index(cell).is_some_and(is_reached));
    let asked_for = dungeon.map.doors.iter().filter(is_at_edge).flat_map(|door| door.kind.keys().iter());
    asked_for.chain(missing.iter()).find(|&color| missing.contains(color))
}

fn lay_bombs(dungeon: &mut Dungeon) {
    let (Some(sweeps), defs) = (sweeps(dungeon), dungeon.meta.defs.clone()) else { return };
    let is_bombs =
        |thing: &Thing| matches!(&thing.kind, ThingKind::Item(name) if defs.item_like(name) == Some(Item::Bombs));
    let mut bombs = take_things(dungeon, |room, thing| is_bombs(thing) && !sweeps.reaches(Sweep::NoCracks, room));
    if bombs.is_empty() {
        bombs.push(Thing::new(Tile::default(), ThingKind::Item(Item::Bombs.into())));
    }
    if let Some(cell) = hiding_place(dungeon, Sweep::NoCracks, None) {
        bombs.into_iter().for_each(|thing| repair::put_in_room(&mut dungeon.map, cell, thing));
    }
}

/// Opens every cracked wall, then puts back each that the way to the chalice can do without.
fn open_cracks(dungeon: &mut Dungeon) {
    /// Each try is a sweep of the whole dungeon.
    const MOST_TRIED: usize = 64;
    let Some(chalice) = dungeon.map.find_role(Role::Chalice) else { return };
    let doors = &mut dungeon.map.doors;
    let cracks: Vec<usize> = (0..doors.len()).filter(|&door| doors[door].kind == DoorKind::Cracked).collect();
    cracks.iter().for_each(|&door| doors[door].kind = DoorKind::Open);
    for batch in cracks.chunks(cracks.len().div_ceil(MOST_TRIED).max(1)) {
        batch.iter().for_each(|&door| dungeon.map.doors[door].kind = DoorKind::Cracked);
        if !sweeps(dungeon).is_some_and(|sweeps| sweeps.reaches(Sweep::NoCracks, chalice)) {
            batch.iter().for_each(|&door| dungeon.map.doors[door].kind = DoorKind::Open);
        }
    }
}
