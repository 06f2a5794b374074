//! One named sheet of a skin, and its tiles by their numbers.

#![allow(missing_docs)]

use std::path::{Path, PathBuf};
use std::sync::Arc;

use levelsmith_base::{Direction, TICKS_PER_SECOND};
use levelsmith_level::skin::SheetGrid;

use super::cut::CutImage;
use super::tileset::Tileset;
use crate::{Rgba, Sprite, Stamp};

/// A sheet that a skin file names, and that could be read.
#[derive(Clone, Debug)]
pub struct SkinSheet {
    pub(super) name: String,
    pub(super) image: Arc<CutImage>,
    /// The place of its first texture among the skin's.
    pub(super) first_texture: u16,
    pub(super) tileset: Option<Tileset>,
    pub(super) image_path: Option<PathBuf>,
}

impl SkinSheet {
    pub(super) fn new(name: &str, image: Arc<CutImage>) -> Self {
        Self { name: name.to_owned(), image, first_texture: 0, tileset: None, image_path: None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn grid(&self) -> SheetGrid {
        self.image.grid
    }

    pub fn columns(&self) -> u32 {
        self.image.columns
    }

    pub fn rows(&self) -> u32 {
        self.tile_count() / self.columns()
    }

    pub fn tile_count(&self) -> u32 {
        self.image.tiles.len() as u32
    }

    /// In pixels.
    pub fn image_size(&self) -> [u32; 2] {
        self.image.size
    }

    /// The image's file, unless it is built in or a pack carries it.
    pub fn image_path(&self) -> Option<&Path> {
        self.image_path.as_deref()
    }

    /// The bytes of the image's file.
    pub fn png(&self) -> &[u8] {
        self.image.png()
    }

    /// The colour of the image that its tileset says is clear.
    pub fn transparent(&self) -> Option<Rgba> {
        self.image.transparent
    }

    /// What a rule may give as its `terrain`.
    pub fn terrains(&self) -> Vec<String> {
        self.tileset.as_ref().map_or(Vec::new(), Tileset::terrain_names)
    }

    /// The picture of `tile`, which is one tile wide in a scene however many pixels it has.
    #[inline]
    pub fn sprite(&self, tile: u32) -> Option<Sprite> {
        let sprite = self.image.tiles.get(tile as usize)?.sprite;
        Some(Sprite { sheet: sprite.sheet + self.first_texture, ..sprite })
    }

    /// The same at a moment of a game, by the tileset's animations.
    #[inline]
    pub(crate) fn sprite_at(&self, tile: u32, tick: u32) -> Option<Sprite> {
        let Some(tileset) = &self.tileset else { return self.sprite(tile) };
        let milliseconds = u64::from(tick) * 1000 / u64::from(TICKS_PER_SECOND);
        self.sprite(tileset.frame_of(tile, milliseconds)).or(self.sprite(tile))
    }

    /// Whether `tile`, which it must have, hides all that lies under it.
    #[doc(hidden)]
    pub fn is_opaque(&self, tile: u32) -> bool {
        self.image.tiles[tile as usize].is_opaque
    }

    /// The pixels of row `y` of `tile`.
    pub(super) fn row_of(&self, tile: u32, y: u32) -> impl Iterator<Item = Rgba> {
        let sprite = self.image.tiles[tile as usize].sprite;
        let texture = &self.image.textures[usize::from(sprite.sheet)];
        (0..sprite.width).map(move |x| texture.pixel(sprite, x, y as u16))
    }

    /// The colour of `tile` from afar, unless it is all clear.
    pub(super) fn mean_color(&self, tile: u32) -> Option<Rgba> {
        let mut sums = [0_u32; 3];
        let mut weight = 0;
        for pixel in (0..self.grid().tile[1]).flat_map(|y| self.row_of(tile, y)) {
            for (sum, channel) in sums.iter_mut().zip(pixel.to_array()) {
                *sum += u32::from(channel) * u32::from(pixel.a);
            }
            weight += u32::from(pixel.a);
        }
        let [r, g, b] = sums.map(|sum| sum.checked_div(weight));
        Some(Rgba { r: r? as u8, g: g? as u8, b: b? as u8, a: u8::MAX })
    }

    /// Refuses a tile that it lacks.
    pub(super) fn check(&self, tile: u32) -> Result<(), String> {
        if tile < self.tile_count() {
            return Ok(());
        }
        Err(format!("sheet {:?} has no tile {tile}: its tiles are 0 to {}", self.name, self.tile_count() - 1))
    }
}

/// A tile of a skin. As in Tiled, it is flipped across its diagonal first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SheetTile {
    /// Its sheet's place in [`Skin::sheets`](crate::Skin::sheets).
    pub sheet: usize,
    pub tile: u32,
    pub flip_x: bool,
    pub flip_y: bool,
    pub flip_diagonal: bool,
}

impl SheetTile {
    pub const fn new(sheet: usize, tile: u32) -> Self {
        Self { sheet, tile, flip_x: false, flip_y: false, flip_diagonal: false }
    }

    /// The same tile, with no other flip than those that turn its top to `side`.
    pub(crate) const fn turned_to(self, side: Direction) -> Self {
        let flip_x = matches!(side, Direction::Right | Direction::Down);
        let flip_y = matches!(side, Direction::Down | Direction::Left);
        Self { flip_x, flip_y, flip_diagonal: flip_x != flip_y, ..self }
    }

    /// Gives `stamp` its flips.
    #[inline]
    pub(crate) fn flip(self, stamp: &mut Stamp) -> &mut Stamp {
        if self.flip_diagonal {
            // A stamp is mirrored before it is turned, which swaps the axes.
            stamp.flip_x(self.flip_y).flip_y(!self.flip_x).turn(1)
        } else {
            stamp.flip_x(self.flip_x).flip_y(self.flip_y)
        }
    }
}
