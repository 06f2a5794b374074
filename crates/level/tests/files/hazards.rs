//! Hazards in a dungeon's file.

use levelsmith_base::{Hazard, Rule, ThingKind};
use levelsmith_level::{Save, read};

use crate::{edited, parse};

/// The dungeon of version 1, with a hazard called `name` in place of its bombs.
fn with_hazard(name: &str) -> String {
    edited("dungeon", r#""type": "item", "name": "bombs""#, &format!(r#""type": "hazard", "name": "{name}""#))
}

#[test]
fn a_hazard_is_read_in_any_letter_case_and_makes_a_file_version_2() {
    for &hazard in Hazard::ALL {
        let file = parse(with_hazard(&hazard.name().to_uppercase()));
        let text = file.to_text();
        assert!(text.contains(r#""version": 2"#) && text.contains(&format!(r#""name": "{hazard}""#)), "{text}");
        let levelsmith_level::AnyFile::Level(level) = parse(text) else { panic!("it is a level") };
        let mut things = level.map().unwrap().rooms.iter().flat_map(|room| &room.things);
        assert!(things.any(|thing| thing.kind == ThingKind::Hazard(hazard)));
    }
}

#[test]
fn an_unknown_hazard_is_refused_with_the_nearest_name() {
    let problem = read(with_hazard("icycle").as_str()).unwrap_err();
    assert_eq!(problem.rule, Rule::FileShape);
    assert!(problem.message.contains("icicle"), "{}", problem.message);
}
