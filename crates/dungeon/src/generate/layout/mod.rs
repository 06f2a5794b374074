//! Where rooms are, how they are joined, and what is locked.
//!
//! A layout is a tree of rooms, rooted at the start, that is then locked and last of all given loops.

mod grow;
pub(super) mod locks;
mod loops;
mod plan;
mod secrets;
mod site;
mod spine;
mod stairs;
mod tour;

pub(super) use grow::Grower;
use levelsmith_base::{Chance, Seed};
pub(super) use plan::{Entry, MOST_FLIGHTS, Node, Plan};
pub(super) use site::{Site, around};

use super::bounds::{Bounds, Counts};
use crate::Difficulty;

/// The layout of `seed`.
pub(super) fn make(bounds: &Bounds, seed: &Seed) -> Plan {
    let chance = &mut seed.stream("layout");
    let counts = bounds.draw(chance);
    let mut plan = Plan::new(Site::framing(counts, bounds.grid, chance), counts.rooms);
    spine::lay(&mut plan, counts, chance).grow_branches(counts.keys);

    let chance = &mut seed.stream("locks");
    let colors = locks::colors(counts.keys, chance);
    locks::chain(&mut plan, &colors, |_| Some(0), chance);
    locks::hide_bombs(&mut plan, chance);
    finish(&mut plan, counts, bounds.difficulty, chance);
    plan
}

/// Gives a locked tree its short cuts and its secrets.
pub(super) fn finish(plan: &mut Plan, counts: Counts, difficulty: Difficulty, chance: &mut Chance) {
    stairs::add(plan, counts.stairs, chance);
    secrets::wall_up_nooks(plan, chance);
    loops::add(plan, chance);
    let is_secret_needed = match difficulty {
        Difficulty::Easy => false,
        Difficulty::Normal => chance.odds(1, 3),
        Difficulty::Hard => true,
    };
    if is_secret_needed && !secrets::wall_up_a_key(plan, chance) && difficulty == Difficulty::Hard {
        secrets::wall_up_the_chalice(plan);
    }
}
