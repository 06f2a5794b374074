//! The rules about the number of rooms, clusters and staircases, and about the boss's lair.

use levelsmith_base::rules::counted;
use levelsmith_base::{Problem, Rule, Span};

use super::{Check, Roles};

const MOST_CLUSTERS: usize = 4;

impl Check<'_> {
    pub(super) fn room_count(&mut self) {
        let (count, limit @ Span { least, most }) = (self.dungeon.map.rooms.len(), self.dungeon.limits.rooms);
        if !limit.contains(count as u32) {
            let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
            let message = format!("The dungeon has {}, but its limits ask for {wanted}", counted(count, "room"));
            self.report(Problem::new(Rule::DungeonRoomCount, message));
        }
    }

    pub(super) fn clusters(&mut self) {
        let is_connected = !self.has_error(Rule::DungeonConnected) && !self.has_error(Rule::DungeonStart);
        // Connected rooms fall into at most one cluster more than there are staircases.
        if !is_connected || self.dungeon.map.stairs.len() < MOST_CLUSTERS {
            return;
        }
        let count = self.graph.cluster_count();
        if count > MOST_CLUSTERS {
            let message = format!("Doors join the rooms into {count} clusters; the most is {MOST_CLUSTERS}");
            let clusters = self.graph.clusters();
            let extra = (0..clusters.len()).filter(|&room| clusters[room] >= MOST_CLUSTERS).map(|room| self.cell(room));
            self.report(Problem::new(Rule::DungeonClusters, message).about_rooms(extra.collect()));
        }
    }

    pub(super) fn stairs(&mut self) {
        let (stairs, most) = (&self.dungeon.map.stairs, self.dungeon.limits.stairs as usize);
        if let Some(extra) = stairs.get(most) {
            let count = counted(stairs.len(), "staircase");
            let message = format!("The dungeon has {count}, but its limits allow {most}");
            self.report(Problem::new(Rule::DungeonStairs, message).in_room(extra.from.room).on_tile(extra.from.at));
        }
        for [from, to] in stairs.iter().map(|stairs| stairs.ends()).filter(|[from, to]| from.room == to.room) {
            let message = format!("Both ends of the staircase at {} are in room {}", from.at, from.room);
            self.report(Problem::new(Rule::DungeonStairs, message).between(from.room, to.room).on_tile(from.at));
        }
    }

    /// The chalice has one way in, and the boss stands in it.
    pub(super) fn lair(&mut self, roles: Roles) {
        if let Some(chalice) = roles.chalice {
            let (ways, at) = (self.graph.ways(chalice).count(), self.cell(chalice));
            if ways != 1 {
                let message = format!("The chalice room at {at} has {} in; it must have one", counted(ways, "way"));
                self.report(Problem::new(Rule::DungeonChalice, message).in_room(at));
            }
        }
        let Some(boss) = roles.boss else { return };
        let (entrances, at) = (self.graph.entrances(boss), self.cell(boss));
        let leads_to = |room: usize| self.graph.ways(boss).any(|(to, _)| to == room);
        let fault = if !entrances.stairs().is_empty() {
            "has a staircase; it may have doors only".to_owned()
        } else if roles.chalice.is_some_and(|chalice| !leads_to(chalice)) {
            "has no door to the chalice room".to_owned()
        } else if roles.start.is_some_and(leads_to) {
            "has a door to the start room".to_owned()
        } else if entrances.doors().count() != 2 {
            let doors = counted(entrances.doors().count(), "door");
            format!("has {doors}; it must have two: one in, and one to the chalice")
        } else {
            return;
        };
        self.report(Problem::new(Rule::DungeonBoss, format!("The boss room at {at} {fault}")).in_room(at));
    }
}
