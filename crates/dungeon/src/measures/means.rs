//! What the hero of a walkthrough has, and which ways they take with it.

use std::collections::VecDeque;

use levelsmith_base::{
    Action, Condition, Gate, MoveTarget, Passage, PerRoom, RoomGraph, RoomId, Thing, ThingKind, Trigger, WayId,
};

use crate::Dungeon;
use crate::progression::{Belongings, Hindrance, Holdings, Sweep, Sweeps, Winning, winning_play};

/// A walkthrough does not follow its hero to and fro, so a switch that has been found counts as both on and off. The
/// search of all plays keeps that from opening a room that nobody can reach.
pub(super) struct Means<'a> {
    dungeon: &'a Dungeon,
    holdings: Holdings,
    /// A switch that has been found is among the things taken.
    belongings: Belongings,
    /// None in a dungeon with no gates.
    sweeps: Option<Sweeps<'a>>,
    /// The ways that a winner still spends something on, in order, each with the room beyond.
    planned: VecDeque<(WayId, RoomId)>,
}

impl<'a> Means<'a> {
    pub(super) fn new(dungeon: &'a Dungeon, graph: &RoomGraph<'a>, start: RoomId) -> Self {
        let mut means = Self {
            dungeon,
            holdings: Holdings::default(),
            belongings: Belongings::default(),
            sweeps: None,
            planned: VecDeque::new(),
        };
        if !dungeon.map.has_gates() {
            return means;
        }
        let defs = &dungeon.meta.defs;
        means.sweeps = Some(Sweeps::new(graph, defs, start, |room| Holdings::of_room(graph.room(room), defs)));
        let Winning::By(moves) = winning_play(dungeon) else { return means };
        for step in moves {
            if let (Action::Open { to }, MoveTarget::Way(way)) = (step.action, step.target)
                && dungeon.map.gate(way).spends.is_some()
            {
                means.planned.push_back((way, graph.room_at(to).expect("a play goes through rooms")));
            }
        }
        means
    }

    pub(super) fn gain(&mut self, thing: &ThingKind) {
        self.holdings = self.holdings.with(Holdings::of_thing(thing, &self.dungeon.meta.defs));
        if self.sweeps.is_some()
            && let Some(name) = thing.name_in_conditions()
        {
            self.belongings.take(name);
        }
    }

    /// Whether the hero can take or work `thing`.
    pub(super) fn can_have(&self, thing: &Thing) -> bool {
        let has_bow = || self.dungeon.meta.defs.bow_names().any(|bow| self.belongings.found(bow) > 0);
        self.can_meet(thing.needs.as_deref()) && (!thing.is_worked_by(Trigger::Arrow) || has_bow())
    }

    fn can_meet(&self, needs: Option<&Condition>) -> bool {
        needs.is_none_or(|needs| needs.can_hold(&|name| self.belongings.count(name, self.holdings.keys)))
    }

    /// Goes along `passage` if it can, spending what that takes.
    pub(super) fn pass(&mut self, passage: Passage, is_reached: &PerRoom<bool>) -> bool {
        if !self.holdings.opens(passage.way.as_door()) {
            return false;
        }
        let Some(sweeps) = &self.sweeps else { return true };
        let mut gate = Gate::clone(self.dungeon.map.gate(passage.id));
        if !self.can_meet(gate.needs.take().as_ref()) || !sweeps.reaches(Sweep::Full, passage.to) {
            return false;
        }
        let from = self.dungeon.map[passage.from].at;
        if !matches!(self.belongings.hindrance(&gate, self.holdings.keys, from, false), None | Some(Hindrance::Shut)) {
            return false;
        }
        let Some(item) = &gate.spends else { return true };
        while self.planned.pop_front_if(|&mut (_, beyond)| is_reached[beyond]).is_some() {}
        let is_next = self.planned.front().is_none_or(|&(way, _)| way == passage.id);
        let has_spare = self.belongings.unspent(item) as usize > self.planned.len();
        if !is_next && !has_spare {
            return false;
        }
        self.planned.retain(|&(way, _)| way != passage.id);
        self.belongings.spend(item);
        true
    }
}
