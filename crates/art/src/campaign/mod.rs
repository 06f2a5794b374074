//! A campaign's map and its ending.

mod finale;
mod land;
mod world_map;

pub use finale::{draw_fireworks, triumph};
pub use world_map::{Standing, Stop, WorldMap};

use crate::{Sprite, SpriteFile};

const SPRITES: SpriteFile = SpriteFile::Campaign;

/// The picture of a coin.
pub fn coin() -> Sprite {
    SpriteFile::DungeonPlay.get("coin")
}

/// From 0 to 1, and always the same for the same numbers, so that scenery stays where it is.
fn scatter(first: usize, second: usize) -> f32 {
    let bytes = [first as u32, second as u32, first as u32].map(u32::to_le_bytes);
    (levelsmith_base::stable_hash(bytes.as_flattened()) % 1009) as f32 / 1009.0
}
