//! All that an export is drawn with, and the number of each tile among them.

use std::path::Path;

use levelsmith_art::{SheetTile, Skin, SkinLoader, TILE};
use levelsmith_base::Thing;
use levelsmith_level::Level;
use levelsmith_level::skin::built_in_name;

use crate::images::{ImageMaker, TileImage};
use crate::meanings::{self, Meanings};
use crate::tiled::model::{FLIP_DIAGONAL, FLIP_X, FLIP_Y};
use crate::tileset::{Look, Tileset};
use crate::{ExportError, ExportOptions};

/// The skin whose sheets decoration is taken from in a level that names none.
const USUAL_SKIN: &str = "stone";

/// A tile of one of an export's images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// With this number in the drawn tileset.
    Drawn(u32),
    Sheet(SheetTile),
}

pub(crate) struct Artwork {
    /// A tile's width and height, in pixels.
    pub(crate) side: u32,
    /// Whether the export is in a skin. If not, it has no sheets.
    pub(crate) is_skinned: bool,
    /// In the skin's order.
    pub(crate) sheets: Vec<TileImage>,
    pub(crate) meanings: Meanings,
    pub(crate) drawn: TileImage,
    pub(crate) tileset: Tileset,
}

/// The skin whose sheets an export of `level` refers to, if any.
pub(crate) fn skin_for(level: &Level, options: &ExportOptions) -> Option<Skin> {
    let map = level.map()?;
    if options.skin.is_some() {
        return options.skin.clone();
    }
    let name = match &level.meta().skin {
        Some(name) => built_in_name(name)?,
        None if map.rooms.iter().any(|room| !room.decoration.is_empty()) => USUAL_SKIN,
        None => return None,
    };
    Some(SkinLoader::on_disk().load(name, Path::new("")))
}

/// The side of a tile at which nothing of `skin`'s rooms is lost.
pub(crate) fn side_in(skin: Option<&Skin>) -> u32 {
    match skin {
        Some(skin) if !skin.file().tile_rules().is_empty() => skin.tile_pixels(),
        Some(skin) => skin.sheets().iter().flat_map(|sheet| sheet.grid().tile).max().unwrap_or(TILE as u32),
        None => TILE as u32,
    }
}

impl Artwork {
    pub(crate) fn new(tileset: Tileset, skin: Option<&Skin>, images: &mut ImageMaker) -> Result<Self, ExportError> {
        let drawn = images.drawn(&tileset)?;
        let count = skin.map_or(0, |skin| skin.sheets().len());
        Ok(Self {
            side: side_in(skin),
            is_skinned: skin.is_some(),
            sheets: (0..count).map(|place| images.sheet(place)).collect::<Result<_, _>>()?,
            meanings: if skin.is_some() { meanings::of_skin(&tileset) } else { Meanings::new() },
            drawn,
            tileset,
        })
    }

    /// Each image, and the number of its first tile. Only the drawn one grows with a level's names, so it comes last.
    pub(crate) fn images(&self) -> impl Iterator<Item = (u32, &TileImage)> {
        let images = self.sheets.iter().chain([&self.drawn]);
        images.enumerate().map(|(place, image)| (self.first_number(place), image))
    }

    fn first_number(&self, place: usize) -> u32 {
        1 + self.sheets[..place].iter().map(|sheet| sheet.count).sum::<u32>()
    }

    /// The number of `picture` among all the images, from 1, with its flips.
    pub(crate) fn number(&self, picture: Picture) -> u32 {
        match picture {
            Picture::Drawn(number) => self.first_number(self.sheets.len()) + number,
            Picture::Sheet(SheetTile { sheet, tile, flip_x, flip_y, flip_diagonal }) => {
                let flips = [(flip_x, FLIP_X), (flip_y, FLIP_Y), (flip_diagonal, FLIP_DIAGONAL)];
                let flips: u32 = flips.into_iter().map(|(is_set, bit)| if is_set { bit } else { 0 }).sum();
                (self.first_number(sheet) + tile) | flips
            }
        }
    }

    /// The skin's own tile for `look`, or else the drawn one. A level that breaks the rules may have a look with neither.
    pub(crate) fn picture(&self, look: &Look) -> Option<Picture> {
        match self.on_sheet(look) {
            Some(tile) => Some(Picture::Sheet(tile)),
            None => self.tileset.number(look).map(Picture::Drawn),
        }
    }

    /// The same for a thing, as a skin can tell markers apart that the drawn tileset does not.
    pub(crate) fn picture_of_thing(&self, thing: &Thing) -> Option<Picture> {
        if let Some((trigger, name)) = thing.puzzle() {
            return self.picture(&Look::Puzzle(trigger, name.clone()));
        }
        let kind = &thing.kind;
        self.on_sheet(&Look::Thing(kind.clone())).map(Picture::Sheet).or_else(|| self.picture(&Look::thing(kind)))
    }

    fn on_sheet(&self, look: &Look) -> Option<SheetTile> {
        let Tileset { skin, defs, .. } = &self.tileset;
        meanings::sheet_tile_of(look, skin, defs)
    }
}
