//! Shortest solutions and hints.

use levelsmith_base::{Chance, Game, Tile};
use levelsmith_pill::bot::{Hint, Shortest, hint, shortest};
use levelsmith_pill::game::PillGame;
use levelsmith_pill::rules::validate;
use levelsmith_pill::{Board, Bottle, Hue, Piece, Pill, Placement};

use crate::brute_force::fewest_pills;
use crate::{adventure, bottle, generated, hold, tap};

fn cures(puzzle: &Bottle, placements: &[Placement]) -> bool {
    let mut board = Board::from(puzzle);
    for &placement in placements {
        board.play(placement);
    }
    board.diseases().is_empty()
}

/// Three stacks of red and blue with no overhang, so that a pill can reach every place, and three pills.
fn stacks(chance: &mut Chance) -> Bottle {
    let hue = |chance: &mut Chance| if chance.odds(2, 3) { Hue::Red } else { Hue::Blue };
    let mut puzzle = bottle("", "");
    for x in 0..3 {
        for height in 0..chance.between(0, 3) {
            let piece = if chance.odds(1, 2) { Piece::Disease(hue(chance)) } else { Piece::Half(hue(chance)) };
            puzzle.rows.set(Tile::new(x, 15 - height), Some(piece));
        }
    }
    puzzle.pills = Some((0..3).map(|_| Pill(hue(chance), hue(chance))).collect());
    puzzle
}

#[test]
fn the_shortest_solution_is_that_of_brute_force() {
    let mut chance = Chance::new(1);
    let mut lengths = Vec::new();
    while lengths.len() < 80 {
        let puzzle = stacks(&mut chance);
        if !validate(&puzzle).is_empty() {
            continue;
        }
        let length = match shortest(&puzzle, None, || true).unwrap() {
            Shortest::Exactly(found) if cures(&puzzle, &found) => Some(found.len()),
            Shortest::Unsolvable => None,
            other => panic!("{other:?}"),
        };
        assert_eq!(length, fewest_pills(&puzzle), "{:?} {:?}", puzzle.rows.lines(), puzzle.pills);
        lengths.push(length);
    }
    assert!([None, Some(1), Some(2), Some(3)].iter().all(|length| lengths.contains(length)));
}

#[test]
fn one_half_may_serve_a_row_and_a_column_at_once() {
    let puzzle = bottle("RRR..... ybyR.... bybR.... ybyR....", "rb rr");
    assert_eq!(shortest(&puzzle, None, || true).unwrap().to_string(), "The shortest solution has 1 pill.");
}

#[test]
fn a_search_that_is_cut_short_tells_only_bounds() {
    let puzzle = bottle("R....... ........ ........ ........ ........", "ry rb ry rb ry");
    assert_eq!(shortest(&puzzle, None, || false), Some(Shortest::AtLeast(3)));
    let known = [Placement { pill: Pill(Hue::Red, Hue::Red), cells: [Tile::default(); 2] }; 5];
    let told = shortest(&puzzle, Some(&known), || false).unwrap().to_string();
    assert!(told.starts_with("The shortest solution has 3 to 5 pills"), "{told}");
    assert_eq!(shortest(&generated(1, 1, None), None, || true), None);
}

#[test]
fn a_hint_wins_and_is_kept_while_it_does() {
    let puzzle = adventure(1, 2, Some(6));
    let game = PillGame::new(&puzzle);
    let Some(Hint::Solution(solution)) = hint(&game.players()[0], &[], || true) else { panic!("it has a solution") };
    assert!(cures(&puzzle, &solution));
    let kept = |earlier| hint(&game.players()[0], earlier, || false);
    assert_eq!((kept(&solution), kept(&solution[..5])), (Some(Hint::Solution(solution.clone())), Some(Hint::NotFound)));
}

#[test]
fn a_hint_knows_a_wasted_half_and_a_pill_that_has_fallen_too_far() {
    let mut wasted = PillGame::new(&bottle("R......B R......B", "rr bb by yy yb yy by yy yb yy"));
    tap(&mut wasted, "drop");
    assert_eq!(hint(&wasted.players()[0], &[], || true), Some(Hint::Hopeless));

    let mut fallen = PillGame::new(&bottle("R....... R....... ........ ........ ........ ........", "rr"));
    assert!(matches!(hint(&fallen.players()[0], &[], || true), Some(Hint::Solution(_))));
    hold(&mut fallen, "down", 28);
    assert!(!fallen.is_over());
    assert_eq!(hint(&fallen.players()[0], &[], || true), Some(Hint::Hopeless));
}
