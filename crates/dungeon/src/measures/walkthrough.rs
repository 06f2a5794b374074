//! A dungeon told in steps: what can be reached, what is found there, and what that opens.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use levelsmith_base::rules::counted;
use levelsmith_base::{
    Cell, Colors, DoorKind, Gate, Passage, PerRoom, Role, RoomGraph, RoomId, Thing, ThingKind, in_words,
};

use super::means::Means;
use crate::Dungeon;

/// One step of a walkthrough: all that opens up with what the steps before it found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The locks and cracked walls passed on the way: the room before, the room beyond, and the door.
    pub opened: Vec<(Cell, Cell, DoorKind)>,
    /// The gates passed on the way: the room before, the room beyond, and the gate.
    pub gates: Vec<(Cell, Cell, Gate)>,
    /// The rooms reached for the first time.
    pub rooms: Vec<Cell>,
    /// The keys, items and switches that can be had for the first time.
    pub found: Vec<Find>,
    /// The roles among them.
    pub roles: Vec<Role>,
}

/// A key, an item or a switch, and its room.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// The room.
    pub room: Cell,
    /// What it is.
    pub thing: ThingKind,
}

/// The steps from the start until nothing more opens; none if there is no start.
///
/// Small keys go to the ways that a winner opens, and then to others for as long as they last.
pub fn walkthrough(dungeon: &Dungeon) -> Vec<Step> {
    let graph = RoomGraph::new(&dungeon.map);
    let Some(start) = graph.start() else { return Vec::new() };
    let mut walk = Walk {
        graph: &graph,
        means: Means::new(dungeon, &graph, start),
        is_reached: dungeon.map.per_room(false),
        ahead: VecDeque::new(),
        shut_in: Vec::new(),
    };
    let mut steps = Vec::new();
    let mut step = Step::default();
    walk.enter(start, &mut step);
    loop {
        walk.go_on(&mut step);
        if step.rooms.is_empty() && step.found.is_empty() {
            return steps;
        }
        for find in &step.found {
            walk.means.gain(&find.thing);
        }
        steps.push(step);
        step = Step::default();
    }
}

/// A walk, nearest rooms first. It has a queue of its own, as a step tells by which door each room was first entered.
struct Walk<'a> {
    graph: &'a RoomGraph<'a>,
    means: Means<'a>,
    is_reached: PerRoom<bool>,
    /// The ways out of the rooms reached that are still to be tried.
    ahead: VecDeque<Passage>,
    /// The things of the rooms reached whose conditions did not hold.
    shut_in: Vec<(Cell, &'a Thing)>,
}

impl<'a> Walk<'a> {
    /// Goes as far as the earlier steps' finds allow, and keeps what stays shut for the next step.
    fn go_on(&mut self, step: &mut Step) {
        for (room, thing) in std::mem::take(&mut self.shut_in) {
            self.find(room, thing, step);
        }
        let mut shut = VecDeque::new();
        while let Some(passage) = self.ahead.pop_front() {
            if self.is_reached[passage.to] {
                continue;
            }
            if !self.means.pass(passage, &self.is_reached) {
                shut.push_back(passage);
                continue;
            }
            let from = self.graph.room(passage.from).at;
            let to = self.graph.room(passage.to).at;
            let door = passage.way.as_door();
            if door != DoorKind::Open {
                step.opened.push((from, to, door));
            }
            let gate = self.graph.map().gate(passage.id);
            if !gate.is_empty() {
                step.gates.push((from, to, Gate::clone(gate)));
            }
            self.enter(passage.to, step);
        }
        self.ahead = shut;
    }

    fn enter(&mut self, id: RoomId, step: &mut Step) {
        let room = self.graph.room(id);
        self.is_reached[id] = true;
        step.rooms.push(room.at);
        step.roles.extend(room.role);
        for thing in &room.things {
            if thing.kind.name_in_conditions().is_some() {
                self.find(room.at, thing, step);
            }
        }
        self.ahead.extend(self.graph.passages_from(id));
    }

    fn find(&mut self, room: Cell, thing: &'a Thing, step: &mut Step) {
        if self.means.can_have(thing) {
            step.found.push(Find { room, thing: thing.kind.clone() });
        } else {
            self.shut_in.push((room, thing));
        }
    }
}

impl Step {
    /// What its ways ask for, each as a part of a sentence.
    fn means(&self) -> Vec<String> {
        let mut means = Vec::new();
        let keys: Colors = self.opened.iter().flat_map(|(.., door)| door.keys().iter()).collect();
        if !keys.is_empty() {
            means.push(format!("the {keys} {}", if keys.len() > 1 { "keys" } else { "key" }));
        }
        if self.opened.iter().any(|&(.., door)| door == DoorKind::Cracked) {
            means.push("bombs".to_owned());
        }
        let mut conditions = BTreeSet::new();
        let mut spent = BTreeMap::<&str, usize>::new();
        for (.., gate) in &self.gates {
            conditions.extend(&gate.needs);
            if let Some(item) = &gate.spends {
                *spent.entry(item).or_default() += 1;
            }
        }
        means.extend(conditions.into_iter().map(|needs| format!("`{needs}`")));
        means.extend(spent.into_iter().map(|(item, count)| counted(count, &in_words(item))));
        means
    }
}

/// As a sentence: "With the red key, 5 more rooms can be reached: blue key at (5, 0)."
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let means = self.means();
        let is_first = self.roles.contains(&Role::Start);
        if self.rooms.is_empty() {
            write!(f, "Then more can be had in the same rooms")?;
        } else if is_first || means.is_empty() {
            write!(f, "From the start, {} can be reached", counted(self.rooms.len(), "room"))?;
        } else {
            write!(f, "With {}, {} can be reached", means.join(" and "), counted(self.rooms.len(), "more room"))?;
        }
        let mut sights: Vec<String> =
            self.found.iter().map(|find| format!("{} at {}", find.thing, find.room)).collect();
        for &role in &self.roles {
            if role != Role::Start {
                sights.push(format!("the {role}"));
            }
        }
        if sights.is_empty() { write!(f, ".") } else { write!(f, ": {}.", sights.join(", ")) }
    }
}
