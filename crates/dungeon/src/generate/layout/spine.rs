//! The way from the start to the chalice.
//!
//! It is walked backwards, so that the boss and the chalice have their place however full the grid becomes. Two
//! cells cannot cut a rectangle in two where they are put, so every other cell can still be grown into.

use levelsmith_base::{Chance, Direction, Role};
use smallvec::SmallVec;

use super::grow::{pick_direction, prospects};
use super::{Grower, Plan, Site};
use crate::generate::bounds::Counts;

/// The chalice, the boss, a room between, and the start.
const SHORTEST: usize = 4;

#[derive(Clone, Copy)]
struct Stop {
    lot: usize,
    /// The way that was walked to get here, or none after a staircase.
    heading: Option<Direction>,
    cluster: u8,
}

/// Gives an empty plan its spine, with the start as room 0 and the rest in order.
pub(super) fn lay<'a>(plan: &'a mut Plan, counts: Counts, chance: &'a mut Chance) -> Grower<'a> {
    let jumps = counts.clusters - 1;
    let usual = (counts.rooms * 45 / 100).min(3 * counts.rooms.isqrt() + 1) + chance.below(3);
    let length = usual.clamp(SHORTEST, counts.rooms - jumps);
    let own_jumps = (0..jumps).filter(|_| chance.odds(2, 3)).count().min((length - SHORTEST) / 2);
    let stops = walk(&mut plan.site, length, own_jumps, chance);

    let mut room = plan.add_start(stops[stops.len() - 1].lot);
    for pair in stops.windows(2).rev() {
        room = match pair[1].heading {
            Some(heading) => plan.add_beside(room, heading.opposite()),
            None => plan.add_upstairs(room, pair[0].lot),
        };
    }
    plan.make_lair(room - 1, Role::Boss);
    plan.make_lair(room, Role::Chalice);
    let jumps = jumps - plan.flights.len();
    Grower { plan, chance, rooms: counts.rooms, jumps }
}

/// The chalice's lot, near the top, and the side on which the boss is.
fn lair(site: &Site, chance: &mut Chance) -> (usize, Direction) {
    let (width, height) = (site.size().width as usize, site.size().height as usize);
    if width.min(height) < 3 {
        return (site.lot_at(0, 0), if width > height { Direction::Right } else { Direction::Down });
    }
    let lot = site.lot_at(chance.below(width), chance.below(height / 4));
    let weights = Direction::ALL.map(|side| u32::from(site.is_free(site.beside(lot, side))));
    (lot, pick_direction(weights, chance).unwrap_or(Direction::Down))
}

/// Walks from the chalice, mostly downwards, and backs out of blind alleys.
fn walk(site: &mut Site, length: usize, jumps: usize, chance: &mut Chance) -> SmallVec<[Stop; 24]> {
    let (chalice, side) = lair(site, chance);
    let mut stops: SmallVec<[Stop; 24]> = SmallVec::new();
    for lot in [chalice, site.beside(chalice, side)] {
        site.build(lot, 0, 1);
        stops.push(Stop { lot, heading: Some(side), cluster: 1 });
    }
    let mut alleys: SmallVec<[usize; 8]> = SmallVec::new();
    while stops.len() < length {
        let last = stops[stops.len() - 1];
        let jumped = usize::from(last.cluster) - 1;
        let is_jump_due = jumped < jumps && stops.len() == 2 + (length - 2) * (jumped + 1) / (jumps + 1);
        let landing = if is_jump_due { site.clearing(chance) } else { None };
        let next = landing.map(|lot| Stop { lot, heading: None, cluster: last.cluster + 1 }).or_else(|| {
            let [up, right, down, left] = prospects(site, last.lot, last.cluster, last.heading);
            let side = pick_direction([up, 2 * right, 2 * down, 2 * left], chance)?;
            Some(Stop { lot: site.beside(last.lot, side), heading: Some(side), ..last })
        });
        if let Some(next) = next {
            site.build(next.lot, 0, next.cluster);
            stops.push(next);
        } else if last.heading.is_none() || (stops.len() > SHORTEST && alleys.len() < length) {
            site.bar(last.lot);
            alleys.push(last.lot);
            stops.pop();
        } else {
            break;
        }
    }
    alleys.into_iter().for_each(|lot| site.clear(lot));
    stops
}
