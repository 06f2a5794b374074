//! What is in an adventure's rooms.

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_base::{
    Decor, Floor, Item, Name, Role, Room, RoomGraph, RoomSet, Seed, Size, Species, SpeciesDef, Spot, SpotKind, Style,
    Template, Terrain, Thing, ThingKind, Tile, TileSet, Trigger,
};
use levelsmith_dungeon::generate::{Generator, Part, Settings};
use levelsmith_dungeon::measures::access;
use levelsmith_dungeon::rules::validate;
use levelsmith_dungeon::{Difficulty, Dungeon};

use crate::{dungeons, generator, settings};

fn adventure(change: impl FnOnce(&mut Settings)) -> Settings {
    settings(|settings| {
        settings.style = Style::Adventure;
        change(settings);
    })
}

fn normal_adventures(count: u64) -> Vec<Dungeon> {
    dungeons(&generator(&adventure(|_| {})), count).collect()
}

fn rooms_of(dungeons: &[Dungeon]) -> impl Iterator<Item = &Room> {
    dungeons.iter().flat_map(|dungeon| &dungeon.map.rooms)
}

fn species_in(room: &Room) -> impl Iterator<Item = &Name<Species>> {
    room.things.iter().filter_map(|thing| if let ThingKind::Enemy(name) = &thing.kind { Some(name) } else { None })
}

fn worked_by(room: &Room, trigger: Trigger) -> impl Iterator<Item = &Thing> {
    room.things.iter().filter(move |thing| thing.by == Some(trigger))
}

fn is_hazard(thing: &&Thing) -> bool {
    matches!(thing.kind, ThingKind::Hazard(_))
}

#[test]
fn rooms_of_any_size_keep_the_rules() {
    for (width, height) in [(5, 5), (6, 5), (5, 12), (8, 6), (9, 7), (12, 8), (14, 7), (21, 13), (32, 5), (32, 32)] {
        for &difficulty in Difficulty::ALL {
            let settings = adventure(|settings| {
                settings.difficulty = difficulty;
                settings.room_size = Some(Size::new(width, height));
            });
            let made: Vec<Dungeon> = dungeons(&generator(&settings), 3).collect();
            assert!(rooms_of(&made).any(|room| room.enemies().next().is_some()), "{width} x {height}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_rooms_whatever_seeds_came_before() {
    let last = normal_adventures(12).pop().unwrap();
    assert_eq!(generator(&adventure(|_| {})).generate(&Seed::from(12)), last);
}

#[test]
fn puzzles_come_in_every_size_and_eyes_are_out_of_reach() {
    let made = normal_adventures(30);
    let mut plates_and_blocks = BTreeSet::new();
    let mut eyes = 0;
    for room in rooms_of(&made) {
        plates_and_blocks.insert((worked_by(room, Trigger::Block).count(), TileSet::blocks(&room.floor).len()));
        for eye in worked_by(room, Trigger::Arrow) {
            assert_eq!(TileSet::walkable(&room.floor).flood(eye.at).len(), 1);
            eyes += 1;
        }
    }
    for wanted in [(0, 2), (0, 3), (1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (3, 4)] {
        assert!(plates_and_blocks.contains(&wanted), "{wanted:?}");
    }
    assert!(eyes >= 10, "{eyes}");
}

#[test]
fn each_theme_has_its_own_mix_and_few_are_slimes_or_bats() {
    let made = normal_adventures(60);
    let mut counts: BTreeMap<(&str, &Name<Species>), usize> = BTreeMap::new();
    for dungeon in &made {
        for species in dungeon.map.rooms.iter().flat_map(species_in) {
            *counts.entry((dungeon.meta.skin.as_deref().unwrap(), species)).or_default() += 1;
        }
    }
    let total = |is_counted: &dyn Fn(&str, &Name<Species>) -> bool| -> usize {
        counts.iter().filter(|&(&(theme, species), _)| is_counted(theme, species)).map(|(_, count)| count).sum()
    };
    let vermin = total(&|_, name| matches!(name, Name::BuiltIn(Species::Slime | Species::Bat)));
    assert!(vermin * 100 < total(&|_, _| true) * 40, "{counts:?}");
    let percent = |theme: &str, species: Species| {
        100 * total(&|own, name| own == theme && *name == species.into()) / total(&|own, _| own == theme)
    };
    assert!(percent("cave", Species::Bat) > 2 * percent("stone", Species::Bat));
    assert!(percent("ice", Species::Archer) > 2 * percent("cave", Species::Archer));
    assert!(percent("stone", Species::Skeleton) > 2 * percent("ice", Species::Skeleton));
}

#[test]
fn knights_and_wizards_wait_for_what_answers_them() {
    let generator = generator(&adventure(|_| {}));
    for old in dungeons(&generator, 15) {
        let again = generator.regenerate(&old, Part::Enemies, &Seed::new("again")).unwrap();
        for dungeon in [old, again] {
            for (room, access) in dungeon.map.rooms.iter().zip(access(&dungeon)) {
                let has = |item: Item| access.items.contains(&item.into());
                let holds = |species: Species| species_in(room).any(|name| *name == species.into());
                assert!(!holds(Species::Knight) || has(Item::Bombs));
                assert!(!holds(Species::Wizard) || has(Item::Bow) || has(Item::Shield));
            }
        }
    }
}

#[test]
fn one_room_is_a_champions_ambush_and_the_one_before_the_boss_is_full() {
    for dungeon in normal_adventures(20) {
        let has_champion = |room: &&Room| room.enemies().any(|enemy| enemy.is_champion);
        let lairs: Vec<&Room> = dungeon.map.rooms.iter().filter(has_champion).collect();
        assert_eq!(lairs.iter().map(|room| room.ambush).collect::<Vec<_>>(), [true]);
        let graph = RoomGraph::new(&dungeon.map);
        let beside_boss = graph.passages_from(dungeon.map.room_with(Role::Boss).unwrap());
        let before = beside_boss.map(|way| &dungeon.map[way.to]).find(|room| room.role.is_none()).unwrap();
        assert!(has_champion(&before) || before.enemies().count() == dungeon.limits.enemies as usize);
    }
}

#[test]
fn hazards_keep_off_entrances_and_ornaments_hide_nothing() {
    let made = normal_adventures(20);
    for dungeon in &made {
        let graph = RoomGraph::new(&dungeon.map);
        for (id, room) in dungeon.map.rooms_by_id() {
            let entrances = graph.entrances_of(id);
            for hazard in room.things.iter().filter(is_hazard) {
                assert!(entrances.tiles(room).all(|entrance| entrance.steps_to(hazard.at) >= 3));
            }
            let size = room.floor.size();
            for &Decor { at, .. } in room.decoration.iter() {
                if at.is_within(size) {
                    let is_under = |thing: &Thing| thing.at == at && (thing.by.is_some() || is_hazard(&thing));
                    assert_eq!(room.floor.get(at), Terrain::Floor);
                    assert!(!entrances.stairs().contains(&at) && !room.things.iter().any(is_under));
                } else {
                    assert!(at.x.abs_diff(size.middle().x) > 1 && at.y.abs_diff(size.middle().y) > 1);
                }
            }
        }
        assert!(dungeon.map.rooms.iter().filter(|room| room.decoration.is_empty()).count() <= 2);
    }
    assert!(rooms_of(&made).flat_map(|room| &room.things).filter(is_hazard).count() > 100);
}

#[test]
fn the_settings_say_which_species_come_and_how_many() {
    let own = Name::Own("warlock".into());
    for most in [0, 1, 12] {
        let settings = adventure(|settings| {
            settings.enemies = Some(most);
            settings.without_species = Species::ALL.iter().copied().filter(|&it| it != Species::Knight).collect();
            settings.defs.species.insert("warlock".into(), SpeciesDef::new(Species::Wizard, None));
        });
        let made: Vec<Dungeon> = dungeons(&generator(&settings), 6).collect();
        let met: BTreeSet<Name<Species>> = rooms_of(&made).flat_map(species_in).cloned().collect();
        let wanted = if most == 0 { BTreeSet::new() } else { BTreeSet::from([Species::Knight.into(), own.clone()]) };
        assert_eq!(met, wanted);
        assert_eq!(rooms_of(&made).map(|room| room.enemies().count()).max(), Some(most as usize));
    }
}

#[test]
fn a_room_set_gives_all_rooms_but_those_that_it_cannot_mark() {
    let mut hall = Template::new("hall", Floor::new(Size::new(13, 7)));
    hall.floor.set(Tile::new(4, 2), Terrain::Water);
    let marked = [Tile::new(3, 1), Tile::new(9, 1), Tile::new(3, 5), Tile::new(9, 5), Tile::new(4, 3), Tile::new(8, 3)];
    hall.spots.extend(marked.map(|at| Spot { at, kind: SpotKind::Enemy }));
    let mut set = RoomSet::new(Size::new(13, 7));
    set.rooms.push(hall);
    let made: Vec<Dungeon> = dungeons(&Generator::new(&adventure(|_| {}), Some(&set)).unwrap(), 8).collect();
    for room in rooms_of(&made) {
        let has_puzzle = worked_by(room, Trigger::Block).chain(worked_by(room, Trigger::Arrow)).next().is_some();
        assert_eq!(room.template.is_none(), has_puzzle || room.boss.is_some(), "{room:?}");
        assert!(room.template.is_none() || room.enemies().all(|enemy| marked.contains(&enemy.at)));
    }
}

/// The things of `room`, wherever they stand.
fn contents(room: &Room) -> Vec<String> {
    let mut things = room.things.clone();
    for thing in &mut things {
        thing.at = Tile::default();
    }
    let mut contents: Vec<String> = things.iter().map(|thing| format!("{thing:?}")).collect();
    contents.sort();
    contents
}

#[test]
fn a_new_floor_keeps_the_puzzle_and_the_designers_decoration() {
    let generator = generator(&adventure(|_| {}));
    for mut old in dungeons(&generator, 4) {
        let own = Decor::new(Tile::new(0, -1), "main", 6);
        for room in &mut old.map.rooms {
            room.decoration = room.decoration.under(&vec![own.clone()].into());
        }
        for (place, room) in old.map.rooms.iter().enumerate().filter(|(_, room)| room.boss.is_none()) {
            let new = generator.regenerate(&old, Part::Floor(room.at), &Seed::new("again")).unwrap();
            assert_eq!(validate(&new), []);
            let rebuilt = &new.map.rooms[place];
            assert_ne!(rebuilt.floor, room.floor);
            assert_eq!(contents(rebuilt), contents(room));
            assert!(rebuilt.decoration.contains(&own));
            let is_on_floor = |at: Tile| !at.is_within(new.map.room_size) || rebuilt.floor.get(at) == Terrain::Floor;
            assert!(rebuilt.decoration.iter().all(|decor| is_on_floor(decor.at)));
        }
    }
}

#[test]
fn new_enemies_leave_all_else_and_keep_the_mini_boss() {
    let generator = generator(&adventure(|_| {}));
    for mut old in dungeons(&generator, 12) {
        let mut new = generator.regenerate(&old, Part::Enemies, &Seed::new("again")).unwrap();
        assert_eq!(validate(&new), []);
        assert_ne!(new, old);
        for dungeon in [&mut old, &mut new] {
            for room in &mut dungeon.map.rooms {
                let has_champion = room.enemies().any(|enemy| enemy.is_champion);
                room.things.retain(|thing| !matches!(thing.kind, ThingKind::Enemy(_)));
                room.ambush &= has_champion;
                room.strength = 1;
            }
        }
        assert_eq!(new, old);
    }
}
