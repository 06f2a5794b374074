//! Scenes, maps, diagrams and exported images.
#![allow(clippy::unwrap_used)]

mod built_in_skins;
mod diagrams;
#[path = "../gated/mod.rs"]
mod gated;
mod gates;
mod map_view;
mod missions;
mod pictures;
mod rooms;
mod scenes;

use levelsmith_art::{Rect, Scene, Shape, Sprite};
use levelsmith_base::Seed;
use levelsmith_dungeon::Dungeon;
use levelsmith_level::{Generator, Level, LevelKind, Settings};

/// Four rooms in a row and one below: the start, its red key, a red room, the chalice, and a secret room.
fn dungeon() -> Dungeon {
    let text = r##"{"format": "levelsmith", "version": 1, "kind": "dungeon", "name": "</svg> & \"x\"\u0001",
      "difficulty": "normal", "grid": [4, 2], "room_size": [5, 5], "limits": {"rooms": [2, 9], "stairs": 1, "enemies": 3},
      "defs": {"species": {"goblin": {"like": "skeleton"}}},
      "rooms": [
        {"at": [0, 0], "role": "start", "tiles": FLOOR},
        {"at": [1, 0], "tiles": ["B....", ".....", ".....", ".....", "....."], "template": "larder", "things": [
          {"at": [1, 1], "type": "key", "color": "red"}, {"at": [3, 3], "type": "item", "name": "bombs"}]},
        {"at": [2, 0], "section": "red", "strength": 7, "pinned": true, "tiles": FLOOR,
         "things": [{"at": [1, 3], "type": "enemy", "species": "goblin"}]},
        {"at": [3, 0], "section": "red", "role": "chalice", "tiles": FLOOR},
        {"at": [0, 1], "tiles": FLOOR, "things": [{"at": [2, 2], "type": "item", "name": "bow"}]}],
      "doors": [
        {"between": [[0, 0], [1, 0]], "type": "open"}, {"between": [[0, 0], [0, 1]], "type": "cracked"},
        {"between": [[1, 0], [2, 0]], "type": "locked", "keys": ["red"]}],
      "stairs": [{"from": {"room": [2, 0], "at": [4, 0]}, "to": {"room": [3, 0], "at": [0, 4]}}]}"##;
    let loaded =
        levelsmith_level::read(text.replace("FLOOR", &format!("{:?}", ["....."; 5]))).expect("a readable file");
    loaded.file.levels()[0].as_dungeon().expect("a dungeon").clone()
}

fn generated(kind: LevelKind) -> Level {
    let generator = Generator::new(&Settings::new(kind), None).expect("the default settings");
    generator.generate(&Seed::new("1")).expect("a level")
}

fn words(scene: &Scene) -> Vec<&str> {
    scene
        .shapes
        .iter()
        .filter_map(|shape| if let Shape::Text(text) = shape { Some(&*text.text) } else { None })
        .collect()
}

/// Where `sprite` is drawn.
fn places(scene: &Scene, sprite: Sprite) -> Vec<Rect> {
    let stamps =
        scene.shapes.iter().filter_map(|shape| if let Shape::Sprite(stamp) = shape { Some(stamp) } else { None });
    stamps.filter(|stamp| stamp.sprite == sprite).map(|stamp| stamp.rect).collect()
}
