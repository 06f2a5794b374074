//! What the game says.

use levelsmith_base::{Button, Item, ThingKind, Tile, capitalized};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{GateNotice, Notice};

use super::{Controls, belongings, gate_words, gates};
use crate::{Point, Rect, Rgba, Scene, Skin, Sprite, sprites};

/// A designer's name can be of any length, and the screen is not.
pub(super) const LONGEST_NAME: usize = 32;

pub(super) const SPOILED_PLATES: &str = "A block moves only once. Leave, and they go back.";

/// The pictures and the sentence of a notice.
pub(super) fn notice(game: &DungeonGame, notice: Notice, controls: Controls, skin: &Skin) -> (Vec<Scene>, String) {
    let held = |item| belongings::sprite(game, skin, item);
    let (sprites, text) = match notice {
        Notice::Key(color) => (vec![skin.key(color)], format!("The {color} key! It opens every {color} lock.")),
        Notice::Item(tile, item) => {
            let usage = item.map_or_else(String::new, |item| usage(game, item, controls));
            let found = item_at(game, tile);
            let text = format!("{}! {usage}", title(&found.map_or_else(String::new, ToString::to_string)));
            let own = found.and_then(|kind| skin.of_declared_name(kind));
            (vec![own.map_or(skin.item_or_parcel(item), |figure| figure.still())], text.trim_end().to_owned())
        }
        Notice::MissingKeys(keys) => {
            let noun = if keys.len() == 1 { "key" } else { "keys" };
            (keys.iter().map(|color| skin.key(color)).collect(), format!("Locked. You need the {keys} {noun}."))
        }
        Notice::Cracked => (vec![held(Item::Bombs)], "A cracked wall. A bomb would open it.".to_owned()),
        Notice::Spent(Item::Bombs) => {
            (vec![held(Item::Bombs)], "No bombs. There are more where you found them.".to_owned())
        }
        Notice::Spent(item) => (vec![held(item)], "No arrows. Enemies drop them.".to_owned()),
        Notice::NotHungry => (vec![held(Item::Food)], "Your hearts are full.".to_owned()),
        Notice::Ambush => (vec![sprites::ambush()], "Ambush! Defeat them all to get out.".to_owned()),
        Notice::Boss => (Vec::new(), "The chalice's guardian! Stay off the striped floor.".to_owned()),
    };
    (sprites.into_iter().map(|sprite| picture_of(sprite, skin)).collect(), text)
}

/// The same, for a notice about a gate or a switch.
pub(super) fn gate_notice(game: &DungeonGame, notice: GateNotice, skin: &Skin) -> (Vec<Scene>, String) {
    let art = gates::art(game, skin);
    match notice {
        GateNotice::Hindered(tile, hindrance) => gate_words::hindered(game, &art, tile, hindrance),
        GateNotice::GateOpened(tile) => gate_words::opened(game, &art, tile),
        GateNotice::ShutIn(tile) => gate_words::shut_in(game, &art, tile),
        GateNotice::Switched(tile) => gate_words::switched(game, &art, tile),
        GateNotice::Solved(tile) => gate_words::solved(game, tile),
        GateNotice::Unsolved(tile) => gate_words::unsolved(game, &art, tile),
        GateNotice::InTheWay => (Vec::new(), "Step clear of the barrier first.".to_owned()),
    }
}

fn picture_of(sprite: Sprite, skin: &Skin) -> Scene {
    let mut picture = Scene::with_skin(Rect::new(0.0, 0.0, sprite.width(), sprite.height()), Rgba::CLEAR, skin);
    picture.sprite(sprite, Point::ZERO);
    picture
}

/// The item that the level has on `tile`, which may be the designer's own.
fn item_at(game: &DungeonGame, tile: Tile) -> Option<&ThingKind> {
    let mut things = game.level().map.rooms[game.site().source].things.iter();
    let item = things.find(|thing| thing.at == tile && matches!(thing.kind, ThingKind::Item(_)));
    item.map(|thing| &thing.kind)
}

/// `heart-container` as `Heart container`.
pub(super) fn title(name: &str) -> String {
    if name == Item::RpgBoy.name() {
        return "RPG-Boy".to_owned();
    }
    let spaced = |letter: char| if letter == '-' || letter.is_control() { ' ' } else { letter };
    capitalized(&name.chars().take(LONGEST_NAME).map(spaced).collect::<String>())
}

/// What an item is good for.
pub(super) fn usage(game: &DungeonGame, item: Item, controls: Controls) -> String {
    let is_equipment = game.arena().bag.equipment().contains(&item);
    let control = controls(Button::Item);
    match item {
        Item::Bombs => format!("{control} lifts one, {control} again throws it."),
        Item::Bow => format!("{control} shoots an arrow."),
        Item::Lighter if is_equipment => format!("{control} lights a flame, which burns and melts."),
        Item::TapeMeasurer if is_equipment => format!("{control} shoots the tape, which trips and pulls."),
        Item::RpgBoy => format!("{control} challenges an enemy to a battle."),
        Item::Food => "Equip it to eat, or keep it for a battle.".to_owned(),
        Item::Map => format!("{} shows every room.", controls(Button::Pause)),
        Item::SmallKey => "It opens one brass lock.".to_owned(),
        Item::Shield => "It stops shots from the front.".to_owned(),
        Item::Armor => "Heavy blows hurt half as much.".to_owned(),
        Item::HeartContainer => "One more heart, and all are full.".to_owned(),
        Item::SwordUpgrade => "Your sword cuts deeper.".to_owned(),
        _ => game.tuning().battle.describe(item).map_or_else(String::new, |effect| format!("For battles: {effect}")),
    }
}

/// As `4:07`.
pub(super) fn play_time(game: &DungeonGame) -> String {
    levelsmith_base::play_time(game.ticks().into())
}
