//! Keeping floors sound under edits that never look at them.

use std::collections::BTreeMap;

use levelsmith_base::repair::{self, free_tiles, room_and_entrances};
use levelsmith_base::rules::{RoomCause, check_room, problems_of_room};
use levelsmith_base::{
    Cell, Direction, Entrances, Problem, Role, Room, RoomGraph, RoomMap, Rule, Terrain, Thing, ThingKind, Tile,
};
use levelsmith_dungeon::rules::DOORSTEP_CLEARANCE;

use crate::map::room_at_mut;

/// A repair may uncover another fault. A room that is not sound after so many is left to the list of problems.
const MOST_REPAIRS: usize = 16;
/// Trying a tile can take a search of all that the room's blocks allow.
const MOST_TILES_TRIED: usize = 48;

/// What is about to be given a tile.
pub(super) enum Newcomer<'a> {
    Staircase,
    Role(Role),
    Thing(&'a ThingKind),
}

impl Newcomer<'_> {
    /// Whether `tile` keeps entrances and enemies apart.
    fn keeps_distance(&self, tile: Tile, room: &Room, entrances: &Entrances) -> bool {
        let is_far = |other: Tile| other.steps_to(tile) > DOORSTEP_CLEARANCE;
        match self {
            Self::Staircase | Self::Role(Role::Start) => room.enemies().all(|enemy| is_far(enemy.at)),
            Self::Thing(ThingKind::Enemy(_)) => entrances.tiles(room).all(is_far),
            Self::Role(Role::Boss | Role::Chalice) | Self::Thing(_) => true,
        }
    }

    /// How much is wrong with `room` once it stands on `tile`.
    fn faults_on(&self, tile: Tile, room: &Room, entrances: &Entrances) -> usize {
        let mut room = room.clone();
        let mut stairs = entrances.stairs().to_vec();
        match self {
            Self::Staircase => stairs.push(tile),
            Self::Role(role) => {
                room.role = Some(*role);
                room.spot = Some(tile);
            }
            Self::Thing(kind) => room.things.push(Thing::new(tile, (*kind).clone())),
        }
        count_faults(&room, &Entrances::new(entrances.doors(), stairs))
    }
}

/// A way that takes a push counts too, as an easy dungeon must have none.
fn count_faults(room: &Room, entrances: &Entrances) -> usize {
    let mut problems = Vec::new();
    let verdict = check_room(room, entrances, &mut problems);
    problems.len() + usize::from(verdict.behind_a_push.is_some())
}

/// Nobody walks across a staircase, so one beside another, or beside a doorstep, may wall in a later entrance.
fn crowds_an_entrance(tile: Tile, room: &Room, entrances: &Entrances) -> bool {
    const LEAST_STEPS: u32 = 3;
    let doorsteps = Direction::ALL.map(|side| room.floor.size().doorstep(side));
    doorsteps.iter().chain(entrances.stairs()).any(|other| other.steps_to(tile) < LEAST_STEPS)
}

/// The free tile nearest to `near` on which `newcomer` breaks no rule.
fn sound_tile(map: &RoomMap, cell: Cell, newcomer: &Newcomer, near: Tile) -> Option<Tile> {
    let (room, entrances) = room_and_entrances(map, cell)?;
    let faults = count_faults(room, &entrances);
    let mut tiles = free_tiles(map, cell, near);
    if matches!(newcomer, Newcomer::Staircase) {
        tiles.sort_by_key(|&tile| crowds_an_entrance(tile, room, &entrances));
    }
    let far_enough = tiles.into_iter().filter(|&it| newcomer.keeps_distance(it, room, &entrances));
    far_enough.take(MOST_TILES_TRIED).find(|&tile| newcomer.faults_on(tile, room, &entrances) <= faults)
}

/// A tile for `newcomer`: a sound one if there is one, and else any that is free.
pub(super) fn tile_for(map: &RoomMap, cell: Cell, newcomer: &Newcomer) -> Option<Tile> {
    let middle = map.room_size.middle();
    let near = match newcomer {
        // The middle is left for what the room is about.
        Newcomer::Staircase | Newcomer::Thing(ThingKind::Enemy(_)) => Tile::new(middle.x / 2, middle.y / 2),
        Newcomer::Role(_) | Newcomer::Thing(_) => middle,
    };
    sound_tile(map, cell, newcomer, near).or_else(|| free_tiles(map, cell, near).first().copied())
}

/// A room before an edit.
#[derive(Default)]
struct Before {
    problems: Vec<Problem>,
    entrances: Vec<Tile>,
}

impl Before {
    /// What was wrong already may be meant, as scenery that nobody can reach is, and is not the edit's to mend.
    fn had(&self, problem: &Problem) -> bool {
        let is_same = |old: &Problem| old.rule != Rule::RoomPlacement || old.tile == problem.tile;
        self.problems.iter().any(|old| old.rule == problem.rule && is_same(old))
    }
}

/// Mends what an edit breaks in some rooms. It is made before the edit, and finished after it.
pub(super) struct Mending(BTreeMap<Cell, Before>);

impl Mending {
    pub(super) fn of(map: &RoomMap, cells: impl IntoIterator<Item = Cell>) -> Self {
        let graph = RoomGraph::new(map);
        let mut rooms = BTreeMap::new();
        for cell in cells {
            let Some(id) = graph.room_at(cell) else { continue };
            let entrances = graph.entrances_of(id);
            let problems = problems_of_room(&map[id], entrances);
            rooms.insert(cell, Before { problems, entrances: entrances.tiles(&map[id]).collect() });
        }
        Self(rooms)
    }

    /// The same, for rooms that have `moved`.
    pub(super) fn following(self, moved: impl Fn(Cell) -> Cell) -> Self {
        Self(self.0.into_iter().map(|(cell, before)| (moved(cell), before)).collect())
    }

    /// Leaves the map sorted.
    pub(super) fn finish(self, map: &mut RoomMap) {
        map.sort();
        let graph = RoomGraph::new(map);
        let mut broken = Vec::new();
        for (cell, before) in self.0 {
            let Some(id) = graph.room_at(cell) else { continue };
            let entrances = graph.entrances_of(id);
            if new_problem(&map[id], entrances, &before).is_some()
                || !enemies_at_new_entrances(&map[id], entrances, &before).is_empty()
            {
                broken.push((cell, before));
            }
        }
        for (cell, before) in broken {
            mend_floor(map, cell, &before);
            move_enemies_away(map, cell, &before);
        }
        map.sort();
    }
}

fn new_problem(room: &Room, entrances: &Entrances, before: &Before) -> Option<Problem> {
    // Mending a puzzle would take its blocks away, so that is left to the designer.
    let is_of_a_puzzle = |problem: &Problem| problem.cause::<RoomCause>().is_some_and(|it| it.fault.is_of_a_puzzle());
    problems_of_room(room, entrances).into_iter().find(|problem| !before.had(problem) && !is_of_a_puzzle(problem))
}

fn mend_floor(map: &mut RoomMap, cell: Cell, before: &Before) {
    for _ in 0..MOST_REPAIRS {
        let (room, entrances) = room_and_entrances(map, cell).expect("mending removes no room");
        let Some(problem) = new_problem(room, &entrances, before) else { return };
        let is_on_plain_floor = problem.tile.is_some_and(|tile| room.floor.get(tile) == Terrain::Floor);
        let fixes = repair::candidates(map, &problem);
        // The first fix clears tiles. Where two share a tile that is clear already, the last moves one of them.
        let fix = if problem.rule == Rule::RoomPlacement && is_on_plain_floor { fixes.last() } else { fixes.first() };
        let unmended = room.clone();
        if let Some(fix) = fix {
            fix.apply(map);
        }
        if room_and_entrances(map, cell) == Some((&unmended, entrances)) {
            remove_a_block(room_at_mut(map, cell).expect("mending removes no room"), &problem);
        }
    }
}

/// No fix for floors touches a movable block, which may be stuck in the way, or be pushed onto the new entrance.
fn remove_a_block(room: &mut Room, problem: &Problem) {
    let distance = |block: &Tile| problem.tile.iter().chain(&problem.tiles).map(|it| it.steps_to(*block)).min();
    let blocks = Tile::all_within(room.floor.size()).filter(|&tile| room.floor.get(tile) == Terrain::Block);
    if let Some(nearest) = blocks.min_by_key(distance) {
        room.floor.set(nearest, Terrain::Floor);
    }
}

/// Their places among the room's things.
fn enemies_at_new_entrances(room: &Room, entrances: &Entrances, before: &Before) -> Vec<usize> {
    let new: Vec<Tile> = entrances.tiles(room).filter(|tile| !before.entrances.contains(tile)).collect();
    let is_too_near = |thing: &Thing| {
        matches!(thing.kind, ThingKind::Enemy(_)) && new.iter().any(|it| it.steps_to(thing.at) <= DOORSTEP_CLEARANCE)
    };
    (0..room.things.len()).filter(|&index| is_too_near(&room.things[index])).collect()
}

/// An enemy for which there is no other place stays, as a problem for the designer to decide.
fn move_enemies_away(map: &mut RoomMap, cell: Cell, before: &Before) {
    let (room, entrances) = room_and_entrances(map, cell).expect("mending removes no room");
    for index in enemies_at_new_entrances(room, &entrances, before) {
        let mut enemy = room_at_mut(map, cell).expect("mending removes no room").things.remove(index);
        if let Some(tile) = sound_tile(map, cell, &Newcomer::Thing(&enemy.kind), enemy.at) {
            enemy.at = tile;
        }
        room_at_mut(map, cell).expect("mending removes no room").things.insert(index, enemy);
    }
}
