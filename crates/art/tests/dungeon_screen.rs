//! The dungeon game's screens, through whole games.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_art::{BuiltInSkin, Rect, Scene, Shape, Sprite, dungeon_play};
use levelsmith_base::{
    Boss, Bot, Button, Buttons, Chance, Colors, Game, Item, Role, Seed, Size, Span, TICKS_PER_SECOND, Theme,
};
use levelsmith_battle::Fight;
use levelsmith_dungeon::bot::DungeonBot;
use levelsmith_dungeon::game::view::Phase;
use levelsmith_dungeon::game::{BUTTONS, DungeonGame, Start};
use levelsmith_dungeon::generate::{Generator, Settings};
use levelsmith_dungeon::{Difficulty, Dungeon};

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);

fn game(settings: &Settings, start: &Start) -> DungeonGame {
    let level = Generator::new(settings, None).expect("the settings can be met").generate(&Seed::from(3));
    DungeonGame::new(Arc::new(level), &Seed::default(), start).expect("it has a start")
}

fn laden() -> Start {
    let mut start = Start::default();
    start.keys = Colors::ALL;
    start.items = Item::ALL.repeat(3);
    start.stats.hearts = 16;
    start.stats.coins = 99_999;
    start
}

fn sprites(scene: &Scene) -> impl Iterator<Item = Rect> {
    scene.shapes.iter().filter_map(|shape| if let Shape::Sprite(stamp) = shape { Some(stamp.rect) } else { None })
}

#[test]
fn every_moment_of_a_proof_and_of_random_play_can_be_drawn() {
    let settings = Settings::preset(Difficulty::Hard);
    let mut proven = game(&settings, &Start::default());
    let mut bot = DungeonBot::default();
    let mut mashed = game(&settings, &laden());
    let mut chance = Chance::new(1);
    let mut held = Buttons::NONE;
    for tick in 0..100_000 {
        if chance.odds(1, 12) {
            held = BUTTONS.iter().copied().filter(|_| chance.odds(1, 5)).collect();
        }
        mashed.step(held.into());
        proven.step(bot.next_input(&proven).expect("the bot wins"));
        for game in [&proven, &mashed].into_iter().filter(|game| tick % 37 == 0 || game.is_over()) {
            let scene = dungeon_play::scene(game);
            assert_eq!(scene.bounds, SCREEN);
            assert!(sprites(&scene).all(|rect| rect.width() >= 0.0 && rect.height() >= 0.0), "on tick {tick}");
        }
        if proven.is_over() {
            return;
        }
    }
    panic!("the proof did not end");
}

#[test]
fn the_room_and_the_fullest_pause_screen_fit_whatever_the_sizes() {
    for (rooms, size) in [(14, Size::new(13, 7)), (300, Size::new(32, 32)), (14, Size::new(32, 7))] {
        let mut settings = Settings::preset(Difficulty::Easy);
        settings.rooms = Some(Span::exactly(rooms));
        settings.room_size = Some(size);
        let mut game = game(&settings, &laden());
        for button in [Button::Pause, Button::Sword, Button::Right] {
            let outside =
                sprites(&dungeon_play::scene(&game)).find(|rect| rect.union(SCREEN.grown(0.1)) != SCREEN.grown(0.1));
            assert_eq!(outside, None, "{rooms} rooms of {size}");
            game.step(button.into());
        }
    }
}

#[test]
fn hints_name_the_controls_that_they_are_given() {
    let game = game(&Settings::preset(Difficulty::Easy), &laden());
    let named = |name: &str| dungeon_play::scene_with_controls(&game, &|_| name.to_owned());
    assert_eq!(named("K"), dungeon_play::scene(&game));
    assert_ne!(named("X"), dungeon_play::scene(&game));
}

/// A game in a battle against a skeleton that stood in front of the hero.
fn in_battle() -> DungeonGame {
    let text = r#"{"format": "levelsmith", "version": 1, "kind": "dungeon", "difficulty": "easy", "grid": [1, 1],
      "room_size": [5, 9], "limits": {"rooms": [1, 9], "stairs": 0, "enemies": 3}, "doors": [],
      "rooms": [{"at": [0, 0], "role": "start", "spot": [2, 0], "strength": 4,
        "tiles": [".....", ".....", ".....", ".....", "~~~~~", "~~.~~", "~~~~~", ".....", "....."],
        "things": [{"at": [2, 5], "type": "enemy", "species": "skeleton"}]}]}"#;
    let level = levelsmith_level::read(text).expect("a readable file").into_level().expect("a level");
    let mut start = Start::default();
    start.items = vec![Item::RpgBoy, Item::Food];
    start.stats.hearts = 12;
    let dungeon = Arc::new(level.as_dungeon().expect("a dungeon").clone());
    let mut game = DungeonGame::new(dungeon, &Seed::default(), &start).expect("it has a start");
    press_until(&mut game, Button::Item, |game| matches!(game.phase(), Phase::Battle { .. }));
    game
}

fn press_until(game: &mut DungeonGame, button: Button, is_done: impl Fn(&DungeonGame) -> bool) {
    for _ in 0..2000 {
        if is_done(game) {
            return;
        }
        game.step(button.into());
        game.step(Buttons::NONE.into());
    }
    panic!("{button} never did it");
}

fn fight(game: &DungeonGame) -> &Fight {
    let Phase::Battle { battle, .. } = game.phase() else { panic!("the battle is over") };
    battle.fight()
}

fn times_on_the_pause_screen(game: &DungeonGame, sprite: Sprite) -> usize {
    let mut paused = game.clone();
    paused.step(Button::Pause.into());
    assert!(paused.is_paused());
    let shapes = dungeon_play::scene(&paused).shapes;
    shapes.iter().filter(|shape| matches!(shape, Shape::Sprite(stamp) if stamp.sprite == sprite)).count()
}

#[test]
fn the_pause_screen_shows_the_hearts_and_the_food_that_a_battle_has_left() {
    let mut game = in_battle();
    press_until(&mut game, Button::Sword, |game| fight(game).hero().health().0 < 24);
    let health = usize::from(fight(&game).hero().health().0);
    assert_eq!(times_on_the_pause_screen(&game, levelsmith_art::sprites::heart()), health / 2);

    let food = levelsmith_art::sprites::item(Item::Food);
    assert_eq!(times_on_the_pause_screen(&game, food), 2, "in its slot, and by its name");
    let is_at = |game: &DungeonGame, row| matches!(game.phase(), Phase::Battle { battle, .. } if battle.menu().is_some_and(|(_, cursor)| cursor == row));
    // The third command lists what can be eaten.
    press_until(&mut game, Button::Down, |game| is_at(game, 2));
    press_until(&mut game, Button::Sword, |game| fight(game).usable_items().all(|(item, _)| item != Item::Food));
    assert_eq!(times_on_the_pause_screen(&game, food), 0);
}

/// A game whose second room has the fields `room`.
fn fight_in(room: &str, items: &[Item]) -> DungeonGame {
    let tiles = format!("\"tiles\": {:?}", ["............."; 7]);
    let text = format!(
        r#"{{"format": "levelsmith", "version": 2, "kind": "dungeon", "difficulty": "easy", "grid": [3, 1],
      "room_size": [13, 7], "limits": {{"rooms": [1, 9], "stairs": 0, "enemies": 3}},
      "doors": [{{"between": [[0, 0], [1, 0]], "type": "open"}}, {{"between": [[1, 0], [2, 0]], "type": "open"}}],
      "rooms": [{{"at": [0, 0], "role": "start", {tiles}}}, {{"at": [1, 0], "strength": 3, {room}, {tiles}}}, {{"at": [2, 0], "role": "chalice", {tiles}}}]}}"#
    );
    let level = levelsmith_level::read(text).expect("a readable file").into_level().expect("a level");
    let mut start = Start::default();
    start.items = items.to_vec();
    DungeonGame::new(Arc::new(level.as_dungeon().expect("a dungeon").clone()), &Seed::default(), &start)
        .expect("it has a start")
}

#[test]
fn each_boss_is_drawn_in_its_own_art_through_its_whole_fight() {
    for &boss in Boss::ALL {
        let mut game = fight_in(&format!(r#""role": "boss", "boss": "{boss}""#), &[boss.weakness()]);
        let own = levelsmith_art::Skin::built_in().role_in(Role::Boss, &game.level().map.rooms[1]);
        let is_own = |shape: &Shape| matches!(shape, Shape::Sprite(stamp) if stamp.sprite == own);
        let mut bot = DungeonBot::default();
        let mut was_seen = false;
        while !game.is_over() {
            game.step(bot.next_input(&game).expect("the bot wins"));
            if game.ticks().is_multiple_of(9) {
                let scene = dungeon_play::scene(&game);
                was_seen |= scene.shapes.iter().any(is_own);
                assert!(sprites(&scene).all(|rect| rect.width() >= 0.0 && rect.height() >= 0.0), "the {boss}");
            }
        }
        assert!(was_seen && own != levelsmith_art::sprites::boss(), "the {boss}");
    }
}

#[test]
fn a_warning_has_both_darker_and_lighter_pixels_than_the_floor_of_every_skin() {
    let mut game = fight_in(r#""role": "boss", "boss": "wyrm""#, &[]);
    let mut bot = DungeonBot::default();
    while !game.arena().marks.iter().any(|mark| mark.age == 30) {
        game.step(bot.next_input(&game).expect("the bot plays on"));
    }
    let farthest = game.arena().marks.iter().map(|mark| mark.at).max_by_key(|at| at.steps_to(game.summary().tile));
    let marked = farthest.expect("there are marks");
    for skin in BuiltInSkin::ALL {
        let image = dungeon_play::scene_with_skin(&game, &|_| String::new(), skin.skin()).to_image(1.0);
        let image = image.expect("the screen is small");
        // A tile of a room of this size is 20 pixels wide, and the first begins at 30, 20.
        let lightness =
            |x: i32, y: i32| image.pixel((30 + 20 * marked.x + x) as u32, (20 + 20 * marked.y + y) as u32).g;
        let tile: Vec<u8> = (0..20).flat_map(|y| (0..20).map(move |x| lightness(x, y))).collect();
        assert!(tile.iter().any(|&it| it < 40) && tile.iter().any(|&it| it > 170), "in the {skin} skin");
    }
}

/// The first tick of `game`'s level, after `change`.
fn begun_again(game: &DungeonGame, change: impl FnOnce(&mut Dungeon)) -> DungeonGame {
    let mut level = Dungeon::clone(game.level());
    change(&mut level);
    DungeonGame::new(Arc::new(level), &Seed::default(), &Start::default()).expect("it has a start")
}

#[test]
fn a_levels_name_is_shown_as_it_begins_and_then_goes() {
    let mut nameless = fight_in(r#""ambush": false"#, &[]);
    let mut named = begun_again(&nameless, |level| level.meta.name = Some("The Deep Warren".to_owned()));
    assert_ne!(dungeon_play::scene(&named), dungeon_play::scene(&nameless));
    for _ in 0..4 * TICKS_PER_SECOND {
        named.step(Buttons::NONE.into());
        nameless.step(Buttons::NONE.into());
    }
    assert_eq!(dungeon_play::scene(&named), dungeon_play::scene(&nameless));
}

#[test]
fn a_battle_is_fought_before_the_walls_of_the_levels_theme() {
    let game = in_battle();
    let mut floors = BTreeSet::new();
    for theme in Theme::ALL {
        let mut level = Dungeon::clone(game.level());
        level.meta.skin = Some(theme.name().to_owned());
        let mut themed = DungeonGame::restore(Arc::new(level), game.save()).expect("only its skin differs");
        press_until(&mut themed, Button::Down, |game| game.phase_age() > 30);
        floors.insert(dungeon_play::scene(&themed).to_image(1.0).expect("it is small").pixel(2, 110).to_hex());
    }
    assert_eq!(floors.len(), Theme::ALL.len());
}
