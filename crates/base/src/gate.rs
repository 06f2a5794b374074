//! What a door or a staircase asks beside its lock.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use crate::{Cell, Condition};

/// The gates of one way. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gate {
    /// What must hold each time the hero passes.
    pub needs: Option<Condition>,
    /// The item of which one must be used up to open the way for good.
    pub spends: Option<Arc<str>>,
    /// The one of its two rooms that it leads away from.
    pub only_from: Option<Cell>,
    /// The one of its two rooms from which it must first be opened.
    pub opens_from: Option<Cell>,
    /// Whether a staircase is plain floor until its `needs` hold.
    pub is_hidden: bool,
}

impl Gate {
    const NONE: Self = Self { needs: None, spends: None, only_from: None, opens_from: None, is_hidden: false };

    /// Whether it asks nothing.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.needs.is_none()
            && self.spends.is_none()
            && self.only_from.is_none()
            && self.opens_from.is_none()
            && !self.is_hidden
    }

    /// Whether the way is shut until the hero opens it.
    #[inline]
    pub fn begins_shut(&self) -> bool {
        self.spends.is_some() || self.opens_from.is_some()
    }
}

/// A way's [`Gate`], which it derefs to. Most ways have none, so it is one pointer wide.
#[derive(Clone, Debug, Default)]
pub struct WayGate(Option<Box<Gate>>);

impl WayGate {
    /// Keeps the way's direction when its rooms move: `moved` gives the new cell of each old one.
    pub fn follow_rooms(&mut self, moved: impl Fn(Cell) -> Cell) {
        if let Some(gate) = &mut self.0 {
            gate.only_from = gate.only_from.map(&moved);
            gate.opens_from = gate.opens_from.map(&moved);
        }
    }
}

impl From<Gate> for WayGate {
    fn from(gate: Gate) -> Self {
        if gate.is_empty() { Self(None) } else { Self(Some(Box::new(gate))) }
    }
}

impl Deref for WayGate {
    type Target = Gate;

    #[inline]
    fn deref(&self) -> &Gate {
        static NONE: Gate = Gate::NONE;
        self.0.as_deref().unwrap_or(&NONE)
    }
}

impl DerefMut for WayGate {
    fn deref_mut(&mut self) -> &mut Gate {
        self.0.get_or_insert_default()
    }
}

impl PartialEq for WayGate {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for WayGate {}
