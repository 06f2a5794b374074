//! What a mission's own items and gates mean for the items that the generator adds.

use std::collections::BTreeSet;

use levelsmith_base::{Condition, Defs, DoorKind, Item, Name, Thing, ThingKind, Trigger};

use crate::mission::Mission;

/// The names that the conditions and the locks of `mission` ask for, or that it spends, in lower case.
fn names_asked_for(mission: &Mission) -> BTreeSet<String> {
    let mut asked = BTreeSet::new();
    for link in &mission.links {
        asked.extend(Condition::names_in(link.needs.as_ref()).chain(link.spends.as_deref()).map(str::to_lowercase));
        if link.kind == DoorKind::Cracked {
            asked.insert(Item::Bombs.name().to_owned());
        }
    }
    for thing in mission.places.iter().flat_map(|place| &place.things) {
        asked.extend(Condition::names_in(thing.needs.as_deref()).map(str::to_lowercase));
        if thing.is_worked_by(Trigger::Arrow) {
            asked.extend(mission.meta.defs.bow_names().map(str::to_lowercase));
        }
    }
    asked
}

/// The items that the generator must not add: those that would open something, or share a name with a switch, and
/// the mission's own that it gives no weight.
pub(super) fn kept_back(mission: &Mission, defs: &Defs) -> Vec<Name<Item>> {
    let mut taken_names = names_asked_for(mission);
    for thing in mission.places.iter().flat_map(|place| &place.things) {
        if let ThingKind::Switch { name, .. } = &thing.kind {
            taken_names.insert(name.to_lowercase());
        }
    }
    for (name, def) in &mission.meta.defs.items {
        if def.weight.is_none() {
            taken_names.insert(name.to_lowercase());
        }
    }
    let all_items = Item::ALL.iter().copied().map(Name::from).chain(defs.items.keys().cloned().map(Name::Own));
    all_items.filter(|item| taken_names.contains(&item.to_string().to_lowercase())).collect()
}

/// How many items lie in `mission` that nothing asks for. The generator adds so many fewer.
pub(super) fn count_treasures(mission: &Mission) -> usize {
    let asked = names_asked_for(mission);
    let is_treasure = |thing: &&Thing| matches!(&thing.kind, ThingKind::Item(name) if !asked.contains(&name.to_string().to_lowercase()));
    mission.places.iter().flat_map(|place| &place.things).filter(is_treasure).count()
}
