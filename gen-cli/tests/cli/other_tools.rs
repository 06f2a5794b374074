//! Images, exports and imports reach the disk as asked. Their content is tested in their own crates.

use std::fs;

use crate::Desk;

#[test]
fn an_images_format_follows_its_name_and_each_option_shows() {
    let desk = Desk::with_dungeon();
    desk.run(0, "render a.json -o map.PNG --scale 2");
    assert!(fs::read(desk.path("map.PNG")).unwrap().starts_with(b"\x89PNG"));
    let options =
        ["", "--view graph", "--overlay route", "--no-overlay", "--theme dark", "--no-legend", "--step 1", "a.json"];
    let images = options.map(|option| desk.run(0, &format!("render a.json -o - --format svg {option}")).out);
    assert_eq!(std::collections::BTreeSet::from_iter(&images).len(), options.len());
    assert!(desk.run(2, "render a.json -o map.gif").err.contains(".png"));
    assert!(desk.run(2, "render a.json -o map.png --scale 9000").err.contains("would fit"));
}

#[test]
fn an_export_comes_back_as_the_same_level() {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json -o 'for tiled/a.tmj'");
    assert_eq!(desk.names_in("for tiled"), ["a-tiles.png", "a.tmj"]);
    assert_eq!(desk.run(0, "import 'for tiled/a.tmj'").out, desk.read("a.json"));
    desk.run(0, "export a.json --to json -o engine.json");
    assert!(desk.read("engine.json").contains("\"derived\""));
    desk.run(0, "diff a.json engine.json --check");
    desk.run(2, "export a.json --to tiled");
    desk.run(2, "export a.json --to tiled -o a.json");
    desk.write("bad.tmx", "<map");
    desk.run(1, "import bad.tmx");
}

#[test]
fn a_pack_is_exported_level_by_level() {
    let desk = Desk::new();
    desk.run(0, "generate pack --seed 1 --levels 3 -o pack.json");
    assert!(desk.run(0, "export pack.json --to dot -o graphs/").err.contains("Skipped level 2"));
    assert_eq!(desk.names_in("graphs"), ["pack-1.dot", "pack-3.dot"]);
    assert_eq!(desk.run(0, "regenerate pack.json").out, desk.read("pack.json"));
    assert_eq!(desk.run(0, "regenerate pack.json --seed 2").out, desk.run(0, "generate pack --seed 2 --levels 3").out);
}

#[test]
fn an_export_replaces_an_earlier_export_but_no_level() {
    let desk = Desk::with_dungeon();
    desk.run(0, "generate pill --seed 1 -o b.json");
    let before = desk.read("b.json");
    desk.run(2, "export a.json -o b.json");
    desk.run(2, "render a.json --format png -o b.json");
    assert_eq!(desk.read("b.json"), before);
    desk.run(0, "export a.json -o b.json --force");
    desk.run(0, "export a.json -o b.json");
}

#[test]
fn an_edited_map_is_replaced_only_by_force() {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json -o a.tmx");
    desk.run(0, "export a.json -o a.tmx");
    desk.write("a.tmx", desk.read("a.tmx").replace("slime", "bat"));
    desk.run(2, "export a.json -o a.tmx");
    desk.run(0, "export a.json -o a.tmx --force");
}

#[test]
fn a_report_or_a_record_replaces_nothing_else() {
    let desk = Desk::with_dungeon();
    desk.run(2, "validate --junit a.json a.json");
    desk.run(0, "validate --junit report.xml a.json");
    desk.run(0, "validate --junit report.xml a.json");
    desk.run(0, "sweep pill --seeds 1..3 --record shipped.txt");
    desk.run(2, "sweep pill --seeds 1..2 --record shipped.txt --expect shipped.txt");
}

#[test]
fn a_forced_export_keeps_the_layer_that_a_designer_added() {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json -o a.tmx --property-prefix ls_");
    let own = r#"<objectgroup id="50" name="notes"><object id="900" x="1" y="2"><point/></object></objectgroup></map>"#;
    desk.write("a.tmx", desk.read("a.tmx").replace("</map>", own));
    assert_eq!(desk.run(0, "import a.tmx").out, desk.read("a.json"));
    assert!(desk.run(0, "export a.json -o a.tmx --force").err.contains("Kept your own layers"));
    assert!(desk.read("a.tmx").contains("<point/>") && !desk.read("a.tmx").contains("\"ls_"));
    assert!(desk.run(2, "export a.json -o a.ldtk --property-prefix ls_").err.contains("Tiled maps only"));
}

#[test]
fn an_export_in_a_skin_has_its_images_beside_it_and_standard_output_has_no_tiles() {
    let desk = Desk::with_dungeon();
    desk.run(0, "export a.json -o game/a.json --skin stone");
    assert!(desk.read("game/a.json").contains("\"layers\"") && desk.path("game/a-tiles.png").is_file());
    desk.run(0, "export a.json -o game/a.json --skin stone");
    desk.run(0, "diff a.json game/a.json --check");
    desk.write("copy.json", desk.read("game/a.json"));
    desk.run(0, "fmt copy.json");
    assert_eq!(desk.read("copy.json"), desk.read("game/a.json"), "fmt leaves it its tiles");
    desk.run(0, "export a.json -o copy.json");
    let printed = desk.run(0, "export a.json --to json --skin stone");
    assert!(printed.err.contains("-o") && printed.out == desk.run(0, "export a.json --to json").out);
    desk.run(0, "generate pack --seed 1 --levels 3 -o pack.json");
    desk.run(0, "export pack.json -o game/pack.json --skin stone");
    assert!(desk.read("game/pack.json").contains("pack-3-tiles.png") && desk.path("game/pack-3-tiles.png").is_file());
}
