//! Where rooms are, how they are joined, and what is locked.
//!
//! A layout is a tree of rooms, rooted at the start, that is then locked, perhaps gated, and last of all given loops.

mod gates;
mod grow;
mod ids;
pub(super) mod locks;
pub(super) mod loops;
mod lots;
mod plan;
pub(super) mod secrets;
pub(super) mod spine;
pub(super) mod stairs;
mod tour;

pub(super) use gates::{GateCounts, GatePlacer, WantedGates, WantedQuest, ledges, needing};
pub(super) use grow::Grower;
pub(super) use ids::{LotId, PerLot, PerPlanRoom, PlanRoomId, START};
use levelsmith_base::{Chance, Seed};
pub(super) use lots::Lots;
pub(super) use plan::{KeyOrder, MOST_STAIRS_IN_A_ROOM, Plan, PlanRoom, WayIn};
pub(super) use spine::LAIR_ROOMS;

use super::bounds::{Bounds, Counts};
use super::draws::Odds;
use crate::Difficulty;

/// How often a `normal` dungeon has a secret that must be found.
const NEEDED_SECRET_IN_NORMAL: Odds = Odds::new(1, 3);
/// One for the next small key, and one for a treasure.
const ROOMS_BEHIND_A_SIDE_DOOR: usize = 2;

/// The layout of `seed`, with no gates.
pub(super) fn make(bounds: &Bounds, seed: &Seed) -> Plan {
    let chance = &mut seed.stream("locks");
    let (mut plan, counts) = locked_tree(bounds, &[], seed, chance);
    add_short_cuts_and_secrets(&mut plan, counts, bounds.difficulty, 0, chance);
    plan
}

/// The layout of `seed` if it has space for the `wanted` gates, and how many of them matter less than they could.
pub(super) fn make_gated(bounds: &Bounds, wanted: &WantedGates, seed: &Seed) -> Option<(Plan, usize)> {
    let mut nooks = vec![1; wanted.counts.openers(wanted.items.len())];
    nooks[..gates::side_doors_among(wanted.counts.small_keys)].fill(ROOMS_BEHIND_A_SIDE_DOOR);
    let chance = &mut seed.stream("locks");
    let (mut plan, counts) = locked_tree(bounds, &nooks, seed, chance);
    let flaws = GatePlacer::new(&mut plan, chance).place(wanted)?;
    add_further_ways(&mut plan, counts, bounds.difficulty, wanted.counts.ledges, chance)?;
    // Small wards may leave no two rooms for a staircase.
    if plan.stairs.len() < counts.stairs.least as usize { None } else { Some((plan, flaws)) }
}

/// A tree with its keys and bombs, and with a nook of each of these lengths if it has rooms to spare.
fn locked_tree(bounds: &Bounds, nooks: &[usize], seed: &Seed, lock_chance: &mut Chance) -> (Plan, Counts) {
    let chance = &mut seed.stream("layout");
    let counts = bounds.draw(chance);
    let mut plan = Plan::new(Lots::compact(counts, bounds.grid, chance), counts.rooms);
    spine::lay(&mut plan, counts, spine::UPWARDS, chance).grow_branches(counts.keys, nooks);

    let colors = locks::draw_colors(counts.keys, lock_chance);
    locks::place_keys(&mut plan, &colors, |_| Some(0), lock_chance);
    locks::place_bombs(&mut plan, lock_chance);
    (plan, counts)
}

/// The last step, for a plan that has its rooms, locks, bombs and gates. It fails if too few walls can be ledges.
pub(super) fn add_further_ways(
    plan: &mut Plan,
    counts: Counts,
    difficulty: Difficulty,
    ledges: usize,
    chance: &mut Chance,
) -> Option<()> {
    add_short_cuts_and_secrets(plan, counts, difficulty, ledges, chance);
    gates::ledges::add(plan, ledges, chance)
}

/// There is a loop fewer for each of the `ledges` to come.
fn add_short_cuts_and_secrets(
    plan: &mut Plan,
    counts: Counts,
    difficulty: Difficulty,
    ledges: usize,
    chance: &mut Chance,
) {
    stairs::add(plan, counts.stairs, chance);
    secrets::wall_up_nooks(plan, chance);
    loops::add(plan, ledges, chance);
    add_needed_secret(plan, difficulty, chance);
}

/// Puts a cracked wall on the way to the chalice, if `difficulty` calls for one.
#[inline]
pub(super) fn add_needed_secret(plan: &mut Plan, difficulty: Difficulty, chance: &mut Chance) {
    let is_secret_needed = match difficulty {
        Difficulty::Easy => false,
        Difficulty::Normal => NEEDED_SECRET_IN_NORMAL.come_up(chance),
        Difficulty::Hard => true,
    };
    if is_secret_needed {
        let is_key_hidden = secrets::wall_up_a_key(plan, chance);
        if !is_key_hidden && difficulty == Difficulty::Hard {
            secrets::wall_up_the_chalice(plan);
        }
    }
}
