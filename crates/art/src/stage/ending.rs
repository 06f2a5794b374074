//! The exit's animation, death, and the run's summary.

use levelsmith_base::play_time;
use levelsmith_stage::game::{ENDING_TICKS, StageGame};

use super::actors::draw_hero;
use super::{HERO_POINT, SCREEN, ease, icon, progress};
use crate::{Align, PixelText, Point, Rect, Rgba, Scene, Stroke, palette};

/// The summary comes in over the last third of the animation.
const SUMMARY_FROM: u32 = ENDING_TICKS * 2 / 3;

/// The run so far: each figure with its name. Its gold is all that was found, spent or not.
pub fn figures(game: &StageGame) -> Vec<(&'static str, String)> {
    let summary = game.summary();
    vec![
        ("Stage", summary.stage.to_string()),
        ("Depth", summary.tally.depth.to_string()),
        ("Level", summary.level.to_string()),
        ("Time", play_time(summary.tally.ticks)),
        ("Kills", summary.tally.kills.to_string()),
        ("Damage dealt", summary.tally.damage_dealt.to_string()),
        ("Damage taken", summary.tally.damage_taken.to_string()),
        ("Gold", summary.gold.saturating_add(summary.tally.gold_spent).to_string()),
    ]
}

/// A pillar of light takes the hero up.
pub(super) fn draw_exit(scene: &mut Scene, game: &StageGame, age: u32) {
    scene.rect(SCREEN, palette::INK.faded(0.8 * progress(age, 0, SUMMARY_FROM)));
    let strength = ease(progress(age, 0, 14)) * (1.0 - progress(age, SUMMARY_FROM - 12, SUMMARY_FROM + 6));
    let ring = Stroke::new(3.0, palette::LIGHT_CYAN.faded(1.0 - progress(age, 0, 40)));
    scene.circle(HERO_POINT, 220.0 * ease(progress(age, 0, 40)), Rgba::CLEAR, ring);
    for (width, color) in [(36.0, palette::CYAN), (24.0, palette::LIGHT_CYAN), (12.0, palette::WHITE)] {
        let width = width * strength;
        scene.rect(Rect::new(HERO_POINT.x - width / 2.0, 0.0, width, HERO_POINT.y + 8.0), color.faded(0.35));
    }
    draw_hero(scene, game, HERO_POINT);
    draw_summary(scene, game, age, &format!("Stage {} cleared", game.summary().stage), palette::CYAN);
}

pub(super) fn draw_death(scene: &mut Scene, game: &StageGame, age: u32) {
    let veil = palette::DARK_RED.mixed(palette::INK, 0.85 * progress(age, 0, SUMMARY_FROM));
    scene.rect(SCREEN, veil.faded(0.4 + 0.4 * progress(age, 0, SUMMARY_FROM)));
    draw_hero(scene, game, HERO_POINT);
    draw_summary(scene, game, age, "You died", palette::RED);
}

fn draw_summary(scene: &mut Scene, game: &StageGame, age: u32, title: &str, color: Rgba) {
    const ICONS_A_ROW: usize = 10;
    const ICON_PITCH: f32 = 16.0;
    const ROW: f32 = 12.0;
    if age <= SUMMARY_FROM {
        return;
    }
    let figures = figures(game);
    let taken = game.growth().upgrades.keys().copied().collect::<Vec<_>>();
    let icons_top = 38.0 + ROW * figures.len() as f32;
    let height = icons_top + 6.0 + ICON_PITCH * taken.len().div_ceil(ICONS_A_ROW) as f32;
    let rise = (SCREEN.height() * (1.0 - ease(progress(age, SUMMARY_FROM, ENDING_TICKS)))).round();
    let panel = Rect::around(SCREEN.center().shifted(0.0, rise - 4.0), 210.0, height);
    let middle = panel.center().x;
    let top = panel.min.y;
    scene.rect(panel, palette::NIGHT);
    scene.frame(panel, Stroke::new(1.0, color));
    scene.pixel_text(title, Point::new(middle, top + 10.0), PixelText::new(color).scaled(2.0).centered().shadowed());
    for (row, (name, figure)) in figures.iter().enumerate() {
        let y = top + 36.0 + ROW * row as f32;
        scene.pixel_text(name, Point::new(middle - 78.0, y), PixelText::new(palette::SILVER));
        scene.pixel_text(figure, Point::new(middle + 78.0, y), PixelText::new(palette::WHITE).aligned(Align::Right));
    }
    for (row, upgrades) in taken.chunks(ICONS_A_ROW).enumerate() {
        for (column, &upgrade) in upgrades.iter().enumerate() {
            let x = middle + ICON_PITCH * (column as f32 - upgrades.len() as f32 / 2.0) + 2.0;
            scene.sprite(icon(upgrade), Point::new(x, top + icons_top + ICON_PITCH * row as f32));
        }
    }
}
