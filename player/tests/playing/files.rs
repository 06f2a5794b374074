//! Opening files, good and bad, and following their changes.

use egui::Key;

use crate::rig::{CORRIDOR, Rig};

/// The corridor with its key gone.
pub(crate) fn keyless() -> String {
    CORRIDOR.replace(r#""type": "key", "color": "red""#, r#""type": "marker", "name": "torch""#)
}

#[test]
fn an_invalid_level_shows_its_problems_and_may_be_played_anyway() {
    let mut rig = Rig::playing(&keyless());
    rig.expect("This level breaks the rules");
    rig.expect("dungeon.keys");
    rig.choose("Play anyway");
    rig.wait(9);
    assert_eq!(rig.recorded(), [(9, vec![])]);
}

#[test]
fn a_level_that_cannot_even_start_says_why() {
    let mut level = crate::rig::level(CORRIDOR);
    level.map_mut().unwrap().rooms.clear();
    let mut rig = Rig::new();
    rig.open_file(&level);
    rig.choose("Play anyway");
    rig.expect("The game cannot start");
}

#[test]
fn the_path_field_opens_a_file_and_refuses_a_missing_one() {
    let mut rig = Rig::new();
    std::fs::write(rig.path("cut.json"), &CORRIDOR[..200]).unwrap();
    rig.choose("Open a file");
    rig.type_text(rig.path("nothing.json").to_str().unwrap());
    rig.choose("Open");
    rig.expect("There is no file");
    rig.choose("cut.json");
    rig.choose("Open");
    rig.expect("Cannot open it");
    rig.expect("cut.json:");
}

#[test]
fn saving_over_a_file_asks_first() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.tap(Key::Tab);
    rig.choose("Save the replay");
    rig.type_text(rig.path("level").to_str().unwrap());
    rig.tap(Key::Enter);
    rig.expect("level.json exists already.");
    rig.tap(Key::Escape);
    assert_eq!(std::fs::read_to_string(rig.path("level.json")).unwrap(), CORRIDOR);
    rig.expect("Resume");
}

#[test]
fn a_changed_file_is_reloaded() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::S, 20);
    std::fs::write(rig.path("level.json"), CORRIDOR.replace("Corridor", "Passage")).unwrap();
    rig.wait(60);
    rig.expect("has been reloaded");
    rig.tap(Key::Tab);
    assert_eq!(rig.save_replay().level.title(), "Passage");
    assert!(rig.saves().is_empty());
}

#[test]
fn play_goes_on_when_the_file_breaks_vanishes_or_only_gains_a_comment() {
    let mut rig = Rig::playing(CORRIDOR);
    std::fs::write(rig.path("level.json"), &CORRIDOR[..200]).unwrap();
    rig.wait(60);
    rig.expect("play goes on with the old one");
    std::fs::remove_file(rig.path("level.json")).unwrap();
    rig.wait(60);
    std::fs::write(rig.path("level.json"), format!("// The same.\n{CORRIDOR}")).unwrap();
    rig.wait(60);
    assert_eq!(rig.recorded(), [(180, vec![])]);
}

#[test]
fn a_file_that_has_been_left_is_no_longer_followed() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.tap(Key::Tab);
    rig.choose("Quit without saving");
    std::fs::write(rig.path("level.json"), keyless()).unwrap();
    rig.wait(60);
    rig.expect("Open a file");
}
