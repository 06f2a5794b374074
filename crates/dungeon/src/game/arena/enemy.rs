//! What every enemy has.

use levelsmith_base::{Chance, Direction, Species, Tile};
use serde::{Deserialize, Serialize};

use super::bosses::NamedBoss;
use super::champions::Champion;
use crate::game::foe::Foe;
use crate::game::pos::Pos;
use crate::game::room_tiles::Push;
use crate::game::site::Site;
use crate::game::tuning::{BossTuning, Build, TUNING, Tuning};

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
    /// Ticks left in which it flashes, and the sword cannot hurt it. Arrows and bombs still do.
    pub flash: u16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_boss: Option<NamedBoss>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub champion: Option<Champion>,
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
    pub(super) fn new(number: u32, foe: Foe, tile: Tile, strength: u32, tuning: &Tuning, chance: &mut Chance) -> Self {
        let health = tuning.health(foe, strength);
        Self {
            number,
            foe,
            at: Pos::of(tile),
            facing: Direction::Down,
            health,
            full_health: health,
            act: Act::Resting,
            wait: tuning.first_rest.draw(chance),
            flash: 0,
            named_boss: None,
            champion: None,
            goal: tile,
            foothold: tile,
            // A skeleton's cooldown is its hunt, so it starts with none. The others hold fire while the hero is safe.
            cooldown: if foe == Foe::Minion(Species::Skeleton) { 0 } else { tuning.safe_on_entry as u16 },
        }
    }

    /// The same at full health, as the named boss or the champion that `site` makes of it, if it does.
    pub(in crate::game) fn promoted(mut self, site: &Site, strength: u32, tuning: &Tuning) -> Self {
        self.named_boss = None;
        self.champion = None;
        let health = match (self.foe, site.boss) {
            (Foe::Boss, Some(name)) => {
                self.named_boss = Some(NamedBoss::new(name, self.goal));
                tuning.bosses.build.health
            }
            (Foe::Minion(species), _) if site.champions.contains(&self.number) => {
                self.champion = Some(Champion::new(tuning.safe_on_entry as u16));
                BossTuning::champion_health(species)
            }
            (foe, _) => tuning.build(foe).health,
        };
        self.full_health = tuning.grown_health(health, strength);
        self.health = self.full_health;
        self
    }

    /// Its figures in [`TUNING`].
    pub const fn build(&self) -> &'static Build {
        self.build_in(&TUNING)
    }

    /// Its figures in `tuning`, which for the boss change with its phase.
    pub const fn build_in<'a>(&self, tuning: &'a Tuning) -> &'a Build {
        if self.named_boss.is_some() {
            &tuning.bosses.build
        } else if self.is_enraged() {
            &tuning.enraged_boss
        } else {
            tuning.build(self.foe)
        }
    }

    /// Whether it is the boss with no name, in its second phase.
    pub const fn is_enraged(&self) -> bool {
        matches!(self.foe, Foe::Boss) && self.named_boss.is_none() && self.health <= self.full_health / 2
    }

    /// Whether it is there to hurt and be hurt.
    pub(crate) const fn is_solid(&self) -> bool {
        !matches!(self.act, Act::Vanishing | Act::Appearing)
    }

    /// Whether it stops a blow that travels in `direction`.
    pub(crate) fn guards(&self, direction: Direction) -> bool {
        if self.is_warded() || self.named_boss.is_some_and(|boss| boss.is_guarded()) {
            return true;
        }
        self.foe == Foe::Minion(Species::Knight)
            && self.facing == direction.opposite()
            && !matches!(self.act, Act::Recovering | Act::Reeling)
    }

    /// Whether a sword swung from `from` in `direction` touches it.
    pub(crate) fn is_in_sword_reach(&self, from: Pos, direction: Direction, tuning: &Tuning) -> bool {
        let offset = self.at - from;
        let body = self.build_in(tuning).body;
        self.is_solid()
            && (-body / 2..=tuning.sword_reach + body).contains(&offset.along(direction))
            && offset.across(direction).abs() <= tuning.sword_spread + body
    }

    pub(super) fn touches(&self, hero: Pos, tuning: &Tuning) -> bool {
        if let Some(boss) = &self.named_boss {
            return boss.hurts_on_contact(&tuning.bosses) && (hero - self.at).span() < tuning.bosses.contact_reach;
        }
        self.is_solid()
            && !self.is_warded()
            && self.act != Act::Reeling
            && (hero - self.at).span() < self.build_in(tuning).body + tuning.hero_body
    }

    pub(super) fn thrusts_at(&self, hero: Pos, tuning: &Tuning) -> bool {
        let offset = hero - self.at;
        self.foe == Foe::Minion(Species::Knight)
            && self.act == Act::Striking
            && (0..=tuning.thrust_reach).contains(&offset.along(self.facing))
            && offset.across(self.facing).abs() <= tuning.thrust_spread
    }

    pub(super) const fn begin(&mut self, act: Act, wait: u16) {
        self.act = act;
        self.wait = wait;
    }

    pub(super) const fn wind_up(&mut self, attack: Attack, facing: Direction, tuning: &Tuning) {
        self.facing = facing;
        self.begin(Act::Windup(attack), self.build_in(tuning).windup);
    }

    pub(super) const fn recover(&mut self, tuning: &Tuning) {
        self.begin(Act::Recovering, self.build_in(tuning).recovery);
    }

    pub(super) const fn head_for(&mut self, tile: Tile) {
        self.goal = tile;
        self.foothold = tile;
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
            Foe::Minion(Species::Bat) => {
                self.foothold = push.from;
                self.wait = 0;
            }
            _ if self.at.tile() != push.to() => self.head_for(self.at.tile()),
            Foe::Boss => self.head_for(push.from),
            Foe::Minion(_) => self.health = 0,
        }
    }

    pub(super) const fn speed(&self, tuning: &Tuning) -> i32 {
        match self.act {
            Act::Reeling => tuning.reel_speed,
            Act::Striking => tuning.charge_speed,
            Act::Hunting => self.build_in(tuning).haste,
            _ => self.build_in(tuning).speed,
        }
    }
}
