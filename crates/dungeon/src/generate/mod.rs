//! Makes dungeons that are right by construction.
//!
//! [`Generator::new`] does all that can fail: it checks the counts, and sorts the floors by what they are right for.
//! A dungeon is then a tree of rooms, a chain of keys on it, loops that open nothing early, and a floor and contents
//! for each room. Each step takes time in proportion to the rooms, and is never retried. With gates, a seed tries layouts
//! until one has space for them. Only [`Generator::regenerate`] checks its tries by the rules, as it must fit in with
//! whatever a designer has kept. With a mission, `following` makes the layout, and the floors and contents are the same.
//! `adventure` has steps of its own for the other style.
//!
//! Steps that share a stream of chance move each other when one draws more. `layout` serves the counts and the tree;
//! `locks` serves the keys, bombs, staircases, secrets and loops; `gates`, `floors`, `items` and `enemies` serve one step each.

mod adventure;
mod bounds;
mod contents;
mod draws;
mod floors;
mod following;
mod gating;
mod layout;
mod regenerate;
mod settings;

use std::borrow::Cow;
use std::sync::Arc;

use adventure::Adventure;
use adventure::layout::Planner;
use bounds::Bounds;
use contents::{MapBuilder, Names};
use floors::Catalog;
#[doc(hidden)]
pub use floors::{TAGS_OF_OWN_FLOORS, room_set_faults};
use following::{Following, Furnishing};
use gating::Gating;
#[doc(hidden)]
pub use gating::lost_gates;
use layout::Plan;
use levelsmith_base::{Cell, Refusal, RoomMap, RoomSet, Seed, Style};
pub use settings::Settings;

use crate::Dungeon;
use crate::mission::Mission;

/// Rises whenever a release changes what a seed gives.
pub const REVISION: u32 = 1;

/// What to regenerate in a dungeon. Pinned rooms are always left as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// All but the pinned rooms and the doors and staircases between them.
    ///
    /// Of each kind of gate that the settings say nothing of, there are as many as before. A dungeon whose rooms
    /// have a `place` is laid out anew from its mission; if it has a pin, only its floors and enemies are new.
    Unpinned,
    /// The tiles of one room. What stands in it stays, though it may move.
    Floor(Cell),
    /// Enemies, their strength, and ambushes. An enemy that has an `id` or `props` stays.
    Enemies,
    /// Sections, locks and keys. The new keys have the `id` and `props` of the old.
    Locks,
}

/// Settings that have been checked, and so give a valid dungeon for every seed. Threads can share one.
#[derive(Clone, Debug)]
pub struct Generator {
    settings: Settings,
    bounds: Bounds,
    gating: Option<Gating>,
    following: Option<Following>,
    adventure: Option<Adventure>,
    names: Names,
    catalog: Catalog,
}

impl Generator {
    /// Checks `settings`. With no `room_set`, the generator draws floors of its own.
    ///
    /// This takes as long as a hundred dungeons do, so keep the generator for many seeds.
    pub fn new(settings: &Settings, room_set: Option<&RoomSet>) -> Result<Self, Refusal> {
        let mut defs = settings.defs.clone();
        if let Some(set) = room_set {
            defs.adopt(&set.meta.defs);
        }
        let is_adventure = settings.style == Style::Adventure;
        let adventure_with = |planner, bounds: &Bounds, names: &Names| {
            if is_adventure {
                Adventure::new(settings, planner, bounds, room_set, &names.defs).map(Some)
            } else {
                Ok(None)
            }
        };
        let own_room_size = room_set.map(|set| set.room_size);
        if let Some(mission) = &settings.mission {
            following::check_settings(settings)?;
            let bounds = Bounds::for_mission(settings, own_room_size)?;
            let defs = following::defs_with(mission, &defs);
            if let Some(set) = room_set {
                following::check_tags(mission, set)?;
            }
            let catalog = Catalog::new(settings, &bounds, room_set, &defs)?;
            let (following, names) = Following::new(mission, settings, &bounds, defs, &catalog)?;
            let following = Some(following);
            let adventure = adventure_with(None, &bounds, &names)?;
            return Ok(Self { settings: settings.clone(), bounds, gating: None, following, adventure, names, catalog });
        }
        let mut bounds = Bounds::of(settings, own_room_size)?;
        let mut gating = None;
        let mut planner = None;
        let for_gates = if is_adventure {
            planner.insert(Planner::new(settings, &mut defs, &mut bounds)?).chosen_items()
        } else {
            gating = Gating::new(settings, &mut defs, &mut bounds)?;
            gating.as_ref().map_or(&[][..], Gating::chosen_items)
        };
        let catalog = Catalog::new(settings, &bounds, room_set, &defs)?;
        let names = Names::new(settings, defs, for_gates)?;
        let adventure = adventure_with(planner, &bounds, &names)?;
        Ok(Self { settings: settings.clone(), bounds, gating, following: None, adventure, names, catalog })
    }

    /// This generator with a `mission` that was read from a dungeon, in the place of its own or of its counts.
    fn for_mission(&self, mission: Arc<Mission>) -> Result<Self, Refusal> {
        let mut settings = self.settings.without_counts();
        let bounds = Bounds::for_mission(&settings, Some(self.bounds.room_size))?;
        let defs = following::defs_with(&mission, &self.names.defs);
        let (following, names) = Following::new(&mission, &settings, &bounds, defs, &self.catalog)?;
        settings.mission = Some(mission);
        let adventure = self.adventure.clone();
        Ok(Self {
            settings,
            bounds,
            gating: None,
            following: Some(following),
            adventure,
            names,
            catalog: self.catalog.clone(),
        })
    }

    /// Whether regenerating `dungeon` goes by a mission.
    fn follows_mission_in(&self, dungeon: &Dungeon) -> bool {
        self.following.is_some() || regenerate::has_places(dungeon)
    }

    /// Its settings, with as many as `dungeon` has of each kind of gate that they say nothing of.
    #[doc(hidden)]
    pub fn settings_to_regenerate(&self, dungeon: &Dungeon) -> Settings {
        if self.follows_mission_in(dungeon) {
            self.settings.without_counts()
        } else if self.adventure.is_some() {
            // An adventure has gates of its own where the settings say nothing.
            self.settings.clone()
        } else {
            self.settings.keeping_gates_of(dungeon)
        }
    }

    /// The generator of [`Self::settings_to_regenerate`].
    fn keeping_gates_of(&self, dungeon: &Dungeon) -> Result<Cow<'_, Self>, Refusal> {
        let settings = self.settings_to_regenerate(dungeon);
        if settings == self.settings {
            return Ok(Cow::Borrowed(self));
        }
        let mut bounds = Bounds::of(&settings, Some(self.bounds.room_size))?;
        let mut defs = self.names.defs.clone();
        defs.adopt(&settings.defs);
        let gating = Gating::new(&settings, &mut defs, &mut bounds).map_err(|refusal| {
            Refusal::new(format!("The dungeon's gates cannot be made again. {}", refusal.cause), refusal.remedy)
        })?;
        let names = Names::new(&settings, defs, gating.as_ref().map_or(&[][..], Gating::chosen_items))?;
        Ok(Cow::Owned(Self {
            settings,
            bounds,
            gating,
            following: None,
            adventure: None,
            names,
            catalog: self.catalog.clone(),
        }))
    }

    /// The dungeon of `seed`, sorted, with `meta.defs` filled in but no `meta.origin`.
    ///
    /// One that follows a mission has the mission's `meta`, and its trap if it has one. An adventure has a name, and
    /// its theme's skin unless the mission or the room set has a skin of its own.
    pub fn generate(&self, seed: &Seed) -> Dungeon {
        self.generate_for_skin(None, seed)
    }

    /// The same, for a dungeon that the caller will give `skin`. A built-in one is an adventure's theme, and any other
    /// leaves it with no decoration.
    #[doc(hidden)]
    pub fn generate_for_skin(&self, skin: Option<&str>, seed: &Seed) -> Dungeon {
        if let Some(adventure) = &self.adventure {
            return adventure.generate(self, adventure.identity(skin, seed), Furnishing::Full, seed);
        }
        if let Some(following) = &self.following {
            return following.generate(self, Furnishing::Full, seed);
        }
        let plan = self.plan(seed);
        self.dungeon(MapBuilder::new(&plan, self.bounds.grid, self.bounds.room_size).furnish(self, seed))
    }

    /// The same, for a dungeon that is to have the `meta` of `old`. An adventure keeps its theme and its boss.
    fn generate_in_place_of(&self, old: &Dungeon, seed: &Seed) -> Dungeon {
        match &self.adventure {
            Some(adventure) => adventure.generate(self, adventure.identity_of(old, seed), Furnishing::Full, seed),
            None => self.generate(seed),
        }
    }

    /// The same dungeon with bare floors and no enemies: rooms, doors, staircases, locks, gates, and what opens those.
    pub fn layout(&self, seed: &Seed) -> Dungeon {
        if let Some(adventure) = &self.adventure {
            return adventure.generate(self, adventure.identity(None, seed), Furnishing::Bare, seed);
        }
        if let Some(following) = &self.following {
            return following.generate(self, Furnishing::Bare, seed);
        }
        let plan = self.plan(seed);
        self.dungeon(MapBuilder::new(&plan, self.bounds.grid, self.bounds.room_size).leave_bare(&self.names, seed))
    }

    /// `dungeon` with `part` regenerated from `seed`. Its `meta` is kept, and gains the generator's `defs`, and the
    /// name and skin that an adventure lacks.
    ///
    /// [`Part::Unpinned`] gives a valid dungeon. The other parts break no rule that was kept before.
    pub fn regenerate(&self, dungeon: &Dungeon, part: Part, seed: &Seed) -> Result<Dungeon, Refusal> {
        let mut old = dungeon.clone();
        old.map.sort();
        old.meta.defs.adopt(&self.names.defs);
        match part {
            Part::Locks if self.follows_mission_in(&old) => Err(Refusal::new(
                "The dungeon follows a mission, which decides its locks and keys.",
                "Change them in the mission, and lay that out again.",
            )),
            Part::Unpinned => self.regenerate_unpinned(old, seed),
            Part::Floor(cell) => regenerate::floor(self, old, cell, seed),
            Part::Enemies => regenerate::enemies(self, old, seed),
            Part::Locks => regenerate::locks(self, old, seed),
        }
    }

    fn regenerate_unpinned(&self, old: Dungeon, seed: &Seed) -> Result<Dungeon, Refusal> {
        let identity = self.adventure.as_ref().map(|adventure| adventure.identity_of(&old, seed));
        let mut new = if self.follows_mission_in(&old) {
            regenerate::following(self, old, seed)?
        } else {
            regenerate::around_pins(self, old, seed)?
        };
        if let Some(identity) = identity {
            identity.fill_in(&mut new, seed);
        }
        Ok(new)
    }

    fn plan(&self, seed: &Seed) -> Plan {
        match &self.gating {
            Some(gating) => gating.plan(&self.bounds, seed),
            None => layout::make(&self.bounds, seed),
        }
    }

    fn dungeon(&self, map: RoomMap) -> Dungeon {
        let mut dungeon = Dungeon::new(self.bounds.difficulty, self.bounds.limits, map);
        if !self.names.defs.is_empty() {
            dungeon.meta.defs = self.names.defs.clone();
        }
        dungeon
    }
}
