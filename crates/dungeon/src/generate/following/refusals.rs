//! What keeps a mission from being laid out, whatever the seed.

use levelsmith_base::rules::counted;
use levelsmith_base::{Refusal, RoomMap, RoomSet, Severity, Size};

use super::{capacity, is_of_any_rule_set, most_rooms};
use crate::generate::Settings;
use crate::generate::contents::Names;
use crate::mission::Mission;

/// Refuses a setting that a mission takes the place of, as one that did nothing would mislead.
pub(crate) fn check_settings(settings: &Settings) -> Result<(), Refusal> {
    let Some(name) = settings.first_count_given() else { return Ok(()) };
    let remedy = match name {
        "rooms" => "Leave it out, and give a place the `rooms` that it wants.",
        "staircases" | "clusters" => "Leave it out: a link is a staircase only where it cannot be a door.",
        _ => "Leave it out, and change the mission.",
    };
    Err(Refusal::new(format!("The mission decides the {name}, so they cannot be set as well."), remedy))
}

/// A mission with a trap is laid out all the same, so that the trap can be played.
pub(super) fn check_mission(mission: &Mission) -> Result<(), Refusal> {
    let mut errors = mission.validate().into_iter().filter(|problem| problem.severity == Severity::Error);
    match errors.find(|problem| !is_of_any_rule_set(problem)) {
        Some(problem) => {
            let cause = format!("The mission breaks {}: {}.", problem.rule, problem.message.trim_end_matches('.'));
            Err(Refusal::new(cause, "Mend it first."))
        }
        None => Ok(()),
    }
}

/// A tag that no room of the designer's set has is most likely mistyped.
pub(crate) fn check_tags(mission: &Mission, set: &RoomSet) -> Result<(), Refusal> {
    for place in &mission.places {
        set.check_tags(&place.tags).map_err(|refusal| {
            Refusal::new(format!("The place {:?} cannot be furnished. {}", place.id, refusal.cause), refusal.remedy)
        })?;
    }
    Ok(())
}

pub(super) fn check_enemies(mission: &Mission, settings: &Settings, names: &Names) -> Result<(), Refusal> {
    for place in mission.places.iter().filter(|place| place.is_dangerous()) {
        let id = &place.id;
        if settings.enemies == Some(0) {
            let cause = format!("The place {id:?} has an enemy or an ambush, but no room may have enemies.");
            return Err(Refusal::new(cause, "Allow 1 enemy in a room, or more."));
        }
        if capacity::enemies_in(place) == 0 && !names.has_species() {
            let cause = format!("The place {id:?} is an ambush, but every species is left out.");
            return Err(Refusal::new(cause, "Keep one, or give the place an enemy."));
        }
    }
    Ok(())
}

/// `needed` is the fewest rooms that hold all that the mission has.
pub(super) fn check_fit(mission: &Mission, needed: usize, grid: Option<Size>) -> Result<(), Refusal> {
    if needed <= most_rooms(grid) {
        return Ok(());
    }
    let why = if needed as u64 > mission.least_rooms() { " to hold its links and things" } else { "" };
    let need = format!("The mission needs at least {needed} rooms{why}");
    Err(match grid {
        Some(grid) if needed <= RoomMap::MOST_ROOMS => {
            let side = (needed - 1).isqrt() + 1;
            Refusal::new(
                format!("{need}, but a {grid} grid has {}.", counted(grid.area(), "cell")),
                format!("Use a grid of {side}x{side} or more, or give none."),
            )
        }
        Some(_) | None => Refusal::new(
            format!("{need}, but a level holds {}.", RoomMap::MOST_ROOMS),
            "Use larger rooms, or make the mission smaller.",
        ),
    })
}
