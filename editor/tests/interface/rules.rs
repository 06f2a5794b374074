//! Problems and their fixes, playing and proving.

use egui_kittest::kittest::Queryable;
use levelsmith_base::{Cell, Outcome};
use levelsmith_level::{AnyFile, LevelKind, load};

use crate::user::{CELLAR, User};

#[test]
fn a_problem_follows_an_edit_leads_to_its_place_and_goes_with_undo() {
    let mut user = User::with_text(CELLAR);
    user.drag(&[[1, 0, 2, 1], [3, 0, 1, 1]]).press("Escape").expect("Not valid");
    user.click("inside the red section");
    assert!(user.document().selection().rooms_touched().contains(&Cell::new(3, 0)));
    assert!(user.position([3, 0, 3, 2]).distance(user.find("Canvas").rect().center()) < 2.0);
    user.press("Ctrl+Z").expect("Every rule is kept");
}

#[test]
fn a_fix_is_one_click_and_one_step() {
    let mut user = User::with_text(CELLAR);
    user.drag(&[[1, 0, 2, 1], [3, 0, 1, 1]]).click("Move the key").expect("Every rule is kept");
    assert!(user.document().history().last().unwrap().starts_with("Move the key"));
    user.press("Ctrl+Z").expect("Not valid");
}

#[test]
fn a_rule_can_be_waived_and_enforced_again() {
    let mut user = User::with_text(&CELLAR.replace("[4, 12]", "[5, 12]"));
    assert!(!user.click("Waive dungeon.room-count").sees("Not valid"));
    user.click("Enforce dungeon.room-count").expect("Not valid");
}

#[test]
fn the_list_alone_leads_from_an_empty_dungeon_to_one_that_the_bot_wins() {
    let mut user = User::with_text(CELLAR);
    user.press("Ctrl+N").click("Fix all").click("Make them").expect("Every rule is kept");
    user.click("Prove").expect("Proven");
}

#[test]
fn playing_comes_back_to_the_same_view() {
    let mut user = User::with_text(CELLAR);
    let view = user.drag(&[[2, 0, 0, 0]]).press("Z").position([2, 0, 1, 1]);
    for keys in ["F5", "Shift+F5"] {
        user.press(keys).expect("Back to the editor");
        assert!(user.harness.query_by_label("Game").is_some());
        user.press("Delete").press("Escape");
        assert_eq!((user.position([2, 0, 1, 1]), user.document().selection().len()), (view, 1));
        assert!(user.sees("Problems") && !user.document().is_dirty());
    }
    user.press("Ctrl+N").press("F5").expect("The game cannot start");
}

#[test]
fn a_proof_shows_each_room_and_its_replay_wins() {
    let mut user = User::with_text(CELLAR);
    user.press("F6").expect("The bot won in");
    user.click("Room (2, 0)").click("Watch").expect("Back to the editor");
    let path = user.path("replay.json");
    user.click("Back to the editor").click("Save replay…").choose_file(&path);
    let AnyFile::Replay(replay) = load(&path).unwrap().file else { panic!("a replay") };
    assert_eq!(replay.run().unwrap().0.outcome, Outcome::Won);
    user.drag(&[[2, 0, 0, 0]]).press("Delete").expect("There have been edits since this proof");
    user.press("F6").expect("Cannot be won");
}

#[test]
fn a_stage_is_fixed_and_its_templates_are_swapped() {
    let mut user = User::with_generated(LevelKind::Stage, 2);
    let room = user.wall_of(3);
    let old = user.map().rooms[3].clone();
    user.drag(&[room]).click("Template");
    let set = levelsmith_level::built_in_room_set(LevelKind::Stage).unwrap();
    let is_offered =
        |name: &&str| Some(*name) != old.template.as_deref() && user.harness.query_by_label(name).is_some();
    let other = set.rooms.iter().map(|room| &*room.name).find(is_offered).unwrap();
    user.click(other).expect("Every rule is kept");
    assert!(user.map().rooms[3].template.as_deref() == Some(other) && user.map().rooms[3].floor != old.floor);
    user.press("Escape").fill("Exit depth", "40").expect("Not valid");
    assert!(!user.click("Fix all").click("Make them").sees("Not valid"));
}

#[test]
fn a_stages_breeds_are_chosen_in_its_fields() {
    let mut user = User::with_generated(LevelKind::Stage, 2);
    let breeds = |user: &User| {
        let stage = user.document().level().unwrap().as_stage().unwrap();
        stage.breeds.iter().map(|breed| breed.name()).collect::<Vec<_>>()
    };
    user.click("More rams").click("More imps");
    assert_eq!(breeds(&user), ["imp", "ram"]);
    user.click("More rams");
    assert_eq!(breeds(&user), ["imp"]);
}

#[test]
fn a_proof_holds_again_when_the_edits_since_are_undone() {
    let mut user = User::with_text(CELLAR);
    user.click("Prove").press("B").drag(&[[0, 0, 1, 1]]).expect("There have been edits");
    assert!(!user.press("Ctrl+Z").sees("There have been edits"));
}

#[test]
fn a_room_that_the_generator_would_refuse_has_a_note_that_leads_to_it() {
    let mut user = User::with_text(
        r#"{"format": "levelsmith", "version": 1, "kind": "room-set", "room_size": [5, 5], "rooms": [
          {"name": "hall", "tiles": [".....", ".....", ".....", ".....", "....."]},
          {"name": "canal", "tiles": [".~...", ".~...", ".~...", ".~...", ".~..."]}]}"#,
    );
    user.expect("note");
    assert!(!user.sees("Not valid"));
    assert_eq!(user.press("F8").document().selection().rooms_touched(), [Cell::new(1, 0)].into());
}
