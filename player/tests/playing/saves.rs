//! Saved games and kept settings.

use std::path::Path;

use egui::Key;
use levelsmith_level::Start;
use tempfile::TempDir;

use crate::rig::{CORRIDOR, Rig, level};

#[test]
fn a_continued_game_goes_on_just_as_one_that_was_never_left() {
    let play = |is_left: bool| {
        let mut rig = Rig::playing(CORRIDOR);
        rig.hold(Key::D, 200);
        rig.wait(1);
        if is_left {
            rig.tap(Key::Tab);
            rig.choose("Save and quit");
            std::fs::remove_file(rig.path("level.json")).unwrap();
            rig = rig.restart();
            rig.choose("Continue");
            assert_eq!(rig.value("Corridor"), "0:03");
            rig.choose("Corridor");
            rig.choose("Resume");
        }
        rig.hold(Key::W, 90);
        rig.tap(Key::Tab);
        rig.choose("Save");
        rig.expect("Saved.");
        rig.saved()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn closing_the_window_saves_and_opening_the_level_offers_the_save() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::D, 130);
    let mut rig = rig.restart();
    rig.open(CORRIDOR);
    rig.expect("Corridor was saved after 0:02 of play.");
    rig.choose("Start again");
    rig.choose("Yes, start again");
    rig.wait(10);
    assert_eq!(rig.restart().saved()["game"]["ticks"], 130, "a game in which nothing was pressed replaces no save");
}

/// A player whose store has the corridor after 130 ticks.
fn with_a_save() -> Rig {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::D, 130);
    rig.restart()
}

fn continued() -> Rig {
    let mut rig = with_a_save();
    rig.choose("Continue");
    rig.choose("Corridor");
    rig
}

#[test]
fn a_continued_game_starts_paused() {
    let mut rig = continued();
    rig.wait(100);
    rig.choose("Save");
    assert_eq!(rig.saved()["game"]["ticks"], 130);
}

#[test]
fn every_way_of_starting_again_asks_before_it_replaces_a_save() {
    let mut reopened = with_a_save();
    reopened.open(CORRIDOR);
    let mut just_saved = Rig::playing(CORRIDOR);
    just_saved.hold(Key::D, 130);
    just_saved.tap(Key::Tab);
    just_saved.choose("Save");
    for mut rig in [continued(), reopened, just_saved] {
        rig.choose("Start again");
        rig.expect("will replace the saved one");
        rig.tap(Key::Enter);
        rig.hold(Key::D, 5);
        assert_eq!(rig.restart().saved()["game"]["ticks"], 130);
    }
}

#[test]
fn a_dungeon_saves_itself_in_a_new_room_and_every_half_minute() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::D, 60);
    assert!(rig.saves().is_empty());
    rig.hold(Key::D, 200);
    assert_eq!(rig.crash().saved()["game"]["arena"]["site"], 1);

    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::S, 1820);
    assert!(rig.crash().saved()["game"]["ticks"].as_u64().unwrap() >= 1800);
}

#[test]
fn the_autosave_of_a_draft_goes_with_it_unless_it_was_asked_for_or_still_suits() {
    let renamed = CORRIDOR.replace("Corridor", "Passage");
    let mut redrawn: serde_json::Value = serde_json::from_str(CORRIDOR).unwrap();
    redrawn["rooms"][0]["strength"] = 2.into();
    let redrawn = redrawn.to_string();
    for (is_asked_for, new_text, saves) in [(false, &redrawn, 0), (true, &redrawn, 1), (false, &renamed, 1)] {
        let mut rig = Rig::playing(CORRIDOR);
        rig.hold(Key::D, 260);
        assert_eq!(rig.saves().len(), 1);
        if is_asked_for {
            rig.tap(Key::Tab);
            rig.choose("Save");
        }
        std::fs::write(rig.path("level.json"), new_text).unwrap();
        rig.wait(60);
        assert_eq!(rig.saves().len(), saves);
    }
}

#[test]
fn quitting_the_program_without_closing_the_window_saves() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::D, 20);
    eframe::App::on_exit(rig.harness.state_mut(), None);
    assert_eq!(rig.saved()["game"]["ticks"], 20);
}

#[test]
fn a_save_of_a_newer_revision_is_kept_when_its_level_is_saved_or_won() {
    for wins in [false, true] {
        let mut rig = with_a_save();
        let (path, newer) = rig.raise_saved_revision();
        rig.open(CORRIDOR);
        rig.expect("upgrade Levelsmith");
        if wins {
            rig.press_all(&level(CORRIDOR).prove(|| true).replay.inputs);
        } else {
            rig.hold(Key::D, 5);
        }
        let _rig = rig.restart();
        assert_eq!(path.exists(), !wins);
        assert_eq!(std::fs::read_to_string(path.with_extension("json.1.old")).unwrap(), newer);
    }
}

#[test]
fn winning_removes_the_save() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.tap(Key::Tab);
    rig.choose("Save");
    assert_eq!(rig.saves().len(), 1);
    rig.choose("Resume");
    rig.press_all(&level(CORRIDOR).prove(|| true).replay.inputs);
    rig.go_on();
    rig.expect("Well done!");
    assert!(rig.saves().is_empty());
}

#[test]
fn the_pause_screen_leads_to_the_menu_by_mouse() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.tap(Key::Escape);
    rig.wait(2);
    rig.choose("Save, options, quit");
    rig.choose("Quit without saving");
    rig.choose("Yes, quit");
    rig.expect("Open a file");
    assert!(rig.saves().is_empty());
}

#[test]
fn unsaved_play_is_not_dropped_by_one_slip() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::S, 5);
    rig.tap(Key::Tab);
    rig.choose("Start again");
    rig.tap(Key::Enter);
    assert_eq!(rig.recorded(), [(5, vec![levelsmith_base::Button::Down])]);
    rig.choose("Start again");
    rig.choose("Yes, start again");
    assert_eq!(rig.recorded(), []);
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_game() {
    let mut rig = Rig::playing(CORRIDOR);
    std::fs::write(rig.path("store"), "in the way").unwrap();
    rig.hold(Key::D, 5);
    rig.tap(Key::Tab);
    rig.choose("Save and quit");
    rig.expect("cannot be written");
    assert!(!rig.harness.state_mut().leave_game());
    rig.settle();
    rig.expect("Resume");
}

#[test]
fn a_damaged_save_says_why_and_can_be_deleted() {
    let mut rig = Rig::playing(CORRIDOR);
    rig.hold(Key::D, 5);
    let mut rig = rig.restart();
    let path = rig.saves().remove(0);
    let text = std::fs::read_to_string(&rig.saves()[0]).unwrap();
    std::fs::write(path, text.replace("\"ticks\"", "\"tocks\"")).unwrap();
    rig.choose("Continue");
    rig.choose("Corridor");
    rig.expect("cannot be read: missing field `ticks`");
    for label in ["Back", "Continue", "Delete a game", "Corridor", "Delete it"] {
        rig.choose(label);
    }
    rig.expect("No game is saved.");
    assert!(rig.saves().is_empty());
}

#[test]
fn a_newer_release_s_settings_are_refused_and_never_lost() {
    let newer = r#"{"format": "levelsmith-player", "version": 2, "data": {"music": 1}}"#;
    let rig = Rig::new();
    std::fs::create_dir(rig.path("store")).unwrap();
    std::fs::write(rig.path("store/settings.json"), newer).unwrap();
    let mut rig = rig.restart();
    rig.expect("upgrade Levelsmith");
    rig.choose("Options");
    rig.choose("Lower music");
    assert_eq!(std::fs::read_to_string(rig.path("store/settings.json.1.old")).unwrap(), newer);
    let mut rig = rig.restart();
    rig.choose("Options");
    assert_eq!(rig.value("Music"), "6");
}

/// A player with the files that the release with this `number` wrote. They are never to be changed.
fn stored_by_release(number: u32) -> Rig {
    let folder = TempDir::new().unwrap();
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/version-{number}"));
    for part in ["", "saves"] {
        let store = folder.path().join("store").join(part);
        std::fs::create_dir_all(&store).unwrap();
        for entry in std::fs::read_dir(kept.join(part)).unwrap() {
            let entry = entry.unwrap();
            if entry.path().is_file() {
                std::fs::copy(entry.path(), store.join(entry.file_name())).unwrap();
            }
        }
    }
    Rig::in_folder(folder)
}

#[test]
fn settings_of_version_1_open() {
    let mut rig = stored_by_release(1);
    rig.choose("Options");
    assert_eq!(["Music", "Effects", "Picture"].map(|label| rig.value(label)), ["3", "10", "Largest"]);
    rig.choose("Controls");
    assert_eq!(rig.value("Sword"), "Space, Middle click, RT");
    assert_eq!(rig.value("Menu"), "M");
}

#[test]
fn a_saved_dungeon_of_version_1_opens() {
    let mut rig = stored_by_release(1);
    rig.choose("Continue");
    rig.choose("Corridor");
    rig.choose("Resume");
    rig.wait(30);
    rig.tap(Key::M);
    rig.expect("Save and quit");
}

#[test]
fn a_saved_campaign_of_version_1_opens() {
    let mut rig = stored_by_release(1);
    rig.choose("Continue");
    rig.choose("Short Trip");
    rig.expect("Bosses defeated: 1");
    assert_eq!(
        ["1. Corridor", "2. One Drop", "3. Long Corridor"].map(|row| rig.value(row)),
        ["beaten", "beaten", "saved"]
    );
    rig.choose("3. Long Corridor");
    rig.choose("Resume");
    rig.wait(30);
    rig.tap(Key::M);
    rig.expect("Save and quit");
}

/// Has `rig` save the game that it has just continued, and checks that the same was written anew.
#[track_caller]
fn assert_saves_the_same(rig: &mut Rig, title: &str) {
    let read = |path: &Path| serde_json::from_slice::<serde_json::Value>(&std::fs::read(path).unwrap()).unwrap();
    let path = rig.saves().into_iter().find(|path| read(path)["data"]["caption"]["title"] == title).unwrap();
    let stored = read(&path);
    std::fs::remove_file(&path).unwrap();
    rig.choose("Save");
    assert_eq!(read(&path), stored);
}

#[test]
fn saved_dungeons_of_version_2_keep_their_puzzles_and_their_boss() {
    for title in ["Three Riddles", "The wyrm"] {
        let mut rig = stored_by_release(2);
        rig.choose("Continue");
        rig.choose(title);
        assert_saves_the_same(&mut rig, title);
    }
}

#[test]
fn a_saved_campaign_of_version_2_keeps_its_coins_and_its_record() {
    let mut rig = stored_by_release(2);
    rig.choose("Continue");
    rig.choose("Shore Leave");
    assert_eq!(["1. One Drop", "2. The crab"].map(|row| rig.value(row)), ["beaten", "saved"]);
    rig.choose("2. The crab");
    assert_saves_the_same(&mut rig, "Shore Leave");
}

#[test]
fn a_saved_run_of_version_2_goes_on_in_its_shop() {
    let mut rig = stored_by_release(2);
    rig.choose("Stages");
    rig.choose("Continue");
    assert_eq!(rig.value("Rest"), "unhurt");
    rig.choose("Next stage");
    rig.tap(Key::Escape);
    let replay = rig.save_replay();
    let Start::Stage(start) = &replay.start else { panic!("not a stage") };
    assert_eq!((replay.revision, start.stage), (2, 2));
    assert_eq!(start.growth.gold + start.tally.gold_spent, 100);
    assert!(start.tally.gold_spent > 0 && replay.level.meta().skin.is_some());
}
