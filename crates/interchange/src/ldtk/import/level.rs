//! A project that Levelsmith exported, with whatever was done to it in LDtk, as a level again.
//!
//! The project is turned into the text of a level file, which the one reader of those then checks.

use std::collections::BTreeMap;

use levelsmith_base::rules::counted;
use levelsmith_base::{Cell, Direction, Props, Role, RoomMap, Size, Terrain, Tile};
use levelsmith_level::{Generator, Level, Settings};
use levelsmith_pill::{Hue, Piece};
use serde_json::{Value, json};

use super::foreign::check_grid;
use super::model::{self, Entity, Field, Layer, Project, values_of};
use super::ways::{End, Ways};
use crate::fields::{self, FieldSet, Form};
use crate::import::{ImportError, quoted};
use crate::ldtk::entities::INFO;
use crate::records::read_level;
use crate::tiled::level::nest_numbers;

const LINE_OF_FIRST_ROOM: usize = 2;

/// The fields that an LDtk export has and a Tiled one has not, or not for every class.
const MORE_FIELDS: &[fields::Field] = &[
    ("props", Form::Json),
    ("grid", Form::Json),
    ("decoration", Form::Json),
    ("role", Form::Text),
    ("side", Form::Text),
    ("to", Form::Link),
    ("first", Form::Flag),
];

/// The entity with the fields of the whole level, if the project is our export.
pub(super) fn head_of(project: &Project) -> Option<&Entity> {
    let is_ours = |field: &Field| field.identifier == "format" && field.value == "levelsmith";
    let mut entities = project.levels.iter().flat_map(model::Level::entities);
    entities.find(|entity| entity.identifier.eq_ignore_ascii_case(INFO) && entity.field_instances.iter().any(is_ours))
}

pub(super) fn read(project: &Project, head: &Entity, notes: &mut Vec<String>) -> Result<Level, ImportError> {
    let values = values_of(&head.field_instances);
    let kind = fields::text(&values, "kind").to_lowercase();
    let fields = FieldSet::new(&kind, values.get("version"));
    let in_head = |error: ImportError| error.within("the Info entity");
    let mut file = record(&head.field_instances, &fields.of_head()).map_err(in_head)?;
    let has_grid = file.contains_key("grid");
    match kind.as_str() {
        "pill" => read_bottle(project, &mut file).map_err(|error| error.within("the bottle"))?,
        "dungeon" | "stage" => {
            let room_size = nest_numbers(&mut file, &kind).map_err(in_head)?;
            let reader = Reader { project, fields, room_size, ways: Ways::default(), unknown: Vec::new() };
            reader.read_rooms(&mut file, notes)?;
        }
        _ => {
            return Err(in_head(ImportError::new(format!(
                "its kind is {}: write dungeon, pill or stage",
                quoted(&kind)
            ))));
        }
    }
    let mut level = read_level(text_of(file)).map_err(|problem| {
        let error = ImportError::new(&problem.message);
        match problem.line.and_then(|line| project.levels.get(line.checked_sub(LINE_OF_FIRST_ROOM)?)) {
            Some(room) => error.within(format!("the level {}", quoted(&room.identifier))),
            None => error,
        }
    })?;
    if !has_grid {
        restore_from_origin(&mut level, notes);
    }
    Ok(level)
}

/// The text of `file` with each room on a line of its own, so that a fault's line names its LDtk level.
fn text_of(mut file: Props) -> String {
    let Some(Value::Array(rooms)) = file.shift_remove("rooms") else { return Value::from(file).to_string() };
    let rooms: Vec<String> = rooms.iter().map(Value::to_string).collect();
    let rest = Value::from(file).to_string();
    format!("{{\"rooms\":[\n{}\n],{}", rooms.join(",\n"), &rest["{".len()..])
}

/// The fields of a level file for these `instances`. One that is none of the `known` is among its `props`.
fn record(instances: &[Field], known: &[fields::Field]) -> Result<Props, ImportError> {
    let mut record = Props::new();
    let mut own = Props::new();
    for (name, value) in values_of(instances) {
        match (known.iter().chain(MORE_FIELDS).find(|field| field.0 == name), value) {
            (Some((_, Form::Json)), Value::String(text)) if text.trim().is_empty() => {}
            (Some((_, Form::Json)), Value::String(text)) => {
                let not_json = |error| ImportError::new(format!("the field {} is not JSON: {error}", quoted(&name)));
                let value = serde_json::from_str(&text).map_err(not_json)?;
                record.insert(name, value);
            }
            (Some(_), value) => {
                record.insert(name, value);
            }
            (None, value) => {
                own.insert(name, value);
            }
        }
    }
    if !own.is_empty()
        && let Value::Object(props) = record.entry("props").or_insert(json!({}))
    {
        props.extend(own);
    }
    Ok(record)
}

/// The integer grid of `level`, and the mark that each of its values stands for.
fn terrain_of<'a>(project: &Project, level: &'a model::Level) -> Result<(&'a Layer, BTreeMap<u32, char>), ImportError> {
    let terrain = level.layers().iter().find(|layer| layer.is_int_grid() && layer.identifier == "Terrain");
    let terrain = terrain.ok_or_else(|| ImportError::new("it has no integer grid called \"Terrain\""))?;
    check_grid(terrain)?;
    let mut marks = BTreeMap::from([(0, '.')]);
    for def in project.defs.layers.iter().filter(|def| def.uid == terrain.layer_def_uid) {
        for value in &def.int_grid_values {
            marks.extend(value.identifier.as_deref().and_then(mark_named).map(|mark| (value.value, mark)));
        }
    }
    match terrain.int_grid_csv.iter().find(|value| !marks.contains_key(&value.0)) {
        Some(unknown) => Err(ImportError::new(format!(
            "the value {} of \"Terrain\" stands for no tile: name it solid, water, spikes or block",
            unknown.0
        ))),
        None => Ok((terrain, marks)),
    }
}

/// The mark for a value of the integer grid that is called `name`.
fn mark_named(name: &str) -> Option<char> {
    let hue_named = |name: &str| Hue::ALL.into_iter().find(|hue| hue.to_string() == name);
    match name.rsplit_once('_') {
        None if name == "wall" => Some(Terrain::Solid.mark()),
        None => name.parse().ok().map(Terrain::mark),
        Some((hue, "disease")) => hue_named(hue).map(|hue| Piece::Disease(hue).mark()),
        Some((hue, "half")) => hue_named(hue).map(|hue| Piece::Half(hue).mark()),
        Some((_, code)) => u32::from_str_radix(code, 16).ok().and_then(char::from_u32),
    }
}

/// One string a row, for the tiles of `size` that begin `margin` tiles from the corner.
fn rows_of(terrain: &Layer, marks: &BTreeMap<u32, char>, size: Size, margin: u32) -> Value {
    let row = |y| (margin..).take(size.width as usize).map(|x| marks[&terrain.value_at(x, y)]).collect::<String>();
    (margin..).take(size.height as usize).map(row).collect()
}

/// The tile under the middle of `entity`, counted from its level's corner.
fn tile_under(entity: &Entity, grid_size: u32) -> Tile {
    let size = [entity.width, entity.height];
    let middle = [0, 1].map(|axis| entity.px[axis] + size[axis] * (0.5 - entity.pivot[axis]));
    middle.map(|pixels| (pixels / f64::from(grid_size)).floor() as i32).into()
}

fn read_bottle(project: &Project, file: &mut Props) -> Result<(), ImportError> {
    let level = &project.levels[0];
    let (terrain, marks) = terrain_of(project, level)?;
    file.insert("rows".into(), rows_of(terrain, &marks, levelsmith_pill::SIZE, 0));
    let mut links = Vec::new();
    for entity in level.entities().filter(|entity| entity.identifier == "Link") {
        let at = tile_under(entity, terrain.grid_size);
        let side = fields::text(&values_of(&entity.field_instances), "side").parse::<Direction>();
        let no_side = |_| ImportError::new(format!("the Link at {at} needs a side: up, right, down or left"));
        links.push(json!([at, at.step(side.map_err(no_side)?)]));
    }
    file.insert("links".into(), links.into());
    Ok(())
}

struct Reader<'a> {
    project: &'a Project,
    fields: FieldSet<'a>,
    room_size: Size,
    ways: Ways,
    /// The entities that mean nothing to a level.
    unknown: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn read_rooms(mut self, file: &mut Props, notes: &mut Vec<String>) -> Result<(), ImportError> {
        let levels = &self.project.levels;
        if levels.len() > RoomMap::MOST_ROOMS {
            let [count, limit] = [levels.len(), RoomMap::MOST_ROOMS];
            return Err(ImportError::new(format!("the project has {count} levels, and the limit is {limit}")));
        }
        let cells: Vec<Cell> = levels.iter().map(|level| self.cell_of(level)).collect();
        // LDtk lets a world grow to the left and upwards, and a grid begins at 0.
        let first =
            cells.iter().fold(Cell::default(), |first, cell| Cell::new(first.x.min(cell.x), first.y.min(cell.y)));
        let stated = file.get("grid").and_then(|grid| serde_json::from_value(grid.clone()).ok());
        let mut grid: Size = stated.unwrap_or(Size::new(1, 1));
        let mut rooms = Vec::new();
        for (level, cell) in levels.iter().zip(cells) {
            let cell = cell.shifted(-first.x, -first.y);
            grid = Size::new(grid.width.max(cell.x + 1), grid.height.max(cell.y + 1));
            let in_level = |error: ImportError| error.within(format!("the level {}", quoted(&level.identifier)));
            rooms.push(Value::from(self.room(level, cell).map_err(in_level)?));
        }
        if let Some(first) = self.unknown.first() {
            let count = counted(self.unknown.len(), "object");
            notes.push(format!("Left out {count} of no class that a level has, such as {}.", quoted(first)));
        }
        file.insert("grid".into(), json!(grid));
        file.insert("rooms".into(), rooms.into());
        self.ways.write(file, self.fields.kind == "dungeon", notes)
    }

    fn cell_of(&self, level: &model::Level) -> Cell {
        /// Far past any grid, and far from overflowing.
        const FARTHEST: f64 = 1e6;
        let tile = f64::from(level.layers().last().map_or(1, |layer| layer.grid_size.max(1)));
        let along =
            |pixels: f64, floor: i32| (pixels / (tile * f64::from(floor + 2))).round().clamp(-FARTHEST, FARTHEST);
        Cell::new(along(level.world_x, self.room_size.width) as i32, along(level.world_y, self.room_size.height) as i32)
    }

    fn room(&mut self, level: &'a model::Level, cell: Cell) -> Result<Props, ImportError> {
        let (terrain, marks) = terrain_of(self.project, level)?;
        let walled = [self.room_size.width, self.room_size.height].map(|side| side as u32 + 2);
        if [terrain.columns, terrain.rows] != walled {
            let sizes = format!(
                "{}x{} tiles, but a room with its walls is {}x{}",
                terrain.columns, terrain.rows, walled[0], walled[1]
            );
            return Err(ImportError::new(format!("it is {sizes}")));
        }
        let mut room = record(&level.field_instances, &self.fields.of("room"))?;
        // The entity says it, which can be moved to another room.
        room.shift_remove("role");
        let mut things = Vec::new();
        for entity in level.entities() {
            let class = entity.identifier.to_lowercase();
            let at = tile_under(entity, terrain.grid_size).shifted(-1, -1);
            let place = format!("the {} at {at}", entity.identifier);
            let record = || record(&entity.field_instances, &self.fields.of(&class)).map_err(|it| it.within(&place));
            let end =
                |record| End { room: cell, at, record, place: format!("{place} of {}", quoted(&level.identifier)) };
            match class.as_str() {
                INFO => {}
                "door" => self.ways.add_door(end(record()?), self.room_size),
                "stairs" => self.ways.add_stairs(end(record()?), &entity.iid),
                role if role.parse::<Role>().is_ok() => self.set_role(&mut room, role, at)?,
                thing if fields::THINGS.contains(&thing) => {
                    let mut record = record()?;
                    record.extend([("at".into(), json!(at)), ("type".into(), thing.into())]);
                    things.push(Value::from(record));
                }
                _ => self.unknown.push(&entity.identifier),
            }
        }
        room.insert("at".into(), json!(cell));
        room.insert("tiles".into(), rows_of(terrain, &marks, self.room_size, 1));
        room.insert("things".into(), things.into());
        Ok(room)
    }

    fn set_role(&self, room: &mut Props, role: &str, at: Tile) -> Result<(), ImportError> {
        if let Some(other) = room.insert("role".into(), role.into()) {
            return Err(ImportError::new(format!("it has the roles {other} and {role:?}, and can have only one")));
        }
        if at != self.room_size.middle() {
            room.insert("spot".into(), json!(at));
        }
        Ok(())
    }
}

/// A project from release 1 has neither the grid nor which end of a staircase is the first. Its origin may give both.
fn restore_from_origin(level: &mut Level, notes: &mut Vec<String>) {
    let generate = |seed| Generator::new(&Settings::of(level), None).ok()?.generate(seed).ok();
    let generated = level.meta().origin.as_ref().and_then(|origin| generate(&origin.seed));
    let Some(map) = level.map_mut() else { return };
    let Some(generated) = generated.as_ref().and_then(Level::map) else {
        notes.push(format!("The project does not say how large the grid was, so it is {}.", map.grid));
        return;
    };
    map.grid = Size::new(map.grid.width.max(generated.grid.width), map.grid.height.max(generated.grid.height));
    for stairs in &mut map.stairs {
        if generated.stairs.iter().any(|own| (own.from.room, own.to.room) == (stairs.to.room, stairs.from.room)) {
            std::mem::swap(&mut stairs.from, &mut stairs.to);
        }
    }
    map.sort();
}
