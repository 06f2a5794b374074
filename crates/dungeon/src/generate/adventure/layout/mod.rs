//! An adventure's layout: a tree that fills a silhouette, with its locks, its quest, its ways back and its secrets.
//!
//! What is placed is right by construction, but whether a tree has the places for it depends on its shape. So a seed
//! draws a silhouette, grows several trees in it, and takes the one with the fewest flaws.

mod demand;
mod puzzles;
mod silhouette;
mod ways_back;

use demand::Demand;
pub(crate) use demand::Wanted;
use levelsmith_base::{
    Boss, Chance, Color, Defs, Direction, DoorKind, Item, Name, Refusal, Role, Seed, Sides, Span, ThingKind,
};
pub(crate) use puzzles::{PlannedPuzzle, Prize, Puzzles};
use ways_back::WayBack;

use crate::Difficulty;
use crate::generate::Settings;
use crate::generate::bounds::{Bounds, Counts};
use crate::generate::gating::Load;
use crate::generate::layout::{
    GatePlacer, LAIR_ROOMS, Lots, Plan, PlanRoomId, add_needed_secret, locks, loops, secrets, spine, stairs,
};

/// A seed tries so many silhouettes before it takes the layout that stands in.
const MOST_SILHOUETTES: usize = 60;
/// It grows up to so many trees in each, and compares those that will do until they have about so many rooms in all.
const TREES_PER_SILHOUETTE: usize = 96;
const ROOMS_COMPARED: usize = 400;

/// The start, the lair, and two rooms between.
const SHORTEST_SPINE: usize = 5;
const ROOMS_ON_THE_WAY_TO_THE_ITEM: usize = 2;
const LEAST_ROOMS_IN_A_SECTION: usize = 2;
/// The map lies in one of so many vacant rooms that come first.
const EARLY_ROOMS: usize = 3;

/// The shortest route to the chalice should have so much of the rooms, and dead ends no more than so much.
const LEAST_ROUTE_PERCENT: usize = 38;
const MOST_DEAD_ENDS_PERCENT: usize = 30;
const ROOMS_PER_CRACKED_WALL: usize = 8;
const FLAWS_PER_MISSING_CRACK: usize = 3;
const FLAWS_PER_EMPTY_CELL: usize = 3;
/// The last section should have a room to fight through before the boss.
const FLAWS_OF_A_LAIR_BY_ITSELF: usize = 3;

/// The plan of an adventure.
pub(crate) struct AdventurePlan {
    pub(crate) plan: Plan,
    pub(crate) puzzles: Puzzles,
}

/// Settings that have been shown to give a layout for every seed.
#[derive(Clone, Debug)]
pub(crate) struct Planner {
    demand: Demand,
    /// The seed of a layout that holds the most of everything, whatever the boss.
    stand_in: Seed,
}

impl Planner {
    /// Where `settings` give no count of rooms, `bounds` grow to hold the gates. `defs` gain the gate items that they lack.
    pub(crate) fn new(settings: &Settings, defs: &mut Defs, bounds: &mut Bounds) -> Result<Self, Refusal> {
        let demand = Demand::new(settings, defs)?;
        let at_most = demand.at_most(Boss::Watcher, bounds);
        let load = Load {
            words: demand.in_words(),
            or_less: ", or for the classic style",
            last_remedy: "Ask for fewer keys and gates, or for the classic style",
            usual_rooms: demand.usual_rooms(),
            is_held_by: &|bounds, seed| best_in_a_silhouette(bounds, &at_most, seed).is_some(),
        };
        let stand_in = load.fit(settings, bounds)?;
        Ok(Self { demand, stand_in })
    }

    /// The items that the designer has named for gates, which are placed for nothing else.
    pub(crate) fn chosen_items(&self) -> &[Name<Item>] {
        self.demand.chosen_items()
    }

    /// What one adventure is to have.
    pub(crate) fn draw(&self, boss: Boss, bounds: &Bounds, chance: &mut Chance) -> Wanted {
        self.demand.draw(boss, bounds, chance)
    }

    pub(crate) fn plan(&self, boss: Boss, bounds: &Bounds, seed: &Seed) -> AdventurePlan {
        let chance = &mut seed.stream("layout");
        let wanted = self.draw(boss, bounds, chance);
        let own = (0..MOST_SILHOUETTES).find_map(|_| best_in_a_silhouette(bounds, &wanted, &Seed::from(chance.bits())));
        let (plan, wanted) = match own {
            Some(plan) => (plan, wanted),
            None => {
                let at_most = self.demand.at_most(boss, bounds);
                let plan = best_in_a_silhouette(bounds, &at_most, &self.stand_in);
                (plan.expect("the layout that stands in held everything when the settings were checked"), at_most)
            }
        };
        AdventurePlan::with_puzzles(plan, &wanted, bounds.difficulty, &mut seed.stream("puzzles"))
    }
}

impl AdventurePlan {
    /// The last step, which cannot fail.
    pub(crate) fn with_puzzles(mut plan: Plan, wanted: &Wanted, difficulty: Difficulty, chance: &mut Chance) -> Self {
        let puzzles = puzzles::place(&mut plan, wanted, difficulty, chance);
        Self { plan, puzzles }
    }
}

fn best_in_a_silhouette(bounds: &Bounds, wanted: &Wanted, seed: &Seed) -> Option<Plan> {
    let chance = &mut seed.stream("layout");
    let (lots, counts) = match silhouette::draw(bounds.rooms, bounds.grid, chance) {
        Some(silhouette) => {
            let filling = Bounds { rooms: Span::exactly(silhouette.rooms), ..bounds.clone() };
            (silhouette.lots, draw_counts(&filling, chance))
        }
        None => {
            let counts = draw_counts(bounds, chance);
            (Lots::compact(counts, bounds.grid, chance), counts)
        }
    };
    let trees = (0..TREES_PER_SILHOUETTE).filter_map(|_| lay_out(&lots, counts, bounds, wanted, chance));
    let (best, _) = trees.take((ROOMS_COMPARED / counts.rooms).max(1)).min_by_key(|&(_, flaws)| flaws)?;
    Some(best)
}

/// A single cluster is drawn again, as it seldom has a staircase to hide.
fn draw_counts(bounds: &Bounds, chance: &mut Chance) -> Counts {
    let counts = bounds.draw(chance);
    if counts.clusters == 1 { bounds.draw(chance) } else { counts }
}

/// One layout on `lots` with its flaws, if it has space for all that is `wanted`.
fn lay_out(
    lots: &Lots,
    counts: Counts,
    bounds: &Bounds,
    wanted: &Wanted,
    chance: &mut Chance,
) -> Option<(Plan, usize)> {
    let mut plan = Plan::new(lots.clone(), counts.rooms);
    let grower = spine::lay(&mut plan, counts, spine::ANY_WAY, chance);
    if grower.plan.rooms.len() < SHORTEST_SPINE {
        return None;
    }
    let mut nooks = vec![1; 1 + wanted.gates.counts.openers(wanted.gates.items.len())];
    nooks[0] = ROOMS_ON_THE_WAY_TO_THE_ITEM;
    grower.grow_branches(counts.keys, &nooks);
    if plan.rooms.len() < bounds.rooms.least as usize || plan.stairs.len() + 1 < counts.clusters {
        return None;
    }
    locks::place_keys(&mut plan, &locks::draw_colors(counts.keys, chance), |_| Some(0), chance);
    if plan.key_order.len() < counts.keys || !has_roomy_sections(&plan) {
        return None;
    }
    place_bombs(&mut plan, chance)?;
    let mut flaws = FLAWS_PER_EMPTY_CELL * (counts.rooms - plan.rooms.len());
    flaws += GatePlacer::new(&mut plan, chance).place(&wanted.gates)?;
    flaws += add_further_ways(&mut plan, counts, wanted, bounds.difficulty, chance)?;
    flaws += flaws_of_shape(&plan)?;
    if plan.stairs.len() < counts.stairs.least as usize { None } else { Some((plan, flaws)) }
}

/// Puts the bombs in the earliest zone that has a vacant passage, as dead ends are kept for gates and secrets.
fn place_bombs(plan: &mut Plan, chance: &mut Chance) -> Option<()> {
    let mut vacant: Vec<PlanRoomId> = plan.room_ids().filter(|&room| plan[room].is_vacant()).collect();
    chance.shuffle(&mut vacant);
    let home = vacant.into_iter().min_by_key(|&room| (plan[room].is_leaf(), plan[room].zone))?;
    plan[home].holds.has_bombs = true;
    Some(())
}

pub(crate) fn has_roomy_sections(plan: &Plan) -> bool {
    let mut sizes = [0; Color::ALL.len() + 1];
    for room in &plan.rooms {
        sizes[usize::from(room.zone)] += 1;
    }
    sizes[..=usize::from(plan.last_zone())].iter().all(|&size| size >= LEAST_ROOMS_IN_A_SECTION)
}

/// Gives a plan that has its gates the map, its secrets and all its other ways. It answers with their flaws.
pub(crate) fn add_further_ways(
    plan: &mut Plan,
    counts: Counts,
    wanted: &Wanted,
    difficulty: Difficulty,
    chance: &mut Chance,
) -> Option<usize> {
    if let Some(map) = &wanted.map {
        let home = early_room(plan, chance)?;
        plan.put_thing(home, ThingKind::Item(map.clone()));
    }
    secrets::wall_up_nooks(plan, chance);
    // There must be one short cut and the least ledges, so those have the first choice of the walls.
    let least_ledges = wanted.gates.counts.ledges;
    let least =
        ways_back::add(plan, WayBack::ShortCut, 1, chance) + ways_back::add(plan, WayBack::Ledge, least_ledges, chance);
    if least < 1 + least_ledges {
        return None;
    }
    let further = ways_back::add(plan, WayBack::Ledge, wanted.further_ledges, chance)
        + ways_back::add(plan, WayBack::ShortCut, wanted.further_short_cuts, chance);
    if let Some(quest) = &plan.gates.quest {
        let home = quest.home;
        plan[home].free_sides = Sides::NONE;
    }
    stairs::add(plan, counts.stairs, chance);
    // Gates leave so few walls for loops that the ways back are not taken off their number.
    loops::add(plan, 0, chance);
    add_needed_secret(plan, difficulty, chance);
    crack_loops(plan);
    Some(wanted.further_ledges + wanted.further_short_cuts - further)
}

fn missing_cracked_walls(plan: &Plan) -> usize {
    let ways = plan.room_ids().flat_map(|room| plan.ways_from(room));
    let cracked_walls = ways.filter(|&(_, door)| door == DoorKind::Cracked).count() / 2;
    (plan.rooms.len() / ROOMS_PER_CRACKED_WALL).saturating_sub(cracked_walls)
}

/// Where too few dead ends were left for secret rooms, open loops become secret passages.
fn crack_loops(plan: &mut Plan) {
    let mut missing = missing_cracked_walls(plan);
    for room in plan.room_ids() {
        for side in [Direction::Right, Direction::Down] {
            let Some(other) = plan.neighbor(room, side) else { continue };
            let is_of_the_tree = plan[room].parent == other || plan[other].parent == room;
            let is_gated = [(room, side), (other, side.opposite())].iter().any(|it| plan.gates.doors.contains_key(it));
            let is_plain = plan[room].door(side) == Some(DoorKind::Open) && !is_gated;
            if missing > 0 && is_plain && !is_of_the_tree && !plan.is_wall_pinned(room, other) {
                plan.set_door(room, side, DoorKind::Cracked);
                missing -= 1;
            }
        }
    }
}

/// One of the first vacant rooms. Dead ends are kept for secrets if they can be.
fn early_room(plan: &Plan, chance: &mut Chance) -> Option<PlanRoomId> {
    let vacant = plan.gates.walk.iter().copied().filter(|&room| plan[room].is_vacant());
    let mut early: Vec<PlanRoomId> = vacant.take(EARLY_ROOMS).collect();
    chance.shuffle(&mut early);
    early.into_iter().min_by_key(|&room| plan[room].is_leaf())
}

/// None if the boss is too near the start for enemies to grow on the way.
fn flaws_of_shape(plan: &Plan) -> Option<usize> {
    let rooms = plan.rooms.len();
    let distances = plan.distances();
    let boss = plan.room_with(Role::Boss).expect("a spine has a boss");
    let route = usize::from(distances[boss]) + LAIR_ROOMS;
    if route < SHORTEST_SPINE {
        return None;
    }
    // These are as hard as the rooms before the boss, which should stand out.
    let is_past_the_boss = |&room: &PlanRoomId| plan[room].role.is_none() && distances[room] >= distances[boss];
    let rooms_past_the_boss = plan.room_ids().filter(is_past_the_boss).count();
    let dead_ends = plan.rooms.iter().filter(|room| room.is_dead_end()).count();
    let flaws = (rooms * LEAST_ROUTE_PERCENT / 100).saturating_sub(route)
        + FLAWS_OF_A_LAIR_BY_ITSELF * usize::from(plan[plan[boss].parent].zone != plan[boss].zone)
        + rooms_past_the_boss
        + dead_ends.saturating_sub(rooms * MOST_DEAD_ENDS_PERCENT / 100)
        + FLAWS_PER_MISSING_CRACK * missing_cracked_walls(plan);
    Some(flaws)
}
