//! A designer's own species, items and switches, in a skin.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_art::{Skin, dungeon_play};
use levelsmith_base::{Button, Buttons, Game, Seed, Severity};
use levelsmith_dungeon::Dungeon;
use levelsmith_dungeon::game::view::Phase;
use levelsmith_dungeon::game::{DungeonGame, Start};

use crate::drawing::tiles_seen;
use crate::skin;

const SPRITES: &str = r#""species": {"skeleton": {"sheet": "s", "tile": 1}, "mummy": {"sheet": "s", "tile": 2}},
  "items": {"rpg-boy": {"sheet": "s", "tile": 3}, "mirror": {"sheet": "s", "tile": 4}, "lens": {"sheet": "s", "tile": 5}},
  "sprites": {"switch": {"sheet": "s", "tile": 6}, "switch-on": {"sheet": "s", "tile": 7}}"#;

/// `thing` lies below the hero, and beyond it a mummy stands on an island.
fn dungeon(thing: &str) -> Dungeon {
    let text = r#"{"format": "levelsmith", "version": 2, "kind": "dungeon", "difficulty": "easy", "grid": [1, 1],
      "room_size": [5, 9], "limits": {"rooms": [1, 1], "stairs": 0, "enemies": 3},
      "defs": {"species": {"Mummy": {"like": "skeleton"}}, "items": {"lens": {"like": "rpg-boy"}, "mirror": {"like": "rpg-boy"}}},
      "rooms": [{"at": [0, 0], "role": "start", "spot": [2, 2], "strength": 4,
        "tiles": [".....", ".....", ".....", ".....", ".....", "~~~~~", "~~.~~", "~~~~~", "....."],
        "things": [{"at": [2, 3], THING}, {"at": [2, 6], "type": "enemy", "species": "Mummy"}]}]}"#;
    levelsmith_level::read(text.replace("THING", thing)).unwrap().file.levels()[0].as_dungeon().unwrap().clone()
}

fn game(thing: &str) -> DungeonGame {
    DungeonGame::new(Arc::new(dungeon(thing)), &Seed::default(), &Start::default()).unwrap()
}

fn press_until(game: &mut DungeonGame, button: Button, is_done: impl Fn(&DungeonGame) -> bool) {
    for _ in 0..1000 {
        if is_done(game) {
            return;
        }
        game.step(button.into());
        game.step(Buttons::NONE.into());
    }
    panic!("{button} never did it");
}

fn seen(game: &DungeonGame, skin: &Skin) -> BTreeSet<u32> {
    tiles_seen(&dungeon_play::scene_with_skin(game, &|_| String::new(), skin))
}

#[test]
fn a_declared_item_and_species_keep_their_sprites_on_every_screen() {
    let skin = skin(SPRITES);
    let mut game = game(r#""type": "item", "name": "mirror""#);
    press_until(&mut game, Button::Down, |game| game.arena().bag.equipped.is_some());
    assert_eq!(seen(&game, &skin), [2, 4].into(), "the notice and the HUD");

    let mut paused = game.clone();
    paused.step(Button::Pause.into());
    assert_eq!(seen(&paused, &skin), [4].into(), "the pause screen");

    press_until(&mut game, Button::Item, |game| matches!(game.phase(), Phase::Card { .. }) && game.phase_age() > 18);
    assert!(!seen(&game, &skin).contains(&1), "the card");
    press_until(&mut game, Button::Item, |game| matches!(game.phase(), Phase::Battle { .. }) && game.phase_age() > 20);
    assert_eq!(seen(&game, &skin), [2].into(), "the battle");
}

#[test]
fn a_switch_has_one_sprite_for_off_and_one_for_on() {
    let skin = skin(SPRITES);
    let mut game = game(r#""type": "switch", "name": "lever""#);
    assert_eq!(seen(&game, &skin), [2, 6].into());
    press_until(&mut game, Button::Sword, |game| game.switch_states().any(|(_, is_on)| is_on));
    assert_eq!(seen(&game, &skin), [2, 7].into());
}

#[test]
fn a_sprite_for_a_name_that_the_level_lacks_is_noted() {
    let defs = dungeon(r#""type": "item", "name": "mirror""#).meta.defs;
    assert!(skin(SPRITES).unused_sprite_notes(&defs).is_empty());
    let notes = skin(&SPRITES.replace("mummy", "mumy").replace("rpg-boy", "rpgboy")).unused_sprite_notes(&defs);
    assert!(notes.iter().all(|note| note.severity == Severity::Note));
    let rest = "is not drawn, as it is neither built in nor declared. The nearest is";
    assert_eq!(
        Vec::from_iter(notes.iter().map(|note| note.message.to_string())),
        [
            format!(r#"The skin's species "mumy" {rest} "Mummy"."#),
            format!(r#"The skin's item "rpgboy" {rest} "rpg-boy"."#)
        ]
    );
}
