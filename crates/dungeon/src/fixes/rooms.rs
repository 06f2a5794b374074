//! Fixes for a room's enemies, ambush and movable blocks.

use levelsmith_base::{Cell, Fix, Problem, Role, Room, RoomGraph, Rule, Terrain, ThingKind, Tile, repair};

use crate::rules::DOORSTEP_CLEARANCE;
use crate::{Difficulty, Dungeon};

fn in_room(label: &str, cell: Cell, change: impl Fn(&mut Room) + Send + Sync + 'static) -> Fix<Dungeon> {
    Fix::new(label, move |dungeon: &mut Dungeon| dungeon.map.room_mut(cell).into_iter().for_each(&change))
}

pub(super) fn candidates(dungeon: &Dungeon, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let Some(room) = problem.room.and_then(|cell| dungeon.map.room(cell)) else { return Vec::new() };
    let no_ambush = in_room("Make it an ordinary room, with no ambush", room.at, |room| room.ambush = false);
    let normal = Fix::new("Make the dungeon normal", |dungeon: &mut Dungeon| dungeon.difficulty = Difficulty::Normal);
    match (problem.rule, problem.tile) {
        (Rule::RoomBlocks | Rule::RoomSealed, _) => for_blocks(room, problem),
        (Rule::RoomAmbush, _) => [for_blocks(room, problem), vec![no_ambush]].concat(),
        (Rule::DungeonSecrets, _) => [for_blocks(room, problem), vec![normal]].concat(),
        (Rule::RoomEnemies, _) => for_crowd(room, dungeon.limits.enemies),
        (Rule::RoomDoorstep, Some(tile)) => for_doorstep(dungeon, room, tile),
        _ => Vec::new(),
    }
}

fn for_blocks(room: &Room, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let is_block = |tile: &Tile| room.floor.get(*tile) == Terrain::Block;
    let all: Vec<Tile> = Tile::all_within(room.floor.size()).filter(is_block).collect();
    let named: Vec<Tile> =
        all.iter().copied().filter(|tile| problem.tiles.contains(tile) || problem.tile == Some(*tile)).collect();
    let paint = |label: &str, tiles: Vec<Tile>, terrain| {
        in_room(label, room.at, move |room| tiles.iter().for_each(|&tile| room.floor.set(tile, terrain)))
    };
    let blocks = if named.len() == 1 { "block" } else { "blocks" };
    vec![
        paint(&format!("Make the {blocks} solid"), named.clone(), Terrain::Solid),
        paint(&format!("Remove the {blocks}"), named, Terrain::Floor),
        paint("Remove the room's movable blocks", all.clone(), Terrain::Floor),
        paint("Make the room's movable blocks solid", all, Terrain::Solid),
    ]
}

fn for_crowd(room: &Room, limit: u32) -> Vec<Fix<Dungeon>> {
    let (count, most) = (room.enemies().count() as u32, if room.role == Some(Role::Start) { 0 } else { limit });
    let thin =
        in_room(if most == 0 { "Remove the enemies" } else { "Remove the extra enemies" }, room.at, move |room| {
            let mut seen = 0;
            room.things.retain(|thing| {
                let is_enemy = matches!(thing.kind, ThingKind::Enemy(_));
                seen += u32::from(is_enemy);
                !is_enemy || seen <= most
            });
        });
    let raise = move |dungeon: &mut Dungeon| dungeon.limits.enemies = count;
    vec![thin, Fix::new(format!("Allow {count} enemies in a room"), raise)]
}

fn for_doorstep(dungeon: &Dungeon, room: &Room, tile: Tile) -> Vec<Fix<Dungeon>> {
    let graph = RoomGraph::new(&dungeon.map);
    let entrances: Vec<Tile> =
        graph.index(room.at).into_iter().flat_map(|it| graph.entrances(it).tiles(room)).collect();
    let is_clear = |free: &Tile| entrances.iter().all(|entrance| entrance.steps_to(*free) > DOORSTEP_CLEARANCE);
    let clear = repair::free_tiles(&dungeon.map, room.at, tile).into_iter().find(is_clear);
    let Some(enemy) = room.things.iter().position(|it| it.at == tile && matches!(it.kind, ThingKind::Enemy(_))) else {
        return Vec::new();
    };
    let step_back = clear.map(|clear| {
        in_room("Move the enemy away from the entrance", room.at, move |room| {
            room.things.get_mut(enemy).into_iter().for_each(|thing| thing.at = clear);
        })
    });
    let remove = in_room("Remove the enemy", room.at, move |room| {
        room.things.retain(|thing| thing.at != tile || !matches!(thing.kind, ThingKind::Enemy(_)));
    });
    step_back.into_iter().chain([remove]).collect()
}
