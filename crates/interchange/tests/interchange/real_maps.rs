//! Maps as games have them: with margins and backgrounds, walls as objects, and no grid of rooms.

use std::path::Path;

use levelsmith_base::{Name, RoomSet, Sides, Size, Species, SpotKind, Tile};
use levelsmith_interchange::{ImportOptions, Imported, MapFile, Selector, import, import_maps};
use levelsmith_level::{Generator, LevelKind, Save, Settings};
use proptest::prelude::*;
use serde_json::json;

use crate::imported;
use crate::room_sets::{TILESET, floors, layer, map, room_set, with_options};

/// A map of one layer, in which `#` collides and `,` is a second kind of ground.
fn drawn(rows: &[impl AsRef<str>], objects: &str) -> String {
    let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
    map(&format!("{TILESET}{}{objects}", layer("ground", &rows)))
}

fn open_floor(width: usize, height: usize) -> Vec<String> {
    vec![".".repeat(width); height]
}

/// `rows` in the middle of `margin` tiles of `mark`.
fn within(rows: &[&str], mark: &str, margin: usize) -> Vec<String> {
    let edge = vec![mark.repeat(rows[0].len() + 2 * margin); margin];
    let middle = rows.iter().map(|row| format!("{0}{row}{0}", mark.repeat(margin))).collect();
    [edge.clone(), middle, edge].concat()
}

fn says(imported: &Imported, words: &str) -> bool {
    imported.notes.iter().any(|note| note.contains(words))
}

fn warns_of(imported: &Imported, option: &str) -> bool {
    imported.notes[..imported.warnings].iter().any(|note| note.starts_with("Warning: ") && note.contains(option))
}

fn generates(set: &RoomSet) -> bool {
    let generator = Generator::new(&Settings::new(LevelKind::Dungeon), Some(set));
    generator.and_then(|it| it.generate(&1.into())).is_ok_and(|level| levelsmith_base::is_valid(&level.validate()))
}

const CELL: [&str; 7] = ["########", "#......#", "#.#....#", "#......#", "#......#", "#......#", "########"];
const CELL_FLOOR: [&str; 5] = ["......", ".#....", "......", "......", "......"];

#[test]
fn where_no_tile_is_drawn_is_outside_however_much_of_the_map_that_is() {
    for margin in [1, 4, 30] {
        let imported = imported(&drawn(&within(&CELL, " ", margin), "")).unwrap();
        assert_eq!(imported.warnings, 0);
        assert_eq!(floors(&room_set(imported)), [CELL_FLOOR]);
    }
    let unmarked = map(&layer("a", &within(&CELL, " ", 9).iter().map(String::as_str).collect::<Vec<_>>()));
    assert_eq!(floors(&room_set(imported(&unmarked).unwrap())), [CELL_FLOOR]);
}

#[test]
fn a_map_that_draws_only_its_walls_has_empty_places_for_floor() {
    let rows = within(&CELL, " ", 3).iter().map(|row| row.replace('.', " ")).collect::<Vec<_>>();
    let imported = imported(&drawn(&rows, "")).unwrap();
    assert!(says(&imported, "--solid empty"));
    assert_eq!(floors(&room_set(imported)), [CELL_FLOOR]);
    let refusal = with_options(&drawn(&rows, ""), |it| it.solid = vec![Selector::Empty]).unwrap_err();
    assert!(refusal.contains("--floor"), "{refusal}");
}

#[test]
fn a_background_round_the_walls_is_left_out_with_a_warning_even_if_a_doorway_leads_to_it() {
    let mut cell = CELL;
    cell[6] = "###..###";
    let text = drawn(&within(&cell, ",", 3), "");
    let imported = imported(&text).unwrap();
    assert!(warns_of(&imported, "--keep-outside"));
    assert_eq!(floors(&room_set(imported)), [CELL_FLOOR]);
    assert_eq!(with_options(&text, |it| it.keep_outside = true).unwrap().room_size, Size::new(14, 13));
    // The same ground inside and out is a meadow with a hut in it.
    assert_eq!(room_set(crate::imported(&text.replace(",4", ",1").replace(">4", ">1")).unwrap()).room_size.width, 14);
}

#[test]
fn walls_may_be_objects_of_any_shape_by_layer_class_or_name() {
    let shapes = r#"<object x="0" y="0" width="16" height="8"/><object x="68" y="0" width="2" height="16"/>
        <object x="8" y="40" width="32" height="32"><ellipse/></object>
        <object x="56" y="48"><polygon points="0,0 25,0 25,25"/></object>
        <object x="20" y="20"><polyline points="0,0 16,0"/></object>
        <object x="64" y="24" width="16" height="8" rotation="90"/>"#;
    let expected = [
        "##......#..",
        "........#..",
        "..###......",
        ".......#...",
        ".......#...",
        "..##.......",
        ".####..###.",
        ".####...##.",
        "..##.....#.",
        "...........",
        "...........",
    ];
    for (layer, attribute) in [("Walls", ""), ("a", r#"type="wall""#), ("a", r#"name="Blocker""#)] {
        let objects = shapes.replace("<object ", &format!("<object {attribute} "));
        let text = drawn(&open_floor(11, 11), &format!(r#"<objectgroup name="{layer}">{objects}</objectgroup>"#));
        let set = room_set(imported(&text).unwrap());
        assert_eq!(floors(&set), [expected]);
        assert!(set.rooms[0].markers.is_empty());
    }
}

#[test]
fn a_selector_names_a_tile_by_its_number_in_the_map_or_in_its_tileset() {
    let text = drawn(&["#~,...", "......", "......", "......", "......"], "");
    let top_row = |solid: &str| {
        assert_eq!(solid.parse::<Selector>().unwrap().to_string(), solid);
        with_options(&text, |it| it.solid = vec![solid.parse().unwrap()]).map(|set| floors(&set)[0][0].clone())
    };
    assert_eq!(top_row("tile:4").unwrap(), ".~#...");
    assert_eq!(top_row("tile:t/3").unwrap(), ".~#...");
    assert_eq!(top_row("tile:2-9").unwrap(), "#~#...");
    assert!(top_row("tile:9").unwrap_err().contains("nothing in the map matches"));
    assert!("tile:9-2".parse::<Selector>().unwrap_err().contains("tile:7-9"));
    let bridged = with_options(&text, |it| it.floor = vec!["class:water".parse().unwrap()]).unwrap();
    assert_eq!(floors(&bridged)[0][0], "#.....");
}

#[test]
fn a_guess_that_makes_most_of_a_map_solid_is_a_warning_that_names_the_option() {
    let rock = drawn(&within(&["....."; 5], "#", 2), "");
    assert!(warns_of(&imported(&rock).unwrap(), "--solid"));
    let unmarked = map(&layer("a", &[".,.,.,", ",.,.,.", "......", "~,~,~,", ",~,~,~"]));
    assert!(warns_of(&imported(&unmarked).unwrap(), "--floor"));
    let settled = with_options(&unmarked, |it| it.floor = vec!["tile:1".parse().unwrap(), "tile:4".parse().unwrap()]);
    assert_eq!(floors(&settled.unwrap())[0][..4], ["......", "......", "......", "#.#.#."]);
    let parted = drawn(&["..#..#..#.."; 5], "");
    let mut options = ImportOptions::default();
    options.room_size = Some(Size::new(11, 5));
    assert!(warns_of(&import(parted.as_bytes(), Path::new(""), &options).unwrap(), "--solid"));
}

#[test]
fn a_floor_too_large_for_a_room_is_cut_at_its_passages_and_each_door_is_dug_to() {
    let rows = [
        "################################################",
        "#...........#######.........######.............#",
        "#..#........#######.........######.............#",
        "#..............................................#",
        "#...........#######....#....######..........#..#",
        "#...........#######.........######.............#",
        "################################################",
    ];
    let set = room_set(imported(&drawn(&rows, "")).unwrap());
    assert_eq!(set.rooms.len(), 3);
    let has_pillar = |room: &Vec<String>| room.iter().any(|row| row.contains("..#.."));
    assert!(floors(&set).iter().all(has_pillar), "{:#?}", floors(&set));
    assert!(set.rooms.iter().all(|room| room.usable_sides() == Sides::ALL) && generates(&set));
    let two_halls = drawn(&rows.map(|row| format!("{}#", &row[..28])), "");
    assert_eq!(room_set(imported(&two_halls).unwrap()).room_size, Size::new(27, 5));
    assert_eq!(with_options(&two_halls, |it| it.chambers = true).unwrap().rooms.len(), 2);
}

#[test]
fn an_alcove_is_a_part_of_its_room() {
    let rows = ["   ###   ", "####.####", "#.......#", "#.......#", "#.......#", "#.......#", "#########", "#        "];
    assert_eq!(floors(&room_set(imported(&drawn(&rows, "")).unwrap()))[0][..2], ["###.###", "......."]);
}

#[test]
fn several_maps_give_one_set_without_those_of_another_size() {
    let mut south = CELL;
    south[6] = "####.###";
    let file = |name: &str, text: String| MapFile::new(name, text.into_bytes());
    let files = [
        file("maps/hall.tmx", drawn(&open_floor(9, 9), "")),
        file("maps/south.tmx", drawn(&south, "")),
        file("maps/cell.tmx", drawn(&CELL, "")),
    ];
    let imported = import_maps(&files, &ImportOptions::default()).unwrap();
    assert!(says(&imported, "hall: Left out, as its floor is 9x9, and the set's are 6x5."), "{:?}", imported.notes);
    assert!(room_set(imported).rooms.iter().map(|room| &*room.name).eq(["south", "cell"]));
    let with_bad = [files[0].clone(), file("maps/bad.tmx", "<map".into())];
    assert!(import_maps(&with_bad, &ImportOptions::default()).unwrap_err().to_string().starts_with("maps/bad.tmx: "));
}

#[test]
fn a_marked_room_of_another_size_is_left_out_with_a_note() {
    let rooms = r#"<objectgroup><object id="1" name="tall" type="room" width="40" height="80"/>
        <object id="2" name="a" type="room" x="40" width="40" height="40"/>
        <object id="3" name="b" type="room" x="40" y="40" width="40" height="40"/></objectgroup>"#;
    let imported = imported(&drawn(&open_floor(10, 10), rooms)).unwrap();
    assert!(says(&imported, r#"Left out object 1 ("tall"): it is 5x10 tiles"#));
    assert!(room_set(imported).rooms.iter().map(|room| &*room.name).eq(["a", "b"]));
}

#[test]
fn a_set_that_lacks_an_arrangement_of_doors_gets_a_plain_room() {
    let mut south = CELL;
    south[6] = "####.###";
    let imported = imported(&drawn(&south, "")).unwrap();
    assert!(says(&imported, r#"Added the room "plain""#));
    let set = room_set(imported);
    assert!(set.rooms.len() == 2 && set.rooms[0].weight > set.rooms[1].weight && generates(&set));
}

#[test]
fn a_lost_tileset_is_a_warning_unless_only_it_could_say_what_is_solid() {
    let lost = |first: u32, layers: &str| map(&format!(r#"<tileset firstgid="{first}" source="old.tsx"/>{layers}"#));
    let unused = imported(&lost(9, &format!("{TILESET}{}", layer("a", &CELL)))).unwrap();
    assert!(warns_of(&unused, "old.tsx"));
    assert_eq!(floors(&room_set(unused)), [CELL_FLOOR]);
    let used = lost(1, &layer("a", &CELL));
    let refusal = imported(&used).unwrap_err().to_string();
    assert!(refusal.contains("old.tsx") && refusal.contains("--solid tile:"), "{refusal}");
    assert_eq!(floors(&with_options(&used, |it| it.solid = vec!["tile:2".parse().unwrap()]).unwrap()), [CELL_FLOOR]);
}

#[test]
fn json_from_before_tiled_1_2_and_whole_numbers_with_a_point_are_read() {
    let mut data = vec![1.0; 25];
    data[0] = 2.0;
    data[4] = 3.0;
    let tileset =
        json!({"firstgid": 1.0, "tiles": {"1": {"type": "wall"}}, "tileproperties": {"2": {"collide": true}}});
    let layer = json!({"width": 5.0, "height": 5, "x": 0.0, "data": data, "properties": {"depth": 1}});
    let old = json!({"orientation": "orthogonal", "tilewidth": 90.0, "tileheight": 90, "tilesets": [tileset], "layers": [layer]});
    assert_eq!(floors(&room_set(imported(&old.to_string()).unwrap()))[0][0], "#...#");
    assert!(imported(&old.to_string().replace("90.0", "90.5")).unwrap_err().to_string().contains("whole number"));
    let xml = drawn(&CELL, "").replace(r#"="8""#, r#"="8.0""#).replace(",1,", ",1.0,");
    assert_eq!(floors(&room_set(imported(&xml).unwrap())), [CELL_FLOOR]);
}

#[test]
fn enemies_keep_their_species() {
    let objects = r#"<objectgroup name="Enemies"><object name="Bat" x="4" y="4"/><object name="crab 2" x="12" y="4"/>
        <object name="enemy7" x="20" y="4"/><object x="28" y="4"><properties><property name="type" value="ice_knight"/>
        </properties></object></objectgroup>
        <objectgroup name="Props"><object name="goblin" x="36" y="4"/><object name="lamp" x="44" y="4"/></objectgroup>"#;
    let set = room_set(imported(&drawn(&open_floor(9, 9), objects)).unwrap());
    let room = &set.rooms[0];
    assert!(room.spots.iter().map(|spot| spot.kind).eq([SpotKind::Enemy; 5]) && room.markers.len() == 1);
    let species: Vec<_> = room.species.iter().map(|(at, name)| format!("{} {name}", at.x)).collect();
    assert_eq!(species, ["0 bat", "1 crab", "3 ice_knight", "4 goblin"]);
    assert_eq!(room.species[&Tile::new(0, 0)], Name::BuiltIn(Species::Bat));
    assert_eq!(set.meta.defs.species["ice_knight"].like, Species::Knight);
    let text = set.to_text();
    assert!(text.contains(r#""version": 2"#));
    let misplaced = levelsmith_level::read(text.replace(r#""type": "enemy""#, r#""type": "chest""#)).unwrap_err();
    assert!(misplaced.message.contains("spots[0].species: only an enemy spot"), "{}", misplaced.message);
}

#[test]
fn a_strip_too_thin_for_the_usual_room_is_cut_into_chambers() {
    for (width, height) in [(33, 5), (6, 40)] {
        let set = room_set(imported(&drawn(&open_floor(width, height), "")).unwrap());
        assert!(!set.rooms.is_empty() && set.room_size.width.min(set.room_size.height) <= 7, "{}", set.room_size);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_drawing_gives_a_set_that_generates_or_names_an_option(
        size in (5..44_usize, 5..20_usize),
        strokes in prop::collection::vec((0..44_usize, 0..20_usize, 1..14_usize, 1..9_usize, 0..5_usize), 1..14),
        background in 0..5_usize,
        chambers: bool,
    ) {
        let marks = [' ', '.', '#', '~', ','];
        let mut rows = vec![vec![marks[background]; size.0]; size.1];
        for (x, y, width, height, mark) in strokes {
            for row in rows.iter_mut().skip(y).take(height) {
                row[x.min(size.0)..(x + width).min(size.0)].fill(marks[mark]);
            }
        }
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        match with_options(&drawn(&rows, ""), |it| it.chambers = chambers) {
            Ok(set) => prop_assert!(generates(&set), "{rows:#?}"),
            Err(cause) => prop_assert!(cause.contains(" --") || cause.contains("are empty"), "{cause}"),
        }
    }
}
