//! A level as an LDtk project: a grid world with one LDtk level for each room.
//!
//! The JSON is spelt out here, as LDtk's schema requires every one of its editor's settings.

mod defs;
mod entities;
mod project;
mod room;

use levelsmith_art::MapGeometry;
use levelsmith_base::{Cell, Props, RoomGraph, RoomMap, Tile, stable_hash};
use levelsmith_level::Level;
use levelsmith_pill::Bottle;
use serde_json::Value;

use crate::plan::{self, Plan, Stratum, records};
use crate::tileset::Look;
use crate::{ExportError, fields};
use defs::Defs;
use entities::Entity;

/// All that goes in one LDtk level, in tiles from its top left corner.
struct Room {
    name: String,
    cell: Cell,
    record: Props,
    /// The integer grid, row by row.
    values: Vec<usize>,
    tiles: Vec<(Tile, Look)>,
    entities: Vec<Entity>,
    /// The number of each room that touches it, and the point of the compass where that lies.
    neighbours: Vec<(usize, &'static str)>,
}

pub(crate) fn write(plan: &Plan, image_name: &str) -> Result<String, ExportError> {
    let defs = Defs::new(plan, image_name);
    match &plan.level {
        Level::Pill(bottle) => project::write(&defs, levelsmith_pill::SIZE, [bottle_room(&defs, bottle)].into_iter()),
        Level::Dungeon(dungeon) => write_map(&defs, &dungeon.map),
        Level::Stage(stage) => write_map(&defs, &stage.map),
    }
}

fn write_map(defs: &Defs, map: &RoomMap) -> Result<String, ExportError> {
    let (graph, size) = (RoomGraph::new(map), MapGeometry::new(map.room_size).cell_size());
    let entities = entities::of_rooms(defs.plan, &graph);
    let rooms = records(&defs.plan.file, "rooms").zip(entities).enumerate();
    project::write(
        defs,
        size,
        rooms.map(|(number, (record, entities))| map_room(defs, &graph, number, record, entities)),
    )
}

fn map_room(defs: &Defs, graph: &RoomGraph, number: usize, record: &Props, entities: Vec<Entity>) -> Room {
    let (room, size) = (&graph.map().rooms[number], MapGeometry::new(graph.map().room_size).cell_size());
    let (mut values, mut tiles) = (vec![0; size.area()], Vec::new());
    for (stratum, tile, look) in plan::room_tiles(room, plan::doors_of(graph, number)) {
        let tile = tile.shifted(1, 1);
        if let (Some(index), false) = (tile.index_in(size), stratum == Stratum::Doorways) {
            values[index] = defs.value_of(&look);
        }
        tiles.push((tile, look));
    }
    let compass = [
        ("n", 0, -1),
        ("e", 1, 0),
        ("s", 0, 1),
        ("w", -1, 0),
        ("nw", -1, -1),
        ("ne", 1, -1),
        ("se", 1, 1),
        ("sw", -1, 1),
    ];
    let neighbours =
        compass.into_iter().filter_map(|(point, dx, dy)| Some((graph.index(room.at.shifted(dx, dy))?, point)));
    let double = if graph.index(room.at) == Some(number) { String::new() } else { format!("_{number}") };
    let name = format!("Room_{}_{}{double}", room.at.x, room.at.y).replace('-', "m");
    Room {
        name,
        cell: room.at,
        record: fields::with_defaults(record),
        values,
        tiles,
        entities,
        neighbours: neighbours.collect(),
    }
}

fn bottle_room(defs: &Defs, bottle: &Bottle) -> Room {
    let piece_value = |tile| bottle.rows.get(tile).map_or(0, |piece| defs.value_of(&Look::Piece(piece.mark(), None)));
    Room {
        name: "Bottle".into(),
        cell: Cell::default(),
        record: Props::new(),
        values: Tile::all_within(levelsmith_pill::SIZE).map(piece_value).collect(),
        tiles: plan::bottle_tiles(bottle).0,
        entities: entities::of_bottle(defs.plan, bottle),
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
    parts.into_iter().flat_map(plan::record).collect::<Props>().into()
}
