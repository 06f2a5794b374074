//! Makes dungeons that follow a mission.
//!
//! Each place becomes a small tree of rooms, with its links shared among them (`room_tree`). That graph is put on the
//! grid by [`crate::embedding`], whose corridors become further rooms (`ways`). The place's role and things go to its
//! rooms (`sharing`), and each room is then given a floor that has tiles for them all (`furnishing`, `placement`).
//!
//! No step can fail. A staircase joins any two rooms, and no room is given more than plain floor can hold (`capacity`).

mod capacity;
mod furnishing;
mod items;
mod order;
mod placement;
mod puzzles;
mod refusals;
mod room_tree;
mod sharing;
mod ways;

use std::collections::BTreeMap;
use std::sync::Arc;

use capacity::Capacity;
pub(super) use furnishing::{Furnishing, furnish};
use levelsmith_base::{Defs, Problem, Refusal, Role, RoomMap, Rule, Seed, Severity, Size, Span};
pub(super) use refusals::{check_settings, check_tags};

use super::bounds::Bounds;
use super::contents::Names;
use super::floors::Catalog;
use super::{Generator, Settings};
use crate::embedding::{DoorArrangements, Embedding, Terms, far_end};
use crate::mission::{Mission, Place};
use crate::{Dungeon, Limits, RuleSet, rules};

const LARGEST_GRID: Size = Size::new(RoomMap::MOST_GRID_SIDE, RoomMap::MOST_GRID_SIDE);

/// A mission that has been checked against the settings, with what all its dungeons share.
#[derive(Clone, Debug)]
pub(crate) struct Following {
    pub(super) mission: Arc<Mission>,
    /// For each link, the indices of its places.
    ends: Vec<[usize; 2]>,
    /// The index of the start.
    start: usize,
    /// For each place, its turn in an order in which a hero can come to them all.
    turns: Vec<usize>,
    /// For each place, its links, by the turn of their far ends.
    links_of: Vec<Vec<usize>>,
    capacity: Capacity,
    /// For each place, the fewest rooms that hold its links and things.
    least_rooms: Vec<usize>,
    /// The tags of the places that have any.
    tags: BTreeMap<Arc<str>, Vec<String>>,
    /// For each place, the doors with which its rooms can have the templates that it wants.
    welcome_doors: Vec<DoorArrangements>,
    /// How many of its items nothing asks for.
    treasures: usize,
    /// The most enemies in a room.
    most_enemies: u32,
    grid: Option<Size>,
}

impl Following {
    /// Also gives the names that may be placed beside the mission's. `defs` has the mission's own, and more.
    pub(super) fn new(
        mission: &Arc<Mission>,
        settings: &Settings,
        bounds: &Bounds,
        defs: Defs,
        catalog: &Catalog,
    ) -> Result<(Self, Names), Refusal> {
        refusals::check_mission(mission)?;
        let kept_back = items::kept_back(mission, &defs);
        let names = Names::keeping_back(settings, defs, &kept_back);
        refusals::check_enemies(mission, settings, &names)?;

        let indices = mission.indices_by_id();
        let ends: Vec<[usize; 2]> =
            mission.links.iter().map(|link| link.between.each_ref().map(|id| indices[&**id])).collect();
        let mut links_of = vec![Vec::new(); mission.places.len()];
        for (link, &[first, second]) in ends.iter().enumerate() {
            links_of[first].push(link);
            links_of[second].push(link);
        }
        let start = mission.places.iter().position(|place| place.role == Some(Role::Start));
        let start = start.expect("the mission has been checked");
        let turns = order::turns(mission, start, &ends, &links_of);
        for (place, links) in links_of.iter_mut().enumerate() {
            links.sort_by_key(|&link| turns[far_end(ends[link], place)]);
        }

        let mut capacity = Capacity::of(bounds.room_size, settings.enemies);
        let mut least_rooms = capacity.least_rooms_of_each(&mission.places, &links_of);
        if least_rooms.iter().sum::<usize>() > most_rooms(settings.grid) {
            capacity = capacity.crowded(bounds.room_size);
            least_rooms = capacity.least_rooms_of_each(&mission.places, &links_of);
        }
        refusals::check_fit(mission, least_rooms.iter().sum(), settings.grid)?;

        let mut most_enemies = bounds.limits.enemies;
        let mut tags = BTreeMap::new();
        for (place, &rooms) in mission.places.iter().zip(&least_rooms) {
            most_enemies = most_enemies.max(capacity::enemies_in(place).div_ceil(rooms) as u32);
            if !place.tags.is_empty() {
                tags.insert(place.id.clone(), place.tags.clone());
            }
        }
        let following = Self {
            mission: mission.clone(),
            ends,
            start,
            turns,
            links_of,
            capacity,
            least_rooms,
            tags,
            welcome_doors: mission.places.iter().map(|place| welcome_doors(place, catalog)).collect(),
            treasures: items::count_treasures(mission),
            most_enemies,
            grid: settings.grid,
        };
        Ok((following, names))
    }

    /// The dungeon of `seed`. `generator` is the one that this belongs to.
    pub(super) fn generate(&self, generator: &Generator, furnishing: Furnishing, seed: &Seed) -> Dungeon {
        let chance = &mut seed.stream("layout");
        let most_cells = most_rooms(self.grid);
        let terms = Terms { grid: self.grid.unwrap_or(LARGEST_GRID), most_cells, stairs_price_per_step: 0 };
        let mut embedding = Embedding::of(room_tree::grow(self, most_cells, chance), terms, chance);
        let mut map = RoomMap::new(embedding.centre_in(self.grid), generator.bounds.room_size);
        let place_of_room = ways::build(self, &embedding, &mut map);
        let tour = sharing::share_out(self, &mut map, &place_of_room, embedding.cells.len());

        let rooms = Span::new(self.mission.least_rooms() as u32, map.rooms.len() as u32);
        let limits = Limits::new(rooms, map.stairs.len() as u32, self.most_enemies);
        let mut dungeon = Dungeon::new(generator.bounds.difficulty, limits, map);
        dungeon.meta = self.mission.meta.clone();
        dungeon.meta.schema = None;
        dungeon.meta.origin = None;
        dungeon.meta.defs = generator.names.defs.clone();
        furnish(generator, self, &mut dungeon, Some(&tour), furnishing, seed)
            .expect("plain floor holds what a room is given");
        if !keeps_classic_rules(&dungeon, furnishing) {
            dungeon.rules = RuleSet::Free;
        }
        dungeon
    }
}

/// A role's own templates count where the place is that one room.
fn welcome_doors(place: &Place, catalog: &Catalog) -> DoorArrangements {
    let role = if place.wanted_rooms().most <= 1 { place.role } else { None };
    if role.is_none() && place.tags.is_empty() {
        return DoorArrangements::ALL;
    }
    DoorArrangements::within_any_of(catalog.sides_of_favorites(&place.tags, role))
}

/// The names of `mission`, and those of `others` that it does not declare.
pub(super) fn defs_with(mission: &Mission, others: &Defs) -> Defs {
    let mut defs = mission.meta.defs.clone();
    defs.adopt(others);
    defs
}

fn most_rooms(grid: Option<Size>) -> usize {
    grid.unwrap_or(LARGEST_GRID).area().min(RoomMap::MOST_ROOMS)
}

fn keeps_classic_rules(dungeon: &Dungeon, furnishing: Furnishing) -> bool {
    // Most missions for other games are told at a glance, which saves searching their plays again.
    let is_waived = |rule| dungeon.meta.allow.contains(&rule);
    let has_boss = dungeon.map.room_with(Role::Boss).is_some();
    let has_sections = dungeon.map.rooms.iter().any(|room| room.section.is_some());
    if !(has_boss || is_waived(Rule::DungeonBoss)) || !(has_sections || is_waived(Rule::DungeonSections)) {
        return false;
    }
    let problems = match furnishing {
        Furnishing::Full => rules::validate(dungeon),
        Furnishing::Bare => rules::validate_layout(dungeon),
    };
    problems.iter().all(|problem| problem.severity == Severity::Note || is_of_any_rule_set(problem))
}

/// Whether it is one of the problems that a mission may have and still be laid out. Free rules would not mend it.
fn is_of_any_rule_set(problem: &Problem) -> bool {
    matches!(problem.rule, Rule::DungeonTrap | Rule::DungeonUndecided)
}
