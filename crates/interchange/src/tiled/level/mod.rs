//! A map that Levelsmith exported, with whatever was done to it in Tiled, as a level again.
//!
//! The map is turned into the text of a level file, which the one reader of those then checks.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Direction, Floor, Props, Role, RoomMap, Size, Tile};
use levelsmith_level::Level;
use serde_json::{Value, json};

use super::files::{FlatMap, Placed};
use super::properties::{fields_of, unflatten};
use super::tile_grid::TileGrid;
use super::{ImportError, quoted};
use crate::directions::RoomWords;
use crate::fields::{self, FieldSet, Form};
use crate::records::{NESTED_NUMBERS, NestedNumber, without};

mod gates;
mod level_text;

use level_text::{LevelRecords, ObjectRecord};

/// What a tile says of the place that it is on.
#[derive(Clone, Copy)]
struct Marking {
    mark: char,
    /// The side of a pill's other half.
    link: Option<Direction>,
}

type Markings = TileGrid<Option<Marking>>;

/// The mark at a column and row of the map. An erased tile is floor, or empty in a bottle.
fn mark_at(tiles: &Markings, place: [i64; 2]) -> char {
    tiles.get(place).map_or('.', |marking| marking.mark)
}

pub(crate) fn read(map: &FlatMap, notes: &mut Vec<String>) -> Result<Level, ImportError> {
    let kind = map.properties.get("kind").and_then(Value::as_str).unwrap_or_default().to_lowercase();
    let fields = FieldSet::new(&kind, map.properties.get("version"));
    if kind == "dungeon" && !fields.has_gates {
        gates::note_fields_of_version_2(map, notes);
    }
    let head =
        unflatten(map.properties.values(), &fields_of("map", fields)).map_err(|error| error.within("the map"))?;
    let mut records = LevelRecords::new(head);
    let tiles = markings(map, notes)?;
    if kind == "pill" {
        read_bottle(&mut records.head, &tiles);
    } else if kind == "dungeon" || kind == "stage" {
        let room_size = nest_numbers(&mut records.head, &kind)?;
        let pitch = [room_size.width, room_size.height].map(|side| i64::from(side) + 2);
        records.head.insert("grid".into(), json!([0, 1].map(|axis| map.size[axis].div_ceil(pitch[axis] as u32))));
        let mut reader =
            Reader { fields, room_size, pitch, records: &mut records, by_cell: BTreeMap::new(), by_id: HashMap::new() };
        reader.read_objects(map, &tiles, notes)?;
        reader.note_stray_tiles(&tiles, notes);
    } else {
        return Err(ImportError::new(format!("the map's kind is {}: write dungeon, pill or stage", quoted(&kind))));
    }
    records.read()
}

fn markings(map: &FlatMap, notes: &mut Vec<String>) -> Result<Markings, ImportError> {
    // A doorway is known, and says nothing.
    let mut known: HashMap<u32, Option<Marking>> = HashMap::new();
    for (&gid, tile) in &map.tiles {
        let fields = [("mark", Form::Text), ("link", Form::Text), ("solid", Form::Flag)];
        // A tile whose properties cannot be read is counted below, with the other unknown ones.
        let Ok(values) = unflatten(tile.properties.values(), &fields) else { continue };
        let solid = values.get("solid").and_then(Value::as_bool).map(|is_solid| if is_solid { '#' } else { '.' });
        if let Some(mark) = fields::text(&values, "mark").parse().ok().or(solid) {
            known.insert(gid, Some(Marking { mark, link: fields::text(&values, "link").parse().ok() }));
        } else if tile.class == "doorway" {
            known.insert(gid, None);
        }
    }
    let mut grid = Markings::covering(map)?;
    let mut unknown = 0;
    for layer in &map.layers {
        grid.paint(layer, |marking, gid| match known.get(&gid) {
            Some(found) => *marking = found.or(*marking),
            None => unknown += 1,
        })?;
    }
    if unknown > 0 {
        notes.push(format!(
            "Left out {} with no \"mark\" or \"solid\" property. Things go on an object layer.",
            counted(unknown, "tile")
        ));
    }
    Ok(grid)
}

fn read_bottle(head: &mut Props, tiles: &Markings) {
    let size = levelsmith_pill::SIZE;
    let row = |y: i32| (0..size.width).map(|x| mark_at(tiles, [x.into(), y.into()])).collect::<String>();
    head.insert("rows".into(), (0..size.height).map(row).collect());
    let link_of = |tile: Tile| tiles.get([tile.x.into(), tile.y.into()])?.link;
    let mut links = Vec::new();
    for tile in Tile::all_within(size) {
        let Some(side) = link_of(tile) else { continue };
        let other = tile.step(side);
        // A link needs both halves to face each other, so that erasing one leaves a single half.
        if tile < other && link_of(other) == Some(side.opposite()) {
            links.push(json!([tile, other]));
        }
    }
    if let Some(Value::Array(odd_links)) = head.get("links") {
        links.extend(odd_links.iter().cloned());
    }
    head.insert("links".into(), links.into());
}

/// Puts the numbers that an export names back where a file nests them, and returns the rooms' size.
pub(crate) fn nest_numbers(head: &mut Props, kind: &str) -> Result<Size, ImportError> {
    let mut nested = json!({"room_size": [0, 0]});
    if kind == "dungeon" {
        nested["limits"] = json!({"rooms": [0, 0], "stairs": 0, "enemies": 0});
    }
    for NestedNumber { name, field, pointer } in NESTED_NUMBERS {
        if let Some(slot) = nested.get_mut(field).and_then(|value| value.pointer_mut(pointer)) {
            *slot = head
                .shift_remove(name)
                .ok_or_else(|| ImportError::new(format!("the map has lost its property {name:?}")))?;
        }
    }
    let sides = Floor::LEAST_SIDE..=Floor::MOST_SIDE;
    let size = serde_json::from_value::<Size>(nested["room_size"].clone()).ok();
    head.extend(crate::records::record(nested));
    size.filter(|size| sides.contains(&size.width) && sides.contains(&size.height)).ok_or_else(|| {
        ImportError::new(format!(
            "the map's room_width and room_height must be from {} to {}",
            sides.start(),
            sides.end()
        ))
    })
}

struct Reader<'a, 'map> {
    fields: FieldSet<'a>,
    room_size: Size,
    /// The width and height of a cell, in tiles.
    pitch: [i64; 2],
    records: &'a mut LevelRecords<'map>,
    /// The number of the first room in each cell.
    by_cell: BTreeMap<Cell, usize>,
    /// The number and the cell of each room, by its object's id.
    by_id: HashMap<u64, (usize, Cell)>,
}

impl<'map> Reader<'_, 'map> {
    fn read_objects(
        &mut self,
        map: &'map FlatMap,
        tiles: &Markings,
        notes: &mut Vec<String>,
    ) -> Result<(), ImportError> {
        let mut ends = BTreeMap::new();
        let mut unknown = Vec::new();
        let (rooms, others): (Vec<_>, Vec<_>) =
            map.objects.iter().partition(|it| it.object.class.eq_ignore_ascii_case("room"));
        if rooms.len() > RoomMap::MOST_ROOMS {
            return Err(ImportError::new(format!(
                "the map has {} rooms, and the limit is {}",
                rooms.len(),
                RoomMap::MOST_ROOMS
            )));
        }
        for placed in rooms.into_iter().chain(others) {
            let object = &placed.object;
            let class = placed.object.class.to_lowercase();
            let mut plain = object.properties.values();
            if class.parse::<Role>().is_err() {
                plain.entry("id").or_insert(object.name.clone().into());
            }
            let record = unflatten(plain, &fields_of(&class, self.fields)).map_err(|error| error.within(object))?;
            if class.parse::<Role>().is_ok() && record.contains_key("props") {
                notes.push(format!("Left out the properties of {object}: give them to its room."));
            }
            match class.as_str() {
                "room" => self.add_room(placed, record, tiles),
                "door" => self.add_door(placed, record).map_err(|error| error.within(object))?,
                "stairs" => {
                    ends.insert(u64::from(object.id), (placed, record));
                }
                class if fields::THINGS.contains(&class) || class.parse::<Role>().is_ok() => {
                    self.add_thing(placed, class, record).map_err(|error| error.within(object))?;
                }
                _ => unknown.push(object),
            }
        }
        if let Some(first) = unknown.first() {
            notes.push(format!(
                "Left out {} of no class that a level has, such as {first}.",
                counted(unknown.len(), "object")
            ));
        }
        while let Some((_, end)) = ends.pop_first() {
            let other = end.1.get("to").and_then(Value::as_u64).and_then(|id| ends.remove(&id));
            let unpaired =
                || ImportError::new("its \"to\" must link to the staircase's other end, and that one's back to it");
            let other = other.ok_or_else(|| unpaired().within(&end.0.object))?;
            self.add_staircase([end, other])?;
        }
        Ok(())
    }

    fn cell_under(&self, placed: &Placed) -> Cell {
        [0, 1].map(|axis| (placed.middle[axis] / self.pitch[axis] as f64).floor() as i32).into()
    }

    /// The tile under `placed`, counted from the floor of the room at `cell`.
    fn tile_under(&self, placed: &Placed, cell: Cell) -> Tile {
        let corner = self.floor_corner(cell);
        [0, 1].map(|axis| (placed.middle[axis].floor() - corner[axis] as f64) as i32).into()
    }

    fn floor_corner(&self, cell: Cell) -> [i64; 2] {
        [i64::from(cell.x) * self.pitch[0] + 1, i64::from(cell.y) * self.pitch[1] + 1]
    }

    fn add_room(&mut self, placed: &'map Placed, mut record: Props, tiles: &Markings) {
        let cell = self.cell_under(placed);
        let number = self.records.rooms.len();
        let [left, top] = self.floor_corner(cell);
        let row = |y| (left..).take(self.room_size.width as usize).map(|x| mark_at(tiles, [x, y])).collect::<String>();
        record.entry("tiles").or_insert_with(|| (top..).take(self.room_size.height as usize).map(row).collect());
        record.insert("at".into(), json!(cell));
        self.by_cell.entry(cell).or_insert(number);
        self.by_id.insert(placed.object.id.into(), (number, cell));
        self.records.rooms.push((ObjectRecord { object: &placed.object, record }, Vec::new()));
    }

    /// A door is between the two cells whose shared wall its middle is nearest to.
    fn add_door(&mut self, placed: &'map Placed, mut record: Props) -> Result<(), ImportError> {
        let cell = self.cell_under(placed);
        let [x, y] = [0, 1].map(|axis| placed.middle[axis].rem_euclid(self.pitch[axis] as f64));
        let gaps = Direction::ALL.into_iter().zip([y, self.pitch[0] as f64 - x, self.pitch[1] as f64 - y, x]);
        let side = gaps.min_by(|a, b| a.1.total_cmp(&b.1)).expect("a cell has sides").0;
        let between = record.entry("between").or_insert_with(|| json!([cell, cell.step(side)]));
        // The reader of level files says what is wrong with any other value.
        if let Ok(between) = serde_json::from_value(between.clone()) {
            gates::read_directions(&mut record, RoomWords::beside_door(between))?;
        }
        if self.fields.kind == "dungeon" {
            let implied = if record.contains_key("keys") { "locked" } else { "open" };
            record.entry("type").or_insert(implied.into());
        }
        self.records.doors.push(ObjectRecord { object: &placed.object, record });
        Ok(())
    }

    fn add_thing(&mut self, placed: &'map Placed, class: &str, mut record: Props) -> Result<(), ImportError> {
        let under = self.cell_under(placed);
        let linked = record.shift_remove("room").and_then(|id| self.by_id.get(&id.as_u64()?).copied());
        let (number, cell) = linked.or_else(|| Some((*self.by_cell.get(&under)?, under))).ok_or_else(|| {
            ImportError::new(format!("it lies in the cell {under}, where there is no object of the class \"room\""))
        })?;
        let tile = self.tile_under(placed, cell);
        let (room, things) = &mut self.records.rooms[number];
        if class.parse::<Role>().is_err() {
            record.extend([("at".into(), json!(tile)), ("type".into(), class.into())]);
            things.push(ObjectRecord { object: &placed.object, record });
        } else if let Some(other) = room.record.insert("role".into(), class.into()) {
            return Err(ImportError::new(format!(
                "the room at {cell} has the role {other} already, and can have only one"
            )));
        } else if tile != self.room_size.middle() || room.record.contains_key("spot") {
            room.record.insert("spot".into(), json!(tile));
        }
        Ok(())
    }

    /// Either end may hold a field of the whole staircase. Where both do, the first counts.
    fn add_staircase(&mut self, mut ends: [(&'map Placed, Props); 2]) -> Result<(), ImportError> {
        ends.sort_by_key(|(_, record)| record.get("first") != Some(&Value::Bool(true)));
        let object = &ends[0].0.object;
        let mut whole = Props::new();
        let [from, to] = ends.each_ref().map(|(placed, record)| {
            let stated = record.get("cell").and_then(|cell| serde_json::from_value(cell.clone()).ok());
            stated.unwrap_or_else(|| self.cell_under(placed))
        });
        for ((name, cell, other), (placed, mut record)) in [("from", from, to), ("to", to, from)].into_iter().zip(ends)
        {
            gates::read_directions(&mut record, RoomWords::at_end(cell, other))
                .map_err(|error| error.within(&placed.object))?;
            whole.insert(name.into(), json!({"room": cell, "at": self.tile_under(placed, cell)}));
            for (field, value) in without(&record, &["to", "first", "cell"]) {
                whole.entry(field).or_insert(value);
            }
        }
        self.records.stairs.push(ObjectRecord { object, record: whole });
        Ok(())
    }

    fn note_stray_tiles(&self, tiles: &Markings, notes: &mut Vec<String>) {
        let mut strays = BTreeSet::new();
        for (row, y) in tiles.values.chunks(tiles.size[0].max(1) as usize).zip(tiles.origin[1]..) {
            let painted = row.iter().zip(tiles.origin[0]..).filter(|(marking, _)| marking.is_some());
            let cells =
                painted.map(|(_, x)| Cell::new(x.div_euclid(self.pitch[0]) as i32, y.div_euclid(self.pitch[1]) as i32));
            strays.extend(cells.filter(|cell| !self.by_cell.contains_key(cell)));
        }
        if let Some(first) = strays.first() {
            let cells = counted(strays.len(), "cell");
            notes.push(format!("Left out the tiles of {cells} with no object of the class \"room\", such as {first}."));
        }
    }
}
