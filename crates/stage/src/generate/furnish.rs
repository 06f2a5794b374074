//! Which pre-made room each place gets, and what stands in it.

use std::collections::BTreeMap;

use levelsmith_base::{Cell, Chance, Role, Room, Seed, Sides, SpotKind, Theme, Thing, ThingKind, Tile};

use super::catalog::{Catalog, TemplateImage};
use super::decorate::decorate;
use super::layout::Place;
use super::look::room_tag;
use crate::model::{free_tile, has_exit, is_free};

/// Chances in 100: what each step of depth adds, and the most.
const EXIT_CHANCE_PER_DEPTH: u32 = 10;
const MOST_EXIT_CHANCE: u32 = 50;
const CHEST_CHANCE_PER_DEPTH: u32 = 1;
const MOST_CHEST_CHANCE: u32 = 7;
/// A pre-made room with the tag of the stage's theme has this many times its weight.
const THEMED_WEIGHT_FACTOR: u32 = 12;

/// The chance in 100 that the generator gives a room at `depth` an exit.
fn exit_chance(depth: u32, exit_depth: u32) -> u32 {
    let steps = (depth + 1).saturating_sub(exit_depth);
    (steps * EXIT_CHANCE_PER_DEPTH).min(MOST_EXIT_CHANCE)
}

/// The chance in 100 that the generator gives a room at `depth` a chest.
fn chest_chance(depth: u32) -> u32 {
    (depth * CHEST_CHANCE_PER_DEPTH).min(MOST_CHEST_CHANCE)
}

/// What a room is to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoomSpec {
    pub(super) at: Cell,
    pub(super) doors: Sides,
    pub(super) is_start: bool,
    pub(super) exit: bool,
    pub(super) chest: bool,
}

/// A room for each of `places`, and `pinned` as they are.
pub(super) fn furnish(
    catalog: &Catalog,
    places: &[Place],
    pinned: &[&Room],
    exit_depth: u32,
    theme: Option<Theme>,
    seed: &Seed,
) -> Vec<Room> {
    let mut exits = seed.stream("stage exits");
    let mut chests = seed.stream("stage chests");
    let mut specs = Vec::new();
    for place in places {
        specs.push(RoomSpec {
            at: place.at,
            doors: place.doors,
            is_start: place.depth == 0,
            exit: exits.odds(exit_chance(place.depth, exit_depth), 100),
            chest: chests.odds(chest_chance(place.depth), 100),
        });
    }
    if !specs.iter().any(|spec| spec.exit) && !pinned.iter().any(|room| has_exit(room)) {
        let most = places.iter().map(|place| place.depth).max();
        let deepest: Vec<usize> = (0..places.len()).filter(|&index| Some(places[index].depth) == most).collect();
        if let Some(&index) = exits.pick(&deepest) {
            specs[index].exit = true;
        }
    }
    let mut chance = seed.stream("stage rooms");
    let mut ornament_chance = seed.stream("stage decoration");
    let mut rooms: BTreeMap<Cell, Room> = pinned.iter().map(|&room| (room.at, room.clone())).collect();
    for spec in &specs {
        let beyond = |side| rooms.get(&spec.at.step(side))?.template.as_deref();
        let neighbours: Vec<&str> = spec.doors.iter().filter_map(beyond).collect();
        let image = pick(catalog, spec, &neighbours, theme, &mut chance);
        let image = image.expect("the layout asks only for doors that some room takes");
        let mut room = build(image, spec, &mut chance);
        if let Some(theme) = theme {
            decorate(&mut room, theme, &mut ornament_chance);
        }
        rooms.insert(spec.at, room);
    }
    rooms.into_values().collect()
}

/// How well a template suits a spec. Each field counts for more than all those after it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Suitability {
    is_kept_for_start: bool,
    has_spot_for_exit: bool,
    has_spot_for_chest: bool,
    is_unlike_neighbours: bool,
}

/// Of the rooms that take the doors, one that suits `spec` best, and if possible is none of its `neighbours`.
fn pick<'a>(
    catalog: &'a Catalog,
    spec: &RoomSpec,
    neighbours: &[&str],
    theme: Option<Theme>,
    chance: &mut Chance,
) -> Option<&'a TemplateImage> {
    let suitability = |image: &TemplateImage| {
        let fits = image.sides.contains_all(spec.doors) && (spec.is_start || !image.is_start);
        if !fits {
            return None;
        }
        Some(Suitability {
            is_kept_for_start: image.is_start,
            has_spot_for_exit: !spec.exit || image.marks(SpotKind::Exit),
            has_spot_for_chest: !spec.chest || image.marks(SpotKind::Chest),
            is_unlike_neighbours: !neighbours.contains(&&*image.name),
        })
    };
    let ranked: Vec<_> = catalog.images.iter().map(|image| (suitability(image), image)).collect();
    let best = ranked.iter().filter_map(|&(rank, _)| rank).max()?;
    let themed_tag = theme.map(room_tag);
    let weight = |&(rank, image): &(_, &TemplateImage)| {
        if rank != Some(best) {
            0
        } else if image.tags.iter().any(|tag| Some(tag.as_str()) == themed_tag) {
            image.weight.saturating_mul(THEMED_WEIGHT_FACTOR)
        } else {
            image.weight
        }
    };
    chance.pick_weighted(&ranked, weight).map(|&(_, image)| image)
}

/// The room that `image` makes of `spec`. The hero and an exit go near the middle if no spot is marked for them.
pub(super) fn build(image: &TemplateImage, spec: &RoomSpec, chance: &mut Chance) -> Room {
    let mut room = image.bare.clone();
    room.at = spec.at;
    let mut marked = |room: &Room, kind| {
        let spots: Vec<Tile> = image.spots_of(kind).filter(|&tile| is_free(room, tile)).collect();
        chance.pick(&spots).copied()
    };
    if spec.is_start {
        let spot = marked(&room, SpotKind::Role).or_else(|| free_tile(&room));
        room.spot = spot.filter(|&tile| tile != room.floor.size().middle());
        room.role = Some(Role::Start);
    }
    if spec.exit
        && let Some(tile) = marked(&room, SpotKind::Exit).or_else(|| free_tile(&room))
    {
        room.things.push(Thing::new(tile, ThingKind::Exit));
    }
    if spec.chest
        && let Some(tile) = marked(&room, SpotKind::Chest)
    {
        room.things.push(Thing::new(tile, ThingKind::Chest));
    }
    for tile in image.spots_of(SpotKind::Spawner) {
        if is_free(&room, tile) {
            room.things.push(Thing::new(tile, ThingKind::Spawner));
        }
    }
    room
}
