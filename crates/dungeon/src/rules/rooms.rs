//! The rules for each room that only a dungeon has: enemies, ambushes, and where movable blocks may be.

use std::borrow::Cow;

use levelsmith_base::rules::{RoomCause, RoomFault, RoomVerdict, check_room};
use levelsmith_base::{Entrances, Problem, Role, Room, Species, Terrain, Thing, ThingKind, Tile};
use smallvec::SmallVec;

use super::Check;
use super::cause::DungeonRoomCause;
use crate::Difficulty;

/// No enemy starts within this many steps of an entrance.
pub const DOORSTEP_CLEARANCE: u32 = 2;

impl Check<'_> {
    pub(super) fn rooms(&mut self) {
        for (id, room) in self.dungeon.map.rooms_by_id() {
            let entrances = self.graph.entrances_of(id);
            let verdict = if self.is_classic() {
                check_room(room, entrances, &mut self.problems)
            } else {
                self.check_free_room(room, entrances)
            };
            if verdict.has_blocks {
                self.blocks_allowed(room);
            }
            if self.dungeon.difficulty == Difficulty::Easy
                && self.is_classic()
                && let Some(tile) = verdict.behind_a_push
            {
                self.report(Problem::from(DungeonRoomCause::PushOnEasy { room: room.at, tile }).on_tile(tile));
            }
            let enemies = self.contents[id].enemies;
            if enemies > 0 {
                self.enemies_allowed(room, enemies);
                self.doorsteps_clear(room, entrances);
            } else if room.ambush {
                self.report(DungeonRoomCause::EmptyAmbush(room.at).into());
            }
            if self.contents[id].has_puzzle {
                self.somebody_to_clear(room);
            }
        }
        if self.dungeon.difficulty == Difficulty::Easy
            && self.is_classic()
            && self.contents.iter().any(|contents| contents.has_puzzle)
        {
            self.chalice_takes_no_push();
        }
    }

    /// In other people's games a bat may start over water, and empty floor that nobody can reach is scenery.
    fn check_free_room(&mut self, room: &Room, entrances: &Entrances) -> RoomVerdict {
        let defs = &self.dungeon.meta.defs;
        let is_bat_over_water = |thing: &Thing| {
            matches!(&thing.kind, ThingKind::Enemy(species) if defs.species_like(species) == Species::Bat)
                && thing.at.is_within(room.floor.size())
                && room.floor.get(thing.at) == Terrain::Water
        };
        let mut room = Cow::Borrowed(room);
        if room.things.iter().any(is_bat_over_water) {
            room.to_mut().things.retain(|thing| !is_bat_over_water(thing));
        }
        let mut problems = Vec::new();
        let verdict = check_room(&room, entrances, &mut problems);
        for problem in problems {
            let fault = problem.cause::<RoomCause>().map(|cause| &cause.fault);
            if !matches!(fault, Some(RoomFault::UnreachableFloor { .. })) {
                self.report(problem);
            }
        }
        verdict
    }

    fn blocks_allowed(&mut self, room: &Room) {
        let cause = if room.role == Some(Role::Start) {
            DungeonRoomCause::BlockAtStart(room.at)
        } else if room.role == Some(Role::Boss) {
            DungeonRoomCause::BlockAtBoss(room.at)
        } else if room.ambush {
            DungeonRoomCause::BlockInAmbush(room.at)
        } else {
            return;
        };
        let blocks = Tile::all_within(room.floor.size()).filter(|&tile| room.floor.get(tile) == Terrain::Block);
        self.report(Problem::from(cause).about_tiles(blocks.collect()));
    }

    fn enemies_allowed(&mut self, room: &Room, count: u32) {
        let most = self.dungeon.limits.enemies;
        let cause = if room.role == Some(Role::Start) {
            DungeonRoomCause::EnemyAtStart(room.at)
        } else if count > most {
            DungeonRoomCause::TooManyEnemies { room: room.at, count, most }
        } else {
            return;
        };
        self.report(Problem::from(cause).about_tiles(room.enemies().map(|enemy| enemy.at).collect()));
    }

    fn doorsteps_clear(&mut self, room: &Room, entrances: &Entrances) {
        let entrances: SmallVec<[Tile; 8]> = entrances.tiles(room).collect();
        for enemy in room.enemies() {
            let tile = enemy.at;
            if let Some(&entrance) = entrances.iter().find(|entrance| entrance.steps_to(tile) <= DOORSTEP_CLEARANCE) {
                let enemy = enemy.kind.clone();
                let cause = DungeonRoomCause::EnemyOnDoorstep { room: room.at, enemy, tile, entrance };
                self.report(Problem::from(cause).on_tile(tile));
            }
        }
    }
}
