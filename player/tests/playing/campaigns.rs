//! Packs, played as campaigns.

use std::collections::BTreeSet;

use egui::Key;
use levelsmith_base::{Item, Seed, Style};
use levelsmith_dungeon::game::Stats;
use levelsmith_level::{Level, Pack, Replay, Start};

use crate::rig::{CORRIDOR, ONE_DROP, Rig, level};
use crate::stage::YARD;

fn long_corridor() -> Level {
    level(&CORRIDOR.replace("Corridor", "Long Corridor").replace("[4, 1]", "[5, 1]"))
}

pub(crate) fn short_trip() -> Pack {
    let mut pack = Pack::new(vec![level(CORRIDOR), level(ONE_DROP), long_corridor()]);
    pack.meta.name = Some("Short Trip".to_owned());
    pack
}

/// Enters the dungeon of `row`, and gives the replay that it begins as.
fn enter(rig: &mut Rig, row: &str) -> Replay {
    rig.choose(row);
    rig.tap(Key::Tab);
    let beginning = rig.save_replay();
    rig.choose("Resume");
    beginning
}

fn stats_of(beginning: &Replay) -> Stats {
    let Start::Dungeon(start) = &beginning.start else { return Stats::default() };
    start.stats.clone()
}

/// Picks up all that lies in the first room, and lets the bot's buttons do the rest. Gives the stats on entering.
fn beat_dungeon(rig: &mut Rig, row: &str) -> Stats {
    let beginning = enter(rig, row);
    rig.press_all(&beginning.level.prove_from(beginning.seed.clone(), beginning.start.clone(), || true).replay.inputs);
    rig.go_on();
    rig.choose("Done");
    stats_of(&beginning)
}

fn beat_bottle(rig: &mut Rig, row: &str) {
    rig.choose(row);
    rig.tap(Key::Space);
    rig.go_on();
    rig.choose("Done");
}

/// The short trip with its first dungeon beaten.
fn after_first_dungeon() -> Rig {
    let mut rig = Rig::new();
    rig.open_file(&short_trip());
    assert!(!rig.is_enabled("2. One Drop"));
    beat_dungeon(&mut rig, "1. Corridor");
    rig
}

fn resumed(rig: Rig) -> Rig {
    let mut rig = rig.restart();
    rig.choose("Continue");
    rig.choose("Short Trip");
    rig
}

#[test]
fn bosses_carry_over_and_a_beaten_dungeon_keeps_its_level() {
    let mut rig = after_first_dungeon();
    beat_bottle(&mut rig, "2. One Drop");
    let third = beat_dungeon(&mut rig, "3. Long Corridor");
    assert_eq!((third.bosses, third.enemy_level, third.hearts), (1, 1, 6));
    rig.expect("beaten the whole campaign");
    rig.expect("Bosses defeated: 2");

    let mut rig = resumed(rig);
    let again = beat_dungeon(&mut rig, "1. Corridor");
    assert_eq!((again.bosses, again.enemy_level, again.hearts), (2, 0, 7));
    let later = stats_of(&enter(&mut rig, "3. Long Corridor"));
    assert_eq!((later.bosses, later.enemy_level, later.hearts), (2, 1, 7), "a boss and a heart count once");
}

/// In the shop after the first dungeon, with so many `coins`.
fn shopping_with(coins: u32) -> Rig {
    let rig = after_first_dungeon();
    let mut save: serde_json::Value = serde_json::from_slice(&std::fs::read(&rig.saves()[0]).unwrap()).unwrap();
    save["data"]["progress"]["hero"]["coins"] = coins.into();
    std::fs::write(&rig.saves()[0], save.to_string()).unwrap();
    let mut rig = resumed(rig);
    rig.choose("Shop");
    rig
}

#[test]
fn what_is_bought_is_paid_for_kept_and_taken_into_the_dungeon() {
    let mut rig = shopping_with(20);
    let price = |item| levelsmith_battle::SHOP.iter().find(|sold| sold.0 == item).unwrap().1;
    rig.choose("Bottle rocket");
    assert!(!rig.is_enabled("Bottle rocket"));
    rig.choose("Bottle rocket");

    let stats = stats_of(&enter(&mut resumed(rig), "1. Corridor"));
    assert_eq!(stats.coins, 20 - price(Item::BottleRocket));
    assert_eq!(stats.items.iter().filter(|&&item| item == Item::BottleRocket).count(), 1);
}

#[test]
fn a_dungeon_left_in_the_middle_is_continued_or_given_up() {
    let mut rig = Rig::new();
    rig.open_file(&short_trip());
    rig.choose("1. Corridor");
    rig.hold(Key::D, 70);
    let mut rig = resumed(rig);
    assert_eq!(rig.value("1. Corridor"), "saved");
    assert!(!rig.is_enabled("Shop"), "the purse is inside the saved dungeon");
    rig.choose("1. Corridor");
    rig.choose("Resume");
    rig.wait(5);
    rig.tap(Key::Tab);
    rig.choose("Save and quit");
    assert_eq!(rig.saved()["progress"]["levels"][0]["suspended"]["ticks"], 75);
    rig.choose("Leave that dungeon");
    rig.choose("Keep it");
    assert_eq!(rig.value("1. Corridor"), "saved");
    rig.choose("Leave that dungeon");
    rig.choose("Leave it");
    assert_eq!(rig.value("1. Corridor"), "new");
    assert_eq!(rig.saved()["progress"]["hero"], serde_json::json!(Stats::default()));
}

#[test]
fn a_beaten_dungeon_can_be_left_early_with_its_takings() {
    let mut rig = after_first_dungeon();
    rig.choose("1. Corridor");
    rig.hold(Key::D, 90);
    let rig = rig.restart();
    let mut save: serde_json::Value = serde_json::from_slice(&std::fs::read(&rig.saves()[0]).unwrap()).unwrap();
    save["data"]["progress"]["levels"][0]["suspended"]["arena"]["bag"]["coins"] = 77.into();
    std::fs::write(&rig.saves()[0], save.to_string()).unwrap();
    let mut rig = resumed(rig);
    rig.choose("Leave that dungeon");
    let hero = rig.saved()["progress"]["hero"].take();
    assert_eq!(["coins", "bosses", "hearts"].map(|name| hero[name].as_u64().unwrap()), [77, 1, 6]);
}

#[test]
fn a_puzzle_that_is_restarted_straight_after_its_win_still_counts() {
    let mut rig = Rig::new();
    rig.open_file(&Pack::new(vec![level(ONE_DROP), level(CORRIDOR)]));
    rig.choose("1. One Drop");
    rig.tap(Key::Space);
    rig.wait(120);
    rig.choose("Restart");
    assert_eq!(rig.saved()["caption"]["progress"], "1 of 2 levels");
}

#[test]
fn a_lost_level_opens_nothing_and_can_be_tried_again() {
    let mut rig = Rig::new();
    rig.open_file(&Pack::new(vec![level(ONE_DROP), level(CORRIDOR)]));
    rig.choose("1. One Drop");
    rig.tap(Key::ArrowRight);
    rig.wait(2);
    rig.tap(Key::Space);
    rig.go_on();
    assert_eq!(rig.saved()["caption"]["progress"], "0 of 2 levels");
    rig.choose("Try again");
    rig.tap(Key::Space);
    rig.go_on();
    rig.choose("Done");
    assert!(rig.is_enabled("2. Corridor"));
}

#[test]
fn a_changed_pack_keeps_the_standing_of_the_levels_that_did_not_change() {
    let mut rig = after_first_dungeon();
    beat_bottle(&mut rig, "2. One Drop");
    let mut changed = short_trip();
    changed.levels = vec![level(&ONE_DROP.replace("60", "50")), long_corridor(), level(CORRIDOR)];
    let mut rig = rig.restart();
    rig.open_file(&changed);
    rig.expect("The pack has changed");
    rig.choose("Play the old pack");
    assert_eq!(rig.value("2. One Drop"), "beaten");

    let mut rig = resumed(rig);
    rig.choose("Play the new pack");
    assert_eq!(["1. One Drop", "2. Long Corridor", "3. Corridor"].map(|row| rig.value(row)), ["new", "", "beaten"]);
    rig.expect("Bosses defeated: 1");
}

#[test]
fn a_campaign_outlives_its_file_and_follows_it_when_it_moves() {
    let rig = after_first_dungeon();
    let moved = rig.path("moved.json");
    std::fs::rename(rig.path("level.json"), &moved).unwrap();
    let rig = resumed(rig);
    assert_eq!(rig.value("1. Corridor"), "beaten");
    let mut rig = rig.restart();
    rig.harness.state_mut().open(&moved);
    rig.settle();
    assert_eq!(rig.value("1. Corridor"), "beaten");
}

#[test]
fn the_menu_makes_a_campaign_from_a_seed() {
    let mut rig = Rig::new();
    rig.choose("Campaign");
    rig.choose("Seed");
    rig.type_text("9");
    assert_eq!(rig.value("Style"), "Adventure");
    rig.choose("Style");
    rig.choose("Start");
    for text in ["Campaign, seed 9", "Easy dungeon"] {
        rig.expect(text);
    }
    for text in ["Pills, level 2", "Stage of"] {
        rig.tap(Key::ArrowRight);
        rig.expect(text);
    }
}

#[test]
fn a_campaign_from_the_menu_is_an_adventure_unless_asked() {
    let mut rig = Rig::new();
    rig.choose("Campaign");
    rig.choose("Lower length");
    rig.choose("Seed");
    rig.type_text("9");
    rig.choose("Start");
    let pack = Pack::generate_in(Style::Adventure, &Seed::from(9), 4).unwrap();
    rig.expect(pack.meta.name.as_ref().unwrap());
    assert_eq!(rig.value(&format!("1. {}", pack.levels[0].title())), "new");
}

#[test]
fn a_bottle_pays_coins_and_says_so_and_a_third_as_many_the_second_time() {
    let mut rig = Rig::new();
    rig.open_file(&Pack::new(vec![level(ONE_DROP), level(CORRIDOR)]));
    let Level::Pill(bottle) = level(ONE_DROP) else { panic!("it is a bottle") };
    let prize = 20 + bottle.diseases().count() + 3 * bottle.pills.as_ref().unwrap().len();
    for (earned, purse) in [(prize, prize), (prize / 3, prize + prize / 3)] {
        rig.choose("1. One Drop");
        rig.tap(Key::Space);
        rig.go_on();
        rig.expect(&format!("You earn {earned} coins, and have {purse}."));
        rig.choose("Done");
        assert_eq!(rig.saved()["progress"]["hero"]["coins"], purse);
    }
}

#[test]
fn a_stage_and_a_bottle_pay_for_a_heart_that_the_ending_counts() {
    // With no spawner there is no warden.
    let mut yard = level(&YARD.replace("spawner", "chest"));
    yard.meta_mut().name = Some("Yard".to_owned());
    let mut rig = Rig::new();
    rig.open_file(&Pack::new(vec![yard, level(ONE_DROP), level(CORRIDOR)]));
    rig.expect("Get out for 40 coins");
    rig.choose("Shop");
    assert!(!rig.is_enabled("Heart container"));
    rig.choose("Back");
    rig.choose("1. Yard");
    rig.hold(Key::D, 60);
    rig.go_on();
    rig.expect("You earn 40 coins, and have 40.");
    rig.choose("Done");
    rig.expect("Pill puzzle. Cure it for 26 coins.");
    beat_bottle(&mut rig, "2. One Drop");
    rig.choose("Shop");
    rig.choose("Heart container");
    rig.choose("Back");
    let hero = beat_dungeon(&mut rig, "3. Corridor");
    assert_eq!((hero.hearts, hero.coins), (6, 40 + 26 - 35));
    for text in ["The chalice is home. The sick are well. The roads are safe.", "Diseases cured: 3", "the Unbeaten"] {
        rig.expect(text);
    }
}

#[test]
fn a_stage_that_is_quit_asks_first_and_pays_nothing() {
    let mut rig = Rig::new();
    rig.open_file(&Pack::new(vec![level(YARD), level(CORRIDOR)]));
    rig.tap(Key::Enter);
    rig.hold(Key::A, 5);
    rig.tap(Key::Escape);
    rig.choose("Quit");
    rig.choose("Yes, quit");
    rig.expect("Coins: 0.");
    assert!(!rig.is_enabled("2. Corridor"));
}

#[test]
fn hearts_a_sword_and_armor_are_bought_at_rising_prices_and_worn_in_the_dungeon() {
    let mut rig = shopping_with(200);
    let wares = ["Heart container", "Sword upgrade", "Armor"];
    assert_eq!(wares.map(|ware| rig.value(ware)), ["45 coins", "45 coins", "80 coins"]);
    for ware in wares {
        rig.choose(ware);
    }
    assert_eq!(wares.map(|ware| rig.value(ware)), ["55 coins", "75 coins", "sold out"]);
    rig.choose("Back");
    let stats = stats_of(&enter(&mut rig, "1. Corridor"));
    assert_eq!((stats.hearts, stats.coins), (7, 30));
    assert!(stats.items.contains(&Item::SwordUpgrade) && stats.items.contains(&Item::Armor));
}

#[test]
fn a_campaign_of_one_level_has_an_ending_that_counts_its_defeats_and_can_be_seen_again() {
    let mut rig = Rig::new();
    rig.open_file(&Pack::new(vec![level(ONE_DROP)]));
    rig.tap(Key::Enter);
    rig.tap(Key::ArrowRight);
    rig.wait(2);
    rig.tap(Key::Space);
    rig.go_on();
    rig.choose("Try again");
    rig.tap(Key::Space);
    rig.go_on();
    rig.choose("Done");
    rig.expect("Defeats: 1");
    rig.choose("Back to the map");
    rig.choose("The ending");
    rig.expect("Defeats: 1");
}

#[test]
fn the_ending_says_what_a_save_with_no_record_leaves_uncounted() {
    let rig = after_first_dungeon();
    let mut save: serde_json::Value = serde_json::from_slice(&std::fs::read(&rig.saves()[0]).unwrap()).unwrap();
    save["data"]["progress"].as_object_mut().unwrap().remove("record").unwrap();
    std::fs::write(&rig.saves()[0], save.to_string()).unwrap();
    let mut rig = resumed(rig);
    beat_bottle(&mut rig, "2. One Drop");
    beat_dungeon(&mut rig, "3. Long Corridor");
    rig.expect("Not counted, from an older save: 1 level");
}

#[test]
fn the_map_of_a_thousand_nameless_levels_names_those_in_view_and_scrolls() {
    let mut nameless = level(ONE_DROP);
    nameless.meta_mut().name = None;
    let mut rig = Rig::new();
    rig.open_file(&Pack::new(vec![nameless; 1000]));
    let places = |rig: &Rig| -> Vec<(usize, String)> {
        let place = |label: &String| {
            let (number, name) = label.split_once(". ")?;
            Some((number.parse().ok()?, name.to_owned()))
        };
        rig.labels().iter().filter_map(place).collect()
    };
    let names: BTreeSet<String> = places(&rig).into_iter().map(|(_, name)| name).collect();
    assert!((7..=10).contains(&names.len()) && names.len() == places(&rig).len(), "{names:?}");
    rig.choose("Later levels");
    rig.wait(120);
    assert!(places(&rig).iter().all(|&(number, _)| number > 4), "{:?}", places(&rig));
    rig.expect("Beat the levels before it first.");
}

#[test]
fn a_pack_with_no_level_that_is_played_anyway_says_so() {
    let mut rig = Rig::new();
    rig.open_file(&Pack::default());
    rig.choose("Play anyway");
    rig.expect("The pack has no level.");
}

#[test]
fn a_campaign_s_dungeon_saves_itself() {
    let mut rig = Rig::new();
    rig.open_file(&short_trip());
    rig.choose("1. Corridor");
    rig.hold(Key::D, 260);
    assert_eq!(resumed(rig.crash()).value("1. Corridor"), "saved");
}

#[test]
fn a_campaign_with_a_dungeon_of_a_newer_revision_is_kept_when_it_is_played_afresh() {
    let mut rig = Rig::new();
    rig.open_file(&short_trip());
    rig.choose("1. Corridor");
    rig.hold(Key::D, 5);
    let mut rig = rig.restart();
    let (path, newer) = rig.raise_saved_revision();
    rig.open_file(&short_trip());
    rig.expect("upgrade Levelsmith");
    beat_dungeon(&mut rig, "1. Corridor");
    assert_eq!(std::fs::read_to_string(path.with_extension("json.1.old")).unwrap(), newer);
}

#[test]
fn starting_a_changed_pack_again_asks_first() {
    let mut rig = after_first_dungeon().restart();
    rig.open_file(&Pack::new(vec![level(CORRIDOR), long_corridor()]));
    rig.choose("Start again");
    rig.expect("will replace the saved one");
    rig.choose("Yes, start again");
    assert_eq!(rig.value("1. Corridor"), "new");
}
