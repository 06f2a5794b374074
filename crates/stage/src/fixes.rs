//! Mechanical answers to a stage's problems.

use levelsmith_base::rules::check_room;
use levelsmith_base::{
    Cell, Direction, Door, DoorKind, Entrances, Fix, Problem, Room, RoomGraph, Rule, Thing, ThingKind,
};

use crate::Stage;
use crate::model::{free_tile, has_exit};

/// The changes that would each remove `problem`, the best first. There may be none.
pub fn fixes(stage: &Stage, problem: &Problem) -> Vec<Fix<Stage>> {
    let mut fixes = match (problem.rule, problem.room) {
        (Rule::StageExit, None) => add_exit(stage).into_iter().collect(),
        (Rule::StageExit, Some(cell)) => shallow_exit(stage, cell),
        (Rule::StageDeadEnd, Some(cell)) => dead_end(stage, cell),
        _ => Vec::new(),
    };
    if problem.rule.may_be_waived() && !stage.meta.allow.contains(&problem.rule) {
        let rule = problem.rule;
        fixes.push(Fix::new("Allow dead ends in this stage", move |stage: &mut Stage| stage.meta.allow.push(rule)));
    }
    fixes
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

/// A second door that harms neither room and brings no exit too near, or no room at all.
fn dead_end(stage: &Stage, cell: Cell) -> Vec<Fix<Stage>> {
    let graph = RoomGraph::new(&stage.map);
    let takes_door = |cell: Cell, side: Direction| {
        graph.index(cell).is_some_and(|index| {
            let (doors, mut problems) = (graph.entrances(index).doors(), Vec::new());
            check_room(&stage.map.rooms[index], &Entrances::new(doors.with(side), []), &mut problems);
            !doors.contains(side) && problems.is_empty()
        })
    };
    let sides = Direction::ALL.into_iter();
    let neighbours = sides.filter(|&side| takes_door(cell, side) && takes_door(cell.step(side), side.opposite()));
    let doors = neighbours.map(|side| cell.step(side)).map(|other| {
        Fix::new(format!("Add a door to room {other}"), move |stage: &mut Stage| {
            stage.map.doors.push(Door::new(cell, other, DoorKind::Open));
        })
    });
    let mut fixes: Vec<_> = doors.filter(|fix| keeps_exits_deep(stage, fix)).collect();
    if stage.map.room(cell).is_some_and(|room: &Room| !has_exit(room) && !room.pinned) {
        fixes.push(Fix::new("Remove the room", move |stage: &mut Stage| {
            stage.map.rooms.retain(|room| room.at != cell);
            stage.map.doors.retain(|door| !door.between.contains(&cell));
        }));
    }
    fixes
}

fn keeps_exits_deep(stage: &Stage, fix: &Fix<Stage>) -> bool {
    let too_near = |stage: &Stage| {
        let rooms = stage.map.rooms.iter().zip(stage.depths());
        rooms.filter(|(room, depth)| has_exit(room) && depth.is_some_and(|depth| depth < stage.exit_depth)).count()
    };
    let mut changed = stage.clone();
    fix.apply(&mut changed);
    too_near(&changed) <= too_near(stage)
}
