//! Adventures on the layout of a mission.

use levelsmith_base::{Boss, Chance, Item, Role, Seed, Style};
use levelsmith_dungeon::generate::{Part, Settings};
use levelsmith_dungeon::mission::Mission;
use levelsmith_dungeon::{Difficulty, Dungeon};

use super::follows::assert_follows;
use super::sketches::{item, tangle};
use super::{following, laid_out_with};
use crate::{generator, preset, things};

fn adventure_of(mission: &Mission) -> Settings {
    let mut settings = following(mission);
    settings.style = Style::Adventure;
    settings
}

fn boss(dungeon: &Dungeon) -> Option<Boss> {
    dungeon.map[dungeon.map.room_with(Role::Boss)?].boss
}

fn with_a_boss() -> Mission {
    Mission::of_dungeon(&preset(Difficulty::Normal).generate(&Seed::from(3)))
}

#[test]
fn any_mission_is_followed_and_gains_a_name_and_a_theme() {
    for seed in 0..12 {
        for dungeon in laid_out_with(&adventure_of(&tangle(14, &mut Chance::new(seed))), None, 1) {
            assert!(dungeon.meta.name.is_some() && dungeon.meta.skin.is_some());
        }
    }
}

#[test]
fn its_boss_is_one_whose_weakness_lies_before_it() {
    let mut without_items = with_a_boss();
    for place in &mut without_items.places {
        place.things.retain(|thing| Boss::ALL.iter().all(|boss| thing.kind != item(boss.weakness().name())));
    }
    for mission in [with_a_boss(), without_items] {
        for dungeon in laid_out_with(&adventure_of(&mission), None, 4) {
            let lair = dungeon.map.rooms.iter().position(|room| room.role == Some(Role::Boss)).unwrap();
            let weakness = boss(&dungeon).unwrap().weakness();
            assert!(levelsmith_dungeon::measures::access(&dungeon)[lair].items.contains(&weakness.into()));
            assert!(things(&dungeon).any(|kind| *kind == item(Item::Map.name())));
        }
    }
}

#[test]
fn regenerating_keeps_its_name_and_theme_with_a_pin_or_without() {
    let mission = with_a_boss();
    let generator = generator(&adventure_of(&mission));
    let mut old = generator.generate(&Seed::from(1));
    for is_pinned in [false, true] {
        old.map.rooms[0].pinned = is_pinned;
        let new = generator.regenerate(&old, Part::Unpinned, &Seed::from(2)).unwrap();
        assert_follows(&new, &mission);
        assert_eq!((&new.meta, boss(&new)), (&old.meta, boss(&old)));
    }
}
