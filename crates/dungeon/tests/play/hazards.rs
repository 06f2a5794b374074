//! Blades, rockfalls, icicles and flames.

use std::collections::VecDeque;
use std::sync::Arc;

use levelsmith_base::Button::{Left, Right};
use levelsmith_base::{
    Bot, Button, Buttons, Chance, Direction, Game, Hazard, Outcome, Thing, ThingKind, Tile, TileSet,
};
use levelsmith_dungeon::Difficulty;
use levelsmith_dungeon::bot::DungeonBot;
use levelsmith_dungeon::game::view::HazardStage;
use levelsmith_dungeon::game::{DungeonGame, Event, Start, StartError};
use serde_json::json;

use crate::fixture::{Play, generated, rooms};

const MARKS: [(char, Hazard); 4] =
    [('*', Hazard::Blade), (':', Hazard::Rockfall), ('v', Hazard::Icicle), ('f', Hazard::Flame)];

/// A hall with `mark` in its middle, between the start and the chalice. `sides` is what lines the way through it.
fn hall(mark: char, sides: &str) -> String {
    let plain = ".".repeat(13);
    let side = format!("{plain}|{}|{plain}", sides.repeat(13));
    format!("{side} {side} ...........@.=......{mark}......=.C........... {side} {side}")
}

fn marked(play: &Play) -> TileSet {
    let of_each = play.arena().hazards.iter().map(|hazard| play.arena().marked_by(hazard, play.game.site()));
    of_each.fold(TileSet::default(), |all, tiles| all | tiles)
}

fn has_struck(play: &Play) -> bool {
    play.arena().hazards[0].stage == HazardStage::Resting
}

/// Whether the bot wins, and if so how often it was hurt.
fn hurts_of_the_bot(mut game: DungeonGame) -> Option<usize> {
    let mut bot = DungeonBot::default();
    let mut hurts = 0;
    while game.outcome() != Outcome::Won {
        let input = bot.next_input(&game).ok()?;
        hurts += game.step(input).iter().filter(|event| matches!(event, Event::Hurt(_))).count();
    }
    Some(hurts)
}

#[test]
fn each_hurts_a_hero_who_stays_on_its_mark_and_only_after_a_long_warning() {
    for (mark, hazard) in MARKS {
        let mut play = Play::new(&hall(mark, "."));
        play.leave(Right).walk(Right, 5);
        play.hold_until(Buttons::NONE, |play| has_struck(play) || play.was_hurt());
        assert!(play.was_hurt() || hazard == Hazard::Rockfall, "{hazard}");
        play.hold_until(Buttons::NONE, |play| marked(play).is_empty()).events.clear();
        play.hold_until(Buttons::NONE, |play| marked(play).contains(Tile::new(5, 2)));
        assert!(!play.wait(47).was_hurt(), "{hazard}");
        assert_eq!(play.wait(20).count(Event::Hurt(1)), 1, "{hazard}");
    }
}

#[test]
fn each_marks_tiles_of_its_own_shape() {
    let marked_by = |mark, turn| {
        let mut play = Play::new(&hall(mark, "."));
        play.leave(Right).walk(Right, 4);
        play.hold_until(Buttons::NONE, |play| {
            play.events.iter().filter(|event| matches!(event, Event::HazardWarning(_))).count() == turn
        });
        marked(&play).iter().map(|tile| format!("{}{}", tile.x, tile.y)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(marked_by('*', 1), "22 32 42 52 62");
    assert_eq!(marked_by(':', 2), "42");
    assert_eq!(marked_by('v', 1), "51 61 71 52 62 72 53 63 73");
    assert_eq!(marked_by('f', 1), "42 52 62 72 82");
    assert_eq!(marked_by('f', 2), "60 61 62 63 64");
}

#[test]
fn none_strikes_an_entrance_or_in_the_first_second() {
    for (mark, hazard) in MARKS {
        let mut play = Play::new(&format!(".....|..... .....|..... ...@.=.{mark}... .....|..... .....|....."));
        assert!(!play.leave(Right).wait(600).was_hurt(), "{hazard}");
        play.leave(Left).leave(Right).events.clear();
        play.walk(Right, 2).wait(39);
        assert_eq!(play.count(Event::HazardStrike(hazard)), 0);
        play.hold_until(Buttons::NONE, Play::was_hurt);
    }
}

#[test]
fn a_player_who_sees_the_marks_24_ticks_late_walks_off_them_unhurt() {
    for (mark, hazard) in MARKS {
        for tiles_walked in 2..=6 {
            let mut play = Play::new(&hall(mark, "."));
            play.leave(Right);
            let mut seen = VecDeque::from([TileSet::default(); 24]);
            for tick in 0..600 {
                seen.push_back(marked(&play));
                let danger = seen.pop_front().unwrap();
                let floor = TileSet::walkable(&play.game.site().floor);
                let here = play.arena().hero.at.tile();
                let step = if danger.contains(here) {
                    floor.first_step(here, floor - danger, Direction::Up)
                } else if tick < 10 * tiles_walked && !danger.contains(here.step(Direction::Right)) {
                    Some(Direction::Right)
                } else {
                    None
                };
                play.hold(step.map_or(Buttons::NONE, |direction| Button::from(direction).into()), 1);
            }
            assert!(!play.was_hurt(), "{hazard}, after {tiles_walked} tiles");
        }
    }
}

#[test]
fn a_bot_with_one_heart_passes_each_unhurt_even_in_a_corridor() {
    let mut start = Start::default();
    start.stats.hearts = 1;
    for (mark, hazard) in MARKS {
        for sides in [".", "#"] {
            let game = DungeonGame::new(Arc::new(rooms(&hall(mark, sides))), &1.into(), &start).unwrap();
            assert_eq!(hurts_of_the_bot(game), Some(0), "{hazard} between {sides}");
        }
    }
}

#[test]
fn a_hazard_hurts_an_enemy_too() {
    let mut play = Play::new("#####|##### #####|##s## ...@.=..#v# #####|##### #####|#####");
    play.leave(Right).walk(Right, 1).hold_until(Buttons::NONE, has_struck);
    assert_eq!((play.count(Event::EnemyKilled), play.was_hurt()), (1, false));
}

#[test]
fn no_block_is_pushed_onto_a_hazard() {
    let mut play = Play::new("....... ....... .@B*... ....... .......");
    assert_eq!(play.hold(Right, 60).count(Event::Pushed), 0);
}

#[test]
fn the_bot_wins_dungeons_that_are_strewn_with_hazards() {
    for seed in 0..4 {
        let mut dungeon = generated(Difficulty::Easy, seed);
        let mut chance = Chance::new(seed);
        for room in dungeon.map.rooms.iter_mut().filter(|room| TileSet::blocks(&room.floor).is_empty()) {
            let tiles: Vec<Tile> = TileSet::plain(&room.floor).iter().collect();
            for &hazard in Hazard::ALL {
                room.things.push(Thing::new(*chance.pick(&tiles).unwrap(), ThingKind::Hazard(hazard)));
            }
        }
        assert!(hurts_of_the_bot(Play::of(dungeon, &[], seed).game).is_some(), "seed {seed}");
    }
}

#[test]
fn a_save_keeps_each_hazards_moment_and_a_damaged_one_is_refused() {
    let mut play = Play::new("*.....v ....... ...@... ....... :.....f");
    play.mash(&mut Chance::new(1), 900, |game| {
        let saved = serde_json::from_value(json!(game.save())).unwrap();
        assert_eq!(DungeonGame::restore(game.level().clone(), saved).unwrap().save(), game.save());
    });
    for (field, value) in [("age", json!(60_000)), ("aim", json!(Tile::new(i32::MAX, 0))), ("kind", json!("flame"))] {
        let mut saved = json!(play.game.save());
        saved["arena"]["hazards"][0][field] = value;
        let restored = DungeonGame::restore(play.game.level().clone(), serde_json::from_value(saved).unwrap());
        assert_eq!(restored.err(), Some(StartError::DamagedSave("a hazard is not one of the room's")));
    }
}
