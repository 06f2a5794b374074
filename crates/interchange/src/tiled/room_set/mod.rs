//! Any orthogonal map as a set of rooms.

mod cut;
mod ground;

use std::collections::{BTreeMap, BTreeSet};

use levelsmith_art::wall_tiles;
use levelsmith_base::rules::counted;
use levelsmith_base::{
    Direction, Extra, Floor, Role, RoomSet, Sides, Spot, SpotKind, Template, Terrain, Thing, ThingKind, Tile,
};
use serde_json::Value;

use super::files::FlatMap;
use super::model::Object;
use super::{ImportError, ImportOptions};
use cut::Cut;
use ground::Ground;

/// The objects that may be spots or markers, by the row and the column of their tiles.
type Objects<'a> = BTreeMap<(i64, i64), Vec<&'a Object>>;

pub(super) fn read(map: &FlatMap, options: &ImportOptions, notes: &mut Vec<String>) -> Result<RoomSet, ImportError> {
    let mut ground = Ground::of(map, options, notes)?;
    if map.layers.is_empty() {
        return Err(ImportError::new("the map has no tile layer to make rooms of"));
    }
    let cut = Cut::of(map, &mut ground, options, notes)?;
    let mut objects = Objects::new();
    for placed in map.objects.iter().filter(|placed| !placed.object.class.eq_ignore_ascii_case("room")) {
        objects
            .entry((placed.middle[1].floor() as i64, placed.middle[0].floor() as i64))
            .or_default()
            .push(&placed.object);
    }
    let (mut set, mut plain_rooms, mut names, mut shut) = (RoomSet::new(cut.size), BTreeMap::new(), BTreeSet::new(), 0);
    let mut filled = 0;
    for &(corner, marker) in &cut.rooms {
        let mut floor = Floor::new(cut.size);
        Tile::all_within(cut.size).for_each(|tile| floor.set(tile, ground.terrain(corner, tile)));
        let pockets = fill_pockets(&mut floor);
        let mut room = template(&cut, &ground, corner, floor, marker);
        filled += if room.doors == Sides::NONE { 0 } else { pockets };
        furnish(&mut room, corner, &mut objects);
        let is_plain = marker.is_none() && room.spots.is_empty() && room.markers.is_empty();
        let twin = is_plain.then(|| *plain_rooms.entry((room.floor.clone(), room.doors)).or_insert(set.rooms.len()));
        if room.doors == Sides::NONE {
            plain_rooms.remove(&(room.floor, room.doors));
            shut += 1;
        } else if let Some(twin) = twin.and_then(|twin| set.rooms.get_mut(twin)) {
            twin.weight += 1;
        } else {
            while !names.insert(room.name.clone()) {
                room.name = format!("{}-{}", room.name, set.rooms.len() + 1).into();
            }
            set.rooms.push(room);
        }
    }
    if set.rooms.is_empty() {
        let blocked =
            "every room is blocked where its doors would be, in the middle of each side: say which tiles are solid";
        return Err(ImportError::new(if shut > 0 { blocked } else { "the map's tile layers are empty" }));
    }
    notes.extend((shut > 0).then(|| format!("Left out {} with no free place for a door.", counted(shut, "room"))));
    notes.extend((filled > 0).then(|| format!("Made {} solid that no door leads to.", counted(filled, "tile"))));
    let outside: usize = objects.values().map(Vec::len).sum();
    notes.extend((outside > 0).then(|| format!("Left out {} in no room.", counted(outside, "object"))));
    set.meta.name = map.properties.get("name").and_then(Value::as_str).map(Into::into);
    Ok(set)
}

/// Makes solid all but the largest stretch of floor that has a doorstep, as a generator can use no room with more.
/// Returns how many tiles that took.
fn fill_pockets(floor: &mut Floor) -> usize {
    let stretch_from = |side| {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![floor.size().doorstep(side)]);
        while let Some(tile) = waiting.pop() {
            if floor.get(tile).is_walkable() && reached.insert(tile) {
                waiting.extend(Direction::ALL.map(|side| tile.step(side)));
            }
        }
        reached
    };
    let kept = Direction::ALL.into_iter().map(stretch_from).max_by_key(BTreeSet::len).unwrap_or_default();
    let is_pocket = |tile: &Tile| floor.get(*tile).is_walkable() && !kept.contains(tile);
    let pockets: Vec<_> = Tile::all_within(floor.size()).filter(is_pocket).collect();
    pockets.iter().for_each(|&tile| floor.set(tile, Terrain::Solid));
    pockets.len()
}

fn template(cut: &Cut, ground: &Ground, corner: [i64; 2], floor: Floor, marker: Option<&Object>) -> Template {
    let free: Sides =
        Direction::ALL.into_iter().filter(|&side| floor.get(cut.size.doorstep(side)).is_walkable()).collect();
    // A wall with gaps says where the doors are. One with none leaves it open.
    let gaps = wall_tiles(cut.size)
        .filter(|&(tile, _, is_corner)| cut.has_walls && !is_corner && ground.terrain(corner, tile).is_walkable());
    let gaps: Sides = gaps.map(|(_, side, _)| side).filter(|&side| free.contains(side)).collect();
    let given_name = marker.map(|object| object.name.clone()).filter(|name| !name.is_empty());
    let mut room = Template::new(&given_name.unwrap_or_else(|| format!("room-{}-{}", corner[0], corner[1])), floor);
    room.doors = if gaps == Sides::NONE { free } else { gaps };
    let mut props = marker.map(|object| object.properties.values()).unwrap_or_default();
    if let Some(weight) = props.get("weight").and_then(Value::as_u64).and_then(|weight| u32::try_from(weight).ok()) {
        room.weight = weight;
        props.shift_remove("weight");
    }
    if let Some(tags) = props.get("tags").and_then(Value::as_str) {
        room.tags = tags.split([',', ' ']).filter(|tag| !tag.is_empty()).map(Into::into).collect();
        props.shift_remove("tags");
    }
    room.extra = Extra::new(None, (!props.is_empty()).then_some(props));
    room
}

/// Moves the objects that lie in `room` into it: as spots if their class or name is that of one, or else as markers.
fn furnish(room: &mut Template, [left, top]: [i64; 2], objects: &mut Objects) {
    for at in Tile::all_within(room.floor.size()) {
        for object in objects.remove(&(top + i64::from(at.y), left + i64::from(at.x))).into_iter().flatten() {
            let label = [&object.class, &object.name]
                .into_iter()
                .find(|label| !label.is_empty())
                .map_or("object", |label| label);
            if let Some(kind) = label.parse().ok().or(label.parse::<Role>().ok().map(|_| SpotKind::Role)) {
                room.spots.push(Spot { at, kind });
            } else {
                let (mut marker, props) = (Thing::new(at, ThingKind::Marker(label.into())), object.properties.values());
                marker.extra = Extra::new(None, (!props.is_empty()).then_some(props));
                room.markers.push(marker);
            }
        }
    }
}
