//! The sheets of the document's skin, from which the decoration tool is loaded.

use egui::{Rect, ScrollArea, Ui};
use levelsmith_art::{BuiltInSkin, Rgba, Scene, Skin, SkinSheet, TILE};
use levelsmith_base::{Size, Theme, Tile};
use levelsmith_edit::action::Axis;
use levelsmith_edit::{Command, DecorStamp, Tool, Toolbox};

use crate::look::widgets::{from_right, hint, paint_fitted, section, small_icon, swatch};
use crate::look::{Icon, SheetArea, fields};

/// From one tile to the next, in points. A sheet that is too wide for that scrolls.
const PITCHES: std::ops::RangeInclusive<f32> = 17.0..=33.0;
/// What is left free under the sheet, for the decoration in hand and its buttons.
const FOOT_HEIGHT: f32 = 44.0;

#[derive(Default)]
pub(super) struct DecorPalette {
    /// The sheet that is shown, if it is not the first.
    sheet: Option<String>,
}

impl DecorPalette {
    /// An entry among the tiles, which takes up the tool.
    pub(super) fn entry(ui: &mut Ui, tools: &mut Toolbox) {
        let paint = |ui: &Ui, rect: Rect| {
            let icon = Icon::of(Command::Decorate).expect("each tool has an icon");
            icon.paint(ui.painter(), rect.shrink(6.0), ui.visuals().text_color());
        };
        if swatch(ui, "Decoration", tools.tool == Tool::Decorate, paint).clicked() {
            tools.tool = Tool::Decorate;
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, skin: &Skin, tools: &mut Toolbox) {
        section(ui, "Decoration");
        let chosen = self.sheet.as_deref().and_then(|name| skin.sheet_named(name));
        let Some(sheet) = chosen.or(skin.sheets().first()) else {
            return hint(ui, "This skin has no sheet to take tiles from. Choose another in the inspector.");
        };
        if skin.sheets().len() > 1 {
            let names = skin.sheets().iter().map(SkinSheet::name);
            if let Some(name) = fields::choice(ui, "Sheet", Some(sheet.name()), names, ToString::to_string) {
                self.sheet = Some(name.to_owned());
            }
        }
        if let Some(theme) = theme_of(skin) {
            ready_made(ui, theme, skin, &mut tools.decor);
        }
        let pitch = (ui.available_width() / sheet.columns() as f32).floor().clamp(*PITCHES.start(), *PITCHES.end());
        let height = (ui.available_height() - FOOT_HEIGHT).max(pitch);
        ScrollArea::both().id_salt(sheet.name()).max_height(height).show(ui, |ui| {
            let area = SheetArea::show(ui, skin, sheet, pitch);
            pick(ui, &area, sheet, &mut tools.decor);
        });
        if tools.decor.pieces().is_empty() {
            return hint(ui, "Click a tile, or drag over several. Decoration changes no rule.");
        }
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(34.0), egui::Sense::hover());
            paint_fitted(ui, &picture(&tools.decor, skin), rect);
            from_right(ui, |ui| turning_buttons(ui, &mut tools.decor));
        });
    }
}

fn theme_of(skin: &Skin) -> Option<Theme> {
    BuiltInSkin::ALL.iter().find(|built_in| built_in.skin() == skin)?.name().parse().ok()
}

/// A theme's inlays whole, as they take many flips to lay, and its tiles that lie far along the sheet.
fn ready_made(ui: &mut Ui, theme: Theme, skin: &Skin, held: &mut DecorStamp) {
    let ornaments = theme.ornaments();
    let corner = Tile::new(0, 0);
    let mut entries = vec![
        ("Carpet".to_owned(), ornaments.carpet(corner, Size::new(3, 3))),
        ("Long carpet".to_owned(), ornaments.carpet(corner, Size::new(7, 3))),
        ("Round inlay".to_owned(), ornaments.emblem(Tile::new(1, 1))),
        ("For a corner".to_owned(), vec![ornaments.in_corner(corner)]),
    ];
    for (place, tiles) in [("wall", ornaments.hangings), ("floor", ornaments.litter)] {
        for &tile in tiles {
            entries.push((format!("Tile {tile}, for a {place}"), vec![ornaments.on_floor(tile, corner)]));
        }
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(3.0);
        for (label, pieces) in entries {
            let stamp = DecorStamp::of_pieces(pieces);
            let scene = picture(&stamp, skin);
            if swatch(ui, &label, *held == stamp, |ui, rect| paint_fitted(ui, &scene, rect)).clicked() {
                *held = stamp;
            }
        }
    });
}

fn pick(ui: &Ui, area: &SheetArea, sheet: &SkinSheet, stamp: &mut DecorStamp) {
    let held = stamp.pieces().iter().filter(|piece| *piece.sheet == *sheet.name());
    if let Some(block) = held.map(|piece| area.rect_of_tile(piece.tile)).reduce(Rect::union) {
        area.outline(block);
    }
    if let Some(drag) = area.drag(ui) {
        *stamp =
            DecorStamp::of_block(sheet.name(), sheet.columns(), [drag.first, drag.last].map(|it| area.tile_at(it)));
    } else if let Some(place) = area.hovered() {
        area.aim(area.rect_of(place));
    }
}

/// Laid out from the right.
fn turning_buttons(ui: &mut Ui, stamp: &mut DecorStamp) {
    let icon = |command| Icon::of(command).expect("it is on a bar too");
    if small_icon(ui, icon(Command::Redo), "Turn the decoration") {
        stamp.turn();
    }
    if small_icon(ui, icon(Command::MirrorDown), "Flip the decoration top to bottom") {
        stamp.flip(Axis::TopBottom);
    }
    if small_icon(ui, icon(Command::MirrorAcross), "Flip the decoration left to right") {
        stamp.flip(Axis::LeftRight);
    }
}

fn picture(stamp: &DecorStamp, skin: &Skin) -> Scene {
    let rect = |x: i32, y: i32, width: i32, height: i32| {
        levelsmith_art::Rect::new(x as f32 * TILE, y as f32 * TILE, width as f32 * TILE, height as f32 * TILE)
    };
    let size = stamp.size();
    let mut scene = Scene::with_skin(rect(0, 0, size.width, size.height), Rgba::CLEAR, skin);
    for piece in stamp.pieces() {
        scene.decor(piece, rect(piece.at.x, piece.at.y, 1, 1));
    }
    scene
}
