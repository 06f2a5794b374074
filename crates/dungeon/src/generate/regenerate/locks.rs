//! New sections, locks and keys in the same rooms.

use levelsmith_base::{
    Chance, Color, Colors, Condition, DoorKind, PerRoom, Refusal, Role, Room, RoomGraph, RoomId, RoomMap, Rule, Seed,
    Thing, ThingKind,
};

use super::import::{Import, sources};
use super::{BrokenRules, blame_pin, first_pin, free_tiles, has_own_data, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::adventure::is_weakness_needed;
use crate::generate::adventure::request::Puzzle;
use crate::generate::adventure::survey::puzzle_of;
use crate::generate::gating::Census;
use crate::generate::layout::{Plan, PlanRoom, locks};
use crate::measures::pacing::{gates_always_seen, smallest_section};

/// The new locks must keep these, even if the old ones did not.
const LOCK_RULES: [Rule; 3] = [Rule::DungeonSections, Rule::DungeonKeys, Rule::DungeonAllKeys];

/// With no more than its usual luck, the chain would choose the rooms that it chose before.
const MOST_EXTRA_LUCK: i32 = 50;
const SCORE_OF_A_PINNED_KEY: i32 = 30;
const SCORE_OF_A_PRIZE_KEY: i32 = 100;
const PENALTY_FOR_AN_ITEM: i32 = 25;
const PENALTY_FOR_A_SECRET_ROOM: i32 = 25;

pub(crate) fn locks(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let graph = RoomGraph::new(&old.map);
    let (_, mut unlocked) = Import::whole(&old, &graph)?;
    let standard = Standard::of(&old);
    let pin = first_pin(&old.map);
    let is_a_key_asked_for = Census::of(&old.map).asked.iter().any(|name| Color::of_key_name(name).is_some());
    let old_colors = unlocked.key_order.clone();
    tie_inseparable_rooms(&mut unlocked, &old.map);
    unlocked.unlock();
    // Locks are laid out on the way to the boss. With none, as under the free rules, the keys can only move.
    let has_boss = unlocked.room_with(Role::Boss).is_some();
    for seed in tries(seed, "locks", old.map.rooms.len()).take_while(|_| has_boss) {
        let chance = &mut seed.stream("locks");
        let colors = if old_colors.is_empty() {
            locks::draw_colors(generator.bounds.keys.pick(chance) as usize, chance)
        } else if pin.is_some() || is_a_key_asked_for {
            // Pinned rooms and conditions are likeliest to keep their meaning if the keys keep their order.
            old_colors.clone()
        } else {
            locks::draw_colors(old_colors.len(), chance)
        };
        let mut plan = unlocked.clone();
        lock(&mut plan, &old.map, &colors, chance);
        if plan.key_order.len() >= old_colors.len()
            && let Some(new) = with_locks_of(&plan, &old, &graph)
            && new != old
            && standard.is_met_by(&new)
        {
            return Ok(new);
        }
    }
    with_keys_moved(&old, &graph, &standard, seed).ok_or_else(|| match pin {
        Some(pin) => {
            blame_pin(pin, "leaves no other way to lay out the locks and keys", "Unpin it, or a room with a key.")
        }
        None => Refusal::new(
            "These rooms have no other arrangement of locks and keys that keeps the rules.",
            "Mend the dungeon's other problems, or add rooms.",
        ),
    })
}

/// What the new locks must be as good at as the old.
struct Standard {
    broken: BrokenRules,
    /// An adventure's [`Standard::pacing`].
    pacing: Option<[bool; 3]>,
}

impl Standard {
    fn of(old: &Dungeon) -> Self {
        Self {
            broken: BrokenRules::of(old).without(&LOCK_RULES),
            pacing: old.map.named_boss().map(|_| Self::pacing(old)),
        }
    }

    /// Whether each section is more than a room, every hero sees a gate before its item, and the boss needs its weakness.
    fn pacing(dungeon: &Dungeon) -> [bool; 3] {
        let graph = RoomGraph::new(&dungeon.map);
        let is_built_round_weakness =
            dungeon.map.named_boss().is_some_and(|boss| is_weakness_needed(dungeon, &graph, boss));
        [smallest_section(&dungeon.map) > 1, gates_always_seen(dungeon, &graph) > 0, is_built_round_weakness]
    }

    fn is_met_by(&self, new: &Dungeon) -> bool {
        let is_as_good = |old: [bool; 3]| old.into_iter().zip(Self::pacing(new)).all(|(old, new)| new || !old);
        self.broken.are_all_that_is_broken_in(new) && self.pacing.is_none_or(is_as_good)
    }
}

/// Where a way can take no lock, no border may part its two rooms, nor any on the tree between them.
///
/// A gate is enough for one door.
fn tie_inseparable_rooms(plan: &mut Plan, old: &RoomMap) {
    let mut pairs = plan.stairs.to_vec();
    for door in old.doors.iter().filter(|door| door.kind == DoorKind::Open && !door.gate.is_empty()) {
        if let [Some(room), Some(other)] = door.between.map(|cell| plan.room_at(cell)) {
            pairs.push([room, other]);
        }
    }
    for room in plan.room_ids() {
        for (other, door) in plan.ways_from(room) {
            let takes_no_lock = match door {
                DoorKind::Cracked => true,
                DoorKind::Open => plan.is_wall_pinned(room, other),
                DoorKind::Locked(_) => false,
            };
            if takes_no_lock {
                pairs.push([room, other]);
            }
        }
    }
    for pair in pairs {
        plan.tie(pair);
    }
}

fn lock(plan: &mut Plan, old: &RoomMap, colors: &[Color], chance: &mut Chance) {
    let luck: PerRoom<i32> = old.rooms.iter().map(|_| chance.between(0, MOST_EXTRA_LUCK)).collect();
    let bias = |planned: &PlanRoom| {
        let source = planned.source.expect("every room of an imported plan has a source");
        let room = &old[source];
        if room.pinned {
            return if room.keys().is_empty() { None } else { Some(luck[source] + SCORE_OF_A_PINNED_KEY) };
        }
        if room.things.iter().any(|thing| is_prize_key(thing, room)) {
            return Some(luck[source] + SCORE_OF_A_PRIZE_KEY);
        }
        let has_item =
            room.things.iter().any(|thing| matches!(thing.kind, ThingKind::Item(_) | ThingKind::Switch { .. }));
        let penalty =
            PENALTY_FOR_AN_ITEM * i32::from(has_item) + PENALTY_FOR_A_SECRET_ROOM * i32::from(planned.is_secret());
        Some(luck[source] - penalty)
    };
    locks::place_keys(plan, colors, bias, chance);
    locks::lock_loops(plan);
}

/// `old` with the locks and keys of `plan`, unless that would change a pinned room or lose a key's data.
fn with_locks_of(plan: &Plan, old: &Dungeon, graph: &RoomGraph) -> Option<Dungeon> {
    let sources = sources(plan);
    for (id, &source) in sources.iter_enumerated() {
        let room = &old.map[source];
        if room.pinned && (room.section != plan.section(id) || room.keys() != plan[id].holds.keys) {
            return None;
        }
    }
    let mut new = old.clone();
    let mut wanted_keys = Vec::new();
    for (id, &source) in sources.iter_enumerated() {
        if !plan[id].is_pinned {
            new.map[source].section = plan.section(id);
            wanted_keys.push((source, plan[id].holds.keys));
        }
    }
    rearrange_keys(&mut new.map, graph, &wanted_keys)?;
    for door in &mut new.map.doors {
        let [first, second] = door.between;
        if let Some(room) = plan.room_at(first)
            && let Some(other) = plan.room_at(second)
            && !plan.is_wall_pinned(room, other)
            && let Some(side) = first.side_towards(second)
            && let Some(kind) = plan[room].door(side)
        {
            door.kind = kind;
        }
    }
    new.map.sort();
    Some(new)
}

/// Leaves each of the `wanted` rooms with just its keys. It fails if one has no free tile, or a key's data would be lost.
///
/// The `id`, `props` and condition of a key that is taken away go to the new key of its colour, or else to another new key.
fn rearrange_keys(map: &mut RoomMap, graph: &RoomGraph, wanted: &[(RoomId, Colors)]) -> Option<()> {
    let mut taken_away: Vec<Thing> = Vec::new();
    let mut new_keys: Vec<(RoomId, usize)> = Vec::new();
    for &(id, keys) in wanted {
        let room = &mut map[id];
        // What a puzzle opens stays in its room, though it may change its colour.
        if let Some(prize) = room.things.iter().position(|thing| is_prize_key(thing, room)) {
            let others = room.keys().without(Colors::from_iter(color_of(&room.things[prize])));
            room.things[prize].kind = ThingKind::Key(keys.without(others).iter().next()?);
        }
        let is_unwanted = |thing: &mut Thing| matches!(thing.kind, ThingKind::Key(color) if !keys.contains(color));
        taken_away.extend(room.things.extract_if(.., is_unwanted));
        for color in keys.without(room.keys()).iter() {
            let tile = free_tiles(room, graph.entrances_of(id)).nearest(room.floor.size().middle())?;
            new_keys.push((id, room.things.len()));
            room.things.push(Thing::new(tile, ThingKind::Key(color)));
        }
    }
    taken_away.retain(has_own_data);
    for &(room, place) in &new_keys {
        let key = &mut map[room].things[place];
        if let Some(same_color) = taken_away.iter().position(|former| former.kind == key.kind) {
            hand_on_data(taken_away.remove(same_color), key);
        }
    }
    for &(room, place) in &new_keys {
        let key = &mut map[room].things[place];
        if !has_own_data(key) && !taken_away.is_empty() {
            hand_on_data(taken_away.remove(0), key);
        }
    }
    if taken_away.is_empty() { Some(()) } else { None }
}

fn hand_on_data(former: Thing, key: &mut Thing) {
    key.extra = former.extra;
    key.needs = former.needs;
    key.is_hidden = former.is_hidden;
}

fn color_of(thing: &Thing) -> Option<Color> {
    if let ThingKind::Key(color) = thing.kind { Some(color) } else { None }
}

/// Whether `thing` is a key that a puzzle of its `room` shuts in.
fn is_prize_key(thing: &Thing, room: &Room) -> bool {
    let is_asked = |puzzle: Puzzle| Condition::names_in(thing.needs.as_deref()).any(|name| *name == *puzzle.name);
    color_of(thing).is_some() && puzzle_of(room).is_some_and(is_asked)
}

/// When pins hold the sections where they are, the keys can still move.
fn with_keys_moved(old: &Dungeon, graph: &RoomGraph, standard: &Standard, seed: &Seed) -> Option<Dungeon> {
    let mut best = old.clone();
    for seed in tries(seed, "keys", old.map.rooms.len()) {
        let chance = &mut seed.stream("keys");
        let map = &best.map;
        let unpinned = || map.room_ids().filter(|&room| !map[room].pinned);
        let keys: Vec<(RoomId, Color)> =
            unpinned().flat_map(|room| map[room].keys().iter().map(move |key| (room, key))).collect();
        let &(from, color) = chance.pick(&keys)?;
        let is_vacant = |&room: &RoomId| map[room].role.is_none() && map[room].keys().is_empty();
        let homes: Vec<RoomId> =
            unpinned().filter(is_vacant).filter(|&room| map[room].section == map[from].section).collect();
        let Some(&home) = chance.pick(&homes) else { continue };
        let wanted = [(from, map[from].keys().without(color)), (home, color.into())];
        let mut new = best.clone();
        if rearrange_keys(&mut new.map, graph, &wanted).is_some() && standard.is_met_by(&new) {
            best = new;
        }
    }
    best.map.sort();
    if best == *old { None } else { Some(best) }
}
