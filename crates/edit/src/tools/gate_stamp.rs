//! What the gate tool puts on a way.

use std::sync::Arc;

use levelsmith_base::{Cell, Condition, Gate, Item, in_words};

/// What [`Tool::Gate`](crate::Tool::Gate) puts on a way. It takes its direction from the gesture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct GateStamp {
    /// What must hold each time the hero passes.
    pub needs: Option<Condition>,
    /// The item that is used up to open the way.
    pub spends: Option<Arc<str>>,
    /// Whether the way leads in one direction only.
    pub is_ledge: bool,
    /// Whether the way must first be opened from one side.
    pub is_short_cut: bool,
    /// Whether a click makes a way, a key or an item wait for a puzzle: the selected one, or else that of its room.
    #[doc(hidden)]
    pub is_reward: bool,
}

impl GateStamp {
    /// A lock that uses up a small key.
    pub fn small_key_lock() -> Self {
        Self { spends: Some(Item::SmallKey.name().into()), ..Self::default() }
    }

    /// A way that leads in one direction only.
    pub fn ledge() -> Self {
        Self { is_ledge: true, ..Self::default() }
    }

    /// A way that is shut until it is opened from one side.
    pub fn short_cut() -> Self {
        Self { is_short_cut: true, ..Self::default() }
    }

    /// A gate for an item, or a barrier for a switch.
    pub fn needing(condition: Condition) -> Self {
        Self { needs: Some(condition), ..Self::default() }
    }

    /// What a plate, an eye or a clearing switch opens.
    #[doc(hidden)]
    pub fn reward() -> Self {
        Self { is_reward: true, ..Self::default() }
    }

    /// The stamp that makes more of `gate`.
    pub fn of(gate: &Gate) -> Self {
        Self {
            needs: gate.needs.clone(),
            spends: gate.spends.clone(),
            is_ledge: gate.only_from.is_some(),
            is_short_cut: gate.opens_from.is_some(),
            is_reward: false,
        }
    }

    /// Adds its parts to `gate`, which is come to `from` that room. Its condition replaces the old one, or `joins` it.
    pub fn put_on(&self, gate: &mut Gate, from: Cell, joins: bool) {
        if let Some(new) = &self.needs {
            gate.needs = Some(match gate.needs.take() {
                Some(old) if joins && is_part_of(new, &old) => old,
                Some(old) if joins => old.and(new.clone()),
                Some(_) | None => new.clone(),
            });
        }
        if self.spends.is_some() {
            gate.spends.clone_from(&self.spends);
        }
        // A ledge that can be opened only from below could never be passed, so the two always agree.
        if self.is_ledge || self.is_short_cut && gate.only_from.is_some() {
            gate.only_from = Some(from);
        }
        if self.is_short_cut || self.is_ledge && gate.opens_from.is_some() {
            gate.opens_from = Some(from);
        }
    }

    /// Puts it on as a click does: a gate that has it already loses it.
    pub(crate) fn toggle_on(&self, gate: &mut Gate, from: Cell, joins: bool) {
        let before = gate.clone();
        self.put_on(gate, from, joins);
        if *gate != before || joins {
            return;
        }
        if self.needs.is_some() {
            gate.needs = None;
            gate.is_hidden = false;
        }
        if self.spends.is_some() {
            gate.spends = None;
        }
        if self.is_ledge {
            gate.only_from = None;
        }
        if self.is_short_cut {
            gate.opens_from = None;
        }
    }
}

fn is_part_of(part: &Condition, whole: &Condition) -> bool {
    part == whole || matches!(whole, Condition::All(parts) if parts.contains(part))
}

/// What a way's gate does, to follow "The door": "uses up one small key, leads only from (1, 0)".
#[doc(hidden)]
pub fn gate_in_words(gate: &Gate) -> String {
    gate_in_words_with(gate, |room| room.to_string())
}

/// The same, with the way's rooms called what `name_of` says.
pub(crate) fn gate_in_words_with(gate: &Gate, name_of: impl Fn(Cell) -> String) -> String {
    let mut parts = Vec::new();
    if let Some(needs) = &gate.needs {
        parts.push(if gate.is_hidden { format!("is hidden until {needs}") } else { format!("needs {needs}") });
    }
    if let Some(item) = &gate.spends {
        parts.push(format!("uses up one {}", in_words(item)));
    }
    if let Some(room) = gate.only_from {
        parts.push(format!("leads only from {}", name_of(room)));
    }
    if let Some(room) = gate.opens_from {
        parts.push(format!("opens from {}", name_of(room)));
    }
    parts.join(", ")
}
