//! A dungeon being played: how it begins, is saved and is summed up.

mod seen;
mod step;

use std::sync::Arc;

use index_vec::IndexVec;
use levelsmith_base::{Button, Cell, Role, Seed};

use super::arena::Arena;
use super::bag::Bag;
use super::event::{Event, Mood};
use super::foe::Foe;
use super::gates::GateNames;
use super::memory::Memories;
use super::pad::Pad;
use super::phase::Phase;
use super::save::{Saved, WayBack};
use super::site::{self, Entry, FixtureKind, Site, SiteId, Sites};
use super::start::{Start, StartError, Stats, Summary};
use super::tuning::{REVISION, Revisions, Tuning};
use crate::model::Dungeon;

/// The buttons that the game listens to.
pub const BUTTONS: &[Button] = &[
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Sword,
    Button::Item,
    Button::NextItem,
    Button::Pause,
];

/// A dungeon being played.
#[derive(Clone, Debug)]
pub struct DungeonGame {
    level: Arc<Dungeon>,
    sites: Arc<IndexVec<SiteId, Site>>,
    gate_names: Arc<GateNames>,
    /// The figures of the state's revision.
    tuning: &'static Tuning,
    state: Saved,
    events: Vec<Event>,
}

impl DungeonGame {
    /// The first tick of `level`, which may break the rules. With no start room, it begins in its first room.
    pub fn new(level: Arc<Dungeon>, seed: &Seed, start: &Start) -> Result<Self, StartError> {
        Self::at_revision(level, seed, start, REVISION)
    }

    /// The same, by the rules of `revision`, as a replay needs. Any from 1 to [`REVISION`] can be played.
    pub fn at_revision(level: Arc<Dungeon>, seed: &Seed, start: &Start, revision: u32) -> Result<Self, StartError> {
        Self::begin_among(Revisions::RELEASED, level, seed, start, revision)
    }

    /// The same, with other tables than the released ones.
    #[doc(hidden)]
    pub fn begin_among(
        revisions: Revisions,
        level: Arc<Dungeon>,
        seed: &Seed,
        start: &Start,
        revision: u32,
    ) -> Result<Self, StartError> {
        let tuning = revisions.table(revision).ok_or(StartError::OtherRevision(revision))?;
        let gate_names = Arc::new(GateNames::of(&level.map, &level.meta.defs));
        let sites = Arc::new(site::survey(&level, &gate_names));
        let home = first_entry(&sites, start)?;
        let mut bag = Bag::new(start, &sites, tuning);
        let mut way_back = None;
        if sites[home.site_id()].is_among_gates {
            bag.belongings = start.belongings();
            way_back = Some(Box::new(WayBack { came_in: home, start: start.clone() }));
        }
        let state = Saved {
            revision,
            phase: Phase::Playing,
            phase_age: 0,
            pause: None,
            arena: Arena::new(bag, seed.stream("dungeon-game")),
            memories: Memories::blank(sites.len()),
            pins: Vec::new(),
            pad: Pad::default(),
            home,
            bosses: start.stats.bosses,
            enemy_level: start.stats.enemy_level,
            ticks: 0,
            deaths: 0,
            entries: 0,
            way_back,
        };
        let mut game = Self { level, sites, gate_names, tuning, state, events: Vec::new() };
        game.enter(home);
        Ok(game)
    }

    /// The state to keep in a saved game.
    pub fn save(&self) -> Saved {
        self.state.clone()
    }

    /// Goes on from a saved game of `level`, by the rules of the revision that it was saved in.
    pub fn restore(level: Arc<Dungeon>, state: Saved) -> Result<Self, StartError> {
        Self::restore_among(Revisions::RELEASED, level, state)
    }

    /// The same, with other tables than the released ones.
    #[doc(hidden)]
    pub fn restore_among(revisions: Revisions, level: Arc<Dungeon>, mut state: Saved) -> Result<Self, StartError> {
        let tuning = revisions.table(state.revision).ok_or(StartError::OtherRevision(state.revision))?;
        let gate_names = Arc::new(GateNames::of(&level.map, &level.meta.defs));
        let sites = Arc::new(site::survey(&level, &gate_names));
        state.check(&sites, &gate_names, tuning)?;
        if let Phase::Battle { battle, .. } = &mut state.phase {
            battle.resume_with(&tuning.battle);
        }
        Ok(Self { level, sites, gate_names, tuning, state, events: Vec::new() })
    }

    /// The revision of the rules that it is played by.
    pub fn revision(&self) -> u32 {
        self.state.revision
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Dungeon> {
        &self.level
    }

    /// Where the hero is, and with what.
    pub fn summary(&self) -> Summary {
        let Arena { hero, bag, .. } = &self.state.arena;
        let found = self.counted_items().filter(|&(_, count)| count > 0);
        Summary {
            room: self.site().cell,
            tile: hero.at.tile(),
            health: hero.health,
            keys: bag.keys,
            items: bag.items().map(|(item, _)| item).collect(),
            coins: bag.coins,
            deaths: self.state.deaths,
            found: found.map(|(item, count)| (item.to_owned(), count)).collect(),
            unspent: self.spendable_items().map(|(item, count)| (item.to_owned(), count)).collect(),
            switches: self.switch_states().map(|(name, is_on)| (name.to_owned(), is_on)).collect(),
        }
    }

    /// What the hero carries on into a campaign's next dungeon. `bosses` counts this one's, if it is dead.
    pub fn carried_on(&self) -> Stats {
        let is_boss_dead = self.sites.iter().any(|site| {
            let is_boss = |&number: &u32| site.fixtures[number as usize].kind == FixtureKind::Enemy(Foe::Boss);
            self.memory(site.id).gone.iter().any(is_boss)
        });
        let bosses = self.state.bosses.saturating_add(is_boss_dead.into());
        self.state.arena.bag.carried_on(bosses, self.state.enemy_level)
    }

    /// Whether the pause screen is open.
    pub fn is_paused(&self) -> bool {
        self.state.pause.is_some()
    }

    /// Which music suits the moment.
    pub fn mood(&self) -> Mood {
        match self.state.phase {
            Phase::Won => Mood::Won,
            Phase::Dead => Mood::Dead,
            Phase::Card { .. } | Phase::Battle { .. } => Mood::Battle,
            _ if self.state.arena.boss().is_some() => Mood::Boss,
            _ if self.state.arena.is_shut => Mood::Ambush,
            _ => Mood::Exploring,
        }
    }

    /// The top left and the bottom right cell of the map: the grid, and any room that lies off it.
    pub fn map_corners(&self) -> [Cell; 2] {
        let grid = self.level.map.grid;
        let of_grid = [Cell::new(0, 0), Cell::new((grid.width - 1).max(0), (grid.height - 1).max(0))];
        let cells = of_grid.into_iter().chain(self.sites.iter().map(|site| site.cell));
        Cell::corners_round(cells).expect("a grid has corners")
    }
}

fn first_entry(sites: &Sites, start: &Start) -> Result<Entry, StartError> {
    let site = match start.room {
        Some(cell) => &sites[site::find(sites, cell).ok_or(StartError::NoSuchRoom(cell))?],
        None => {
            sites.iter().find(|site| site.role == Some(Role::Start)).or(sites.first()).ok_or(StartError::NoRooms)?
        }
    };
    let at = start.tile.or_else(|| site.first_tile()).ok_or(StartError::NoFloor(site.cell))?;
    if site.walkable.contains(at) { Ok(Entry::new(site.id, at)) } else { Err(StartError::NotFloor(at)) }
}
