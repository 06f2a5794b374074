//! Cracked walls that hide rooms.

use levelsmith_base::{Chance, DoorKind, Role};

use super::Plan;
use super::site::around;

fn can_wall_up(plan: &Plan, room: usize) -> bool {
    let node = &plan.nodes[room];
    node.entry_door() == Some(DoorKind::Open) && node.flights.is_empty() && !plan.is_fixed(room, node.parent)
}

/// Makes secret rooms of some dead ends that hold nothing that the hero needs.
pub(super) fn wall_up_nooks(plan: &mut Plan, chance: &mut Chance) {
    let mut wanted = (plan.nodes.len() + 8 + chance.below(14)) / 16;
    // The last rooms to be grown are the nooks.
    for room in (0..plan.nodes.len()).rev() {
        let node = &plan.nodes[room];
        if wanted > 0 && node.children == 0 && node.is_vacant() && node.is_dead_end() && can_wall_up(plan, room) {
            plan.set_entry_door(room, DoorKind::Cracked);
            wanted -= 1;
        }
    }
}

/// Hides a key that comes after the bombs, with some of its detour, and says whether there was one to hide.
pub(super) fn wall_up_a_key(plan: &mut Plan, chance: &mut Chance) -> bool {
    let bombs_zone = plan.nodes.iter().filter(|node| node.has_bombs).map(|node| node.zone).max().unwrap_or(u8::MAX);
    // A key's room has no other door but those that take the key itself, so nothing leads round the wall.
    let can_hide = |&room: &usize| {
        let node = &plan.nodes[room];
        plan.zone_opened_by(node.keys) > bombs_zone && node.children == 0 && can_wall_up(plan, room)
    };
    let Some(home) = around(plan.nodes.len(), chance).find(can_hide) else { return false };
    let is_passage = |&room: &usize| {
        let node = &plan.nodes[room];
        node.is_vacant() && node.door_sides().count() == 2 && can_wall_up(plan, room)
    };
    let passages = plan.lineage(home).skip(1).take(chance.below(3)).take_while(is_passage);
    let first_hidden = passages.last().unwrap_or(home);
    plan.set_entry_door(first_hidden, DoorKind::Cracked);
    true
}

/// The secret that even the tightest dungeon has a place for.
pub(super) fn wall_up_the_chalice(plan: &mut Plan) {
    if let Some(chalice) = plan.find(Role::Chalice).filter(|&room| can_wall_up(plan, room)) {
        plan.set_entry_door(chalice, DoorKind::Cracked);
    }
}
