//! Gates, switches and traps on maps and diagrams.

use std::collections::BTreeMap;

use levelsmith_art::{
    Diagram, GateArt, ImageFormat, Linked, MapView, Mapped, Overlay, Picture, Rect, Scene, Shape, Skin, Survey, Theme,
    TrapPlay,
};
use levelsmith_base::{Move, Size, ThingKind, Tile, WayId};
use levelsmith_dungeon::Dungeon;
use levelsmith_level::Level;

use crate::gated::{add_door, add_stairs, add_thing, keep, rooms};
use crate::words;

const GATES: [&str; 18] = [
    "",
    "spends small-key",
    "spends gem",
    "spends bow",
    "ledge",
    "bar",
    "water",
    "not water",
    "wind",
    "bow",
    "red-key",
    "hookshot",
    "gem",
    "gem >= 3",
    "gem >= 4",
    "bow and water",
    "bow or water",
    "spends small-key, bow, ledge",
];

/// Two rooms, with two switches whose names begin alike.
fn pair() -> Dungeon {
    let mut dungeon = rooms(Size::new(2, 1));
    add_thing(&mut dungeon, 0, Tile::new(1, 1), "water", "");
    add_thing(&mut dungeon, 0, Tile::new(3, 1), "wind", "");
    dungeon
}

fn map(dungeon: &Dungeon, zoom: f32, trap: Option<TrapPlay>, linked: &[Linked]) -> Scene {
    let survey = Survey::new(&dungeon.map);
    let mut view = MapView::new(Mapped::Dungeon(dungeon), &survey);
    view.grid = false;
    view.trap = trap;
    view.linked = linked;
    view.scene(view.bounds(), zoom)
}

fn assert_all_differ(scenes: impl IntoIterator<Item = (String, Scene)>, zoom: f32) {
    let mut seen = BTreeMap::new();
    for (name, scene) in scenes {
        let pixels = scene.to_image(zoom).expect("the scene is small").rgba().to_vec();
        assert_eq!(seen.insert(pixels, name.clone()), None, "{name} looks the same, at a zoom of {zoom}");
    }
}

/// Each gate on a way, and those with a direction once more the other way round.
fn each_gate(add_way: impl Fn(&mut Dungeon, usize, usize, &str)) -> Vec<(String, Dungeon)> {
    let mut dungeons = Vec::new();
    for (from, words) in GATES.map(|words| (0, words)).into_iter().chain([(1, "ledge"), (1, "bar")]) {
        let mut dungeon = pair();
        add_way(&mut dungeon, from, 1 - from, words);
        dungeons.push((format!("`{words}` from room {from}"), dungeon));
    }
    dungeons
}

#[test]
fn each_gate_has_a_picture_of_its_own_on_a_door_and_on_stairs() {
    let on_stairs = each_gate(|dungeon, from, to, words| add_stairs(dungeon, from, to, Tile::new(9, 1), words));
    for dungeons in [each_gate(add_door), on_stairs] {
        for zoom in [0.25, 1.0, 2.0] {
            assert_all_differ(dungeons.iter().map(|(name, it)| (name.clone(), map(it, zoom, None, &[]))), zoom);
        }
        let graph = |dungeon| Diagram::graph(Mapped::Dungeon(dungeon), Theme::Dark).scene;
        assert_all_differ(dungeons.iter().map(|(name, dungeon)| (name.clone(), graph(dungeon))), 1.0);
    }
}

#[test]
fn a_cage_shows_what_it_needs() {
    let caged = |needs: &str| {
        let mut dungeon = pair();
        add_thing(&mut dungeon, 1, Tile::new(2, 4), "small-key", needs);
        (needs.to_owned(), map(&dungeon, 1.0, None, &[]))
    };
    assert_all_differ(["", "bow", "gem", "gem >= 2", "water", "not water"].map(caged), 1.0);
}

#[test]
fn the_kinds_and_directions_of_gates_show_from_afar() {
    let far_out = |(from, words): (usize, &str)| {
        let mut dungeon = pair();
        add_door(&mut dungeon, from, 1 - from, words);
        (format!("`{words}` from room {from}"), map(&dungeon, 0.08, None, &[]))
    };
    let ways = [(0, ""), (0, "spends small-key"), (0, "bow"), (0, "water"), (0, "wind"), (0, "ledge"), (1, "ledge")];
    assert_all_differ(ways.map(far_out), 0.08);
}

#[test]
fn switches_of_different_names_differ_in_grey_too() {
    let mut dungeon = rooms(Size::new(2, 1));
    for number in 0..7 {
        add_thing(&mut dungeon, 0, Tile::new(number, 0), &format!("switch{number}"), "");
    }
    let art = GateArt::new(&dungeon.map, &dungeon.meta.defs, Skin::built_in());
    let untinted = |kind: &ThingKind| {
        let mut icon = art.thing_icon(kind);
        for shape in &mut icon.shapes {
            if let Shape::Sprite(stamp) = shape {
                stamp.tint = levelsmith_art::palette::WHITE;
            }
        }
        (kind.to_string(), icon)
    };
    assert_all_differ(dungeon.map.rooms[0].things.iter().map(|thing| untinted(&thing.kind)), 1.0);
}

fn assert_inside(scene: &Scene, what: &str) {
    let bounds = scene.bounds.grown(0.1);
    for shape in &scene.shapes {
        let rect: Rect = match shape {
            Shape::Sprite(stamp) => stamp.rect,
            Shape::Rect { rect, .. } => *rect,
            Shape::Circle { center, radius, .. } => Rect::around(*center, 2.0 * radius, 2.0 * radius),
            Shape::Line { .. } | Shape::Polygon { .. } | Shape::Text(_) => continue,
        };
        assert_eq!(rect.union(bounds), bounds, "{what} cuts off {shape:?}");
    }
}

#[test]
fn the_longest_signs_in_the_corners_of_a_map_are_not_cut_off() {
    let long = "gem >= 4000000000 and (bow or water and (hookshot or not wind)) and red-key and map";
    let all = format!("spends gem, bar, ledge, {long}");
    let mut dungeon = pair();
    add_door(&mut dungeon, 0, 1, &all);
    add_stairs(&mut dungeon, 0, 1, Tile::new(11, 6), &all);
    add_thing(&mut dungeon, 0, Tile::new(0, 0), "bow", long);
    for zoom in [0.5, 1.0, 2.0] {
        assert_inside(&map(&dungeon, zoom, None, &[]), "the map");
    }
    for dungeon in [&dungeon, &keep()] {
        assert_inside(&Diagram::graph(Mapped::Dungeon(dungeon), Theme::Dark).scene, "the graph");
        assert_inside(&Diagram::mission(dungeon, Theme::Dark).scene, "the mission");
    }
}

#[test]
fn the_mission_is_split_at_gates() {
    let mut dungeon = rooms(Size::new(4, 1));
    add_thing(&mut dungeon, 0, Tile::new(1, 1), "small-key", "");
    add_door(&mut dungeon, 0, 1, "ledge");
    add_door(&mut dungeon, 1, 2, "spends small-key");
    add_door(&mut dungeon, 2, 3, "");
    let scene = Diagram::mission(&dungeon, Theme::Dark).scene;
    assert_eq!(words(&scene).join(" "), "Step 1 from the start Step 2 with 1 small key A 1 room B 1 room C 2 rooms");
}

fn trap_of(dungeon: &Dungeon) -> Vec<Move> {
    let mut problems = levelsmith_dungeon::rules::validate(dungeon).into_iter();
    problems.find(|problem| !problem.steps.is_empty()).expect("it has a trap").steps
}

#[test]
fn each_step_of_a_trap_adds_to_the_picture_and_only_the_last_is_the_mistake() {
    let keep = keep();
    let steps = trap_of(&keep);
    let after = |shown| map(&keep, 1.0, Some(TrapPlay::new(&steps, shown)), &[]);
    assert_all_differ((0..=steps.len()).map(|shown| (format!("step {shown}"), after(shown))), 1.0);
    for shown in 0..=steps.len() {
        let scene = after(shown);
        assert_eq!(words(&scene).iter().any(|words| words.ends_with("Mistake")), shown == steps.len());
        assert_inside(&scene, "the trap");
    }
}

#[test]
fn a_play_and_a_choice_that_an_edit_has_outdated_draw_no_ways_that_are_gone() {
    let mut keep = keep();
    let steps = trap_of(&keep);
    keep.map.doors.clear();
    keep.map.stairs.clear();
    let scene = map(&keep, 1.0, Some(TrapPlay::new(&steps, usize::MAX)), &[Linked::Way(WayId::new(3))]);
    assert!(!words(&scene).iter().any(|words| words.ends_with("Mistake")));
}

#[test]
fn lines_join_a_switch_to_all_that_it_moves_and_a_gate_to_all_that_it_asks_for() {
    let keep = keep();
    let arrows = |linked: &[Linked]| {
        let shapes = map(&keep, 1.0, None, linked).shapes;
        // An arrowhead lies on its own dark edge.
        shapes.iter().filter(|shape| matches!(shape, Shape::Polygon { .. })).count() / 2
    };
    let links = |linked| arrows(&[linked]) - arrows(&[]);
    assert_eq!(links(Linked::Thing(keep.map.rooms[1].at, Tile::new(9, 5))), 3, "two barriers and a cage");
    assert_eq!(links(Linked::Way(WayId::new(5))), 5, "the hookshot, a switch and three gems");
    assert_eq!(links(Linked::Way(WayId::new(0))), 0);
}

#[test]
fn an_image_explains_its_gates_and_shows_a_trap_only_with_problems_and_spoilers() {
    let level = Level::Dungeon(keep());
    let svg = |picture: Picture| String::from_utf8(picture.render(&level, ImageFormat::Svg).unwrap()).unwrap();
    let mut picture = Picture::default();
    let plain = svg(picture);
    for line in ["Spends 1 small key", "Needs water off", "One way only", "Water switch", "Small key", "Caged thing"] {
        assert!(plain.contains(line), "{line}");
    }
    assert!(!plain.contains("istake"));
    picture.overlays = picture.overlays.with(Overlay::Problems);
    assert!(svg(picture).contains("Mistake"));
    picture.spoiler_free = true;
    let shared = svg(picture);
    assert!(!shared.contains("istake") && !shared.contains("Small key"));
}
