//! The shooter, with no window.

pub(crate) mod arena;
mod breed;
mod combat;
mod crowd;
mod enemy;
mod event;
pub(crate) mod flow;
mod growth;
pub(crate) mod hero;
mod loot;
mod magic;
mod phase;
mod sheet;
mod shop;
mod spawn;
mod start;
#[cfg(test)]
mod tests;
mod threat;
mod tuning;
mod upgrade;
pub(crate) mod vector;
mod view;
mod warden;
mod world;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use breed::Breed;
pub use combat::Shot;
pub use enemy::{Enemy, Stance};
pub use event::{Effect, EffectKind, Event};
pub use growth::{Attributes, Growth, Stats};
pub use hero::{Facing, Hero, Shape};
use levelsmith_base::{Button, Buttons, Cell, Chance, Game, Input, Outcome, Role, Seed, Tile};
pub use loot::{Pickup, Prize};
pub use phase::{CHOICES, Offer, Phase};
#[doc(hidden)]
pub use sheet::HeroSheet;
#[doc(hidden)]
pub use shop::{Listing, Shop, Stock, Ware};
pub use spawn::Rift;
pub use start::{Start, StartError, Summary, Tally};
pub use tuning::{ENDING_TICKS, OVERLAY_TICKS, REVISION, WARNING_TICKS};
pub use upgrade::{Family, Upgrade};
pub use vector::{TILE, Vector};
#[doc(hidden)]
pub use warden::Seal;
pub use world::{Chamber, World};

use self::arena::Arena;
use self::crowd::Crowd;
use self::event::Show;
use self::flow::Flow;
use self::magic::Magic;
use self::tuning::Tuning;
use self::warden::Warden;
use crate::Stage;

/// The buttons that the game listens to.
pub const BUTTONS: &[Button] = &[
    Button::Up,
    Button::Down,
    Button::Left,
    Button::Right,
    Button::Swap,
    Button::Choose1,
    Button::Choose2,
    Button::Choose3,
    Button::Pause,
];

/// A stage being played.
#[derive(Clone, Debug)]
pub struct StageGame {
    tuning: &'static Tuning,
    world: Arc<World>,
    stage: u32,
    phase: Phase,
    is_paused: bool,
    held: Buttons,
    ticks: u32,
    dice: Dice,
    room: Cell,
    visited: BTreeSet<Cell>,
    pub(crate) arena: Arena,
    flow: Flow,
    hero: Hero,
    growth: Growth,
    stats: Stats,
    /// Hundredths of a point.
    spare_experience: u64,
    magic: Magic,
    crowd: Crowd,
    warden: Warden,
    shots: Vec<Shot>,
    rifts: Vec<Rift>,
    /// The ticks since the last pack.
    lull: u32,
    pickups: Vec<Pickup>,
    opened: Vec<Vector>,
    /// How many of the choices owed come from chests.
    treasures: u32,
    tally: Tally,
    show: Show,
}

/// Separate streams, so that on one seed two players are offered the same upgrades however they fight.
#[derive(Clone, Debug)]
struct Dice {
    spawns: Chance,
    blows: Chance,
    loot: Chance,
    offers: Chance,
}

impl StageGame {
    /// The first tick of `level`, which may break the rules.
    pub fn new(level: Arc<Stage>, seed: &Seed, start: &Start) -> Result<Self, StartError> {
        Self::at_revision(level, seed, start, REVISION)
    }

    /// As [`StageGame::new`], by the rules and tuning of `revision`.
    pub fn at_revision(level: Arc<Stage>, seed: &Seed, start: &Start, revision: u32) -> Result<Self, StartError> {
        let tuning = Tuning::of_revision(revision)?;
        let own_start = level.map.rooms.iter().find(|room| room.role == Some(Role::Start)).map(|room| room.at);
        let room = start.room.or(own_start).ok_or(StartError::NoStart)?;
        let world = Arc::new(World::new(level));
        let hero = Hero::new(&tuning.class, starting_point(&world, room)?);
        let stats = Stats::of(&start.growth, tuning);
        let stage = start.stage.max(1);
        let wounds = start.growth.wounds.min(stats.health - 1);
        let stream = |name: &str| seed.stream(&format!("stage {stage} {name}"));
        let mut game = Self {
            tuning,
            stage,
            phase: Phase::Playing,
            is_paused: false,
            held: Buttons::NONE,
            ticks: 0,
            dice: Dice {
                spawns: stream("spawns"),
                blows: stream("blows"),
                loot: stream("loot"),
                offers: stream("offers"),
            },
            room,
            visited: BTreeSet::new(),
            arena: Arena::around(&world, room),
            flow: Flow::default(),
            hero,
            growth: Growth { wounds, level: start.growth.level.max(1), ..start.growth.clone() },
            stats,
            spare_experience: 0,
            magic: Magic::default(),
            crowd: Crowd::default(),
            warden: Warden::new(tuning.warden.as_ref()),
            shots: Vec::new(),
            rifts: Vec::new(),
            lull: 0,
            pickups: Vec::new(),
            opened: Vec::new(),
            treasures: 0,
            tally: Tally { depth: 0, ..start.tally },
            show: Show::default(),
            world,
        };
        game.arrive();
        game.spawn_horde(start.horde);
        Ok(game)
    }

    fn play(&mut self, input: Input) {
        self.ticks = self.ticks.saturating_add(1);
        self.tally.ticks = self.tally.ticks.saturating_add(1);
        self.show.age();
        self.hero.walk(input, self.stats.move_speed, &self.arena);
        let room = self.world.cell_at(self.hero.at);
        if room != self.room {
            self.room = room;
            self.arena = Arena::around(&self.world, room);
            self.flow = Flow::default();
            self.arrive();
        }
        if self.touches_open_exit() {
            self.phase = Phase::Leaving { age: 0 };
            self.show.sound(Event::Exit);
            return;
        }
        self.spawn_over_time();
        self.move_enemies();
        // The slain stay among the enemies, with no health, until they are removed. Released replays count on that.
        self.attack();
        self.cast();
        self.remove_dead_enemies();
        self.follow_warden();
        self.collect();
        self.open_chests();
        self.hurt_hero_by_contact();
        if self.phase == Phase::Playing {
            self.make_offer(false);
        }
    }

    fn touches_open_exit(&self) -> bool {
        let Some(chamber) = self.world.chamber(self.room) else { return false };
        let is_touched = |&exit: &Vector| (exit - self.hero.at).is_within(self.tuning.loot.touch_radius);
        !self.is_sealed(chamber) && chamber.exits.iter().any(is_touched)
    }

    fn arrive(&mut self) {
        self.crowd.enter(&self.arena);
        self.tally.depth = self.tally.depth.max(self.depth());
        if self.visited.insert(self.room) {
            self.show.sound(Event::Discovered);
            self.spawn_on_entry();
        }
        self.rouse_warden();
    }
}

/// Where the hero begins in the room at `cell`: on its spot or inside a door, or on the floor nearest to that.
fn starting_point(world: &World, cell: Cell) -> Result<Vector, StartError> {
    let chamber = world.chamber(cell).ok_or(StartError::NoRoom(cell))?;
    let room = world.room(chamber);
    let size = world.stage().map.room_size;
    let depth_beyond = |&side: &_| world.chamber(cell.step(side)).map(|chamber| chamber.depth);
    let doorstep = chamber.doors.iter().min_by_key(depth_beyond).map(|side| size.doorstep(side));
    let wanted = room.role_spot().or(doorstep).unwrap_or(size.middle());
    let floor = Tile::all_within(size).filter(|&tile| room.floor.get(tile).is_walkable());
    let nearest = floor.min_by_key(|tile| tile.steps_to(wanted)).ok_or(StartError::NoFloor(cell))?;
    Ok(world.middle(cell, nearest))
}

impl Game for StageGame {
    type Event = Event;

    fn step(&mut self, input: Input) -> &[Event] {
        let presses = input.buttons.without(self.held);
        self.held = input.buttons;
        self.show.events.clear();
        if let Phase::Leaving { age } | Phase::Dying { age } = &mut self.phase {
            *age = age.saturating_add(1);
            self.show.age();
            return &[];
        }
        if self.hero.follow_swap(input.buttons.contains(Button::Swap)) {
            self.show.sound(Event::Swapped);
        }
        if presses.contains(Button::Pause) {
            self.is_paused = !self.is_paused;
        }
        if self.is_paused {
            return &self.show.events;
        }
        if let Phase::Choosing(offer) = self.phase {
            self.choose(offer, presses);
        } else {
            self.play(input);
        }
        &self.show.events
    }

    fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Leaving { .. } => Outcome::Won,
            Phase::Dying { .. } => Outcome::Lost,
            Phase::Playing | Phase::Choosing(_) => Outcome::Unfinished,
        }
    }

    /// The outcome is settled when the exit's or the death's animation begins, and the game is over when it ends.
    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Leaving { age } | Phase::Dying { age } if age >= self.tuning.ending_ticks)
    }
}
