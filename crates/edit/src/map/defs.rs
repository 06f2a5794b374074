//! Declaring and withdrawing the designer's own species, items and tiles.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Defs, Item, Name, Species, Thing, ThingKind, Tile};

use crate::Content;

/// Changes the `defs`. What used a name that is no longer declared becomes what it was like, or else a marker.
///
/// Gates that asked for such an item ask for what it was like.
pub fn change_defs(content: &mut Content, change: impl FnOnce(&mut Defs)) {
    let before = content.meta().defs.clone();
    change(&mut content.meta_mut().defs);
    let defs = content.meta().defs.clone();
    let Some(map) = content.map_mut() else { return };
    for room in &mut map.rooms {
        room.floor.follow(&defs);
        for thing in &mut room.things {
            follow_defs(thing, &before, &defs);
        }
    }
    for (name, like) in withdrawn_items(&before, &defs) {
        map.rename_in_gates(&name, like.name());
    }
}

/// Turns a thing whose name is in `before` and not in `defs` into what it was like, or else into a marker.
pub(crate) fn follow_defs(thing: &mut Thing, before: &Defs, defs: &Defs) {
    thing.kind = match &thing.kind {
        ThingKind::Enemy(name @ Name::Own(own)) if !defs.species.contains_key(own) => {
            ThingKind::Enemy(before.species_like(name).into())
        }
        ThingKind::Item(name @ Name::Own(own)) if !defs.items.contains_key(own) => {
            before.item_like(name).map_or_else(|| ThingKind::Marker(own.clone()), |item| ThingKind::Item(item.into()))
        }
        ThingKind::Enemy(_) | ThingKind::Item(_) | ThingKind::Key(_) | ThingKind::Marker(_) => return,
        ThingKind::Hazard(_) => return,
        ThingKind::Exit | ThingKind::Chest | ThingKind::Spawner | ThingKind::Switch { .. } => return,
    };
    if thing.kind.name_in_conditions().is_none() {
        thing.needs = None;
        thing.is_hidden = false;
    }
}

/// The items of `before` that `defs` do not have, each with the built-in one that it was like.
pub(crate) fn withdrawn_items(before: &Defs, defs: &Defs) -> Vec<(Arc<str>, Item)> {
    let withdrawn = before.items.iter().filter(|(name, _)| !defs.items.contains_key(*name));
    withdrawn.filter_map(|(name, def)| Some((name.clone(), def.like?))).collect()
}

/// What [`change_defs`] would turn into something else if `defs` were declared, as lines such as "3 × goblin: to bat".
pub fn effects_of_defs(content: &Content, defs: &Defs) -> Vec<String> {
    let mut changed = content.clone();
    change_defs(&mut changed, |old| old.clone_from(defs));
    let Some(before) = content.map() else { return Vec::new() };
    let after = changed.map().expect("it is a copy");
    let mut counts: BTreeMap<(String, String), usize> = BTreeMap::new();
    for (old_room, new_room) in before.rooms.iter().zip(&after.rooms) {
        for (old, new) in old_room.things.iter().zip(&new_room.things) {
            if old.kind != new.kind {
                *counts.entry((old.kind.to_string(), new.kind.to_string())).or_default() += 1;
            }
        }
        for tile in Tile::all_within(old_room.floor.size()) {
            let mark = old_room.floor.mark(tile);
            if mark != new_room.floor.mark(tile) {
                *counts.entry((format!("tile {mark}"), new_room.floor.get(tile).to_string())).or_default() += 1;
            }
        }
    }
    for way in before.way_ids().filter(|&way| before.gate(way) != after.gate(way)) {
        let [old, new] = [before, after].map(|map| crate::gate_in_words(map.gate(way)));
        *counts.entry((format!("way that {old}"), format!("one that {new}"))).or_default() += 1;
    }
    listed_effects(counts)
}

/// A line for each pair of what was and what it becomes.
pub(crate) fn listed_effects(counts: BTreeMap<(String, String), usize>) -> Vec<String> {
    counts.into_iter().map(|((old, new), count)| format!("{count} × {old}: to {new}")).collect()
}

/// Why `name` cannot be declared as a new species or item, if it cannot.
pub fn check_own_name(defs: &Defs, name: &str) -> Result<(), String> {
    let is_declared = defs.species.keys().chain(defs.items.keys()).any(|own| own.to_lowercase() == name.to_lowercase());
    if name.is_empty() {
        Err("Type a name first.".to_owned())
    } else if name.parse::<Species>().is_ok() || name.parse::<Item>().is_ok() {
        Err(format!("\"{name}\" is built in."))
    } else if is_declared {
        Err(format!("\"{name}\" is declared already."))
    } else {
        Ok(())
    }
}

/// The character that `text` declares as a new tile, or why it cannot.
pub fn check_own_mark(defs: &Defs, text: &str) -> Result<char, String> {
    match text.parse::<char>() {
        Ok(mark) if defs.terrain_of(mark).is_some() => Err(format!("\"{mark}\" is a tile already.")),
        Ok(mark) if !mark.is_whitespace() && !mark.is_control() => Ok(mark),
        _ => Err("A tile is one character, such as T.".to_owned()),
    }
}
