//! A rule for tiles, made ready: from a mask and a position to a tile.

use std::collections::BTreeMap;

use levelsmith_base::nearest_name;
use levelsmith_level::skin::{Layout, MaskKind, Pattern, TileRole, TileRule};

use super::{SheetTile, SkinSheet};
use crate::Rgba;

const USUAL_TICKS_A_FRAME: u32 = 20;
/// 2^16 over the golden ratio.
const STIR: u16 = 40_503;
/// A wrong edge is worse than every corner being wrong.
const COST_OF_AN_EDGE: u32 = 5;

/// The variants for each mask, with their weights.
type ByMask = BTreeMap<u8, Vec<(SheetTile, u32)>>;

#[derive(Debug)]
pub(crate) struct Tiling {
    /// None if neighbours do not matter.
    pub(crate) kind: Option<MaskKind>,
    pub(crate) joins: Vec<TileRole>,
    /// Its colour from afar.
    pub(crate) color: Option<Rgba>,
    /// The masks that take the tiles of the nearest one.
    pub(super) missing: Vec<u8>,
    choices: Vec<Variants>,
    /// For each mask, its place in `choices`.
    choice_of_mask: [u8; 256],
    frames: Vec<u32>,
    ticks: u32,
}

#[derive(Debug)]
struct Variants {
    /// Each with the sum of the weights up to and with its own.
    tiles: Vec<(SheetTile, u64)>,
}

impl Variants {
    fn new(weighted: &[(SheetTile, u32)]) -> Self {
        let has_weights = weighted.iter().any(|&(_, weight)| weight > 0);
        let mut sum = 0;
        let mut tiles = Vec::new();
        for &(tile, weight) in weighted {
            sum += if has_weights { u64::from(weight) } else { 1 };
            tiles.push((tile, sum));
        }
        Self { tiles }
    }

    #[inline]
    fn pick(&self, variant: u16) -> SheetTile {
        let (_, total) = self.tiles[self.tiles.len() - 1];
        // The upper bits of neighbouring places' numbers are alike, which would give runs of one variant.
        let stirred = (variant ^ (variant >> 7)).wrapping_mul(STIR);
        let point = ((u128::from(stirred) * u128::from(total)) >> u16::BITS) as u64;
        self.tiles[self.tiles.partition_point(|&(_, sum)| sum <= point)].0
    }
}

impl Tiling {
    /// `sheet` has the place `index` in its skin. `ground` is the floor's terrain, if it is one of the same sheet.
    pub(super) fn new(rule: &TileRule, sheet: &SkinSheet, index: usize, ground: Option<&str>) -> Result<Self, String> {
        let (kind, mut by_mask) = tiles_of(&rule.pattern, sheet, index, ground)?;
        by_mask.retain(|_, variants| !variants.is_empty());
        if by_mask.is_empty() {
            return Err("it has no tiles".to_owned());
        }
        let furthest_frame = rule.frames.iter().copied().max().unwrap_or(0);
        for (tile, _) in by_mask.values().flatten() {
            sheet.check(tile.tile.saturating_add(furthest_frame))?;
        }
        let masks: Vec<u8> = by_mask.keys().copied().collect();
        let mut choice_of_mask = [0; 256];
        let mut missing = Vec::new();
        if let Some(kind) = kind {
            for mask in 0..=u8::MAX {
                choice_of_mask[usize::from(mask)] = nearest(&masks, kind.reduce(mask)) as u8;
            }
            // Between tiles, nothing is drawn where no corner is inside.
            let is_needed = |mask: u8| mask != 0 || kind != MaskKind::Corners;
            missing.extend(kind.masks().filter(|&mask| is_needed(mask) && !by_mask.contains_key(&mask)));
        }
        let mut tiling = Self {
            kind,
            joins: rule.joins.clone(),
            color: None,
            missing,
            choices: by_mask.values().map(|variants| Variants::new(variants)).collect(),
            choice_of_mask,
            frames: rule.frames.clone(),
            ticks: rule.ticks.unwrap_or(USUAL_TICKS_A_FRAME).max(1),
        };
        tiling.color = sheet.mean_color(tiling.pick(u8::MAX, 0, 0).tile);
        Ok(tiling)
    }

    /// The tile for a place with the neighbours `mask`, at a moment of a game.
    #[inline]
    pub(crate) fn pick(&self, mask: u8, variant: u16, tick: u32) -> SheetTile {
        let mut picked = self.choices[usize::from(self.choice_of_mask[usize::from(mask)])].pick(variant);
        if !self.frames.is_empty() {
            picked.tile += self.frames[(tick / self.ticks) as usize % self.frames.len()];
        }
        picked
    }

    /// Those of its first frame.
    pub(crate) fn all_tiles(&self) -> impl Iterator<Item = SheetTile> {
        let offset = self.frames.first().copied().unwrap_or(0);
        let tiles = self.choices.iter().flat_map(|variants| &variants.tiles);
        tiles.map(move |&(tile, _)| SheetTile { tile: tile.tile + offset, ..tile })
    }

    /// The tile for a place that stands alone. Corner tiles have none such, so it is their full one.
    pub(crate) fn lone(&self, variant: u16, tick: u32) -> SheetTile {
        self.pick(if self.kind == Some(MaskKind::Corners) { u8::MAX } else { 0 }, variant, tick)
    }
}

/// The place in `masks` of the one that is most like `wanted`. Of two as like, it is the fuller.
fn nearest(masks: &[u8], wanted: u8) -> usize {
    let distance = |&place: &usize| {
        let wrong = masks[place] ^ wanted;
        let edges = (wrong & MaskKind::EDGE_BITS).count_ones();
        let corners = (wrong & MaskKind::CORNER_BITS).count_ones();
        (COST_OF_AN_EDGE * edges + corners, masks[place].count_zeros())
    };
    (0..masks.len()).min_by_key(distance).expect("a tiling has tiles")
}

fn tiles_of(
    pattern: &Pattern,
    sheet: &SkinSheet,
    index: usize,
    ground: Option<&str>,
) -> Result<(Option<MaskKind>, ByMask), String> {
    let single = |tile| vec![(SheetTile::new(index, tile), 1)];
    let mut by_mask = ByMask::new();
    let kind = match pattern {
        Pattern::Variants(variants) => {
            by_mask.insert(0, variants.iter().map(|it| (SheetTile::new(index, it.tile), it.weight)).collect());
            None
        }
        Pattern::Terrain(name) => return tiles_of_terrain(name, sheet, index, ground),
        &Pattern::Layout { layout, at, invert } => {
            check_fit(layout, at, sheet)?;
            for ([column, row], mask) in layout.places() {
                let mask = if invert { layout.kind().reduce(!mask) } else { mask };
                by_mask.insert(mask, single((at[1] + row) * sheet.columns() + at[0] + column));
            }
            Some(layout.kind())
        }
        Pattern::Listed { layout, tiles } => {
            for ((_, mask), &tile) in layout.places().into_iter().zip(tiles) {
                by_mask.insert(mask, single(tile));
            }
            Some(layout.kind())
        }
        Pattern::Masks(masks) => {
            for (&mask, tiles) in masks {
                by_mask.insert(mask, tiles.iter().flat_map(|&tile| single(tile)).collect());
            }
            Some(MaskKind::of_masks(masks.keys().copied()))
        }
    };
    Ok((kind, by_mask))
}

fn check_fit(layout: Layout, [column, row]: [u32; 2], sheet: &SkinSheet) -> Result<(), String> {
    let [width, height] = layout.size();
    if column.saturating_add(width) <= sheet.columns() && row.saturating_add(height) <= sheet.rows() {
        return Ok(());
    }
    Err(format!(
        "{layout} takes {width} x {height} tiles, which do not fit at [{column}, {row}] in the {} x {} of sheet {:?}",
        sheet.columns(),
        sheet.rows(),
        sheet.name()
    ))
}

fn tiles_of_terrain(
    name: &str,
    sheet: &SkinSheet,
    index: usize,
    ground: Option<&str>,
) -> Result<(Option<MaskKind>, ByMask), String> {
    let Some(tileset) = &sheet.tileset else {
        return Err(format!("sheet {:?} is an image, and only a Tiled tileset has terrains", sheet.name()));
    };
    let Some(terrain) = tileset.terrain(name, ground) else {
        let names = tileset.terrain_names();
        let hint = nearest_name(name, names.iter().map(String::as_str))
            .map_or(", nor any other".to_owned(), |nearest| format!("; the nearest is {nearest:?}"));
        return Err(format!("sheet {:?} has no terrain {name:?}{hint}", sheet.name()));
    };
    if terrain.by_mask.keys().all(|&mask| mask == 0) {
        return Err(format!("no tile of sheet {:?} is marked with the terrain {name:?}", sheet.name()));
    }
    let mut by_mask = ByMask::new();
    for &[flip_x, flip_y, flip_diagonal] in [[false; 3]].iter().chain(&tileset.flips) {
        for (&mask, variants) in &terrain.by_mask {
            let flipped = |tile| SheetTile { sheet: index, tile, flip_x, flip_y, flip_diagonal };
            let variants = variants.iter().map(|&(tile, weight)| (flipped(tile), weight));
            by_mask.entry(flipped_mask(mask, [flip_x, flip_y, flip_diagonal])).or_insert_with(|| variants.collect());
        }
    }
    Ok((Some(terrain.kind), by_mask))
}

fn flipped_mask(mut mask: u8, [flip_x, flip_y, flip_diagonal]: [bool; 3]) -> u8 {
    // Each flip reverses the order of the bits round the tile, about another axis.
    if flip_diagonal {
        mask = mask.reverse_bits().rotate_left(7);
    }
    if flip_x {
        mask = mask.reverse_bits().rotate_left(1);
    }
    if flip_y {
        mask = mask.reverse_bits().rotate_left(5);
    }
    mask
}
