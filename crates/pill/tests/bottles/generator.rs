//! Generated bottles and puzzles.

use levelsmith_base::{Seed, Verdict, stable_hash};
use levelsmith_pill::generate::{REVISION, Settings, generate};
use levelsmith_pill::rules::validate;
use levelsmith_pill::{Board, Bottle, Hue, bot};

use crate::generated;

#[test]
fn every_level_has_its_diseases_with_no_three_in_a_line() {
    for (level, seed) in (1..=24).chain([1000, u32::MAX]).flat_map(|level| (0..40).map(move |seed| (level, seed))) {
        let bottle = generated(seed, level, None);
        assert_eq!(validate(&bottle), []);
        assert_eq!((bottle.diseases().count(), bottle.limit), (4 * level.min(19) as usize, 4 + level.min(8) as i32));
        assert!(Hue::ALL.iter().all(|&hue| !Board::from(&bottle).diseases_of(hue).is_empty()));
        for (tile, piece) in bottle.rows.pieces() {
            let starts_three =
                |dx, dy| (1..3).all(|step| bottle.rows.get(tile.shifted(dx * step, dy * step)) == Some(piece));
            assert!(!starts_three(1, 0) && !starts_three(0, 1), "level {level}, seed {seed}, {tile}");
        }
    }
}

#[test]
fn each_level_is_faster_from_60_ticks_down_to_8() {
    let speeds: Vec<u32> = (1..=22).map(|level| Bottle::new(level).ticks_per_row).collect();
    assert!(speeds[..21].is_sorted_by(|slower, faster| slower > faster));
    assert_eq!((speeds[0], speeds[20], speeds[21]), (60, 8, 8));
}

#[test]
fn a_puzzle_has_the_supply_that_was_asked_for_and_the_bot_clears_it() {
    let mut diseases = 0;
    for (seed, level, pills) in [(1, 1, 1), (2, 30, 2), (3, 5, 3), (4, 1, 5), (5, 20, 8)] {
        let puzzle = generated(seed, level, Some(pills));
        assert_eq!((validate(&puzzle), puzzle.pills.as_ref().map(Vec::len)), (Vec::new(), Some(pills as usize)));
        assert_eq!(bot::prove(&puzzle, || true).proof.verdict, Verdict::Won);
        diseases += puzzle.diseases().count();
    }
    assert!(diseases > 1 + 2 + 3 + 5 + 8, "puzzles grow to more than a disease a pill");
}

#[test]
fn impossible_settings_are_refused_with_a_remedy() {
    let refusal = |level, puzzle| generate(&Seed::default(), &Settings::new(level, puzzle)).unwrap_err().to_string();
    assert_eq!(refusal(0, None), "There is no level 0. Ask for level 1 or higher.");
    assert!([0, 41].iter().all(|&pills| refusal(1, Some(pills)).ends_with("Ask for 1 to 40 pills.")));
}

#[test]
fn what_a_seed_gives_changes_only_with_the_revision() {
    let hash = |bottle: Bottle| {
        let pills: String = bottle.pills.iter().flatten().map(ToString::to_string).collect();
        stable_hash((bottle.rows.lines().concat() + &pills).as_bytes())
    };
    assert_eq!(
        (REVISION, hash(generated(1, 20, None)), hash(generated(1, 3, Some(4)))),
        (1, 10361364051352241924, 1883442260690372344)
    );
}
