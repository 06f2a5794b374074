//! The inspector's fields for a mission's places, links and things.

use egui::Ui;
use levelsmith_base::{Cell, Color, Gate, Role, RoomMap, Span, Thing};
use levelsmith_dungeon::mission::{Link, Mission, Place};
use levelsmith_edit::mission::{self, Part};
use levelsmith_edit::{AnyContent, Document};

use crate::inspector::{self, heading, props};
use crate::look::fields::{self, NumberField, shared};
use crate::look::widgets::{hint, list_row, section, title_case};
use crate::views::ViewContext;
use crate::views::rooms::gate_fields::{self, ThingHandle, WayHandle};
use crate::views::rooms::object_fields::{lock_fields, name_without_lock, thing_fields};
use crate::views::rooms::palette::{name_of, section_name};

/// More things than this get no row of their own.
const MOST_THINGS_LISTED: usize = 40;

const IS_A_MISSION: &str = "a mission's fields are shown for a mission";

fn mission_of(content: &AnyContent) -> &Mission {
    content.mission().expect(IS_A_MISSION)
}

fn mission_mut(content: &mut AnyContent) -> &mut Mission {
    content.mission_mut().expect(IS_A_MISSION)
}

#[derive(Clone, Copy)]
struct LinkIndex(usize);

impl WayHandle for LinkIndex {
    fn gate(self, content: &AnyContent) -> Gate {
        mission_of(content).links[self.0].gate()
    }

    fn change_gate(self, content: &mut AnyContent, change: impl FnOnce(&mut Gate)) {
        mission_mut(content).links[self.0].change_gate(change);
    }

    fn ends(self, content: &AnyContent) -> [(Cell, String); 2] {
        Link::ENDS.map(|end| (end, mission_of(content).links[self.0].id_of_end(end).to_string()))
    }
}

impl ThingHandle for Part {
    fn thing_in(self, content: &AnyContent) -> Option<&Thing> {
        self.thing(mission_of(content))
    }

    fn thing_in_mut(self, content: &mut AnyContent) -> Option<&mut Thing> {
        self.thing_mut(mission_mut(content))
    }

    fn rename_switches(content: &mut AnyContent, switches: &[Self], name: &str) {
        mission::rename_switches(mission_mut(content), switches, name);
    }
}

/// Of a mixed selection it shows the places, or else the links.
pub(super) fn show(ui: &mut Ui, context: &mut ViewContext) {
    let selection = context.document.selection().clone();
    // A text field that is being typed in must not carry its text over to another selection.
    ui.push_id((format!("{:?}", selection.parts().first()), selection.parts().len()), |ui| {
        if selection.is_empty() {
            return inspector::show_document(ui, context, |ui, _| {
                hint(ui, "Select a place or a link to change it. Your own items are declared below.");
            });
        }
        let places = selection.places();
        let links = selection.links();
        if !places.is_empty() {
            SelectedPlaces { document: context.document, indices: places }.show(ui);
        } else if !links.is_empty() {
            link_fields(ui, context.document, &links);
        } else {
            things(ui, context.document, &selection.things_in_places());
        }
    });
}

struct SelectedPlaces<'a> {
    document: &'a mut Document,
    indices: Vec<usize>,
}

impl SelectedPlaces<'_> {
    fn iter(&self) -> impl Iterator<Item = &Place> {
        self.indices.iter().map(|&index| &mission::of(self.document).places[index])
    }

    fn change(&mut self, name: &str, change: impl Fn(&mut Place)) {
        self.document.change_mission(name, |mission| {
            for &index in &self.indices {
                change(&mut mission.places[index]);
            }
        });
    }

    fn show(&mut self, ui: &mut Ui) {
        heading(ui, &self.document.selection().describe_parts(), "");
        if let [only] = self.indices[..] {
            self.name_and_role(ui, only);
        }
        self.room_count(ui);
        if let Some(tags) = fields::words(ui, "Tags", shared(self.iter().map(|place| &place.tags[..])), "cave, water") {
            self.change("Change tags", |place| place.tags.clone_from(&tags));
        }
        hint(ui, "Its rooms are taken from those of the room set that have these tags.");
        let sections = std::iter::once(None).chain(Color::ALL.iter().copied().map(Some));
        let section = shared(self.iter().map(|place| place.section));
        if let Some(section) = fields::choice(ui, "Section", section, sections, section_name) {
            self.change("Change section", |place| place.section = section);
        }
        if let Some(ambush) = fields::switch(ui, "Ambush", shared(self.iter().map(|place| place.ambush))) {
            self.change("Change ambush", |place| place.ambush = ambush);
        }
        if let [only] = self.indices[..] {
            self.thing_list(ui, only);
        }
        if let Some(change) = props::of_several(ui, &self.iter().map(|place| place.props.as_ref()).collect::<Vec<_>>())
        {
            self.change("Change properties", |place| place.props = change.applied_to(place.props.as_ref()));
        }
    }

    fn name_and_role(&mut self, ui: &mut Ui, index: usize) {
        let mission = mission::of(self.document);
        let place = &mission.places[index];
        let check = |id: &str| mission::check_id(mission, index, id).map(|()| id.to_owned());
        let new_id = fields::checked_text(ui, "Name", &place.id, "Such as porch", check);
        let roles = std::iter::once(None).chain(Role::ALL.iter().copied().map(Some));
        let name = |role: &Option<Role>| role.map_or_else(|| "None".to_owned(), title_case);
        let new_role = fields::choice(ui, "Role", Some(place.role), roles, name);
        if let Some(id) = new_id {
            self.document.change_mission("Rename place", |mission| mission::rename(mission, index, &id));
        }
        if let Some(role) = new_role {
            self.document.edit_mission("Change role", |mission| mission::set_role(mission, index, role));
        }
    }

    /// Either figure pushes the other along. Of several places it shows the widest range that any of them wants.
    fn room_count(&mut self, ui: &mut Ui) {
        let wanted = || self.iter().map(Place::wanted_rooms);
        let old_least = i64::from(wanted().map(|rooms| rooms.least).min().expect("a place is selected"));
        let old_most = i64::from(wanted().map(|rooms| rooms.most).max().expect("a place is selected"));
        let field = |name, value| NumberField { name, value, range: 1..=RoomMap::MOST_ROOMS as i64 };
        let new = fields::pair(ui, "Rooms", field("Least rooms", old_least), "to", field("Most rooms", old_most));
        let Some([least, most]) = new else { return };
        let [least, most] = if least == old_least { [least.min(most), most] } else { [least, most.max(least)] };
        let rooms = Span::new(least as u32, most as u32);
        self.change("Change rooms", |place| place.rooms = if rooms == Span::exactly(1) { None } else { Some(rooms) });
    }

    fn thing_list(&mut self, ui: &mut Ui, place: usize) {
        let things = &mission::of(self.document).places[place].things;
        if things.is_empty() {
            return;
        }
        section(ui, "In it");
        let mut clicked = None;
        for (index, thing) in things.iter().enumerate().take(MOST_THINGS_LISTED) {
            let needs = thing.needs.as_ref().map(|needs| format!("needs {needs}")).unwrap_or_default();
            let name = name_of(thing);
            if list_row(ui, &name, &needs, false).accessible_name(format!("Select {name}")).clicked() {
                clicked = Some(Part::Thing { place, index });
            }
        }
        if let Some(thing) = clicked {
            self.document.select(thing);
        }
    }
}

fn link_fields(ui: &mut Ui, document: &mut Document, links: &[usize]) {
    let all = &mission::of(document).links;
    let aside = if let &[only] = links { all[only].between.join(" to ") } else { String::new() };
    heading(ui, &document.selection().describe_parts(), &aside);
    let kinds: Vec<_> = links.iter().map(|&link| all[link].kind).collect();
    let plain_names = links.iter().map(|&link| {
        let link = &all[link];
        let has_direction = link.only_from.is_some() || link.opens_from.is_some();
        name_without_lock(link.spends.as_deref(), link.spends.is_some() || link.needs.is_some() || has_direction)
    });
    lock_fields(ui, &kinds, fields::shared(plain_names), |change| {
        document.change_mission("Change link", |mission| {
            for &link in links {
                let section = mission.links[link].between.iter().rev().find_map(|id| mission.place(id)?.section);
                mission.links[link].kind = change(mission.links[link].kind, section.unwrap_or(Color::Red));
            }
        });
    });
    gate_fields::way_fields(ui, document, &links.iter().copied().map(LinkIndex).collect::<Vec<_>>());
    let own: Vec<_> = links.iter().map(|&link| mission::of(document).links[link].extra.props()).collect();
    if let Some(change) = props::of_several(ui, &own) {
        document.change_mission("Change properties", |mission| {
            for &link in links {
                let extra = &mut mission.links[link].extra;
                extra.set_props(change.applied_to(extra.props()));
            }
        });
    }
}

fn things(ui: &mut Ui, document: &mut Document, parts: &[Part]) {
    let mission = mission::of(document);
    if let &[Part::Thing { place, index }] = parts {
        let place = &mission.places[place];
        heading(ui, &name_of(&place.things[index]), &format!("in {}", place.id));
    } else {
        heading(ui, &document.selection().describe_parts(), "");
    }
    hint(ui, "Drag it to another place, or press Delete.");
    thing_fields(ui, document, parts);
    gate_fields::switch_and_cage_fields(ui, document, parts);
    let own: Vec<_> =
        parts.iter().filter_map(|part| part.thing(mission::of(document))).map(|it| it.extra.props()).collect();
    if let Some(change) = props::of_several(ui, &own) {
        document.change_mission("Change properties", |mission| {
            for part in parts {
                if let Some(thing) = part.thing_mut(mission) {
                    thing.extra.set_props(change.applied_to(thing.extra.props()));
                }
            }
        });
    }
}
