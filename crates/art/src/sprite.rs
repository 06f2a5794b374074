//! One picture of the art, as a place on a sheet.

use crate::skin::SILHOUETTES_LEFT;
use crate::{Rect, TILE};

/// One frame of the art: a place on a [`Sheet`](crate::Sheet) of a [`Skin`](crate::Skin).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    /// Which of its skin's sheets it is on.
    pub(crate) sheet: u16,
    pub(crate) x: u16,
    pub(crate) y: u16,
    pub(crate) width: u16,
    pub(crate) height: u16,
    /// How many of its pixels are as wide as a tile of a scene.
    pub(crate) pixels_a_tile: u16,
}

impl Sprite {
    /// Its width, in scene units.
    #[inline]
    pub const fn width(self) -> f32 {
        self.width as f32 * TILE / self.pixels_a_tile as f32
    }

    /// Its height, in scene units.
    #[inline]
    pub const fn height(self) -> f32 {
        self.height as f32 * TILE / self.pixels_a_tile as f32
    }

    /// Its shape in plain white, for a flash or, tinted, a glow or a shadow.
    #[must_use]
    pub const fn silhouette(self) -> Self {
        Self { x: self.x % SILHOUETTES_LEFT + SILHOUETTES_LEFT, ..self }
    }

    /// The part whose top left pixel is at `x` and `y`, cut to fit.
    #[must_use]
    pub fn part(self, x: u16, y: u16, width: u16, height: u16) -> Self {
        let x = x.min(self.width);
        let y = y.min(self.height);
        let width = width.min(self.width - x);
        let height = height.min(self.height - y);
        Self { x: self.x + x, y: self.y + y, width, height, ..self }
    }

    /// Its pixels in the image of its sheet.
    #[inline]
    pub const fn source(self) -> Rect {
        Rect::new(self.x as f32, self.y as f32, self.width as f32, self.height as f32)
    }
}
