//! A room set laid out on a grid, so that the canvas and all its tools work on it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{Cell, Floor, Room, RoomMap, RoomSet, Size, Span, Spot, SpotKind, Template, Thing, ThingKind};
use levelsmith_dungeon::{Difficulty, Dungeon, Limits};
use levelsmith_level::Level;

/// A spot is a marker whose name is this and then the spot's kind.
const SPOT_PREFIX: &str = "@";

/// A room set as it is edited. Its rooms are in reading order, named by their `template`.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomBoard {
    pub(crate) level: Level,
    /// Each room's weight, tags, doors and mirrors, by its name. Their floors and spots are on the board.
    rules: BTreeMap<Arc<str>, Template>,
}

impl RoomBoard {
    /// The marker that stands for a spot of `kind`.
    pub fn spot_marker(kind: SpotKind) -> ThingKind {
        ThingKind::Marker(format!("{SPOT_PREFIX}{kind}").into())
    }

    /// The kind of spot that a thing stands for, or would become in a room set.
    pub fn spot_kind(thing: &ThingKind) -> Option<SpotKind> {
        match thing {
            ThingKind::Marker(name) => name.strip_prefix(SPOT_PREFIX)?.parse().ok(),
            ThingKind::Enemy(_) => Some(SpotKind::Enemy),
            ThingKind::Exit => Some(SpotKind::Exit),
            ThingKind::Chest => Some(SpotKind::Chest),
            ThingKind::Spawner => Some(SpotKind::Spawner),
            _ => Some(SpotKind::Treasure),
        }
    }

    /// The weight, tags, doors and mirrors of the room called `name`.
    pub fn rules(&self, name: &str) -> Option<&Template> {
        self.rules.get(name)
    }

    /// Calls `change` on the weight, tags, doors and mirrors of the room at each of `cells`.
    pub fn change_rules(&mut self, cells: &BTreeSet<Cell>, change: impl Fn(&mut Template)) {
        let rooms = self.level.map().into_iter().flat_map(|map| &map.rooms).filter(|room| cells.contains(&room.at));
        for name in rooms.filter_map(|room| room.template.as_ref()) {
            self.rules.get_mut(name).into_iter().for_each(&change);
        }
    }

    /// Renames the room at `cell`, unless the name is empty or taken.
    pub fn rename(&mut self, cell: Cell, name: &str) {
        let Some(room) = self.level.map_mut().and_then(|map| map.room_mut(cell)) else { return };
        if !name.is_empty() && !self.rules.contains_key(name) {
            let rules = room.template.replace(name.into()).and_then(|old| self.rules.remove(&old));
            self.rules.extend(rules.map(|rules| (name.into(), rules)));
        }
    }

    /// Takes over the rules of rooms whose names are not in use here.
    pub(crate) fn adopt(&mut self, other: &Self) {
        for (name, rules) in &other.rules {
            self.rules.entry(Arc::clone(name)).or_insert_with(|| rules.clone());
        }
    }

    /// The set that the board shows.
    pub fn room_set(&self) -> RoomSet {
        let mut set = RoomSet::new(self.level.map().map_or(Size::new(0, 0), |map| map.room_size));
        set.meta = self.level.meta().clone();
        set.rooms = self.level.map().into_iter().flat_map(|map| &map.rooms).map(|room| self.template(room)).collect();
        set
    }

    fn template(&self, room: &Room) -> Template {
        let name = room.template.clone().unwrap_or_default();
        let mut template = self.rules.get(&name).cloned().unwrap_or_else(no_rules);
        (template.name, template.floor, template.extra) = (name, room.floor.clone(), room.extra.clone());
        for thing in &room.things {
            match Self::spot_kind(&thing.kind) {
                Some(kind) => template.spots.push(Spot { at: thing.at, kind }),
                None => template.markers.push(thing.clone()),
            }
        }
        template
    }

    /// Turns whatever an edit brought here into what a room set can hold, and gives each room a name of its own.
    pub(crate) fn tidy(&mut self) {
        let Some(map) = self.level.map_mut() else { return };
        for end in std::mem::take(&mut map.stairs).iter().flat_map(|stairs| stairs.ends()) {
            let spot = Thing::new(end.at, Self::spot_marker(SpotKind::Stairs));
            map.room_mut(end.room).into_iter().for_each(|room| room.things.push(spot.clone()));
        }
        map.doors.clear();
        let old = std::mem::take(&mut self.rules);
        let in_use: BTreeSet<Arc<str>> = map.rooms.iter().filter_map(|room| room.template.clone()).collect();
        for room in &mut map.rooms {
            let mut rules = room.template.as_ref().and_then(|name| old.get(name)).cloned().unwrap_or_else(no_rules);
            rules.tags.extend(room.role.map(|role| role.to_string()).filter(|tag| !rules.tags.contains(tag)));
            let name = room.template.clone().filter(|name| !self.rules.contains_key(name)).unwrap_or_else(|| {
                let stem = room.template.as_deref().unwrap_or("room").trim_end_matches(|c: char| c.is_numeric());
                let names = (1..).map(|number| Arc::from(format!("{}-{number}", stem.trim_end_matches('-'))));
                let is_free = |name: &Arc<str>| !in_use.contains(name) && !self.rules.contains_key(name);
                names.into_iter().find(is_free).unwrap_or_default()
            });
            self.rules.insert(Arc::clone(&name), rules);
            make_template(room, name);
        }
    }
}

fn no_rules() -> Template {
    Template::new("", Floor::new(Size::new(0, 0)))
}

fn make_template(room: &mut Room, name: Arc<str>) {
    let mut plain = Room::new(room.at, room.floor.clone());
    let role = room.role_spot().map(|tile| Thing::new(tile, RoomBoard::spot_marker(SpotKind::Role)));
    let as_spot = |thing: Thing| match RoomBoard::spot_kind(&thing.kind) {
        Some(kind) => Thing::new(thing.at, RoomBoard::spot_marker(kind)),
        None => thing,
    };
    plain.things = room.things.drain(..).chain(role).map(as_spot).collect();
    (plain.template, plain.extra) = (Some(name), std::mem::take(&mut room.extra));
    *room = plain;
}

impl From<RoomSet> for RoomBoard {
    fn from(set: RoomSet) -> Self {
        let columns = (set.rooms.len().isqrt() as i32).max(4);
        let mut map = RoomMap::new(Size::new(columns, (set.rooms.len() as i32 / columns + 1).max(3)), set.room_size);
        let mut rules = BTreeMap::new();
        for (mut template, cell) in set.rooms.into_iter().zip(Cell::all_within(map.grid)) {
            let mut room = Room::new(cell, std::mem::replace(&mut template.floor, no_rules().floor));
            let spots = template.spots.drain(..).map(|spot| Thing::new(spot.at, Self::spot_marker(spot.kind)));
            room.things = spots.chain(template.markers.drain(..)).collect();
            (room.template, room.extra) = (Some(Arc::clone(&template.name)), std::mem::take(&mut template.extra));
            rules.insert(Arc::clone(&template.name), template);
            map.rooms.push(room);
        }
        let mut dungeon = Dungeon::new(Difficulty::Normal, Limits::new(Span::exactly(1), 0, 0), map);
        dungeon.meta = set.meta;
        Self { level: Level::Dungeon(dungeon), rules }
    }
}
