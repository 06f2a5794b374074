//! A level as a Tiled map. Each cell of the grid is a room's floor with its own wall round it.

use levelsmith_art::{MapGeometry, palette};
use levelsmith_base::{Door, Props, RoomGraph, RoomMap, Size, Staircase, Tile};
use levelsmith_level::Level;
use levelsmith_pill::Bottle;
use serde_json::{Value, json};
use strum::VariantArray;

use super::data::Data;
use super::model::{Layer, Map, Object, TileInfo, Tileset};
use super::properties::{fields_of, flatten, printable};
use super::tile_grid::MOST_TILES;
use crate::plan::{self, Plan, Stratum, records};
use crate::tileset::{self, Look, SIDE};
use crate::{ExportError, fields};

/// A layer with more tiles than this is compressed. A smaller one is text, which every engine reads.
const MOST_PLAIN_TILES: usize = 1 << 20;

pub(super) fn map(plan: &Plan, image_name: &str) -> Result<Map, ExportError> {
    let mut builder = Builder { plan, kind: fields::text(&plan.file, "kind"), layers: Vec::new(), objects: 0 };
    let mut head = plan.head();
    let size = match &plan.level {
        Level::Pill(bottle) => builder.add_bottle(bottle, &mut head)?,
        Level::Dungeon(dungeon) => builder.add_map(&dungeon.map)?,
        Level::Stage(stage) => builder.add_map(&stage.map)?,
    };
    Ok(Map {
        r#type: "map".into(),
        version: "1.8",
        orientation: "orthogonal".into(),
        renderorder: "right-down".into(),
        width: size.width as u32,
        height: size.height as u32,
        tilewidth: SIDE as u32,
        tileheight: SIDE as u32,
        infinite: false,
        backgroundcolor: palette::INK.to_hex(),
        nextlayerid: builder.layers.len() as u32 + 1,
        nextobjectid: builder.objects + 1,
        properties: flatten(&head, &fields_of("map", builder.kind)),
        tilesets: vec![describe(&plan.tileset, image_name)],
        layers: builder.layers,
    })
}

fn describe(tiles: &tileset::Tileset, image_name: &str) -> Tileset {
    let [imagewidth, imageheight] = tiles.size().map(|side| side as u32);
    let info = |(look, id)| {
        let (class, values) = tiles.describe(look);
        let fields: Vec<_> =
            ["color", "link", "mark", "name", "solid", "species"].map(|name| (name, fields::Form::Text)).into();
        TileInfo { id, class, properties: flatten(&values, &fields), objectgroup: None }
    };
    Tileset {
        firstgid: 1,
        name: "levelsmith".into(),
        tilewidth: SIDE as u32,
        tileheight: SIDE as u32,
        tilecount: imagewidth * imageheight / (SIDE * SIDE) as u32,
        columns: tileset::COLUMNS as u32,
        image: image_name.into(),
        imagewidth,
        imageheight,
        tiles: tiles.looks.iter().zip(0..).map(info).collect(),
        ..Tileset::default()
    }
}

struct Builder<'a> {
    plan: &'a Plan,
    kind: &'a str,
    layers: Vec<Layer>,
    /// How many objects there are so far, and so the id of the last.
    objects: u32,
}

impl Builder<'_> {
    fn gid(&self, look: &Look) -> u32 {
        self.plan.tileset.number(look).map_or(0, |number| number as u32 + 1)
    }

    fn add_layer(&mut self, name: &str, kind: &str, layer: Layer) {
        let id = self.layers.len() as u32 + 1;
        self.layers.push(Layer { id, name: name.into(), r#type: kind.into(), opacity: 1, visible: true, ..layer });
    }

    fn add_tiles(&mut self, name: &str, size: Size, tiles: Vec<u32>) -> Result<(), ExportError> {
        let mut layer = Layer { width: size.width as u32, height: size.height as u32, ..Layer::default() };
        if tiles.len() > MOST_PLAIN_TILES {
            (layer.encoding, layer.compression) = ("base64".into(), "zlib".into());
            layer.data = Some(Data::compressed(&tiles).map_err(|error| ExportError::Unwritable(error.to_string()))?);
        } else {
            layer.data = Some(Data::Numbers(tiles));
        }
        self.add_layer(name, "tilelayer", layer);
        Ok(())
    }

    fn add_objects(&mut self, name: &str, objects: Vec<Object>) {
        self.add_layer(name, "objectgroup", Layer { objects: Some(objects), ..Layer::default() });
    }

    fn add_bottle(&mut self, bottle: &Bottle, head: &mut Props) -> Result<Size, ExportError> {
        let (size, (pieces, odd_links)) = (levelsmith_pill::SIZE, plan::bottle_tiles(bottle));
        let mut tiles = vec![0; size.area()];
        for (index, look) in pieces.iter().filter_map(|(tile, look)| Some((tile.index_in(size)?, look))) {
            tiles[index] = self.gid(look);
        }
        head.extend((!odd_links.is_empty()).then(|| ("links".into(), json!(odd_links))));
        self.add_tiles("pieces", size, tiles).map(|()| size)
    }

    fn add_map(&mut self, map: &RoomMap) -> Result<Size, ExportError> {
        let (graph, pitch) = (RoomGraph::new(map), MapGeometry::new(map.room_size).cell_size());
        let size = Size::new(map.grid.width * pitch.width, map.grid.height * pitch.height);
        if size.area() > MOST_TILES {
            return Err(ExportError::TooLarge(size));
        }
        let mut strata = vec![vec![0; size.area()]; Stratum::VARIANTS.len()];
        for (number, room) in map.rooms.iter().enumerate().filter(|&(number, _)| owns_its_cell(&graph, number)) {
            for (stratum, tile, look) in plan::room_tiles(room, plan::doors_of(&graph, number)) {
                let [x, y] = plan::place(map, room.at, tile);
                strata[stratum as usize][(y * i64::from(size.width) + x) as usize] = self.gid(&look);
            }
        }
        for (stratum, tiles) in Stratum::VARIANTS.iter().zip(strata) {
            self.add_tiles(&stratum.to_string(), size, tiles)?;
        }
        let file = &self.plan.file;
        let rooms =
            records(file, "rooms").enumerate().map(|(number, record)| self.room(&graph, number, record)).collect();
        self.add_objects("rooms", rooms);
        let doors =
            map.doors.iter().zip(records(file, "doors")).map(|(door, record)| self.door(map, door, record)).collect();
        self.add_objects("doors", doors);
        if self.kind == "dungeon" {
            let stairs = map.stairs.iter().zip(records(file, "stairs"));
            let ends = stairs.flat_map(|(stairs, record)| self.staircase(map, stairs, record)).collect();
            self.add_objects("stairs", ends);
        }
        let things = records(file, "rooms")
            .enumerate()
            .flat_map(|(number, record)| self.things(&graph, number, record))
            .collect();
        self.add_objects("things", things);
        Ok(size)
    }

    /// An object over the tiles from `first` to `last`. One with a tile is placed by its bottom left corner.
    fn object(&mut self, class: &str, record: &Props, [first, last]: [[i64; 2]; 2], look: Option<&Look>) -> Object {
        self.objects += 1;
        let mut properties = flatten(record, &fields_of(class, self.kind));
        // The designer's id is the object's name, and is kept once, so that it can be changed there.
        properties.0.retain(|property| property.name != "id");
        let [x, y, right, bottom] = [first[0], first[1], last[0] + 1, last[1] + 1].map(|tiles| (tiles * SIDE) as f64);
        Object {
            id: self.objects,
            name: printable(fields::text(record, "id")),
            class: class.into(),
            gid: look.map_or(0, |look| self.gid(look)),
            x,
            y: if look.is_some() { bottom } else { y },
            width: right - x,
            height: bottom - y,
            visible: true,
            properties,
            ..Object::default()
        }
    }

    fn room(&mut self, graph: &RoomGraph, number: usize, whole: &Props) -> Object {
        let (map, mut record) = (graph.map(), fields::with_defaults(whole));
        let (room, size) = (&map.rooms[number], map.room_size);
        if room.role.is_some() && room.spot != Some(size.middle()) {
            record.shift_remove("spot");
        }
        if !owns_its_cell(graph, number) {
            record.extend(whole.get("tiles").map(|rows| ("tiles".into(), rows.clone())));
        }
        let corners = [Tile::new(-1, -1), Tile::new(size.width, size.height)];
        self.object("room", &record, corners.map(|tile| plan::place(map, room.at, tile)), None)
    }

    fn door(&mut self, map: &RoomMap, door: &Door, record: &Props) -> Object {
        let ([a, b], mut record) = (door.between, record.clone());
        let tiles = match a.side_towards(b) {
            Some(side) => {
                record.shift_remove("between");
                let near = map.room_size.doorstep(side).step(side);
                [near.min(near.step(side)), near.max(near.step(side))]
            }
            None => [Tile::new(-1, -1); 2],
        };
        self.object("door", &record, tiles.map(|tile| plan::place(map, a, tile)), None)
    }

    /// Two objects, each linked to the other. The first holds the staircase's `id` and `props`.
    fn staircase(&mut self, map: &RoomMap, stairs: &Staircase, record: &Props) -> [Object; 2] {
        let first_id = self.objects + 1;
        [(stairs.from, true, first_id + 1), (stairs.to, false, first_id)].map(|(end, is_first, other)| {
            let mut record = if is_first { record.clone() } else { Props::new() };
            record.extend([("to".into(), other.into()), ("first".into(), Value::from(is_first))]);
            record.extend((!is_in_cell(map, end.at)).then(|| ("cell".into(), json!(end.room))));
            self.object("stairs", &record, [plan::place(map, end.room, end.at); 2], Some(&Look::Stairs))
        })
    }

    /// A room's things, and the hero, boss or chalice of its role.
    fn things(&mut self, graph: &RoomGraph, number: usize, record: &Props) -> Vec<Object> {
        let (map, no_fields) = (graph.map(), Props::new());
        let room = &map.rooms[number];
        let things = room.things.iter().zip(records(record, "things"));
        let things =
            things.map(|(thing, record)| (fields::text(record, "type"), record, thing.at, Look::thing(&thing.kind)));
        let role =
            room.role.zip(room.role_spot()).map(|(role, spot)| (role.name(), &no_fields, spot, Look::Role(role)));
        let object = |(class, record, tile, look): (&str, &Props, Tile, Look)| {
            let mut record = record.clone();
            if graph.index(room.at) != Some(number) || !is_in_cell(map, tile) {
                // The rooms are the first objects.
                record.insert("room".into(), (number + 1).into());
            }
            self.object(class, &record, [plan::place(map, room.at, tile); 2], Some(&look))
        };
        role.into_iter().chain(things).map(object).collect()
    }
}

/// Whether the tile layers can show the room: it is on the grid, and the first in its cell.
fn owns_its_cell(graph: &RoomGraph, number: usize) -> bool {
    let cell = graph.map().rooms[number].at;
    cell.is_within(graph.map().grid) && graph.index(cell) == Some(number)
}

/// Whether `tile` is on a room's floor or its walls.
fn is_in_cell(map: &RoomMap, tile: Tile) -> bool {
    tile.shifted(1, 1).is_within(MapGeometry::new(map.room_size).cell_size())
}
