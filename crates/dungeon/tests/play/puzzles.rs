//! Plates, eyes, clearing switches and what they bring out of hiding: by hand, and by the bot.

use levelsmith_base::Button::{Down, Item as UseItem, Left, Right, Sword, Up};
use levelsmith_base::{
    Button, Buttons, Cell, Chance, Condition, Item, Severity, Terrain, Thing, ThingKind, Tile, Trigger, Verdict,
};
use levelsmith_dungeon::game::view::{DropKind, GateNotice, Phase};
use levelsmith_dungeon::game::{DungeonGame, Event};
use levelsmith_dungeon::rules::validate;
use levelsmith_dungeon::{Dungeon, RuleSet, bot};

use crate::fixture::{Play, rooms};

const PLATES: &str = ".......|.......|....... .......|.BP.PB.|....... ...@...=.......=...C... \
                      .......|...B...|....... .......|...P...|.......";

fn vault() -> Condition {
    Condition::named("vault")
}

/// As [`rooms`] under the free rules, with `P` a plate, `E` an eye and `K` a clearing switch, all of one name, `i` a bow
/// and `h` armor that is hidden until they are on. Staircases are hidden likewise; with none, the last door needs them.
fn puzzle(text: &str) -> Dungeon {
    let mut dungeon = rooms(&text.replace(['P', 'E', 'K', 'i', 'h'], "."));
    dungeon.rules = RuleSet::Free;
    let stride = dungeon.map.room_size.width + 1;
    for (y, row) in (0..).zip(text.split_whitespace()) {
        for (x, mark) in (0..).zip(row.chars()) {
            let mut thing = Thing::new(Tile::new(x % stride, y), ThingKind::Item(Item::Bow.into()));
            if let Some(place) = "EPK".find(mark) {
                thing.kind = ThingKind::Switch { name: "vault".into(), sets: Some(true) };
                thing.by = Some(Trigger::ALL[place]);
            } else if mark == 'h' {
                thing.kind = ThingKind::Item(Item::Armor.into());
                thing.needs = Some(Box::new(vault()));
                thing.is_hidden = true;
            } else if mark != 'i' {
                continue;
            }
            dungeon.map.rooms[(x / stride) as usize].things.push(thing);
        }
    }
    for stairs in &mut dungeon.map.stairs {
        stairs.gate.needs = Some(vault());
        stairs.gate.is_hidden = true;
    }
    if dungeon.map.stairs.is_empty()
        && let Some(door) = dungeon.map.doors.last_mut()
    {
        door.gate.needs = Some(vault());
    }
    dungeon
}

fn is_valid(dungeon: &Dungeon) -> bool {
    validate(dungeon).iter().all(|problem| problem.severity != Severity::Error)
}

impl Play {
    fn is_solved(&self) -> bool {
        self.game.summary().switches["vault"]
    }

    fn push(&mut self, button: Button) -> &mut Self {
        let pushes = self.count(Event::Pushed);
        self.hold_until(button, |play| play.count(Event::Pushed) > pushes).wait(30)
    }

    #[track_caller]
    fn check_won_by_bot(&mut self) {
        let proof = bot::prove(&mut self.game, || true).proof;
        assert_eq!(proof.verdict, Verdict::Won, "{}\n{:?}", proof.reason, self.game.level().map.rooms[1]);
    }
}

#[test]
fn plates_want_a_block_on_each_and_not_the_hero_or_the_sword() {
    let mut play = Play::of(puzzle("....... ....... PB.@.BP ....... ...P..."), &[], 0);
    play.walk(Down, 2).wait(5);
    assert_eq!(play.arena().gate_notice.map(|(notice, _)| notice), Some(GateNotice::Unsolved(Tile::new(3, 4))));
    assert!(!play.tap(Sword).wait(30).is_solved());

    let mut play = Play::of(puzzle("....... ....... PB.@.BP ....... ...h..."), &[], 0);
    assert_eq!(play.walk(Down, 2).wait(5).arena().gate_notice, None);
    play.walk(Up, 2).push(Left);
    assert_eq!((play.is_solved(), play.count(Event::PlatePressed)), (false, 1));
    assert_eq!(play.game.fixtures_in_sight(0).count(), 0);
    play.push(Right);
    assert_eq!((play.count(Event::Solved), play.count(Event::Revealed), play.count(Event::Secret)), (1, 1, 0));
    assert!(play.walk(Left, 2).walk(Down, 2).arena().bag.has(Item::Armor));
}

#[test]
fn an_eye_wakes_to_the_level_s_own_bow_and_never_runs_the_hero_out_of_arrows() {
    let mut play = Play::of(puzzle("....... ....... i.@.~E~ ....~~~ ......."), &[Item::Bow], 0);
    play.hold(Right, 1).tap(UseItem).wait(40);
    assert_eq!((play.is_solved(), play.count(Event::Hindered)), (false, 1));
    play.walk(Left, 3);
    while play.arena().bag.arrows > 0 {
        play.tap(UseItem).wait(20);
    }
    let offers: Vec<DropKind> = play.wait(60).arena().drops.iter().map(|drop| drop.kind).collect();
    assert_eq!(offers, [DropKind::Arrows]);
    let mut by_bot =
        Play::of(puzzle(".......|....... ....~~~|....... i.@.~E~|...C... ....~~~|....... 1......|1......"), &[], 0);
    by_bot.walk(Left, 3);
    while by_bot.arena().bag.arrows > 0 {
        by_bot.tap(UseItem).wait(20);
    }
    by_bot.check_won_by_bot();
}

#[test]
fn a_room_is_cleared_by_a_battle_too() {
    let mut play = Play::of(puzzle("####### ####### @K...s# ####### #######"), &[Item::RpgBoy], 0);
    play.hold(Right, 1)
        .tap(UseItem)
        .hold_until(Buttons::NONE, |play| matches!(play.game.phase(), Phase::Battle { .. }));
    assert!(!play.is_solved());
    while *play.game.phase() != Phase::Playing {
        play.tap(Sword);
    }
    assert!(play.wait(1).is_solved());
}

#[test]
fn a_hidden_staircase_is_floor_that_takes_no_block_until_it_comes_to_light() {
    let level = puzzle(".......|....... ..B....|....... PB1@...|...1... .......|....... .......|......C");
    let mut play = Play::of(level, &[], 0);
    play.walk(Up, 2).walk(Left, 1).walk(Down, 4);
    assert_eq!(play.count(Event::Pushed), 0);
    play.walk(Right, 1).hold_until(Down, |play| play.place().1[1] == 2).hold(Down, 5).push(Left);
    assert_eq!((play.place(), play.count(Event::Hindered), play.count(Event::Revealed)), ((0, [1, 2]), 0, 1));
    assert_eq!(play.leave(Right).place(), (1, [3, 2]));
    assert_eq!(play.walk(Up, 1).leave(Down).place(), (0, [2, 2]));
}

#[test]
fn the_bot_resets_a_room_whose_block_has_missed_its_plate() {
    let mut level = puzzle(PLATES);
    level.map.doors[0].gate.only_from = Some(Cell::new(0, 0));
    assert!(is_valid(&level));
    let mut play = Play::of(level, &[], 0);
    play.leave(Right).walk(Right, 1).push(Up).check_won_by_bot();
}

#[test]
fn the_bot_leaves_a_room_uncleared_for_a_trap() {
    let mut level = puzzle(
        ".......|.......|.......|....... .......|...s...|.......|....... ...@...=.......=.......=...C... \
         .......|.......|.......|....... .......|...K...|.......|.......",
    );
    level.map.doors[1].gate.only_from = Some(Cell::new(1, 0));
    for seed in 0..5 {
        let mut play = Play::of(level.clone(), &[], seed);
        let report = bot::play_trap(&level, &mut play.game, || true).expect("the trap is played");
        assert_eq!((report.route.len(), play.is_solved()), (3, false));
    }
    level.map.rooms[1].ambush = true;
    let refusal = bot::play_trap(&level, &mut Play::of(level.clone(), &[], 0).game, || true);
    assert!(refusal.is_err_and(|error| error.to_string().contains("vault clearing switch at (1, 0)")));
}

/// A room of any kind of puzzle behind a ledge, with a floor drawn by chance, which may well break the rules.
fn random_puzzle(chance: &mut Chance) -> Dungeon {
    let by_stairs = chance.odds(1, 2);
    let mut middle = [['.'; 7]; 5];
    let scenery = ["", "#~^", "##~~~B", "#~BBsk"][chance.below(4)];
    let parts = ["PB", "PBPB", "PBPBPB", "E~~", "Ksa", "Kbw"][chance.below(6)];
    let mut last = (0, 0);
    for mark in scenery.chars().chain(parts.chars()).chain(if by_stairs { "h1" } else { "h" }.chars()) {
        let follows = parts.contains('P') && mark == 'B' || parts.contains('E') && mark == '~';
        let anywhere = (chance.below(7), chance.below(5));
        let beside = [((last.0 + 1) % 7, last.1), (last.0, (last.1 + 1) % 5)][chance.below(2)];
        last = if follows { beside } else { anywhere };
        middle[last.1][last.0] = mark;
    }
    let beyond = if by_stairs { "1......" } else { "......." };
    let rows = middle.map(String::from_iter);
    let mut level = puzzle(&format!(
        ".......|{}|{beyond} .......|{}|....... .@.i...={}{}...C... .......|{}|....... .......|{}|.......",
        rows[0],
        rows[1],
        rows[2],
        if by_stairs { '|' } else { '=' },
        rows[3],
        rows[4],
    ));
    level.map.doors[0].gate.only_from = Some(Cell::new(0, 0));
    level.map.doors[0].gate.needs = Some(Condition::named("bow"));
    level
}

#[test]
fn the_bot_solves_every_puzzle_that_the_rules_pass_whatever_was_pressed_and_saved_before() {
    let wanted = 40 * std::env::var("LEVELSMITH_CASES").map_or(1, |times| times.parse().expect("it is a number"));
    let mut chance = Chance::new(19);
    let mut plates_seen = 0;
    for seed in 0..wanted {
        let level = std::iter::repeat_with(|| random_puzzle(&mut chance)).find(is_valid).expect("it never ends");
        plates_seen += level.map.rooms[1].switches_worked_by(Trigger::Block).count();
        let mut play = Play::of(level, &[], seed);
        play.leave(Right).mash(&mut chance, 300, |_| {});
        let saved = serde_json::to_string(&play.game.save()).expect("a game can be saved");
        let state = serde_json::from_str(&saved).expect("and read");
        play.game = DungeonGame::restore(play.game.level().clone(), state).expect("the save fits its level");
        play.check_won_by_bot();
    }
    assert!(plates_seen > 10, "{plates_seen}");
}

#[test]
fn the_bot_says_which_puzzle_cannot_be_solved() {
    let mut level = puzzle(PLATES);
    level.map.rooms[1].floor.set(Tile::new(3, 3), Terrain::Floor);
    let proof = bot::prove(&mut Play::of(level, &[], 0).game, || true).proof;
    assert_eq!(proof.reason, "The bot found no way to work the vault plate at (1, 0).");
}

#[test]
fn plates_are_spoiled_by_a_push_that_misses_until_the_room_is_left() {
    let text = ".......|.......|....... .......|.......|....... ...@...=..BP...=...C... \
                .......|.......|....... .......|.......|.......";
    let mut right = Play::of(puzzle(text), &[], 0);
    assert!(!bot::are_plates_spoiled(&right.leave(Right).game));
    assert!(!bot::are_plates_spoiled(&right.push(Right).game));

    let mut wrong = Play::of(puzzle(&text.replace(".BP", "PB.")), &[], 0);
    assert!(bot::are_plates_spoiled(&wrong.leave(Right).push(Right).game));
    assert!(!bot::are_plates_spoiled(&wrong.leave(Left).leave(Right).game));
}

#[test]
fn a_wary_bot_strikes_a_switch_from_the_spikes_round_it() {
    let mut level = puzzle(
        "f........|......... ....^^^^^|......... ....^...^|......... @...^.P.^=....C.... \
         ....^...^|......... ....^^^^^|......... .........|.........",
    );
    for thing in &mut level.map.rooms[0].things {
        thing.by = None;
    }
    let mut play = Play::of(level, &[], 0);
    play.walk(Right, 4).hold_until(Buttons::NONE, |play| play.arena().hero.health <= 4);
    play.wait(20).walk(Left, 3).check_won_by_bot();
}
