//! Keys and sections, on any tree.
//!
//! The keys form a chain. The way to each one leaves the ways to those before it at some room, and the first door
//! after that room takes the previous key. So every key is needed, none is behind its own lock, and the hero passes
//! each lock on the way to its key. Where a lock is off an earlier section, the two lie side by side; otherwise they nest.

use levelsmith_base::{Chance, Color, Colors, Direction, DoorKind, Role};
use smallvec::SmallVec;

use super::site::around;
use super::{Entry, Node, Plan};

/// The order of `count` keys. Dungeons with few keep to the plainest colours.
pub(crate) fn colors(count: usize, chance: &mut Chance) -> SmallVec<[Color; 8]> {
    let mut colors = SmallVec::from_slice(&Color::ALL[..count.max(4)]);
    chance.shuffle(&mut colors);
    colors.truncate(count);
    colors
}

/// What the chain knows of a room.
#[derive(Clone, Copy, Default)]
struct Mark {
    parent: usize,
    /// Whether the way from its parent can be locked.
    has_gate: bool,
    /// How well it suits a key, if it may have one.
    merit: Option<i32>,
    /// The depth at which the way here leaves the route to the boss.
    fork: i32,
    depth: i32,
    /// Whether it lies on the way to a key that is already placed.
    is_trodden: bool,
    /// The gates and the rooms on the way here that are not trodden.
    fresh_gates: usize,
    fresh_rooms: i32,
    /// The zone that begins here, or 0.
    opens: u8,
}

struct Chain {
    marks: Vec<Mark>,
    /// The gates into rooms without a role that are not yet trodden.
    gates_left: usize,
    route_length: i32,
}

/// Places a key of each of `colors`, and locks the doors between the zones that result.
///
/// `bias` adds to a room's merit as the home of a key, or rules it out. All keys are placed if there are as many
/// rooms with no role behind doors.
pub(crate) fn chain(plan: &mut Plan, colors: &[Color], bias: impl Fn(&Node) -> Option<i32>, chance: &mut Chance) {
    let Some(boss) = plan.find(Role::Boss) else { return };
    let mut chain = Chain::new(plan, boss, bias, chance);
    let count = colors.len();
    let mut turns: SmallVec<[usize; 8]> = (0..count).collect();
    for later in (1..count).filter(|_| chance.odds(1, 4)) {
        // The hero goes past a lock, and has to come back to it.
        turns.swap(later - 1, later);
    }
    // Two keys can be had in either order, and one door takes both. The first has a side room to itself.
    let twin = (count > 1 && chance.odds(1, 4)).then(|| 1 + chance.below(count - 1));
    plan.colors.clear();
    for (zone, (&color, turn)) in colors.iter().zip(turns).enumerate() {
        // Twins lie near each other, or their section would be twice the size of the others.
        let stage = turn - usize::from(twin.is_some_and(|twin| turn >= twin));
        let fork = chain.route_length * (2 * stage as i32 + 1) / (2 * (count - usize::from(twin.is_some())) as i32 + 2);
        let Some(home) = chain.best_home(fork, count - zone - 1) else { break };
        chain.tread(home, if twin == Some(zone) { 0 } else { zone as u8 });
        plan.nodes[home].keys = color.into();
        plan.colors.push(color);
    }
    chain.tread(boss, plan.colors.len() as u8);
    chain.mark_zones(plan, twin.filter(|&zone| zone < plan.colors.len()));
    lock_borders(plan);
}

impl Chain {
    fn new(plan: &Plan, boss: usize, bias: impl Fn(&Node) -> Option<i32>, chance: &mut Chance) -> Self {
        let mark = |node: &Node| {
            let has_gate = node.entry_door() == Some(DoorKind::Open) && !node.is_tied;
            let merit = if node.children == 0 { 60 } else { 0 } + chance.below(12) as i32;
            let merit = bias(node).filter(|_| node.role.is_none()).map(|bias| bias + merit);
            Mark { parent: node.parent, has_gate, merit, fork: -1, depth: node.depth.into(), ..Mark::default() }
        };
        let mut marks: Vec<Mark> = plan.nodes.iter().map(mark).collect();
        plan.lineage(boss).for_each(|room| marks[room].fork = marks[room].depth);
        for room in 1..marks.len() {
            if marks[room].fork < 0 {
                marks[room].fork = marks[marks[room].parent].fork;
            }
        }
        marks[0].is_trodden = true;
        let gates_left = marks.iter().filter(|mark| mark.has_gate && mark.merit.is_some()).count();
        Self { route_length: marks[boss].depth - 1, marks, gates_left }
    }

    /// The end of a long detour that leaves the route near `fork`, and spares a gate for each key to come.
    fn best_home(&mut self, fork: i32, keys_to_come: usize) -> Option<usize> {
        let most_gates = self.gates_left.saturating_sub(keys_to_come).max(1);
        let longest_detour = self.route_length / 2 + 2;
        let mut best = (i32::MIN, None);
        for room in 1..self.marks.len() {
            let parent = self.marks[self.marks[room].parent];
            let mark = &mut self.marks[room];
            if mark.is_trodden {
                continue;
            }
            mark.fresh_gates = parent.fresh_gates + usize::from(mark.has_gate);
            mark.fresh_rooms = parent.fresh_rooms + 1;
            let Some(merit) = mark.merit.filter(|_| (1..=most_gates).contains(&mark.fresh_gates)) else { continue };
            let detour = mark.fresh_rooms.min(mark.depth - mark.fork).min(longest_detour);
            let is_cramped = mark.fresh_rooms == 1;
            let score = merit + 10 * detour - 12 * (mark.fork - fork).abs() - 15 * i32::from(is_cramped);
            if score > best.0 {
                best = (score, Some(room));
            }
        }
        best.1
    }

    /// Marks the way to `goal` as trodden, and lets `zone` begin at its first fresh gate.
    fn tread(&mut self, goal: usize, zone: u8) {
        let (mut room, mut first_gate) = (goal, None);
        while !self.marks[room].is_trodden {
            let mark = &mut self.marks[room];
            (mark.is_trodden, mark.fresh_gates, mark.fresh_rooms) = (true, 0, 0);
            if mark.has_gate {
                first_gate = Some(room);
                self.gates_left -= usize::from(mark.merit.is_some());
            }
            room = mark.parent;
        }
        if let Some(gate) = first_gate {
            self.marks[gate].opens = zone;
        }
    }

    /// `vault` is a zone that leads to no key, and takes the first side room that it can.
    fn mark_zones(&self, plan: &mut Plan, mut vault: Option<usize>) {
        plan.nodes[0].zone = 0;
        for (room, mark) in self.marks.iter().enumerate().skip(1) {
            let inherited = plan.nodes[mark.parent].zone;
            let is_aside = !mark.is_trodden && mark.has_gate && self.marks[mark.parent].is_trodden;
            let vault = vault.take_if(|&mut zone| is_aside && usize::from(inherited) < zone);
            plan.nodes[room].zone = vault.map_or(inherited.max(mark.opens), |zone| zone as u8);
        }
    }
}

/// Works out what each zone's doors take, now that the keys are placed, and locks the tree's doors between zones.
pub(crate) fn lock_borders(plan: &mut Plan) {
    let mut homes = [0; Color::ALL.len()];
    for node in plan.nodes.iter().filter(|node| !node.keys.is_empty()) {
        node.keys.iter().for_each(|color| homes[color as usize] = usize::from(node.zone));
    }
    for (before, &color) in plan.colors.iter().enumerate() {
        let is_proof_of_earlier_keys = homes[color as usize] >= before;
        plan.locks[before + 1] = if is_proof_of_earlier_keys { Colors::NONE } else { plan.locks[before] }.with(color);
    }
    for room in 1..plan.nodes.len() {
        let node = &plan.nodes[room];
        if node.zone != plan.nodes[node.parent].zone
            && let Entry::Door(side) = node.entry
        {
            lock_if_border(plan, room, side);
        }
    }
}

/// Locks the door on `side` of `room`, if there is one and it leads to another zone.
pub(crate) fn lock_if_border(plan: &mut Plan, room: usize, side: Direction) {
    let (Some(door), Some(other)) = (plan.nodes[room].doors[side as usize], plan.neighbour(room, side)) else { return };
    let (zone, other_zone) = (plan.nodes[room].zone, plan.nodes[other].zone);
    if zone != other_zone && !plan.is_fixed(room, other) {
        plan.set_door(room, side, DoorKind::Locked(plan.locks[usize::from(zone.max(other_zone))].with(door.keys())));
    }
}

/// Puts the bombs early, in a dead end if there is one.
pub(crate) fn hide_bombs(plan: &mut Plan, chance: &mut Chance) {
    let lateness = |&room: &usize| {
        let node = &plan.nodes[room];
        2 * u32::from(node.zone) + 3 * u32::from(node.children > 0) + u32::from(node.entry == Entry::Stairs)
    };
    let vacant = around(plan.nodes.len(), chance).filter(|&room| plan.nodes[room].is_vacant());
    if let Some(room) = vacant.min_by_key(lateness) {
        plan.nodes[room].has_bombs = true;
    }
}
