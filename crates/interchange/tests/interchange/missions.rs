//! Missions to and from Graphviz.

use std::process::Command;

use levelsmith_base::{Color, DoorKind, Role, Span};
use levelsmith_interchange::{mission_from_dot, mission_to_dot};
use levelsmith_level::{Mission, Save};
use proptest::prelude::*;

use crate::run_if_installed;

const MILL: &str = r#"{"format": "levelsmith", "version": 2, "kind": "mission", "name": "The \"mill\" \\",
  "props": {"act": 2}, "defs": {"items": {"rope, long": {}, "oar": {}}}, "allow": ["dungeon.trap"],
  "places": [
    {"id": "yard", "role": "start", "drawn_at": [-160, 0], "things": [{"type": "item", "name": "oar"}, {"type": "key", "color": "red"}]},
    {"id": "node", "rooms": [2, 4], "tags": ["wet", "a, b"], "things": [{"type": "item", "name": "rope, long"}]},
    {"id": "Mühle\n\\N <b>", "ambush": true, "rooms": 3, "section": "red", "things": [{"type": "switch", "name": "s", "sets": "on"}]},
    {"id": "wheel", "role": "chalice", "props": {"path": "C:\\new"}}],
  "links": [
    {"between": ["yard", "node"], "type": "locked", "keys": ["red"], "id": "gate"},
    {"between": ["yard", "node"], "needs": "'rope, long' or oar", "only_from": "node"},
    {"between": ["node", "Mühle\n\\N <b>"], "spends": "oar"},
    {"between": ["wheel", "yard"], "type": "cracked", "opens_from": "yard"}]}"#;

fn mill() -> Mission {
    levelsmith_level::read(MILL).expect("it is readable").into_mission().expect("a mission")
}

fn ends(mission: &Mission) -> Vec<String> {
    mission.links.iter().map(|link| link.between.join("-")).collect()
}

#[test]
fn a_mission_comes_back_whole_also_after_graphviz_has_rewritten_it() {
    let mut mission = mill();
    mission.places[0].tags.push("long\\\"".repeat(4000));
    let text = mission_to_dot(&mission);
    let back = mission_from_dot(&text).unwrap();
    assert_eq!((back.mission.to_text(), back.notes), (mission.to_text(), vec![]));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mill.dot");
    std::fs::write(&path, text).unwrap();
    let Some(rewritten) = run_if_installed(Command::new("dot").arg("-Tcanon").arg(&path)) else { return };
    let back = mission_from_dot(&String::from_utf8(rewritten.stdout).unwrap()).unwrap().mission;
    // Graphviz has an order of its own.
    assert!(mission.places.iter().all(|place| back.places.contains(place)), "{}", back.to_text());
    assert!(mission.links.iter().all(|link| back.links.contains(link)), "{}", back.to_text());
    assert_eq!((back.places.len(), back.links.len(), back.meta), (4, 4, mission.meta));
}

#[test]
fn a_graph_is_read_as_people_write_them() {
    let text = "/* mine */ Strict Graph {\r\n rankdir = LR // across\r\n\
        gate [role=start, things=\"small-key, red-key, hookshot, switch:tide\"; label=<<b>Gate</b>>]\r\n\
        subgraph cluster_a { node [rooms=\"2..3\", ambush=True]; name = other; Höhle; 7 }\r\n\
        gate:e -- {Höhle 7} -- \"the \" + \"end\" [keys=red, spend=\"small-key\"]\r\n\
        # a line of the preprocessor\r\n \"the end\" [Role=chalice] }";
    let imported = mission_from_dot(text).unwrap();
    let mission = imported.mission;
    assert_eq!(ends(&mission), ["gate-Höhle", "gate-7", "Höhle-the end", "7-the end"]);
    assert!(mission.links.iter().all(|link| link.kind == DoorKind::Locked(Color::Red.into())));
    let cave = mission.place("Höhle").unwrap();
    assert_eq!((cave.rooms, cave.ambush, mission.meta.name.as_ref()), (Some(Span::new(2, 3)), true, None));
    assert_eq!(mission.place("the end").map(|end| (end.role, end.rooms)), Some((Some(Role::Chalice), None)));
    let things: Vec<String> = mission.places[0].things.iter().map(|thing| thing.kind.to_string()).collect();
    assert_eq!(things, ["small-key", "red key", "hookshot", "tide switch"]);
    assert_eq!(mission.validate(), []);
    assert!(matches!(&imported.notes[..], [slip, own] if slip.contains("`spends`") && own.contains("\"hookshot\"")));
}

#[test]
fn two_arrows_are_one_link_and_a_lone_arrow_is_noted() {
    let imported = mission_from_dot("digraph { a -> b -> a; b -> c; c -> a [only_from=c] }").unwrap();
    assert_eq!(ends(&imported.mission), ["a-b", "b-c", "c-a"]);
    assert!(matches!(&imported.notes[..], [note] if note.starts_with("1 arrow")), "{:?}", imported.notes);
}

#[test]
fn a_fault_is_told_with_its_line() {
    let many = |letter: char| (0..400).map(|number| format!("{letter}{number} ")).collect::<String>();
    let cases = [
        ("graph {\n a\n b [role=king]\n}".to_owned(), 3, "the node \"b\""),
        ("graph {\n a -- b\n\n b -- c [needs=\"x and\"] }".to_owned(), 4, "the edge from \"b\" to \"c\""),
        ("graph {\n a [things=small-key] }".to_owned(), 2, "double quotes"),
        ("graph {\n a [props=\"{\"] }".to_owned(), 2, "is not JSON"),
        ("graph {\n a [label=\"open\n}".to_owned(), 2, "never ends"),
        ("graph { a -- b".to_owned(), 1, "the end of the file"),
        ("shopping list".to_owned(), 1, "`graph` or `digraph`"),
        (format!("graph {}", "{".repeat(100_000)), 1, "nested deeper"),
        (format!("graph {{ {{{}}} -- {{{}}} }}", many('a'), many('b')), 1, "more edges"),
    ];
    for (text, line, said) in cases {
        let error = mission_from_dot(&text).unwrap_err();
        assert!(error.line == line && error.cause.contains(said), "{error}");
    }
}

proptest! {
    #[test]
    fn fuzzed_graphs_give_a_mission_or_an_error(at in 0..900_usize, cut in 0..9_usize, put in r#"[-{}\[\]<>"\\=;:,+/*#aé \n]{0,4}"#) {
        let mut text = mission_to_dot(&mill());
        let range = text.floor_char_boundary(at)..text.floor_char_boundary(at + cut);
        text.replace_range(range, &put);
        match mission_from_dot(&text) {
            Ok(imported) => prop_assert!(levelsmith_level::read(imported.mission.to_text()).is_ok()),
            Err(error) => prop_assert!((1..=text.lines().count() + 1).contains(&error.line), "{error}"),
        }
    }
}
