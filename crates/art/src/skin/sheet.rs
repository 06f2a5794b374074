//! An image that holds many sprites, so that they are drawn in one batch.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use levelsmith_base::Size;

use crate::{Image, Rgba, Sprite, TILE};

const WIDTH: usize = 1024;
/// Every graphics card takes a texture this high.
const MOST_HEIGHT: usize = 2048;
/// The right half of a sheet holds the silhouettes of the left.
pub(crate) const SILHOUETTES_LEFT: u16 = WIDTH as u16 / 2;
/// Each frame's edge is repeated once around it, so that sampling never strays into a neighbour.
pub(super) const BORDER: usize = 1;

/// One image of a [`Skin`](crate::Skin). Its pixels never change.
#[derive(Debug)]
pub struct Sheet {
    id: u64,
    image: Image,
}

impl Sheet {
    /// A number that no other sheet has, by which a window keeps its texture.
    #[inline]
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Its pixels. Sample them with no smoothing.
    #[inline]
    pub fn image(&self) -> &Image {
        &self.image
    }

    /// The pixel in column `x` and row `y` of `sprite`.
    #[inline]
    pub(crate) fn pixel(&self, sprite: Sprite, x: u16, y: u16) -> Rgba {
        self.image.pixel(u32::from(sprite.x + x), u32::from(sprite.y + y))
    }
}

/// Makes a sheet. It fills rows from the left, and starts a new one when a frame does not fit.
pub(super) struct SheetPacker {
    /// The sheet's place among those of its skin.
    number: u16,
    pixels: Vec<[u8; 4]>,
    left: usize,
    top: usize,
}

impl SheetPacker {
    pub(super) fn new(number: u16) -> Self {
        Self { number, pixels: Vec::new(), left: 0, top: 0 }
    }

    /// Adds a frame whose `pixels` are given row by row.
    pub(super) fn add(&mut self, size: Size, pixels: &[Rgba]) -> Sprite {
        let width = size.width as usize;
        let height = size.height as usize;
        let outer_width = width + 2 * BORDER;
        let outer_height = height + 2 * BORDER;
        let silhouettes_left = usize::from(SILHOUETTES_LEFT);
        if self.left + outer_width > silhouettes_left {
            self.left = 0;
            self.top = self.pixels.len() / WIDTH;
        }
        self.pixels.resize(self.pixels.len().max((self.top + outer_height) * WIDTH), [0; 4]);
        for y in 0..outer_height {
            let row = &pixels[y.saturating_sub(BORDER).min(height - 1) * width..];
            for x in 0..outer_width {
                let pixel = row[x.saturating_sub(BORDER).min(width - 1)];
                let index = (self.top + y) * WIDTH + self.left + x;
                self.pixels[index] = pixel.to_array();
                // A drop shadow is no part of a shape.
                self.pixels[index + silhouettes_left] = if pixel.a == u8::MAX { [u8::MAX; 4] } else { [0; 4] };
            }
        }
        let x = (self.left + BORDER) as u16;
        let y = (self.top + BORDER) as u16;
        self.left += outer_width;
        Sprite { sheet: self.number, x, y, width: width as u16, height: height as u16, pixels_a_tile: TILE as u16 }
    }

    fn has_room_for(&self, size: Size) -> bool {
        let fits_in_row = self.left + size.width as usize + 2 * BORDER <= usize::from(SILHOUETTES_LEFT);
        let top = if fits_in_row { self.top } else { self.pixels.len() / WIDTH };
        top + size.height as usize + 2 * BORDER <= MOST_HEIGHT
    }

    pub(super) fn finish(self) -> Sheet {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Sheet { id, image: Image::new(WIDTH as u32, self.pixels.into_flattened()) }
    }
}

/// Makes as many sheets as its frames need.
pub(super) struct SheetSetPacker {
    full: Vec<Arc<Sheet>>,
    current: SheetPacker,
}

impl SheetSetPacker {
    /// Its first sheet has the place `number` among those of its skin.
    pub(super) fn new(number: u16) -> Self {
        Self { full: Vec::new(), current: SheetPacker::new(number) }
    }

    /// Adds a frame whose `pixels` are given row by row, and of which `pixels_a_tile` are as wide as a tile.
    pub(super) fn add(&mut self, [width, height]: [u32; 2], pixels: &[Rgba], pixels_a_tile: u32) -> Sprite {
        let size = Size::new(width as i32, height as i32);
        if !self.current.has_room_for(size) {
            let next = SheetPacker::new(self.current.number + 1);
            self.full.push(Arc::new(std::mem::replace(&mut self.current, next).finish()));
        }
        Sprite { pixels_a_tile: pixels_a_tile as u16, ..self.current.add(size, pixels) }
    }

    pub(super) fn finish(mut self) -> Vec<Arc<Sheet>> {
        if !self.current.pixels.is_empty() {
            self.full.push(Arc::new(self.current.finish()));
        }
        self.full
    }
}
