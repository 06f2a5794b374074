//! Makes a part of a dungeon anew.
//!
//! What a designer keeps can be anything, so here construction cannot promise the rules. Each part is tried a bounded
//! number of times, and the validator is the judge.

mod enemies;
mod floor;
mod import;
mod locks;
mod pins;
mod regrow;

use std::collections::BTreeSet;

pub(super) use enemies::enemies;
pub(super) use floor::floor;
use levelsmith_base::{Cell, Direction, Entrances, Refusal, Room, RoomMap, Rule, Seed, Severity};
pub(super) use locks::locks;
pub(super) use pins::round_pins;

use super::floors::Area;
use super::layout::Plan;
use super::layout::locks::lock_if_border;
use crate::Dungeon;
use crate::rules::validate;

/// A seed for each try: many for a small dungeon, and few for one in which each takes long.
fn tries(seed: &Seed, step: &str, rooms: usize) -> impl ExactSizeIterator<Item = Seed> + use<> {
    let mut chance = seed.stream(step);
    (0..(20_000 / rooms.max(1)).clamp(6, 400)).map(move |_| Seed::from(chance.bits()))
}

/// The rules that a dungeon breaks, with the room for those that are about one.
struct Faults(BTreeSet<(Rule, Option<Cell>)>);

impl Faults {
    fn of(dungeon: &Dungeon) -> Self {
        let problems = validate(dungeon).into_iter().filter(|problem| problem.severity != Severity::Note);
        let place = |rule: Rule, room: Option<Cell>| room.filter(|_| rule.id().starts_with("room."));
        Self(problems.map(|problem| (problem.rule, place(problem.rule, problem.room))).collect())
    }

    /// Whether `dungeon` has no other faults than these.
    fn cover(&self, dungeon: &Dungeon) -> bool {
        Self::of(dungeon).0.is_subset(&self.0)
    }

    /// Stops excusing the faults under `rules`.
    fn without(mut self, rules: &[Rule]) -> Self {
        self.0.retain(|(rule, _)| !rules.contains(rule));
        self
    }
}

/// The tiles of `room` that hold nothing, can be walked to, and are out of the way of its blocks.
fn free_tiles(room: &Room, entrances: &Entrances) -> Area {
    let mut walkable = Area::walkable(&room.floor);
    let way_in = entrances.tiles(room).next().unwrap_or(room.floor.size().middle());
    entrances.stairs().iter().filter(|&&tile| tile != way_in).for_each(|&tile| walkable.remove(tile));
    let mut free = walkable.around(way_in).within(&Area::quiet(&room.floor));
    let taken = entrances.tiles(room).chain(room.role_spot()).chain(room.things_in_play().map(|thing| thing.at));
    taken.for_each(|tile| free.remove(tile));
    free
}

/// Unlike a new tree, a plan from an older dungeon has loops before it has locks.
fn lock_loops(plan: &mut Plan) {
    for room in 0..plan.nodes.len() {
        [Direction::Right, Direction::Down].into_iter().for_each(|side| lock_if_border(plan, room, side));
    }
}

/// A refusal because of the pinned room at `cell`.
fn blame(cell: Cell, fault: &str, remedy: &str) -> Refusal {
    Refusal::new(format!("The pinned room at {cell} {fault}."), remedy).at_pin(cell)
}

fn first_pin(map: &RoomMap) -> Option<Cell> {
    map.rooms.iter().find(|room| room.pinned).map(|room| room.at)
}
