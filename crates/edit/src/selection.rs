//! What is selected, named by its place so that it outlives undo and reloading.

use std::collections::BTreeSet;
use std::sync::Arc;

use levelsmith_base::{Cell, Extra, RoomMap, Size, StairEnd, Thing, ThingKind, Tile};
use serde::{Deserialize, Serialize};

use crate::drawing::Point;
use crate::map::{Beneath, room_at, room_at_mut};
use crate::mission::Part;
use crate::{AnyContent, Content};

/// A tile of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place {
    /// The room's cell.
    pub room: Cell,
    /// The tile in it.
    pub tile: Tile,
}

impl Place {
    /// The `tile` of the room at `room`.
    pub const fn new(room: Cell, tile: Tile) -> Self {
        Self { room, tile }
    }

    pub(crate) fn point(self, size: Size) -> Point {
        let along = |cell: i32, side: i32, tile: i32| i64::from(cell) * i64::from(side) + i64::from(tile);
        [along(self.room.x, size.width, self.tile.x), along(self.room.y, size.height, self.tile.y)]
    }

    pub(crate) fn at_point([x, y]: Point, size: Size) -> Self {
        let width = i64::from(size.width);
        let height = i64::from(size.height);
        let room = Cell::new(x.div_euclid(width) as i32, y.div_euclid(height) as i32);
        Self::new(room, Tile::new(x.rem_euclid(width) as i32, y.rem_euclid(height) as i32))
    }

    pub(crate) fn shifted(self, [dx, dy]: Point, size: Size) -> Self {
        let [x, y] = self.point(size);
        Self::at_point([x + dx, y + dy], size)
    }

    pub(crate) fn offset_to(self, other: Self, size: Size) -> Point {
        let from = self.point(size);
        let to = other.point(size);
        [to[0] - from[0], to[1] - from[1]]
    }
}

impl From<StairEnd> for Place {
    fn from(end: StairEnd) -> Self {
        Self::new(end.room, end.at)
    }
}

impl From<Place> for StairEnd {
    fn from(place: Place) -> Self {
        Self { room: place.room, at: place.tile }
    }
}

/// One thing that can be selected.
///
/// The order of the variants matters: a selection is sorted, with rooms first and tiles last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Target {
    /// A room, with all that is in it.
    Room(Cell),
    /// The door between two cells, which are in reading order.
    Door([Cell; 2]),
    /// One end of a staircase.
    Stairs(Place),
    /// The hero, boss or chalice of a room with a role.
    Spot(Place),
    /// A thing other than a marker.
    Thing(Place),
    /// A marker, which may share its tile with a thing.
    Marker(Place),
    /// A tile, without what stands on it.
    Tile(Place),
}

impl Target {
    /// The door between `a` and `b`, named in either order.
    pub fn door(a: Cell, b: Cell) -> Self {
        Self::Door([a.min(b), a.max(b)])
    }

    /// What selects `thing`, of the room at `room`.
    pub(crate) fn of_thing(room: Cell, thing: &Thing) -> Self {
        let place = Place::new(room, thing.at);
        if matches!(thing.kind, ThingKind::Marker(_)) { Self::Marker(place) } else { Self::Thing(place) }
    }

    /// Its tile, unless it is a room or a door.
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Room(_) | Self::Door(_) => None,
            Self::Stairs(place) | Self::Spot(place) | Self::Thing(place) | Self::Marker(place) | Self::Tile(place) => {
                Some(place)
            }
        }
    }

    /// The room that it is or lies in; for a door, the first of the two.
    pub fn room(self) -> Cell {
        match self {
            Self::Room(cell) | Self::Door([cell, _]) => cell,
            Self::Stairs(place) | Self::Spot(place) | Self::Thing(place) | Self::Marker(place) | Self::Tile(place) => {
                place.room
            }
        }
    }

    /// The same kind of target, wherever `to` takes its tile.
    pub(crate) fn moved(mut self, to: impl Fn(Place) -> Place) -> Self {
        if let Self::Stairs(place) | Self::Spot(place) | Self::Thing(place) | Self::Marker(place) | Self::Tile(place) =
            &mut self
        {
            *place = to(*place);
        }
        self
    }

    /// The thing or marker that it names.
    pub fn thing(self, map: &RoomMap) -> Option<&Thing> {
        room_at(map, self.room())?.things.iter().find(|thing| Self::of_thing(self.room(), thing) == self)
    }

    /// The thing or marker that it names, to be changed.
    pub fn thing_mut(self, map: &mut RoomMap) -> Option<&mut Thing> {
        room_at_mut(map, self.room())?.things.iter_mut().find(|thing| Self::of_thing(self.room(), thing) == self)
    }

    /// Its `id` and `props`. Tiles and spots have none.
    pub fn extra(self, map: &RoomMap) -> Option<&Extra> {
        match self {
            Self::Room(cell) => room_at(map, cell).map(|room| &room.extra),
            Self::Door([a, b]) => map.door(a, b).map(|door| &door.extra),
            Self::Stairs(at) => map.stairs.iter().find(|it| it.ends().contains(&at.into())).map(|it| &it.extra),
            Self::Thing(_) | Self::Marker(_) => self.thing(map).map(|thing| &thing.extra),
            Self::Spot(_) | Self::Tile(_) => None,
        }
    }

    /// Its `id` and `props`, to be changed.
    pub fn extra_mut(self, map: &mut RoomMap) -> Option<&mut Extra> {
        match self {
            Self::Room(cell) => room_at_mut(map, cell).map(|room| &mut room.extra),
            Self::Door([a, b]) => map.doors.iter_mut().find(|door| door.joins(a, b)).map(|door| &mut door.extra),
            Self::Stairs(at) => map.stairs.iter_mut().find(|it| it.ends().contains(&at.into())).map(|it| &mut it.extra),
            Self::Thing(_) | Self::Marker(_) => self.thing_mut(map).map(|thing| &mut thing.extra),
            Self::Spot(_) | Self::Tile(_) => None,
        }
    }

    /// Whether `map` has it.
    pub fn exists(self, map: &RoomMap) -> bool {
        match self {
            Self::Tile(place) => room_at(map, place.room).is_some() && place.tile.is_within(map.room_size),
            Self::Spot(place) => room_at(map, place.room).is_some_and(|room| room.role_spot() == Some(place.tile)),
            Self::Room(_) | Self::Door(_) | Self::Stairs(_) | Self::Thing(_) | Self::Marker(_) => {
                self.extra(map).is_some()
            }
        }
    }
}

/// A set of targets. Copies share their memory, as each step of the history holds two.
///
/// Tiles and things that were just pasted or moved *float*: their selection remembers what they cover, until something
/// else is selected or edited.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Selection {
    targets: Arc<BTreeSet<Target>>,
    #[serde(skip)]
    beneath: Option<Arc<Beneath>>,
    /// What is selected in a mission, which has no cells for a target to name.
    #[serde(skip)]
    parts: Arc<BTreeSet<Part>>,
}

impl PartialEq for Selection {
    fn eq(&self, other: &Self) -> bool {
        self.targets == other.targets && self.parts == other.parts
    }
}

impl Eq for Selection {}

impl Selection {
    pub(crate) fn of_all_rooms(map: &RoomMap) -> Self {
        map.rooms.iter().map(|room| Target::Room(room.at)).collect()
    }

    pub(crate) fn floating_over(self, beneath: Beneath) -> Self {
        Self { beneath: Some(Arc::new(beneath)), ..self }
    }

    pub(crate) fn beneath(&self) -> Option<&Beneath> {
        self.beneath.as_deref()
    }

    /// Stops floating, unless it has landed somewhere new since it was `earlier`.
    pub(crate) fn stop_floating_unless_moved(&mut self, earlier: &Self) {
        if self.beneath.as_ref().map(Arc::as_ptr) == earlier.beneath.as_ref().map(Arc::as_ptr) {
            self.beneath = None;
        }
    }

    /// The part of it that a paste brings back: its rooms, or else its things and tiles.
    pub(crate) fn copied_part(&self) -> Self {
        let has_rooms = self.has_rooms();
        let is_copied = |target: &Target| match target {
            Target::Room(_) => true,
            Target::Thing(_) | Target::Marker(_) | Target::Tile(_) => !has_rooms,
            Target::Door(_) | Target::Stairs(_) | Target::Spot(_) => false,
        };
        Self { targets: Arc::new(self.iter().filter(is_copied).collect()), ..self.clone() }
    }

    /// Whether nothing is selected.
    pub fn is_empty(&self) -> bool {
        self.targets.is_empty() && self.parts.is_empty()
    }

    /// The selection of some parts of a mission.
    #[doc(hidden)]
    pub fn of_parts(parts: impl IntoIterator<Item = Part>) -> Self {
        Self { parts: Arc::new(parts.into_iter().collect()), ..Self::default() }
    }

    /// What is selected in a mission.
    #[doc(hidden)]
    pub fn parts(&self) -> &BTreeSet<Part> {
        &self.parts
    }

    /// How many targets there are.
    pub fn len(&self) -> usize {
        self.targets.len()
    }

    /// Whether `target` is selected.
    pub fn contains(&self, target: Target) -> bool {
        self.targets.contains(&target)
    }

    /// The targets, rooms first.
    pub fn iter(&self) -> impl Iterator<Item = Target> + Clone {
        self.targets.iter().copied()
    }

    /// The rooms that are selected whole.
    pub fn rooms(&self) -> impl Iterator<Item = Cell> + Clone {
        self.iter().map_while(|target| if let Target::Room(cell) = target { Some(cell) } else { None })
    }

    /// Whether a whole room is selected. Commands then act on the rooms, and on nothing else.
    pub fn has_rooms(&self) -> bool {
        self.rooms().next().is_some()
    }

    /// The rooms that are selected or hold something that is.
    pub fn rooms_touched(&self) -> BTreeSet<Cell> {
        self.iter().map(Target::room).collect()
    }

    /// Adds `target`, or takes it away if it is there.
    pub fn toggle(&mut self, target: Target) {
        self.beneath = None;
        let targets = Arc::make_mut(&mut self.targets);
        if !targets.remove(&target) {
            targets.insert(target);
        }
    }

    /// What an edit's name calls it, such as "3 rooms".
    pub fn describe(&self) -> String {
        let rooms = self.rooms().count();
        let count = if rooms > 0 { rooms } else { self.len() };
        let noun = if rooms > 0 {
            "room"
        } else if matches!(self.iter().next(), Some(Target::Tile(_))) {
            "tile"
        } else if self.iter().all(|target| matches!(target, Target::Door(_))) {
            "door"
        } else if self.iter().all(|target| matches!(target, Target::Stairs(_))) {
            "stair end"
        } else {
            "thing"
        };
        if count == 1 { noun.to_owned() } else { format!("{count} {noun}s") }
    }

    pub(crate) fn keep_existing_in(&mut self, content: &AnyContent) {
        let is_in_mission = |part: &Part| content.mission().is_some_and(|mission| part.exists(mission));
        if !self.parts.iter().all(is_in_mission) {
            Arc::make_mut(&mut self.parts).retain(is_in_mission);
        }
        self.keep_existing(content.content().and_then(Content::map));
    }

    pub(crate) fn keep_existing(&mut self, map: Option<&RoomMap>) {
        let exists = |target: &Target| map.is_some_and(|map| target.exists(map));
        if !self.targets.iter().all(exists) {
            Arc::make_mut(&mut self.targets).retain(exists);
        }
    }
}

impl FromIterator<Target> for Selection {
    fn from_iter<I: IntoIterator<Item = Target>>(targets: I) -> Self {
        Self { targets: Arc::new(targets.into_iter().collect()), ..Self::default() }
    }
}

impl From<Target> for Selection {
    fn from(target: Target) -> Self {
        Self::from_iter([target])
    }
}
