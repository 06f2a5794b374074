//! Plates, eyes, clearing switches, and what they open.

use levelsmith_base::{Thing, TileSet};
use levelsmith_edit::gate_in_words;

use crate::user::{At, CELLAR, User};

const KEY: At = [1, 0, 2, 1];

impl User {
    /// Each thing of the cellar's second room, with what it waits for.
    fn second_room(&self) -> Vec<String> {
        let in_words = |thing: &Thing| match (&thing.needs, thing.is_hidden) {
            (None, _) => thing.in_words(),
            (Some(needs), true) => format!("{} hidden until {needs}", thing.in_words()),
            (Some(needs), false) => format!("{} caged until {needs}", thing.in_words()),
        };
        self.room(1, 0).things.iter().map(in_words).collect()
    }
}

fn normal_cellar() -> User {
    User::with_text(&CELLAR.replace("\"easy\"", "\"normal\""))
}

#[test]
fn plates_come_with_blocks_make_one_puzzle_and_are_renamed_together() {
    let mut user = normal_cellar();
    user.click("Plate").drag(&[[1, 0, 4, 1]]).drag(&[[1, 0, 2, 3]]).click("Reward").drag(&[KEY]);
    assert_eq!(user.second_room(), ["red key hidden until sun", "sun plate", "sun plate", "bombs"]);
    assert_eq!(TileSet::blocks(&user.room(1, 0).floor).len(), 2);
    user.expect("Every rule is kept");
    user.fill("Called", "vault");
    assert_eq!(user.second_room(), ["red key hidden until vault", "vault plate", "vault plate", "bombs"]);
    assert_eq!(user.drag(&[KEY]).second_room()[0], "red key");
}

#[test]
fn a_reward_is_a_barrier_on_a_door_and_hides_a_staircase() {
    let mut user = normal_cellar();
    user.press("S").drag(&[[1, 0, 6, 4], [0, 0, 0, 0]]);
    user.click("Eye").drag(&[[1, 0, 3, 0]]).expect("no bow lies in the level");
    user.click("Reward").drag(&[[1, 0, 6, 4]]).click("Add a reward").click("Door from (1, 0) to (2, 0)");
    let gates: Vec<String> = user.map().way_ids().map(|way| gate_in_words(user.map().gate(way))).collect();
    assert_eq!(gates, ["", "needs sun", "", "is hidden until sun"]);
    user.click("Select").drag(&[[1, 0, 6, 4]]).click("Hidden");
    assert!(!user.map().stairs[0].gate.is_hidden);
}

#[test]
fn the_inspector_changes_what_works_a_switch_and_a_copy_keeps_it() {
    let mut user = normal_cellar();
    user.click("Clearing switch").drag(&[[1, 0, 3, 2]]).click("Add a reward").click("Bombs in (1, 0)");
    user.click("Worked by").click("An arrow").click("Select").drag(&[[1, 0, 4, 3]]).click("Hidden");
    assert_eq!(user.second_room(), ["red key", "sun eye", "bombs caged until sun"]);
    user.click("Hidden").drag(&[[1, 0, 3, 2]]).press("Ctrl+D");
    assert_eq!(user.second_room().iter().filter(|words| *words == "sun eye").count(), 2);
}
