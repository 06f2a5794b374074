//! Walking, doors, blocks, spikes and the pause screen.

use std::sync::Arc;

use levelsmith_base::Button::{Down, Item as Use, Left, NextItem, Pause, Right, Sword, Up};
use levelsmith_base::{Buttons, Cell, Color, Game, Item, Outcome, Seed, Thing, ThingKind, Tile};
use levelsmith_dungeon::game::view::{Notice, Pin};
use levelsmith_dungeon::game::{DungeonGame, Event, Start, StartError};

use crate::fixture::{Play, rooms};

const HALL: &str = "....... ....... ...@... ....... .......";

#[test]
fn the_latest_direction_pressed_wins_and_the_earlier_one_goes_on_after_it() {
    let mut play = Play::new(HALL);
    assert_eq!(play.walk(Right, 1).hold(Buttons::from(Right).with(Up), 10).place(), (0, [4, 1]));
    assert_eq!(play.walk(Right, 1).place(), (0, [5, 1]));
}

#[test]
fn the_hero_slides_into_a_doorway_from_either_side_of_it() {
    for (button, ticks) in [(Up, 3), (Down, 4), (Up, 8), (Down, 7)] {
        let mut play = Play::new(".....|..... .....|..... ..@..=..... .....|..... .....|.....");
        assert_eq!(play.hold(button, ticks).leave(Right).place(), (1, [0, 2]));
    }
}

#[test]
fn nobody_squeezes_between_two_blocks_that_touch_at_a_corner() {
    let mut play = Play::new("..#.. ..#.. @#... .#... .#...");
    play.mash(&mut Seed::default().stream("test"), 20_000, |game| assert!(game.summary().tile.x < 2));
}

#[test]
fn a_locked_door_names_its_key_and_opens_for_it_from_both_sides() {
    let mut play = Play::new(".....|..... .....|..... r..@.R..... .....|..... .....|.....");
    assert_eq!(play.walk(Right, 4).place(), (0, [4, 2]));
    assert_eq!(play.arena().notice.map(|it| it.0), Some(Notice::MissingKeys(Color::Red.into())));
    assert_eq!(play.walk(Left, 4).leave(Right).leave(Left).place(), (0, [4, 2]));
    assert_eq!((play.count(Event::Refused), play.count(Event::Unlocked)), (1, 1));
    assert!(play.game.summary().keys.contains(Color::Red), "keys are never used up");
}

#[test]
fn a_bomb_opens_a_cracked_wall_from_either_side_and_for_good() {
    for (text, there, back) in [
        (".....|..... .....|..... ...@.%..... .....|..... .....|.....", Right, Left),
        (".....|..... .....|..... .....%.@... .....|..... .....|.....", Left, Right),
    ] {
        let mut play = Play::with(text, &[Item::Bombs], 0);
        let room = play.place().0;
        assert_eq!(play.walk(there, 5).place().0, room);
        assert_eq!(play.bomb().leave(there).leave(back).place().0, room);
        assert_eq!((play.count(Event::Secret), play.arena().bag.bombs), (1, 4));
    }
}

#[test]
fn the_fuse_starts_with_the_throw() {
    let mut play = Play::with(HALL, &[Item::Bombs], 0);
    assert_eq!(play.tap(Use).wait(600).count(Event::Explosion), 0);
    assert_eq!(play.tap(Use).wait(60).count(Event::Explosion), 0);
    assert_eq!(play.wait(20).count(Event::Explosion), 1);
}

#[test]
fn a_block_moves_one_tile_once_a_visit_and_goes_back() {
    let mut play = Play::new(".....|..... .....|..... ..@..=.B... .....|..... .....|.....");
    assert_eq!(play.leave(Right).walk(Right, 12).place(), (1, [1, 2]));
    assert_eq!(play.leave(Left).leave(Right).walk(Right, 12).place(), (1, [1, 2]));
    assert_eq!((play.count(Event::Pushed), play.count(Event::Secret)), (2, 1));
}

#[test]
fn a_block_moves_onto_plain_floor_only() {
    let moves = |middle: &str| {
        let text = format!("#####|..... #####|....1 {middle} #####|..... #####|.....");
        let text = if middle.contains('1') { text } else { text.replace('1', ".") };
        Play::new(&text).walk(Right, 8).count(Event::Pushed) == 1
    };
    assert!(moves("..@B.|....."));
    for refused in ["..@B#|", "..@B~|", "..@B^|", "..@BB|", "..@Br|", "..@Bs|", "..@B1|", "..@B.=", "..@B.%", "...@B|"]
    {
        assert!(!moves(&format!("{refused}.....")), "{refused}");
    }
    let mut marked = rooms("..... ..... @B... ..... .....");
    marked.map.rooms[0].things.push(Thing::new(Tile::new(2, 2), ThingKind::Marker("torch".into())));
    assert_eq!(Play::of(marked, &[], 0).walk(Right, 5).count(Event::Pushed), 1, "no game sees a marker");
}

#[test]
fn a_block_may_go_where_another_was() {
    let mut play = Play::new(".@... .BB.. ..... ..... .....");
    play.walk(Down, 4).hold_until(Up, |it| it.place().1 == [1, 0]).walk(Up, 1).walk(Right, 2).walk(Down, 1);
    assert_eq!(play.walk(Left, 4).place(), (0, [2, 1]));
}

#[test]
fn spikes_hurt_only_a_hero_who_lingers() {
    let mut play = Play::new("....... ....... @^^^^^. ....... .......");
    assert!(!play.wait(100).walk(Right, 6).walk(Left, 1).wait(20).was_hurt());
    assert_eq!(play.wait(10).count(Event::Hurt(1)), 1);
}

#[test]
fn the_chalice_wins_and_ends_the_game() {
    let mut play = Play::new(".....|..... .....|..... ..@..=..C.. .....|..... .....|.....");
    assert_eq!(play.leave(Right).walk(Right, 2).game.outcome(), Outcome::Won);
    assert!(play.game.is_over());
}

#[test]
fn the_pause_screen_stops_the_room_equips_and_sets_pins() {
    let mut play =
        Play::with("s....|..... .....|..... ..@..=..... .....|..... .....|.....", &[Item::Bombs, Item::Bow], 0);
    let enemies = play.wait(70).tap(Pause).arena().enemies.clone();
    play.tap(NextItem).tap(Sword).tap(Right).tap(Right).tap(Sword).tap(Sword).wait(500);
    assert_eq!((&play.arena().enemies, play.arena().bag.equipped), (&enemies, Some(Item::Bombs)));
    assert_eq!(play.game.pins(), [(Cell::new(0, 0), Pin::Flag), (Cell::new(1, 0), Pin::Question)]);
    assert_eq!(play.tap(Sword).tap(Sword).game.pins().len(), 1);
    assert!(!play.tap(Pause).game.is_paused());
    assert_eq!((play.count(Event::Swing), play.place()), (0, (0, [2, 2])));
}

#[test]
fn a_game_can_start_in_any_room_and_says_why_not() {
    let level = Arc::new(rooms(".....|..... .....|..... ..@..=....# .....|..... .....|....."));
    let begin = |room: [i32; 2], tile: Option<[i32; 2]>| {
        let mut start = Start::default();
        (start.room, start.tile) = (Some(room.into()), tile.map(Tile::from));
        DungeonGame::new(level.clone(), &Seed::default(), &start).map(|game| game.summary().tile)
    };
    assert_eq!(begin([1, 0], None), Ok(Tile::new(0, 2)));
    assert_eq!(begin([1, 0], Some([3, 3])), Ok(Tile::new(3, 3)));
    assert_eq!(begin([1, 0], Some([4, 2])), Err(StartError::NotFloor(Tile::new(4, 2))));
    assert_eq!(begin([7, 0], None), Err(StartError::NoSuchRoom(Cell::new(7, 0))));
}

#[test]
fn a_hero_can_walk_off_a_doorstep_that_a_broken_level_has_under_water() {
    let mut play = Play::new(".....|..... .....|..... ..@..=~.... .....|..... .....|.....");
    assert_eq!(play.leave(Right).walk(Right, 2).walk(Left, 3).place(), (1, [1, 2]));
}
