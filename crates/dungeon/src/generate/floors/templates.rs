//! Designs from a designer's room set.

use levelsmith_base::{Chance, Refusal, Role, RoomSet, Sides, Size};

use super::{Design, Need};
use crate::generate::Settings;

pub(super) fn designs(
    set: &RoomSet,
    settings: &Settings,
    size: Size,
    chance: &mut Chance,
) -> Result<Vec<Design>, Refusal> {
    if let Some(own) = set.rooms.iter().map(|room| room.floor.size()).find(|&own| own != size) {
        let cause = format!("The room set has rooms of {own}, but the room size is {size}.");
        return Err(Refusal::new(cause, format!("Use a room size of {own}, or no room set.")));
    }
    set.check_tags(settings.tags.iter().chain(&settings.without_tags))?;
    let mut designs = Vec::new();
    for template in set.rooms.iter().filter(|template| template.weight > 0) {
        let roles = || Role::ALL.iter().copied().filter(|role| template.has_tag(&[role.name()]));
        let is_wanted = settings.tags.is_empty() || template.has_tag(&settings.tags) || roles().next().is_some();
        if !is_wanted || template.has_tag(&settings.without_tags) {
            continue;
        }
        let images = template.images();
        for image in &images {
            let mut design = Design::new(image, chance);
            if design.is_cut_up() {
                let cause = format!("The floor of the room {:?} of the set is not in one piece.", template.name);
                return Err(Refusal::new(cause, "Join its parts, or give it a weight of 0."));
            }
            design.name = Some(template.name.clone());
            design.roles = roles().collect();
            design.weight *= 4 / images.len() as u64;
            designs.push(design);
        }
    }
    Ok(designs)
}

/// Says which room the set lacks.
pub(super) fn gap(need: Need, doors: Sides) -> Refusal {
    let sides: Vec<String> = doors.iter().map(|side| side.to_string()).collect();
    let doors = match &sides[..] {
        [] => "no door".to_owned(),
        [only] => format!("a door on the {only} side"),
        [first @ .., last] => format!("doors on the {} and {last} sides", first.join(", ")),
    };
    let (what, remedy) = match need {
        Need::Role(role) => (format!(" that can be the {role} room"), "Add one with no movable block."),
        Need::Room { stairs: 0, has_prize: false } | Need::Cache => {
            (String::new(), "Add one, or let a room have doors there, with plain floor in front of them.")
        }
        Need::Room { stairs: 0, .. } => (" and a place for a key".to_owned(), "Add one with more plain floor."),
        Need::Room { .. } => {
            (" and places for staircases".to_owned(), "Add one with more plain floor, or ask for 0 staircases.")
        }
    };
    Refusal::new(format!("The room set has no room with {doors}{what}."), remedy)
}
