//! Health, experience, gold, the attacks and the upgrades taken.

use levelsmith_base::play_time;
use levelsmith_stage::game::{Phase, StageGame};

use super::{SCREEN, SPRITES, breeds_in_words, icon, progress, pulse};
use crate::{Align, PixelText, Point, Rect, Rgba, Scene, Stroke, palette, sprites};

const TEXT: PixelText = PixelText::new(palette::WHITE).outlined();
const BANNER_TICKS: u32 = 200;

pub(super) fn draw(scene: &mut Scene, game: &StageGame) {
    let growth = game.growth();
    let summary = game.summary();
    let most_health = game.stats().health;
    let is_in_peril = game.health() * 3 <= most_health;
    if is_in_peril {
        draw_peril(scene, game.ticks());
    }
    let experience = growth.experience as f32 / game.level_cost() as f32;
    draw_bar(scene, Rect::new(0.0, 0.0, SCREEN.width(), 3.0), experience, palette::CYAN);
    let health = Rect::new(16.0, 8.0, 76.0, 9.0);
    scene.sprite(sprites::heart(), Point::new(4.0, 9.0));
    draw_bar(scene, health, game.health() as f32 / most_health as f32, palette::RED);
    scene.pixel_text(&format!("{}/{most_health}", game.health()), Point::new(health.center().x, 9.0), TEXT.centered());
    scene.pixel_text(&format!("Lv {}", growth.level), Point::new(97.0, 9.0), PixelText::new(palette::CYAN).outlined());
    for (name, count, y) in [("coin", growth.gold.into(), 22.0), ("skull", summary.tally.kills, 33.0)] {
        scene.sprite_centered(SPRITES.get(name), Point::new(8.5, y + 3.5));
        scene.pixel_text(&count.to_string(), Point::new(16.0, y), TEXT);
    }
    let middle = SCREEN.center().x;
    let place = format!("Stage {} · Depth {} · {}", summary.stage, game.depth(), play_time(game.ticks().into()));
    scene.pixel_text(&place, Point::new(middle + 20.0, 9.0), TEXT.centered());
    draw_attacks(scene, game);
    draw_upgrades(scene, game);
    if game.ticks() < BANNER_TICKS && game.phase() == Phase::Playing {
        draw_banner(scene, game);
    }
}

/// The stage's name and its goal, which slide away.
fn draw_banner(scene: &mut Scene, game: &StageGame) {
    /// A longer name would reach under the minimap.
    const WIDEST_TITLE: f32 = 250.0;
    let stage = game.world().stage();
    let top = 58.0 - 120.0 * progress(game.ticks(), BANNER_TICKS - 20, BANNER_TICKS).powi(2);
    let at = Point::new(SCREEN.center().x, top.round());
    let title = stage.meta.name.clone().unwrap_or_else(|| format!("Stage {}", game.summary().stage));
    let scale = if 2.0 * TEXT.width(&title) <= WIDEST_TITLE { 2.0 } else { 1.0 };
    let mut goal = match stage.exit_depth {
        0 => "Find an exit".to_owned(),
        depth => format!("Find an exit, at depth {depth} or deeper"),
    };
    if let Some(breeds) = breeds_in_words(stage) {
        goal = format!("{goal}\nBeware of {breeds}");
    }
    let width = (scale * TEXT.width(&title)).max(TEXT.width(&goal)) + 16.0;
    let height = 28.0 + PixelText::LINE_HEIGHT * goal.lines().count() as f32;
    scene.rect(Rect::new((at.x - width / 2.0).round(), at.y - 5.0, width, height), palette::INK.faded(0.6));
    scene.pixel_text(&title, at, TEXT.centered().scaled(scale));
    scene.pixel_text(&goal, at.shifted(0.0, 20.0), PixelText::new(palette::LIGHT_CYAN).outlined().centered());
}

pub(super) fn draw_bar(scene: &mut Scene, rect: Rect, share: f32, color: Rgba) {
    let filled = Rect::new(rect.min.x, rect.min.y, (rect.width() * share.min(1.0)).ceil(), rect.height());
    scene.rect(rect.grown(1.0), palette::INK);
    scene.rect(rect, palette::SLATE);
    scene.rect(filled, color);
    scene.rect(Rect::new(filled.min.x, filled.min.y, filled.width(), 1.0), palette::GLINT);
}

/// A red edge that beats like a pulse.
fn draw_peril(scene: &mut Scene, ticks: u32) {
    let red = palette::RED.faded(0.06 + 0.08 * pulse(ticks, 45));
    for width in [3.0, 7.0, 12.0, 18.0] {
        scene.frame(SCREEN, Stroke::new(width, red));
    }
}

fn draw_attacks(scene: &mut Scene, game: &StageGame) {
    let hero = game.hero();
    for (name, is_used, x) in [("oval", !hero.is_aiming(), 4.0), ("cone", hero.is_aiming(), 24.0)] {
        let slot = Rect::new(x, SCREEN.max.y - 22.0, 18.0, 18.0);
        scene.rect(slot, palette::INK.faded(0.85));
        if is_used {
            let height = (slot.height() * hero.readiness() as f32 / 100.0).round();
            scene.rect(Rect::new(x, slot.max.y - height, slot.width(), height), palette::DARK_CYAN.faded(0.7));
        }
        scene.frame(slot, Stroke::new(1.0, if is_used { palette::WHITE } else { palette::STONE }));
        scene.sprite_centered(SPRITES.get(name), slot.center()).opacity(if is_used { 1.0 } else { 0.4 });
    }
}

fn draw_upgrades(scene: &mut Scene, game: &StageGame) {
    let small = TEXT.scaled(2.0 / 3.0).aligned(Align::Right);
    let taken = game.growth().upgrades.iter().filter(|(_, rank)| **rank > 0);
    for (index, (&upgrade, &rank)) in taken.enumerate() {
        let at = Point::new(SCREEN.max.x - 17.0 - 15.0 * index as f32, SCREEN.max.y - 17.0);
        scene.sprite(icon(upgrade), at);
        if rank > 1 {
            scene.pixel_text(&rank.to_string(), at.shifted(13.0, 9.0), small);
        }
    }
}
