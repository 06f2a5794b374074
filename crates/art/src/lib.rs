//! Levelsmith's pixel art, scenes, and PNG and SVG images.
//!
//! Whatever is shown is first described as a [`Scene`]: a list of sprites, shapes and text. The editor and the
//! player paint scenes in a window, and [`Scene::to_png`] and [`Scene::to_svg`] write them as images.

mod atlas;
pub mod battle;
mod diagram;
pub mod dungeon_play;
mod geometry;
pub mod icons;
mod image;
mod map;
mod marks;
pub mod palette;
mod picture;
pub mod pill;
mod pixel_font;
mod room;
mod scene;
mod sheet;
pub mod sprites;
pub mod stage;
mod text;
mod theme;

pub(crate) use atlas::Sheet;
pub use atlas::{Atlas, Sprite};
pub use diagram::Diagram;
pub use geometry::{Point, Rect, TILE};
pub use image::{Image, ImageError};
pub use map::{MapGeometry, MapView, Mapped, Overlay, Overlays, Survey};
pub use palette::Rgba;
pub use picture::{ImageFormat, Picture, View};
pub use pixel_font::PixelText;
pub(crate) use room::RoomArt;
pub use room::{Doorway, Scenery, wall_tiles};
pub use scene::{Scene, Shape, Stamp, Stroke};
pub use text::{Align, Text};
pub use theme::Theme;
