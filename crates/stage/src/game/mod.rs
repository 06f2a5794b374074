//! The shooter, with no window.

pub(crate) mod arena;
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
mod spawn;
mod start;
#[cfg(test)]
mod tests;
mod tuning;
mod upgrade;
pub(crate) mod vector;
mod view;
mod world;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use combat::Shot;
pub use enemy::{Enemy, Stance};
pub use event::{Effect, EffectKind, Event};
pub use growth::{Attributes, Growth, Stats};
pub use hero::{Facing, Hero};
use levelsmith_base::{Button, Buttons, Cell, Chance, Game, Input, Outcome, Role, Seed, Tile};
pub use loot::{Pickup, Prize};
pub use phase::{CHOICES, Offer, Phase};
pub use spawn::Rift;
pub use start::{Start, StartError, Summary, Tally};
pub use tuning::{Breed, ENDING_TICKS, OVERLAY_TICKS, Shape, WARNING_TICKS};
pub use upgrade::{Family, Upgrade};
pub use vector::{TILE, Vector};
pub use world::{Chamber, World};

use self::arena::Arena;
use self::crowd::Crowd;
use self::event::Show;
use self::flow::Flow;
use self::magic::Magic;
use crate::Stage;

/// The revision of the game's rules and tuning, which replays record.
pub const REVISION: u32 = 1;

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
        let own_start = level.map.find_role(Role::Start).map(|index| level.map.rooms[index].at);
        let room = start.room.or(own_start).ok_or(StartError::NoStart)?;
        let world = Arc::new(World::new(level));
        let hero = Hero::new(&tuning::REAPER, footing(&world, room)?);
        let (stats, stage) = (Stats::of(hero.class, &start.growth), start.stage.max(1));
        let wounds = start.growth.wounds.min(stats.health - 1);
        let stream = |name: &str| seed.stream(&format!("stage {stage} {name}"));
        let mut game = Self {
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
            (self.room, self.arena, self.flow) = (room, Arena::around(&self.world, room), Flow::default());
            self.arrive();
        }
        let exits = self.world.chamber(room).map_or(&[][..], |chamber| &chamber.exits);
        if exits.iter().any(|&exit| (exit - self.hero.at).is_within(loot::TOUCH)) {
            self.phase = Phase::Leaving { age: 0 };
            return self.show.sound(Event::Exit);
        }
        self.spawn_over_time();
        self.move_enemies();
        self.attack();
        self.cast();
        self.bury();
        self.collect();
        self.open_chests();
        self.suffer();
        if self.phase == Phase::Playing {
            self.make_offer(false);
        }
    }

    fn arrive(&mut self) {
        self.crowd.enter(&self.arena);
        self.tally.depth = self.tally.depth.max(self.depth());
        if self.visited.insert(self.room) {
            self.show.sound(Event::Discovered);
            self.spawn_on_entry();
        }
    }
}

/// Where the hero begins in the room at `cell`: on its spot or inside a door, or on the floor nearest to that.
fn footing(world: &World, cell: Cell) -> Result<Vector, StartError> {
    let chamber = world.chamber(cell).ok_or(StartError::NoRoom(cell))?;
    let (room, size) = (world.room(chamber), world.stage().map.room_size);
    let depth_beyond = |&side: &_| world.chamber(cell.step(side)).map(|chamber| chamber.depth);
    let doorstep = chamber.doors.iter().min_by_key(depth_beyond).map(|side| size.doorstep(side));
    let wanted = room.role_spot().or(doorstep).unwrap_or(size.middle());
    let floor = Tile::all_within(size).filter(|&tile| room.floor.get(tile).is_walkable());
    floor.min_by_key(|tile| tile.steps_to(wanted)).map(|tile| world.middle(cell, tile)).ok_or(StartError::NoFloor(cell))
}

impl Game for StageGame {
    type Event = Event;

    fn step(&mut self, input: Input) -> &[Event] {
        let presses = input.buttons.without(std::mem::replace(&mut self.held, input.buttons));
        self.show.events.clear();
        if let Phase::Leaving { age } | Phase::Dying { age } = &mut self.phase {
            *age = age.saturating_add(1);
            self.show.age();
            return &[];
        }
        if self.hero.follow_swap(input.buttons.contains(Button::Swap)) {
            self.show.sound(Event::Swapped);
        }
        self.is_paused ^= presses.contains(Button::Pause);
        match self.phase {
            _ if self.is_paused => {}
            Phase::Choosing(offer) => self.choose(offer, presses),
            _ => self.play(input),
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
        matches!(self.phase, Phase::Leaving { age } | Phase::Dying { age } if age >= ENDING_TICKS)
    }
}
