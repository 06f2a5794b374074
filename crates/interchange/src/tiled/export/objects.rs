//! A map's objects: its rooms, doors, stairs and things.

use std::collections::HashMap;

use levelsmith_art::MapGeometry;
use levelsmith_base::{Decor, Door, Props, RoomGraph, RoomId, RoomMap, Staircase, Tile};
use serde_json::{Value, json};

use super::{Builder, FreeNumbers, OBJECT_LAYERS, owns_its_cell, place, tilesets};
use crate::artwork::Picture;
use crate::directions::RoomWords;
use crate::fields::{self, Form};
use crate::records::records;
use crate::tiled::dialect::{AREA, NODE_TYPE, OWN_NODE_TYPE, add_remark};
use crate::tiled::links::{Numbers, Target};
use crate::tiled::model::{Layer, Object, Property};
use crate::tiled::properties::{fields_of, flatten, printable};
use crate::tiled::shown_tile::{self, Identity};
use crate::tiles::split_decoration;
use crate::tileset::Look;

/// An object that has no number yet. A field that links to another has that one's place among all the drafts.
struct Draft {
    class: String,
    record: Props,
    /// Its first and its last tile.
    corners: [[i64; 2]; 2],
    picture: Option<Picture>,
    /// What a designer's link to it says.
    target: Option<Target>,
}

impl Draft {
    fn new(class: &str, record: Props, corners: [[i64; 2]; 2], picture: Option<Picture>) -> Self {
        let target = record.get("id").and_then(Value::as_str).map(|id| Target::Id(id.into()));
        Self { class: class.into(), record, corners, picture, target }
    }

    fn layer(&self) -> &'static str {
        match self.class.as_str() {
            "room" => "rooms",
            "door" => "doors",
            "stairs" => "stairs",
            _ => "things",
        }
    }

    /// The tile under its middle.
    fn middle(&self) -> [i64; 2] {
        [0, 1].map(|axis| (self.corners[0][axis] + self.corners[1][axis] + 1).div_euclid(2))
    }
}

impl Builder<'_> {
    /// `targets` gains the objects that a link can lead to.
    pub(super) fn object_layers(&self, map: &RoomMap, free: &mut FreeNumbers, targets: &mut Numbers) -> Vec<Layer> {
        let drafts = self.drafts(map);
        let kept = self.kept_numbers(&drafts);
        let numbers: Vec<u32> =
            (0..drafts.len()).map(|place| kept.get(&place).copied().unwrap_or_else(|| free.take())).collect();
        for (draft, &number) in drafts.iter().zip(&numbers) {
            if let Some(target) = &draft.target {
                targets.entry(target.clone()).or_insert(number);
            }
        }
        let mut layers = Vec::new();
        for name in OBJECT_LAYERS.into_iter().filter(|&name| name != "stairs" || self.parts.fields().kind == "dungeon")
        {
            let places = (0..drafts.len()).filter(|&place| drafts[place].layer() == name);
            layers.push(Layer {
                name: name.into(),
                r#type: "objectgroup".into(),
                draworder: "topdown".into(),
                objects: Some(
                    places.map(|place| self.finish(&drafts[place], numbers[place], &numbers, targets)).collect(),
                ),
                ..Layer::default()
            });
        }
        layers
    }

    /// By a draft's place, the number that it must keep, as one of the designer's own objects links to it.
    fn kept_numbers(&self, drafts: &[Draft]) -> HashMap<usize, u32> {
        let mut by_target = HashMap::new();
        let mut by_place = HashMap::new();
        for (place, draft) in drafts.iter().enumerate().rev() {
            by_target.insert(draft.target.as_ref(), place);
            by_place.insert((draft.class.as_str(), draft.middle()), place);
        }
        let mut kept = HashMap::new();
        for linked in &self.earlier.linked {
            // An object has its `id` only if the map has been imported since the link was made.
            let found = by_target.get(&Some(&linked.target)).or(by_place.get(&(linked.class.as_str(), linked.middle)));
            if let Some(&place) = found {
                kept.entry(place).or_insert(linked.number);
            }
        }
        kept
    }

    /// The rooms are the first.
    fn drafts(&self, map: &RoomMap) -> Vec<Draft> {
        let graph = RoomGraph::new(map);
        let file = &self.parts.file;
        let room_records = || map.room_ids().zip(records(file, "rooms"));
        let mut drafts: Vec<_> = room_records().map(|(id, record)| self.room(&graph, id, record)).collect();
        drafts.extend(map.doors.iter().zip(records(file, "doors")).map(|(it, record)| door(map, it, record)));
        for (stairs, record) in map.stairs.iter().zip(records(file, "stairs")) {
            drafts.extend(self.staircase(map, stairs, record, drafts.len()));
        }
        drafts.extend(room_records().flat_map(|(id, record)| self.things(&graph, id, record)));
        drafts
    }

    /// One with a tile is placed by its bottom left corner.
    fn finish(&self, draft: &Draft, number: u32, numbers: &[u32], targets: &Numbers) -> Object {
        let artwork = &self.parts.artwork;
        let fields = fields_of(&draft.class, self.parts.fields());
        let mut record = draft.record.clone();
        for (name, _) in fields.iter().filter(|field| field.1 == Form::Link) {
            if let Some(link) = record.get_mut(*name) {
                *link = numbers[link.as_u64().expect("a draft links to another's place") as usize].into();
            }
        }
        let mut properties = flatten(&record, &fields, targets);
        // The designer's id is the object's name, and is kept once, so that it can be changed there.
        properties.0.retain(|property| property.name != "id");
        if let Some(picture) = draft.picture {
            let (class, values) = tilesets::meaning_of(picture, artwork);
            let shown = Identity::new(&class, &values);
            let own = Identity::new(&draft.class, &properties.values());
            shown_tile::add_to_object(&mut properties, shown, own);
        } else if properties.get(NODE_TYPE).is_some() {
            add_remark(&mut properties, OWN_NODE_TYPE, true.into());
        } else {
            properties.0.push(Property::new(NODE_TYPE, AREA.into()));
        }
        let [first, last] = draft.corners;
        let side = i64::from(artwork.side);
        let [x, y, right, bottom] = [first[0], first[1], last[0] + 1, last[1] + 1].map(|tiles| (tiles * side) as f64);
        Object {
            id: number,
            name: printable(fields::text(&record, "id")),
            class: draft.class.clone(),
            gid: draft.picture.map_or(0, |picture| artwork.number(picture)),
            x,
            y: if draft.picture.is_some() { bottom } else { y },
            width: right - x,
            height: bottom - y,
            visible: true,
            properties: self.dialect.spell(properties),
            ..Object::default()
        }
    }

    fn room(&self, graph: &RoomGraph, id: RoomId, whole: &Props) -> Draft {
        let map = graph.map();
        let mut record = fields::with_defaults(whole);
        let room = graph.room(id);
        let size = map.room_size;
        if room.role.is_some() && room.spot != Some(size.middle()) {
            record.shift_remove("spot");
        }
        if owns_its_cell(graph, id) {
            let hidden = split_decoration(room, &self.parts.artwork).hidden;
            if hidden.is_empty() {
                record.shift_remove("decoration");
            } else if hidden.len() < room.decoration.len() {
                record.insert("decoration".into(), hidden.into_iter().map(decor_record).collect());
            }
        } else if let Some(rows) = whole.get("tiles") {
            record.insert("tiles".into(), rows.clone());
        }
        let corners = [Tile::new(-1, -1), Tile::new(size.width, size.height)];
        Draft::new("room", record, corners.map(|tile| place(map, room.at, tile)), None)
    }

    /// Two objects from the place `first` on, each linked to the other. The first holds the gate, `id` and `props`.
    fn staircase(&self, map: &RoomMap, stairs: &Staircase, record: &Props, first: usize) -> [Draft; 2] {
        let mut ends = [(stairs.from, true, first + 1), (stairs.to, false, first)].map(|(end, is_first, other)| {
            let mut record = if is_first { record.clone() } else { Props::new() };
            RoomWords::at_end(stairs.from.room, stairs.to.room).write(&mut record);
            record.extend([("to".into(), other.into()), ("first".into(), Value::from(is_first))]);
            if !is_in_cell(map, end.at) {
                record.insert("cell".into(), json!(end.room));
            }
            Draft::new("stairs", record, [place(map, end.room, end.at); 2], self.parts.artwork.picture(&Look::Stairs))
        });
        ends[1].target = stairs.extra.id().map(|id| Target::FarEnd(id.into()));
        ends
    }

    /// A room's things, and the hero, boss or chalice of its role.
    fn things(&self, graph: &RoomGraph, id: RoomId, record: &Props) -> Vec<Draft> {
        let artwork = &self.parts.artwork;
        let map = graph.map();
        let room = graph.room(id);
        let draft = |class: &str, mut record: Props, tile: Tile, picture| {
            if graph.room_at(room.at) != Some(id) || !is_in_cell(map, tile) {
                record.insert("room".into(), id.index().into());
            }
            Draft::new(class, record, [place(map, room.at, tile); 2], picture)
        };
        let mut drafts = Vec::new();
        if let Some(role) = room.role
            && let Some(spot) = room.role_spot()
        {
            let figure = draft(role.name(), Props::new(), spot, artwork.picture(&Look::Role(role)));
            drafts.push(Draft { target: Some(Target::Role(role.name().into())), ..figure });
        }
        for (thing, record) in room.things.iter().zip(records(record, "things")) {
            let picture = artwork.picture_of_thing(thing);
            drafts.push(draft(fields::text(record, "type"), record.clone(), thing.at, picture));
        }
        drafts
    }
}

fn door(map: &RoomMap, door: &Door, record: &Props) -> Draft {
    let [a, b] = door.between;
    let mut record = record.clone();
    RoomWords::beside_door(door.between).write(&mut record);
    let tiles = match a.side_towards(b) {
        Some(side) => {
            record.shift_remove("between");
            let near = map.room_size.doorstep(side).step(side);
            [near.min(near.step(side)), near.max(near.step(side))]
        }
        None => [Tile::new(-1, -1); 2],
    };
    Draft::new("door", record, tiles.map(|tile| place(map, a, tile)), None)
}

/// As a level file has a run of one tile.
fn decor_record(decor: &Decor) -> Value {
    let flips = [("x", decor.flip_x), ("y", decor.flip_y), ("diagonal", decor.flip_diagonal)];
    let flips: Vec<_> = flips.into_iter().filter(|flip| flip.1).map(|flip| flip.0).collect();
    json!({"at": decor.at, "sheet": decor.sheet, "tiles": [decor.tile], "flip": flips})
}

/// Whether `tile` is on a room's floor or its walls.
fn is_in_cell(map: &RoomMap, tile: Tile) -> bool {
    tile.shifted(1, 1).is_within(MapGeometry::new(map.room_size).cell_size())
}
