//! Skins, from their files to pixels. The tests paint their own sheets.

#![expect(clippy::unwrap_used, reason = "a helper of a test fails as the test does")]

mod declared;
mod drawing;
mod loading;
mod tiling;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use levelsmith_art::{Doorway, Finished, Rect, Rgba, RoomArt, Scene, SheetTile, Skin, SkinLayer, SkinLoader};
use levelsmith_base::{Cell, Defs, Floor, Room, Size, Terrain, Tile, TileDef};
use levelsmith_level::skin::SheetGrid;

/// In the margins of a sheet, and in no tile.
const GUTTER: Rgba = Rgba::hex(0x00ff01);

/// A colour that says which tile it is of. No built-in sprite has one.
fn color_of(tile: u32) -> Rgba {
    Rgba::hex(0xfd0000 + tile)
}

/// A PNG of `columns` x `rows` tiles, each of its own colour.
fn sheet(grid: SheetGrid, [columns, rows]: [u32; 2]) -> Vec<u8> {
    let [width, height] = grid.corner_of([columns, rows]).map(|side| (side - grid.spacing) as f32);
    let mut scene = Scene::new(Rect::new(0.0, 0.0, width, height), GUTTER);
    for tile in 0..columns * rows {
        let [x, y] = grid.corner_of([tile % columns, tile / columns]);
        scene.rect(Rect::new(x as f32, y as f32, grid.tile[0] as f32, grid.tile[1] as f32), color_of(tile));
    }
    scene.to_png(1.0).unwrap()
}

/// 16 x 16 tiles of 8 pixels, so that each mask can have the tile of its own number.
fn usual_sheet() -> Vec<u8> {
    sheet(SheetGrid::new([8, 8]), [16, 16])
}

fn loader_of(files: Vec<(&str, Vec<u8>)>) -> SkinLoader {
    let files: HashMap<PathBuf, Vec<u8>> = files.into_iter().map(|(path, bytes)| (path.into(), bytes)).collect();
    SkinLoader::new(move |path| files.get(path).cloned().ok_or(io::ErrorKind::NotFound.into()))
}

fn skin_text(fields: &str) -> Vec<u8> {
    format!(r#"{{"format": "levelsmith", "version": 2, "kind": "skin", {fields}}}"#).into()
}

/// The skin of `fields`, with `files` beside it.
fn load(fields: &str, mut files: Vec<(&str, Vec<u8>)>) -> Skin {
    files.push(("skin.json", skin_text(fields)));
    loader_of(files).load("skin.json", Path::new(""))
}

/// The skin of `fields` over the usual sheet, which it calls `s`.
fn skin(fields: &str) -> Skin {
    let fields = format!(r#""sheets": {{"s": {{"image": "s.png", "tile": [8, 8]}}}}, {fields}"#);
    load(&fields, vec![("s.png", usual_sheet())])
}

fn messages(skin: &Skin) -> Vec<String> {
    skin.problems().iter().map(|problem| format!("{} {}", problem.rule, problem.message)).collect()
}

/// A room in which `m` is like water.
fn room(rows: &[&str]) -> Room {
    let mut defs = Defs::default();
    defs.tiles.insert('m', TileDef::new(Terrain::Water, None));
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    Room::new(Cell::new(0, 0), Floor::parse(rows, size, &defs).unwrap())
}

/// The skin's own tiles on one layer of `room`.
fn layer_with_doors(skin: &Skin, room: &Room, doors: [Doorway; 4], layer: SkinLayer) -> HashMap<Tile, SheetTile> {
    let mut own = HashMap::new();
    for tile in skin.finished_tiles(&RoomArt::of(room, doors)) {
        if let Finished::Own(picture) = tile.picture
            && tile.layer == layer
        {
            own.insert(tile.at, picture);
        }
    }
    own
}

fn layer(skin: &Skin, room: &Room, layer: SkinLayer) -> HashMap<Tile, SheetTile> {
    layer_with_doors(skin, room, [Doorway::Wall; 4], layer)
}
