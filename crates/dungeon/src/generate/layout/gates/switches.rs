//! Switches, and the barriers that they move.
//!
//! A *toggle* lowers a barrier on a detour and raises one on the route, so it must be struck, and then struck again.
//! It lies behind neither, so no stroke shuts the hero in, and a second stroke undoes the first.
//! A *latch* lowers one barrier, and only ever goes on.

use std::sync::Arc;

use levelsmith_base::{Condition, ThingKind};

use super::{GatePlacer, Spot, needing};
use crate::generate::layout::PlanRoomId;

/// Each toggle doubles the places in which the search for traps can find the hero. Further switches are latches.
pub(super) const MOST_TOGGLES: usize = 2;

impl GatePlacer<'_> {
    pub(super) fn add_switches(&mut self, names: &[Arc<str>], most_toggles: usize) -> Option<()> {
        let mut toggles = 0;
        for name in names {
            let pinned_home = self.take_pinned_opener(name);
            let may_toggle = toggles < most_toggles && pinned_home.is_none();
            if may_toggle && let Some((spot, route_door)) = self.place_for_toggle() {
                self.add_barrier(spot, name, None);
                self.put_gate(route_door, needing(Condition::Not(name.clone())));
                self.opener_of[route_door] = Some(spot.home);
                toggles += 1;
            } else {
                let spot = self.best_spot(self.needed_doors().collect(), pinned_home)?;
                self.add_barrier(spot, name, Some(true));
                self.flaws += usize::from(may_toggle);
            }
        }
        Some(())
    }

    /// A door on a detour with a home for the switch, and the first door of the route after the detour leaves it.
    fn place_for_toggle(&mut self) -> Option<(Spot, PlanRoomId)> {
        let route_doors = self.doors_on_route();
        let &last = route_doors.last()?;
        let is_on_earlier_detour =
            |&door: &PlanRoomId| !self.walk.leads_to(door, last) && self.walk.turn(door) < self.walk.turn(last);
        let spot = self.best_spot(self.needed_doors().filter(is_on_earlier_detour).collect(), None)?;
        let is_after = |&door: &PlanRoomId| {
            self.walk.turn(door) > self.walk.turn(spot.home) && !self.walk.leads_to(door, spot.door)
        };
        Some((spot, route_doors.into_iter().find(is_after)?))
    }

    fn add_barrier(&mut self, spot: Spot, name: &Arc<str>, sets: Option<bool>) {
        self.put_gate(spot.door, needing(Condition::Name(name.clone())));
        self.opener_of[spot.door] = Some(spot.home);
        self.put_opener(spot, ThingKind::Switch { name: name.clone(), sets });
    }
}
