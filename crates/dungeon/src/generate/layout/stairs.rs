//! Staircases beyond those that join the clusters.

use levelsmith_base::{Chance, Span};

use super::Plan;

/// A staircase between rooms that are nearer than this is no short cut.
const WORTHWHILE: i32 = 4;

/// Brings the staircases up to the least of `count`, and on to the most while there are good places.
pub(super) fn add(plan: &mut Plan, count: Span, chance: &mut Chance) {
    let rooms = plan.nodes.len();
    for built in plan.flights.len() as u32..count.most {
        let samples = (0..24).map(|_| [chance.below(rooms), chance.below(rooms)]);
        let best = samples.filter(|&pair| can_join(plan, pair)).max_by_key(|&pair| worth(plan, pair));
        let pair = if built < count.least {
            best.or_else(|| (0..=plan.colors.len() as u8).find_map(|zone| any_pair(plan, zone)))
        } else {
            best.filter(|&pair| worth(plan, pair) >= WORTHWHILE)
        };
        if let Some(pair) = pair {
            plan.add_flight(pair);
        }
    }
}

fn can_join(plan: &Plan, [a, b]: [usize; 2]) -> bool {
    plan.nodes[a].zone == plan.nodes[b].zone
        && a != b
        && plan.nodes[a].takes_stairs()
        && plan.nodes[b].takes_stairs()
        && plan.upstairs(a).all(|other| other != b)
}

/// Far is good. A key must stay at the end of its detour, and one staircase is enough for a room.
fn worth(plan: &Plan, pair: [usize; 2]) -> i32 {
    let [a, b] = pair.map(|room| &plan.nodes[room]);
    let spoilt = [a, b].iter().filter(|node| node.has_prize() || !node.flights.is_empty()).count() as i32;
    plan.site.cell(a.lot).steps_to(plan.site.cell(b.lot)).min(12) as i32 - 12 * spoilt
}

/// A zone of `n` rooms has a pair left until it has `n - 1` staircases: of three rooms that each take another, two
/// are not yet joined.
fn any_pair(plan: &Plan, zone: u8) -> Option<[usize; 2]> {
    let mut rooms =
        (0..plan.nodes.len()).filter(|&room| plan.nodes[room].zone == zone && plan.nodes[room].takes_stairs());
    let (a, b) = (rooms.next()?, rooms.next()?);
    let c = rooms.next().unwrap_or(b);
    [[a, b], [a, c], [b, c]].into_iter().find(|&pair| can_join(plan, pair))
}
