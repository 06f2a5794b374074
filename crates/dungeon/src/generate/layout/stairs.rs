//! Staircases beyond those that join the clusters.

use index_vec::Idx;
use levelsmith_base::{Chance, Span};

use super::{Plan, PlanRoom, PlanRoomId};

/// How many pairs of rooms are tried for each staircase.
const SAMPLES: usize = 24;
/// A staircase is worth the steps between its rooms, up to this many.
const MOST_WORTH: u32 = 12;
/// A key must stay at the end of its detour, and one staircase is enough for a room.
const PENALTY_PER_BUSY_ROOM: i32 = 12;
/// One that is worth less than this is no short cut.
const LEAST_WORTH: i32 = 4;

type Pair = [PlanRoomId; 2];

/// Brings the staircases up to the least of `count`, and on to the most while there are good places.
pub(crate) fn add(plan: &mut Plan, count: Span, chance: &mut Chance) {
    let rooms = plan.rooms.len();
    for built in plan.stairs.len() as u32..count.most {
        let mut any_room = || PlanRoomId::from_usize(chance.below(rooms));
        let samples = (0..SAMPLES).map(|_| [any_room(), any_room()]);
        let best = samples.filter(|&pair| can_join(plan, pair)).max_by_key(|&pair| worth(plan, pair));
        let chosen = if built < count.least {
            best.or_else(|| (0..=plan.last_zone()).find_map(|zone| any_pair(plan, zone)))
        } else {
            best.filter(|&pair| worth(plan, pair) >= LEAST_WORTH)
        };
        if let Some(pair) = chosen {
            plan.add_stairs(pair);
        }
    }
}

fn can_join(plan: &Plan, [a, b]: Pair) -> bool {
    plan[a].zone == plan[b].zone
        && plan[a].ward == plan[b].ward
        && a != b
        && plan[a].takes_stairs()
        && plan[b].takes_stairs()
        && plan[a].stairs.iter().all(|&staircase| plan.far_end(staircase, a) != b)
}

fn worth(plan: &Plan, [a, b]: Pair) -> i32 {
    let is_busy = |room: &PlanRoom| room.has_needed_thing() || !room.stairs.is_empty();
    let busy_rooms = i32::from(is_busy(&plan[a])) + i32::from(is_busy(&plan[b]));
    plan.cell(a).steps_to(plan.cell(b)).min(MOST_WORTH) as i32 - PENALTY_PER_BUSY_ROOM * busy_rooms
}

/// A zone of `n` rooms has a pair left until it has `n - 1` staircases: of three rooms that each take another, two
/// are not yet joined.
fn any_pair(plan: &Plan, zone: u8) -> Option<Pair> {
    let mut rooms = plan.room_ids().filter(|&room| plan[room].zone == zone && plan[room].takes_stairs());
    let first = rooms.next()?;
    let second = rooms.next()?;
    if can_join(plan, [first, second]) {
        return Some([first, second]);
    }
    let third = rooms.next()?;
    [[first, third], [second, third]].into_iter().find(|&pair| can_join(plan, pair))
}
