//! Making an adventure, or a part of one, again.

use levelsmith_base::{Cell, Role, Room, Seed, Style, Trigger};
use levelsmith_dungeon::generate::{Part, Settings, lost_gates};
use levelsmith_dungeon::{Difficulty, Dungeon};

use super::{NORMAL, adventure, assert_is_adventure, boss};
use crate::{generator, preset};

fn with_pins(dungeon: &Dungeon, is_pinned: impl Fn(&Room) -> bool) -> Dungeon {
    let mut pinned = dungeon.clone();
    for room in &mut pinned.map.rooms {
        room.pinned = is_pinned(room);
    }
    pinned
}

fn cells(dungeon: &Dungeon) -> Vec<Cell> {
    dungeon.map.rooms.iter().map(|room| room.at).collect()
}

#[test]
fn a_new_layout_keeps_the_name_the_theme_and_the_boss() {
    let generator = generator(&adventure(|_| {}));
    for old in &NORMAL[..8] {
        let new = generator.regenerate(old, Part::Unpinned, &Seed::new("again")).unwrap();
        assert_is_adventure(&new);
        assert_eq!((&new.meta, boss(&new)), (&old.meta, boss(old)));
        assert_ne!(new.map, old.map);
        assert_eq!(lost_gates(old, &new), None);
        assert_eq!(Settings::like(old).style, Style::Adventure);
    }
}

#[test]
fn pinned_rooms_stay_and_the_rest_is_an_adventure_still() {
    let generator = generator(&adventure(|_| {}));
    let choices: [fn(&Room) -> bool; 5] = [
        |room| room.role == Some(Role::Start),
        |room| room.role == Some(Role::Boss),
        |room| room.things.iter().any(|thing| thing.is_champion),
        |room| room.things.iter().any(|thing| thing.by == Some(Trigger::Clearing)),
        |room| room.at.x % 2 == 0,
    ];
    let mut new_layouts = 0;
    for (old, is_pinned) in NORMAL.iter().zip(choices) {
        let old = with_pins(old, is_pinned);
        let new = generator.regenerate(&old, Part::Unpinned, &Seed::from(1)).unwrap();
        assert_is_adventure(&new);
        assert_ne!(new.map, old.map);
        for room in old.map.rooms.iter().filter(|room| room.pinned) {
            assert_eq!(new.map.room(room.at), Some(room));
        }
        new_layouts += usize::from(cells(&new) != cells(&old));
    }
    assert!(new_layouts >= 3, "{new_layouts} have a new layout");
}

#[test]
fn a_classic_dungeon_becomes_an_adventure_round_its_pin() {
    let old = with_pins(&preset(Difficulty::Normal).generate(&Seed::from(1)), |room| room.role == Some(Role::Start));
    assert_eq!(Settings::like(&old).style, Style::Classic);
    let new = generator(&adventure(|_| {})).regenerate(&old, Part::Unpinned, &Seed::from(1)).unwrap();
    assert_is_adventure(&new);
    assert!(new.meta.skin.is_some());
}

#[test]
fn new_locks_leave_each_puzzle_its_prize() {
    let generator = generator(&adventure(|_| {}));
    let prizes = |dungeon: &Dungeon| {
        let things = dungeon.map.rooms.iter().flat_map(|room| room.things.iter().map(|thing| (room.at, thing)));
        things.filter_map(|(room, thing)| Some((room, thing.at, thing.needs.clone()?))).collect::<Vec<_>>()
    };
    for old in &NORMAL[..3] {
        let new = generator.regenerate(old, Part::Locks, &Seed::from(1)).unwrap();
        assert_is_adventure(&new);
        assert_ne!(&new, old);
        assert_eq!(prizes(&new), prizes(old));
    }
}
