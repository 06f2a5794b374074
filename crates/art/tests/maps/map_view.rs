//! The map that the editor shows.

use std::collections::HashSet;

use levelsmith_art::{
    MapGeometry, MapView, Mapped, Overlay, Overlays, Point, Rect, Scene, Shape, Survey, palette, sprites,
};
use levelsmith_base::{
    Cell, Color, Direction, Door, DoorKind, Floor, Item, ItemDef, Name, Problem, Room, RoomMap, Rule, Severity, Size,
    Thing, ThingKind, Tile,
};
use levelsmith_dungeon::Dungeon;
use levelsmith_level::LevelKind;

use crate::{dungeon, generated, places, words};

const GEOMETRY: MapGeometry = MapGeometry::new(Size::new(5, 5));

fn scene_with(dungeon: &Dungeon, overlay: Overlay, zoom: f32, adjust: impl FnOnce(&mut MapView)) -> Scene {
    let survey = Survey::new(&dungeon.map);
    let mut view = MapView::new(Mapped::Dungeon(dungeon), &survey);
    view.overlays = Overlays::NONE.with(overlay);
    adjust(&mut view);
    view.scene(view.bounds(), zoom)
}

fn scene(overlay: Overlay) -> Scene {
    scene_with(&dungeon(), overlay, 1.0, |_| {})
}

fn cells(rects: Vec<Rect>) -> Vec<[i32; 2]> {
    rects.into_iter().map(|rect| GEOMETRY.cell_at(rect.center()).into()).collect()
}

#[test]
fn a_point_finds_the_tile_and_the_wall_that_are_drawn_there() {
    for cell in [Cell::new(0, 0), Cell::new(-2, 255)] {
        for tile in Tile::all_within(Size::new(7, 7)).map(|tile| tile.shifted(-1, -1)) {
            assert_eq!(GEOMETRY.tile_at(GEOMETRY.tile_rect(cell, tile).min), (cell, tile));
        }
        for side in Direction::ALL {
            let door = GEOMETRY.door_rect(cell, side).grown(-1.0);
            let walls = [door.min, door.max].map(|point| GEOMETRY.wall_at(point));
            assert!(walls.contains(&Some((cell, side))) && walls.contains(&Some((cell.step(side), side.opposite()))));
        }
        assert_eq!(
            [GEOMETRY.floor_rect(cell).min, GEOMETRY.cell_rect(cell).min].map(|it| GEOMETRY.wall_at(it)),
            [None; 2]
        );
    }
}

#[test]
fn each_overlay_says_its_own_thing_and_both_ends_of_a_staircase_have_one_letter() {
    assert_eq!(words(&scene(Overlay::Sections)), ["A", "A"]);
    assert_eq!(words(&scene(Overlay::Distance))[2..], ["0", "1", "2", "3", "1"]);
    assert_eq!(words(&scene(Overlay::Strength))[2..], ["×7"]);
    assert_eq!(words(&scene(Overlay::Clusters))[2..], ["C1", "C1", "C1", "C2", "C1"]);
    assert_eq!(words(&scene(Overlay::Templates))[2..], ["larder"]);
    assert_eq!(cells(places(&scene(Overlay::Pins), sprites::pin())), [[2, 0]]);
    assert_eq!(cells(places(&scene(Overlay::Access), sprites::key(Color::Red))), [[1, 0], [2, 0], [3, 0], [0, 1]]);
}

/// The test dungeon with `count` items of its own in the start room, and the last of them for its only bombs.
fn with_own_items(count: usize) -> Dungeon {
    let mut dungeon = dungeon();
    dungeon.map.rooms[1].things.pop();
    for number in 1..=count {
        let name = format!("relic-{number:04}");
        let like = if number == count { Some(Item::Bombs) } else { None };
        dungeon.meta.defs.items.insert(name.as_str().into(), ItemDef::new(like, None));
        dungeon.map.rooms[0].things.push(Thing::new(Tile::new(1, 1), ThingKind::Item(Name::Own(name.as_str().into()))));
    }
    dungeon
}

#[test]
fn access_shows_one_sign_for_all_the_items_past_the_first_few() {
    let overlay_of = |count| {
        let dungeon = with_own_items(count);
        let mut scene = scene_with(&dungeon, Overlay::Access, 1.0, |_| {});
        let bare = scene_with(&dungeon, Overlay::Templates, 1.0, |view| view.overlays = Overlays::NONE);
        // Labels are drawn last, and the bare map has none.
        scene.shapes.drain(..bare.shapes.len());
        scene
    };
    let signs = |scene: &Scene| {
        let is_sign = |shape: &&Shape| matches!(shape, Shape::Sprite(stamp) if stamp.tint == palette::PINK);
        scene.shapes.iter().filter(is_sign).count()
    };
    assert_eq!(signs(&overlay_of(32)), 0);
    assert_eq!(signs(&overlay_of(33)), 4, "every room but the start");
    assert_eq!(overlay_of(40).shapes.len(), overlay_of(400).shapes.len());
    // The bow lies behind a cracked wall, which only an item with no icon opens.
    assert_eq!(cells(places(&overlay_of(400), sprites::item(Item::Bow))), [[1, 0], [2, 0], [3, 0]]);
}

#[test]
fn the_route_runs_through_its_rooms_only() {
    let image = scene(Overlay::Route).to_image(1.0).unwrap();
    let plain = scene(Overlay::Pins).to_image(1.0).unwrap();
    let is_on_route = |cell| {
        let Point { x, y } = GEOMETRY.tile_rect(cell, Tile::new(3, 2)).center();
        image.pixel(x as u32, y as u32) != plain.pixel(x as u32, y as u32)
    };
    assert_eq!([[0, 0], [1, 0], [0, 1]].map(|cell| is_on_route(cell.into())), [true, true, false]);
}

#[test]
fn a_step_of_the_walkthrough_dims_the_rooms_that_are_not_reached_yet() {
    let image = |step| scene_with(&dungeon(), Overlay::Pins, 1.0, |view| view.step = step).to_image(1.0).unwrap();
    let plain = image(None);
    let first = image(Some(0));
    assert_eq!(
        [0, 1, 2, 3].map(|x| first.pixel(x * 112 + 70, 90) != plain.pixel(x * 112 + 70, 90)),
        [false, false, true, true]
    );
    assert_eq!(image(Some(1)), plain);
}

#[test]
fn a_designers_own_thing_is_named_close_up() {
    assert!(words(&scene_with(&dungeon(), Overlay::Pins, 2.0, |_| {})).contains(&"goblin"));
}

#[test]
fn problems_are_marked_on_their_tile_or_door() {
    let dungeon = dungeon();
    let room = Cell::new(1, 0);
    let problems = [
        Problem::new(Rule::RoomFloor, "").in_room(room).on_tile(Tile::new(1, 3)),
        Problem::new(Rule::DungeonSections, "").between(room, Cell::new(2, 0)),
    ];
    let survey = Survey::new(&dungeon.map);
    let mut view = MapView::new(Mapped::Dungeon(&dungeon), &survey);
    view.overlays = Overlays::NONE.with(Overlay::Problems);
    view.problems = &problems;
    let signs = places(&view.scene(view.bounds(), 1.0), sprites::severity(Severity::Error));
    assert_eq!(signs.len(), 2);
    assert!(signs[0].intersects(GEOMETRY.door_rect(room, Direction::Right)));
    assert!(signs[1].intersects(GEOMETRY.tile_rect(room, Tile::new(1, 3))));
}

#[test]
fn a_frame_holds_what_is_visible_and_less_of_each_room_when_far_out() {
    let shapes = |side: i32, visible: Rect, zoom| {
        let mut map = RoomMap::new(Size::new(side, side), Size::new(5, 5));
        map.rooms.extend(Cell::all_within(map.grid).map(|cell| Room::new(cell, Floor::new(Size::new(5, 5)))));
        let survey = Survey::new(&map);
        let defs = Default::default();
        MapView::new(Mapped::Rooms(&map, &defs), &survey).scene(visible, zoom).shapes.len()
    };
    let window = Rect::new(0.0, 0.0, 400.0, 300.0);
    assert_eq!(shapes(50, window, 1.0), shapes(5, window, 1.0));
    assert!(shapes(50, GEOMETRY.grid_rect(Size::new(50, 50)), 0.1) < 2 * 2500);
}

#[test]
fn a_part_of_a_map_looks_as_it_does_in_the_whole_and_leaves_out_the_tiles_of_other_rooms() {
    let dungeon = dungeon();
    let survey = Survey::new(&dungeon.map);
    let mut view = MapView::new(Mapped::Dungeon(&dungeon), &survey);
    view.overlays = Overlay::ALL.iter().copied().collect();
    let whole = view.scene(view.bounds(), 1.0).to_image(1.0).unwrap();
    let window = GEOMETRY.cell_rect(Cell::new(1, 0)).grown(-1.0);
    let part = view.scene(window, 1.0);
    assert!(cells(places(&part, sprites::terrain(levelsmith_base::Terrain::Floor))).iter().all(|&cell| cell == [1, 0]));
    let part = part.to_image(1.0).unwrap();
    let mut differing = 0;
    for pixel in Tile::all_within(Size::new(part.width() as i32, part.height() as i32)) {
        let [x, y] = [pixel.x as u32, pixel.y as u32];
        differing += u32::from(part.pixel(x, y) != whole.pixel(x + window.min.x as u32, y + window.min.y as u32));
    }
    // Smooth edges may round differently where they are cut off.
    assert!(differing < part.width(), "{differing}");
}

#[test]
fn a_broken_level_or_a_stale_survey_still_draws() {
    let mut broken = dungeon();
    let other = generated(LevelKind::Dungeon);
    broken.map.rooms[0].at = Cell::new(i32::MAX, i32::MIN);
    broken.map.rooms[1].things[0].at = Tile::new(i32::MIN, 99);
    broken.map.rooms[3].at = broken.map.rooms[2].at;
    broken.map.doors.push(Door::new(Cell::new(2, 0), Cell::new(9, -9), DoorKind::Open));
    let problems = levelsmith_dungeon::rules::validate(&broken);
    let everywhere = Rect::around(Point::ZERO, 1e13, 1e13);
    let stale = Survey::new(&dungeon().map);
    for (dungeon, survey) in
        [(&broken, &Survey::new(&broken.map)), (&broken, &stale), (other.as_dungeon().unwrap(), &stale)]
    {
        let mut view = MapView::new(Mapped::Dungeon(dungeon), survey);
        view.overlays = Overlay::ALL.iter().copied().collect();
        view.problems = &problems;
        view.step = Some(0);
        for zoom in [1e-9, 0.1, 0.2, 1.0, 64.0] {
            assert!(view.scene(everywhere, zoom).shapes.len() > 4);
        }
    }
}

#[test]
fn markers_of_different_names_look_different() {
    let mut map = RoomMap::new(Size::new(1, 1), Size::new(9, 7));
    let mut room = Room::new(Cell::new(0, 0), Floor::new(map.room_size));
    for (number, tile) in Tile::all_within(map.room_size).enumerate() {
        room.things.push(Thing::new(tile, ThingKind::Marker(format!("spawn {number}").into())));
    }
    map.rooms.push(room);
    let survey = Survey::new(&map);
    let defs = Default::default();
    let view = MapView::new(Mapped::Rooms(&map, &defs), &survey);
    let mut pictures = HashSet::new();
    // They are drawn last.
    for shape in view.scene(view.bounds(), 1.0).shapes.iter().rev().take(63) {
        let Shape::Sprite(stamp) = shape else { panic!("{shape:?} is no marker") };
        pictures.insert(stamp.sprite);
    }
    assert_eq!(pictures.len(), 63);
}

#[test]
fn a_crowd_of_rooms_keeps_the_labels_of_one_overlay_and_zooming_in_shows_the_rest() {
    let mut map = RoomMap::new(Size::new(30, 30), Size::new(13, 7));
    for cell in Cell::all_within(map.grid) {
        let mut room = Room::new(cell, Floor::new(map.room_size));
        room.template = Some("hall".into());
        map.rooms.push(room);
    }
    let survey = Survey::new(&map);
    let defs = Default::default();
    let shows_names_and_clusters = |overlays: &[Overlay], zoom: f32| {
        let mut view = MapView::new(Mapped::Rooms(&map, &defs), &survey);
        view.overlays = overlays.iter().copied().collect();
        let scene = view.scene(Rect::new(0.0, 0.0, 800.0 / zoom, 600.0 / zoom), zoom);
        ["hall", "C1"].map(|label| words(&scene).contains(&label))
    };
    let both = [Overlay::Templates, Overlay::Clusters];
    assert_eq!(shows_names_and_clusters(&both, 1.0), [true, true]);
    assert_eq!(shows_names_and_clusters(&both, 0.3), [true, false]);
    assert_eq!(shows_names_and_clusters(&[Overlay::Clusters], 0.3), [false, true]);
}

#[test]
fn an_updated_survey_draws_what_a_new_one_does() {
    let edits: [fn(&mut Dungeon); 8] = [
        |dungeon| dungeon.map.rooms[0].floor.set(Tile::new(0, 0), levelsmith_base::Terrain::Water),
        |dungeon| dungeon.map.rooms[2].strength = 2,
        |dungeon| dungeon.map.rooms[1].things.truncate(1),
        |dungeon| dungeon.map.doors[1].kind = DoorKind::Open,
        |dungeon| dungeon.map.stairs.clear(),
        |dungeon| dungeon.map.rooms[4].at = Cell::new(1, 1),
        |dungeon| dungeon.map.rooms[0].role = None,
        |dungeon| dungeon.map.rooms.truncate(2),
    ];
    let draw = |dungeon: &Dungeon, survey: &Survey| {
        let mut view = MapView::new(Mapped::Dungeon(dungeon), survey);
        view.overlays = Overlay::ALL.iter().copied().collect();
        view.step = Some(0);
        view.scene(view.bounds(), 1.0)
    };
    let mut dungeon = dungeon();
    let mut survey = Survey::default();
    for (number, edit) in edits.into_iter().enumerate() {
        edit(&mut dungeon);
        survey.update(Mapped::Dungeon(&dungeon));
        assert!(draw(&dungeon, &survey) == draw(&dungeon, &Survey::new(&dungeon.map)), "edit {number}");
    }
}
