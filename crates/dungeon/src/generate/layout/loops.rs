//! Doors beyond those of the tree. None lets the hero anywhere sooner than the tree does.

use levelsmith_base::{Chance, Direction, DoorKind};
use smallvec::SmallVec;

use super::{Plan, PlanRoomId};
use crate::generate::draws::Odds;

/// A door that saves more rooms than this would leave too little of the route.
const LONGEST_CUT: u16 = 5;
const ROOMS_PER_LOOP: usize = 8;
/// There are a random few more loops than that gives.
const COUNT_LUCK: usize = 3;
/// How often a loop within a section is a cracked wall.
const CRACKED: Odds = Odds::new(2, 5);

// The walls of the lowest rank get the doors.
const RANK_WITHIN_A_SECTION: u32 = 0;
const RANK_OF_A_SHORT_CUT_FROM_A_KEY: u32 = 10;
const RANK_BETWEEN_SECTIONS: u32 = 50;
const RANK_OF_ANOTHER_DOOR_FROM_A_KEY: u32 = 80;
const RANK_LUCK: usize = 100;

/// A wall that could have a door.
#[derive(Clone, Copy)]
struct Wall {
    rank: u32,
    room: PlanRoomId,
    side: Direction,
    door: DoorKind,
}

/// `ledges` of the loops are left for later.
pub(crate) fn add(plan: &mut Plan, ledges: usize, chance: &mut Chance) {
    let mut walls: SmallVec<[Wall; 32]> = SmallVec::new();
    for room in plan.room_ids() {
        for side in [Direction::Right, Direction::Down] {
            // One test of both is easier for the processor to predict than two.
            let other = plan.neighbor(room, side);
            if plan[room].door(side).is_none() & other.is_some()
                && let Some(other) = other
                && may_join(plan, room, side, other)
            {
                let (rank, door) = door_between(plan, room, other, chance);
                walls.push(Wall { rank: rank + chance.below(RANK_LUCK) as u32, room, side, door });
            }
        }
    }
    let wanted = (plan.rooms.len() / ROOMS_PER_LOOP + chance.below(COUNT_LUCK)).saturating_sub(ledges);
    if wanted < walls.len() {
        // The key is unique, so the outcome does not depend on how the standard library selects.
        walls.select_nth_unstable_by_key(wanted, |wall| (wall.rank, wall.room, wall.side));
    }
    for wall in walls.iter().take(wanted) {
        plan.set_door(wall.room, wall.side, wall.door);
    }
}

fn may_join(plan: &Plan, room: PlanRoomId, side: Direction, other: PlanRoomId) -> bool {
    let here = &plan[room];
    let there = &plan[other];
    here.cluster == there.cluster
        && here.ward == there.ward
        && here.free_sides.contains(side)
        && there.free_sides.contains(side.opposite())
        && here.depth.abs_diff(there.depth) <= LONGEST_CUT
        && !(here.is_secret() || there.is_secret() || plan.is_wall_pinned(room, other))
}

/// The rank of the wall between two rooms, and the door that it would have.
fn door_between(plan: &Plan, room: PlanRoomId, other: PlanRoomId, chance: &mut Chance) -> (u32, DoorKind) {
    let here = &plan[room];
    let there = &plan[other];
    let later_zone = here.zone.max(there.zone);
    let zone_of_own_key = plan.zone_opened_by(here.holds.keys.with(there.holds.keys));
    if zone_of_own_key > 0 {
        // The key that ends a detour opens a short way back.
        let is_short_cut = here.depth.abs_diff(there.depth) > 1 || zone_of_own_key == later_zone;
        let rank = if is_short_cut { RANK_OF_A_SHORT_CUT_FROM_A_KEY } else { RANK_OF_ANOTHER_DOOR_FROM_A_KEY };
        (rank, DoorKind::Locked(plan.keys_into(zone_of_own_key.max(later_zone))))
    } else if here.zone == there.zone {
        (RANK_WITHIN_A_SECTION, if CRACKED.come_up(chance) { DoorKind::Cracked } else { DoorKind::Open })
    } else {
        // Between sections that lie side by side, a door takes the keys of both.
        let sections = [room, other].into_iter().filter_map(|room| plan.section(room));
        let keys = sections.fold(plan.keys_into(later_zone), |keys, color| keys.with(color));
        (RANK_BETWEEN_SECTIONS, DoorKind::Locked(keys))
    }
}
