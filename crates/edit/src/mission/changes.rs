//! Small changes to a mission, which its tools, its commands and its inspector share.

use std::collections::BTreeSet;

use levelsmith_base::{Role, Thing, ThingKind, Tile};
use levelsmith_dungeon::mission::{Link, Mission, Place};

use super::{Part, Position, snapped};
use crate::Selection;

/// Gives the new place's index.
pub(super) fn add_place(mission: &mut Mission, wanted_id: &str, at: Position) -> usize {
    let mut place = Place::new(mission.unused_id(wanted_id));
    place.drawn_at = Some(snapped(at));
    mission.places.push(place);
    mission.places.len() - 1
}

/// Gives the new link's index.
pub(super) fn add_link(mission: &mut Mission, from: usize, to: usize) -> usize {
    mission.links.push(Link::new(mission.places[from].id.clone(), mission.places[to].id.clone()));
    mission.links.len() - 1
}

/// Makes `link` end at the place `middle` in place of its end number `far`, to which a plain link goes on from `last`.
pub(super) fn lead_through(mission: &mut Mission, link: usize, far: usize, [middle, last]: [usize; 2]) {
    let far_id = mission.links[link].between[far].clone();
    let middle_id = mission.places[middle].id.clone();
    for id in mission.links[link].ids_mut() {
        if *id == far_id {
            id.clone_from(&middle_id);
        }
    }
    mission.links.push(Link::new(mission.places[last].id.clone(), far_id));
}

/// Gives the new thing.
pub fn add_thing(mission: &mut Mission, place: usize, kind: ThingKind) -> Part {
    let things = &mut mission.places[place].things;
    things.push(Thing::new(Tile::default(), kind));
    Part::Thing { place, index: things.len() - 1 }
}

/// A mission has one start and one chalice, and the editor gives it one boss, so another place loses the role.
pub fn set_role(mission: &mut Mission, place: usize, role: Option<Role>) {
    for other in &mut mission.places {
        if other.role == role {
            other.role = None;
        }
    }
    mission.places[place].role = role;
}

/// Why `place` cannot be called `id`, if it cannot.
pub fn check_id(mission: &Mission, place: usize, id: &str) -> Result<(), String> {
    if id.is_empty() {
        Err("A place needs a name.".to_owned())
    } else if mission.places.iter().enumerate().any(|(index, other)| index != place && *other.id == *id) {
        Err(format!("Another place is called \"{id}\"."))
    } else {
        Ok(())
    }
}

/// Of two places with one id, the links belong to the first, and so do not follow the second.
pub fn rename(mission: &mut Mission, place: usize, id: &str) {
    let old = mission.places[place].id.clone();
    if mission.indices_by_id()[&*old] == place {
        mission.rename_place(&old, id);
    } else {
        mission.places[place].id = id.into();
    }
}

/// Deletes what is selected, and the links of the places among it.
pub(super) fn delete(mission: &mut Mission, selection: &Selection) {
    let mut gone_ids = BTreeSet::new();
    // From the back, so that the indices of the rest hold.
    for &part in selection.parts().iter().rev() {
        match part {
            Part::Thing { place, index } => {
                mission.places[place].things.remove(index);
            }
            Part::Link(link) => {
                mission.links.remove(link);
            }
            Part::Place(place) => {
                gone_ids.insert(mission.places.remove(place).id);
            }
        }
    }
    for place in &mission.places {
        gone_ids.remove(&place.id);
    }
    mission.links.retain(|link| !link.between.iter().any(|id| gone_ids.contains(id)));
}
