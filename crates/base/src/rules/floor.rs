//! The rules about getting round one room.

use smallvec::SmallVec;

use super::cause::{Occupant, RoomFault};
use super::placement;
use super::pushes::{MOST_BLOCKS, Puzzle, Searches, Visit};
use super::puzzles::{Solving, Targets};
use crate::tile_set::{AnyRoom, Bits, SmallRoom, Tiles};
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

/// Checks `room.placement`, `room.entrances`, `room.floor`, `room.sealed`, that blocks are few and can move, that
/// plates can be covered, and that eyes can be hit.
pub fn check_room(room: &Room, entrances: &Entrances, problems: &mut Vec<Problem>) -> RoomVerdict {
    RoomChecker::default().check(room, entrances, problems)
}

/// What [`check_room`] finds, for those who ask about one room alone.
#[doc(hidden)]
pub fn problems_of_room(room: &Room, entrances: &Entrances) -> Vec<Problem> {
    let mut problems = Vec::new();
    check_room(room, entrances, &mut problems);
    problems
}

/// [`check_room`] for many uses of one floor. It remembers where the blocks can be pushed, which is most of the work.
#[derive(Default)]
pub struct RoomChecker {
    small_rooms: Searches<SmallRoom>,
    large_rooms: Searches<AnyRoom>,
}

impl RoomChecker {
    /// Does what [`check_room`] does.
    #[inline]
    pub fn check(&mut self, room: &Room, entrances: &Entrances, problems: &mut Vec<Problem>) -> RoomVerdict {
        if SmallRoom::holds(room.floor.size()) {
            check(room, entrances, &mut self.small_rooms, problems)
        } else {
            check(room, entrances, &mut self.large_rooms, problems)
        }
    }
}

fn check<B: Bits>(
    room: &Room,
    entrances: &Entrances,
    searches: &mut Searches<B>,
    problems: &mut Vec<Problem>,
) -> RoomVerdict {
    let walkable = Tiles::<B>::walkable(&room.floor);
    let mut plain = walkable;
    let mut blocks = Tiles::EMPTY;
    // Most floors have neither spikes nor blocks.
    if room.floor.rows().iter().fold(0, |any, row| any | row.spikes | row.blocks) != 0 {
        plain = Tiles::plain(&room.floor);
        blocks = Tiles::blocks(&room.floor);
    }
    let has_blocks = !blocks.is_empty();
    let mut verdict = RoomVerdict { has_blocks, behind_a_push: None };
    let has_too_many_blocks = has_blocks && blocks.len() > MOST_BLOCKS;
    if has_too_many_blocks {
        let problem = RoomFault::TooManyBlocks(blocks.len()).problem(Rule::RoomBlocks, room.at);
        problems.push(problem.about_tiles(blocks.iter().collect()));
    }
    let Some(occupied) = placement::occupied(room, entrances, plain) else {
        placement::explain(room, entrances, problems);
        return verdict;
    };
    let stairs = entrances.stairs().iter().copied().collect();
    let targets = Targets::of(room);
    if has_too_many_blocks || !has_blocks && targets.all().is_empty() && is_in_one_piece(walkable, stairs) {
        return verdict;
    }
    let landings = blocks.neighbors() & ((plain - occupied) | blocks | targets.plates);
    let puzzle = Puzzle { walkable, blocks, stairs, landings };
    let visits: SmallVec<[Visit<B>; 4]> = entrances.tiles(room).map(|tile| searches.visit(&puzzle, tile)).collect();
    // A room with no way in has its problem on the map.
    if visits.is_empty() {
        return verdict;
    }
    let survey = Survey { room, entrances, puzzle: &puzzle, occupied, targets, visits: &visits };
    let problems_before = problems.len();
    let cut_off = survey.parted_entrances().or_else(|| survey.walled_in_stairs()).or_else(|| survey.lost_thing());
    let is_anything_cut_off = cut_off.is_some();
    problems.extend(cut_off.or_else(|| survey.lost_floor()));
    let problems_before_blocks = problems.len();
    if has_blocks {
        problems.extend(survey.stuck_blocks());
        problems.extend(survey.sealing_push());
    }
    // Empty floor that is out of reach explains no puzzle, and the free rules allow it.
    if !targets.all().is_empty() && !is_anything_cut_off && problems.len() == problems_before_blocks {
        problems.extend(survey.too_few_blocks().or_else(|| survey.unsolvable_puzzle()));
    }
    if problems.len() == problems_before && has_blocks {
        verdict.behind_a_push = survey.behind_a_push();
    }
    verdict
}

/// Whether one flood, which crosses no stairs, covers the floor and touches them all. It answers for most rooms.
#[inline]
fn is_in_one_piece<B: Bits>(walkable: Tiles<B>, stairs: Tiles<B>) -> bool {
    let open = walkable - stairs;
    open.is_connected() && (stairs - open.neighbors()).is_empty()
}

/// A room whose occupants are well placed, and a visit by each of its entrances.
struct Survey<'a, B> {
    room: &'a Room,
    entrances: &'a Entrances,
    puzzle: &'a Puzzle<B>,
    occupied: Tiles<B>,
    targets: Targets<B>,
    visits: &'a [Visit<B>],
}

impl<B: Bits> Survey<'_, B> {
    fn entrance_tiles(&self) -> Tiles<B> {
        self.visits.iter().map(|visit| visit.entrance).collect()
    }

    #[cold]
    fn occupant(&self, tile: Tile) -> Occupant {
        let occupants = placement::occupants(self.room, self.entrances);
        occupants.into_iter().find(|occupant| occupant.at == tile).expect("only occupied tiles are named")
    }

    /// The first of the occupied tiles in `wanted` that some visit misses.
    fn missed(&self, wanted: Tiles<B>, rule: Rule) -> Option<Problem> {
        self.visits.iter().find_map(|visit| {
            let tile = (wanted - visit.reached).first()?;
            let fault = RoomFault::Unreachable { goal: self.occupant(tile), entrance: self.occupant(visit.entrance) };
            let beyond = self.puzzle.walkable - visit.reached - self.targets.all();
            Some(fault.problem(rule, self.room.at).on_tile(tile).about_tiles(beyond.iter().collect()))
        })
    }

    fn parted_entrances(&self) -> Option<Problem> {
        self.missed(self.entrance_tiles(), Rule::RoomEntrances)
    }

    fn walled_in_stairs(&self) -> Option<Problem> {
        let is_walled_in = |visit: &&Visit<B>| {
            self.puzzle.stairs.contains(visit.entrance) && visit.reached == Tiles::of(visit.entrance)
        };
        let tile = self.visits.iter().find(is_walled_in)?.entrance;
        Some(RoomFault::StairsWalledIn(tile).problem(Rule::RoomEntrances, self.room.at).on_tile(tile))
    }

    fn lost_thing(&self) -> Option<Problem> {
        self.missed(self.occupied - self.targets.all(), Rule::RoomFloor)
    }

    fn lost_floor(&self) -> Option<Problem> {
        let floor = self.puzzle.walkable - self.targets.all();
        let lost = self.visits.iter().fold(floor, |lost, visit| lost - visit.reached);
        let fault = RoomFault::UnreachableFloor { first: lost.first()?, count: lost.len() };
        Some(fault.problem(Rule::RoomFloor, self.room.at).about_tiles(lost.iter().collect()))
    }

    fn stuck_blocks(&self) -> Option<Problem> {
        let stuck = self.visits.iter().fold(self.puzzle.blocks, |stuck, visit| stuck - visit.pushed);
        let fault = RoomFault::StuckBlock(stuck.first()?);
        Some(fault.problem(Rule::RoomBlocks, self.room.at).about_tiles(stuck.iter().collect()))
    }

    fn sealing_push(&self) -> Option<Problem> {
        self.visits.iter().find_map(|visit| {
            let (block, direction) = visit.sealing_push?;
            let fault = RoomFault::SealingPush { block, direction, entrance: self.occupant(visit.entrance) };
            Some(fault.problem(Rule::RoomSealed, self.room.at).on_tile(block))
        })
    }

    fn too_few_blocks(&self) -> Option<Problem> {
        let plates = self.targets.plates;
        if plates.len() <= self.puzzle.blocks.len() {
            return None;
        }
        let loneliest = (plates - self.puzzle.landings).first().or(plates.first())?;
        let fault = RoomFault::TooFewBlocks { plates: plates.len(), blocks: self.puzzle.blocks.len() };
        Some(fault.problem(Rule::RoomBlocks, self.room.at).on_tile(loneliest).about_tiles(plates.iter().collect()))
    }

    fn unsolvable_puzzle(&self) -> Option<Problem> {
        let Targets { plates, eyes } = self.targets;
        self.visits.iter().find_map(|visit| {
            let solving = Solving::from_entrance(&self.room.floor, self.puzzle, self.targets, visit.entrance);
            let entrance = || self.occupant(visit.entrance);
            if let Some(tile) = (plates - solving.covered).first() {
                let fault = RoomFault::PlateUncovered { plate: self.occupant(tile), entrance: entrance() };
                return Some(fault.problem(Rule::RoomBlocks, self.room.at).on_tile(tile));
            }
            if !solving.covers_all_at_once {
                let fault = RoomFault::PlatesNotAtOnce { count: plates.len(), entrance: entrance() };
                let problem = fault.problem(Rule::RoomBlocks, self.room.at).on_tile(plates.first()?);
                return Some(problem.about_tiles(plates.iter().collect()));
            }
            let tile = (eyes - solving.eyes_hit).first()?;
            let fault = RoomFault::EyeOutOfSight { eye: self.occupant(tile), entrance: entrance() };
            Some(fault.problem(Rule::RoomFloor, self.room.at).on_tile(tile))
        })
    }

    fn behind_a_push(&self) -> Option<Tile> {
        let keys = self.room.things.iter().filter(|thing| is_needed_to_win(&thing.kind));
        let needed = keys.map(|key| key.at).chain(self.room.role_spot()).fold(self.entrance_tiles(), Tiles::with);
        self.visits.iter().find_map(|visit| (needed - visit.without_pushing).first())
    }
}

fn is_needed_to_win(kind: &ThingKind) -> bool {
    match kind {
        ThingKind::Key(_) => true,
        ThingKind::Enemy(_)
        | ThingKind::Item(_)
        | ThingKind::Marker(_)
        | ThingKind::Exit
        | ThingKind::Chest
        | ThingKind::Hazard(_)
        | ThingKind::Spawner
        | ThingKind::Switch { .. } => false,
    }
}
