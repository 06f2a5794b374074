//! The species and items that may be placed: the built-in ones that are not left out, and the designer's own.

use levelsmith_base::{Chance, Defs, Item, Name, Refusal, Room, Species, ThingKind};

use super::enemies::Habits;
use crate::generate::Settings;

/// The weight of a built-in name, and of a declared one that is given none.
pub(crate) const USUAL_WEIGHT: u32 = 1;

/// A set of built-in items.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ItemSet(u64);

impl ItemSet {
    pub(super) const NONE: Self = Self(0);

    pub(crate) const fn with(self, item: Item) -> Self {
        Self(self.0 | 1 << item as u32)
    }

    #[inline]
    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(super) fn contains(self, item: Item) -> bool {
        self.0 >> item as u32 & 1 == 1
    }

    /// Adds what the items in `room` act as.
    #[inline]
    pub(crate) fn add_those_of(&mut self, room: &Room, defs: &Defs) {
        for thing in &room.things {
            self.add(&thing.kind, defs);
        }
    }

    /// Adds what `thing` acts as, if it is an item.
    #[inline]
    pub(crate) fn add(&mut self, thing: &ThingKind, defs: &Defs) {
        if let ThingKind::Item(name) = thing
            && let Some(item) = defs.item_like(name)
        {
            *self = self.with(item);
        }
    }
}

/// A species that may be placed. Its weight is above 0.
#[derive(Clone, Debug)]
pub(super) struct SpeciesChoice {
    pub(super) name: Name<Species>,
    /// The built-in species that it is, or acts as.
    like: Species,
    pub(super) habits: Habits,
    pub(super) weight: u32,
}

impl SpeciesChoice {
    fn new(name: Name<Species>, like: Species, weight: u32) -> Self {
        Self { name, like, habits: Habits::of(like), weight }
    }
}

/// The names that may be placed for one purpose, each with a weight above 0.
#[derive(Clone, Debug)]
pub(super) struct ItemChoices(Vec<(Name<Item>, u32)>);

impl ItemChoices {
    /// The names that act as `like`, or as nothing, but for those that are kept `for_gates`.
    fn acting_as(like: Option<Item>, settings: &Settings, defs: &Defs, for_gates: &[Name<Item>]) -> Self {
        let mut choices = Vec::new();
        if let Some(item) = like
            && !settings.without_items.contains(&item)
        {
            choices.push((item.into(), USUAL_WEIGHT));
        }
        for (name, def) in &defs.items {
            let weight = def.weight.unwrap_or(USUAL_WEIGHT);
            if def.like == like && weight > 0 {
                choices.push((Name::Own(name.clone()), weight));
            }
        }
        choices.retain(|(name, _)| !for_gates.contains(name));
        Self(choices)
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(super) fn total_weight(&self) -> u64 {
        self.0.iter().map(|&(_, weight)| u64::from(weight)).sum()
    }

    pub(super) fn pick(&self, chance: &mut Chance) -> Option<Name<Item>> {
        let (name, _) = chance.pick_weighted(&self.0, |&(_, weight)| weight)?;
        Some(name.clone())
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Names {
    pub(crate) defs: Defs,
    pub(super) species: Vec<SpeciesChoice>,
    /// For each built-in item, the names that act as it.
    items: Vec<ItemChoices>,
    /// The designer's items that are like no other.
    pub(super) trinkets: ItemChoices,
}

impl Names {
    pub(crate) fn new(settings: &Settings, defs: Defs, for_gates: &[Name<Item>]) -> Result<Self, Refusal> {
        let names = Self::keeping_back(settings, defs, for_gates);
        if names.acting_as(Item::Bombs).is_empty() {
            let remedy = "Keep them, or declare an item that is like bombs.";
            return Err(Refusal::new("The bombs are left out, but every dungeon has them.", remedy));
        }
        Ok(names)
    }

    /// All that `settings` allow, but for the items that are kept `for_gates`.
    pub(crate) fn keeping_back(settings: &Settings, defs: Defs, for_gates: &[Name<Item>]) -> Self {
        let mut species = Vec::new();
        for &built_in in Species::ALL.iter().filter(|species| !settings.without_species.contains(species)) {
            species.push(SpeciesChoice::new(built_in.into(), built_in, USUAL_WEIGHT));
        }
        for (name, def) in &defs.species {
            let weight = def.weight.unwrap_or(USUAL_WEIGHT);
            if weight > 0 {
                species.push(SpeciesChoice::new(Name::Own(name.clone()), def.like, weight));
            }
        }
        let items =
            Item::ALL.iter().map(|&item| ItemChoices::acting_as(Some(item), settings, &defs, for_gates)).collect();
        let trinkets = ItemChoices::acting_as(None, settings, &defs, for_gates);
        Self { defs, species, items, trinkets }
    }

    pub(crate) fn has_species(&self) -> bool {
        !self.species.is_empty()
    }

    /// The weight of all the names that act as `species`, which is 0 if none may be placed.
    pub(crate) fn weight_of_species(&self, species: Species) -> u32 {
        let alike = self.species.iter().filter(|choice| choice.like == species);
        alike.fold(0, |sum, choice| sum.saturating_add(choice.weight))
    }

    /// One of the names that act as `species`, by weight.
    pub(crate) fn pick_species_like(&self, species: Species, chance: &mut Chance) -> Option<Name<Species>> {
        let weight = |choice: &SpeciesChoice| if choice.like == species { choice.weight } else { 0 };
        chance.pick_weighted(&self.species, weight).map(|choice| choice.name.clone())
    }

    #[inline]
    pub(super) fn acting_as(&self, item: Item) -> &ItemChoices {
        &self.items[item as usize]
    }

    pub(super) fn bombs(&self, chance: &mut Chance) -> Name<Item> {
        self.acting_as(Item::Bombs).pick(chance).expect("settings without bombs are refused")
    }
}
