//! Maps that were made in Tiled become room sets.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use levelsmith_base::{Direction, RoomSet, Sides, Size, Spot, SpotKind, Tile};
use levelsmith_interchange::{ImportOptions, Imported, import};
use levelsmith_level::{AnyFile, Save};
use serde_json::json;

use crate::imported;

/// Tile 1 is `.`, 2 is `#`, 3 is `~` and 4 is `,`.
const ROOM: [&str; 5] = ["#.....", "..#...", "......", "...~..", "......"];
pub(crate) const TILESET: &str = r#"<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">
  <tile id="1"><properties><property name="Collides" type="bool" value="true"/></properties></tile>
  <tile id="2" class="water"/></tileset>"#;

fn gids(rows: &[&str]) -> Vec<u32> {
    rows.concat().chars().map(|mark| " .#~,".find(mark).expect("a known mark") as u32).collect()
}

fn csv(gids: &[u32]) -> String {
    gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub(crate) fn map(content: &str) -> String {
    format!(r#"<map orientation="orthogonal" width="6" height="5" tilewidth="8" tileheight="8">{content}</map>"#)
}

pub(crate) fn layer(name: &str, rows: &[&str]) -> String {
    let width = rows[0].len();
    let height = rows.len();
    let data = csv(&gids(rows));
    format!(r#"<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">{data}</data></layer>"#)
}

pub(crate) fn room_set(imported: Imported) -> RoomSet {
    let text = imported.file.to_text();
    assert!(matches!(imported.file, AnyFile::RoomSet(_)));
    levelsmith_level::read(text).expect("a readable file").into_room_set().expect("a room set")
}

pub(crate) fn floors(set: &RoomSet) -> Vec<Vec<String>> {
    set.rooms.iter().map(|room| room.floor.text_rows().collect()).collect()
}

pub(crate) fn with_options(text: &str, set: impl FnOnce(&mut ImportOptions)) -> Result<RoomSet, String> {
    let mut options = ImportOptions::default();
    set(&mut options);
    import(text.as_bytes(), "".as_ref(), &options).map(room_set).map_err(|error| error.to_string())
}

/// The tiles in base64, after each compression that Tiled has.
pub(crate) fn packings(gids: &[u32]) -> [(&'static str, String); 4] {
    let bytes: Vec<_> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(&bytes).and_then(|()| gzip.write_all(&bytes)).expect("memory");
    let zstd = ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packed = [
        ("", bytes),
        ("zlib", zlib.finish().expect("memory")),
        ("gzip", gzip.finish().expect("memory")),
        ("zstd", zstd),
    ];
    packed.map(|(name, bytes)| (name, base64::engine::general_purpose::STANDARD.encode(bytes)))
}

/// One map, in each way that Tiled can save it.
pub(crate) fn encodings() -> Vec<String> {
    let mut gids = gids(&ROOM);
    gids[0] |= 0xe000_0000;
    let xml = |data: String| map(&format!(r#"{TILESET}<group><layer width="6" height="5">{data}</layer></group>"#));
    let tiles = json!([{"id": 1, "properties": [{"name": "collides", "type": "bool", "value": true}]}, {"id": 2, "type": "water"}]);
    let in_json = |layer| {
        let tilesets = json!([{"firstgid": 1, "tiles": tiles}]);
        let layers = json!([{"type": "group", "layers": [layer]}]);
        json!({"version": 1.2, "orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "tilesets": tilesets, "layers": layers}).to_string()
    };
    let chunk = |y, rows: &[u32]| {
        format!(r#"<chunk x="0" y="{y}" width="6" height="{}">{}</chunk>"#, rows.len() / 6, csv(rows))
    };
    let mut all = vec![
        xml(format!(r#"<data encoding="csv">{}</data>"#, csv(&gids).replace(',', ",\r\n"))),
        xml(format!("<data>{}</data>", gids.iter().map(|gid| format!(r#"<tile gid="{gid}"/>"#)).collect::<String>())),
        xml(format!(r#"<data encoding="csv">{}{}</data>"#, chunk(3, &gids[18..]), chunk(0, &gids[..18])))
            .replace("<map ", r#"<map infinite="1" "#),
        in_json(json!({"width": 6, "height": 5, "data": gids})),
        in_json(json!({"chunks": [{"x": 0, "y": 0, "width": 6, "height": 5, "data": gids}]})),
    ];
    for (compression, data) in packings(&gids) {
        all.push(xml(format!("<data encoding=\"base64\" compression=\"{compression}\">\n  {data}\n </data>")));
        all.push(in_json(
            json!({"width": 6, "height": 5, "encoding": "base64", "compression": compression, "data": data}),
        ));
    }
    all
}

#[test]
fn every_encoding_of_a_map_gives_the_same_room() {
    let first = room_set(imported(&encodings()[0]).unwrap());
    assert_eq!(floors(&first), [ROOM]);
    for text in encodings() {
        let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &utf16] {
            assert_eq!(room_set(import(bytes, "".as_ref(), &ImportOptions::default()).unwrap()), first, "{text}");
        }
    }
}

#[test]
fn external_tilesets_and_templates_are_followed_and_missing_ones_named() {
    let folder = tempfile::tempdir().unwrap();
    let objects = r#"<objectgroup offsetx="8"><object id="1" template="sub/bat.tx" x="16" y="8"/>
        <object id="2" name="torch" x="0" y="36"/></objectgroup>"#;
    let text = map(&format!(r#"<tileset firstgid="1" source="sub\t.tsx"/>{}{objects}"#, layer("a", &ROOM)));
    let attempt = || import(text.as_bytes(), folder.path(), &ImportOptions::default());
    std::fs::create_dir(folder.path().join("sub")).unwrap();
    let template = r#"<template><tileset firstgid="1" source="t.tsx"/><object type="enemy" gid="1"/></template>"#;
    for (name, content) in [("t.tsx", TILESET), ("bat.tx", template)] {
        assert!(attempt().unwrap_err().to_string().contains(name));
        std::fs::write(folder.path().join("sub").join(name), content).unwrap();
    }
    let set = room_set(attempt().unwrap());
    assert_eq!(floors(&set), [ROOM]);
    assert_eq!(set.rooms[0].spots, [Spot { at: Tile::new(3, 0), kind: SpotKind::Enemy }]);
    assert_eq!(
        (set.rooms[0].markers[0].at, set.rooms[0].markers[0].kind.to_string()),
        (Tile::new(1, 4), "torch marker".into())
    );
}

#[test]
fn the_user_says_which_tiles_are_solid() {
    let rocks = layer("Rocks", &["     .", "      ", "      ", "      ", "      "]);
    let text = map(&format!(r#"{TILESET}{}<group name="up">{rocks}</group>"#, layer("ground", &ROOM)));
    let top_row = |solid: &str| {
        with_options(&text, |it| it.solid = vec![solid.parse().unwrap()]).map(|set| floors(&set)[0][0].clone())
    };
    assert_eq!(top_row("layer:rocks").unwrap(), ".....#");
    assert_eq!(top_row("layer:up").unwrap(), ".....#");
    assert_eq!(top_row("property:collides=true").unwrap(), "#.....");
    assert!(top_row("layer:rock").unwrap_err().contains(r#"its tile layers are "ground", "Rocks""#));
}

#[test]
fn with_nothing_to_go_by_the_commonest_tile_is_floor_and_the_user_is_told() {
    let imported = imported(&map(&layer("a", &ROOM))).unwrap();
    assert!(imported.notes[0].contains("commonest tile"));
    assert_eq!(floors(&room_set(imported))[0][3], "...#..");
}

#[test]
fn a_grid_is_cut_into_rooms_with_twins_merged_and_blank_pieces_left_out() {
    let rows = ROOM.map(|row| format!("{row}      {row}.......#"));
    let text = map(&(TILESET.to_owned() + &layer("a", &rows.each_ref().map(String::as_str))));
    let set = with_options(&text, |options| options.room_size = Some(Size::new(6, 5))).unwrap();
    let rooms: Vec<_> = set.rooms.iter().map(|room| (&*room.name, room.weight)).collect();
    assert_eq!(rooms, [("room-0-0", 2), ("room-18-0", 1)]);
}

#[test]
fn a_ring_of_solid_tiles_is_the_wall_and_its_gaps_are_the_doors() {
    let rows = ["###.###", "#.....#", "#.#...#", "#......", "#.....#", "#.....#", "#######"];
    let room = r#"<objectgroup><object id="1" name="hall" type="room" width="56" height="56"><properties>
        <property name="tags" value="start, big"/><property name="weight" type="int" value="3"/>
        </properties></object></objectgroup>"#;
    let text = map(&format!("{TILESET}{}{room}", layer("a", &rows)));
    let set = room_set(imported(&text).unwrap());
    let hall = &set.rooms[0];
    assert_eq!(
        (set.room_size, &*hall.name, hall.weight, hall.tags.join("+")),
        (Size::new(5, 5), "hall", 3, "start+big".into())
    );
    assert_eq!(hall.doors, Sides::from_iter([Direction::Up, Direction::Right]));
    assert_eq!(with_options(&text, |options| options.walls = Some(false)).unwrap().room_size, Size::new(7, 7));
}

#[test]
fn floor_that_no_door_leads_to_and_the_void_beside_a_drawn_floor_are_solid() {
    let imported =
        imported(&map(&(TILESET.to_owned() + &layer("a", &[".#....", "#.....", "......", "......", "..... "]))))
            .unwrap();
    assert!(imported.notes.contains(&"Made 1 tile solid that no door leads to.".into()));
    assert_eq!(floors(&room_set(imported)), [["##....", "#.....", "......", "......", ".....#"]]);
}

#[test]
fn what_is_called_spikes_is_spikes_unless_it_is_said_to_be_floor() {
    let tileset = TILESET.replace("</tileset>", r#"<tile id="3" class="Spikes"/></tileset>"#);
    let text = map(&format!("{tileset}{}", layer("ground", &["#.....", ".,,...", "......", "......", "......"])));
    assert_eq!(floors(&with_options(&text, |_| {}).unwrap())[0][1], ".^^...");
    let overruled = with_options(&text, |options| options.floor = vec!["class:spikes".parse().unwrap()]);
    assert_eq!(floors(&overruled.unwrap())[0][1], "......");
}
