//! What every enemy has, and the ways of moving that they share.

use levelsmith_base::{Chance, Direction, Species, Tile};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Arena, Turn};
use crate::game::area::Area;
use crate::game::ground::Push;
use crate::game::pos::{Pos, TILE};
use crate::game::tuning::{Build, TUNING};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foe {
    Minion(Species),
    Boss,
}

/// An enemy goes from the middle of one tile to that of another, and decides what to do only there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Enemy {
    /// The number of its fixture.
    pub number: u32,
    pub foe: Foe,
    pub at: Pos,
    pub facing: Direction,
    pub health: i32,
    pub full_health: i32,
    pub act: Act,
    /// Ticks until the act may end.
    pub wait: u16,
    /// Ticks left in which it flashes, and cannot be hurt again.
    pub flash: u16,
    pub(crate) goal: Tile,
    /// The floor tile that it is on or bound for. A bat in the air keeps the one that it last rested on.
    pub(crate) foothold: Tile,
    /// Ticks until it may attack again, gives up a hunt, or tires of flying.
    pub(super) cooldown: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Resting,
    Walking,
    /// It has just seen the hero.
    Startled,
    Hunting,
    Flying,
    Windup(Attack),
    /// A knight's sword is out, or the boss charges.
    Striking,
    /// Open to the sword after an attack.
    Recovering,
    Reeling,
    Vanishing,
    Appearing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    Shot,
    Thrust,
    Charge,
    Slam,
}

impl Enemy {
    pub(super) fn new(number: u32, foe: Foe, tile: Tile, strength: u32, chance: &mut Chance) -> Self {
        let health = TUNING.health(foe, strength);
        Self {
            number,
            foe,
            at: Pos::of(tile),
            facing: Direction::Down,
            health,
            full_health: health,
            act: Act::Resting,
            wait: chance.between(20, 60) as u16,
            flash: 0,
            goal: tile,
            foothold: tile,
            cooldown: if foe == Foe::Minion(Species::Skeleton) { 0 } else { TUNING.safe_on_entry as u16 },
        }
    }

    /// Its figures, which for the boss change with its phase.
    pub const fn build(&self) -> &'static Build {
        if self.is_enraged() { &TUNING.enraged_boss } else { TUNING.build(self.foe) }
    }

    /// Whether it is the boss, in its second phase.
    pub const fn is_enraged(&self) -> bool {
        matches!(self.foe, Foe::Boss) && self.health <= self.full_health / 2
    }

    /// Whether it is there to hurt and be hurt.
    pub(crate) const fn is_solid(&self) -> bool {
        !matches!(self.act, Act::Vanishing | Act::Appearing)
    }

    /// Whether it stops a blow that travels in `direction`.
    pub(crate) fn guards(&self, direction: Direction) -> bool {
        self.foe == Foe::Minion(Species::Knight)
            && self.facing == direction.opposite()
            && !matches!(self.act, Act::Recovering | Act::Reeling)
    }

    pub(super) const fn begin(&mut self, act: Act, wait: u16) {
        (self.act, self.wait) = (act, wait);
    }

    pub(super) const fn wind_up(&mut self, attack: Attack, facing: Direction) {
        self.facing = facing;
        self.begin(Act::Windup(attack), self.build().windup);
    }

    pub(super) const fn recover(&mut self) {
        self.begin(Act::Recovering, self.build().recovery);
    }

    pub(super) const fn head_for(&mut self, tile: Tile) {
        (self.goal, self.foothold) = (tile, tile);
    }

    pub(super) const fn step(&mut self, direction: Direction, act: Act) {
        self.facing = direction;
        self.head_for(self.goal.step(direction));
        self.begin(act, 0);
    }

    /// Gets out of the way of a block, or is crushed by it.
    pub(super) fn make_way(&mut self, push: Push) {
        if self.foothold != push.to() && self.at.tile() != push.to() {
            return;
        }
        match self.foe {
            Foe::Minion(Species::Bat) => (self.foothold, self.wait) = (push.from, 0),
            _ if self.at.tile() != push.to() => self.head_for(self.at.tile()),
            Foe::Boss => self.head_for(push.from),
            Foe::Minion(_) => self.health = 0,
        }
    }

    const fn speed(&self) -> i32 {
        match self.act {
            Act::Reeling => TUNING.reel_speed,
            Act::Striking => TUNING.charge_speed,
            Act::Hunting => self.build().haste,
            _ => self.build().speed,
        }
    }
}

impl Arena {
    /// The boss, while it lives.
    pub fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.foe == Foe::Boss && enemy.health > 0)
    }
}

impl Turn<'_> {
    pub(super) fn move_enemies(&mut self) {
        for index in 0..self.arena.enemies.len() {
            let enemy = &mut self.arena.enemies[index];
            enemy.wait = enemy.wait.saturating_sub(1);
            enemy.flash = enemy.flash.saturating_sub(1);
            enemy.cooldown = enemy.cooldown.saturating_sub(1);
            enemy.at = enemy.at.approach(Pos::of(enemy.goal), enemy.speed());
            if enemy.wait == 0 && enemy.at == Pos::of(enemy.goal) {
                let mut enemy = *enemy;
                match enemy.foe {
                    Foe::Minion(species) => self.decide(&mut enemy, species),
                    Foe::Boss => self.decide_boss(&mut enemy),
                }
                self.arena.enemies[index] = enemy;
            }
        }
    }

    /// Whether an enemy may step onto `tile`: they keep to the floor, and out of each other's way.
    pub(super) fn is_vacant(&self, tile: Tile) -> bool {
        self.ground().is_open(tile) && self.arena.enemies.iter().all(|other| other.goal != tile)
    }

    pub(super) fn wander(&mut self, enemy: &mut Enemy) {
        let is_free = |way: &Direction| self.is_vacant(enemy.goal.step(*way));
        let ways: SmallVec<[Direction; 4]> = Direction::ALL.into_iter().filter(is_free).collect();
        let chance = &mut self.arena.chance;
        match chance.pick(&ways) {
            Some(_) if enemy.act == Act::Walking && chance.odds(1, 4) => {
                enemy.begin(Act::Resting, chance.between(12, 40) as u16);
            }
            Some(_) if ways.contains(&enemy.facing) && chance.odds(1, 2) => enemy.step(enemy.facing, Act::Walking),
            Some(&way) => enemy.step(way, Act::Walking),
            None => enemy.begin(Act::Resting, 20),
        }
    }

    /// Takes a step on a shortest way to the hero, or wanders if there is none.
    pub(super) fn hunt(&mut self, enemy: &mut Enemy) {
        let hero = self.arena.hero.at;
        match self.ground().open().way(enemy.goal, &Area::of(hero.tile()), (hero - enemy.at).direction()) {
            Some(way) if self.is_vacant(enemy.goal.step(way)) => enemy.step(way, Act::Hunting),
            _ => self.wander(enemy),
        }
    }

    pub(super) fn sees_hero(&self, enemy: &Enemy) -> bool {
        let hero = self.arena.hero.at;
        (hero - enemy.at).length() <= TUNING.sight && self.ground().is_clear(enemy.at, hero)
    }

    /// The way to a hero who is in the enemy's row or column, with nothing tall between, and how far that is.
    pub(super) fn lined_up(&self, enemy: &Enemy) -> Option<(Direction, i32)> {
        let offset = self.arena.hero.at - enemy.at;
        let direction = offset.direction();
        let distance = offset.along(direction);
        let is_in_line = offset.across(direction).abs() <= TILE / 2
            && self.ground().is_clear(enemy.at, enemy.at + Pos::heading(direction, distance));
        is_in_line.then_some((direction, distance))
    }
}
