//! What makes a dungeon valid.
//!
//! One mistake should give one problem, so a check is skipped while an error that would explain its failure stands.
//! A waived problem explains nothing: what depends on it is still checked.

mod layout;
mod locks;
mod rooms;
mod strength;
mod sweeps;

use levelsmith_base::rules::{check_connected, check_grid, only_room};
use levelsmith_base::{Cell, Colors, Defs, Item, Problem, Role, Room, RoomGraph, Rule, ThingKind};

use crate::Dungeon;
pub(crate) use rooms::DOORSTEP_CLEARANCE;
pub(crate) use sweeps::{Sweep, Sweeps};

/// Every problem of `dungeon`, the gravest first.
pub fn validate(dungeon: &Dungeon) -> Vec<Problem> {
    let mut check = Check::new(dungeon);
    check.map();
    check.rooms();
    check.finish()
}

/// The problems under the `dungeon.*` rules that do not look at floors, for a layout that is not yet furnished.
pub fn validate_layout(dungeon: &Dungeon) -> Vec<Problem> {
    let mut check = Check::new(dungeon);
    check.map();
    check.finish()
}

/// What the rules of the map need to know of a room's things.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contents {
    pub(crate) keys: Colors,
    pub(crate) key_count: u32,
    pub(crate) has_bombs: bool,
    pub(crate) enemies: u32,
}

impl Contents {
    pub(crate) fn of_each_room(dungeon: &Dungeon) -> Vec<Self> {
        dungeon.map.rooms.iter().map(|room| Self::of(room, &dungeon.meta.defs)).collect()
    }

    fn of(room: &Room, defs: &Defs) -> Self {
        let mut contents = Self::default();
        for thing in &room.things {
            match &thing.kind {
                ThingKind::Enemy(_) => contents.enemies += 1,
                ThingKind::Key(color) => {
                    contents.keys = contents.keys.with(*color);
                    contents.key_count += 1;
                }
                ThingKind::Item(name) => contents.has_bombs |= defs.item_like(name) == Some(Item::Bombs),
                _ => {}
            }
        }
        contents
    }
}

/// A validation under way.
struct Check<'a> {
    dungeon: &'a Dungeon,
    graph: RoomGraph<'a>,
    contents: Vec<Contents>,
    problems: Vec<Problem>,
}

/// The rooms with a role, where there is exactly one.
#[derive(Clone, Copy)]
struct Roles {
    start: Option<usize>,
    boss: Option<usize>,
    chalice: Option<usize>,
}

impl<'a> Check<'a> {
    fn new(dungeon: &'a Dungeon) -> Self {
        let (graph, contents) = (RoomGraph::new(&dungeon.map), Contents::of_each_room(dungeon));
        Self { dungeon, graph, contents, problems: Vec::new() }
    }

    fn map(&mut self) {
        let map = &self.dungeon.map;
        let fits_grid = check_grid(&self.graph, Rule::DungeonGrid, &mut self.problems);
        let roles = Roles {
            start: only_room(map, Role::Start, Rule::DungeonStart, &mut self.problems),
            boss: only_room(map, Role::Boss, Rule::DungeonBoss, &mut self.problems),
            chalice: only_room(map, Role::Chalice, Rule::DungeonChalice, &mut self.problems),
        };
        self.room_count();
        if !fits_grid {
            return;
        }
        self.stairs();
        self.lair(roles);
        self.borders(roles);
        self.keys_laid_out();
        self.bombs_exist();
        if let Some(start) = roles.start {
            let distances = self.graph.distances(start);
            if check_connected(map, &distances, Rule::DungeonConnected, &mut self.problems) {
                self.progress(&Sweeps::run(&self.graph, &self.contents, start), roles);
            }
            self.strength(&distances);
        }
        self.clusters();
    }

    fn finish(mut self) -> Vec<Problem> {
        Problem::waive(&mut self.problems, &self.dungeon.meta.allow);
        self.problems
    }

    fn room(&self, index: usize) -> &'a Room {
        &self.dungeon.map.rooms[index]
    }

    fn cell(&self, index: usize) -> Cell {
        self.room(index).at
    }

    fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// Whether `rule` has been found broken, and is not waived.
    fn has_error(&self, rule: Rule) -> bool {
        self.problems.iter().any(|problem| problem.rule == rule)
            && !(rule.may_be_waived() && self.dungeon.meta.allow.contains(&rule))
    }
}
