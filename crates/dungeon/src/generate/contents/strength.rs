//! How strong each room's enemies are.

use levelsmith_base::{Role, Room, RoomId, RoomMap};

use crate::Difficulty;
use crate::generate::layout::{PerPlanRoom, Plan};

const WEAKEST: u8 = 1;
/// From so many rooms on, the strongest enemies are one stronger.
const ROOMS_OF_A_LARGE_DUNGEON: usize = 100;

/// However large a dungeon is, its farthest enemies are about as strong as in a small one, as the hero has no more to find.
fn strongest(difficulty: Difficulty, rooms: usize, is_adventure: bool) -> u8 {
    let usual = match difficulty {
        Difficulty::Easy => 3,
        Difficulty::Normal => 5,
        // Below the fourth rank, enemies hardly ever kill a good player.
        Difficulty::Hard if is_adventure => 9,
        Difficulty::Hard => 7,
    };
    usual + u8::from(rooms >= ROOMS_OF_A_LARGE_DUNGEON)
}

/// A pinned room with enemies.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pin {
    distance: usize,
    strength: u8,
}

/// Makes the strength of the rooms that are not pinned grow with their distance, in step with those that are.
pub(crate) fn grade(plan: &Plan, map: &mut RoomMap, in_map: &PerPlanRoom<RoomId>, difficulty: Difficulty) {
    let named_boss = plan.room_with(Role::Boss).filter(|&boss| map[in_map[boss]].boss.is_some());
    let strongest = strongest(difficulty, plan.rooms.len(), named_boss.is_some());
    let distances = plan.distances();
    let has_enemies = |room: &Room| room.enemies().next().is_some();
    let mut nearest = usize::MAX;
    let mut farthest = 0;
    let mut pins = Vec::new();
    for id in plan.room_ids() {
        let room = &map[in_map[id]];
        let distance = usize::from(distances[id]);
        if has_enemies(room) {
            nearest = nearest.min(distance);
            farthest = farthest.max(distance);
            if room.pinned {
                pins.push(Pin { distance, strength: room.strength });
            }
        }
    }
    // The last rooms before a named boss are as hard as any.
    if let Some(boss) = named_boss {
        farthest = farthest.min(usize::from(distances[boss]).saturating_sub(1).max(nearest));
    }
    pins.sort_unstable();
    for id in plan.room_ids() {
        let room = &mut map[in_map[id]];
        let distance = usize::from(distances[id]);
        if room.pinned {
            continue;
        }
        room.strength = if room.role == Some(Role::Boss) {
            strongest
        } else if has_enemies(room) {
            let rise = (distance - nearest) * usize::from(strongest) / (farthest - nearest).max(1);
            in_step_with(&pins, distance, WEAKEST + rise.min(usize::from(strongest - WEAKEST)) as u8)
        } else {
            WEAKEST
        };
    }
}

/// `strength`, but no weaker than the pin before `distance` and no stronger than the one after.
#[inline]
fn in_step_with(pins: &[Pin], distance: usize, mut strength: u8) -> u8 {
    if let Some(nearer) = pins[..pins.partition_point(|pin| pin.distance < distance)].last() {
        strength = strength.max(nearer.strength);
    }
    if let Some(farther) = pins.get(pins.partition_point(|pin| pin.distance <= distance)) {
        strength = strength.min(farther.strength);
    }
    strength
}
