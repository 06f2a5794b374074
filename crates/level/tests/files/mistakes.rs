//! A mistake gets its rule, its line, its path, and words that say what to do.

use levelsmith_base::Rule::{self, FileLimit, FileShape, FileSyntax, FileVersion};
use levelsmith_level::{LoadError, is_foreign, load, load_from, read};

use crate::{edited, line_of, text};

/// Puts `new` for `old`, and expects a problem on that line with each of `words` in it.
#[track_caller]
pub(crate) fn check(name: &str, old: &str, new: &str, rule: Rule, words: &[&str]) {
    let line = line_of(&text(name), old);
    let problem = read(edited(name, old, new)).expect_err("it is refused");
    assert_eq!((problem.rule, problem.line), (rule, Some(line)), "{problem}");
    assert!(words.iter().all(|word| problem.message.contains(word)), "{problem}");
    assert!(problem.message.len() < 300 && !problem.message.contains('\n'), "{problem}");
}

#[test]
fn broken_json_is_placed_and_explained() {
    check("dungeon", r#"  "grid""#, "<<<<<<< HEAD\n  \"grid\"", FileSyntax, &["merge conflict"]);
    check("dungeon", r#""Goblin Pantry""#, r#""Goblin Pantry"#, FileSyntax, &["no closing quote"]);
    check("dungeon", r#""Goblin Pantry""#, "“Goblin Pantry”", FileSyntax, &["plain double quotes"]);
    check("dungeon", r#""Goblin Pantry""#, "'Goblin Pantry'", FileSyntax, &["plain double quotes"]);
    check("dungeon", "Goblin Pantry", r"C:\maps", FileSyntax, &["backslash"]);
    check("dungeon", r#""grid": [5, 3]"#, r#""grid": [5 3]"#, FileSyntax, &["a comma or ]"]);
    check("dungeon", r#""grid": [5, 3]"#, r#""grid": [5,, 3]"#, FileSyntax, &["a value"]);
    check("dungeon", r#""grid""#, "grid", FileSyntax, &["double quotes", "grid"]);
    check("dungeon", r#""ambush": true"#, r#""ambush": True"#, FileSyntax, &["True"]);
}

#[test]
fn what_is_no_level_at_all_says_so() {
    let whole = text("dungeon");
    let (before, after) = whole.split_once("Goblin").unwrap();
    for (bytes, rule, words) in [
        (&b""[..], FileSyntax, "empty"),
        (b" // nothing\n", FileSyntax, "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", FileSyntax, "not text"),
        (b"<?xml version=\"1.0\"?>", FileSyntax, "<?xml"),
        (b"\xff\xfe\0\0{\0\0\0", FileSyntax, "UTF-32"),
        (&[before.as_bytes(), b"Caf\xe9", after.as_bytes()].concat(), FileSyntax, "0xE9"),
        (whole.repeat(2).as_bytes(), FileSyntax, "the end of the file"),
        (br#"{"name": "a package", "version": "1.0.0"}"#, FileShape, "not a Levelsmith file"),
        (b"[1, 2]", FileShape, "not a Levelsmith file"),
    ] {
        let problem = read(bytes).unwrap_err();
        assert!(problem.rule == rule && problem.message.contains(words), "{problem}");
    }
    for length in (1..whole.len() - 2).step_by(7) {
        assert_eq!(read(&whole[..length]).unwrap_err().rule, FileSyntax);
    }
}

#[test]
fn only_the_boss_room_names_a_boss() {
    let told = ["rooms[0].boss", r#"only the room whose "role" is "boss""#];
    check("dungeon", r#""role": "start""#, r#""role": "start", "boss": "lich""#, FileShape, &told);
}

#[test]
fn a_typo_gets_its_path_and_the_nearest_name() {
    check("dungeon", r#""ambush""#, r#""ambsh""#, FileShape, &["rooms[7].ambsh", r#"did you mean "ambush"?"#]);
    check("dungeon", r#""name""#, r#""nmae""#, FileShape, &[r#"did you mean "name"?"#]);
    check("dungeon", r#""color": "red""#, r#""color": "rde""#, FileShape, &["rooms[1].things[1].color", "\"rde\""]);
    check("dungeon", r#""species": "goblin""#, r#""species": "gobin""#, FileShape, &[r#"did you mean "goblin"?"#]);
    check("dungeon", r#""ambush""#, r#""remarks""#, FileShape, &["the nearest is", r#"goes in "props""#]);
    check("pill", r#""puzzle""#, r#""puzle""#, FileShape, &["origin.settings.puzle", "\"puzzle\""]);
    check("pack", r#""limit""#, r#""limt""#, FileShape, &["levels[0].limt"]);
    check("settings", r#""clusters""#, r#""cluster""#, FileShape, &["settings.cluster", "\"clusters\""]);
    check("replay-of-dungeon", r#""coins""#, r#""coin""#, FileShape, &["start.stats.coin", "\"coins\""]);
    check("stage", r#""pinned""#, r#""ambush""#, FileShape, &["rooms[1].ambush"]);
    check("room-set", r#""wet"]"#, r#""wet"], "tags": []"#, FileShape, &["rooms[1].tags", "repeated"]);
    check("dungeon", r#""draft": true"#, r#""draft": true, "draft": 1"#, FileShape, &["props.notes.draft", "repeated"]);
    check("dungeon", r#""grid": [5, 3]"#, r#""grid": null, "grid": [5, 3]"#, FileShape, &["repeated"]);
}

#[test]
fn a_wrong_value_is_quoted_with_what_was_expected() {
    check("dungeon", "[2, 2], \"pinned\"", "[2, 2, 5], \"pinned\"", FileShape, &["rooms[0].spot", "of 2", "[2, 2, 5]"]);
    check("dungeon", "[2, 2], \"pinned\"", "[2], \"pinned\"", FileShape, &["of 2", "[2]"]);
    check("dungeon", r#""strength": 3"#, r#""strength": 2.5"#, FileShape, &["from 1 to 99", "2.5"]);
    check("dungeon", r#""stairs": 1"#, r#""stairs": "1""#, FileShape, &["limits.stairs", "whole number", "\"1\""]);
    check("dungeon", r#"{"rooms": [6, 10], "stairs": 1, "enemies": 2}"#, "[[6, 10], 1, 2]", FileShape, &["an object"]);
    check("dungeon", "..~~~..", "..~~~.", FileShape, &["rooms[2].tiles[1]", "6", "7"]);
    check("dungeon", "..~~~..", "..~é~..", FileShape, &["'é'", "column 3"]);
    check("dungeon", r#""keys": ["red"]"#, r#""keys": []"#, FileShape, &["at least one key"]);
    check("dungeon", r#""type": "cracked""#, r#""type": "cracked", "keys": ["red"]"#, FileShape, &["only a locked"]);
    check("dungeon", r#", "color": "red""#, "", FileShape, &["\"color\" is missing"]);
    check("dungeon", r#""name": "bombs""#, r#""name": "bombs", "color": "red""#, FileShape, &["only a key"]);
    check("dungeon", "room.doorstep", "dungeon.keys", FileShape, &["allow[0]", "cannot be waived"]);
    check("dungeon", r#""T": {"#, r#""B": {"#, FileShape, &["defs.tiles.B", "cannot mark"]);
    check("dungeon", "120.5", "123456789012345678901234567890", FileShape, &["props.par[1]", "in quotes"]);
    check("pill", "yb...BB.", "yb...GG.", FileShape, &["rows[15]", "'G'"]);
    check("pill", r#"["bb"]"#, "[]", FileShape, &["at least one pill"]);
    check("replay", r#"["drop"]"#, r#"["sword"]"#, FileShape, &["inputs[0]", "sword", "pill button"]);
    check("replay", "[20, []]", "[20, [], 90]", FileShape, &["only a stage"]);
    check("replay", "[20, []]", "[20]", FileShape, &["[ticks, buttons]"]);
    check("pack", r#""kind": "pill""#, r#""kind": "pack""#, FileShape, &["levels[0].kind", "\"pack\""]);
}

#[test]
fn a_newer_file_asks_for_an_upgrade_whatever_else_is_in_it() {
    check("pill", r#""version": 1"#, r#""name": [], "version": 3, "new": 1"#, FileVersion, &["3", "upgrade"]);
    check("replay", r#""seed": "0""#, r#""revision": 900"#, FileVersion, &["900", "upgrade"]);
}

#[test]
fn each_limit_is_exact() {
    let nested = |depth: usize| "[".repeat(depth - 2) + &"]".repeat(depth - 2);
    assert!(read(edited("dungeon", r#""drip""#, &nested(64))).is_ok());
    check("dungeon", r#""drip""#, &nested(65), FileLimit, &["64"]);
    assert!(read(edited("dungeon", r#""grid": [5, 3]"#, r#""grid": [256, 256]"#)).is_ok());
    check("dungeon", r#""grid": [5, 3]"#, r#""grid": [5, 257]"#, FileLimit, &["256", "257"]);
    assert!(read(edited("replay", "[20, []]", "[5183999, []]")).is_ok());
    check("replay", "[20, []]", "[5184000, []]", FileLimit, &["24 hours"]);
    check("replay", "[20, []]", "[1e300, []]", FileLimit, &["5184000", "1e300"]);
    let rooms = |more: usize| format!(r#""rooms": [{}"#, r#"{"name":"","tiles":[]},"#.repeat(more));
    assert_eq!(read(edited("room-set", r#""rooms": ["#, &rooms(9_998))).unwrap_err().rule, FileShape);
    check("room-set", r#""rooms": ["#, &rooms(9_999), FileLimit, &["10000"]);
    let endless = load_from(std::io::repeat(b' '), "-").unwrap_err();
    assert!(matches!(&endless, LoadError::Unreadable { problem, .. } if problem.rule == FileLimit), "{endless}");
}

#[test]
fn a_broken_rule_has_the_line_of_its_cause() {
    for (name, old, new, rule, cause) in [
        ("dungeon", r#"[1, 3], "type": "item""#, r#"[9, 9], "type": "item""#, Rule::RoomPlacement, "[9, 9]"),
        ("dungeon", "[[3, 0], [4, 0]]", "[[4, 2], [3, 0]]", Rule::DungeonGrid, "[[4, 2]"),
        ("dungeon", r#""locked", "keys": ["red"]"#, r#""open""#, Rule::DungeonSections, "gate"),
        ("dungeon", "[6, 10]", "[9, 10]", Rule::DungeonRoomCount, "limits"),
        ("dungeon", r#""id": "gate""#, r#""id": "cook""#, FileShape, "locked"),
        ("stage", ".#...~.", ".#...^.", FileShape, "^"),
        ("pack", "yb...BB.", "yb.BBBB.", Rule::PillLines, "BBBB"),
        ("replay", r#""limit": 6"#, r#""limit": 13"#, Rule::PillTall, "\"limit\""),
        ("room-set", "[3, 3]", "[3, 1]", Rule::RoomPlacement, "chest"),
        ("room-set", r#""name": "pond""#, r#""name": "lawn""#, FileShape, "wet"),
    ] {
        let text = edited(name, old, new);
        let problems = read(text.as_str()).unwrap().problems();
        let found = problems.iter().find(|problem| problem.rule == rule);
        assert_eq!(found.and_then(|problem| problem.line), Some(line_of(&text, cause)), "{new}: {problems:#?}");
    }
}

#[test]
fn a_damaged_level_is_told_from_another_programs_file() {
    let folder = tempfile::tempdir().unwrap();
    let whole = text("pill");
    for (content, is_others) in [
        (r#"{"name": "levelsmith", "dependencies": {}}"#, true),
        ("{}", true),
        ("{ this is some other dialect, and rather a long one }", true),
        (&levelsmith_level::FileKind::schema(None), true),
        ("", false),
        (&whole[..9], false),
        (&whole[..100], false),
        (&whole.replace("\"format\"", "\"fromat\""), false),
        (&whole.replace("levelsmith", "levelsmit"), false),
    ] {
        let path = folder.path().join("file.json");
        std::fs::write(&path, content).unwrap();
        assert!(matches!(load(&path), Err(LoadError::Unreadable { .. })));
        assert_eq!(is_foreign(&path), is_others, "{content}");
    }
}
