//! Switches that something other than the sword works, and what is hidden until they are on.

use std::sync::Arc;

use crate::{Defs, Item, Room, Thing, ThingKind, Tile, Trigger};

#[doc(hidden)]
impl Trigger {
    /// What a switch that it works is called.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Arrow => "eye",
            Self::Block => "plate",
            Self::Clearing => "clearing switch",
        }
    }
}

#[doc(hidden)]
impl Thing {
    /// A plate, an eye or a clearing switch.
    pub fn puzzle_switch(at: Tile, name: Arc<str>, trigger: Trigger) -> Self {
        Self { by: Some(trigger), ..Self::new(at, ThingKind::Switch { name, sets: Some(true) }) }
    }

    /// What works it and what it is called, if it is a switch that the sword does not work.
    #[inline]
    pub fn puzzle(&self) -> Option<(Trigger, &Arc<str>)> {
        Some((self.by?, self.kind.switch_name()?))
    }

    /// Whether it is a switch that `trigger` works.
    #[inline]
    pub fn is_worked_by(&self, trigger: Trigger) -> bool {
        self.by == Some(trigger) && self.kind.switch_name().is_some()
    }

    /// As in a sentence: "red key", "water switch", "vault plate".
    pub fn in_words(&self) -> String {
        match self.puzzle() {
            Some((trigger, name)) => format!("{name} {}", trigger.noun()),
            None => self.kind.to_string(),
        }
    }
}

#[doc(hidden)]
impl Room {
    /// Its switches that `trigger` works.
    #[inline]
    pub fn switches_worked_by(&self, trigger: Trigger) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.is_worked_by(trigger))
    }
}

#[doc(hidden)]
impl Defs {
    /// The names of the items that shoot arrows, any of which wakes an eye.
    pub fn bow_names(&self) -> impl Iterator<Item = &str> {
        let declared = self.items.iter().filter(|(_, def)| def.like == Some(Item::Bow)).map(|(name, _)| &**name);
        std::iter::once(Item::Bow.name()).chain(declared)
    }
}
