//! Packs every sheet into one image, so that a whole scene's sprites are drawn in one batch.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::palette::{self, Rgba};
use crate::sheet::{self, Drawing};
use crate::{Image, Rect};

static SHEETS: &[&Sheet] = &[
    &crate::pixel_font::SHEET,
    &crate::room::SHEET,
    &crate::sprites::SHEET,
    &crate::dungeon_play::SHEET,
    &crate::battle::SHEET,
    &crate::pill::SHEET,
    &crate::stage::SHEET,
];

const WIDTH: usize = 1024;
/// Each frame's edge is repeated once around it, so that sampling never strays into a neighbour.
const BORDER: usize = 1;

/// One frame of the art: a place in the [`Atlas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub(crate) x: u16,
    pub(crate) y: u16,
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Sprite {
    /// A square of plain white. Stretched and tinted, it draws a rectangle without ending a batch.
    pub(crate) const BLANK: Self = Self { x: BORDER as u16, y: BORDER as u16, width: 1, height: 1 };

    /// Its width, in scene units.
    #[inline]
    pub const fn width(self) -> f32 {
        self.width as f32
    }

    /// Its height, in scene units.
    #[inline]
    pub const fn height(self) -> f32 {
        self.height as f32
    }

    /// Its shape in plain white, for a flash or, tinted, a glow or a shadow.
    #[must_use]
    pub const fn silhouette(self) -> Self {
        Self { x: self.x % (WIDTH as u16 / 2) + WIDTH as u16 / 2, ..self }
    }

    /// The part whose top left pixel is at `x` and `y`, cut to fit.
    #[must_use]
    pub fn part(self, x: u16, y: u16, width: u16, height: u16) -> Self {
        let (x, y) = (x.min(self.width), y.min(self.height));
        Self { x: self.x + x, y: self.y + y, width: width.min(self.width - x), height: height.min(self.height - y) }
    }

    /// Its pixels in the atlas's image.
    #[inline]
    pub const fn source(self) -> Rect {
        Rect::new(self.x as f32, self.y as f32, self.width(), self.height())
    }
}

/// A text file of sprites. A look-up hashes the name, so keep the [`Sprite`] when drawing a crowd.
#[derive(Debug)]
pub(crate) struct Sheet {
    name: &'static str,
    text: &'static str,
    sprites: OnceLock<HashMap<&'static str, Vec<Sprite>>>,
}

impl Sheet {
    pub(crate) const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, sprites: OnceLock::new() }
    }

    /// The frames of the sprite called `name`, of which there is at least one, if the sheet has it.
    pub(crate) fn find(&self, name: &str) -> Option<&[Sprite]> {
        Atlas::get();
        self.sprites.get()?.get(name).map(Vec::as_slice).filter(|frames| !frames.is_empty())
    }

    /// The frames of a sprite that the sheet is known to have.
    pub(crate) fn frames(&self, name: &str) -> &[Sprite] {
        let frames = self.find(name);
        debug_assert!(frames.is_some(), "the {} sheet has no {name}: {:?}", self.name, Atlas::get().faults);
        frames.unwrap_or(&[Sprite::BLANK])
    }

    /// The first frame of `name`.
    pub(crate) fn get(&self, name: &str) -> Sprite {
        self.frames(name)[0]
    }

    /// A frame of `name`, starting over after the last.
    pub(crate) fn frame(&self, name: &str, number: usize) -> Sprite {
        let frames = self.frames(name);
        frames[number % frames.len()]
    }
}

/// Every sprite in one image. The right half holds the silhouettes of the left.
#[derive(Debug)]
pub struct Atlas {
    image: Image,
    faults: Vec<String>,
}

impl Atlas {
    /// The atlas, which is built on first use and never changes.
    pub fn get() -> &'static Self {
        static ATLAS: LazyLock<Atlas> = LazyLock::new(Atlas::build);
        &ATLAS
    }

    /// Its pixels. Sample them with no smoothing.
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// The pixel in column `x` and row `y` of `sprite`.
    #[inline]
    pub(crate) fn pixel(&self, sprite: Sprite, x: u16, y: u16) -> Rgba {
        self.image.pixel(u32::from(sprite.x + x), u32::from(sprite.y + y))
    }

    fn build() -> Self {
        let (mut shelves, mut faults) = (Shelves::default(), Vec::new());
        shelves.place(1, 1, &[palette::WHITE]);
        for sheet in SHEETS {
            let (mut drawings, skipped) = sheet::parse(sheet.text);
            faults.extend(skipped.iter().map(|fault| format!("{}.sprites, {fault}", sheet.name)));
            drawings.sort_by_key(|drawing| drawing.size.height);
            let place = |Drawing { name, size, frames }| {
                let (width, height) = (size.width as usize, size.height as usize);
                (name, frames.iter().map(|pixels| shelves.place(width, height, pixels)).collect())
            };
            sheet.sprites.get_or_init(|| drawings.into_iter().map(place).collect());
        }
        Self { image: Image::new(WIDTH as u32, shelves.pixels.into_flattened()), faults }
    }
}

/// Fills rows from the left, and starts a new one when a frame does not fit.
#[derive(Default)]
struct Shelves {
    pixels: Vec<[u8; 4]>,
    left: usize,
    top: usize,
}

impl Shelves {
    fn place(&mut self, width: usize, height: usize, pixels: &[Rgba]) -> Sprite {
        let (outer_width, outer_height) = (width + 2 * BORDER, height + 2 * BORDER);
        if self.left + outer_width > WIDTH / 2 {
            (self.left, self.top) = (0, self.pixels.len() / WIDTH);
        }
        self.pixels.resize(self.pixels.len().max((self.top + outer_height) * WIDTH), [0; 4]);
        for y in 0..outer_height {
            let row = &pixels[y.saturating_sub(BORDER).min(height - 1) * width..];
            for x in 0..outer_width {
                let pixel = row[x.saturating_sub(BORDER).min(width - 1)];
                let index = (self.top + y) * WIDTH + self.left + x;
                self.pixels[index] = pixel.to_array();
                // A drop shadow is no part of a shape.
                self.pixels[index + WIDTH / 2] = if pixel.a == u8::MAX { [u8::MAX; 4] } else { [0; 4] };
            }
        }
        let (x, y) = ((self.left + BORDER) as u16, (self.top + BORDER) as u16);
        self.left += outer_width;
        Sprite { x, y, width: width as u16, height: height as u16 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sheet_is_well_formed_and_all_fit_the_least_texture_of_any_graphics_card() {
        assert_eq!(Atlas::get().faults, [""; 0]);
        assert!(Atlas::get().image().height() <= 2048);
    }
}
