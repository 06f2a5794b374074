//! The stage file.

use levelsmith_base::{self as base, Defs, DoorKind, Meta, Role, RoomMap, Size, ThingKind};
use levelsmith_stage::Stage;
use levelsmith_stage::game::Breed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::decoration::{DecorRun, read_decoration, write_decoration};
use super::derived::Derived;
use super::head::Whole;
use super::own_data::{OwnData, read_extra, write_extra};
use super::rooms::{self, GridSize, RoomSize, Rooms, needed, unwanted};
use super::tile_layers::{EngineTiles, EngineTileset};
use super::values::{AtMost, Named, Point, each, field_of, ignored, unless_empty, words};
use super::version::Version;
use crate::json::{Fault, Within};
use crate::{FileKind, LevelKind};

words!(StageRole "role in a stage" { Start });
words!(ThingType "type of thing in a stage" { Exit, Chest, Spawner, Marker });
words!(PackBreed "breed that a stage can favour" { Shade, Imp, Seer, Ram, Brute });

impl PackBreed {
    const ALL: [(Self, Breed); 5] = [
        (Self::Shade, Breed::Shade),
        (Self::Imp, Breed::Imp),
        (Self::Seer, Breed::Seer),
        (Self::Ram, Breed::Ram),
        (Self::Brute, Breed::Brute),
    ];
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body<'a> {
    /// The map's width and height, in cells.
    grid: GridSize,
    /// The width and height of every room's floor, in tiles, without its walls.
    room_size: RoomSize,
    /// The least number of doors between the start and an exit.
    exit_depth: u32,
    /// The breeds that come sooner and more often than usual, and whose tricks the warden borrows.
    #[serde(skip_serializing_if = "Option::is_none")]
    breeds: Option<Vec<Named<PackBreed>>>,
    rooms: Rooms<StageRoom<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doors: Option<Vec<StageDoor<'a>>>,
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    tilesets: Option<Vec<EngineTileset>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct StageRoom<'a> {
    /// Its cell on the grid.
    at: Point,
    /// The designer's own name for it, unique in the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Named<StageRole>>,
    /// The tile on which the hero starts; the middle when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    spot: Option<Point>,
    /// Whether regenerating leaves it as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pinned: Option<bool>,
    /// The name of the pre-made room that it came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    template: Option<String>,
    /// The designer's own data.
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
    /// One string a row: `.` floor, `#` solid, `~` water.
    tiles: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decoration: Option<Vec<DecorRun>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    things: Option<Vec<StageThing<'a>>>,
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    derived: Option<Box<Derived>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(extend("allOf" = [field_of("name", &["marker"])]))]
struct StageThing<'a> {
    /// Its tile.
    at: Point,
    r#type: Named<ThingType>,
    /// Of a marker: any text.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct StageDoor<'a> {
    /// The cells of two rooms that share a wall.
    between: [Point; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
}

impl<'a> Body<'a> {
    /// `stage` must be sorted.
    pub(super) fn of(stage: &'a Stage) -> Whole<'a, Self> {
        let map = &stage.map;
        let room_size = rooms::write_size(map.room_size);
        let favoured = PackBreed::ALL.into_iter().filter(|(_, breed)| stage.breeds.contains(breed));
        let body = Self {
            grid: rooms::write_size(map.grid),
            room_size,
            exit_depth: stage.exit_depth,
            breeds: unless_empty(favoured.map(|(name, _)| Named(name))),
            rooms: AtMost(map.rooms.iter().map(|room| StageRoom::of(room, rooms::read_size(room_size))).collect()),
            doors: unless_empty(map.doors.iter().map(StageDoor::of)),
            tilesets: None,
        };
        let defs = rooms::declaring_tiles(&stage.meta.defs, map.rooms.iter().map(|room| &room.floor));
        Whole::declaring(FileKind::Stage, &stage.meta, &defs, body)
            .needing(Version::of_stage(stage))
            .needing(Version::of_origin(LevelKind::Stage, &stage.meta))
    }

    /// With every default, and what engines would otherwise work out. `stage` must be sorted.
    pub(super) fn spelt_out(stage: &'a Stage) -> Whole<'a, Self> {
        let Whole { head, mut body } = Self::of(stage);
        body.doors.get_or_insert_default();
        for ((wire, room), derived) in body.rooms.0.iter_mut().zip(&stage.map.rooms).zip(Derived::of_map(&stage.map)) {
            wire.spot = wire.spot.or(room.role_spot().map(Point::from));
            wire.pinned = Some(room.pinned);
            wire.things.get_or_insert_default();
            wire.derived = Some(Box::new(derived));
        }
        Whole { head, body }
    }

    pub(super) fn add_tiles(&mut self, tiles: EngineTiles) {
        self.tilesets = Some(tiles.tilesets);
        Derived::add_layers(self.rooms.0.iter_mut().filter_map(|room| room.derived.as_deref_mut()), tiles.rooms);
    }

    pub(super) fn into_stage(self, meta: Meta) -> Result<Stage, Fault> {
        let size = rooms::read_size(self.room_size);
        let mut map = RoomMap::new(rooms::read_size(self.grid), size);
        map.rooms = each(Some(self.rooms.0), |room| room.into_room(size, &meta.defs)).within("rooms")?;
        map.doors = self.doors.into_iter().flatten().map(StageDoor::into_door).collect();
        map.sort();
        let mut stage = Stage::new(self.exit_depth, map);
        let named = self.breeds.unwrap_or_default();
        for (name, breed) in PackBreed::ALL {
            if named.contains(&Named(name)) {
                stage.breeds.insert(breed);
            }
        }
        stage.meta = meta;
        Ok(stage)
    }
}

impl<'a> StageRoom<'a> {
    fn of(room: &'a base::Room, size: Size) -> Self {
        let (id, props) = write_extra(&room.extra);
        Self {
            at: room.at.into(),
            id,
            role: (room.role == Some(Role::Start)).then_some(Named(StageRole::Start)),
            spot: room.spot.map(Point::from),
            pinned: room.pinned.then_some(true),
            template: room.template.as_deref().map(str::to_owned),
            props,
            tiles: rooms::write_floor(&room.floor, size),
            decoration: write_decoration(&room.decoration, size),
            things: unless_empty(room.things.iter().map(StageThing::of)),
            derived: None,
        }
    }

    fn into_room(self, size: Size, defs: &Defs) -> Result<base::Room, Fault> {
        let mut room = base::Room::new(self.at.into(), rooms::read_floor(&self.tiles, size, defs)?);
        room.role = self.role.map(|Named(StageRole::Start)| Role::Start);
        room.spot = self.spot.map(Into::into);
        room.pinned = self.pinned.unwrap_or_default();
        room.template = self.template.map(Into::into);
        room.things = each(self.things, StageThing::into_thing).within("things")?;
        room.decoration = read_decoration(self.decoration, size)?;
        room.extra = read_extra(self.id, self.props);
        Ok(room)
    }
}

impl<'a> StageThing<'a> {
    fn of(thing: &'a base::Thing) -> Self {
        let (id, props) = write_extra(&thing.extra);
        let (r#type, name) = match &thing.kind {
            ThingKind::Exit => (ThingType::Exit, None),
            ThingKind::Chest => (ThingType::Chest, None),
            ThingKind::Spawner => (ThingType::Spawner, None),
            ThingKind::Marker(_)
            | ThingKind::Hazard(_)
            | ThingKind::Switch { .. }
            | ThingKind::Enemy(_)
            | ThingKind::Key(_)
            | ThingKind::Item(_) => (ThingType::Marker, Some(rooms::marker_name(&thing.kind))),
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        Self { at: thing.at.into(), r#type: Named(r#type), name, id, props }
    }

    fn into_thing(mut self) -> Result<base::Thing, Fault> {
        let kind = match self.r#type.0 {
            ThingType::Exit => ThingKind::Exit,
            ThingType::Chest => ThingKind::Chest,
            ThingType::Spawner => ThingKind::Spawner,
            ThingType::Marker => ThingKind::Marker(needed(self.name.take(), "name", "a marker")?.into()),
        };
        unwanted(self.name, "name", "a marker")?;
        let mut thing = base::Thing::new(self.at.into(), kind);
        thing.extra = read_extra(self.id, self.props);
        Ok(thing)
    }
}

impl<'a> StageDoor<'a> {
    fn of(door: &'a base::Door) -> Self {
        let (id, props) = write_extra(&door.extra);
        Self { between: door.between.map(Point::from), id, props }
    }

    fn into_door(self) -> base::Door {
        let mut door = base::Door::new(self.between[0].into(), self.between[1].into(), DoorKind::Open);
        door.extra = read_extra(self.id, self.props);
        door
    }
}
