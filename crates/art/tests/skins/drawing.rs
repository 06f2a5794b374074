//! A skin reaches all that draws a level.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_art::{GateLook, Openness, View, dungeon_play, stage};
use levelsmith_art::{Image, ImageFormat, MapView, Mapped, Overlays, Picture, Point, Rect, Rgba, Scene, Skin, Survey};
use levelsmith_base::{Button, Buttons, Decor, Direction, Game, Seed, Tile};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::game::{DungeonGame, Start};
use levelsmith_level::skin::SheetGrid;
use levelsmith_level::{Generator, Level, LevelKind, Settings};
use levelsmith_stage::game::StageGame;

use crate::{GUTTER, color_of, load, sheet, skin, usual_sheet};

/// One room, with a declared species, a declared item and a marker.
fn dungeon() -> Dungeon {
    let text = r##"{"format": "levelsmith", "version": 1, "kind": "dungeon", "difficulty": "easy", "grid": [1, 1],
      "room_size": [7, 5], "limits": {"rooms": [1, 1], "stairs": 0, "enemies": 3},
      "defs": {"species": {"Frog": {"like": "slime"}}, "items": {"reed": {}}},
      "rooms": [{"at": [0, 0], "role": "start", "tiles": ["#.~~...", ".......", ".......", ".......", "B.....^"],
        "things": [{"at": [6, 0], "type": "enemy", "species": "Frog"}, {"at": [6, 2], "type": "enemy", "species": "slime"},
          {"at": [0, 2], "type": "item", "name": "reed"}, {"at": [2, 4], "type": "marker", "name": "well"}]}]}"##;
    levelsmith_level::read(text).unwrap().file.levels()[0].as_dungeon().unwrap().clone()
}

/// Each of the room's tiles and things has a tile of its own, from 1 to 11.
const EVERYTHING: &str = r##""tiles": {".": {"sheet": "s", "tile": 1}, "wall": {"sheet": "s", "tile": 2},
    "#": {"sheet": "s", "tile": 3}, "~": {"sheet": "s", "tile": 4, "frames": [0, 100], "ticks": 5},
    "B": {"sheet": "s", "tile": 5}, "^": {"sheet": "s", "tile": 6}},
  "sprites": {"hero": {"sheet": "s", "down": [7], "up": [7], "right": [20, 21], "ticks": 2}},
  "species": {"frog": {"sheet": "s", "tile": 8}, "slime": {"sheet": "s", "tile": 9}},
  "items": {"reed": {"sheet": "s", "tile": 10}}, "markers": {"well": {"sheet": "s", "tile": 11}}"##;

fn pixels(image: &Image) -> impl Iterator<Item = Rgba> {
    image.rgba().chunks(4).map(|pixel| Rgba { r: pixel[0], g: pixel[1], b: pixel[2], a: pixel[3] })
}

pub(crate) fn tiles_seen(scene: &Scene) -> BTreeSet<u32> {
    let image = scene.to_image(1.0).unwrap();
    pixels(&image).filter(|&pixel| pixel == color_of(pixel.b.into())).map(|pixel| pixel.b.into()).collect()
}

fn map(dungeon: &Dungeon, skin: &Skin, zoom: f32) -> Scene {
    let survey = Survey::new(&dungeon.map);
    let mut view = MapView::new(Mapped::Dungeon(dungeon), &survey);
    view.skin = skin;
    view.overlays = Overlays::NONE;
    view.grid = false;
    view.scene(view.bounds(), zoom)
}

fn bare_picture(level: &Level, format: ImageFormat, skin: &Skin) -> Vec<u8> {
    let mut picture = Picture::default();
    picture.legend = false;
    picture.render_with_skin(level, format, skin).unwrap()
}

#[test]
fn the_map_and_the_game_show_every_role_and_the_game_animates_them() {
    let skin = skin(EVERYTHING);
    assert_eq!(tiles_seen(&map(&dungeon(), &skin, 1.0)), (1..=11).collect());
    let mut game = DungeonGame::new(Arc::new(dungeon()), &Seed::default(), &Start::default()).unwrap();
    let seen = |game: &DungeonGame| tiles_seen(&dungeon_play::scene_with_skin(game, &|_| String::new(), &skin));
    let mut all = seen(&game);
    for _ in 0..12 {
        game.step(Button::Left.into());
        all.extend(seen(&game));
    }
    assert_eq!(all, (1..=11).chain([20, 21, 104]).collect());
}

#[test]
fn a_stage_is_played_in_the_skin() {
    let level = Generator::new(&Settings::new(LevelKind::Stage), None).unwrap().generate(&Seed::new("1")).unwrap();
    let game = StageGame::new(Arc::new(level.as_stage().unwrap().clone()), &Seed::default(), &Default::default());
    let seen = tiles_seen(&stage::scene_with_skin(&game.unwrap(), &|_| String::new(), &skin(EVERYTHING)));
    assert!(seen.is_superset(&[1, 20].into()), "{seen:?}");
}

#[test]
fn every_view_of_an_image_file_is_drawn_in_the_skin() {
    let skin = skin(EVERYTHING);
    for view in [View::Map, View::Graph, View::Mission] {
        let mut picture = Picture::default();
        picture.view = view;
        let svg = picture.render_with_skin(&dungeon().into(), ImageFormat::Svg, &skin).unwrap();
        assert!(String::from_utf8(svg).unwrap().contains(&color_of(7).to_hex()), "{view}");
    }
}

#[test]
fn what_a_skin_leaves_out_is_drawn_as_with_no_skin() {
    let level = Generator::new(&Settings::new(LevelKind::Dungeon), None).unwrap().generate(&Seed::new("1")).unwrap();
    let mut decorated = level.as_dungeon().unwrap().clone();
    for room in &mut decorated.map.rooms {
        room.decoration = vec![Decor::new(Tile::new(0, 0), "gone", 1)].into();
    }
    let plain = map(level.as_dungeon().unwrap(), Skin::built_in(), 0.5).to_image(0.5).unwrap();
    assert!(plain == map(&decorated, &skin(r#""name": "Bare""#), 0.5).to_image(0.5).unwrap());
}

#[test]
fn tiles_of_any_size_meet_with_no_seam_at_any_zoom() {
    let mut dungeon = dungeon();
    dungeon.map.rooms[0].things.clear();
    dungeon.map.rooms[0].role = None;
    for side in [8, 13, 24, 128] {
        let grid = SheetGrid { tile: [side, side], margin: 3, spacing: 2 };
        let source = format!(r#"{{"image": "s.png", "tile": [{side}, {side}], "margin": 3, "spacing": 2}}"#);
        let rules = [".", "#", "~", "B", "^", "wall"].map(|role| format!(r#""{role}": {{"sheet": "s", "tile": 4}}"#));
        let fields = format!(r#""sheets": {{"s": {source}}}, "tiles": {{{}}}"#, rules.join(", "));
        let skin = load(&fields, vec![("s.png", sheet(grid, [3, 3]))]);
        for zoom in [0.53, 1.0, 1.37, 3.1] {
            let image = map(&dungeon, &skin, zoom).to_image(zoom).unwrap();
            assert_eq!(pixels(&image).find(|&pixel| pixel != color_of(4)), None, "{side} at {zoom}, not {GUTTER:?}");
        }
        let png = bare_picture(&dungeon.clone().into(), ImageFormat::Png, &skin);
        assert_eq!(png[16..20], (9 * side).to_be_bytes(), "an image has the sheet's own pixels");
    }
}

#[test]
fn decoration_is_flipped_as_tiled_flips_it() {
    // The mark is on the top edge, to the left.
    let mut art = Scene::new(Rect::new(0.0, 0.0, 16.0, 16.0), color_of(1));
    art.rect(Rect::new(3.0, 0.0, 1.0, 1.0), color_of(2));
    let skin =
        load(r#""sheets": {"s": {"image": "s.png", "tile": [16, 16]}}"#, vec![("s.png", art.to_png(1.0).unwrap())]);
    for bits in 0..8 {
        let mut decor = Decor::new(Tile::new(-1, -1), "s", 0);
        [decor.flip_x, decor.flip_y, decor.flip_diagonal] = [1, 2, 4].map(|bit| bits & bit != 0);
        let [x, y] = if decor.flip_diagonal { [0, 3] } else { [3, 0] };
        let x = if decor.flip_x { 15 - x } else { x };
        let y = if decor.flip_y { 15 - y } else { y };
        let mut dungeon = dungeon();
        dungeon.map.rooms[0].decoration = vec![decor].into();
        assert_eq!(map(&dungeon, &skin, 1.0).to_image(1.0).unwrap().pixel(x, y), color_of(2), "{bits}");
    }
}

#[test]
fn one_scene_can_show_several_skins() {
    let mut scene = Scene::new(Rect::new(0.0, 0.0, 48.0, 16.0), Rgba::CLEAR);
    for tile in 0..3 {
        let skin = skin(&format!(r#""sprites": {{"stairs": {{"sheet": "s", "tile": {tile}}}}}"#));
        scene.place(skin.sprite_icon(skin.stairs()), Point::new(16.0 * tile as f32, 0.0), 1.0);
    }
    assert_eq!(tiles_seen(&scene), [0, 1, 2].into());
}

#[test]
fn a_painted_tile_goes_into_an_svg_as_an_image() {
    let mut art = Scene::new(Rect::new(0.0, 0.0, 32.0, 32.0), Rgba::CLEAR);
    for pixel in 0..1024 {
        art.rect(Rect::new((pixel % 32) as f32, (pixel / 32) as f32, 1.0, 1.0), color_of(pixel));
    }
    let fields = r#""sheets": {"s": {"image": "s.png", "tile": [32, 32]}}, "tiles": {".": {"sheet": "s", "tile": 0}}"#;
    let skin = load(fields, vec![("s.png", art.to_png(1.0).unwrap())]);
    let svg = String::from_utf8(bare_picture(&dungeon().into(), ImageFormat::Svg, &skin)).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    assert_eq!(document.descendants().filter(|node| node.has_tag_name("image")).count(), 1);
}

#[test]
fn a_tilesets_animations_play_and_its_color_key_is_clear() {
    let key = color_of(3).to_hex();
    let tileset = format!(
        r#"<tileset tilewidth="8" tileheight="8"><image source="s.png" trans="{key}"/>
          <tile id="4"><animation><frame tileid="40" duration="100"/><frame tileid="41" duration="200"/></animation></tile>
        </tileset>"#
    );
    let fields = r##""sheets": {"s": {"tileset": "t.tsx"}},
      "tiles": {".": {"sheet": "s", "tile": 1}, "#": {"sheet": "s", "tile": 3}, "~": {"sheet": "s", "tile": 4}}"##;
    let skin = load(fields, vec![("t.tsx", tileset.into()), ("s.png", usual_sheet())]);
    let mut game = DungeonGame::new(Arc::new(dungeon()), &Seed::default(), &Start::default()).unwrap();
    for (tick, frame) in [(5, 40), (7, 41), (17, 41), (19, 40)] {
        while game.ticks() < tick {
            game.step(Buttons::NONE.into());
        }
        let seen = tiles_seen(&dungeon_play::scene_with_skin(&game, &|_| String::new(), &skin));
        assert_eq!(seen, [1, frame].into(), "at tick {tick}");
    }
}

#[test]
fn a_sprite_of_several_tiles_shows_each_in_its_place() {
    let skin = skin(r#""sprites": {"stairs": {"sheet": "s", "tile": 17, "size": [3, 2]}}"#);
    let mut scene = Scene::with_skin(Rect::new(0.0, 0.0, 48.0, 32.0), Rgba::CLEAR, &skin);
    scene.sprite(skin.stairs(), Point::ZERO);
    let image = scene.to_image(1.0).unwrap();
    let middles = [8, 24].map(|y| [8, 24, 40].map(|x| image.pixel(x, y)));
    assert_eq!(middles, [[17, 18, 19], [33, 34, 35]].map(|row| row.map(color_of)));
}

#[test]
fn gates_are_drawn_in_the_skin_and_a_grille_opens_frame_by_frame() {
    let skin = skin(
        r#""sprites": {"small-key-door": {"sheet": "s", "tile": 1}, "toll-door": {"sheet": "s", "tile": 2},
          "barred-door": {"sheet": "s", "tile": 3}, "bar-door": {"sheet": "s", "tile": 4},
          "ledge-top": {"sheet": "s", "tile": 5}, "ledge-foot": {"sheet": "s", "tile": 6},
          "grille": {"sheet": "s", "frames": [7, 8]}}"#,
    );
    let looks = [
        GateLook::SmallKeyLock,
        GateLook::Toll,
        GateLook::Barred,
        GateLook::Bar,
        GateLook::LedgeTop,
        GateLook::LedgeFoot,
        GateLook::Grille(Openness::of_share(0.0)),
        GateLook::Grille(Openness::of_share(1.0)),
    ];
    for (look, tile) in looks.into_iter().zip(1..) {
        assert_eq!(tiles_seen(&look.icon(&skin, Direction::Left)), [tile].into(), "{look:?}");
    }
}
