//! The player as a web page starts it.

use egui::Key;
use levelsmith_level::page::Contents;
use levelsmith_level::{Pack, Save};
use levelsmith_player::Player;
use levelsmith_shell::Store;
use tempfile::TempDir;

use crate::rig::{CORRIDOR, ONE_DROP, Rig, level};

/// The file `text`, with the bot's proof of each of its levels.
pub(crate) fn contents_of(text: &str) -> Contents {
    let file = levelsmith_level::read(text).unwrap().file;
    let proofs = file.levels().iter().map(|level| Some(level.prove(|| true).replay.to_text())).collect();
    Contents { name: "level.json".to_owned(), file: text.to_owned(), proofs, ..Contents::default() }
}

fn page_of(contents: &Contents) -> Rig {
    Rig::page(Some(contents.clone()), TempDir::new().unwrap())
}

#[test]
fn a_levels_page_offers_the_game_and_its_proof_and_cannot_be_left() {
    let mut rig = page_of(&contents_of(ONE_DROP));
    rig.tap(Key::Escape);
    assert_eq!(rig.status(), "Title screen: One Drop. Selected: Play.");
    assert!(!rig.shows("Quit") && !rig.shows("Open a file"));

    rig.choose("Watch the proof");
    assert_eq!(rig.status(), "Watching the replay.");
    rig.tap(Key::End);
    let ticks = level(ONE_DROP).prove(|| true).replay.result.unwrap().ticks;
    assert_eq!(rig.status(), format!("The replay ends: won after {ticks} ticks."));

    rig.tap(Key::Escape);
    rig.choose("Play");
    assert_eq!(rig.status(), "Playing.");
    rig.tap(Key::Escape);
    assert_eq!(rig.status(), "Paused. Selected: Resume.");
}

#[test]
fn a_game_goes_on_after_the_page_is_loaded_again_and_can_be_given_up() {
    let contents = contents_of(CORRIDOR);
    let mut rig = page_of(&contents);
    rig.choose("Play");
    rig.hold(Key::S, 20);
    let mut rig = rig.reload(contents.clone());
    assert_eq!(rig.saved()["game"]["ticks"], 20);
    rig.choose("Continue");
    rig.expect("Paused");

    let mut rig = rig.reload(contents);
    rig.choose("Start again");
    rig.choose("No, go back");
    assert_eq!(rig.saves().len(), 1);
    rig.choose("Start again");
    rig.choose("Yes, start again");
    assert!(rig.status().starts_with("Playing. Room"), "{}", rig.status());
    assert!(rig.saves().is_empty());
}

#[test]
fn a_packs_page_lists_the_proofs_that_it_has() {
    let mut contents = contents_of(&Pack::new(vec![level(CORRIDOR), level(ONE_DROP)]).to_text());
    contents.proofs[0] = None;
    let mut rig = page_of(&contents);
    rig.choose("Watch the proof");
    assert!(!rig.is_enabled("1. Corridor"));
    rig.choose("2. One Drop");
    assert_eq!(rig.status(), "Watching the replay.");
    rig.tap(Key::Escape);
    rig.choose("Back");
    rig.choose("Play");
    assert_eq!(rig.status(), "Campaign map. Selected: Corridor.");
}

#[test]
fn a_replays_page_plays_it_and_then_offers_its_level() {
    let file = level(CORRIDOR).prove(|| true).replay.to_text();
    let mut rig = page_of(&Contents { file, ..Contents::default() });
    assert_eq!(rig.status(), "Watching the replay.");
    rig.tap(Key::Escape);
    assert!(rig.is_enabled("Watch the replay") && !rig.is_enabled("Watch the proof"));
    rig.choose("Play");
    assert!(rig.status().starts_with("Playing."), "{}", rig.status());
}

#[test]
fn a_page_with_no_contents_is_the_whole_player_but_for_quitting() {
    let rig = Rig::page(None, TempDir::new().unwrap());
    assert_eq!(rig.status(), "Title screen: Levelsmith. Selected: Dungeon.");
    assert!(rig.shows("Campaign") && !rig.shows("Quit"));
}

#[test]
fn a_page_with_no_storage_says_so() {
    let player = Player::of_page(Some(contents_of(ONE_DROP)), Store::default()).unwrap();
    let rig = Rig::of(player, |ui, player| player.show(ui), TempDir::new().unwrap());
    assert!(rig.status().contains("nothing is saved"), "{}", rig.status());
}

#[test]
fn damaged_contents_are_named() {
    let mut contents = contents_of(ONE_DROP);
    contents.proofs[0] = Some("{".to_owned());
    let mut rig = page_of(&contents);
    rig.choose("Watch the proof");
    rig.expect("the proof is damaged");

    contents.file = "{".to_owned();
    let error = Player::of_page(Some(contents), Store::default()).err().unwrap();
    assert!(error.to_string().starts_with("level.json:1: "), "{error}");
}
