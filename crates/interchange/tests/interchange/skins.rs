//! Exports in a skin: finished tiles on the designer's own sheets, and decoration there and back.

use std::path::{Path, PathBuf};
use std::process::Command;

use image::{Rgba, RgbaImage};
use levelsmith_art::{Skin, SkinLoader};
use levelsmith_base::{Decor, Species, SpeciesDef, Terrain, Tile, TileDef};
use levelsmith_interchange::{ExportOptions, Format, export_for_engines, export_with};
use levelsmith_level::{Level, LevelKind, Save};
use serde_json::{Value, json};

use crate::edits::Map;
use crate::engines::{all_called, assert_has_every_key};
use crate::there_and_back::{export_over, import_file};
use crate::{exported_with, levels, run_if_installed};

/// `T` shares a tile with `#`, the water is of corner tiles on a smaller sheet, and doors are turned to their walls.
const SKIN: &str = r##"{"format": "levelsmith", "version": 2, "kind": "skin",
  "sheets": {"main": {"image": "main.png", "tile": [32, 32], "margin": 1, "spacing": 2}, "shore": {"image": "shore.png", "tile": [16, 16]}},
  "tiles": {".": {"sheet": "main", "tiles": [0, 1]}, "wall": {"sheet": "main", "tiles": [2]}, "#": {"sheet": "main", "tiles": [3]},
            "T": {"sheet": "main", "tiles": [3]}, "^": {"sheet": "main", "tiles": [4]}, "~": {"sheet": "shore", "layout": "corners", "at": [0, 0]}},
  "sprites": {"locked-door": {"sheet": "main", "tile": 5}, "hero": {"sheet": "main", "tile": 6}},
  "species": {"goblin": {"sheet": "main", "tile": 7}, "bat": {"sheet": "main", "tile": 8}}}"##;

/// A folder with the skin in `art`, and a place for exports in `out`.
struct Studio {
    folder: tempfile::TempDir,
    skin: Skin,
}

/// Each tile has a colour of its own, and a pattern that no flip leaves the same.
fn sheet(side: u32, margin: u32, spacing: u32) -> RgbaImage {
    let length = 2 * margin + 4 * side + 3 * spacing;
    RgbaImage::from_fn(length, length, |x, y| {
        let [x, y] = [x, y].map(|at| at.saturating_sub(margin));
        let pitch = side + spacing;
        Rgba([(15 * (y / pitch * 4 + x / pitch)) as u8, (7 * (x % pitch)) as u8, (5 * (y % pitch)) as u8, 255])
    })
}

impl Studio {
    fn new() -> Self {
        let folder = tempfile::tempdir().expect("a folder");
        let art = folder.path().join("art");
        for inner in ["art", "out"] {
            std::fs::create_dir(folder.path().join(inner)).expect("a folder");
        }
        sheet(32, 1, 2).save(art.join("main.png")).expect("an image");
        sheet(16, 0, 0).save(art.join("shore.png")).expect("an image");
        std::fs::write(art.join("skin.json"), SKIN).expect("a file");
        let skin = SkinLoader::on_disk().load("art/skin.json", folder.path());
        assert_eq!(skin.problems(), []);
        Self { folder, skin }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join("out").join(name)
    }

    fn options(&self) -> ExportOptions {
        ExportOptions { skin: Some(self.skin.clone()), ..ExportOptions::default() }
    }

    fn json(&self, level: &Level, name: &str) -> Value {
        serde_json::from_str(&exported_with(level, &self.path(name), &self.options())).expect("JSON")
    }
}

fn decorated() -> Level {
    let mut level = levels::small_dungeon();
    level.meta_mut().skin = Some("art/skin.json".into());
    level.meta_mut().defs.tiles.get_mut(&'T').expect("it is declared").name = Some("tree".into());
    let room = &mut level.map_mut().expect("rooms").rooms[0];
    room.place = Some("hall".into());
    let mut turned = Decor::new(Tile::new(2, 2), "main", 9);
    turned.flip_diagonal = true;
    turned.flip_x = true;
    let on_the_wall = Decor::new(Tile::new(-1, -1), "main", 10);
    // A wall's tile as decoration is no wall, and what the skin lacks is kept all the same.
    let others = [Decor::new(Tile::new(0, 1), "main", 2), Decor::new(Tile::new(4, 0), "lost", 1)];
    room.decoration =
        [Decor::new(Tile::new(2, 2), "shore", 3), turned, on_the_wall].into_iter().chain(others).collect();
    level
}

#[test]
fn a_level_in_a_skin_comes_back_the_same() {
    let studio = Studio::new();
    let mut stage = levels::generated(LevelKind::Stage, 1);
    stage.meta_mut().skin = Some("cave".into());
    for level in [decorated(), levels::gated_dungeon(), levels::generated(LevelKind::Dungeon, 1), stage] {
        for (name, prefix) in [("a.tmx", ""), ("a.tmj", "ls_")] {
            export_over(
                &level,
                &studio.path(name),
                ExportOptions { property_prefix: prefix.parse().ok(), ..studio.options() },
            );
            assert_eq!(import_file(&studio.path(name)).to_text(), level.to_text());
        }
    }
}

#[test]
fn decoration_that_no_skin_can_draw_comes_back_too() {
    assert_eq!(Map::of(&decorated()).import().unwrap().file.to_text(), decorated().to_text());
}

#[test]
fn tiles_are_those_of_the_designers_own_file_and_the_skins_path_leads_from_the_map() {
    let studio = Studio::new();
    let options = ExportOptions { folder: Some(studio.folder.path().to_owned()), ..studio.options() };
    let exported = export_with(&decorated(), Format::Tiled, &studio.path("a.tmj"), &options).unwrap();
    let names: Vec<_> = exported.files.iter().map(|file| file.path.file_name().unwrap()).collect();
    assert_eq!(names, ["a.tmj", "a-tiles.png", "a-tiles-shore.png"]);
    let mut map = Map(serde_json::from_slice(&exported.files[0].bytes).unwrap());
    let main = &map.0["tilesets"][0];
    assert_eq!(
        json!([main["image"], main["firstgid"], main["spacing"], map.0["tilewidth"]]),
        json!(["../art/main.png", 1, 2, 32])
    );
    assert_eq!(
        (map.list("walls", "data")[0].clone(), map.object("things", "enemy")["gid"].clone()),
        (json!(3), json!(8))
    );
    assert_eq!(map.import().unwrap().file.meta().skin.as_deref(), Some("../art/skin.json"));
}

#[test]
fn what_is_painted_or_erased_with_the_skins_tiles_comes_back() {
    let studio = Studio::new();
    let mut map = Map(studio.json(&decorated(), "a.tmj"));
    let at = |x: usize, y: usize| (y + 1) * 21 + x + 1;
    map.list("decoration", "data")[0] = json!(0);
    map.list("decoration-2", "data")[at(2, 2)] = json!(0);
    map.list("decoration", "data")[at(8, 1)] = json!(0x4000_0000 | 12);
    map.list("terrain", "data")[at(1, 0)] = json!(5);
    map.list("floor", "data")[at(2, 0)] = json!(14);
    map.object("things", "enemy")["gid"] = json!(9);
    let rooms = map.rooms().rooms;
    let pieces = |room: usize| {
        rooms[room].decoration.iter().map(|it| (it.at.x, it.at.y, it.tile, it.flip_y)).collect::<Vec<_>>()
    };
    assert_eq!(pieces(0), [(2, 0, 13, false), (4, 0, 1, false), (0, 1, 2, false), (2, 2, 3, false)]);
    assert_eq!(pieces(1), [(1, 1, 11, true)]);
    assert_eq!(
        [Tile::new(1, 0), Tile::new(0, 1)].map(|tile| rooms[0].floor.get(tile)),
        [Terrain::Spikes, Terrain::Floor]
    );
    assert_eq!(rooms[1].things[0].kind, levelsmith_base::ThingKind::Enemy(Species::Bat.into()));
}

#[test]
fn declaring_names_changes_no_number_in_any_format() {
    let studio = Studio::new();
    for mut level in [decorated(), levels::gated_dungeon()] {
        let numbers = |level: &Level| {
            let engine = export_for_engines(level, &studio.path("a.json"), &studio.options()).unwrap();
            let engine: Value = serde_json::from_slice(&engine.files[0].bytes).unwrap();
            let [tiled, ldtk] = ["a.tmj", "a.ldtk"].map(|name| studio.json(level, name));
            let of_ldtk = ["gridTiles", "intGridCsv", "__tile"].map(|name| all_called(name, &ldtk["levels"]));
            json!([all_called("data", &tiled), all_called("gid", &tiled), of_ldtk, all_called("layers", &engine)])
        };
        let before = numbers(&level);
        let defs = &mut level.meta_mut().defs;
        defs.tiles.extend(['!', 'A', 'é'].map(|mark| (mark, TileDef::new(Terrain::Water, None))));
        defs.species
            .extend((0..200).map(|number| (format!("ant {number}").into(), SpeciesDef::new(Species::Bat, None))));
        assert!(numbers(&level) == before);
    }
}

#[test]
fn declaring_a_name_changes_no_gates_number_without_a_skin() {
    let mut level = levels::gated_dungeon();
    let before = Map::of(&level).list("doorways", "data").clone();
    level.meta_mut().defs.tiles.insert('A', TileDef::new(Terrain::Water, None));
    assert_eq!(*Map::of(&level).list("doorways", "data"), before);
}

/// Draws tiles as a game would, from what an export says of them alone.
struct Canvas(RgbaImage);

impl Canvas {
    const SIDE: u32 = 32;

    fn new() -> Self {
        Self(RgbaImage::new(21 * Self::SIDE, 14 * Self::SIDE))
    }

    /// `flips` are those in x, in y and across the diagonal.
    fn draw(&mut self, image: &Path, from: [u32; 2], to: [i64; 2], flips: [bool; 3]) {
        let sheet = image::open(image).expect("an image").into_rgba8();
        let tile = RgbaImage::from_fn(Self::SIDE, Self::SIDE, |x, y| {
            let x = if flips[0] { Self::SIDE - 1 - x } else { x };
            let y = if flips[1] { Self::SIDE - 1 - y } else { y };
            let [x, y] = if flips[2] { [y, x] } else { [x, y] };
            *sheet.get_pixel(from[0] + x, from[1] + y)
        });
        image::imageops::overlay(&mut self.0, &tile, to[0], to[1]);
    }
}

fn whole(value: &Value) -> i64 {
    value.as_i64().expect("a whole number")
}

fn drawn_from_engine_json(studio: &Studio, level: &Level) -> RgbaImage {
    let exported = export_for_engines(level, &studio.path("a.json"), &studio.options()).expect("an export");
    for file in &exported.files {
        std::fs::write(&file.path, &file.bytes).expect("a file");
    }
    let text = String::from_utf8(exported.files[0].bytes.clone()).expect("text");
    let read_back = levelsmith_level::read(text.clone()).expect("a level file").file;
    assert_eq!(read_back.levels()[0].to_engine_json(), level.to_engine_json());
    let json: Value = serde_json::from_str(&text).expect("JSON");
    let mut canvas = Canvas::new();
    for room in json["rooms"].as_array().expect("rooms") {
        for layer in room["derived"]["layers"].as_array().expect("layers") {
            let rows: Vec<Vec<u32>> = serde_json::from_value(layer["tiles"].clone()).expect("rows");
            for (place, &number) in rows.iter().flatten().enumerate().filter(|(_, number)| **number != 0) {
                let plain = i64::from(number & 0x1fff_ffff);
                let mut tilesets = json["tilesets"].as_array().expect("tilesets").iter();
                let tileset = tilesets.rfind(|it| whole(&it["first"]) <= plain).expect("a tileset");
                let [first, columns, margin, spacing] =
                    ["first", "columns", "margin", "spacing"].map(|it| whole(&tileset[it]));
                let from = [(plain - first) % columns, (plain - first) / columns]
                    .map(|at| (margin + at * (32 + spacing)) as u32);
                let in_room = [place as i64 % 7, place as i64 / 7];
                let to = [0, 1]
                    .map(|axis| (whole(&room["at"][axis]) * 7 + in_room[axis]) * 32 + whole(&layer["offset"][axis]));
                let flips = [31, 30, 29].map(|bit| number >> bit & 1 == 1);
                canvas.draw(&studio.path(tileset["image"].as_str().expect("a path")), from, to, flips);
            }
        }
    }
    canvas.0
}

fn drawn_from_ldtk(studio: &Studio, level: &Level) -> RgbaImage {
    let exported = export_with(level, Format::Ldtk, &studio.path("a.ldtk"), &studio.options()).expect("an export");
    for file in &exported.files {
        std::fs::write(&file.path, &file.bytes).expect("a file");
    }
    assert_has_every_key(&serde_json::from_slice(&exported.files[0].bytes).expect("JSON"));
    let project: ldtk2::Ldtk = serde_json::from_slice(&exported.files[0].bytes).expect("a project");
    let mut canvas = Canvas::new();
    for room in &project.levels {
        for layer in room.layer_instances.iter().flatten().rev() {
            for tile in &layer.grid_tiles {
                let image = studio.path(layer.tileset_rel_path.as_ref().expect("a tileset"));
                let to = [
                    room.world_x + layer.px_total_offset_x + tile.px[0],
                    room.world_y + layer.px_total_offset_y + tile.px[1],
                ];
                canvas.draw(
                    &image,
                    [tile.src[0] as u32, tile.src[1] as u32],
                    to,
                    [tile.f & 1 != 0, tile.f & 2 != 0, false],
                );
            }
        }
    }
    canvas.0
}

#[test]
fn tiled_ldtk_and_the_json_for_engines_all_show_the_designers_pixels() {
    let studio = Studio::new();
    let level = decorated();
    let ours = drawn_from_engine_json(&studio, &level);
    // The top left pixel of the tile that is turned at (2, 2) is the bottom left one of tile 9.
    assert_eq!(*ours.get_pixel(3 * 32, 3 * 32), Rgba([15 * 9, 0, 5 * 31, 255]));
    assert_eq!(*ours.get_pixel(32 + 2, 3), Rgba([15 * 2, 7 * 2, 5 * 3, 255]), "a wall");
    assert!(ours == drawn_from_ldtk(&studio, &level));
    let [map, picture] = ["a.tmx", "drawn.png"].map(|name| studio.path(name));
    export_over(&level, &map, studio.options());
    let hidden = ["rooms", "doors", "stairs", "things"].map(|layer| ["--hide-layer", layer]).concat();
    let mut tiled = Command::new("tmxrasterizer");
    let Some(_) = run_if_installed(tiled.arg("--no-smoothing").args(hidden).args([&map, &picture])) else { return };
    // Tiled makes room for the layer of corners, which is moved by half a tile.
    let theirs =
        image::imageops::crop_imm(&image::open(&picture).unwrap().into_rgba8(), 16, 16, ours.width(), ours.height())
            .to_image();
    let worst = theirs.iter().zip(ours.iter()).map(|(theirs, ours)| theirs.abs_diff(*ours)).max();
    assert!(worst <= Some(2), "it differs by {worst:?}");
}

#[test]
fn an_export_never_writes_over_a_sheet_of_its_skin() {
    let studio = Studio::new();
    let art = studio.folder.path().join("art");
    std::fs::rename(art.join("main.png"), art.join("a-tiles.png")).unwrap();
    std::fs::write(art.join("skin.json"), SKIN.replace("main.png", "a-tiles.png")).unwrap();
    let options =
        ExportOptions { skin: Some(SkinLoader::on_disk().load("skin.json", &art)), ..ExportOptions::default() };
    let refusal = export_with(&decorated(), Format::Tiled, &art.join("a.tmx"), &options).unwrap_err();
    assert!(refusal.to_string().contains("a sheet of the skin"), "{refusal}");
}
