//! The faults that games of this kind ship with.

use levelsmith_base::Button::{Down, Item as Use, Left, Right, Sword, Up};
use levelsmith_base::{Chance, Game, Item, Outcome, Tile, Verdict};
use levelsmith_dungeon::bot;
use levelsmith_dungeon::game::Event;
use levelsmith_dungeon::game::view::DropKind;

use crate::fixture::Play;

fn offers(play: &Play) -> Vec<Tile> {
    play.arena().drops.iter().filter(|drop| drop.kind == DropKind::Bombs).map(|drop| drop.at).collect()
}

fn waste_bombs(play: &mut Play) {
    while play.arena().bag.bombs > 0 {
        play.bomb();
    }
}

#[track_caller]
fn assert_winnable(play: &mut Play) {
    let proof = bot::prove(&mut play.game, || true).proof;
    assert_eq!(proof.verdict, Verdict::Won, "{}", proof.reason);
}

#[test]
fn the_place_where_bombs_were_found_offers_more_after_the_last() {
    let mut play = Play::new("....... ....... @o..... ....... .......");
    assert_eq!(offers(play.walk(Right, 4).bomb()), []);
    waste_bombs(&mut play);
    assert_eq!(offers(play.wait(30)), [Tile::new(1, 2)]);
    assert!(play.walk(Left, 3).arena().bag.bombs > 0);
}

#[test]
fn a_room_with_a_cracked_wall_offers_bombs_once_it_is_cleared_and_bombs_were_found() {
    let text = ".......|....... .......|....... .@.....%...C... .......|....... .......|.......";
    assert_eq!(offers(Play::new(text).wait(60)), [], "it would give away a secret that needs the bombs");
    let mut play = Play::with(text, &[Item::Bombs], 0);
    waste_bombs(play.tap(Left));
    assert_eq!(offers(play.wait(5)).len(), 1);
    assert_winnable(&mut play);

    let mut guarded =
        Play::with(&text.replacen(".......", ".....#s", 1).replacen(" .......", " ......#", 1), &[Item::Bombs], 0);
    waste_bombs(guarded.tap(Left));
    assert_eq!(offers(guarded.wait(5)), []);
}

#[test]
fn the_bot_goes_back_for_bombs_when_the_last_is_spent_before_a_wall() {
    let mut play = Play::new(
        ".......|.....#s|.......
         .......|......#|.......
         ...@o..=.......%...C...
         .......|.......|.......
         .......|.......|.......",
    );
    waste_bombs(play.leave(Right).tap(Down));
    assert_winnable(&mut play);
}

#[test]
fn the_bot_fetches_bombs_from_afar_when_the_wall_is_nearer_and_its_room_cannot_be_cleared() {
    let mut play = Play::new(
        ".....|.....|.....|...#s|.....|.....
         .....|.....|.....|....#|.....|.....
         .@o..=.....=.....=.....%..r..R..C..
         .....|.....|.....|.....|.....|.....
         .....|.....|.....|.....|.....|.....",
    );
    waste_bombs(play.leave(Right).leave(Right));
    assert_winnable(&mut play);
}

#[test]
fn bombs_on_offer_that_a_block_cuts_off_are_offered_again() {
    let mut play = Play::with(
        "....###|.......
         .##.###|.......
         @.B....%...C...
         #######|.......
         #######|.......",
        &[Item::Bombs],
        0,
    );
    waste_bombs(play.tap(Left));
    assert_eq!(offers(play.wait(1)), [Tile::new(5, 2)]);
    assert_eq!(offers(play.hold(Right, 42)), [Tile::new(5, 2), Tile::new(3, 1)]);
}

#[test]
fn a_block_pushed_the_wrong_way_does_not_seal_the_hero_in() {
    // Pushed to the right the block plugs the passage; pushed down it opens it.
    let mut play = Play::new(
        ".......|...####|.......
         .......|...####|.......
         ...@...=..B....=...C...
         .......|...####|.......
         .......|...####|.......",
    );
    assert_eq!(play.leave(Right).walk(Right, 9).place(), (1, [2, 2]));
    assert_winnable(&mut play);
}

#[test]
fn an_enemy_out_of_reach_does_not_hold_an_ambush_shut() {
    let text = ".......|!...~s~ .......|....~~~ ...@...=....... .......|....... .......|.......";
    assert!(!Play::new(text).leave(Right).arena().is_shut);
    let mut play = Play::new(&text.replace("=.......", "=.....s."));
    assert!(play.leave(Right).arena().is_shut);
    assert_eq!(play.walk(Left, 3).place().0, 1);
    while play.arena().is_shut {
        play.tap(Right).tap(Sword).wait(14);
        assert_eq!(play.game.outcome(), Outcome::Unfinished);
    }
}

#[test]
fn every_species_comes_within_reach_of_the_sword_whatever_islands_there_are() {
    for (species, seed) in "sbkanw".chars().flat_map(|species| (0..8).map(move |seed| (species, seed))) {
        let text = ".........|!~~~~~~~.|.........
                    .........|.~.~.~.~.|.........
                    .........|.~~~~~~~.|.........
                    ....@....=.~.~~~.~.=....C....
                    .........|.~~~~~~~.|.........
                    .........|.~~~~~~~.|.........
                    .........|......?..|.........";
        let mut play = Play::with(&text.replace('?', &species.to_string()), &[], seed);
        assert_winnable(&mut play);
        assert_eq!(play.game.summary().deaths, 0, "{species} {seed}");
    }
}

#[test]
fn an_ambush_entered_by_stairs_makes_them_floor_and_does_not_throw_the_hero_out_when_it_ends() {
    let mut play = Play::new(".......|######! .......|####### ...@1..|.1....s .......|####### .......|#######");
    assert!(play.leave(Right).arena().is_shut);
    assert_eq!(play.walk(Left, 1).walk(Right, 2).walk(Left, 1).place(), (1, [1, 2]));
    play.hold(Left, 1).hold(Right, 1);
    while play.arena().is_shut && play.game.outcome() == Outcome::Unfinished {
        play.tap(Sword).wait(12);
    }
    assert_eq!((play.wait(100).place().0, play.count(Event::DoorsOpened)), (1, 1));
}

#[test]
fn no_drop_lands_in_water_in_a_wall_or_on_an_island() {
    let mut dropped = 0;
    for seed in 0..40 {
        let mut play = Play::with("..~~#~~ ..~b~.~ @.~s~## ..~b~.~ ..~~#~~", &[Item::Bow], seed);
        play.tap(Right);
        for _ in 0..15 {
            play.tap(Use).wait(15).tap(Sword).wait(15);
            assert!(play.arena().drops.iter().all(|drop| drop.at.x < 2), "{:?}", play.arena().drops);
        }
        dropped += play.arena().drops.len();
    }
    assert!(dropped > 10, "only {dropped} drops were seen");
}

#[test]
fn knockback_never_goes_through_a_wall_a_door_or_down_the_stairs() {
    for door in ['=', 'R', '%'] {
        for seed in 0..10 {
            let text = format!("k.~.1|1.... ..#..|..... k...@{door}..... ...~.|..... k.#..|.....");
            let mut play = Play::with(&text, &[], seed);
            while play.game.outcome() == Outcome::Unfinished {
                let tile = play.wait(1).game.summary().tile;
                assert!(
                    play.place().0 == 0 && play.game.site().floor.get(tile).is_walkable() && tile != Tile::new(4, 0)
                );
            }
        }
    }
}

#[test]
fn a_hero_who_arrives_by_stairs_stays_until_stepping_onto_them_again() {
    let mut play = Play::new(".....|..... .....|..... .@1..|..1.. .....|..... .....|.....");
    assert_eq!(play.walk(Right, 12).place(), (1, [4, 2]), "the direction was held all along");
    assert_eq!(play.leave(Left).wait(300).place(), (0, [2, 2]));
    assert_eq!(play.walk(Up, 1).leave(Down).count(Event::Stairs), 3);
}

#[test]
fn nothing_hurts_in_the_first_second_in_a_room() {
    let mut play = Play::new(".....|##### .....|##### ..@..=k#### .....|##### .....|#####");
    assert!(!play.leave(Right).wait(60).was_hurt());
    assert!(play.wait(1).was_hurt());
}

#[test]
fn a_block_does_not_move_differently_once_the_key_beside_it_is_taken() {
    let mut play = Play::new("..... ..... ..Br@ ..... .....");
    play.walk(Left, 1).walk(Up, 1).walk(Left, 2).walk(Down, 1);
    assert!(!play.game.summary().keys.is_empty());
    assert_eq!((play.walk(Right, 6).place(), play.count(Event::Pushed)), ((0, [1, 2]), 0));
}

#[test]
fn no_enemy_or_drop_stops_a_block() {
    for seed in 0..20 {
        let mut play = Play::with("##### ##### @B.s# ##### #####", &[], seed);
        play.wait(Chance::new(seed).below(300) as u32).hold(Right, 12);
        assert_eq!(play.count(Event::Pushed), 1);
        play.wait(200);
        assert!(play.arena().enemies.iter().all(|enemy| enemy.at.tile() == Tile::new(3, 2)));
        assert!(play.arena().drops.iter().all(|drop| drop.at.x < 2));
    }
}
