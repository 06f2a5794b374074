//! The rules about getting round one room.

use super::board::{Board, LargeBoard, SmallBoard};
use super::visit::{Explorer, Ground, MOST_BLOCKS, Visit};
use super::{counted, placement};
use crate::{Entrances, Problem, Room, Rule, ThingKind, Tile};

/// What [`check_room`] learnt, beside the problems.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoomVerdict {
    /// Whether the room has a movable block.
    pub has_blocks: bool,
    /// In a room that keeps the rules: an entrance, key or spot that takes a push to reach from some entrance.
    pub behind_a_push: Option<Tile>,
}

/// Checks `room.placement`, `room.entrances`, `room.floor`, `room.sealed`, and that blocks are few and can move.
pub fn check_room(room: &Room, entrances: &Entrances, problems: &mut Vec<Problem>) -> RoomVerdict {
    if SmallBoard::holds(room.floor.size()) {
        check_on::<SmallBoard>(room, entrances, problems)
    } else {
        check_on::<LargeBoard>(room, entrances, problems)
    }
}

fn check_on<B: Board>(room: &Room, entrances: &Entrances, problems: &mut Vec<Problem>) -> RoomVerdict {
    let ground = Ground::<B>::of(&room.floor);
    let mut verdict = RoomVerdict { has_blocks: !ground.blocks.is_empty(), behind_a_push: None };
    let are_blocks_few = !verdict.has_blocks || check_block_count(room, &ground, problems);
    let Some(occupied) = placement::occupied(room, entrances, &ground) else {
        placement::explain(room, entrances, problems);
        return verdict;
    };
    let stairs = entrances.stairs().iter().copied().fold(B::EMPTY, B::with);
    // A room with no way in has its problem on the map.
    if (!verdict.has_blocks && is_in_one_piece(&ground, stairs))
        || !are_blocks_few
        || entrances.tiles(room).next().is_none()
    {
        return verdict;
    }
    let visits = Explorer::new(&ground, stairs, occupied).visit_all(room, entrances);
    let (survey, before) = (Survey { room, entrances, ground: &ground, occupied, visits: &visits }, problems.len());
    let cut_off = survey.parted_entrances().or_else(|| survey.stranded_stairs()).or_else(|| survey.lost_floor());
    problems.extend(cut_off.map(|problem| problem.in_room(room.at)));
    if verdict.has_blocks {
        problems.extend(survey.stuck_blocks().into_iter().chain(survey.seal()).map(|problem| problem.in_room(room.at)));
        verdict.behind_a_push = survey.behind_a_push().filter(|_| problems.len() == before);
    }
    verdict
}

/// Whether one flood, which crosses no stairs, covers the floor and touches them all. It answers for most rooms.
#[inline]
fn is_in_one_piece<B: Board>(ground: &Ground<B>, stairs: B) -> bool {
    let open = ground.walkable.minus(stairs);
    open.first().flood(open) == open && stairs.minus(open.spread()).is_empty()
}

fn check_block_count<B: Board>(room: &Room, ground: &Ground<B>, problems: &mut Vec<Problem>) -> bool {
    let count = (0..room.floor.rows().len()).map(|y| ground.blocks.row(y).count_ones() as usize).sum::<usize>();
    if count > MOST_BLOCKS {
        let message = format!("Room {} has {count} movable blocks; the most is {MOST_BLOCKS}", room.at);
        let blocks = ground.blocks.tiles(ground.size).collect();
        problems.push(Problem::new(Rule::RoomBlocks, message).in_room(room.at).about_tiles(blocks));
    }
    count <= MOST_BLOCKS
}

/// A room, and a visit by each of its entrances.
struct Survey<'a, B> {
    room: &'a Room,
    entrances: &'a Entrances,
    ground: &'a Ground<B>,
    occupied: B,
    visits: &'a [Visit<B>],
}

impl<B: Board> Survey<'_, B> {
    fn entrance_tiles(&self) -> B {
        self.visits.iter().fold(B::EMPTY, |tiles, visit| tiles.with(visit.entrance))
    }

    fn first(&self, tiles: B) -> Option<Tile> {
        if tiles.is_empty() { None } else { tiles.tiles(self.ground.size).next() }
    }

    fn list(&self, tiles: B) -> Vec<Tile> {
        tiles.tiles(self.ground.size).collect()
    }

    #[cold]
    fn name(&self, tile: Tile) -> String {
        let occupant = placement::occupants(self.room, self.entrances).into_iter().find(|(at, _)| *at == tile);
        format!("the {} at {tile}", occupant.map_or_else(|| "floor".to_owned(), |(_, name)| name))
    }

    /// The first of `wanted` that some visit misses.
    fn missed(&self, wanted: B, rule: Rule) -> Option<Problem> {
        self.visits.iter().find_map(|visit| {
            let tile = self.first(wanted.minus(visit.reached))?;
            let (goal, origin) = (self.name(tile), self.name(visit.entrance));
            let message = format!("In room {}, {goal} cannot be reached from {origin}", self.room.at);
            let beyond = self.list(self.ground.walkable.minus(visit.reached));
            Some(Problem::new(rule, message).on_tile(tile).about_tiles(beyond))
        })
    }

    fn parted_entrances(&self) -> Option<Problem> {
        self.missed(self.entrance_tiles(), Rule::RoomEntrances)
    }

    fn stranded_stairs(&self) -> Option<Problem> {
        let is_stranded = |visit: &&Visit<B>| {
            visit.reached == B::EMPTY.with(visit.entrance) && self.entrances.stairs().contains(&visit.entrance)
        };
        let tile = self.visits.iter().find(is_stranded)?.entrance;
        let message = format!("In room {}, the hero cannot step off the staircase at {tile}", self.room.at);
        Some(Problem::new(Rule::RoomEntrances, message).on_tile(tile))
    }

    fn lost_floor(&self) -> Option<Problem> {
        self.missed(self.occupied, Rule::RoomFloor).or_else(|| {
            let lost = self.visits.iter().fold(self.ground.walkable, |lost, visit| lost.minus(visit.reached));
            let (first, tiles) = (self.first(lost)?, self.list(lost));
            let count = counted(tiles.len(), "floor tile");
            let message = format!("In room {}, {count} at {first} cannot be reached", self.room.at);
            Some(Problem::new(Rule::RoomFloor, message).about_tiles(tiles))
        })
    }

    fn stuck_blocks(&self) -> Option<Problem> {
        let stuck = self.visits.iter().fold(self.ground.blocks, |stuck, visit| stuck.minus(visit.pushed));
        let first = self.first(stuck)?;
        let message = format!("In room {}, the movable block at {first} cannot be pushed", self.room.at);
        Some(Problem::new(Rule::RoomBlocks, message).about_tiles(self.list(stuck)))
    }

    fn seal(&self) -> Option<Problem> {
        self.visits.iter().find_map(|visit| {
            let (block, direction) = visit.sealing_push?;
            let (room, entrance) = (self.room.at, self.name(visit.entrance));
            let message = format!(
                "In room {room}, pushing the block at {block} {direction} can cut the hero off from {entrance}"
            );
            Some(Problem::new(Rule::RoomSealed, message).on_tile(block))
        })
    }

    fn behind_a_push(&self) -> Option<Tile> {
        let keys = self.room.things.iter().filter(|thing| matches!(thing.kind, ThingKind::Key(_)));
        let needed = keys.map(|key| key.at).chain(self.room.role_spot()).fold(self.entrance_tiles(), B::with);
        self.visits.iter().find_map(|visit| self.first(needed.minus(visit.without_pushing)))
    }
}
