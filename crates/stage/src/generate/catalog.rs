//! A room set, checked once and with every mirror image made.

use std::sync::Arc;

use levelsmith_base::rules::check_room;
use levelsmith_base::{
    Cell, Direction, Entrances, Refusal, Room, RoomSet, Sides, Spot, SpotKind, Template, Terrain, Tile,
};

use super::Settings;
use crate::model::is_free;

/// A pre-made room, or one of its mirror images.
#[derive(Clone, Debug)]
pub(super) struct Variant {
    pub(super) name: Arc<str>,
    /// Its tiles and markers, at no place yet.
    pub(super) bare: Room,
    /// The marked spots that can hold a thing.
    pub(super) spots: Vec<Spot>,
    /// The sides that can take a door.
    pub(super) sides: Sides,
    pub(super) is_start: bool,
    /// Its template's weight, shared among the mirror images.
    pub(super) weight: u32,
}

impl Variant {
    pub(super) fn spots_of(&self, kind: SpotKind) -> impl Iterator<Item = Tile> {
        self.spots.iter().filter(move |spot| spot.kind == kind).map(|spot| spot.at)
    }

    pub(super) fn marks(&self, kind: SpotKind) -> bool {
        self.spots_of(kind).next().is_some()
    }
}

/// The rooms that the generator picks from.
#[derive(Clone, Debug)]
pub(super) struct Catalog {
    pub(super) variants: Vec<Variant>,
    /// Each different set of sides that a variant has, and whether that variant is kept for the start.
    door_sets: Vec<(Sides, bool)>,
}

impl Catalog {
    pub(super) fn new(set: &RoomSet, settings: &Settings) -> Result<Self, Refusal> {
        set.check_tags(settings.tags.iter().chain(&settings.without_tags))?;
        let selected = set.rooms.iter().filter(|template| is_selected(template, settings));
        let variants: Vec<Variant> = selected.flat_map(Template::images).map(variant).collect::<Result<_, _>>()?;
        if variants.iter().all(|variant| variant.is_start) {
            let remedy = "Add a room that is not tagged start, boss or chalice, or select by other tags.";
            return Err(Refusal::new("The room set has no ordinary room with a weight above 0 to pick.", remedy));
        }
        let mut door_sets: Vec<_> = variants.iter().map(|variant| (variant.sides, variant.is_start)).collect();
        door_sets.sort_unstable();
        door_sets.dedup();
        Ok(Self { variants, door_sets })
    }

    /// Whether some room takes all of `doors`. The start may be any room, if none that is kept for it fits.
    pub(super) fn allows(&self, doors: Sides, is_start: bool) -> bool {
        self.door_sets.iter().any(|&(sides, for_start)| sides.contains_all(doors) && (is_start || !for_start))
    }
}

fn is_selected(template: &Template, settings: &Settings) -> bool {
    let is_wanted = settings.tags.is_empty() || template.has_tag(&settings.tags) || template.has_tag(&["start"]);
    let is_barred = template.has_tag(&settings.without_tags) || template.has_tag(&["boss", "chalice"]);
    template.weight > 0 && is_wanted && !is_barred
}

/// `template` is one of a room's images.
fn variant(template: Template) -> Result<Variant, Refusal> {
    let mut bare = Room::new(Cell::default(), template.floor.clone());
    bare.template = Some(template.name.clone());
    (bare.extra, bare.things) = (template.extra.clone(), template.markers.clone());
    let is_open = |side: &Direction| bare.floor.get(bare.floor.size().doorstep(*side)) == Terrain::Floor;
    let sides = template.doors.iter().filter(is_open).collect();
    if let Some(fault) = fault(&bare, sides) {
        let cause = format!("The room {:?} of the set cannot be used in a stage: {fault}.", template.name);
        return Err(Refusal::new(cause, "Mend it, or give it a weight of 0."));
    }
    let spots = template.spots.iter().copied().filter(|spot| is_free(&bare, spot.at)).collect();
    let images = (1 + u32::from(template.mirror_x)) * (1 + u32::from(template.mirror_y));
    let (weight, is_start) = (template.weight.saturating_mul(4 / images), template.has_tag(&["start"]));
    Ok(Variant { name: template.name, bare, spots, sides, is_start, weight })
}

fn fault(room: &Room, sides: Sides) -> Option<String> {
    if room.floor.rows().iter().any(|row| row.spikes | row.blocks != 0) {
        return Some("it has spikes or movable blocks".to_owned());
    }
    if Tile::all_within(room.floor.size()).filter(|&tile| is_free(room, tile)).nth(1).is_none() {
        return Some("it has too little floor".to_owned());
    }
    let mut problems = Vec::new();
    check_room(room, &Entrances::new(sides, []), &mut problems);
    let place = format!("In room {}, ", room.at);
    problems.first().map(|problem| problem.message.trim_start_matches(&place).to_owned())
}
