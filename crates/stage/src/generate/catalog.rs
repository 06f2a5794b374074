//! A room set, checked once and with every mirror image made.

use std::sync::Arc;

use levelsmith_base::rules::{RoomCause, problems_of_room};
use levelsmith_base::{
    Cell, Entrances, Refusal, Room, RoomSet, Rule, Seed, SetFault, Sides, Spot, SpotKind, Template, Tile,
};

use super::{Generator, Settings};
use crate::model::is_free;

/// A pre-made room, or one of its mirror images.
#[derive(Clone, Debug)]
pub(super) struct TemplateImage {
    pub(super) name: Arc<str>,
    /// Its tiles and markers, at no place yet.
    pub(super) bare: Room,
    /// The marked spots that can hold a thing.
    pub(super) spots: Vec<Spot>,
    /// The sides that can take a door.
    pub(super) sides: Sides,
    pub(super) is_start: bool,
    pub(super) tags: Vec<String>,
    /// Its template's weight, shared among the mirror images.
    pub(super) weight: u32,
}

impl TemplateImage {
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
    pub(super) images: Vec<TemplateImage>,
    /// Each different set of sides that an image has, and whether that image is kept for the start.
    door_sets: Vec<(Sides, bool)>,
}

impl Catalog {
    pub(super) fn new(set: &RoomSet, settings: &Settings) -> Result<Self, Refusal> {
        set.check_tags(settings.tags.iter().chain(&settings.without_tags))?;
        let mut images = Vec::new();
        for template in set.rooms.iter().filter(|template| is_selected(template, settings)) {
            images.extend(images_of(template).map_err(|(_, refusal)| refusal)?);
        }
        if images.iter().all(|image| image.is_start) {
            let remedy = "Add a room that is not tagged start, boss or chalice, or select by other tags.";
            return Err(Refusal::new("The room set has no ordinary room with a weight above 0 to pick.", remedy));
        }
        let mut door_sets: Vec<_> = images.iter().map(|image| (image.sides, image.is_start)).collect();
        door_sets.sort_unstable();
        door_sets.dedup();
        Ok(Self { images, door_sets })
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

/// Every fault of `set` under the usual settings. The generator itself stops at the first.
pub fn room_set_faults(set: &RoomSet) -> Vec<SetFault> {
    let settings = Settings::default();
    let mut faults = Vec::new();
    let mut usable = RoomSet::new(set.room_size);
    for (index, template) in set.rooms.iter().enumerate().filter(|(_, template)| is_selected(template, &settings)) {
        match images_of(template) {
            Ok(_) => usable.rooms.push(template.clone()),
            Err((rule, refusal)) => faults.push(SetFault { template: Some(index), rule, refusal }),
        }
    }
    // Only laying a stage out shows whether the rooms take enough doors.
    if let Err(refusal) = Generator::new(&settings, &usable).and_then(|generator| generator.generate(&Seed::default()))
    {
        faults.push(SetFault { template: None, rule: Rule::RoomEntrances, refusal });
    }
    faults
}

/// `template` and its mirror images, or the rule that one of them would break in a stage.
fn images_of(template: &Template) -> Result<Vec<TemplateImage>, (Rule, Refusal)> {
    let weight = u32::try_from(template.weight_of_an_image()).unwrap_or(u32::MAX);
    let is_start = template.has_tag(&["start"]);
    let mut images = Vec::new();
    for image in template.images() {
        let sides = image.usable_sides();
        let mut bare = Room::new(Cell::default(), image.floor);
        bare.template = Some(image.name.clone());
        bare.extra = image.extra;
        bare.decoration = image.decoration;
        bare.things = image.markers;
        if let Some((rule, fault)) = fault(&bare, sides) {
            let cause = format!("The room {:?} of the set cannot be used in a stage: {fault}.", image.name);
            return Err((rule, Refusal::new(cause, "Mend it, or give it a weight of 0.")));
        }
        let spots = image.spots.into_iter().filter(|spot| is_free(&bare, spot.at)).collect();
        images.push(TemplateImage {
            name: image.name,
            bare,
            spots,
            sides,
            is_start,
            tags: template.tags.clone(),
            weight,
        });
    }
    Ok(images)
}

/// The first rule that `room` breaks with doors on all of `sides`, and a clause that says how.
fn fault(room: &Room, sides: Sides) -> Option<(Rule, String)> {
    /// A room may have to hold both an exit and a chest.
    const LEAST_FREE_TILES: usize = 2;
    if room.floor.rows().iter().any(|row| row.spikes | row.blocks != 0) {
        return Some((Rule::FileShape, "it has spikes or movable blocks".to_owned()));
    }
    if Tile::all_within(room.floor.size()).filter(|&tile| is_free(room, tile)).count() < LEAST_FREE_TILES {
        return Some((Rule::RoomFloor, "it has too little floor".to_owned()));
    }
    let problems = problems_of_room(room, &Entrances::new(sides, []));
    let problem = problems.first()?;
    let cause = problem.cause::<RoomCause>().expect("the room rules give a cause for each problem");
    Some((problem.rule, cause.fault.to_string()))
}
