//! The fields of a whole document.

use egui::Ui;
use levelsmith_base::{Floor, RoomMap, Size, Span};
use levelsmith_dungeon::{Difficulty, Dungeon};
use levelsmith_edit::{Content, Document, map};
use levelsmith_level::Level;

use super::{edit_defs, heading, props};
use crate::look::widgets::{from_right, section, small_icon, title_case};
use crate::look::{Icon, fields};
use crate::tab::Tab;

pub(super) fn show(ui: &mut Ui, tab: &mut Tab) {
    let document = &mut tab.document;
    let seed = document.content().meta().origin.as_ref().map(|origin| format!("from seed {}", origin.seed));
    heading(ui, document.content().noun(), &seed.unwrap_or_default());
    if let Some(name) = fields::text(ui, "Name", document.content().meta().name.as_deref(), "Untitled") {
        document.change("Rename", |content| content.meta_mut().name = name);
    }
    sizes(ui, document);
    match document.content() {
        Content::Level(Level::Dungeon(_)) => dungeon(ui, document),
        Content::Level(Level::Stage(stage)) => {
            if let Some(depth) = fields::number(ui, "Exit depth", Some(stage.exit_depth.into()), 0..=999) {
                document.change("Change exit depth", |content| {
                    content.level_mut()?.as_stage_mut().map(|stage| stage.exit_depth = depth as u32)
                });
            }
        }
        Content::Level(_) => tab.bottle.inspector(ui, document),
        _ => {}
    }
    waivers(ui, document);
    props::of_document(ui, document);
    if document.map().is_some() {
        let content = document.content();
        if let Some(defs) = edit_defs(ui, &content.meta().defs, matches!(content, Content::Level(Level::Stage(_)))) {
            document.change("Change own names", |content| map::change_defs(content, |old| *old = defs));
        }
    }
    if !tab.checks.measures().is_empty() {
        ui.collapsing("Measures", |ui| measures(ui, tab));
    }
}

fn sizes(ui: &mut Ui, document: &mut Document) {
    let Some(map) = document.map() else { return };
    let numbers = |size: Size| [size.width, size.height].map(i64::from);
    let size = |[width, height]: [i64; 2]| Size::new(width as i32, height as i32);
    let (grid, room_size) = (numbers(map.grid), numbers(map.room_size));
    if matches!(document.content(), Content::Level(_)) {
        let sides = [(); 2].map(|()| 1..=RoomMap::MOST_GRID_SIDE.into());
        if let Some([width, height]) = fields::pair(ui, ["Grid", "Grid width", "×", "Grid height"], grid, sides) {
            document.change_map("Resize grid", |map| {
                let [least_width, least_height] = numbers(map::least_grid(map));
                map.grid = size([width.max(least_width), height.max(least_height)]);
            });
        }
    }
    let sides = [(); 2].map(|()| Floor::LEAST_SIDE.into()..=Floor::MOST_SIDE.into());
    if let Some(new) = fields::pair(ui, ["Room size", "Room width", "×", "Room height"], room_size, sides) {
        // Afresh, so that dragging down to 5 and back up again cuts nothing off.
        document
            .change_afresh("Resize rooms", |content| content.map_mut().map(|map| map::resize_rooms(map, size(new))));
    }
}

fn dungeon(ui: &mut Ui, document: &mut Document) {
    let Some(&Level::Dungeon(Dungeon { difficulty, limits, .. })) = document.level() else { return };
    let mut change = |name: &str, change: &dyn Fn(&mut Dungeon)| {
        document.change(name, |content| content.level_mut()?.as_dungeon_mut().map(change));
    };
    let all = Difficulty::ALL.iter().copied();
    if let Some(new) = fields::choice(ui, "Difficulty", Some(difficulty), all, |it| title_case(it)) {
        change("Change difficulty", &|dungeon| dungeon.difficulty = new);
    }
    section(ui, "Limits");
    let (least, most) = (i64::from(limits.rooms.least), i64::from(limits.rooms.most));
    let ranges = [1..=most, least..=RoomMap::MOST_ROOMS as i64];
    if let Some([least, most]) = fields::pair(ui, ["Rooms", "Least rooms", "to", "Most rooms"], [least, most], ranges) {
        change("Change limits", &|dungeon| dungeon.limits.rooms = Span::new(least as u32, most as u32));
    }
    if let Some(stairs) = fields::number(ui, "Staircases", Some(limits.stairs.into()), 0..=9999) {
        change("Change limits", &|dungeon| dungeon.limits.stairs = stairs as u32);
    }
    if let Some(enemies) = fields::number(ui, "Room enemies", Some(limits.enemies.into()), 0..=999) {
        change("Change limits", &|dungeon| dungeon.limits.enemies = enemies as u32);
    }
}

fn waivers(ui: &mut Ui, document: &mut Document) {
    let waived = document.content().meta().allow.clone();
    if !waived.is_empty() {
        section(ui, "Waived rules");
    }
    for rule in waived {
        ui.horizontal(|ui| {
            ui.monospace(rule.id());
            let name = format!("Enforce {rule}");
            if from_right(ui, |ui| small_icon(ui, Icon::CLOSE, &name)) {
                document.edit(&name, |content| content.meta_mut().allow.retain(|&other| other != rule));
            }
        });
    }
}

fn measures(ui: &mut Ui, tab: &Tab) {
    ui.spacing_mut().interact_size.y = 14.0;
    for measure in tab.checks.measures() {
        ui.horizontal(|ui| {
            ui.weak(measure.name).on_hover_text(measure.about);
            from_right(ui, |ui| ui.label(format!("{}", (measure.value * 100.0).round() / 100.0)));
        });
    }
}
