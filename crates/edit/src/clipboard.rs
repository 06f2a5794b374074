//! Copying and pasting. A clip's text is a level file of the rooms concerned, with the selection in its `props`.

use std::collections::BTreeSet;

use levelsmith_base::repair::grow_to_hold;
use levelsmith_base::{Cell, DoorKind, Props, Room, RoomMap, Size, Terrain, ThingKind, Tile, WayGate};
use levelsmith_level::{Level, Save};

use crate::drawing::{Bounds, Point};
use crate::{Content, Document, Place, Refused, RoomBoard, Selection, Stamp, Target, map};

const SELECTION: &str = "levelsmith_selection";
const ROOM_SET: &str = "levelsmith_room_set";

/// Rooms, things or tiles that have been copied.
#[derive(Clone, Debug)]
pub struct Clip {
    level: Level,
    selection: Selection,
    /// The weights, tags and so on, if the rooms are from a room set.
    board: Option<RoomBoard>,
}

impl Clip {
    /// A copy of what is selected.
    pub fn of(document: &Document) -> Result<Self, Refused> {
        let selection = document.selection().copied_part();
        if selection.is_empty() {
            return Err(Refused::new("Doors, staircases and roles are copied with their rooms."));
        }
        let mut content = document.content().clone();
        let kept = selection.rooms_touched();
        if let Some(map) = content.map_mut() {
            map.rooms.retain(|room| kept.contains(&room.at));
            map.doors.retain(|door| door.between.iter().all(|cell| kept.contains(cell)));
            map.stairs.retain(|stairs| stairs.ends().iter().all(|end| kept.contains(&end.room)));
        }
        // A clip keeps only the `defs`: not the name, origin, waivers or props.
        let defs = std::mem::take(content.meta_mut()).defs;
        content.meta_mut().defs = defs;
        Self::from_content(content, selection).ok_or_else(|| Refused::new("There is nothing to copy."))
    }

    fn from_content(content: Content, selection: Selection) -> Option<Self> {
        match content {
            Content::Level(level @ (Level::Dungeon(_) | Level::Stage(_))) => {
                Some(Self { level: level.sorted(), selection, board: None })
            }
            Content::RoomSet(board) => {
                // A room set's own file has no cells, which the selection needs.
                Some(Self { level: board.as_level().sorted(), selection, board: Some(board) })
            }
            Content::Level(Level::Pill(_)) | Content::Pack(_) => None,
        }
    }

    /// Its text for the system's clipboard.
    pub fn text(&self) -> String {
        let mut props = Props::new();
        props.insert(SELECTION.to_owned(), serde_json::to_value(&self.selection).expect("a selection is plain data"));
        if let Some(board) = &self.board {
            props.insert(ROOM_SET.to_owned(), board.room_set().to_text().into());
        }
        let mut level = self.level.clone();
        level.meta_mut().props = Some(props);
        level.to_text()
    }

    /// Reads a clip's text, or any dungeon, stage or room set file as a clip of all its rooms.
    pub fn from_text(text: &str) -> Result<Self, Refused> {
        let read = || {
            let mut content = Content::from_text(text)?;
            let mut props = content.meta_mut().props.take().unwrap_or_default();
            let all = Selection::of_all_rooms(content.map()?);
            let selection = props.remove(SELECTION).and_then(|it| serde_json::from_value(it).ok()).unwrap_or(all);
            let mut clip = Self::from_content(content, selection)?;
            if let Some(Content::RoomSet(board)) = props.get(ROOM_SET).and_then(|it| Content::from_text(it.as_str()?)) {
                clip.board = Some(board);
            }
            clip.selection.keep_existing(clip.level.map());
            if clip.selection.is_empty() { None } else { Some(clip) }
        };
        read().ok_or_else(|| Refused::new("The clipboard holds no rooms, things or tiles."))
    }

    /// Pastes it with its top left corner at `at`, or else beside where it was, and selects what was pasted.
    pub fn paste(&self, document: &mut Document, at: Option<Place>) -> Result<(), Refused> {
        self.put(document, &format!("Paste {}", self.selection.describe()), at)
    }

    pub(crate) fn put(&self, document: &mut Document, name: &str, at: Option<Place>) -> Result<(), Refused> {
        document.commit();
        let pasted = document.change(name, |content| {
            content.meta_mut().defs.adopt(&self.level.meta().defs);
            if let (Content::RoomSet(board), Some(own)) = (&mut *content, &self.board) {
                board.adopt(own);
            }
            let source = self.fitted_to(content)?;
            if self.selection.has_rooms() {
                paste_rooms(content.map_mut()?, source, at.map(|place| place.room))
            } else {
                paste_objects(content.map_mut()?, &source, &self.selection, at)
            }
        });
        let Some(selection) = pasted.filter(|selection| !selection.is_empty()) else {
            document.revert();
            return Err(Refused::new("There is no place for that here."));
        };
        document.select(selection);
        document.commit();
        Ok(())
    }

    /// Its rooms, less all that `content` cannot hold, and less the roles and ids that are in use there.
    fn fitted_to(&self, content: &Content) -> Option<RoomMap> {
        let mut source = self.level.map()?.clone();
        let target = content.map()?;
        if self.selection.has_rooms() {
            let others =
                source.rooms.iter().map(|room| room.at).filter(|&it| !self.selection.contains(Target::Room(it)));
            let others = others.collect();
            map::remove_rooms(&mut source, &others);
            map::resize_rooms(&mut source, target.room_size);
        }
        let in_use: BTreeSet<&str> = map::ids(target).collect();
        map::each_extra(&mut source, |extra| {
            if extra.id().is_some_and(|id| in_use.contains(id)) {
                extra.set_id(None);
            }
        });
        for room in &mut source.rooms {
            fit_room(room, content);
        }
        if let Content::Level(Level::Stage(_)) = content {
            source.stairs.clear();
            for door in &mut source.doors {
                door.kind = DoorKind::Open;
                door.gate = WayGate::default();
            }
        }
        Some(source)
    }
}

fn fit_room(room: &mut Room, content: &Content) {
    room.floor.follow(&content.meta().defs);
    if matches!(content, Content::RoomSet(_)) {
        return;
    }
    for tile in Tile::all_within(room.floor.size()) {
        if content.terrain_of(room.floor.mark(tile)).is_none() {
            room.floor.set(tile, if room.floor.get(tile).is_walkable() { Terrain::Floor } else { Terrain::Solid });
        }
    }
    let is_spot = |kind: &ThingKind| matches!(kind, ThingKind::Marker(_)) && RoomBoard::spot_kind(kind).is_some();
    room.things.retain(|thing| content.takes(&Stamp::Thing(thing.kind.clone())) && !is_spot(&thing.kind));
    let is_free =
        |role| content.takes(&Stamp::Role(role)) && content.map().is_some_and(|it| it.find_role(role).is_none());
    room.role = room.role.filter(|&role| is_free(role));
    if room.role.is_none() {
        room.spot = None;
        room.boss = None;
    }
    if matches!(content, Content::Level(Level::Stage(_))) {
        room.section = None;
        room.strength = 1;
        room.ambush = false;
        room.cluster_name = None;
    }
}

/// Puts the rooms as near to `wanted` as they all find free cells.
fn paste_rooms(target: &mut RoomMap, mut source: RoomMap, wanted: Option<Cell>) -> Option<Selection> {
    let least = Bounds::enclosing(source.rooms.iter().map(|room| [room.at.x.into(), room.at.y.into()]))?.least;
    let corner = Cell::new(least[0] as i32, least[1] as i32);
    let moved = |cell: Cell, to: Cell| to.shifted(cell.x.wrapping_sub(corner.x), cell.y.wrapping_sub(corner.y));
    let wanted = wanted.unwrap_or(corner);
    let grid = target.grid;
    let mut corners: Vec<Cell> = Cell::all_within(Size::new(grid.width + 1, grid.height + 1)).collect();
    corners.sort_by_key(|&cell| (cell.steps_to(wanted), !cell.is_within(grid), cell < wanted));
    let is_free = |cell| map::can_hold(cell) && map::room_at(target, cell).is_none();
    let to = corners.into_iter().find(|&to| source.rooms.iter().all(|room| is_free(moved(room.at, to))))?;
    if target.rooms.len() + source.rooms.len() > RoomMap::MOST_ROOMS {
        return None;
    }
    for room in &mut source.rooms {
        room.at = moved(room.at, to);
        grow_to_hold(target, room.at);
    }
    for door in &mut source.doors {
        door.between = door.between.map(|cell| moved(cell, to));
        door.gate.follow_rooms(|cell| moved(cell, to));
    }
    for stairs in &mut source.stairs {
        stairs.from.room = moved(stairs.from.room, to);
        stairs.to.room = moved(stairs.to.room, to);
        stairs.gate.follow_rooms(|cell| moved(cell, to));
    }
    let selection = Selection::of_all_rooms(&source);
    target.rooms.append(&mut source.rooms);
    target.doors.append(&mut source.doors);
    target.stairs.append(&mut source.stairs);
    target.sort();
    Some(selection)
}

fn paste_objects(
    target: &mut RoomMap,
    source: &RoomMap,
    selection: &Selection,
    at: Option<Place>,
) -> Option<Selection> {
    let points = selection.iter().filter_map(Target::place).map(|place| place.point(source.room_size));
    let objects = CopiedObjects { source, selection, bounds: Bounds::enclosing(points)? };
    let corner = objects.landing_corner(target, at)?;
    Some(objects.copy_to(target, corner))
}

/// The things and tiles of a clip, and the box round them.
struct CopiedObjects<'a> {
    source: &'a RoomMap,
    selection: &'a Selection,
    bounds: Bounds,
}

impl CopiedObjects<'_> {
    fn old_corner(&self) -> Place {
        Place::at_point(self.bounds.least, self.source.room_size)
    }

    /// Where `object` lands in rooms of `size`, when the box's top left is at `corner`.
    fn landing(&self, object: Target, corner: Place, size: Size) -> Target {
        object.moved(|place| corner.shifted(self.old_corner().offset_to(place, self.source.room_size), size))
    }

    /// Where the box's top left goes: to `wanted` if that is in a room, or else to a clear place beside where it was.
    fn landing_corner(&self, target: &RoomMap, wanted: Option<Place>) -> Option<Place> {
        let size = target.room_size;
        let extent @ [width, height] = self.bounds.extent();
        if let Some(wanted) = wanted
            && map::room_at(target, wanted.room).is_some()
        {
            return Some(kept_in_room(wanted, extent, size));
        }
        let beside = [[0, 0], [width, 0], [0, height], [-width, 0], [0, -height]];
        let mut corners = beside.into_iter().map(|offset| self.old_corner().shifted(offset, size));
        corners.find(|&corner| self.is_clear(target, corner))
    }

    fn is_clear(&self, target: &RoomMap, corner: Place) -> bool {
        self.selection.iter().filter(|object| object.place().is_some()).all(|object| {
            let landed = self.landing(object, corner, target.room_size);
            let is_tile = matches!(landed, Target::Tile(_));
            let is_taken = if is_tile { self.selection.contains(landed) } else { landed.exists(target) };
            map::room_at(target, landed.room()).is_some() && !is_taken
        })
    }

    /// Gives the copies, which float over what they cover.
    fn copy_to(&self, target: &mut RoomMap, corner: Place) -> Selection {
        let size = target.room_size;
        let beneath = map::Beneath::of(target, self.selection.iter().map(|old| self.landing(old, corner, size)));
        let mut pasted = Vec::new();
        for old in self.selection.iter() {
            let new = self.landing(old, corner, size);
            let Some(from) = old.place() else { continue };
            let Some(place) = new.place() else { continue };
            if let (Target::Tile(_), Some(tile)) = (old, map::LiftedTile::of(self.source, from)) {
                tile.put(target, place);
            } else if let Some(mut thing) = old.thing(self.source).cloned() {
                thing.at = place.tile;
                map::put_thing(target, place.room, thing);
            } else {
                continue;
            }
            pasted.push(new);
        }
        pasted.into_iter().filter(|new| new.exists(target)).collect::<Selection>().floating_over(beneath)
    }
}

/// Moves a corner up and left until what hangs from it stays in the room, if it is small enough to.
fn kept_in_room(corner: Place, extent: Point, size: Size) -> Place {
    let kept = |at: i32, extent: i64, side: i32| i64::from(at).min(i64::from(side) - extent).max(0) as i32;
    let Tile { x, y } = corner.tile;
    Place::new(corner.room, Tile::new(kept(x, extent[0], size.width), kept(y, extent[1], size.height)))
}
