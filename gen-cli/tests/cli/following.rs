//! Dungeons that follow a mission, through each command that generates.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::Desk;

/// A desk with a mission at `plans/crypt.json`.
fn desk() -> Desk {
    let mission = json!({
        "format": "levelsmith", "version": 2, "kind": "mission", "name": "Crypt",
        "places": [
            {"id": "gate", "role": "start"},
            {"id": "nave", "rooms": [2, 3], "things": [{"type": "item", "name": "small-key"}]},
            {"id": "tomb", "role": "chalice"},
        ],
        "links": [{"between": ["gate", "nave"]}, {"between": ["gate", "tomb"], "spends": "small-key"}],
    });
    let desk = Desk::new();
    desk.write("plans/crypt.json", mission.to_string());
    desk
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn places_of(dungeon: &Value) -> Vec<&str> {
    let rooms = dungeon["rooms"].as_array().unwrap().iter();
    Vec::from_iter(rooms.map(|room| room["place"].as_str().unwrap()).collect::<BTreeSet<_>>())
}

#[test]
fn each_command_takes_a_mission() {
    let desk = desk();
    desk.run(0, "generate dungeon --mission plans/crypt.json --seed 1 -o a.json");
    desk.run(0, "validate a.json --strict --play");
    let dungeon = parsed(&desk.read("a.json"));
    assert_eq!(places_of(&dungeon), ["gate", "nave", "tomb"]);
    assert_eq!(dungeon["origin"]["settings"]["mission"]["name"], "Crypt");
    for flag in ["--play", "--layout-only"] {
        assert_eq!(desk.json(0, &format!("sweep dungeon --mission plans/crypt.json --seeds 1..3 {flag}"))["passed"], 3);
    }
    let found = desk.json(0, "find dungeon --mission plans/crypt.json --where rooms=5 --count 1");
    assert_eq!(found["matches"][0]["measures"]["rooms"], 5);

    desk.run(0, "settings dungeon --mission plans/crypt.json -o ci/settings.json");
    let settings = parsed(&desk.read("ci/settings.json"));
    assert_eq!([&settings["version"], &settings["settings"]["mission"]], [&json!(2), &json!("../plans/crypt.json")]);
    desk.run(0, "validate ci/settings.json");
    assert_eq!(desk.run(0, "generate dungeon --settings ci/settings.json --seed 1").out, desk.read("a.json"));
}

#[test]
fn an_untouched_layout_is_replaced_and_an_edited_one_is_not() {
    let desk = desk();
    desk.run(0, "generate dungeon --mission plans/crypt.json --seed 1 -o a.json");
    desk.edit("plans/crypt.json", "plans/crypt.json", |mission| mission["places"][0]["drawn_at"] = json!([40, 40]));
    desk.run(0, "generate dungeon --mission plans/crypt.json --seed 2 -o a.json");
    desk.edit("a.json", "a.json", |dungeon| dungeon["rooms"][0]["pinned"] = json!(true));
    desk.run(2, "generate dungeon --mission plans/crypt.json --seed 3 -o a.json");
}

#[test]
fn regenerating_keeps_the_places_with_or_without_the_mission() {
    let desk = desk();
    desk.run(0, "generate dungeon --mission plans/crypt.json --seed 1 -o a.json");
    assert_eq!(desk.run(0, "regenerate a.json --mission plans/crypt.json").out, desk.read("a.json"));
    let without = desk.run(0, "regenerate a.json --seed 2");
    assert!(without.err.contains("with no --mission"), "{}", without.err);
    assert_eq!(places_of(&parsed(&without.out)), ["gate", "nave", "tomb"]);
    assert_eq!(places_of(&parsed(&desk.run(0, "regenerate a.json --only enemies").out)), ["gate", "nave", "tomb"]);
}

#[test]
fn what_cannot_be_followed_is_refused() {
    let desk = desk();
    desk.run(0, "generate dungeon --seed 1 -o a.json");
    desk.edit("plans/crypt.json", "trap.json", |mission| {
        mission["links"].as_array_mut().unwrap().push(json!({"between": ["gate", "nave"], "spends": "small-key"}));
    });
    for (status, flags, cause) in [
        (1, "dungeon --mission plans/crypt.json --grid 3x1", "needs at least 4 rooms, but a 3x1 grid has 3 cells"),
        (1, "dungeon --mission plans/crypt.json --keys 2", "The mission decides the keys"),
        (1, "dungeon --mission trap.json", "trap.json: the mission breaks dungeon.trap"),
        (1, "dungeon --mission a.json", "a.json"),
        (2, "dungeon --mission none.json", "none.json"),
        (2, "stage --mission plans/crypt.json", "--mission does not apply"),
    ] {
        let said = desk.run(status, &format!("generate {flags} --seed 1")).err;
        assert!(said.contains(cause), "{said}");
    }
}
