//! `dungeon.strength`: enemies grow with their distance from the start.

use levelsmith_base::{Problem, Rule};

use super::Check;

/// A room with enemies: its strength first, so that the least of several is the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Guarded {
    strength: u8,
    room: u32,
}

impl Check<'_> {
    pub(super) fn strength(&mut self, distances: &[Option<u32>]) {
        // The weakest and the strongest room at each distance.
        let mut rings: Vec<Option<(Guarded, Guarded)>> = vec![None; distances.len()];
        for (room, distance) in distances.iter().enumerate().filter(|&(room, _)| self.contents[room].enemies > 0) {
            let Some(ring) = distance.map(|distance| &mut rings[distance as usize]) else { continue };
            let this = Guarded { strength: self.room(room).strength, room: room as u32 };
            *ring = Some(ring.map_or((this, this), |(weakest, strongest)| (weakest.min(this), strongest.max(this))));
        }
        let mut rings = rings.into_iter().flatten();
        let Some((weakest_of_all, mut nearer)) = rings.next() else { return };
        let mut do_distances_differ = false;
        for (weakest, strongest) in rings {
            if weakest.strength < nearer.strength {
                let (far, near) = (self.cell(weakest.room as usize), self.cell(nearer.room as usize));
                let message = format!(
                    "The enemies at {far} have strength {}, but those at {near}, nearer to the start, have {}",
                    weakest.strength, nearer.strength
                );
                return self.report(Problem::new(Rule::DungeonStrength, message).about_rooms(vec![far, near]));
            }
            (nearer, do_distances_differ) = (strongest, true);
        }
        if do_distances_differ && nearer.strength == weakest_of_all.strength {
            let message = format!("Every enemy has strength {}; they must grow with distance", nearer.strength);
            self.report(Problem::new(Rule::DungeonStrength, message).in_room(self.cell(nearer.room as usize)));
        }
    }
}
