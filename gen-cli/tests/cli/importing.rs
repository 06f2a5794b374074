//! Other people's maps reach the disk as a room set, with a skin for their art.

use std::fs;

use serde_json::json;

use crate::Desk;

/// A room of 9 x 7 with a rock in column `rock`, and a bat. Its tileset is the image that an export writes.
fn map(rock: usize) -> String {
    let mut rocks = [0; 63];
    rocks[9 + rock] = 9;
    let layer = |name: &str, data: &[u32]| json!({"name": name, "width": 9, "height": 7, "data": data});
    let bat = json!({"objects": [{"name": "bat", "x": 24, "y": 88}]});
    let tileset = json!({"firstgid": 1, "name": "t", "image": "../a-tiles.png", "tilewidth": 16, "tileheight": 16});
    let layers = json!([layer("ground", &[1; 63]), layer("walls", &rocks), bat]);
    json!({"orientation": "orthogonal", "tilewidth": 16, "tileheight": 16, "tilesets": [tileset], "layers": layers})
        .to_string()
}

fn desk_with_maps() -> Desk {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json -o a.tmx");
    fs::create_dir(desk.path("maps")).unwrap();
    desk.write("maps/east.json", map(7));
    desk.write("maps/west.tmj", map(1));
    desk.write("maps/tileset.json", r#"{"tilecount": 4}"#);
    desk
}

#[test]
fn a_folder_of_maps_gives_a_set_whose_dungeons_have_its_art_and_its_enemies() {
    let desk = desk_with_maps();
    assert!(desk.run(0, "import maps -o sets/rooms.json").err.contains("rooms-skin.json"));
    assert_eq!(desk.names_in("sets"), ["rooms-skin.json", "rooms.json"]);
    assert!(desk.read("sets/rooms.json").contains(r#"{"at": [1, 5], "type": "enemy", "species": "bat"}"#));
    desk.run(0, "generate dungeon --seed 1 --room-set sets/rooms.json -o levels/b.json");
    let level = desk.read("levels/b.json");
    for part in [r#""skin": "../sets/rooms-skin.json""#, r#""template": "east""#, r#""template": "west""#, "\"bat\""] {
        assert!(level.contains(part), "{part} is not in {level}");
    }
    assert!(!desk.run(0, "render levels/b.json -o b.png --scale 2").err.contains("warning"));
    assert_eq!(desk.run(0, "import maps").out, desk.run(0, "import maps/east.json maps/west.tmj").out);
    assert!(!desk.run(0, "import maps").out.contains("skin"));
    assert!(desk.run(2, "import levels").err.contains("no Tiled map"));
}

#[test]
fn a_skin_that_was_edited_is_kept_when_its_maps_are_imported_again() {
    let desk = desk_with_maps();
    desk.run(0, "import maps -o rooms.json");
    desk.run(0, "import maps -o rooms.json");
    desk.edit("rooms-skin.json", "rooms-skin.json", |skin| skin["name"] = "Mine".into());
    let before = desk.read("rooms.json");
    desk.write("maps/east.json", map(6));
    assert!(desk.run(0, "import maps -o rooms.json").err.contains("Kept rooms-skin.json as it is"));
    assert!(desk.read("rooms.json") != before && desk.read("rooms.json").contains("rooms-skin.json"));
    desk.edit("rooms.json", "rooms.json", |set| set["name"] = "Mine".into());
    desk.run(2, "import maps -o rooms.json");
    desk.run(0, "import maps -o rooms.json --force");
    desk.run(0, "import maps -o rooms.json --no-art");
    assert!(desk.read("rooms-skin.json").contains("Mine") && !desk.read("rooms.json").contains("skin"));
}

#[test]
fn an_ldtk_export_comes_back_as_the_same_level() {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json -o a.ldtk");
    assert_eq!(desk.run(0, "import a.ldtk").out, desk.read("a.json"));
}
