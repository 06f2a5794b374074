use std::sync::Arc;

use levelsmith_base::Button::Right;
use levelsmith_base::{Game, Input, Outcome, Seed, Verdict, play};

use super::super::breed::BreedTuning;
use super::super::tuning::{Class, OfferTuning, REVISION_1, Tuning};
use super::super::{Breed, Phase, REVISION, StageGame, Start, StartError, Upgrade};
use super::field;
use crate::bot::prove;
use crate::tests::{generated, row_of};

/// A further revision, with a quicker and tougher hero, frail enemies of two breeds, and three upgrades.
pub(crate) const GENTLE_REVISION: u32 = 1000;
pub(crate) const GENTLE: Tuning = Tuning {
    ending_ticks: 10,
    class: Class { health: 300, speed: 2 * REVISION_1.class.speed, ..REVISION_1.class },
    offers: OfferTuning { pool: &[(Upgrade::Ward, 9), (Upgrade::Reach, 9), (Upgrade::Armor, 9)], ..REVISION_1.offers },
    breeds: &[
        BreedTuning { health: 2, ..REVISION_1.breeds[0] },
        BreedTuning { breed: Breed::Warden, weight: 0, ..REVISION_1.breeds[0] },
    ],
    ..REVISION_1
};

fn in_field_at(revision: u32, start: &Start) -> Result<StageGame, StartError> {
    StageGame::at_revision(Arc::new(row_of(&[&field()])), &Seed::default(), start, revision)
}

#[test]
fn the_hero_follows_the_games_own_table() {
    let health_and_stride = |revision| {
        let mut game = in_field_at(revision, &Start::default()).unwrap();
        let from = game.hero.at;
        game.hold(1, &[Right]);
        (game.health(), game.hero.at.x - from.x)
    };
    assert_eq!([1, GENTLE_REVISION].map(health_and_stride), [(100, 85), (300, 170)]);
}

#[test]
fn only_a_revisions_own_breeds_and_upgrades_come() {
    let mut start = Start { horde: 50, ..Start::default() };
    start.growth.choices = 1;
    let mut game = in_field_at(GENTLE_REVISION, &start).unwrap();
    assert_eq!(game.enemies().iter().filter(|enemy| (enemy.breed, enemy.health) == (Breed::Shade, 2)).count(), 50);
    game.step(Input::default());
    let Phase::Choosing(mut offer) = game.phase() else { panic!("nothing is offered") };
    offer.upgrades.sort();
    assert_eq!(offer.upgrades, [Upgrade::Armor, Upgrade::Reach, Upgrade::Ward]);
}

#[test]
fn a_proof_wins_in_its_own_revision_and_not_in_another() {
    let stage = Arc::new(generated(1));
    let game = |revision| StageGame::at_revision(stage.clone(), &Seed::default(), &Start::default(), revision).unwrap();
    for (revision, other) in [(1, GENTLE_REVISION), (GENTLE_REVISION, 1)] {
        let proof = prove(&mut game(revision), || true).proof;
        assert_eq!(proof.verdict, Verdict::Won);

        let mut replayed = game(revision);
        play(&mut replayed, &proof.inputs);
        assert_eq!((replayed.outcome(), replayed.is_over()), (Outcome::Won, true));

        let mut misplayed = game(other);
        play(&mut misplayed, &proof.inputs);
        assert_ne!(misplayed.summary(), replayed.summary());
    }
}

#[test]
fn an_unknown_revision_is_refused() {
    for revision in [0, REVISION + 1] {
        assert_eq!(in_field_at(revision, &Start::default()).err(), Some(StartError::UnknownRevision(revision)));
    }
}
