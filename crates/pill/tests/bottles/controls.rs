//! Steering the pill in hand.

use levelsmith_base::{Game, Outcome};
use levelsmith_pill::game::{Ending, Event, Phase, PillGame};

use crate::{bottle, generated, hold, picture, tap};

fn game() -> PillGame {
    PillGame::new(&bottle("B.......", "ry yy"))
}

fn cells(game: &PillGame) -> [[i32; 2]; 2] {
    let Phase::Falling(falling) = game.players()[0].phase() else { panic!("no pill is in hand") };
    falling.pose.cells().map(Into::into)
}

/// A column of halves from the floor up to `top`, in which no line is made.
fn tower(x: usize, top: usize) -> String {
    (top..16)
        .map(|y| {
            format!("{}{}{} ", ".".repeat(x), if y == 15 { 'B' } else { ['b', 'y'][y / 2 % 2] }, ".".repeat(7 - x))
        })
        .collect()
}

#[test]
fn turns_keep_the_bottom_left_tile() {
    let mut game = game();
    assert_eq!(cells(&game), [[3, 0], [4, 0]]);
    for expected in [[[3, -1], [3, 0]], [[4, 0], [3, 0]], [[3, 0], [3, -1]], [[3, 0], [4, 0]]] {
        tap(&mut game, "cw");
        assert_eq!(cells(&game), expected);
    }
    tap(&mut game, "ccw");
    assert_eq!(cells(&game), [[3, 0], [3, -1]]);
}

#[test]
fn a_pill_turns_beside_either_wall() {
    let mut game = game();
    tap(&mut game, "cw right right right right right cw");
    assert_eq!(cells(&game), [[7, 0], [6, 0]]);
    tap(&mut game, "cw left left left left left left left cw");
    assert_eq!(cells(&game), [[0, 0], [1, 0]]);
}

#[test]
fn a_pill_in_a_shaft_stays_upright() {
    let mut game = PillGame::new(&bottle(&tower(6, 1), "ry"));
    tap(&mut game, "cw right right right right");
    hold(&mut game, "down", 6);
    assert_eq!(tap(&mut game, "cw ccw left"), []);
    assert_eq!(cells(&game), [[7, 2], [7, 3]]);
}

#[test]
fn a_drop_follows_the_move_and_the_turn_of_its_own_tick() {
    let mut game = game();
    tap(&mut game, "left+cw+drop");
    assert_eq!(picture(&game, 0), "..r..... B.y.....");
}

#[test]
fn a_held_drop_lands_one_pill_only() {
    let mut game = game();
    hold(&mut game, "drop", 200);
    assert_eq!(game.players()[0].pills_used(), 1);
}

#[test]
fn a_held_arrow_repeats_after_16_ticks_and_then_every_6() {
    for (ticks, x) in [(1, 2), (16, 2), (17, 1), (22, 1), (23, 0)] {
        let mut game = game();
        hold(&mut game, "left", ticks);
        assert_eq!(cells(&game)[0][0], x, "after {ticks} ticks");
    }
}

#[test]
fn the_later_of_two_held_arrows_wins() {
    let mut game = game();
    hold(&mut game, "left", 3);
    hold(&mut game, "left+right", 17);
    assert_eq!(cells(&game)[0][0], 4);
    hold(&mut game, "left", 17);
    assert_eq!(cells(&game)[0][0], 3);
}

#[test]
fn a_pill_falls_by_the_clock_and_lands_when_it_is_due_and_cannot() {
    let mut level = bottle("B.......", "ry");
    level.ticks_per_row = 10;
    let mut game = PillGame::new(&level);
    hold(&mut game, "down", 10);
    assert_eq!(cells(&game)[0], [3, 5]);
    hold(&mut game, "-", 109);
    assert_eq!(cells(&game)[0], [3, 15]);
    assert!(matches!(hold(&mut game, "-", 1)[..], [Event::Landed { dropped: false, .. }, Event::Lost]));
    assert_eq!(game.players()[0].ending(), Some(Ending::OutOfPills));
}

#[test]
fn a_half_that_rests_above_the_bottle_is_lost() {
    let mut game = PillGame::new(&bottle(&tower(2, 1), "yr rr"));
    tap(&mut game, "cw left drop");
    assert!(picture(&game, 0).starts_with("..r..... ..b....."));
    assert_eq!((game.summary().links, game.outcome()), (Vec::new(), Outcome::Unfinished));
}

#[test]
fn a_pill_that_cannot_enter_ends_the_game() {
    let mut game = PillGame::new(&bottle(&tower(4, 1), "rr rr"));
    assert_eq!(tap(&mut game, "drop").last(), Some(&Event::Lost));
    assert_eq!((game.players()[0].ending(), game.outcome()), (Some(Ending::Clogged), Outcome::Lost));
}

#[test]
fn the_next_pill_is_the_one_shown_and_never_like_the_last() {
    for seed in 0..40 {
        let mut game = PillGame::new(&generated(seed, 1, None));
        for _ in 0..6 {
            let (Phase::Falling(now), &[next]) = (game.players()[0].phase(), game.players()[0].coming()) else {
                panic!("one pill is in hand and one is shown");
            };
            assert!(!now.pill.is_like(next));
            tap(&mut game, "drop");
            assert!(matches!(game.players()[0].phase(), Phase::Falling(falling) if falling.pill == next));
        }
    }
}
