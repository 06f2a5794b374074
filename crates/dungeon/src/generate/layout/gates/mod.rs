//! Small keys' doors, gates for items and barriers for switches, on any tree that has its locks.
//!
//! An *opener* is what gets the hero through a gate: a small key, an item or a switch. The rooms are put in one order
//! in which a hero can visit them, the [`Walk`], and each opener lies earlier in it than its gate. So the walk can
//! still be walked, however many gates there are.
//!
//! The rooms behind a gate, up to the next ones, are its *ward*. Loops and staircases keep within a ward, so nothing
//! leads round a gate, and one on the way to something that is needed is needed itself.
//!
//! No gate makes a trap. An item is never lost; `small_keys`, `switches` and `ledges` each say why theirs do not.

mod items;
pub(crate) mod ledges;
mod quest;
mod small_keys;
mod switches;
mod walk;

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Chance, Condition, Direction, DoorKind, Gate, Item, Name, Role, ThingKind};
pub(crate) use quest::{Quest, WantedQuest};
pub(super) use small_keys::side_doors_among;
use walk::Walk;

use super::{PerPlanRoom, Plan, PlanRoomId, START, WayIn};

/// How many doors are compared for each gate.
const DOORS_COMPARED: usize = 16;
/// How many rooms before a gate are compared as the home of its opener, of those that could be.
const HOMES_COMPARED: usize = 24;

// What adds to the score of a door and a home for its opener, and what takes from it.
const SCORE_OF_A_DEAD_END: i32 = 40;
const SCORE_OF_A_HOME_PAST_THE_GATE: i32 = 40;
const SCORE_LUCK: usize = 24;
const PENALTY_FOR_A_HOME_ON_THE_WAY: i32 = 60;
const PENALTY_FOR_A_HOME_IN_ANOTHER_ZONE: i32 = 25;
const PENALTY_PER_NEARER_HOME: i32 = 3;
const PENALTY_AFTER_A_LOCK_OR_GATE: i32 = 15;

/// How many there are of each kind of gate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GateCounts {
    /// Ways that spend a small key.
    pub(crate) small_keys: usize,
    /// Ways that need an item.
    pub(crate) item_gates: usize,
    /// Ways that lead one way only.
    pub(crate) ledges: usize,
    /// Names of switches that something asks for.
    pub(crate) switches: usize,
}

impl GateCounts {
    /// The rooms that their openers take, if there are so many `items` to ask for.
    pub(crate) fn openers(self, items: usize) -> usize {
        self.small_keys + self.item_gates.min(items) + self.switches
    }
}

/// The gates that a plan is to be given.
#[derive(Clone, Debug, Default)]
pub(crate) struct WantedGates {
    pub(crate) counts: GateCounts,
    /// What gates may ask for. The first are used first.
    pub(crate) items: Vec<Name<Item>>,
    /// At least one for each switch.
    pub(crate) switch_names: Vec<Arc<str>>,
    /// Openers that lie in pinned rooms and open nothing yet. Each is used in place of a new one of its name.
    pub(crate) pinned_openers: Vec<(PlanRoomId, ThingKind)>,
    /// An adventure's item and its gates, which are not among the `counts`.
    pub(crate) quest: Option<WantedQuest>,
}

/// The gates of a plan. One that has none leaves all of this empty.
#[derive(Clone, Default)]
pub(crate) struct PlanGates {
    /// The gate of each door that has one, by one of the door's rooms and its side there.
    pub(crate) doors: BTreeMap<(PlanRoomId, Direction), Gate>,
    pub(crate) openers: BTreeMap<PlanRoomId, ThingKind>,
    /// The items that gates ask for, of which no other room may have one.
    pub(crate) items: Vec<Name<Item>>,
    /// The rooms in the order of the walk.
    pub(crate) walk: Vec<PlanRoomId>,
    pub(crate) quest: Option<Quest>,
}

impl Plan {
    /// Gives a vacant room a thing that has its place in the walk.
    pub(crate) fn put_thing(&mut self, room: PlanRoomId, kind: ThingKind) {
        self[room].has_opener = true;
        self.gates.openers.insert(room, kind);
    }
}

/// A door for a gate, named by the room behind it, and the room for its opener.
#[derive(Clone, Copy)]
struct Spot {
    door: PlanRoomId,
    home: PlanRoomId,
    score: i32,
}

/// Gives a plan its gates.
pub(crate) struct GatePlacer<'a> {
    plan: &'a mut Plan,
    chance: &'a mut Chance,
    walk: Walk,
    /// Whether a room lies on the way to the boss, a key or an opener.
    is_needed: PerPlanRoom<bool>,
    /// Whether a room lies behind a door that the hero may never open.
    is_optional: PerPlanRoom<bool>,
    /// For each room behind a gate, where its opener lies. One that takes a small key has no certain one.
    opener_of: PerPlanRoom<Option<PlanRoomId>>,
    is_gated: PerPlanRoom<bool>,
    pinned_openers: Vec<(PlanRoomId, ThingKind)>,
    /// How many gates matter less than they could.
    flaws: usize,
}

impl<'a> GatePlacer<'a> {
    pub(crate) fn new(plan: &'a mut Plan, chance: &'a mut Chance) -> Self {
        plan.tie_loops();
        let mut placer = Self {
            walk: Walk::new(plan, chance),
            is_needed: plan.per_room(false),
            is_optional: plan.per_room(false),
            opener_of: plan.per_room(None),
            is_gated: plan.per_room(false),
            pinned_openers: Vec::new(),
            flaws: 0,
            plan,
            chance,
        };
        for id in placer.plan.room_ids() {
            let room = &placer.plan[id];
            if room.role == Some(Role::Boss) || !room.holds.keys.is_empty() {
                placer.mark_needed(id);
            }
        }
        placer
    }

    /// Notes a gate that is kept from an older dungeon, between two rooms.
    pub(crate) fn keep_gate(&mut self, rooms: [PlanRoomId; 2]) {
        let [a, b] = rooms;
        if self.plan[a].parent == b {
            self.is_gated[a] = true;
        } else if self.plan[b].parent == a {
            self.is_gated[b] = true;
        }
    }

    /// Sets a room aside for an opener that must be had by the time that the hero has been to all of `rooms`.
    pub(crate) fn reserve_home_before(&mut self, rooms: &[PlanRoomId]) -> Option<PlanRoomId> {
        let &last = rooms.iter().max_by_key(|&&room| self.walk.turn(room))?;
        let home = self.best_home(last, START)?.home;
        self.plan[home].has_opener = true;
        self.mark_needed(home);
        Some(home)
    }

    /// Places all but the ledges, and tells how many matter less than they could. It fails if the plan has no space.
    pub(crate) fn place(mut self, wanted: &WantedGates) -> Option<usize> {
        self.pinned_openers.clone_from(&wanted.pinned_openers);
        for &(room, _) in &wanted.pinned_openers {
            self.mark_needed(room);
        }
        let mut most_toggles = switches::MOST_TOGGLES;
        if let Some(quest) = &wanted.quest {
            self.add_quest(quest)?;
            most_toggles = quest.most_toggles;
        }
        // Those with the fewest doors to choose from come first.
        let route_doors = self.add_small_key_doors(wanted.counts.small_keys)?;
        self.add_switches(wanted.switch_names.get(..wanted.counts.switches)?, most_toggles)?;
        self.add_item_gates(wanted.counts.item_gates, &wanted.items)?;
        self.add_small_keys_for(&route_doors)?;

        for room in self.plan.room_ids() {
            let parent = self.plan[room].parent;
            let is_past_lookout = self.plan.gates.quest.as_ref().is_some_and(|quest| quest.lookouts.contains(&parent));
            // What lies past a lookout is kept apart like a ward, though its door is open.
            let open_ward = if is_past_lookout { parent } else { self.plan[parent].ward };
            self.plan[room].ward = if self.is_gated[room] { room } else { open_ward };
        }
        self.plan.gates.items = wanted.items.iter().take(wanted.counts.item_gates).cloned().collect();
        self.plan.gates.walk = self.walk.into_order();
        Some(self.flaws)
    }

    fn mark_needed(&mut self, goal: PlanRoomId) {
        for room in self.plan.way_back(goal) {
            if std::mem::replace(&mut self.is_needed[room], true) {
                break;
            }
        }
    }

    /// Whether the door into `id` is plain, and the only way there. The doors of the boss's room stay as they are.
    fn takes_gate(&self, id: PlanRoomId) -> bool {
        let room = &self.plan[id];
        room.door_in() == Some(DoorKind::Open)
            && room.role.is_none()
            && self.plan[room.parent].role != Some(Role::Boss)
            && !room.is_tied_to_parent
            && !self.is_gated[id]
            && !self.plan.is_wall_pinned(id, room.parent)
    }

    /// The doors that every winner passes and that can take a gate, in the order of the walk.
    fn needed_doors(&self) -> impl Iterator<Item = PlanRoomId> {
        self.walk.order().iter().copied().filter(|&room| self.is_needed[room] && self.takes_gate(room))
    }

    /// The best of a sample of `doors`, with a home for its opener: `pinned_home`, or else the best there is.
    fn best_spot(&mut self, mut doors: Vec<PlanRoomId>, pinned_home: Option<PlanRoomId>) -> Option<Spot> {
        self.chance.shuffle(&mut doors);
        let mut spots = Vec::new();
        for door in doors {
            let spot = match pinned_home {
                Some(home) if self.walk.turn(home) < self.walk.turn(door) => Some(self.spot(door, home)),
                Some(_) => None,
                None => self.best_home(door, START),
            };
            spots.extend(spot);
            if spots.len() == DOORS_COMPARED {
                break;
            }
        }
        spots.into_iter().max_by_key(|spot| spot.score)
    }

    /// The best vacant room before `door` for its opener, of `branch` and the rooms behind that.
    fn best_home(&mut self, door: PlanRoomId, branch: PlanRoomId) -> Option<Spot> {
        let earlier = self.walk.order()[..self.walk.turn(door)].iter().copied().rev();
        let vacant = earlier.filter(|&room| self.plan[room].is_vacant() && !self.is_optional[room]);
        let homes: Vec<PlanRoomId> =
            vacant.filter(|&room| self.walk.leads_to(branch, room)).take(HOMES_COMPARED).collect();
        let mut spots = Vec::with_capacity(homes.len());
        for (nearer_homes, home) in homes.into_iter().enumerate() {
            let mut spot = self.spot(door, home);
            spot.score -= PENALTY_PER_NEARER_HOME * nearer_homes as i32;
            spots.push(spot);
        }
        spots.into_iter().max_by_key(|spot| spot.score)
    }

    /// At best the hero comes to the gate, goes on past it to a dead end for the opener, and comes back.
    fn spot(&mut self, door: PlanRoomId, home: PlanRoomId) -> Spot {
        let plan = &*self.plan;
        let in_front = plan[door].parent;
        let is_on_the_way = self.walk.leads_to(home, door);
        let is_past_the_gate = !is_on_the_way && self.walk.leads_to(in_front, home);
        let follows_another = self.is_gated[in_front] || plan[in_front].zone != plan[plan[in_front].parent].zone;
        let score = self.chance.below(SCORE_LUCK) as i32
            + SCORE_OF_A_DEAD_END * i32::from(plan[home].is_leaf())
            + SCORE_OF_A_HOME_PAST_THE_GATE * i32::from(is_past_the_gate)
            - PENALTY_FOR_A_HOME_ON_THE_WAY * i32::from(is_on_the_way)
            - PENALTY_FOR_A_HOME_IN_ANOTHER_ZONE * i32::from(plan[home].zone != plan[in_front].zone)
            - PENALTY_AFTER_A_LOCK_OR_GATE * i32::from(follows_another || in_front == START);
        Spot { door, home, score }
    }

    /// Takes a pinned opener called `name` off the list of those that open nothing, and gives its room.
    fn take_pinned_opener(&mut self, name: &str) -> Option<PlanRoomId> {
        let place = self.pinned_openers.iter().position(|(_, kind)| kind.name_in_conditions() == Some(name))?;
        let (room, _) = self.pinned_openers.remove(place);
        Some(room)
    }

    fn put_gate(&mut self, room: PlanRoomId, gate: Gate) {
        let WayIn::Door(side) = self.plan[room].way_in else { unreachable!("only a door takes a gate") };
        self.plan.gates.doors.insert((room, side), gate);
        self.is_gated[room] = true;
    }

    /// Puts `opener` in the home of `spot`, unless that is a pinned room, which has it already.
    fn put_opener(&mut self, spot: Spot, opener: ThingKind) {
        self.flaws += usize::from(self.walk.leads_to(spot.home, spot.door));
        self.mark_needed(spot.home);
        if !self.plan[spot.home].is_pinned {
            self.plan.put_thing(spot.home, opener);
        }
    }
}

/// A gate that asks only for `condition`.
pub(crate) fn needing(condition: Condition) -> Gate {
    let mut gate = Gate::default();
    gate.needs = Some(condition);
    gate
}
