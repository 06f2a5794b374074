//! Choosing the boss, and making a champion.

use levelsmith_base::Boss;

use crate::user::{CELLAR, User};

#[test]
fn the_inspector_names_the_boss_which_goes_with_its_role() {
    let mut user = User::with_text(CELLAR);
    user.click("Select").drag(&[[2, 0, 3, 2]]).click("Which boss").click("Wyrm");
    user.expect("Its weakness is the lighter.");
    assert_eq!(user.room(2, 0).boss, Some(Boss::Wyrm));
    user.click("Boss").drag(&[[1, 0, 1, 3]]);
    assert_eq!([user.room(1, 0).boss, user.room(2, 0).boss], [Some(Boss::Wyrm), None]);
}

#[test]
fn the_inspector_makes_an_enemy_a_champion() {
    let mut user =
        User::with_text(&CELLAR.replace(r#""type": "key", "color": "red""#, r#""type": "enemy", "species": "bat""#));
    user.click("Select").drag(&[[1, 0, 2, 1]]).click("Champion");
    assert!(user.text().contains(r#""champion": true"#));
}
