//! Each `dungeon.*` rule: a dungeon that only just keeps it, then ones that break it.

use levelsmith_base::{Cell, Door, DoorKind, Item, ItemDef, Name, Rule, Severity, Size, Span, ThingKind, Tile};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::rules::validate;

use crate::fixture::{SMALLEST, changed, check, map, stairs};

#[test]
fn grid() {
    let door = |a: [i32; 2], b: [i32; 2]| Door::new(a.into(), b.into(), DoorKind::Open);
    check(&changed(map(SMALLEST), |it| it.map.grid = Size::new(5, 1)), &[]);
    for broken in [
        changed(map(SMALLEST), |it| it.map.grid = Size::new(4, 1)),
        changed(map(SMALLEST), |it| it.map.rooms.push(it.map.rooms[2].clone())),
        changed(map(SMALLEST), |it| it.map.doors.push(door([0, 0], [2, 0]))),
        changed(map(SMALLEST), |it| it.map.doors.push(door([1, 0], [0, 0]))),
        changed(map(SMALLEST), |it| it.map.doors.push(door([0, 0], [-1, 0]))),
        changed(map(SMALLEST), |it| it.map.stairs.push(stairs([0, 0], [0, 3]))),
    ] {
        check(&broken, &["dungeon.grid"]);
    }
}

#[test]
fn room_count() {
    let limited = |least, most| changed(map(SMALLEST), |it| it.limits.rooms = Span::new(least, most));
    check(&limited(5, 5), &[]);
    check(&limited(6, 9), &["dungeon.room-count"]);
    check(&limited(1, 4), &["dungeon.room-count"]);
}

#[test]
fn clusters() {
    let islands = |last_wall: char| {
        let text = format!("{SMALLEST}\n\n    ..   ..   .. {last_wall} ..");
        let ways = [([0, 0], [0, 1]), ([0, 1], [1, 1]), ([1, 1], [2, 1]), ([2, 1], [3, 1])];
        changed(map(&text), |it| it.map.stairs = ways.map(|(from, to)| stairs(from, to)).into())
    };
    check(&islands('%'), &[]);
    check(&islands(' '), &["dungeon.clusters"]);
}

#[test]
fn start() {
    check(&map("\n    .r - .. - .o r RX - RC"), &["dungeon.start"]);
    check(&map("\n    .S - .r - .S - .o r RX - RC"), &["dungeon.start"]);
}

#[test]
fn chalice() {
    check(&map("\n    .r - .S - .o r RX - R."), &["dungeon.chalice"]);
    let with_a_room_behind = "\n    .r - .S - .o r RX - RC - R.";
    check(&map(with_a_room_behind), &["dungeon.chalice"]);
    let with_a_cellar = map("\n    .r - .S - .o r RX - RC   R.");
    check(&changed(with_a_cellar, |it| it.map.stairs.push(stairs([4, 0], [5, 0]))), &["dungeon.chalice"]);
}

#[test]
fn boss() {
    for broken in [
        "\n    .r - .S - .o r R. - RC",
        "\n    .r - .o - .S r RX - RC",
        "\n    .r - .S - .o r RX - R. - RC",
        "\n    .r - .S - .o - .X r RC",
        "\n    .r - .S - .o r RX - RC\n                   |\n                   R.",
    ] {
        check(&map(broken), &["dungeon.boss"]);
    }
    let with_a_cellar = map("\n    .r - .S - .o r RX - RC   R.");
    check(&changed(with_a_cellar, |it| it.map.stairs.push(stairs([3, 0], [5, 0]))), &["dungeon.boss"]);
}

#[test]
fn connected() {
    check(&map("\n    .. % .r - .S - .o r RX - RC"), &[]);
    check(&map("\n    ..   .r - .S - .o r RX - RC"), &["dungeon.connected"]);
}

#[test]
fn staircases() {
    let with =
        |most, to| changed(map(SMALLEST), |it| (it.limits.stairs, it.map.stairs) = (most, vec![stairs([0, 0], to)]));
    check(&with(1, [2, 0]), &[]);
    check(&with(0, [2, 0]), &["dungeon.stairs"]);
    check(&with(1, [0, 0]), &["dungeon.stairs"]);
}

#[test]
fn sections() {
    check(&map("\n    Rb r .r - .S - .o 2 BX - BC"), &[]);
    for broken in [
        "\n    .r - .S - .o r .X - .C",
        "\n    .r - .S - .o - RX - RC",
        "\n    .r - .S - .o % RX - RC",
        "\n    B. r Rb r .r - .S - .o 2 BX - BC",
    ] {
        check(&map(broken), &["dungeon.sections"]);
    }
    let over_the_border =
        changed(map("\n    R.   .r - .S - .o r RX - RC"), |it| it.map.stairs.push(stairs([0, 0], [1, 0])));
    check(&over_the_border, &["dungeon.sections"]);
    let coloured_start = validate(&map("\n    .r - RS - .o r RX - RC"));
    assert!(coloured_start[0].message.starts_with("The start room at (1, 0) is in the red section"));
}

#[test]
fn keys() {
    check(&map("\n    .r % .S - .o r RX - RC"), &[]);
    for broken in [
        "\n    .. - .S - .o r RX - RC",
        "\n    .r - .r - .S - .o r RX - RC",
        "\n    .r r .S - .o r RX - RC",
        "\n    .b r .S - .o r R. - Rr b BX - BC",
    ] {
        check(&map(broken), &["dungeon.keys"]);
    }
    check(&map("\n    .r b .S r .b - .o 2 RX - RC"), &["dungeon.keys", "dungeon.keys"]);
}

#[test]
fn a_problem_names_its_cause_and_its_place() {
    let problems = validate(&map("\n    .S - .o r Rr - RX - RC"));
    assert_eq!(problems[0].message, "The red key at (2, 0) is inside the red section");
    assert_eq!((problems[0].room, problems[0].tile), (Some(Cell::new(2, 0)), Some(Tile::new(3, 1))));
}

#[test]
fn all_keys() {
    check(&map("\n    .b - .r - .S - .o r RX b RC"), &[]);
    check(&map("\n    .b - .r - .S - .o r RX - RC"), &["dungeon.all-keys"]);
}

#[test]
fn items() {
    check(&map("\n    .o r .r - .S - .. r RX - RC"), &[]);
    for broken in ["\n    .r - .S - .. r RX - RC", "\n    .o % .r - .S - .o r RX - RC", "\n    .r % .S % .o r RX - RC"]
    {
        check(&map(broken), &["dungeon.items"]);
    }
}

#[test]
fn an_own_item_counts_as_what_it_is_like() {
    let renamed = |like| {
        changed(map(SMALLEST), |it| {
            it.meta.defs.items.insert("dynamite".into(), ItemDef::new(like, None));
            it.map.rooms[2].things[0].kind = ThingKind::Item(Name::Own("dynamite".into()));
        })
    };
    check(&renamed(Some(Item::Bombs)), &[]);
    check(&renamed(None), &["dungeon.items"]);
}

#[test]
fn winnable_is_checked_when_what_would_explain_it_is_waived() {
    let waived = |text| changed(map(text), |it| it.meta.allow = vec![Rule::DungeonItems, Rule::DungeonWinnable]);
    check(&waived("\n    .. - .r - .S - .. r RX - RC"), &[]);
    check(&waived("\n    .. % .r - .S - .. r RX - RC"), &["dungeon.winnable"]);
    let notes = validate(&waived("\n    .r - .S - .. r RX - RC"));
    assert_eq!(
        notes.iter().map(|it| (it.rule, it.severity)).collect::<Vec<_>>(),
        [(Rule::DungeonItems, Severity::Note)]
    );
}

#[test]
fn strength() {
    check(&map("\n    .r - .2 - .1 - .S - .2 - .o r RX - RC"), &[]);
    check(&map("\n    .r - .3 - .S - .3 - .o r RX - RC"), &[]);
    check(&map("\n    .r - .2 - .1 - .S - .3 - .o r RX - RC"), &["dungeon.strength"]);
    check(&map("\n    .r - .3 - .3 - .S - .o r RX - RC"), &["dungeon.strength"]);
}

#[test]
fn secrets() {
    let easy = |text| changed(map(text), |it| it.difficulty = Difficulty::Easy);
    check(&easy("\n    .. % .r - .S - .o r RX - RC"), &[]);
    check(&easy("\n    .r % .S - .o r RX - RC"), &["dungeon.secrets"]);
}
