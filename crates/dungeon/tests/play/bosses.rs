//! The named bosses, the champions, and the tools that are used in rooms.

use std::sync::Arc;

use levelsmith_base::Button::{self, Left, NextItem, Right, Sword};
use levelsmith_base::{Boss, Bot, Buttons, Chance, Game, Item, Role, Seed, Species, TICKS_PER_SECOND, ThingKind};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::bot::DungeonBot;
use levelsmith_dungeon::game::view::{Act, BossMove, DropKind, NamedBoss, TUNING};
use levelsmith_dungeon::game::{DungeonGame, Event, Start};

use crate::fixture::{Play, rooms};

const HALL: &str = ".............|.............|.............
                    .............|.............|.............
                    .............|.............|.............
                    ...........@.=......X......=..C..........
                    .............|.............|.............
                    .............|.............|.............
                    .............|.............|.............";
const CELL: &str = ".....|.....|..... .....|.....|..... ...@.=..X..=.C... .....|.....|..... .....|.....|.....";
const CORRIDOR: &str = ".......|#######|....... .......|#######|....... .....@.=...X...=.C..... \
                        .......|#######|....... .......|#######|.......";
const MAZE: &str = ".........|.~...^.~.|......... .........|.~.#.#.~.|......... .......@.=.~.#X#...=.C....... \
                    .........|.~.#.~~~.|......... .........|...#.^^.#|.........";

/// The strength of a generated boss room, and the gear that a hero has there, on easy, normal and hard.
const OUTFITS: [(u8, &[Item]); 3] = [
    (3, &[Item::HeartContainer, Item::SwordUpgrade]),
    (5, &[Item::HeartContainer, Item::SwordUpgrade, Item::Shield, Item::Armor]),
    (9, &[Item::HeartContainer, Item::HeartContainer, Item::SwordUpgrade, Item::SwordUpgrade]),
];

pub(crate) fn lair(text: &str, boss: Boss, strength: u8) -> Dungeon {
    let mut dungeon = rooms(text);
    let room = dungeon.map.rooms.iter_mut().find(|room| room.role == Some(Role::Boss)).expect("it has a boss room");
    room.boss = Some(boss);
    room.strength = strength;
    dungeon
}

fn with_champion(species: Species, strength: u8) -> Dungeon {
    let mut dungeon = rooms(&HALL.replace('X', "s"));
    let room = &mut dungeon.map.rooms[1];
    room.things[0].kind = ThingKind::Enemy(species.into());
    room.things[0].is_champion = true;
    room.strength = strength;
    room.ambush = true;
    dungeon
}

impl Play {
    /// Has the bot play until `is_done`, and gives the seconds for which the doors were shut.
    #[track_caller]
    fn let_bot_play_until(&mut self, is_done: impl Fn(&Self) -> bool) -> u32 {
        let mut bot = DungeonBot::default();
        let mut ticks = 0;
        while !is_done(self) {
            let input = bot.next_input(&self.game).expect("the bot does not give up");
            self.events.extend(self.game.step(input));
            ticks += u32::from(self.arena().is_shut);
        }
        ticks / TICKS_PER_SECOND
    }

    #[track_caller]
    fn seconds_to_win(&mut self) -> u32 {
        self.let_bot_play_until(|play| play.game.is_over())
    }

    fn boss(&self) -> Option<NamedBoss> {
        self.arena().boss()?.named_boss
    }

    fn is_boss_at(&self, deed: BossMove) -> bool {
        self.boss().is_some_and(|boss| boss.deed == deed)
    }
}

#[test]
fn with_its_weakness_each_boss_takes_the_bot_30_to_45_seconds() {
    for &boss in Boss::ALL {
        for (seed, (strength, gear)) in (0..).zip(OUTFITS) {
            let mut play =
                Play::of(lair(HALL, boss, strength), &[&[boss.weakness(), Item::Bombs], gear].concat(), seed);
            let seconds = play.seconds_to_win();
            assert!((30..=45).contains(&seconds), "the {boss} of strength {strength} took {seconds} seconds");
            assert_eq!([Event::BossExposed, Event::BossEnraged, Event::Died].map(|it| play.count(it)), [5, 2, 0]);
        }
    }
}

#[test]
fn the_sword_alone_kills_each_boss_but_slowly() {
    for &boss in Boss::ALL {
        let mut play = Play::of(lair(HALL, boss, 3), &[Item::SwordUpgrade], 0);
        let seconds = play.seconds_to_win();
        assert!((70..200).contains(&seconds), "the {boss} took {seconds} seconds");
        assert_eq!(play.count(Event::BossExposed), 0);
    }
}

#[test]
fn each_boss_can_be_beaten_in_cramped_rooms() {
    for &boss in Boss::ALL {
        for text in [CELL, CORRIDOR, MAZE] {
            let mut armed = Play::of(lair(text, boss, 5), &[boss.weakness()], 1);
            armed.seconds_to_win();
            assert!(armed.count(Event::BossExposed) >= 4, "the {boss} in {text}");
            assert_eq!(armed.count(Event::Died), 0, "the {boss} in {text}");
        }
        Play::of(lair(CORRIDOR, boss, 1), &[Item::SwordUpgrade], 1).seconds_to_win();
    }
}

#[test]
fn a_hero_who_misses_the_trick_gets_a_hint_and_one_who_knows_it_gets_none() {
    for &boss in Boss::ALL {
        let hinted = |play: &Play| play.boss().is_some_and(|boss| boss.hint > 0);
        let mut lost = Play::of(lair(HALL, boss, 1), &[Item::HeartContainer; 9], 0);
        lost.leave(Right).hold_until(Buttons::NONE, hinted);
        assert!(lost.arena().age < 15 * TICKS_PER_SECOND, "the {boss}");

        let mut knowing = Play::of(lair(HALL, boss, 1), &[boss.weakness()], 0);
        knowing.let_bot_play_until(|play| play.game.is_over() || hinted(play));
        assert!(knowing.game.is_over(), "the {boss}");
    }
}

#[test]
fn the_watcher_shrugs_off_arrows_while_its_eye_is_shut_and_more_are_offered() {
    let mut play = Play::of(lair(HALL, Boss::Watcher, 1), &[Item::Bow], 0);
    play.leave(Right).tap(Button::Item).wait(40);
    let boss = play.arena().boss().expect("it lives");
    assert_eq!((play.count(Event::Blocked), boss.health), (1, boss.full_health));
    play.tap(Left);
    while play.arena().bag.arrows > 0 {
        play.tap(Button::Item);
    }
    assert!(play.arena().drops.iter().any(|drop| drop.kind == DropKind::Arrows));
    play.seconds_to_win();
    assert_eq!(play.count(Event::BossExposed), 5);
}

#[test]
fn the_lich_sends_its_bolt_back_once_for_each_phase_that_it_is_into() {
    let mut play = Play::of(lair(HALL, Boss::Lich, 1), &[Item::Shield], 0);
    play.seconds_to_win();
    assert_eq!(play.count(Event::Reflected), 1 + 1 + 2 + 2 + 3);
}

#[test]
fn a_fight_can_be_saved_on_any_tick() {
    let bosses = Boss::ALL.iter().map(|&boss| (lair(HALL, boss, 2), boss.weakness()));
    for (level, item) in bosses.chain([(with_champion(Species::Bat, 2), Item::Lighter)]) {
        let mut play = Play::of(level, &[item], 0);
        play.let_bot_play_until(|play| {
            let level = play.game.level().clone();
            if play.game.ticks() % 7 == 0 {
                let text = serde_json::to_string(&play.game.save()).expect("a save is JSON");
                let restored = DungeonGame::restore(level, serde_json::from_str(&text).expect("it reads back"));
                assert_eq!(restored.map(|game| game.save()), Ok(play.game.save()));
            }
            play.game.is_over()
        });
    }
}

#[test]
fn random_buttons_in_a_lair_leave_a_game_that_the_bot_wins() {
    for (seed, &boss) in (0..).zip(Boss::ALL) {
        let mut play = Play::of(lair(CELL, boss, 1), &[Item::Bombs, Item::RpgBoy, boss.weakness()], seed);
        play.leave(Right).mash(&mut Chance::new(seed), 3000, |game| {
            assert_eq!(DungeonGame::restore(game.level().clone(), game.save()).err(), None);
        });
        play.seconds_to_win();
    }
}

#[test]
fn a_dying_boss_holds_the_doors_and_then_pays() {
    let mut play = Play::of(lair(HALL, Boss::Crab, 1), &[Item::TapeMeasurer], 0);
    play.let_bot_play_until(|play| play.is_boss_at(BossMove::Dying));
    assert!(play.arena().is_shut && play.arena().marks.is_empty());
    play.hold_until(Buttons::NONE, |play| play.count(Event::BossKilled) == 1);
    assert!(!play.arena().is_shut && play.arena().drops.iter().any(|drop| drop.kind == DropKind::Purse));
    assert_eq!(play.game.carried_on().bosses, 1);
}

#[test]
fn a_champion_of_each_species_takes_the_bot_about_10_to_15_seconds_and_pays() {
    for &species in Species::ALL {
        let mut play = Play::of(with_champion(species, 3), &[Item::SwordUpgrade], 0);
        let seconds = play.seconds_to_win();
        assert!((9..=17).contains(&seconds), "the {species} took {seconds} seconds");
        assert!(play.count(Event::BossWarning) >= 3 && play.game.summary().coins >= TUNING.boss_coins, "the {species}");
    }
}

#[test]
fn the_ray_passes_through_a_champion() {
    let mut play = Play::of(with_champion(Species::Slime, 1), &[Item::RpgBoy], 0);
    play.leave(Right).tap(Button::Item).wait(30);
    assert_eq!(play.count(Event::NobodyThere), 1);
}

#[test]
fn the_tools_are_equipment_in_revision_1_only_where_a_boss_is_named() {
    let equipped = |level: Dungeon, revision| {
        let mut start = Start::default();
        start.items = vec![Item::Lighter, Item::TapeMeasurer];
        let game = DungeonGame::at_revision(Arc::new(level), &Seed::default(), &start, revision);
        Play { game: game.expect("it can be played"), events: Vec::new() }.tap(NextItem).arena().bag.equipped
    };
    assert_eq!(equipped(rooms(HALL), 1), None);
    assert_eq!(equipped(rooms(HALL), 2), Some(Item::Lighter));
    assert_eq!(equipped(lair(HALL, Boss::Lich, 1), 1), Some(Item::Lighter));
}

#[test]
fn the_lighter_and_the_tape_measurer_get_round_a_knights_shield() {
    let text = "##@## ##n## ##### ##### #####";
    let health = |play: &Play| play.arena().enemies[0].health;
    let mut burning = Play::with(text, &[Item::Lighter], 0);
    burning.hold_until(Buttons::NONE, |play| matches!(play.arena().enemies[0].act, Act::Windup(_)));
    assert_eq!(health(burning.tap(Button::Item)), TUNING.knight.health - TUNING.bosses.flame_damage);

    let mut tripping = Play::with(text, &[Item::TapeMeasurer], 0);
    tripping.hold_until(Buttons::NONE, |play| matches!(play.arena().enemies[0].act, Act::Windup(_)));
    assert_eq!(health(tripping.tap(Button::Item).wait(20)), TUNING.knight.health);
    assert_eq!(health(tripping.tap(Sword)), TUNING.knight.health - TUNING.sword_damage[0]);
}
