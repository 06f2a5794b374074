//! `room.placement`: what stands in a room stands on plain floor, one to a tile.

use std::collections::BTreeMap;

use super::cause::{Misplacement, Occupant, OccupantKind, RoomFault};
use crate::tile_set::{Bits, Tiles};
use crate::{Entrances, Problem, Room, Rule, Terrain, Tile};

/// The tiles that hold an entrance, the role's spot or a thing, if each of these has one of `plain` to itself.
#[inline]
pub(super) fn occupied<B: Bits>(room: &Room, entrances: &Entrances, plain: Tiles<B>) -> Option<Tiles<B>> {
    let mut free = plain;
    let mut are_well_placed = true;
    let mut take = |tile: Tile| {
        are_well_placed &= free.contains(tile);
        free.remove(tile);
    };
    let size = room.floor.size();
    for side in entrances.doors().iter() {
        take(size.doorstep(side));
    }
    for &stairs in entrances.stairs() {
        take(stairs);
    }
    if let Some(spot) = room.role_spot() {
        take(spot);
    }
    for thing in room.things_in_play() {
        take(thing.at);
    }
    if are_well_placed { Some(plain - free) } else { None }
}

/// All that needs a tile of its own.
pub(super) fn occupants(room: &Room, entrances: &Entrances) -> Vec<Occupant> {
    let mut occupants = Vec::new();
    let mut add = |at, kind| occupants.push(Occupant { at, kind });
    for side in entrances.doors().iter() {
        add(room.floor.size().doorstep(side), OccupantKind::Doorstep(side));
    }
    for &stairs in entrances.stairs() {
        add(stairs, OccupantKind::Staircase);
    }
    if let Some(role) = room.role
        && let Some(spot) = room.role_spot()
    {
        add(spot, OccupantKind::RoleSpot(role));
    }
    for thing in room.things_in_play() {
        match thing.puzzle() {
            Some((trigger, name)) => add(thing.at, OccupantKind::Puzzle(trigger, name.clone())),
            None => add(thing.at, OccupantKind::Thing(thing.kind.clone())),
        }
    }
    occupants
}

/// Reports each occupant that is not well placed.
#[cold]
pub(super) fn explain(room: &Room, entrances: &Entrances, problems: &mut Vec<Problem>) {
    let size = room.floor.size();
    let mut first_on: BTreeMap<Tile, OccupantKind> = BTreeMap::new();
    for occupant in occupants(room, entrances) {
        let tile = occupant.at;
        let misplacement = match room.floor.get(tile) {
            Terrain::Solid if !tile.is_within(size) => Misplacement::Outside(size),
            Terrain::Solid => Misplacement::InSolid,
            Terrain::Water => Misplacement::InWater,
            Terrain::Spikes => Misplacement::OnSpikes,
            Terrain::Block => Misplacement::UnderBlock,
            Terrain::Floor => match first_on.get(&tile) {
                Some(other) => Misplacement::SharesWith(other.clone()),
                None => {
                    first_on.insert(tile, occupant.kind);
                    continue;
                }
            },
        };
        let fault = RoomFault::Misplaced(occupant, misplacement);
        problems.push(fault.problem(Rule::RoomPlacement, room.at).on_tile(tile));
    }
}
