//! Fixes for limits, staircases, clusters and strengths.

use levelsmith_base::{Direction, Door, DoorKind, Fix, Problem, Role, RoomGraph, Rule, Span};

use super::locks;
use crate::Dungeon;
use crate::measures::distances;

pub(super) fn candidates(dungeon: &Dungeon, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let (rooms, stairs) = (dungeon.map.rooms.len() as u32, dungeon.map.stairs.len() as u32);
    match problem.rule {
        Rule::DungeonRoomCount if rooms > 0 => {
            let Span { least, most } = dungeon.limits.rooms;
            let wider = Span::new(least.min(rooms), most.max(rooms));
            let label = format!("Allow {} to {} rooms", wider.least, wider.most);
            vec![Fix::new(label, move |dungeon: &mut Dungeon| dungeon.limits.rooms = wider)]
        }
        Rule::DungeonStairs if problem.other_room.is_some() => {
            let remove = |dungeon: &mut Dungeon| dungeon.map.stairs.retain(|it| it.from.room != it.to.room);
            vec![Fix::new("Remove the staircase", remove)]
        }
        Rule::DungeonStairs => {
            let raise = move |dungeon: &mut Dungeon| dungeon.limits.stairs = stairs;
            vec![Fix::new(format!("Raise the limit of staircases to {stairs}"), raise)]
        }
        Rule::DungeonClusters => vec![Fix::new("Put doors between clusters that touch", join_clusters)],
        Rule::DungeonStrength => vec![Fix::new("Set strengths from distance", set_strengths)],
        _ => Vec::new(),
    }
}

fn join_clusters(dungeon: &mut Dungeon) {
    let (rooms, graph) = (&dungeon.map.rooms, RoomGraph::new(&dungeon.map));
    let clusters = graph.clusters();
    let mut joined = petgraph::unionfind::UnionFind::new(rooms.len());
    let takes_a_door = |room: usize| !matches!(rooms[room].role, Some(Role::Boss | Role::Chalice));
    let mut doors = Vec::new();
    for (a, side) in (0..rooms.len()).flat_map(|room| [(room, Direction::Right), (room, Direction::Down)]) {
        if let Some(b) = graph.index(rooms[a].at.step(side))
            && takes_a_door(a)
            && takes_a_door(b)
            && joined.union(clusters[a], clusters[b])
        {
            doors.push(Door::new(rooms[a].at, rooms[b].at, DoorKind::Open));
        }
    }
    dungeon.map.doors.append(&mut doors);
    locks::lock_borders(dungeon);
}

/// Spreads strengths evenly from 1 in the nearest guarded room to a little under half its distance in the farthest.
fn set_strengths(dungeon: &mut Dungeon) {
    const TOP_STRENGTHS: (u32, u32) = (2, 9);
    let distances = distances(dungeon);
    let rooms = dungeon.map.rooms.iter().zip(&distances);
    let guarded = rooms.filter(|(room, _)| room.enemies().next().is_some()).filter_map(|(_, &distance)| distance);
    let Some((nearest, farthest)) = guarded.clone().min().zip(guarded.max()) else { return };
    let top = (farthest / 2).clamp(TOP_STRENGTHS.0, TOP_STRENGTHS.1);
    for (room, distance) in dungeon.map.rooms.iter_mut().zip(distances) {
        if let Some(distance) = distance.filter(|_| room.enemies().next().is_some()) {
            room.strength = (1 + (distance - nearest) * (top - 1) / (farthest - nearest).max(1)) as u8;
        }
    }
}
