//! The schemas are those of the types, and a library that knows nothing of Levelsmith agrees with the reader.

use std::path::Path;

use jsonschema::Validator;
use levelsmith_base::Seed;
use levelsmith_level::{FileKind, Generator, LevelKind, Pack, Save, Settings, built_in_room_set, read};

use crate::{edited, fixtures, parse, text};

fn validator(kind: Option<FileKind>) -> Validator {
    jsonschema::validator_for(&serde_json::from_str(&FileKind::schema(kind)).expect("JSON")).expect("a schema")
}

#[track_caller]
fn errors(validator: &Validator, text: &str) -> Vec<String> {
    let value = serde_json::from_str(text).expect("plain JSON");
    validator.iter_errors(&value).map(|error| format!("{}: {error}", error.instance_path())).collect()
}

#[test]
fn the_published_schemas_have_not_drifted() {
    for kind in FileKind::ALL {
        let path = format!("schemas/{kind}.schema.json");
        let published = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(&path));
        assert!(published.is_ok_and(|it| it == FileKind::schema(Some(*kind))), "run: gen-cli schema {kind} -o {path}");
    }
}

#[test]
fn all_that_is_written_passes_its_own_schema_and_no_other() {
    let mut texts: Vec<String> = fixtures().map(text).collect();
    for &kind in LevelKind::ALL {
        let generator = Generator::new(&Settings::new(kind), None).unwrap();
        for level in (1..=3).map(|seed| generator.generate(&Seed::from(seed)).unwrap()) {
            texts.extend([level.to_text(), level.to_engine_json()]);
        }
        texts.push(Settings::new(kind).to_text());
        texts.extend(built_in_room_set(kind).map(Save::to_text));
    }
    texts.push(crate::level("gated-dungeon").to_engine_json());
    texts.push(Pack::generate(&Seed::from(1), 3).unwrap().to_engine_json());
    let kinds: Vec<FileKind> = texts.iter().map(|text| parse(text.as_str()).kind()).collect();
    for schema in FileKind::ALL.iter().copied().map(Some).chain([None]) {
        let validator = validator(schema);
        for (text, &kind) in texts.iter().zip(&kinds) {
            let errors = errors(&validator, text);
            assert_eq!(errors.is_empty(), schema.is_none_or(|it| it == kind), "{kind} by {schema:?}: {errors:?}");
        }
    }
}

#[test]
fn the_schema_refuses_what_the_reader_refuses() {
    let validator = validator(None);
    for (name, old, new) in [
        ("dungeon", r#""ambush""#, r#""ambsh""#),
        ("dungeon", r#""name""#, r#""title""#),
        ("dungeon", r#""color": "red""#, r#""color": "pink""#),
        ("dungeon", r#", "color": "red""#, ""),
        ("dungeon", r#""name": "bombs""#, r#""name": "bombs", "color": "red""#),
        ("dungeon", r#""keys": ["red"]"#, r#""keys": []"#),
        ("dungeon", r#""strength": 3"#, r#""strength": 100"#),
        ("dungeon", "[5, 3]", "[5, 300]"),
        ("pill", r#""version": 1"#, r#""version": 3"#),
        ("dungeon", r#""type": "item""#, r#""type": "hazard""#),
        ("gated-dungeon", r#""free""#, r#""loose""#),
        ("gated-dungeon", r#""sets": "on""#, r#""sets": "up""#),
        ("gated-dungeon", r#""name": "small-key""#, r#""name": "small-key", "sets": "on""#),
        ("gated-dungeon", r#""species": "slime""#, r#""species": "slime", "needs": "tide""#),
        ("gated-dungeon", r#", "name": "tide""#, ""),
        ("gated-dungeon", r#""only_from": [2, 0]"#, r#""only_from": "left""#),
        ("stage", r#"{"between""#, r#"{"needs": "bow", "between""#),
        ("pill", "yb...BB.", "yb...BB"),
        ("pill", r#""puzzle""#, r#""rooms""#),
        ("stage", r#""role": "start""#, r#""role": "boss""#),
        ("pack", r#""limit""#, r#""limt""#),
        ("replay", r#"["drop"]"#, r#"["jump"]"#),
        ("room-set", r#"["x", "y"]"#, r#"["z"]"#),
        ("settings", r#""keys""#, r#""exit_depth""#),
    ] {
        let text = edited(name, old, new);
        assert!(read(text.as_str()).is_err() && !errors(&validator, &text).is_empty(), "{name}: {old} to {new}");
    }
}
