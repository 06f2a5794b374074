//! A new dungeon round the pinned rooms.
//!
//! The more is pinned, the fewer layouts fit it: pinned strengths alone fix the order of the pins' distances. So when
//! a wholly new layout is not found, more and more of the old one is kept, though never what is in its rooms.

use levelsmith_base::rules::{check_room, counted};
use levelsmith_base::{
    Cell, Direction, DoorKind, Entrances, Problem, Refusal, Role, Room, RoomGraph, Rule, Seed, Severity, Sides, Way,
};

use super::import::{Import, key_order};
use super::regrow::{Anchors, regrow};
use super::{blame, first_pin, tries};
use crate::Dungeon;
use crate::generate::Generator;
use crate::generate::contents::Draft;
use crate::generate::layout::Plan;
use crate::rules::{DOORSTEP_CLEARANCE, validate};

pub(crate) fn round_pins(generator: &Generator, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
    let Some(first_pin) = first_pin(&old.map) else {
        let mut new = generator.generate(seed);
        // Where the two declare a name differently, the new rooms were made for the generator's meaning.
        new.meta.defs.adopt(&old.meta.defs);
        new.meta.defs = std::mem::replace(&mut new.meta, old.meta).defs;
        return Ok(new);
    };
    let graph = RoomGraph::new(&old.map);
    check_pins(generator, &old, &graph)?;
    let mut search = Search { generator, old: &old, graph: &graph, nearest: None, stranded: first_pin };
    let sides: Vec<Sides> =
        old.map.rooms.iter().enumerate().map(|(index, room)| door_sides(room, graph.entrances(index))).collect();
    let (colors, rooms) = (key_order(&old), generator.bounds.rooms.most as usize);
    for (step, share) in [("pins", None), ("routes", Some(0)), ("more routes", Some(1))] {
        for seed in tries(seed, step, rooms.max(old.map.rooms.len())) {
            let is_kept = search.kept(share, &seed);
            let anchors = Anchors { dungeon: &old, graph: &graph, is_kept: &is_kept, sides: &sides, colors: &colors };
            match regrow(&generator.bounds, &anchors, &mut seed.stream("layout")) {
                Ok((import, plan)) => {
                    if let Some(new) = search.try_plan(&import, &plan, &seed) {
                        return Ok(new);
                    }
                }
                Err(stranded) => search.stranded = stranded.unwrap_or(search.stranded),
            }
        }
    }
    let all = vec![true; old.map.rooms.len()];
    let same_layout = Import::whole(&old, &graph, &all).ok().and_then(|(import, plan)| {
        let has_pins =
            old.map.rooms.iter().enumerate().all(|(index, room)| !room.pinned || import.number(index).is_some());
        tries(seed, "contents", rooms).take_while(|_| has_pins).find_map(|seed| search.try_plan(&import, &plan, &seed))
    });
    same_layout.ok_or_else(|| search.refusal())
}

/// Refuses what no dungeon of the generator could hold.
fn check_pins(generator: &Generator, old: &Dungeon, graph: &RoomGraph) -> Result<(), Refusal> {
    let bounds = &generator.bounds;
    let mut roles: [Option<Cell>; 3] = [None; 3];
    let pins = old.map.rooms.iter().enumerate().filter(|(_, room)| room.pinned);
    for (count, (index, room)) in (1..).zip(pins) {
        let refuse = |fault: String, remedy: &str| Err(blame(room.at, &fault, remedy));
        if !room.at.is_within(bounds.grid) {
            return refuse(format!("is outside the {} grid", bounds.grid), "Use a larger grid, or move the room.");
        }
        if graph.index(room.at) != Some(index) {
            return refuse("shares its cell with another room".to_owned(), "Move or delete one of them.");
        }
        if room.floor.size() != bounds.room_size {
            let remedy = format!("Use a room size of {}, or unpin it.", room.floor.size());
            return refuse(format!("is {}, but the room size is {}", room.floor.size(), bounds.room_size), &remedy);
        }
        if door_sides(room, graph.entrances(index)) == Sides::NONE && graph.entrances(index).stairs().is_empty() {
            let fault = door_fault(room, Sides::NONE, Direction::Up).unwrap_or_default();
            return refuse(format!("can have no door. With one at the top: {fault}"), "Mend the room, or unpin it.");
        }
        if count > bounds.rooms.most {
            let most = counted(bounds.rooms.most as usize, "room");
            return refuse(format!("is more than the {most} that the settings allow"), "Allow more, or unpin some.");
        }
        if let Some((role, other)) = room.role.and_then(|role| Some((role, roles[role as usize].replace(room.at)?))) {
            return refuse(format!("is a second {role} room, after the one at {other}"), "Unpin one of them.");
        }
    }
    match roles {
        [_, Some(boss), Some(chalice)] if old.map.door(boss, chalice).is_none() => {
            let fault = format!("has the boss, but no door to the pinned chalice room at {chalice}");
            Err(blame(boss, &fault, "Join them with a door, or unpin one of them."))
        }
        _ => Ok(()),
    }
}

/// The sides on which a room has a door or could have one.
fn door_sides(room: &Room, entrances: &Entrances) -> Sides {
    let doors = entrances.doors();
    let is_possible =
        |&side: &Direction| !room.pinned || doors.contains(side) || door_fault(room, doors, side).is_none();
    Direction::ALL.into_iter().filter(is_possible).collect()
}

/// Why a room with `doors` cannot have another on `side`.
fn door_fault(room: &Room, doors: Sides, side: Direction) -> Option<String> {
    let mut problems = Vec::new();
    check_room(room, &Entrances::new(doors.with(side), []), &mut problems);
    let doorstep = room.floor.size().doorstep(side);
    let lurker = room.enemies().find(|enemy| enemy.at.steps_to(doorstep) <= DOORSTEP_CLEARANCE);
    let lurking = lurker.map(|enemy| format!("The {} at {} is too near the doorstep", enemy.kind, enemy.at));
    problems.into_iter().next().map(|problem| problem.message).or(lurking)
}

struct Search<'a> {
    generator: &'a Generator,
    old: &'a Dungeon,
    graph: &'a RoomGraph<'a>,
    /// The errors of the try that had the fewest.
    nearest: Option<Vec<Problem>>,
    /// A pin that a try found no way to.
    stranded: Cell,
}

impl Search<'_> {
    /// The rooms that keep their place: the pins, and with a `share`, that many thirds of the others, and the shortest
    /// routes to them all.
    fn kept(&self, share: Option<u32>, seed: &Seed) -> Vec<bool> {
        let (rooms, grid) = (&self.old.map.rooms, self.generator.bounds.grid);
        let mut is_kept: Vec<bool> = rooms.iter().map(|room| room.pinned).collect();
        let (Some(share), Some(start)) = (share, self.old.map.find_role(Role::Start)) else { return is_kept };
        let (distances, chance) = (self.graph.distances(start), &mut seed.stream("kept"));
        let mut is_traced = vec![false; rooms.len()];
        for goal in (0..rooms.len()).filter(|&room| rooms[room].pinned || chance.odds(share, 3)) {
            let nearer = |&room: &usize| {
                let ways = self.graph.ways(room).filter(|&(other, _)| distances[other] < distances[room]);
                ways.min_by_key(|&(other, way)| (way != Way::Door(DoorKind::Open), other)).map(|way| way.0)
            };
            let route = std::iter::successors(Some(goal), nearer);
            for room in route.take_while(|&room| !std::mem::replace(&mut is_traced[room], true)) {
                is_kept[room] |= rooms[room].at.is_within(grid) && self.graph.index(rooms[room].at) == Some(room);
            }
        }
        is_kept
    }

    /// The dungeon of `plan`, if it is valid.
    fn try_plan(&mut self, import: &Import, plan: &Plan, seed: &Seed) -> Option<Dungeon> {
        let (bounds, old) = (&self.generator.bounds, &self.old.map);
        let mut draft = Draft::new(plan, bounds.grid, bounds.room_size);
        for (number, node) in plan.nodes.iter().enumerate().filter(|(_, node)| node.is_pinned) {
            draft.room(number).clone_from(&old.rooms[node.source?]);
            draft.set_stairs(number, &import.stair_tiles(plan, number));
        }
        let mut new = Dungeon::new(bounds.difficulty, bounds.limits, draft.furnish(self.generator, seed));
        new.meta = self.old.meta.clone();

        let are_pinned = |cells: [Cell; 2]| cells.iter().all(|&cell| self.is_pinned(cell));
        new.map.doors.retain(|door| !are_pinned(door.between));
        new.map.doors.extend(old.doors.iter().filter(|door| are_pinned(door.between)).cloned());
        new.map.stairs.retain(|stairs| !are_pinned([stairs.from.room, stairs.to.room]));
        new.map
            .stairs
            .extend(old.stairs.iter().filter(|stairs| are_pinned([stairs.from.room, stairs.to.room])).cloned());
        new.map.sort();

        let mut errors = validate(&new);
        errors.retain(|problem| problem.severity == Severity::Error);
        let clusters = RoomGraph::new(&new.map).cluster_count() as u32;
        if errors.is_empty()
            && (clusters < bounds.clusters.least || (new.map.stairs.len() as u32) < bounds.stairs.least)
        {
            errors.push(Problem::new(
                Rule::DungeonClusters,
                "There is no place for the clusters and staircases asked for",
            ));
        }
        if errors.is_empty() {
            return Some(new);
        }
        if self.nearest.as_ref().is_none_or(|nearest| errors.len() < nearest.len()) {
            self.nearest = Some(errors);
        }
        None
    }

    fn is_pinned(&self, cell: Cell) -> bool {
        self.graph.index(cell).is_some_and(|index| self.old.map.rooms[index].pinned)
    }

    fn refusal(&self) -> Refusal {
        let Some(errors @ [first, ..]) = self.nearest.as_deref() else {
            let fault = format!("cannot be joined to a dungeon of at most {} rooms", self.generator.bounds.rooms.most);
            return blame(self.stranded, &fault, "Clear a doorstep of it, allow more rooms, or unpin it.");
        };
        let at_pin = errors.iter().find_map(|problem| {
            let mut cells = problem.room.iter().chain(&problem.other_room).chain(&problem.rooms);
            cells.find(|&&cell| self.is_pinned(cell)).map(|&cell| (cell, problem))
        });
        let (pin, problem) = at_pin.unwrap_or((self.stranded, first));
        let fault = format!("fits no valid dungeon that was tried. At best: {}", problem.message);
        blame(pin, &fault, "Change the room, or unpin it.")
    }
}
