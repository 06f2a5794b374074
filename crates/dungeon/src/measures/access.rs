//! Each room's access: what a sweep holds when it may not enter that room.
//!
//! A sweep for each room would take quadratic time. But with given keys, barring a room loses exactly the rooms that
//! it dominates, so one dominator tree for each set of keys that occurs answers for every room.

use std::collections::BTreeMap;
use std::ops::Range;

use levelsmith_base::{Colors, Item, Name, Role, RoomGraph, ThingKind};

use super::walkthrough::{Openers, is_treasure};
use crate::Dungeon;

/// The keys and items that a hero can have before entering a room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Access {
    /// The keys.
    pub keys: Colors,
    /// The items, each once.
    pub items: Vec<Name<Item>>,
}

/// The access of each room, in the order of the map's rooms.
pub fn access(dungeon: &Dungeon) -> Vec<Access> {
    let rooms = 0..dungeon.map.rooms.len();
    let Some(start) = dungeon.map.find_role(Role::Start) else { return rooms.map(|_| Access::default()).collect() };
    let graph = RoomGraph::new(&dungeon.map);
    let mut reaches = BTreeMap::new();
    let access_of = |barred| {
        let mut held = Openers::default();
        loop {
            let reach = reaches.entry(held).or_insert_with(|| Reach::new(&graph, start, held));
            let before = held;
            held = reach.treasure_without(barred).fold(held, |held, thing| held.with(thing, &dungeon.meta.defs));
            if held == before {
                return Access::of(reach.treasure_without(barred));
            }
        }
    };
    rooms.map(access_of).collect()
}

impl Access {
    fn of<'a>(treasure: impl Iterator<Item = &'a ThingKind>) -> Self {
        let mut access = Self::default();
        for thing in treasure {
            match thing {
                ThingKind::Key(color) => access.keys = access.keys.with(*color),
                ThingKind::Item(name) => access.items.push(name.clone()),
                _ => {}
            }
        }
        access
    }
}

/// The rooms reached with fixed openers, numbered so that those behind any one room are a range.
struct Reach<'a> {
    /// For each room, its own number and those of the rooms that it dominates; empty if it is not reached.
    behind: Vec<Range<usize>>,
    /// Each key and item, with the lowest and highest number of a room that holds it.
    treasure: Vec<(&'a ThingKind, (usize, usize))>,
}

impl<'a> Reach<'a> {
    fn new(graph: &RoomGraph<'a>, start: usize, held: Openers) -> Self {
        let rooms = &graph.map().rooms;
        let mut children = vec![Vec::new(); rooms.len()];
        for (room, gateway) in graph.gateways(start, |way| held.pass(way)).into_iter().enumerate() {
            gateway.into_iter().for_each(|gateway| children[gateway].push(room));
        }
        let (mut behind, mut treasure) = (vec![0..0; rooms.len()], BTreeMap::new());
        let (mut path, mut number) = (vec![start], 0);
        while let Some(&room) = path.last() {
            if behind[room].is_empty() {
                behind[room].start = number;
                for thing in rooms[room].things.iter().filter(|thing| is_treasure(&thing.kind)) {
                    treasure.entry(&thing.kind).or_insert((number, number)).1 = number;
                }
                number += 1;
            }
            behind[room].end = number;
            match children[room].pop() {
                Some(child) => path.push(child),
                None => drop(path.pop()),
            }
        }
        Self { behind, treasure: treasure.into_iter().collect() }
    }

    fn treasure_without(&self, barred: usize) -> impl Iterator<Item = &'a ThingKind> {
        let lost = &self.behind[barred];
        let is_kept = |(first, last): &(usize, usize)| !(lost.contains(first) && lost.contains(last));
        self.treasure.iter().filter(move |(_, rooms)| is_kept(rooms)).map(|&(thing, _)| thing)
    }
}
