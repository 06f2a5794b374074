//! A level as an LDtk project: a grid world with one LDtk level for each room.
//!
//! The JSON is spelt out here, with every key of LDtk's schema, as importers take for granted all that LDtk writes.

mod art;
mod defs;
mod entities;
mod iids;
pub(crate) mod import;
mod project;
mod room;

use std::path::Path;

use levelsmith_art::{MapGeometry, RoomLayer};
use levelsmith_base::{Cell, PerRoom, Props, RoomGraph, RoomId, RoomMap, Tile};
use levelsmith_level::Level;
use levelsmith_pill::Bottle;
use serde_json::Value;

use crate::images::ImageMaker;
use crate::parts::LevelParts;
use crate::records::{record, records};
use crate::tiles::{Band, LaidTile, TileLayer};
use crate::tileset::Look;
use crate::{ExportError, fields, tiles};
use art::ProjectArt;
use defs::{Defs, FIRST_ROOM_UID};
use entities::Entity;
use iids::{Iids, Keys};

/// The most bytes in a project. Each tile is a JSON object, so a project is many times the size of its level.
pub(crate) const MOST_BYTES: usize = 256 << 20;
// Less than any tile or entity takes, so that only what cannot fit is refused unwritten.
const LEAST_BYTES_A_TILE: usize = 50;
const LEAST_BYTES_AN_ENTITY: usize = 300;

/// Where a room's neighbours lie, by LDtk's names.
const COMPASS: [(&str, i32, i32); 8] =
    [("n", 0, -1), ("e", 1, 0), ("s", 0, 1), ("w", -1, 0), ("nw", -1, -1), ("ne", 1, -1), ("se", 1, 1), ("sw", -1, 1)];

/// All that goes in one LDtk level, in tiles from its top left corner.
struct Room {
    name: String,
    /// What its iid follows from.
    key: String,
    cell: Cell,
    record: Props,
    /// The integer grid, row by row.
    values: Vec<usize>,
    tiles: Vec<LaidTile>,
    entities: Vec<Entity>,
    /// The key of each room that touches it, and the point of the compass where that lies.
    neighbours: Vec<(String, &'static str)>,
}

/// Refuses a level whose tiles and things alone are over the limit.
pub(crate) fn check_size(level: &Level) -> Result<(), ExportError> {
    let Some(map) = level.map() else { return Ok(()) };
    let tiles = map.rooms.len().saturating_mul(MapGeometry::new(map.room_size).cell_size().area());
    let things: usize = map.rooms.iter().map(|room| room.things.len()).sum();
    if tiles.saturating_mul(LEAST_BYTES_A_TILE).saturating_add(things * LEAST_BYTES_AN_ENTITY) > MOST_BYTES {
        return Err(ExportError::ProjectTooLarge);
    }
    Ok(())
}

/// The project for `path`.
pub(crate) fn write(parts: &LevelParts, path: &Path, images: &mut ImageMaker) -> Result<Vec<u8>, ExportError> {
    let room_count = parts.level.map().map_or(1, |map| map.rooms.len());
    let art = ProjectArt::new(parts, FIRST_ROOM_UID + room_count, images)?;
    let defs = Defs::new(parts, art, Iids::of_level(&parts.file, path));
    match &parts.level {
        Level::Pill(bottle) => project::write(&defs, levelsmith_pill::SIZE, [bottle_room(&defs, bottle)].into_iter()),
        Level::Dungeon(dungeon) => write_map(&defs, &dungeon.map),
        Level::Stage(stage) => write_map(&defs, &stage.map),
    }
}

fn write_map(defs: &Defs, map: &RoomMap) -> Result<Vec<u8>, ExportError> {
    let graph = RoomGraph::new(map);
    let records: Vec<&Props> = records(&defs.parts.file, "rooms").collect();
    let mut keys = Keys::default();
    let key_of = |id: RoomId| keys.of(records[id.index()], format!("room {}", map[id].at));
    let room_keys: PerRoom<String> = map.room_ids().map(key_of).collect();
    let entities = entities::of_rooms(defs, &graph, &room_keys, keys);
    // One at a time, so that only one room's tiles are ever held.
    let rooms = map.room_ids().zip(entities);
    let rooms = rooms.map(|(id, entities)| map_room(defs, &graph, id, records[id.index()], &room_keys, entities));
    project::write(defs, MapGeometry::new(map.room_size).cell_size(), rooms)
}

fn map_room(
    defs: &Defs,
    graph: &RoomGraph,
    id: RoomId,
    record: &Props,
    room_keys: &PerRoom<String>,
    entities: Vec<Entity>,
) -> Room {
    let cell = graph.room(id).at;
    let size = MapGeometry::new(graph.map().room_size).cell_size();
    let tiles::RoomTiles { laid, plain } = tiles::of_room(graph, id, &defs.parts.artwork, defs.gate_art.as_ref());
    let mut values = vec![0; size.area()];
    for tile in plain.iter().filter(|tile| tile.art.layer() != RoomLayer::Doorways) {
        let index = tile.at.shifted(1, 1).index_in(size).expect("a room's tiles lie within its walls");
        values[index] = defs.value_of(&Look::of_tile(tile.art));
    }
    let tiles = laid.into_iter().map(|tile| LaidTile { at: tile.at.shifted(1, 1), ..tile }).collect();
    let mut neighbours = Vec::new();
    for (point, dx, dy) in COMPASS {
        if let Some(other) = graph.room_at(cell.shifted(dx, dy)) {
            neighbours.push((room_keys[other].clone(), point));
        }
    }
    // A second room in one cell breaks the rules, and still needs a name of its own.
    let suffix = if graph.room_at(cell) == Some(id) { String::new() } else { format!("_{}", id.index()) };
    let name = format!("Room_{}_{}{suffix}", cell.x, cell.y).replace('-', "m");
    Room {
        name,
        key: room_keys[id].clone(),
        cell,
        record: fields::with_defaults(record),
        values,
        tiles,
        entities,
        neighbours,
    }
}

fn bottle_room(defs: &Defs, bottle: &Bottle) -> Room {
    let piece_value = |tile| bottle.rows.get(tile).map_or(0, |piece| defs.value_of(&Look::Piece(piece.mark(), None)));
    let laid = |(at, look)| {
        let picture = defs.parts.artwork.picture(&look).expect("the tileset has every piece");
        LaidTile { at, layer: TileLayer::lowest(Band::Terrain), picture }
    };
    Room {
        name: "Bottle".into(),
        key: "bottle".into(),
        cell: Cell::default(),
        record: Props::new(),
        values: Tile::all_within(levelsmith_pill::SIZE).map(piece_value).collect(),
        tiles: tiles::of_bottle(bottle).pieces.into_iter().map(laid).collect(),
        entities: entities::of_bottle(defs.parts, bottle),
        neighbours: Vec::new(),
    }
}

/// A JSON object whose fields have these `names`, and no values.
fn nulls(names: &[&str]) -> Value {
    names.iter().map(|&name| (name.to_owned(), Value::Null)).collect::<Props>().into()
}

/// All the fields of several JSON objects. One `json!` of them all would exceed the compiler's depth for macros.
fn merged<const N: usize>(parts: [Value; N]) -> Value {
    parts.into_iter().flat_map(record).collect::<Props>().into()
}
