//! The picture of what the hero has.

use levelsmith_art::{PixelText, Point, Rect, Rgba, Scene, campaign, palette, sprites};
use levelsmith_base::Item;
use levelsmith_dungeon::game::Stats;

use super::progress::count;

const WIDEST: f32 = 380.0;
const ITEM_PITCH: f32 = 20.0;
const HEIGHT: f32 = 18.0;

/// Their coins, their hearts, and each item with its count.
pub(super) fn picture(hero: &Stats) -> Scene {
    let mut scene = Scene::new(Rect::new(0.0, 0.0, WIDEST, HEIGHT), Rgba::CLEAR);
    let style = PixelText::new(palette::WHITE).outlined();
    let mut left = 0.0;
    for (sprite, figure) in [(campaign::coin(), hero.coins), (sprites::heart(), hero.hearts)] {
        let figure = figure.to_string();
        scene.sprite(sprite, Point::new(left, 4.0));
        scene.pixel_text(&figure, Point::new(left + 11.0, 5.0), style);
        left += style.width(&figure) + 19.0;
    }
    let items: Vec<Item> = Item::ALL.iter().copied().filter(|&item| count(hero, item) > 0).collect();
    let pitch = ((WIDEST - left) / items.len().max(1) as f32).floor().min(ITEM_PITCH);
    for item in items {
        scene.sprite_centered(sprites::item(item), Point::new(left + 8.0, 8.0));
        if count(hero, item) > 1 {
            scene.pixel_text(&count(hero, item).to_string(), Point::new(left + 12.0, 9.0), style);
        }
        left += pitch;
    }
    scene.bounds = Rect::new(0.0, 0.0, left, HEIGHT);
    scene
}
