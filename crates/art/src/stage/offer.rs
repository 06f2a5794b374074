//! The overlay on which an upgrade is chosen.

use levelsmith_base::Button;
use levelsmith_stage::game::{CHOICES, Family, OVERLAY_TICKS, Offer, Phase, StageGame, Upgrade};

use super::stats::{self, StatLine, stat_lines};
use super::{SCREEN, ease, icon, progress};
use crate::{PixelText, Point, Rect, Rgba, Scene, Stroke, palette};

const CARD: Point = Point::new(132.0, 140.0);
const CARDS_TOP: f32 = 38.0;
const CARD_GAP: f32 = 7.0;
const CARD_MARGIN: f32 = 5.0;
/// The band of stats along the bottom.
const BAND_HEIGHT: f32 = 56.0;
const TEXT: PixelText = PixelText::new(palette::MIST).centered();

/// The cards that can be chosen just now: where each comes to rest, its button, and its upgrade.
pub fn cards(game: &StageGame) -> Vec<(Rect, Button, Upgrade)> {
    match game.phase() {
        Phase::Choosing(Offer { chosen: None, upgrades, .. }) => {
            (0..CHOICES.len()).map(|slot| (card_rect(slot), CHOICES[slot], upgrades[slot])).collect()
        }
        _ => Vec::new(),
    }
}

fn card_rect(slot: usize) -> Rect {
    Rect::new(SCREEN.center().x - CARD.x / 2.0 + (slot as f32 - 1.0) * (CARD.x + CARD_GAP), CARDS_TOP, CARD.x, CARD.y)
}

pub(super) fn draw(scene: &mut Scene, game: &StageGame, offer: Offer, controls: &dyn Fn(Button) -> String) {
    let shown = |first: u32, last: u32| match offer.chosen {
        None => ease(progress(offer.age, first, last)),
        Some(_) => ease(1.0 - progress(offer.age, first, last)),
    };
    // Between queued offers the veil stays down.
    let stays = if offer.chosen.is_some() { game.growth().choices > 0 } else { offer.is_queued };
    let all = if stays { 1.0 } else { shown(0, OVERLAY_TICKS) };
    scene.rect(SCREEN, Rgba::hex(0x30323c).faded(0.82 * all));
    let middle = SCREEN.center().x;
    let top = (6.0 - 50.0 * (1.0 - all)).round();
    scene.rect(Rect::new(0.0, top - 6.0, SCREEN.width(), CARDS_TOP - 3.0), palette::INK);
    let title = if offer.is_treasure { "Treasure!" } else { "Level up!" };
    scene.pixel_text(title, Point::new(middle, top), PixelText::new(palette::YELLOW).centered().scaled(2.0).outlined());
    let owed = game.growth().choices + u32::from(offer.chosen.is_some());
    let prompt = if owed > 1 { format!("Choose one · {} more to come", owed - 1) } else { "Choose one".to_owned() };
    scene.pixel_text(&prompt, Point::new(middle, top + 18.0), TEXT.shadowed());
    let hero = game.hero_sheet();
    let band = Rect::new(0.0, (SCREEN.max.y - BAND_HEIGHT * all).round(), SCREEN.width(), BAND_HEIGHT);
    stats::draw_band(scene, &hero, band);
    for (slot, &upgrade) in offer.upgrades.iter().enumerate() {
        let is_chosen = offer.chosen == Some(slot);
        let away = match offer.chosen {
            None => 1.0 - shown(3 * slot as u32, OVERLAY_TICKS - 6 + 3 * slot as u32),
            Some(_) if is_chosen => shown(OVERLAY_TICKS / 3, OVERLAY_TICKS) - 1.0,
            Some(_) => 1.0 - shown(0, OVERLAY_TICKS * 2 / 3),
        };
        let rank = game.growth().rank(upgrade).saturating_sub(is_chosen.into());
        let card = card_rect(slot).shifted(0.0, (210.0 * away).round());
        draw_card(scene, card, &controls(CHOICES[slot]), upgrade, rank, is_chosen);
        // Once one is taken, the hero's figures are no longer those that the cards start from.
        if offer.chosen.is_none() {
            draw_changes(scene, card, &stat_lines(&hero, &hero.with(upgrade)));
        }
    }
}

/// The figures that a card would change, before and after, at its foot.
fn draw_changes(scene: &mut Scene, card: Rect, lines: &[StatLine]) {
    let changes: Vec<&StatLine> = lines.iter().filter(|line| line.after.is_some()).collect();
    if changes.is_empty() {
        return;
    }
    let top = card.max.y - 3.0 - PixelText::LINE_HEIGHT * changes.len() as f32;
    scene.rect(Rect::new(card.min.x + 1.0, top - 3.0, card.width() - 2.0, card.max.y - top + 2.0), palette::INK);
    for (row, line) in changes.into_iter().enumerate() {
        let at = Point::new(card.min.x + CARD_MARGIN, top + PixelText::LINE_HEIGHT * row as f32);
        line.draw(scene, at, card.width() - 2.0 * CARD_MARGIN, palette::SILVER);
    }
}

fn draw_card(scene: &mut Scene, card: Rect, control: &str, upgrade: Upgrade, rank: u32, is_chosen: bool) {
    let (family, color) = match upgrade.family() {
        Family::Attribute => ("Attribute", palette::ORANGE),
        Family::Spell => ("Spell", palette::PURPLE),
        _ => ("Talent", palette::GREEN),
    };
    let at = |y: f32| Point::new(card.center().x, card.min.y + y);
    scene.rect(card.grown(1.0), palette::INK);
    scene.rect(card, palette::NIGHT);
    scene.rect(Rect::new(card.min.x, card.min.y, card.width(), 42.0), color.faded(0.22));
    scene.frame(card, if is_chosen { Stroke::new(3.0, palette::WHITE) } else { Stroke::new(1.0, color) });
    scene.sprite_centered(icon(upgrade), at(22.0)).scale(3.0);
    let key = Rect::new(card.min.x + 4.0, card.min.y + 4.0, TEXT.width(control) + 6.0, 11.0);
    scene.rect(key, palette::MIST);
    scene.pixel_text(control, key.center().shifted(0.0, -3.5), PixelText::new(palette::INK).centered());
    scene.pixel_text(upgrade.title(), at(46.0), PixelText::new(palette::WHITE).centered().shadowed());
    let standing = if rank == 0 { format!("{family} · new") } else { format!("{family} · rank {}", rank + 1) };
    scene.pixel_text(&standing, at(56.0), PixelText::new(color.mixed(palette::WHITE, 0.3)).centered());
    scene.pixel_text(&TEXT.wrap(upgrade.about(rank), card.width() - 2.0 * CARD_MARGIN), at(70.0), TEXT);
}
