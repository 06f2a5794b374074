//! Keeping a mission's things and gates in step with the names that they use.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Defs, ThingKind};
use levelsmith_dungeon::mission::Mission;

use super::Part;
use crate::map::{follow_defs, listed_effects, withdrawn_items};

/// Declares `defs`. What used a name that is withdrawn becomes what it was like, or else a marker.
pub fn change_defs(mission: &mut Mission, defs: Defs) {
    let before = std::mem::replace(&mut mission.meta.defs, defs);
    for thing in mission.places.iter_mut().flat_map(|place| &mut place.things) {
        follow_defs(thing, &before, &mission.meta.defs);
    }
    for (name, like) in withdrawn_items(&before, &mission.meta.defs) {
        mission.rename_in_gates(&name, like.name());
    }
}

/// What [`change_defs`] would turn into something else, as lines such as "3 × goblin: to bat".
pub fn effects_of_defs(mission: &Mission, defs: &Defs) -> Vec<String> {
    let mut changed = mission.clone();
    change_defs(&mut changed, defs.clone());
    let mut counts = BTreeMap::new();
    for (old_place, new_place) in mission.places.iter().zip(&changed.places) {
        for (old, new) in old_place.things.iter().zip(&new_place.things) {
            if old.kind != new.kind {
                *counts.entry((old.kind.to_string(), new.kind.to_string())).or_default() += 1;
            }
        }
    }
    for (old, new) in mission.links.iter().zip(&changed.links) {
        if old != new {
            let [old, new] = [old, new].map(super::link_in_words);
            *counts.entry((format!("link that {old}"), format!("one that {new}"))).or_default() += 1;
        }
    }
    listed_effects(counts)
}

/// Renames the switches among `parts`. The gates follow a name that nothing in the mission bears any more.
pub fn rename_switches(mission: &mut Mission, parts: &[Part], new_name: &str) {
    let mut old_names = BTreeSet::new();
    for part in parts {
        if let Some(thing) = part.thing_mut(mission)
            && let ThingKind::Switch { name, .. } = &mut thing.kind
        {
            old_names.insert(std::mem::replace(name, new_name.into()));
        }
    }
    for old_name in old_names {
        if !is_lying(mission, &old_name) {
            mission.rename_in_gates(&old_name, new_name);
        }
    }
}

/// Whether a key, an item or a switch that conditions call `name` lies anywhere.
pub(super) fn is_lying(mission: &Mission, name: &str) -> bool {
    mission.places.iter().flat_map(|place| &place.things).any(|thing| thing.kind.name_in_conditions() == Some(name))
}
