//! What becomes of a dungeon's gates round its pins.
//!
//! A new layout keeps the gates between pinned rooms. What those ask for is *carried* into it if no pinned room has
//! it, and new gates make up the counts. The old layout keeps every gate, and all that they ask for where it was.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Cell, Chance, Condition, Item, RoomGraph, RoomMap, Span, StairEnd, Thing, ThingKind, WayId};

use super::free_tiles;
use crate::Dungeon;
use crate::generate::gating::{Census, Gating};
use crate::generate::layout::{GateCounts, GatePlacer, Plan, PlanRoomId, WantedGates, WantedQuest};

/// A thing of the old dungeon, with its condition, `id` and `props`, and the room that it is to lie in.
pub(super) type Carried<'a> = (PlanRoomId, &'a Thing);

/// The gates that are pinned, and what they ask for.
pub(super) struct PinnedGates<'a> {
    old: &'a RoomMap,
    /// The rooms of each gated way between pins.
    ways: Vec<[Cell; 2]>,
    census: Census<'a>,
    /// The things that must be carried, each with the rooms of the gate or the thing that asks for it.
    owed: Vec<(&'a Thing, Vec<Cell>)>,
    /// The openers in pinned rooms that no pinned gate asks for.
    spare: Vec<(Cell, &'a ThingKind)>,
}

impl<'a> PinnedGates<'a> {
    pub(super) fn of(graph: &RoomGraph<'a>) -> Self {
        let old = graph.map();
        let is_pinned = |cell| graph.room_at(cell).is_some_and(|room| old[room].pinned);
        let is_kept = |&way: &WayId| !old.gate(way).is_empty() && old.ends_of(way).into_iter().all(is_pinned);
        let ways: Vec<WayId> = old.way_ids().filter(is_kept).collect();
        let pinned_rooms = || old.rooms.iter().filter(|room| room.pinned);
        let census = Census::of_some(old, ways.iter().map(|&way| old.gate(way)), pinned_rooms());

        let mut askers: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
        let mut spenders: Vec<(&str, Vec<Cell>)> = Vec::new();
        for &way in &ways {
            let gate = old.gate(way);
            for name in Condition::names_in(gate.needs.as_ref()) {
                askers.entry(name).or_insert_with(|| old.ends_of(way).to_vec());
            }
            if let Some(item) = &gate.spends {
                spenders.push((item, old.ends_of(way).to_vec()));
            }
        }
        for room in pinned_rooms() {
            for name in room.things.iter().flat_map(|thing| Condition::names_in(thing.needs.as_deref())) {
                askers.entry(name).or_insert_with(|| vec![room.at]);
            }
        }

        let mut owed = Vec::new();
        let mut spare = Vec::new();
        // What is pinned is spent first, so that no more is carried than it takes.
        for room in pinned_rooms().chain(old.rooms.iter().filter(|room| !room.pinned)) {
            for thing in room.things.iter().filter(|thing| !matches!(thing.kind, ThingKind::Key(_))) {
                let Some(name) = thing.kind.name_in_conditions() else { continue };
                let asker = match spenders.iter().position(|&(item, _)| item == name) {
                    Some(place) => Some(spenders.remove(place).1),
                    None => askers.get(name).cloned(),
                };
                match asker {
                    Some(rooms) if !room.pinned => owed.push((thing, rooms)),
                    None if room.pinned && thing.by.is_none() => spare.push((room.at, &thing.kind)),
                    Some(_) | None => {}
                }
            }
        }
        Self { old, ways: ways.into_iter().map(|way| old.ends_of(way)).collect(), census, owed, spare }
    }

    pub(super) fn counts(&self) -> GateCounts {
        self.census.counts
    }

    /// Whether a pinned gate or thing asks for `name`.
    pub(super) fn asks_for(&self, name: &str) -> bool {
        self.census.asked.contains(name)
    }

    /// Gives a new layout its gates but the ledges. It answers with the things to carry, and the ledges to add.
    pub(super) fn place(
        &self,
        plan: &mut Plan,
        gating: Option<&Gating>,
        chance: &mut Chance,
    ) -> Option<(Vec<Carried<'a>>, usize)> {
        let mut wanted = match gating {
            Some(gating) => gating.draw(chance),
            None if self.ways.is_empty() && self.owed.is_empty() => return Some((Vec::new(), 0)),
            None => WantedGates::default(),
        };
        let carried = self.place_wanted(plan, &mut wanted, chance)?;
        Some((carried, wanted.counts.ledges))
    }

    /// The same for those of the `wanted` gates that are not pinned, which are all that is left in it.
    pub(super) fn place_wanted(
        &self,
        plan: &mut Plan,
        wanted: &mut WantedGates,
        chance: &mut Chance,
    ) -> Option<Vec<Carried<'a>>> {
        self.leave_what_is_pinned(wanted, plan)?;
        let in_plan = |cells: &[Cell]| cells.iter().map(|&cell| plan.room_at(cell)).collect::<Option<Vec<_>>>();
        let kept_ways: Vec<_> = self.ways.iter().map(|cells| in_plan(cells)).collect::<Option<_>>()?;
        let askers: Vec<_> = self.owed.iter().map(|(_, cells)| in_plan(cells)).collect::<Option<_>>()?;

        let mut placer = GatePlacer::new(plan, chance);
        for rooms in kept_ways {
            placer.keep_gate([rooms[0], rooms[1]]);
        }
        let mut carried = Vec::new();
        for (&(thing, _), rooms) in self.owed.iter().zip(askers) {
            // A quest finds its item a home itself.
            if wanted.quest.as_ref().is_none_or(|quest| thing.kind != ThingKind::Item(quest.item.clone())) {
                carried.push((placer.reserve_home_before(&rooms)?, thing));
            }
        }
        placer.place(wanted)?;
        Some(carried)
    }

    /// Takes the pinned gates and their names off what is `wanted`, and puts the spare openers first.
    fn leave_what_is_pinned(&self, wanted: &mut WantedGates, plan: &Plan) -> Option<()> {
        let pinned = self.census.counts;
        let counts = &mut wanted.counts;
        counts.small_keys = counts.small_keys.saturating_sub(pinned.small_keys);
        if let Some(WantedQuest { gates, .. }) = &mut wanted.quest {
            let fewer = |count: u32| count.saturating_sub(pinned.item_gates.saturating_sub(counts.item_gates) as u32);
            *gates = Span::new(fewer(gates.least), fewer(gates.most));
        }
        counts.item_gates = counts.item_gates.saturating_sub(pinned.item_gates);
        counts.ledges = counts.ledges.saturating_sub(pinned.ledges);
        counts.switches = counts.switches.saturating_sub(pinned.switches);

        // A pinned gate's item is asked for again only where there is no other.
        let is_taken = |name: &str| self.census.asked.contains(name);
        wanted.items.sort_by_key(|item| {
            let is_spare = self.spare.iter().any(|(_, kind)| **kind == ThingKind::Item(item.clone()));
            (is_taken(&item.to_string()), !is_spare)
        });
        wanted.switch_names.retain(|name| !is_taken(name));
        for &(cell, kind) in &self.spare {
            if let ThingKind::Switch { name, .. } = kind {
                wanted.switch_names.retain(|other| other != name);
                wanted.switch_names.insert(0, name.clone());
            }
            let is_gate_item = matches!(kind, ThingKind::Item(item) if wanted.items.contains(item));
            if is_gate_item || !kind.is_pickup() || *kind == ThingKind::Item(Item::SmallKey.into()) {
                wanted.pinned_openers.push((plan.room_at(cell)?, kind.clone()));
            }
        }
        Some(())
    }

    /// Sets aside the rooms of the old layout in which something lies that has to do with a gate, and gives those things.
    pub(super) fn keep_all(&self, plan: &mut Plan) -> Vec<Carried<'a>> {
        let old = self.old;
        let mut asked: BTreeSet<&str> = Census::of(old).asked;
        asked.extend(old.way_ids().filter_map(|way| old.gate(way).spends.as_deref()));
        let mut carried = Vec::new();
        for (id, planned) in plan.rooms.iter_mut_enumerated().filter(|(_, planned)| !planned.is_pinned) {
            let source = planned.source.expect("every room of an imported plan has a source");
            for thing in &old[source].things {
                let Some(name) = thing.kind.name_in_conditions() else { continue };
                if asked.contains(name) || thing.needs.is_some() || !thing.kind.is_pickup() {
                    planned.has_opener = true;
                    carried.push((id, thing));
                }
            }
        }
        carried
    }
}

/// Gives the ways of `new`, which has the layout of `old`, the gates of those and their `id` and `props`.
pub(super) fn copy_gates(old: &RoomMap, new: &mut RoomMap) {
    for door in old.doors.iter().filter(|door| !door.gate.is_empty()) {
        if let Some(same) = new.doors.iter_mut().find(|new| new.joins(door.between[0], door.between[1])) {
            same.gate = door.gate.clone();
            same.extra = door.extra.clone();
        }
    }
    let rooms_of = |ends: [StairEnd; 2]| BTreeSet::from(ends.map(|end| end.room));
    let is_pinned = |&cell: &Cell| old.room(cell).is_some_and(|room| room.pinned);
    for stairs in old.stairs.iter().filter(|stairs| !stairs.gate.is_empty()) {
        let rooms = rooms_of(stairs.ends());
        let mut alike = new.stairs.iter_mut().filter(|new| rooms_of(new.ends()) == rooms);
        if !rooms.iter().all(is_pinned)
            && let Some(same) = alike.find(|new| new.gate.is_empty())
        {
            same.gate = stairs.gate.clone();
            same.extra = stairs.extra.clone();
        }
    }
}

/// Puts each of the `carried` things in its room, in place of a new one of its kind. It fails if a room has no free tile.
pub(super) fn put_down(carried: &[Carried], plan: &Plan, new: &mut Dungeon) -> Option<()> {
    if carried.is_empty() {
        return Some(());
    }
    for &(room, thing) in carried {
        new.map.room_mut(plan.cell(room))?.things.retain(|other| other.kind != thing.kind);
    }
    let before = new.map.clone();
    let graph = RoomGraph::new(&before);
    for &(room, thing) in carried {
        let id = graph.room_at(plan.cell(room))?;
        let room = &mut new.map[id];
        let at = free_tiles(room, graph.entrances_of(id)).nearest(room.floor.size().middle())?;
        room.things.push_mut(thing.clone()).at = at;
    }
    Some(())
}
