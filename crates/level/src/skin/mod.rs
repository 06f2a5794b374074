//! What a skin file says: which tiles of which sheets stand for what. The art crate reads the sheets and draws.

#![allow(missing_docs)]

mod fault;
mod layout;
mod roles;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use levelsmith_base::{Color, Direction, Meta, Problem, Rule};

pub use fault::{SkinFault, SkinPlace};
pub use layout::{Layout, MaskKind};
pub use roles::{Part, SpriteRole, TileRole};

use crate::json::unknown_name;

/// The names that `skin` may give in place of a path.
pub const BUILT_IN_SKINS: [&str; 4] = ["stone", "cave", "temple", "ice"];

/// The built-in skin that `skin` names, in any letter case, unless it is a path.
pub fn built_in_name(skin: &str) -> Option<&'static str> {
    BUILT_IN_SKINS.into_iter().find(|name| name.eq_ignore_ascii_case(skin))
}

/// The art that levels are drawn in, as its file describes it. What it leaves out is drawn in the built-in art.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SkinFile {
    /// Its name, and the designer's own data.
    pub meta: Meta,
    #[doc(hidden)]
    pub sheets: BTreeMap<String, SheetSource>,
    #[doc(hidden)]
    pub tiles: TileRules,
    /// The tiles that take the place of `tiles` in a section's rooms.
    #[doc(hidden)]
    pub sections: BTreeMap<Color, TileRules>,
    #[doc(hidden)]
    pub sprites: BTreeMap<SpriteRole, SpriteRule>,
    /// Whether walls cast shadows and sections colour their floors, as they do in the built-in art.
    #[doc(hidden)]
    pub shading: bool,
}

pub type TileRules = BTreeMap<TileRole, TileRule>;

/// Where a sheet's pixels are. Paths lead from the skin file's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetSource {
    Image { path: String, grid: SheetGrid },
    Tileset { path: String },
}

impl SheetSource {
    pub fn path(&self) -> &str {
        let (Self::Image { path, .. } | Self::Tileset { path }) = self;
        path
    }

    pub fn path_mut(&mut self) -> &mut String {
        let (Self::Image { path, .. } | Self::Tileset { path }) = self;
        path
    }
}

/// How an image is cut into tiles, in pixels. Tiles are numbered from 0, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SheetGrid {
    pub tile: [u32; 2],
    /// Above and to the left of the first tile.
    pub margin: u32,
    /// Between two tiles.
    pub spacing: u32,
}

impl SheetGrid {
    pub const TILE_SIDES: RangeInclusive<u32> = 8..=128;
    pub const WIDEST_GAP: u32 = 1024;

    pub const fn new(tile: [u32; 2]) -> Self {
        Self { tile, margin: 0, spacing: 0 }
    }

    /// The columns and rows of whole tiles in an image of `size`, counted as Tiled counts them.
    pub fn tiles_in(self, size: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| (size[axis] + self.spacing).saturating_sub(self.margin) / (self.tile[axis] + self.spacing))
    }

    /// The top left pixel of the tile in a column and a row.
    pub fn corner_of(self, place: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|axis| self.margin + place[axis] * (self.tile[axis] + self.spacing))
    }
}

/// How a floor, a wall or a terrain takes its tiles from a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileRule {
    pub sheet: String,
    pub pattern: Pattern,
    /// What it has no edge towards, besides all that has the same rule.
    pub joins: Vec<TileRole>,
    /// For each frame of an animation, what is added to every tile's number. None for a still one.
    pub frames: Vec<u32>,
    /// How long a frame lasts.
    pub ticks: Option<u32>,
}

impl TileRule {
    pub fn new(sheet: impl Into<String>, pattern: Pattern) -> Self {
        Self { sheet: sheet.into(), pattern, joins: Vec::new(), frames: Vec::new(), ticks: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// One tile, or several of which the position picks one. There is at least one.
    Variants(Vec<WeightedTile>),
    /// A terrain of a Tiled tileset.
    Terrain(String),
    /// A standard layout whose top left tile is in this column and row. `invert` swaps inside and outside, which
    /// only [`Layout::Corners`] can.
    Layout { layout: Layout, at: [u32; 2], invert: bool },
    /// A standard layout whose tiles lie anywhere: one for each of [`Layout::places`].
    Listed { layout: Layout, tiles: Vec<u32> },
    /// The variants for each mask. One that is listed twice comes twice as often.
    Masks(BTreeMap<u8, Vec<u32>>),
}

impl Pattern {
    pub fn tile(tile: u32) -> Self {
        Self::Variants(vec![WeightedTile { tile, weight: 1 }])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeightedTile {
    pub tile: u32,
    pub weight: u32,
}

/// The picture of a door, a creature or a thing. It has `frames`, or at least one facing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpriteRule {
    pub sheet: String,
    /// For whichever way has no facing. A creature's faces right or down, and a door's is in the top wall.
    pub frames: Vec<u32>,
    /// The frames for a way that a creature faces, or for the wall that a door is in. Left and right mirror each other.
    pub facings: BTreeMap<Direction, Vec<u32>>,
    /// The columns and rows of tiles that each frame takes, of which its number is the top left one's.
    pub size: [u32; 2],
    /// How long a frame lasts.
    pub ticks: Option<u32>,
    /// Whether a door's `frames` stay upright in every wall. Otherwise they are turned with it.
    pub upright: bool,
}

impl SpriteRule {
    pub const MOST_FRAMES: usize = 64;
    /// In tiles.
    pub const LONGEST_SIDE: u32 = 3;

    pub fn new(sheet: impl Into<String>, frames: Vec<u32>) -> Self {
        Self { sheet: sheet.into(), frames, facings: BTreeMap::new(), size: [1, 1], ticks: None, upright: false }
    }
}

/// A skin inside a pack, with all that it reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CarriedSkin {
    pub skin: SkinFile,
    /// Its images and tilesets, by their paths from the skin.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

impl SkinFile {
    /// The most sheets in a skin.
    pub const MOST_SHEETS: usize = 64;

    /// Every rule for tiles, with its section.
    #[doc(hidden)]
    pub fn tile_rules(&self) -> Vec<(Option<Color>, TileRole, &TileRule)> {
        let mut all = Vec::new();
        for (&role, rule) in &self.tiles {
            all.push((None, role, rule));
        }
        for (&section, rules) in &self.sections {
            for (&role, rule) in rules {
                all.push((Some(section), role, rule));
            }
        }
        all
    }

    /// The problems that show without its sheets. Loading it to draw with finds the rest.
    pub fn validate(&self) -> Vec<Problem> {
        let mut uses = Vec::new();
        for (section, role, rule) in self.tile_rules() {
            uses.push((SkinPlace::Tiles(section, role), &rule.sheet));
        }
        for (role, rule) in &self.sprites {
            uses.push((SkinPlace::Sprite(role.clone()), &rule.sheet));
        }
        let mut problems = Vec::new();
        for (place, sheet) in uses {
            if !self.sheets.contains_key(sheet) {
                let cause = unknown_name("sheet", sheet, self.sheets.keys().map(String::as_str));
                problems.push(place.problem(Rule::SkinSheet, cause));
            }
        }
        problems
    }
}
