//! The fields of selected rooms that several kinds of document have.

use std::collections::BTreeSet;

use egui::Ui;
use levelsmith_base::{Boss, Cell, Role, Room, in_words};
use levelsmith_edit::{Command, Document, Stamp, map};
use levelsmith_level::Level;

use crate::inspector;
use crate::look::commands::connect;
use crate::look::fields;
use crate::look::widgets::{hint, title_case};
use crate::request::Requests;

/// The selected rooms of a document.
pub(crate) struct SelectedRooms<'a> {
    pub(crate) document: &'a mut Document,
    pub(crate) cells: BTreeSet<Cell>,
}

impl<'a> SelectedRooms<'a> {
    pub(crate) fn of(document: &'a mut Document) -> Self {
        Self { cells: document.selection().rooms().collect(), document }
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Room> {
        self.cells.iter().filter_map(|&cell| map::room_at(self.document.map()?, cell))
    }

    /// The value of `field` that they all share.
    pub(crate) fn shared<T: PartialEq>(&self, field: impl Fn(&Room) -> T) -> Option<T> {
        fields::shared(self.iter().map(field))
    }

    /// Changes each of them, as the edit `name`.
    pub(crate) fn change(&mut self, name: &str, change: impl Fn(&mut Room)) {
        self.document.change_map(name, |map| {
            for room in &mut map.rooms {
                if self.cells.contains(&room.at) {
                    change(room);
                }
            }
        });
    }

    /// The room's cell, if there is only one.
    pub(crate) fn only(&self) -> Option<Cell> {
        if self.cells.len() == 1 { self.cells.first().copied() } else { None }
    }

    /// A level has one room of each role, so several rooms have no such field.
    pub(crate) fn role_field(&mut self, ui: &mut Ui) {
        let Some(cell) = self.only() else { return };
        let roles = Role::ALL.iter().copied().filter(|&role| self.document.content().takes(&Stamp::Role(role)));
        let roles = std::iter::once(None).chain(roles.map(Some));
        let name = |role: &Option<Role>| role.map_or_else(|| "None".to_owned(), title_case);
        if let Some(role) = fields::choice(ui, "Role", self.shared(|room| room.role), roles, name) {
            self.document.edit_map("Change role", |map| map::set_role(map, cell, role));
        }
        boss_field(ui, self.document, cell);
    }

    pub(crate) fn pin_field(&mut self, ui: &mut Ui) {
        if let Some(pinned) = fields::switch(ui, "Pinned", self.shared(|room| room.pinned)) {
            self.change("Change pin", |room| room.pinned = pinned);
        }
    }
}

pub(super) fn is_dungeon(document: &Document) -> bool {
    document.level().and_then(Level::as_dungeon).is_some()
}

/// Which boss the room at `cell` holds, if it is a dungeon's boss room.
pub(super) fn boss_field(ui: &mut Ui, document: &mut Document, cell: Cell) {
    let Some(room) = document.map().and_then(|map| map::room_at(map, cell)) else { return };
    if room.role != Some(Role::Boss) || !is_dungeon(document) {
        return;
    }
    let boss = room.boss;
    let bosses = std::iter::once(None).chain(Boss::ALL.iter().copied().map(Some));
    let name = |boss: &Option<Boss>| boss.map_or_else(|| "Guardian".to_owned(), title_case);
    if let Some(new) = fields::choice(ui, "Which boss", Some(boss), bosses, name) {
        SelectedRooms { document, cells: [cell].into() }.change("Change boss", |room| room.boss = new);
    }
    if let Some(boss) = boss {
        let item = in_words(boss.weakness().name());
        hint(ui, &format!("Its weakness is the {item}. With the sword alone, the fight is a long one."));
    }
}

pub(super) fn heading(ui: &mut Ui, document: &mut Document) {
    let title = document.selection().describe();
    let rooms = SelectedRooms::of(document);
    let mut aside = Vec::from_iter(rooms.only().map(|cell| cell.to_string()));
    if let Some(Some(place)) = rooms.shared(|room| room.place.clone()) {
        aside.push(format!("in the place {place:?}"));
    }
    inspector::heading(ui, &title, &aside.join(" "));
}

pub(super) fn buttons(ui: &mut Ui, requests: &mut Requests) {
    let mut buttons = vec![(Command::PlayHere, "Play from here"), (Command::RegenerateFloors, "New floor")];
    buttons.retain(|&(command, _)| requests.offers(command));
    if buttons.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        for (command, label) in buttons {
            connect(ui.button(label), command, requests);
        }
    });
}
