//! Each room's access: what a sweep holds when it may not enter that room.
//!
//! A sweep for each room would take quadratic time. But with given keys, barring a room loses exactly the rooms that
//! it dominates, so one dominator tree for each set of keys that occurs answers for every room.
//!
//! That ignores gates. Where there are any, each room does get a search of its own, unless there are too many.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use levelsmith_base::{Colors, Defs, Item, Name, PerRoom, RoomGraph, RoomId, ThingKind};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

use crate::Dungeon;
use crate::progression::{Budget, Holdings, Outline, Plays, Sweep};

/// Past this many rooms, access ignores gates, and so may name more than a hero can have.
const MOST_ROOMS_SEARCHED: usize = 500;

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
    let finder = AccessFinder::new(dungeon);
    dungeon.map.room_ids().map(|room| finder.access_of(room)).collect()
}

/// Tells the access of any room when asked. The whole list has rooms times items entries, which few callers need.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct AccessFinder {
    reaches: BTreeMap<Holdings, Reach>,
    /// What opens doors for a hero who may not enter each room. Empty if there is no start.
    held_without: PerRoom<Holdings>,
    /// In a dungeon with gates, what some play takes, for each room whose search ended.
    through_gates: PerRoom<Option<Access>>,
}

impl AccessFinder {
    pub fn new(dungeon: &Dungeon) -> Self {
        let graph = RoomGraph::new(&dungeon.map);
        let mut finder = Self::default();
        let Some(start) = graph.start() else { return finder };
        for barred in dungeon.map.room_ids() {
            let mut held = Holdings::default();
            loop {
                let reach = finder.reaches.entry(held);
                let reach = reach.or_insert_with(|| Reach::new(&graph, &dungeon.meta.defs, start, held));
                let now_held = held.with(reach.holdings_without(barred));
                if now_held == held {
                    break;
                }
                held = now_held;
            }
            finder.held_without.push(held);
        }
        if dungeon.map.rooms.len() <= MOST_ROOMS_SEARCHED && dungeon.map.has_gates() {
            let outline = Outline::of(&graph, &dungeon.meta.defs, start);
            finder.through_gates = dungeon.map.room_ids().map(|room| access_through_gates(&outline, room)).collect();
        }
        finder
    }

    pub(crate) fn access_of(&self, room: RoomId) -> Access {
        Access { keys: self.keys_of(room), items: self.items_of(room).cloned().collect() }
    }

    /// The keys of [`Self::access_of`], at once.
    pub fn keys_of(&self, room: RoomId) -> Colors {
        match self.through_gates.get(room) {
            Some(Some(access)) => access.keys,
            None | Some(None) => self.held_without.get(room).map_or(Colors::NONE, |held| held.keys),
        }
    }

    /// The items of [`Self::access_of`], for a caller that shows only the first few.
    pub fn items_of(&self, room: RoomId) -> Box<dyn Iterator<Item = &Name<Item>> + '_> {
        if let Some(Some(access)) = self.through_gates.get(room) {
            Box::new(access.items.iter())
        } else if let Some(held) = self.held_without.get(room) {
            Box::new(self.reaches[held].items_without(room))
        } else {
            Box::new(std::iter::empty())
        }
    }
}

/// All that some play takes without entering `barred`; none if that is too hard to tell.
fn access_through_gates(outline: &Outline, barred: RoomId) -> Option<Access> {
    let budget = Budget::for_one_of(outline.room_count);
    let plays = Plays::new(outline.clone().without_room(barred), &budget).ok()?;
    let mut search = plays.search(Sweep::Full);
    let mut keys = Colors::NONE;
    let mut items = BTreeSet::new();
    for (index, lying) in plays.outline().things.iter().enumerate() {
        if lying.stroke.is_some() || !search.takes(&plays, index, &budget).ok()? {
            continue;
        }
        keys = keys.with(Holdings::of_thing(&lying.thing.kind, outline.defs).keys);
        if let ThingKind::Item(name) = &lying.thing.kind {
            items.insert(name);
        }
    }
    Some(Access { keys, items: items.into_iter().cloned().collect() })
}

/// The lowest and the highest number of a room in which some kind of pickup lies.
#[derive(Clone, Copy, Debug)]
struct Spread {
    first: usize,
    last: usize,
}

impl Spread {
    fn include<K: Ord>(spreads: &mut BTreeMap<K, Self>, kind: K, number: usize) {
        spreads.entry(kind).or_insert(Self { first: number, last: number }).last = number;
    }

    fn reaches_outside(self, lost: &Range<usize>) -> bool {
        !lost.contains(&self.first) || !lost.contains(&self.last)
    }
}

/// The rooms reached with fixed holdings, numbered so that those behind any one room are a range.
#[derive(Clone, Debug)]
struct Reach {
    /// For each room, the numbers of the rooms that it dominates and its own; empty if it is not reached.
    behind: PerRoom<Range<usize>>,
    /// Each key, and bombs of any name.
    openers: BTreeMap<Holdings, Spread>,
    items: BTreeMap<Name<Item>, Spread>,
}

impl Reach {
    fn new(graph: &RoomGraph, defs: &Defs, start: RoomId, held: Holdings) -> Self {
        let gateways = graph.gateways_from(start, |passage| held.opens(passage.way.as_door()));
        let mut tree = DiGraph::<RoomId, ()>::new();
        let nodes: PerRoom<NodeIndex> = graph.map().room_ids().map(|room| tree.add_node(room)).collect();
        for (room, gateway) in gateways.iter_enumerated() {
            if let Some(gateway) = *gateway {
                tree.add_edge(nodes[gateway], nodes[room], ());
            }
        }
        let mut reach = Self { behind: graph.map().per_room(0..0), openers: BTreeMap::new(), items: BTreeMap::new() };
        let mut order = DfsPostOrder::new(&tree, nodes[start]);
        let mut number = 0;
        while let Some(node) = order.next(&tree) {
            let room = tree[node];
            let lowest_behind = tree.neighbors(node).map(|child| reach.behind[tree[child]].start).min();
            reach.behind[room] = lowest_behind.unwrap_or(number)..number + 1;
            for thing in &graph.room(room).things {
                Spread::include(&mut reach.openers, Holdings::of_thing(&thing.kind, defs), number);
                if let ThingKind::Item(name) = &thing.kind {
                    Spread::include(&mut reach.items, name.clone(), number);
                }
            }
            number += 1;
        }
        reach
    }

    fn holdings_without(&self, barred: RoomId) -> Holdings {
        let mut held = Holdings::default();
        for (&opener, spread) in &self.openers {
            if spread.reaches_outside(&self.behind[barred]) {
                held = held.with(opener);
            }
        }
        held
    }

    fn items_without(&self, barred: RoomId) -> impl Iterator<Item = &Name<Item>> {
        let lost = &self.behind[barred];
        self.items.iter().filter(|(_, spread)| spread.reaches_outside(lost)).map(|(name, _)| name)
    }
}
