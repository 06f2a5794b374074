//! Gates that need an item. Each has an item of its own, until those run out.

use levelsmith_base::{Colors, Condition, Item, Name, ThingKind};

use super::{GatePlacer, Spot, needing};
use crate::generate::layout::{PerPlanRoom, PlanRoomId, START};

/// How many places are compared for the first gate of an item that has more.
const FIRST_GATES_COMPARED: usize = 12;

impl GatePlacer<'_> {
    pub(super) fn add_item_gates(&mut self, count: usize, items: &[Name<Item>]) -> Option<()> {
        let mut shared_gates = Vec::new();
        let mut gates_left = count;
        for (nth, item) in items.iter().enumerate().take(count) {
            let share = gates_left.div_ceil(items.len() - nth);
            let spots = self.add_gates_for(item, share - 1)?;
            if share > 1 {
                shared_gates.extend(spots);
            }
            gates_left -= share;
        }
        // An item's only gate is always in sight without it. Of several, one may stand in the way to another.
        for spot in shared_gates {
            self.flaws += usize::from(!self.reached_without(spot.home)[self.plan[spot.door].parent]);
        }
        if gates_left == 0 { Some(()) } else { None }
    }

    /// Places `item`, a gate for it and `further` more, and gives them all.
    fn add_gates_for(&mut self, item: &Name<Item>, further: usize) -> Option<Vec<Spot>> {
        let name = item.to_string();
        let pinned_home = self.take_pinned_opener(&name);
        let first = self.first_gate(pinned_home, further)?;
        self.put_opener(first, ThingKind::Item(item.clone()));
        self.put_item_gate(first, &name);
        let mut spots = vec![first];
        let mut latest = first;
        for _ in 0..further {
            let in_sight = self.best_spot(self.doors_in_sight_after(latest), Some(first.home));
            latest = in_sight.unwrap_or(latest);
            let spot = in_sight.or_else(|| self.best_spot(self.needed_doors().collect(), Some(first.home)))?;
            self.put_item_gate(spot, &name);
            spots.push(spot);
        }
        Some(spots)
    }

    /// A place for an item and its first gate that leaves doors in sight for `further` gates.
    fn first_gate(&mut self, pinned_home: Option<PlanRoomId>, further: usize) -> Option<Spot> {
        if further == 0 {
            return self.best_spot(self.needed_doors().collect(), pinned_home);
        }
        let mut compared = Vec::new();
        for _ in 0..FIRST_GATES_COMPARED {
            let doors: Vec<PlanRoomId> = self.needed_doors().collect();
            let &door = self.chance.pick(&doors)?;
            let Some(spot) = self.best_spot(vec![door], pinned_home) else { continue };
            self.opener_of[door] = Some(spot.home);
            let in_sight = self.doors_in_sight_after(spot);
            self.opener_of[door] = None;
            let later_doors = doors.iter().filter(|&&other| self.walk.turn(other) > self.walk.turn(spot.home)).count();
            compared.push(((later_doors > further, in_sight.len().min(further), spot.score), spot));
        }
        let (_, best) = compared.into_iter().max_by_key(|&(merit, _)| merit)?;
        Some(best)
    }

    fn put_item_gate(&mut self, spot: Spot, name: &str) {
        self.put_gate(spot.door, needing(Condition::named(name)));
        self.opener_of[spot.door] = Some(spot.home);
    }

    /// The doors for a gate that a hero comes to who leaves the opener of `spot` lying. They are later in the walk
    /// than its gate, so that they cannot hide it.
    fn doors_in_sight_after(&self, spot: Spot) -> Vec<PlanRoomId> {
        let is_reached = self.reached_without(spot.home);
        let later_doors = self.needed_doors().filter(|&door| self.walk.turn(door) > self.walk.turn(spot.door));
        later_doors.filter(|&door| is_reached[self.plan[door].parent]).collect()
    }

    /// The rooms that a hero comes to who leaves the opener in `home` lying.
    pub(super) fn reached_without(&self, home: PlanRoomId) -> PerPlanRoom<bool> {
        let mut is_reached = self.plan.per_room(false);
        let mut keys = Colors::NONE;
        for &id in self.walk.order() {
            let room = &self.plan[id];
            let has_keys = room.door_in().is_none_or(|door| door.keys().without(keys).is_empty());
            let has_opener = self.opener_of[id].is_none_or(|other| other != home && is_reached[other]);
            is_reached[id] = id == START || (is_reached[room.parent] && has_keys && has_opener);
            if is_reached[id] {
                keys = keys.with(room.holds.keys);
            }
        }
        is_reached
    }
}
