//! A map that Levelsmith exported, with whatever was done to it in Tiled, as a level again.
//!
//! The map is turned into the text of a level file, which the one reader of those then checks.

mod gates;
mod level_text;
mod linking;
mod painting;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Decor, Direction, Floor, Props, Role, RoomMap, Size, Tile};
use levelsmith_level::Level;
use serde_json::{Value, json};

use super::dialect::{AREA, Dialect, NODE_TYPE, OWN_NODE_TYPE, remark};
use super::files::{FlatMap, Placed};
use super::model::{FLIPS, Object};
use super::properties::{fields_of, unflatten};
use super::shown_tile::{self, Identity, Outcome};
use super::{ImportError, quoted};
use crate::directions::RoomWords;
use crate::fields::{self, FieldSet};
use crate::records::{NESTED_NUMBERS, NestedNumber, without};
use level_text::{LevelRecords, ObjectRecord};
use linking::{Parts, values_with_links};
use painting::{Markings, Painting};

/// Whether Levelsmith exported `map`.
pub(crate) fn is_export(map: &FlatMap) -> bool {
    Dialect::of_map(&map.properties).is_some()
}

/// Whether an object of `class` is a part of a level with rooms.
pub(super) fn is_level_class(class: &str) -> bool {
    let class = class.to_lowercase();
    ["room", "door", "stairs"].iter().chain(&fields::THINGS).any(|known| *known == class)
        || class.parse::<Role>().is_ok()
}

/// The mark at a column and row of the map. An erased tile is floor, or empty in a bottle.
fn mark_at(tiles: &Markings, place: [i64; 2]) -> char {
    tiles.get(place).map_or('.', |marking| marking.mark)
}

pub(crate) fn read(map: &FlatMap, notes: &mut Vec<String>) -> Result<Level, ImportError> {
    let dialect = Dialect::of_map(&map.properties).expect("only an export is read as a level");
    let values = dialect.values(&map.properties);
    let kind = fields::text(&values, "kind").to_lowercase();
    let fields = FieldSet::new(&kind, values.get("version"));
    if kind == "dungeon" && !fields.has_gates {
        gates::note_fields_of_version_2(map, &dialect, notes);
    }
    let head_fields = fields_of("map", fields);
    let head = unflatten(values_with_links(&map.properties, &head_fields, &dialect), &head_fields);
    let mut records = LevelRecords::new(head.map_err(|error| error.within("the map"))?);
    let Painting { markings: tiles, decoration } = painting::read(map, &dialect, notes)?;
    let mut parts = Parts::default();
    if kind == "pill" {
        read_bottle(&mut records.head, &tiles);
    } else if kind == "dungeon" || kind == "stage" {
        let room_size = nest_numbers(&mut records.head, &kind)?;
        let pitch = [room_size.width, room_size.height].map(|side| i64::from(side) + 2);
        records.head.insert("grid".into(), json!([0, 1].map(|axis| map.size[axis].div_ceil(pitch[axis] as u32))));
        let mut reader = Reader {
            fields,
            dialect: &dialect,
            room_size,
            pitch,
            records: &mut records,
            parts: &mut parts,
            by_cell: BTreeMap::new(),
            by_id: HashMap::new(),
        };
        reader.read_objects(map, &tiles, notes)?;
        reader.note_stray_tiles(&tiles, &decoration, notes);
    } else {
        return Err(ImportError::new(format!("the map's kind is {}: write dungeon, pill or stage", quoted(&kind))));
    }
    records.let_name_follow_boss();
    linking::name_targets(&mut records, &parts, map);
    let mut level = records.read()?;
    if !decoration.is_empty() && level.meta().skin.is_none() {
        notes.push(
            "The level names no skin, so its decoration is of the built-in one until you give it another.".into(),
        );
    }
    if let Some(rooms) = level.map_mut() {
        decorate(rooms, decoration);
    }
    Ok(level)
}

/// Lays `decoration`, whose places are those of the whole map, under what the rooms have that no layer showed.
fn decorate(map: &mut RoomMap, decoration: Vec<Decor>) {
    let pitch = Size::new(map.room_size.width + 2, map.room_size.height + 2);
    let mut by_cell = BTreeMap::<Cell, Vec<Decor>>::new();
    for mut decor in decoration {
        let Tile { x, y } = decor.at;
        decor.at = Tile::new(x.rem_euclid(pitch.width) - 1, y.rem_euclid(pitch.height) - 1);
        by_cell.entry(Cell::new(x.div_euclid(pitch.width), y.div_euclid(pitch.height))).or_default().push(decor);
    }
    for room in &mut map.rooms {
        if let Some(painted) = by_cell.remove(&room.at) {
            room.decoration = painted.into_iter().chain(room.decoration.iter().cloned()).collect();
        }
    }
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
    dialect: &'a Dialect,
    room_size: Size,
    /// The width and height of a cell, in tiles.
    pitch: [i64; 2],
    records: &'a mut LevelRecords<'map>,
    parts: &'a mut Parts,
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
            if !is_level_class(&object.class) {
                unknown.push(object);
                continue;
            }
            let (class, record) = self.record_of(object, map, notes).map_err(|error| error.within(object))?;
            if class.parse::<Role>().is_ok() && record.contains_key("props") {
                notes.push(format!("Left out the properties of {object}: give them to its room."));
            }
            match class.as_str() {
                "room" => self.add_room(placed, record, tiles),
                "door" => self.add_door(placed, record).map_err(|error| error.within(object))?,
                "stairs" => {
                    ends.insert(u64::from(object.id), (placed, record));
                }
                class => self.add_thing(placed, class, record).map_err(|error| error.within(object))?,
            }
        }
        if let Some(first) = unknown.first() {
            notes.push(format!(
                "Left out {} of no class that a level has, such as {first}. An export that replaces this map keeps them.",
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

    /// The class of `object`, and its fields and `props`.
    fn record_of(
        &self,
        object: &Object,
        map: &FlatMap,
        notes: &mut Vec<String>,
    ) -> Result<(String, Props), ImportError> {
        let mut class = object.class.to_lowercase();
        let mut plain = values_with_links(&object.properties, &fields_of(&class, self.fields), self.dialect);
        if object.gid != 0 {
            let tile = map.tiles.get(&(object.gid & !FLIPS));
            let tile =
                tile.map(|it| Identity::new(&it.class, &self.dialect.values(&it.properties))).unwrap_or_default();
            match shown_tile::follow(&tile, &mut class, &mut plain, self.fields) {
                Outcome::SameTile
                    if self.dialect.has_no_remarks && tile.contradicts(&Identity::new(&class, &plain)) =>
                {
                    notes.push(format!(
                        "Went by the properties of {object}, whose tile shows something else. Export the level again \
                         before you use Replace Tile."
                    ));
                }
                Outcome::Meaningless => {
                    notes.push(format!("Kept {object} as it was: its new tile stands for no thing."));
                }
                Outcome::Replaced { lost } if !lost.is_empty() => {
                    notes.push(format!("Left out {} of {object}, which its new tile cannot have.", lost.join(" and ")));
                }
                Outcome::SameTile | Outcome::Replaced { .. } => {}
            }
        }
        let is_made_an_area = !self.dialect.has_no_remarks && remark(&plain, OWN_NODE_TYPE).is_none();
        if is_made_an_area && matches!(&*class, "room" | "door") && plain.get(NODE_TYPE).is_some_and(|it| it == AREA) {
            plain.shift_remove(NODE_TYPE);
        }
        if class.parse::<Role>().is_err() {
            plain.entry("id").or_insert(object.name.clone().into());
        }
        let record = unflatten(plain, &fields_of(&class, self.fields))?;
        Ok((class, record))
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
        if class.parse::<Role>().is_ok() {
            self.parts.roles.insert(placed.object.id, class.into());
        }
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
        self.parts.far_ends.insert(object.id, ends[1].0.object.id);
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

    fn note_stray_tiles(&self, tiles: &Markings, decoration: &[Decor], notes: &mut Vec<String>) {
        let cell_of =
            |x: i64, y: i64| Cell::new(x.div_euclid(self.pitch[0]) as i32, y.div_euclid(self.pitch[1]) as i32);
        let decorated = decoration.iter().map(|decor| cell_of(decor.at.x.into(), decor.at.y.into()));
        let mut strays: BTreeSet<_> = decorated.filter(|cell| !self.by_cell.contains_key(cell)).collect();
        for (row, y) in tiles.values.chunks(tiles.size[0].max(1) as usize).zip(tiles.origin[1]..) {
            let painted = row.iter().zip(tiles.origin[0]..).filter(|(marking, _)| marking.is_some());
            let cells = painted.map(|(_, x)| cell_of(x, y));
            strays.extend(cells.filter(|cell| !self.by_cell.contains_key(cell)));
        }
        if let Some(first) = strays.first() {
            let cells = counted(strays.len(), "cell");
            notes.push(format!("Left out the tiles of {cells} with no object of the class \"room\", such as {first}."));
        }
    }
}
