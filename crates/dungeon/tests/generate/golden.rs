//! What a seed gives is promised. When one of these hashes changes in a release, `REVISION` must rise.

use std::fmt::Write;

use levelsmith_base::{Seed, Size, Span, stable_hash};
use levelsmith_dungeon::generate::{Part, REVISION, Settings};
use levelsmith_dungeon::{Difficulty, Dungeon};

use crate::{dungeons, generator, preset, settings};

/// A hash of what the generator decides, which fields that are added to the model later leave alone.
fn hash(dungeons: impl Iterator<Item = Dungeon>) -> String {
    let mut text = String::new();
    for map in dungeons.map(|dungeon| dungeon.map) {
        for room in &map.rooms {
            let (role, spot, section) = (room.role, room.role_spot().map(|spot| spot.to_string()), room.section);
            let _ = write!(
                text,
                "{} {role:?} {spot:?} {section:?} {} {} {:?}",
                room.at, room.strength, room.ambush, room.floor
            );
            text.extend(room.things.iter().map(|thing| format!("{} {}", thing.at, thing.kind)));
        }
        text.extend(map.doors.iter().map(|door| format!("{} {} {:?}", door.between[0], door.between[1], door.kind)));
        text.extend(map.stairs.iter().flat_map(|stairs| stairs.ends()).map(|end| format!("{} {}", end.room, end.at)));
    }
    format!("{:016x}", stable_hash(text.as_bytes()))
}

#[test]
fn seeds_give_what_they_always_have() {
    let large = settings(|it| (it.rooms, it.room_size) = (Some(Span::exactly(300)), Some(Size::new(16, 9))));
    let all = Difficulty::ALL.iter().map(|&difficulty| Settings::preset(difficulty)).chain([large]);
    let hashes: Vec<String> = all.map(|settings| hash(dungeons(&generator(&settings), 20))).collect();
    assert_eq!(
        (REVISION, hashes.join(" ").as_str()),
        (1, "346743bea1801540 c397dbaa1fa93a62 9b3ff548919426ae 9862a375232b694d")
    );
}

#[test]
fn regenerating_gives_what_it_always_has() {
    let generator = preset(Difficulty::Normal);
    let regenerated = dungeons(&generator, 5).flat_map(|mut dungeon| {
        dungeon.map.rooms[3].pinned = true;
        let parts = [Part::Unpinned, Part::Floor(dungeon.map.rooms[7].at), Part::Enemies, Part::Locks];
        parts.map(|part| generator.regenerate(&dungeon, part, &Seed::new("dragon")).unwrap())
    });
    assert_eq!((REVISION, hash(regenerated).as_str()), (1, "880985eaac19e400"));
}
