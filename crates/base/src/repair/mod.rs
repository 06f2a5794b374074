//! Candidate fixes for the rules that dungeons and stages share. [`Fix::vetted`] picks those that help.

mod floor;
mod grid;
mod join;

#[doc(hidden)]
pub use floor::room_and_entrances;
pub use floor::{free_tiles, put_in_room};
pub use grid::{add_room, free_cell_near, grow_to_hold};

use crate::{Cell, Fix, Problem, Role, RoomMap, Rule, StairEnd};

/// More choices of which room keeps a role would only crowd the list of fixes.
const MOST_HOLDERS_OFFERED: usize = 3;

/// What might remove `problem`, if it is of a rule that dungeons and stages share. None of them deletes a room.
pub fn candidates(map: &RoomMap, problem: &Problem) -> Vec<Fix<RoomMap>> {
    match (problem.rule, problem.room) {
        (Rule::DungeonGrid | Rule::StageGrid, Some(room)) => match problem.other_room {
            Some(other) => grid::for_way(map, room, other),
            None => grid::for_room(map, room),
        },
        (Rule::DungeonStart | Rule::StageStart, None) => vec![name_a_start(map)],
        (Rule::DungeonStart | Rule::StageStart, Some(_)) => keep_one(Role::Start, &problem.rooms),
        (Rule::DungeonConnected | Rule::StageConnected, _) => {
            let label = if problem.rooms.len() == 1 { "Join the stray room" } else { "Join the stray rooms" };
            vec![Fix::new(label, join::join_strays)]
        }
        (Rule::RoomPlacement | Rule::RoomEntrances | Rule::RoomFloor, Some(room)) => floor::candidates(room, problem),
        _ => Vec::new(),
    }
}

/// Fixes that leave `role` to one of the first few of its `holders`.
pub fn keep_one(role: Role, holders: &[Cell]) -> Vec<Fix<RoomMap>> {
    let keep = |&kept: &Cell| {
        Fix::new(format!("Keep only the {role} room at {kept}"), move |map: &mut RoomMap| {
            let kept = map.rooms.iter().position(|room| room.at == kept && room.role == Some(role));
            for (index, room) in map.rooms.iter_mut().enumerate() {
                if room.role == Some(role) && Some(index) != kept {
                    room.role = None;
                    room.spot = None;
                }
            }
        })
    };
    holders.iter().take(MOST_HOLDERS_OFFERED).map(keep).collect()
}

fn name_a_start(map: &RoomMap) -> Fix<RoomMap> {
    let plain = map.rooms.iter().filter(|room| room.role.is_none());
    let best = plain.min_by_key(|room| (room.section.is_some(), room.things.len(), std::cmp::Reverse(room.at)));
    let (label, cell) = match best {
        Some(room) => (format!("Make the room at {} the start", room.at), room.at),
        None => {
            let cell = free_cell_near(map, Cell::new(map.grid.width / 2, map.grid.height - 1));
            (format!("Add a start room at {cell}"), cell)
        }
    };
    Fix::new(label, move |map: &mut RoomMap| {
        add_room(map, cell);
        if let Some(room) = map.room_mut(cell) {
            room.role = Some(Role::Start);
        }
    })
}

fn stair_ends_in(map: &mut RoomMap, cell: Cell) -> impl Iterator<Item = &mut StairEnd> {
    map.stairs.iter_mut().flat_map(|stairs| [&mut stairs.from, &mut stairs.to]).filter(move |end| end.room == cell)
}
