//! Enemies and ambushes.
//!
//! A room's enemies are some *leaders* of one species, and an *escort* of an earlier one that makes up the number.

use levelsmith_base::{Chance, Item, Name, Role, Room, Species, Thing, ThingKind, Tile};
use smallvec::SmallVec;

use super::names::SpeciesChoice;
use super::{ItemSet, Names};
use crate::Limits;
use crate::generate::draws::Odds;
use crate::generate::layout::{LotId, Plan, PlanRoom};
use crate::rules::DOORSTEP_CLEARANCE;

/// No room gets more, whatever the limits allow.
const MOST_ENEMIES: u32 = 40;

/// How often a room has enemies. One with a key or the bombs always has.
const ENEMIES_IN_A_ROOM: Odds = Odds::percent(88);
/// The same for a secret room, and for the one in front of the boss, in which the hero can draw breath.
const ENEMIES_IN_A_CALM_ROOM: Odds = Odds::percent(30);

/// How full a room is at the start, and how much fuller at the end, against the most that it may hold.
const PERCENT_FULL_AT_FIRST: usize = 35;
const PERCENT_FULLER_AT_LAST: usize = 50;
/// Luck adds less than this, in hundredths of an enemy.
const COUNT_LUCK: usize = 200;

/// How often a room has just a pair of leaders, whatever their species.
const PAIR_OF_LEADERS: Odds = Odds::new(1, 3);
const PAIR: usize = 2;

const AMBUSH_FOR_A_KEY_OR_BOMBS: Odds = Odds::percent(50);
const AMBUSH_ELSEWHERE: Odds = Odds::percent(6);
const LEAST_ENEMIES_IN_AN_AMBUSH: usize = 2;
/// The first rooms of the tour, which are never an ambush.
const ROOMS_BEFORE_AN_AMBUSH: usize = 2;

/// Every species first appears before this.
const ANY_SPECIES: usize = usize::MAX;

/// How a species is used.
#[derive(Clone, Copy, Debug)]
pub(super) struct Habits {
    /// How far into the dungeon it first appears.
    first_percent: usize,
    most_leaders: usize,
    /// If there are any, it waits until the hero has one of these.
    answers: ItemSet,
}

impl Habits {
    pub(super) const fn of(species: Species) -> Self {
        const NONE: ItemSet = ItemSet::NONE;
        match species {
            Species::Skeleton => Self { first_percent: 15, most_leaders: 5, answers: NONE },
            Species::Archer => Self { first_percent: 30, most_leaders: 3, answers: NONE },
            Species::Knight => Self { first_percent: 40, most_leaders: 2, answers: NONE.with(Item::Bombs) },
            Species::Wizard => {
                Self { first_percent: 40, most_leaders: 2, answers: NONE.with(Item::Bow).with(Item::Shield) }
            }
            _ => Self { first_percent: 0, most_leaders: usize::MAX, answers: NONE },
        }
    }
}

/// What a room's floor means to its enemies.
pub(crate) struct EnemyPlaces<'a> {
    /// Where they may start, mostly in pairs.
    pub(crate) tiles: &'a [Tile],
    /// Those that its template names, each on its own tile.
    pub(crate) own_enemies: &'a [Thing],
    pub(crate) stairs: &'a [Tile],
    pub(crate) has_blocks: bool,
}

impl EnemyPlaces<'_> {
    /// The tiles on which the hero can come into `room`.
    #[inline]
    fn entrances(&self, room: &Room, planned: &PlanRoom) -> SmallVec<[Tile; 6]> {
        let mut entrances = SmallVec::from_slice(self.stairs);
        for side in planned.door_sides().iter() {
            entrances.push(room.floor.size().doorstep(side));
        }
        entrances
    }
}

#[inline]
fn is_near_any(entrances: &[Tile], tile: Tile) -> bool {
    entrances.iter().any(|entrance| entrance.steps_to(tile) <= DOORSTEP_CLEARANCE)
}

/// Adds up to `most` of a template's `own` enemies, those that the rules and the settings allow, and counts them.
pub(crate) fn add_own_enemies(room: &mut Room, own: &[Thing], entrances: &[Tile], names: &Names, most: usize) -> usize {
    let is_left_out = |enemy: &Thing| {
        let ThingKind::Enemy(name @ Name::BuiltIn(_)) = &enemy.kind else { return false };
        names.species.iter().all(|choice| choice.name != *name)
    };
    let allowed = own.iter().filter(|enemy| !is_near_any(entrances, enemy.at) && !is_left_out(enemy));
    let before = room.things.len();
    room.things.extend(allowed.take(most).cloned());
    room.things.len() - before
}

/// The most enemies that a room gets.
pub(crate) fn most_in_a_room(limits: Limits) -> usize {
    limits.enemies.min(MOST_ENEMIES) as usize
}

/// How many of the `most` enemies a room gets that lies `percent` into the dungeon.
#[inline]
pub(crate) fn draw_usual_count(most: usize, percent: usize, chance: &mut Chance) -> usize {
    let percent_full = PERCENT_FULL_AT_FIRST + PERCENT_FULLER_AT_LAST * percent / 100;
    (most * percent_full + chance.below(COUNT_LUCK)) / 100
}

/// Whether a hero who has `held` has an answer to `species`.
pub(crate) fn is_fair(species: Species, held: ItemSet) -> bool {
    let answers = Habits::of(species).answers;
    answers.is_empty() || held.overlaps(answers)
}

/// What decides whether a room is an ambush.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ambush {
    ByChance,
    /// It is one only if it was one already, and then it gets an enemy at least.
    AsItIs,
}

/// Where a room's leaders and escort may start, and what changes their number.
struct GroupSpace<'a> {
    tiles: &'a [Tile],
    entrances: &'a [Tile],
    /// How many enemies the room has from its template.
    own: usize,
    is_guarded: bool,
}

/// Hands out the enemies of one dungeon.
pub(crate) struct EnemyPlacer<'a> {
    names: &'a Names,
    chance: Chance,
    rooms: usize,
    most_in_a_room: usize,
    before_boss: Option<LotId>,
}

impl<'a> EnemyPlacer<'a> {
    pub(crate) fn new(plan: &Plan, names: &'a Names, limits: Limits, chance: Chance) -> Self {
        let before_boss = plan.room_with(Role::Boss).map(|boss| plan[plan[boss].parent].lot);
        Self { names, chance, rooms: plan.rooms.len(), most_in_a_room: most_in_a_room(limits), before_boss }
    }

    /// Adds enemies to the room that has this `turn` in the tour, and that the hero can come to with `held`.
    pub(crate) fn fill(
        &mut self,
        room: &mut Room,
        planned: &PlanRoom,
        places: &EnemyPlaces,
        turn: usize,
        held: ItemSet,
        ambush: Ambush,
    ) {
        let must_ambush = ambush == Ambush::AsItIs && room.ambush;
        let entrances = places.entrances(room, planned);
        let mut own = 0;
        if !places.own_enemies.is_empty() && (must_ambush || planned.role.is_none()) {
            own = add_own_enemies(room, places.own_enemies, &entrances, self.names, self.most_in_a_room);
        }
        if !must_ambush && !self.draw_whether_any(planned) {
            return;
        }
        let is_guarded = must_ambush || planned.has_needed_thing();
        let tiles = places.tiles;
        let placed = self.place_group(room, &GroupSpace { tiles, entrances: &entrances, own, is_guarded }, turn, held);
        // The hero may not yet have what it takes to beat the designer's enemies, and so is never shut in with them.
        let can_ambush =
            own == 0 && placed >= LEAST_ENEMIES_IN_AN_AMBUSH && !places.has_blocks && turn >= ROOMS_BEFORE_AN_AMBUSH;
        let odds = if is_guarded { AMBUSH_FOR_A_KEY_OR_BOMBS } else { AMBUSH_ELSEWHERE };
        // It draws even if there is no choice, as what a seed gives depends on the number of draws.
        let is_drawn = can_ambush && odds.come_up(&mut self.chance);
        match ambush {
            Ambush::ByChance => room.ambush = is_drawn,
            Ambush::AsItIs if must_ambush => self.fill_empty_ambush(room, places),
            Ambush::AsItIs => {}
        }
    }

    /// Adds leaders and their escort, and counts them.
    #[inline]
    fn place_group(&mut self, room: &mut Room, space: &GroupSpace, turn: usize, held: ItemSet) -> usize {
        let &GroupSpace { tiles, entrances, own, is_guarded } = space;
        let percent = 100 * turn / self.rooms;
        let Some(leader) = self.pick_species(percent, held, ANY_SPECIES) else { return 0 };
        let usual_count = draw_usual_count(self.most_in_a_room, percent, &mut self.chance);
        let count = (usual_count + usize::from(is_guarded)).max(1).min(self.most_in_a_room).saturating_sub(own);
        let habits = leader.habits;
        let most_leaders = if PAIR_OF_LEADERS.come_up(&mut self.chance) { PAIR } else { habits.most_leaders };
        // The species that are there from the start escort each other.
        let escort_before = habits.first_percent.max(1);
        let escort = if count > most_leaders { self.pick_species(percent, held, escort_before) } else { None };

        // Starting at a random pair makes rooms of one template differ.
        let first_tile = PAIR * self.chance.below(tiles.len().div_ceil(PAIR));
        let (earlier_tiles, later_tiles) = tiles.split_at(first_tile);
        let mut placed = 0;
        room.things.reserve_exact(count);
        for &tile in later_tiles.iter().chain(earlier_tiles) {
            if placed == count {
                break;
            }
            if is_near_any(entrances, tile) {
                continue;
            }
            let species = if placed < most_leaders { Some(leader) } else { escort };
            let Some(species) = species else { break };
            room.things.push(Thing::new(tile, ThingKind::Enemy(species.name.clone())));
            placed += 1;
        }
        placed
    }

    /// Gives an ambush that has no enemy one, as the settings may have left only species that it is too early for.
    fn fill_empty_ambush(&mut self, room: &mut Room, places: &EnemyPlaces) {
        if room.enemies().next().is_none()
            && let Some(species) = self.chance.pick(&self.names.species)
            && let Some(&tile) = places.tiles.first()
        {
            room.things.push(Thing::new(tile, ThingKind::Enemy(species.name.clone())));
        }
    }

    #[inline]
    fn draw_whether_any(&mut self, room: &PlanRoom) -> bool {
        if room.role.is_some() {
            return false;
        }
        let is_calm = room.is_secret() || self.before_boss == Some(room.lot);
        let odds = if is_calm { ENEMIES_IN_A_CALM_ROOM } else { ENEMIES_IN_A_ROOM };
        room.has_needed_thing() || odds.come_up(&mut self.chance)
    }

    /// A fair species that first appears before `before_percent`: one that is due by `percent`, if any is.
    fn pick_species(&mut self, percent: usize, held: ItemSet, before_percent: usize) -> Option<&'a SpeciesChoice> {
        let weight = |choice: &SpeciesChoice, percent: usize| {
            let Habits { first_percent, answers, .. } = choice.habits;
            // This runs for every species in every room, and is quicker without branches.
            let is_fair = answers.is_empty() | held.overlaps(answers);
            choice.weight * u32::from(is_fair & (first_percent <= percent) & (first_percent < before_percent))
        };
        let choices = &self.names.species;
        let due = self.chance.pick_weighted(choices, |choice| weight(choice, percent));
        due.or_else(|| self.chance.pick_weighted(choices, |choice| weight(choice, 100)))
    }
}
