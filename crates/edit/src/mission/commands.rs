//! What commands do to a mission and its selection.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{Tile, WayGate};
use levelsmith_dungeon::mission::{Link, Mission};

use super::changes::{add_place, delete};
use super::{Part, Position, SNAP, clipboard, of, position_of, shifted, tidy};
use crate::action::{Axis, SelectionAction};
use crate::{Command, Document, Refused, Selection, map};

/// The clipboard's part in it is the caller's.
pub(crate) fn act_on_selection(document: &mut Document, action: SelectionAction) -> Result<(), Refused> {
    let selection = document.selection().clone();
    let what = selection.describe_parts();
    let mut remove = |verb: &str| {
        document.edit_and_select(&format!("{verb} {what}"), |mission| {
            delete(mission, &selection);
            Selection::default()
        });
    };
    match action {
        SelectionAction::Copy | SelectionAction::Paste => {}
        SelectionAction::Cut => remove("Cut"),
        SelectionAction::Delete => remove("Delete"),
        SelectionAction::Duplicate => clipboard::duplicate(document)?,
        SelectionAction::SelectNone => document.select(Selection::default()),
        SelectionAction::SelectAll => {
            document.select(Selection::of_parts((0..of(document).places.len()).map(Part::Place)));
        }
        SelectionAction::Flip(axis) => {
            document.edit_mission(&format!("Flip {what}"), |mission| flip(mission, &selection.places(), axis));
        }
        SelectionAction::Move(side) => {
            let step = Tile::new(0, 0).step(side);
            document.edit_mission(&format!("Move {what}"), |mission| {
                for place in selection.places() {
                    let place = &mut mission.places[place];
                    place.drawn_at = Some(shifted(position_of(place), [step.x * SNAP, step.y * SNAP]));
                }
            });
        }
        SelectionAction::TogglePins => return Err(Refused::new("Only rooms can be pinned.")),
    }
    Ok(())
}

fn flip(mission: &mut Mission, places: &[usize], axis: Axis) {
    let axis = match axis {
        Axis::LeftRight => 0,
        Axis::TopBottom => 1,
    };
    let along = || places.iter().map(|&place| position_of(&mission.places[place])[axis]);
    let (Some(least), Some(most)) = (along().min(), along().max()) else { return };
    for &place in places {
        let mut position = position_of(&mission.places[place]);
        position[axis] = least + most - position[axis];
        mission.places[place].drawn_at = Some(position);
    }
}

/// Adds a place with nothing in it, and selects it.
pub fn add_place_at(document: &mut Document, at: Position) {
    document.edit_and_select("Add place", |mission| Part::Place(add_place(mission, "place", at)).into());
}

/// Moves every place to where the automatic arrangement has it.
pub fn arrange(document: &mut Document) {
    document.edit_mission(Command::Arrange.label(), |mission| {
        for place in &mut mission.places {
            place.drawn_at = None;
        }
        tidy(mission);
    });
}

pub(crate) fn has_directed_link_selected(document: &Document) -> bool {
    let Some(mission) = document.mission() else { return false };
    document.selection().links().into_iter().any(|link| map::has_direction(&mission.links[link].gate()))
}

pub(crate) fn turn_selection_round(document: &mut Document) {
    let links = document.selection().links();
    let [first, second] = Link::ENDS;
    document.edit_mission(Command::TurnRound.label(), |mission| {
        for link in links {
            mission.links[link].change_gate(|gate| {
                let mut turned = WayGate::from(gate.clone());
                turned.follow_rooms(|end| if end == first { second } else { first });
                gate.clone_from(&turned);
            });
        }
    });
}

/// The ids of the selected places, and of those at the ends of the selected links.
fn ids_to_merge(mission: &Mission, selection: &Selection) -> BTreeSet<Arc<str>> {
    let of_places = selection.places().into_iter().map(|place| mission.places[place].id.clone());
    of_places.chain(selection.links().into_iter().flat_map(|link| mission.links[link].between.clone())).collect()
}

fn is_plain_among(link: &Link, ids: &BTreeSet<Arc<str>>) -> bool {
    link.is_plain() && link.between.iter().all(|id| ids.contains(id))
}

pub(crate) fn can_merge_selection(document: &Document) -> bool {
    let Some(mission) = document.mission() else { return false };
    let ids = ids_to_merge(mission, document.selection());
    mission.links.iter().any(|link| is_plain_among(link, &ids))
}

/// Merges the selected places along the plain links between them, as far as they can be, and selects what is left.
pub fn merge_selection(document: &mut Document) -> Result<(), Refused> {
    let mut merged = of(document).clone();
    let ids = ids_to_merge(&merged, document.selection());
    let mut refusal = Refused::new("Select a plain link, or places that plain links join.");
    let mut link = 0;
    while link < merged.links.len() {
        if is_plain_among(&merged.links[link], &ids) {
            match merged.merge_places(link) {
                // Links before this one may have gone too.
                Ok(()) => {
                    link = 0;
                    continue;
                }
                Err(why) => refusal = Refused(why.to_string()),
            }
        }
        link += 1;
    }
    if merged.places.len() == of(document).places.len() {
        return Err(refusal);
    }
    document.edit_and_select(Command::MergePlaces.label(), |mission| {
        *mission = merged;
        let left = (0..mission.places.len()).filter(|&place| ids.contains(&mission.places[place].id));
        Selection::of_parts(left.map(Part::Place))
    });
    Ok(())
}
