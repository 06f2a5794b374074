//! What changed in gates and switches.

use levelsmith_base::{Condition, Gate, Thing, ThingKind, Trigger};

use super::changes::Changes;

/// What a gate asks, to follow the name of its way: " that needs bow and leads only from (1, 0)".
pub(super) fn described(gate: &Gate) -> String {
    joined(clauses(gate))
}

pub(super) fn joined(clauses: impl IntoIterator<Item = Option<String>>) -> String {
    let clauses: Vec<String> = clauses.into_iter().flatten().collect();
    if clauses.is_empty() { String::new() } else { format!(" that {}", clauses.join(", and ")) }
}

/// What each field of `gate` says of its way.
fn clauses(gate: &Gate) -> [Option<String>; 5] {
    [
        needs_clause(gate.needs.as_ref()),
        gate.spends.as_ref().map(|item| format!("spends one {item}")),
        gate.only_from.map(|room| format!("leads only from {room}")),
        gate.opens_from.map(|room| format!("opens from {room}")),
        hiding_clause(gate.is_hidden),
    ]
}

fn hiding_clause(is_hidden: bool) -> Option<String> {
    if is_hidden { Some("stays hidden until its condition holds".to_owned()) } else { None }
}

/// What works a switch.
fn trigger_clause(thing: &Thing) -> Option<String> {
    thing.kind.switch_name()?;
    let cause = match thing.by {
        None => "the sword",
        Some(Trigger::Arrow) => "an arrow",
        Some(Trigger::Block) => "a block",
        Some(Trigger::Clearing) => "the clearing of its room",
    };
    Some(format!("answers to {cause}"))
}

pub(super) fn needs_clause(needs: Option<&Condition>) -> Option<String> {
    needs.map(|needs| format!("needs \"{needs}\""))
}

/// What a stroke does to a switch.
fn stroke_clause(kind: &ThingKind) -> Option<String> {
    let ThingKind::Switch { sets, .. } = kind else { return None };
    let clause = match sets {
        Some(true) => "only sets it on",
        Some(false) => "only sets it off",
        None => "turns it over",
    };
    Some(clause.to_owned())
}

/// What a thing asks, as the end of a sentence about it.
pub(super) fn condition_of(thing: &Thing) -> String {
    let clauses = [needs_clause(thing.needs.as_deref()), hiding_clause(thing.is_hidden)];
    let clauses: Vec<String> = clauses.into_iter().flatten().collect();
    if clauses.is_empty() { String::new() } else { format!(" It {}.", clauses.join(", and ")) }
}

impl Changes {
    /// The rooms that both gates name must be those after the change.
    pub(super) fn gate(&mut self, [before, after]: [&Gate; 2]) {
        for both in clauses(before).into_iter().zip(clauses(after)) {
            self.clause("It", both.into());
        }
    }

    pub(super) fn gate_of_thing(&mut self, both: [&Thing; 2]) {
        self.clause("It", both.map(|thing| needs_clause(thing.needs.as_deref())));
        let strokes = both.map(|thing| stroke_clause(&thing.kind));
        if strokes.iter().all(Option::is_some) {
            self.clause("It", both.map(trigger_clause));
            if both.iter().all(|thing| thing.by.is_none()) {
                self.clause("A stroke", strokes);
            }
        }
        self.clause("It", both.map(|thing| hiding_clause(thing.is_hidden)));
    }

    pub(super) fn clause(&mut self, subject: &str, both: [Option<String>; 2]) {
        match both {
            [None, Some(after)] => self.say(format_args!("{subject} now {after}.")),
            [Some(before), None] => self.say(format_args!("{subject} no longer {before}.")),
            [Some(before), Some(after)] if before != after => {
                self.say(format_args!("{subject} no longer {before}, but {after}."));
            }
            [Some(_), Some(_)] | [None, None] => {}
        }
    }
}
