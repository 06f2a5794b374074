//! The rules that gates bring: directions, what stops every play, traps, and whether the search could tell.

use levelsmith_base::{Action, DoorKind, MoveTarget, Passage, Problem, RoomId, ThingKind};

use super::Check;
use super::gate_cause::{Blocker, GateCause, LastMove, TrapCause, WayTo};
use crate::progression::{Deed, Holdings, Lack, Mistake, Outline, Sweep, Sweeps, Trap};

impl Check<'_> {
    /// Whether each `only_from` and `opens_from` is a room of its way.
    pub(super) fn directions(&mut self) -> bool {
        let map = &self.dungeon.map;
        let problems_before = self.problems.len();
        for way in map.way_ids() {
            let gate = map.gate(way);
            for (field, room) in [("only_from", gate.only_from), ("opens_from", gate.opens_from)] {
                let Some(room) = room else { continue };
                let between @ [a, b] = map.ends_of(way);
                if !between.contains(&room) {
                    let cause = GateCause::StrayDirection { way, noun: map.way_noun(way), between, field, room };
                    self.report(Problem::from(cause).between(a, b));
                }
            }
        }
        self.problems.len() == problems_before
    }

    /// A key with a condition of its own can be taken. One in a room that is not reached is left to that room's problem.
    pub(super) fn keys_not_shut_in(&mut self, sweeps: &Sweeps, sweep: Sweep) {
        for (id, _) in self.keys() {
            let room = self.room(id);
            for thing in &room.things {
                if let ThingKind::Key(color) = thing.kind
                    && let Some(needs) = &thing.needs
                    && sweeps.reaches(sweep, id)
                    && !sweeps.takes(sweep, id, thing)
                {
                    let cause = GateCause::KeyShutIn { color, room: room.at, needs: (**needs).clone() };
                    self.report(Problem::from(cause).in_room(room.at).on_tile(thing.at));
                    return;
                }
            }
        }
    }

    /// The problem of the `count` rooms that no play reaches, at a way that leads to one of them.
    pub(super) fn blocked_way(&self, sweeps: &Sweeps, count: usize) -> Problem {
        let mut held = Holdings::default();
        for (id, room) in self.dungeon.map.rooms_by_id() {
            for thing in &room.things {
                let found = Holdings::of_thing(&thing.kind, &self.dungeon.meta.defs);
                if held.with(found) != held && sweeps.takes(Sweep::Full, id, thing) {
                    held = held.with(found);
                }
            }
        }
        let mut blocked = Vec::new();
        for passage in self.graph.passages().flat_map(|passage| [passage, passage.reversed()]) {
            if sweeps.reaches(Sweep::Full, passage.from) && !sweeps.reaches(Sweep::Full, passage.to) {
                blocked.push((passage, self.blocker(passage, held)));
            }
        }
        // A way that only leads out of those rooms was hardly meant as the way in.
        let is_way_out = |blocker: &Blocker| matches!(blocker, Blocker::WrongWay | Blocker::BarredFromBeyond);
        let first = blocked.into_iter().min_by_key(|(_, blocker)| is_way_out(blocker));
        let (passage, blocker) = first.expect("the rooms are connected, and the start is reached");
        let from = self.cell(passage.from);
        let way = WayTo { id: passage.id, noun: self.dungeon.map.way_noun(passage.id), to: self.cell(passage.to) };
        Problem::from(GateCause::Unreached { count, from, way, blocker }).between(way.to, from)
    }

    /// Why no play goes along `passage`, if `held` is all that any play holds.
    fn blocker(&self, passage: Passage, held: Holdings) -> Blocker {
        let gate = self.dungeon.map.gate(passage.id);
        let from = self.cell(passage.from);
        let door = passage.way.as_door();
        if gate.only_from.is_some_and(|room| room != from) {
            return Blocker::WrongWay;
        }
        if gate.opens_from.is_some_and(|room| room != from) {
            return Blocker::BarredFromBeyond;
        }
        match (held.lack(door), &gate.needs, &gate.spends) {
            (Some(Lack::Keys(keys)), ..) => Blocker::Keys(keys),
            (Some(Lack::Bombs), ..) => Blocker::Bombs,
            (None, Some(needs), None) => Blocker::Needs(needs.clone()),
            (None, None, Some(item)) => Blocker::Spends(item.clone()),
            (None, Some(needs), Some(item)) => Blocker::NeedsAndSpends(needs.clone(), item.clone()),
            // What it takes can be had, but only where there is no way back to here.
            (None, None, None) if door == DoorKind::Cracked => Blocker::Bombs,
            (None, None, None) => Blocker::Keys(door.keys()),
        }
    }

    pub(super) fn no_trap(&mut self, sweeps: &Sweeps) {
        let Some((trap, outline)) = sweeps.trap() else { return };
        let steps: Vec<_> = trap.strides.iter().map(|&stride| outline.move_on(&self.dungeon.map, stride)).collect();
        let last = steps.last().expect("a trap ends with its mistake");
        let problem = Problem::from(GateCause::Trap(self.last_move(&trap, outline), self.trap_cause(&trap, outline)));
        let mut problem = match (&last.action, last.target) {
            (Action::Open { to } | Action::Go { to }, _) => problem.between(last.room, *to),
            (_, MoveTarget::Thing(tile)) => problem.in_room(last.room).on_tile(tile),
            (_, MoveTarget::Way(_)) => problem.in_room(last.room),
        };
        problem.steps = steps;
        self.report(problem);
    }

    fn way_to(&self, outline: &Outline, way: usize, to: RoomId) -> WayTo {
        let id = outline.ways[way].id;
        WayTo { id, noun: self.dungeon.map.way_noun(id), to: self.cell(to) }
    }

    fn last_move(&self, trap: &Trap, outline: &Outline) -> LastMove {
        let last = trap.strides.last().expect("a trap ends with its mistake");
        let room = self.cell(last.room);
        match last.deed {
            Deed::Open { way, to } => {
                let item = outline.ways[way].spends.expect("opening for nothing is no mistake");
                LastMove::Spend { item: item.into(), way: self.way_to(outline, way, to) }
            }
            Deed::Go { way, to } => LastMove::Go { from: room, way: self.way_to(outline, way, to) },
            Deed::Strike { thing } => {
                let switch = &outline.things[thing];
                LastMove::Strike { name: switch.name.into(), room, tile: switch.thing.at }
            }
            Deed::Take { .. } => unreachable!("taking a thing is no mistake"),
        }
    }

    fn trap_cause(&self, trap: &Trap, outline: &Outline) -> TrapCause {
        match trap.mistake {
            Mistake::Wasted { found, in_hand, wanted_for } => {
                let wanted_for = wanted_for.map(|(way, to)| self.way_to(outline, way, to));
                TrapCause::Wasted { found, in_hand, wanted_for }
            }
            Mistake::SwitchWrong { ref name, is_on } => TrapCause::SwitchWrong { name: name.clone(), is_on },
            Mistake::LeftLying { thing } => {
                let lying = &outline.things[thing];
                TrapCause::LeftLying {
                    kind: lying.thing.kind.clone(),
                    by: lying.thing.by,
                    room: self.cell(lying.room),
                    tile: lying.thing.at,
                }
            }
            Mistake::LeftShut { way } => {
                let id = outline.ways[way].id;
                TrapCause::LeftShut { noun: self.dungeon.map.way_noun(id), between: self.dungeon.map.ends_of(id) }
            }
            Mistake::NoWayBack => TrapCause::NoWayBack,
        }
    }

    pub(super) fn decided(&mut self, sweeps: &Sweeps) {
        if let Some(hardness) = sweeps.hardness() {
            self.report(GateCause::Undecided(hardness.clone()).into());
        }
    }
}
