//! One-click answers to a stage's problems.

use levelsmith_base::{Cell, Direction, Door, DoorKind, Fix, Problem, Rule, Thing, ThingKind, repair};

use crate::Stage;
use crate::model::{free_tile, has_exit};
use crate::rules::validate;

/// The rules, the most basic first. A fix may break later ones, whose own fixes then follow.
const ORDER: &[Rule] = &[
    Rule::StageGrid,
    Rule::StageStart,
    Rule::StageConnected,
    Rule::StageExit,
    Rule::StageDeadEnd,
    Rule::RoomPlacement,
    Rule::RoomEntrances,
    Rule::RoomFloor,
];

/// The fixes that remove `problem` from `stage`, the gentlest first. None deletes a room, and repeated fixing ends.
///
/// Each is tried on a copy, so ask only for the problems that are shown.
pub fn fixes(stage: &Stage, problem: &Problem) -> Vec<Fix<Stage>> {
    let shared = repair::candidates(&stage.map, problem).into_iter();
    let shared = shared.map(|fix| fix.within(|stage: &mut Stage| Some(&mut stage.map)));
    let own = match (problem.rule, problem.room) {
        (Rule::StageExit, None) => add_exit(stage).into_iter().collect(),
        (Rule::StageExit, Some(cell)) => shallow_exit(stage, cell),
        (Rule::StageDeadEnd, Some(cell)) => dead_end(stage, cell),
        _ => Vec::new(),
    };
    let waiver = Fix::waiving(problem.rule, |stage: &mut Stage| &mut stage.meta);
    let candidates = shared.chain(own).chain(waiver).map(|fix| fix.then(|stage| stage.map.sort()));
    Fix::vetted(candidates, stage, problem, validate, ORDER)
}

/// Puts an exit in a deepest room that has space, and lowers the exit depth if no room is that deep.
fn add_exit(stage: &Stage) -> Option<Fix<Stage>> {
    let rooms = stage.map.rooms.iter().zip(stage.depths());
    let places = rooms.filter_map(|(room, depth)| Some((depth?, room.at, free_tile(room)?)));
    let (depth, cell, tile) = places.max()?;
    let lowering = if depth < stage.exit_depth { format!(" and set the exit depth to {depth}") } else { String::new() };
    Some(Fix::new(format!("Put an exit in room {cell}{lowering}"), move |stage: &mut Stage| {
        stage.exit_depth = stage.exit_depth.min(depth);
        if let Some(room) = stage.map.room_mut(cell) {
            room.things.push(Thing::new(tile, ThingKind::Exit));
        }
    }))
}

fn shallow_exit(stage: &Stage, cell: Cell) -> Vec<Fix<Stage>> {
    let rooms = || stage.map.rooms.iter().zip(stage.depths()).filter_map(|(room, depth)| Some((room, depth?)));
    let Some((_, depth)) = rooms().find(|(room, _)| room.at == cell) else { return Vec::new() };
    let deep_rooms = || rooms().filter(|&(_, depth)| depth >= stage.exit_depth);
    let take_exits = move |stage: &mut Stage| -> Vec<Thing> {
        let room = stage.map.room_mut(cell);
        room.map_or_else(Vec::new, |room| room.things.extract_if(.., |thing| thing.kind == ThingKind::Exit).collect())
    };
    let mut fixes = Vec::new();
    let vacant = deep_rooms().filter(|(room, _)| !has_exit(room));
    if let Some((_, to, at)) = vacant.filter_map(|(room, depth)| Some((depth, room.at, free_tile(room)?))).min() {
        fixes.push(Fix::new(format!("Move the exit to room {to}"), move |stage: &mut Stage| {
            if let (Some(mut exit), Some(room)) = (take_exits(stage).pop(), stage.map.room_mut(to)) {
                exit.at = at;
                room.things.push(exit);
            }
        }));
    }
    if deep_rooms().any(|(room, _)| has_exit(room)) {
        fixes.push(Fix::new("Remove this exit", move |stage: &mut Stage| drop(take_exits(stage))));
    }
    fixes.push(Fix::new(format!("Set the exit depth to {depth}"), move |stage: &mut Stage| stage.exit_depth = depth));
    fixes
}

/// A door to a neighbour, or else a loop through new rooms.
fn dead_end(stage: &Stage, cell: Cell) -> Vec<Fix<Stage>> {
    let map = &stage.map;
    let neighbours = Direction::ALL.map(|side| cell.step(side)).into_iter().filter(|&other| map.room(other).is_some());
    let doors = neighbours.map(|other| along(format!("Add a door to room {other}"), vec![cell, other]));
    let turns = (0..4).map(|side| (Direction::ALL[side], Direction::ALL[(side + 1) % 4]));
    let mut squares: Vec<_> =
        turns.map(|(a, b)| vec![cell, cell.step(a), cell.step(a).step(b), cell.step(b), cell]).collect();
    let new_rooms = |square: &[Cell]| square.iter().copied().filter(|&at| map.room(at).is_none()).collect::<Vec<_>>();
    squares.sort_by_key(|square| new_rooms(square).len());
    let loops = squares.into_iter().filter_map(|square| {
        let cells: Vec<String> = new_rooms(&square).iter().map(Cell::to_string).collect();
        let rooms = if cells.len() == 1 { "a new room" } else { "new rooms" };
        (!cells.is_empty()).then(|| along(format!("Close a loop with {rooms} at {}", cells.join(", ")), square))
    });
    doors.chain(loops).collect()
}

/// Adds the rooms and doors that `path` lacks.
fn along(label: String, path: Vec<Cell>) -> Fix<Stage> {
    Fix::new(label, move |stage: &mut Stage| {
        for pair in path.windows(2) {
            repair::add_room(&mut stage.map, pair[1]);
            if stage.map.door(pair[0], pair[1]).is_none() {
                stage.map.doors.push(Door::new(pair[0], pair[1], DoorKind::Open));
            }
        }
    })
}
