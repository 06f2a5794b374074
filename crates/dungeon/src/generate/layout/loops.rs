//! Doors beyond those of the tree. None lets the hero anywhere sooner than the tree does.

use levelsmith_base::{Chance, Direction, DoorKind};
use smallvec::SmallVec;

use super::Plan;

/// A door that saves more rooms than this would leave too little of the route.
const LONGEST_CUT: u16 = 5;

/// A wall that could have a door, and how soon it gets one.
#[derive(Clone, Copy)]
struct Wall {
    turn: u32,
    room: u32,
    side: Direction,
    door: DoorKind,
}

pub(super) fn add(plan: &mut Plan, chance: &mut Chance) {
    let mut walls: SmallVec<[Wall; 32]> = SmallVec::new();
    for room in 0..plan.nodes.len() {
        for side in [Direction::Right, Direction::Down] {
            // One test of both is easier for the processor to predict than two.
            let other = plan.neighbour(room, side);
            if plan.nodes[room].doors[side as usize].is_none() & other.is_some()
                && let Some(other) = other
                && may_join(plan, room, side, other)
            {
                let (lateness, door) = door_between(plan, room, other, chance);
                walls.push(Wall { turn: lateness + chance.below(100) as u32, room: room as u32, side, door });
            }
        }
    }
    let wanted = plan.nodes.len() / 8 + chance.below(3);
    if wanted < walls.len() {
        // The key is unique, so the outcome does not depend on how the standard library selects.
        walls.select_nth_unstable_by_key(wanted, |wall| (wall.turn, wall.room, wall.side));
    }
    for wall in walls.iter().take(wanted) {
        plan.set_door(wall.room as usize, wall.side, wall.door);
    }
}

fn may_join(plan: &Plan, room: usize, side: Direction, other: usize) -> bool {
    let (a, b) = (&plan.nodes[room], &plan.nodes[other]);
    a.cluster == b.cluster
        && a.free_sides.contains(side)
        && b.free_sides.contains(side.opposite())
        && a.depth.abs_diff(b.depth) <= LONGEST_CUT
        && !(a.is_secret() || b.is_secret() || plan.is_fixed(room, other))
}

/// The door that two rooms would have, and how little it is wanted.
fn door_between(plan: &Plan, room: usize, other: usize, chance: &mut Chance) -> (u32, DoorKind) {
    let (a, b) = (&plan.nodes[room], &plan.nodes[other]);
    let later = a.zone.max(b.zone);
    let opened = plan.zone_opened_by(a.keys.with(b.keys));
    if opened > 0 {
        // The key that ends a detour opens a short way back.
        let is_short_cut = a.depth.abs_diff(b.depth) > 1 || opened == later;
        (if is_short_cut { 10 } else { 80 }, DoorKind::Locked(plan.locks[usize::from(opened.max(later))]))
    } else if a.zone == b.zone {
        (0, if chance.odds(2, 5) { DoorKind::Cracked } else { DoorKind::Open })
    } else {
        // Between sections that lie side by side, a door takes the keys of both.
        let keys = [room, other].into_iter().filter_map(|room| plan.section(room));
        (50, DoorKind::Locked(keys.fold(plan.locks[usize::from(later)], |keys, color| keys.with(color))))
    }
}
