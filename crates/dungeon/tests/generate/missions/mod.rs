//! Dungeons that follow a mission, and where a mission's places are drawn.

mod adventures;
mod arrangement;
mod follows;
mod regenerating;
mod sketches;

use std::collections::BTreeSet;
use std::sync::Arc;

use follows::assert_follows;
use levelsmith_base::{
    Chance, Color, Direction, DoorKind, Floor, Item, ItemDef, Role, Room, RoomSet, Seed, Size, Span, Species, Template,
    Terrain, ThingKind, Tile, Trigger, Verdict,
};
use levelsmith_dungeon::game::{DungeonGame, Start};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::mission::{Link, Mission, Place};
use levelsmith_dungeon::rules::validate_layout;
use levelsmith_dungeon::{Difficulty, Dungeon, RuleSet, bot};
use levelsmith_level::{LevelKind, built_in_room_set};
use proptest::prelude::*;
use sketches::{clique, graph, item, put, ring, row, star, tangle};

use crate::{cases, generator, preset, settings};

fn following(mission: &Mission) -> Settings {
    settings(|settings| settings.mission = Some(Arc::new(mission.clone())))
}

/// The dungeons of the first seeds, each checked to follow the mission.
#[track_caller]
fn laid_out_with(settings: &Settings, set: Option<&RoomSet>, seeds: u64) -> Vec<Dungeon> {
    let generator = Generator::new(settings, set).unwrap_or_else(|refusal| panic!("{refusal}"));
    let dungeons: Vec<Dungeon> = (1..=seeds).map(|seed| generator.generate(&Seed::from(seed))).collect();
    for dungeon in &dungeons {
        assert_follows(dungeon, settings.mission.as_ref().unwrap());
    }
    dungeons
}

#[track_caller]
fn laid_out(mission: &Mission, seeds: u64) -> Vec<Dungeon> {
    laid_out_with(&following(mission), None, seeds)
}

fn rooms_of<'a>(dungeon: &'a Dungeon, place: &'a str) -> impl Iterator<Item = &'a Room> {
    dungeon.map.rooms.iter().filter(move |room| room.place.as_deref() == Some(place))
}

#[track_caller]
fn refusal(mission: &Mission, change: impl FnOnce(&mut Settings)) -> String {
    let mut settings = following(mission);
    change(&mut settings);
    Generator::new(&settings, None).map(drop).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn any_valid_mission_is_followed(seed: u64, width in 5..16, height in 5..10, difficulty in 0..3_usize, enemies in 0..4_u32) {
        let mut settings = following(&tangle(14, &mut Chance::new(seed)));
        settings.difficulty = Difficulty::ALL[difficulty];
        settings.enemies = if enemies > 0 { Some(enemies) } else { None };
        let set = if seed.is_multiple_of(4) { built_in_room_set(LevelKind::Dungeon) } else { None };
        if set.is_none() {
            settings.room_size = Some(Size::new(width, height));
        }
        laid_out_with(&settings, set, 2);
    }

    #[test]
    fn any_grid_that_is_accepted_holds_every_seed(seed: u64, width in 1..9) {
        let mut settings = following(&tangle(14, &mut Chance::new(seed)));
        settings.room_size = Some(Size::new(5, 5));
        let fits = |height: &i32| {
            settings.grid = Some(Size::new(width, *height));
            Generator::new(&settings, None).is_ok()
        };
        let lowest = (1..).find(fits).unwrap();
        for dungeon in laid_out_with(&settings, None, 2) {
            prop_assert_eq!(dungeon.map.grid, Size::new(width, lowest));
        }
    }
}

proptest! {
    #![proptest_config(cases(25))]

    #[test]
    fn the_bot_wins_what_follows_a_mission(seed: u64) {
        let dungeon = laid_out(&tangle(10, &mut Chance::new(seed)), 1).remove(0);
        let mut game = DungeonGame::new(Arc::new(dungeon), &Seed::from(seed), &Start::default()).unwrap();
        let proof = bot::prove(&mut game, || true).proof;
        prop_assert_eq!(proof.verdict, Verdict::Won, "{}", proof.reason);
    }
}

#[test]
fn doors_come_before_corridors_and_corridors_before_staircases() {
    let two_links = graph(2, [[0, 1], [0, 1]]);
    for (mission, rooms) in [(row(30), 30), (ring(12), 12), (star(5), 5), (ring(7), 8), (star(7), 8), (two_links, 4)] {
        for dungeon in laid_out(&mission, 10) {
            assert_eq!((dungeon.map.rooms.len(), dungeon.map.stairs.len()), (rooms, 0));
        }
    }
}

#[test]
fn large_and_tangled_graphs_are_followed() {
    let binary_tree = graph(500, (1..500).map(|place| [(place - 1) / 2, place]));
    let mut one_large_place = row(3);
    one_large_place.places[1].rooms = Some(Span::exactly(400));
    for mission in [star(500), binary_tree, clique(20), graph(2, [[0, 1]; 40]), one_large_place] {
        laid_out(&mission, 1);
    }
}

#[test]
fn a_grid_with_no_cell_to_spare_gets_rooms_full_of_staircases() {
    let mut settings = following(&clique(9));
    settings.grid = Some(Size::new(3, 3));
    for dungeon in laid_out_with(&settings, None, 5) {
        assert_eq!((dungeon.map.doors.len(), dungeon.map.stairs.len()), (12, 24));
    }
}

#[test]
fn a_lock_or_a_crack_on_a_staircase_is_in_its_needs() {
    let mut mission = graph(2, [[0, 1]; 4]);
    mission.meta.defs.items.insert("dynamite".into(), ItemDef::new(Some(Item::Bombs), None));
    for kind in [ThingKind::Key(Color::Red), ThingKind::Key(Color::Blue), item("bombs"), item("dynamite"), item("bow")]
    {
        put(&mut mission.places[0], kind);
    }
    for (index, link) in mission.links.iter_mut().enumerate() {
        link.kind = if index < 2 {
            DoorKind::Cracked
        } else {
            DoorKind::Locked([Color::Red, Color::Blue].into_iter().collect())
        };
        link.needs = Some("bow".parse().unwrap());
    }
    let mut settings = following(&mission);
    settings.grid = Some(Size::new(2, 1));
    let map = laid_out_with(&settings, None, 1).remove(0).map;
    let needs: BTreeSet<String> =
        map.stairs.iter().map(|stairs| stairs.gate.needs.as_ref().unwrap().to_string()).collect();
    assert_eq!(Vec::from_iter(needs), ["(bombs or dynamite) and bow", "red-key and blue-key and bow"]);
}

#[test]
fn each_count_of_a_range_is_drawn() {
    let mut mission = row(3);
    mission.places[1].rooms = Some(Span::new(2, 5));
    let counts: BTreeSet<usize> = laid_out(&mission, 40).iter().map(|dungeon| rooms_of(dungeon, "1").count()).collect();
    assert_eq!(Vec::from_iter(counts), [2, 3, 4, 5]);
}

#[test]
fn a_seed_gives_one_map_and_other_seeds_give_others() {
    let mission = Mission::of_dungeon(&preset(Difficulty::Normal).generate(&Seed::from(1)));
    let dungeons = laid_out(&mission, 20);
    assert_eq!(dungeons, laid_out(&mission, 20));
    let shape =
        |dungeon: &Dungeon| dungeon.map.rooms.iter().map(|room| (room.at, room.place.clone())).collect::<Vec<_>>();
    assert_eq!(dungeons.iter().map(shape).collect::<BTreeSet<_>>().len(), 20);
    let bare = generator(&following(&mission)).layout(&Seed::from(1));
    assert_eq!((shape(&bare), validate_layout(&bare)), (shape(&dungeons[0]), Vec::new()));
}

#[test]
fn the_rules_are_classic_only_where_they_are_kept() {
    for &difficulty in Difficulty::ALL {
        for seed in 1..=5 {
            let mut settings = following(&Mission::of_dungeon(&preset(difficulty).generate(&Seed::from(seed))));
            settings.difficulty = difficulty;
            assert_eq!(laid_out_with(&settings, None, 1)[0].rules, RuleSet::Classic, "{difficulty} {seed}");
        }
    }
    assert_eq!(laid_out(&row(5), 1)[0].rules, RuleSet::Free);
}

#[test]
fn a_dungeon_has_its_missions_own_data() {
    let mut mission = row(3);
    mission.meta.name = Some("Crypt".to_owned());
    mission.meta.skin = Some("cave".to_owned());
    mission.meta.defs.items.insert("unused".into(), ItemDef::new(None, None));
    mission.places[0].rooms = Some(Span::exactly(6));
    mission.places[1].rooms = Some(Span::exactly(9));
    mission.places[1].props = serde_json::json!({"music": "slow"}).as_object().cloned();
    for dungeon in laid_out(&mission, 10) {
        assert_eq!(dungeon.meta, mission.meta);
        assert!(rooms_of(&dungeon, "1").all(|room| room.extra.props() == mission.places[1].props.as_ref()));
        assert!(rooms_of(&dungeon, "0").all(|room| room.enemies().next().is_none()));
        assert!(rooms_of(&dungeon, "1").any(|room| room.enemies().next().is_some()));
        assert!(crate::things(&dungeon).all(|kind| *kind != item("unused")));
    }
}

#[test]
fn tags_choose_among_the_generators_own_floors() {
    let mut mission = row(4);
    mission.places[1].rooms = Some(Span::exactly(5));
    for place in &mut mission.places {
        place.tags = vec!["Water".to_owned(), "haunted".to_owned()];
    }
    for room in laid_out(&mission, 10).iter().flat_map(|dungeon| &dungeon.map.rooms) {
        assert!(Tile::all_within(room.floor.size()).any(|tile| room.floor.get(tile) == Terrain::Water));
    }
}

#[test]
fn a_place_gets_the_pre_made_room_with_most_of_its_tags() {
    let mut set = RoomSet::new(Size::new(9, 7));
    for (name, tags) in [("hall", &[][..]), ("pool", &["wet"]), ("cellar", &["dark"]), ("well", &["wet", "dark"])] {
        set.rooms.push_mut(Template::new(name, Floor::new(set.room_size))).tags =
            tags.iter().map(|&tag| tag.to_owned()).collect();
    }
    let mut mission = row(4);
    mission.places[1].tags = vec!["dark".to_owned(), "wet".to_owned()];
    mission.places[3].tags = vec!["wet".to_owned()];
    let dungeons = laid_out_with(&following(&mission), Some(&set), 20);
    let used = |place| -> Vec<&str> {
        let rooms = dungeons.iter().flat_map(|dungeon| rooms_of(dungeon, place));
        Vec::from_iter(rooms.map(|room| room.template.as_deref().unwrap()).collect::<BTreeSet<_>>())
    };
    assert_eq!(
        [used("1"), used("3"), used("2")],
        [&["well"][..], &["pool", "well"], &["cellar", "hall", "pool", "well"]]
    );

    mission.places[2].tags = vec!["drak".to_owned()];
    let refusal = Generator::new(&following(&mission), Some(&set)).unwrap_err().to_string();
    assert!(refusal.contains("The place \"2\"") && refusal.ends_with("The nearest tag is \"dark\"."), "{refusal}");
}

#[test]
fn a_place_is_turned_so_that_its_pre_made_room_suits_its_doors() {
    let mut set = RoomSet::new(Size::new(9, 7));
    for (name, sides) in [
        ("hall", &Direction::ALL[..]),
        ("bridge", &[Direction::Left, Direction::Right]),
        ("chalice", &[Direction::Down]),
    ] {
        let template = set.rooms.push_mut(Template::new(name, Floor::new(set.room_size)));
        template.tags.push(name.to_owned());
        template.doors = sides.iter().copied().collect();
    }
    let mut mission = ring(12);
    mission.links.push(Link::new("4", "12"));
    mission.places.push(Place::new("12"));
    mission.places[12].role = mission.places[11].role.take();
    for place in [2, 7] {
        mission.places[place].tags.push("bridge".to_owned());
    }
    for dungeon in laid_out_with(&following(&mission), Some(&set), 20) {
        let template =
            |place| rooms_of(&dungeon, place).map(|room| room.template.as_deref().unwrap()).collect::<Vec<_>>();
        assert_eq!(["2", "7", "12"].map(template), [["bridge"], ["bridge"], ["chalice"]]);
    }
}

#[test]
fn what_leaves_no_room_or_makes_no_sense_is_refused_with_its_cause() {
    let mut ambush = row(3);
    ambush.places[1].ambush = true;
    let mut no_chalice = row(3);
    no_chalice.places[2].role = Some(Role::Boss);
    for (said, cause) in [
        (
            refusal(&row(10), |it| it.grid = Some(Size::new(3, 3))),
            "needs at least 10 rooms, but a 3x3 grid has 9 cells",
        ),
        (
            refusal(&graph(2, [[0, 1]; 30]), |it| it.grid = Some(Size::new(2, 1))),
            "4 rooms to hold its links and things",
        ),
        (refusal(&row(3), |it| it.grid = Some(Size::new(300, 3))), "Each side of a grid"),
        (refusal(&row(3), |it| it.rooms = Some(Span::exactly(9))), "The mission decides the rooms"),
        (refusal(&row(3), |it| it.switches = Some(Span::exactly(1))), "The mission decides the switches"),
        (refusal(&ambush, |it| it.enemies = Some(0)), "\"1\" has an enemy or an ambush"),
        (refusal(&ambush, |it| it.without_species = Species::ALL.to_vec()), "every species is left out"),
        (refusal(&no_chalice, |_| {}), "mission.places"),
        (refusal(&graph(3, [[0, 2]]), |_| {}), "dungeon.winnable"),
    ] {
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_missions_puzzles_get_their_blocks_and_enemies_and_are_won() {
    let mut mission = row(5);
    put(&mut mission.places[0], ThingKind::Item(Item::Bow.into()));
    for (place, &trigger) in (1..).zip(Trigger::ALL) {
        for _ in 0..if trigger == Trigger::Block { 2 } else { 1 } {
            let switch = ThingKind::Switch { name: trigger.name().into(), sets: Some(true) };
            put(&mut mission.places[place], switch).by = Some(trigger);
        }
        mission.links[place].needs = trigger.name().parse().ok();
    }
    for (seed, dungeon) in (0..).zip(laid_out(&mission, 6)) {
        let things = dungeon.map.rooms.iter().flat_map(|room| &room.things);
        assert_eq!(things.filter(|thing| thing.by.is_some()).count(), 4);
        if seed < 2 {
            let mut game = DungeonGame::new(Arc::new(dungeon), &Seed::from(seed), &Start::default()).unwrap();
            assert_eq!(bot::prove(&mut game, || true).proof.verdict, Verdict::Won);
        }
    }
}
