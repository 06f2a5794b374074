//! One-click answers to a dungeon's problems.

mod derived_sections;
mod gates;
mod keys;
mod lair;
mod layout;
mod locks;
mod puzzles;
mod rooms;
mod sections;

use levelsmith_base::{Fix, PerRoom, Problem, RoomGraph, RoomMap, Rule, repair};

use crate::mission::stand_in::Subject;
use crate::progression::{Holdings, Sweeps};
use crate::rules::{GateCause, LayoutCause, LockCause, NameCause, PuzzleCause, validate};
use crate::{Difficulty, Dungeon};
#[doc(hidden)]
pub use derived_sections::derive_sections;
pub(crate) use gates::GateMender;

/// The rules, the most basic first. A fix may break later ones, whose own fixes then follow.
const ORDER: &[Rule] = &[
    Rule::DungeonGrid,
    Rule::DungeonStart,
    Rule::DungeonConnected,
    Rule::DungeonStairs,
    Rule::DungeonNames,
    Rule::DungeonSections,
    Rule::DungeonKeys,
    Rule::DungeonItems,
    Rule::DungeonUndecided,
    Rule::DungeonWinnable,
    Rule::DungeonChalice,
    Rule::DungeonBoss,
    Rule::DungeonAllKeys,
    Rule::DungeonTrap,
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
    let mut candidates = puzzles::for_floor(dungeon, problem);
    for fix in repair::candidates(&dungeon.map, problem) {
        let fix = on_map(fix);
        // New doors may cross the border of a section.
        candidates.push(if problem.rule == Rule::DungeonConnected { fix.then(sections::lock_borders) } else { fix });
    }
    candidates.extend(own_candidates(dungeon, problem));
    candidates.extend(Fix::waiving(problem.rule, |dungeon: &mut Dungeon| &mut dungeon.meta));
    let sorting = candidates.into_iter().map(|fix| fix.then(|dungeon| dungeon.map.sort()));
    Fix::vetted(sorting, dungeon, problem, validate, ORDER)
}

/// The fixes that only a dungeon has.
fn own_candidates(dungeon: &Dungeon, problem: &Problem) -> Vec<Fix<Dungeon>> {
    if matches!(problem.rule, Rule::DungeonChalice | Rule::DungeonBoss | Rule::DungeonAllKeys) {
        lair::candidates(dungeon.rules, problem)
    } else if let Some(cause) = problem.cause::<LayoutCause>() {
        layout::candidates(dungeon, cause)
    } else if let Some(cause) = problem.cause::<LockCause>() {
        locks::candidates(dungeon, cause)
    } else if problem.cause::<GateCause>().is_some()
        || problem.cause::<NameCause>().is_some()
        || problem.cause::<PuzzleCause>().is_some()
    {
        GateMender { dungeon, subject: Subject::Dungeon }.candidates(problem)
    } else {
        rooms::candidates(dungeon, problem)
    }
}

fn on_map(fix: Fix<RoomMap>) -> Fix<Dungeon> {
    fix.within(|dungeon: &mut Dungeon| Some(&mut dungeon.map))
}

/// The answer to whatever only an easy dungeon must not have.
fn make_normal() -> Fix<Dungeon> {
    Fix::new("Make the dungeon normal", |dungeon: &mut Dungeon| dungeon.difficulty = Difficulty::Normal)
}

/// None if there is no start.
fn sweeps(dungeon: &Dungeon) -> Option<Sweeps<'_>> {
    let graph = RoomGraph::new(&dungeon.map);
    let found_in = |room| Holdings::of_room(graph.room(room), &dungeon.meta.defs);
    Some(Sweeps::new(&graph, &dungeon.meta.defs, graph.start()?, found_in))
}

fn distances(dungeon: &Dungeon) -> PerRoom<Option<u32>> {
    RoomGraph::new(&dungeon.map).distances_from_start()
}
