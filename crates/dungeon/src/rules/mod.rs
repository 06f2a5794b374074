//! What makes a dungeon valid.
//!
//! One mistake should give one problem, so a check is skipped while an error that would explain its failure stands.
//! A waived problem explains nothing: what depends on it is still checked.

mod cause;
mod contents;
mod gate_cause;
mod gates;
mod layout;
mod locks;
mod names;
mod progress;
mod puzzles;
mod rooms;
mod strength;

use levelsmith_base::rules::{check_connected, check_grid, only_room_with};
use levelsmith_base::{Cell, PerRoom, Problem, Role, Room, RoomGraph, RoomId, Rule};

use crate::progression::Sweeps;
use crate::{Dungeon, RuleSet};
pub(crate) use cause::{LayoutCause, LockCause};
pub(crate) use contents::Contents;
pub(crate) use gate_cause::{Blocker, GateCause, LastMove, NameCause, TrapCause, WayTo};
pub(crate) use puzzles::{PuzzleCause, ThingAt, guard_tiles};
#[doc(hidden)]
pub use rooms::DOORSTEP_CLEARANCE;

/// A mistyped name is compared with no more, so that a level with thousands of them is still checked at once.
pub(crate) const MOST_NAMES_COMPARED: usize = 200;

/// Every problem of `dungeon`, the gravest first.
pub fn validate(dungeon: &Dungeon) -> Vec<Problem> {
    let graph = RoomGraph::new(&dungeon.map);
    let contents = Contents::of_each_room(dungeon);
    let mut check = Check::new(dungeon, &graph, &contents);
    check.map();
    check.rooms();
    check.finish()
}

/// The problems under the `dungeon.*` rules that do not look at floors, for a layout that is not yet furnished.
pub fn validate_layout(dungeon: &Dungeon) -> Vec<Problem> {
    let graph = RoomGraph::new(&dungeon.map);
    let contents = Contents::of_each_room(dungeon);
    let mut check = Check::new(dungeon, &graph, &contents);
    check.map();
    check.finish()
}

/// The problems of the names and the plays of a mission's stand-in, which has one start and one chalice.
pub(crate) fn validate_gates(stand_in: &Dungeon, graph: &RoomGraph, may_search: bool) -> Vec<Problem> {
    let contents = Contents::of_each_room(stand_in);
    let mut check = Check::new(stand_in, graph, &contents);
    check.names();
    if may_search && check.problems.is_empty() {
        let start = graph.start().expect("a mission that keeps `mission.places` has a start");
        let sweeps = Sweeps::new(graph, &stand_in.meta.defs, start, |room| contents[room].found);
        check.rooms_reached(&sweeps);
        check.no_trap(&sweeps);
        check.decided(&sweeps);
    }
    check.problems
}

/// A validation under way.
struct Check<'a> {
    dungeon: &'a Dungeon,
    graph: &'a RoomGraph<'a>,
    contents: &'a PerRoom<Contents>,
    problems: Vec<Problem>,
}

/// The rooms with a role, where there is exactly one.
#[derive(Clone, Copy)]
struct Roles {
    start: Option<RoomId>,
    boss: Option<RoomId>,
    chalice: Option<RoomId>,
}

impl<'a> Check<'a> {
    fn new(dungeon: &'a Dungeon, graph: &'a RoomGraph<'a>, contents: &'a PerRoom<Contents>) -> Self {
        Self { dungeon, graph, contents, problems: Vec::new() }
    }

    fn map(&mut self) {
        let map = &self.dungeon.map;
        let is_classic = self.is_classic();
        let has_gates = map.has_gates();
        let mut fits_grid = check_grid(self.graph, Rule::DungeonGrid, &mut self.problems);
        if has_gates {
            fits_grid &= self.directions();
        }
        let mut only_room = |role, rule| only_room_with(map, role, rule, &mut self.problems);
        let roles = Roles {
            start: only_room(Role::Start, Rule::DungeonStart),
            boss: if is_classic { only_room(Role::Boss, Rule::DungeonBoss) } else { None },
            chalice: only_room(Role::Chalice, Rule::DungeonChalice),
        };
        if is_classic {
            self.room_count();
        }
        if has_gates || self.contents.iter().any(|contents| contents.has_switch) {
            self.names();
        }
        if !fits_grid {
            return;
        }
        self.stairs();
        if is_classic {
            self.chalice_room(roles);
            self.boss_room(roles);
            self.sections(roles);
            self.keys_and_bombs();
        }
        if let Some(start) = roles.start {
            self.reach_from(start, roles);
        }
        if is_classic {
            self.clusters();
        }
    }

    /// The rules about getting from the start to the other rooms.
    fn reach_from(&mut self, start: RoomId, roles: Roles) {
        let distances = self.graph.distances_from(start);
        let is_connected =
            check_connected(&self.dungeon.map, &distances.raw, Rule::DungeonConnected, &mut self.problems);
        if is_connected && !self.has_error(Rule::DungeonNames) {
            let sweeps = Sweeps::new(self.graph, &self.dungeon.meta.defs, start, |room| self.contents[room].found);
            if self.is_classic() {
                self.progress(&sweeps, roles);
            } else {
                self.rooms_reached(&sweeps);
            }
            if roles.chalice.is_some() {
                self.no_trap(&sweeps);
            }
            self.decided(&sweeps);
        }
        if self.is_classic() {
            self.strength(&distances);
        }
    }

    fn is_classic(&self) -> bool {
        self.dungeon.rules == RuleSet::Classic
    }

    fn finish(mut self) -> Vec<Problem> {
        Problem::waive(&mut self.problems, &self.dungeon.meta.allow);
        self.problems
    }

    fn room(&self, room: RoomId) -> &'a Room {
        &self.dungeon.map[room]
    }

    fn cell(&self, room: RoomId) -> Cell {
        self.room(room).at
    }

    fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// Whether `rule` has been found broken, and is not waived.
    fn has_error(&self, rule: Rule) -> bool {
        let is_broken = self.problems.iter().any(|problem| problem.rule == rule);
        is_broken && !(rule.may_be_waived() && self.dungeon.meta.allow.contains(&rule))
    }
}
