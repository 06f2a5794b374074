//! The dungeon game's screens, among gates and switches.

#[allow(dead_code, reason = "the tests of maps use the rest")]
mod gated;

use std::collections::BTreeMap;
use std::sync::Arc;

use gated::{add_door, add_stairs, add_thing, rooms};
use levelsmith_art::dungeon_play::ScreenPart;
use levelsmith_art::{BuiltInSkin, Rect, Scene, Shape, dungeon_play};
use levelsmith_base::{Button, Buttons, DoorKind, Game, Seed, Size, Terrain, Tile, Trigger};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::game::{DungeonGame, Start};

const SCREEN: Rect = Rect::new(0.0, 0.0, 320.0, 180.0);
const START: usize = 4;
/// Under the hero, who begins in the middle of the room and faces down.
const IN_REACH: Tile = Tile::new(6, 4);

/// Nine rooms, of which the middle one is the start.
fn crossroads() -> Dungeon {
    let mut dungeon = rooms(Size::new(3, 3));
    dungeon.map.rooms[START].role = dungeon.map.rooms[0].role.take();
    add_thing(&mut dungeon, START, IN_REACH, "water", "");
    add_thing(&mut dungeon, 0, IN_REACH, "wind", "");
    dungeon
}

fn begin(dungeon: Dungeon) -> DungeonGame {
    let mut game = DungeonGame::new(Arc::new(dungeon), &Seed::default(), &Start::default()).expect("it has a start");
    hold(&mut game, Buttons::NONE, 40);
    game
}

fn hold(game: &mut DungeonGame, buttons: impl Into<Buttons> + Copy, ticks: usize) {
    for _ in 0..ticks {
        game.step(buttons.into().into());
    }
}

fn press(game: &mut DungeonGame, button: Button) {
    hold(game, button, 1);
    hold(game, Buttons::NONE, 1);
}

fn pixels(game: &DungeonGame, part: Rect) -> Vec<u8> {
    let mut scene = dungeon_play::scene(game);
    scene.bounds = part;
    scene.to_image(2.0).expect("a small image").rgba().to_vec()
}

fn assert_all_differ(games: &[(String, DungeonGame)], part: Rect) {
    let mut seen = BTreeMap::new();
    for (name, game) in games {
        assert_eq!(seen.insert(pixels(game, part), name), None, "{name} looks the same");
    }
}

const RIGHT_WALL: Rect = Rect::new(290.0, 30.0, 20.0, 150.0);

#[test]
fn each_gate_shows_what_it_wants_before_the_hero_asks() {
    let from_here = ["", "spends small-key", "spends gem", "ledge", "bar", "water", "not water", "wind", "bow", "gem"];
    let longer = ["gem >= 3", "bow and gem", "bow or gem"];
    let mut ways: Vec<_> = from_here.into_iter().chain(longer).map(|words| (START, 5, words)).collect();
    ways.extend([(5, START, "ledge"), (5, START, "bar")]);
    let mut doors = Vec::new();
    let mut stairs = Vec::new();
    for (from, to, words) in ways {
        let mut dungeon = crossroads();
        add_door(&mut dungeon, from, to, words);
        doors.push((format!("`{words}` from {from}"), begin(dungeon)));
        let mut dungeon = crossroads();
        add_stairs(&mut dungeon, from, to, Tile::new(10, 3), words);
        stairs.push((format!("`{words}` from {from}"), begin(dungeon)));
    }
    assert_all_differ(&doors, RIGHT_WALL);
    assert_all_differ(&stairs, Rect::new(200.0, 50.0, 80.0, 60.0));
}

#[test]
fn a_cracked_wall_keeps_its_gate_a_secret() {
    let cracked = |words| {
        let mut dungeon = crossroads();
        add_door(&mut dungeon, START, 5, words);
        dungeon.map.doors[0].kind = DoorKind::Cracked;
        pixels(&begin(dungeon), RIGHT_WALL)
    };
    assert_eq!(cracked("bow"), cracked(""));
}

#[test]
fn a_barrier_sinks_with_its_switch_and_rises_again() {
    let mut dungeon = crossroads();
    add_door(&mut dungeon, START, 5, "water");
    let mut game = begin(dungeon);
    let mut moments = vec![("up".to_owned(), game.clone())];
    press(&mut game, Button::Sword);
    hold(&mut game, Buttons::NONE, 4);
    moments.push(("sinking".to_owned(), game.clone()));
    hold(&mut game, Buttons::NONE, 40);
    moments.push(("down".to_owned(), game.clone()));
    assert_all_differ(&moments, RIGHT_WALL);
    let hud = Rect::new(0.0, 0.0, 140.0, 21.0);
    assert_ne!(pixels(&game, hud), pixels(&moments[0].1, hud));
    press(&mut game, Button::Sword);
    hold(&mut game, Buttons::NONE, 40);
    assert_eq!(pixels(&game, RIGHT_WALL), pixels(&moments[0].1, RIGHT_WALL));
}

#[test]
fn the_hud_counts_small_keys_as_they_are_found_and_spent() {
    let mut dungeon = crossroads();
    add_thing(&mut dungeon, START, Tile::new(8, 3), "small-key", "");
    add_door(&mut dungeon, START, 5, "spends small-key");
    let mut game = begin(dungeon);
    let hud = |game: &DungeonGame| pixels(game, Rect::new(20.0, 10.0, 40.0, 10.0));
    let with_none = hud(&game);
    let mut walk_until = |unspent| {
        for _ in 0..600 {
            if game.belongings().unspent("small-key") == unspent {
                return hud(&game);
            }
            hold(&mut game, Button::Right, 1);
        }
        panic!("the hero never had {unspent}");
    };
    assert_ne!(walk_until(1), with_none);
    assert_eq!(walk_until(0), with_none);
}

#[test]
fn the_pause_screen_shows_gates_and_which_row_is_chosen() {
    let paused = |(from, to, words): (usize, usize, &str)| {
        let mut dungeon = crossroads();
        add_door(&mut dungeon, 0, 1, "bow");
        add_door(&mut dungeon, from, to, words);
        let mut game = begin(dungeon);
        press(&mut game, Button::Pause);
        (format!("`{words}` from {from}"), game)
    };
    let words = ["", "spends small-key", "water", "not water", "bow", "bar", "ledge"];
    let mut games = Vec::from(words.map(|words| paused((START, 5, words))));
    games.push(paused((5, START, "ledge")));
    let mut game = games[0].1.clone();
    for button in [Button::Up, Button::Up, Button::Sword, Button::Up] {
        press(&mut game, button);
        games.push((format!("after {button}"), game.clone()));
    }
    assert_all_differ(&games, Rect::new(154.0, 16.0, 162.0, 148.0));
}

#[test]
fn the_rows_of_the_pause_screen_can_be_pointed_at_and_cover_no_cell() {
    let mut dungeon = crossroads();
    add_door(&mut dungeon, 0, 1, "bow");
    let mut game = begin(dungeon);
    press(&mut game, Button::Pause);
    let parts = dungeon_play::screen_parts(&game).into_iter();
    let (rows, others): (Vec<_>, Vec<_>) = parts.partition(|(_, part)| matches!(part, ScreenPart::PauseRow(_)));
    assert_eq!(rows.len(), 2);
    assert!(rows.iter().all(|(row, _)| others.iter().all(|(other, _)| !row.intersects(*other))));
}

fn assert_on_screen(scene: &Scene) {
    for shape in &scene.shapes {
        if let Shape::Sprite(stamp) = shape {
            assert_eq!(stamp.rect.union(SCREEN.grown(0.1)), SCREEN.grown(0.1), "{stamp:?} is cut off");
        }
    }
}

#[test]
fn the_longest_signs_names_and_tallies_fit_the_screen() {
    let name = "w".repeat(90);
    let long = format!("gem >= 4000000000 and (bow or {name} and (hookshot or not wind)) and red-key");
    for button in [Button::Up, Button::Left, Button::Right] {
        let mut dungeon = crossroads();
        add_thing(&mut dungeon, START, Tile::new(0, 0), &name, &long);
        for number in 0..40 {
            add_thing(&mut dungeon, 0, Tile::new(number % 10, number / 10), &format!("switch{number}"), "");
        }
        for to in [1, 3, 5, 7] {
            add_door(&mut dungeon, START, to, &format!("spends gem, {long}"));
        }
        let mut game = begin(dungeon);
        hold(&mut game, button, 200);
        assert!(game.arena().gate_notice.is_some());
        assert_on_screen(&dungeon_play::scene(&game));
        press(&mut game, Button::Pause);
        assert_on_screen(&dungeon_play::scene(&game));
    }
}

/// The floor to the right of the hero, clear of the HUD and of notices.
const RIGHT_FLOOR: Rect = Rect::new(180.0, 45.0, 100.0, 90.0);
const TO_THE_RIGHT: Tile = Tile::new(9, 3);

#[test]
fn each_puzzle_looks_like_no_other_switch() {
    let mut games = Vec::new();
    for by in [None, Some(Trigger::Block), Some(Trigger::Arrow), Some(Trigger::Clearing)] {
        let mut dungeon = crossroads();
        add_thing(&mut dungeon, START, TO_THE_RIGHT, "vault", "");
        dungeon.map.rooms[START].things.last_mut().expect("it was just added").by = by;
        games.push((format!("{by:?}"), begin(dungeon)));
    }
    assert_all_differ(&games, RIGHT_FLOOR);
}

#[test]
fn what_is_hidden_shows_neither_in_the_room_nor_on_the_map_until_its_switch_is_on() {
    let mut with_prize = crossroads();
    add_thing(&mut with_prize, START, TO_THE_RIGHT, "armor", "water");
    with_prize.map.rooms[START].things.last_mut().expect("it was just added").is_hidden = true;
    let mut with_stairs = crossroads();
    add_stairs(&mut with_stairs, START, 0, TO_THE_RIGHT, "water");
    with_stairs.map.stairs[0].gate.is_hidden = true;
    let mut bare = crossroads();
    add_door(&mut bare, 0, 1, "water");
    let mut games = [bare, with_prize, with_stairs].map(begin);
    let map_of = |game: &DungeonGame| {
        let mut paused = game.clone();
        press(&mut paused, Button::Pause);
        pixels(&paused, SCREEN)
    };
    assert!(pixels(&games[0], SCREEN) == pixels(&games[1], SCREEN));
    assert!(map_of(&games[0]) == map_of(&games[1]) && map_of(&games[0]) == map_of(&games[2]));
    let tell = pixels(&games[2], RIGHT_FLOOR);
    assert!(tell != pixels(&games[0], RIGHT_FLOOR));
    for game in &mut games {
        press(game, Button::Sword);
        hold(game, Buttons::NONE, 60);
    }
    assert!(pixels(&games[1], RIGHT_FLOOR) != pixels(&games[0], RIGHT_FLOOR));
    assert!(pixels(&games[2], RIGHT_FLOOR) != tell && map_of(&games[2]) != map_of(&games[0]));
}

#[test]
fn a_cracked_wall_and_a_movable_block_differ_from_plain_ones_in_every_built_in_skin() {
    let mut cracked = crossroads();
    add_door(&mut cracked, START, 5, "");
    cracked.map.doors[0].kind = DoorKind::Cracked;
    let [solid, block] = [Terrain::Solid, Terrain::Block].map(|terrain| {
        let mut dungeon = crossroads();
        dungeon.map.rooms[START].floor.set(TO_THE_RIGHT, terrain);
        begin(dungeon)
    });
    let cracked = begin(cracked);
    for skin in BuiltInSkin::ALL {
        let look = |game: &DungeonGame, part: Rect| {
            let mut scene = dungeon_play::scene_with_skin(game, &|_| String::new(), skin.skin());
            scene.bounds = part;
            scene.to_image(1.0).expect("a small image").rgba().to_vec()
        };
        assert!(look(&cracked, RIGHT_WALL) != look(&solid, RIGHT_WALL), "{skin}");
        assert!(look(&block, RIGHT_FLOOR) != look(&solid, RIGHT_FLOOR), "{skin}");
    }
}
