//! The graph and mission views.

use levelsmith_art::{Diagram, Mapped, Part, Theme, sprites};
use levelsmith_base::{Cell, Color, DoorKind};
use levelsmith_dungeon::Dungeon;
use levelsmith_level::{AnyFile, Generator, LevelKind};

use crate::{dungeon, generated, places, words};

#[test]
fn every_room_has_a_place_of_its_own_in_both_views() {
    let level = generated(LevelKind::Dungeon);
    let dungeon = level.as_dungeon().unwrap();
    for diagram in [Diagram::graph(Mapped::Dungeon(dungeon), Theme::Dark), Diagram::mission(dungeon, Theme::Light)] {
        assert_eq!(diagram.rooms.len(), dungeon.map.rooms.len());
        for room in &dungeon.map.rooms {
            let middle = diagram.rect_of(room.at).unwrap().center();
            assert_eq!((diagram.room_at(middle), diagram.scene.bounds.contains(middle)), (Some(room.at), true));
        }
    }
}

#[test]
fn the_graph_names_clusters_and_shows_a_key_in_its_room() {
    let graph = Diagram::graph(Mapped::Dungeon(&dungeon()), Theme::Dark);
    assert!(words(&graph.scene).contains(&"Cluster 2"));
    assert_eq!(graph.room_at(places(&graph.scene, sprites::key(Color::Red))[0].center()), Some(Cell::new(1, 0)));
}

#[test]
fn the_mission_puts_a_key_before_its_lock_and_the_lock_before_its_rooms() {
    let mission = Diagram::mission(&dungeon(), Theme::Dark);
    let [key, lock] = [sprites::key, sprites::key_emblem].map(|sprite| places(&mission.scene, sprite(Color::Red))[0]);
    assert!(key.max.y < lock.min.y && lock.max.x < mission.rect_of(Cell::new(3, 0)).unwrap().min.x);
    assert!(words(&mission.scene).join(" ").starts_with("Step 1 from the start Step 2 with the red key and bombs"));
}

#[test]
fn the_mission_sets_apart_the_rooms_that_are_never_reached() {
    let mut dungeon = dungeon();
    dungeon.map.rooms[1].things.clear();
    let mission = Diagram::mission(&dungeon, Theme::Dark);
    assert!(words(&mission.scene).contains(&"Never reached") && words(&mission.scene).contains(&"2 rooms"));
    // The lock that keeps the hero out is there to be changed.
    assert!(mission.hotspots().iter().any(|it| it.part == Part::Door([Cell::new(1, 0), Cell::new(2, 0)])));
}

fn hard(seed: u64, options: &str) -> Dungeon {
    let text = format!(
        r#"{{"format": "levelsmith", "version": 2, "kind": "settings", "generator": "dungeon",
           "settings": {{"difficulty": "hard"{options}}}}}"#
    );
    let AnyFile::Settings(settings) = levelsmith_level::read(text).unwrap().file else { panic!("these are settings") };
    Generator::new(&settings, None).unwrap().generate(&seed.into()).unwrap().as_dungeon().unwrap().clone()
}

#[test]
fn the_mission_has_each_lock_and_gate_once_even_on_a_loop() {
    for seed in 0..6 {
        let dungeon = hard(seed, r#", "one_ways": 3, "small_keys": 2"#);
        let map = &dungeon.map;
        let doors = map.doors.iter().filter(|door| door.kind != DoorKind::Open || !door.gate.is_empty());
        let count = doors.count() + map.stairs.iter().filter(|stairs| !stairs.gate.is_empty()).count();
        let mission = Diagram::mission(&dungeon, Theme::Dark);
        let ways = mission.hotspots().iter().filter(|it| matches!(it.part, Part::Door(_) | Part::Stairs(_)));
        assert_eq!(ways.count(), count, "seed {seed}");
    }
}

#[test]
fn a_hard_dungeons_mission_fits_the_canvas_of_a_small_window_at_three_quarters_of_its_size() {
    for seed in 0..40 {
        let bounds = Diagram::mission(&hard(seed, ""), Theme::Dark).scene.bounds;
        let zoom = (655.0 / bounds.width()).min(538.0 / bounds.height());
        assert!(zoom >= 0.75, "seed {seed}: {bounds:?}");
    }
}
