//! Adds branches to the tree until it has its rooms and its clusters.

use index_vec::Idx;
use levelsmith_base::{Chance, Direction, Role, Sides};

use super::{Plan, PlanRoomId, WayIn};
use crate::generate::draws::{Odds, pick_direction};

/// The share of the rooms off the spine that goes to the keys' detours. The rest are nooks, and some become secrets.
const PERCENT_FOR_DETOURS: usize = 75;
/// The detour for the bombs leaves from the first of so many parts of the spine.
const PARTS_FOR_BOMBS: usize = 3;
/// How often a leaf is left as one when rooms are added. The ends of detours are worth keeping.
const KEEP_A_LEAF: Odds = Odds::new(24, 32);
const KEEP_A_LEAF_WITH_A_KEY: Odds = Odds::new(31, 32);
const LONGEST_NOOK: usize = 8;

/// The most rooms that are worth walking for a key, off a route of `route_length`.
pub(super) const fn longest_detour(route_length: usize) -> usize {
    route_length / 2 + 2
}

/// A plan, and what it is still owed.
pub(crate) struct Grower<'a> {
    pub(crate) plan: &'a mut Plan,
    pub(crate) chance: &'a mut Chance,
    /// How many rooms there are in the end.
    pub(crate) wanted_rooms: usize,
    /// A room is kept back for each.
    pub(crate) clusters_to_begin: usize,
}

impl Grower<'_> {
    fn spare_rooms(&self) -> usize {
        self.wanted_rooms.saturating_sub(self.plan.rooms.len() + self.clusters_to_begin)
    }

    /// Adds a room behind a new door of `from`.
    pub(crate) fn add_room(&mut self, from: PlanRoomId) -> Option<PlanRoomId> {
        let room = &self.plan[from];
        let heading = match room.way_in {
            WayIn::Door(side) => Some(side.opposite()),
            WayIn::None | WayIn::Stairs => None,
        };
        let mut weights = self.plan.lots.prospects(room.lot, room.cluster, heading);
        if room.free_sides != Sides::ALL {
            weights =
                Direction::ALL.map(|side| if room.free_sides.contains(side) { weights[side as usize] } else { 0 });
        }
        let side = pick_direction(weights, self.chance)?;
        Some(self.plan.add_beside(from, side))
    }

    /// Adds a chain of up to `length` rooms, and gives the last of them, if there is any.
    pub(crate) fn add_chain(&mut self, from: PlanRoomId, length: usize) -> Option<PlanRoomId> {
        let mut last = None;
        for _ in 0..length.min(self.spare_rooms()) {
            let Some(room) = self.add_room(last.unwrap_or(from)) else { break };
            last = Some(room);
        }
        last
    }

    /// Adds the first room of a cluster that a staircase from `from` leads to.
    fn begin_cluster(&mut self, from: PlanRoomId) -> Option<PlanRoomId> {
        if self.clusters_to_begin == 0 || !self.plan[from].takes_stairs() {
            return None;
        }
        let lot = self.plan.lots.clearing(self.chance)?;
        self.clusters_to_begin -= 1;
        Some(self.plan.add_by_stairs(from, lot))
    }

    /// Gives a plan that has only its spine a detour for each key and for the bombs, `nooks` of these lengths
    /// for what opens its gates, and then its other rooms.
    pub(crate) fn grow_branches(mut self, keys: usize, nooks: &[usize]) {
        // The spine's rooms are numbered from the start, and any before the boss can be a fork.
        let forks = self.plan.room_with(Role::Boss).expect("a spine has a boss").index();
        let mut budget = self.spare_rooms().saturating_sub(nooks.iter().sum()) * PERCENT_FOR_DETOURS / 100;
        for key in 0..keys {
            let keys_left = keys - key;
            let length = (budget + self.chance.below(keys_left)) / keys_left;
            // Each key has a stretch of the spine to fork from, and half a stretch is left before the boss.
            let half_stretches = 2 * keys + 1;
            let fork = (2 * forks * key + self.chance.below(2 * forks)) / half_stretches;
            let rooms_before = self.plan.rooms.len();
            self.add_detour(fork, forks, length.clamp(1, longest_detour(forks)));
            budget = budget.saturating_sub(self.plan.rooms.len() - rooms_before);
        }
        let early_fork = self.chance.below(forks / PARTS_FOR_BOMBS + 1);
        self.add_detour(early_fork, forks, 1);
        for &length in nooks {
            let fork = self.chance.below(forks);
            self.add_detour(fork, forks, length);
        }
        self.add_the_rest();
    }

    /// Branches off `wanted` rooms along the spine, or at the nearest of its first `forks` that has space beside it.
    fn add_detour(&mut self, wanted: usize, forks: usize, length: usize) {
        if length > 1
            && let Some(landing) = self.begin_cluster(PlanRoomId::from_usize(wanted))
        {
            self.add_chain(landing, length);
            return;
        }
        let nearest_first = (0..forks).flat_map(|gap| [Some(wanted + gap), wanted.checked_sub(gap + 1)]).flatten();
        for fork in nearest_first.filter(|&fork| fork < forks) {
            if self.spare_rooms() == 0 || self.add_chain(PlanRoomId::from_usize(fork), length).is_some() {
                return;
            }
        }
    }

    /// Adds all that is owed. It falls short only if the free lots run out, or none touches a room that takes a door.
    pub(crate) fn add_the_rest(&mut self) {
        while self.clusters_to_begin > 0 {
            let mut rooms = self.plan.rooms_from_random_start(self.chance);
            let Some(landing) = rooms.find_map(|room| self.begin_cluster(room)) else { break };
            // A share each for this cluster, for those to come, and for the nooks.
            let length = self.spare_rooms() / (self.clusters_to_begin + 2);
            self.add_chain(landing, length.max(1));
        }
        self.add_nooks();
    }

    fn add_nooks(&mut self) {
        // The rooms that may still have space beside them.
        let mut forks: Vec<PlanRoomId> = Vec::with_capacity(self.wanted_rooms);
        let mut rooms_seen = 0;
        while self.spare_rooms() > 0 {
            forks.extend((rooms_seen..self.plan.rooms.len()).map(PlanRoomId::from_usize));
            rooms_seen = self.plan.rooms.len();
            let drawn = self.chance.below(forks.len());
            let Some(&fork) = forks.get(drawn) else { return };
            let room = &self.plan[fork];
            let keep = if room.has_needed_thing() { KEEP_A_LEAF_WITH_A_KEY } else { KEEP_A_LEAF };
            if room.is_leaf() && keep.come_up(self.chance) {
                continue;
            }
            let length = 1 + self.chance.below((self.spare_rooms() / 2).min(LONGEST_NOOK));
            if self.add_chain(fork, length).is_none() {
                forks.swap_remove(drawn);
            }
        }
    }
}
