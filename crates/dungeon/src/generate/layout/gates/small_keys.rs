//! Doors that spend a small key, and a key for each.
//!
//! Most are *route doors*, on the way to the boss. They can be opened in one order only, and each has a key before it.
//! The others are *side doors*, to rooms that the hero can do without. A hero with one key must choose between the two
//! kinds, but cannot choose wrongly: the first room behind a side door has a key too.

use levelsmith_base::{Gate, Item, Role, ThingKind};

use super::{GatePlacer, SCORE_LUCK};
use crate::generate::layout::{PlanRoomId, START};

/// Each side door doubles the states that the search for traps must try, as it may be opened at any later time.
const MOST_SIDE_DOORS: usize = 3;
const DOORS_PER_SIDE_DOOR: usize = 3;
/// A side door is worth its key if there is more behind it than the next key.
const SCORE_OF_ROOM_FOR_TREASURE: i32 = 60;
/// The hero sees both doors at once if a route door is in the same room.
const SCORE_BESIDE_A_ROUTE_DOOR: i32 = 30;

/// How many of `count` doors are side doors. The second of all is, so that two doors give a choice.
pub(crate) fn side_doors_among(count: usize) -> usize {
    ((count + 1) / DOORS_PER_SIDE_DOOR).min(MOST_SIDE_DOORS)
}

fn small_key() -> ThingKind {
    ThingKind::Item(Item::SmallKey.into())
}

fn spending_a_small_key() -> Gate {
    let mut gate = Gate::default();
    gate.spends = Some(Item::SmallKey.name().into());
    gate
}

impl GatePlacer<'_> {
    /// Adds `count` doors, and gives the route doors, which have no keys yet.
    pub(super) fn add_small_key_doors(&mut self, count: usize) -> Option<Vec<PlanRoomId>> {
        let side_doors = side_doors_among(count);
        let route_doors = self.add_route_doors(count - side_doors)?;
        for _ in 0..side_doors {
            self.add_side_door(&route_doors)?;
        }
        Some(route_doors)
    }

    /// The doors on the way to the boss that can take a gate, in order.
    pub(super) fn doors_on_route(&self) -> Vec<PlanRoomId> {
        let Some(boss) = self.plan.room_with(Role::Boss) else { return Vec::new() };
        self.needed_doors().filter(|&door| self.walk.leads_to(door, boss)).collect()
    }

    /// Each has a stretch of the route to itself.
    fn add_route_doors(&mut self, count: usize) -> Option<Vec<PlanRoomId>> {
        let mut free_doors = self.doors_on_route();
        let first_vacant = self.walk.order().iter().position(|&room| self.plan[room].is_vacant())?;
        free_doors.retain(|&door| self.walk.turn(door) > first_vacant);
        if free_doors.len() < count {
            return None;
        }
        let mut chosen: Vec<PlanRoomId> = Vec::new();
        for nth in 0..count {
            let stretch = &free_doors[free_doors.len() * nth / count..free_doors.len() * (nth + 1) / count];
            let door_before = chosen.last().copied().unwrap_or(START);
            let spots = stretch.iter().filter_map(|&door| self.best_home(door, door_before));
            let door = spots.max_by_key(|spot| spot.score).map_or(stretch[stretch.len() - 1], |spot| spot.door);
            self.put_gate(door, spending_a_small_key());
            chosen.push(door);
        }
        Some(chosen)
    }

    /// It comes before the last route door, so that a hero can stand in front of it with a key in hand.
    fn add_side_door(&mut self, route_doors: &[PlanRoomId]) -> Option<()> {
        let last_turn = self.walk.turn(*route_doors.last()?);
        let plan = &*self.plan;
        let with_bombs: Vec<PlanRoomId> = plan.room_ids().filter(|&room| plan[room].holds.has_bombs).collect();
        let mut scored = Vec::new();
        for &door in &self.walk.order()[..last_turn] {
            let is_spare = !self.is_needed[door] && !self.is_optional[door] && plan[door].is_vacant();
            let is_behind = |&other: &PlanRoomId| self.walk.leads_to(door, other);
            let mut occupied = with_bombs.iter().chain(plan.gates.openers.keys());
            if is_spare && self.takes_gate(door) && !occupied.any(is_behind) {
                let is_beside_route_door = route_doors.iter().any(|&other| plan[other].parent == plan[door].parent);
                let score = self.chance.below(SCORE_LUCK) as i32
                    + SCORE_OF_ROOM_FOR_TREASURE * i32::from(self.walk.branch_size(door) > 1)
                    + SCORE_BESIDE_A_ROUTE_DOOR * i32::from(is_beside_route_door);
                scored.push((score, door));
            }
        }
        let (_, door) = scored.into_iter().max()?;
        self.flaws += usize::from(self.walk.branch_size(door) == 1);
        self.put_gate(door, spending_a_small_key());
        self.plan.put_thing(door, small_key());
        for room in self.plan.room_ids() {
            self.is_optional[room] |= self.walk.leads_to(door, room);
        }
        Some(())
    }

    /// At best each key lies behind the door before its own, so that the hero never has one to spare.
    pub(super) fn add_small_keys_for(&mut self, route_doors: &[PlanRoomId]) -> Option<()> {
        let mut door_before = START;
        for &door in route_doors {
            let is_in_time = |&(room, ref kind): &(PlanRoomId, ThingKind)| {
                *kind == small_key() && self.walk.turn(room) < self.walk.turn(door)
            };
            match self.pinned_openers.iter().position(is_in_time) {
                Some(place) => drop(self.pinned_openers.remove(place)),
                None => {
                    let behind = self.best_home(door, door_before);
                    self.flaws += usize::from(behind.is_none());
                    let spot = behind.or_else(|| self.best_home(door, START))?;
                    self.put_opener(spot, small_key());
                }
            }
            door_before = door;
        }
        Some(())
    }
}
