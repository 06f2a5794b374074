//! The bottle and its game, as scenes.

mod aids;
mod glass;
mod level;
mod pharmacy;
mod pieces;
mod play;
mod screen;

#[doc(hidden)]
pub use aids::{KeyLabel, draw_countdown, draw_hinted_place, draw_keys, draw_speech};
pub use level::{picture, supply_rect};
pub use pharmacy::banner;
pub use pieces::{color, draw_pill, piece_sprite, tile_at, tile_rect};
#[doc(hidden)]
pub use screen::SOLO_CLOSE_UP;
pub use screen::{Scoreboard, scene, scene_with};

use crate::SpriteFile;

const SPRITES: SpriteFile = SpriteFile::Pill;
