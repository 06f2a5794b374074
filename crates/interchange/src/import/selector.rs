//! Ways to say which of a map's tiles and objects are solid, water, floor or enemies.

use std::collections::{BTreeSet, HashSet};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::Value;

use super::notes::first_few;
use super::{ImportError, quoted};
use crate::tiled::files::{FlatMap, Placed, TileLayer};
use crate::tiled::model::{FLIPS, Properties, TileInfo};
use crate::tiled::tile_grid::{TileGrid, each_tile};

/// Some of a map's tiles and objects. Names are compared in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selector {
    /// `layer:NAME`: all that is on the layer, or in the group, of this name.
    Layer(String),
    /// `property:NAME` or `property:NAME=VALUE`: tiles, objects and layers on which it is true, or has the value.
    Property(String, Option<String>),
    /// `class:NAME`: tiles, objects and layers of this class.
    Class(String),
    /// `collision`: tiles that have a collision shape.
    Collision,
    /// `name:NAME`: objects of this name.
    Name(String),
    /// `tile:7` or `tile:7-9`: tiles by their numbers in the map's layers. `tile:TILESET/7`: by their IDs in a tileset.
    Tile(Option<String>, RangeInclusive<u32>),
    /// `empty`: places with no tile.
    Empty,
}

impl FromStr for Selector {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once(':').filter(|(_, name)| !name.is_empty()) {
            Some(("layer", name)) => Ok(Self::Layer(name.into())),
            Some(("class", name)) => Ok(Self::Class(name.into())),
            Some(("name", name)) => Ok(Self::Name(name.into())),
            Some(("property", test)) => Ok(match test.split_once('=') {
                Some((name, value)) => Self::Property(name.into(), Some(value.into())),
                None => Self::Property(test.into(), None),
            }),
            Some(("tile", tiles)) => Self::of_numbers(tiles)
                .ok_or_else(|| format!("{text:?} selects no tiles: write tile:7, tile:7-9 or tile:TILESET/7")),
            None if text == "collision" => Ok(Self::Collision),
            None if text == "empty" => Ok(Self::Empty),
            _ => Err(format!(
                "{text:?} selects no tiles: write layer:NAME, property:NAME[=VALUE], class:NAME, name:NAME, \
                 tile:NUMBER, collision or empty"
            )),
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layer(name) => write!(f, "layer:{name}"),
            Self::Property(name, None) => write!(f, "property:{name}"),
            Self::Property(name, Some(value)) => write!(f, "property:{name}={value}"),
            Self::Class(name) => write!(f, "class:{name}"),
            Self::Collision => f.write_str("collision"),
            Self::Name(name) => write!(f, "name:{name}"),
            Self::Empty => f.write_str("empty"),
            Self::Tile(tileset, numbers) => {
                f.write_str("tile:")?;
                if let Some(tileset) = tileset {
                    write!(f, "{tileset}/")?;
                }
                write!(f, "{}", numbers.start())?;
                if numbers.start() == numbers.end() { Ok(()) } else { write!(f, "-{}", numbers.end()) }
            }
        }
    }
}

fn is_same(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

impl Selector {
    fn of_numbers(text: &str) -> Option<Self> {
        let (tileset, numbers) = match text.rsplit_once('/') {
            Some((tileset, numbers)) => (Some(tileset.to_owned()), numbers),
            None => (None, text),
        };
        let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
        let numbers = first.trim().parse().ok()?..=last.trim().parse().ok()?;
        if numbers.is_empty() { None } else { Some(Self::Tile(tileset, numbers)) }
    }

    /// The one that takes the tile `gid` alone: by its tileset if that has a name of its own, as other maps share those.
    pub(super) fn of_tile(map: &FlatMap, gid: u32) -> Self {
        if gid == 0 {
            return Self::Empty;
        }
        let is_unique = |name: &str| map.tilesets.values().filter(|other| is_same(name, &other.name)).count() == 1;
        // A comma would end the selector where several are typed in a row.
        let is_usable = |name: &str| !name.is_empty() && !name.contains(',') && is_unique(name);
        match map.tileset_of(gid) {
            Some((tileset, id)) if is_usable(&tileset.name) => Self::Tile(Some(tileset.name.clone()), id..=id),
            Some(_) | None => Self::Tile(None, gid..=gid),
        }
    }

    /// Whether it asks what only a tile's tileset can tell.
    pub(super) fn needs_tilesets(&self) -> bool {
        matches!(self, Self::Property(..) | Self::Class(_) | Self::Collision | Self::Tile(Some(_), _))
    }

    fn takes_layer(&self, TileLayer { layer, groups, .. }: &TileLayer) -> bool {
        match self {
            Self::Layer(name) => is_same(name, &layer.name) || groups.iter().any(|group| is_same(name, group)),
            Self::Property(..) => self.takes_properties(&layer.properties),
            Self::Class(name) => is_same(name, &layer.class),
            Self::Collision | Self::Name(_) | Self::Tile(..) | Self::Empty => false,
        }
    }

    fn takes_tile(&self, tile: &TileInfo) -> bool {
        match self {
            Self::Class(name) => is_same(name, &tile.class),
            Self::Collision => {
                tile.objectgroup.iter().flat_map(|group| &group.objects).any(|shapes| !shapes.is_empty())
            }
            Self::Property(..) => self.takes_properties(&tile.properties),
            Self::Layer(_) | Self::Name(_) | Self::Tile(..) | Self::Empty => false,
        }
    }

    fn takes_number(&self, map: &FlatMap, gid: u32) -> bool {
        match self {
            Self::Tile(None, numbers) => numbers.contains(&gid),
            Self::Tile(Some(name), numbers) => {
                map.tileset_of(gid).is_some_and(|(tileset, id)| numbers.contains(&id) && is_same(name, &tileset.name))
            }
            Self::Layer(_) | Self::Property(..) | Self::Class(_) | Self::Collision | Self::Name(_) | Self::Empty => {
                false
            }
        }
    }

    /// The collision shape of an object's tile is most often a creature's, so it makes no wall.
    fn takes_object(&self, map: &FlatMap, Placed { object, layer, .. }: &Placed) -> bool {
        match self {
            Self::Layer(name) => layer.names.iter().any(|own| is_same(name, own)),
            Self::Class(name) => is_same(name, &object.class) || is_same(name, &layer.class),
            Self::Property(..) => self.takes_properties(&object.properties) || self.takes_properties(&layer.properties),
            Self::Name(name) => is_same(name, &object.name),
            Self::Tile(..) => object.gid != 0 && self.takes_number(map, object.gid & !FLIPS),
            Self::Collision | Self::Empty => false,
        }
    }

    fn takes_properties(&self, properties: &Properties) -> bool {
        let Self::Property(name, wanted) = self else { return false };
        properties.0.iter().filter(|property| is_same(name, &property.name)).any(|property| {
            let value =
                if let Value::String(text) = &property.value { text.clone() } else { property.value.to_string() };
            match wanted {
                Some(wanted) => is_same(wanted, &value),
                None => !["false", "0", "0.0", "no"].contains(&&*value.to_lowercase()),
            }
        })
    }

    /// Whether it takes a layer, an object, or a tile that a tileset describes.
    fn takes_any_named(&self, map: &FlatMap) -> bool {
        map.layers.iter().any(|layer| self.takes_layer(layer))
            || map.tiles.values().any(|tile| self.takes_tile(tile))
            || map.objects.iter().any(|placed| self.takes_object(map, placed))
    }

    fn takes_any(&self, map: &FlatMap) -> Result<bool, ImportError> {
        let mut takes_any = *self == Self::Empty || self.takes_any_named(map);
        if !takes_any && matches!(self, Self::Tile(..)) {
            TileGrid::<()>::covering(map)?;
            for layer in &map.layers {
                each_tile(layer, |_, gid| takes_any |= self.takes_number(map, gid & !FLIPS))?;
            }
        }
        Ok(takes_any)
    }

    /// Refuses one of the user's that finds nothing in any of `maps`, as it is most likely mistyped.
    pub(super) fn check<'a>(&self, maps: impl Iterator<Item = &'a FlatMap>) -> Result<(), ImportError> {
        const MOST_LISTED: usize = 12;
        let mut tile_layers = Vec::new();
        let mut object_layers = BTreeSet::new();
        for map in maps {
            if self.takes_any(map)? {
                return Ok(());
            }
            if let Some(lost) = map.lost_tileset_in_use(&mut Vec::new())?
                && self.needs_tilesets()
            {
                return Err(lost.clone());
            }
            tile_layers.extend(map.layers.iter().map(|it| quoted(&it.layer.name)));
            object_layers.extend(map.objects.iter().filter_map(|it| it.layer.names.last()).map(|name| quoted(name)));
        }
        let mut seen = BTreeSet::new();
        tile_layers.retain(|name| seen.insert(name.clone()));
        let mut cause = format!(
            "nothing in the map matches {}; its tile layers are {}",
            quoted(&self.to_string()),
            first_few(&tile_layers, MOST_LISTED)
        );
        if !object_layers.is_empty() {
            cause += &format!(", and its objects are on {}", first_few(&Vec::from_iter(object_layers), MOST_LISTED));
        }
        Err(ImportError::new(cause))
    }

    /// A layer, a property, a class and a name for each of `words`.
    pub(super) fn named(words: &[&str]) -> Vec<Self> {
        let all = |&word: &&str| {
            let word = word.to_owned();
            [Self::Layer(word.clone()), Self::Property(word.clone(), None), Self::Class(word.clone()), Self::Name(word)]
        };
        words.iter().flat_map(all).collect()
    }
}

/// The selectors for one purpose in one map.
pub(super) struct Selection<'a> {
    map: &'a FlatMap,
    pub(super) selectors: Vec<Selector>,
    /// Whether they are the usual ones, as the user gave none.
    pub(super) is_guess: bool,
    /// The tiles that they take on any layer, for what their tilesets say of them.
    tiles: HashSet<u32>,
}

impl<'a> Selection<'a> {
    /// The user's `given` selectors, or else those of the `usual` ones that find something.
    pub(super) fn new(map: &'a FlatMap, given: &[Selector], mut usual: Vec<Selector>) -> Self {
        // To say what empty places are leaves open what the tiles are.
        let is_guess = given.iter().all(|selector| *selector == Selector::Empty);
        usual.retain(|selector| is_guess && selector.takes_any_named(map));
        let selectors = [&usual, given].concat();
        let taken = map.tiles.iter().filter(|(_, tile)| selectors.iter().any(|selector| selector.takes_tile(tile)));
        Self { map, tiles: taken.map(|(&gid, _)| gid).collect(), selectors, is_guess: !usual.is_empty() }
    }

    /// The test of a tile's number, for the tiles of `layer`.
    pub(super) fn on(&self, layer: &TileLayer) -> impl Fn(u32) -> bool {
        let takes_all = self.selectors.iter().any(|selector| selector.takes_layer(layer));
        move |gid| {
            takes_all
                || self.tiles.contains(&gid)
                || self.selectors.iter().any(|selector| selector.takes_number(self.map, gid))
        }
    }

    pub(super) fn takes_object(&self, placed: &Placed) -> bool {
        self.selectors.iter().any(|selector| selector.takes_object(self.map, placed))
    }

    pub(super) fn takes_empty_places(&self) -> bool {
        self.selectors.contains(&Selector::Empty)
    }
}

impl fmt::Display for Selection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.selectors.iter().map(Selector::to_string).collect::<Vec<_>>().join(", "))
    }
}
