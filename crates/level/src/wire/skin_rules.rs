//! A skin file's rules for tiles and for sprites.

use std::borrow::Cow;
use std::collections::BTreeMap;

use levelsmith_base::Direction;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::values::{AtMost, Named, Ranged, inline_schema, unless_empty};
use crate::json::{Fault, Within, quoted};
use crate::skin::{self, Layout, MaskKind, Pattern, TileRole, WeightedTile};

type Ticks = Ranged<1, 3600>;
type Frames = AtMost<u32, { skin::SpriteRule::MOST_FRAMES }>;
type Tiles = AtMost<u32, 4096>;

/// One `tile`, variants in `tiles`, a `terrain`, a `layout`, or `masks`. Tiles count from 0, in reading order.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
pub(super) struct TileRule {
    sheet: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<u32>,
    /// The name of a terrain of a Tiled tileset.
    #[serde(skip_serializing_if = "Option::is_none")]
    terrain: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Named<Layout>>,
    /// The column and row of the layout's top left tile; `[0, 0]` when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<[u32; 2]>,
    /// Whether the `corners` layout is taken for what lies round its shapes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    invert: bool,
    /// Variants, of which the position picks one. With a `layout`, its tiles in their order, wherever they lie.
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<Tiles>,
    /// How often each variant comes; 1 each when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    weights: Option<Tiles>,
    /// The variants for each mask, which sums the neighbours that are alike: 1 is up, then clockwise to 128.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<BTreeMap<u8, Tiles>>")]
    masks: Option<BTreeMap<Mask, Tiles>>,
    /// What it has no edge towards, besides all that has the same rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joins: Vec<Role>,
    /// For each frame of an animation, what is added to every tile's number.
    #[serde(skip_serializing_if = "Option::is_none")]
    frames: Option<Frames>,
    /// How long a frame lasts, in sixtieths of a second; 20 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    ticks: Option<Ticks>,
}

/// One `tile`, or `frames`; and frames for each way that a creature faces, or each wall that a door is in.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct SpriteRule {
    sheet: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frames: Option<Frames>,
    #[serde(skip_serializing_if = "Option::is_none")]
    up: Option<Frames>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right: Option<Frames>,
    #[serde(skip_serializing_if = "Option::is_none")]
    down: Option<Frames>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<Frames>,
    /// The columns and rows of tiles that a frame takes, of which its number is the top left one's.
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<[Ranged<1, { skin::SpriteRule::LONGEST_SIDE }>; 2]>,
    /// How long a frame lasts, in sixtieths of a second; 10 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    ticks: Option<Ticks>,
    /// Whether a door stays upright in every wall. Otherwise it is drawn for the top wall, and turned for the others.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    upright: bool,
}

/// A mask as the name of a field, which keeps the order of numbers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mask(u8);

impl Serialize for Mask {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'a> Deserialize<'a> for Mask {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map(Self).map_err(|_| Error::custom("a mask is a whole number from 0 to 255"))
    }
}

struct Role(TileRole);

pub(super) fn read_role(key: &str) -> Result<TileRole, String> {
    TileRole::of_key(key).ok_or_else(|| {
        let names = TileRole::NAMED.map(|role| role.to_string()).join(", ");
        format!("{} is neither a tile's mark, such as . # ~ ^ B, nor one of {names}", quoted(key))
    })
}

impl<'a> Deserialize<'a> for Role {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        read_role(&String::deserialize(deserializer)?).map(Self).map_err(Error::custom)
    }
}

impl Serialize for Role {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

inline_schema!([] Role, |_| json_schema!({"type": "string", "pattern": "^(.|wall|wall-front|solid-front|doorway)$"}));

impl TileRule {
    pub(super) fn of(rule: &skin::TileRule) -> Self {
        let mut wire = Self {
            sheet: rule.sheet.clone(),
            joins: rule.joins.iter().copied().map(Role).collect(),
            frames: unless_empty(rule.frames.iter().copied()).map(AtMost),
            ticks: rule.ticks.map(Ranged::nearest),
            ..Self::default()
        };
        match &rule.pattern {
            Pattern::Variants(variants) => match variants[..] {
                [WeightedTile { tile, weight: 1 }] => wire.tile = Some(tile),
                _ => {
                    wire.tiles = Some(AtMost(variants.iter().map(|variant| variant.tile).collect()));
                    if variants.iter().any(|variant| variant.weight != 1) {
                        wire.weights = Some(AtMost(variants.iter().map(|variant| variant.weight).collect()));
                    }
                }
            },
            Pattern::Terrain(name) => wire.terrain = Some(name.clone()),
            &Pattern::Layout { layout, at, invert } => {
                wire.layout = Some(Named(layout));
                wire.at = Some(at);
                wire.invert = invert && layout == Layout::Corners;
            }
            Pattern::Listed { layout, tiles } => {
                wire.layout = Some(Named(*layout));
                wire.tiles = Some(AtMost(tiles.clone()));
            }
            Pattern::Masks(masks) => {
                wire.masks = Some(masks.iter().map(|(&mask, tiles)| (Mask(mask), AtMost(tiles.clone()))).collect());
            }
        }
        wire
    }

    pub(super) fn into_rule(mut self) -> Result<skin::TileRule, Fault> {
        let pattern = self.take_pattern()?;
        let left_over = [
            ("tile", self.tile.is_some()),
            ("terrain", self.terrain.is_some()),
            ("at", self.at.is_some()),
            ("invert", self.invert),
            ("tiles", self.tiles.is_some()),
            ("weights", self.weights.is_some()),
            ("masks", self.masks.is_some()),
        ];
        if let Some((field, _)) = left_over.into_iter().find(|&(_, is_given)| is_given) {
            return Err(Fault::shape("it does not go with the other fields of this rule").within(field));
        }
        Ok(skin::TileRule {
            sheet: self.sheet,
            pattern,
            joins: self.joins.into_iter().map(|role| role.0).collect(),
            frames: self.frames.map_or(Vec::new(), |frames| frames.0),
            ticks: self.ticks.map(|ticks| ticks.0),
        })
    }

    /// Takes out the fields that the pattern uses.
    fn take_pattern(&mut self) -> Result<Pattern, Fault> {
        if let Some(Named(layout)) = self.layout.take() {
            let Some(AtMost(tiles)) = self.tiles.take() else {
                let invert = layout == Layout::Corners && std::mem::take(&mut self.invert);
                return Ok(Pattern::Layout { layout, at: self.at.take().unwrap_or([0, 0]), invert });
            };
            let count = layout.places().len();
            if tiles.len() != count {
                return Err(Fault::shape(format!("{layout} has {count} tiles, not {}", tiles.len())).within("tiles"));
            }
            Ok(Pattern::Listed { layout, tiles })
        } else if let Some(AtMost(tiles)) = self.tiles.take() {
            read_variants(tiles, self.weights.take())
        } else if let Some(tile) = self.tile.take() {
            Ok(Pattern::tile(tile))
        } else if let Some(name) = self.terrain.take() {
            Ok(Pattern::Terrain(name))
        } else if let Some(masks) = self.masks.take() {
            read_masks(masks).within("masks")
        } else {
            Err(Fault::shape(r#"a rule needs a "tile", "tiles", a "terrain", a "layout" or "masks""#))
        }
    }
}

fn read_variants(tiles: Vec<u32>, weights: Option<Tiles>) -> Result<Pattern, Fault> {
    if tiles.is_empty() {
        return Err(Fault::shape("the list is empty: give at least one tile").within("tiles"));
    }
    let weights = weights.map_or(vec![1; tiles.len()], |weights| weights.0);
    if weights.len() != tiles.len() {
        let cause = format!("there must be one for each tile, which is {}, not {}", tiles.len(), weights.len());
        return Err(Fault::shape(cause).within("weights"));
    }
    Ok(Pattern::Variants(tiles.into_iter().zip(weights).map(|(tile, weight)| WeightedTile { tile, weight }).collect()))
}

fn read_masks(masks: BTreeMap<Mask, Tiles>) -> Result<Pattern, Fault> {
    let kind = MaskKind::of_masks(masks.keys().map(|mask| mask.0));
    if let Some(&Mask(mask)) = masks.keys().find(|mask| kind.reduce(mask.0) != mask.0) {
        let cause = format!("a corner counts only between two edges that do, so write {}", kind.reduce(mask));
        return Err(Fault::shape(cause).within(mask.to_string().as_str()));
    }
    Ok(Pattern::Masks(masks.into_iter().map(|(mask, tiles)| (mask.0, tiles.0)).collect()))
}

impl SpriteRule {
    pub(super) fn of(rule: &skin::SpriteRule) -> Self {
        let [up, right, down, left] = Direction::ALL.map(|side| rule.facings.get(&side).cloned().map(AtMost));
        let is_animated = rule.frames.len() > 1;
        Self {
            sheet: rule.sheet.clone(),
            tile: if is_animated { None } else { rule.frames.first().copied() },
            frames: is_animated.then(|| AtMost(rule.frames.clone())),
            up,
            right,
            down,
            left,
            size: (rule.size != [1, 1]).then(|| rule.size.map(Ranged::nearest)),
            ticks: rule.ticks.map(Ranged::nearest),
            upright: rule.upright,
        }
    }

    pub(super) fn into_rule(self) -> Result<skin::SpriteRule, Fault> {
        let frames = match (self.tile, self.frames) {
            (Some(_), Some(_)) => return Err(Fault::shape(r#"give a "tile" or "frames", not both"#)),
            (None, Some(frames)) => frames.0,
            (tile, None) => Vec::from_iter(tile),
        };
        let mut rule = skin::SpriteRule::new(self.sheet, frames);
        for (side, frames) in Direction::ALL.into_iter().zip([self.up, self.right, self.down, self.left]) {
            if let Some(AtMost(frames)) = frames {
                rule.facings.insert(side, frames);
            }
        }
        if rule.frames.is_empty() && rule.facings.values().all(Vec::is_empty) {
            return Err(Fault::shape(r#"a sprite needs a "tile", "frames", or frames for a way such as "down""#));
        }
        rule.size = self.size.map_or([1, 1], |size| size.map(|side| side.0));
        rule.ticks = self.ticks.map(|ticks| ticks.0);
        rule.upright = self.upright;
        Ok(rule)
    }
}
