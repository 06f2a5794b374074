//! Gates, switches and small keys in each export, and what a designer does to them in Tiled.

use std::process::Command;

use levelsmith_base::{Cell, Extra, Item, ThingKind, Trigger};
use levelsmith_level::Save;
use serde_json::{Value, json};

use crate::edits::{Map, set};
use crate::{exported, imported, levels, run_if_installed, write_export};

fn gated() -> Map {
    Map::of(&levels::gated_dungeon())
}

fn property(object: &Value, name: &str) -> Value {
    let properties = object["properties"].as_array().expect("the fixture has it");
    properties.iter().find(|it| it["name"] == name).map_or(Value::Null, |it| it["value"].clone())
}

#[test]
fn gates_come_back_the_same_from_both_forms() {
    let level = levels::gated_dungeon();
    for name in ["a.tmx", "a.tmj"] {
        let back = imported(&exported(&level, name)).unwrap();
        assert_eq!(back.file.to_text(), level.to_text());
        assert_eq!(back.notes, [""; 0]);
    }
}

#[test]
fn directions_follow_their_objects() {
    const CELL: f64 = 112.0;
    let mut map = gated();
    assert_eq!(property(map.object("doors", "door"), "only_from"), "left");
    assert_eq!(property(map.object("stairs", "stairs"), "only_from"), "here");
    for layer in ["rooms", "doors", "stairs", "things"] {
        for object in map.list(layer, "objects") {
            object["x"] = json!(object["x"].as_f64().unwrap() + CELL);
        }
    }
    let rooms = map.rooms();
    assert_eq!(rooms.doors[0].gate.only_from, Some(Cell::new(1, 0)));
    assert_eq!(rooms.doors[1].gate.opens_from, Some(Cell::new(2, 1)));
    assert_eq!(rooms.stairs[0].gate.only_from, Some(Cell::new(2, 1)));
}

#[test]
fn edited_properties_change_the_gates() {
    let mut map = gated();
    set(&mut map.0, "rules", json!("Classic"));
    let door = map.object("doors", "door");
    set(door, "only_from", json!("Right"));
    set(door, "spends", json!(""));
    set(door, "needs", json!("TIDE or Red-Key"));
    set(map.object("things", "switch"), "sets", Value::Null);
    set(&mut map.list("stairs", "objects")[1], "opens_from", json!("here"));
    let text = map.import().unwrap().file.to_text();
    for part in [
        r#""type": "open", "needs": "tide or red-key", "only_from": [1, 0], "props": {"needs": 3}}"#,
        r#""type": "switch", "name": "tide", "needs": "red-key"}"#,
        r#""only_from": [1, 1], "opens_from": [0, 0]}"#,
    ] {
        assert!(text.contains(part), "{text}");
    }
    assert!(!text.contains("free"));
}

#[test]
fn a_stamped_switch_or_small_key_is_one() {
    let mut map = gated();
    let switch = map.gid("switch");
    for (id, gid) in [(90, switch - 1), (91, switch)] {
        map.list("things", "objects")
            .push(json!({"id": id, "gid": gid, "x": 128, "y": 144, "width": 16, "height": 16}));
    }
    let kinds: Vec<_> = map.rooms().rooms[2].things.iter().map(|thing| thing.kind.clone()).collect();
    assert_eq!(
        kinds,
        [ThingKind::Item(Item::SmallKey.into()), ThingKind::Switch { name: "switch".into(), sets: None }]
    );
}

#[test]
fn a_mistake_in_a_gate_names_its_object() {
    for (name, value, words) in [
        ("only_from", "up", r#"its "only_from" is "up": write "right" for the room at (1, 0), or "left" for"#),
        ("needs", "tide and", "a name is missing, at letter 9"),
    ] {
        let mut map = gated();
        set(map.object("doors", "door"), name, json!(value));
        let message = map.import().unwrap_err().to_string();
        assert!(message.starts_with("object 4 (\"door\"): ") && message.contains(words), "{message}");
    }
}

#[test]
fn in_version_1_a_property_named_as_a_gate_is_the_designers_own_until_the_version_is_raised() {
    let mut level = levels::small_dungeon();
    level.map_mut().unwrap().doors[0].extra = Extra::new(None, json!({"needs": "bow"}).as_object().cloned());
    let mut map = Map::of(&level);
    assert_eq!(property(map.object("doors", "door"), "needs"), "bow");
    let back = map.import().unwrap();
    assert_eq!(back.file.to_text(), level.to_text());
    assert!(back.notes[0].contains("\"needs\" of object 4") && back.notes[0].contains("version to 2"));
    set(&mut map.0, "version", json!(2));
    assert_eq!(map.rooms().doors[0].gate.needs, "bow".parse().ok());
}

#[test]
fn a_first_gate_changes_no_tiles_number() {
    let tiles = |level| Map::of(level).0["tilesets"][0]["tiles"].as_array().unwrap().clone();
    let plain = levels::small_dungeon();
    let mut gated = plain.clone();
    gated.map_mut().unwrap().doors[0].gate.spends = Some("small-key".into());
    assert_eq!(tiles(&plain).len(), 160, "as many as version 1 has always had");
    assert!(tiles(&gated).starts_with(&tiles(&plain)));
}

#[test]
fn each_end_of_a_way_in_ldtk_has_its_gate() {
    let project: ldtk2::Ldtk = serde_json::from_str(&exported(&levels::gated_dungeon(), "a.ldtk")).unwrap();
    let field = |room: usize, class: &str, name: &str| {
        let entities = &project.levels[room].layer_instances.as_ref().unwrap()[0].entity_instances;
        let entity = entities.iter().find(|entity| entity.identifier == class).unwrap();
        entity.field_instances.iter().find(|field| field.identifier == name).unwrap().value.clone().unwrap()
    };
    assert_eq!([field(0, "Door", "only_from"), field(1, "Door", "only_from")], ["here", "there"]);
    assert_eq!([field(2, "Stairs", "only_from"), field(0, "Stairs", "only_from")], ["here", "there"]);
    assert_eq!([field(0, "Door", "spends"), field(0, "Item", "needs")], ["small-key", "not tide"]);
    assert_eq!([field(0, "Switch", "name"), field(0, "Switch", "sets")], ["tide", "on"]);
    assert_eq!(field(0, "Info", "rules"), "free");
}

#[test]
fn graphviz_draws_directions_as_arrows_and_conditions_as_they_are() {
    let level = levels::gated_dungeon();
    let text = exported(&level, "a.dot");
    assert!(text.contains(r#"room0 -- room1 [label="spends small-key", dir=forward];"#), "{text}");
    assert!(text.contains(r#"room0 -- room2 [label="stairs\nneeds tide", style=dotted, penwidth=2, dir=back];"#));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.dot");
    write_export(&level, &path);
    let Some(output) = run_if_installed(Command::new("dot").arg("-Tsvg").arg(&path)) else { return };
    let svg = String::from_utf8(output.stdout).unwrap();
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(&svg, options).unwrap();
    for words in [r#"needs '<b>"gem" & \N' >= 2"#, "opens from (1, 1)", "tide switch, sets on, needs red-key"] {
        assert!(document.descendants().any(|node| node.text() == Some(words)), "{words}");
    }
}

#[test]
fn puzzles_and_what_they_hide_go_to_each_export_and_come_back() {
    let mut level = levels::gated_dungeon();
    let map = level.map_mut().expect("a dungeon has a map");
    map.stairs[0].gate.is_hidden = true;
    map.rooms[0].things[0].is_hidden = true;
    for &trigger in Trigger::ALL {
        let mut level = level.clone();
        level.map_mut().expect("a dungeon has a map").rooms[0].things[1].by = Some(trigger);
        for name in ["a.tmx", "a.tmj", "a.ldtk"] {
            let back = imported(&exported(&level, name)).unwrap();
            assert_eq!(back.file.to_text(), level.to_text(), "{name}");
        }
        let dot = exported(&level, "a.dot");
        for words in [&format!("tide {}", trigger.noun()), "small-key, hidden", "hidden stairs"] {
            assert!(dot.contains(words), "{words}: {dot}");
        }
        let for_engines: Value = serde_json::from_str(&level.to_engine_json()).unwrap();
        let room = &for_engines["rooms"][0];
        assert_eq!([&room["things"][0]["hidden"], &room["things"][1]["by"]], [&json!(true), &json!(trigger)]);
        assert_eq!(room["derived"]["exits"][1]["hidden"], true, "{room}");
    }
}
