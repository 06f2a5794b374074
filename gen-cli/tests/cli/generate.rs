//! Making levels, and never losing the ones that are there.

use serde_json::json;

use crate::Desk;

#[test]
fn a_seed_gives_the_same_bytes_however_it_is_asked_for() {
    let desk = Desk::new();
    for kind in ["dungeon", "pill", "stage"] {
        desk.run(0, &format!("generate {kind} --seeds 5..8 -o one --jobs 1"));
        desk.run(0, &format!("generate {kind} --seeds 8,7,5..6 -o many --jobs 3"));
        let alone = desk.run(0, &format!("generate {kind} --seed ' 007'")).out;
        assert_eq!([&alone, &alone], ["one", "many"].map(|it| desk.read(&format!("{it}/{kind}-7.json"))).each_ref());
        assert_eq!(desk.run(0, &format!("regenerate one/{kind}-7.json")).out, alone);
        assert_eq!(desk.run(0, &format!("regenerate one/{kind}-5.json --seed 7")).out, alone);
    }
    assert_eq!(desk.names_in("one"), desk.names_in("many"));
}

#[test]
fn a_dungeon_with_gates_is_valid_and_made_again_by_its_origin() {
    let desk = Desk::new();
    let flags = "--small-keys 3 --gates 2 --gate-items hookshot,bow --one-ways 2 --switches 1";
    for (folder, more) in [("own", ""), ("set", "--room-set built-in"), ("easy", "-d easy --room-set built-in")] {
        desk.run(0, &format!("generate dungeon --seeds 1..20 {flags} {more} -o {folder}"));
        desk.run(0, &format!("validate --strict {folder}"));
        let text = desk.read(&format!("{folder}/dungeon-7.json"));
        assert!(text.contains(r#""version": 2"#) && text.contains(r#""needs": "hookshot""#), "{text}");
        assert_eq!(desk.run(0, &format!("regenerate {folder}/dungeon-5.json --seed 7")).out, text);
    }
    let settings = desk.run(0, &format!("settings dungeon {flags}")).out;
    assert!(settings.contains(r#""version": 2"#), "{settings}");
    let refused = desk.run(2, "generate stage --switches 1").err;
    assert!(refused.contains("--switches does not apply to a stage"), "{refused}");
}

#[test]
fn gates_that_an_origin_does_not_name_are_made_again_and_then_recorded() {
    let desk = Desk::new();
    let text = desk.run(0, "generate dungeon --seed 1 --small-keys 2 --switches 1").out;
    let mut level: serde_json::Value = serde_json::from_str(&text).unwrap();
    level["origin"]["settings"] = json!({"difficulty": "normal"});
    desk.write("drawn.json", level.to_string());
    assert_eq!(desk.run(0, "regenerate drawn.json").out, text);
}

#[test]
fn a_seed_that_was_picked_is_said() {
    let desk = Desk::new();
    let said = desk.run(0, "generate pill");
    let seed = said.err.strip_prefix("Seed: ").unwrap().trim();
    assert_eq!(desk.run(0, &format!("generate pill --seed {seed}")).out, said.out);
}

#[test]
fn seeds_from_a_file_stay_inside_the_folder() {
    let desk = Desk::new();
    let seeds = format!("\u{feff}# shipped\r\n../up\r\n\r\na b  # spaced\r\nC#\r\nété\r\n1..2\r\n{}", "x".repeat(300));
    desk.write("seeds.txt", seeds.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    desk.run(0, "generate pill --seeds @seeds.txt -o out");
    let mut names = desk.names_in("out");
    assert!(names.remove(5).len() < 140);
    assert_eq!(names, ["%2E%2E%2Fup", "1", "2", "C%23", "a%20b", "été"].map(|seed| format!("pill-{seed}.json")));
}

#[test]
fn a_file_is_replaced_only_if_its_origin_gives_it() {
    let desk = Desk::with_dungeon();
    desk.run(0, "generate dungeon --seed 2 --keys 2 -o a.json");
    desk.run(0, "generate pack --seed 2 --levels 2 -o a.json");
    desk.run(0, "generate pill --seed 2 -o a.json");
    desk.edit("a.json", "named.json", |level| level["name"] = json!("Mine"));
    desk.write("commented.json", format!("// mine\n{}", desk.read("a.json")));
    desk.write("notes.json", "shopping list");
    for name in ["named.json", "commented.json", "notes.json"] {
        let before = desk.read(name);
        assert!(desk.run(2, &format!("generate pill --seed 2 -o {name}")).err.contains("--force"));
        desk.run(2, &format!("regenerate a.json -o {name}"));
        assert_eq!(desk.read(name), before);
        desk.run(0, &format!("generate pill --seed 2 -o {name} --force"));
        assert_eq!(desk.read(name), desk.read("a.json"));
    }
    assert!(desk.run(2, "prove a.json -o a.json").err.contains("not a replay"));
}

#[test]
fn flags_win_over_a_settings_file_whose_room_set_is_found_from_its_own_folder() {
    let desk = Desk::new();
    desk.run(0, "room-set stage -o art/rooms.json");
    desk.run(0, "settings stage --rooms 12 --exit-depth 3 --room-set art/rooms.json -o ci/settings.json");
    assert!(desk.read("ci/settings.json").contains(r#""room_set": "../art/rooms.json""#));
    desk.run(0, "validate ci");
    desk.run(0, "generate stage --seed 1 --settings ci/settings.json --rooms 10 -o a.json");
    let measures = &desk.json(0, "stats a.json")["files"][0]["measures"];
    assert_eq!([&measures["rooms"], &measures["exit_depth"]], [10, 3]);
    assert!(desk.run(2, "regenerate a.json").err.contains("--room-set"));
    assert_eq!(desk.run(0, "regenerate a.json --room-set art/rooms.json").out, desk.read("a.json"));
    assert!(desk.run(2, "generate pill --settings ci/settings.json").err.contains("stage"));
}

#[test]
fn the_flags_that_settings_give_lead_back_to_them() {
    let desk = Desk::new();
    for flags in [
        "dungeon --difficulty hard --rooms 20..24 --grid 9x8 --room-size 12x7 --keys 2 --stairs 1..3 --clusters 1..2 \
         --enemies 4 --without-species bat,knight --without-items bow --tags 'a b' --without-tags c",
        "dungeon --difficulty normal --small-keys 2..3 --gates 2 --gate-items hookshot,bow --one-ways 1 --switches 0..1",
        "pill --level 3 --puzzle 2",
        "stage --rooms 9 --exit-depth 2 --without-tags cover --room-set built-in",
    ] {
        let file = levelsmith_level::read(desk.run(0, &format!("settings {flags}")).out).unwrap();
        let settings = file.into_settings().unwrap();
        assert_eq!(format!("{}{}", settings.kind(), settings.flags()), flags);
    }
}

#[test]
fn a_wrong_call_is_2_and_settings_that_cannot_be_met_are_1() {
    let desk = Desk::new();
    desk.write("empty.txt", "# none yet\n");
    for (status, line, words) in [
        (2, "generate pill --rooms 3", "--rooms does not apply"),
        (2, "generate pack --difficulty easy", "--difficulty does not apply"),
        (2, "generate pill --seeds 1..3", "-o"),
        (2, "generate pill --seed ''", "empty"),
        (2, "sweep pill --seeds 9..1", "1..9"),
        (2, "sweep pill --seeds 1..", "not a range"),
        (2, "sweep pill --seeds 0..18446744073709551615", "too many"),
        (2, "sweep pill --seeds @empty.txt", "no seed"),
        (2, "sweep pill --seeds @missing.txt", "missing.txt"),
        (2, "sweep pill --seeds 1..3 --shard 0/2", "from 1 to N"),
        (2, "sweep pill --seeds 1..3 --shard 4/4", "no seed"),
        (2, "sweep pill --seeds 1 --layout-only", "dungeons"),
        (2, "find dungeon --where 'lops>1'", "loops"),
        (2, "generate pill --seed 1 -o empty.txt/a.json", "cannot be written"),
        (1, "generate dungeon --rooms 2", "rooms"),
        (1, "sweep dungeon --seeds 1..3 --rooms 30 --grid 2x2", "grid"),
    ] {
        let said = desk.run(status, line);
        assert!(said.out.is_empty() && said.err.contains(words), "{line}: {}", said.err);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = Desk::new();
    for line in ["schema", "find pill --where 'level=1' --count 99999999999 --seeds 1..99999999999"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(crate::expect(0, desk.command(line).stdout(writer).output().unwrap()).err, "");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_to_stop_leaves_only_whole_files() {
    for (signal, status) in [("INT", 130), ("TERM", 143)] {
        let desk = Desk::new();
        let mut child = desk.command("generate pill --seeds 1..100000 -o out --jobs 4").spawn().unwrap();
        while desk.names_in("out").len() < 20 && child.try_wait().unwrap().is_none() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        std::process::Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status));
        let report = desk.json(0, "validate out");
        assert_eq!(report["files"].as_array().unwrap().len(), desk.names_in("out").len());
    }
}

#[test]
fn prove_tells_a_puzzles_shortest_solution() {
    let desk = Desk::new();
    desk.run(0, "generate pill --seed 1 --puzzle 3 --style adventure -o a.json");
    assert!(desk.run(0, "prove a.json").out.contains("The shortest solution has 3 pills."));
    let shortest = &desk.json(0, "prove a.json")["shortest"];
    assert_eq!([&shortest["least"], &shortest["most"]], [3, 3]);
}

#[test]
fn a_regenerated_bottle_takes_its_new_figures_name_unless_it_has_the_designers() {
    let desk = Desk::new();
    desk.run(0, "generate pill --seed 1 --level 9 --style adventure -o a.json");
    let fresh = desk.run(0, "generate pill --seed 2 --level 9 --style adventure").out;
    assert_eq!(desk.run(0, "regenerate a.json --seed 2").out, fresh);
    desk.edit("a.json", "a.json", |level| level["name"] = "The Last Ring".into());
    assert!(desk.run(0, "regenerate a.json --seed 2").out.contains("The Last Ring"));
}

#[test]
fn an_adventure_pack_is_known_as_our_own_output() {
    let desk = Desk::new();
    desk.run(0, "generate pack --seed 1 --levels 2 --style adventure -o pack.json");
    desk.run(0, "validate --strict pack.json");
    std::fs::copy(desk.path("pack.json"), desk.path("copy.json")).unwrap();
    desk.run(0, "generate pack --seed 2 --levels 1 -o copy.json");
}
