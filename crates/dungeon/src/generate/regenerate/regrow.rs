//! One try at a layout round the rooms that keep their place.
//!
//! It is built a zone at a time: the zone's kept rooms are linked up, and a detour is grown for the next key.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use levelsmith_base::{Cell, Chance, Colors, Direction, DoorKind, Role, Room, RoomId, Sides};

use super::import::Import;
use super::kept::KeptRooms;
use super::section_of;
use crate::generate::bounds::{Bounds, Counts};
use crate::generate::draws::{from_random_start, sides_from_random_start};
use crate::generate::layout::{Grower, LAIR_ROOMS, LotId, PerLot, Plan, PlanRoomId, START, locks};

/// How many cells are tried for a new start.
const START_SAMPLES: usize = 8;
/// They lie this far from the earliest kept room at most, and one further for each key that it takes.
const START_REACH: i32 = 2;
/// What is set aside for each kept room that is still to be linked: itself, and a room on the way.
const ROOMS_PER_LINK: usize = 2;
/// A branch grows from the deepest room, give or take less than this.
const DEPTH_LUCK: usize = 5;
/// A longer corridor to a kept room may as well begin in an earlier zone.
const LONGEST_CORRIDOR_WITHIN_A_ZONE: usize = 4;

/// A try has failed.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    /// The pinned room that no way was found to, if that is why.
    pub(super) stranded_pin: Option<Cell>,
}

const NO_SPACE: Failure = Failure { stranded_pin: None };

/// A plan with its rooms, locks and bombs, and the counts that were drawn for it.
pub(super) fn regrow<'a>(
    bounds: &Bounds,
    kept: &'a KeptRooms<'a>,
    chance: &mut Chance,
) -> Result<(Import<'a>, Plan, Counts), Failure> {
    let counts = bounds.draw(chance);
    let most_rooms = bounds.rooms.most as usize;
    let (import, mut plan) = Import::new(kept.dungeon, kept.graph, kept.is_kept.clone(), bounds.grid);
    plan.key_order = kept.key_order(bounds.keys, chance);
    let last_zone = plan.last_zone();
    let grower = Grower { plan: &mut plan, chance, wanted_rooms: most_rooms, clusters_to_begin: 0 };
    let mut regrowth = Regrowth { kept, import, grower, keys: Colors::NONE };
    let lair = regrowth.reserve_lair();
    regrowth.add_start().ok_or(NO_SPACE)?;
    for zone in 0..=last_zone {
        regrowth.grow_zone(zone, counts.rooms)?;
    }
    regrowth.add_lair(lair)?;
    regrowth.check_all_linked()?;

    let Regrowth { import, mut grower, .. } = regrowth;
    let rooms = grower.plan.rooms.len();
    if rooms > most_rooms {
        return Err(NO_SPACE);
    }
    let missing_clusters = (counts.clusters - 1).saturating_sub(grower.plan.stairs.len());
    grower.wanted_rooms = counts.rooms.max(rooms + missing_clusters).min(most_rooms);
    grower.clusters_to_begin = missing_clusters.min(grower.wanted_rooms - rooms);
    grower.add_the_rest();
    locks::lock_borders(&mut plan);
    locks::lock_loops(&mut plan);
    lock_lair(&mut plan);
    if !plan.rooms.iter().any(|room| room.holds.has_bombs) {
        locks::place_bombs(&mut plan, chance);
    }
    Ok((import, plan, counts))
}

/// A kept boss or chalice may be in any section, but the way to them must take every key.
fn lock_lair(plan: &mut Plan) {
    if let Some(boss) = plan.room_with(Role::Boss)
        && plan[boss].zone < plan.last_zone()
        && let Some(door) = plan[boss].door_in()
    {
        plan.set_door_in(boss, DoorKind::Locked(door.keys().with(plan.keys_into(plan.last_zone()))));
    }
}

/// Where the boss and the chalice go, when either is kept.
#[derive(Clone, Copy)]
struct LairLots {
    boss: LotId,
    chalice: LotId,
}

/// A way across free lots.
struct Corridor {
    from: PlanRoomId,
    steps: Vec<Direction>,
}

struct Regrowth<'a, 'b> {
    kept: &'a KeptRooms<'a>,
    import: Import<'a>,
    grower: Grower<'b>,
    /// The keys of the zones that have been begun.
    keys: Colors,
}

impl<'a> Regrowth<'a, '_> {
    fn old_room(&self, source: RoomId) -> &'a Room {
        &self.kept.dungeon.map[source]
    }

    fn lot_of(&self, source: RoomId) -> Option<LotId> {
        self.grower.plan.lots.at(self.old_room(source).at)
    }

    fn zone_of(&self, source: RoomId) -> u8 {
        self.grower.plan.zone_opened_by(section_of(self.old_room(source)))
    }

    fn failure_to_reach(&self, source: RoomId) -> Failure {
        let room = self.old_room(source);
        if room.pinned { Failure { stranded_pin: Some(room.at) } } else { NO_SPACE }
    }

    /// Makes the newest room of the plan stand for `source`, if any, and adds the kept rooms that can now be come to.
    fn settle(&mut self, newest: PlanRoomId, source: Option<RoomId>) {
        if let Some(source) = source {
            self.import.copy_room(self.grower.plan, newest, source);
            self.limit_door_sides(newest);
        }
        self.follow_kept_ways();
    }

    fn follow_kept_ways(&mut self) {
        let rooms_before = self.grower.plan.rooms.len();
        self.import.follow_ways(self.grower.plan, self.keys);
        for added in self.grower.plan.room_ids().skip(rooms_before) {
            self.limit_door_sides(added);
        }
    }

    fn limit_door_sides(&mut self, id: PlanRoomId) {
        let room = &mut self.grower.plan[id];
        if room.free_sides != Sides::NONE
            && let Some(source) = room.source
        {
            room.free_sides = self.kept.door_sides[source];
        }
    }

    /// Where only one of the boss and the chalice is kept, a lot beside it is held for the other.
    ///
    /// None if neither is kept, or there is no space. The lair then goes wherever it fits, unless it is pinned.
    fn reserve_lair(&mut self) -> Option<LairLots> {
        match (self.kept.with_role(Role::Boss), self.kept.with_role(Role::Chalice)) {
            (Some(boss), Some(chalice)) => Some(LairLots { boss: self.lot_of(boss)?, chalice: self.lot_of(chalice)? }),
            (Some(boss), None) => Some(LairLots { boss: self.lot_of(boss)?, chalice: self.reserve_beside(boss)? }),
            (None, Some(chalice)) => {
                Some(LairLots { boss: self.reserve_beside(chalice)?, chalice: self.lot_of(chalice)? })
            }
            (None, None) => None,
        }
    }

    fn reserve_beside(&mut self, source: RoomId) -> Option<LotId> {
        let own_lot = self.lot_of(source)?;
        let door_sides = self.kept.door_sides[source];
        let lots = &mut self.grower.plan.lots;
        let sides = sides_from_random_start(self.grower.chance).filter(|&side| door_sides.contains(side));
        let free = sides.map(|side| lots.beside(own_lot, side)).find(|&lot| lots.is_free(lot))?;
        lots.bar(free);
        Some(free)
    }

    /// Adds the kept start, or a new one not far from the earliest kept room.
    fn add_start(&mut self) -> Option<()> {
        let kept_start = self.kept.with_role(Role::Start);
        let lot = match kept_start {
            Some(start) => self.lot_of(start)?,
            None => self.free_lot_for_start()?,
        };
        self.grower.plan.add_start(lot);
        self.settle(START, kept_start);
        Some(())
    }

    fn free_lot_for_start(&mut self) -> Option<LotId> {
        let earliest = self.kept.ids().min_by_key(|&source| self.zone_of(source))?;
        let cell = self.old_room(earliest).at;
        let reach = START_REACH + i32::from(self.zone_of(earliest));
        let Grower { plan, chance, .. } = &mut self.grower;
        let mut shift = || chance.between(-reach, reach);
        let nearby = (0..START_SAMPLES).map(|_| cell.shifted(shift(), shift()));
        nearby.filter_map(|cell| plan.lots.at(cell)).find(|&lot| plan.lots.is_free(lot))
    }

    /// Builds `zone` of a dungeon that is to have about `rooms`, and places the key to the next.
    fn grow_zone(&mut self, zone: u8, rooms: usize) -> Result<(), Failure> {
        self.keys = self.grower.plan.key_order[..usize::from(zone)].iter().copied().collect();
        self.follow_kept_ways();
        self.link_kept_rooms(zone)?;
        let share = self.share_of_rooms(zone, rooms);
        let is_begun = self.grower.plan.rooms.iter().skip(1).any(|room| room.zone == zone);
        if !is_begun && share > 1 {
            self.add_branch(zone, share.div_ceil(2));
        }
        let Some(&key) = self.grower.plan.key_order.get(usize::from(zone)) else { return Ok(()) };
        if self.kept.dungeon.map.rooms.iter().any(|room| room.pinned && room.keys().contains(key)) {
            return Ok(());
        }
        let shortest_detour = usize::from(share > 0 || !is_begun);
        let detour_end = self.add_branch(zone, (share / 2).max(shortest_detour));
        let home = detour_end.or_else(|| self.latest_vacant_room(zone)).ok_or(NO_SPACE)?;
        self.grower.plan[home].holds.keys = key.into();
        Ok(())
    }

    /// Links up the kept rooms of `zone` that have no role.
    fn link_kept_rooms(&mut self, zone: u8) -> Result<(), Failure> {
        for source in from_random_start(self.kept.is_kept.len(), self.grower.chance).map(RoomId::new) {
            let is_missing = self.kept.is_kept[source] && !self.import.has(source);
            if is_missing && self.zone_of(source) == zone && self.old_room(source).role.is_none() {
                let linked = self.lot_of(source).and_then(|lot| self.link(lot, Some(source), zone));
                self.settle(linked.ok_or(self.failure_to_reach(source))?, Some(source));
            }
        }
        Ok(())
    }

    /// How many new rooms `zone` may take. Each zone to come has as many, and so have the nooks.
    fn share_of_rooms(&self, zone: u8, rooms: usize) -> usize {
        let plan = &*self.grower.plan;
        let missing = self.kept.ids().filter(|&source| !self.import.has(source)).count();
        let promised = plan.rooms.len() + ROOMS_PER_LINK * missing + LAIR_ROOMS;
        let zones_left = usize::from(plan.last_zone() - zone) + 1;
        (rooms.saturating_sub(promised) / (zones_left + 1)).min(rooms.isqrt() + 1)
    }

    /// A vacant room of the latest zone up to `zone` that has one, and a leaf if there is one.
    fn latest_vacant_room(&self, zone: u8) -> Option<PlanRoomId> {
        let plan = &*self.grower.plan;
        let vacant = plan.room_ids().filter(|&room| plan[room].is_vacant() && plan[room].zone <= zone);
        vacant.max_by_key(|&room| (plan[room].zone, plan[room].is_leaf()))
    }

    /// Grows up to `length` rooms of `zone` from a deep room of that zone or an earlier one, and gives the last.
    fn add_branch(&mut self, zone: u8, length: usize) -> Option<PlanRoomId> {
        let mut forks = Vec::new();
        for (id, room) in self.grower.plan.rooms.iter_enumerated() {
            if room.zone <= zone && room.holds.keys.is_empty() {
                forks.push((room.zone == zone, usize::from(room.depth) + self.grower.chance.below(DEPTH_LUCK), id));
            }
        }
        forks.sort_unstable();
        let rooms_before = self.grower.plan.rooms.len();
        let last = forks.into_iter().rev().find_map(|(.., fork)| self.grower.add_chain(fork, length))?;
        for room in self.grower.plan.rooms.iter_mut().skip(rooms_before) {
            room.zone = zone;
        }
        Some(last)
    }

    /// Adds a room at `goal` for `source`, by a short corridor from a room of `zone`, or else from the nearest before.
    fn link(&mut self, goal: LotId, source: Option<RoomId>, zone: u8) -> Option<PlanRoomId> {
        let corridor = match self.shortest_corridor(goal, source, zone..=zone) {
            Some(corridor) if corridor.steps.len() <= LONGEST_CORRIDOR_WITHIN_A_ZONE => corridor,
            Some(_) | None => self.shortest_corridor(goal, source, 0..=zone)?,
        };
        let mut room = corridor.from;
        for side in corridor.steps {
            room = self.grower.plan.add_beside(room, side);
            self.grower.plan[room].zone = zone;
        }
        Some(room)
    }

    /// The corridor to `goal` from the nearest room of `zones` that takes a door.
    fn shortest_corridor(
        &mut self,
        goal: LotId,
        source: Option<RoomId>,
        zones: RangeInclusive<u8>,
    ) -> Option<Corridor> {
        let plan = &*self.grower.plan;
        let goal_sides = source.map_or(Sides::ALL, |source| self.kept.door_sides[source]);
        let is_goal_pinned = source.is_some_and(|source| self.old_room(source).pinned);
        // The search draws the order of the sides afresh at each lot, which no petgraph visitor can.
        let mut towards_goal: PerLot<Option<Direction>> = plan.lots.per_lot(None);
        let mut queue = VecDeque::from([goal]);
        while let Some(lot) = queue.pop_front() {
            for side in sides_from_random_start(self.grower.chance) {
                let next = plan.lots.beside(lot, side);
                if towards_goal[next].is_some() || lot == goal && !goal_sides.contains(side) {
                    continue;
                }
                if plan.lots.is_free(next) {
                    towards_goal[next] = Some(side.opposite());
                    queue.push_back(next);
                } else if let Some(from) = plan.lots.room(next)
                    && zones.contains(&plan[from].zone)
                    && plan[from].free_sides.contains(side.opposite())
                    && !(lot == goal && is_goal_pinned && plan[from].is_pinned)
                {
                    let mut steps = vec![side.opposite()];
                    let mut here = lot;
                    while let Some(step) = towards_goal[here] {
                        steps.push(step);
                        here = plan.lots.beside(here, step);
                    }
                    return Some(Corridor { from, steps });
                }
            }
        }
        None
    }

    /// Adds the boss and the chalice, where they are not yet in the plan.
    fn add_lair(&mut self, lots: Option<LairLots>) -> Result<(), Failure> {
        let kept_boss = self.kept.with_role(Role::Boss);
        let kept_chalice = self.kept.with_role(Role::Chalice);
        let kept_lair = kept_boss.or(kept_chalice);
        let failure = kept_lair.map_or(NO_SPACE, |source| self.failure_to_reach(source));
        let is_lair_pinned = failure.stranded_pin.is_some();
        let last_zone = self.grower.plan.last_zone();
        if self.grower.plan.room_with(Role::Boss).is_none() {
            let zone = kept_lair.map_or(last_zone, |source| self.zone_of(source));
            let added = match lots {
                Some(lots) => self.link(lots.boss, kept_boss, last_zone),
                None if !is_lair_pinned => self.add_branch(zone, 1),
                None => None,
            };
            let boss = added.ok_or(failure)?;
            self.grower.plan[boss].role = Some(Role::Boss);
            self.grower.plan[boss].zone = zone;
            self.settle(boss, kept_boss);
        }
        let boss = self.grower.plan.room_with(Role::Boss).expect("the boss was there, or has been added");
        if self.grower.plan.room_with(Role::Chalice).is_none() {
            let added = match lots {
                Some(lots) => {
                    let plan = &mut *self.grower.plan;
                    let side = plan.lots.cell(lots.boss).side_towards(plan.lots.cell(lots.chalice));
                    plan.add_beside(boss, side.ok_or(failure)?)
                }
                None => self.grower.add_room(boss).ok_or(failure)?,
            };
            self.grower.plan.make_lair(added, Role::Chalice);
            self.settle(added, kept_chalice);
        }
        // This closes the room's sides, so it waits until the chalice has its door.
        self.grower.plan.make_lair(boss, Role::Boss);
        Ok(())
    }

    fn check_all_linked(&self) -> Result<(), Failure> {
        match self.kept.ids().find(|&source| !self.import.has(source)) {
            Some(missing) => Err(self.failure_to_reach(missing)),
            None => Ok(()),
        }
    }
}
