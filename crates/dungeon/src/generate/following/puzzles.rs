//! Makes a mission's plates, eyes and clearing switches work on the floors that their rooms were given.

use levelsmith_base::rules::problems_of_room;
use levelsmith_base::{Direction, Entrances, Role, Room, Terrain, ThingKind, Tile, TileSet, Trigger};

use crate::rules::guard_tiles;

/// Gives each plate of `room` a block. A puzzle for which the room has no place is left to the sword, which asks no
/// more of the hero.
pub(super) fn complete(room: &mut Room, entrances: &Entrances) {
    if room.things.iter().all(|thing| thing.by.is_none()) {
        return;
    }
    let has_guards = !guard_tiles(room).is_empty();
    let allows_blocks = !room.ambush && !matches!(room.role, Some(Role::Start | Role::Boss));
    // Each is tried with only those before it, as one plate with no block would fail them all.
    let triggers: Vec<Option<Trigger>> = room.things.iter_mut().map(|thing| thing.by.take()).collect();
    for (index, trigger) in triggers.into_iter().enumerate() {
        let Some(trigger) = trigger else { continue };
        room.things[index].by = Some(trigger);
        let works = match trigger {
            Trigger::Block => allows_blocks && add_block(room, index, entrances),
            Trigger::Arrow => is_sound(room, entrances),
            Trigger::Clearing => has_guards,
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        };
        let switch = &mut room.things[index];
        if let ThingKind::Switch { sets, .. } = &mut switch.kind {
            *sets = Some(true);
        }
        if !works {
            switch.by = None;
        }
    }
}

/// Puts a block beside the plate with this `index` among the things, which moves if it must. Tells whether it could.
fn add_block(room: &mut Room, index: usize, entrances: &Entrances) -> bool {
    let home = room.things[index].at;
    let taken: TileSet =
        room.things_in_play().map(|thing| thing.at).chain(entrances.tiles(room)).chain(room.role_spot()).collect();
    let free = (TileSet::plain(&room.floor) - taken).with(home);
    let mut plates: Vec<Tile> = free.iter().collect();
    plates.sort_by_key(|plate| plate.steps_to(home));
    for plate in plates {
        for block in Direction::ALL.map(|side| plate.step(side)).into_iter().filter(|&block| free.contains(block)) {
            let mut tried = room.clone();
            tried.things[index].at = plate;
            tried.floor.set(block, Terrain::Block);
            if is_sound(&tried, entrances) {
                *room = tried;
                return true;
            }
        }
    }
    false
}

fn is_sound(room: &Room, entrances: &Entrances) -> bool {
    problems_of_room(room, entrances).is_empty()
}
