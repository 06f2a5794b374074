//! A designer's own species, items and tiles.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::{Item, Species, Terrain};

/// A built-in name, or one that [`Defs`] declares.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name<T> {
    /// One of Levelsmith's.
    BuiltIn(T),
    /// One of the designer's, spelt as it is declared.
    Own(Arc<str>),
}

impl<T> From<T> for Name<T> {
    fn from(built_in: T) -> Self {
        Self::BuiltIn(built_in)
    }
}

impl<T: fmt::Display> fmt::Display for Name<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => name.fmt(f),
            Self::Own(name) => name.fmt(f),
        }
    }
}

/// The names that a level, a room set or settings declare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Defs {
    /// Species, by name.
    pub species: BTreeMap<Arc<str>, SpeciesDef>,
    /// Items, by name.
    pub items: BTreeMap<Arc<str>, ItemDef>,
    /// Tiles, by their mark in a room's rows.
    pub tiles: BTreeMap<char, TileDef>,
}

macro_rules! def {
    ($(#[$doc:meta])* $name:ident, $like:ty) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct $name {
            /// What the rules and the games treat it as.
            pub like: $like,
            /// How often the generator places it; a built-in one has a weight of 1, and so has this when absent.
            pub weight: Option<u32>,
        }

        impl $name {
            /// One that acts as `like` does.
            pub const fn new(like: $like, weight: Option<u32>) -> Self {
                Self { like, weight }
            }
        }
    };
}

def! {
    /// A designer's own species.
    SpeciesDef, Species
}

def! {
    /// A designer's own item. One that is like no other does nothing.
    ItemDef, Option<Item>
}

/// A designer's own tile.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileDef {
    /// What the rules and the games treat it as.
    pub like: Terrain,
    /// How often the generator places it; a built-in one has a weight of 1, and so has this when absent.
    pub weight: Option<u32>,
    /// What people call it, as a mark says little.
    pub name: Option<Arc<str>>,
}

impl TileDef {
    /// One that acts as `like` does, and has no name.
    pub const fn new(like: Terrain, weight: Option<u32>) -> Self {
        Self { like, weight, name: None }
    }
}

impl Defs {
    /// Whether nothing is declared.
    pub fn is_empty(&self) -> bool {
        self.species.is_empty() && self.items.is_empty() && self.tiles.is_empty()
    }

    /// The built-in species that `name` acts as. One that is not declared acts as a slime.
    #[inline]
    pub fn species_like(&self, name: &Name<Species>) -> Species {
        match name {
            Name::BuiltIn(species) => *species,
            Name::Own(name) => self.species.get(name).map_or(Species::Slime, |def| def.like),
        }
    }

    /// The built-in item that `name` acts as, if any.
    #[inline]
    pub fn item_like(&self, name: &Name<Item>) -> Option<Item> {
        match name {
            Name::BuiltIn(item) => Some(*item),
            Name::Own(name) => self.items.get(name).and_then(|def| def.like),
        }
    }

    /// The terrain of a built-in or declared mark.
    pub fn terrain_of(&self, mark: char) -> Option<Terrain> {
        Terrain::from_mark(mark).or_else(|| self.tiles.get(&mark).map(|def| def.like))
    }

    /// Adds the names of `other` that are not declared here.
    pub fn adopt(&mut self, other: &Self) {
        fn adopt<K: Ord + Clone, V: Clone>(into: &mut BTreeMap<K, V>, from: &BTreeMap<K, V>) {
            for (name, def) in from {
                into.entry(name.clone()).or_insert_with(|| def.clone());
            }
        }
        adopt(&mut self.species, &other.species);
        adopt(&mut self.items, &other.items);
        adopt(&mut self.tiles, &other.tiles);
    }
}
