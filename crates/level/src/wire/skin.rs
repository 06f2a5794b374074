//! The skin file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use levelsmith_base::{Color, Direction, Meta};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::head::Whole;
use super::values::{AtMost, Named, Ranged, Vocabulary, inline_schema, unless_empty, vocabularies};
use super::version::Version;
use crate::json::{Fault, PAST_LIMIT, Within, quoted, unknown_name};
use crate::skin::{self, Layout, MaskKind, Part, Pattern, SheetGrid, SheetSource, SpriteRole, TileRole, WeightedTile};
use crate::{FileKind, SkinFile};

vocabularies! { Layout: "layout", Part: "sprite", }

type TileSide = Ranged<{ *SheetGrid::TILE_SIDES.start() }, { *SheetGrid::TILE_SIDES.end() }>;
type Gap = Ranged<0, { SheetGrid::WIDEST_GAP }>;
type Ticks = Ranged<1, 3600>;
type Frames = AtMost<u32, { skin::SpriteRule::MOST_FRAMES }>;
type Tiles = AtMost<u32, 4096>;

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body {
    /// The images that tiles are taken from, each by a name of your own.
    #[serde(default)]
    sheets: BTreeMap<String, Sheet>,
    /// Whether walls cast shadows and sections colour their floors, as they do in the built-in art.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    shading: bool,
    /// The tiles of each mark of a room's rows, and of `wall`, `wall-front`, `solid-front` and `doorway`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    tiles: BTreeMap<String, TileRule>,
    /// For a section's colour, the tiles that take the place of `tiles` in its rooms.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("propertyNames" = {"enum": <Color as strum::VariantNames>::VARIANTS}))]
    sections: BTreeMap<String, BTreeMap<String, TileRule>>,
    /// The hero, the boss, doors, gates, stairs and the like.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(extend("propertyNames" = {"enum": <Part as strum::VariantNames>::VARIANTS}))]
    sprites: BTreeMap<String, SpriteRule>,
    /// The sprites of built-in and declared species, and of a stage's enemies.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    species: BTreeMap<String, SpriteRule>,
    /// The sprites of built-in and declared items, and of keys such as `red-key`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    items: BTreeMap<String, SpriteRule>,
    /// The sprites of markers. The games show those that have one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    markers: BTreeMap<String, SpriteRule>,
}

/// An `image` with its `tile` size, or a `tileset`.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("oneOf" = [{"required": ["image", "tile"]}, {"required": ["tileset"]}]))]
struct Sheet {
    /// The path of a PNG image, from this file.
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<String>,
    /// The width and height of a tile, in pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<[TileSide; 2]>,
    /// The pixels above and to the left of the first tile.
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<Gap>,
    /// The pixels between two tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    spacing: Option<Gap>,
    /// The path of a Tiled tileset (.tsx), from this file.
    #[serde(skip_serializing_if = "Option::is_none")]
    tileset: Option<String>,
}

/// One `tile`, variants in `tiles`, a `terrain`, a `layout`, or `masks`. Tiles count from 0, in reading order.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
struct TileRule {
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
struct SpriteRule {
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

fn read_role(key: &str) -> Result<TileRole, String> {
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

fn read_name<T: Vocabulary>(name: &str) -> Result<T, Fault> {
    name.trim().parse().map_err(|_| Fault::shape(unknown_name(T::WHAT, name, T::VARIANTS.iter().copied())))
}

/// Converts each field of an object. Two spellings of one name are refused, as one would be lost.
fn read_fields<Wire, Key: Ord, Value>(
    fields: BTreeMap<String, Wire>,
    into: &mut BTreeMap<Key, Value>,
    read: impl Fn(&str, Wire) -> Result<(Key, Value), Fault>,
) -> Result<(), Fault> {
    for (name, wire) in fields {
        let (key, value) = read(&name, wire).within(name.as_str())?;
        if into.insert(key, value).is_some() {
            return Err(Fault::shape("the field is repeated in other letters: keep one").within(name.as_str()));
        }
    }
    Ok(())
}

fn write_rules(rules: &skin::TileRules) -> BTreeMap<String, TileRule> {
    rules.iter().map(|(role, rule)| (role.to_string(), TileRule::of(rule))).collect()
}

fn read_rules(fields: BTreeMap<String, TileRule>) -> Result<skin::TileRules, Fault> {
    let mut rules = BTreeMap::new();
    read_fields(fields, &mut rules, |key, rule| Ok((read_role(key).map_err(Fault::shape)?, rule.into_rule()?)))?;
    Ok(rules)
}

impl Body {
    pub(super) fn of(file: &SkinFile) -> Whole<'_, Self> {
        let group = |name: &str| {
            let members = file.sprites.iter().filter(|(role, _)| role.group() == name);
            members.map(|(role, rule)| (role.name().to_owned(), SpriteRule::of(rule))).collect()
        };
        let body = Self {
            sheets: file.sheets.iter().map(|(name, source)| (name.clone(), Sheet::of(source))).collect(),
            shading: file.shading,
            tiles: write_rules(&file.tiles),
            sections: file.sections.iter().map(|(color, rules)| (color.to_string(), write_rules(rules))).collect(),
            sprites: group("sprites"),
            species: group("species"),
            items: group("items"),
            markers: group("markers"),
        };
        Whole::new(FileKind::Skin, &file.meta, body).needing(Version::Two)
    }

    pub(super) fn into_skin(self, meta: Meta) -> Result<SkinFile, Fault> {
        if meta.skin.is_some() {
            return Err(Fault::shape("a skin cannot name another: remove the field").within("skin"));
        }
        if self.sheets.len() > SkinFile::MOST_SHEETS {
            let cause = format!("{PAST_LIMIT} of {}: found {}", SkinFile::MOST_SHEETS, self.sheets.len());
            return Err(Fault::custom(cause).within("sheets"));
        }
        let mut file = SkinFile { meta, shading: self.shading, ..SkinFile::default() };
        read_fields(self.sheets, &mut file.sheets, |name, sheet| Ok((name.to_owned(), sheet.into_source()?)))
            .within("sheets")?;
        file.tiles = read_rules(self.tiles).within("tiles")?;
        read_fields(self.sections, &mut file.sections, |color, rules| Ok((read_name(color)?, read_rules(rules)?)))
            .within("sections")?;
        let part = |name: &str, rule: SpriteRule| Ok((SpriteRole::Part(read_name(name)?), rule.into_rule()?));
        read_fields(self.sprites, &mut file.sprites, part).within("sprites")?;
        let mut read_group = |fields, role: fn(String) -> SpriteRole| {
            let named = |name: &str, rule: SpriteRule| Ok((role(name.to_owned()), rule.into_rule()?));
            read_fields(fields, &mut file.sprites, named)
        };
        read_group(self.species, SpriteRole::Species).within("species")?;
        read_group(self.items, SpriteRole::Item).within("items")?;
        read_group(self.markers, SpriteRole::Marker).within("markers")?;
        Ok(file)
    }
}

impl Sheet {
    fn of(source: &SheetSource) -> Self {
        let gap = |pixels: u32| (pixels > 0).then(|| Ranged::nearest(pixels));
        match source {
            SheetSource::Image { path, grid } => Self {
                image: Some(path.clone()),
                tile: Some(grid.tile.map(Ranged::nearest)),
                margin: gap(grid.margin),
                spacing: gap(grid.spacing),
                tileset: None,
            },
            SheetSource::Tileset { path } => Self { tileset: Some(path.clone()), ..Self::default() },
        }
    }

    fn into_source(self) -> Result<SheetSource, Fault> {
        match self {
            Self { image: Some(path), tile: Some(tile), margin, spacing, tileset: None } => {
                let [margin, spacing] = [margin, spacing].map(|gap| gap.map_or(0, |gap| gap.0));
                Ok(SheetSource::Image { path, grid: SheetGrid { tile: tile.map(|side| side.0), margin, spacing } })
            }
            Self { image: None, tile: None, margin: None, spacing: None, tileset: Some(path) } => {
                Ok(SheetSource::Tileset { path })
            }
            Self { tileset: Some(_), .. } => {
                Err(Fault::shape("a tileset has its own image, tile size, margin and spacing: leave those out"))
            }
            Self { image: Some(_), .. } => Err(Fault::shape(r#"an image needs its tile size, as in "tile": [16, 16]"#)),
            Self { .. } => Err(Fault::shape(r#"a sheet needs an "image" or a "tileset""#)),
        }
    }
}

impl TileRule {
    fn of(rule: &skin::TileRule) -> Self {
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

    fn into_rule(mut self) -> Result<skin::TileRule, Fault> {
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
    fn of(rule: &skin::SpriteRule) -> Self {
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

    fn into_rule(self) -> Result<skin::SpriteRule, Fault> {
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
