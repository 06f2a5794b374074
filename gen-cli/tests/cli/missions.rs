//! The commands that take missions.

use serde_json::json;

use crate::Desk;

const GRAPH: &str = r#"graph {
  porch [role=start, things="small-key"]
  altar [role=chalice]
  porch -- {closet altar} [spends="small-key"]
}"#;

fn with_mission() -> Desk {
    let desk = Desk::new();
    desk.write("m.dot", GRAPH);
    assert!(desk.run(0, "import m.dot -o m.json").err.contains("breaks the rules"));
    desk
}

#[test]
fn a_trap_is_reported_with_its_line_its_places_and_its_steps() {
    let desk = with_mission();
    let problem = &desk.json(1, "validate m.json")["files"][0]["problems"][0];
    assert_eq!(problem["places"], json!(["porch", "closet"]));
    assert_eq!(problem["steps"], json!([{"do": "take", "name": "small-key"}, {"do": "open", "to": "closet"}]));
    let line = problem["line"].as_u64().unwrap() as usize;
    assert!(desk.read("m.json").lines().nth(line - 1).unwrap().contains(r#"["porch", "closet"]"#));
    assert!(desk.run(1, "validate m.json").out.contains("steps: take small-key; open the way to closet"));
}

#[test]
fn a_mission_is_measured_formatted_and_goes_through_graphviz_and_back() {
    let desk = with_mission();
    let stats = desk.json(0, "stats m.json");
    assert_eq!(
        (&stats["files"][0]["measures"]["small_keys"], &stats["summary"]["mission"]["count"]),
        (&json!(2), &json!(1))
    );
    desk.run(0, "fmt --check m.json");
    desk.run(0, "export m.json -o again.dot");
    assert_eq!(desk.run(0, "import again.dot").out, desk.read("m.json"));
    assert!(desk.run(1, "export m.json -o m.tmx").err.contains("--mission m.json"));
    assert!(desk.run(2, "export m.json -o m.dot").err.contains("--force"));
}

#[test]
fn an_import_replaces_its_own_mission_until_that_is_edited() {
    let desk = with_mission();
    desk.write("m.dot", GRAPH.replace("closet", "cellar"));
    desk.run(0, "import m.dot -o m.json");
    desk.edit("m.json", "m.json", |mission| mission["name"] = json!("Mine"));
    assert!(desk.run(2, "import m.dot -o m.json").err.contains("--force"));
}

#[test]
fn a_dungeon_gives_a_valid_mission_with_a_place_for_each_room() {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json --to mission -o m.json");
    desk.run(0, "validate --strict m.json");
    let count =
        |file: &str, measure: &str| desk.json(0, &format!("stats {file}"))["files"][0]["measures"][measure].clone();
    assert_eq!(count("m.json", "places"), count("a.json", "rooms"));
    assert_eq!(count("m.json", "loops"), count("a.json", "loops"));
    desk.run(0, "generate pill --seed 1 -o p.json");
    assert!(desk.run(1, "export p.json --to mission").err.contains("only a dungeon"));
}

#[test]
fn diff_tells_what_changed_in_a_mission() {
    let desk = with_mission();
    desk.edit("m.json", "n.json", |mission| {
        mission["places"][2]["things"] = mission["places"][0]["things"].take();
        mission["places"][2]["rooms"] = json!([2, 3]);
        mission["places"][1]["drawn_at"] = json!([9, 9]);
        mission["links"][1] = json!({"between": ["closet", "porch"], "only_from": "porch"});
    });
    let changes = json!([
        r#"Place "closet": The count of rooms changed from 1 to 2..3."#,
        r#"The small-key moved from "porch" to "closet"."#,
        r#"The link between "closet" and "porch": It no longer spends one small-key."#,
        r#"The link between "closet" and "porch": It now leads only from "porch"."#,
    ]);
    assert_eq!(desk.json(0, "diff m.json n.json")["changes"], changes);
}
