//! The island under a campaign's road. Each place has a stretch of it in its own theme.

use levelsmith_base::Theme;

use super::{SPRITES, WorldMap, scatter};
use crate::{Point, Rect, Rgba, Scene, palette};

/// The side of the squares of which coasts and borders are made.
const GRAIN: f32 = 2.0;
/// How far the island reaches beyond the road's ends, and over how much of that it is rounded.
const CAPE: f32 = 44.0;
const ROUNDING: f32 = 36.0;
const MOST_HALF_HEIGHT: f32 = 84.0;
const SCENERY_FOR_EACH_PLACE: usize = 26;
const WAVE_PITCH: f32 = 26.0;
const SEA: Rgba = palette::DARK_BLUE;

/// The ground's colour, that of its tufts, and what grows on it.
fn look(theme: Theme) -> (Rgba, Rgba, &'static str) {
    match theme {
        Theme::Stone => (Rgba::hex(0x4f9a48), palette::DARK_GREEN, "tree"),
        Theme::Cave => (Rgba::hex(0x5d6444), palette::DARK_EARTH, "mushroom"),
        Theme::Ice => (palette::MIST, palette::LIGHT_BLUE, "pine"),
        Theme::Temple => (Rgba::hex(0xe6c27c), palette::LIGHT_WOOD, "cactus"),
    }
}

/// Wanders between about -1 and 1.
fn ripple(along: f32) -> f32 {
    0.6 * (along / 17.0).sin() + 0.4 * (along / 6.3 + 1.0).sin()
}

fn snapped(length: f32) -> f32 {
    (length / GRAIN).round() * GRAIN
}

/// The top and the bottom of the land at `x`. Beyond the capes the top is below the bottom.
fn coasts(map: &WorldMap<'_>, x: f32) -> (f32, f32) {
    let along = x - map.first_x;
    let length = map.pitch * map.stops.len().saturating_sub(1) as f32;
    let inland = (along + CAPE).min(length + CAPE - along);
    let middle = map.area.center().y.floor();
    if inland <= 0.0 {
        return (middle + 4.0 * GRAIN, middle - 4.0 * GRAIN);
    }
    let fullness = (1.0 - (1.0 - (inland / ROUNDING).min(1.0)).powi(2)).sqrt();
    let half_height = (map.area.height() / 2.0 - 11.0).min(MOST_HALF_HEIGHT);
    let reach = |phase: f32| snapped(fullness * (half_height + 5.0 * ripple(along + phase)));
    (middle - reach(0.0), middle + reach(140.0))
}

pub(super) fn draw(scene: &mut Scene, map: &WorldMap<'_>, time: f64) {
    scene.rect(map.area, SEA);
    draw_ground(scene, map);
    draw_sea(scene, map, time);
    for index in map.within(map.pitch) {
        draw_scenery(scene, map, index);
    }
}

/// From the top of the window to its bottom, as the sea is drawn over it.
fn draw_ground(scene: &mut Scene, map: &WorldMap<'_>) {
    for index in map.within(2.0 * map.pitch) {
        let (ground, ..) = look(map.stops[index].theme);
        let border = map.doorstep(index).x - if index == 0 { 2.0 * CAPE } else { map.pitch / 2.0 };
        for row in 0..(map.area.height() / GRAIN) as usize {
            let down = GRAIN * row as f32;
            let left = border + snapped(7.0 * ripple(1.5 * down + 40.0 * index as f32));
            scene.rect(Rect::new(left, map.area.min.y + down, map.pitch + 3.0 * CAPE, GRAIN), ground);
        }
    }
}

fn draw_sea(scene: &mut Scene, map: &WorldMap<'_>, time: f64) {
    let Rect { min, max } = map.area;
    let left = min.x - (min.x - map.first_x).rem_euclid(GRAIN);
    for column in 0..=(map.area.width() / GRAIN) as usize + 1 {
        let x = left + GRAIN * column as f32;
        let (top, bottom) = coasts(map, x);
        let mut strip = |from: f32, to: f32, color| scene.rect(Rect::new(x, from, GRAIN, to - from), color);
        if top >= bottom {
            strip(min.y, max.y, SEA);
            continue;
        }
        strip(min.y, top, SEA);
        strip(bottom, max.y, SEA);
        strip(top - GRAIN, top, palette::LIGHT_BLUE);
        strip(bottom, bottom + 2.0 * GRAIN, palette::DARK_WOOD);
        strip(bottom + 2.0 * GRAIN, bottom + 3.0 * GRAIN, palette::LIGHT_BLUE);
    }
    let first = ((min.x - map.first_x) / WAVE_PITCH).floor();
    for column in 0..=(map.area.width() / WAVE_PITCH) as usize {
        let number = first + column as f32;
        for row in 0..(map.area.height() / WAVE_PITCH) as usize + 1 {
            let share = scatter(number.abs() as usize, row);
            let drift = ((time + f64::from(share) * 4.0) % 2.0).floor() as f32;
            let at = Point::new(map.first_x + (number + share) * WAVE_PITCH, min.y + (row as f32 + share) * WAVE_PITCH);
            let is_at_sea = [-6.0, 14.0].into_iter().all(|dx| {
                let (top, bottom) = coasts(map, at.x + dx);
                top >= bottom || at.y < top - 6.0 || at.y > bottom + 8.0
            });
            if is_at_sea {
                scene.sprite(SPRITES.get("wave"), Point::new(at.x.floor() + drift, at.y.floor())).opacity(0.5);
            }
        }
    }
}

/// Tufts, rocks and plants, off the road and clear of the landmark.
fn draw_scenery(scene: &mut Scene, map: &WorldMap<'_>, index: usize) {
    let (_, tuft, plant) = look(map.stops[index].theme);
    let home = map.doorstep(index);
    let last = (map.stops.len() - 1) as f32;
    for piece in 0..SCENERY_FOR_EACH_PLACE {
        let x = (home.x + (scatter(index, piece + 1) - 0.5) * (map.pitch - 10.0)).round();
        let (top, bottom) = coasts(map, x);
        let down = (piece as f32 + 0.5) / SCENERY_FOR_EACH_PLACE as f32;
        let at = Point::new(x, (top + 7.0 + (bottom - top - 14.0) * down).round());
        let road = map.on_road(((x - map.first_x) / map.pitch).clamp(0.0, last));
        let is_in_the_way = at.distance_to(road) < 15.0 || Rect::around(at, 10.0, 10.0).intersects(map.rect_of(index));
        if is_in_the_way || bottom - top < 40.0 {
            continue;
        }
        match piece % 7 {
            0 | 2 | 4 => {
                scene.sprite(SPRITES.get(plant), at.shifted(-4.0, -6.0));
            }
            5 if piece % 2 == 0 => {
                scene.sprite(SPRITES.get("rock"), at.shifted(-3.0, -2.0));
            }
            _ => {
                scene.rect(Rect::new(at.x - 2.0, at.y, 3.0, 1.0), tuft);
                scene.rect(Rect::new(at.x + 2.0, at.y - 2.0, 2.0, 1.0), tuft);
            }
        }
    }
}
