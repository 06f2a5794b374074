//! The dungeon's side of a battle.

use levelsmith_base::Button::{Down, Item as Use, Left, Pause, Right, Sword, Up};
use levelsmith_base::{Buttons, Game, Item, Outcome};
use levelsmith_battle::{Battle, MOST_IN_A_PACK, Menu};
use levelsmith_dungeon::game::view::Phase;
use levelsmith_dungeon::game::{Event, Mood};

use crate::fixture::{Play, rooms};

const DUEL: &str = "~~~~~~~ ~~~~~~~ @~~~s~~ ~~~~~~~ ~~~~~~~";

fn battle(play: &Play) -> Option<&Battle> {
    if let Phase::Battle { battle, .. } = play.game.phase() { Some(battle) } else { None }
}

/// Fires the ray to the right, and waits for the battle's first menu.
pub(crate) fn challenge(play: &mut Play) -> &mut Play {
    play.tap(Right).tap(Use).hold_until(Buttons::NONE, |play| battle(play).is_some_and(|it| it.menu().is_some()))
}

fn attack_to_the_end(play: &mut Play) -> &mut Play {
    while battle(play).is_some() {
        play.tap(Sword);
    }
    play
}

/// Attacks, but defends against each attack that is announced.
fn fight_well(play: &mut Play) -> &mut Play {
    while let Some(battle) = battle(play) {
        let is_threatened = (0..MOST_IN_A_PACK).any(|enemy| battle.fight().threat(enemy).is_some());
        if is_threatened && battle.menu() == Some((Menu::Commands, 0)) {
            play.tap(Up).tap(Up);
        }
        play.tap(Sword);
    }
    play
}

#[test]
fn the_ray_stops_at_a_block_and_cannot_challenge_the_boss() {
    for row in ["@~#~s~~", "@~B~s~~", "@~~~~~~"] {
        let mut play = Play::with(&DUEL.replace("@~~~s~~", row), &[Item::RpgBoy], 0);
        assert_eq!(*play.tap(Right).tap(Use).wait(20).game.phase(), Phase::Letdown, "{row}");
        assert_eq!((play.wait(40).game.phase().clone(), play.count(Event::NobodyThere)), (Phase::Playing, 1));
    }
    let mut play = Play::with(".....|..... .....|..... ..@..=...X. .....|..... .....|.....", &[Item::RpgBoy], 0);
    assert_eq!(play.leave(Right).tap(Use).wait(20).count(Event::NobodyThere), 1);
}

#[test]
fn the_ray_takes_the_first_enemy_and_those_near_it_may_join_up_to_three() {
    let sizes = (0..30).map(|seed| {
        let mut play = Play::with("~~~~~b~~~~~ ~~~k~~~~~~~ @~~~s~a~~~n ~~~k~~~~~~~ ~~~~~~~~~~~", &[Item::RpgBoy], seed);
        let pack = battle(challenge(&mut play)).expect("a battle is on").fight().enemies();
        assert!(pack[0].who.name == "slime" && pack.iter().all(|enemy| enemy.who.name != "knight"));
        pack.len()
    });
    let sizes: Vec<_> = sizes.collect();
    assert_eq!((sizes.iter().max(), sizes.iter().any(|&size| size < 3)), (Some(&3), true));
}

#[test]
fn the_room_does_not_move_on_while_a_battle_runs() {
    let mut play =
        Play::with("~~~~~~~~~w. ~~~~~~~~~.. @~s~~~~~~.. ~~~~~~~~~.. ~~~~~~~~~k.", &[Item::Bombs, Item::RpgBoy], 0);
    let before = play.wait(100).tap(Right).hold(Use, 1).arena().clone();
    assert_eq!(play.wait(2000).tap(Down).game.mood(), Mood::Battle);
    let after = play.arena();
    assert_eq!(
        (&after.enemies, &after.shots, after.hero, after.age),
        (&before.enemies, &before.shots, before.hero, before.age)
    );
}

#[test]
fn a_pack_is_paid_for_once_and_better_than_by_the_sword() {
    for seed in 0..10 {
        let mut play = Play::with(".....|~~~~~ .....|~~s~~ ..@..=.~s~~ .....|~~~~~ .....|~~~~~", &[Item::RpgBoy], seed);
        let pack = battle(challenge(play.leave(Right))).expect("a battle is on").fight().enemies().len();
        let coins = fight_well(&mut play).game.summary().coins;
        assert!(coins as usize > pack, "the sword pays a coin at most");
        play.wait(200).leave(Left).leave(Right);
        assert_eq!((play.game.summary().coins, play.arena().enemies.len()), (coins, 2 - pack));
        assert_eq!(play.count(Event::Coin) + play.count(Event::EnemyKilled), 0);
    }
}

#[test]
fn an_ambush_allows_no_running_and_opens_when_its_last_enemy_falls_in_battle() {
    let mut play = Play::with(".....|!#### .....|##### ..@..=....s .....|##### .....|#####", &[Item::RpgBoy], 0);
    assert!(battle(challenge(play.leave(Right))).is_some_and(|it| it.fight().is_ambush()));
    assert!(!attack_to_the_end(&mut play).arena().is_shut);
    assert_eq!(play.count(Event::DoorsOpened), 1);
}

#[test]
fn a_hero_who_runs_leaves_the_enemy_alive_and_is_safe_for_a_moment() {
    let mut play = Play::with(DUEL, &[Item::RpgBoy], 0);
    challenge(&mut play);
    while battle(&play).is_some() {
        play.tap(Up).tap(Sword).hold_until(Buttons::NONE, |play| battle(play).is_none_or(|it| it.menu().is_some()));
    }
    assert_eq!((play.arena().enemies.len(), play.game.summary().coins), (1, 0));
    assert!(play.arena().hero.safe >= 60);
}

#[test]
fn what_a_battle_uses_up_is_gone_from_the_bag() {
    let mut play = Play::with(DUEL, &[Item::Bombs, Item::RpgBoy], 0);
    attack_to_the_end(challenge(&mut play).tap(Down).tap(Down).tap(Sword).tap(Sword));
    assert_eq!((play.arena().bag.bombs, play.arena().bag.has(Item::Bombs)), (4, true));
}

#[test]
fn a_battle_that_is_lost_is_a_death_and_one_can_be_paused() {
    let mut level = rooms(DUEL);
    level.map.rooms[0].strength = 99;
    let mut play = Play::of(level, &[Item::RpgBoy], 0);
    let before = battle(challenge(&mut play)).cloned();
    assert_eq!(battle(play.tap(Pause).tap(Sword).wait(50)).cloned(), before);
    assert_eq!(attack_to_the_end(play.tap(Pause)).game.outcome(), Outcome::Lost);
    assert_eq!(play.wait(30).tap(Sword).game.summary().health, 10);
}
