//! The pause screen: what the hero has on the left, and the map on the right.

use levelsmith_base::{Button, Item};
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{EQUIPMENT, PauseRow};

use super::{Controls, SPRITES, belongings, gates, hud, map, panel, tally, words};
use crate::{Align, PixelText, Point, Rect, Scene, Stroke, palette};

const BAG: Rect = Rect::new(4.0, 16.0, 146.0, 148.0);
const MAP: Rect = Rect::new(154.0, 16.0, 162.0, 148.0);
const MARGIN: f32 = 5.0;
const ICONS_IN_A_ROW: usize = 8;
const ICON_PITCH: f32 = 17.0;
const MOST_CARRIED: usize = 3 * ICONS_IN_A_ROW;
const ROW_HEIGHT: f32 = 11.0;
const SLOT_PITCH: f32 = 34.0;
const HEADING: PixelText = PixelText::new(palette::SILVER);
const HINT: PixelText = PixelText::new(palette::YELLOW).aligned(Align::Right);

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, controls: Controls) {
    let bag = &game.arena().bag;
    hud::draw_hearts(scene, game, Point::new(BAG.min.x, 4.0));
    scene.pixel_text("Paused", Point::new(MAP.min.x, 5.0), PixelText::new(palette::WHITE));
    let figures = format!("{} · {}", bag.coins, words::play_time(game));
    scene.pixel_text(&figures, Point::new(MAP.max.x, 5.0), HEADING.aligned(Align::Right));
    scene.sprite(SPRITES.get("coin"), Point::new(MAP.max.x - HEADING.width(&figures) - 9.0, 4.0));

    panel(scene, BAG, palette::STONE);
    let corner = BAG.min.shifted(MARGIN, MARGIN);
    draw_equipment(scene, game, corner, controls);
    let keys: Vec<_> = bag.keys.iter().map(|color| (scene.skin.sprite_icon(scene.skin.key(color)), None)).collect();
    draw_icons(scene, "Keys", &keys, corner.shifted(0.0, 48.0));
    let mut carried = Vec::new();
    for (item, _) in bag.items() {
        let count = belongings::count(game, item);
        if count > 0 && !EQUIPMENT.contains(&item) && item != Item::HeartContainer {
            let icon = scene.skin.sprite_icon(belongings::sprite(game, &scene.skin, item));
            carried.push((icon, if count > 1 { Some(count) } else { None }));
        }
    }
    for entry in tally::of(game, &gates::art(game, &scene.skin)) {
        carried.push((entry.icon, entry.count));
    }
    carried.truncate(MOST_CARRIED);
    draw_icons(scene, "Carried", &carried, corner.shifted(0.0, 78.0));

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

fn draw_equipment(scene: &mut Scene, game: &DungeonGame, corner: Point, controls: Controls) {
    let bag = &game.arena().bag;
    let has = |item| belongings::count(game, item) > 0;
    scene.pixel_text("Equipped", corner, HEADING);
    if EQUIPMENT.into_iter().filter(|&item| has(item)).count() > 1 {
        let hint = format!("{} changes", controls(Button::NextItem));
        scene.pixel_text(&hint, Point::new(BAG.max.x - MARGIN, corner.y), HINT);
    }
    for (place, item) in EQUIPMENT.into_iter().enumerate() {
        let slot = equipment_slot(place);
        scene.rect(slot, palette::INK);
        if bag.equipped == Some(item) {
            scene.frame(slot, Stroke::new(1.0, palette::YELLOW));
        }
        if has(item) {
            let uses = belongings::uses_left(game, item);
            scene.sprite_centered(
                belongings::sprite(game, &scene.skin, item),
                slot.center().shifted(if uses.is_some() { -6.0 } else { 0.0 }, 0.0),
            );
            if let Some(uses) = uses {
                draw_count(scene, uses, slot.max.shifted(-2.0, -2.0));
            }
        }
    }
    let (name, color) = match bag.equipped {
        Some(item) => (words::title(item.name()), palette::WHITE),
        None => ("Nothing yet".to_owned(), palette::STONE),
    };
    scene.pixel_text(&name, corner.shifted(0.0, 35.0), PixelText::new(color));
}

fn draw_icons(scene: &mut Scene, heading: &str, icons: &[(Scene, Option<u32>)], corner: Point) {
    scene.pixel_text(heading, corner, HEADING);
    if icons.is_empty() {
        scene.pixel_text("None yet", corner.shifted(0.0, 13.0), PixelText::new(palette::STONE));
    }
    for (place, (icon, count)) in icons.iter().enumerate() {
        let column = (place % ICONS_IN_A_ROW) as f32;
        let row = (place / ICONS_IN_A_ROW) as f32;
        let at = corner.shifted(ICON_PITCH * column, 10.0 + ICON_PITCH * row);
        scene.place_copy(icon, at, 1.0);
        if let Some(count) = *count {
            // The bottom corner of a designer's own item has its letter.
            let has_letter = icon.shapes.len() > 1;
            draw_count(scene, count, at.shifted(16.0, if has_letter { 6.0 } else { 16.0 }));
        }
    }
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
    Rect::new(BAG.min.x + MARGIN + SLOT_PITCH * place as f32, BAG.min.y + MARGIN + 10.0, 32.0, 22.0)
}
