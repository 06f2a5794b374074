//! What lies over the room: hearts, coins, keys and switches on the left, the equipped item on the right, and notices.

use levelsmith_base::{Button, TICKS_PER_SECOND};
use levelsmith_dungeon::bot::are_plates_spoiled;
use levelsmith_dungeon::game::DungeonGame;
use levelsmith_dungeon::game::view::{Arena, Notice, Phase, Pose, TILE};

use super::{Controls, SCREEN, SPRITES, belongings, boss_bar, gates, panel, progress, sway, tally, veil, words};
use crate::{Align, PixelText, Point, Rect, Rgba, Scene, Shape, palette, sprites};

const HEART_PITCH: f32 = 8.0;
const KEY_PITCH: f32 = 9.0;
const PLATE_HEIGHT: f32 = 21.0;
/// The tally goes on in another row before it would cover the top door.
const TALLY_RIGHT: f32 = 140.0;
const TALLY_ROW_HEIGHT: f32 = 11.0;
const TALLY_ICON: f32 = 12.0;
const HEARTBEAT_TICKS: u32 = 30;
const NOTICE_FADE_TICKS: u16 = 15;
/// At first a window reminds of the controls along its bottom, where a notice would be covered.
const OPENING_TICKS: u32 = 5 * TICKS_PER_SECOND;
const NAME_TICKS: u32 = 3 * TICKS_PER_SECOND;
const COUNT: PixelText = PixelText::new(palette::WHITE);
const PLATE: Rgba = palette::INK.with_alpha(190);

pub(super) fn draw(scene: &mut Scene, game: &DungeonGame, controls: Controls) {
    let Arena { hero, bag, .. } = game.arena();
    if *game.phase() == Phase::Playing
        && matches!(hero.pose, Pose::Reeling(_))
        && let Some(since_hit) = game.tuning().safe_after_hit.checked_sub(hero.safe)
    {
        veil(scene, palette::RED, 0.2 * (1.0 - progress(since_hit, game.tuning().knockback_ticks)));
    }
    let coins = bag.coins.to_string();
    let purse = 10.0 + PixelText::new(palette::WHITE).width(&coins);
    let width = (bag.hearts as f32 * HEART_PITCH + 1.0).max(purse + 3.0 + KEY_PITCH * bag.keys.len() as f32);
    let entries = tally::of(game, &gates::art(game, &scene.skin));
    let places = tally_places(&entries, Point::new(7.0 + purse + KEY_PITCH * bag.keys.len() as f32, 10.0));
    let plate = places.iter().fold(Rect::new(0.0, 0.0, width + 6.0, PLATE_HEIGHT), |plate, &place| plate.union(place));
    scene.rect(plate, PLATE);
    for (entry, place) in entries.into_iter().zip(places) {
        draw_tally_entry(scene, entry, place);
    }
    draw_hearts(scene, game, Point::new(3.0, 2.0));
    scene.sprite(SPRITES.get("coin"), Point::new(4.0, 11.0));
    scene.pixel_text(&coins, Point::new(13.0, 12.0), PixelText::new(palette::LIGHT_YELLOW));
    for (index, color) in bag.keys.iter().enumerate() {
        scene.sprite(sprites::key_emblem(color), Point::new(6.0 + purse + KEY_PITCH * index as f32, 11.0));
    }
    draw_equipped(scene, game, controls);
    boss_bar::draw(scene, game, controls);
    if matches!(game.phase(), Phase::Playing | Phase::Arriving) {
        draw_notice(scene, game, controls);
    }
}

fn tally_places(entries: &[tally::Entry], mut corner: Point) -> Vec<Rect> {
    let mut places = Vec::new();
    for entry in entries {
        let width = TALLY_ICON + entry.count.map_or(0.0, |count| COUNT.width(&count.to_string()) + 4.0);
        if corner.x + width > TALLY_RIGHT {
            corner = Point::new(2.0, corner.y + TALLY_ROW_HEIGHT);
        }
        places.push(Rect::new(corner.x, corner.y, width, TALLY_ROW_HEIGHT));
        corner.x += width;
    }
    places
}

fn draw_tally_entry(scene: &mut Scene, entry: tally::Entry, place: Rect) {
    let scale = TALLY_ICON / entry.icon.bounds.width();
    scene.place(entry.icon, place.min.shifted(0.0, -0.5), scale);
    if let Some(count) = entry.count {
        let style = if count == 0 { PixelText::new(palette::GREY) } else { COUNT };
        scene.pixel_text(&count.to_string(), place.min.shifted(TALLY_ICON + 1.0, 2.0), style);
    }
}

/// The last heart beats.
pub(super) fn draw_hearts(scene: &mut Scene, game: &DungeonGame, corner: Point) {
    let half_hearts = belongings::half_hearts(game);
    let full = sprites::heart();
    for heart in 0..game.arena().bag.hearts as i32 {
        let beat = if heart == 0 && half_hearts <= 2 { sway(game.ticks(), HEARTBEAT_TICKS).max(0.0) } else { 0.0 };
        let at = corner.shifted(HEART_PITCH * heart as f32, -beat);
        scene.sprite(SPRITES.get("empty-heart"), at);
        let filling = match half_hearts - 2 * heart {
            2.. => full,
            1 => full.part(0, 0, 5, 8),
            ..=0 => continue,
        };
        scene.sprite(filling, at);
    }
}

fn draw_equipped(scene: &mut Scene, game: &DungeonGame, controls: Controls) {
    let Some(item) = game.arena().bag.equipped else { return };
    let slot = Rect::new(SCREEN.max.x - 21.0, 1.0, 20.0, 19.0);
    let small = PixelText::new(palette::YELLOW);
    let control: String = controls(Button::Item).chars().take(4).collect();
    let left = slot.min.x - 5.0 - small.width(&control).max(small.width("00"));
    scene.rect(Rect::spanning(Point::new(left, 0.0), Point::new(SCREEN.max.x, PLATE_HEIGHT)), PLATE);
    panel(scene, slot, palette::GREY);
    let uses = belongings::uses_left(game, item);
    let sprite = belongings::sprite(game, &scene.skin, item);
    scene.sprite_centered(sprite, slot.center()).opacity(if uses == Some(0) { 0.35 } else { 1.0 });
    scene.pixel_text(&control, slot.min.shifted(-2.0, 1.0), small.aligned(Align::Right));
    if let Some(uses) = uses {
        let style = PixelText::new(if uses == 0 { palette::LIGHT_RED } else { palette::WHITE }).aligned(Align::Right);
        scene.pixel_text(&uses.to_string(), slot.min.shifted(-2.0, 11.0), style);
    }
}

/// The level's name, for the first moments in its first room.
fn draw_name(scene: &mut Scene, game: &DungeonGame) {
    let name = game.level().meta.name.as_deref().unwrap_or_default().trim();
    let Some(left) = NAME_TICKS.checked_sub(game.ticks()) else { return };
    if name.is_empty() || game.arena().age != game.ticks() {
        return;
    }
    let opacity = progress(left as u16, NOTICE_FADE_TICKS);
    let style = PixelText::new(palette::YELLOW.faded(opacity)).centered();
    let name = style.shortened(name, SCREEN.width() - 40.0);
    let plate = Rect::around(Point::new(SCREEN.center().x, 33.0), style.width(&name) + 20.0, 18.0);
    scene.rect(plate, palette::INK.faded(0.9 * opacity));
    scene.pixel_text(&name, plate.center().shifted(0.0, -4.0), style);
}

/// A notice keeps to the half of the screen that the hero is not in.
fn draw_notice(scene: &mut Scene, game: &DungeonGame, controls: Controls) {
    let has_champion = game.arena().enemies.iter().any(|enemy| enemy.champion.is_some());
    let ((icons, text), left) = match (game.arena().notice, game.arena().gate_notice) {
        // It would cover the champion's name, which says more.
        (Some((Notice::Ambush, _)), _) if has_champion => return,
        (Some((notice, left)), _) => (words::notice(game, notice, controls, &scene.skin), left),
        _ if are_plates_spoiled(game) => ((Vec::new(), words::SPOILED_PLATES.to_owned()), NOTICE_FADE_TICKS),
        (None, Some((notice, left))) => (words::gate_notice(game, notice, &scene.skin), left),
        (None, None) => return draw_name(scene, game),
    };
    let opacity = progress(left, NOTICE_FADE_TICKS);
    let style = PixelText::new(palette::WHITE.faded(opacity));
    let indent = icons.iter().map(|icon| icon.bounds.width()).sum::<f32>() + if icons.is_empty() { 0.0 } else { 3.0 };
    let text = style.wrap(&text, SCREEN.width() - 30.0 - indent);
    let text_height = text.lines().count() as f32 * PixelText::LINE_HEIGHT - 3.0;
    let width = style.width(&text) + indent + 10.0;
    let height = text_height.max(11.0) + 8.0;
    let is_hero_low = game.arena().hero.at.y * 3 > (game.site().floor.size().height - 1) * TILE * 2;
    let top = if is_hero_low || game.ticks() < OPENING_TICKS { 23.0 } else { SCREEN.max.y - 1.0 - height };
    let plate = Rect::new((SCREEN.center().x - width / 2.0).floor(), top, width, height);
    scene.rect(plate, palette::INK.faded(0.96 * opacity));
    let mut x = plate.min.x + 5.0;
    for mut icon in icons {
        for shape in &mut icon.shapes {
            if let Shape::Sprite(stamp) = shape {
                stamp.opacity(opacity);
            }
        }
        let corner = Point::new(x, (plate.center().y - icon.bounds.height() / 2.0).floor());
        x += icon.bounds.width();
        scene.place(icon, corner, 1.0);
    }
    scene.pixel_text(&text, Point::new(plate.min.x + 5.0 + indent, plate.center().y - text_height / 2.0), style);
}
