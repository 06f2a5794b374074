//! The species and items that may be placed: the built-in ones that are not left out, and the designer's own.

use levelsmith_base::{Chance, Defs, Item, Name, Refusal, Room, Species, ThingKind};

use crate::generate::Settings;

/// A set of built-in items.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Held(u64);

impl Held {
    #[inline]
    pub(crate) fn has(self, item: Item) -> bool {
        self.0 >> item as u32 & 1 == 1
    }

    #[inline]
    pub(super) fn with(self, item: Item) -> Self {
        Self(self.0 | 1 << item as u32)
    }

    /// This set, and what the items in `room` act as.
    #[inline]
    pub(crate) fn with_those_of(self, room: &Room, defs: &Defs) -> Self {
        room.things.iter().fold(self, |held, thing| match &thing.kind {
            ThingKind::Item(name) => defs.item_like(name).map_or(held, |item| held.with(item)),
            _ => held,
        })
    }
}

/// A name, what it acts as, and its weight, which is above 0.
#[derive(Clone, Debug)]
pub(super) struct Choice<T, Like = T> {
    pub(super) name: Name<T>,
    pub(super) like: Like,
    pub(super) weight: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub(crate) defs: Defs,
    pub(super) species: Vec<Choice<Species>>,
    /// For each built-in item, the names that act as it.
    items: Vec<Vec<Choice<Item, ()>>>,
    /// The designer's items that are like no other.
    pub(super) trinkets: Vec<Choice<Item, ()>>,
}

impl Names {
    pub(crate) fn new(settings: &Settings, defs: Defs) -> Result<Self, Refusal> {
        let built_in = Species::ALL.iter().filter(|species| !settings.without_species.contains(species));
        let own = defs.species.iter().map(|(name, def)| (Name::Own(name.clone()), def.like, def.weight.unwrap_or(1)));
        let species = (built_in.map(|&species| (species.into(), species, 1)).chain(own))
            .filter(|&(.., weight)| weight > 0)
            .map(|(name, like, weight)| Choice { name, like, weight })
            .collect();
        let acting_as = |like: Option<Item>| -> Vec<_> {
            let built_in = like.filter(|item| !settings.without_items.contains(item)).map(|item| (item.into(), 1));
            let own = defs.items.iter().filter(|(_, def)| def.like == like);
            (built_in.into_iter().chain(own.map(|(name, def)| (Name::Own(name.clone()), def.weight.unwrap_or(1)))))
                .filter(|&(_, weight)| weight > 0)
                .map(|(name, weight)| Choice { name, like: (), weight })
                .collect()
        };
        let (items, trinkets) = (Item::ALL.iter().map(|&item| acting_as(Some(item))).collect(), acting_as(None));
        let names = Self { defs, species, items, trinkets };
        if names.weight(Item::Bombs) == 0 {
            let remedy = "Keep them, or declare an item that is like bombs.";
            return Err(Refusal::new("The bombs are left out, but every dungeon has them.", remedy));
        }
        Ok(names)
    }

    /// The weight of all the names that act as `item`.
    #[inline]
    pub(super) fn weight(&self, item: Item) -> u32 {
        self.items[item as usize].iter().fold(0, |sum, choice| sum.saturating_add(choice.weight))
    }

    /// One of the names that act as `item`.
    pub(super) fn item(&self, item: Item, chance: &mut Chance) -> Option<Name<Item>> {
        chance.pick_weighted(&self.items[item as usize], |choice| choice.weight).map(|choice| choice.name.clone())
    }

    pub(super) fn bombs(&self, chance: &mut Chance) -> Name<Item> {
        self.item(Item::Bombs, chance).unwrap_or(Item::Bombs.into())
    }
}
