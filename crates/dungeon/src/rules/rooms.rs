//! The rules for each room that only a dungeon has: enemies, ambushes, and where movable blocks may be.

use levelsmith_base::rules::check_room;
use levelsmith_base::{Entrances, Problem, Role, Room, Rule, Terrain, Tile};
use smallvec::SmallVec;

use super::Check;
use crate::Difficulty;

/// No enemy starts within this many steps of an entrance.
pub(crate) const DOORSTEP_CLEARANCE: u32 = 2;

impl Check<'_> {
    pub(super) fn rooms(&mut self) {
        let (dungeon, problems) = (self.dungeon, &mut self.problems);
        for (index, room) in dungeon.map.rooms.iter().enumerate() {
            let (entrances, enemies) = (self.graph.entrances(index), self.contents[index].enemies);
            let verdict = check_room(room, entrances, problems);
            if verdict.has_blocks {
                problems.extend(forbidden_blocks(room));
            }
            if let Some(tile) = verdict.behind_a_push.filter(|_| dungeon.difficulty == Difficulty::Easy) {
                let message = format!(
                    "In room {}, reaching {tile} takes a push, which an easy dungeon must not ask for",
                    room.at
                );
                problems.push(Problem::new(Rule::DungeonSecrets, message).in_room(room.at).on_tile(tile));
            }
            if enemies > 0 {
                check_crowd(room, enemies, dungeon.limits.enemies, problems);
                check_doorsteps(room, entrances, problems);
            } else if room.ambush {
                let message = format!("Room {} is an ambush with no enemy in it", room.at);
                problems.push(Problem::new(Rule::RoomAmbush, message).in_room(room.at));
            }
        }
    }
}

fn forbidden_blocks(room: &Room) -> Option<Problem> {
    let (rule, name) = match room.role {
        Some(Role::Start) => (Rule::RoomBlocks, "start"),
        Some(Role::Boss) => (Rule::RoomAmbush, "boss"),
        _ if room.ambush => (Rule::RoomAmbush, "ambush"),
        _ => return None,
    };
    let blocks = Tile::all_within(room.floor.size()).filter(|&tile| room.floor.get(tile) == Terrain::Block);
    let message = format!("The {name} room at {} may not have a movable block", room.at);
    Some(Problem::new(rule, message).in_room(room.at).about_tiles(blocks.collect()))
}

fn check_crowd(room: &Room, count: u32, most: u32, problems: &mut Vec<Problem>) {
    let message = if room.role == Some(Role::Start) {
        format!("The start room at {} may not have an enemy", room.at)
    } else if count > most {
        let noun = if count == 1 { "enemy" } else { "enemies" };
        format!("Room {} has {count} {noun}, but the limits allow {most}", room.at)
    } else {
        return;
    };
    let tiles = room.enemies().map(|enemy| enemy.at).collect();
    problems.push(Problem::new(Rule::RoomEnemies, message).in_room(room.at).about_tiles(tiles));
}

fn check_doorsteps(room: &Room, entrances: &Entrances, problems: &mut Vec<Problem>) {
    let mut tiles = SmallVec::<[Tile; 8]>::new();
    entrances.tiles(room).for_each(|tile| tiles.push(tile));
    for enemy in room.enemies() {
        if let Some(entrance) = tiles.iter().find(|tile| tile.steps_to(enemy.at) <= DOORSTEP_CLEARANCE) {
            let (name, tile) = (&enemy.kind, enemy.at);
            let message = format!(
                "In room {}, the {name} at {tile} starts within {DOORSTEP_CLEARANCE} steps of the entrance at {entrance}",
                room.at
            );
            problems.push(Problem::new(Rule::RoomDoorstep, message).in_room(room.at).on_tile(tile));
        }
    }
}
