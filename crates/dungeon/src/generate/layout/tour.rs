//! The orders in which a hero comes to the rooms.

use levelsmith_base::{Colors, DoorKind};
use smallvec::SmallVec;

use super::Plan;

impl Plan {
    /// The rooms in an order in which they can be visited, with all that lies open before the next lock or crack.
    ///
    /// What the earlier rooms hold is therefore a part of each room's access. Rooms that are locked for good come last.
    pub(crate) fn tour(&self) -> Vec<usize> {
        let mut is_listed = vec![false; self.nodes.len()];
        let mut tour = Vec::with_capacity(self.nodes.len());
        let mut list = |room: usize, tour: &mut Vec<usize>| {
            if !std::mem::replace(&mut is_listed[room], true) {
                tour.push(room);
            }
        };
        let mut gates: SmallVec<[(usize, DoorKind); 32]> = SmallVec::new();
        let (mut keys, mut has_bombs, mut visited) = (Colors::NONE, false, 0);
        list(0, &mut tour);
        while visited < tour.len() {
            while let Some(&room) = tour.get(visited) {
                keys = keys.with(self.nodes[room].keys);
                has_bombs |= self.nodes[room].has_bombs;
                self.for_each_way(room, |other, door| match door {
                    DoorKind::Open => list(other, &mut tour),
                    _ => gates.push((other, door)),
                });
                visited += 1;
            }
            gates.retain(|&mut (room, door)| {
                let opens = if door == DoorKind::Cracked { has_bombs } else { keys.contains(door.keys()) };
                if opens {
                    list(room, &mut tour);
                }
                !opens
            });
        }
        if tour.len() < self.nodes.len() {
            (0..self.nodes.len()).for_each(|room| list(room, &mut tour));
        }
        tour
    }

    /// For each room, the least number of doors and staircases from the start, whatever their locks.
    pub(crate) fn distances(&self) -> Vec<u16> {
        let mut distances = vec![u16::MAX; self.nodes.len()];
        let mut queue = Vec::with_capacity(self.nodes.len());
        distances[0] = 0;
        queue.push(0);
        let mut next = 0;
        while let Some(&room) = queue.get(next) {
            self.for_each_way(room, |other, _| {
                if distances[other] == u16::MAX {
                    distances[other] = distances[room] + 1;
                    queue.push(other);
                }
            });
            next += 1;
        }
        distances
    }
}
