//! Replaced tiles, links and a designer's own layers outlast an import and the next export.

use std::path::{Path, PathBuf};
use std::process::Command;

use levelsmith_base::{Color, Role, Species, SpeciesDef, Thing, ThingKind, Tile};
use levelsmith_interchange::{ExportOptions, Format, ImportOptions, export_with, import};
use levelsmith_level::{Level, Save};
use serde_json::{Value, json};

use crate::edits::{Map, set};
use crate::{levels, run_if_installed, write_export};

#[test]
fn a_replaced_tile_wins_over_the_old_properties_and_a_changed_property_over_the_old_tile() {
    let kind_after = |edit: fn(&mut Map)| {
        let mut map = Map::small();
        edit(&mut map);
        let thing = map.rooms().rooms[1].things[0].clone();
        assert_eq!((thing.extra.props(), map.import().unwrap().notes), (None, Vec::new()));
        thing.kind
    };
    let bat = ThingKind::Enemy(Species::Bat.into());
    assert_eq!(kind_after(|map| map.object("things", "enemy")["gid"] = json!(map.gid("enemy") + 1)), bat);
    assert_eq!(kind_after(|map| set(map.object("things", "enemy"), "species", json!("bat"))), bat);
    assert_eq!(
        kind_after(|map| map.object("things", "enemy")["gid"] = json!(map.gid("key"))),
        ThingKind::Key(Color::Red)
    );
    let replaced_and_named = |map: &mut Map| {
        map.object("things", "enemy")["gid"] = json!(map.gid("marker"));
        set(map.object("things", "enemy"), "name", json!("altar"));
    };
    assert_eq!(kind_after(replaced_and_named), ThingKind::Marker("altar".into()));
}

#[test]
fn a_thing_becomes_the_boss_and_a_tile_that_is_no_thing_is_pointed_out() {
    let mut map = Map::small();
    map.object("things", "enemy")["gid"] = json!(map.gid("boss"));
    map.object("things", "key")["gid"] = json!(map.gid("water"));
    let rooms = map.rooms().rooms;
    assert_eq!((rooms[1].role, rooms[1].things.len()), (Some(Role::Boss), 0));
    assert_eq!(rooms[0].things[0].kind, ThingKind::Key(Color::Red));
    assert!(map.import().unwrap().notes[0].contains("its new tile stands for no thing"));
}

fn link(object: &mut Value, name: &str, to: &Value) {
    object["properties"].as_array_mut().unwrap().push(json!({"name": name, "type": "object", "value": to}));
}

/// The class and the place of the object that the property `name` of `object` links to.
fn linked(map: &Value, object: &Value, name: &str) -> Value {
    let link = object["properties"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
    assert_eq!(link["type"], "object");
    let layers = map["layers"].as_array().unwrap().iter();
    let mut objects =
        layers.flat_map(|layer| crate::engines::all_called("objects", layer)).flat_map(|it| it.as_array().unwrap());
    objects.find(|it| it["id"] == link["value"]).map_or(Value::Null, |it| json!([it["type"], it["x"], it["y"]]))
}

/// With a thing before all others, so that their numbers in the map change.
fn with_a_new_thing(mut level: Level) -> Level {
    let map = level.map_mut().unwrap();
    map.rooms[0].things.insert(0, Thing::new(Tile::new(1, 0), ThingKind::Marker("new".into())));
    map.doors.remove(0);
    level
}

#[test]
fn a_link_leads_to_the_same_object_after_others_have_come_and_gone() {
    let mut map = Map::small();
    let targets = [
        ("door", map.list("doors", "objects")[1]["id"].clone()),
        ("enemy", map.object("things", "enemy")["id"].clone()),
        ("far", map.list("stairs", "objects")[1]["id"].clone()),
        ("prize", map.object("things", "chalice")["id"].clone()),
        ("unset", json!(0)),
    ];
    for (name, number) in &targets {
        link(map.object("things", "key"), name, number);
    }
    let level = map.import().unwrap().file.levels()[0].clone();
    assert!(level.to_text().contains(r#""door": {"$link": {"id": "door-5"}}"#), "{}", level.to_text());
    let level = with_a_new_thing(level);
    let mut again = Map::of(&level);
    let [key, key_again] = [&mut map, &mut again].map(|map| map.object("things", "key").clone());
    for (name, _) in targets {
        assert_eq!(linked(&again.0, &key_again, name), linked(&map.0, &key, name), "{name}");
    }
    assert_eq!(again.import().unwrap().file.to_text(), level.to_text());
}

#[test]
fn a_link_to_what_is_gone_is_text_and_names_no_other_object() {
    let mut map = Map::small();
    let door = map.list("doors", "objects")[0]["id"].clone();
    link(map.object("things", "key"), "opens", &door);
    let level = with_a_new_thing(map.import().unwrap().file.levels()[0].clone());
    let mut again = Map::of(&level);
    let properties = again.object("things", "key")["properties"].as_array().unwrap();
    assert_eq!(properties.iter().find(|it| it["name"] == "opens").unwrap()["type"], "string");
    assert_eq!(again.import().unwrap().file.to_text(), level.to_text());
}

pub(crate) fn export_over(level: &Level, path: &Path, options: ExportOptions) -> Vec<String> {
    let exported =
        export_with(level, Format::Tiled, path, &ExportOptions { keeps_own_layers: true, ..options }).unwrap();
    for file in exported.files {
        std::fs::write(file.path, file.bytes).unwrap();
    }
    exported.notes
}

pub(crate) fn import_file(path: &Path) -> Level {
    let back = import(&std::fs::read(path).unwrap(), path.parent().unwrap(), &ImportOptions::default());
    back.unwrap().file.levels()[0].clone()
}

/// The small dungeon's map, with a tileset, layers of each kind and objects of a designer's own.
fn with_own_layers(folder: &Path) -> PathBuf {
    let path = folder.join("a.tmj");
    write_export(&levels::small_dungeon(), &path);
    let mut map = Map::small();
    let door = map.list("doors", "objects")[1]["id"].clone();
    let enemy = json!({"id": 40, "gid": map.gid("enemy"), "x": 32, "y": 80, "width": 16, "height": 16});
    let mut tiles = vec![0_u32; 21 * 14];
    tiles[23..26].copy_from_slice(&[177 + 2, 0x8000_0000 | 177, 160]);
    let tileset = json!({"firstgid": 177, "name": "moss", "image": "a-tiles.png", "imagewidth": 256, "imageheight": 176,
        "tilewidth": 16, "tileheight": 16, "tilecount": 176, "columns": 16, "margin": 0, "spacing": 0});
    map.0["tilesets"].as_array_mut().unwrap().push(tileset);
    let mut patrol = json!({"id": 3_000, "name": "patrol", "x": 20, "y": 20, "visible": true, "properties": [],
        "polyline": [{"x": 0, "y": 0}, {"x": 30, "y": 8}]});
    link(&mut patrol, "guards", &door);
    link(map.object("things", "enemy"), "walks", &json!(3_000));
    map.list("things", "objects")
        .push(json!({"id": 11_000, "name": "to do", "x": 5, "y": 5, "point": true, "visible": true}));
    let layers = map.0["layers"].as_array_mut().unwrap();
    layers.insert(1, json!({"id": 20, "type": "tilelayer", "name": "moss", "width": 21, "height": 14, "opacity": 0.5, "visible": true, "data": tiles}));
    layers.push(json!({"id": 21, "type": "group", "name": "mine", "opacity": 1, "visible": true, "layers": [
        {"id": 22, "type": "objectgroup", "name": "paths", "color": "#ff0000", "opacity": 1, "visible": true, "objects": [patrol, enemy]},
        {"id": 23, "type": "imagelayer", "name": "fog", "image": "a-tiles.png", "opacity": 1, "visible": true}]}));
    std::fs::write(&path, map.0.to_string()).unwrap();
    path
}

/// Whether Tiled is there to do it.
fn save_in_tiled(from: &Path, format: &str, to: &Path) -> bool {
    let folder = from.parent().unwrap();
    let mut tiled = Command::new("tiled");
    tiled.env("XDG_CONFIG_HOME", folder).env("XDG_DATA_HOME", folder);
    run_if_installed(tiled.args(["--export-map", format]).args([from, to])).is_some()
}

/// Imports the map at `path`, changes the level so that all numbers would shift, and exports it there again.
fn go_round(path: &Path) -> Level {
    let mut level = with_a_new_thing(import_file(path));
    level.map_mut().unwrap().grid.width = 4;
    for number in 0..20 {
        level.meta_mut().defs.species.insert(format!("ant {number}").into(), SpeciesDef::new(Species::Bat, None));
    }
    let notes = export_over(&level, path, ExportOptions::default());
    assert_eq!(notes, [r#"Kept your own layers of the map that was there: "moss", "mine"."#]);
    let once = std::fs::read(path).unwrap();
    export_over(&level, path, ExportOptions::default());
    assert!(once == std::fs::read(path).unwrap(), "a second export changes nothing");
    assert_eq!(import_file(path).to_text(), level.to_text());
    level
}

fn assert_keeps_own_layers(path: &Path) {
    let mut map = Map(serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap());
    let whole = map.0.clone();
    let names: Vec<_> = whole["layers"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect();
    assert_eq!(names, ["floor", "moss", "terrain", "walls", "doorways", "rooms", "doors", "stairs", "things", "mine"]);
    let moss = &whole["layers"][1];
    assert_eq!(
        (&moss["opacity"], &moss["width"], &whole["tilesets"][1]["firstgid"]),
        (&json!(0.5), &json!(28), &json!(193))
    );
    // The last is the goblin, which has kept its number though the ants come before it in the alphabet.
    assert_eq!(map.list("moss", "data")[30..33], [json!(195), json!(0x8000_0000_u32 | 193), json!(160)]);
    assert!(map.list("things", "objects").iter().any(|it| it["gid"] == 160 && it["type"] == "enemy"));
    let [paths, fog] = [0, 1].map(|place| &whole["layers"][9]["layers"][place]);
    assert_eq!((&paths["color"], &fog["image"]), (&json!("#ff0000"), &json!("a-tiles.png")));
    let [patrol] = &paths["objects"].as_array().unwrap()[..] else { panic!("the enemy is the level's now: {paths}") };
    assert_eq!((&patrol["polyline"][1]["x"], &linked(&whole, patrol, "guards")[0]), (&json!(30), &json!("door")));
    let goblin = map.list("things", "objects").iter().find(|it| it["gid"] == 160).unwrap();
    assert_eq!(linked(&whole, goblin, "walks")[1].as_f64(), Some(20.0));
    assert!(map.list("things", "objects").iter().any(|it| it["name"] == "to do" && it["point"] == true));
    assert!(whole["nextobjectid"].as_u64() > Some(11_000) && whole["nextlayerid"].as_u64() > Some(23));
}

#[test]
fn a_designers_layers_objects_and_tilesets_are_kept_in_json() {
    let folder = tempfile::tempdir().unwrap();
    let path = with_own_layers(folder.path());
    let level = go_round(&path);
    assert_eq!(level.map().unwrap().rooms[0].things.len(), 3, "the enemy on the designer's layer is one of them");
    assert_keeps_own_layers(&path);
}

#[test]
fn they_are_kept_in_the_xml_that_tiled_writes_and_tiled_reads_them_again() {
    let folder = tempfile::tempdir().unwrap();
    let json = with_own_layers(folder.path());
    let xml = json.with_extension("tmx");
    if save_in_tiled(&json, "tmx", &xml) {
        go_round(&xml);
        assert!(save_in_tiled(&xml, "json", &json));
        assert_keeps_own_layers(&json);
    }
}

#[test]
fn layers_that_cannot_be_kept_stop_the_export() {
    let folder = tempfile::tempdir().unwrap();
    let path = with_own_layers(folder.path());
    let text = std::fs::read_to_string(&path).unwrap();
    std::fs::write(&path, text.replace(r#""name":"moss","width":21"#, r#""name":"moss","width":20"#)).unwrap();
    let options = ExportOptions { keeps_own_layers: true, ..ExportOptions::default() };
    let refusal = export_with(&levels::small_dungeon(), Format::Tiled, &path, &options).unwrap_err().to_string();
    assert!(refusal.contains("the layer \"moss\"") && refusal.contains("another name"), "{refusal}");
}
