//! `dungeon.names`: whatever a gate asks for lies in the level.

use levelsmith_base::{Color, Condition, Item, Problem, Term, ThingKind, nearest_name};
use smallvec::SmallVec;

use super::gate_cause::{Asker, NameCause};
use super::{Check, MOST_NAMES_COMPARED};

/// What a name stands for. A switch sorts last, so it is never taken for the thing whose name it shares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Named {
    Key,
    Item,
    Switch,
}

/// The names of the keys, items and switches that lie in a level, in order.
struct Lying<'a>(SmallVec<[(&'a str, Named); 24]>);

impl Lying<'_> {
    fn find(&self, name: &str) -> Option<Named> {
        let first = self.0.partition_point(|&(other, _)| other < name);
        self.0.get(first).filter(|&&(other, _)| other == name).map(|&(_, named)| named)
    }

    /// The name that a mistyped one most likely means.
    fn nearest(&self, name: &str, is_allowed: impl Fn(Named) -> bool) -> Option<String> {
        // A built-in name is spelt right. It is the thing that is missing.
        if name.parse::<Item>().is_ok() || Color::of_key_name(name).is_some() {
            return None;
        }
        let allowed = self.0.iter().filter(|&&(_, named)| is_allowed(named)).map(|&(other, _)| other);
        nearest_name(name, allowed.take(MOST_NAMES_COMPARED)).map(str::to_owned)
    }

    fn fault_in(&self, term: Term, asker: Asker) -> Option<NameCause> {
        let name = || term.name.to_owned();
        match self.find(term.name) {
            None => Some(NameCause::Absent { asker, name: name(), nearest: self.nearest(term.name, |_| true) }),
            Some(Named::Key | Named::Item) if term.is_negated => Some(NameCause::NotNoSwitch { asker, name: name() }),
            Some(Named::Key | Named::Switch) if term.at_least.is_some() => {
                Some(NameCause::CountNoItem { asker, name: name() })
            }
            Some(Named::Key | Named::Item | Named::Switch) => None,
        }
    }

    /// The first thing wrong with `needs`.
    fn fault(&self, needs: &Condition, asker: Asker) -> Option<NameCause> {
        let mut fault = None;
        needs.visit_terms(&mut |term| {
            if fault.is_none() {
                fault = self.fault_in(term, asker);
            }
        });
        fault
    }
}

impl<'a> Check<'a> {
    pub(super) fn names(&mut self) {
        let map = &self.dungeon.map;
        let lying = self.lying();
        for way in map.way_ids() {
            let gate = map.gate(way);
            if gate.is_empty() {
                continue;
            }
            let between @ [a, b] = map.ends_of(way);
            let asker = Asker::Way { noun: map.way_noun(way), between };
            if let Some(cause) = gate.needs.as_ref().and_then(|needs| lying.fault(needs, asker)) {
                self.report(Problem::from(cause).between(a, b));
            }
            if let Some(item) = &gate.spends
                && lying.find(item) != Some(Named::Item)
            {
                let nearest = lying.nearest(item, |named| named == Named::Item);
                let cause = NameCause::NothingToSpend { asker, name: item.to_string(), nearest };
                self.report(Problem::from(cause).between(a, b));
            }
        }
        for room in &map.rooms {
            for thing in &room.things {
                let asker = Asker::Thing { room: room.at, tile: thing.at };
                if let Some(cause) = thing.needs.as_ref().and_then(|needs| lying.fault(needs, asker)) {
                    self.report(Problem::from(cause).in_room(room.at).on_tile(thing.at));
                }
                if let ThingKind::Switch { name, .. } = &thing.kind
                    && (lying.find(name) != Some(Named::Switch) || Color::of_key_name(name).is_some())
                {
                    let cause = NameCause::SwitchNamedAsThing { room: room.at, name: name.to_string() };
                    self.report(Problem::from(cause).in_room(room.at).on_tile(thing.at));
                }
            }
        }
        self.hidden_until();
        self.puzzles_only_open();
    }

    fn lying(&self) -> Lying<'a> {
        let mut names = SmallVec::new();
        for thing in self.dungeon.map.rooms.iter().flat_map(|room| &room.things) {
            let Some(name) = thing.kind.name_in_conditions() else { continue };
            let named = if matches!(thing.kind, ThingKind::Key(_)) {
                Named::Key
            } else if thing.kind.is_pickup() {
                Named::Item
            } else {
                Named::Switch
            };
            names.push((name, named));
        }
        names.sort_unstable();
        names.dedup();
        Lying(names)
    }
}
