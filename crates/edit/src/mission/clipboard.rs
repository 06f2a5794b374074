//! Copying places with the links between them. The clipboard holds a mission's file, so a whole one can be pasted too.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{Extra, Role};
use levelsmith_dungeon::mission::{Mission, Place};
use levelsmith_level::Save;

use super::{Part, Position, of, offset, position_of, shifted, snapped, tidy};
use crate::{AnyContent, Document, Refused, Selection};

fn selected_part(document: &Document) -> Result<Mission, Refused> {
    let mission = of(document);
    let mut part = Mission::default();
    part.places = document.selection().places().into_iter().map(|place| mission.places[place].clone()).collect();
    if part.places.is_empty() {
        return Err(Refused::new("Select places to copy. Their things, and the links between them, go with them."));
    }
    let ids: BTreeSet<&Arc<str>> = part.places.iter().map(|place| &place.id).collect();
    part.links = mission.links.iter().filter(|link| link.between.iter().all(|id| ids.contains(id))).cloned().collect();
    part.meta.defs = mission.meta.defs.clone();
    Ok(part)
}

/// The text for the clipboard.
pub fn copy(document: &Document) -> Result<String, Refused> {
    Ok(selected_part(document)?.to_text())
}

/// Pastes with the middle at `at`, or else where there is room.
pub fn paste(document: &mut Document, text: &str, at: Option<Position>) -> Result<(), Refused> {
    let pasted = AnyContent::from_text(text).and_then(|content| content.mission().cloned());
    let Some(mut pasted) = pasted.filter(|mission| !mission.places.is_empty()) else {
        return Err(Refused::new("The clipboard holds no places of a mission."));
    };
    tidy(&mut pasted);
    document.edit_and_select("Paste", |mission| put(mission, pasted, at));
    Ok(())
}

pub(super) fn duplicate(document: &mut Document) -> Result<(), Refused> {
    let copied = selected_part(document)?;
    let name = format!("Duplicate {}", document.selection().describe_parts());
    document.edit_and_select(&name, |mission| put(mission, copied, None));
    Ok(())
}

/// Gives the new places.
fn put(mission: &mut Mission, mut new: Mission, at: Option<Position>) -> Selection {
    let shift = free_shift(mission, &new, at.map_or([0, 0], |at| snapped(offset(middle(&new), at))));
    drop_own_ids_in_use(mission, &mut new);
    mission.meta.defs.adopt(&new.meta.defs);
    let first = mission.places.len();
    let roles: BTreeSet<Role> = mission.places.iter().filter_map(|place| place.role).collect();
    let mut new_ids = BTreeMap::new();
    for mut place in new.places {
        let id = mission.unused_id(&place.id);
        new_ids.entry(std::mem::replace(&mut place.id, id.clone())).or_insert(id);
        place.role = place.role.filter(|role| !roles.contains(role));
        place.drawn_at = Some(shifted(position_of(&place), shift));
        mission.places.push(place);
    }
    for mut link in new.links {
        for id in link.ids_mut() {
            if let Some(new_id) = new_ids.get(id) {
                id.clone_from(new_id);
            }
        }
        mission.links.push(link);
    }
    Selection::of_parts((first..mission.places.len()).map(Part::Place))
}

fn middle(mission: &Mission) -> Position {
    [0, 1].map(|axis| {
        let along = || mission.places.iter().map(|place| position_of(place)[axis]);
        let (least, most) = along().min().zip(along().max()).expect("nothing is pasted without a place");
        least.midpoint(most)
    })
}

/// `wanted`, or as much further down as it takes for the places of `new` to cover none of `mission`.
fn free_shift(mission: &Mission, new: &Mission, wanted: Position) -> Position {
    /// Beyond this the copy would be hard to find, and had better lie on top.
    const MOST_ROWS: i32 = 200;
    let is_free = |shift: &Position| {
        let crowds = |at: Position| mission.places.iter().any(|old| Place::would_crowd(at, position_of(old)));
        !new.places.iter().any(|place| crowds(shifted(position_of(place), *shift)))
    };
    (0..MOST_ROWS).map(|row| shifted(wanted, [0, row * Place::SPACING[1]])).find(is_free).unwrap_or(wanted)
}

/// The `id` of a link or a thing is unique in its file.
fn drop_own_ids_in_use(mission: &Mission, new: &mut Mission) {
    let of_things = mission.places.iter().flat_map(|place| &place.things).map(|thing| &thing.extra);
    let in_use: BTreeSet<&str> =
        of_things.chain(mission.links.iter().map(|it| &it.extra)).filter_map(Extra::id).collect();
    let of_things = new.places.iter_mut().flat_map(|place| &mut place.things).map(|thing| &mut thing.extra);
    for extra in of_things.chain(new.links.iter_mut().map(|link| &mut link.extra)) {
        if extra.id().is_some_and(|id| in_use.contains(id)) {
            extra.set_id(None);
        }
    }
}
