//! One tile of a sheet that is being put together.

use levelsmith_base::Direction;

use crate::{Image, Rgba, Skin, Sprite};

/// In pixels.
pub(super) const SIDE: usize = 16;

/// Row by row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct TilePixels([[Rgba; SIDE]; SIDE]);

impl TilePixels {
    pub(super) const CLEAR: Self = Self([[Rgba::CLEAR; SIDE]; SIDE]);

    /// `pixel` is asked for each column and row.
    pub(super) fn new(pixel: impl Fn(usize, usize) -> Rgba) -> Self {
        Self(std::array::from_fn(|y| std::array::from_fn(|x| pixel(x, y))))
    }

    pub(super) fn of_image(image: &Image) -> Self {
        Self::new(|x, y| image.pixel(x as u32, y as u32))
    }

    /// A built-in sprite of one tile.
    pub(super) fn of_sprite(sprite: Sprite) -> Self {
        Self::of_sprite_at(sprite, 0, 0)
    }

    /// What falls on a tile of a built-in sprite whose top left pixel is at `left` and `top`.
    pub(super) fn of_sprite_at(sprite: Sprite, left: i32, top: i32) -> Self {
        let sheet = Skin::built_in().sheet_of(sprite);
        Self::new(|x, y| match (u16::try_from(x as i32 - left), u16::try_from(y as i32 - top)) {
            (Ok(x), Ok(y)) if x < sprite.width && y < sprite.height => sheet.pixel(sprite, x, y),
            _ => Rgba::CLEAR,
        })
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> Rgba {
        self.0[y][x]
    }

    /// With each pixel of `cover` that is not clear in place of its own.
    pub(super) fn under(&self, cover: &Self) -> Self {
        Self::new(|x, y| if cover.pixel(x, y).a == 0 { self.pixel(x, y) } else { cover.pixel(x, y) })
    }

    /// With its top turned to `side`.
    pub(super) fn turned_to(&self, side: Direction) -> Self {
        const LAST: usize = SIDE - 1;
        Self::new(|x, y| match side {
            Direction::Up => self.pixel(x, y),
            Direction::Right => self.pixel(y, LAST - x),
            Direction::Down => self.pixel(LAST - x, LAST - y),
            Direction::Left => self.pixel(LAST - y, x),
        })
    }

    pub(super) fn recolored(&self, from: [Rgba; 3], to: [Rgba; 3]) -> Self {
        Self::new(|x, y| {
            let pixel = self.pixel(x, y);
            from.iter().position(|&shade| shade == pixel).map_or(pixel, |place| to[place])
        })
    }
}
