//! Cracked walls that hide rooms.

use levelsmith_base::{Chance, DoorKind, Role};

use super::{Plan, PlanRoomId};

const ROOMS_PER_SECRET: usize = 16;
/// Secrets are counted as if there were so many more rooms, and a random few more.
const EXTRA_ROOMS: usize = 8;
const EXTRA_ROOMS_LUCK: usize = 14;
/// A random few rooms of a key's detour are hidden with it.
const HIDDEN_PASSAGES_LUCK: usize = 3;

fn can_wall_up(plan: &Plan, id: PlanRoomId) -> bool {
    let room = &plan[id];
    room.door_in() == Some(DoorKind::Open)
        && !plan.begins_ward(id)
        && room.stairs.is_empty()
        && !plan.is_wall_pinned(id, room.parent)
}

/// Makes secret rooms of some dead ends that hold nothing that the hero needs.
pub(crate) fn wall_up_nooks(plan: &mut Plan, chance: &mut Chance) {
    let mut wanted = (plan.rooms.len() + EXTRA_ROOMS + chance.below(EXTRA_ROOMS_LUCK)) / ROOMS_PER_SECRET;
    // The last rooms to be grown are the nooks.
    for id in plan.room_ids().rev() {
        if wanted == 0 {
            break;
        }
        let room = &plan[id];
        if room.is_leaf() && room.is_vacant() && room.is_dead_end() && can_wall_up(plan, id) {
            plan.set_door_in(id, DoorKind::Cracked);
            wanted -= 1;
        }
    }
}

/// Hides a key that comes after the bombs, with some of its detour, and says whether there was one to hide.
pub(super) fn wall_up_a_key(plan: &mut Plan, chance: &mut Chance) -> bool {
    let Some(bombs_zone) = plan.rooms.iter().filter(|room| room.holds.has_bombs).map(|room| room.zone).max() else {
        return false;
    };
    // A key's room has no other door but those that take the key itself, so nothing leads round the wall.
    let can_hide = |&id: &PlanRoomId| {
        plan.zone_opened_by(plan[id].holds.keys) > bombs_zone && plan[id].is_leaf() && can_wall_up(plan, id)
    };
    let Some(home) = plan.rooms_from_random_start(chance).find(can_hide) else { return false };
    let is_passage =
        |&id: &PlanRoomId| plan[id].is_vacant() && plan[id].door_sides().count() == 2 && can_wall_up(plan, id);
    let passages = plan.way_back(home).skip(1).take(chance.below(HIDDEN_PASSAGES_LUCK)).take_while(is_passage);
    let first_hidden = passages.last().unwrap_or(home);
    plan.set_door_in(first_hidden, DoorKind::Cracked);
    true
}

/// The secret that even the tightest dungeon has a place for.
pub(super) fn wall_up_the_chalice(plan: &mut Plan) {
    if let Some(chalice) = plan.room_with(Role::Chalice)
        && can_wall_up(plan, chalice)
    {
        plan.set_door_in(chalice, DoorKind::Cracked);
    }
}
