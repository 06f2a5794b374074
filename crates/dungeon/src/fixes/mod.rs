//! One-click answers to a dungeon's problems.

mod lair;
mod layout;
mod locks;
mod rooms;

use levelsmith_base::{Fix, Problem, Role, RoomGraph, RoomMap, Rule, repair};

use crate::Dungeon;
use crate::rules::{Contents, Sweeps, validate};

/// The rules, the most basic first. A fix may break later ones, whose own fixes then follow.
const ORDER: &[Rule] = &[
    Rule::DungeonGrid,
    Rule::DungeonStart,
    Rule::DungeonConnected,
    Rule::DungeonStairs,
    Rule::DungeonSections,
    Rule::DungeonKeys,
    Rule::DungeonItems,
    Rule::DungeonWinnable,
    Rule::DungeonChalice,
    Rule::DungeonBoss,
    Rule::DungeonAllKeys,
    Rule::DungeonClusters,
    Rule::DungeonRoomCount,
    Rule::RoomPlacement,
    Rule::RoomEntrances,
    Rule::RoomFloor,
    Rule::RoomBlocks,
    Rule::RoomSealed,
    Rule::DungeonSecrets,
    Rule::RoomEnemies,
    Rule::RoomDoorstep,
    Rule::RoomAmbush,
    Rule::DungeonStrength,
];

/// The fixes that remove `problem` from `dungeon`, the gentlest first. None deletes a room, and repeated fixing ends.
///
/// Each is tried on a copy, so ask only for the problems that are shown.
pub fn fixes(dungeon: &Dungeon, problem: &Problem) -> Vec<Fix<Dungeon>> {
    let shared = repair::candidates(&dungeon.map, problem).into_iter().map(on_map).map(|fix| match problem.rule {
        Rule::DungeonConnected => fix.then(locks::lock_borders),
        _ => fix,
    });
    let own = match problem.rule {
        Rule::DungeonRoomCount | Rule::DungeonStairs | Rule::DungeonClusters | Rule::DungeonStrength => {
            layout::candidates(dungeon, problem)
        }
        Rule::DungeonSections | Rule::DungeonKeys | Rule::DungeonItems | Rule::DungeonWinnable => {
            locks::candidates(dungeon, problem)
        }
        Rule::DungeonChalice | Rule::DungeonBoss | Rule::DungeonAllKeys => lair::candidates(problem),
        Rule::DungeonSecrets if problem.tile.is_none() => locks::candidates(dungeon, problem),
        _ => rooms::candidates(dungeon, problem),
    };
    let waiver = Fix::waiving(problem.rule, |dungeon: &mut Dungeon| &mut dungeon.meta);
    let candidates = shared.chain(own).chain(waiver).map(|fix| fix.then(|dungeon| dungeon.map.sort()));
    Fix::vetted(candidates, dungeon, problem, validate, ORDER)
}

fn on_map(fix: Fix<RoomMap>) -> Fix<Dungeon> {
    fix.within(|dungeon: &mut Dungeon| Some(&mut dungeon.map))
}

fn sweeps(dungeon: &Dungeon) -> Option<Sweeps> {
    let start = dungeon.map.find_role(Role::Start)?;
    Some(Sweeps::run(&RoomGraph::new(&dungeon.map), &Contents::of_each_room(dungeon), start))
}
