//! Settings, origins and regenerating, over every kind of level.

use std::collections::BTreeSet;

use levelsmith_base::{RoomSet, Seed, Skill, Style, ThingKind};
use levelsmith_level::{
    Generator, Level, LevelKind, Pack, RoomSetChoice, Save, Settings, Start, built_in_room_set, read,
};

use crate::{level, parse, text};

fn generate(settings: &Settings, room_set: Option<&RoomSet>, seed: &str) -> Level {
    let generator = Generator::new(settings, room_set).expect("the settings can be met");
    parse(generator.generate(&Seed::new(seed)).expect("a level").to_text()).levels()[0].clone()
}

#[test]
fn a_saved_origin_is_enough_to_make_the_level_again() {
    let mut all: Vec<Settings> = LevelKind::ALL.iter().map(|&kind| Settings::new(kind)).collect();
    all.push(read(text("settings")).unwrap().into_settings().unwrap());
    all.push(Settings::of(&level("pill")));
    all.push(Settings::new(LevelKind::Dungeon));
    all[5].room_set = RoomSetChoice::BuiltIn;
    for settings in all {
        let level = generate(&settings, None, "a dragon");
        assert_eq!(Settings::of(&level).options, settings.options);
        assert_eq!(generate(&Settings::of(&level), None, "a dragon"), level);
        assert_eq!(level.validate(), []);
    }
}

#[test]
fn an_origin_names_the_users_room_set_and_needs_it_again() {
    let mut set = built_in_room_set(LevelKind::Stage).unwrap().clone();
    set.meta.name = Some("Mine".to_owned());
    let level = generate(&Settings::new(LevelKind::Stage), Some(&set), "1");
    let settings = Settings::of(&level);
    assert!(Generator::new(&settings, None).unwrap_err().cause.contains("Mine"));
    assert_eq!(generate(&settings, Some(&set), "1"), level);
    set.rooms[0].weight += 1;
    assert_ne!(RoomSetChoice::recording(&set), settings.room_set);
}

#[test]
fn regenerating_keeps_pins_and_the_designers_own_fields() {
    for &kind in LevelKind::ALL {
        let mut old = generate(&Settings::new(kind), None, "1");
        old.meta_mut().name = Some("Kept".to_owned());
        old.meta_mut().defs = level("dungeon").meta().defs.clone();
        if let Some(map) = old.map_mut() {
            map.rooms[3].pinned = true;
        }
        let anew = Generator::new(&Settings::of(&old), None).unwrap().regenerate(&old, &Seed::from(2)).unwrap();
        assert_eq!((&anew.meta().name, &anew.meta().defs), (&old.meta().name, &old.meta().defs));
        assert_eq!(anew.meta().origin.as_ref().unwrap().seed, Seed::from(2));
        assert_ne!(anew.fingerprint(), old.fingerprint());
        if let Some((old, anew)) = old.map().zip(anew.map()) {
            assert_eq!(anew.room(old.rooms[3].at).map(|room| &room.floor), Some(&old.rooms[3].floor));
        }
    }
    let pills = Generator::new(&Settings::new(LevelKind::Pill), None).unwrap();
    assert!(pills.regenerate(&level("stage"), &Seed::from(1)).is_err());
}

#[test]
fn a_generated_pack_is_valid_and_has_every_kind() {
    let pack = Pack::generate(&Seed::from(1), Pack::USUAL_LEVELS).unwrap();
    assert!(LevelKind::ALL.iter().all(|&kind| pack.levels.iter().any(|level| level.kind() == kind)));
    assert_eq!(parse(pack.to_text()).validate(), []);
    assert_eq!(pack.generated_levels(), Some(Pack::USUAL_LEVELS));
    assert_eq!(Pack::default().validate().len(), 1);
}

#[test]
fn an_adventure_pack_is_named_throughout_has_puzzles_and_dungeons_that_differ() {
    let pack = Pack::generate_in(Style::Adventure, &Seed::from(1), 10).unwrap();
    assert_eq!(parse(pack.to_text()).validate(), []);
    assert!(pack.meta.name.is_some());
    let names: BTreeSet<_> = pack.levels.iter().filter_map(|level| level.meta().name.clone()).collect();
    assert_eq!(names.len(), 10);
    let dungeons = || pack.levels.iter().filter_map(Level::as_dungeon);
    let skins: BTreeSet<_> = dungeons().filter_map(|dungeon| dungeon.meta.skin.clone()).collect();
    let bosses: BTreeSet<_> = dungeons().filter_map(|it| it.map.rooms.iter().find_map(|room| room.boss)).collect();
    assert_eq!([dungeons().count(), skins.len(), bosses.len()], [4; 3]);
    let is_puzzle = |level: &&Level| matches!(level, Level::Pill(bottle) if bottle.pills.is_some());
    assert_eq!(pack.levels.iter().filter(is_puzzle).count(), 2);
    for puzzle in pack.levels.iter().filter(is_puzzle) {
        assert!(puzzle.prove_as(Skill::Casual, Seed::default(), Start::Beginning, || true).is_won());
    }
}

#[test]
fn an_adventure_packs_hero_first_finds_a_bosss_weakness_in_its_own_dungeon() {
    for seed in 1..=2 {
        let pack = Pack::generate_in(Style::Adventure, &Seed::from(seed), 7).unwrap();
        let mut found = Vec::new();
        for dungeon in pack.levels.iter().filter_map(Level::as_dungeon) {
            let boss = dungeon.map.rooms.iter().find_map(|room| room.boss).unwrap();
            let weakness = ThingKind::Item(boss.weakness().into());
            assert!(!found.contains(&weakness), "seed {seed}: {weakness}");
            found.extend(dungeon.map.rooms.iter().flat_map(|room| &room.things).map(|thing| thing.kind.clone()));
            assert!(found.contains(&weakness), "seed {seed}: {weakness}");
        }
    }
}

#[test]
fn an_adventure_pack_of_any_length_ends_on_a_dungeon_and_alone_names_its_style() {
    for count in 1..=3 {
        let pack = Pack::generate_in(Style::Adventure, &Seed::from(2), count).unwrap();
        assert_eq!(pack.levels.last().map(Level::kind), Some(LevelKind::Dungeon));
        assert_eq!((pack.generated_style(), pack.generated_levels()), (Some(Style::Adventure), Some(count)));
        let file: serde_json::Value = serde_json::from_str(&pack.to_text()).unwrap();
        assert_eq!(file["version"], 2);
        assert_eq!(file["origin"]["settings"], serde_json::json!({"style": "adventure", "levels": count}));
    }
    assert!(!Pack::generate(&Seed::from(2), 1).unwrap().to_text().contains("style"));
}

#[test]
fn the_built_in_room_sets_are_sound() {
    for kind in [LevelKind::Dungeon, LevelKind::Stage] {
        assert_eq!(parse(built_in_room_set(kind).unwrap().to_text()).validate(), []);
    }
}

#[test]
fn a_command_quotes_what_a_shell_would_obey() {
    let command = Settings::of(&level("pill")).command(&Seed::new("it's $(x)"));
    assert_eq!(command, r"gen-cli generate pill --seed 'it'\''s $(x)' --level 2 --puzzle 1");
}
