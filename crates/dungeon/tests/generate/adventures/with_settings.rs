//! The adventure style beside the other settings.

use levelsmith_base::{Boss, Item, Seed, Size, Span, Species};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::rules::validate;
use levelsmith_level::{LevelKind, built_in_room_set};
use proptest::prelude::*;

use super::{adventure, assert_is_adventure, boss, count};
use crate::{cases, dungeons, generator, measure};

#[track_caller]
fn refusal(change: impl FnOnce(&mut Settings)) -> String {
    Generator::new(&adventure(change), None).map(drop).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn settings_that_are_accepted_give_an_adventure(
        seed: u64,
        difficulty in 0..3_usize,
        rooms in prop::option::of(14..60_u32),
        keys in prop::option::of(1..5_u32),
        clusters in prop::option::of(1..5_u32),
        grid in prop::option::of((3..12, 5..12)),
        room_size in prop::option::of((5..16, 5..10)),
        enemies in prop::option::of(0..8_u32),
    ) {
        let settings = adventure(|settings| {
            settings.difficulty = Difficulty::ALL[difficulty];
            settings.rooms = rooms.map(Span::exactly);
            settings.keys = keys.map(Span::exactly);
            settings.clusters = clusters.map(Span::exactly);
            settings.grid = grid.map(|(width, height)| Size::new(width, height));
            settings.room_size = room_size.map(|(width, height)| Size::new(width, height));
            settings.enemies = enemies;
        });
        let generator = Generator::new(&settings, None);
        prop_assume!(generator.is_ok());
        let dungeon = generator.unwrap().generate(&Seed::from(seed));
        assert_is_adventure(&dungeon);
        for (name, asked) in [("rooms", rooms), ("keys", keys), ("clusters", clusters)] {
            prop_assert!(asked.is_none_or(|asked| measure(&dungeon, name) == f64::from(asked)), "{}", name);
        }
    }
}

#[test]
fn counts_of_gates_are_kept_and_named_items_get_a_gate() {
    let settings = adventure(|settings| {
        settings.gates = Some(Span::exactly(4));
        settings.gate_items = vec!["hookshot".to_owned(), "lighter".to_owned()];
        settings.one_ways = Some(Span::exactly(3));
        settings.switches = Some(Span::exactly(2));
    });
    for dungeon in dungeons(&generator(&settings), 6) {
        assert_is_adventure(&dungeon);
        assert_eq!(boss(&dungeon), Boss::Wyrm);
        assert_eq!([measure(&dungeon, "gates"), measure(&dungeon, "one_ways")], [4.0, 3.0]);
        assert!(dungeon.map.doors.iter().any(|door| door.gate.needs == "hookshot".parse().ok()));
        let switches = dungeon.map.rooms.iter().flat_map(|room| &room.things);
        assert_eq!(switches.filter(|thing| thing.kind.switch_name().is_some() && thing.by.is_none()).count(), 2);
    }
}

#[test]
fn what_is_left_out_is_not_placed_and_makes_no_boss() {
    let left_out = [Item::Bow, Item::Lighter, Item::Shield, Item::Map, Item::HeartContainer];
    let settings = adventure(|settings| {
        settings.without_items = left_out.to_vec();
        settings.without_species = Species::ALL.to_vec();
    });
    for dungeon in dungeons(&generator(&settings), 6) {
        assert_is_adventure(&dungeon);
        assert_eq!(boss(&dungeon), Boss::Crab);
        assert!(left_out.iter().all(|&item| count(&dungeon, item) == 0));
        assert_eq!(measure(&dungeon, "enemies"), 0.0);
    }
}

#[test]
fn a_room_set_gives_its_rooms_and_keeps_its_own_skin() {
    let mut set = built_in_room_set(LevelKind::Dungeon).unwrap().clone();
    set.meta.skin = Some("art/crypt.json".to_owned());
    let generator = Generator::new(&adventure(|_| {}), Some(&set)).unwrap();
    for dungeon in dungeons(&generator, 6) {
        assert_is_adventure(&dungeon);
        assert!(dungeon.map.rooms.iter().any(|room| room.template.is_some()));
        assert_eq!(dungeon.meta.skin, None);
        assert!(dungeon.map.rooms.iter().all(|room| room.decoration.is_empty()));
    }
}

#[test]
fn a_built_in_skin_is_the_theme_and_another_has_no_decoration() {
    let generator = generator(&adventure(|_| {}));
    for seed in (1..=6).map(Seed::from) {
        let own = generator.generate(&seed);
        assert_eq!(generator.generate_for_skin(own.meta.skin.as_deref(), &seed), own);
        let icy = generator.generate_for_skin(Some("ice"), &seed);
        assert_eq!(icy.meta.skin.as_deref(), Some("ice"));
        assert_eq!(icy.map.doors, own.map.doors);
        let plain = generator.generate_for_skin(Some("art/crypt.json"), &seed);
        assert_eq!(validate(&plain), []);
        assert!(plain.map.rooms.iter().all(|room| room.decoration.is_empty()));
    }
}

#[test]
fn what_no_adventure_can_be_is_refused_with_a_remedy() {
    assert!(refusal(|it| it.small_keys = Some(Span::new(0, 2))).contains("no small ones. Leave them out"));
    assert!(refusal(|it| it.gates = Some(Span::exactly(0))).contains("Ask for 1 gate or more"));
    assert!(
        refusal(|it| it.without_items = Boss::ALL.iter().map(|boss| boss.weakness()).collect())
            .contains("Keep the bow")
    );
    assert!(refusal(|it| it.grid = Some(Size::new(1, 14))).contains("use a wider and higher grid"));

    let too_small = refusal(|it| it.rooms = Some(Span::exactly(8)));
    let enough = too_small.split("Ask for ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert_is_adventure(&generator(&adventure(|it| it.rooms = Some(enough))).generate(&Seed::from(1)));
}
