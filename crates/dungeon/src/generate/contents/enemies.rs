//! Enemies, ambushes and strength.

use levelsmith_base::{Chance, Item, Role, Room, Species, Thing, ThingKind, Tile};

use super::names::Choice;
use super::{Held, Names};
use crate::generate::layout::{Node, Plan, around};
use crate::rules::DOORSTEP_CLEARANCE;
use crate::{Difficulty, Limits};

/// What a room's floor means to its enemies.
pub(crate) struct Ground<'a> {
    pub(crate) posts: &'a [Tile],
    pub(crate) stairs: &'a [Tile],
    pub(crate) has_blocks: bool,
}

/// How far into the dungeon a species first appears, in a hundred, and the most of it that lead a room.
const fn nature(species: Species) -> (usize, usize) {
    match species {
        Species::Skeleton => (15, 5),
        Species::Archer => (30, 3),
        Species::Knight | Species::Wizard => (40, 2),
        _ => (0, usize::MAX),
    }
}

/// Whether a hero with `held` has the answer to `species`.
fn is_fair(species: Species, held: Held) -> bool {
    match species {
        Species::Knight => held.has(Item::Bombs),
        Species::Wizard => held.has(Item::Bow) || held.has(Item::Shield),
        _ => true,
    }
}

/// Hands out the enemies of one dungeon.
pub(crate) struct Muster<'a> {
    names: &'a Names,
    chance: Chance,
    rooms: usize,
    most: usize,
    /// The room in front of the boss, in which the hero can draw breath.
    antechamber: Option<usize>,
}

impl<'a> Muster<'a> {
    pub(crate) fn new(plan: &Plan, names: &'a Names, limits: Limits, chance: Chance) -> Self {
        let antechamber = plan.find(Role::Boss).map(|boss| plan.nodes[plan.nodes[boss].parent].lot);
        Self { names, chance, rooms: plan.nodes.len(), most: limits.enemies.min(40) as usize, antechamber }
    }

    /// Gives enemies to the room that has this `turn` in the tour, and that the hero can come to with `held`.
    pub(crate) fn fill(&mut self, room: &mut Room, node: &Node, ground: &Ground, turn: usize, held: Held) {
        let is_guarded = node.has_prize();
        let is_calm = || node.is_secret() || self.antechamber == Some(node.lot);
        let odds = if is_calm() { 30 } else { 88 };
        if node.role.is_some() || !is_guarded && !self.chance.odds(odds, 100) {
            return;
        }
        let progress = 100 * turn / self.rooms;
        let Some(leader) = self.species(progress, held, usize::MAX) else { return };
        let usual = (self.most * (35 + progress / 2) + self.chance.below(200)) / 100;
        let count = (usual + usize::from(is_guarded)).max(1).min(self.most);
        // Others make up the number, from among the species that the hero has known for a while.
        let most_leaders = if self.chance.odds(1, 3) { 2 } else { nature(leader.like).1 };
        let escort =
            if count > most_leaders { self.species(progress, held, nature(leader.like).0.max(1)) } else { None };

        let (size, doors) = (room.floor.size(), node.door_sides());
        let is_clear = |post: &Tile| {
            let is_far = |entrance: Tile| entrance.steps_to(*post) > DOORSTEP_CLEARANCE;
            doors.iter().all(|side| is_far(size.doorstep(side))) && ground.stairs.iter().all(|&tile| is_far(tile))
        };
        let pairs = around(ground.posts.len().div_ceil(2), &mut self.chance);
        let posts = pairs.flat_map(|pair| ground.posts[2 * pair..].iter().copied().take(2)).filter(is_clear);
        let before = room.things.len();
        room.things.reserve_exact(count);
        for (nth, post) in posts.take(count).enumerate() {
            let Some(species) = (if nth < most_leaders { Some(leader) } else { escort }) else { break };
            room.things.push(Thing::new(post, ThingKind::Enemy(species.name.clone())));
        }
        let can_ambush = room.things.len() > before + 1 && !ground.has_blocks && turn > 1;
        room.ambush = can_ambush && self.chance.odds(if is_guarded { 50 } else { 6 }, 100);
    }

    /// A species that is fair, and that first appears before `known_by`. An early one is taken while there is any.
    fn species(&mut self, progress: usize, held: Held, known_by: usize) -> Option<&'a Choice<Species>> {
        let weight = |choice: &Choice<Species>, progress: usize| {
            let first_seen = nature(choice.like).0;
            if first_seen <= progress && first_seen < known_by && is_fair(choice.like, held) {
                choice.weight
            } else {
                0
            }
        };
        let choices = &self.names.species;
        (self.chance.pick_weighted(choices, |choice| weight(choice, progress)))
            .or_else(|| self.chance.pick_weighted(choices, |choice| weight(choice, 100)))
    }
}

/// Makes the strength of the rooms that are not pinned grow with their distance, in step with those that are.
///
/// `place` finds a room of the plan among `rooms`. However large a dungeon is, its farthest enemies are about as
/// strong as in a small one, as the hero has no more to find.
pub(crate) fn grade(plan: &Plan, rooms: &mut [Room], place: impl Fn(usize) -> usize, difficulty: Difficulty) {
    let top = [3, 5, 7][difficulty as usize] + usize::from(plan.nodes.len() >= 100);
    let distances = plan.distances();
    let (mut nearest, mut farthest) = (usize::MAX, 0);
    let mut pins = Vec::new();
    for (number, distance) in distances.iter().map(|&distance| usize::from(distance)).enumerate() {
        let room = &rooms[place(number)];
        if room.enemies().next().is_some() {
            (nearest, farthest) = (nearest.min(distance), farthest.max(distance));
            if room.pinned {
                pins.push((distance, room.strength));
            }
        }
    }
    pins.sort_unstable();
    for (number, distance) in distances.iter().map(|&distance| usize::from(distance)).enumerate() {
        let room = &mut rooms[place(number)];
        if room.pinned {
            continue;
        }
        room.strength = if room.role == Some(Role::Boss) {
            top as u8
        } else if room.enemies().next().is_some() {
            let own = (1 + (distance - nearest) * top / (farthest - nearest).max(1)).min(top) as u8;
            let floor = pins[..pins.partition_point(|pin| pin.0 < distance)].last().map_or(own, |pin| pin.1);
            let ceiling = pins.get(pins.partition_point(|pin| pin.0 <= distance)).map_or(u8::MAX, |pin| pin.1);
            own.max(floor).min(ceiling)
        } else {
            1
        };
    }
}
