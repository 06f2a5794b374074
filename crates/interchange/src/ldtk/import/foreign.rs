//! Each level of somebody else's project in the form of a Tiled map, so that one import makes rooms of both.
//!
//! An integer grid becomes a hidden tile layer whose tiles have their values' names as classes, and an entity an
//! object of its class. The tiles that rules draw go on layers of their own, which say nothing of what is solid.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::rc::Rc;

use super::model::{GridTile, Layer, LayerDef, Level, Project, values_of};
use crate::import::{FLOOR_CLASSES, ImportError, SOLID_WORDS, SPIKE_WORDS, SourceMap, WATER_WORDS, is_one_of, quoted};
use crate::tiled::data::Data;
use crate::tiled::files::{FlatMap, MapTileset, ObjectLayer, Placed, TileLayer, path_of};
use crate::tiled::model::{self as tiled, Chunk, FLIP_X, FLIP_Y, Object, Properties, Property, TileInfo};
use crate::tiled::tile_grid::MOST_TILES;

/// The tile numbers that are kept for each tileset, and for the values of each integer grid.
const NUMBERS_A_SET: u32 = 1 << 18;
/// So many have numbers below the bits for flips.
const MOST_SETS: usize = 1000;
/// The most tiles in all the integer grids, and the most descriptions of tiles that all the levels may need.
const MOST_GRID_TILES: usize = 8 * MOST_TILES;
const MOST_DESCRIPTIONS: usize = 4_000_000;

pub(super) fn maps(project: &Project, folder: &Path) -> Result<Vec<SourceMap>, ImportError> {
    let grids: Vec<&LayerDef> = project.defs.layers.iter().filter(|def| !def.int_grid_values.is_empty()).collect();
    let sets = grids.len() + project.defs.tilesets.len();
    let values: usize = grids.iter().map(|def| def.int_grid_values.len()).sum();
    if sets > MOST_SETS || (sets + values) * project.levels.len() > MOST_DESCRIPTIONS {
        return Err(ImportError::new("the project has too many tilesets, integer grids and levels"));
    }
    let mut converter = Converter { project, folder, grids, grid_tiles_left: MOST_GRID_TILES };
    let mut maps = Vec::new();
    for level in &project.levels {
        let map =
            converter.map(level).map_err(|error| error.within(format!("the level {}", quoted(&level.identifier))))?;
        let is_empty_floor = !converter.grids.is_empty() && !converter.names_a_value(FLOOR_CLASSES);
        maps.push(SourceMap { name: level.identifier.clone(), map, is_empty_floor });
    }
    Ok(maps)
}

/// The number of the first tile of the set that has this place among the integer grids and then the tilesets.
fn first_number(place: usize) -> u32 {
    1 + place as u32 * NUMBERS_A_SET
}

struct Converter<'a> {
    project: &'a Project,
    folder: &'a Path,
    grids: Vec<&'a LayerDef>,
    grid_tiles_left: usize,
}

impl Converter<'_> {
    fn names_a_value(&self, words: &[&str]) -> bool {
        let values = self.grids.iter().flat_map(|def| &def.int_grid_values);
        values.filter_map(|value| value.identifier.as_deref()).any(|name| is_one_of(words, name))
    }

    fn map(&mut self, level: &Level) -> Result<FlatMap, ImportError> {
        let layers = level.layers();
        // The grid that says what is solid sets the size of a tile.
        let names_solid = |layer: &&Layer| layer.is_int_grid() && is_one_of(SOLID_WORDS, &layer.identifier);
        let main = layers.iter().find(names_solid).or_else(|| layers.iter().find(|layer| layer.is_int_grid()));
        let main = main.or_else(|| layers.iter().find(|layer| layer.kind != "Entities")).or(layers.first());
        let main = main.ok_or_else(|| ImportError::new("it has no layer"))?;
        if layers.iter().any(|layer| layer.grid_size == 0) {
            return Err(ImportError::new("a layer's grid has no size"));
        }
        let mut map = FlatMap {
            size: [main.columns, main.rows],
            tile_size: [main.grid_size; 2],
            properties: values_of(&level.field_instances).into(),
            tilesets: self.tilesets(),
            tiles: self.grid_values(),
            ..FlatMap::default()
        };
        for layer in layers.iter().rev() {
            map.layers.extend(self.art_layer(layer, main));
            add_entities(&mut map, layer);
        }
        for layer in layers.iter().rev().filter(|layer| layer.is_int_grid()) {
            let grid = self.grid_layer(layer, main).map_err(|error| error.within(quoted(&layer.identifier)))?;
            map.layers.extend(grid);
        }
        Ok(map)
    }

    fn tilesets(&self) -> BTreeMap<u32, MapTileset> {
        let of_grids =
            self.grids.iter().map(|def| MapTileset { name: def.identifier.clone(), ..MapTileset::default() });
        let of_images = self.project.defs.tilesets.iter().map(|def| MapTileset {
            name: def.identifier.clone(),
            image: def.rel_path.as_deref().map(|path| self.folder.join(path_of(path))),
            tile_size: [def.tile_grid_size; 2],
            margin: def.padding,
            spacing: def.spacing,
            ..MapTileset::default()
        });
        of_grids.chain(of_images).enumerate().map(|(place, tileset)| (first_number(place), tileset)).collect()
    }

    /// Where no grid and no value is named for what is solid, every value is that is not named floor, water or spikes.
    fn grid_values(&self) -> HashMap<u32, TileInfo> {
        let names_solid =
            self.names_a_value(SOLID_WORDS) || self.grids.iter().any(|def| is_one_of(SOLID_WORDS, &def.identifier));
        let mut tiles = HashMap::new();
        for (place, def) in self.grids.iter().enumerate() {
            for value in def.int_grid_values.iter().filter(|value| value.value < NUMBERS_A_SET) {
                let class = value.identifier.clone().unwrap_or_default();
                let mut properties = Properties::default();
                let is_open = [FLOOR_CLASSES, WATER_WORDS, SPIKE_WORDS].iter().any(|words| is_one_of(words, &class));
                if !names_solid && !is_open {
                    properties.0.push(Property::new("solid", true.into()));
                }
                tiles.insert(first_number(place) + value.value, TileInfo { class, properties, ..TileInfo::default() });
            }
        }
        tiles
    }

    /// An integer grid, with the value under the middle of each tile of `main`.
    fn grid_layer(&mut self, layer: &Layer, main: &Layer) -> Result<Option<TileLayer>, ImportError> {
        let Some(place) = self.grids.iter().position(|def| def.uid == layer.layer_def_uid) else { return Ok(None) };
        check_grid(layer)?;
        check_grid(main)?;
        let tiles_left = self.grid_tiles_left.checked_sub(main.int_grid_csv.len());
        self.grid_tiles_left = tiles_left.ok_or_else(|| ImportError::new("the integer grids have too many tiles"))?;
        let own = |tile: u32| ((f64::from(tile) + 0.5) * f64::from(main.grid_size) / f64::from(layer.grid_size)) as u32;
        let mut tiles = Vec::new();
        for index in 0..main.int_grid_csv.len() as u32 {
            let value = layer.value_at(own(index % main.columns), own(index / main.columns));
            tiles.push(if (1..NUMBERS_A_SET).contains(&value) { first_number(place) + value } else { 0 });
        }
        let grid = tiled::Layer {
            name: layer.identifier.clone(),
            width: main.columns,
            height: main.rows,
            data: Some(Data::Numbers(tiles)),
            ..tiled::Layer::default()
        };
        Ok(Some(TileLayer { layer: grid, groups: Vec::new(), offset: offset_of(layer, main) }))
    }

    /// A layer may have several tiles in one place, so each is a chunk of its own.
    fn art_layer(&self, layer: &Layer, main: &Layer) -> Option<TileLayer> {
        let uid = layer.tileset_uid.as_ref()?.0;
        let first = first_number(self.grids.len() + self.project.defs.tilesets.iter().position(|def| def.uid == uid)?);
        let chunk = |tile: &GridTile| {
            let [x, y] = tile.px.map(|pixels| (pixels / f64::from(main.grid_size)).round() as i32);
            let flips = [(1, FLIP_X), (2, FLIP_Y)].into_iter().filter(|(own, _)| tile.flips & own != 0);
            let gid = (first + tile.number) | flips.map(|(_, flip)| flip).sum::<u32>();
            Chunk { x, y, width: 1, height: 1, data: Data::Numbers(vec![gid]) }
        };
        let tiles = layer.grid_tiles.iter().chain(&layer.auto_layer_tiles).filter(|tile| tile.number < NUMBERS_A_SET);
        let art = tiled::Layer {
            name: if layer.kind == "Tiles" { layer.identifier.clone() } else { format!("{} (art)", layer.identifier) },
            visible: layer.visible != Some(false),
            read_opacity: layer.opacity,
            chunks: tiles.map(chunk).collect(),
            ..tiled::Layer::default()
        };
        if art.chunks.is_empty() {
            return None;
        }
        Some(TileLayer { layer: art, groups: Vec::new(), offset: offset_of(layer, main) })
    }
}

pub(super) fn check_grid(layer: &Layer) -> Result<(), ImportError> {
    let needed = u64::from(layer.columns) * u64::from(layer.rows);
    let found = layer.int_grid_csv.len();
    if found as u64 != needed {
        return Err(ImportError::new(format!("its integer grid has {found} values, but its size needs {needed}")));
    }
    Ok(())
}

fn offset_of(layer: &Layer, main: &Layer) -> [i64; 2] {
    [layer.offset_x, layer.offset_y].map(|pixels| i64::from((pixels / f64::from(main.grid_size)).round() as i32))
}

/// An entity's tags count as groups that it is in.
fn add_entities(map: &mut FlatMap, layer: &Layer) {
    let tile_size = map.tile_size.map(f64::from);
    for entity in &layer.entity_instances {
        let object = Object {
            id: map.objects.len() as u32 + 1,
            class: entity.identifier.clone(),
            x: entity.px[0] + layer.offset_x,
            y: entity.px[1] + layer.offset_y,
            properties: values_of(&entity.field_instances).into(),
            ..Object::default()
        };
        let names = entity.tags.iter().chain([&layer.identifier]).map(|name| name.as_str().into()).collect();
        let own_layer = Rc::new(ObjectLayer { names, ..ObjectLayer::default() });
        map.objects.push(Placed::new(object, own_layer, [entity.width, entity.height], entity.pivot, tile_size));
    }
}
