//! The skin file, and a pack that carries one.

use levelsmith_base::Rule;
use levelsmith_level::skin::CarriedSkin;
use levelsmith_level::{AnyFile, FileKind, Save, read};

use crate::{edited, line_of, parse, text};

#[test]
fn a_mistake_is_named_with_its_place() {
    for (old, new, words) in [
        ("[16, 16]", "[16, 129]", "sheets.main.tile[1]: expected a whole number from 8 to 128"),
        (r#""tile": [16, 16], "#, "", "an image needs its tile size"),
        (r#""art/shore.tsx""#, r#""art/shore.tsx", "spacing": 1"#, "a tileset has its own"),
        ("[9, 1]", "[9]", "weights: there must be one for each tile"),
        (r#""terrain": "Mud""#, r#""terrain": "Mud", "tile": 1"#, "terrain: it does not go with"),
        (r#", "terrain": "Mud""#, "", "a rule needs"),
        (r#""godot-blob""#, r#""godot-blob", "invert": true"#, "invert: it does not go with"),
        ("godot-blob", "godot-blb", r#"did you mean "godot-blob"?"#),
        (", 14, 15]", "]", "nine-plus-four has 13 tiles, not 11"),
        (r#""64": [18]"#, r#""66": [18]"#, "so write 64"),
        (r#""64": [18]"#, r#""256": [18]"#, "a mask is a whole number from 0 to 255"),
        (r#""wall": {"#, r#""walls": {"#, "is neither a tile's mark"),
        (r#""hero""#, r#""heor""#, r#"did you mean "hero"?"#),
        (r#""hero""#, r#""BOSS""#, "repeated"),
        (r#""red": {"#, r#""rde": {"#, r#"did you mean "red"?"#),
        (r#", "tile": 34"#, "", "a sprite needs"),
        (r#""name": "Marsh""#, r#""skin": "cave""#, "a skin cannot name another"),
    ] {
        let problem = read(edited("skin", old, new)).unwrap_err();
        assert!(problem.message.contains(words) && problem.line.is_some(), "{new}: {problem:?}");
    }
}

#[test]
fn a_skin_that_names_an_unknown_sheet_loads_and_is_told_where() {
    let text = edited("skin", r#""sheet": "shore""#, r#""sheet": "shoer""#);
    let problems = read(text.as_str()).unwrap().problems();
    let found: Vec<_> = problems.iter().map(|problem| (problem.rule, problem.line)).collect();
    assert_eq!(found, [(Rule::SkinSheet, Some(line_of(&text, "shoer")))]);
}

#[test]
fn a_pack_with_a_skin_is_of_version_2_and_passes_its_schema() {
    let (AnyFile::Pack(mut pack), AnyFile::Skin(skin)) = (parse(text("pack")), parse(text("skin"))) else {
        panic!("a pack and a skin");
    };
    let files = [("marsh.png".to_owned(), [0, 255, 10].into())].into();
    pack.skins.insert("marsh.json".to_owned(), CarriedSkin { skin, files });
    let written = pack.to_text();
    let value: serde_json::Value = serde_json::from_str(&written).unwrap();
    assert_eq!(value["version"], 2);
    assert!(jsonschema::is_valid(&serde_json::from_str(&FileKind::schema(None)).unwrap(), &value));
    assert!(read(written.replace("AP8K", "A*8K")).unwrap_err().message.contains("marsh.png: it is not Base64"));
    assert_eq!(parse(written), AnyFile::Pack(pack));
}
