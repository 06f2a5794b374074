//! The fields of selected rooms.

use std::collections::BTreeSet;

use egui::{Ui, Vec2};
use levelsmith_art::{Sprite, sprites};
use levelsmith_base::{Cell, Color, Direction, Role, Room, Sides, Template, ThingKind};
use levelsmith_edit::{Command, Content, Document, Stamp, map};
use levelsmith_level::Level;

use super::heading;
use crate::look::fields::{self, shared};
use crate::look::widgets::{explained, hint, section, sprite, title_case};
use crate::panels::palette::section_name;
use crate::tab::Tab;

/// The selected rooms of a document.
struct Rooms<'a> {
    document: &'a mut Document,
    cells: BTreeSet<Cell>,
}

impl Rooms<'_> {
    fn read(&self) -> impl Iterator<Item = &Room> {
        self.cells.iter().filter_map(|&cell| map::room_at(self.document.map()?, cell))
    }

    fn shared<T: PartialEq>(&self, field: impl Fn(&Room) -> T) -> Option<T> {
        shared(self.read().map(field))
    }

    fn set<T: Copy>(&mut self, name: &str, new: Option<T>, set: impl Fn(&mut Room, T)) {
        let Some(new) = new else { return };
        self.document.change_map(name, |map| {
            map.rooms.iter_mut().filter(|room| self.cells.contains(&room.at)).for_each(|room| set(room, new));
        });
    }

    fn only(&self) -> Option<Cell> {
        self.cells.first().copied().filter(|_| self.cells.len() == 1)
    }

    fn set_rules<T>(&mut self, name: &str, new: Option<T>, set: impl Fn(&mut Template, &T)) {
        let Some(new) = new else { return };
        self.document.change(name, |content| {
            if let Content::RoomSet(board) = content {
                board.change_rules(&self.cells, |rules| set(rules, &new));
            }
        });
    }
}

pub(super) fn show(ui: &mut Ui, tab: &mut Tab, asked: &mut Vec<Command>) {
    let title = tab.document.selection().describe();
    let mut rooms = Rooms { cells: tab.document.selection().rooms().collect(), document: &mut tab.document };
    let only = rooms.only();
    heading(ui, &title, &only.map(|cell| cell.to_string()).unwrap_or_default());
    if matches!(rooms.document.content(), Content::RoomSet(_)) {
        return templates(ui, &mut rooms);
    }
    if let Some(cell) = only {
        let roles = Role::ALL.iter().copied().filter(|&role| rooms.document.content().takes(&Stamp::Role(role)));
        let name = |role: &Option<Role>| role.map_or_else(|| "None".to_owned(), title_case);
        let roles = std::iter::once(None).chain(roles.map(Some));
        if let Some(role) = fields::choice(ui, "Role", rooms.shared(|room| room.role), roles, name) {
            rooms.document.edit_map("Change role", |map| map::set_role(map, cell, role));
        }
    }
    let is_dungeon = matches!(rooms.document.level(), Some(Level::Dungeon(_)));
    if is_dungeon {
        let sections = std::iter::once(None).chain(Color::ALL.iter().copied().map(Some));
        let new = fields::choice(ui, "Section", rooms.shared(|room| room.section), sections, section_name);
        rooms.set("Change section", new, |room, section| room.section = section);
        let new = fields::number(ui, "Strength", rooms.shared(|room| room.strength.into()), 1..=99);
        rooms.set("Change strength", new, |room, strength| room.strength = strength as u8);
        let new = fields::switch(ui, "Ambush", rooms.shared(|room| room.ambush));
        rooms.set("Change ambush", new, |room, ambush| room.ambush = ambush);
    }
    let new = fields::switch(ui, "Pinned", rooms.shared(|room| room.pinned));
    rooms.set("Change pin", new, |room, pinned| room.pinned = pinned);
    match only {
        Some(cell) if is_dungeon => access(ui, tab, cell),
        Some(cell) => tab.choose_template(ui, cell),
        None => {}
    }
    ui.horizontal_wrapped(|ui| {
        for (command, label) in [(Command::PlayHere, "Play from here"), (Command::RegenerateFloors, "New floor")] {
            if command.is_available(Some(&tab.document)) && explained(ui.button(label), command).clicked() {
                asked.push(command);
            }
        }
    });
}

fn access(ui: &mut Ui, tab: &Tab, cell: Cell) {
    let number = tab.document.map().map(|map| map.rooms.partition_point(|room| room.at < cell));
    let Some(access) = number.and_then(|number| tab.checks.access(number)) else { return };
    let kinds = access.keys.iter().map(ThingKind::Key).chain(access.items.iter().cloned().map(ThingKind::Item));
    let held: Vec<Sprite> = kinds.map(|kind| sprites::thing(&kind, &tab.document.content().meta().defs)).collect();
    fields::row(ui, "Access", |ui| {
        let shown = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(1.0);
            held.iter().for_each(|&held| sprite(ui, held, 16.0));
            if held.is_empty() {
                ui.label("Nothing");
            }
        });
        shown.response.on_hover_text("What a hero can have before entering this room");
    });
}

fn templates(ui: &mut Ui, rooms: &mut Rooms) {
    let Content::RoomSet(board) = rooms.document.content() else { return };
    let names: Vec<_> = rooms.read().filter_map(|room| room.template.clone()).collect();
    let all: Vec<Template> = names.iter().filter_map(|name| board.rules(name)).cloned().collect();
    if let (Some(cell), [old]) = (rooms.only(), &names[..]) {
        let new = fields::checked_text(ui, "Name", old, "", |name| match name {
            "" => Err("A room needs a name.".to_owned()),
            _ if name != &**old && board.rules(name).is_some() => Err(format!("\"{name}\" is in use.")),
            _ => Ok(name.to_owned()),
        });
        if let Some(name) = new {
            rooms.document.change("Rename room", |content| {
                if let Content::RoomSet(board) = content {
                    board.rename(cell, &name);
                }
            });
        }
    }
    let new = fields::number(ui, "Weight", shared(all.iter().map(|it| it.weight.into())), 0..=999);
    rooms.set_rules("Change weight", new, |rules, &weight| rules.weight = weight as u32);
    let new = fields::words(ui, "Tags", shared(all.iter().map(|it| &it.tags[..])), "cave, boss");
    rooms.set_rules("Change tags", new, |rules, tags| rules.tags.clone_from(tags));
    hint(ui, "The tags start, boss and chalice keep a room for that role.");
    section(ui, "May have a door");
    for (side, label) in Direction::ALL.into_iter().zip(["Top", "Right", "Bottom", "Left"]) {
        let new = fields::switch(ui, label, shared(all.iter().map(|it| it.doors.contains(side))));
        rooms.set_rules("Change doors", new, |rules, &is_on| {
            let has = |&other: &Direction| if other == side { is_on } else { rules.doors.contains(other) };
            rules.doors = Some(Direction::ALL.into_iter().filter(has).collect())
                .filter(|&it| it != Sides::NONE)
                .unwrap_or(rules.doors);
        });
    }
    section(ui, "May be mirrored");
    let new = fields::switch(ui, "Left to right", shared(all.iter().map(|it| it.mirror_x)));
    rooms.set_rules("Change mirroring", new, |rules, &is_on| rules.mirror_x = is_on);
    let new = fields::switch(ui, "Top to bottom", shared(all.iter().map(|it| it.mirror_y)));
    rooms.set_rules("Change mirroring", new, |rules, &is_on| rules.mirror_y = is_on);
}
