//! New sections, locks and keys in the same rooms.

use levelsmith_base::{Chance, Color, Colors, DoorKind, Refusal, RoomGraph, Rule, Seed, Thing, ThingKind};

use super::import::{Import, keys_in};
use super::{Faults, blame, first_pin, free_tiles, lock_loops, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::layout::{Node, Plan, locks};

const LOCK_RULES: [Rule; 3] = [Rule::DungeonSections, Rule::DungeonKeys, Rule::DungeonAllKeys];

pub(crate) fn locks(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let (graph, all) = (RoomGraph::new(&old.map), vec![true; old.map.rooms.len()]);
    let (_, plan) = Import::whole(&old, &graph, &all)?;
    let (faults, pin) = (Faults::of(&old).without(&LOCK_RULES), first_pin(&old.map));
    let old_colors = plan.colors.clone();
    let unlocked = unlock(plan);
    for seed in tries(seed, "locks", all.len()) {
        let chance = &mut seed.stream("locks");
        let colors = match old_colors.len() {
            0 => locks::colors(generator.bounds.keys.pick(chance) as usize, chance),
            // Pinned rooms are likeliest to keep their colours if the keys keep their order.
            _ if pin.is_some() => old_colors.clone(),
            count => locks::colors(count, chance),
        };
        let plan = relock(&old, unlocked.clone(), &colors, chance);
        if plan.colors.len() >= old_colors.len()
            && let Some(new) = write_back(&old, &graph, &plan)
            && new != old
            && faults.cover(&new)
        {
            return Ok(new);
        }
    }
    move_keys(&old, &graph, &faults, seed).ok_or_else(|| match pin {
        Some(pin) => blame(pin, "leaves no other way to lay out the locks and keys", "Unpin it, or a room with a key."),
        None => Refusal::new(
            "These rooms have no other arrangement of locks and keys that keeps the rules.",
            "Mend the dungeon's other problems, or add rooms.",
        ),
    })
}

/// Takes away the locks and keys, and ties the rooms that no border may part.
fn unlock(mut plan: Plan) -> Plan {
    let mut ties = plan.flights.to_vec();
    for room in 0..plan.nodes.len() {
        plan.for_each_way(room, |other, door| {
            if door == DoorKind::Cracked || door == DoorKind::Open && plan.is_fixed(room, other) {
                ties.push([room, other]);
            }
        });
    }
    for [mut a, mut b] in ties {
        while a != b {
            // A parent has a lower number, so the higher of the two is not their common ancestor.
            let later = &mut plan.nodes[a.max(b)];
            later.is_tied = true;
            (a, b) = (a.min(b), later.parent);
        }
    }
    for node in &mut plan.nodes {
        node.keys = Colors::NONE;
        node.doors
            .iter_mut()
            .flatten()
            .filter(|door| **door != DoorKind::Cracked)
            .for_each(|door| *door = DoorKind::Open);
    }
    plan
}

fn relock(old: &Dungeon, mut plan: Plan, colors: &[Color], chance: &mut Chance) -> Plan {
    // With no more than its usual luck, the chain would choose the rooms that it chose before.
    let luck: Vec<i32> = old.map.rooms.iter().map(|_| chance.between(0, 50)).collect();
    let bias = |node: &Node| {
        let (room, luck) = node.source.map(|source| (&old.map.rooms[source], luck[source]))?;
        let has_item = room.things.iter().any(|thing| matches!(thing.kind, ThingKind::Item(_)));
        match room.pinned {
            true => (!keys_in(room).is_empty()).then_some(luck + 30),
            false => Some(luck - 25 * i32::from(has_item) - 25 * i32::from(node.is_secret())),
        }
    };
    locks::chain(&mut plan, colors, bias, chance);
    lock_loops(&mut plan);
    plan
}

/// `old` with the locks and keys of `plan`, unless that would change a pinned room.
fn write_back(old: &Dungeon, graph: &RoomGraph, plan: &Plan) -> Option<Dungeon> {
    let sources = || plan.nodes.iter().enumerate().filter_map(|(number, node)| Some((number, node, node.source?)));
    let is_changed = |(number, node, source): (usize, &Node, usize)| {
        let room = &old.map.rooms[source];
        room.pinned && (room.section != plan.section(number) || keys_in(room) != node.keys)
    };
    if sources().any(is_changed) {
        return None;
    }
    let mut new = old.clone();
    for (number, node, source) in sources().filter(|(_, node, _)| !node.is_pinned) {
        let room = &mut new.map.rooms[source];
        room.section = plan.section(number);
        room.things.retain(|thing| !matches!(thing.kind, ThingKind::Key(color) if !node.keys.contains(color)));
        for color in node.keys.without(keys_in(room)).iter() {
            put_key(&mut new, old, graph, source, color)?;
        }
    }
    for door in &mut new.map.doors {
        let [a, b] = door.between.map(|cell| plan.site.lot(cell).and_then(|lot| plan.site.room(lot)));
        let side = door.between[0].side_towards(door.between[1]);
        let (Some(a), Some(b), Some(side)) = (a, b, side) else { continue };
        door.kind = plan.nodes[a].doors[side as usize].filter(|_| !plan.is_fixed(a, b)).unwrap_or(door.kind);
    }
    new.map.sort();
    Some(new)
}

/// Puts a key in the middle of a room of `new`. It keeps the `id` and `props` that it had in `old`.
fn put_key(new: &mut Dungeon, old: &Dungeon, graph: &RoomGraph, index: usize, color: Color) -> Option<()> {
    let room = &mut new.map.rooms[index];
    let mut key = Thing::new(
        free_tiles(room, graph.entrances(index)).nearest(room.floor.size().middle())?,
        ThingKind::Key(color),
    );
    let former = old.map.rooms.iter().flat_map(|room| &room.things).find(|thing| thing.kind == key.kind);
    key.extra = former.map(|former| former.extra.clone()).unwrap_or_default();
    room.things.push(key);
    Some(())
}

/// When pins hold the sections where they are, the keys can still move.
fn move_keys(old: &Dungeon, graph: &RoomGraph, faults: &Faults, seed: &Seed) -> Option<Dungeon> {
    let mut best = old.clone();
    for seed in tries(seed, "keys", old.map.rooms.len()) {
        let (chance, rooms) = (&mut seed.stream("keys"), &best.map.rooms);
        let unpinned = || rooms.iter().enumerate().filter(|(_, room)| !room.pinned);
        let keys: Vec<_> =
            unpinned().flat_map(|(index, room)| keys_in(room).iter().map(move |key| (index, key))).collect();
        let &(from, color) = chance.pick(&keys)?;
        let vacant = unpinned().filter(|(_, room)| room.role.is_none() && keys_in(room).is_empty());
        let homes: Vec<usize> =
            vacant.filter(|(_, room)| room.section == rooms[from].section).map(|(index, _)| index).collect();
        let Some(&home) = chance.pick(&homes) else { continue };
        let mut new = best.clone();
        new.map.rooms[from].things.retain(|thing| thing.kind != ThingKind::Key(color));
        if put_key(&mut new, old, graph, home, color).is_some() && faults.cover(&new) {
            best = new;
        }
    }
    best.map.sort();
    (best != *old).then_some(best)
}
