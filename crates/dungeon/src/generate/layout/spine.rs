//! The way from the start to the chalice.
//!
//! It is walked backwards, so that the boss and the chalice have their place however full the grid becomes. Two
//! cells cannot cut a rectangle in two where they are put, so every other cell can still be grown into.

use levelsmith_base::{Chance, Direction, Role, Tile};
use smallvec::SmallVec;

use super::lots::FIRST_CLUSTER;
use super::{Grower, LotId, Lots, Plan, START};
use crate::generate::bounds::Counts;
use crate::generate::draws::{Odds, pick_direction};

/// The chalice and the boss.
pub(crate) const LAIR_ROOMS: usize = 2;
/// The lair, a room between, and the start.
const SHORTEST: usize = 4;
/// The spine's share of a dungeon's rooms.
const PERCENT_OF_ROOMS: usize = 45;
/// In a large dungeon it is only so many times as long as the side of a square of all the rooms.
const MOST_CROSSINGS: usize = 3;
/// It is longer by a random few rooms.
const LENGTH_LUCK: usize = 3;
/// How often a further cluster lies on the spine, and not on a branch.
const CLUSTER_ON_SPINE: Odds = Odds::new(2, 3);
/// A staircase on the spine needs a room with no role at each end.
const ROOMS_PER_STAIRCASE: usize = 2;
/// The chalice lies in the top one of so many bands of rows.
const BANDS: usize = 4;
/// Where the lots are narrower than this, a lair anywhere but in a corner could cut them in two.
const NARROWEST_WITH_A_CHOICE: usize = 3;

/// Where a spine ends, and how it runs.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// The chalice's lot, and the side on which the boss is.
    place_lair: fn(&Lots, &mut Chance) -> (LotId, Direction),
    /// How gladly the walk from the chalice goes up, right, down and left.
    direction_factors: [u32; 4],
}

/// From the bottom of a rectangle of free lots to its top.
pub(crate) const UPWARDS: Course = Course { place_lair: lair_near_the_top, direction_factors: [1, 2, 2, 2] };
/// On lots of any shape, of which two at least lie side by side. It may wall itself in, or cut some of them off.
pub(crate) const ANY_WAY: Course = Course { place_lair: lair_anywhere, direction_factors: [1; 4] };

/// A room of the spine, as the walk from the chalice comes to it.
#[derive(Clone, Copy)]
struct Stop {
    lot: LotId,
    /// The way that was walked to get here, or none after a staircase.
    heading: Option<Direction>,
    cluster: u8,
}

type Stops = SmallVec<[Stop; 24]>;

/// Gives an empty plan its spine, with the rooms in order from the start.
#[inline]
pub(crate) fn lay<'a>(plan: &'a mut Plan, counts: Counts, course: Course, chance: &'a mut Chance) -> Grower<'a> {
    let further_clusters = counts.clusters - 1;
    let usual_length = (counts.rooms * PERCENT_OF_ROOMS / 100).min(MOST_CROSSINGS * counts.rooms.isqrt() + 1);
    let length = (usual_length + chance.below(LENGTH_LUCK)).clamp(SHORTEST, counts.rooms - further_clusters);
    let wanted_stairs = (0..further_clusters).filter(|_| CLUSTER_ON_SPINE.come_up(chance)).count();
    let stairs = wanted_stairs.min((length - SHORTEST) / ROOMS_PER_STAIRCASE);
    let stops = walk_from_chalice(&mut plan.lots, length, stairs, course, chance);

    plan.add_start(stops[stops.len() - 1].lot);
    let mut room = START;
    for &[nearer_chalice, here] in stops.array_windows().rev() {
        room = match here.heading {
            Some(heading) => plan.add_beside(room, heading.opposite()),
            None => plan.add_by_stairs(room, nearer_chalice.lot),
        };
    }
    plan.make_lair(plan[room].parent, Role::Boss);
    plan.make_lair(room, Role::Chalice);
    let clusters_to_begin = further_clusters - plan.stairs.len();
    Grower { plan, chance, wanted_rooms: counts.rooms, clusters_to_begin }
}

fn lair_anywhere(lots: &Lots, chance: &mut Chance) -> (LotId, Direction) {
    let mut pairs = Vec::new();
    for tile in Tile::all_within(lots.size()) {
        let lot = lots.in_column_and_row(tile.x as usize, tile.y as usize);
        let sides =
            Direction::ALL.into_iter().filter(|&side| lots.is_free(lot) && lots.is_free(lots.beside(lot, side)));
        pairs.extend(sides.map(|side| (lot, side)));
    }
    *chance.pick(&pairs).expect("two free lots lie side by side")
}

fn lair_near_the_top(lots: &Lots, chance: &mut Chance) -> (LotId, Direction) {
    let width = lots.size().width as usize;
    let height = lots.size().height as usize;
    if width.min(height) < NARROWEST_WITH_A_CHOICE {
        return (lots.in_column_and_row(0, 0), if width > height { Direction::Right } else { Direction::Down });
    }
    let lot = lots.in_column_and_row(chance.below(width), chance.below(height / BANDS));
    let weights = Direction::ALL.map(|side| u32::from(lots.is_free(lots.beside(lot, side))));
    (lot, pick_direction(weights, chance).expect("all the lots are free, and there are several"))
}

/// Walks with `stairs` staircases at even spaces, and backs out of blind alleys.
fn walk_from_chalice(lots: &mut Lots, length: usize, stairs: usize, course: Course, chance: &mut Chance) -> Stops {
    let (chalice, side) = (course.place_lair)(lots, chance);
    let mut stops = Stops::new();
    for lot in [chalice, lots.beside(chalice, side)] {
        lots.reserve(lot, FIRST_CLUSTER);
        stops.push(Stop { lot, heading: Some(side), cluster: FIRST_CLUSTER });
    }
    let mut blind_alleys: SmallVec<[LotId; 8]> = SmallVec::new();
    while stops.len() < length {
        let last = stops[stops.len() - 1];
        let stairs_taken = usize::from(last.cluster - FIRST_CLUSTER);
        let are_stairs_due = stairs_taken < stairs
            && stops.len() == LAIR_ROOMS + (length - LAIR_ROOMS) * (stairs_taken + 1) / (stairs + 1);
        if let Some(next) = next_stop(lots, last, are_stairs_due, course, chance) {
            lots.reserve(next.lot, next.cluster);
            stops.push(next);
        } else if last.heading.is_none() || (stops.len() > SHORTEST && blind_alleys.len() < length) {
            lots.bar(last.lot);
            blind_alleys.push(last.lot);
            stops.pop();
        } else {
            break;
        }
    }
    for lot in blind_alleys {
        lots.free(lot);
    }
    stops
}

#[inline]
fn next_stop(lots: &Lots, last: Stop, are_stairs_due: bool, course: Course, chance: &mut Chance) -> Option<Stop> {
    if are_stairs_due && let Some(lot) = lots.clearing(chance) {
        return Some(Stop { lot, heading: None, cluster: last.cluster + 1 });
    }
    let prospects = lots.prospects(last.lot, last.cluster, last.heading);
    let side = pick_direction(std::array::from_fn(|side| prospects[side] * course.direction_factors[side]), chance)?;
    Some(Stop { lot: lots.beside(last.lot, side), heading: Some(side), cluster: last.cluster })
}
