//! Fingers on a screen.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use levelsmith_base::Button;
use levelsmith_level::{Pack, Save};

use crate::rig::{CORRIDOR, ONE_DROP, Rig, level};
use crate::stage::YARD;

/// In points: well past a stick's dead zone.
const TILT: f32 = 45.0;

fn touch(rig: &mut Rig, finger: u64, phase: TouchPhase, pos: Pos2) {
    rig.send(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(finger), phase, pos, force: None });
}

fn put(rig: &mut Rig, finger: u64, control: &str, offset: Vec2) {
    let pos = rig.control(control).rect().center() + offset;
    touch(rig, finger, TouchPhase::Start, pos);
}

fn lift(rig: &mut Rig, finger: u64) {
    touch(rig, finger, TouchPhase::End, Pos2::ZERO);
}

fn tap(rig: &mut Rig, control: &str) {
    put(rig, 9, control, Vec2::ZERO);
    lift(rig, 9);
    rig.settle();
}

/// A game of `text` that has been touched once.
fn touched(text: &str) -> Rig {
    let mut rig = Rig::playing(text);
    touch(&mut rig, 0, TouchPhase::Start, Pos2::ZERO);
    lift(&mut rig, 0);
    rig.settle();
    rig
}

/// Taps a menu's row, which a finger does by way of the pointer.
fn tap_row(rig: &mut Rig, label: &str) {
    let pos = rig.control(label).rect().center();
    for (phase, pressed) in [(TouchPhase::Start, true), (TouchPhase::End, false)] {
        touch(rig, 0, phase, pos);
        rig.send(Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE });
        rig.frame(0.0);
    }
    rig.settle();
}

#[test]
fn two_fingers_walk_and_swing_at_once() {
    let mut rig = touched(CORRIDOR);
    put(&mut rig, 1, "Move", vec2(0.0, TILT));
    rig.wait(3);
    put(&mut rig, 2, "Sword", Vec2::ZERO);
    rig.wait(2);
    lift(&mut rig, 2);
    let up_and_left = rig.control("Move").rect().center() - Vec2::splat(10.0 * TILT);
    touch(&mut rig, 1, TouchPhase::Move, up_and_left);
    rig.wait(4);
    touch(&mut rig, 1, TouchPhase::Cancel, up_and_left);
    rig.wait(1);
    tap(&mut rig, "Menu");
    let expected = [
        (3, vec![Button::Down]),
        (2, vec![Button::Down, Button::Sword]),
        (4, vec![Button::Up, Button::Left]),
        (1, vec![]),
    ];
    assert_eq!(rig.recorded(), expected);
}

#[test]
fn the_controls_come_with_a_touch_and_go_with_a_key() {
    assert!(!Rig::playing(CORRIDOR).labels().contains(&"Sword".to_owned()));
    let mut rig = touched(CORRIDOR);
    assert!(rig.labels().contains(&"Sword".to_owned()));
    rig.tap(Key::W);
    assert!(!rig.labels().contains(&"Sword".to_owned()));
}

#[test]
fn a_puzzle_is_won_by_fingers() {
    let mut rig = touched(ONE_DROP);
    rig.wait(60);
    tap(&mut rig, "Drop");
    rig.wait(120);
    assert!(rig.status().starts_with("Won after"), "{}", rig.status());
}

#[test]
fn the_second_stick_aims_and_the_aim_stays() {
    let mut rig = touched(YARD);
    put(&mut rig, 1, "Aim", vec2(0.0, -TILT));
    rig.wait(2);
    lift(&mut rig, 1);
    rig.wait(2);
    tap(&mut rig, "Menu");
    assert_eq!(rig.save_replay().inputs.iter().last().unwrap().aim, 270);
}

#[test]
fn rows_grow_for_a_finger_on_a_phone() {
    let mut rig = touched(ONE_DROP);
    rig.harness.set_size(vec2(390.0, 800.0));
    rig.settle();
    tap(&mut rig, "Menu");
    assert!(rig.control("Resume").rect().height() >= 38.0);
}

#[test]
fn the_first_tap_on_a_ware_only_tells_of_it() {
    let mut rig = touched(&Pack::new(vec![level(ONE_DROP), level(CORRIDOR)]).to_text());
    tap_row(&mut rig, "1. One Drop");
    rig.wait(60);
    tap(&mut rig, "Drop");
    rig.wait(240);
    for label in ["Go on", "Done", "Shop", "Food"] {
        tap_row(&mut rig, label);
    }
    rig.expect("You have 0. Tap it again to buy it.");
    tap_row(&mut rig, "Food");
    rig.expect("You have 1.");
}

#[test]
fn a_long_list_is_paged_by_buttons() {
    let mut contents = crate::pages::contents_of(ONE_DROP);
    contents.file = Pack::new(vec![level(ONE_DROP); 20]).to_text();
    contents.proofs = vec![contents.proofs[0].clone(); 20];
    let mut rig = Rig::page(Some(contents), tempfile::tempdir().unwrap());
    tap_row(&mut rig, "Watch the proof");
    assert!(!rig.shows("20. One Drop"));
    tap_row(&mut rig, "Later rows");
    assert!(rig.shows("20. One Drop") && !rig.labels().contains(&"1. One Drop".to_owned()));
    tap_row(&mut rig, "Earlier rows");
    tap_row(&mut rig, "1. One Drop");
    assert_eq!(rig.status(), "Watching the replay.");
}
