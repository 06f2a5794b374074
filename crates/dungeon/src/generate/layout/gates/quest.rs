//! The item that an adventure is built round, and the gates that the hero sees before finding it.
//!
//! Each gate is a door of a room that every way to the item passes, a *lookout*, and leads to nothing that the item or
//! the bombs take. One at least is on the way to the boss or to a key. No later way may enter the rooms behind a
//! lookout but through it, so it stays on every way.

use levelsmith_base::{Colors, Condition, Item, Name, Role, Span, ThingKind};

use super::{GatePlacer, SCORE_LUCK, needing};
use crate::generate::layout::{PerPlanRoom, PlanRoomId};

/// How many rooms are compared as the item's home.
const HOMES_COMPARED: usize = 12;
/// The item is midway if so much of what a winner must visit comes before it, give or take so much.
const MIDWAY_PERCENT: usize = 50;
const MIDWAY_LEEWAY: usize = 12;
/// Each further stretch of this length from there is a flaw.
const PERCENT_PER_FLAW: usize = 3;
const FLAWS_PER_MISSING_GATE: usize = 5;
const FLAWS_OF_A_HOME_IN_A_PASSAGE: usize = 4;

// What adds to a door's score as a gate, and what takes from it.
const SCORE_OF_A_NEEDED_DOOR: i32 = 30;
const SCORE_OF_THE_ROUTE: i32 = 30;
const PENALTY_BESIDE_ANOTHER_GATE: i32 = 40;

/// What a plan's quest is to be.
#[derive(Clone, Debug)]
pub(crate) struct WantedQuest {
    pub(crate) item: Name<Item>,
    /// There must be the least, and should be the most. Only pinned gates leave none to be placed.
    pub(crate) gates: Span,
    /// What lies behind the first gate that the hero can do without.
    pub(crate) treasure: Option<Name<Item>>,
    /// The pinned room that has the item already.
    pub(crate) pinned_home: Option<PlanRoomId>,
    pub(crate) most_toggles: usize,
}

/// Where a plan's quest is.
#[derive(Clone, Debug)]
pub(crate) struct Quest {
    pub(crate) home: PlanRoomId,
    pub(crate) lookouts: Vec<PlanRoomId>,
}

/// A home for the item, with its gates, each named by the room behind it.
struct Proposal {
    home: PlanRoomId,
    doors: Vec<PlanRoomId>,
    flaws: usize,
}

impl GatePlacer<'_> {
    /// It comes before all other gates, as it puts the walk in another order.
    pub(super) fn add_quest(&mut self, wanted: &WantedQuest) -> Option<()> {
        let homes = match wanted.pinned_home {
            Some(home) => vec![home],
            None => self.homes_for_the_item(),
        };
        let with_bombs = self.plan.room_ids().filter(|&room| self.plan[room].holds.has_bombs).collect();
        let is_before_bombs = self.passed_on_the_way_to(with_bombs);
        let proposals = homes.into_iter().filter_map(|home| self.propose(home, wanted.gates, &is_before_bombs));
        let Proposal { home, doors, flaws } = proposals.min_by_key(|proposal| proposal.flaws)?;
        self.flaws += flaws;
        self.mark_needed(home);
        if !self.plan[home].is_pinned {
            self.plan.put_thing(home, ThingKind::Item(wanted.item.clone()));
        }
        for &door in &doors {
            self.put_gate(door, needing(Condition::named(&wanted.item.to_string())));
            self.opener_of[door] = Some(home);
        }
        if let Some(treasure) = &wanted.treasure
            && let Some(nook) = doors.iter().find_map(|&door| self.spare_nook_behind(door))
        {
            self.plan.put_thing(nook, ThingKind::Item(treasure.clone()));
        }
        let is_reached = self.reached_without(home);
        self.walk.put_first(&is_reached);
        let lookouts = doors.iter().map(|&door| self.plan[door].parent).collect();
        self.plan.gates.quest = Some(Quest { home, lookouts });
        Some(())
    }

    /// A sample of the vacant rooms, leaves first.
    fn homes_for_the_item(&mut self) -> Vec<PlanRoomId> {
        let mut homes: Vec<PlanRoomId> = self.plan.room_ids().filter(|&room| self.plan[room].is_vacant()).collect();
        self.chance.shuffle(&mut homes);
        homes.sort_by_key(|&room| !self.plan[room].is_leaf());
        homes.truncate(HOMES_COMPARED);
        homes
    }

    /// The rooms on the ways to `goals`, and to the keys that those take.
    fn passed_on_the_way_to(&self, mut goals: Vec<PlanRoomId>) -> PerPlanRoom<bool> {
        let plan = &*self.plan;
        let mut is_passed = plan.per_room(false);
        let mut keys = Colors::NONE;
        while let Some(goal) = goals.pop() {
            for room in plan.way_back(goal) {
                if std::mem::replace(&mut is_passed[room], true) {
                    break;
                }
                let lock = plan[room].door_in().map_or(Colors::NONE, |door| door.keys());
                for color in lock.without(keys).iter() {
                    goals.extend(plan.rooms.position(|other| other.holds.keys.contains(color)));
                }
                keys = keys.with(lock);
            }
        }
        is_passed
    }

    fn propose(&mut self, home: PlanRoomId, gates: Span, is_before_bombs: &PerPlanRoom<bool>) -> Option<Proposal> {
        let is_passed = self.passed_on_the_way_to(vec![home]);
        let plan = &*self.plan;
        let is_in_sight = |&door: &PlanRoomId| {
            let in_front = plan[door].parent;
            is_passed[in_front] && in_front != home && !is_passed[door] && !is_before_bombs[door]
        };
        let in_sight = plan.room_ids().filter(is_in_sight).filter(|&door| self.takes_gate(door)).collect();
        let doors = self.choose_gates(in_sight, gates.most as usize)?;
        if doors.len() < gates.least as usize {
            return None;
        }
        let passed = is_passed.iter().filter(|&&is_passed| is_passed).count();
        let needed = self.plan.room_ids().filter(|&room| is_passed[room] || self.is_needed[room]).count();
        let off_midway = (100 * passed / needed).abs_diff(MIDWAY_PERCENT).saturating_sub(MIDWAY_LEEWAY);
        let flaws = off_midway.div_ceil(PERCENT_PER_FLAW)
            + FLAWS_PER_MISSING_GATE * (gates.most as usize - doors.len())
            + FLAWS_OF_A_HOME_IN_A_PASSAGE * usize::from(!self.plan[home].is_leaf());
        Some(Proposal { home, doors, flaws })
    }

    /// Up to `most` of `doors`, of which the first is needed.
    fn choose_gates(&mut self, mut doors: Vec<PlanRoomId>, most: usize) -> Option<Vec<PlanRoomId>> {
        let boss = self.plan.room_with(Role::Boss)?;
        let mut chosen: Vec<PlanRoomId> = Vec::new();
        while chosen.len() < most {
            let mut scored = Vec::new();
            for (place, &door) in doors.iter().enumerate() {
                if chosen.is_empty() && !self.is_needed[door] {
                    continue;
                }
                let is_beside_another = chosen.iter().any(|&other| self.plan[other].parent == self.plan[door].parent);
                let score = self.chance.below(SCORE_LUCK) as i32
                    + SCORE_OF_A_NEEDED_DOOR * i32::from(self.is_needed[door])
                    + SCORE_OF_THE_ROUTE * i32::from(self.walk.leads_to(door, boss))
                    - PENALTY_BESIDE_ANOTHER_GATE * i32::from(is_beside_another);
                scored.push((score, place));
            }
            let Some((_, place)) = scored.into_iter().max() else { break };
            chosen.push(doors.swap_remove(place));
        }
        Some(chosen)
    }

    /// The deepest vacant room behind `door`, if nothing there is needed.
    fn spare_nook_behind(&self, door: PlanRoomId) -> Option<PlanRoomId> {
        if self.is_needed[door] {
            return None;
        }
        let behind = self.plan.room_ids().filter(|&room| self.walk.leads_to(door, room));
        behind.filter(|&room| self.plan[room].is_vacant()).max_by_key(|&room| self.plan[room].depth)
    }
}
