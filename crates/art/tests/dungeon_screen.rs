//! The dungeon game's screens, through whole games.

use std::sync::Arc;

use levelsmith_art::{Rect, Scene, Shape, dungeon_play};
use levelsmith_base::{Bot, Button, Buttons, Chance, Colors, Game, Item, Seed, Size, Span};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::bot::DungeonBot;
use levelsmith_dungeon::game::{BUTTONS, DungeonGame, Start};
use levelsmith_dungeon::generate::{Generator, Settings};

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);

fn game(settings: &Settings, start: &Start) -> DungeonGame {
    let level = Generator::new(settings, None).expect("the settings can be met").generate(&Seed::from(3));
    DungeonGame::new(Arc::new(level), &Seed::default(), start).expect("it has a start")
}

fn laden() -> Start {
    let mut start = Start::default();
    (start.keys, start.items, start.stats.hearts, start.stats.coins) = (Colors::ALL, Item::ALL.repeat(3), 16, 99_999);
    start
}

fn sprites(scene: &Scene) -> impl Iterator<Item = Rect> {
    scene.shapes.iter().filter_map(|shape| if let Shape::Sprite(stamp) = shape { Some(stamp.rect) } else { None })
}

#[test]
fn every_moment_of_a_proof_and_of_random_play_can_be_drawn() {
    let settings = Settings::preset(Difficulty::Hard);
    let (mut proven, mut bot) = (game(&settings, &Start::default()), DungeonBot::default());
    let (mut mashed, mut chance, mut held) = (game(&settings, &laden()), Chance::new(1), Buttons::NONE);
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
        (settings.rooms, settings.room_size) = (Some(Span::exactly(rooms)), Some(size));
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
