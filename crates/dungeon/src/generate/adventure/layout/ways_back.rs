//! Ledges, and short cuts that open from their far side.
//!
//! Both lead back towards the start, from a *top* to a *foot*, and only spare a walk that the hero could make there and
//! back. So neither opens anything early, and neither is a point of no return.

use levelsmith_base::{Chance, Colors, Direction, DoorKind, Gate, Role};

use crate::generate::layout::{PerPlanRoom, Plan, PlanRoomId, START, ledges};

// What adds to a wall's score, and what takes from it.
const SCORE_PER_ROOM_SAVED: i32 = 10;
const MOST_ROOMS_SAVED: u16 = 7;
const SCORE_FROM_A_NEEDED_THING: i32 = 25;
const SCORE_LUCK: usize = 30;
const PENALTY_FOR_A_LOCK: i32 = 25;
const PENALTY_FOR_A_SECOND_WAY_BACK: i32 = 40;
/// Enemies grow with their distance by any way, so one that brings the boss nearer flattens the climb.
const PENALTY_PER_ROOM_OFF_THE_ROUTE: i32 = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WayBack {
    Ledge,
    ShortCut,
}

/// Adds up to `count` of a `kind`, and tells how many there was space for.
pub(super) fn add(plan: &mut Plan, kind: WayBack, count: usize, chance: &mut Chance) -> usize {
    for added in 0..count {
        let Some(Wall { top, side, keys, .. }) = best_wall(plan, chance) else { return added };
        plan.set_door(top, side, if keys.is_empty() { DoorKind::Open } else { DoorKind::Locked(keys) });
        let mut gate = Gate::default();
        match kind {
            WayBack::Ledge => gate.only_from = Some(plan.cell(top)),
            WayBack::ShortCut => gate.opens_from = Some(plan.cell(top)),
        }
        plan.gates.doors.insert((top, side), gate);
    }
    count
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Wall {
    score: i32,
    top: PlanRoomId,
    side: Direction,
    /// Those of the locks on the walk that it spares.
    keys: Colors,
}

fn best_wall(plan: &Plan, chance: &mut Chance) -> Option<Wall> {
    let from_start = plan.distances();
    let to_boss = plan.distances_from(plan.room_with(Role::Boss)?);
    let has_way_back = tops_and_feet(plan);
    let mut best = None;
    for top in plan.room_ids() {
        for side in Direction::ALL {
            if let Some(foot) = plan.neighbor(top, side)
                && from_start[foot] < from_start[top]
                && ledges::may_join(plan, top, side, foot)
                && keeps_lookouts_on_the_way(plan, top, foot)
                && let Some(keys) = ledges::keys_on_walk(plan, top, foot)
            {
                let saved = (from_start[top] - from_start[foot]).min(MOST_ROOMS_SAVED);
                let off_the_route = to_boss[START].saturating_sub(from_start[foot] + 1 + to_boss[top]);
                let score = chance.below(SCORE_LUCK) as i32
                    + SCORE_PER_ROOM_SAVED * i32::from(saved)
                    + SCORE_FROM_A_NEEDED_THING * i32::from(plan[top].has_needed_thing())
                    - PENALTY_FOR_A_LOCK * i32::from(!keys.is_empty())
                    - PENALTY_FOR_A_SECOND_WAY_BACK * i32::from(has_way_back[top] || has_way_back[foot])
                    - PENALTY_PER_ROOM_OFF_THE_ROUTE * i32::from(off_the_route);
                best = best.max(Some(Wall { score, top, side, keys }));
            }
        }
    }
    best
}

fn tops_and_feet(plan: &Plan) -> PerPlanRoom<bool> {
    let mut is_either = plan.per_room(false);
    for (&(top, side), gate) in &plan.gates.doors {
        if gate.needs.is_none() {
            is_either[top] = true;
            is_either[plan.neighbor(top, side).expect("a door has a room behind it")] = true;
        }
    }
    is_either
}

/// Whether a hero at `top` has passed each lookout that `foot` lies behind. The item's own room is no foot at all.
fn keeps_lookouts_on_the_way(plan: &Plan, top: PlanRoomId, foot: PlanRoomId) -> bool {
    let Some(quest) = &plan.gates.quest else { return true };
    let mut before_foot = plan.way_back(foot).skip(1).filter(|room| quest.lookouts.contains(room));
    foot != quest.home && before_foot.all(|lookout| plan.way_back(top).any(|room| room == lookout))
}
