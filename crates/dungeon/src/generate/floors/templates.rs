//! Designs from a designer's room set.

use levelsmith_base::{Chance, Direction, Refusal, Role, RoomSet, Sides, Size, Template, Tile, nearest_name};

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
    check_tags(set, settings)?;
    let mut designs = Vec::new();
    for template in set.rooms.iter().filter(|template| template.weight > 0) {
        let roles = || Role::ALL.iter().copied().filter(|role| has_tag(template, &[role.name()]));
        let is_wanted = settings.tags.is_empty() || has_tag(template, &settings.tags) || roles().next().is_some();
        if !is_wanted || has_tag(template, &settings.without_tags) {
            continue;
        }
        let images = images(template);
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

fn has_tag(template: &Template, tags: &[impl AsRef<str>]) -> bool {
    tags.iter().any(|tag| template.tags.iter().any(|own| own.eq_ignore_ascii_case(tag.as_ref())))
}

fn check_tags(set: &RoomSet, settings: &Settings) -> Result<(), Refusal> {
    for tag in settings.tags.iter().chain(&settings.without_tags) {
        if !set.rooms.iter().any(|room| has_tag(room, &[tag])) {
            let nearest = nearest_name(tag, set.rooms.iter().flat_map(|room| &room.tags).map(String::as_str));
            let remedy = nearest.map_or("Leave the tag out.".to_owned(), |tag| format!("The nearest tag is {tag:?}."));
            return Err(Refusal::new(format!("No room of the set is tagged {tag:?}."), remedy));
        }
    }
    Ok(())
}

/// `template` and the mirror images that it allows. They have no ids, as each may be used many times in a level.
pub(super) fn images(template: &Template) -> Vec<Template> {
    let size = template.floor.size();
    let image = |flip_x: bool, flip_y: bool| {
        let across = |flips, at: i32, side: i32| if flips { (side - 1).saturating_sub(at) } else { at };
        let flip = |tile: Tile| Tile::new(across(flip_x, tile.x, size.width), across(flip_y, tile.y, size.height));
        let turn = |side: Direction| {
            let flips = if matches!(side, Direction::Left | Direction::Right) { flip_x } else { flip_y };
            if flips { side.opposite() } else { side }
        };
        let mut image = template.clone();
        if flip_x || flip_y {
            image.floor = template.floor.remapped(size, flip);
        }
        image.doors = template.doors.iter().map(turn).collect();
        image.spots.iter_mut().for_each(|spot| spot.at = flip(spot.at));
        image.extra.set_id(None);
        for marker in &mut image.markers {
            marker.at = flip(marker.at);
            marker.extra.set_id(None);
        }
        image
    };
    let is_allowed = |&(x, y): &(bool, bool)| (template.mirror_x || !x) && (template.mirror_y || !y);
    [(false, false), (true, false), (false, true), (true, true)]
        .into_iter()
        .filter(is_allowed)
        .map(|(x, y)| image(x, y))
        .collect()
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
