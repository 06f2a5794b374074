//! Skins on the command line: drawing in one, checking one, and keeping its path right.

use std::fs;

use levelsmith_art::{Rect, Rgba, Scene};
use serde_json::{Value, json};

use crate::Desk;

const MUD: Rgba = Rgba::hex(0xfd4020);

/// A desk with a dungeon at `a.json`, and at `art/mud.json` a skin whose floor is mud.
pub(crate) fn desk() -> Desk {
    let desk = Desk::new();
    desk.run(0, "generate dungeon --seed 1 --difficulty easy --rooms 8 -o a.json");
    desk.write("art/mud.png", Scene::new(Rect::new(0.0, 0.0, 8.0, 8.0), MUD).to_png(1.0).expect("an image"));
    let skin = json!({"format": "levelsmith", "version": 2, "kind": "skin",
        "sheets": {"s": {"image": "mud.png", "tile": [8, 8]}}, "tiles": {".": {"sheet": "s", "tile": 0}}});
    desk.write("art/mud.json", format!("{skin:#}"));
    desk
}

pub(crate) fn is_muddy(desk: &Desk, arguments: &str) -> bool {
    desk.run(0, &format!("render {arguments} --format svg --scale 8 -o -")).out.contains(&MUD.to_hex())
}

pub(crate) fn field(desk: &Desk, name: &str, pointer: &str) -> Value {
    let file: Value = serde_json::from_str(&desk.read(name)).expect("plain JSON");
    file.pointer(pointer).cloned().unwrap_or_default()
}

#[test]
fn the_flag_takes_the_place_of_a_levels_own_skin() {
    let desk = desk();
    desk.edit("a.json", "levels/b.json", |level| level["skin"] = json!("../art/mud.json"));
    assert!(!is_muddy(&desk, "a.json") && is_muddy(&desk, "a.json --skin art/mud.json"));
    assert!(is_muddy(&desk, "levels/b.json") && !is_muddy(&desk, "levels/b.json --skin stone"));
    assert!(is_muddy(&desk, "a.json levels/b.json"), "a contact sheet has each level in its own skin");
    assert!(desk.run(2, "render a.json --skin gone.json -o a.png").err.contains("gone.json: cannot be opened"));
    assert!(desk.run(1, "render a.json --skin a.json -o a.png").err.contains("it is a dungeon, not a skin"));
}

#[test]
fn a_misspelt_species_in_a_levels_skin_is_noted() {
    let desk = desk();
    desk.edit("a.json", "a.json", |level| level["skin"] = json!("art/mud.json"));
    desk.edit("art/mud.json", "art/mud.json", |skin| {
        let sheet = skin["sheets"].as_object().unwrap().keys().next().unwrap().clone();
        skin["species"] = json!({"slim": {"sheet": sheet, "tile": 0}});
    });
    let report = desk.json(0, "validate a.json --strict").to_string();
    assert!(report.contains(r#"The nearest is \"slime\""#), "{report}");
}

#[test]
fn a_damaged_image_fails_its_skin_but_only_warns_of_a_level() {
    let desk = desk();
    desk.edit("a.json", "a.json", |level| level["skin"] = json!("art/mud.json"));
    desk.run(0, "validate a.json art --strict");
    desk.write("art/mud.png", "no image");
    let problem = &desk.json(1, "validate art/mud.json")["files"][0]["problems"][0];
    assert_eq!([&problem["rule"], &problem["line"]], [&json!("skin.sheet"), &json!(6)]);
    assert_eq!(desk.json(0, "validate a.json")["files"][0]["problems"][0]["rule"], "skin.use");
    assert!(desk.run(0, "render a.json --scale 4 -o a.png").err.contains("mud.png is not a PNG image"));
    desk.run(0, "fmt a.json art");
    assert_eq!(field(&desk, "a.json", "/skin"), "art/mud.json");
}

#[test]
fn a_skins_path_stays_right_wherever_a_file_is_written() {
    let desk = desk();
    desk.run(0, "settings dungeon --difficulty easy -o art/settings.json");
    desk.edit("art/settings.json", "art/settings.json", |settings| settings["skin"] = json!("mud.json"));
    desk.run(0, "generate dungeon --settings art/settings.json --seeds 1..1 -o levels/easy");
    desk.run(0, "settings dungeon --settings art/settings.json -o copy.json");
    desk.run(0, "regenerate levels/easy/dungeon-1.json --seed 2 -o levels/b.json");
    desk.run(0, "prove levels/b.json -o proof.json");
    assert_eq!(field(&desk, "levels/easy/dungeon-1.json", "/skin"), "../../art/mud.json");
    assert_eq!(field(&desk, "levels/b.json", "/skin"), "../art/mud.json");
    assert_eq!(field(&desk, "copy.json", "/skin"), "art/mud.json");
    assert_eq!(field(&desk, "proof.json", "/level/skin"), "art/mud.json");
}

#[test]
fn neither_a_skin_nor_its_name_in_a_level_is_lost_unasked() {
    let desk = desk();
    desk.run(0, "generate pill --seed 1 --skin art/mud.json -o b.json");
    desk.run(0, "generate pill --seed 2 --skin art/mud.json -o b.json");
    assert!(desk.run(2, "generate pill --seed 2 -o b.json").err.contains("not replaced"));
    assert!(desk.run(2, "generate pill --seed 2 -o art/mud.json").err.contains("not replaced"));
    assert!(desk.run(2, "render b.json -o art/mud.png").err.contains("the skin is made of it"));
}

#[test]
fn a_pack_is_one_file_to_share() {
    let desk = desk();
    desk.edit("a.json", "levels/b.json", |level| level["skin"] = json!("../art/mud.json"));
    desk.run(0, "pack a.json levels -o out/pack.json");
    desk.run(0, "pack out/pack.json -o again.json");
    fs::remove_dir_all(desk.path("art")).unwrap();
    assert!(desk.run(1, "pack levels -o broken.json").err.contains("mud.json cannot be opened"));
    fs::rename(desk.path("out/pack.json"), desk.path("moved.json")).unwrap();
    desk.run(0, "validate moved.json again.json --strict");
    desk.run(0, "fmt moved.json --check");
    assert!(is_muddy(&desk, "moved.json") && is_muddy(&desk, "again.json"));
    desk.run(0, "pack moved.json --skin stone -o moved.json");
    assert!(field(&desk, "moved.json", "/skins").is_null());
}

#[test]
fn diff_names_what_changed_in_a_skin() {
    let desk = desk();
    desk.edit("art/mud.json", "art/wet.json", |skin| skin["tiles"]["~"] = json!({"sheet": "s", "tile": 0}));
    assert_eq!(desk.run(0, "diff art/mud.json art/wet.json").out, "The rule for \"~\" was added.\n");
}

#[test]
fn an_adventure_is_decorated_only_in_a_built_in_skin() {
    let desk = desk();
    let generate = "generate dungeon --style adventure --difficulty easy";
    // With no receipt, each is known by its origin, though the next seed draws another theme.
    for seed in 1..=4 {
        let _ = fs::remove_dir_all(desk.path(crate::RECEIPTS));
        desk.run(0, &format!("{generate} --seed {seed} -o a.json"));
    }
    // The second call replaces what the first wrote, which it must know for its own by the origin and the skin alone.
    for (skin, is_decorated) in [("ice", true), ("temple", true), ("art/mud.json", false)] {
        let _ = fs::remove_file(desk.path("b.json"));
        for seed in [1, 2] {
            let _ = fs::remove_dir_all(desk.path(crate::RECEIPTS));
            desk.run(0, &format!("{generate} --seed {seed} --skin {skin} -o b.json"));
        }
        desk.run(0, "regenerate b.json --seed 3 -o c.json -f");
        for file in ["b.json", "c.json"] {
            assert_eq!(field(&desk, file, "/skin"), json!(skin));
            assert_eq!(desk.read(file).contains(r#""sheet""#), is_decorated, "{file} in {skin}");
            desk.run(0, &format!("validate {file} --strict"));
        }
        assert_eq!(field(&desk, "c.json", "/name"), field(&desk, "b.json", "/name"));
    }
}
