//! Stages of the built-in rooms: how they are made, how they play, and how that is drawn.

#![expect(clippy::unwrap_used, reason = "a helper of a test fails as the test does")]

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_art::{Point, Scene, Shape, TILE, palette, stage};
use levelsmith_base::{
    Bot, Button, Game, Input, Outcome, Person, Seed, Skill, SpotKind, Style, Verdict, play, stable_hash,
};
use levelsmith_level::{Level, LevelKind, Save, built_in_room_set};
use levelsmith_stage::bot::{StageBot, prove, prove_as};
use levelsmith_stage::game::{self, Phase, StageGame, Start, Upgrade};
use levelsmith_stage::generate::{self, Generator, Settings};
use levelsmith_stage::{Stage, rules};

fn stages(count: u64) -> impl Iterator<Item = Stage> {
    let generator = Generator::new(&Settings::default(), built_in_room_set(LevelKind::Stage).unwrap()).unwrap();
    (0..count).map(move |seed| generator.generate(&Seed::from(seed)).unwrap())
}

fn games(count: u64, start: &Start) -> impl Iterator<Item = StageGame> {
    stages(count).map(|stage| StageGame::new(Arc::new(stage), &Seed::default(), start).unwrap())
}

fn scene(game: &StageGame) -> Scene {
    stage::scene(game, &|button| button.to_string())
}

#[test]
fn every_built_in_room_has_its_spots_and_is_used() {
    let set = built_in_room_set(LevelKind::Stage).unwrap();
    let mut used = BTreeSet::new();
    for room in &set.rooms {
        let is_start = room.tags.iter().any(|tag| tag == "start");
        let kinds: &[_] = if is_start { &[SpotKind::Role] } else { &[SpotKind::Chest, SpotKind::Exit] };
        for kind in kinds.iter().chain([&SpotKind::Spawner]) {
            assert!(room.spots.iter().any(|spot| spot.kind == *kind), "{} has no {kind} spot", room.name);
        }
    }
    for stage in stages(300) {
        assert_eq!(rules::validate(&stage), []);
        let template = |cell| &stage.map.room(cell).unwrap().template;
        assert!(stage.map.doors.iter().all(|door| template(door.between[0]) != template(door.between[1])));
        used.extend(stage.map.rooms.into_iter().filter_map(|room| room.template));
    }
    assert!(used.len() == set.rooms.len() && used.len() >= 20);
}

/// If this fails, stored seeds or replays have changed: raise the revision.
#[test]
fn seeds_and_replays_stay_the_same() {
    let files: String = stages(20).map(|stage| Level::from(stage).to_text()).collect();
    let stage = Arc::new(stages(1).next().unwrap());
    let mut game = StageGame::at_revision(stage, &Seed::default(), &Start::default(), 1).unwrap();
    let ticks = prove(&mut game, || true).proof.inputs.ticks();
    let played = (ticks, game.summary().tally.damage_dealt, game.summary().gold);
    assert_eq!(
        ((generate::REVISION, stable_hash(files.as_bytes())), played),
        ((1, 1_910_720_351_091_666_844), (1991, 984, 27))
    );
}

#[test]
fn the_bot_wins_and_a_hero_who_stands_still_dies() {
    for mut game in games(12, &Start::default()) {
        assert_eq!(prove(&mut game.clone(), || true).proof.verdict, Verdict::Won);
        for tick in 0..5 * 60 * 60 {
            game.step(if tick % 2 == 0 { Button::Choose1.into() } else { Input::default() });
        }
        assert_eq!(game.outcome(), Outcome::Lost);
    }
}

#[test]
fn every_moment_is_drawn_and_cards_are_offered_only_while_they_can_be_chosen() {
    let mut start = Start::default();
    let mut cards = 0;
    start.growth.upgrades.extend(Upgrade::ALL.iter().map(|&upgrade| (upgrade, 1)));
    start.stage = 2;
    for mut game in games(1, &start) {
        let mut bot = StageBot::default();
        while !game.is_over() {
            game.step(bot.next_input(&game).unwrap());
            let can_choose = matches!(game.phase(), Phase::Choosing(offer) if offer.chosen.is_none());
            let drawn = scene(&game);
            assert_eq!(stage::cards(&game).len(), if can_choose { 3 } else { 0 });
            assert!(stage::cards(&game).iter().all(|(card, ..)| drawn.bounds.union(*card) == drawn.bounds));
            cards += stage::cards(&game).len();
        }
    }
    assert!(cards > 0);
}

#[test]
fn a_crowd_is_drawn_as_one_batch_of_sprites() {
    let mut start = Start::default();
    start.horde = 10_000;
    let shapes = scene(&games(1, &start).next().unwrap()).shapes;
    let longest_batch = shapes.split(|shape| !matches!(shape, Shape::Sprite(_))).map(<[_]>::len).max();
    assert!(longest_batch >= Some(10_000), "{longest_batch:?}");
}

#[test]
fn an_arrow_points_to_each_door_that_is_out_of_sight() {
    let mut pointed_out = 0;
    for game in games(8, &Start::default()) {
        let world = game.world();
        let drawn = scene(&game);
        let mut tips = Vec::new();
        for shape in &drawn.shapes {
            if let Shape::Polygon { points, fill } = shape
                && *fill == palette::INK
            {
                tips.push(points[0] - stage::HERO_POINT);
            }
        }
        for side in world.chamber(game.room()).unwrap().doors.iter() {
            let door =
                world.middle(game.room(), world.stage().map.room_size.doorstep(side).step(side)) - game.hero().at;
            let door = Point::new(door.x as f32, door.y as f32) * (TILE / game::TILE as f32);
            let heading = |offset: Point| offset * offset.distance_to(Point::ZERO).recip();
            let has_arrow = tips.iter().any(|&tip| heading(tip).distance_to(heading(door)) < 0.05);
            let is_in_sight = drawn.bounds.grown(-6.0).contains(stage::HERO_POINT + door);
            assert_eq!(has_arrow, !is_in_sight, "the door on the side {side}");
            pointed_out += usize::from(has_arrow);
        }
        assert!(tips.iter().all(|&tip| drawn.bounds.contains(stage::HERO_POINT + tip)));
    }
    assert!(pointed_out > 0);
}

#[test]
fn a_person_plays_worse_than_the_bot_and_their_replay_holds() {
    let mut damage_taken = [0; 2];
    for beginning in games(2, &Start::default()) {
        let perfect = Person::new(Skill::Perfect, &Seed::from(9));
        let mut game = beginning.clone();
        assert_eq!(prove_as(&mut game, perfect, || true), prove(&mut beginning.clone(), || true));
        damage_taken[0] += game.summary().tally.damage_taken;

        let mut game = beginning.clone();
        let proof = prove_as(&mut game, Person::new(Skill::Casual, &Seed::default()), || true).proof;
        let mut replayed = beginning;
        play(&mut replayed, &proof.inputs);
        assert_eq!((replayed.outcome(), replayed.summary()), (Outcome::Won, game.summary()));
        damage_taken[1] += game.summary().tally.damage_taken;
    }
    assert!(damage_taken[1] > 2 * damage_taken[0], "{damage_taken:?}");
}

#[test]
fn a_card_tells_each_figure_that_it_changes() {
    let hero = games(1, &Start::default()).next().unwrap().hero_sheet();
    let changes = |upgrade| {
        let changed = stage::stat_lines(&hero, &hero.with(upgrade)).into_iter().filter(|line| line.after.is_some());
        changed.map(|line| format!("{} {}", line.name, line.text())).collect::<Vec<_>>()
    };
    assert_eq!(changes(Upgrade::Insight), ["Intelligence 5→9", "Magic damage 10→18", "Crit chance 9%→16%"]);
    assert_eq!(changes(Upgrade::Focus), ["Cooldown rate 100%→130%"]);
}

fn adventures() -> Generator {
    let mut settings = Settings::default();
    settings.style = Style::Adventure;
    Generator::new(&settings, built_in_room_set(LevelKind::Stage).unwrap()).unwrap()
}

#[test]
fn the_adventures_of_a_run_are_valid_and_each_is_another_place() {
    let generator = adventures();
    for run in (0..12).map(Seed::from) {
        let mut skins = Vec::new();
        for number in 1..=6 {
            let stage = generator.generate(&generate::seed_in_run(&run, number, Style::Adventure)).unwrap();
            assert_eq!(rules::validate(&stage), []);
            assert!(stage.meta.name.is_some() && stage.breeds.len() == 2);
            assert!(stage.map.rooms.iter().all(|room| !room.decoration.is_empty()));
            skins.push(stage.meta.skin.unwrap());
        }
        assert!(skins.windows(4).all(|four| BTreeSet::from_iter(four).len() == 4), "{skins:?}");
    }
}

#[test]
fn an_adventure_has_the_decoration_of_no_skin_but_the_one_that_it_wears() {
    let mut settings = levelsmith_level::Settings::new(LevelKind::Stage);
    let classic = levelsmith_level::Generator::new(&settings, None).unwrap().generate(&Seed::from(1)).unwrap();
    settings.options.set_style(Style::Adventure);
    for (skin, has_theme) in [(None, true), (Some("cave"), true), (Some("mine.json"), false)] {
        settings.meta.skin = skin.map(str::to_owned);
        let generator = levelsmith_level::Generator::new(&settings, None).unwrap();
        for level in [generator.generate(&Seed::from(1)), generator.regenerate(&classic, &Seed::from(1))] {
            let Ok(Level::Stage(stage)) = level else { panic!("it is no stage") };
            assert_eq!(stage.meta.skin.as_deref(), skin.or(Some("ice")));
            assert_eq!([stage.meta.name.is_some(), !stage.map.rooms[0].decoration.is_empty()], [has_theme; 2]);
        }
    }
}

#[test]
fn a_regenerated_adventure_keeps_its_look_and_its_rooms_suit_it() {
    let generator = adventures();
    let set = built_in_room_set(LevelKind::Stage).unwrap();
    let mut stages = (0..).map(|seed| generator.generate(&Seed::from(seed)).unwrap());
    let old = stages.find(|stage| stage.meta.skin.as_deref() == Some("ice")).unwrap();
    let mut rooms = Vec::new();
    for seed in 0..8 {
        let new = generator.regenerate(&old, &Seed::from(seed)).unwrap();
        assert_eq!((&new.meta, &new.breeds), (&old.meta, &old.breeds));
        rooms.extend(new.map.rooms);
    }
    let wet: Vec<_> = set.rooms.iter().filter(|template| template.has_tag(&["water"])).map(|room| &room.name).collect();
    let wet_rooms = rooms.iter().filter(|room| wet.contains(&room.template.as_ref().unwrap())).count();
    assert!(wet_rooms * 4 > rooms.len() * 3, "{wet_rooms} of {}", rooms.len());
}
