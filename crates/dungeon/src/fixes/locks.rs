//! Which fixes answer a problem of sections, keys or bombs; and those for bombs and cracked walls.

use levelsmith_base::{DoorKind, Fix, Item, Role, Thing, ThingKind, Tile, repair};

use super::keys::{hiding_place, settle_keys, take_things};
use super::sections::{add_section, level_stairs, lock_borders, open_the_start};
use super::{derive_sections, make_normal, sweeps};
use crate::Dungeon;
use crate::progression::{Holdings, Sweep};
use crate::rules::{Contents, LockCause};

pub(super) fn candidates(dungeon: &Dungeon, cause: &LockCause) -> Vec<Fix<Dungeon>> {
    let total = Contents::total(&Contents::of_each_room(dungeon));
    match cause {
        LockCause::NoSections => {
            vec![follow_locks(), Fix::new("Lock the far end in a red section, with a key", add_section)]
        }
        LockCause::StartInSection { .. } => {
            vec![Fix::new("Take the start out of its section", open_the_start).then(lock_borders)]
        }
        LockCause::OpenBorder { .. } | LockCause::SectionEnteredEarly { .. } => vec![
            Fix::new("Lock the doors round the sections", lock_borders),
            Fix::new("Put both ends of each staircase in one section", level_stairs).then(lock_borders),
            follow_locks(),
        ],
        LockCause::LockWithoutKey(_) | LockCause::SectionWithoutKey(_) => {
            vec![Fix::new("Add the key where it can be reached", settle_keys)]
        }
        LockCause::SpareKeys { .. }
        | LockCause::KeyInOwnSection(_)
        | LockCause::KeyBehindLocks(_)
        | LockCause::KeyBehindCrack(_) => {
            if total.has_spare_keys() {
                vec![Fix::new("Keep one key of each colour, where it can be reached", settle_keys).destructive()]
            } else {
                vec![Fix::new("Move the key to where it can be reached", settle_keys)]
            }
        }
        LockCause::NoBombs | LockCause::BombsBehindCrack(_) | LockCause::RoomsBehindCrack { .. } => {
            let verb = if total.found.has_bombs { "Move the bombs to" } else { "Add bombs" };
            vec![Fix::new(format!("{verb} where they can be reached"), lay_bombs).then(settle_keys)]
        }
        LockCause::ChaliceBehindCrack => {
            vec![Fix::new("Open the cracked walls in the way", open_cracks), make_normal()]
        }
        // The fixes for the boss and chalice rooms answer these.
        LockCause::KeyNotNeeded(_) | LockCause::BossNeedsNoKey(_) => Vec::new(),
    }
}

/// For a designer who drew the locks first, or changed one.
fn follow_locks() -> Fix<Dungeon> {
    Fix::new("Derive sections from the locks", |dungeon: &mut Dungeon| {
        // With no start or no lock it changes nothing, and so is not offered.
        derive_sections(&mut dungeon.map).ok();
    })
}

/// Moves the bombs that lie behind a cracked wall to before it, or adds some if none do.
fn lay_bombs(dungeon: &mut Dungeon) {
    let before = dungeon.clone();
    let Some(sweeps) = sweeps(&before) else { return };
    let mut bombs = take_things(dungeon, |room, thing| {
        Holdings::of_thing(&thing.kind, &before.meta.defs).has_bombs && !sweeps.reaches(Sweep::NoCracks, room)
    });
    if bombs.is_empty() {
        bombs.push(Thing::new(Tile::default(), ThingKind::Item(Item::Bombs.into())));
    }
    if let Some(cell) = hiding_place(dungeon, None) {
        for thing in bombs {
            repair::put_in_room(&mut dungeon.map, cell, thing);
        }
    }
}

/// Opens every cracked wall, then puts back each that the way to the chalice can do without.
fn open_cracks(dungeon: &mut Dungeon) {
    /// Each try is a sweep of the whole dungeon.
    const MOST_TRIES: usize = 64;
    let Some(chalice) = dungeon.map.room_with(Role::Chalice) else { return };
    let doors = &dungeon.map.doors;
    let cracks: Vec<usize> = (0..doors.len()).filter(|&door| doors[door].kind == DoorKind::Cracked).collect();
    set_doors(dungeon, &cracks, DoorKind::Open);
    for batch in cracks.chunks(cracks.len().div_ceil(MOST_TRIES).max(1)) {
        set_doors(dungeon, batch, DoorKind::Cracked);
        if !sweeps(dungeon).is_some_and(|sweeps| sweeps.reaches(Sweep::NoCracks, chalice)) {
            set_doors(dungeon, batch, DoorKind::Open);
        }
    }
}

fn set_doors(dungeon: &mut Dungeon, doors: &[usize], kind: DoorKind) {
    for &door in doors {
        dungeon.map.doors[door].kind = kind;
    }
}
