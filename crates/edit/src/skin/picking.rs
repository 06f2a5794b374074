//! What a click on a sheet does to the rule of a role.

use std::collections::BTreeMap;

use levelsmith_base::Direction;
use levelsmith_level::SkinFile;
use levelsmith_level::skin::{Layout, Pattern, SpriteRole, SpriteRule, TileRule, WeightedTile};

use super::RulePlace;

/// Tiles that were clicked, or dragged over.
#[derive(Clone, Debug)]
pub struct Picked<'a> {
    pub sheet: &'a str,
    pub tiles: Vec<u32>,
    /// Whether they join those that the role has, or leave them if they are there already.
    pub adds: bool,
}

impl Picked<'_> {
    fn applied_to(&self, old: &[u32]) -> Vec<u32> {
        if !self.adds {
            return self.tiles.clone();
        }
        let kept = old.iter().filter(|tile| !self.tiles.contains(tile));
        kept.chain(self.tiles.iter().filter(|tile| !old.contains(tile))).copied().collect()
    }
}

/// The rule keeps what it joins. It keeps its frames while it stays the same kind of pattern, on the same sheet.
pub fn set_pattern(skin: &mut SkinFile, place: RulePlace, sheet: &str, pattern: Pattern) {
    let mut rule = TileRule::new(sheet, pattern);
    if let Some(old) = place.rule(skin) {
        rule.joins.clone_from(&old.joins);
        let is_plain = |rule: &TileRule| matches!(rule.pattern, Pattern::Variants(_));
        if old.sheet == sheet && !is_plain(old) && !is_plain(&rule) {
            rule.frames.clone_from(&old.frames);
            rule.ticks = old.ticks;
        }
    }
    place.set(skin, Some(rule));
}

/// Those that stay keep their weights.
pub fn pick_variants(skin: &mut SkinFile, place: RulePlace, picked: &Picked) {
    let old = match place.rule(skin) {
        Some(TileRule { sheet, pattern: Pattern::Variants(old), .. }) if sheet == picked.sheet => old.clone(),
        Some(_) | None => Vec::new(),
    };
    let old_tiles: Vec<u32> = old.iter().map(|variant| variant.tile).collect();
    let weighted = |tile| old.iter().copied().find(|it| it.tile == tile).unwrap_or(WeightedTile { tile, weight: 1 });
    let mut variants: Vec<WeightedTile> = picked.applied_to(&old_tiles).into_iter().map(weighted).collect();
    if let [only] = &mut variants[..] {
        only.weight = 1;
    }
    if variants.is_empty() {
        place.set(skin, None);
    } else {
        set_pattern(skin, place, picked.sheet, Pattern::Variants(variants));
    }
}

/// Has the variants of `rule` follow one another in time, in the order of the sheet.
pub fn as_frames(rule: &mut TileRule) {
    let Pattern::Variants(variants) = &rule.pattern else { return };
    let mut tiles: Vec<u32> = variants.iter().map(|variant| variant.tile).collect();
    tiles.sort_unstable();
    rule.frames = tiles.iter().map(|tile| tile - tiles[0]).collect();
    rule.pattern = Pattern::tile(tiles[0]);
}

/// The tiles that `pattern` has for each mask, on a sheet of so many `columns`. Variants and terrains name none.
pub fn tiles_by_mask(pattern: &Pattern, columns: u32) -> BTreeMap<u8, Vec<u32>> {
    match pattern {
        Pattern::Variants(_) | Pattern::Terrain(_) => BTreeMap::new(),
        Pattern::Masks(masks) => masks.clone(),
        Pattern::Listed { layout, tiles } => {
            layout.places().into_iter().zip(tiles).map(|((_, mask), &tile)| (mask, vec![tile])).collect()
        }
        &Pattern::Layout { layout, at: [left, top], invert } => {
            let entry = |([column, row], mask): ([u32; 2], u8)| {
                let mask = if invert { layout.kind().reduce(!mask) } else { mask };
                (
                    mask,
                    vec![top.saturating_add(row).saturating_mul(columns).saturating_add(left).saturating_add(column)],
                )
            };
            layout.places().into_iter().map(entry).collect()
        }
    }
}

/// Gives one mask its tiles. The other masks keep theirs, also where those came from a layout.
pub fn pick_for_mask(skin: &mut SkinFile, place: RulePlace, columns: u32, mask: u8, picked: &Picked) {
    let old = place.rule(skin).filter(|rule| rule.sheet == picked.sheet);
    let mut masks = old.map(|rule| tiles_by_mask(&rule.pattern, columns)).unwrap_or_default();
    let tiles = picked.applied_to(&masks.remove(&mask).unwrap_or_default());
    if !tiles.is_empty() {
        masks.insert(mask, tiles);
    }
    if masks.is_empty() {
        place.set(skin, None);
    } else {
        set_pattern(skin, place, picked.sheet, as_listed(&masks).unwrap_or(Pattern::Masks(masks)));
    }
}

/// The layout that has just these masks, with one tile for each. Its file is shorter, and it misses no mask.
fn as_listed(masks: &BTreeMap<u8, Vec<u32>>) -> Option<Pattern> {
    let only_tile = |(_, mask): ([u32; 2], u8)| if let [tile] = masks.get(&mask)?[..] { Some(tile) } else { None };
    Layout::ALL.iter().find_map(|&layout| {
        let tiles: Vec<u32> = layout.places().into_iter().map(only_tile).collect::<Option<_>>()?;
        if tiles.len() == masks.len() { Some(Pattern::Listed { layout, tiles }) } else { None }
    })
}

/// Gives a sprite its frames: for one way that it faces, or else for all ways that have none.
pub fn pick_frames(skin: &mut SkinFile, role: &SpriteRole, facing: Option<Direction>, picked: &Picked) {
    let old = skin.sprites.remove(role).filter(|rule| rule.sheet == picked.sheet);
    let mut rule = old.unwrap_or_else(|| SpriteRule::new(picked.sheet, Vec::new()));
    let frames = match facing {
        Some(facing) => rule.facings.entry(facing).or_default(),
        None => &mut rule.frames,
    };
    *frames = picked.applied_to(frames);
    frames.truncate(SpriteRule::MOST_FRAMES);
    rule.facings.retain(|_, frames| !frames.is_empty());
    if !rule.frames.is_empty() || !rule.facings.is_empty() {
        skin.sprites.insert(role.clone(), rule);
    }
}
