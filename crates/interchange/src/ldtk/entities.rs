//! The entities of each room.

use levelsmith_base::{Props, Role, RoomGraph, Tile};
use levelsmith_pill::Bottle;
use serde_json::{Value, json};

use super::iid;
use crate::fields;
use crate::plan::{Plan, records};
use crate::tileset::Look;

/// The class of the one entity that holds the fields of the whole level, as an LDtk world has none of its own.
pub(super) const INFO: &str = "info";

pub(super) struct Entity {
    pub(super) class: String,
    /// Its tile, counted from the corner of its room's walls.
    pub(super) at: Tile,
    pub(super) look: Option<Look>,
    pub(super) record: Props,
}

impl Entity {
    fn in_room(class: &str, tile: Tile, look: Option<Look>, record: Props) -> Self {
        Self { class: class.into(), at: tile.shifted(1, 1), look, record }
    }

    fn info(plan: &Plan) -> Self {
        Self { class: INFO.into(), at: Tile::new(0, 0), look: None, record: plan.head() }
    }
}

pub(super) fn of_bottle(plan: &Plan, bottle: &Bottle) -> Vec<Entity> {
    let link = |&[at, other]: &[Tile; 2]| {
        let record = Props::from_iter(at.side_towards(other).map(|side| ("side".to_owned(), json!(side))));
        Entity { class: "link".into(), at, look: None, record }
    };
    [Entity::info(plan)].into_iter().chain(bottle.links.iter().map(link)).collect()
}

/// A door or a staircase is an entity in each of its rooms. One that lacks a room is left out.
pub(super) fn of_rooms(plan: &Plan, graph: &RoomGraph) -> Vec<Vec<Entity>> {
    let map = graph.map();
    let mut rooms: Vec<Vec<_>> = map
        .rooms
        .iter()
        .zip(records(&plan.file, "rooms"))
        .map(|(room, record)| {
            let role = room.role.zip(room.role_spot());
            let role =
                role.map(|(role, spot)| Entity::in_room(role.name(), spot, Some(Look::Role(role)), Props::new()));
            let things = room.things.iter().zip(records(record, "things")).map(|(thing, record)| {
                Entity::in_room(fields::text(record, "type"), thing.at, Some(Look::thing(&thing.kind)), record.clone())
            });
            role.into_iter().chain(things).collect()
        })
        .collect();
    for (door, record) in map.doors.iter().zip(records(&plan.file, "doors")) {
        let [a, b] = door.between;
        let (Some(side), Some(a), Some(b)) = (a.side_towards(b), graph.index(a), graph.index(b)) else { continue };
        let end = |side| {
            let record = record.clone().into_iter().chain([("side".to_owned(), json!(side))]).collect();
            Entity::in_room("door", map.room_size.doorstep(side).step(side), None, record)
        };
        add_pair(&mut rooms, [(a, end(side)), (b, end(side.opposite()))]);
    }
    for (stairs, record) in map.stairs.iter().zip(records(&plan.file, "stairs")) {
        let (Some(a), Some(b)) = (graph.index(stairs.from.room), graph.index(stairs.to.room)) else { continue };
        let end = |tile| Entity::in_room("stairs", tile, Some(Look::Stairs), record.clone());
        add_pair(&mut rooms, [(a, end(stairs.from.at)), (b, end(stairs.to.at))]);
    }
    if let Some(first) = rooms.get_mut(map.find_role(Role::Start).unwrap_or(0)) {
        first.push(Entity::info(plan));
    }
    rooms
}

/// Adds two entities to their rooms, each with a `to` that refers to the other.
fn add_pair(rooms: &mut [Vec<Entity>], pair: [(usize, Entity); 2]) {
    let places = pair.map(|(room, entity)| {
        rooms[room].push(entity);
        (room, rooms[room].len() - 1)
    });
    for [(room, index), (other_room, other_index)] in [places, [places[1], places[0]]] {
        rooms[room][index].record.insert("to".into(), reference(other_room, other_index));
    }
}

pub(super) fn entity_iid(room: usize, index: usize) -> String {
    iid(&format!("{room}/entity/{index}"))
}

fn reference(room: usize, index: usize) -> Value {
    json!({
        "entityIid": entity_iid(room, index),
        "layerIid": iid(&format!("{room}/{}", super::defs::Layer::Entities)),
        "levelIid": iid(&room.to_string()),
        "worldIid": iid("world"),
    })
}
