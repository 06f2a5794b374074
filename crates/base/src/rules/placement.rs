//! `room.placement`: what stands in a room stands on plain floor, one to a tile.

use std::collections::BTreeMap;

use super::board::Board;
use super::visit::Ground;
use crate::{Direction, Entrances, Problem, Role, Room, Rule, Terrain, Tile};

/// The tiles that hold an entrance, the role's spot or a thing, if all of these are well placed.
#[inline]
pub(super) fn occupied<B: Board>(room: &Room, entrances: &Entrances, ground: &Ground<B>) -> Option<B> {
    let (mut taken, mut clashes) = (B::EMPTY, B::EMPTY);
    let mut take = |tile: Tile| {
        let single = B::EMPTY.with(tile.is_within(ground.size).then_some(tile)?);
        (clashes, taken) = (clashes.or(taken.and(single)), taken.or(single));
        Some(())
    };
    entrances.doors().iter().try_for_each(|side| take(ground.size.doorstep(side)))?;
    entrances.stairs().iter().copied().chain(room.role_spot()).try_for_each(&mut take)?;
    room.things_in_play().try_for_each(|thing| take(thing.at))?;
    clashes.or(taken.minus(ground.plain)).is_empty().then_some(taken)
}

/// All that needs a tile of its own, with its name in a sentence.
pub(super) fn occupants(room: &Room, entrances: &Entrances) -> Vec<(Tile, String)> {
    let door = |side: Direction| {
        let wall = ["top", "right", "bottom", "left"][side as usize];
        (room.floor.size().doorstep(side), format!("{wall} doorstep"))
    };
    let holder = match room.role {
        Some(Role::Boss) => "boss",
        Some(Role::Chalice) => "chalice",
        _ => "hero's start",
    };
    (entrances.doors().iter().map(door))
        .chain(entrances.stairs().iter().map(|&tile| (tile, "staircase".to_owned())))
        .chain(room.role_spot().map(|tile| (tile, holder.to_owned())))
        .chain(room.things_in_play().map(|thing| (thing.at, thing.kind.to_string())))
        .collect()
}

#[cold]
pub(super) fn explain(room: &Room, entrances: &Entrances, problems: &mut Vec<Problem>) {
    let mut first_on = BTreeMap::new();
    for (tile, name) in occupants(room, entrances) {
        let fault = match room.floor.get(tile) {
            _ if !tile.is_within(room.floor.size()) => format!("is outside the {} room", room.floor.size()),
            Terrain::Solid => "is inside a solid block".to_owned(),
            Terrain::Water => "is in water".to_owned(),
            Terrain::Spikes => "is on spikes".to_owned(),
            Terrain::Block => "is under a movable block".to_owned(),
            Terrain::Floor => match first_on.get(&tile) {
                Some(other) => format!("shares its tile with the {other}"),
                None => {
                    first_on.insert(tile, name);
                    continue;
                }
            },
        };
        let message = format!("In room {}, the {name} at {tile} {fault}", room.at);
        problems.push(Problem::new(Rule::RoomPlacement, message).in_room(room.at).on_tile(tile));
    }
}
