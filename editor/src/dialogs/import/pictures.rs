//! The two pictures of an import: what the map was taken for, and the rooms.

use egui::{Rect, Ui, Vec2};
use levelsmith_art::{MapView, Mapped, Overlays, Rgba, Scene, Skin, Stroke, Survey, TILE, palette};
use levelsmith_base::{Cell, Room, RoomMap, RoomSet, Size, Span, Thing, ThingKind, Tile, stable_hash};
use levelsmith_dungeon::{Difficulty, Dungeon, Limits};
use levelsmith_interchange::{MapPreview, Surface};
use levelsmith_level::Level;
use levelsmith_shell::{Camera, paint_scene};

use crate::look::widgets::named_area;
use crate::look::{Colors, art_theme};

const MOST_ROOMS_SHOWN: usize = 60;
const PADDING: f32 = 6.0;
/// What lies over each place that is not floor.
const SOLID_TINT: Rgba = Rgba { r: 225, g: 55, b: 60, a: 130 };
const WATER_TINT: Rgba = Rgba { r: 40, g: 120, b: 255, a: 130 };
const OUTSIDE_TINT: Rgba = Rgba { r: 0, g: 0, b: 0, a: 170 };
const ROOM_FRAME_WIDTH: f32 = 3.0;

/// Each is drawn once for a trial.
#[derive(Default)]
pub(super) struct Pictures {
    map: Option<Scene>,
    rooms: Option<Scene>,
}

impl Pictures {
    /// Shows `map`, and gives the place that was clicked.
    pub(super) fn map(&mut self, ui: &mut Ui, map: &MapPreview, skin: &Skin, size: Vec2) -> Option<(Surface, u32)> {
        let response = named_area(ui, size, "The map", false);
        let camera = paint(ui, self.map.get_or_insert_with(|| map_scene(map, skin)), response.rect);
        let point = camera.to_scene(response.hover_pos().or(response.interact_pointer_pos())?);
        let tile = Tile::new((point.x / TILE).floor() as i32, (point.y / TILE).floor() as i32);
        let (surface, gid) = map.places[tile.index_in(map.size)?];
        let stroke = egui::Stroke::new(1.5, Colors::of(ui).accent);
        ui.painter().rect_stroke(camera.rect_to_screen(rect_of(tile)), 0, stroke, egui::StrokeKind::Outside);
        let what = match surface {
            Surface::Void | Surface::Outside => "outside",
            Surface::Floor => "floor",
            Surface::Solid => "solid",
            Surface::Water => "water",
        };
        let response = response.on_hover_text_at_pointer(format!("{}, {what}", map.tiles[&gid]));
        if response.clicked() { Some((surface, gid)) } else { None }
    }

    pub(super) fn rooms(&mut self, ui: &mut Ui, set: Option<&RoomSet>, skin: &Skin, size: Vec2) {
        let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
        if let Some(set) = set {
            paint(ui, self.rooms.get_or_insert_with(|| rooms_scene(ui, set, skin, rect)), rect);
        }
    }
}

fn paint(ui: &Ui, scene: &Scene, rect: Rect) -> Camera {
    ui.painter().rect_filled(rect, 5, Colors::of(ui).canvas);
    let camera = Camera::fit(scene.bounds, rect.shrink(PADDING));
    paint_scene(&ui.painter_at(rect), scene, camera);
    camera
}

fn rect_of(tile: Tile) -> levelsmith_art::Rect {
    area_of(tile, Size::new(1, 1))
}

fn area_of(corner: Tile, size: Size) -> levelsmith_art::Rect {
    let [x, y, width, height] = [corner.x, corner.y, size.width, size.height].map(|tiles| tiles as f32 * TILE);
    levelsmith_art::Rect::new(x, y, width, height)
}

/// Where the art is not at hand, each tile has a grey of its own, so that the map's pattern still shows.
fn grey_of(gid: u32) -> Rgba {
    const DARKEST: u8 = 120;
    const SHADES: u64 = 90;
    let shade = DARKEST + (stable_hash(&gid.to_le_bytes()) % SHADES) as u8;
    Rgba { r: shade, g: shade, b: shade, a: u8::MAX }
}

fn map_scene(map: &MapPreview, skin: &Skin) -> Scene {
    let mut scene = Scene::with_skin(area_of(Tile::default(), map.size), Rgba::CLEAR, skin);
    let places = || Tile::all_within(map.size).zip(&map.places);
    for (tile, &(surface, gid)) in places() {
        if surface != Surface::Void {
            scene.rect(rect_of(tile), grey_of(gid));
        }
    }
    for decor in map.art.iter() {
        scene.decor(decor, rect_of(decor.at));
    }
    for (tile, (surface, _)) in places() {
        match surface {
            Surface::Solid => scene.rect(rect_of(tile), SOLID_TINT),
            Surface::Water => scene.rect(rect_of(tile), WATER_TINT),
            Surface::Outside => scene.rect(rect_of(tile), OUTSIDE_TINT),
            Surface::Void | Surface::Floor => {}
        }
    }
    for &(corner, size) in &map.rooms {
        scene.frame(area_of(corner, size), Stroke::new(ROOM_FRAME_WIDTH, palette::YELLOW));
    }
    scene
}

/// The first rooms of `set`, in as many columns as show them largest in `rect`.
fn rooms_scene(ui: &Ui, set: &RoomSet, skin: &Skin, rect: Rect) -> Scene {
    let count = set.rooms.len().min(MOST_ROOMS_SHOWN);
    let grid_for = |columns: usize| Size::new(columns as i32, count.div_ceil(columns) as i32);
    let scale_of = |grid: &Size| {
        let across = rect.width() / (grid.width * (set.room_size.width + 2)) as f32;
        across.min(rect.height() / (grid.height * (set.room_size.height + 2)) as f32)
    };
    let grid = (1..=count).map(grid_for).max_by(|a, b| scale_of(a).total_cmp(&scale_of(b)));
    let mut map = RoomMap::new(grid.expect("an imported set has a room"), set.room_size);
    for (template, cell) in set.rooms[..count].iter().zip(Cell::all_within(map.grid)) {
        let room = map.rooms.push_mut(Room::new(cell, template.floor.clone()));
        room.decoration = template.decoration.clone();
        room.things.extend(template.species.iter().map(|(&at, name)| Thing::new(at, ThingKind::Enemy(name.clone()))));
    }
    let mut dungeon = Dungeon::new(Difficulty::Normal, Limits::new(Span::exactly(1), 0, 0), map);
    dungeon.meta.defs = set.meta.defs.clone();
    let level = Level::from(dungeon);
    let subject = Mapped::of(&level).expect("a dungeon is made of rooms");
    let survey = Survey::new(subject.map());
    let mut view = MapView::new(subject, &survey);
    view.theme = art_theme(ui);
    view.overlays = Overlays::NONE;
    view.grid = false;
    view.skin = skin;
    // At full size, so that the art is shown however small the picture is.
    let mut scene = view.scene(view.bounds(), 1.0);
    scene.bounds = view.bounds();
    // In a skin, the walls of two rooms may look like one.
    for room in &subject.map().rooms {
        scene.frame(view.geometry().floor_rect(room.at).grown(TILE), Stroke::new(ROOM_FRAME_WIDTH, palette::NIGHT));
    }
    scene
}
