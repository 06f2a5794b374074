//! What makes a stage valid.

use levelsmith_base::rules::{check_connected, check_grid, check_room, counted, only_room};
use levelsmith_base::{Problem, Role, RoomGraph, Rule, ThingKind};

use crate::Stage;
use crate::model::{has_exit, tiles_of};

/// Every problem of `stage`, the gravest first.
pub fn validate(stage: &Stage) -> Vec<Problem> {
    let (graph, mut problems) = (RoomGraph::new(&stage.map), Vec::new());
    let fits_grid = check_grid(&graph, Rule::StageGrid, &mut problems);
    let start = only_room(&stage.map, Role::Start, Rule::StageStart, &mut problems);
    if !stage.map.rooms.iter().any(has_exit) {
        problems.push(Problem::new(Rule::StageExit, "There is no exit"));
    }
    if let Some(start) = start.filter(|_| fits_grid) {
        let depths = graph.distances(start);
        check_connected(&stage.map, &depths, Rule::StageConnected, &mut problems);
        check_exits(stage, &depths, &mut problems);
        check_dead_ends(&graph, &depths, &mut problems);
    }
    for (index, room) in stage.map.rooms.iter().enumerate() {
        check_room(room, graph.entrances(index), &mut problems);
    }
    Problem::waive(&mut problems, &stage.meta.allow);
    problems
}

fn check_exits(stage: &Stage, depths: &[Option<u32>], problems: &mut Vec<Problem>) {
    for (room, depth) in stage.map.rooms.iter().zip(depths) {
        let Some(depth) = depth.filter(|&depth| depth < stage.exit_depth) else { continue };
        if has_exit(room) {
            let (doors, least) = (counted(depth as usize, "door"), stage.exit_depth);
            let message = format!("The exit in room {} is {doors} from the start; the exit depth is {least}", room.at);
            let exits = tiles_of(room, ThingKind::Exit).collect();
            problems.push(Problem::new(Rule::StageExit, message).in_room(room.at).about_tiles(exits));
        }
    }
}

/// A room that nothing leads to is reported as such, and not as a dead end too.
fn check_dead_ends(graph: &RoomGraph, depths: &[Option<u32>], problems: &mut Vec<Problem>) {
    for (index, room) in graph.map().rooms.iter().enumerate() {
        if depths[index] > Some(0) && graph.entrances(index).doors().count() < 2 {
            let message = format!("The room at {} is a dead end: it has only one door", room.at);
            problems.push(Problem::new(Rule::StageDeadEnd, message).in_room(room.at));
        }
    }
}
