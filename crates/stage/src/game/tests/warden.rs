use std::sync::Arc;

use levelsmith_base::Button::{Left, Right};
use levelsmith_base::{Button, Game, Outcome, Seed};

use super::super::{Breed, Event, Seal, StageGame, Stance, Start, Upgrade};
use super::{begin, count, with};
use crate::tests::row_of;

const EMPTY: &str = "......... ......... ......... ......... .........";
const YARD: &str = "S........ ......... H...E.... ......... .........";

/// A hero who outlasts any test, and gains no level in it.
fn sturdy() -> Start {
    let mut start = with(&[(Upgrade::Vitality, 4000)]);
    start.growth.level = 30;
    start
}

impl StageGame {
    fn hold_until(&mut self, buttons: &[Button], is_done: impl Fn(&Self) -> bool) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..6000 {
            if is_done(self) {
                return events;
            }
            events.extend(self.hold(1, buttons));
        }
        panic!("it never came about");
    }

    fn set_warden_health(&mut self, health: u32) {
        self.crowd.enemies.iter_mut().find(|enemy| enemy.breed == Breed::Warden).unwrap().health = health;
    }
}

#[test]
fn an_exit_is_shut_until_the_warden_is_dead() {
    let mut game = begin(&[YARD], &sturdy());
    let exit = game.world.chamber(game.room).unwrap().exits[0];
    game.hold_until(&[Right], |game| game.hero.at.x >= exit.x);
    game.hold_until(&[], |game| game.warden().is_some());
    assert!(!(game.warden().unwrap().at - game.hero.at).is_within(game.tuning.spawning.safe_distance));
    assert_eq!((game.outcome(), game.summary().sealed), (Outcome::Unfinished, true));

    let events = game.hold_until(&[], |game| game.outcome() == Outcome::Won);
    let told = [Event::WardenEnraged, Event::Killed(Breed::Warden), Event::Unsealed].map(|event| count(&events, event));
    assert_eq!((told, game.summary().sealed), ([1; 3], false));
}

#[test]
fn revision_1_and_a_room_with_no_spawner_have_no_seal() {
    for (room, revision) in [(YARD.to_owned(), 1), (YARD.replace('S', "."), 2)] {
        let stage = Arc::new(row_of(&[&room]));
        let mut game = StageGame::at_revision(stage, &Seed::default(), &sturdy(), revision).unwrap();
        game.hold(60, &[Right]);
        assert_eq!(game.outcome(), Outcome::Won);
    }
}

#[test]
fn a_warden_that_is_left_behind_rises_at_the_next_exit_with_its_wounds() {
    let mut game = begin(&[YARD, EMPTY, EMPTY, EMPTY, &YARD.replace('H', ".")], &sturdy());
    game.hold_until(&[], |game| game.warden().is_some());
    game.set_warden_health(400);
    game.hold_until(&[Right], |game| game.room.x == 3);
    assert_eq!(game.seal(), Seal::Waiting);
    game.hold_until(&[Right], |game| game.warden().is_some());
    let warden = *game.warden().unwrap();
    assert!(game.world.cell_at(warden.at).x == 4 && warden.health <= 400, "{warden:?}");

    game.hold_until(&[Left], |game| game.room.x == 0);
    game.hold_until(&[], |game| game.warden().is_some());
    assert_eq!(game.enemies().iter().filter(|enemy| enemy.breed == Breed::Warden).count(), 1);
}

#[test]
fn the_warden_borrows_the_tricks_of_the_stages_breeds() {
    let charges = |breed| {
        let mut stage = row_of(&[YARD]);
        stage.breeds.insert(breed);
        let mut game = StageGame::new(Arc::new(stage), &Seed::default(), &sturdy()).unwrap();
        let mut has_charged = false;
        for _ in 0..600 {
            game.hold(1, &[]);
            has_charged |= game.warden().is_some_and(|warden| warden.stance == Stance::Charging);
        }
        has_charged
    };
    assert_eq!([Breed::Ram, Breed::Seer].map(charges), [true, false]);
}

#[test]
fn a_favoured_breed_comes_sooner_and_more_often() {
    let imp_packs = |breeds: &[Breed], number| {
        let mut stage = row_of(&[&YARD.replace('E', ".")]);
        stage.breeds.extend(breeds);
        let stage = Arc::new(stage);
        let start = Start { stage: number, ..sturdy() };
        let sends_imps = |seed: &u64| {
            let mut game = StageGame::new(stage.clone(), &Seed::from(*seed), &start).unwrap();
            game.hold_until(&[], |game| !game.enemies().is_empty());
            game.enemies()[0].breed == Breed::Imp
        };
        (0..100).filter(sends_imps).count()
    };
    assert!(imp_packs(&[], 1) == 0 && imp_packs(&[Breed::Imp], 1) > 40);
    assert!(2 * imp_packs(&[Breed::Imp], 2) > 3 * imp_packs(&[], 2));
}
