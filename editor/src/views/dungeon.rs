//! What the view of a dungeon adds to that of rooms.

use egui::{Align2, Area, Id, Order, Rect, Ui, Vec2, vec2};
use levelsmith_art::Overlay;
use levelsmith_base::{Cell, Color, RoomMap, Span, ThingKind};
use levelsmith_dungeon::{Difficulty, Dungeon, RuleSet};
use levelsmith_edit::{Content, Document, graph};
use levelsmith_level::Level;

use super::ViewContext;
use super::rooms::{Mode, OverlayChoice, RoomsKind, SelectedRooms, section_name};
use crate::look::fields::{self, NumberField};
use crate::look::widgets::{floating, hint, paint_fitted, section, segments, title_case};

pub(super) struct DungeonKind;

const IS_A_DUNGEON: &str = "a dungeon's view shows a dungeon";

fn dungeon_of(document: &Document) -> &Dungeon {
    document.level().and_then(Level::as_dungeon).expect(IS_A_DUNGEON)
}

fn change_dungeon(document: &mut Document, name: &str, change: impl FnOnce(&mut Dungeon)) {
    document.change(name, |content| change(content.level_mut().and_then(Level::as_dungeon_mut).expect(IS_A_DUNGEON)));
}

impl RoomsKind for DungeonKind {
    const MODES: &'static [Mode] = &[Mode::Map, Mode::Graph, Mode::Mission];
    const OVERLAYS: &'static [OverlayChoice] = &[
        OverlayChoice::new(Overlay::Sections, "Sections"),
        OverlayChoice::new(Overlay::Stairs, "Staircase lines"),
        OverlayChoice::new(Overlay::Clusters, "Clusters"),
        OverlayChoice::new(Overlay::Distance, "Distance"),
        OverlayChoice::new(Overlay::Strength, "Enemy strength"),
        OverlayChoice::new(Overlay::Access, "Access"),
        OverlayChoice::new(Overlay::Route, "Route to the chalice"),
        OverlayChoice::new(Overlay::Templates, "Templates"),
        OverlayChoice::added(Overlay::Pins, "Pins"),
        OverlayChoice::added(Overlay::Problems, "Problem marks"),
    ];
    const HAS_WALKTHROUGH: bool = true;
    const HAS_LOCKS: bool = true;

    fn document_fields(&mut self, ui: &mut Ui, document: &mut Document) {
        fields::row(ui, "Rules", |ui| rules_choice(ui, ui.available_width(), document));
        let &Dungeon { difficulty, limits, rules, .. } = dungeon_of(document);
        hint(ui, about_rules(rules));
        let all = Difficulty::ALL.iter().copied();
        if let Some(new) = fields::choice(ui, "Difficulty", Some(difficulty), all, |it| title_case(it)) {
            change_dungeon(document, "Change difficulty", |dungeon| dungeon.difficulty = new);
        }
        section(ui, "Limits");
        if let Some(enemies) = fields::number(ui, "Room enemies", Some(limits.enemies.into()), 0..=999) {
            change_dungeon(document, "Change limits", |dungeon| dungeon.limits.enemies = enemies as u32);
        }
        classic_fields(ui, rules, |ui| classic_limits(ui, document));
    }

    fn over_empty_canvas(&mut self, ui: &Ui, area: Rect, document: &mut Document) {
        const WIDTH: f32 = 340.0;
        let card = Area::new(Id::unique("rules of a new dungeon")).pivot(Align2::CENTER_BOTTOM).order(Order::Middle);
        card.fixed_pos(area.center_bottom() - vec2(0.0, 10.0)).show(ui.ctx(), |ui| {
            floating(ui).inner_margin(10).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.horizontal(|ui| {
                    ui.label("Rules for this dungeon");
                    rules_choice(ui, ui.available_width(), document);
                });
                hint(ui, about_rules(dungeon_of(document).rules));
            });
        });
    }

    fn room_fields(&mut self, ui: &mut Ui, context: &mut ViewContext) {
        let rules = dungeon_of(context.document).rules;
        let mut rooms = SelectedRooms::of(context.document);
        rooms.role_field(ui);
        if let Some(strength) = fields::number(ui, "Strength", rooms.shared(|room| room.strength.into()), 1..=99) {
            rooms.change("Change strength", |room| room.strength = strength as u8);
        }
        if let Some(ambush) = fields::switch(ui, "Ambush", rooms.shared(|room| room.ambush)) {
            rooms.change("Change ambush", |room| room.ambush = ambush);
        }
        rooms.pin_field(ui);
        classic_fields(ui, rules, |ui| section_field(ui, &mut rooms));
        cluster_field(ui, &mut rooms);
        if let Some(cell) = rooms.only() {
            access(ui, context, cell);
        }
    }
}

/// Whether it is a dungeon under the free rules.
pub(super) fn has_free_rules(content: &Content) -> bool {
    content.level().and_then(Level::as_dungeon).is_some_and(|dungeon| dungeon.rules == RuleSet::Free)
}

fn about_rules(rules: RuleSet) -> &'static str {
    if rules == RuleSet::Free {
        "For any game: it needs only a start, a chalice, and no way to get stuck."
    } else {
        "For Levelsmith's own game: it also needs a boss, bombs, and coloured sections with their keys."
    }
}

fn rules_choice(ui: &mut Ui, width: f32, document: &mut Document) {
    let choices = [(RuleSet::Classic, "Classic"), (RuleSet::Free, "Free")];
    if let Some(rules) = segments(ui, width, Some(dungeon_of(document).rules), &choices) {
        change_dungeon(document, "Change rules", |dungeon| dungeon.rules = rules);
    }
}

/// Fields that only the classic rules read. Under the free ones they are folded away, and keep their values.
fn classic_fields(ui: &mut Ui, rules: RuleSet, add: impl FnOnce(&mut Ui)) {
    if rules == RuleSet::Free {
        ui.collapsing("Only for the classic rules", add);
    } else {
        add(ui);
    }
}

fn classic_limits(ui: &mut Ui, document: &mut Document) {
    let limits = dungeon_of(document).limits;
    let least = i64::from(limits.rooms.least);
    let most = i64::from(limits.rooms.most);
    let least_field = NumberField { name: "Least rooms", value: least, range: 1..=most };
    let most_field = NumberField { name: "Most rooms", value: most, range: least..=RoomMap::MOST_ROOMS as i64 };
    if let Some([least, most]) = fields::pair(ui, "Rooms", least_field, "to", most_field) {
        change_dungeon(document, "Change limits", |dungeon| {
            dungeon.limits.rooms = Span::new(least as u32, most as u32);
        });
    }
    if let Some(stairs) = fields::number(ui, "Staircases", Some(limits.stairs.into()), 0..=9999) {
        change_dungeon(document, "Change limits", |dungeon| dungeon.limits.stairs = stairs as u32);
    }
}

fn section_field(ui: &mut Ui, rooms: &mut SelectedRooms) {
    let sections = std::iter::once(None).chain(Color::ALL.iter().copied().map(Some));
    if let Some(section) = fields::choice(ui, "Section", rooms.shared(|room| room.section), sections, section_name) {
        rooms.change("Change section", |room| room.section = section);
    }
}

/// The name of the cluster that the first of the rooms is in.
fn cluster_field(ui: &mut Ui, rooms: &mut SelectedRooms) {
    let Some(&cell) = rooms.cells.first() else { return };
    let name = graph::cluster_name(&dungeon_of(rooms.document).map, cell);
    if let Some(name) = fields::text(ui, "Cluster", name, "A name for its cluster") {
        graph::name_cluster(rooms.document, cell, name.as_deref());
    }
}

fn access(ui: &mut Ui, context: &ViewContext, cell: Cell) {
    let dungeon = dungeon_of(context.document);
    let Some(access) = context.checks.access(dungeon.map.rooms.partition_point(|room| room.at < cell)) else { return };
    let items = access.items.iter().cloned().map(ThingKind::Item);
    let held: Vec<ThingKind> = access.keys.iter().map(ThingKind::Key).chain(items).collect();
    fields::row(ui, "Access", |ui| {
        let shown = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(1.0);
            for pickup in &held {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(16.0), egui::Sense::hover());
                paint_fitted(ui, &context.skins.own.thing_icon(pickup, &dungeon.meta.defs), rect);
            }
            if held.is_empty() {
                ui.label("Nothing");
            }
        });
        shown.response.on_hover_text("What a hero can have before entering this room");
    });
}
