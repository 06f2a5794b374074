//! The bot with a person's delay and slips.

use levelsmith_base::{Game, Person, Seed, Skill, Verdict, play};
use levelsmith_pill::Bottle;
use levelsmith_pill::bot::{Solution, prove, prove_game_as};
use levelsmith_pill::game::PillGame;

use crate::{adventure, bottle, generated};

/// The try, once its buttons have been seen to play the same game again.
fn tried(bottle: &Bottle, skill: Skill, seed: u64) -> Solution {
    let mut game = PillGame::new(bottle);
    let solution = prove_game_as(&mut game, Person::new(skill, &Seed::from(seed)), || true);
    let mut replayed = PillGame::new(bottle);
    play(&mut replayed, &solution.proof.inputs);
    assert_eq!((replayed.outcome(), replayed.summary()), (game.outcome(), game.summary()));
    solution
}

#[test]
fn a_perfect_player_is_the_bot() {
    let level = generated(1, 2, None);
    assert_eq!(tried(&level, Skill::Perfect, 5), prove(&level, || true));
}

#[test]
fn a_person_waits_and_presses_one_button_at_a_time() {
    for skill in [Skill::Casual, Skill::Good] {
        let proof = tried(&generated(1, 2, None), skill, 0).proof;
        assert_eq!(proof.verdict, Verdict::Won);
        assert!(proof.inputs.runs()[0].0 >= skill.reaction_ticks());
        for (ticks, input) in proof.inputs.runs() {
            let held = Vec::from(input.buttons).len();
            assert!(held == 1 || (held == 0 && *ticks >= 6), "{ticks} ticks of {input:?}");
        }
    }
}

#[test]
fn slips_follow_the_seed_and_a_casual_player_loses_a_full_bottle() {
    let level = generated(1, 5, None);
    assert_eq!(tried(&level, Skill::Casual, 1), tried(&level, Skill::Casual, 1));
    assert_ne!(tried(&level, Skill::Casual, 1).placements, tried(&level, Skill::Casual, 2).placements);
    assert_eq!(tried(&generated(1, 21, None), Skill::Casual, 1).proof.verdict, Verdict::GaveUp);
}

#[test]
fn a_person_solves_a_puzzle_unless_it_is_too_fast() {
    assert_eq!(tried(&adventure(1, 1, Some(4)), Skill::Casual, 0).proof.verdict, Verdict::Won);
    let mut fast = bottle("R....... R.......", "rr");
    fast.ticks_per_row = 3;
    let proof = tried(&fast, Skill::Casual, 0).proof;
    assert_eq!(proof.verdict, Verdict::GaveUp);
    assert_eq!(proof.reason, "Pill 1 falls too fast for a casual player to place.");
}
