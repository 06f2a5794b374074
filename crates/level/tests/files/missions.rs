//! A mission's file.

use levelsmith_level::base::Rule;
use levelsmith_level::read;

use crate::{edited, line_of, parse, text};

#[test]
fn ids_may_be_numbers_and_names_may_be_in_any_case() {
    let numbered = |id: &str| text("mission").replace("\"store\"", id);
    assert_eq!(parse(numbered("7")), parse(numbered("\"7\"")));
    assert_eq!(parse(edited("mission", "rope and sluice", "Rope AND Sluice")), parse(text("mission")));
}

#[test]
fn a_misshapen_field_is_refused_at_its_line() {
    let cases = [
        (r#""rooms": 2"#, r#""rooms": 0"#, "a count of 1 or more"),
        (r#""rooms": [2, 4]"#, r#""rooms": [4, 2]"#, "the least and the most"),
        (r#"{"type": "key""#, r#"{"at": [1, 1], "type": "key""#, "only a thing in a room"),
        (r#""type": "locked", "#, r#""type": "open", "#, "only a locked door has keys"),
        (r#""only_from": "loft""#, r#""only_from": [1, 1]"#, "the id of a place"),
    ];
    for (old, new, said) in cases {
        let text = edited("mission", old, new);
        let problem = read(text.clone()).unwrap_err();
        assert!(problem.message.contains(said), "{}", problem.message);
        assert_eq!(problem.line, Some(line_of(&text, new)), "{new}");
    }
}

#[test]
fn a_broken_rule_is_placed_on_the_line_of_its_link_or_place() {
    let cases = [
        (r#"["loft", "wheel"]"#, r#"["loft", "weel"]"#, Rule::MissionPlaces),
        (r#""role": "start""#, r#""role": "start", "ambush": true"#, Rule::MissionPlaces),
        ("rope and sluice", "rope and slice", Rule::DungeonNames),
    ];
    for (old, new, rule) in cases {
        let text = edited("mission", old, new);
        let found: Vec<_> = read(text.clone()).unwrap().problems().iter().map(|it| (it.rule, it.line)).collect();
        assert_eq!(found, [(rule, Some(line_of(&text, new)))]);
    }
}
