//! Every command that writes, against every kind of file that may be in its way.

use std::fs;

use serde_json::json;

use crate::Desk;

/// A call that writes a file.
struct Writer {
    name: &'static str,
    /// `{}` stands for what makes one call's output differ from another's.
    line: &'static str,
    variants: [&'static str; 2],
    /// The file that it writes.
    path: &'static str,
    /// The other writers whose untouched output it replaces wherever that came from.
    replaces: &'static [&'static str],
}

const FROM_SEEDS: &[&str] = &["generate", "batch", "pack", "regenerate", "keep", "import", "from-page"];

const fn writer(
    name: &'static str,
    line: &'static str,
    variants: [&'static str; 2],
    path: &'static str,
    replaces: &'static [&'static str],
) -> Writer {
    Writer { name, line, variants, path, replaces }
}

const WRITERS: &[Writer] = &[
    writer("generate", "generate pill --seed {} -o out/x", ["11", "12"], "out/x", FROM_SEEDS),
    writer("batch", "generate pill --seeds 13 --level {} -o out", ["1", "2"], "out/pill-13.json", FROM_SEEDS),
    writer("pack", "generate pack --levels 1 --seed {} -o out/x", ["1", "2"], "out/x", FROM_SEEDS),
    writer("regenerate", "regenerate p.json --seed {} -o out/x", ["14", "15"], "out/x", FROM_SEEDS),
    writer("only", "regenerate a.json --only enemies --seed {} -o out/x", ["5", "6"], "out/x", FROM_SEEDS),
    writer(
        "keep",
        "sweep pill --seed 16 --level {} --expect none.txt --keep out",
        ["1", "2"],
        "out/pill-16.json",
        FROM_SEEDS,
    ),
    writer("import", "import {}.tmx -o out/x", ["p", "q"], "out/x", FROM_SEEDS),
    writer("prove", "prove {}.json -o out/x", ["p", "q"], "out/x", &["prove"]),
    writer("settings", "settings pill --level {} -o out/x", ["1", "2"], "out/x", &["settings"]),
    writer("room-set", "room-set {} -o out/x", ["dungeon", "stage"], "out/x", &["room-set"]),
    writer("schema", "schema {} -o out/x", ["pill", "stage"], "out/x", &["schema"]),
    writer("json", "export {}.json --to json -o out/x", ["a", "b"], "out/x", &["json"]),
    writer("tiled", "export {}.json --to tiled -o out/x", ["p", "q"], "out/x", &[]),
    writer("ldtk", "export {}.json --to ldtk -o out/x", ["p", "q"], "out/x", &[]),
    writer("tileset", "export {}.json --to tiled -o out/x", ["b", "q"], "out/x-tiles.png", &[]),
    writer("html", "export {}.json --to html -o out/x", ["b", "a"], "out/x", &[]),
    writer("from-page", "import {}.html -o out/x", ["b", "a"], "out/x", FROM_SEEDS),
    writer("dot", "export {}.json --to dot -o out/x", ["a", "b"], "out/x", &["dot"]),
    writer(
        "png",
        "render {}.json --format png --scale 1 --no-legend -o out/x",
        ["p", "q"],
        "out/x",
        &["png", "svg", "tileset"],
    ),
    writer("svg", "render {}.json --format svg -o out/x", ["p", "q"], "out/x", &["png", "svg", "tileset"]),
    writer("junit", "validate {}.json --junit out/x", ["p", "q"], "out/x", &["junit"]),
    writer("record", "sweep pill --seed {} --record out/x", ["1", "2"], "out/x", &["record"]),
];

impl Writer {
    fn line(&self, variant: usize) -> String {
        self.line.replace("{}", self.variants[variant])
    }

    /// Only a seed that fails is kept.
    fn status(&self) -> i32 {
        i32::from(self.name == "keep")
    }

    /// What it writes into an empty folder.
    fn output(&self, desk: &Desk, variant: usize) -> Vec<u8> {
        clear(desk);
        desk.run(self.status(), &self.line(variant));
        fs::read(desk.path(self.path)).expect("it wrote its file")
    }

    /// Whether it replaces `old`, of which there is no receipt. If not, it must say so and change nothing.
    fn replaces_unasked(&self, desk: &Desk, old: &[u8]) -> bool {
        clear(desk);
        desk.write(self.path, old);
        let done = desk.command(&self.line(1)).output().expect("gen-cli starts");
        if fs::read(desk.path(self.path)).expect("a file is still there") != old {
            crate::expect(self.status(), done);
            return true;
        }
        assert!(crate::expect(2, done).err.contains("--force"), "{}", self.name);
        assert_eq!(desk.names_in("out").len(), 1, "{} wrote another file", self.name);
        false
    }
}

fn clear(desk: &Desk) {
    for folder in ["out", crate::RECEIPTS] {
        if desk.path(folder).exists() {
            fs::remove_dir_all(desk.path(folder)).expect("it can be removed");
        }
    }
}

/// A desk with the inputs of the writers.
fn desk() -> Desk {
    let desk = Desk::with_dungeon();
    desk.run(0, "generate stage --seed 2 --rooms 6 --exit-depth 2 -o b.json");
    for (name, seed) in [("p", 1), ("q", 2)] {
        desk.run(0, &format!("generate pill --seed {seed} -o {name}.json"));
        desk.run(0, &format!("export {name}.json -o {name}.tmx"));
    }
    desk.run(0, "export a.json -o a.html");
    desk.run(0, "export b.json -o b.html");
    desk.run(0, "sweep pill --seed other --record none.txt");
    desk
}

/// Files of every kind that people make.
fn peoples_work(desk: &Desk) -> Vec<(&'static str, Vec<u8>)> {
    desk.run(0, "generate pack --seed 9 --levels 1 -o pack.json");
    desk.run(0, "room-set stage -o set.json");
    desk.run(0, "settings dungeon -o settings.json");
    desk.run(0, "export a.json --to mission -o mission.json");
    let in_canonical_form = |from: &str, change: fn(&mut serde_json::Value)| {
        desk.edit(from, "edited.json", change);
        desk.run(0, "fmt edited.json");
        desk.read("edited.json").into_bytes()
    };
    let level: serde_json::Value = serde_json::from_str(&desk.read("a.json")).expect("plain JSON");
    let replay =
        json!({"format": "levelsmith", "version": 1, "kind": "replay", "level": level, "inputs": [[9, ["up"]]]});
    desk.write("replay.json", replay.to_string());
    vec![
        ("an edited level", in_canonical_form("a.json", |level| level["rooms"][0]["strength"] = json!(77))),
        ("an edited pack", in_canonical_form("pack.json", |pack| pack["levels"][0]["name"] = json!("Mine"))),
        ("an edited room set", in_canonical_form("set.json", |set| set["rooms"][0]["weight"] = json!(77))),
        (
            "settings with defs",
            in_canonical_form("settings.json", |file| file["defs"] = json!({"items": {"rope": {}}})),
        ),
        ("a mission", in_canonical_form("mission.json", |mission| mission["name"] = json!("Mine"))),
        ("a mission's graph", b"graph mission {\n  porch -- hall\n}\n".into()),
        ("a person's replay", in_canonical_form("replay.json", |_| {})),
        ("a level with a comment", format!("// mine\n{}", desk.read("q.json")).into()),
        ("a level in a merge conflict", format!("<<<<<<< ours\n{}", desk.read("q.json")).into()),
        ("a level of a later version", desk.read("q.json").replace("\"version\": 1", "\"version\": 99").into()),
        ("an edited map", desk.read("q.tmx").replace("</map>", "<group/></map>").into()),
        ("a painting", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0crc.\0\0\0\x01sRGB\0".into()),
        ("a drawing", br#"<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>"#.into()),
        ("a web page", b"<!doctype html><title>Mine</title>".into()),
        ("another program's JSON", br#"{"name": "a package"}"#.into()),
        ("notes", b"shopping list".into()),
    ]
}

#[test]
fn no_command_replaces_a_persons_work_unless_it_is_forced() {
    let desk = desk();
    let work = peoples_work(&desk);
    for writer in WRITERS {
        for (what, bytes) in &work {
            assert!(!writer.replaces_unasked(&desk, bytes), "{} replaced {what}", writer.name);
        }
        desk.run(writer.status(), &format!("{} --force", writer.line(1)));
        assert_ne!(fs::read(desk.path(writer.path)).unwrap(), b"shopping list", "{}", writer.name);
        assert!(writer.replaces_unasked(&desk, b""), "{} spared an empty file", writer.name);
    }
}

#[test]
fn output_from_another_machine_is_replaced_only_by_its_own_kind() {
    let desk = desk();
    let outputs: Vec<_> = WRITERS.iter().map(|writer| (writer.name, writer.output(&desk, 0))).collect();
    for writer in WRITERS {
        for (maker, bytes) in &outputs {
            let is_replaced = writer.replaces_unasked(&desk, bytes);
            assert_eq!(is_replaced, writer.replaces.contains(maker), "{} over the output of {maker}", writer.name);
        }
    }
}

#[test]
fn each_command_replaces_its_own_output_until_that_is_edited() {
    let desk = desk();
    for writer in WRITERS {
        let first = writer.output(&desk, 0);
        desk.run(writer.status(), &writer.line(0));
        desk.run(writer.status(), &writer.line(1));
        let second = fs::read(desk.path(writer.path)).unwrap();
        assert_ne!(first, second, "{}", writer.name);
        // A report and a record say only what a run found.
        if !["junit", "record"].contains(&writer.name) {
            desk.write(writer.path, [second, b"// mine\n".into()].concat());
            assert!(desk.run(2, &writer.line(0)).err.contains("--force"), "{}", writer.name);
        }
    }
}

#[test]
fn an_import_replaces_the_level_that_was_exported_but_not_edits_made_since() {
    let desk = Desk::with_dungeon();
    desk.edit("a.json", "a.json", |level| level["name"] = json!("First"));
    desk.run(0, "export a.json -o a.tmx");
    for (old, new) in [("First", "Second"), ("Second", "Third")] {
        desk.write("a.tmx", desk.read("a.tmx").replace(old, new));
        desk.run(0, "import a.tmx -o a.json");
        assert!(desk.read("a.json").contains(new));
    }
    desk.edit("a.json", "a.json", |level| level["props"] = json!({"edited": "since"}));
    desk.run(2, "import a.tmx -o a.json");
    assert!(desk.read("a.json").contains("since"));
}

#[test]
fn hand_work_that_a_command_has_copied_is_replaced_only_from_the_same_source() {
    let desk = desk();
    desk.edit("a.json", "hand.json", |level| level["props"] = json!({"mine": true}));
    desk.run(0, "export hand.json -o hand.tmx");
    desk.run(0, "settings dungeon -o tuned.json");
    desk.edit("tuned.json", "tuned.json", |file| file["name"] = json!("mine"));
    for (first, again, other) in [
        ("import hand.tmx", "import hand.tmx", "import p.tmx"),
        ("regenerate hand.json --only enemies --seed 1", "regenerate hand.json --seed 2", "regenerate a.json --seed 3"),
        (
            "settings dungeon --settings tuned.json",
            "settings dungeon --settings tuned.json --keys 2",
            "settings dungeon",
        ),
    ] {
        desk.run(0, &format!("{first} -o copy.json --force"));
        desk.run(0, &format!("{again} -o copy.json"));
        desk.run(2, &format!("{other} -o copy.json"));
        assert!(desk.read("copy.json").contains("mine"), "{other}");
    }
}

#[test]
fn a_file_for_another_game_is_not_replaced() {
    let desk = desk();
    desk.write("tuned.json", desk.run(0, "settings dungeon --keys 2").out);
    desk.run(2, "settings stage -o tuned.json");
    desk.edit("q.json", "hand.json", |level| level["name"] = json!("Mine"));
    desk.run(0, "export hand.json -o hand.tmx");
    desk.run(0, "export b.json -o b.tmx");
    desk.write("hand.tmx", desk.read("b.tmx"));
    desk.run(2, "import hand.tmx -o hand.json");
}

#[test]
fn regenerating_spares_what_has_no_origin() {
    let desk = Desk::with_dungeon();
    let without_origin = |file: &mut serde_json::Value| drop(file.as_object_mut().unwrap().remove("origin"));
    desk.edit("a.json", "hand.json", without_origin);
    assert!(desk.run(2, "regenerate hand.json -o hand.json").err.contains("--force"));
    desk.run(0, "generate pack --seed 1 --levels 1 -o pack.json");
    desk.edit("pack.json", "pack.json", without_origin);
    desk.run(0, "regenerate pack.json -o pack.json");
    assert!(desk.read("pack.json").contains(r#""seed": "1-1""#));
}

#[test]
fn fmt_leaves_an_export_for_engines_as_it_is() {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json --to json -o engine.json");
    desk.run(0, "fmt engine.json --check");
    desk.run(0, "fmt engine.json");
    assert!(desk.read("engine.json").contains("derived"));
}

#[test]
fn earlier_output_that_git_brings_back_is_nobodys_edit() {
    let desk = Desk::with_dungeon();
    desk.run(0, "render a.json -o map.svg");
    let committed = desk.read("map.svg");
    desk.run(0, "render a.json -o map.svg --view graph");
    desk.write("map.svg", committed);
    desk.run(0, "render a.json -o map.svg --view mission");
}

#[test]
fn a_checkout_with_crlf_is_nobodys_edit() {
    let desk = Desk::with_dungeon();
    for line in ["generate pill --seed", "settings pill --level"] {
        desk.run(0, &format!("{line} 1 -o out.json --force"));
        desk.write("out.json", desk.read("out.json").replace('\n', "\r\n"));
        desk.run(0, &format!("{line} 2 -o out.json"));
    }
    desk.write("a.json", desk.read("a.json").replace('\n', "\r\n"));
    assert!(desk.run(1, "fmt a.json --check").out.contains("line ends are CRLF"));
    desk.run(0, "fmt a.json");
    desk.run(0, "fmt a.json --check");
}

#[test]
fn settings_that_are_changed_in_place_keep_their_defs() {
    let desk = Desk::new();
    desk.run(0, "settings dungeon -o s.json");
    desk.edit("s.json", "s.json", |file| file["defs"] = json!({"items": {"rope": {}}}));
    desk.run(0, "settings dungeon --settings s.json --keys 2 -o s.json");
    assert!(desk.read("s.json").contains("rope") && desk.read("s.json").contains("\"keys\": 2"));
}

#[test]
fn what_would_not_load_again_is_not_written() {
    let desk = Desk::new();
    desk.run(0, "generate pill --seed 1 -o p.json");
    // This is as deep as a level may be, and a replay holds its level one deeper.
    let deep = (0..62).fold(json!(0), |inner, _| json!([inner]));
    desk.edit("p.json", "deep.json", |level| level["props"] = json!({"deep": deep}));
    desk.run(0, "validate deep.json");
    for line in ["prove deep.json -o proof.json --force", "prove deep.json -o -"] {
        let said = desk.run(2, line);
        assert!(said.out.is_empty() && said.err.contains("would not load again"), "{line}: {}", said.err);
    }
    assert!(!desk.path("proof.json").exists());

    let mut level: serde_json::Value = serde_json::from_str(&desk.read("p.json")).unwrap();
    level["name"] = json!("@");
    let compact = level.to_string();
    let full = compact.replace('@', &"n".repeat((64 << 20) - compact.len()));
    desk.write("full.json", &full);
    assert!(desk.run(2, "fmt full.json").err.contains("64 MiB"));
    assert!(desk.read("full.json") == full);
}

#[cfg(unix)]
#[test]
fn settings_in_a_linked_folder_find_their_room_set() {
    let desk = Desk::new();
    desk.run(0, "room-set stage -o rooms.json");
    fs::create_dir_all(desk.path("far/away")).unwrap();
    std::os::unix::fs::symlink("far/away", desk.path("link")).unwrap();
    for path in ["link/s.json", "link/new/s.json", "link/../s.json"] {
        desk.run(0, &format!("settings stage --room-set rooms.json -o {path}"));
        desk.run(0, &format!("validate {path}"));
    }
    assert!(desk.read("link/s.json").contains(r#""../../rooms.json""#));
}

#[test]
fn a_built_in_skin_is_written_out_but_never_over_a_repainted_one() {
    let desk = Desk::new();
    desk.run(0, "skin cave -o art/mine.json");
    desk.run(0, "validate art/mine.json");
    desk.run(0, "skin ice -o art/mine.json");
    let skin = desk.read("art/mine.json");
    assert!(skin.contains(r#""image": "mine.png""#), "{skin}");
    desk.write("art/mine.png", "repainted");
    assert!(desk.run(2, "skin stone -o art/mine.json").err.contains("mine.png: not replaced"));
    assert_eq!(desk.read("art/mine.json"), skin);
    assert_eq!(desk.read("art/mine.png"), "repainted");
    desk.run(0, "skin stone -o art/mine.json --force");
    assert_ne!(desk.read("art/mine.json"), skin);
    assert!(desk.run(2, "skin ice -o ice.png").err.contains("ice.json"));
    assert!(desk.run(2, "skin ice -o -").err.contains("name a file"));
}
