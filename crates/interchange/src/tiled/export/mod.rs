//! A level as a Tiled map. Each cell of the grid is a room's floor with its own wall round it.

mod objects;
mod tilesets;

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_art::{MapGeometry, palette};
use levelsmith_base::{Cell, Props, RoomGraph, RoomId, RoomMap, Size, Tile};
use levelsmith_level::Level;
use levelsmith_pill::Bottle;
use serde_json::json;

use super::data::Data;
use super::dialect::Dialect;
use super::links::{self, Numbers, Target};
use super::model::{Layer, Map, Properties};
use super::own::Earlier;
use super::properties::{fields_of, flatten};
use super::tile_grid::MOST_TILES;
use crate::parts::LevelParts;
use crate::tiles::{Band, TileLayer};
use crate::{ExportError, tiles};

/// In XML, a layer with more tiles than this is compressed. A smaller one is text, which every engine reads.
const MOST_PLAIN_TILES: usize = 1 << 20;
/// Phaser skips compressed layers, so in JSON they are text for as long as the map can be imported again.
const MOST_PLAIN_JSON_BYTES: usize = 48 << 20;

pub(super) const BOTTLE_LAYER: &str = "pieces";
pub(super) const OBJECT_LAYERS: [&str; 4] = ["rooms", "doors", "stairs", "things"];

/// Whether an export could have a layer called `name`.
pub(super) fn is_our_layer(name: &str) -> bool {
    name == BOTTLE_LAYER || OBJECT_LAYERS.contains(&name) || TileLayer::named(name).is_some()
}

/// Refuses a level whose grid has more tiles than Tiled can handle.
pub(crate) fn check_size(level: &Level) -> Result<(), ExportError> {
    match level.map().map(size_in_tiles) {
        Some(size) if size.area() > MOST_TILES => Err(ExportError::TooLarge(size)),
        Some(_) | None => Ok(()),
    }
}

fn size_in_tiles(map: &RoomMap) -> Size {
    let pitch = MapGeometry::new(map.room_size).cell_size();
    Size::new(map.grid.width.saturating_mul(pitch.width), map.grid.height.saturating_mul(pitch.height))
}

/// The column and row, in the whole map, of a tile of the room at `cell`.
fn place(map: &RoomMap, cell: Cell, tile: Tile) -> [i64; 2] {
    let pitch = MapGeometry::new(map.room_size).cell_size();
    let along = |cell: i32, pitch: i32, tile: i32| i64::from(cell) * i64::from(pitch) + i64::from(tile) + 1;
    [along(cell.x, pitch.width, tile.x), along(cell.y, pitch.height, tile.y)]
}

/// Whether the tile layers can show the room: it is on the grid, and the first in its cell.
fn owns_its_cell(graph: &RoomGraph, id: RoomId) -> bool {
    let cell = graph.room(id).at;
    cell.is_within(graph.map().grid) && graph.room_at(cell) == Some(id)
}

/// Numbers from 1, but for those that the designer's own layers and objects keep.
struct FreeNumbers<'a> {
    taken: &'a BTreeSet<u32>,
    last: u32,
}

impl FreeNumbers<'_> {
    fn take(&mut self) -> u32 {
        self.last += 1;
        while self.taken.contains(&self.last) {
            self.last += 1;
        }
        self.last
    }

    /// The first that is higher than any in use.
    fn beyond(&self) -> u32 {
        self.taken.last().map_or(self.last, |&taken| taken.max(self.last)).saturating_add(1)
    }
}

/// A layer before it is filled out. Most of a large map is empty.
struct SparseLayer {
    layer: Layer,
    /// Each tile's place in reading order, and its number.
    tiles: Vec<(u32, u32)>,
}

impl SparseLayer {
    fn new(name: String) -> Self {
        Self { layer: Layer { name, r#type: "tilelayer".into(), ..Layer::default() }, tiles: Vec::new() }
    }

    /// The length of its numbers as text, in a map of `size`.
    fn plain_bytes(&self, size: Size) -> usize {
        2 * size.area() + self.tiles.iter().map(|&(_, number)| number.ilog10() as usize).sum::<usize>()
    }

    fn fill(self, size: Size, is_compressed: bool) -> Result<Layer, ExportError> {
        let mut numbers = vec![0; size.area()];
        for (place, number) in self.tiles {
            numbers[place as usize] = number;
        }
        let mut layer = Layer { width: size.width as u32, height: size.height as u32, ..self.layer };
        if is_compressed {
            layer.encoding = "base64".into();
            layer.compression = "zlib".into();
            layer.data = Some(Data::compressed(&numbers).map_err(|error| ExportError::Unwritable(error.to_string()))?);
        } else {
            layer.data = Some(Data::Numbers(numbers));
        }
        Ok(layer)
    }
}

pub(super) struct Builder<'a> {
    pub(super) parts: &'a LevelParts,
    pub(super) dialect: Dialect,
    pub(super) earlier: &'a Earlier,
    pub(super) is_json: bool,
}

impl Builder<'_> {
    pub(super) fn map(mut self) -> Result<Map, ExportError> {
        let artwork = &self.parts.artwork;
        self.dialect.sheets = tilesets::sheet_names(artwork).into_iter().collect();
        let mut head = self.parts.head();
        let (size, sparse) = match &self.parts.level {
            Level::Pill(bottle) => (levelsmith_pill::SIZE, vec![self.bottle_layer(bottle, &mut head)]),
            Level::Dungeon(dungeon) => (size_in_tiles(&dungeon.map), self.room_layers(&dungeon.map)),
            Level::Stage(stage) => (size_in_tiles(&stage.map), self.room_layers(&stage.map)),
        };
        let is_compressed = if self.is_json {
            sparse.iter().map(|layer| layer.plain_bytes(size)).sum::<usize>() > MOST_PLAIN_JSON_BYTES
        } else {
            size.area() > MOST_PLAIN_TILES
        };
        // One at a time, so that a large map has only one layer that is not yet compressed.
        let mut layers = sparse.into_iter().map(|it| it.fill(size, is_compressed)).collect::<Result<Vec<_>, _>>()?;
        // A link to an object that this map lacks must not come to lead to another.
        let mut taken = self.earlier.object_numbers.clone();
        for value in self.parts.file.values() {
            links::collect_numbers(value, &mut taken);
        }
        let mut object_numbers = FreeNumbers { taken: &taken, last: 0 };
        let mut targets: Numbers = self.earlier.own_objects.iter().map(|&it| (Target::Object(it), it)).collect();
        targets.insert(Target::Object(0), 0);
        if let Some(map) = self.parts.level.map() {
            layers.extend(self.object_layers(map, &mut object_numbers, &mut targets));
        }
        let mut layer_numbers = FreeNumbers { taken: &self.earlier.layer_numbers, last: 0 };
        for layer in &mut layers {
            layer.id = layer_numbers.take();
            layer.opacity = 1;
            layer.visible = true;
        }
        let mut properties = flatten(&head, &fields_of("map", self.parts.fields()), &targets);
        self.dialect.add_to_map(&mut properties);
        Ok(Map {
            r#type: "map".into(),
            version: "1.8",
            tiledversion: "1.8.2",
            orientation: "orthogonal".into(),
            renderorder: "right-down".into(),
            width: size.width as u32,
            height: size.height as u32,
            tilewidth: artwork.side,
            tileheight: artwork.side,
            infinite: false,
            backgroundcolor: palette::INK.to_hex(),
            nextlayerid: layer_numbers.beyond(),
            nextobjectid: object_numbers.beyond(),
            properties: self.dialect.spell(properties),
            tilesets: tilesets::describe(artwork, &self.dialect),
            layers,
        })
    }

    fn bottle_layer(&self, bottle: &Bottle, head: &mut Props) -> SparseLayer {
        let artwork = &self.parts.artwork;
        let tiles::BottleTiles { pieces, odd_links } = tiles::of_bottle(bottle);
        let mut layer = SparseLayer::new(BOTTLE_LAYER.into());
        for (tile, look) in pieces {
            let place = tile.index_in(levelsmith_pill::SIZE).expect("a piece lies in its bottle");
            layer
                .tiles
                .push((place as u32, artwork.number(artwork.picture(&look).expect("the tileset has every piece"))));
        }
        if !odd_links.is_empty() {
            head.insert("links".into(), json!(odd_links));
        }
        layer
    }

    fn room_layers(&self, map: &RoomMap) -> Vec<SparseLayer> {
        let artwork = &self.parts.artwork;
        let graph = RoomGraph::new(map);
        let gate_art = self.parts.gate_art();
        let width = i64::from(size_in_tiles(map).width);
        let mut bands = vec![Band::Floor, Band::Terrain, Band::Walls, Band::Doorways];
        if artwork.is_skinned {
            bands.push(Band::Decoration);
        }
        let always = bands.into_iter().map(TileLayer::lowest);
        let mut layers: BTreeMap<_, _> = always.map(|layer| (layer, self.empty_layer(layer))).collect();
        for id in map.room_ids().filter(|&id| owns_its_cell(&graph, id)) {
            for tile in tiles::of_room(&graph, id, artwork, gate_art.as_ref()).laid {
                let [x, y] = place(map, map[id].at, tile.at);
                let layer = layers.entry(tile.layer).or_insert_with(|| self.empty_layer(tile.layer));
                layer.tiles.push(((y * width + x) as u32, artwork.number(tile.picture)));
            }
        }
        layers.into_values().collect()
    }

    fn empty_layer(&self, name: TileLayer) -> SparseLayer {
        let mut sparse = SparseLayer::new(name.to_string());
        sparse.layer.offsetx = name.offset(self.parts.artwork.side).into();
        sparse.layer.offsety = sparse.layer.offsetx;
        // Any tile can be drawn on these, and Godot would heed its collision shape.
        if matches!(name.band, Band::Backing | Band::Decoration) {
            sparse.layer.properties = Properties::from(Props::from_iter([("collision_enabled".into(), false.into())]));
        }
        sparse
    }
}
