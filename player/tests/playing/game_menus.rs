//! The menus that games draw themselves, worked by the mouse, Enter and the arrows.

use egui::Key;
use levelsmith_base::{Button, Cell, Game, Item, Outcome};
use levelsmith_battle::{Happening, Menu};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{Phase, Pin};
use levelsmith_level::Running;
use serde_json::json;

use crate::rig::{CORRIDOR, Rig};

/// The corridor with its first room narrowed to a lane, in which the hero has found `items` and faces a slime.
fn in_lane(items: &[&str]) -> Rig {
    let mut level: serde_json::Value = serde_json::from_str(CORRIDOR).unwrap();
    let room = &mut level["rooms"][0];
    for row in [0, 1, 2, 4, 5, 6] {
        room["tiles"][row] = json!("###########");
    }
    let mut things = vec![json!({"at": [10, 3], "type": "enemy", "species": "slime"})];
    for (x, name) in (3..).zip(items) {
        things.push(json!({"at": [x, 3], "type": "item", "name": name}));
    }
    room["things"] = things.into();
    let mut rig = Rig::playing(&level.to_string());
    rig.choose("Play anyway");
    rig.hold(Key::D, 45);
    rig
}

/// The game that the recorded buttons alone give.
fn replayed(rig: &mut Rig) -> DungeonGame {
    rig.tap(Key::Tab);
    let replay = rig.save_replay();
    rig.choose("Resume");
    let Running::Dungeon(game) = replay.run().unwrap().1.running else { panic!("not a dungeon") };
    game
}

#[track_caller]
fn wait_for(rig: &mut Rig, label: &str) {
    for _ in 0..2000 {
        if rig.shows(label) {
            return;
        }
        rig.wait(14);
    }
    rig.expect(label);
}

fn in_battle() -> Rig {
    let mut rig = in_lane(&["rpg-boy"]);
    rig.tap(Key::K);
    wait_for(&mut rig, "Defend");
    rig
}

/// What the battle tells until its menu is back.
fn told(rig: &mut Rig) -> Vec<Happening> {
    rig.wait(12);
    let mut game = replayed(rig);
    let mut told = Vec::new();
    while let Phase::Battle { battle, .. } = game.phase()
        && let Some((happening, _)) = battle.telling()
    {
        told.push(happening);
        game.step(Default::default());
    }
    told
}

#[test]
fn pointing_at_a_row_of_a_battle_moves_the_cursor_there_and_chooses_nothing() {
    let mut rig = in_battle();
    for label in ["Run", "Defend"] {
        rig.send(egui::Event::PointerMoved(rig.control(label).rect().center()));
        rig.settle();
        rig.wait(12);
    }
    let Phase::Battle { battle, .. } = replayed(&mut rig).phase().clone() else { panic!("the battle is over") };
    assert_eq!(battle.menu(), Some((Menu::Commands, 3)));
}

#[test]
fn a_click_in_a_battle_takes_the_row_that_was_clicked() {
    let mut rig = in_battle();
    rig.choose("Defend");
    assert!(told(&mut rig).contains(&Happening::Defends));
}

#[test]
fn a_click_beside_a_battle_s_rows_takes_none() {
    let mut rig = in_battle();
    rig.click_at(egui::pos2(600.0, 100.0));
    rig.wait(12);
    let game = replayed(&mut rig);
    let Phase::Battle { battle, .. } = game.phase() else { panic!("the battle is over") };
    assert_eq!(battle.menu(), Some((Menu::Commands, 0)));
}

#[test]
fn the_arrows_and_enter_work_a_battle() {
    let mut rig = in_battle();
    for key in [Key::ArrowUp, Key::ArrowUp, Key::Enter] {
        rig.tap(key);
        rig.wait(3);
    }
    assert!(told(&mut rig).contains(&Happening::Defends));
}

#[test]
fn enter_is_no_sword_outside_a_menu() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::Enter, 3);
    rig.wait(2);
    assert_eq!(rig.recorded(), [(5, Vec::<Button>::new())]);
}

#[test]
fn a_click_on_the_map_pins_that_cell_and_enter_changes_the_pin() {
    let mut rig = Rig::playing(CORRIDOR);
    let cell = Cell::new(2, 0);
    rig.tap(Key::Escape);
    rig.wait(2);
    rig.choose(&format!("Pin {cell}"));
    rig.wait(10);
    assert_eq!(replayed(&mut rig).pins(), [(cell, Pin::Flag)]);
    rig.tap(Key::Enter);
    rig.wait(2);
    rig.choose("Play on");
    rig.wait(2);
    let game = replayed(&mut rig);
    assert_eq!(game.pins(), [(cell, Pin::Question)]);
    assert!(!game.is_paused());
}

#[test]
fn a_click_on_the_pause_screen_equips_that_item() {
    let mut rig = in_lane(&["bow", "bombs"]);
    rig.tap(Key::Escape);
    rig.wait(2);
    for item in [Item::Bow, Item::Bombs, Item::Bow] {
        rig.choose(&format!("Equip {}", item.name()));
        rig.wait(10);
        assert_eq!(replayed(&mut rig).arena().bag.equipped, Some(item));
    }
}

#[test]
fn a_fallen_hero_rises_at_enter_or_a_click() {
    let mut rig = in_lane(&[]);
    for by_mouse in [false, true] {
        wait_for(&mut rig, "Try again");
        assert_eq!(replayed(&mut rig).outcome(), Outcome::Lost);
        if by_mouse {
            rig.choose("Try again");
        } else {
            rig.tap(Key::Enter);
        }
        rig.wait(3);
        assert_eq!(replayed(&mut rig).outcome(), Outcome::Unfinished);
    }
}

#[test]
fn the_reminders_leave_the_bottom_door_in_sight() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.wait(2);
    let door = egui::Rect::from_center_size(egui::pos2(648.0, 700.0), egui::vec2(96.0, 72.0));
    for text in ["Move", "Sword", "Use item", "Next item", "Map and items", "Menu"] {
        assert!(!rig.place_of(text).intersects(door), "{text}");
    }
}

#[test]
fn the_menu_resets_the_room_of_a_dungeon_with_gates_and_the_replay_does_so_too() {
    let mut level: serde_json::Value = serde_json::from_str(CORRIDOR).unwrap();
    level["version"] = json!(2);
    level["rules"] = json!("free");
    level["doors"][0]["only_from"] = level["rooms"][0]["at"].clone();
    let mut rig = Rig::playing(&level.to_string());
    if rig.shows("Play anyway") {
        rig.choose("Play anyway");
    }
    let first = replayed(&mut rig).summary().tile;
    rig.hold(Key::S, 15);
    assert_ne!(replayed(&mut rig).summary().tile, first);
    rig.tap(Key::Tab);
    rig.choose("Reset the room");
    rig.wait(40);
    let game = replayed(&mut rig);
    assert_eq!((game.summary().tile, game.is_paused()), (first, false));

    // A click on the map sets a pin, even while the cursor is on a row.
    rig.wait(30);
    rig.tap(Key::Escape);
    rig.wait(2);
    rig.tap(Key::ArrowUp);
    rig.wait(2);
    assert!(replayed(&mut rig).pause().is_some_and(|pause| pause.row.is_some()));
    rig.choose("Pin (1, 0)");
    rig.wait(30);
    assert_eq!(replayed(&mut rig).pins(), [(Cell::new(1, 0), Pin::Flag)]);
}
