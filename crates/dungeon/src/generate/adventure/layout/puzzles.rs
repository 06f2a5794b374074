//! Which rooms hold puzzles, and what each opens.
//!
//! A puzzle opens something of its own room, for good, and nothing leads round that. So whoever has come to the room
//! can go on. Only an eye asks for more: it comes after the bow in the walk, or else shuts in what nobody needs.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Chance, Condition, DoorKind, Item, ThingKind, Trigger};

use super::Wanted;
use crate::Difficulty;
use crate::generate::adventure::request::Puzzle;
use crate::generate::adventure::rooms_before_boss;
use crate::generate::layout::{PerPlanRoom, Plan, PlanRoomId, WayIn, needing};

/// There is a puzzle of each trigger for so many rooms, up to a limit.
const ROOMS_PER_PLATE_ROOM: usize = 12;
const ROOMS_PER_CLEARING: usize = 14;
const ROOMS_PER_EYE: usize = 14;
const MOST_OF_A_TRIGGER: usize = 5;
/// The mini-boss's is one more.
pub(super) const MOST_PUZZLES: usize = 3 * MOST_OF_A_TRIGGER + 1;
const MOST_PLATES: usize = 3;
/// A bow that no gate asks for is added only if so many rooms are vacant, in the first of so many parts of them.
const VACANT_ROOMS_FOR_A_BOW: usize = 6;
const PARTS_FOR_THE_BOW: usize = 2;

// What adds to the score of a place for a puzzle, and what takes from it.
const SCORE_OF_THE_FIRST_HIDDEN_STAIRS: i32 = 200;
const SCORE_OF_WHAT_IS_NEEDED: i32 = 25;
const SCORE_OF_AN_EYE_SEEN_BEFORE_THE_BOW: i32 = 35;
const SCORE_LUCK: usize = 40;
const PENALTY_BESIDE_ANOTHER_PUZZLE: i32 = 30;
const PENALTY_PER_LIKE_PRIZE: i32 = 12;
const PENALTY_FOR_A_SECRET_ROOM: i32 = 40;

/// What a puzzle opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Prize {
    /// The key or the item of its room.
    Pickup,
    /// The door to this room.
    Door(PlanRoomId),
    /// The plan's staircase of this number, which is hidden until then.
    Stairs(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct PlannedPuzzle {
    pub(crate) puzzle: Puzzle,
    pub(crate) prize: Prize,
}

pub(crate) type Puzzles = BTreeMap<PlanRoomId, PlannedPuzzle>;

/// Plans the puzzles of a plan that has all its ways, gates the doors that they open, and may add a bow.
pub(super) fn place(plan: &mut Plan, wanted: &Wanted, difficulty: Difficulty, chance: &mut Chance) -> Puzzles {
    tie_further_ways(plan);
    for (room, name) in &wanted.pinned_puzzles {
        let door = doors_on_from(plan, *room).next();
        if let Some(door) = door {
            gate_door(plan, door, name);
        }
    }
    let is_bow = |kind: &ThingKind| *kind == ThingKind::Item(Item::Bow.into());
    let gate_bow =
        plan.gates.openers.iter().find(|(_, kind)| is_bow(kind)).map(|(&room, _)| room).or(wanted.pinned_bow);
    let added_bow = if gate_bow.is_none() && wanted.may_add_bow { add_bow(plan, chance) } else { None };
    let rooms = plan.rooms.len();
    let count = |rooms_per_puzzle: usize| (rooms / rooms_per_puzzle).clamp(1, MOST_OF_A_TRIGGER);
    let names = &wanted.gates.switch_names[wanted.gates.counts.switches..];
    let mut placer = PuzzlePlacer::new(plan, names, gate_bow.or(added_bow), difficulty, chance);
    placer.add_mini_boss();
    // Any of them may come first, and so be what hides a staircase.
    let mut triggers = vec![Trigger::Block; count(ROOMS_PER_PLATE_ROOM)];
    triggers.extend(vec![Trigger::Clearing; count(ROOMS_PER_CLEARING)]);
    placer.chance.shuffle(&mut triggers);
    triggers.insert(1, Trigger::Arrow);
    triggers.extend(vec![Trigger::Arrow; count(ROOMS_PER_EYE) - 1]);
    for trigger in triggers {
        placer.add(trigger);
    }
    placer.count_plates();
    let mut puzzles = placer.puzzles;
    // A bow that opens nothing is not left lying.
    if let Some(home) = added_bow
        && puzzles.values().all(|planned| planned.puzzle.trigger != Trigger::Arrow)
    {
        plan[home].has_opener = false;
        plan.gates.openers.remove(&home);
        puzzles.retain(|&room, planned| room != home || planned.prize != Prize::Pickup);
    }
    puzzles
}

/// Ties the rooms that a way beyond those of the tree leads round.
fn tie_further_ways(plan: &mut Plan) {
    let mut pairs = Vec::new();
    for room in plan.room_ids() {
        plan[room].is_tied_to_parent = false;
        let mut earlier: Vec<PlanRoomId> = plan.ways_from(room).map(|(other, _)| other).collect();
        earlier.retain(|&other| other < room);
        if let Some(way_in) = earlier.iter().position(|&other| other == plan[room].parent) {
            earlier.remove(way_in);
        }
        pairs.extend(earlier.into_iter().map(|other| [room, other]));
    }
    for pair in pairs {
        plan.tie(pair);
    }
}

/// The rooms that only a plain door of `room` leads to.
fn doors_on_from(plan: &Plan, room: PlanRoomId) -> impl Iterator<Item = PlanRoomId> {
    plan.ways_from(room).map(|(beyond, _)| beyond).filter(move |&id| {
        let beyond = &plan[id];
        let WayIn::Door(side) = beyond.way_in else { return false };
        beyond.parent == room
            && beyond.role.is_none()
            && beyond.door_in() == Some(DoorKind::Open)
            && !beyond.is_tied_to_parent
            && !plan.gates.doors.contains_key(&(id, side))
            && !plan.is_wall_pinned(room, id)
    })
}

fn gate_door(plan: &mut Plan, behind: PlanRoomId, name: &Arc<str>) {
    let WayIn::Door(side) = plan[behind].way_in else { unreachable!("only a door takes a gate") };
    plan.gates.doors.insert((behind, side), needing(Condition::Name(name.clone())));
}

/// Puts a bow in an early room that no cracked wall hides, as the walk does not wait for the bombs.
fn add_bow(plan: &mut Plan, chance: &mut Chance) -> Option<PlanRoomId> {
    let mut homes: Vec<PlanRoomId> = plan.gates.walk.iter().copied().filter(|&room| plan[room].is_vacant()).collect();
    if homes.len() < VACANT_ROOMS_FOR_A_BOW {
        return None;
    }
    homes.truncate(homes.len() / PARTS_FOR_THE_BOW);
    homes.retain(|&home| plan.way_back(home).all(|room| plan[room].door_in() != Some(DoorKind::Cracked)));
    let &home = chance.pick(&homes)?;
    plan.put_thing(home, ThingKind::Item(Item::Bow.into()));
    Some(home)
}

struct PuzzlePlacer<'a> {
    plan: &'a mut Plan,
    chance: &'a mut Chance,
    difficulty: Difficulty,
    names: std::slice::Iter<'a, Arc<str>>,
    /// Each room's place in the walk.
    turns: PerPlanRoom<usize>,
    /// Whether the lair, or anything that opens something, lies in a room or behind it.
    leads_on: PerPlanRoom<bool>,
    bow: Option<PlanRoomId>,
    before_boss: Vec<PlanRoomId>,
    puzzles: Puzzles,
}

impl<'a> PuzzlePlacer<'a> {
    fn new(
        plan: &'a mut Plan,
        names: &'a [Arc<str>],
        bow: Option<PlanRoomId>,
        difficulty: Difficulty,
        chance: &'a mut Chance,
    ) -> Self {
        let mut turns = plan.per_room(0);
        for (turn, &room) in plan.gates.walk.iter().enumerate() {
            turns[room] = turn;
        }
        let mut leads_on = plan.per_room(false);
        for id in plan.room_ids().rev() {
            leads_on[id] |= !plan[id].is_vacant();
            leads_on[plan[id].parent] |= leads_on[id];
        }
        let before_boss = rooms_before_boss(plan);
        Self {
            plan,
            chance,
            difficulty,
            names: names.iter(),
            turns,
            leads_on,
            bow,
            before_boss,
            puzzles: Puzzles::new(),
        }
    }

    fn add_mini_boss(&mut self) {
        if let Some(quest) = &self.plan.gates.quest
            && !self.plan[quest.home].is_pinned
        {
            self.put(quest.home, Trigger::Clearing, Prize::Pickup);
        }
    }

    /// Adds a puzzle in the best place for it, if there is any.
    fn add(&mut self, trigger: Trigger) {
        let mut best = None;
        for room in self.plan.room_ids() {
            // The last rooms are for fighting.
            let is_kept_for_enemies = trigger == Trigger::Block && self.before_boss.contains(&room);
            let is_free = self.plan[room].role.is_none() && !self.plan[room].is_pinned;
            if !is_free || is_kept_for_enemies || self.puzzles.contains_key(&room) {
                continue;
            }
            for prize in self.prizes_in(room) {
                if self.may_open(trigger, room, prize) {
                    best = best.max(Some((self.score(trigger, room, prize), room, prize)));
                }
            }
        }
        if let Some((_, room, prize)) = best {
            self.put(room, trigger, prize);
        }
    }

    fn prizes_in(&self, id: PlanRoomId) -> Vec<Prize> {
        let plan = &*self.plan;
        let room = &plan[id];
        // Two staircases leave no space for a puzzle.
        if room.stairs.len() > 1 {
            return Vec::new();
        }
        let mut prizes: Vec<Prize> = doors_on_from(plan, id).map(Prize::Door).collect();
        let has_item = plan.gates.openers.get(&id).is_some_and(ThingKind::is_pickup);
        if has_item || !room.holds.keys.is_empty() || (room.is_vacant() && room.is_dead_end()) {
            prizes.push(Prize::Pickup);
        }
        if let [staircase] = room.stairs[..] {
            let beyond = &plan[plan.far_end(staircase, id)];
            if beyond.parent == id && beyond.way_in == WayIn::Stairs && !beyond.is_tied_to_parent {
                prizes.push(Prize::Stairs(staircase));
            }
        }
        prizes
    }

    fn is_needed(&self, room: PlanRoomId, prize: Prize) -> bool {
        match prize {
            Prize::Pickup => self.plan[room].has_needed_thing(),
            Prize::Door(beyond) => self.leads_on[beyond],
            Prize::Stairs(staircase) => self.leads_on[self.plan.far_end(staircase, room)],
        }
    }

    fn may_open(&self, trigger: Trigger, room: PlanRoomId, prize: Prize) -> bool {
        let is_needed = self.is_needed(room, prize);
        if self.difficulty == Difficulty::Easy && is_needed && trigger == Trigger::Block {
            return false;
        }
        trigger != Trigger::Arrow || self.bow.is_some_and(|bow| !is_needed || self.turns[room] > self.turns[bow])
    }

    fn score(&mut self, trigger: Trigger, room: PlanRoomId, prize: Prize) -> i32 {
        let is_like =
            |planned: &&PlannedPuzzle| std::mem::discriminant(&planned.prize) == std::mem::discriminant(&prize);
        let like_prizes = self.puzzles.values().filter(is_like).count() as i32;
        let is_first_stairs = matches!(prize, Prize::Stairs(_)) && like_prizes == 0;
        let is_seen_first = trigger == Trigger::Arrow && self.bow.is_some_and(|bow| self.turns[room] < self.turns[bow]);
        let is_beside_another = self.plan.ways_from(room).any(|(other, _)| self.puzzles.contains_key(&other));
        self.chance.below(SCORE_LUCK) as i32
            + SCORE_OF_THE_FIRST_HIDDEN_STAIRS * i32::from(is_first_stairs)
            + SCORE_OF_WHAT_IS_NEEDED * i32::from(self.is_needed(room, prize))
            + SCORE_OF_AN_EYE_SEEN_BEFORE_THE_BOW * i32::from(is_seen_first)
            - PENALTY_BESIDE_ANOTHER_PUZZLE * i32::from(is_beside_another)
            - PENALTY_PER_LIKE_PRIZE * like_prizes
            - PENALTY_FOR_A_SECRET_ROOM * i32::from(self.plan[room].is_secret())
    }

    fn put(&mut self, room: PlanRoomId, trigger: Trigger, prize: Prize) {
        // Pinned rooms may have taken the names.
        let Some(name) = self.names.next() else { return };
        if let Prize::Door(beyond) = prize {
            gate_door(self.plan, beyond, name);
        }
        self.puzzles.insert(room, PlannedPuzzle { puzzle: Puzzle { trigger, name: name.clone(), plates: 1 }, prize });
    }

    /// Later rooms have more plates, up to a most that an easy adventure never has.
    fn count_plates(&mut self) {
        let most = if self.difficulty == Difficulty::Easy { MOST_PLATES - 1 } else { MOST_PLATES };
        let mut with_plates: Vec<_> =
            self.puzzles.iter_mut().filter(|(_, planned)| planned.puzzle.trigger == Trigger::Block).collect();
        let mut counts: Vec<usize> = (1..=most).collect();
        self.chance.shuffle(&mut counts);
        counts = counts.into_iter().cycle().take(with_plates.len()).collect();
        counts.sort_unstable();
        with_plates.sort_by_key(|&(&room, _)| self.turns[room]);
        for ((_, planned), plates) in with_plates.into_iter().zip(counts) {
            planned.puzzle.plates = plates;
        }
    }
}
