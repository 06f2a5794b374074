//! Makes a part of a dungeon again.
//!
//! What a designer keeps can be anything, so here construction cannot promise the rules. Each part is tried a bounded
//! number of times, and the validator is the judge.

mod adventure;
mod enemies;
mod floor;
mod gates;
mod import;
mod kept;
mod locks;
mod pin_checks;
mod pins;
mod places;
mod regrow;

use std::collections::BTreeSet;

pub(super) use enemies::enemies;
pub(super) use floor::floor;
pub(super) use import::{Import, sources};
use levelsmith_base::{Cell, Colors, Entrances, Extra, Refusal, Room, RoomMap, Rule, Seed, Severity, Thing, TileSet};
pub(super) use locks::locks;
pub(super) use pins::around_pins;
pub(super) use places::{following, has_places, without_furniture};

use super::floors::out_of_blocks_way;
use crate::Dungeon;
use crate::rules::validate;

/// The tries at one step together make about so many rooms.
const ROOMS_IN_ALL_TRIES: usize = 20_000;
const LEAST_TRIES: usize = 6;
const MOST_TRIES: usize = 400;

/// A seed for each try: many for a small dungeon, and few for one in which each takes long.
fn tries(seed: &Seed, step: &str, rooms: usize) -> impl Iterator<Item = Seed> + use<> {
    let mut chance = seed.stream(step);
    let count = (ROOMS_IN_ALL_TRIES / rooms.max(1)).clamp(LEAST_TRIES, MOST_TRIES);
    (0..count).map(move |_| Seed::from(chance.bits()))
}

/// The rules that a dungeon breaks, with the room for those that are about one.
struct BrokenRules(BTreeSet<(Rule, Option<Cell>)>);

impl BrokenRules {
    fn of(dungeon: &Dungeon) -> Self {
        let mut broken = BTreeSet::new();
        for problem in validate(dungeon).into_iter().filter(|problem| problem.severity != Severity::Note) {
            let is_about_a_room = problem.rule.is_about_one_room();
            broken.insert((problem.rule, if is_about_a_room { problem.room } else { None }));
        }
        Self(broken)
    }

    /// Whether `dungeon` breaks no other rules than these.
    fn are_all_that_is_broken_in(&self, dungeon: &Dungeon) -> bool {
        Self::of(dungeon).0.is_subset(&self.0)
    }

    fn without(mut self, rules: &[Rule]) -> Self {
        self.0.retain(|(rule, _)| !rules.contains(rule));
        self
    }
}

/// The tiles of `room` that hold nothing, can be walked to, and are out of the way of its blocks.
pub(super) fn free_tiles(room: &Room, entrances: &Entrances) -> TileSet {
    let walkable = TileSet::walkable(&room.floor);
    let first_entrance = entrances.tiles(room).next().unwrap_or(room.floor.size().middle());
    if !walkable.contains(first_entrance) {
        return TileSet::EMPTY;
    }
    let stairs: TileSet = entrances.stairs().iter().copied().collect();
    let reached = (walkable - stairs).flood(first_entrance);
    let taken = entrances.tiles(room).chain(room.role_spot()).chain(room.things_in_play().map(|thing| thing.at));
    (reached & out_of_blocks_way(&room.floor)) - taken.collect()
}

/// The colour of the section of `room`, alone, or none in the open section.
fn section_of(room: &Room) -> Colors {
    room.section.map_or(Colors::NONE, Colors::from)
}

/// Whether `thing` has an `id`, `props` or a condition, which no regeneration of a part may lose.
fn has_own_data(thing: &Thing) -> bool {
    thing.extra != Extra::default() || thing.needs.is_some()
}

/// A refusal because of the pinned room at `cell`.
fn blame_pin(cell: Cell, fault: &str, remedy: &str) -> Refusal {
    Refusal::new(format!("The pinned room at {cell} {fault}."), remedy).at_pin(cell)
}

fn first_pin(map: &RoomMap) -> Option<Cell> {
    map.rooms.iter().find(|room| room.pinned).map(|room| room.at)
}
