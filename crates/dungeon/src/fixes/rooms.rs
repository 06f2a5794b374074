//! Fixes for a room's enemies, ambush and movable blocks.

use levelsmith_base::{Cell, Fix, Problem, Role, Room, RoomGraph, Rule, Terrain, Thing, ThingKind, Tile, repair};

use super::make_normal;
use crate::Dungeon;
use crate::rules::DOORSTEP_CLEARANCE;

pub(super) fn candidates(dungeon: &Dungeon, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let Some(room) = problem.room.and_then(|cell| dungeon.map.room(cell)) else { return Vec::new() };
    let no_ambush = in_room("Make it an ordinary room, with no ambush", room.at, |room| room.ambush = false);
    match (problem.rule, problem.tile) {
        (Rule::RoomBlocks | Rule::RoomSealed, _) => for_blocks(room, problem),
        (Rule::RoomAmbush, _) => [for_blocks(room, problem), vec![no_ambush]].concat(),
        (Rule::DungeonSecrets, _) => [for_blocks(room, problem), vec![make_normal()]].concat(),
        (Rule::RoomEnemies, _) => for_crowd(room, dungeon.limits.enemies),
        (Rule::RoomDoorstep, Some(tile)) => for_doorstep(dungeon, room, tile),
        _ => Vec::new(),
    }
}

pub(super) fn in_room(label: &str, cell: Cell, change: impl Fn(&mut Room) + Send + Sync + 'static) -> Fix<Dungeon> {
    Fix::new(label, move |dungeon: &mut Dungeon| {
        if let Some(room) = dungeon.map.room_mut(cell) {
            change(room);
        }
    })
}

fn is_enemy(thing: &Thing) -> bool {
    matches!(thing.kind, ThingKind::Enemy(_))
}

fn for_blocks(room: &Room, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let is_block = |tile: &Tile| room.floor.get(*tile) == Terrain::Block;
    let all: Vec<Tile> = Tile::all_within(room.floor.size()).filter(is_block).collect();
    let mut at_fault = all.clone();
    at_fault.retain(|tile| problem.tiles.contains(tile) || problem.tile == Some(*tile));
    let paint = |label: &str, tiles: Vec<Tile>, terrain| {
        in_room(label, room.at, move |room| {
            for &tile in &tiles {
                room.floor.set(tile, terrain);
            }
        })
    };
    let blocks = if at_fault.len() == 1 { "block" } else { "blocks" };
    vec![
        paint(&format!("Make the {blocks} solid"), at_fault.clone(), Terrain::Solid),
        paint(&format!("Remove the {blocks}"), at_fault, Terrain::Floor).destructive(),
        paint("Remove the room's movable blocks", all.clone(), Terrain::Floor).destructive(),
        paint("Make the room's movable blocks solid", all, Terrain::Solid),
    ]
}

fn for_crowd(room: &Room, limit: u32) -> Vec<Fix<Dungeon>> {
    let count = room.enemies().count() as u32;
    let most = if room.role == Some(Role::Start) { 0 } else { limit };
    let label = if most == 0 { "Remove the enemies" } else { "Remove the extra enemies" };
    let remove = in_room(label, room.at, move |room| {
        let mut enemies_seen = 0;
        room.things.retain(|thing| {
            if !is_enemy(thing) {
                return true;
            }
            enemies_seen += 1;
            enemies_seen <= most
        });
    });
    let raise = move |dungeon: &mut Dungeon| dungeon.limits.enemies = count;
    vec![Fix::new(format!("Allow {count} enemies in a room"), raise), remove.destructive()]
}

/// The free tile nearest to `near` on which an enemy may start in the room at `cell`.
pub(super) fn clear_of_entrances(dungeon: &Dungeon, cell: Cell, near: Tile) -> Option<Tile> {
    let graph = RoomGraph::new(&dungeon.map);
    let id = graph.room_at(cell).expect("the room is on the map");
    let entrances: Vec<Tile> = graph.entrances_of(id).tiles(graph.room(id)).collect();
    let is_clear = |free: &Tile| entrances.iter().all(|entrance| entrance.steps_to(*free) > DOORSTEP_CLEARANCE);
    repair::free_tiles(&dungeon.map, cell, near).into_iter().find(is_clear)
}

fn for_doorstep(dungeon: &Dungeon, room: &Room, tile: Tile) -> Vec<Fix<Dungeon>> {
    let is_at_fault = move |thing: &Thing| thing.at == tile && is_enemy(thing);
    let mut fixes = Vec::new();
    if let Some(clear) = clear_of_entrances(dungeon, room.at, tile) {
        fixes.push(in_room("Move the enemy away from the entrance", room.at, move |room| {
            if let Some(enemy) = room.things.iter_mut().find(|thing| is_at_fault(thing)) {
                enemy.at = clear;
            }
        }));
    }
    let remove = in_room("Remove the enemy", room.at, move |room| room.things.retain(|thing| !is_at_fault(thing)));
    fixes.push(remove.destructive());
    fixes
}
