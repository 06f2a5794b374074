//! The entities of each room.

use levelsmith_base::{PerRoom, Props, Room, RoomGraph, RoomId, StairEnd, Tile};
use levelsmith_pill::Bottle;
use serde_json::{Value, json};

use super::defs::{Defs, ENTITIES};
use super::iids::{Iids, Keys};
use crate::artwork::Picture;
use crate::directions::RoomWords;
use crate::fields;
use crate::parts::LevelParts;
use crate::records::records;
use crate::tileset::Look;

/// The class of the one entity that holds the fields of the whole level, as an LDtk world has none of its own.
pub(super) const INFO: &str = "info";

pub(super) struct Entity {
    pub(super) class: String,
    /// What its iid follows from.
    pub(super) key: String,
    /// Its tile, counted from the corner of its room's walls.
    pub(super) at: Tile,
    pub(super) picture: Option<Picture>,
    pub(super) record: Props,
}

impl Entity {
    fn in_room(class: &str, key: String, tile: Tile, picture: Option<Picture>, record: Props) -> Self {
        Self { class: class.into(), key, at: tile.shifted(1, 1), picture, record }
    }

    fn info(parts: &LevelParts) -> Self {
        Self { class: INFO.into(), key: INFO.into(), at: Tile::new(0, 0), picture: None, record: parts.head() }
    }
}

pub(super) fn of_bottle(parts: &LevelParts, bottle: &Bottle) -> Vec<Entity> {
    let mut keys = Keys::default();
    let link = |&[at, other]: &[Tile; 2]| {
        let record = Props::from_iter(at.side_towards(other).map(|side| ("side".to_owned(), json!(side))));
        Entity { class: "link".into(), key: keys.unique(format!("link {at}")), at, picture: None, record }
    };
    [Entity::info(parts)].into_iter().chain(bottle.links.iter().map(link)).collect()
}

/// A door or a staircase is an entity in each of its rooms. One that lacks a room is left out.
pub(super) fn of_rooms(
    defs: &Defs,
    graph: &RoomGraph,
    room_keys: &PerRoom<String>,
    mut keys: Keys,
) -> PerRoom<Vec<Entity>> {
    let parts = defs.parts;
    let map = graph.map();
    let with_records = map.room_ids().zip(records(&parts.file, "rooms"));
    let mut rooms: PerRoom<_> =
        with_records.map(|(id, record)| contents(parts, &map[id], record, &room_keys[id], &mut keys)).collect();
    for (door, record) in map.doors.iter().zip(records(&parts.file, "doors")) {
        let [a, b] = door.between;
        let Some(side) = a.side_towards(b) else { continue };
        let [Some(a), Some(b)] = door.between.map(|cell| graph.room_at(cell)) else { continue };
        let key = keys.of(record, format!("door from {} to {}", room_keys[a], room_keys[b]));
        let end = |room, side| {
            let here = graph.room(room).at;
            let mut record = record.clone();
            record.insert("side".into(), json!(side));
            RoomWords::at_end(here, here.step(side)).write(&mut record);
            let key = format!("{} end of {key}", json!(side));
            Entity::in_room("door", key, map.room_size.doorstep(side).step(side), None, record)
        };
        add_pair(&mut rooms, [(a, end(a, side)), (b, end(b, side.opposite()))], room_keys, defs.iids);
    }
    for (stairs, record) in map.stairs.iter().zip(records(&parts.file, "stairs")) {
        let [Some(a), Some(b)] = stairs.ends().map(|end| graph.room_at(end.room)) else { continue };
        let key = keys.of(record, format!("stairs from {} to {}", room_keys[a], room_keys[b]));
        let end = |is_first: bool, here: StairEnd, there: StairEnd| {
            let mut record = record.clone();
            RoomWords::at_end(here.room, there.room).write(&mut record);
            record.insert("first".into(), is_first.into());
            let picture = parts.artwork.picture(&Look::Stairs);
            Entity::in_room(
                "stairs",
                format!("{} end of {key}", if is_first { "first" } else { "second" }),
                here.at,
                picture,
                record,
            )
        };
        let ends = [(a, end(true, stairs.from, stairs.to)), (b, end(false, stairs.to, stairs.from))];
        add_pair(&mut rooms, ends, room_keys, defs.iids);
    }
    // A level with no start still has its fields, in its first room.
    if let Some(room) = graph.start().or(map.room_ids().next()) {
        rooms[room].push(Entity::info(parts));
    }
    rooms
}

/// A room's role, and its things.
fn contents(parts: &LevelParts, room: &Room, record: &Props, room_key: &str, keys: &mut Keys) -> Vec<Entity> {
    let mut entities = Vec::new();
    if let Some(role) = room.role
        && let Some(spot) = room.role_spot()
    {
        let picture = parts.artwork.picture(&Look::Role(role));
        entities.push(Entity::in_room(role.name(), keys.unique(role.name().into()), spot, picture, Props::new()));
    }
    for (thing, record) in room.things.iter().zip(records(record, "things")) {
        let class = fields::text(record, "type");
        let key = keys.of(record, format!("{class} on {} of {room_key}", thing.at));
        entities.push(Entity::in_room(class, key, thing.at, parts.artwork.picture_of_thing(thing), record.clone()));
    }
    entities
}

/// Adds two entities to their rooms, each with a `to` that refers to the other.
fn add_pair(rooms: &mut PerRoom<Vec<Entity>>, pair: [(RoomId, Entity); 2], room_keys: &PerRoom<String>, iids: Iids) {
    let [first, second] = pair.each_ref().map(|(room, entity)| reference(&room_keys[*room], entity, iids));
    for ((room, mut entity), other) in pair.into_iter().zip([second, first]) {
        entity.record.insert("to".into(), other);
        rooms[room].push(entity);
    }
}

fn reference(room_key: &str, entity: &Entity, iids: Iids) -> Value {
    json!({
        "entityIid": iids.of(&entity.key),
        "layerIid": iids.layer(room_key, ENTITIES),
        "levelIid": iids.of(room_key),
        "worldIid": iids.world(),
    })
}
