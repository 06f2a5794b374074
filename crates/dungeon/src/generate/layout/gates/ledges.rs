//! Ledges: further doors that lead one way only, back towards the start.
//!
//! A ledge spares the hero a walk along the tree, from its top to its foot. That walk enters no ward and passes no
//! cracked wall, and the ledge takes the keys of every lock on it. So whoever jumps could have walked there, and can
//! walk back: a ledge opens nothing early, and is no point of no return.

use levelsmith_base::{Chance, Colors, Direction, DoorKind, Gate};

use crate::generate::layout::{Plan, PlanRoomId};

// What adds to a wall's score as a ledge, and what takes from it.
const SCORE_PER_ROOM_SAVED: i32 = 10;
const MOST_ROOMS_SAVED: u16 = 7;
const SCORE_FROM_A_KEY_OR_OPENER: i32 = 25;
const SCORE_LUCK: usize = 30;
const PENALTY_FOR_A_LOCK: i32 = 45;

/// Adds `count` ledges, after all other ways. It fails if there are too few walls for them.
pub(crate) fn add(plan: &mut Plan, count: usize, chance: &mut Chance) -> Option<()> {
    if count == 0 {
        return Some(());
    }
    let distances = plan.distances();
    let mut walls = Vec::new();
    for top in plan.room_ids() {
        for side in Direction::ALL {
            if let Some(foot) = plan.neighbor(top, side)
                && distances[foot] < distances[top]
                && may_join(plan, top, side, foot)
                && let Some(keys) = keys_on_walk(plan, top, foot)
            {
                let saved = (distances[top] - distances[foot]).min(MOST_ROOMS_SAVED);
                let score = chance.below(SCORE_LUCK) as i32
                    + SCORE_PER_ROOM_SAVED * i32::from(saved)
                    + SCORE_FROM_A_KEY_OR_OPENER * i32::from(plan[top].has_needed_thing())
                    - PENALTY_FOR_A_LOCK * i32::from(!keys.is_empty());
                walls.push((score, top, side, keys));
            }
        }
    }
    walls.sort_unstable();
    let passed_over = walls.len().checked_sub(count)?;
    for &(_, top, side, keys) in &walls[passed_over..] {
        plan.set_door(top, side, if keys.is_empty() { DoorKind::Open } else { DoorKind::Locked(keys) });
        let mut gate = Gate::default();
        gate.only_from = Some(plan.cell(top));
        plan.gates.doors.insert((top, side), gate);
    }
    Some(())
}

pub(crate) fn may_join(plan: &Plan, top: PlanRoomId, side: Direction, foot: PlanRoomId) -> bool {
    plan[top].door(side).is_none()
        && plan[top].cluster == plan[foot].cluster
        && plan[top].free_sides.contains(side)
        && plan[foot].free_sides.contains(side.opposite())
        // A key stays at the end of its detour.
        && plan[foot].holds.keys.is_empty()
        && !plan.is_wall_pinned(top, foot)
}

/// The keys that it takes to walk the tree from `top` to `foot`, unless that enters a ward or passes a cracked wall.
pub(crate) fn keys_on_walk(plan: &Plan, mut top: PlanRoomId, mut foot: PlanRoomId) -> Option<Colors> {
    let mut keys = Colors::NONE;
    while top != foot {
        // A parent comes before its children, so the later of the two is not their common ancestor.
        if foot > top && plan.begins_ward(foot) {
            return None;
        }
        let later = if foot > top { &mut foot } else { &mut top };
        match plan[*later].door_in() {
            Some(DoorKind::Cracked) => return None,
            Some(DoorKind::Locked(lock)) => keys = keys.with(lock),
            Some(DoorKind::Open) | None => {}
        }
        *later = plan[*later].parent;
    }
    Some(keys)
}
