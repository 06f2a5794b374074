//! What the tools can be loaded with. A click on an entry also takes up the tool that uses it.

use egui::{Rect, Stroke, StrokeKind, Ui, Vec2};
use levelsmith_art::{Doorway, GateArt, Scene, Scenery, Skin, palette, sprites};
use levelsmith_base::{
    Color, Defs, DoorKind, Hazard, Item, Name, Role, Species, SpotKind, Terrain, Thing, ThingKind, capitalized,
};
use levelsmith_edit::{Content, RoomBoard, Stamp, Tool, Toolbox};
use levelsmith_level::skin::TileRole;
use levelsmith_shell::color32;

use super::RoomsKind;
use super::canvas::{mapped, stamp_picture};
use super::decor_palette::DecorPalette;
use super::gate_palette::GatePalette;
use crate::look::fields::Typed;
use crate::look::widgets::{backdrop, named_area, paint_fitted, paint_sprite, section, swatch, title_case};
use crate::look::{Colors, fields};
use crate::views::dungeon::has_free_rules;

/// The things that only a stage has.
pub(super) const STAGE_THINGS: [ThingKind; 3] = [ThingKind::Exit, ThingKind::Chest, ThingKind::Spawner];

/// The species that `defs` allow, built-in ones first.
pub(crate) fn species(defs: &Defs) -> impl Iterator<Item = ThingKind> {
    let own = defs.species.keys().cloned().map(Name::Own);
    Species::ALL.iter().map(|&species| species.into()).chain(own).map(ThingKind::Enemy)
}

/// The items that `defs` allow, the designer's own first, as the list is long.
pub(crate) fn items(defs: &Defs) -> impl Iterator<Item = ThingKind> {
    defs.items.keys().cloned().map(Name::Own).chain(Item::ALL.iter().map(|&item| item.into())).map(ThingKind::Item)
}

pub(crate) fn hazards() -> impl Iterator<Item = ThingKind> {
    Hazard::ALL.iter().copied().map(ThingKind::Hazard)
}

pub(super) fn about_hazard(hazard: Hazard) -> &'static str {
    match hazard {
        Hazard::Blade => "It darts at a hero in its row or column, up to 4 tiles away.",
        Hazard::Rockfall => "Rocks fall on a hero who stays within 3 tiles of it.",
        Hazard::Icicle => "It falls when the hero is within 2 tiles, and bursts over the tiles round it.",
        Hazard::Flame => "Every 3 seconds it burns 2 tiles each way, along its row and its column by turns.",
    }
}

/// The marks of the tiles that `content` may have.
pub(crate) fn tile_marks(content: &Content) -> impl Iterator<Item = char> {
    let all = Terrain::ALL.iter().map(|terrain| terrain.mark()).chain(content.meta().defs.tiles.keys().copied());
    all.filter(|&mark| content.terrain_of(mark).is_some())
}

pub(crate) fn tile_name(mark: char, defs: &Defs) -> String {
    match Terrain::from_mark(mark) {
        Some(Terrain::Solid) => "Solid block".to_owned(),
        Some(Terrain::Block) => "Movable block".to_owned(),
        Some(terrain) => title_case(terrain),
        None => match defs.tiles.get(&mark).and_then(|def| def.name.as_deref()) {
            Some(name) => format!("{} ({mark})", capitalized(name)),
            None => format!("Tile {mark}"),
        },
    }
}

pub(crate) fn stamp_name(stamp: &Stamp) -> String {
    match stamp {
        Stamp::Role(role) => title_case(role),
        Stamp::Thing(kind @ ThingKind::Marker(_)) => {
            RoomBoard::spot_kind(kind).map_or_else(|| title_case(kind), |spot| title_case(format!("{spot} spot")))
        }
        Stamp::Thing(kind) => title_case(kind),
    }
}

pub(crate) fn name_of(thing: &Thing) -> String {
    if thing.puzzle().is_some() { title_case(thing.in_words()) } else { stamp_name(&Stamp::Thing(thing.kind.clone())) }
}

pub(crate) fn group(ui: &mut Ui, title: &str, add: impl FnOnce(&mut Ui)) {
    section(ui, title);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        add(ui);
    });
}

fn picture(ui: &mut Ui, label: &str, is_selected: bool, scene: &Scene) -> bool {
    swatch(ui, label, is_selected, |ui, rect| paint_fitted(ui, scene, rect)).clicked()
}

pub(super) fn show<K: RoomsKind>(
    ui: &mut Ui,
    content: &Content,
    art: &GateArt,
    tools: &mut Toolbox,
    gates: &mut GatePalette,
    marker_name: &mut String,
) {
    let defs = &content.meta().defs;
    let Some(subject) = mapped(content) else { return };
    let skin = art.skin();
    ui.spacing_mut().item_spacing.y = 3.0;
    group(ui, "Tiles", |ui| {
        for mark in tile_marks(content) {
            let is_held = tools.tool.paints_tiles() && tools.tile == mark;
            if picture(ui, &tile_name(mark, defs), is_held, &skin.tile_icon(mark, defs, subject.scenery())) {
                tools.tile = mark;
                tools.take_painting_tool();
            }
        }
        DecorPalette::entry(ui, tools);
    });
    if K::HAS_LOCKS {
        // The free rules read no sections, so there they come only with their tool.
        if !has_free_rules(content) {
            group(ui, "Sections", |ui| sections(ui, tools));
        }
        group(ui, "Doors", |ui| doors(ui, tools, skin));
        gates.show(ui, Some(subject.map()), defs, tools, art);
    }
    for (title, mut stamps) in stamp_groups(content) {
        stamps.retain(|stamp| content.takes(stamp));
        if stamps.is_empty() {
            continue;
        }
        group(ui, title, |ui| {
            for entry in stamps {
                stamp(ui, tools, &stamp_name(&entry), entry, art);
            }
        });
    }
    section(ui, "Marker");
    let marker = |name: &str| Stamp::Thing(ThingKind::Marker(name.into()));
    ui.horizontal(|ui| {
        stamp(ui, tools, "Marker", marker(marker_name), art);
        if let Some(Typed { text: name, has_changed: true }) =
            fields::bare_text(ui, "Marker name", marker_name, "Its name")
        {
            *marker_name = name.trim().to_owned();
            tools.tool = Tool::Place;
            tools.stamp = marker(marker_name);
        }
    });
}

/// What can be placed in a dungeon or a mission, under its titles.
pub(crate) fn dungeon_stamps(defs: &Defs) -> [(&'static str, Vec<Stamp>); 4] {
    // It lies beside its lock, among the gates.
    let small_key = ThingKind::Item(Item::SmallKey.into());
    [
        ("Roles", Role::ALL.iter().copied().map(Stamp::Role).collect()),
        ("Keys", Color::ALL.iter().copied().map(ThingKind::Key).map(Stamp::Thing).collect()),
        ("Enemies", species(defs).map(Stamp::Thing).collect()),
        ("Items", items(defs).filter(|item| *item != small_key).map(Stamp::Thing).collect()),
    ]
}

/// All that can be placed in any document with rooms.
fn stamp_groups(content: &Content) -> Vec<(&'static str, Vec<Stamp>)> {
    let mut groups = Vec::from(dungeon_stamps(&content.meta().defs));
    groups.push(("Hazards", hazards().map(Stamp::Thing).collect()));
    groups.push(("Things", STAGE_THINGS.map(Stamp::Thing).into()));
    if matches!(content, Content::RoomSet(_)) {
        groups.push(("Spots", SpotKind::ALL.iter().copied().map(RoomBoard::spot_marker).map(Stamp::Thing).collect()));
    }
    groups
}

pub(crate) fn stamp(ui: &mut Ui, tools: &mut Toolbox, name: &str, stamp: Stamp, art: &GateArt) {
    if picture(ui, name, tools.tool == Tool::Place && tools.stamp == stamp, &stamp_picture(&stamp, art)) {
        tools.tool = Tool::Place;
        tools.stamp = stamp;
    }
}

pub(crate) fn section_name(section: &Option<Color>) -> String {
    section.map_or_else(|| "Open".to_owned(), title_case)
}

/// A small button in a key's colour, with its shape.
pub(crate) fn color_chip(ui: &mut Ui, color: Option<Color>, label: &str, is_selected: bool) -> bool {
    let response = named_area(ui, Vec2::new(21.5, 26.0), label, is_selected);
    let colors = Colors::of(ui);
    backdrop(ui, &response, is_selected, colors.raised);
    let middle = Rect::from_center_size(response.rect.center(), Vec2::splat(18.0));
    match color {
        Some(color) => paint_sprite(ui, sprites::key_emblem(color), middle),
        None => {
            ui.painter().rect_filled(middle.shrink(3.0), 2, color32(palette::GREY));
        }
    }
    if is_selected {
        ui.painter().rect_stroke(response.rect, 5, Stroke::new(1.5, colors.accent), StrokeKind::Inside);
    }
    response.on_hover_text(label).clicked()
}

pub(crate) fn sections(ui: &mut Ui, tools: &mut Toolbox) {
    for section in std::iter::once(None).chain(Color::ALL.iter().copied().map(Some)) {
        let is_held = tools.tool == Tool::Section && tools.section == section;
        if color_chip(ui, section, &format!("{} section", section_name(&section)), is_held) {
            tools.tool = Tool::Section;
            tools.section = section;
        }
    }
}

pub(crate) fn doors(ui: &mut Ui, tools: &mut Toolbox, skin: &Skin) {
    let plain = [(DoorKind::Open, Doorway::Open, "Open door"), (DoorKind::Cracked, Doorway::Cracked, "Cracked wall")];
    let plain = plain.into_iter().map(|(kind, doorway, name)| (kind, doorway, name.to_owned()));
    let lock = |&color: &Color| {
        (DoorKind::Locked(color.into()), Doorway::Locked(color.into()), title_case(format!("{color} lock")))
    };
    for (kind, doorway, name) in plain.chain(Color::ALL.iter().map(lock)) {
        let mut scene = skin.tile_role_icon(TileRole::Wall, None);
        let center = scene.bounds.center();
        if kind == DoorKind::Open {
            scene
                .sprite_centered(Scenery::Dungeon.terrain(Terrain::Floor).part(3, 0, 10, 16), center)
                .tint(palette::STONE);
            scene.frame(
                levelsmith_art::Rect::around(center, 12.0, 20.0),
                levelsmith_art::Stroke::new(2.0, palette::MIST),
            );
        }
        for sprite in skin.doorway(doorway).into_iter().chain(kind.keys().iter().map(sprites::key_emblem)) {
            scene.sprite_centered(sprite, center);
        }
        if picture(ui, &name, tools.tool == Tool::Door && tools.door == kind, &scene) {
            tools.tool = Tool::Door;
            tools.door = kind;
        }
    }
}
