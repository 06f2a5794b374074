//! Adds branches to the tree until it has its rooms and its clusters.

use levelsmith_base::{Chance, Direction, Role, Sides};

use super::site::around;
use super::{Entry, Plan, Site};

/// One of the four directions, in proportion to its weight.
#[inline]
pub(super) fn pick_direction(weights: [u32; 4], chance: &mut Chance) -> Option<Direction> {
    let [up, right, down, left] = weights;
    let total = up + right + down + left;
    let drawn = chance.below(total as usize) as u32;
    let passed = [up, up + right, up + right + down].into_iter().filter(|&mark| drawn >= mark).count();
    (total > 0).then_some(Direction::ALL[passed])
}

/// How good it is to go on from `lot` in each direction. Straight on is a little better.
#[inline]
pub(super) fn prospects(site: &Site, lot: usize, cluster: u8, heading: Option<Direction>) -> [u32; 4] {
    let mut weights = [0; 4];
    for (weight, side) in weights.iter_mut().zip(Direction::ALL) {
        *weight = site.appeal(site.beside(lot, side), cluster) * (2 + u32::from(heading == Some(side)));
    }
    weights
}

/// A plan, and what it is still owed.
pub(crate) struct Grower<'a> {
    pub(crate) plan: &'a mut Plan,
    pub(crate) chance: &'a mut Chance,
    /// How many rooms there are in the end.
    pub(crate) rooms: usize,
    /// How many clusters are still to be begun. A room is kept back for each.
    pub(crate) jumps: usize,
}

impl Grower<'_> {
    pub(crate) fn spare(&self) -> usize {
        self.rooms.saturating_sub(self.plan.nodes.len() + self.jumps)
    }

    /// Adds a room behind a new door of `from`.
    pub(crate) fn step(&mut self, from: usize) -> Option<usize> {
        let node = &self.plan.nodes[from];
        let heading = if let Entry::Door(side) = node.entry { Some(side.opposite()) } else { None };
        let mut weights = prospects(&self.plan.site, node.lot, node.cluster, heading);
        if node.free_sides != Sides::ALL {
            weights = Direction::ALL.map(|side| weights[side as usize] * u32::from(node.free_sides.contains(side)));
        }
        pick_direction(weights, self.chance).map(|side| self.plan.add_beside(from, side))
    }

    /// Adds a chain of up to `length` rooms, and gives the last of them, if there is any.
    pub(crate) fn walk(&mut self, from: usize, length: usize) -> Option<usize> {
        let mut last = None;
        for _ in 0..length.min(self.spare()) {
            let Some(room) = self.step(last.unwrap_or(from)) else { break };
            last = Some(room);
        }
        last
    }

    /// Begins a cluster that a staircase from `from` leads to.
    fn jump(&mut self, from: usize) -> Option<usize> {
        if self.jumps == 0 || !self.plan.nodes[from].takes_stairs() {
            return None;
        }
        let lot = self.plan.site.clearing(self.chance)?;
        self.jumps -= 1;
        Some(self.plan.add_upstairs(from, lot))
    }

    /// Gives a plan that has only its spine a detour for each key and for the bombs, and then its other rooms.
    pub(super) fn grow_branches(mut self, keys: usize) {
        let forks = self.plan.find(Role::Boss).unwrap_or(1);
        // The rest are left for nooks, of which some become secrets.
        let mut budget = self.spare() * 3 / 4;
        for key in 0..keys {
            let length = (budget + self.chance.below(keys - key)) / (keys - key);
            let wanted = (forks * 2 * key + self.chance.below(2 * forks)) / (2 * keys + 1);
            let before = self.plan.nodes.len();
            self.detour(wanted, forks, length.clamp(1, forks / 2 + 2));
            budget = budget.saturating_sub(self.plan.nodes.len() - before);
        }
        let early = self.chance.below(forks / 3 + 1);
        self.detour(early, forks, 1);
        self.fill();
    }

    /// Branches off at room `wanted` of the spine, or at the nearest one that has space beside it.
    fn detour(&mut self, wanted: usize, forks: usize, length: usize) {
        if length > 1
            && let Some(landing) = self.jump(wanted)
        {
            self.walk(landing, length);
            return;
        }
        let nearby = (0..2 * forks)
            .map(|turn| if turn % 2 == 0 { wanted + turn / 2 } else { wanted.wrapping_sub(turn / 2 + 1) });
        for fork in nearby.filter(|&fork| fork < forks) {
            if self.spare() == 0 || self.walk(fork, length).is_some() {
                return;
            }
        }
    }

    /// Adds all that is owed. It falls short only if the free lots run out, or none touches a room that takes a door.
    pub(crate) fn fill(&mut self) {
        while self.jumps > 0 {
            let rooms = around(self.plan.nodes.len(), self.chance);
            let Some(landing) = rooms.into_iter().find_map(|room| self.jump(room)) else { break };
            let length = self.spare() / (self.jumps + 2);
            self.walk(landing, length.max(1));
        }
        let mut open: Vec<usize> = Vec::with_capacity(self.rooms);
        let mut known = 0;
        while self.spare() > 0 {
            open.extend(known..self.plan.nodes.len());
            known = self.plan.nodes.len();
            let place = self.chance.below(open.len());
            let Some(&from) = open.get(place) else { return };
            // The ends of detours are worth keeping.
            let node = &self.plan.nodes[from];
            if node.children == 0 && self.chance.odds(if node.has_prize() { 31 } else { 24 }, 32) {
                continue;
            }
            let length = 1 + self.chance.below((self.spare() / 2).min(8));
            if self.walk(from, length).is_none() {
                open.swap_remove(place);
            }
        }
    }
}
