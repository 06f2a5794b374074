//! Enemies that help each other, from revision 2 on.

use std::sync::Arc;

use levelsmith_base::{Bot, Buttons, Game, Outcome, Species};
use levelsmith_dungeon::bot::DungeonBot;
use levelsmith_dungeon::game::view::{Act, Enemy, Foe};
use levelsmith_dungeon::game::{DungeonGame, Event, Start};

use crate::fixture::{Play, rooms};

/// With hearts enough to stand and watch.
fn watching(text: &str, revision: u32, seed: u64) -> Play {
    let mut start = Start::default();
    start.stats.hearts = 16;
    let game = DungeonGame::at_revision(Arc::new(rooms(text)), &seed.into(), &start, revision).expect("it has a start");
    Play { game, events: Vec::new() }
}

fn first_of(play: &Play, species: Species) -> Enemy {
    *play.arena().enemies.iter().find(|enemy| enemy.foe == Foe::Minion(species)).expect("it lives")
}

/// In how many of 20 games `holds` after so many `ticks`, in revision 1 and in revision 2.
fn games_in_which(text: &str, ticks: u32, holds: impl Fn(&mut Play) -> bool) -> [usize; 2] {
    [1, 2].map(|revision| (0..20).filter(|&seed| holds(watching(text, revision, seed).wait(ticks))).count())
}

#[test]
fn a_skeleton_that_sees_the_hero_calls_one_that_cannot() {
    let text = "........#...k ........#.... @..k....#.... ........#.... .............";
    let is_called = |play: &mut Play| play.count(Event::Alarm) == 1 && play.arena().enemies[0].act == Act::Hunting;
    assert_eq!(games_in_which(text, 120, is_called), [0, 20]);
}

#[test]
fn the_second_skeleton_comes_from_another_side() {
    let text = "........... ........... ........... ...@...k.k. ........... ........... ...........";
    let goes_round = |play: &mut Play| (0..100).any(|_| play.wait(1).arena().enemies[1].at.tile().y.abs_diff(3) == 2);
    let [before, now] = games_in_which(text, 60, goes_round);
    assert!(before <= 8 && now >= 16, "{before} and {now}");
}

#[test]
fn a_knight_stands_between_the_hero_and_an_archer_that_keeps_its_distance() {
    let text = ".......n..... ............. @............ ..........a.. .............";
    let is_in_formation = |play: &mut Play| {
        let knight = first_of(play, Species::Knight).at.tile();
        let archer = first_of(play, Species::Archer).at.tile();
        knight.y == 2 && archer.y == 2 && (3..archer.x).contains(&knight.x)
    };
    let [before, now] = games_in_which(text, 300, is_in_formation);
    assert!(before <= 3 && now >= 18, "{before} and {now}");
}

#[test]
fn a_wizard_appears_behind_its_knight() {
    let text = "............. ............. @.....n....w. ............. .............";
    let is_sheltered = |play: &mut Play| {
        play.hold_until(Buttons::NONE, |play| first_of(play, Species::Wizard).act == Act::Appearing);
        first_of(play, Species::Wizard).at.tile().steps_to(first_of(play, Species::Knight).at.tile()) <= 3
    };
    let [before, now] = games_in_which(text, 0, is_sheltered);
    assert!(before < now, "{before} and {now}");
}

#[test]
fn the_sword_alone_clears_an_ambush_of_any_team() {
    for team in ["kkk", "naa", "nnw", "kaw", "sna"] {
        let [a, b, c] = [0, 1, 2].map(|place| &team[place..=place]);
        let text = format!(
            ".........|!......{a}.|......... .........|..#.~.#..|......... .......@.=....~..{b}.=.C....... \
             .........|..#...#..|......... .........|.......{c}.|........."
        );
        for seed in 0..4 {
            let mut game = watching(&text, 2, seed).game;
            let mut bot = DungeonBot::default();
            while game.outcome() != Outcome::Won {
                let input = bot.next_input(&game).unwrap_or_else(|surrender| panic!("{team}: {surrender:?}"));
                game.step(input);
            }
            assert_eq!(game.summary().deaths, 0, "{team}");
        }
    }
}
