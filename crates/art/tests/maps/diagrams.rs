//! The graph and mission views.

use levelsmith_art::{Diagram, Mapped, Theme, sprites};
use levelsmith_base::{Cell, Color};
use levelsmith_level::LevelKind;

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
    assert!(key.max.x < lock.min.x && lock.max.x < mission.rect_of(Cell::new(3, 0)).unwrap().min.x);
    assert_eq!(words(&mission.scene)[..4], ["Step 1", "from the start", "Step 2", "with the red key and bombs"]);
}

#[test]
fn the_mission_sets_apart_the_rooms_that_are_never_reached() {
    let mut dungeon = dungeon();
    dungeon.map.rooms[1].things.clear();
    let mission = Diagram::mission(&dungeon, Theme::Dark);
    assert!(words(&mission.scene).contains(&"Never reached") && words(&mission.scene).contains(&"3 rooms"));
}
