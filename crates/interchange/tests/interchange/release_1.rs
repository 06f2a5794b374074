//! Release 1's exports still import, and a program that reads them finds the same in today's.
//!
//! The fixtures are that release's own output, and are never rewritten.

use std::path::Path;

use levelsmith_level::{Level, Save};
use serde_json::{Value, json};

use crate::edits::Map;
use crate::{exported, imported};

fn fixture(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release-1").join(name);
    std::fs::read_to_string(path).expect("a fixture")
}

fn level_of(export: &str) -> Level {
    let text = fixture(&format!("{}.json", export.split('.').next().expect("a name")));
    levelsmith_level::read(text).expect("a readable file").into_level().expect("a level")
}

#[test]
fn its_maps_import_to_the_same_bytes_and_so_do_todays_of_the_same_levels() {
    for name in ["dungeon.tmx", "dungeon.tmj", "stage.tmj", "pill.tmx"] {
        let level = level_of(name);
        for text in [fixture(name), exported(&level, name)] {
            let back = imported(&text).unwrap();
            assert_eq!(back.file.to_text(), level.to_text(), "{name}");
            assert!(back.notes.iter().all(|note| note.contains("version to 2")), "{:?}", back.notes);
        }
    }
}

/// Whether `new` has all that `old` has, in the same places. A list of properties may have more in between.
fn assert_keeps(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), _) => {
            // These are opaque to a program, or are for LDtk's editor alone.
            let is_free = |name: &str| name.to_lowercase().ends_with("iid") || name == "inactiveOpacity";
            for (name, value) in old.iter().filter(|(name, _)| !is_free(name)) {
                assert_keeps(value, &new[name], &format!("{place}/{name}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if place.ends_with("/properties") => {
            for property in old.iter().filter(|it| it["name"] != "levelsmith" && it["name"] != "opens") {
                assert!(new.contains(property), "{place} has lost {property}");
            }
        }
        (Value::Array(old), _) => {
            for (index, value) in old.iter().enumerate() {
                assert_keeps(value, &new[index], &format!("{place}/{index}"));
            }
        }
        (Value::String(_), _) if place.ends_with("/params/0") && old.as_str().is_some_and(|it| it.len() == 36) => {}
        _ => assert_eq!(old, new, "{place}"),
    }
}

#[test]
fn todays_exports_have_every_layer_tile_object_and_property_where_it_was() {
    for name in ["dungeon.tmj", "stage.tmj", "stage.ldtk"] {
        let [old, new] = [fixture(name), exported(&level_of(name), name)].map(|it| serde_json::from_str(&it).unwrap());
        assert_keeps(&old, &new, name);
    }
}

#[test]
fn a_tile_that_was_replaced_in_its_map_is_pointed_out() {
    let mut map = Map(serde_json::from_str(&fixture("dungeon.tmj")).unwrap());
    map.object("things", "enemy")["gid"] = json!(map.gid("enemy"));
    let back = map.import().unwrap();
    assert_eq!(back.file.to_text(), fixture("dungeon.json"));
    assert!(back.notes.iter().any(|note| note.contains("whose tile shows something else")), "{:?}", back.notes);
}
