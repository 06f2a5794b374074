//! What is painted on an export's layers of tiles: the floors' marks, and decoration.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use levelsmith_base::rules::counted;
use levelsmith_base::{Decor, Direction, Tile};
use serde_json::Value;

use crate::fields::{self, Form};
use crate::tiled::dialect::Dialect;
use crate::tiled::export::is_our_layer;
use crate::tiled::files::FlatMap;
use crate::tiled::model::{FLIP_DIAGONAL, FLIP_X, FLIP_Y, FLIPS, TileInfo};
use crate::tiled::properties::unflatten;
use crate::tiled::tile_grid::{TileGrid, each_tile};
use crate::tiled::{ImportError, quoted};
use crate::tiles::{Band, TileLayer};

/// More would not fit in a level file.
const MOST_DECORATION: usize = 1 << 23;

/// What a tile says of the place that it is on.
#[derive(Clone, Copy)]
pub(super) struct Marking {
    pub(super) mark: char,
    /// The side of a pill's other half.
    pub(super) link: Option<Direction>,
}

impl Marking {
    fn of(tile: &TileInfo, dialect: &Dialect) -> Option<Self> {
        let fields = [("mark", Form::Text), ("link", Form::Text), ("solid", Form::Flag)];
        // A tile whose properties cannot be read is counted with the other unknown ones.
        let values = unflatten(dialect.values(&tile.properties), &fields).ok()?;
        let solid = values.get("solid").and_then(Value::as_bool).map(|is_solid| if is_solid { '#' } else { '.' });
        let mark = fields::text(&values, "mark").parse().ok().or(solid)?;
        Some(Self { mark, link: fields::text(&values, "link").parse().ok() })
    }
}

pub(super) type Markings = TileGrid<Option<Marking>>;

pub(super) struct Painting {
    pub(super) markings: Markings,
    /// From the bottom up, each at its column and row of the whole map.
    pub(super) decoration: Vec<Decor>,
}

/// What a tile on a layer is to the level.
enum Use<'a> {
    Marks(Marking),
    Decorates(&'a Arc<str>, u32),
    /// It is drawn anew at each export, or is the designer's own affair.
    Nothing,
    Unknown,
}

struct Palette<'a> {
    map: &'a FlatMap,
    markings: HashMap<u32, Marking>,
    /// By the name of its tileset.
    sheets: HashMap<&'a str, Arc<str>>,
}

impl Palette<'_> {
    /// `band` is that of the layer, and `is_ours` whether an export has such a layer.
    fn use_of(&self, gid: u32, band: Option<Band>, is_ours: bool) -> Use<'_> {
        let marking = self.markings.get(&gid).copied();
        let class = self.map.tiles.get(&gid).map_or("", |tile| tile.class.as_str());
        let on_sheet = self.map.tileset_of(gid).and_then(|(it, tile)| Some((self.sheets.get(it.name.as_str())?, tile)));
        let Some((sheet, tile)) = on_sheet else {
            return marking
                .map_or(if class == "doorway" || !is_ours { Use::Nothing } else { Use::Unknown }, Use::Marks);
        };
        match (band, marking) {
            (Some(Band::Decoration), _) => Use::Decorates(sheet, tile),
            (None | Some(Band::Corners | Band::Backing | Band::Doorways), _) => Use::Nothing,
            (Some(Band::Floor | Band::Terrain | Band::Walls), Some(marking)) => Use::Marks(marking),
            (Some(Band::Floor), None) if class == "art" => Use::Nothing,
            // Painted on the wrong layer, it would be lost at the next export.
            (Some(Band::Floor | Band::Terrain | Band::Walls), None) => Use::Decorates(sheet, tile),
        }
    }
}

pub(super) fn read(map: &FlatMap, dialect: &Dialect, notes: &mut Vec<String>) -> Result<Painting, ImportError> {
    let palette = Palette {
        map,
        markings: map.tiles.iter().filter_map(|(&gid, tile)| Some((gid, Marking::of(tile, dialect)?))).collect(),
        sheets: dialect.sheets.iter().map(|(tileset, sheet)| (tileset.as_str(), sheet.as_str().into())).collect(),
    };
    let mut painting = Painting { markings: Markings::covering(map)?, decoration: Vec::new() };
    let mut unknown = 0;
    let mut misplaced = 0;
    for layer in &map.layers {
        let band = TileLayer::named(&layer.layer.name).map(|layer| layer.band);
        let is_ours = is_our_layer(&layer.layer.name);
        let Painting { markings, decoration } = &mut painting;
        each_tile(layer, |place, gid| match palette.use_of(gid & !FLIPS, band, is_ours) {
            Use::Marks(marking) => markings.set(place, Some(marking)),
            Use::Decorates(sheet, tile) if decoration.len() <= MOST_DECORATION => {
                misplaced += usize::from(band != Some(Band::Decoration));
                decoration.push(decor(place, sheet, tile, gid));
            }
            Use::Decorates(..) | Use::Nothing => {}
            Use::Unknown => unknown += 1,
        })?;
    }
    if painting.decoration.len() > MOST_DECORATION {
        return Err(ImportError::new(format!("the map has more than {MOST_DECORATION} tiles of decoration")));
    }
    if unknown > 0 {
        let tiles = counted(unknown, "tile");
        notes.push(format!("Left out {tiles} with no \"mark\" or \"solid\" property. Things go on an object layer."));
    }
    if misplaced > 0 {
        notes.push(format!("Made decoration of {} of the skin with no \"mark\" property.", counted(misplaced, "tile")));
    }
    note_own_layers(map, notes);
    Ok(painting)
}

fn decor(place: [i64; 2], sheet: &Arc<str>, tile: u32, gid: u32) -> Decor {
    let [x, y] = place.map(|at| at.clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    let mut decor = Decor::new(Tile::new(x, y), sheet.clone(), tile);
    decor.flip_x = gid & FLIP_X != 0;
    decor.flip_y = gid & FLIP_Y != 0;
    decor.flip_diagonal = gid & FLIP_DIAGONAL != 0;
    decor
}

fn note_own_layers(map: &FlatMap, notes: &mut Vec<String>) {
    let of_objects = map.objects.iter().filter_map(|placed| placed.layer.names.last()).map(|name| &**name);
    let names = map.layers.iter().map(|layer| layer.layer.name.as_str()).chain(of_objects);
    let own: BTreeSet<&str> = names.filter(|name| !is_our_layer(name)).collect();
    if !own.is_empty() {
        let names = own.into_iter().map(quoted).collect::<Vec<_>>().join(", ");
        notes.push(format!("Your own layers stay in the map, and an export that replaces it keeps them: {names}."));
    }
}
