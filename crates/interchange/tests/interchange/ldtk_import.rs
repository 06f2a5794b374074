//! LDtk projects come in: our own as the level that they were, and others as room sets.

use levelsmith_base::{SpotKind, Tile};
use levelsmith_interchange::{ImportOptions, import};
use levelsmith_level::{LevelKind, Save};
use serde_json::{Value, json};

use crate::room_sets::{floors, room_set};
use crate::{exported, imported, levels};

fn project_of(level: &levelsmith_level::Level) -> Value {
    serde_json::from_str(&exported(level, "a.ldtk")).unwrap()
}

/// The entities of every level.
fn entities(project: &mut Value) -> impl Iterator<Item = &mut Value> {
    let levels = project["levels"].as_array_mut().unwrap().iter_mut();
    levels.flat_map(|level| level["layerInstances"][0]["entityInstances"].as_array_mut().unwrap())
}

fn first<'a>(project: &'a mut Value, class: &str) -> &'a mut Value {
    entities(project).find(|entity| entity["__identifier"] == class).unwrap()
}

fn field<'a>(entity: &'a mut Value, name: &str) -> &'a mut Value {
    let mut fields = entity["fieldInstances"].as_array_mut().unwrap().iter_mut();
    &mut fields.find(|field| field["__identifier"] == name).unwrap()["__value"]
}

#[test]
fn our_own_export_comes_back_the_same() {
    for mut level in levels::one_of_each() {
        // An LDtk field cannot have this name.
        level.meta_mut().schema = None;
        let back = imported(&exported(&level, "a.ldtk")).unwrap();
        assert_eq!(back.file.to_text(), level.to_text());
        assert_eq!(back.notes, [""; 0]);
    }
}

#[test]
fn a_project_with_no_grid_and_no_first_ends_takes_those_from_its_origin() {
    for seed in 1..6 {
        let level = levels::generated(LevelKind::Dungeon, seed);
        let mut project = project_of(&level);
        for entity in entities(&mut project) {
            let fields = entity["fieldInstances"].as_array_mut().unwrap();
            fields.retain(|field| field["__identifier"] != "grid" && field["__identifier"] != "first");
        }
        assert_eq!(imported(&project.to_string()).unwrap().file.to_text(), level.to_text());
    }
}

#[test]
fn text_that_ldtk_has_escaped_comes_back_as_it_was() {
    let mut project = project_of(&levels::small_dungeon());
    project["appBuildId"] = 473_703.into();
    *field(first(&mut project, "Info"), "name") = r"C:\\new\nline".into();
    assert_eq!(imported(&project.to_string()).unwrap().file.meta().name.as_deref(), Some("C:\\new\nline"));
}

#[test]
fn what_was_changed_in_ldtk_is_kept_and_a_mistake_names_its_place() {
    let changed = |change: fn(&mut Value)| {
        let mut project = project_of(&levels::small_dungeon());
        change(&mut project);
        imported(&project.to_string()).map_err(|error| error.to_string())
    };
    let moved = changed(|project| {
        first(project, "Key")["px"] = json!([64, 16]);
        let terrain = project["levels"][0]["layerInstances"].as_array_mut().unwrap().last_mut().unwrap();
        terrain["intGridCsv"][8] = 3.into();
    });
    let file = moved.unwrap().file;
    let map = file.levels()[0].map().unwrap();
    assert_eq!(map.rooms[0].floor.mark(Tile::new(0, 0)), '~');
    assert!(map.rooms.iter().flat_map(|room| &room.things).any(|it| it.kind.is_pickup() && it.at == Tile::new(3, 0)));

    let miscoloured = changed(|project| *field(first(project, "Key"), "color") = "rad".into()).unwrap_err();
    assert!(miscoloured.starts_with("the level \"Room_") && miscoloured.contains("\"rad\""), "{miscoloured}");
    let one_end = changed(|project| *field(first(project, "Door"), "type") = "cracked".into()).unwrap_err();
    assert!(one_end.contains("the Door at") && one_end.contains("other end"), "{one_end}");
    let unlinked = changed(|project| *field(first(project, "Stairs"), "to") = Value::Null).unwrap_err();
    assert!(unlinked.contains("the Stairs at"), "{unlinked}");
}

/// A level with a wall round it, a rock and a pond, an enemy that stands on its lower edge, and a lamp.
fn foreign_level(name: &str) -> Value {
    let rows = ["1111111", "1100001", "1000001", "1000001", "1000021", "1000001", "1111111"];
    let values: Vec<u32> = rows.concat().chars().filter_map(|digit| digit.to_digit(10)).collect();
    let entity = |name: &str, px: [u32; 2], fields: Value| json!({"__identifier": name, "px": px, "__pivot": [0.5, 1], "width": 8, "height": 8, "fieldInstances": fields});
    let entities = [
        entity("Enemy", [28, 32], json!([{"__identifier": "type", "__value": "Crab"}])),
        entity("Lamp", [44, 16], json!([{"__identifier": "radius", "__value": 3}])),
    ];
    let tiles = json!([{"px": [8, 16], "t": 1, "f": 1}, {"px": [8, 16], "t": 2, "f": 0}]);
    json!({"identifier": name, "layerInstances": [
        {"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": entities},
        {"__identifier": "Walls", "__type": "AutoLayer", "__gridSize": 8, "__tilesetDefUid": 2, "autoLayerTiles": tiles},
        {"__identifier": "Land", "__type": "IntGrid", "__gridSize": 8, "__cWid": 7, "__cHei": 7, "layerDefUid": 1, "intGridCsv": values},
    ]})
}

pub(crate) fn foreign_project() -> Value {
    let values = json!([{"value": 1, "identifier": "rock"}, {"value": 2, "identifier": "Water"}]);
    let defs = json!({
        "layers": [{"uid": 1, "identifier": "Land", "intGridValues": values}],
        "tilesets": [{"uid": 2, "identifier": "Tiles", "relPath": "tiles.png", "tileGridSize": 8}],
    });
    json!({"jsonVersion": "1.5.3", "defs": defs, "levels": [foreign_level("Cellar")]})
}

#[test]
fn another_project_becomes_rooms_by_its_integer_grids_and_entities() {
    let set = room_set(imported(&foreign_project().to_string()).unwrap());
    assert_eq!(floors(&set), [["#....", ".....", ".....", "....~", "....."]]);
    let room = &set.rooms[0];
    assert_eq!((room.spots[0].kind, room.species[&Tile::new(2, 2)].to_string()), (SpotKind::Enemy, "Crab".into()));
    assert_eq!((room.markers[0].at, &room.markers[0].extra.props().unwrap()["radius"]), (Tile::new(4, 0), &json!(3)));
}

#[test]
fn levels_in_worlds_and_in_files_of_their_own_are_found() {
    let folder = tempfile::tempdir().unwrap();
    let mut project = foreign_project();
    project["worlds"] = json!([{"levels": [{"layerInstances": null, "externalRelPath": "Attic.ldtkl"}]}]);
    let attempt = || import(project.to_string().as_bytes(), folder.path(), &ImportOptions::default());
    assert!(attempt().unwrap_err().to_string().contains("Attic.ldtkl"));
    std::fs::write(folder.path().join("Attic.ldtkl"), foreign_level("Attic").to_string()).unwrap();
    assert!(room_set(attempt().unwrap()).rooms.iter().map(|room| &*room.name).eq(["Cellar", "Attic"]));
}
