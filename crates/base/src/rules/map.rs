//! The rules about where rooms are and how they are joined.

use std::collections::BTreeSet;

use super::counted;
use crate::{Cell, Problem, Role, RoomGraph, RoomMap, Rule};

/// Checks the grid rule, whose id is `rule`, and says whether it holds. Other checks of the map rest on it.
pub fn check_grid(graph: &RoomGraph, rule: Rule, problems: &mut Vec<Problem>) -> bool {
    if !graph.is_whole() {
        explain_rooms(graph, rule, problems);
        explain_ways(graph, rule, problems);
    }
    graph.is_whole()
}

#[cold]
fn explain_rooms(graph: &RoomGraph, rule: Rule, problems: &mut Vec<Problem>) {
    let RoomMap { grid, rooms, .. } = graph.map();
    let mut doubled = BTreeSet::new();
    for (index, at) in rooms.iter().map(|room| room.at).enumerate() {
        if graph.index(at) != Some(index) {
            if doubled.insert(at) {
                problems.push(Problem::new(rule, format!("There is more than one room at {at}")).in_room(at));
            }
        } else if !at.is_within(*grid) {
            problems.push(Problem::new(rule, format!("The room at {at} is outside the {grid} grid")).in_room(at));
        }
    }
}

#[cold]
fn explain_ways(graph: &RoomGraph, rule: Rule, problems: &mut Vec<Problem>) {
    let missing = |ends: [Cell; 2]| ends.into_iter().find(|&cell| graph.index(cell).is_none());
    let mut walls = BTreeSet::new();
    let mut report = |[a, b]: [Cell; 2], message| {
        let (room, other) = if graph.index(a).is_some() { (a, b) } else { (b, a) };
        problems.push(Problem::new(rule, message).between(room, other));
    };
    for ends @ [a, b] in graph.map().doors.iter().map(|door| door.between) {
        if let Some(cell) = missing(ends) {
            report(ends, format!("The door between {a} and {b} leads nowhere: there is no room at {cell}"));
        } else if a.side_towards(b).is_none() {
            report(ends, format!("The door between {a} and {b} joins rooms that share no wall"));
        } else if !walls.insert((a.min(b), a.max(b))) {
            report(ends, format!("The wall between {a} and {b} has more than one door"));
        }
    }
    for ends @ [a, b] in graph.map().stairs.iter().map(|stairs| [stairs.from.room, stairs.to.room]) {
        if let Some(cell) = missing(ends) {
            report(ends, format!("The staircase from {a} to {b} leads nowhere: there is no room at {cell}"));
        }
    }
}

/// The number of the one room with `role`. If there is none or several, that breaks `rule`.
pub fn only_room(map: &RoomMap, role: Role, rule: Rule, problems: &mut Vec<Problem>) -> Option<usize> {
    let holders = || map.rooms.iter().enumerate().filter(|(_, room)| room.role == Some(role));
    let mut found = holders();
    match (found.next(), found.next()) {
        (Some((index, _)), None) => return Some(index),
        (Some((_, first)), Some((_, second))) => {
            let cells: Vec<Cell> = holders().map(|(_, room)| room.at).collect();
            let (count, others) = (cells.len(), if cells.len() > 2 { " among others" } else { "" });
            let message =
                format!("There are {count} {role} rooms, at {} and {}{others}; there must be one", first.at, second.at);
            problems.push(Problem::new(rule, message).in_room(second.at).about_rooms(cells));
        }
        (None, _) => problems.push(Problem::new(rule, format!("There is no {role} room"))),
    }
    None
}

/// Checks that every room has one of the `distances` from the start, and says whether that holds.
pub fn check_connected(map: &RoomMap, distances: &[Option<u32>], rule: Rule, problems: &mut Vec<Problem>) -> bool {
    let strays: Vec<Cell> =
        map.rooms.iter().zip(distances).filter(|(_, distance)| distance.is_none()).map(|(room, _)| room.at).collect();
    let message = match strays[..] {
        [] => return true,
        [only] => format!("Nothing leads from the start to the room at {only}"),
        [first, ref rest @ ..] => {
            format!("Nothing leads from the start to the room at {first} or to {}", counted(rest.len(), "other room"))
        }
    };
    problems.push(Problem::new(rule, message).about_rooms(strays));
    false
}
