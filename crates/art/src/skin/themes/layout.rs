//! Sets a built-in skin's pieces out on a sheet, and writes the rules that find them there.
//!
//! From the top: decoration; floors and doors; the walls, with a row for each section; then the solid tiles and each
//! wave of the water, as blobs in Godot's order. Every built-in skin has them in the same rows.

use std::collections::BTreeMap;
use std::ops::Range;

use levelsmith_base::{Color, Ornaments, Terrain};
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{
    Layout, Pattern, SheetGrid, SheetSource, SpriteRole, SpriteRule, TileRole, TileRule, WeightedTile,
};

use super::pieces::{Drawings, Patch, Pieces};
use super::tile_pixels::{SIDE, TilePixels};
use crate::{Image, palette};

/// The name of the one sheet, by which decoration names it too.
pub(super) const SHEET: &str = Ornaments::SHEET;
/// Two blobs fit side by side.
const COLUMNS: u32 = 24;
/// Decoration fills the first row, and the end of that of the floors and doors. Levels name tiles by number, so none moves.
const DECORATION_TILES: [Range<u32>; 2] = [0..COLUMNS, 2 * COLUMNS - 2..2 * COLUMNS];
const BLOB: Layout = Layout::GodotBlob;
/// The masks of a ring's sides from the top, and of its corners from the top left. Its outside counts as wall.
const SIDE_MASKS: [u8; 4] = [199, 31, 124, 241];
const CORNER_MASKS: [u8; 4] = [247, 223, 127, 253];

pub(super) struct SheetLayout {
    file: SkinFile,
    /// By their numbers.
    tiles: BTreeMap<u32, TilePixels>,
    /// The number that the next tile takes.
    next: u32,
}

impl SheetLayout {
    /// A sheet that holds the decoration of `drawings`, and no rules.
    pub(super) fn new(drawings: &Drawings) -> Self {
        let tiles = DECORATION_TILES.into_iter().flatten().zip(drawings.tiles("decoration")).collect();
        Self { file: SkinFile::default(), tiles, next: COLUMNS }
    }

    fn add(&mut self, tile: TilePixels) -> u32 {
        self.add_square(1, |_, _| tile)
    }

    /// Adds a square of tiles, of which `tile_at` gives each by its column and row. Returns the number of the first.
    pub(super) fn add_square(&mut self, side: u32, tile_at: impl Fn(u32, u32) -> TilePixels) -> u32 {
        if self.next % COLUMNS + side > COLUMNS {
            self.begin_row();
        }
        let first = self.next;
        for row in 0..side {
            for column in 0..side {
                let earlier = self.tiles.insert(first + row * COLUMNS + column, tile_at(column, row));
                assert!(earlier.is_none(), "each tile of a built-in sheet has a place of its own");
            }
        }
        self.next += side;
        if self.next.is_multiple_of(COLUMNS) {
            self.begin_row();
        }
        first
    }

    /// Goes on below all that there is so far.
    pub(super) fn begin_row(&mut self) {
        self.next = self.rows() * COLUMNS;
    }

    fn rows(&self) -> u32 {
        self.tiles.last_key_value().map_or(0, |(last, _)| last / COLUMNS + 1)
    }

    pub(super) fn set_sprite(&mut self, role: SpriteRole, rule: SpriteRule) {
        self.file.sprites.insert(role, rule);
    }

    fn set_terrain(&mut self, terrain: Terrain, rule: TileRule) {
        self.file.tiles.insert(TileRole::Mark(terrain.mark()), rule);
    }

    pub(super) fn add_rooms(&mut self, pieces: &Pieces) {
        self.file.shading = true;
        let floors = pieces.floors.iter().map(|&(tile, weight)| WeightedTile { tile: self.add(tile), weight });
        let floors = Pattern::Variants(floors.collect());
        self.set_terrain(Terrain::Floor, TileRule::new(SHEET, floors));
        for (terrain, tile) in [(Terrain::Block, pieces.block), (Terrain::Spikes, pieces.resting_spikes)] {
            let number = self.add(tile);
            self.set_terrain(terrain, TileRule::new(SHEET, Pattern::tile(number)));
        }
        for &(part, tile) in &pieces.parts {
            let number = self.add(tile);
            self.set_sprite(SpriteRole::Part(part), SpriteRule::new(SHEET, vec![number]));
        }
        let wall = self.add_walls(pieces, None);
        self.file.tiles.insert(TileRole::Wall, wall);
        for &color in Color::ALL {
            let wall = self.add_walls(pieces, Some(color));
            self.file.sections.insert(color, [(TileRole::Wall, wall)].into());
        }
        let solid = self.add_blobs(std::slice::from_ref(&pieces.solid));
        self.set_terrain(Terrain::Solid, solid);
        let water = self.add_blobs(&pieces.waves);
        self.set_terrain(Terrain::Water, water);
    }

    fn add_walls(&mut self, pieces: &Pieces, section: Option<Color>) -> TileRule {
        self.begin_row();
        let shades = section.map_or(pieces.wall_shades, palette::shades);
        let mut add = |tile: &TilePixels| self.add(tile.recolored(pieces.wall_shades, shades));
        let mut masks = BTreeMap::new();
        for (mask, corner) in CORNER_MASKS.into_iter().zip(&pieces.corners) {
            masks.insert(mask, vec![add(corner)]);
        }
        for (mask, variants) in SIDE_MASKS.into_iter().zip(&pieces.walls) {
            masks.insert(mask, variants.iter().map(&mut add).collect());
        }
        TileRule { joins: vec![TileRole::Doorway], ..TileRule::new(SHEET, Pattern::Masks(masks)) }
    }

    /// One blob for each frame of a terrain.
    fn add_blobs(&mut self, frames: &[Patch]) -> TileRule {
        let [width, height] = BLOB.size();
        let top = self.rows();
        let mut offsets = Vec::new();
        for (number, patch) in (0..).zip(frames) {
            let offset = number * width % COLUMNS + number * width / COLUMNS * height * COLUMNS;
            for ([column, row], mask) in BLOB.places() {
                self.tiles.insert((top + row) * COLUMNS + column + offset, patch.tile(mask));
            }
            offsets.push(offset);
        }
        self.begin_row();
        let rule = TileRule::new(SHEET, Pattern::Layout { layout: BLOB, at: [0, top], invert: false });
        if offsets.len() > 1 { TileRule { frames: offsets, ..rule } } else { rule }
    }

    /// The skin, and the image that it expects at `image_path`.
    pub(super) fn finish(mut self, image_path: &str) -> (SkinFile, Image) {
        let mut rgba = Vec::new();
        for y in 0..self.rows() as usize * SIDE {
            for column in 0..COLUMNS {
                let tile = self.tiles.get(&((y / SIDE) as u32 * COLUMNS + column)).unwrap_or(&TilePixels::CLEAR);
                rgba.extend((0..SIDE).flat_map(|x| tile.pixel(x, y % SIDE).to_array()));
            }
        }
        let grid = SheetGrid::new([SIDE as u32; 2]);
        self.file.sheets.insert(SHEET.to_owned(), SheetSource::Image { path: image_path.to_owned(), grid });
        (self.file, Image::new(COLUMNS * SIDE as u32, rgba))
    }
}
