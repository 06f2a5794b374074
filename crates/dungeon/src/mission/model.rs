//! What a mission is made of.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Color, Condition, DoorKind, Extra, Meta, Props, Role, Span, Thing};

/// Places and the links between them. It may break the rules, so both are lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mission {
    /// Its name, its `defs` and `allow`, and the designer's own data.
    pub meta: Meta,
    /// The places, in the designer's order.
    pub places: Vec<Place>,
    /// The links, in the designer's order. Two places may have several.
    pub links: Vec<Link>,
}

impl Mission {
    /// The first place called `id`. This searches the list: for many look-ups, use [`Mission::indices_by_id`].
    pub fn place(&self, id: &str) -> Option<&Place> {
        self.places.iter().find(|place| *place.id == *id)
    }

    /// The first place called `id`, to be changed.
    pub(crate) fn place_mut(&mut self, id: &str) -> Option<&mut Place> {
        self.places.iter_mut().find(|place| *place.id == *id)
    }

    /// For each id, the index in [`Mission::places`] of the first place that has it.
    #[doc(hidden)]
    pub fn indices_by_id(&self) -> BTreeMap<&str, usize> {
        let mut indices = BTreeMap::new();
        for (index, place) in self.places.iter().enumerate() {
            indices.entry(&*place.id).or_insert(index);
        }
        indices
    }

    /// The fewest rooms that a dungeon which follows it can have.
    #[doc(hidden)]
    pub fn least_rooms(&self) -> u64 {
        self.places.iter().map(|place| u64::from(place.wanted_rooms().least)).sum()
    }
}

/// Somewhere in which the hero moves freely. It becomes one room or several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// What links call it.
    pub id: Arc<str>,
    /// What it is for.
    pub role: Option<Role>,
    /// The colour of its section, or none in the open section.
    pub section: Option<Color>,
    /// Whether every way out shuts until its enemies are dead.
    pub ambush: bool,
    /// The designer's own data.
    pub props: Option<Props>,
    /// What lies in it. Their tiles mean nothing, and are not saved.
    pub things: Vec<Thing>,
    /// The tags of the pre-made rooms that it wants.
    pub tags: Vec<String>,
    /// How many rooms it wants, if it says. See [`Place::wanted_rooms`].
    pub rooms: Option<Span>,
    /// Where its middle is drawn, in points, unless that is left to the automatic arrangement.
    pub drawn_at: Option<[i32; 2]>,
}

impl Place {
    /// About how far apart neighbours are drawn, across and down.
    #[doc(hidden)]
    pub const SPACING: [i32; 2] = [160, 120];
    /// The farthest from the origin that a place is drawn, on either axis.
    #[doc(hidden)]
    pub const FARTHEST: i32 = 1_000_000;

    /// An empty place with no role.
    pub fn new(id: impl Into<Arc<str>>) -> Self {
        Self {
            id: id.into(),
            role: None,
            section: None,
            ambush: false,
            props: None,
            things: Vec::new(),
            tags: Vec::new(),
            rooms: None,
            drawn_at: None,
        }
    }

    /// How many rooms it wants: one, unless it says.
    #[doc(hidden)]
    pub fn wanted_rooms(&self) -> Span {
        self.rooms.unwrap_or(Span::exactly(1))
    }
}

/// A way between two places. It becomes a door or a staircase.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The ids of its places.
    pub between: [Arc<str>; 2],
    /// Its lock, or whether it takes bombs.
    pub kind: DoorKind,
    /// What must hold each time the hero passes.
    pub needs: Option<Condition>,
    /// The item of which one must be used up to open it for good.
    pub spends: Option<Arc<str>>,
    /// The one of its places that it leads away from.
    pub only_from: Option<Arc<str>>,
    /// The one of its places from which it must first be opened.
    pub opens_from: Option<Arc<str>>,
    /// The designer's `id` and `props`.
    pub extra: Extra,
}

impl Link {
    /// A plain link.
    pub fn new(first: impl Into<Arc<str>>, second: impl Into<Arc<str>>) -> Self {
        Self {
            between: [first.into(), second.into()],
            kind: DoorKind::Open,
            needs: None,
            spends: None,
            only_from: None,
            opens_from: None,
            extra: Extra::default(),
        }
    }

    /// Whether anybody can go through it both ways, at any time.
    #[doc(hidden)]
    pub fn is_plain(&self) -> bool {
        let has_direction = self.only_from.is_some() || self.opens_from.is_some();
        self.kind == DoorKind::Open && self.needs.is_none() && self.spends.is_none() && !has_direction
    }

    /// Whether it is between these two places, named in either order.
    pub fn joins(&self, first: &str, second: &str) -> bool {
        let [a, b] = &self.between;
        (**a == *first && **b == *second) || (**a == *second && **b == *first)
    }

    /// Each id that it names: its two ends, and its directions.
    #[doc(hidden)]
    pub fn ids_mut(&mut self) -> impl Iterator<Item = &mut Arc<str>> {
        self.between.iter_mut().chain(&mut self.only_from).chain(&mut self.opens_from)
    }
}
