//! A named boss and a champion, there and back.

use levelsmith_base::{Boss, Role, ThingKind};
use levelsmith_level::{Level, Save};
use serde_json::json;

use crate::edits::Map;
use crate::{exported, imported, levels};

fn lair() -> Level {
    let mut level = levels::small_dungeon();
    let room = &mut level.map_mut().unwrap().rooms[1];
    room.role = Some(Role::Boss);
    room.boss = Some(Boss::Crab);
    room.things.iter_mut().find(|thing| matches!(thing.kind, ThingKind::Enemy(_))).unwrap().is_champion = true;
    // An LDtk field cannot have this name.
    level.meta_mut().schema = None;
    level
}

#[test]
fn every_format_carries_both() {
    let level = lair();
    for name in ["a.tmj", "a.tmx", "a.ldtk"] {
        assert_eq!(imported(&exported(&level, name)).unwrap().file.to_text(), level.to_text(), "{name}");
    }
    let for_engines = level.to_engine_json().replace(' ', "");
    assert!(for_engines.contains(r#""boss":"crab""#) && for_engines.contains(r#""champion":true"#));
}

#[test]
fn a_boss_that_is_dragged_to_another_room_keeps_its_name() {
    let mut level = lair();
    level.map_mut().unwrap().rooms[2].role = None;
    let mut map = Map::of(&level);
    let boss = map.object("things", "boss");
    boss["y"] = json!(boss["y"].as_f64().unwrap() + 112.0);
    let rooms = map.rooms().rooms;
    assert_eq!([rooms[1].boss, rooms[2].boss], [None, Some(Boss::Crab)]);
}
