//! A game is run by the revision that it was recorded or saved in, shown with a made-up second one.

use std::sync::Arc;

use levelsmith_base::Button::{Right, Sword};
use levelsmith_base::{Game, Item, Outcome, Seed, Verdict, play};
use levelsmith_dungeon::game::view::{Phase, Revisions, TILE, TUNING, Tuning};
use levelsmith_dungeon::game::{DungeonGame, REVISION, Saved, Start, StartError};
use levelsmith_dungeon::{Difficulty, Dungeon, bot};

use crate::battles::challenge;
use crate::fixture::{Play, generated, rooms};

const FIRST: Tuning = TUNING;
const SECOND: Tuning = {
    let mut tuning = TUNING;
    tuning.hero_speed /= 2;
    tuning.skeleton.health = 30;
    tuning.battle.skeleton.health = 40;
    tuning.battle.least_damage = 9;
    tuning
};
const BOTH: Revisions = Revisions(&[FIRST, SECOND]);

fn begin(level: &Dungeon, revision: u32) -> Play {
    let mut start = Start::default();
    start.items = vec![Item::RpgBoy];
    let game = DungeonGame::begin_among(BOTH, Arc::new(level.clone()), &Seed::default(), &start, revision);
    Play { game: game.expect("both revisions can be played"), events: Vec::new() }
}

fn through_json(game: &DungeonGame) -> Saved {
    serde_json::from_value(serde_json::to_value(game.save()).expect("a save is JSON")).expect("a save reads back")
}

#[test]
fn each_revision_plays_by_its_own_figures() {
    let level = rooms("#######k ######## @....... ######## ########");
    let figures = |revision| {
        let mut play = begin(&level, revision);
        (play.hold(Right, 20).place().1[0], play.arena().enemies[0].health)
    };
    assert_eq!([figures(1), figures(2)], [(2, 16), (1, 30)]);
}

#[test]
fn buttons_that_win_in_one_revision_win_again_in_that_one_only() {
    let level = generated(Difficulty::Easy, 1);
    for (revision, other) in [(1, 2), (2, 1)] {
        let proof = bot::prove(&mut begin(&level, revision).game, || true).proof;
        assert_eq!(proof.verdict, Verdict::Won, "{}", proof.reason);
        let outcome = |revision| {
            let mut game = begin(&level, revision).game;
            play(&mut game, &proof.inputs);
            game.outcome()
        };
        assert_eq!(outcome(revision), Outcome::Won);
        assert_ne!(outcome(other), Outcome::Won);
    }
}

#[test]
fn a_battle_that_was_saved_goes_on_by_its_own_revision() {
    let level = rooms("~~~~~~~ ~~~~~~~ @~~~k~~ ~~~~~~~ ~~~~~~~");
    for (revision, health) in [(1, (31 - 8, 31)), (2, (41 - 9, 41))] {
        let mut before = begin(&level, revision);
        let saved = through_json(&challenge(&mut before).game);
        let game = DungeonGame::restore_among(BOTH, Arc::new(level.clone()), saved).expect("its revision is known");
        let mut after = Play { game, events: Vec::new() };
        assert_eq!((after.game.revision(), after.game.save()), (revision, before.game.save()));
        let Phase::Battle { battle, .. } = after.tap(Sword).game.phase() else { panic!("the battle goes on") };
        assert_eq!(battle.fight().enemies()[0].fighter.health(), health);
    }
}

#[test]
fn only_a_revision_that_the_release_does_not_have_is_refused() {
    let level = Arc::new(rooms("..... ..... ..@.. ..... ....."));
    let at = |revision| DungeonGame::at_revision(level.clone(), &Seed::default(), &Start::default(), revision);
    for revision in 1..=REVISION {
        let saved = through_json(&at(revision).expect("it was released"));
        assert_eq!(DungeonGame::restore(level.clone(), saved).map(|game| game.revision()), Ok(revision));
    }
    for revision in [0, REVISION + 1, u32::MAX] {
        assert_eq!(at(revision).err(), Some(StartError::OtherRevision(revision)));
    }
}

#[test]
fn the_public_figures_are_those_of_a_new_game() {
    let game = Play::new("..... ..... ..@.. ..... .....").game;
    assert_eq!((game.revision(), format!("{:?}", game.tuning())), (REVISION, format!("{TUNING:?}")));
}

#[test]
fn in_every_revision_the_hero_can_line_up_with_a_gap() {
    for tuning in Revisions::RELEASED.0 {
        assert_eq!(TILE % tuning.hero_speed, 0);
        assert!(tuning.hero_girth + tuning.hero_speed <= TILE / 2);
    }
}
