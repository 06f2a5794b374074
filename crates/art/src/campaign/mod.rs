//! A campaign's map and its ending.

mod finale;
mod land;
mod world_map;

pub use finale::{draw_fireworks, triumph};
pub use world_map::{Standing, Stop, WorldMap};

use crate::{Point, Rect, Rgba, Scene, Sprite, SpriteFile};

const SPRITES: SpriteFile = SpriteFile::Campaign;

/// The picture of a coin.
pub fn coin() -> Sprite {
    SpriteFile::DungeonPlay.get("coin")
}

/// Some of a map's places in a row, to head a menu.
pub fn sights() -> Scene {
    const NAMES: [&str; 6] = ["keep", "pharmacy", "cave", "arena", "ice", "temple"];
    const PITCH: f32 = 40.0;
    const HEIGHT: f32 = 28.0;
    let mut scene = Scene::new(Rect::new(0.0, 0.0, PITCH * NAMES.len() as f32, HEIGHT), Rgba::CLEAR);
    for (place, name) in NAMES.into_iter().enumerate() {
        scene.sprite_centered(SPRITES.get(name), Point::new(PITCH * (place as f32 + 0.5), HEIGHT / 2.0));
    }
    scene
}

/// From 0 to 1, and always the same for the same numbers, so that scenery stays where it is.
fn scatter(first: usize, second: usize) -> f32 {
    let bytes = [first as u32, second as u32, first as u32].map(u32::to_le_bytes);
    (levelsmith_base::stable_hash(bytes.as_flattened()) % 1009) as f32 / 1009.0
}
