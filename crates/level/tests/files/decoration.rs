//! The fields that only say how a level looks.

use levelsmith_level::base::{Decor, Decoration, Seed, Tile};
use levelsmith_level::{Generator, Level, LevelKind, Save, Settings, built_in_room_set, read};

use crate::{edited, level, line_of, parse};

fn version_of(text: &str) -> serde_json::Value {
    serde_json::from_str::<serde_json::Value>(text).expect("plain JSON")["version"].clone()
}

#[test]
fn a_later_run_lies_over_an_earlier_one() {
    let level = level("decorated-dungeon");
    let decoration = &level.map().unwrap().rooms[0].decoration;
    let stack = decoration.iter().filter(|decor| decor.at == Tile::new(1, 1));
    let seen: Vec<_> = stack.map(|decor| (decor.tile, decor.flip_x, decor.flip_y, decor.flip_diagonal)).collect();
    assert_eq!(seen, [(7, true, false, true), (8, false, false, false)]);
}

#[test]
fn a_run_that_leaves_the_room_is_refused_at_its_line() {
    let text = edited("decorated-dungeon", r#""at": [-1, -1]"#, r#""at": [4, -1]"#);
    let problem = read(text.clone()).unwrap_err();
    assert!(problem.message.contains("(6, -1) is outside the room"), "{}", problem.message);
    assert_eq!(problem.line, Some(line_of(&text, "[4, -1]")));
}

#[test]
fn each_new_field_makes_a_file_version_2_and_a_skin_changes_no_fingerprint() {
    for name in ["dungeon", "stage"] {
        let plain = level(name);
        let mut skinned = plain.clone();
        skinned.meta_mut().skin = Some("ice".to_owned());
        assert_eq!(skinned.fingerprint(), plain.fingerprint());
        let mut decorated = plain.clone();
        decorated.map_mut().unwrap().rooms[0].decoration = vec![Decor::new(Tile::new(0, 0), "main", 1)].into();
        for changed in [skinned, decorated] {
            assert_eq!(version_of(&changed.to_text()), 2);
            assert_eq!(parse(changed.to_text()).levels(), [changed]);
        }
        let mut outside = plain.clone();
        outside.map_mut().unwrap().rooms[0].decoration = vec![Decor::new(Tile::new(99, 0), "main", 1)].into();
        assert_eq!(outside.to_text(), plain.to_text());
    }
}

#[test]
fn generated_rooms_have_their_templates_decoration_mirrored_with_them() {
    for kind in [LevelKind::Dungeon, LevelKind::Stage] {
        let mut set = built_in_room_set(kind).unwrap().clone();
        let corner = Decoration::from(vec![Decor::new(Tile::new(-1, -1), "main", 9)]);
        for template in &mut set.rooms {
            template.decoration = corner.clone();
            template.mirror_x = true;
        }
        let level: Level = Generator::new(&Settings::new(kind), Some(&set)).unwrap().generate(&Seed::from(1)).unwrap();
        let rooms = &level.map().unwrap().rooms;
        for room in rooms {
            let [decor] = &room.decoration[..] else { panic!("{} has {:?}", room.at, room.decoration) };
            assert_eq!(decor.at.x, if decor.flip_x { set.room_size.width } else { -1 });
        }
        assert!(rooms.iter().any(|room| room.decoration[0].flip_x));
    }
}
