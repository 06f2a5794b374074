//! The night on which a campaign is won.

use std::f32::consts::TAU;

use super::{SPRITES, scatter};
use crate::{Point, Rect, Rgba, Scene, Sprite, palette, sprites};

const SKY_BANDS: u8 = 12;
const STARS: usize = 90;
const ROCKETS: usize = 7;
const SPARKS: u8 = 20;
/// The seconds from one of a rocket's launches to the next, and the share of them in which it climbs.
const ROCKET_SECONDS: f64 = 2.8;
const CLIMB: f32 = 0.25;
const SPARK_COLORS: [Rgba; 5] = [palette::YELLOW, palette::PINK, palette::CYAN, palette::LIGHT_GREEN, palette::ORANGE];
const MOST_TROPHIES: usize = 8;

/// Fills `scene` with a night sky over hills, in which rockets burst. `time` is in seconds.
pub fn draw_fireworks(scene: &mut Scene, time: f64) {
    let bounds = scene.bounds;
    let band_height = (bounds.height() / f32::from(SKY_BANDS)).ceil();
    for band in 0..SKY_BANDS {
        let color = palette::INK.mixed(palette::DARK_PURPLE, (f32::from(band) / f32::from(SKY_BANDS)).powi(2));
        scene.rect(Rect::new(0.0, band_height * f32::from(band), bounds.width(), band_height), color);
    }
    for star in 0..STARS {
        let x = (scatter(star, 1) * bounds.width()).floor();
        let y = (scatter(star, 2) * bounds.height() * 0.8).floor();
        let twinkle = ((time + f64::from(scatter(star, 3)) * 3.0) % 3.0) as f32 / 3.0;
        scene.rect(Rect::new(x, y, 1.0, 1.0), palette::WHITE.faded(0.3 + 0.7 * twinkle));
    }
    for rocket in 0..ROCKETS {
        draw_rocket(scene, rocket, time / ROCKET_SECONDS + rocket as f64 / ROCKETS as f64);
    }
    for column in 0..=(bounds.width() / 2.0) as usize {
        let x = 2.0 * column as f32;
        let height = (26.0 + 9.0 * (x / 37.0).sin() + 4.0 * (x / 13.0).sin()).round();
        scene.rect(Rect::new(x, bounds.max.y - height, 2.0, height), palette::INK);
        if column % 19 == 5 {
            scene.sprite(SPRITES.get("tree"), Point::new(x - 4.0, bounds.max.y - height - 8.0)).tint(palette::SLATE);
        }
    }
}

/// `launches` counts those that it has had, and the share of the one that is under way.
fn draw_rocket(scene: &mut Scene, rocket: usize, launches: f64) {
    let launch = launches as usize * ROCKETS + rocket;
    let age = launches.fract() as f32;
    let bounds = scene.bounds;
    let peak = Point::new(scatter(launch, 4) * bounds.width(), (0.1 + 0.4 * scatter(launch, 5)) * bounds.height());
    let color = SPARK_COLORS[launch % SPARK_COLORS.len()];
    if age < CLIMB {
        let y = bounds.max.y + (peak.y - bounds.max.y) * age / CLIMB;
        scene.rect(Rect::new(peak.x.floor(), y.floor(), 1.0, 4.0), palette::LIGHT_YELLOW);
        return;
    }
    let spread = (age - CLIMB) / (1.0 - CLIMB);
    let radius = 36.0 * (1.0 - (1.0 - spread).powi(3));
    for spark in 0..SPARKS {
        let (sin, cos) = (TAU * f32::from(spark) / f32::from(SPARKS)).sin_cos();
        for (reach, side) in [(1.0, 2.0), (0.8, 1.0), (0.55, 1.0)] {
            let at = peak.shifted(cos * radius * reach, sin * radius * reach + 12.0 * spread * spread);
            scene.rect(Rect::new(at.x.floor(), at.y.floor(), side, side), color.faded(2.0 * (1.0 - spread)));
        }
    }
}

/// The hero on a dais, with the first few of `trophies` on either side.
pub fn triumph(trophies: &[Sprite], time: f64) -> Scene {
    const HEIGHT: f32 = 58.0;
    let mut scene = Scene::new(Rect::new(0.0, 0.0, 280.0, HEIGHT), Rgba::CLEAR);
    let foot = Point::new(scene.bounds.center().x, HEIGHT + 4.0);
    for (step, width) in [(1.0, 64.0), (2.0, 46.0)] {
        let rect = Rect::new(foot.x - width / 2.0, foot.y - 6.0 * step, width, 6.0);
        scene.rect(rect, palette::DARK_YELLOW);
        scene.rect(Rect::new(rect.min.x, rect.min.y, width, 2.0), palette::YELLOW);
    }
    let jump = (8.0 * (time * 4.0).sin().max(0.0)).round() as f32;
    scene.sprite_centered(sprites::hero(), foot.shifted(0.0, -28.0 - jump)).scale(2.0);
    for (place, &trophy) in trophies.iter().take(MOST_TROPHIES).enumerate() {
        let side = if place % 2 == 0 { -1.0 } else { 1.0 };
        let at = foot.shifted(side * (48.0 + 26.0 * (place / 2) as f32), 0.0);
        scene.rect(Rect::new(at.x - 8.0, at.y - 10.0, 16.0, 10.0), palette::STONE);
        scene.rect(Rect::new(at.x - 10.0, at.y - 12.0, 20.0, 3.0), palette::SILVER);
        scene.sprite_centered(trophy, at.shifted(0.0, -12.0 - trophy.height() / 2.0));
    }
    scene
}
