//! What engines' importers need of an export. `.ci/engines` runs those of them that are not written in Rust.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{Cell, Extra, Size, Thing, ThingKind, Tile};
use levelsmith_interchange::{ExportOptions, PropertyPrefix};
use levelsmith_level::{Level, LevelKind, Save};
use serde_json::{Value, json};

use crate::edits::Map;
use crate::{exported, exported_with, imported, levels};

/// Each value that `value` holds under `name`, at any depth.
pub(crate) fn all_called<'a>(name: &str, value: &'a Value) -> Vec<&'a Value> {
    match value {
        Value::Object(fields) => {
            fields.get(name).into_iter().chain(fields.values().flat_map(|it| all_called(name, it))).collect()
        }
        Value::Array(items) => items.iter().flat_map(|item| all_called(name, item)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_prefix_is_on_every_property_and_the_import_takes_it_off() {
    let options = ExportOptions { property_prefix: "ls_".parse().ok(), ..ExportOptions::default() };
    for mut level in levels::one_of_each() {
        level.meta_mut().props = json!({"ls_name": 1, "width": 2}).as_object().cloned();
        for name in ["a.tmx", "a.tmj"] {
            let back = imported(&exported_with(&level, name.as_ref(), &options)).unwrap();
            assert_eq!(back.file.to_text(), level.to_text());
        }
        let map: Value = serde_json::from_str(&exported_with(&level, "a.tmj".as_ref(), &options)).unwrap();
        for property in all_called("properties", &map).into_iter().flat_map(|list| list.as_array().unwrap()) {
            let name = property["name"].as_str().unwrap();
            assert!(
                name.starts_with("ls_") || ["levelsmith", "godot_node_type", "collision_enabled"].contains(&name),
                "{name}"
            );
        }
    }
}

#[test]
fn a_prefix_that_could_not_be_taken_off_again_is_refused() {
    assert!("level".parse::<PropertyPrefix>().unwrap_err().contains("levelsmith"));
    assert!("a b".parse::<PropertyPrefix>().unwrap_err().contains("letters"));
}

#[test]
fn for_godot_rooms_and_doors_are_areas_and_just_the_solid_tiles_have_a_shape() {
    let mut map = Map::small();
    let area = json!({"name": "godot_node_type", "type": "string", "value": "area"});
    for layer in ["rooms", "doors"] {
        assert!(map.list(layer, "objects").iter().all(|it| it["properties"].as_array().unwrap().contains(&area)));
    }
    let solid = json!({"name": "solid", "type": "bool", "value": true});
    for tile in map.0["tilesets"][0]["tiles"].as_array().unwrap() {
        let is_solid = tile["properties"].as_array().is_some_and(|properties| properties.contains(&solid));
        let shape = &tile["objectgroup"]["objects"][0];
        assert_eq!(is_solid, shape["width"] == 16.0 && shape["height"] == 16.0, "{tile}");
    }
}

#[test]
fn a_large_map_in_json_is_not_compressed() {
    let mut level = levels::small_dungeon();
    level.map_mut().unwrap().grid = Size::new(150, 150);
    assert!(!exported(&level, "a.tmj").contains("compression"));
}

fn project(level: &Level) -> Value {
    serde_json::from_str(&exported(level, "a.ldtk")).expect("JSON")
}

/// The crate `ldtk2` is made from LDtk's schema, and writes every key of it.
pub(crate) fn assert_has_every_key(project: &Value) {
    fn compare(ours: &Value, whole: &Value, place: &str) {
        match whole {
            Value::Object(fields) => {
                for (name, value) in fields.iter().filter(|(name, _)| *name != "__FORCED_REFS") {
                    compare(ours.get(name).unwrap_or_else(|| panic!("{place} lacks {name}")), value, name);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    compare(&ours[index], item, place);
                }
            }
            _ => {}
        }
    }
    let typed: ldtk2::Ldtk = serde_json::from_value(project.clone()).expect("a project");
    compare(project, &serde_json::to_value(typed).expect("JSON"), "the project");
}

#[test]
fn each_object_of_an_ldtk_project_has_every_key_of_the_schema() {
    for level in levels::one_of_each() {
        assert_has_every_key(&project(&level));
    }
}

#[test]
fn two_levels_share_no_iid() {
    let iids = |kind, seed| -> BTreeSet<String> {
        all_called("iid", &project(&levels::generated(kind, seed))).into_iter().map(Value::to_string).collect()
    };
    for &kind in LevelKind::ALL {
        assert!(iids(kind, 1).is_disjoint(&iids(kind, 2)));
    }
}

#[test]
fn an_iid_stays_when_other_things_and_rooms_come_and_when_an_object_with_an_id_moves() {
    let by_iid = |level: &Level| -> BTreeMap<String, Value> {
        let project = project(level);
        let entities = all_called("entityInstances", &project).into_iter().flat_map(|it| it.as_array().unwrap());
        let named = entities
            .map(|it| (it, "__identifier"))
            .chain(project["levels"].as_array().unwrap().iter().map(|it| (it, "identifier")));
        named.map(|(it, name)| (it["iid"].to_string(), it[name].clone())).collect()
    };
    let mut level = levels::small_dungeon();
    let before = by_iid(&level);
    let map = level.map_mut().unwrap();
    map.rooms[0].things[0].at = Tile::new(4, 2);
    map.rooms[1].things.insert(0, Thing::new(Tile::new(0, 0), ThingKind::Enemy(levelsmith_base::Species::Bat.into())));
    map.rooms.push(levelsmith_base::Room::new(Cell::new(0, 1), map.rooms[2].floor.clone()));
    let after = by_iid(&level);
    assert_eq!(after.len(), before.len() + 2);
    assert!(before.iter().all(|(iid, name)| after.get(iid) == Some(name)));
}

#[test]
fn text_is_the_same_once_ldtk_has_unescaped_it() {
    let mut level = levels::small_dungeon();
    let props = json!({"path": "C:\\new\\\\", "poem": "one\ntwo \"three\""});
    level.map_mut().unwrap().rooms[0].extra = Extra::new(Some("a\\n".into()), props.as_object().cloned());
    let project = project(&level);
    let fields = project["levels"][0]["fieldInstances"].as_array().unwrap();
    let field = |name: &str| fields.iter().find(|field| field["__identifier"] == name).unwrap();
    let stored = field("props")["realEditorValues"][0]["params"][0].as_str().unwrap();
    let loaded = stored.replace(r"\\", r"\").replace(r"\n", "\n");
    for text in [&loaded, field("props")["__value"].as_str().unwrap()] {
        assert_eq!(serde_json::from_str::<Value>(text).unwrap(), props);
    }
    assert_eq!(field("id")["realEditorValues"][0]["params"][0], "a\\n", "LDtk loads a line of text as it is");
}

#[test]
fn the_art_fades_while_the_terrain_is_painted() {
    let project = project(&levels::small_dungeon());
    let art = &project["defs"]["layers"][1];
    assert!(art["identifier"] == "Art" && art["inactiveOpacity"].as_f64() < Some(0.5) && art["displayOpacity"] == 1);
}
