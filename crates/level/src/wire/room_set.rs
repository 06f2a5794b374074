//! The room-set file.

use levelsmith_base::{self as base, Defs, Direction, Meta, RoomSet, Sides, Size, SpotKind, ThingKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::declarations::resolve;
use super::decoration::{DecorRun, read_decoration, write_decoration};
use super::head::Whole;
use super::own_data::{OwnData, read_extra, write_extra};
use super::rooms::{self, RoomSize, Rooms};
use super::values::{AtMost, Named, Point, each, named, unless_empty, unnamed, words};
use super::version::Version;
use crate::FileKind;
use crate::json::{Fault, Within};

words!(Axis "way to mirror" { X, Y });

#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Body<'a> {
    /// The width and height of every room's floor, in tiles, without its walls.
    room_size: RoomSize,
    rooms: Rooms<Template<'a>>,
}

/// A pre-made room.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Template<'a> {
    /// Its name, unique in the set.
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// How often it is picked, among the rooms that fit; 1 when absent, and 0 for never.
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<u32>,
    /// Words that settings select by. `start`, `boss` and `chalice` keep it for a room of that role.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tags: Vec<String>,
    /// The sides on which it may have a door; all four when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    doors: Option<Vec<Named<Direction>>>,
    /// How it may be mirrored: `x` is left to right, and `y` top to bottom.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mirror: Vec<Named<Axis>>,
    /// The designer's own data, which is copied to each room that is made from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
    /// One string a row, as in a level.
    tiles: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decoration: Option<Vec<DecorRun>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spots: Option<Vec<Spot>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    markers: Option<Vec<Marker<'a>>>,
}

/// A tile on which a generator may put a thing.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Spot {
    at: Point,
    r#type: Named<SpotKind>,
    /// Of an enemy spot: the enemy that always stands on it. A built-in species, or one declared in `defs`.
    #[serde(skip_serializing_if = "Option::is_none")]
    species: Option<String>,
}

/// A marker, which is copied to each room that is made from the template.
#[derive(Serialize, Deserialize, JsonSchema)]
struct Marker<'a> {
    at: Point,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    props: Option<OwnData<'a>>,
}

impl<'a> Body<'a> {
    pub(super) fn of(set: &'a RoomSet) -> Whole<'a, Self> {
        let room_size = rooms::write_size(set.room_size);
        let templates = set.rooms.iter().map(|room| Template::of(room, rooms::read_size(room_size))).collect();
        let mut defs = rooms::declaring_tiles(&set.meta.defs, set.rooms.iter().map(|room| &room.floor));
        for species in set.rooms.iter().flat_map(|room| room.spots.iter().filter_map(|&spot| room.species_on(spot))) {
            rooms::declare_species(&mut defs, species);
        }
        Whole::declaring(FileKind::RoomSet, &set.meta, &defs, Self { room_size, rooms: AtMost(templates) })
            .needing(Version::of_templates(set))
    }

    pub(super) fn into_room_set(self, meta: Meta) -> Result<RoomSet, Fault> {
        let mut set = RoomSet::new(rooms::read_size(self.room_size));
        set.rooms = each(Some(self.rooms.0), |room| room.into_template(set.room_size, &meta.defs)).within("rooms")?;
        set.meta = meta;
        Ok(set)
    }
}

impl Spot {
    fn add_to(self, room: &mut base::Template, defs: &Defs) -> Result<(), Fault> {
        let spot = base::Spot { at: self.at.into(), kind: self.r#type.0 };
        room.spots.push(spot);
        if spot.kind != SpotKind::Enemy {
            return rooms::unwanted(self.species, "species", "an enemy spot");
        }
        if let Some(species) = self.species {
            room.species.insert(spot.at, resolve(&species, &defs.species).within("species")?);
        }
        Ok(())
    }
}

// Rooms, spots and markers keep the designer's order, as what a seed gives depends on it.
impl<'a> Template<'a> {
    fn of(room: &'a base::Template, size: Size) -> Self {
        let (id, props) = write_extra(&room.extra);
        let marker = |thing: &'a base::Thing| {
            let (id, props) = write_extra(&thing.extra);
            Marker { at: thing.at.into(), name: rooms::marker_name(&thing.kind), id, props }
        };
        let spot = |&spot: &base::Spot| Spot {
            at: spot.at.into(),
            r#type: Named(spot.kind),
            species: room.species_on(spot).map(ToString::to_string),
        };
        let mut mirror = Vec::new();
        if room.mirror_x {
            mirror.push(Named(Axis::X));
        }
        if room.mirror_y {
            mirror.push(Named(Axis::Y));
        }
        Self {
            name: room.name.to_string(),
            id,
            weight: (room.weight != 1).then_some(room.weight),
            tags: room.tags.clone(),
            doors: (room.doors != Sides::ALL).then(|| named(room.doors.iter())),
            mirror,
            props,
            tiles: rooms::write_floor(&room.floor, size),
            decoration: write_decoration(&room.decoration, size),
            spots: unless_empty(room.spots.iter().map(spot)),
            markers: unless_empty(room.markers.iter().map(marker)),
        }
    }

    fn into_template(self, size: Size, defs: &Defs) -> Result<base::Template, Fault> {
        let mut room = base::Template::new(&self.name, rooms::read_floor(&self.tiles, size, defs)?);
        room.weight = self.weight.unwrap_or(1);
        room.tags = self.tags;
        room.doors = self.doors.map_or(Sides::ALL, unnamed);
        room.mirror_x = self.mirror.contains(&Named(Axis::X));
        room.mirror_y = self.mirror.contains(&Named(Axis::Y));
        each(self.spots, |spot| spot.add_to(&mut room, defs)).within("spots")?;
        for marker in self.markers.unwrap_or_default() {
            let mut thing = base::Thing::new(marker.at.into(), ThingKind::Marker(marker.name.into()));
            thing.extra = read_extra(marker.id, marker.props);
            room.markers.push(thing);
        }
        room.decoration = read_decoration(self.decoration, size)?;
        room.extra = read_extra(self.id, self.props);
        Ok(room)
    }
}
