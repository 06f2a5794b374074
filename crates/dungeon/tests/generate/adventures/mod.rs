//! Adventures, at the level of their plan.

mod regenerating;
mod with_settings;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use levelsmith_base::{Boss, Condition, Item, Role, Room, Rule, Seed, Style, Theme, Thing, ThingKind, Trigger};
use levelsmith_dungeon::generate::Settings;
use levelsmith_dungeon::measures::{clusters, distances};
use levelsmith_dungeon::rules::{validate, validate_layout};
use levelsmith_dungeon::{Difficulty, Dungeon};

use crate::{dungeons, generator, measure, settings, things};

/// The `normal` adventure, after `change`.
fn adventure(change: impl FnOnce(&mut Settings)) -> Settings {
    settings(|settings| {
        settings.style = Style::Adventure;
        change(settings);
    })
}

fn sample(difficulty: Difficulty, count: u64) -> Vec<Dungeon> {
    dungeons(&generator(&adventure(|settings| settings.difficulty = difficulty)), count).collect()
}

static EASY: LazyLock<Vec<Dungeon>> = LazyLock::new(|| sample(Difficulty::Easy, 40));
static NORMAL: LazyLock<Vec<Dungeon>> = LazyLock::new(|| sample(Difficulty::Normal, 120));
static HARD: LazyLock<Vec<Dungeon>> = LazyLock::new(|| sample(Difficulty::Hard, 20));

fn of_each_difficulty() -> impl Iterator<Item = &'static Dungeon> {
    EASY.iter().chain(NORMAL.iter().take(40)).chain(HARD.iter())
}

fn room_with(dungeon: &Dungeon, role: Role) -> &Room {
    &dungeon.map[dungeon.map.room_with(role).unwrap()]
}

fn boss(dungeon: &Dungeon) -> Boss {
    room_with(dungeon, Role::Boss).boss.unwrap()
}

fn item(item: Item) -> ThingKind {
    ThingKind::Item(item.into())
}

fn count(dungeon: &Dungeon, wanted: Item) -> usize {
    things(dungeon).filter(|&kind| *kind == item(wanted)).count()
}

fn puzzles(dungeon: &Dungeon, trigger: Trigger) -> impl Iterator<Item = &Thing> {
    dungeon.map.rooms.iter().flat_map(|room| &room.things).filter(move |thing| thing.by == Some(trigger))
}

fn is_boss_out_of_reach(dungeon: &Dungeon) -> bool {
    let lair = room_with(dungeon, Role::Boss).at;
    levelsmith_dungeon::measures::walkthrough(dungeon).iter().all(|step| !step.rooms.contains(&lair))
}

/// Whether the boss's room is out of reach once its weakness is taken away. An eye asks for the bow, as a gate may.
fn is_weakness_needed(dungeon: &Dungeon) -> bool {
    let weakness = item(boss(dungeon).weakness());
    let mut robbed = dungeon.clone();
    for room in &mut robbed.map.rooms {
        room.things.retain(|thing| thing.kind != weakness);
    }
    !is_boss_out_of_reach(dungeon) && is_boss_out_of_reach(&robbed)
}

/// Whether it is out of reach once no gate opens for that weakness.
fn is_a_gate_needed(dungeon: &Dungeon) -> bool {
    let name = boss(dungeon).weakness().name();
    let mut shut = dungeon.clone();
    shut.map.doors.retain(|door| door.gate.needs != Some(Condition::named(name)));
    is_boss_out_of_reach(&shut)
}

/// What every adventure that is not laid out from a mission promises.
#[track_caller]
fn assert_is_adventure(dungeon: &Dungeon) {
    let name = dungeon.meta.name.as_deref().unwrap();
    assert_eq!(validate(dungeon), [], "{name}");
    assert_eq!(count(dungeon, boss(dungeon).weakness()), 1, "{name}");
    assert_eq!(count(dungeon, Item::SmallKey), 0, "{name}");
    assert!(is_weakness_needed(dungeon), "{name}");
    assert!(measure(dungeon, "gates_always_seen") >= 1.0, "{name}");
    assert!(measure(dungeon, "smallest_section") >= 2.0, "{name}");
}

#[test]
fn each_is_built_round_its_weakness_with_ways_back_a_switch_and_a_map() {
    for dungeon in of_each_difficulty() {
        assert_is_adventure(dungeon);
        assert!(is_a_gate_needed(dungeon));
        let measures = levelsmith_dungeon::measures::measures(dungeon);
        let value = |name: &str| measures.iter().find(|measure| measure.name == name).unwrap().value;
        assert_eq!(value("gates_always_seen"), value("gates"));
        assert!(value("one_ways") >= 1.0 && value("short_cuts") >= 1.0 && value("switches") >= 1.0);
        assert_eq!(count(dungeon, Item::Map), 1);
    }
}

#[test]
fn the_weakness_is_the_mini_bosss_reward() {
    for dungeon in of_each_difficulty() {
        let weakness = item(boss(dungeon).weakness());
        let with_champion: Vec<&Room> =
            dungeon.map.rooms.iter().filter(|room| room.things.iter().any(|thing| thing.is_champion)).collect();
        let [room] = with_champion[..] else { panic!("{} rooms have a mini-boss", with_champion.len()) };
        let reward = room.things.iter().find(|thing| thing.kind == weakness).unwrap();
        assert!(reward.is_hidden && room.things.iter().any(|thing| thing.by == Some(Trigger::Clearing)));
    }
}

#[test]
fn a_bow_opens_something_wherever_it_lies() {
    for dungeon in of_each_difficulty().filter(|dungeon| boss(dungeon) != Boss::Watcher) {
        let has_eye = puzzles(dungeon, Trigger::Arrow).next().is_some();
        assert_eq!(count(dungeon, Item::Bow), usize::from(has_eye));
    }
}

#[test]
fn no_room_is_stronger_than_the_one_before_the_boss() {
    for dungeon in of_each_difficulty() {
        let distances = distances(dungeon);
        let lair = dungeon.map.rooms.iter().position(|room| room.role == Some(Role::Boss)).unwrap();
        let guarded = || dungeon.map.rooms.iter().zip(&distances).filter(|(room, _)| room.enemies().next().is_some());
        // The rules have the nearest enemies weaker than the farthest.
        let nearest = guarded().map(|(_, distance)| distance).min().unwrap();
        for (room, distance) in guarded() {
            if distance > nearest && distance.unwrap() + 1 >= distances[lair].unwrap() {
                assert_eq!(room.strength, dungeon.map.rooms[lair].strength);
            }
        }
    }
}

#[test]
fn normal_ones_have_the_shape_of_classic_ones() {
    let all: Vec<_> = NORMAL.iter().map(levelsmith_dungeon::measures::measures).collect();
    for (name, least, most) in [
        ("loops", 2.0, 6.0),
        ("dead_ends", 0.12, 0.3),
        ("route", 0.35, 0.6),
        ("cracked_walls", 2.0, 6.0),
        ("box_fill", 0.45, 0.8),
        ("gates_always_seen", 2.0, 3.0),
    ] {
        let mut values: Vec<f64> = all.iter().flatten().filter(|it| it.name == name).map(|it| it.value).collect();
        values.sort_by(f64::total_cmp);
        let median = values[values.len() / 2];
        assert!((least..=most).contains(&median), "the median of {name} is {median}");
    }
    for wanted in 1..=4 {
        let count = NORMAL.iter().filter(|dungeon| clusters(dungeon).into_iter().max() == Some(wanted - 1)).count();
        assert!(20 * count >= NORMAL.len(), "{count} have {wanted} clusters");
    }
}

#[test]
fn they_differ_in_name_theme_boss_outline_and_ends() {
    fn kinds<T: Ord>(of: impl Fn(&Dungeon) -> T) -> usize {
        NORMAL.iter().map(of).collect::<BTreeSet<T>>().len()
    }
    assert!(kinds(|dungeon| dungeon.meta.name.clone()) >= 110);
    assert_eq!(kinds(|dungeon| (dungeon.meta.skin.clone(), boss(dungeon))), Theme::ALL.len() * Boss::ALL.len());
    assert!(kinds(|dungeon| dungeon.map.rooms.iter().map(|room| room.at).collect::<Vec<_>>()) >= 110);
    for role in [Role::Start, Role::Chalice] {
        assert_eq!(kinds(|dungeon| room_with(dungeon, role).at.x), 8);
        assert_eq!(kinds(|dungeon| room_with(dungeon, role).at.y), 8);
    }
}

#[test]
fn a_bare_layout_has_the_same_ways_and_can_be_won() {
    let generator = generator(&adventure(|_| {}));
    for (seed, full) in (1..=5).zip(NORMAL.iter()) {
        let bare = generator.layout(&Seed::from(seed));
        assert_eq!(bare.map.doors, full.map.doors);
        let broken: Vec<Rule> = validate_layout(&bare).into_iter().map(|problem| problem.rule).collect();
        assert_eq!(broken, []);
    }
}
