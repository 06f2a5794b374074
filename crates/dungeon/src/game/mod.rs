//! The dungeon game, with no window.

// The fields that `view` shows to the drawing code are documented where their names do not say it all.
#![allow(missing_docs)]

pub(crate) mod area;
pub(crate) mod arena;
mod bag;
mod challenge;
mod event;
pub(crate) mod ground;
pub(crate) mod pad;
mod pause;
pub(crate) mod pos;
mod save;
pub(crate) mod site;
mod start;
mod tuning;
#[doc(hidden)]
pub mod view;

use std::sync::Arc;

use levelsmith_base::{Button, Buttons, Direction, Game, Input, Outcome, Role, Seed};

pub use event::{Event, Mood};
pub use save::Saved;
pub use start::{Start, StartError, Stats, Summary};
pub use tuning::REVISION;

use crate::Dungeon;
use arena::{Arena, Exit, Foe, Memory, Turn};
use bag::Bag;
use pad::Pad;
use pos::Pos;
use site::{Entry, FixtureKind, Site};
use tuning::TUNING;
use view::Phase;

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
    sites: Arc<[Site]>,
    state: Saved,
    events: Vec<Event>,
}

impl DungeonGame {
    /// The first tick of `level`, which may break the rules. With no start room, it begins in its first room.
    pub fn new(level: Arc<Dungeon>, seed: &Seed, start: &Start) -> Result<Self, StartError> {
        let sites: Arc<[Site]> = site::survey(&level).into();
        let home = first_entry(&sites, start)?;
        let state = Saved {
            revision: REVISION,
            phase: Phase::Playing,
            phase_age: 0,
            pause: None,
            arena: Arena::new(Bag::new(start), seed.stream("dungeon-game")),
            memories: vec![Memory::default(); sites.len()],
            pins: Vec::new(),
            pad: Pad::default(),
            home,
            bosses: start.stats.bosses,
            enemy_level: start.stats.enemy_level,
            ticks: 0,
            deaths: 0,
            entries: 0,
        };
        let mut game = Self { level, sites, state, events: Vec::new() };
        game.enter(home);
        Ok(game)
    }

    /// The state to keep in a saved game.
    pub fn save(&self) -> Saved {
        self.state.clone()
    }

    /// Goes on from a saved game of `level`.
    pub fn restore(level: Arc<Dungeon>, state: Saved) -> Result<Self, StartError> {
        let sites: Arc<[Site]> = site::survey(&level).into();
        state.check(&sites)?;
        Ok(Self { level, sites, state, events: Vec::new() })
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Dungeon> {
        &self.level
    }

    /// Where the hero is, and with what.
    pub fn summary(&self) -> Summary {
        let Arena { hero, bag, .. } = &self.state.arena;
        Summary {
            room: self.site().cell,
            tile: hero.at.tile(),
            health: hero.health,
            keys: bag.keys,
            items: bag.items().map(|(item, _)| item).collect(),
            coins: bag.coins,
            deaths: self.state.deaths,
        }
    }

    /// What the hero carries on into a campaign's next dungeon. `bosses` counts this one's, if it is dead.
    pub fn carried_on(&self) -> Stats {
        let mut slain = self
            .sites
            .iter()
            .zip(&self.state.memories)
            .flat_map(|(site, memory)| memory.gone.iter().map(|&number| site.fixtures[number as usize].kind));
        let bosses = self.state.bosses.saturating_add(slain.any(|kind| kind == FixtureKind::Enemy(Foe::Boss)).into());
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

    pub(crate) fn pad(&self) -> &Pad {
        &self.state.pad
    }

    /// A number that changes whenever the hero comes into a room.
    pub(crate) fn entries(&self) -> u32 {
        self.state.entries
    }

    fn begin(&mut self, phase: Phase) {
        (self.state.phase, self.state.phase_age) = (phase, 0);
    }

    fn enter(&mut self, entry: Entry) {
        let state = &mut self.state;
        let mut turn = Turn { arena: &mut state.arena, site: &self.sites[entry.site], events: &mut self.events };
        turn.enter(entry, state.memories[entry.site].clone(), state.enemy_level);
        state.entries = state.entries.wrapping_add(1);
        self.remember();
    }

    /// Keeps what has changed for good in the hero's room, and opens the far side of each door that is open here.
    fn remember(&mut self) {
        let Saved { arena, memories, .. } = &mut self.state;
        memories[arena.site].clone_from(&arena.memory);
        for side in arena.memory.opened.iter() {
            if let Some((beyond, _)) = self.sites[arena.site].doors[side as usize] {
                memories[beyond].opened = memories[beyond].opened.with(side.opposite());
            }
        }
    }

    fn advance(&mut self, buttons: Buttons) {
        let age = self.state.phase_age.saturating_add(1);
        self.state.phase_age = age;
        match self.state.phase {
            Phase::Playing => self.play(),
            Phase::Sliding { .. } if age >= TUNING.slide_ticks => self.begin(Phase::Playing),
            Phase::Arriving if age >= TUNING.stairs_ticks => self.begin(Phase::Playing),
            Phase::Ray { target, .. } if age >= TUNING.ray_ticks => self.end_ray(target),
            Phase::Letdown if age >= TUNING.letdown_ticks => self.begin(Phase::Playing),
            Phase::Card { ref pack } if age >= TUNING.card_ticks => self.open_battle(pack.clone()),
            Phase::Battle { .. } => self.fight(buttons),
            Phase::Dead if age >= TUNING.retry_ticks && self.state.pad.is_pressed(Button::Sword) => self.retry(),
            _ => {}
        }
    }

    fn play(&mut self) {
        let Saved { arena, pad, memories, .. } = &mut self.state;
        let exit = arena.step(&self.sites[arena.site], pad, &mut self.events);
        if arena.memory != memories[arena.site] {
            self.remember();
        }
        match exit {
            None => {}
            Some(Exit::Door(side)) => self.pass_door(side),
            Some(Exit::Stairs(entry)) => {
                self.events.push(Event::Stairs);
                self.enter(entry);
                self.begin(Phase::Arriving);
            }
            Some(Exit::Ray) => self.fire_ray(),
            Some(Exit::Death) => self.die(),
            Some(Exit::Chalice) => {
                self.events.push(Event::Won);
                self.begin(Phase::Won);
            }
        }
    }

    fn pass_door(&mut self, side: Direction) {
        let Some((site, _)) = self.site().doors[side as usize] else { return };
        let (from, pushed) = (self.state.arena.hero.at, std::mem::take(&mut self.state.arena.pushed));
        self.events.push(Event::RoomEntered);
        self.enter(Entry { site, at: self.sites[site].doorstep(side.opposite()) });
        self.begin(Phase::Sliding { side, from, pushed });
    }

    fn die(&mut self) {
        self.state.deaths = self.state.deaths.saturating_add(1);
        self.events.push(Event::Died);
        self.begin(Phase::Dead);
    }

    fn retry(&mut self) {
        let Arena { hero, bag, .. } = &mut self.state.arena;
        (hero.health, hero.facing, hero.is_lifting) = (bag.full_health(), Direction::Down, false);
        self.events.push(Event::Retried);
        self.enter(self.state.home);
        self.begin(Phase::Arriving);
    }
}

fn first_entry(sites: &[Site], start: &Start) -> Result<Entry, StartError> {
    let number = match start.room {
        Some(cell) => site::find(sites, cell).ok_or(StartError::NoSuchRoom(cell))?,
        None => sites.iter().position(|site| site.role == Some(Role::Start)).unwrap_or(0),
    };
    let site = sites.get(number).ok_or(StartError::NoRooms)?;
    let at = start.tile.or_else(|| site.first_tile()).ok_or(StartError::NoFloor(site.cell))?;
    if site.walkable.has(at) { Ok(Entry { site: number, at }) } else { Err(StartError::NotFloor(at)) }
}

impl Game for DungeonGame {
    type Event = Event;

    fn step(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        self.state.pad.feed(input.buttons);
        let has_ended = self.outcome() != Outcome::Unfinished;
        match self.state.pause {
            _ if self.state.pad.is_pressed(Button::Pause) && !has_ended => self.toggle_pause(),
            Some(pause) => self.browse(pause),
            None => {
                self.state.ticks = self.state.ticks.saturating_add((!has_ended).into());
                self.advance(input.buttons);
            }
        }
        &self.events
    }

    fn outcome(&self) -> Outcome {
        match self.state.phase {
            Phase::Won => Outcome::Won,
            Phase::Dead => Outcome::Lost,
            _ => Outcome::Unfinished,
        }
    }

    fn is_over(&self) -> bool {
        self.state.phase == Phase::Won
    }
}
