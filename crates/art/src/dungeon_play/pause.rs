//! The pause screen: what the hero has on the left, and the map on the right.

use levelsmith_base::{Button, Item, capitalized};
use levelsmith_battle::Stats;
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::PauseRow;

use super::{Controls, SPRITES, belongings, carried, hud, map, panel, words};
use crate::{Align, PixelText, Point, Rect, Scene, Stroke, palette};

const BAG: Rect = Rect::new(2.0, 15.0, 158.0, 149.0);
const MAP: Rect = Rect::new(162.0, 15.0, 156.0, 149.0);
const MARGIN: f32 = 4.0;
const HEADER_TOP: f32 = 4.0;
/// From the top of the bag to each of its parts.
const SLOTS_TOP: f32 = 14.0;
const EQUIPPED_TOP: f32 = 37.0;
const KEYS_TOP: f32 = 49.0;
const CARRIED_TOP: f32 = 62.0;
const STATS_TOP: f32 = 138.0;
const WIDEST_SEED: f32 = 96.0;
const KEY_SIDE: f32 = 12.0;
const ROW_HEIGHT: f32 = 11.0;
const SLOT_PITCH: f32 = 25.0;
const HEADING: PixelText = PixelText::new(palette::SILVER);
const HINT: PixelText = PixelText::new(palette::YELLOW).aligned(Align::Right);

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, controls: Controls) {
    let bag = &game.arena().bag;
    draw_header(scene, game);

    panel(scene, BAG, palette::STONE);
    hud::draw_hearts(scene, game, BAG.min.shifted(MARGIN, MARGIN));
    draw_equipment(scene, game, controls);
    draw_keys(scene, game, BAG.min.shifted(MARGIN, KEYS_TOP));
    let list = Rect::new(BAG.min.x + 3.0, BAG.min.y + CARRIED_TOP, BAG.width() - 6.0, STATS_TOP - CARRIED_TOP - 4.0);
    carried::draw(scene, game, game.arena().bag.equipment(), list);
    draw_stats(scene, game, BAG.min.y + STATS_TOP);

    panel(scene, MAP, palette::STONE);
    let title = if bag.has(Item::Map) { "Map" } else { "Rooms seen" };
    scene.pixel_text(title, MAP.min.shifted(MARGIN, MARGIN), HEADING);
    let is_on_row = game.pause().is_some_and(|pause| pause.row.is_some());
    let hint = format!("{} {}", controls(Button::Sword), if is_on_row { "chooses" } else { "sets a pin" });
    scene.pixel_text(&hint, Point::new(MAP.max.x - MARGIN, MAP.min.y + MARGIN), HINT);
    map::draw(scene, game, map_area(game));
    draw_rows(scene, game);
}

fn draw_rows(scene: &mut Scene, game: &DungeonGame) {
    for (rect, row) in rows(game) {
        let chosen = game.pause().filter(|pause| pause.row == Some(row));
        let (label, color) = match chosen {
            _ if row == PauseRow::ResetRoom && !game.can_reset_room() => (row.label(), palette::GREY),
            Some(pause) if pause.is_confirming => ("Lose all and restart?", palette::LIGHT_RED),
            Some(_) => (row.label(), palette::YELLOW),
            None => (row.label(), palette::MIST),
        };
        scene.rect(rect, if chosen.is_some() { palette::SLATE } else { palette::INK });
        if chosen.is_some() {
            scene.pixel_text("▶", rect.min.shifted(2.0, 2.0), PixelText::new(color));
        }
        scene.pixel_text(label, rect.min.shifted(10.0, 2.0), PixelText::new(color));
    }
}

/// The rows under the map, and where they are.
pub(super) fn rows(game: &DungeonGame) -> Vec<(Rect, PauseRow)> {
    let area = map_area(game);
    let rect = |place: usize| {
        Rect::new(area.min.x, area.max.y + 2.0 + (ROW_HEIGHT + 1.0) * place as f32, area.width(), ROW_HEIGHT)
    };
    game.pause_rows().iter().enumerate().map(|(place, &row)| (rect(place), row)).collect()
}

/// The level's name on the left; its seed, the coins and the time on the right.
fn draw_header(scene: &mut Scene, game: &DungeonGame) {
    let meta = &game.level().meta;
    let figures = format!("{} · {}", game.arena().bag.coins, words::play_time(game));
    let mut right = MAP.max.x;
    scene.pixel_text(&figures, Point::new(right, HEADER_TOP), HEADING.aligned(Align::Right));
    right -= HEADING.width(&figures) + 9.0;
    scene.sprite(SPRITES.get("coin"), Point::new(right, HEADER_TOP - 1.0));
    if let Some(origin) = &meta.origin {
        let seed = HEADING.shortened(&format!("Seed {}", origin.seed), WIDEST_SEED) + " ·";
        right -= HEADING.width(&seed) + 3.0;
        scene.pixel_text(&seed, Point::new(right, HEADER_TOP), HEADING);
    }
    let name = meta.given_name().unwrap_or("Paused");
    let style = PixelText::new(palette::WHITE);
    scene.pixel_text(&style.shortened(name, right - BAG.min.x - 6.0), Point::new(BAG.min.x, HEADER_TOP), style);
}

fn draw_equipment(scene: &mut Scene, game: &DungeonGame, controls: Controls) {
    let bag = &game.arena().bag;
    let has = |item| belongings::count(game, item) > 0;
    let line = BAG.min.shifted(MARGIN, EQUIPPED_TOP);
    if bag.equipment().iter().copied().filter(|&item| has(item)).count() > 1 {
        let hint = format!("{} changes", controls(Button::NextItem));
        scene.pixel_text(&hint, Point::new(BAG.max.x - MARGIN, line.y), HINT);
    }
    for (place, item) in bag.equipment().iter().copied().enumerate() {
        let slot = equipment_slot(place);
        scene.rect(slot, palette::INK);
        if bag.equipped == Some(item) {
            scene.frame(slot, Stroke::new(1.0, palette::YELLOW));
        }
        if has(item) {
            let uses = belongings::uses_left(game, item);
            scene.sprite_centered(
                belongings::sprite(game, &scene.skin, item),
                slot.center().shifted(if uses.is_some() { -3.0 } else { 0.0 }, 0.0),
            );
            if let Some(uses) = uses {
                draw_count(scene, uses, slot.max.shifted(-2.0, -2.0));
            }
        }
    }
    let (name, color) = match bag.equipped {
        Some(item) => (words::title(item.name()), palette::YELLOW),
        None => ("Nothing to equip yet".to_owned(), palette::STONE),
    };
    scene.pixel_text(&name, line, PixelText::new(color));
}

/// Their pictures, and their colours in words as long as those fit.
fn draw_keys(scene: &mut Scene, game: &DungeonGame, corner: Point) {
    let keys = game.arena().bag.keys;
    if keys.is_empty() {
        scene.pixel_text("No keys yet", corner, PixelText::new(palette::STONE));
        return;
    }
    let mut at = corner;
    for color in keys.iter() {
        let icon = scene.skin.sprite_icon(scene.skin.key(color));
        let scale = KEY_SIDE / icon.bounds.width();
        scene.place(icon, at.shifted(-1.0, -2.5), scale);
        at.x += KEY_SIDE;
    }
    let noun = if keys.len() == 1 { "key" } else { "keys" };
    let colors: Vec<&str> = keys.iter().map(|color| color.name()).collect();
    let mut words = capitalized(&format!("{} {noun}", colors.join(", ")));
    if at.x + HEADING.width(&words) > BAG.max.x - MARGIN {
        words = format!("{} {noun}", keys.len());
    }
    scene.pixel_text(&words, at.shifted(1.0, 0.0), PixelText::new(palette::MIST));
}

fn draw_stats(scene: &mut Scene, game: &DungeonGame, top: f32) {
    let Stats { attack, defense, speed } = game.battle_stats();
    scene.rect(Rect::new(BAG.min.x + 1.0, top - 3.0, BAG.width() - 2.0, 1.0), palette::SLATE);
    let stats = format!("Attack {attack}  Defense {defense}  Speed {speed}");
    scene.pixel_text(&stats, Point::new(BAG.center().x, top), HEADING.centered());
}

fn draw_count(scene: &mut Scene, count: u32, bottom_right: Point) {
    let style = PixelText::new(palette::WHITE).aligned(Align::Right).outlined();
    scene.pixel_text(&count.to_string(), bottom_right.shifted(0.0, -PixelText::CAP_HEIGHT), style);
}

pub(super) fn map_area(game: &DungeonGame) -> Rect {
    let rows_height = (ROW_HEIGHT + 1.0) * game.pause_rows().len() as f32;
    Rect { min: MAP.min.shifted(0.0, 11.0), max: MAP.max.shifted(0.0, -rows_height) }.grown(-3.0)
}

pub(super) fn equipment_slot(place: usize) -> Rect {
    Rect::new(BAG.min.x + MARGIN + SLOT_PITCH * place as f32, BAG.min.y + SLOTS_TOP, SLOT_PITCH - 1.0, 20.0)
}
