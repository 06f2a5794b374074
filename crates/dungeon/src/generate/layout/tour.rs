//! A plan as a graph, and the orders in which a hero comes to its rooms.

use std::collections::VecDeque;

use levelsmith_base::{DoorKind, Sides};
use petgraph::visit::{Bfs, GraphBase, IntoNeighbors, VisitMap};
use smallvec::SmallVec;

use super::{PerPlanRoom, Plan, PlanRoomId, START};
use crate::progression::Holdings;

impl Plan {
    /// The rooms that `room` has a way to, each with its door. A staircase is like an open door.
    #[inline]
    pub(crate) fn ways_from(&self, room: PlanRoomId) -> Ways<'_> {
        Ways { plan: self, room, sides: self[room].door_sides(), stairs: self[room].stairs.iter() }
    }

    /// The rooms in an order in which they can be visited, with all that lies open before the next lock or crack.
    ///
    /// What the earlier rooms hold is therefore a part of each room's access. Rooms that are locked for good come last.
    /// A plan with gates has its order already, as they were placed along it.
    pub(crate) fn tour(&self) -> Vec<PlanRoomId> {
        if !self.gates.walk.is_empty() {
            return self.gates.walk.clone();
        }
        // A petgraph visitor would not say which doors it had passed by, and those are taken up later.
        let mut is_listed = self.per_room(false);
        let mut tour = Vec::with_capacity(self.rooms.len());
        let mut list = |room: PlanRoomId, tour: &mut Vec<PlanRoomId>| {
            if is_listed.visit(room) {
                tour.push(room);
            }
        };
        let empty_handed = Holdings::default();
        let mut held = empty_handed;
        let mut shut_doors: SmallVec<[(PlanRoomId, DoorKind); 32]> = SmallVec::new();
        let mut visited = 0;
        list(START, &mut tour);
        while visited < tour.len() {
            while let Some(&room) = tour.get(visited) {
                held = held.with(self[room].holds);
                for (beyond, door) in self.ways_from(room) {
                    if empty_handed.opens(door) {
                        list(beyond, &mut tour);
                    } else {
                        shut_doors.push((beyond, door));
                    }
                }
                visited += 1;
            }
            for &(beyond, door) in &shut_doors {
                if held.opens(door) {
                    list(beyond, &mut tour);
                }
            }
            shut_doors.retain(|&mut (_, door)| !held.opens(door));
        }
        if tour.len() < self.rooms.len() {
            for room in self.room_ids() {
                list(room, &mut tour);
            }
        }
        tour
    }

    /// For each room, the least number of doors and staircases from the start, whatever their locks.
    pub(crate) fn distances(&self) -> PerPlanRoom<u16> {
        self.distances_from(START)
    }

    #[inline]
    pub(crate) fn distances_from(&self, first: PlanRoomId) -> PerPlanRoom<u16> {
        let mut search = Bfs { stack: VecDeque::with_capacity(self.rooms.len()), discovered: self.per_room(false) };
        search.discovered.visit(first);
        search.stack.push_back(first);
        let mut distances = self.per_room(u16::MAX);
        let mut distance = 0;
        while !search.stack.is_empty() {
            // Each round of the search empties the queue of one distance, and fills it with the next.
            for _ in 0..search.stack.len() {
                distances[search.next(self).expect("the queue has a room")] = distance;
            }
            distance += 1;
        }
        distances
    }
}

/// See [`Plan::ways_from`].
pub(crate) struct Ways<'a> {
    plan: &'a Plan,
    room: PlanRoomId,
    sides: Sides,
    stairs: std::slice::Iter<'a, u32>,
}

impl Iterator for Ways<'_> {
    type Item = (PlanRoomId, DoorKind);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while let Some(side) = self.sides.iter().next() {
            self.sides = self.sides.without(side);
            if let Some(door) = self.plan[self.room].door(side)
                && let Some(beyond) = self.plan.neighbor(self.room, side)
            {
                return Some((beyond, door));
            }
        }
        let &staircase = self.stairs.next()?;
        Some((self.plan.far_end(staircase, self.room), DoorKind::Open))
    }
}

impl GraphBase for Plan {
    type NodeId = PlanRoomId;
    type EdgeId = [PlanRoomId; 2];
}

impl<'a> IntoNeighbors for &'a Plan {
    type Neighbors = std::iter::Map<Ways<'a>, fn((PlanRoomId, DoorKind)) -> PlanRoomId>;

    #[inline]
    fn neighbors(self, room: PlanRoomId) -> Self::Neighbors {
        self.ways_from(room).map(|(beyond, _)| beyond)
    }
}

impl VisitMap<PlanRoomId> for PerPlanRoom<bool> {
    #[inline]
    fn visit(&mut self, room: PlanRoomId) -> bool {
        !std::mem::replace(&mut self[room], true)
    }

    fn is_visited(&self, room: &PlanRoomId) -> bool {
        self[*room]
    }

    fn unvisit(&mut self, room: PlanRoomId) -> bool {
        std::mem::take(&mut self[room])
    }
}
