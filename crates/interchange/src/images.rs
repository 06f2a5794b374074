//! The images that an export refers to: a skin's sheets, and the tileset that is drawn for the rest.

use std::path::Path;

use levelsmith_art::{Rect, Rgba, Scene, Skin, SkinSheet, TILE};
use levelsmith_level::path_from;

use crate::tileset::{COLUMNS, Tileset};
use crate::{ExportError, ExportedFile};

/// The name of the tileset that is drawn for an export.
pub(crate) const DRAWN: &str = "levelsmith";

/// An image of square tiles, all of the export's size.
#[derive(Clone)]
pub(crate) struct TileImage {
    pub(crate) name: String,
    /// Its path from the export.
    pub(crate) path: String,
    /// Its width and height in pixels, as are its margin and spacing.
    pub(crate) size: [u32; 2],
    pub(crate) margin: u32,
    pub(crate) spacing: u32,
    pub(crate) columns: u32,
    pub(crate) count: u32,
}

impl TileImage {
    fn packed(name: &str, path: String, columns: u32, rows: u32, side: u32) -> Self {
        let size = [columns * side, rows * side];
        Self { name: name.to_owned(), path, size, margin: 0, spacing: 0, columns, count: columns * rows }
    }

    /// The left and top of tile `number`, in pixels.
    pub(crate) fn corner(&self, number: u32, side: u32) -> [u32; 2] {
        [number % self.columns, number / self.columns].map(|place| self.margin + place * (side + self.spacing))
    }
}

/// Finds or makes the images of one export, and keeps those that must be written beside it.
pub(crate) struct ImageMaker<'a> {
    export: &'a Path,
    skin: &'a Skin,
    side: u32,
    pub(crate) files: Vec<ExportedFile>,
}

impl<'a> ImageMaker<'a> {
    pub(crate) fn new(export: &'a Path, skin: &'a Skin, side: u32) -> Self {
        Self { export, skin, side, files: Vec::new() }
    }

    pub(crate) fn drawn(&mut self, tileset: &Tileset) -> Result<TileImage, ExportError> {
        let path = self.add_file("", tileset.scene().to_png(self.zoom())?)?;
        Ok(TileImage::packed(DRAWN, path, COLUMNS, tileset.rows(), self.side))
    }

    /// The designer's own file wherever every tool can use it as it is. Or else a copy, whose tiles have the same numbers.
    pub(crate) fn sheet(&mut self, place: usize) -> Result<TileImage, ExportError> {
        let sheet = &self.skin.sheets()[place];
        let grid = sheet.grid();
        if grid.tile != [self.side; 2] || sheet.transparent().is_some() || !is_counted_alike(sheet) {
            return self.redrawn(place, false);
        }
        let path = match sheet.image_path() {
            Some(path) => path_from(self.export, path).map_err(|error| ExportError::Unwritable(error.to_string()))?,
            None => self.add_file(&suffix_of(sheet, place), sheet.png().to_vec())?,
        };
        Ok(TileImage {
            name: sheet.name().to_owned(),
            path,
            size: sheet.image_size(),
            margin: grid.margin,
            spacing: grid.spacing,
            columns: sheet.columns(),
            count: sheet.tile_count(),
        })
    }

    /// A copy of a sheet at the export's size. If `is_turned`, each of its tiles is flipped across its diagonal.
    pub(crate) fn redrawn(&mut self, place: usize, is_turned: bool) -> Result<TileImage, ExportError> {
        let sheet = &self.skin.sheets()[place];
        let bounds = Rect::new(0.0, 0.0, sheet.columns() as f32 * TILE, sheet.rows() as f32 * TILE);
        let mut scene = Scene::with_skin(bounds, Rgba::CLEAR, self.skin);
        for tile in 0..sheet.tile_count() {
            let [x, y] = [tile % sheet.columns(), tile / sheet.columns()].map(|place| place as f32 * TILE);
            let sprite = sheet.sprite(tile).expect("the sheet has as many tiles as it counts");
            let stamp = scene.sprite_in(sprite, Rect::new(x, y, TILE, TILE));
            if is_turned {
                stamp.flip_y(true).turn(1);
            }
        }
        let turned = if is_turned { "-turned" } else { "" };
        let path = self.add_file(&(suffix_of(sheet, place) + turned), scene.to_png(self.zoom())?)?;
        Ok(TileImage::packed(&format!("{}{turned}", sheet.name()), path, sheet.columns(), sheet.rows(), self.side))
    }

    fn zoom(&self) -> f32 {
        self.side as f32 / TILE
    }

    /// Its name is after the export's own, and any tool on any system can follow it. Tiled takes a colon for that of a URL.
    fn add_file(&mut self, suffix: &str, bytes: Vec<u8>) -> Result<String, ExportError> {
        let stem = self.export.file_stem().unwrap_or_default().to_string_lossy();
        let is_odd = |letter: char| !(letter.is_alphanumeric() || " -_.".contains(letter));
        let name = format!("{}-tiles{suffix}.png", stem.replace(is_odd, "_"));
        let path = self.export.with_file_name(&name);
        if self.is_of_the_skin(&path) {
            return Err(ExportError::ReplacesSheet(path));
        }
        self.files.push(ExportedFile { path, bytes });
        Ok(name)
    }

    fn is_of_the_skin(&self, path: &Path) -> bool {
        let Ok(path) = path.canonicalize() else { return false };
        self.skin.paths().iter().any(|read| read.canonicalize().is_ok_and(|read| read == path))
    }
}

/// Whether all readers find the same tiles on it. pytmx counts no margin, and Phaser one on each side.
fn is_counted_alike(sheet: &SkinSheet) -> bool {
    let grid = sheet.grid();
    let counts = |margins: u32| {
        let length = |axis: usize| (sheet.image_size()[axis] + grid.spacing).saturating_sub(margins * grid.margin);
        [0, 1].map(|axis| length(axis) / (grid.tile[axis] + grid.spacing))
    };
    counts(0) == counts(2)
}

/// What tells a sheet's file from the others, also where letter case does not count.
fn suffix_of(sheet: &SkinSheet, place: usize) -> String {
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
    if sheet.name().chars().all(is_plain) { format!("-{}", sheet.name()) } else { format!("-sheet-{}", place + 1) }
}
