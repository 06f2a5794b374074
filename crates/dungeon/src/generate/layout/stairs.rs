//! Staircases beyond those that join the clusters.

use levelsmith_base::{Chance, Span};
use smallvec::SmallVec;

use super::Plan;

/// A staircase between rooms that are nearer than this is no short cut.
const WORTHWHILE: i32 = 4;

/// Brings the staircases up to the least of `count`, and on to the most while there are good places.
pub(super) fn add(plan: &mut Plan, count: Span, chance: &mut Chance) {
    if plan.flights.len() >= count.most as usize {
        return;
    }
    // A staircase stays within one zone.
    let mut rooms: Vec<usize> = (0..plan.nodes.len()).filter(|&room| plan.nodes[room].takes_stairs()).collect();
    rooms.sort_by_key(|&room| plan.nodes[room].zone);
    let zones: SmallVec<[&[usize]; 9]> = rooms.chunk_by(|&a, &b| plan.nodes[a].zone == plan.nodes[b].zone).collect();
    for built in plan.flights.len() as u32..count.most {
        let sample = |_| {
            let zone = chance.pick_weighted(&zones, |zone| zone.len() as u32 - 1)?;
            Some([*chance.pick(zone)?, *chance.pick(zone)?]).filter(|&pair| can_join(plan, pair))
        };
        let best = (0..8).filter_map(sample).max_by_key(|&pair| worth(plan, pair));
        let pair = if built < count.least {
            best.or_else(|| zones.iter().find_map(|zone| any_pair(plan, zone)))
        } else {
            best.filter(|&pair| worth(plan, pair) >= WORTHWHILE)
        };
        if let Some(pair) = pair {
            plan.add_flight(pair);
        }
    }
}

fn can_join(plan: &Plan, [a, b]: [usize; 2]) -> bool {
    a != b && plan.nodes[a].takes_stairs() && plan.nodes[b].takes_stairs() && plan.upstairs(a).all(|other| other != b)
}

/// Far is good. A key must stay at the end of its detour, and one staircase is enough for a room.
fn worth(plan: &Plan, pair: [usize; 2]) -> i32 {
    let [a, b] = pair.map(|room| &plan.nodes[room]);
    let spoilt = [a, b].iter().filter(|node| node.has_prize() || !node.flights.is_empty()).count() as i32;
    plan.site.cell(a.lot).steps_to(plan.site.cell(b.lot)).min(12) as i32 - 12 * spoilt
}

/// A zone of `n` rooms has a pair left until it has `n - 1` staircases: of three rooms that each take another, two
/// are not yet joined.
fn any_pair(plan: &Plan, zone: &[usize]) -> Option<[usize; 2]> {
    let mut rooms = zone.iter().copied().filter(|&room| plan.nodes[room].takes_stairs());
    let (a, b) = (rooms.next()?, rooms.next()?);
    let c = rooms.next().unwrap_or(b);
    [[a, b], [a, c], [b, c]].into_iter().find(|&pair| can_join(plan, pair))
}
