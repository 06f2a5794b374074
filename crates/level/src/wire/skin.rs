//! The skin file.

use std::collections::BTreeMap;

use levelsmith_base::{Color, Meta};
use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::head::Whole;
use super::skin_rules::{SpriteRule, TileRule, read_role};
use super::values::{Ranged, Vocabulary, vocabularies};
use super::version::Version;
use crate::json::{Fault, PAST_LIMIT, Within, unknown_name};
use crate::skin::{self, Layout, Part, SheetGrid, SheetSource, SpriteRole};
use crate::{FileKind, SkinFile};

vocabularies! { Layout: "layout", Part: "sprite", }

type TileSide = Ranged<{ *SheetGrid::TILE_SIDES.start() }, { *SheetGrid::TILE_SIDES.end() }>;
type Gap = Ranged<0, { SheetGrid::WIDEST_GAP }>;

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
