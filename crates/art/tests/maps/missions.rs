//! A mission's picture.

use levelsmith_art::{ImageFormat, MissionDiagram, Picture, Point, Skin, Theme, TrapPlay, sprites};
use levelsmith_base::{Color, DoorKind, Severity};
use levelsmith_level::Mission;

use super::*;

/// Three places in a row, with two links between the first two and one that passes the second. It has a trap.
fn mission() -> Mission {
    let text = r#"{"format": "levelsmith", "version": 2, "kind": "mission", "name": "</svg> & co",
      "places": [
        {"id": "porch", "role": "start", "drawn_at": [0, 0],
         "things": [{"type": "marker", "name": "torch"}, {"type": "item", "name": "small-key"}]},
        {"id": "<hall>", "rooms": [2, 4], "tags": ["water"], "drawn_at": [160, 0]},
        {"id": "altar", "role": "chalice", "drawn_at": [320, 0]}],
      "links": [
        {"between": ["porch", "<hall>"], "spends": "small-key"}, {"between": ["porch", "<hall>"], "only_from": "<hall>"},
        {"between": ["porch", "altar"], "spends": "small-key"}]}"#;
    levelsmith_level::read(text).expect("a readable file").into_mission().expect("a mission")
}

fn diagram(mission: &Mission) -> MissionDiagram {
    MissionDiagram::new(mission, Theme::Dark, Skin::built_in())
}

#[test]
fn links_keep_off_other_places_and_off_each_other_and_can_each_be_picked() {
    let diagram = diagram(&mission());
    let lines: Vec<_> = diagram.lines.iter().flatten().collect();
    assert!(lines[2].points.iter().all(|&point| !diagram.boxes[1].rect.contains(point)));
    for (link, line) in lines.iter().enumerate() {
        assert_eq!(diagram.link_at(line.signs.center(), 1.0), Some(link));
    }
    assert_eq!(diagram.link_at(Point::new(0.0, 300.0), 1.0), None);
    assert!(words(&diagram.scene).contains(&"2–4 rooms · water"));
}

#[test]
fn a_lock_with_no_gate_stands_in_the_middle_of_its_link() {
    let mut mission = mission();
    mission.links.truncate(1);
    mission.links[0].spends = None;
    mission.links[0].kind = DoorKind::Locked(Color::Red.into());
    let diagram = diagram(&mission);
    let middle = Point::new((diagram.boxes[0].rect.max.x + diagram.boxes[1].rect.min.x) / 2.0, 0.0);
    assert!(places(&diagram.scene, sprites::key_emblem(Color::Red))[0].contains(middle));
}

#[test]
fn a_thing_is_found_by_its_icon_and_what_opens_gates_comes_first() {
    let diagram = diagram(&mission());
    let [torch, key] = [0, 1].map(|thing| diagram.boxes[0].rect_of_thing(thing).expect("it has an icon").center());
    assert!(key.x < torch.x);
    assert_eq!((diagram.place_at(key), diagram.boxes[0].thing_at(key)), (Some(0), Some(1)));
}

#[test]
fn a_trap_is_drawn_as_far_as_it_is_asked_and_a_broken_link_marks_its_place() {
    let mut mission = mission();
    let steps = &mission.validate()[0].mission_steps;
    for (shown, has_mistake) in [(1, false), (steps.len(), true)] {
        let mut scene = Scene::default();
        diagram(&mission).draw_trap(&mut scene, &mission, TrapPlay::new(steps, shown), 1.0);
        assert_eq!(words(&scene).contains(&"2  Mistake"), has_mistake);
    }
    mission.links[0].between[1] = "nowhere".into();
    let broken = diagram(&mission);
    assert!(broken.lines[0].is_none());
    let mut scene = Scene::default();
    broken.mark_problems(&mut scene, &mission, &mission.validate());
    assert_eq!(places(&scene, sprites::severity(Severity::Error)).len(), 1);
}

#[test]
fn any_mission_has_an_image_in_which_its_names_stay_text() {
    let mut heaped = mission();
    for place in &mut heaped.places {
        place.drawn_at = Some([7, 7]);
    }
    for mission in [mission(), heaped, Mission::default()] {
        let svg = Picture::default().render_mission(&mission, ImageFormat::Svg).expect("an image");
        let svg = String::from_utf8(svg).expect("text");
        roxmltree::Document::parse(&svg).expect("well-formed XML");
        assert!(!svg.contains("NaN"));
        assert!(
            Picture::default().render_mission(&mission, ImageFormat::Png).expect("an image").starts_with(b"\x89PNG")
        );
    }
}
