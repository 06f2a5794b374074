//! Pre-made rooms for the dungeon and stage generators.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::names::named;
use crate::{
    Decoration, Direction, Extra, Floor, Meta, Name, Refusal, Rule, Sides, Size, Species, Terrain, Thing, Tile,
    nearest_name,
};

/// Pre-made rooms of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomSet {
    /// Its name, `props` and `defs`.
    pub meta: Meta,
    /// The size of every room's floor.
    pub room_size: Size,
    /// The rooms.
    pub rooms: Vec<Template>,
}

impl RoomSet {
    /// A set with no room in it.
    pub fn new(room_size: Size) -> Self {
        Self { meta: Meta::default(), room_size, rooms: Vec::new() }
    }

    /// Refuses a tag that no room has. A mistyped one would otherwise select nothing, or leave out nothing, in silence.
    pub fn check_tags<'a>(&self, tags: impl IntoIterator<Item = &'a String>) -> Result<(), Refusal> {
        let is_unknown = |tag: &&String| !self.rooms.iter().any(|room| room.has_tag(&[tag]));
        let Some(unknown) = tags.into_iter().find(is_unknown) else { return Ok(()) };
        let nearest = nearest_name(unknown, self.rooms.iter().flat_map(|room| &room.tags).map(String::as_str));
        let remedy = nearest.map_or("Leave the tag out.".to_owned(), |tag| format!("The nearest tag is {tag:?}."));
        Err(Refusal::new(format!("No room of the set is tagged {unknown:?}."), remedy))
    }
}

/// Something in a room set for which a generator would refuse it.
#[derive(Clone, Debug)]
pub struct SetFault {
    /// The place in [`RoomSet::rooms`] of the room at fault. There is none when the set lacks a room.
    pub template: Option<usize>,
    /// The rule that a level would break.
    pub rule: Rule,
    /// What the generator says.
    pub refusal: Refusal,
}

/// A pre-made room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Template {
    /// Its name, unique in the set.
    pub name: Arc<str>,
    /// How often it is picked, among the rooms that fit. 0 is never.
    pub weight: u32,
    /// Free words that settings select by. `start`, `boss` and `chalice` keep it for a room of that role.
    pub tags: Vec<String>,
    /// The sides on which it may have a door.
    pub doors: Sides,
    /// Whether it may be mirrored left to right.
    pub mirror_x: bool,
    /// Whether it may be mirrored top to bottom.
    pub mirror_y: bool,
    /// Its tiles.
    pub floor: Floor,
    /// Its decoration, which is copied into each room that is made from it.
    pub decoration: Decoration,
    /// Where a generator may put things.
    pub spots: Vec<Spot>,
    /// The enemies that always stand on some of its enemy spots. A tile with no such spot counts for nothing here.
    pub species: BTreeMap<Tile, Name<Species>>,
    /// Markers, which are copied into each room that is made from it.
    pub markers: Vec<Thing>,
    /// The designer's `props`, which are copied too.
    pub extra: Extra,
}

impl Template {
    /// A room of weight 1 that takes a door on any side and is never mirrored.
    pub fn new(name: &str, floor: Floor) -> Self {
        Self {
            name: name.into(),
            weight: 1,
            tags: Vec::new(),
            doors: Sides::ALL,
            mirror_x: false,
            mirror_y: false,
            floor,
            decoration: Decoration::default(),
            spots: Vec::new(),
            species: BTreeMap::new(),
            markers: Vec::new(),
            extra: Extra::default(),
        }
    }

    /// Whether it has one of `tags`, in any letter case.
    pub fn has_tag(&self, tags: &[impl AsRef<str>]) -> bool {
        tags.iter().any(|tag| self.tags.iter().any(|own| own.eq_ignore_ascii_case(tag.as_ref())))
    }

    /// The species of the enemy that always stands on `spot`, if one does.
    #[doc(hidden)]
    pub fn species_on(&self, spot: Spot) -> Option<&Name<Species>> {
        if spot.kind == SpotKind::Enemy { self.species.get(&spot.at) } else { None }
    }

    /// The room itself, then the mirror images that it allows. They have no ids, as a level may use each many times.
    pub fn images(&self) -> Vec<Self> {
        let mut images = vec![self.image(false, false)];
        if self.mirror_y {
            images.push(self.image(false, true));
        }
        if self.mirror_x {
            images.push(self.image(true, false));
        }
        if self.mirror_x && self.mirror_y {
            images.push(self.image(true, true));
        }
        images
    }

    /// The weight of each of its [`Template::images`], in quarters, so that together they weigh as much as it does.
    #[doc(hidden)]
    pub fn weight_of_an_image(&self) -> u64 {
        let share = |is_mirrored| if is_mirrored { 1 } else { 2 };
        u64::from(self.weight) * share(self.mirror_x) * share(self.mirror_y)
    }

    /// The sides on which it may have a door, and has plain floor in front of that.
    #[doc(hidden)]
    pub fn usable_sides(&self) -> Sides {
        let size = self.floor.size();
        self.doors.iter().filter(|&side| self.floor.get(size.doorstep(side)) == Terrain::Floor).collect()
    }

    fn image(&self, flip_x: bool, flip_y: bool) -> Self {
        let size = self.floor.size();
        let across = |flips, at: i32, side: i32| if flips { (side - 1).saturating_sub(at) } else { at };
        let flip = |tile: Tile| Tile::new(across(flip_x, tile.x, size.width), across(flip_y, tile.y, size.height));
        let turn = |side: Direction| {
            let flips = if matches!(side, Direction::Left | Direction::Right) { flip_x } else { flip_y };
            if flips { side.opposite() } else { side }
        };
        let mut image = self.clone();
        if flip_x || flip_y {
            image.floor = self.floor.remapped(size, flip);
            image.decoration = self.decoration.mirrored(size, flip_x, flip_y);
        }
        image.doors = self.doors.iter().map(turn).collect();
        for spot in &mut image.spots {
            spot.at = flip(spot.at);
        }
        image.species = self.species.iter().map(|(&at, species)| (flip(at), species.clone())).collect();
        image.extra.set_id(None);
        for marker in &mut image.markers {
            marker.at = flip(marker.at);
            marker.extra.set_id(None);
        }
        image
    }
}

/// A tile that a pre-made room marks for a kind of thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    /// The tile.
    pub at: Tile,
    /// What may go there.
    pub kind: SpotKind,
}

named! {
    /// What a spot is for. `role` takes the hero, boss or chalice, and `treasure` a key or an item.
    #[non_exhaustive]
    SpotKind { Role, Enemy, Treasure, Stairs, Spawner, Chest, Exit }
}
