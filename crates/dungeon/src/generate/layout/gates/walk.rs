//! One order in which a hero can visit all the rooms of a tree with locks.
//!
//! It takes the zones in turn, as each key lies in a zone before the one that it opens. Within a zone it goes to the
//! end of one branch before the next, and into the nooks before it goes on, so that gates have rooms before them.

use levelsmith_base::{Chance, Role};

use crate::generate::layout::{PerPlanRoom, Plan, PlanRoomId, START};

pub(super) struct Walk {
    order: Vec<PlanRoomId>,
    turns: PerPlanRoom<usize>,
    /// Numbers such that the rooms behind each one, itself first, have the next `branch_sizes` of them.
    numbers: PerPlanRoom<usize>,
    branch_sizes: PerPlanRoom<usize>,
}

impl Walk {
    pub(super) fn new(plan: &Plan, chance: &mut Chance) -> Self {
        let mut branch_sizes = plan.per_room(1);
        let mut leads_on = plan.per_room(false);
        for id in plan.room_ids().rev().filter(|&id| id != START) {
            let room = &plan[id];
            leads_on[id] |= room.role == Some(Role::Boss) || !room.holds.keys.is_empty();
            leads_on[room.parent] |= leads_on[id];
            branch_sizes[room.parent] += branch_sizes[id];
        }

        // A parent is less deep than its children, so it has its number before they share out the rest.
        let mut by_rank: Vec<PlanRoomId> = plan.room_ids().skip(1).collect();
        chance.shuffle(&mut by_rank);
        by_rank.sort_by_key(|&room| (plan[room].depth, leads_on[room]));
        let mut numbers = plan.per_room(0);
        let mut numbers_given = plan.per_room(1);
        for room in by_rank {
            let parent = plan[room].parent;
            numbers[room] = numbers[parent] + numbers_given[parent];
            numbers_given[parent] += branch_sizes[room];
        }

        // A designer's sections may lead back to an earlier one, which then comes no sooner than they do.
        let mut latest_zones = plan.per_room(0);
        for room in plan.room_ids() {
            latest_zones[room] = plan[room].zone.max(latest_zones[plan[room].parent]);
        }
        let mut order: Vec<PlanRoomId> = plan.room_ids().collect();
        order.sort_unstable_by_key(|&room| (latest_zones[room], numbers[room]));
        let mut turns = plan.per_room(0);
        for (turn, &room) in order.iter().enumerate() {
            turns[room] = turn;
        }
        Self { order, turns, numbers, branch_sizes }
    }

    /// Moves some rooms before all the others. None of them may take a room that is not among them.
    pub(super) fn put_first(&mut self, is_early: &PerPlanRoom<bool>) {
        self.order.sort_by_key(|&room| !is_early[room]);
        for (turn, &room) in self.order.iter().enumerate() {
            self.turns[room] = turn;
        }
    }

    pub(super) fn order(&self) -> &[PlanRoomId] {
        &self.order
    }

    pub(super) fn into_order(self) -> Vec<PlanRoomId> {
        self.order
    }

    /// The place of `room` in the order.
    pub(super) fn turn(&self, room: PlanRoomId) -> usize {
        self.turns[room]
    }

    /// Whether the tree's way from the start to `goal` has `room` on it.
    pub(super) fn leads_to(&self, room: PlanRoomId, goal: PlanRoomId) -> bool {
        (self.numbers[room]..self.numbers[room] + self.branch_sizes[room]).contains(&self.numbers[goal])
    }

    /// How many rooms lie behind the way into `room`.
    pub(super) fn branch_size(&self, room: PlanRoomId) -> usize {
        self.branch_sizes[room]
    }
}
