//! A level as an LDtk project: a grid world with one LDtk level for each room.
//!
//! The JSON is spelt out here, as LDtk's schema requires every one of its editor's settings.

mod defs;
mod entities;
pub(crate) mod import;
mod project;
mod room;

use levelsmith_art::{MapGeometry, RoomLayer};
use levelsmith_base::{Cell, Props, RoomGraph, RoomId, RoomMap, Tile, stable_hash};
use levelsmith_level::Level;
use levelsmith_pill::Bottle;
use serde_json::Value;

use crate::parts::LevelParts;
use crate::records::{record, records};
use crate::tileset::Look;
use crate::{ExportError, fields, tiles};
use defs::Defs;
use entities::Entity;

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
    cell: Cell,
    record: Props,
    /// The integer grid, row by row.
    values: Vec<usize>,
    tiles: Vec<(Tile, Look)>,
    entities: Vec<Entity>,
    /// Each room that touches it, and the point of the compass where that lies.
    neighbours: Vec<(RoomId, &'static str)>,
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

pub(crate) fn write(parts: &LevelParts, image_name: &str) -> Result<Vec<u8>, ExportError> {
    let defs = Defs::new(parts, image_name);
    match &parts.level {
        Level::Pill(bottle) => project::write(&defs, levelsmith_pill::SIZE, [bottle_room(&defs, bottle)].into_iter()),
        Level::Dungeon(dungeon) => write_map(&defs, &dungeon.map),
        Level::Stage(stage) => write_map(&defs, &stage.map),
    }
}

fn write_map(defs: &Defs, map: &RoomMap) -> Result<Vec<u8>, ExportError> {
    let graph = RoomGraph::new(map);
    let records: Vec<&Props> = records(&defs.parts.file, "rooms").collect();
    let entities = entities::of_rooms(defs.parts, &graph);
    // One at a time, so that only one room's tiles are ever held.
    let rooms =
        map.room_ids().zip(entities).map(|(id, entities)| map_room(defs, &graph, id, records[id.index()], entities));
    project::write(defs, MapGeometry::new(map.room_size).cell_size(), rooms)
}

fn map_room(defs: &Defs, graph: &RoomGraph, id: RoomId, record: &Props, entities: Vec<Entity>) -> Room {
    let cell = graph.room(id).at;
    let size = MapGeometry::new(graph.map().room_size).cell_size();
    let mut values = vec![0; size.area()];
    let mut tiles = Vec::new();
    for tile in tiles::of_room(graph, id, defs.gate_art.as_ref()) {
        let at = tile.at.shifted(1, 1);
        let look = Look::of_tile(tile.art);
        if tile.art.layer() != RoomLayer::Doorways {
            values[at.index_in(size).expect("a room's tiles lie within its walls")] = defs.value_of(&look);
        }
        tiles.push((at, look));
    }
    let mut neighbours = Vec::new();
    for (point, dx, dy) in COMPASS {
        if let Some(other) = graph.room_at(cell.shifted(dx, dy)) {
            neighbours.push((other, point));
        }
    }
    // A second room in one cell breaks the rules, and still needs a name of its own.
    let suffix = if graph.room_at(cell) == Some(id) { String::new() } else { format!("_{}", id.index()) };
    let name = format!("Room_{}_{}{suffix}", cell.x, cell.y).replace('-', "m");
    Room { name, cell, record: fields::with_defaults(record), values, tiles, entities, neighbours }
}

fn bottle_room(defs: &Defs, bottle: &Bottle) -> Room {
    let piece_value = |tile| bottle.rows.get(tile).map_or(0, |piece| defs.value_of(&Look::Piece(piece.mark(), None)));
    Room {
        name: "Bottle".into(),
        cell: Cell::default(),
        record: Props::new(),
        values: Tile::all_within(levelsmith_pill::SIZE).map(piece_value).collect(),
        tiles: tiles::of_bottle(bottle).pieces,
        entities: entities::of_bottle(defs.parts, bottle),
        neighbours: Vec::new(),
    }
}

/// A UUID that follows from `path`, so that exporting again changes nothing that the level did not.
fn iid(path: &str) -> String {
    let [high, low] = ["high", "low"].map(|half| stable_hash(format!("{path}/{half}").as_bytes()));
    let hex = format!("{high:016x}{low:016x}");
    format!("{}-{}-8{}-a{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}

/// All the fields of several JSON objects. One `json!` of them all would exceed the compiler's depth for macros.
fn merged<const N: usize>(parts: [Value; N]) -> Value {
    parts.into_iter().flat_map(record).collect::<Props>().into()
}
