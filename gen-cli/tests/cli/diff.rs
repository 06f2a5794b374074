//! Changes in a designer's words.

use serde_json::{Value, json};

use crate::Desk;

fn file(kind: &str, mut fields: Value) -> Value {
    fields["format"] = json!("levelsmith");
    fields["version"] = json!(1);
    fields["kind"] = json!(kind);
    fields
}

fn dungeon() -> Value {
    let tiles = |first_row: &str| json!([first_row, ".....", ".....", ".....", "....."]);
    let things =
        json!([{"at": [1, 1], "type": "key", "color": "red"}, {"at": [3, 3], "type": "enemy", "species": "bat"}]);
    file(
        "dungeon",
        json!({
            "difficulty": "easy", "grid": [4, 4], "room_size": [5, 5], "limits": {"rooms": [1, 9], "stairs": 1, "enemies": 3},
            "rooms": [{"at": [0, 0], "role": "start", "tiles": tiles(".....")}, {"at": [1, 0], "tiles": tiles("#...#"), "things": things}],
            "doors": [{"between": [[0, 0], [1, 0]], "type": "open"}],
        }),
    )
}

fn bottle(level: u32) -> Value {
    file("pill", json!({"level": level, "limit": 5, "ticks_per_row": 60, "rows": vec!["........"; 16]}))
}

#[track_caller]
pub(crate) fn check(before: Value, change: impl FnOnce(&mut Value), expected: &[&str]) {
    let desk = Desk::new();
    desk.write("a.json", before.to_string());
    desk.edit("a.json", "b.json", change);
    assert_eq!(desk.run(1, "diff a.json b.json --check").out.lines().collect::<Vec<_>>(), expected);
    assert_eq!(desk.run(0, "diff b.json b.json --check").out, "Nothing changed.\n");
}

#[test]
fn edits_to_a_dungeon() {
    let change = |level: &mut Value| {
        let key = level["rooms"][1]["things"].as_array_mut().unwrap().remove(0);
        level["rooms"][0]["things"] = json!([key]);
        level["rooms"][1]["things"][0]["at"] = json!([2, 3]);
        level["rooms"][1]["tiles"][2] = json!("..~..");
        level["rooms"][1]["ambush"] = json!(true);
        level["doors"][0] = json!({"between": [[0, 0], [1, 0]], "type": "locked", "keys": ["red"]});
        level["props"] = json!({"music": "drip"});
    };
    check(
        dungeon(),
        change,
        &[
            r#"The prop "music" changed from none to "drip"."#,
            "The red key moved from room (1, 0) to room (0, 0), tile (1, 1).",
            "Room (1, 0): It is now an ambush.",
            "Room (1, 0): The tile (2, 2) changed from floor to water.",
            "Room (1, 0): The bat moved from (3, 3) to (2, 3).",
            "The way between (0, 0) and (1, 0) changed from an open door to a door locked with red.",
        ],
    );
}

#[test]
fn a_named_boss_and_a_champion() {
    let mut before = dungeon();
    before["version"] = json!(2);
    before["rooms"][1]["role"] = json!("boss");
    let change = |level: &mut Value| {
        level["rooms"][1]["boss"] = json!("wyrm");
        level["rooms"][1]["things"][1]["champion"] = json!(true);
    };
    let told =
        ["Room (1, 0): The boss changed from none to wyrm.", "Room (1, 0): The bat at (3, 3): It is now a champion."];
    check(before, change, &told);
}

#[test]
fn rooms_that_move_take_their_things_and_doors_along() {
    let change = |level: &mut Value| {
        level["rooms"][0]["at"] = json!([1, 0]);
        level["rooms"][1]["at"] = json!([2, 0]);
        level["doors"][0]["between"] = json!([[1, 0], [2, 0]]);
    };
    check(dungeon(), change, &["The room at (0, 0) moved to (1, 0).", "The room at (1, 0) moved to (2, 0)."]);
}

#[test]
fn edits_to_the_other_kinds() {
    let paint = |bottle: &mut Value| bottle["rows"][15] = json!("R.......");
    check(bottle(1), paint, &["The tile (0, 15) changed from empty to a red disease."]);
    let pack = file("pack", json!({"levels": [bottle(1), bottle(2), bottle(3)]}));
    check(
        pack,
        |pack| pack["levels"] = json!([bottle(3), bottle(1)]),
        &["Level 2 was removed: Pill level 2.", "The order of the levels changed from 1, 3 to 3, 1."],
    );
    let replay = file("replay", json!({"level": bottle(1), "inputs": [[5, []], [1, ["left"]]]}));
    check(replay, |replay| replay["inputs"][1][1] = json!(["cw"]), &["The inputs differ after 5 ticks."]);
    let set = file("room-set", json!({"room_size": [5, 5], "rooms": [{"name": "hall", "tiles": vec!["....."; 5]}]}));
    check(set, |set| set["rooms"][0]["weight"] = json!(3), &[r#"Room "hall": The weight changed from 1 to 3."#]);
    let settings = file("settings", json!({"generator": "dungeon", "settings": {"keys": 2}}));
    check(settings, |it| it["settings"]["keys"] = json!([2, 4]), &["The setting keys changed from 2 to [2,4]."]);
}

#[test]
fn a_puzzle_and_what_it_hides_are_told() {
    let desk = Desk::new();
    let mut level = dungeon();
    level["version"] = json!(2);
    level["rooms"][1]["things"][1] = json!({"at": [3, 3], "type": "switch", "name": "sun", "sets": "on"});
    desk.write("before.json", level.to_string());
    level["rooms"][1]["things"][1]["by"] = json!("block");
    level["rooms"][1]["things"][0]["needs"] = json!("sun");
    level["rooms"][1]["things"][0]["hidden"] = json!(true);
    desk.write("after.json", level.to_string());
    let said = desk.command("diff before.json after.json").output().unwrap();
    let said = String::from_utf8_lossy(&said.stdout);
    for words in
        ["The sun plate at (3, 3)", "no longer answers to the sword, but answers to a block", "now stays hidden"]
    {
        assert!(said.contains(words), "{said}");
    }
}
