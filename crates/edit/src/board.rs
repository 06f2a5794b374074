//! A room set laid out on a grid, so that the canvas and all its tools work on it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use levelsmith_base::{
    Cell, Floor, Meta, Problem, Room, RoomMap, RoomSet, Size, Span, Spot, SpotKind, Template, Thing, ThingKind,
};
use levelsmith_dungeon::{Difficulty, Dungeon, Limits};
use levelsmith_level::{AnyFile, Level};

/// The smallest grid that a board has.
const LEAST_GRID: Size = Size::new(4, 3);

/// A spot is a marker whose name is this and then the spot's kind.
const SPOT_PREFIX: &str = "@";

/// A room set as it is edited. Its rooms are in reading order, named by their `template`.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomBoard {
    pub(crate) map: RoomMap,
    pub(crate) meta: Meta,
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
            ThingKind::Hazard(_) => None,
            ThingKind::Exit => Some(SpotKind::Exit),
            ThingKind::Chest => Some(SpotKind::Chest),
            ThingKind::Spawner => Some(SpotKind::Spawner),
            ThingKind::Key(_) | ThingKind::Item(_) | ThingKind::Switch { .. } => Some(SpotKind::Treasure),
        }
    }

    /// The weight, tags, doors and mirrors of the room called `name`.
    pub fn rules(&self, name: &str) -> Option<&Template> {
        self.rules.get(name)
    }

    /// Calls `change` on the weight, tags, doors and mirrors of the room at each of `cells`.
    pub fn change_rules(&mut self, cells: &BTreeSet<Cell>, change: impl Fn(&mut Template)) {
        for room in self.map.rooms.iter().filter(|room| cells.contains(&room.at)) {
            if let Some(name) = &room.template
                && let Some(rules) = self.rules.get_mut(name)
            {
                change(rules);
            }
        }
    }

    /// Renames the room at `cell`, unless the name is empty or taken.
    pub fn rename(&mut self, cell: Cell, name: &str) {
        let Some(room) = self.map.room_mut(cell) else { return };
        if name.is_empty() || self.rules.contains_key(name) {
            return;
        }
        if let Some(old_name) = room.template.replace(name.into())
            && let Some(rules) = self.rules.remove(&old_name)
        {
            self.rules.insert(name.into(), rules);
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
        let mut set = RoomSet::new(self.map.room_size);
        set.meta = self.meta.clone();
        set.rooms = self.map.rooms.iter().map(|room| self.template(room)).collect();
        set
    }

    /// Its rooms in a dungeon, for what can only carry a level: the clipboard's text, and a small picture.
    #[doc(hidden)]
    pub fn as_level(&self) -> Level {
        let mut carrier = Dungeon::new(Difficulty::Normal, Limits::new(Span::exactly(1), 0, 0), self.map.clone());
        carrier.meta = self.meta.clone();
        carrier.into()
    }

    /// The set's problems, each in the cell of the room at fault.
    pub(crate) fn problems(&self) -> Vec<Problem> {
        let place = |(number, problem): (usize, Problem)| match self.map.rooms.get(number) {
            Some(room) => problem.in_room(room.at),
            None => problem,
        };
        AnyFile::RoomSet(self.room_set()).validate_parts().into_iter().map(place).collect()
    }

    /// A room that an edit under way has just added has no name and no rules yet.
    fn template(&self, room: &Room) -> Template {
        let name = room.template.clone().unwrap_or_default();
        let mut template = self.rules.get(&name).cloned().unwrap_or_else(no_rules);
        template.name = name;
        template.floor = room.floor.clone();
        template.decoration = room.decoration.clone();
        template.extra = room.extra.clone();
        for thing in &room.things {
            if let ThingKind::Enemy(species) = &thing.kind {
                template.species.insert(thing.at, species.clone());
            }
            match Self::spot_kind(&thing.kind) {
                Some(kind) => template.spots.push(Spot { at: thing.at, kind }),
                None => template.markers.push(thing.clone()),
            }
        }
        template
    }

    /// Turns whatever an edit brought here into what a room set can hold, and gives each room a name of its own.
    pub(crate) fn tidy(&mut self) {
        let map = &mut self.map;
        for end in std::mem::take(&mut map.stairs).iter().flat_map(|stairs| stairs.ends()) {
            if let Some(room) = map.room_mut(end.room) {
                room.things.push(Thing::new(end.at, Self::spot_marker(SpotKind::Stairs)));
            }
        }
        map.doors.clear();
        let old_rules = std::mem::take(&mut self.rules);
        let in_use: BTreeSet<Arc<str>> = map.rooms.iter().filter_map(|room| room.template.clone()).collect();
        for room in &mut map.rooms {
            let rules = room.template.as_ref().and_then(|name| old_rules.get(name));
            let mut rules = rules.cloned().unwrap_or_else(no_rules);
            if let Some(tag) = room.role.map(|role| role.to_string())
                && !rules.tags.contains(&tag)
            {
                rules.tags.push(tag);
            }
            let name = match &room.template {
                Some(name) if !self.rules.contains_key(name) => Arc::clone(name),
                taken => numbered_name(taken.as_deref().unwrap_or("room"), |name| {
                    !in_use.contains(name) && !self.rules.contains_key(name)
                }),
            };
            self.rules.insert(Arc::clone(&name), rules);
            make_template(room, name);
        }
    }
}

/// `name` with the lowest number, in place of any that it has, that makes it free.
fn numbered_name(name: &str, is_free: impl Fn(&str) -> bool) -> Arc<str> {
    let stem = name.trim_end_matches(char::is_numeric).trim_end_matches('-');
    let mut names = (1..).map(|number| format!("{stem}-{number}"));
    names.find(|name| is_free(name)).expect("there are more numbers than rooms").into()
}

fn no_rules() -> Template {
    Template::new("", Floor::new(Size::new(0, 0)))
}

fn make_template(room: &mut Room, name: Arc<str>) {
    let mut plain = Room::new(room.at, room.floor.clone());
    let role = room.role_spot().map(|tile| Thing::new(tile, RoomBoard::spot_marker(SpotKind::Role)));
    let as_spot = |thing: Thing| match RoomBoard::spot_kind(&thing.kind) {
        // An enemy stands for a spot that has its species.
        Some(_) if matches!(thing.kind, ThingKind::Enemy(_)) => Thing::new(thing.at, thing.kind),
        Some(kind) => Thing::new(thing.at, RoomBoard::spot_marker(kind)),
        None => thing,
    };
    plain.things = room.things.drain(..).chain(role).map(as_spot).collect();
    plain.template = Some(name);
    plain.decoration = std::mem::take(&mut room.decoration);
    plain.extra = std::mem::take(&mut room.extra);
    *room = plain;
}

impl From<RoomSet> for RoomBoard {
    fn from(set: RoomSet) -> Self {
        let columns = (set.rooms.len().isqrt() as i32).max(LEAST_GRID.width);
        let rows = (set.rooms.len() as i32 / columns + 1).max(LEAST_GRID.height);
        let mut map = RoomMap::new(Size::new(columns, rows), set.room_size);
        let mut rules = BTreeMap::new();
        for (mut template, cell) in set.rooms.into_iter().zip(Cell::all_within(map.grid)) {
            let mut room = Room::new(cell, std::mem::replace(&mut template.floor, no_rules().floor));
            for spot in std::mem::take(&mut template.spots) {
                let enemy = template.species_on(spot).cloned().map(ThingKind::Enemy);
                room.things.push(Thing::new(spot.at, enemy.unwrap_or_else(|| Self::spot_marker(spot.kind))));
            }
            template.species.clear();
            room.things.append(&mut template.markers);
            room.template = Some(Arc::clone(&template.name));
            room.decoration = std::mem::take(&mut template.decoration);
            room.extra = std::mem::take(&mut template.extra);
            rules.insert(Arc::clone(&template.name), template);
            map.rooms.push(room);
        }
        Self { map, meta: set.meta, rules }
    }
}
