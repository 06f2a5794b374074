//! Which tile goes where.

use std::collections::{BTreeSet, HashMap};

use levelsmith_art::{Doorway, SheetTile, Skin, SkinLayer};
use levelsmith_base::{Cell, Color, Tile};
use levelsmith_level::skin::{Layout, MaskKind};

use crate::{layer, layer_with_doors, load, messages, room, skin, usual_sheet};

const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const EMPTY: [&str; 5] = ["....."; 5];

/// A room whose middle tile is water, and so are its neighbours in `mask`.
fn pool(mask: u8) -> levelsmith_base::Room {
    let mut pool = room(&EMPTY);
    let middle = Tile::new(2, 2);
    pool.floor.set(middle, levelsmith_base::Terrain::Water);
    for (bit, (dx, dy)) in AROUND.into_iter().enumerate() {
        if mask >> bit & 1 == 1 {
            pool.floor.set(middle.shifted(dx, dy), levelsmith_base::Terrain::Water);
        }
    }
    pool
}

fn middle_of_pool(skin: &Skin, mask: u8) -> SheetTile {
    layer(skin, &pool(mask), SkinLayer::Terrain)[&Tile::new(2, 2)]
}

/// A rule in which each of the 47 masks has the tile of its own number.
fn numbered_blob() -> String {
    let masks: Vec<String> = MaskKind::Blob.masks().map(|mask| format!(r#""{mask}": [{mask}]"#)).collect();
    format!(r#""sheet": "s", "masks": {{{}}}"#, masks.join(", "))
}

fn numbers(tiles: &HashMap<Tile, SheetTile>, places: &[[i32; 2]]) -> Vec<u32> {
    places.iter().map(|&place| tiles[&Tile::from(place)].tile).collect()
}

fn tileset_skin(inside: &str, tiles: &str) -> Skin {
    let tileset = format!(r#"<tileset tilewidth="8" tileheight="8"><image source="../s.png"/>{inside}</tileset>"#);
    let fields = format!(r#""sheets": {{"s": {{"tileset": "sets/t.tsx"}}}}, "tiles": {{{tiles}}}"#);
    load(&fields, vec![("sets/t.tsx", tileset.into()), ("sets/../s.png", usual_sheet())])
}

/// A set of mud and grass, in which each of `masks` has the tile of its own number.
fn wang_set(kind: &str, counted: u8, masks: impl Iterator<Item = u8>) -> String {
    let mut tiles = String::new();
    for mask in masks {
        let color = |bit: u8| if counted >> bit & 1 == 0 { "0" } else { ["2", "1"][usize::from(mask >> bit & 1)] };
        tiles += &format!(r#"<wangtile tileid="{mask}" wangid="{}"/>"#, Vec::from_iter((0..8).map(color)).join(","));
    }
    let colors = r#"<wangcolor name="Mud"/><wangcolor name="Grass"/>"#;
    format!(r#"<wangsets><wangset name="Bog" type="{kind}">{colors}{tiles}</wangset></wangsets>"#)
}

#[test]
fn each_layout_has_each_of_its_masks_once() {
    for &layout in Layout::ALL {
        let mut masks: Vec<u8> = layout.places().into_iter().map(|(_, mask)| mask).collect();
        masks.sort_unstable();
        if layout == Layout::NinePlusFour {
            assert_eq!(masks, [7, 28, 31, 112, 124, 127, 193, 199, 223, 241, 247, 253, 255]);
        } else {
            assert_eq!(masks, Vec::from_iter(layout.kind().masks()), "{layout}");
        }
    }
    assert_eq!(MaskKind::Blob.masks().count(), 47);
}

/// These templates are drawn as one picture, so two of their tiles that touch must agree on the edge between them.
#[test]
fn neighbours_in_the_templates_of_sixteen_agree() {
    for layout in [Layout::Corners, Layout::Edges] {
        let masks: HashMap<[u32; 2], u8> = layout.places().into_iter().collect();
        let bit = |mask: u8, bit: u8| mask >> bit & 1;
        for (&[x, y], &mask) in &masks {
            if let Some(&right) = masks.get(&[x + 1, y]) {
                assert_eq!([1, 2, 3].map(|it| bit(mask, it)), [7, 6, 5].map(|it| bit(right, it)), "{layout} {x} {y}");
            }
            if let Some(&below) = masks.get(&[x, y + 1]) {
                assert_eq!([3, 4, 5].map(|it| bit(mask, it)), [1, 0, 7].map(|it| bit(below, it)), "{layout} {x} {y}");
            }
        }
    }
}

#[test]
fn a_layout_is_counted_from_its_place_on_the_sheet() {
    for (layout, [alone, full, top_left]) in [
        ("godot-blob", [[0, 3], [9, 2], [8, 0]]),
        ("tilesetter-blob", [[3, 3], [1, 1], [0, 0]]),
        ("edges", [[0, 3], [2, 1], [1, 0]]),
    ] {
        let skin = skin(&format!(r#""tiles": {{"~": {{"sheet": "s", "layout": "{layout}", "at": [2, 5]}}}}"#));
        for (mask, [column, row]) in [(0, alone), (255, full), (28, top_left)] {
            assert_eq!(middle_of_pool(&skin, mask).tile, (5 + row) * 16 + 2 + column, "{layout} {mask}");
        }
        assert!(skin.problems().is_empty());
    }
}

#[test]
fn a_tiled_terrain_gives_every_pool_its_mask() {
    let rule = r#""~": {"sheet": "s", "terrain": "mud"}"#;
    let mixed = tileset_skin(&wang_set("mixed", 255, MaskKind::Blob.masks()), rule);
    let edges = tileset_skin(&wang_set("edge", 0x55, MaskKind::Edges.masks()), rule);
    for mask in 0..=u8::MAX {
        let has = |bit: u8| mask >> (bit % 8) & 1 == 1;
        let counted = (0..8).filter(|&bit| has(bit) && (bit % 2 == 0 || has(bit + 7) && has(bit + 1)));
        assert_eq!(middle_of_pool(&mixed, mask).tile, counted.map(|bit| 1 << bit).sum::<u32>());
        assert_eq!(middle_of_pool(&edges, mask).tile, u32::from(mask & 0x55));
    }
    assert_eq!(mixed.sheets()[0].terrains(), ["Mud", "Grass"]);
}

#[test]
fn corner_tiles_lie_between_the_rooms_tiles_so_that_the_least_pool_shows() {
    let rule = r#""~": {"sheet": "s", "terrain": "Bog/Mud"}"#;
    let skin = tileset_skin(&wang_set("corner", 0xaa, MaskKind::Corners.masks()), rule);
    let corners = layer(&skin, &pool(0), SkinLayer::Corners);
    assert_eq!(corners.len(), 4);
    assert_eq!(numbers(&corners, &[[2, 2], [3, 2], [2, 3], [3, 3]]), [8, 32, 2, 128]);
    assert!(layer(&skin, &pool(0), SkinLayer::Terrain).is_empty());
}

#[test]
fn the_terrains_of_an_older_tiled_are_read() {
    let tiles = r#"<tile id="5" terrain=",,,0"/><tile id="6" terrain=",,0,"/><tile id="7" terrain=",0,,"/>
                   <tile id="8" terrain="0,,,"/>"#;
    let inside = format!(r#"<terraintypes><terrain name="Mud"/></terraintypes>{tiles}"#);
    let skin = tileset_skin(&inside, r#""~": {"sheet": "s", "terrain": "Mud"}"#);
    assert_eq!(numbers(&layer(&skin, &pool(0), SkinLayer::Corners), &[[2, 2], [3, 2], [2, 3], [3, 3]]), [5, 6, 7, 8]);
}

#[test]
fn a_tileset_that_allows_turns_has_them_fill_its_gaps() {
    let set = wang_set("edge", 0x55, [0, 1, 5, 17, 21, 85].into_iter());
    let skin =
        tileset_skin(&format!(r#"<transformations rotate="1"/>{set}"#), r#""~": {"sheet": "s", "terrain": "Mud"}"#);
    assert!(skin.problems().is_empty());
    let flips = |mask| {
        let tile = middle_of_pool(&skin, mask);
        (tile.tile, [tile.flip_x, tile.flip_y, tile.flip_diagonal])
    };
    assert_eq!(flips(1), (1, [false, false, false]));
    assert_eq!(flips(4), (1, [true, false, true]));
    assert_eq!(flips(16), (1, [true, true, false]));
    assert_eq!(flips(64), (1, [false, true, true]));
}

#[test]
fn a_tilesets_probabilities_weigh_the_variants_of_a_terrain() {
    let full = [1, 2, 3].map(|tile| format!(r#"<wangtile tileid="{tile}" wangid="1,0,1,0,1,0,1,0"/>"#)).concat();
    let inside = format!(
        r#"<tile id="2" probability="0.1"/><tile id="3" probability="0"/>
        <wangsets><wangset name="Bog" type="edge"><wangcolor name="Mud"/>{full}</wangset></wangsets>"#
    );
    let skin = tileset_skin(&inside, r#"".": {"sheet": "s", "terrain": "Mud"}"#);
    let row = ".".repeat(32);
    let floor = layer(&skin, &room(&[row.as_str(); 32]), SkinLayer::Floor);
    let count = |tile: u32| floor.values().filter(|it| it.tile == tile).count();
    assert!((60..130).contains(&count(2)), "{} of 1024 is not one in eleven", count(2));
    assert_eq!([count(1) + count(2), count(3)], [1024, 0]);
}

#[test]
fn the_sea_round_a_tilesets_islands_gets_advice_in_place_of_a_list_of_masks() {
    let islands = wang_set("mixed", u8::MAX, MaskKind::Blob.masks());
    let skin = tileset_skin(&islands, r#""~": {"sheet": "s", "terrain": "Grass"}"#);
    assert!(messages(&skin)[0].contains(r#"but "Mud" has them all"#), "{:?}", messages(&skin));
}

#[test]
fn a_missing_mask_takes_the_nearest_tile_and_is_listed() {
    let skin = skin(r#""tiles": {"~": {"sheet": "s", "masks": {"17": [1], "68": [2], "85": [3]}}}"#);
    assert_eq!([1, 64, 21].map(|mask| middle_of_pool(&skin, mask).tile), [1, 2, 3]);
    let listed = "13 masks: 0, 1, 4, 5, 16, 20, 21, 64, 65, 69, 80, 81, 84.";
    assert_eq!(messages(&skin), [format!(r#"skin.masks Tiles of "~": the nearest tile stands in for {listed}"#)]);
}

#[test]
fn variants_follow_their_weights_and_the_position() {
    let skin = skin(r#""tiles": {".": {"sheet": "s", "tiles": [0, 1, 2], "weights": [9, 1, 0]}}"#);
    let mut large = room(&[".".repeat(32).as_str(); 32]);
    let floor = layer(&skin, &large, SkinLayer::Floor);
    let count = |wanted| floor.values().filter(|tile| tile.tile == wanted).count();
    assert!((70..135).contains(&count(1)) && count(2) == 0, "{}", count(1));
    assert_eq!(floor, layer(&skin, &large, SkinLayer::Floor));
    large.at = Cell::new(1, 0);
    assert_ne!(floor, layer(&skin, &large, SkinLayer::Floor));
}

#[test]
fn walls_face_the_room_and_end_at_doors_unless_they_join_them() {
    let doors = [Doorway::Open, Doorway::Cracked, Doorway::Wall, Doorway::Wall];
    let walls = |more: &str| {
        let skin = skin(&format!(r#""tiles": {{"wall": {{{}{more}}}}}"#, numbered_blob()));
        layer_with_doors(&skin, &room(&EMPTY), doors, SkinLayer::Walls)
    };
    let plain = walls("");
    assert_eq!(numbers(&plain, &[[-1, -1], [0, -1], [1, -1], [3, -1], [5, 2], [5, 5]]), [247, 199, 193, 7, 31, 127]);
    assert!(!plain.contains_key(&Tile::new(2, -1)));
    assert_eq!(numbers(&walls(r#", "joins": ["doorway"]"#), &[[1, -1], [3, -1]]), [199, 199]);
}

#[test]
fn a_front_stands_where_a_wall_has_open_floor_below() {
    let blob = numbered_blob();
    let skin = skin(&format!(
        r##""tiles": {{"wall": {{{blob}}}, "#": {{{blob}}}, "wall-front": {{"sheet": "s", "tile": 2}}}}"##
    ));
    let room = room(&["#....", ".....", "..#..", "..#..", "....."]);
    assert_eq!(numbers(&layer(&skin, &room, SkinLayer::Terrain), &[[0, 0], [2, 2], [2, 3]]), [2, 0, 2]);
    assert_eq!(numbers(&layer(&skin, &room, SkinLayer::Walls), &[[0, -1], [1, -1], [2, 5]]), [193, 2, 124]);
}

#[test]
fn a_declared_tile_has_its_own_rule_or_that_of_what_it_is_like() {
    let room = room(&[".....", ".....", ".~m..", ".....", "....."]);
    let pair = |tiles: String| {
        let skin = skin(&format!(r#""tiles": {{{tiles}}}"#));
        numbers(&layer(&skin, &room, SkinLayer::Terrain), &[[1, 2], [2, 2]])
    };
    let blob = numbered_blob();
    assert_eq!(pair(format!(r#""~": {{{blob}}}"#)), [4, 64]);
    assert_eq!(pair(format!(r#""~": {{{blob}}}, "m": {{"sheet": "s", "tile": 9}}"#)), [0, 9]);
    assert_eq!(pair(format!(r#""~": {{{blob}, "joins": ["m"]}}, "m": {{"sheet": "s", "tile": 9}}"#)), [4, 9]);
}

#[test]
fn a_floor_with_a_layout_has_shores_at_water_and_runs_on_under_solids() {
    let skin = skin(&format!(r#""tiles": {{".": {{{}}}}}"#, numbered_blob()));
    let floor = layer(&skin, &room(&[".....", ".#...", "...~.", ".....", "....."]), SkinLayer::Floor);
    assert_eq!(numbers(&floor, &[[1, 2], [2, 2], [0, 0]]), [255, 241, 28]);
}

#[test]
fn a_section_takes_its_own_tiles_and_the_rest_from_the_skin() {
    let skin = skin(
        r#""tiles": {".": {"sheet": "s", "tile": 1}, "wall": {"sheet": "s", "tile": 2}},
           "sections": {"red": {".": {"sheet": "s", "tile": 3}}}"#,
    );
    for (section, floor) in [(None, 1), (Some(Color::Blue), 1), (Some(Color::Red), 3)] {
        let mut room = room(&EMPTY);
        room.section = section;
        let used = |which| BTreeSet::from_iter(layer(&skin, &room, which).values().map(|tile| tile.tile));
        assert_eq!([used(SkinLayer::Floor), used(SkinLayer::Walls)], [[floor].into(), [2].into()]);
    }
}

#[test]
fn a_door_turns_with_its_wall_unless_it_has_a_facing_or_is_upright() {
    let doors = |rule: &str| {
        let skin = skin(&format!(r#""sprites": {{"open-door": {{"sheet": "s", {rule}}}}}"#));
        let tiles = layer_with_doors(&skin, &room(&EMPTY), [Doorway::Open; 4], SkinLayer::Doorways);
        [[2, -1], [5, 2], [2, 5], [-1, 2]].map(|place| {
            let SheetTile { tile, flip_x, flip_y, flip_diagonal, .. } = tiles[&Tile::from(place)];
            let flips = [("x", flip_x), ("y", flip_y), ("d", flip_diagonal)];
            tile.to_string() + &String::from_iter(flips.iter().filter(|flip| flip.1).map(|flip| flip.0))
        })
    };
    assert_eq!(doors(r#""tile": 1"#), ["1", "1xd", "1xy", "1yd"]);
    assert_eq!(doors(r#""tile": 1, "upright": true"#), ["1"; 4]);
    assert_eq!(doors(r#""tile": 1, "right": [2]"#), ["1", "2", "1xy", "2x"]);
}

#[test]
fn a_gap_in_a_skins_own_walls_has_no_built_in_door() {
    let doors = [Doorway::Open, Doorway::Shut, Doorway::Wall, Doorway::Wall];
    let doorways = |role: &str| {
        let skin = skin(&format!(r#""tiles": {{"{role}": {{"sheet": "s", "tile": 1}}}}"#));
        let tiles = skin.finished_tiles(&levelsmith_art::RoomArt::of(&room(&EMPTY), doors));
        tiles.iter().filter(|tile| tile.layer == SkinLayer::Doorways).count()
    };
    assert_eq!([doorways("."), doorways("wall")], [2, 1]);
}
