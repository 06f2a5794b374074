//! The room that the hero is in. It holds all that a tick of play can change, so the bot can think ahead on a copy.

mod boss;
mod combat;
mod enemy;
mod hero;
mod loot;
mod minions;
mod missiles;

use levelsmith_base::{Chance, Color, Colors, Direction, DoorKind, Item, Sides, Tile};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

pub use enemy::{Act, Attack, Enemy, Foe};
pub use hero::{Hero, Pose};
pub use loot::{Drop, DropKind};
pub use missiles::{Bomb, Shot, ShotKind};

use super::Event;
use super::bag::Bag;
use super::ground::{Ground, Push};
use super::pad::Pad;
use super::pos::Pos;
use super::site::{Entry, Fixture, FixtureKind, Site};
use super::tuning::TUNING;

/// One visit to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Arena {
    /// The number of the room's [`Site`].
    pub site: usize,
    /// Ticks played since the hero came in.
    pub age: u32,
    /// The room's strength, with what a campaign adds.
    pub strength: u32,
    pub hero: Hero,
    pub bag: Bag,
    pub enemies: Vec<Enemy>,
    pub shots: Vec<Shot>,
    pub bombs: Vec<Bomb>,
    pub drops: Vec<Drop>,
    pub effects: Vec<Effect>,
    pub pushed: Vec<Push>,
    /// Whether an ambush or the boss holds every way out.
    pub is_shut: bool,
    /// What the hero was last told, and for how many more ticks it shows.
    pub notice: Option<(Notice, u16)>,
    pub memory: Memory,
    pub(crate) chance: Chance,
}

/// What stays changed in a room when the hero leaves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Memory {
    pub is_visited: bool,
    /// The locked doors and cracked walls that are open.
    pub opened: Sides,
    /// Whether a block has given way here before.
    has_pushed: bool,
    /// The numbers of the fixtures that were taken or killed.
    pub(crate) gone: SmallVec<[u32; 8]>,
}

impl Memory {
    /// The fixtures of `site` that are still there, with their numbers.
    pub fn remaining(&self, site: &Site) -> impl Iterator<Item = (u32, Fixture)> {
        (0..).zip(site.fixtures.iter().copied()).filter(|(number, _)| !self.gone.contains(number))
    }

    /// What it now takes to pass the door of `site` on `side`, if there is one.
    pub fn door(&self, site: &Site, side: Direction) -> Option<DoorKind> {
        site.doors[side as usize].map(|(_, kind)| if self.opened.contains(side) { DoorKind::Open } else { kind })
    }
}

/// A line that the game shows for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    Key(Color),
    /// The item that the level has on this tile, and what it acts as.
    Item(Tile, Option<Item>),
    MissingKeys(Colors),
    /// The hero walked into a cracked wall.
    Cracked,
    Spent(Item),
    NotHungry,
    Ambush,
    Boss,
}

/// Something that is only seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub kind: EffectKind,
    pub at: Pos,
    pub age: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EffectKind {
    Spark,
    Puff,
    Glitter,
    Blast,
    Quake,
    BossFall,
}

impl EffectKind {
    /// How many ticks it lasts.
    pub const fn ticks(self) -> u16 {
        match self {
            Self::Spark => 9,
            Self::Puff | Self::Quake => 20,
            Self::Glitter | Self::Blast => 24,
            Self::BossFall => 70,
        }
    }
}

/// What ends play in a room, for now or for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Door(Direction),
    Stairs(Entry),
    Ray,
    Death,
    Chalice,
}

impl Arena {
    /// A hero who has yet to [`Turn::enter`] a room.
    pub(super) fn new(bag: Bag, chance: Chance) -> Self {
        Self {
            site: 0,
            age: 0,
            strength: 1,
            hero: Hero::new(Tile::default(), Direction::Down, bag.full_health()),
            bag,
            enemies: Vec::new(),
            shots: Vec::new(),
            bombs: Vec::new(),
            drops: Vec::new(),
            effects: Vec::new(),
            pushed: Vec::new(),
            is_shut: false,
            notice: None,
            memory: Memory::default(),
            chance,
        }
    }

    pub(crate) fn ground<'a>(&'a self, site: &'a Site) -> Ground<'a> {
        Ground { site, pushed: &self.pushed, is_shut: self.is_shut }
    }

    /// Plays one tick.
    pub(crate) fn step(&mut self, site: &Site, pad: &Pad, events: &mut Vec<Event>) -> Option<Exit> {
        let mut turn = Turn { arena: self, site, events };
        turn.count_down();
        if let Some(exit) = turn.move_hero(pad).or_else(|| turn.collect()) {
            return Some(exit);
        }
        turn.cut();
        turn.move_enemies();
        turn.move_shots();
        turn.move_bombs();
        turn.suffer();
        turn.offer_bombs();
        (self.hero.health <= 0).then_some(Exit::Death)
    }
}

/// An arena while it changes.
pub(super) struct Turn<'a> {
    pub(super) arena: &'a mut Arena,
    pub(super) site: &'a Site,
    pub(super) events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    /// Sets the room out afresh, but for what `memory` keeps, with the hero at `entry`.
    pub(super) fn enter(&mut self, entry: Entry, memory: Memory, enemy_level: u32) {
        let (site, old) = (self.site, &*self.arena);
        let bonus = enemy_level.saturating_mul(TUNING.strength_per_level);
        let strength = bonus.saturating_add(site.strength.into()).clamp(1, 99);
        let mut chance = old.chance.clone();
        let enemies = memory.remaining(site).filter_map(|(number, fixture)| match fixture.kind {
            FixtureKind::Enemy(foe) => Some(Enemy::new(number, foe, fixture.at, strength, &mut chance)),
            _ => None,
        });
        *self.arena = Arena {
            site: entry.site,
            strength,
            hero: Hero { is_lifting: old.hero.is_lifting, ..Hero::new(entry.at, old.hero.facing, old.hero.health) },
            enemies: enemies.collect(),
            memory: Memory { is_visited: true, ..memory },
            ..Arena::new(old.bag.clone(), chance)
        };
        if self.is_held() {
            self.arena.is_shut = true;
            self.events.push(Event::DoorsShut);
            self.tell(if self.arena.boss().is_some() { Notice::Boss } else { Notice::Ambush });
        }
    }

    fn ground(&self) -> Ground<'_> {
        self.arena.ground(self.site)
    }

    /// Whether the boss lives, or an ambusher does that the hero can walk to: one out of reach must not hold the doors.
    fn is_held(&self) -> bool {
        let arena = &self.arena;
        let ambushers_remain = || {
            let reached = Ground { is_shut: true, ..self.ground() }.open().flood(arena.hero.at.tile());
            arena.enemies.iter().any(|enemy| enemy.health > 0 && reached.has(enemy.foothold))
        };
        arena.boss().is_some() || self.site.ambush && ambushers_remain()
    }

    fn release_doors(&mut self) {
        if self.arena.is_shut && !self.is_held() {
            self.arena.is_shut = false;
            self.events.push(Event::DoorsOpened);
        }
    }

    fn count_down(&mut self) {
        let arena = &mut *self.arena;
        arena.age = arena.age.saturating_add(1);
        arena.notice = arena.notice.and_then(|(notice, left)| Some((notice, left.checked_sub(1)?)));
        arena.drops.iter_mut().for_each(|drop| drop.age = drop.age.saturating_add(1));
        arena.effects.retain_mut(|effect| {
            effect.age = effect.age.saturating_add(1);
            effect.age < effect.kind.ticks()
        });
    }

    fn tell(&mut self, notice: Notice) {
        self.arena.notice = Some((notice, TUNING.notice_ticks));
    }

    fn show(&mut self, kind: EffectKind, at: Pos) {
        self.arena.effects.push(Effect { kind, at, age: 0 });
    }
}
