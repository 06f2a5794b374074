//! A level taken apart for export: its model, which places things, beside its file's records, which name their fields.

use std::collections::BTreeMap;

use levelsmith_art::{MapGeometry, Mapped, wall_tiles};
use levelsmith_base::{Cell, Direction, DoorKind, Problem, Props, Room, RoomGraph, RoomMap, Rule, Terrain, Tile, Way};
use levelsmith_level::{Level, Save};
use levelsmith_pill::{Bottle, Piece};
use serde_json::Value;

use crate::ExportError;
use crate::tileset::{Look, Tileset};

pub(crate) struct Plan {
    /// The level as it would be read back, and so in the same order as `file`.
    pub(crate) level: Level,
    pub(crate) file: Props,
    pub(crate) tileset: Tileset,
}

impl Plan {
    pub(crate) fn of(level: &Level) -> Result<Self, ExportError> {
        let text = level.to_text();
        let level = read_level(text.clone()).map_err(|problem| ExportError::Unwritable(problem.message))?;
        let rooms = Mapped::of(&level).map(|subject| Tileset::for_rooms(subject.scenery(), subject.defs()));
        Ok(Self { file: serde_json::from_str(&text)?, tileset: rooms.unwrap_or_else(Tileset::for_bottles), level })
    }

    /// The fields of the level as a whole. A dungeon's limits are four numbers, which any tool can edit.
    pub(crate) fn head(&self) -> Props {
        let is_content = |name: &str| ["rooms", "doors", "stairs", "rows", "links"].contains(&name);
        let mut head: Props = self.file.iter().filter(|(name, _)| !is_content(name)).map(owned).collect();
        for (name, pointer) in NUMBERS {
            let (field, rest) = pointer[1..].split_once('/').unwrap_or_default();
            if let Some(number) = self.file.get(field).and_then(|value| value.pointer(&format!("/{rest}"))) {
                head.insert(name.into(), number.clone());
            }
        }
        head
    }
}

/// The level in the text of a level file.
pub(crate) fn read_level(text: String) -> Result<Level, Box<Problem>> {
    let loaded = levelsmith_level::read(text)?;
    loaded.into_level().map_err(|wrong| Problem::new(Rule::FileShape, wrong.to_string()).into())
}

/// Numbers that a file nests, and an export names, each with its place in the file.
pub(crate) const NUMBERS: [(&str, &str); 6] = [
    ("room_width", "/room_size/0"),
    ("room_height", "/room_size/1"),
    ("least_rooms", "/limits/rooms/0"),
    ("most_rooms", "/limits/rooms/1"),
    ("most_stairs", "/limits/stairs"),
    ("most_enemies", "/limits/enemies"),
];

pub(crate) fn owned((name, value): (&String, &Value)) -> (String, Value) {
    (name.clone(), value.clone())
}

/// The fields of a JSON object, or none for any other value.
pub(crate) fn record(value: Value) -> Props {
    if let Value::Object(fields) = value { fields } else { Props::new() }
}

/// The records in the list that `parent` calls `name`.
pub(crate) fn records<'a>(parent: &'a Props, name: &str) -> impl Iterator<Item = &'a Props> + use<'a> {
    parent.get(name).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object)
}

/// The column and row, in the whole map, of a tile of the room at `cell`.
pub(crate) fn place(map: &RoomMap, cell: Cell, tile: Tile) -> [i64; 2] {
    let pitch = MapGeometry::new(map.room_size).cell_size();
    let along = |cell: i32, pitch: i32, tile: i32| i64::from(cell) * i64::from(pitch) + i64::from(tile) + 1;
    [along(cell.x, pitch.width, tile.x), along(cell.y, pitch.height, tile.y)]
}

/// The tile layers of a room, from the bottom up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stratum {
    Floor,
    Terrain,
    Walls,
    Doorways,
}

/// The doors of room `number`, in the order of [`Direction::ALL`].
pub(crate) fn doors_of(graph: &RoomGraph, number: usize) -> [Option<DoorKind>; 4] {
    let (rooms, mut doors) = (&graph.map().rooms, [None; 4]);
    for (other, way) in graph.ways(number) {
        if let (Way::Door(door), Some(side)) = (way, rooms[number].at.side_towards(rooms[other].at)) {
            doors[side as usize] = Some(door);
        }
    }
    doors
}

/// The tiles that draw a room, with those of its walls just outside its floor.
pub(crate) fn room_tiles(room: &Room, doors: [Option<DoorKind>; 4]) -> Vec<(Stratum, Tile, Look)> {
    let (size, floor, mut tiles) = (room.floor.size(), Terrain::Floor.mark(), Vec::new());
    for tile in Tile::all_within(size) {
        let mark = room.floor.mark(tile);
        tiles.push((Stratum::Floor, tile, Look::Ground(floor)));
        tiles.extend((mark != floor).then_some((Stratum::Terrain, tile, Look::Ground(mark))));
    }
    for (tile, side, is_corner) in wall_tiles(size) {
        let door = doors[side as usize].filter(|_| tile == size.doorstep(side).step(side));
        tiles.push(match door {
            None | Some(DoorKind::Cracked) => {
                (Stratum::Walls, tile, Look::Wall { section: room.section, side, is_corner })
            }
            Some(_) => (Stratum::Floor, tile, Look::Ground(floor)),
        });
        tiles.extend(door.map(|door| (Stratum::Doorways, tile, Look::doorway(door, side))));
    }
    tiles
}

/// The tiles that draw a bottle's pieces, and the links that they cannot show, which break the rules.
pub(crate) fn bottle_tiles(bottle: &Bottle) -> (Vec<(Tile, Look)>, Vec<[Tile; 2]>) {
    let (mut sides, mut odd_links) = (BTreeMap::<Tile, Direction>::new(), Vec::new());
    for &[a, b] in &bottle.links {
        let is_free_half = |tile| matches!(bottle.rows.get(tile), Some(Piece::Half(_))) && !sides.contains_key(&tile);
        match a.side_towards(b) {
            Some(side) if is_free_half(a) && is_free_half(b) => sides.extend([(a, side), (b, side.opposite())]),
            _ => odd_links.push([a, b]),
        }
    }
    let tiles = bottle.rows.pieces().map(|(tile, piece)| (tile, Look::Piece(piece.mark(), sides.get(&tile).copied())));
    (tiles.collect(), odd_links)
}
