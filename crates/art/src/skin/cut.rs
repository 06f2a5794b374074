//! A designer's image, decoded and cut into tiles.

use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder};
use levelsmith_level::skin::SheetGrid;

use super::sheet::{Sheet, SheetSetPacker};
use crate::{Image, Rgba, Sprite};

/// The most pixels in all the images of one skin: those of 4096 x 4096.
pub(super) const MOST_PIXELS: u64 = 1 << 24;
const LONGEST_SIDE: u32 = 16_384;

/// The tiles of one image, packed so that none bleeds into another.
#[derive(Debug)]
pub(super) struct CutImage {
    pub(super) grid: SheetGrid,
    /// The colour that stands for no colour.
    pub(super) transparent: Option<Rgba>,
    /// In pixels.
    pub(super) size: [u32; 2],
    pub(super) columns: u32,
    pub(super) textures: Vec<Arc<Sheet>>,
    /// Their sprites count `textures` from 0.
    pub(super) tiles: Vec<CutTile>,
    /// The file that it was decoded from, or else the image that one is made of when it is asked for.
    png: OnceLock<Arc<[u8]>>,
    unencoded: Option<Image>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CutTile {
    pub(super) sprite: Sprite,
    pub(super) is_opaque: bool,
}

/// The width and height of the image in `png`, from its header alone.
pub(super) fn size_of_png(png: &[u8]) -> Result<[u32; 2], String> {
    const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
    if png.starts_with(b"version https://git-lfs") {
        return Err("is a Git LFS pointer, not the image: run `git lfs pull`".to_owned());
    }
    if !png.starts_with(SIGNATURE) {
        return Err("is not a PNG image".to_owned());
    }
    let (width, height) = PngDecoder::new(Cursor::new(png)).map_err(damaged)?.dimensions();
    if width.max(height) > LONGEST_SIDE || area([width, height]) > MOST_PIXELS {
        return Err(format!(
            "is {width} x {height} pixels, past the limit of {LONGEST_SIDE} a side and as many as 4096 x 4096 in all"
        ));
    }
    Ok([width, height])
}

pub(super) fn area([width, height]: [u32; 2]) -> u64 {
    u64::from(width) * u64::from(height)
}

fn damaged(error: image::ImageError) -> String {
    format!("is damaged: {}", error.to_string().trim_end_matches('.'))
}

/// An error reads on from the image's path.
impl CutImage {
    /// `png` has passed [`size_of_png`].
    pub(super) fn of_png(png: Arc<[u8]>, grid: SheetGrid, transparent: Option<Rgba>) -> Result<Self, String> {
        let decoder = PngDecoder::new(Cursor::new(&png[..])).map_err(damaged)?;
        let decoded = DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8();
        let image = Image::new(decoded.width(), decoded.into_raw());
        Ok(Self { png: png.into(), ..Self::cut(&image, grid, transparent)? })
    }

    pub(super) fn of_image(image: &Image, grid: SheetGrid) -> Result<Self, String> {
        Ok(Self { unencoded: Some(image.clone()), ..Self::cut(image, grid, None)? })
    }

    fn cut(image: &Image, grid: SheetGrid, transparent: Option<Rgba>) -> Result<Self, String> {
        let size = [image.width(), image.height()];
        let [width, height] = grid.tile;
        if !grid.tile.iter().all(|side| SheetGrid::TILE_SIDES.contains(side)) {
            return Err(format!("has tiles of {width} x {height} pixels, but each side must be from 8 to 128"));
        }
        let [columns, rows] = grid.tiles_in(size);
        if columns == 0 || rows == 0 {
            return Err(format!("is {} x {} pixels, too small for one tile of {width} x {height}", size[0], size[1]));
        }
        let mut packer = SheetSetPacker::new(0);
        let mut tiles = Vec::new();
        let mut pixels = Vec::new();
        for number in 0..columns * rows {
            let [left, top] = grid.corner_of([number % columns, number / columns]);
            pixels.clear();
            for y in top..top + height {
                for x in left..left + width {
                    let pixel = image.pixel(x, y);
                    pixels.push(if Some(pixel) == transparent { Rgba::CLEAR } else { pixel });
                }
            }
            let sprite = packer.add(grid.tile, &pixels, width);
            tiles.push(CutTile { sprite, is_opaque: pixels.iter().all(|pixel| pixel.a == u8::MAX) });
        }
        let textures = packer.finish();
        Ok(Self { grid, transparent, size, columns, textures, tiles, png: OnceLock::new(), unencoded: None })
    }

    pub(super) fn png(&self) -> &Arc<[u8]> {
        self.png.get_or_init(|| {
            let image = self.unencoded.as_ref().expect("an image that came from no file is kept");
            image.to_png().expect("an image within the limits can be encoded").into()
        })
    }
}
