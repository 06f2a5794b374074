//! Makes stages from pre-made rooms.
//!
//! A layout that is finished keeps the rules by construction. But its growth can wall itself in, and it is then begun
//! again, a bounded number of times.

mod catalog;
mod decorate;
mod furnish;
mod layout;
mod look;
mod pins;
mod settings;
mod swap;

use std::collections::BTreeMap;

#[doc(hidden)]
pub use catalog::room_set_faults;
use levelsmith_base::{
    Cell, Chance, Defs, Door, DoorKind, Refusal, Room, RoomMap, RoomSet, Seed, Size, Span, Style, Theme,
};
#[doc(hidden)]
pub use look::seed_in_run;
pub use settings::Settings;

use self::catalog::Catalog;
use self::layout::{Place, Plan};
use self::settings::ROOMS_BEYOND_DEPTH;
use crate::Stage;

/// Rises whenever a release changes what a seed gives.
pub const REVISION: u32 = 1;

/// The rooms that all the tries at one layout may lay between them, and the fewest and the most tries.
const ROOMS_TO_TRY: u32 = 40_000;
const FEWEST_ATTEMPTS: u32 = 8;
const MOST_ATTEMPTS: u32 = 800;
/// The spine leads from 1 to this many rooms past the exit depth.
const MOST_SPINE_PAST_EXIT_DEPTH: usize = 3;
/// It is no deeper than this share of the rooms, unless the exit depth needs it.
const SPINE_PERCENT_OF_ROOMS: u32 = 40;
/// The far corner of the loop that ends it.
const LEAST_SPINE_DEPTH: u32 = 2;

/// Settings and a room set that have been checked. Threads can share one.
#[derive(Clone, Debug)]
pub struct Generator {
    style: Style,
    rooms: Span,
    exit_depth: u32,
    room_size: Size,
    defs: Defs,
    catalog: Catalog,
}

impl Generator {
    /// Checks `settings`, and each room of `room_set` that they select.
    pub fn new(settings: &Settings, room_set: &RoomSet) -> Result<Self, Refusal> {
        let (rooms, exit_depth) = settings.resolved()?;
        let catalog = Catalog::new(room_set, settings)?;
        let mut defs = Defs::default();
        defs.tiles.clone_from(&room_set.meta.defs.tiles);
        Ok(Self { style: settings.style, rooms, exit_depth, room_size: room_set.room_size, defs, catalog })
    }

    /// The stage of `seed`, sorted, with `meta.defs` filled in but no `meta.origin`. An adventure has a name and a skin.
    ///
    /// It is refused only if the set's rooms take too few doors to be joined into loops.
    pub fn generate(&self, seed: &Seed) -> Result<Stage, Refusal> {
        self.generate_for_skin(None, seed)
    }

    /// The same for a stage that is to wear `skin`. An adventure takes that as its theme, if it is a built-in one.
    #[doc(hidden)]
    pub fn generate_for_skin(&self, skin: Option<&str>, seed: &Seed) -> Result<Stage, Refusal> {
        self.generate_in(self.theme_for(skin, seed), seed)
    }

    /// A classic stage has none, and nor has one in a designer's own skin, which lacks a theme's decoration.
    fn theme_for(&self, skin: Option<&str>, seed: &Seed) -> Option<Theme> {
        if self.style != Style::Adventure {
            return None;
        }
        match skin {
            Some(skin) => skin.parse().ok(),
            None => Some(look::theme_of(seed)),
        }
    }

    fn generate_in(&self, theme: Option<Theme>, seed: &Seed) -> Result<Stage, Refusal> {
        let mut chance = seed.stream("stage layout");
        let mut places = (0..self.attempts()).find_map(|_| self.lay_out(&mut chance)).ok_or_else(|| {
            let cause = format!("The set's rooms take too few doors to join {} rooms with no dead end.", self.rooms);
            Refusal::new(cause, "Add a room that takes a door on every side.")
        })?;
        let [top_left, _] = corners(&places);
        for place in &mut places {
            place.at = place.at.shifted(-top_left.x, -top_left.y);
        }
        Ok(self.assemble(&places, &[], theme, seed))
    }

    /// Only pins, or rooms that take few doors, make a layout fail often. A large one is tried less, to refuse soon.
    fn attempts(&self) -> u32 {
        (ROOMS_TO_TRY / self.rooms.most).clamp(FEWEST_ATTEMPTS, MOST_ATTEMPTS)
    }

    fn lay_out(&self, chance: &mut Chance) -> Option<Vec<Place>> {
        const SIDE: i32 = RoomMap::MOST_GRID_SIDE;
        let no_pins = BTreeMap::new();
        let rooms = self.rooms.pick(chance);
        let mut plan = Plan::new(&self.catalog, &no_pins, Size::new(SIDE, SIDE), Cell::new(SIDE / 2, SIDE / 2));
        if !plan.grow_spine(self.spine_depth(rooms, chance), chance) {
            return None;
        }
        plan.grow_ears(rooms as usize, chance);
        if self.rooms.contains(plan.places.len() as u32) { Some(plan.places) } else { None }
    }

    /// Somewhat past the exit depth, so that where the exits lie is left to chance, but with rooms to spare for loops.
    fn spine_depth(&self, rooms: u32, chance: &mut Chance) -> u32 {
        let wanted = self.exit_depth + 1 + chance.below(MOST_SPINE_PAST_EXIT_DEPTH) as u32;
        let depth = wanted.min(rooms * SPINE_PERCENT_OF_ROOMS / 100).max(self.exit_depth).max(LEAST_SPINE_DEPTH);
        // One room left over makes no ear.
        if rooms == depth + ROOMS_BEYOND_DEPTH + 1 { depth + 1 } else { depth }
    }

    fn assemble(&self, places: &[Place], pinned: &[&Room], theme: Option<Theme>, seed: &Seed) -> Stage {
        let [_, bottom_right] = corners(places);
        let mut map = RoomMap::new(Size::new(bottom_right.x + 1, bottom_right.y + 1), self.room_size);
        let is_unpinned = |place: &Place| pinned.iter().all(|room| room.at != place.at);
        let unpinned: Vec<Place> = places.iter().copied().filter(is_unpinned).collect();
        map.rooms = furnish::furnish(&self.catalog, &unpinned, pinned, self.exit_depth, theme, seed);
        for place in places {
            for neighbour in place.neighbours_right_and_down() {
                map.doors.push(Door::new(place.at, neighbour, DoorKind::Open));
            }
        }
        map.sort();
        let mut stage = Stage::new(self.exit_depth, map);
        stage.meta.defs.clone_from(&self.defs);
        if let Some(theme) = theme {
            stage.meta.name = Some(look::name(theme, seed));
            stage.meta.skin = Some(theme.name().to_owned());
            stage.breeds = look::breeds(theme, seed);
        }
        stage
    }
}

/// The top left and the bottom right cell of the smallest rectangle that holds `places`, of which there is at least one.
fn corners(places: &[Place]) -> [Cell; 2] {
    Cell::corners_round(places.iter().map(|place| place.at)).expect("there is a place")
}
