use std::collections::BTreeSet;

use levelsmith_base::{Cell, Colors, DoorKind, Item, Role, ThingKind};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::measures::{access, distances, measures, route, walkthrough};
use levelsmith_dungeon::rules::validate;

use crate::damage::damaged;
use crate::fixture::map;

const RING: &str = "
    .r - .S - .o r Rb b BX - BC
    |    |    %
    .1 - ..   .2";

#[test]
fn figures_match_a_count_by_hand() {
    let measured = measures(&map(RING));
    for (name, value) in [
        ("rooms", 9.0),
        ("loops", 1.0),
        ("dead_ends", 2.0 / 9.0),
        ("route", 5.0 / 9.0),
        ("box_fill", 9.0 / 12.0),
        ("cracked_walls", 1.0),
        ("secret_rooms", 1.0),
        ("outer_sections", 1.0),
        ("nested_sections", 1.0),
        ("enemy_rooms", 2.0 / 9.0),
        ("distinct_floors", 1.0 / 9.0),
    ] {
        assert_eq!(measured.iter().find(|it| it.name == name).map(|it| it.value), Some(value), "{name}");
    }
}

#[test]
fn distance_and_route_ignore_locks() {
    assert_eq!(distances(&map(RING)), [1, 0, 1, 2, 3, 4, 2, 1, 2].map(Some));
    assert_eq!(route(&map(RING)), [1, 2, 3, 4, 5].map(|x| Cell::new(x, 0)));
}

#[test]
fn the_walkthrough_tells_what_each_find_opens() {
    assert_eq!(
        walkthrough(&map(RING)).iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "From the start, 5 rooms can be reached: bombs at (2, 0), red key at (0, 0).",
            "With the red key and bombs, 2 more rooms can be reached: blue key at (3, 0).",
            "With the blue key, 2 more rooms can be reached: the boss, the chalice.",
        ]
    );
}

/// The definition of access, followed to the letter.
fn held_without(dungeon: &Dungeon, barred: Cell) -> BTreeSet<ThingKind> {
    let map = &dungeon.map;
    let doors = map.doors.iter().map(|door| (door.between, door.kind));
    let ways: Vec<_> = doors.chain(map.stairs.iter().map(|it| ([it.from.room, it.to.room], DoorKind::Open))).collect();
    let start = map.find_role(Role::Start).map(|start| map.rooms[start].at);
    let mut reached: BTreeSet<Cell> = start.into_iter().filter(|&start| start != barred).collect();
    loop {
        let things = map.rooms.iter().filter(|room| reached.contains(&room.at)).flat_map(|room| &room.things);
        let held: BTreeSet<ThingKind> = things
            .map(|it| it.kind.clone())
            .filter(|it| matches!(it, ThingKind::Key(_) | ThingKind::Item(_)))
            .collect();
        let passes = |door: DoorKind| {
            door.keys().iter().all(|color| held.contains(&ThingKind::Key(color)))
                && (door != DoorKind::Cracked || held.contains(&ThingKind::Item(Item::Bombs.into())))
        };
        let before = reached.len();
        for &(ends, door) in &ways {
            if passes(door) && !ends.contains(&barred) && ends.iter().any(|end| reached.contains(end)) {
                reached.extend(ends);
            }
        }
        if reached.len() == before {
            return held;
        }
    }
}

#[test]
fn access_is_what_a_sweep_holds_when_it_may_not_enter_the_room() {
    let fits_grid = |dungeon: &Dungeon| validate(dungeon).iter().all(|problem| problem.rule.id() != "dungeon.grid");
    let mut keys_seen = Colors::NONE;
    for dungeon in (0..60).map(damaged).filter(fits_grid) {
        for (room, access) in dungeon.map.rooms.iter().zip(access(&dungeon)) {
            keys_seen = keys_seen.with(access.keys);
            let held = access.keys.iter().map(ThingKind::Key).chain(access.items.into_iter().map(ThingKind::Item));
            assert_eq!(held.collect::<BTreeSet<_>>(), held_without(&dungeon, room.at), "{}", room.at);
        }
    }
    assert!(keys_seen.len() > 1);
}
