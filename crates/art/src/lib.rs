//! Levelsmith's pixel art, scenes, and PNG and SVG images.
//!
//! Whatever is shown is first described as a [`Scene`]: a list of sprites, shapes and text. The editor and the
//! player paint scenes in a window, and [`Scene::to_png`] and [`Scene::to_svg`] write them as images.

mod atlas;
pub mod battle;
pub mod dungeon_play;
mod geometry;
mod image;
pub mod palette;
pub mod pill;
mod pixel_font;
mod room;
mod scene;
mod sheet;
pub mod sprites;
pub mod stage;
mod text;

pub use atlas::{Atlas, Sheet, Sprite};
pub use geometry::{Point, Rect, TILE};
pub use image::{Image, ImageError};
pub use palette::Rgba;
pub use pixel_font::PixelText;
pub use room::{Doorway, RoomArt, Scenery, wall_tiles};
pub use scene::{Scene, Shape, Stamp, Stroke};
pub use text::{Align, Text};
