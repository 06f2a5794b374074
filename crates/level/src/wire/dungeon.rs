//! The dungeon file.

use levelsmith_base::{self as base, Boss, Color, Defs, Meta, Role, RoomMap, Size, Span};
use levelsmith_dungeon::{Difficulty, Dungeon, RuleSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::decoration::{DecorRun, read_decoration, write_decoration};
use super::derived::Derived;
use super::gates::{self, ConditionTrees};
use super::head::Whole;
use super::own_data::{OwnData, read_extra, write_extra};
use super::rooms::{self, GridSize, RoomSize, Rooms};
use super::things::{DungeonThing, needs_of};
use super::tile_layers::{EngineTiles, EngineTileset};
use super::values::{AtMost, Named, Point, Ranged, each, ignored, unless_empty, vocabularies};
use super::version::Version;
use super::ways::{DungeonDoor, Staircase};
use crate::json::{Fault, Within};
use crate::{FileKind, LevelKind};

vocabularies! { Boss: "boss", Difficulty: "difficulty", RuleSet: "set of rules", }

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body<'a> {
    difficulty: Named<Difficulty>,
    /// `free` drops the rules that only describe Levelsmith's own game; `classic` when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Named<RuleSet>>,
    /// The map's width and height, in cells.
    grid: GridSize,
    /// The width and height of every room's floor, in tiles, without its walls.
    room_size: RoomSize,
    limits: Limits,
    rooms: Rooms<DungeonRoom<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doors: Option<Vec<DungeonDoor<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stairs: Option<Vec<Staircase<'a>>>,
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    tilesets: Option<Vec<EngineTileset>>,
}

/// The bounds that the dungeon promises to keep.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Limits {
    /// The least and the most rooms.
    rooms: [u32; 2],
    /// The most staircases.
    stairs: u32,
    /// The most enemies in a room.
    enemies: u32,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct DungeonRoom<'a> {
    /// Its cell on the grid.
    at: Point,
    /// The designer's own name for it, unique in the level.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Named<Role>>,
    /// Of the boss room: which boss it holds; the usual one when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<Named<Boss>>,
    /// The tile of the hero, boss or chalice; the middle when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    spot: Option<Point>,
    /// The colour of its section; the open section when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    section: Option<Named<Color>>,
    /// How strong all of its enemies are; 1 when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<Ranged<1, 99>>,
    /// Whether every way out shuts until its enemies are dead.
    #[serde(skip_serializing_if = "Option::is_none")]
    ambush: Option<bool>,
    /// Whether regenerating leaves it as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pinned: Option<bool>,
    /// The name of the pre-made room that it came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    template: Option<String>,
    /// The id of the mission's place that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    /// A name for its cluster, which is called what the first of its rooms that has one says.
    #[serde(skip_serializing_if = "Option::is_none")]
    cluster_name: Option<String>,
    /// The designer's own data.
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
    /// One string a row: `.` floor, `#` solid, `~` water, `^` spikes, `B` a movable block.
    tiles: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decoration: Option<Vec<DecorRun>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(extend("allOf" = [{"items": {"required": ["at"]}}]))]
    things: Option<Vec<DungeonThing<'a>>>,
    #[serde(default, deserialize_with = "ignored", skip_serializing_if = "Option::is_none")]
    derived: Option<Box<Derived>>,
}

impl<'a> Body<'a> {
    /// `dungeon` must be sorted.
    pub(super) fn of(dungeon: &'a Dungeon) -> Whole<'a, Self> {
        let Dungeon { map, limits, .. } = dungeon;
        let room_size = rooms::write_size(map.room_size);
        let body = Self {
            difficulty: Named(dungeon.difficulty),
            rules: (dungeon.rules != RuleSet::Classic).then_some(Named(dungeon.rules)),
            grid: rooms::write_size(map.grid),
            room_size,
            limits: Limits {
                rooms: [limits.rooms.least, limits.rooms.most],
                stairs: limits.stairs,
                enemies: limits.enemies,
            },
            rooms: AtMost(map.rooms.iter().map(|room| DungeonRoom::of(room, rooms::read_size(room_size))).collect()),
            doors: unless_empty(map.doors.iter().map(DungeonDoor::of)),
            stairs: unless_empty(map.stairs.iter().map(Staircase::of)),
            tilesets: None,
        };
        Whole::declaring(FileKind::Dungeon, &dungeon.meta, &rooms::declaring_all(&dungeon.meta.defs, map), body)
            .needing(Version::of_dungeon(dungeon))
            .needing(Version::of_origin(LevelKind::Dungeon, &dungeon.meta))
    }

    /// With every default, and what engines would otherwise work out. `dungeon` must be sorted.
    pub(super) fn spelt_out(dungeon: &'a Dungeon) -> Whole<'a, Self> {
        let Whole { head, mut body } = Self::of(dungeon);
        // Version 1 has no such field.
        if Version::of_dungeon(dungeon) > Version::One {
            body.rules = Some(Named(dungeon.rules));
        }
        let trees = ConditionTrees::of(&dungeon.map);
        for (wire, door) in body.doors.get_or_insert_default().iter_mut().zip(&dungeon.map.doors) {
            wire.needs_tree = trees.field(door.gate.needs.as_ref());
        }
        for (wire, stairs) in body.stairs.get_or_insert_default().iter_mut().zip(&dungeon.map.stairs) {
            wire.needs_tree = trees.field(stairs.gate.needs.as_ref());
        }
        for ((wire, room), derived) in body.rooms.0.iter_mut().zip(&dungeon.map.rooms).zip(Derived::of_dungeon(dungeon))
        {
            wire.spot = wire.spot.or(room.role_spot().map(Point::from));
            wire.strength = Some(Ranged::nearest(room.strength));
            wire.ambush = Some(room.ambush);
            wire.pinned = Some(room.pinned);
            for (wire, thing) in wire.things.get_or_insert_default().iter_mut().zip(&room.things) {
                wire.needs_tree = trees.field(needs_of(thing));
            }
            wire.derived = Some(Box::new(derived));
        }
        Whole { head, body }
    }

    pub(super) fn add_tiles(&mut self, tiles: EngineTiles) {
        self.tilesets = Some(tiles.tilesets);
        Derived::add_layers(self.rooms.0.iter_mut().filter_map(|room| room.derived.as_deref_mut()), tiles.rooms);
    }

    pub(super) fn into_dungeon(self, meta: Meta) -> Result<Dungeon, Fault> {
        let size = rooms::read_size(self.room_size);
        let mut map = RoomMap::new(rooms::read_size(self.grid), size);
        map.rooms = each(Some(self.rooms.0), |room| room.into_room(size, &meta.defs)).within("rooms")?;
        map.doors = each(self.doors, DungeonDoor::into_door).within("doors")?;
        map.stairs = each(self.stairs, Staircase::into_staircase).within("stairs")?;
        gates::respell_names(&mut map, &meta.defs);
        map.sort();
        let Limits { rooms: [least, most], stairs, enemies } = self.limits;
        let limits = levelsmith_dungeon::Limits::new(Span::new(least, most), stairs, enemies);
        let mut dungeon = Dungeon::new(self.difficulty.0, limits, map);
        dungeon.rules = self.rules.map_or(RuleSet::Classic, |rules| rules.0);
        dungeon.meta = meta;
        Ok(dungeon)
    }
}

impl<'a> DungeonRoom<'a> {
    fn of(room: &'a base::Room, size: Size) -> Self {
        let (id, props) = write_extra(&room.extra);
        Self {
            at: room.at.into(),
            id,
            role: room.role.map(Named),
            boss: room.named_boss().map(Named),
            spot: room.spot.map(Point::from),
            section: room.section.map(Named),
            strength: (room.strength > 1).then(|| Ranged::nearest(room.strength)),
            ambush: room.ambush.then_some(true),
            pinned: room.pinned.then_some(true),
            template: room.template.as_deref().map(str::to_owned),
            place: room.place.as_deref().map(str::to_owned),
            cluster_name: room.cluster_name.as_deref().map(str::to_owned),
            props,
            tiles: rooms::write_floor(&room.floor, size),
            decoration: write_decoration(&room.decoration, size),
            things: unless_empty(room.things.iter().map(DungeonThing::of)),
            derived: None,
        }
    }

    fn into_room(self, size: Size, defs: &Defs) -> Result<base::Room, Fault> {
        let mut room = base::Room::new(self.at.into(), rooms::read_floor(&self.tiles, size, defs)?);
        room.role = self.role.map(|role| role.0);
        room.boss = self.boss.map(|boss| boss.0);
        if room.role != Some(Role::Boss) {
            rooms::unwanted(room.boss, "boss", r#"the room whose "role" is "boss""#)?;
        }
        room.spot = self.spot.map(Into::into);
        room.section = self.section.map(|color| color.0);
        room.strength = self.strength.map_or(1, |strength| strength.0 as u8);
        room.ambush = self.ambush.unwrap_or_default();
        room.pinned = self.pinned.unwrap_or_default();
        room.template = self.template.map(Into::into);
        room.place = self.place.map(Into::into);
        room.cluster_name = self.cluster_name.map(Into::into);
        room.things = each(self.things, |thing| thing.into_thing_in_room(defs)).within("things")?;
        room.decoration = read_decoration(self.decoration, size)?;
        room.extra = read_extra(self.id, self.props);
        Ok(room)
    }
}
