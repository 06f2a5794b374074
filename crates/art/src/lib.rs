//! Levelsmith's pixel art, scenes, and PNG and SVG images.
//!
//! Whatever is shown is first described as a [`Scene`]: a list of sprites, shapes and text. The editor and the
//! player paint scenes in a window, and [`Scene::to_png`] and [`Scene::to_svg`] write them as images. A scene's
//! sprites come from its [`Skin`]. A function that is given no skin draws in the built-in one.

pub mod battle;
#[doc(hidden)]
pub mod campaign;
mod diagram;
pub mod dungeon_play;
mod gate;
mod geometry;
pub mod icons;
mod map;
mod marks;
mod mission;
pub mod palette;
mod picture;
pub mod pill;
mod pixel_font;
mod render;
mod room;
mod scene;
mod skin;
mod sprite;
pub mod sprites;
pub mod stage;
mod text;
mod theme;

pub use diagram::Diagram;
#[doc(hidden)]
pub use diagram::{GraphGeometry, Hotspot, Part};
#[doc(hidden)]
pub use gate::{GateArt, GateLook, GateState, Openness, SwitchStyle};
pub use geometry::{Point, Rect, TILE};
#[doc(hidden)]
pub use map::{Linked, TrapPlay};
pub use map::{MapGeometry, MapView, Mapped, Overlay, Overlays, Survey};
#[doc(hidden)]
pub use mission::{LinkLine, MissionDiagram, PlaceBox};
pub use palette::Rgba;
pub use picture::{ImageFormat, Picture, View};
pub use pixel_font::PixelText;
pub use render::{Image, ImageError};
pub use room::{Doorway, Scenery, wall_tiles};
#[doc(hidden)]
pub use room::{
    Finished, FinishedTile, Neighbours, Opening, RoomArt, RoomLayer, RoomTile, SkinLayer, TileArt, room_tiles,
};
pub use scene::{Scene, Shape, Stamp, Stroke};
pub(crate) use skin::SpriteFile;
pub use skin::{Atlas, BuiltInSkin, Sheet, Skin};
#[doc(hidden)]
pub use skin::{SheetTile, SkinLoader, SkinSheet};
pub use sprite::Sprite;
pub use text::{Align, Text};
pub use theme::Theme;
