//! Tabs, views, overlays, zoom and themes.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, vec2};
use levelsmith_base::Cell;
use levelsmith_level::LevelKind;

use crate::user::{CELLAR, User};

pub(crate) fn shapes(user: &User) -> String {
    format!("{:?}", user.harness.output().shapes.iter().filter(|it| it.clip_rect.width() > 600.0).collect::<Vec<_>>())
}

#[test]
fn it_opens_on_a_valid_generated_dungeon_and_then_rests() {
    let mut user = User::start(tempfile::tempdir().unwrap(), &[]);
    let name = user.document().meta().name.clone().unwrap();
    user.expect(&name);
    user.expect("Every rule is kept");
    assert!(!user.document().is_dirty());
    for _ in 0..3 {
        user.settle();
    }
    assert!(!user.harness.ctx.has_requested_repaint(), "{:?}", user.harness.ctx.repaint_causes());
}

#[test]
fn the_wheel_zooms_at_the_pointer_and_the_middle_button_pans() {
    let mut user = User::with_text(CELLAR);
    let key = [1, 0, 2, 1];
    let other = [1, 0, 4, 1];
    let at = user.position(key);
    let apart = user.position(key).distance(user.position(other));
    let unit = MouseWheelUnit::Line;
    let phase = egui::TouchPhase::Move;
    let source = egui::MouseWheelSource::Wheel;
    let wheel = Event::MouseWheel { unit, delta: vec2(0.0, 3.0), phase, source, modifiers: Modifiers::NONE };
    user.send([Event::PointerMoved(at), wheel]);
    assert!(user.position(key).distance(at) < 2.0 && user.position(other).distance(at) > 1.5 * apart);
    user.drag_on_screen(PointerButton::Middle, Modifiers::NONE, &[at, at + vec2(40.0, 90.0)]);
    assert!(user.position(key).distance(at + vec2(40.0, 90.0)) < 2.0);
    assert!(user.click("Zoom to fit").position(key).distance(at) < 1.0);
}

#[test]
fn the_views_share_one_selection() {
    let mut user = User::with_text(CELLAR);
    user.drag(&[[2, 0, 0, 0]]).click("Graph").click("Zoom to selection").press("Escape");
    assert!(user.document().selection().is_empty());
    // Its icon, in the very middle, would be the boss and not the room.
    let middle = user.find("Canvas").rect().center() + vec2(0.0, 36.0);
    user.drag_on_screen(PointerButton::Primary, Modifiers::NONE, &[middle]).click("Mission").click("Map");
    assert!(user.document().selection().rooms().eq([Cell::new(2, 0)]));
    user.expect("Play from here");
}

#[test]
fn each_overlay_changes_the_picture() {
    let mut user = User::with_text(CELLAR);
    user.click("Overlays");
    for overlay in ["Sections", "Clusters", "Distance", "Access", "Route to the chalice"] {
        let before = shapes(&user);
        assert!(shapes(user.click(overlay)) != before, "{overlay}");
    }
}

#[test]
fn the_walkthrough_goes_step_by_step() {
    let mut user = User::with_text(CELLAR);
    user.press("W").expect("From the start, 2 rooms can be reached");
    user.find("Step").increment_accesskit();
    user.settle();
    user.expect("With the red key, 2 more rooms");
    assert!(!user.click("End the walkthrough").sees("Step 2"));
}

#[test]
fn tabs_hold_documents_of_every_kind() {
    let mut user = User::with_generated(LevelKind::Stage, 1);
    for (command, noun) in [("new bottle", "bottle"), ("new room set", "room set"), ("new pack", "pack")] {
        assert_eq!(user.run(command).document().content().noun(), noun);
    }
    assert_eq!(user.press("Ctrl+Tab").document().content().noun(), "stage");
    assert_eq!(user.click("New room set").press("Ctrl+W").document().content().noun(), "pack");
}

#[test]
fn the_welcome_screen_has_examples_and_remembers_files_and_the_theme() {
    let mut user = User::with_text(CELLAR);
    user.run("light or dark");
    let User { folder, .. } = user;
    let mut user = User::start(folder, &[]);
    assert_eq!(user.harness.ctx.theme(), egui::Theme::Light);
    assert_eq!(user.press("Ctrl+W").click("level.json").map().rooms.len(), 4);
    assert_eq!(user.run("welcome").click("A stage").document().content().noun(), "stage");
}

#[test]
fn escape_closes_a_menu() {
    let mut user = User::with_text(CELLAR);
    user.click("File").expect("New room set");
    assert!(!user.press("Escape").sees("New room set"));
}

#[test]
fn a_touchpad_that_reports_lines_pans_and_a_wheel_still_zooms() {
    let mut user = User::with_text(CELLAR);
    let scroll = |delta| Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta,
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    let room_width = |user: &User| user.position([0, 0, 0, 0]).distance(user.position([1, 0, 0, 0]));
    let at = user.position([1, 0, 2, 1]);
    let width = room_width(&user);
    user.send([Event::PointerMoved(at), scroll(vec2(0.5, 0.3)), scroll(vec2(0.0, 1.0))]);
    assert!(user.position([1, 0, 2, 1]).distance(at + vec2(20.0, 52.0)) < 2.0);
    assert!((room_width(&user) - width).abs() < 0.1);
    assert!(room_width(user.send([scroll(vec2(0.0, 1.0))])) > 1.2 * width);
}

#[test]
fn on_macos_tabs_are_turned_with_control_and_not_with_command() {
    let mut user = User::with_text(CELLAR);
    user.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    let tab = |pressed| Event::Key {
        key: egui::Key::Tab,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::CTRL,
    };
    user.run("new pack").send([tab(true), tab(false)]);
    assert_eq!(user.document().title(), "level.json");
}

#[test]
fn a_file_that_becomes_another_kind_gets_that_kinds_view() {
    let mut user = User::with_text(CELLAR);
    std::fs::write(user.path("level.json"), r#"{"format": "levelsmith", "version": 1, "kind": "pack", "levels": []}"#)
        .unwrap();
    user.wait_until("the pack's view", |user| user.sees("Add a file…"));
    user.send([]).click("History").click("As it was opened").click("Inspector").expect("Room enemies");
}
