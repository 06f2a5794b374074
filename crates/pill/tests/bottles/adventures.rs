//! Bottles and puzzles in the adventure style.

use std::collections::BTreeSet;

use levelsmith_base::{Tile, Verdict, stable_hash};
use levelsmith_pill::bot::{Shortest, prove, shortest};
use levelsmith_pill::rules::validate;

use crate::brute_force::fewest_pills;
use crate::{adventure, generated};

#[test]
fn a_bottle_has_its_levels_diseases_in_a_named_figure() {
    let mut figures = BTreeSet::new();
    for (level, seed) in (1..=21).flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let bottle = adventure(seed, level, None);
        let classic = generated(seed, level, None);
        assert_eq!(validate(&bottle), []);
        assert_eq!((bottle.diseases().count(), bottle.limit), (classic.diseases().count(), classic.limit));
        for (tile, piece) in bottle.rows.pieces() {
            assert!(bottle.rows.get(Tile::new(7 - tile.x, tile.y)).is_some());
            let starts_three =
                |dx, dy| (1..3).all(|step| bottle.rows.get(tile.shifted(dx * step, dy * step)) == Some(piece));
            assert!(!starts_three(1, 0) && !starts_three(0, 1), "level {level}, seed {seed}, {tile}");
        }
        figures.insert(bottle.meta.name.unwrap().rsplit(' ').next().unwrap().to_owned());
    }
    assert_eq!(figures.len(), 11);
}

#[test]
fn brute_force_finds_no_shorter_win_in_a_short_puzzle() {
    for (pills, seeds) in [(1, 5), (2, 20), (3, 5), (4, 1)] {
        for seed in 0..seeds {
            let mut puzzle = adventure(seed, 1 + seed as u32 % 9, Some(pills));
            puzzle.pills.as_mut().unwrap().pop();
            assert_eq!(fewest_pills(&puzzle), None, "{pills} pills, seed {seed}");
        }
    }
}

#[test]
fn the_bot_wins_a_puzzle_with_its_last_pill() {
    for (seed, level, pills) in [(1, 1, 1), (2, 30, 2), (3, 5, 3), (4, 1, 7), (5, 20, 12), (6, 1, 40)] {
        let puzzle = adventure(seed, level, Some(pills));
        assert_eq!((validate(&puzzle), puzzle.pills.as_ref().unwrap().len()), (Vec::new(), pills as usize));
        let solution = prove(&puzzle, || true);
        assert_eq!((solution.proof.verdict, solution.placements.len()), (Verdict::Won, pills as usize));
        assert_eq!(shortest(&puzzle, None, || true), Some(Shortest::Exactly(solution.placements)));
        assert!(puzzle.diseases().count() >= pills as usize / 2);
    }
}

#[test]
fn a_seed_always_gives_the_same() {
    let hashes = [adventure(1, 12, None), adventure(1, 3, Some(4))].map(|bottle| {
        let pills: String = bottle.pills.iter().flatten().map(ToString::to_string).collect();
        stable_hash((bottle.rows.lines().concat() + &pills + &bottle.meta.name.unwrap()).as_bytes())
    });
    assert_eq!(hashes, [7235645529126284681, 11354274896163418416]);
}
