//! Editing a mission: what can be selected in it, its tools, its clipboard and its ready pieces.
//!
//! In a document every place has its `drawn_at`, so that no edit moves a place that it is not about.
#![allow(missing_docs)]

mod changes;
mod clipboard;
mod commands;
mod gesture;
mod names;
mod pieces;

use levelsmith_base::{DoorKind, Role, Thing};
use levelsmith_dungeon::mission::{Link, Mission, Place};

pub use changes::{add_thing, check_id, rename, set_role};
pub use clipboard::{copy, paste};
pub(crate) use commands::{act_on_selection, can_merge_selection, has_directed_link_selected, turn_selection_round};
pub use commands::{add_place_at, arrange, merge_selection};
pub use gesture::{Aim, Gesture, Outline};
pub use names::{change_defs, effects_of_defs, rename_switches};
pub use pieces::Piece;

use crate::tools::gate_in_words_with;
use crate::{Document, Selection, Tool};

/// A point of the canvas.
pub type Position = [i32; 2];

/// The tools that work on a mission.
pub const TOOLS: [Tool; 7] =
    [Tool::Select, Tool::Room, Tool::Door, Tool::Gate, Tool::Section, Tool::Place, Tool::Picker];

/// Places are put down on multiples of this, so that they line up.
pub(crate) const SNAP: i32 = 20;

/// One thing that can be selected in a mission, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Place(usize),
    Link(usize),
    Thing { place: usize, index: usize },
}

impl Part {
    pub fn exists(self, mission: &Mission) -> bool {
        match self {
            Self::Place(place) => place < mission.places.len(),
            Self::Link(link) => link < mission.links.len(),
            Self::Thing { .. } => self.thing(mission).is_some(),
        }
    }

    /// The place that it is or lies in.
    pub fn place(self) -> Option<usize> {
        match self {
            Self::Place(place) | Self::Thing { place, .. } => Some(place),
            Self::Link(_) => None,
        }
    }

    pub fn thing(self, mission: &Mission) -> Option<&Thing> {
        let Self::Thing { place, index } = self else { return None };
        mission.places.get(place)?.things.get(index)
    }

    pub fn thing_mut(self, mission: &mut Mission) -> Option<&mut Thing> {
        let Self::Thing { place, index } = self else { return None };
        mission.places.get_mut(place)?.things.get_mut(index)
    }
}

impl From<Part> for Selection {
    fn from(part: Part) -> Self {
        Self::of_parts([part])
    }
}

#[doc(hidden)]
impl Selection {
    /// The indices of the selected places.
    pub fn places(&self) -> Vec<usize> {
        self.parts().iter().filter_map(|&part| if let Part::Place(place) = part { Some(place) } else { None }).collect()
    }

    /// The indices of the selected links.
    pub fn links(&self) -> Vec<usize> {
        self.parts().iter().filter_map(|&part| if let Part::Link(link) = part { Some(link) } else { None }).collect()
    }

    /// The selected things of a mission.
    pub fn things_in_places(&self) -> Vec<Part> {
        self.parts().iter().copied().filter(|part| matches!(part, Part::Thing { .. })).collect()
    }

    /// What an edit's name calls it in a mission, such as "3 places".
    pub fn describe_parts(&self) -> String {
        let counts = [(self.places().len(), "place"), (self.links().len(), "link")];
        match counts.into_iter().find(|&(count, _)| count > 0).unwrap_or((self.parts().len(), "thing")) {
            (1, noun) => noun.to_owned(),
            (count, noun) => format!("{count} {noun}s"),
        }
    }
}

#[doc(hidden)]
impl Document {
    /// The mission that it holds, with the edit that is under way.
    pub fn mission(&self) -> Option<&Mission> {
        self.any_content().mission()
    }

    /// [`Document::change`], for a document that holds a mission.
    pub fn change_mission<R>(&mut self, name: &str, change: impl FnOnce(&mut Mission) -> R) -> R {
        self.change_any(name, |content| change(content.mission_mut().expect(IS_A_MISSION)))
    }

    /// [`Document::edit`], for a document that holds a mission.
    pub fn edit_mission<R>(&mut self, name: &str, change: impl FnOnce(&mut Mission) -> R) -> R {
        self.edit_any(name, |content| change(content.mission_mut().expect(IS_A_MISSION)))
    }

    /// [`Document::edit_mission`] for a change that gives what is then selected, which Redo selects again.
    pub(crate) fn edit_and_select(&mut self, name: &str, change: impl FnOnce(&mut Mission) -> Selection) {
        self.commit();
        let selection = self.change_mission(name, change);
        self.select(selection);
        self.commit();
    }
}

const IS_A_MISSION: &str = "only a mission's view and commands edit a mission";

/// The mission of a document that holds one.
pub fn of(document: &Document) -> &Mission {
    document.mission().expect(IS_A_MISSION)
}

/// The least mission that is valid: a start, linked to the chalice.
pub fn first_mission() -> Mission {
    let mut mission = Mission::default();
    for (id, role, x) in [("start", Role::Start, 0), ("goal", Role::Chalice, 2 * Place::SPACING[0])] {
        let mut place = Place::new(id);
        place.role = Some(role);
        place.drawn_at = Some([x, 0]);
        mission.places.push(place);
    }
    mission.links.push(Link::new("start", "goal"));
    mission
}

pub(crate) fn tidy(mission: &mut Mission) {
    let positions = mission.drawn_positions();
    for (place, position) in mission.places.iter_mut().zip(positions) {
        place.drawn_at = Some(within_canvas(position));
    }
}

/// The nearest position at which a place may be drawn.
pub fn within_canvas(position: Position) -> Position {
    position.map(|along| along.clamp(-Place::FARTHEST, Place::FARTHEST))
}

/// The nearest position on which a place is put down.
pub fn snapped(position: Position) -> Position {
    within_canvas(position).map(|along| (along + SNAP / 2).div_euclid(SNAP) * SNAP)
}

fn position_of(place: &Place) -> Position {
    place.drawn_at.expect("in a document every place is drawn somewhere")
}

fn shifted(position: Position, by: Position) -> Position {
    within_canvas([position[0].saturating_add(by[0]), position[1].saturating_add(by[1])])
}

fn offset(from: Position, to: Position) -> Position {
    [to[0] - from[0], to[1] - from[1]]
}

/// What a link asks, to follow "This link": "uses up one small key, leads only from porch".
pub fn link_in_words(link: &Link) -> String {
    let lock = match link.kind {
        DoorKind::Open => String::new(),
        DoorKind::Cracked => "takes bombs".to_owned(),
        DoorKind::Locked(keys) => format!("has a {keys} lock"),
    };
    let gate = gate_in_words_with(&link.gate(), |end| link.id_of_end(end).to_string());
    match (lock.is_empty(), gate.is_empty()) {
        (true, true) => "is open both ways".to_owned(),
        (false, false) => format!("{lock}, {gate}"),
        (true, false) | (false, true) => lock + &gate,
    }
}
