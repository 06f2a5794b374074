//! Chooses a room's group of enemies, and draws it up to face the hero.

use levelsmith_base::{
    Chance, Direction, Entrances, Name, Room, Species, Theme, Thing, ThingKind, Tile, TileSet, Trigger,
};
use smallvec::SmallVec;

use super::floors::Places;
use super::groups::{CHAMPIONS, GROUPS, Group, Member, Rank};
use crate::Difficulty;
use crate::generate::adventure::request::{Purpose, RoomRequest};
use crate::generate::contents::enemies::{add_own_enemies, draw_usual_count, is_fair};
use crate::generate::contents::{ItemSet, Names};
use crate::generate::draws::Odds;
use crate::generate::floors::near_entrances;
use crate::generate::regenerate::free_tiles;

/// How often a room has enemies that has nothing to guard.
const ENEMIES_IN_AN_EMPTY_ROOM: Odds = Odds::percent(94);
/// Fewer are no group.
const LEAST_IN_A_GROUP: usize = 2;

const AMBUSH_FOR_WHAT_IS_NEEDED: Odds = Odds::percent(45);
const AMBUSH_ELSEWHERE: Odds = Odds::percent(6);
/// The first rooms are never an ambush.
const PERCENT_BEFORE_AN_AMBUSH: usize = 10;

/// A floor with so many tiles of water draws the groups that like it, by this factor.
const TILES_OF_A_POOL: usize = 6;
const FACTOR_BY_A_POOL: u32 = 2;

// What makes a place good for a group.
const MERIT_OF_A_MEMBER_IN_PLACE: usize = 8;
const MERIT_OF_A_MEMBER_ON_A_SHORE: usize = 3;
const MERIT_IN_LINE_WITH_THE_DOOR: usize = 5;
const MERIT_LUCK: usize = 4;

type Members = SmallVec<[Member; 8]>;

/// Hands out the enemies of one adventure.
pub(super) struct GroupPlacer<'a> {
    pub(super) names: &'a Names,
    pub(super) theme: Theme,
    pub(super) difficulty: Difficulty,
    pub(super) most_in_a_room: usize,
    pub(super) chance: Chance,
    /// The place in [`GROUPS`] of the last room's group, which the next room does not get if it has a choice.
    pub(super) last_group: Option<usize>,
}

impl GroupPlacer<'_> {
    /// Adds enemies to `room`, up to the limit with those that it has, and says whether it is an ambush.
    pub(super) fn fill(
        &mut self,
        room: &mut Room,
        request: &RoomRequest,
        entrances: &Entrances,
        places: &Places,
    ) -> bool {
        if !matches!(request.purpose, Purpose::Ordinary | Purpose::MiniBoss) {
            return false;
        }
        let is_mini_boss = request.purpose == Purpose::MiniBoss;
        if !is_mini_boss {
            let entrance_tiles: SmallVec<[Tile; 6]> = entrances.tiles(room).collect();
            let space = self.most_in_a_room.saturating_sub(room.enemies().count());
            add_own_enemies(room, places.own_enemies, &entrance_tiles, self.names, space);
        }
        let own = room.enemies().count();
        let mut free = free_tiles(room, entrances) - near_entrances(room, entrances);
        if let Some(marked) = places.enemy_tiles {
            free = free & marked;
        }
        let count = self.draw_count(request).saturating_sub(own).min(free.len());
        let facing = request.way_in.unwrap_or(Direction::Down);
        let first = room.things.len();
        let mut placed = 0;
        while placed < count {
            let mut members = self.pick_members(room, request, count - placed);
            members.truncate(count - placed);
            if members.is_empty() {
                break;
            }
            self.draw_up(room, &members, facing, &mut free);
            placed += members.len();
        }
        let has_blocks = !TileSet::blocks(&room.floor).is_empty();
        if is_mini_boss && placed > 0 {
            room.things[first].is_champion = true;
            return !has_blocks;
        }
        // The hero may not yet have what it takes to beat the designer's enemies, and so is never shut in with them.
        let can_ambush = own == 0 && placed >= LEAST_IN_A_GROUP && !has_blocks;
        let guards = !request.things.is_empty() && !request.is_optional;
        let odds = if guards { AMBUSH_FOR_WHAT_IS_NEEDED } else { AMBUSH_ELSEWHERE };
        can_ambush && request.percent >= PERCENT_BEFORE_AN_AMBUSH && odds.come_up(&mut self.chance)
    }

    fn draw_count(&mut self, request: &RoomRequest) -> usize {
        let most = self.most_in_a_room;
        if request.purpose == Purpose::MiniBoss {
            let has_escort = self.difficulty != Difficulty::Easy;
            return most.min(if has_escort { CHAMPIONS[0].members.len() } else { 1 });
        }
        // Plates are for thinking about.
        if request.trigger() == Some(Trigger::Block) {
            return 0;
        }
        if request.is_before_boss {
            return most;
        }
        let is_empty = request.things.is_empty() && request.puzzle.is_none();
        if is_empty && !request.must_have_enemy() && !ENEMIES_IN_AN_EMPTY_ROOM.come_up(&mut self.chance) {
            return 0;
        }
        // Only the rooms before the boss are full, unless that leaves no group.
        let usual = draw_usual_count(most, request.percent, &mut self.chance).min(most.saturating_sub(1));
        usual.max(LEAST_IN_A_GROUP).min(most)
    }

    /// A group whose first `count` may all be placed. Where the settings leave no such group, some of one species.
    fn pick_members(&mut self, room: &Room, request: &RoomRequest, count: usize) -> Members {
        let group = if request.purpose == Purpose::MiniBoss {
            let weights: Vec<u32> = CHAMPIONS.iter().map(|group| self.weight_of(group, request.held, count)).collect();
            self.pick_place(&weights).map(|place| &CHAMPIONS[place])
        } else {
            self.pick_group(room, request, count)
        };
        if let Some(group) = group {
            return Members::from_slice(group.members);
        }
        let names = self.names;
        let if_fair = |&species: &Species| names.weight_of_species(species) * u32::from(is_fair(species, request.held));
        let mut species = self.chance.pick_weighted(Species::ALL, if_fair);
        if species.is_none() && request.must_have_enemy() {
            species = self.chance.pick_weighted(Species::ALL, |&species| names.weight_of_species(species));
        }
        let Some(&species) = species else { return Members::new() };
        GROUPS[0].members.iter().map(|&(_, ahead, aside)| (species, ahead, aside)).collect()
    }

    fn pick_group(&mut self, room: &Room, request: &RoomRequest, count: usize) -> Option<&'static Group> {
        let mut weights: SmallVec<[u32; GROUPS.len()]> =
            GROUPS.iter().map(|group| self.weight_of(group, request.held, count)).collect();
        let ranks = || GROUPS.iter().zip(&weights).filter(|&(_, &weight)| weight > 0).map(|(group, _)| group.rank);
        let lowest: Rank = ranks().min()?;
        let highest: Rank = ranks().max()?;
        let has_pool = water_of(room).len() >= TILES_OF_A_POOL;
        for (group, weight) in GROUPS.iter().zip(&mut weights) {
            let for_rank = if request.is_before_boss {
                u32::from(group.rank == highest)
            } else {
                group.rank.weight_at(request.percent).max(u32::from(group.rank == lowest))
            };
            let for_floor = if has_pool && group.likes_water() { FACTOR_BY_A_POOL } else { 1 };
            *weight = weight.saturating_mul(for_rank * for_floor);
        }
        if let Some(last) = self.last_group
            && weights.iter().filter(|&&weight| weight > 0).count() > 1
        {
            weights[last] = 0;
        }
        let place = self.pick_place(&weights)?;
        self.last_group = Some(place);
        Some(&GROUPS[place])
    }

    fn pick_place(&mut self, weights: &[u32]) -> Option<usize> {
        let places: SmallVec<[usize; GROUPS.len()]> = (0..weights.len()).collect();
        self.chance.pick_weighted(&places, |&place| weights[place]).copied()
    }

    /// 0 unless the first `count` of `group` may be placed, and are fair to a hero who has `held`.
    fn weight_of(&self, group: &Group, held: ItemSet, count: usize) -> u32 {
        let mut of_heaviest_species = 0;
        for &(species, ..) in group.members.iter().take(count) {
            let weight = self.names.weight_of_species(species);
            if weight == 0 || !is_fair(species, held) {
                return 0;
            }
            of_heaviest_species = of_heaviest_species.max(weight);
        }
        group.weight_in(self.theme).saturating_mul(of_heaviest_species)
    }

    /// Puts `members` where their order shows best. One whose tile is not `free` takes the nearest that is.
    fn draw_up(&mut self, room: &mut Room, members: &[Member], facing: Direction, free: &mut TileSet) {
        let (forward_x, forward_y) = facing.offset();
        let tile_of = |anchor: Tile, &(_, ahead, aside): &Member| {
            anchor.shifted(ahead * forward_x + aside * forward_y, ahead * forward_y + aside * forward_x)
        };
        let size = room.floor.size();
        let shores = water_of(room).neighbors();
        let door = size.doorstep(facing);
        let mut best = (0, size.middle());
        for anchor in Tile::all_within(size) {
            let is_in_line = if forward_x == 0 { anchor.x == door.x } else { anchor.y == door.y };
            let mut merit = self.chance.below(MERIT_LUCK) + MERIT_IN_LINE_WITH_THE_DOOR * usize::from(is_in_line);
            for member @ &(species, ..) in members {
                let tile = tile_of(anchor, member);
                if free.contains(tile) {
                    let is_at_home = species == Species::Bat && shores.contains(tile);
                    merit += MERIT_OF_A_MEMBER_IN_PLACE + MERIT_OF_A_MEMBER_ON_A_SHORE * usize::from(is_at_home);
                }
            }
            // In a large room, the middle is better than the walls.
            merit = merit.saturating_sub(anchor.steps_to(size.middle()) as usize / 2);
            best = best.max((merit, anchor));
        }
        let (_, anchor) = best;
        // Those of one species go by one name, so that they look alike.
        let mut names: [Option<Name<Species>>; Species::ALL.len()] = Default::default();
        for member @ &(species, ..) in members {
            let name = names[species as usize].get_or_insert_with(|| {
                self.names.pick_species_like(species, &mut self.chance).expect("a group has only species with names")
            });
            let tile = free.nearest(tile_of(anchor, member)).expect("a group is no larger than its space");
            free.remove(tile);
            room.things.push(Thing::new(tile, ThingKind::Enemy(name.clone())));
        }
    }
}

fn water_of(room: &Room) -> TileSet {
    TileSet::of_floor(&room.floor, |row| row.water)
}
