//! Distances, routes, groups of rooms and the rooms that guard others, by petgraph.

use petgraph::algo::dominators;
use petgraph::unionfind::UnionFind;
use petgraph::visit::{Bfs, EdgeFiltered};

use super::{Passage, RoomGraph, Way, node_of, room_of};
use crate::{PerRoom, RoomId, RoomMap};

/// Rooms, sorted into the groups that some of the ways join.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Groups {
    /// The group of each room. Groups are numbered from 0, in the order of their first rooms.
    pub of_room: PerRoom<usize>,
    pub count: usize,
}

#[doc(hidden)]
impl RoomMap {
    /// What each of its `clusters` is called: the first name among its rooms, or else "Cluster" and its number from 1.
    pub fn cluster_names(&self, clusters: &Groups) -> Vec<String> {
        let mut names: Vec<String> = (1..=clusters.count).map(|number| format!("Cluster {number}")).collect();
        for (id, room) in self.rooms_by_id().rev() {
            if let Some(name) = &room.cluster_name {
                names[clusters.of_room[id]] = name.to_string();
            }
        }
        names
    }
}

#[doc(hidden)]
impl RoomGraph<'_> {
    /// For each room, the least number of doors and staircases from `origin`, whatever their locks.
    pub fn distances_from(&self, origin: RoomId) -> PerRoom<Option<u32>> {
        self.distances_along(origin, |_| true)
    }

    /// The same, using only the ways that `is_open` lets by.
    #[inline]
    pub fn distances_along(&self, origin: RoomId, is_open: impl Fn(Passage) -> bool) -> PerRoom<Option<u32>> {
        let open = EdgeFiltered::from_fn(&self.graph, |edge| is_open(Passage::along(edge)));
        let mut distances = self.map.per_room(None);
        let mut search = Bfs::new(&open, node_of(origin));
        search.stack.reserve(distances.len());
        let mut distance = 0;
        while !search.stack.is_empty() {
            // Between rounds, the queue holds just the rooms at one distance.
            for _ in 0..search.stack.len() {
                let node = search.next(&open).expect("the queue is not empty");
                distances[room_of(node)] = Some(distance);
            }
            distance += 1;
        }
        distances
    }

    /// The distances from the start room; none at all if there is no start.
    pub fn distances_from_start(&self) -> PerRoom<Option<u32>> {
        match self.start() {
            Some(start) => self.distances_from(start),
            None => self.map.per_room(None),
        }
    }

    /// The rooms of a shortest route, whatever its locks, with both ends; empty if there is none.
    pub fn route_between(&self, from: RoomId, to: RoomId) -> Vec<RoomId> {
        let left = self.distances_from(to);
        if left[from].is_none() {
            return Vec::new();
        }
        let mut route = vec![from];
        let mut room = from;
        while room != to {
            // Of several steps that are as good, the lowest room is taken, so that the order of doors is no matter.
            let neighbours = self.passages_from(room).map(|passage| passage.to);
            room = neighbours.filter(|&next| left[next] < left[room]).min().expect("some neighbour is nearer");
            route.push(room);
        }
        route
    }

    /// The groups that the ways picked by `joins` make of the rooms.
    pub fn groups(&self, joins: impl Fn(Passage) -> bool) -> Groups {
        const UNNUMBERED: usize = usize::MAX;
        let mut sets = UnionFind::<u32>::new(self.map.rooms.len());
        for passage in self.passages() {
            if joins(passage) {
                sets.union(passage.from.raw(), passage.to.raw());
            }
        }
        let mut groups = Groups { of_room: self.map.per_room(UNNUMBERED), count: 0 };
        for room in self.map.room_ids() {
            let leader = RoomId::from_raw(sets.find_mut(room.raw()));
            if groups.of_room[leader] == UNNUMBERED {
                groups.of_room[leader] = groups.count;
                groups.count += 1;
            }
            groups.of_room[room] = groups.of_room[leader];
        }
        groups
    }

    /// The clusters: the groups that doors of any type join.
    pub fn cluster_groups(&self) -> Groups {
        self.groups(|passage| matches!(passage.way, Way::Door(_)))
    }

    /// For each room, the last room that every route from `origin` must cross, using the ways that `is_open` lets by.
    ///
    /// The origin has none, and nor has a room that is not reached.
    pub fn gateways_from(&self, origin: RoomId, is_open: impl Fn(Passage) -> bool) -> PerRoom<Option<RoomId>> {
        let open = EdgeFiltered::from_fn(&self.graph, |edge| is_open(Passage::along(edge)));
        let tree = dominators::simple_fast(&open, node_of(origin));
        self.graph.node_indices().map(|node| tree.immediate_dominator(node).map(room_of)).collect()
    }
}
