//! The clock, the keys, the pads and the menus.

use egui::{Event, Key};
use levelsmith_base::Button::{Down, Left, Right, Sword, Up};
use levelsmith_player::PadButton;

use crate::rig::{CORRIDOR, Rig};

#[test]
fn a_second_is_sixty_ticks_at_any_frame_rate() {
    for rate in [7, 30, 59, 60, 75, 144, 240] {
        let mut rig = Rig::playing(CORRIDOR);
        for _ in 0..rate {
            rig.frame(1.0 / f64::from(rate));
        }
        assert_eq!(rig.recorded(), [(60, vec![])], "at {rate} frames a second");
    }
}

#[test]
fn uneven_frames_at_sixty_a_second_get_one_tick_each() {
    let mut rig = Rig::playing(CORRIDOR);
    // Half a tick out of step is where rounding alone would give some frames two ticks and others none.
    rig.frame(0.49 / 60.0);
    for frame in 0..20 {
        rig.key(Key::S, frame % 2 == 0);
        rig.frame(if frame % 4 < 2 { 1.05 } else { 0.95 } / 60.0);
    }
    assert_eq!(rig.recorded().iter().map(|run| run.0).collect::<Vec<_>>(), [1; 20]);
}

#[test]
fn a_stall_does_not_rush_the_game_on() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.frame(30.0);
    assert_eq!(rig.recorded(), [(15, vec![])]);
}

#[test]
fn taps_shorter_than_a_frame_are_each_a_press() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.tap(Key::J);
    rig.tap(Key::J);
    rig.wait(6);
    assert_eq!(rig.recorded(), [(1, vec![Sword]), (1, vec![]), (1, vec![Sword]), (3, vec![])]);
}

#[test]
fn a_button_is_held_until_its_last_key_is_released() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.key(Key::S, true);
    rig.hold(Key::ArrowDown, 5);
    rig.wait(5);
    assert_eq!(rig.recorded(), [(10, vec![Down])]);
}

#[test]
fn losing_the_focus_pauses_and_releases_every_key() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.key(Key::A, true);
    rig.wait(5);
    rig.send(Event::WindowFocused(false));
    rig.wait(100);
    rig.send(Event::WindowFocused(true));
    rig.choose("Resume");
    rig.wait(7);
    assert_eq!(rig.recorded(), [(5, vec![Left]), (7, vec![])]);
}

#[test]
fn a_window_that_has_not_had_the_focus_yet_does_not_pause() {
    let mut rig = Rig::new();
    rig.harness.input_mut().focused = false;
    rig.open(CORRIDOR);
    rig.send(Event::WindowFocused(false));
    rig.wait(3);
    assert!(!rig.shows("Paused"));
}

#[test]
fn a_pad_alone_starts_and_plays_a_dungeon() {
    let mut rig = Rig::new();
    for button in [PadButton::South, PadButton::StickDown, PadButton::StickDown, PadButton::Left] {
        rig.tap_pad(button);
    }
    assert_eq!(rig.value("Difficulty"), "Easy");
    for button in [PadButton::Up, PadButton::Up, PadButton::South] {
        rig.tap_pad(button);
    }
    rig.pad(0, PadButton::StickRight, true);
    rig.wait(4);
    rig.pad(0, PadButton::South, true);
    rig.wait(2);
    rig.tap_pad(PadButton::Select);
    rig.expect("Paused");
    assert_eq!(rig.recorded(), [(4, vec![Right]), (2, vec![Right, Sword])]);
}

#[test]
fn a_direction_held_in_a_menu_repeats() {
    let mut rig = Rig::new();
    rig.choose("Options");
    rig.pad(0, PadButton::Left, true);
    assert_eq!(rig.value("Music"), "6");
    for _ in 0..15 {
        rig.frame(0.1);
    }
    assert_eq!(rig.value("Music"), "0");
}

#[test]
fn a_typed_seed_gives_that_seed_s_dungeon() {
    let mut rig = Rig::new();
    rig.choose("Dungeon");
    assert_eq!(rig.value("Style"), "Adventure");
    rig.choose("Style");
    rig.choose("Seed");
    // In the field, the letters that walk are only letters.
    rig.key(Key::W, true);
    rig.type_text("wasdx");
    rig.tap(Key::Backspace);
    rig.tap(Key::Enter);
    rig.tap(Key::Tab);
    assert_eq!(rig.save_replay().level.title(), "Dungeon, seed wasd");
}

fn open_controls(rig: &mut Rig) {
    rig.choose("Options");
    rig.choose("Controls");
}

#[test]
fn a_rebound_key_swaps_with_its_old_action_and_is_kept() {
    let mut rig = Rig::new();
    open_controls(&mut rig);
    rig.choose("Sword");
    rig.tap(Key::K);
    rig.choose("Sword");
    rig.tap_pad(PadButton::RightTrigger);
    assert_eq!(rig.value("Sword"), "K, Left click, RT");
    assert_eq!(rig.value("Use item"), "J, Right click, (B)");

    let mut rig = rig.restart();
    rig.open(CORRIDOR);
    rig.hold(Key::K, 3);
    assert_eq!(rig.recorded(), [(3, vec![Sword])]);
    open_controls(&mut rig);
    rig.choose("Reset these");
    assert_eq!(rig.value("Sword"), "J, Left click, (A)");
}

#[test]
fn rebinding_is_given_up_by_escape_or_by_waiting() {
    let mut rig = Rig::new();
    open_controls(&mut rig);
    rig.choose("Up");
    rig.tap(Key::Escape);
    rig.choose("Up");
    rig.frame(7.0);
    rig.settle();
    assert_eq!(rig.value("Up"), "W, ↑, Pad ↑, Stick ↑");
}

#[test]
fn two_players_never_share_a_key() {
    let mut rig = Rig::new();
    open_controls(&mut rig);
    for _ in 0..2 {
        rig.choose("Game");
    }
    assert_eq!(rig.value("Game"), "Pills, left player");
    rig.choose("Drop");
    rig.tap(Key::Enter);
    rig.choose("Game");
    assert_eq!(rig.value("Drop"), "Space, Pad ↑, (Y)");
}

#[test]
fn a_click_on_a_gauge_sets_it() {
    let mut rig = Rig::new();
    rig.choose("Options");
    let arrow = rig.control("Lower music").rect();
    rig.click_at(arrow.right_center() + egui::vec2(arrow.width() * 1.5, 0.0));
    assert_eq!(rig.value("Music"), "5");
}

#[test]
fn a_game_that_another_file_has_covered_comes_back_paused() {
    let mut rig = Rig::new();
    rig.choose("Dungeon");
    rig.choose("Start");
    rig.open_file(&crate::replays::idle_minute());
    rig.choose("Close");
    rig.expect("Paused");
}

#[test]
fn a_key_that_comes_up_as_another_letter_is_pressed_again_and_a_held_one_is_not() {
    let mut rig = Rig::playing(CORRIDOR);
    // On Dvorak, the key in the place of W is a comma, and another sign with Shift.
    for (key, pressed) in [(Key::Comma, true), (Key::Comma, true), (Key::W, false), (Key::Comma, true)] {
        let modifiers = egui::Modifiers::NONE;
        rig.send(Event::Key { key, physical_key: Some(Key::W), pressed, repeat: false, modifiers });
        rig.wait(2);
    }
    assert_eq!(rig.recorded(), [(4, vec![Up]), (2, vec![]), (2, vec![Up])]);
}
