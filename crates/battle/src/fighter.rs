//! Who fights.

use std::collections::BTreeMap;

use levelsmith_base::{Chance, Item, Species};
use serde::{Deserialize, Serialize};

use crate::tactics::Stance;
use crate::tuning::{Affliction, Stats, Tuning};

/// The hero, as the dungeon hands them to a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hero {
    /// Health, in half hearts.
    pub health: u16,
    /// Health when every heart is full.
    pub most_health: u16,
    /// Bosses defeated in this campaign, which attack, defense and speed follow.
    pub bosses: u32,
    /// The sword's base damage, from 1 to 4.
    pub sword: u8,
    /// How many of each item the hero has. `armor` protects, and `bombs` counts single bombs.
    pub bag: BTreeMap<Item, u32>,
}

impl Hero {
    /// A hero with the first sword and an empty bag.
    pub fn new(health: u16, most_health: u16, bosses: u32) -> Self {
        Self { health, most_health, bosses, sword: 1, bag: BTreeMap::new() }
    }

    pub(crate) fn has(&self, item: Item) -> bool {
        self.bag.get(&item).is_some_and(|&count| count > 0)
    }
}

/// An enemy, as the dungeon hands it to a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Challenger {
    /// What messages call it: its species, or the designer's own name.
    pub name: String,
    /// The species that it acts as.
    pub species: Species,
    /// Its room's strength, from 1.
    pub strength: u8,
    /// The dungeon's level: the bosses that had been defeated when it was first entered.
    pub level: u32,
}

impl Challenger {
    /// An enemy that goes by its species' name.
    pub fn new(species: Species, strength: u8, level: u32) -> Self {
        Self { name: species.name().to_owned(), species, strength, level }
    }

    /// As much of its name as a menu has room for.
    #[doc(hidden)]
    pub fn short_name(&self) -> String {
        const MOST_LETTERS: usize = 15;
        self.name.chars().take(MOST_LETTERS).collect::<String>().replace('-', " ")
    }
}

/// One of those in a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The hero.
    Hero,
    /// The enemy with this place in the pack.
    Enemy(usize),
}

/// Something that lasts a few turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// Half of its turns are lost.
    Paralysed,
    /// A little damage, for long.
    Poisoned,
    /// More damage, briefly.
    #[strum(serialize = "on fire")]
    OnFire,
}

impl Status {
    pub(crate) const fn affliction(self, tuning: &Tuning) -> Affliction {
        match self {
            Self::Paralysed => tuning.paralysis,
            Self::Poisoned => tuning.poison,
            Self::OnFire => tuning.fire,
        }
    }
}

/// The health, stats and statuses of the hero or an enemy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub(crate) health: u16,
    pub(crate) most_health: u16,
    pub(crate) attack: i16,
    pub(crate) defense: i16,
    pub(crate) speed: i16,
    /// The turns that each has left.
    pub(crate) statuses: BTreeMap<Status, u8>,
}

impl Fighter {
    fn new(health: u16, most_health: u16, base: Stats, level: u32, tuning: &Tuning) -> Self {
        let stats = tuning.grown(base, level);
        Self {
            health,
            most_health,
            attack: stats.attack as i16,
            defense: stats.defense as i16,
            speed: stats.speed as i16,
            statuses: BTreeMap::new(),
        }
    }

    pub(crate) fn of_hero(hero: &Hero, tuning: &Tuning) -> Self {
        Self::new(hero.health, hero.most_health.max(hero.health), tuning.hero, hero.bosses, tuning)
    }

    /// Health, and health when whole.
    pub fn health(&self) -> (u16, u16) {
        (self.health, self.most_health)
    }

    /// Whether it has health left.
    pub fn is_standing(&self) -> bool {
        self.health > 0
    }

    /// What ails it.
    pub fn statuses(&self) -> impl Iterator<Item = Status> {
        self.statuses.keys().copied()
    }

    /// For how many more turns `status` holds.
    #[doc(hidden)]
    pub fn turns_left(&self, status: Status) -> u8 {
        self.statuses.get(&status).copied().unwrap_or(0)
    }

    /// Gives the health that was really gained.
    pub(crate) fn heal(&mut self, health: u16) -> u16 {
        let gained = health.min(self.most_health.saturating_sub(self.health));
        self.health += gained;
        gained
    }

    /// Counts a turn off `status`, and says whether it held in that turn.
    pub(crate) fn wear_off(&mut self, status: Status) -> bool {
        let Some(turns) = self.statuses.remove(&status) else { return false };
        if turns > 1 {
            self.statuses.insert(status, turns - 1);
        }
        true
    }
}

/// An enemy in a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Enemy {
    /// Who it is.
    pub who: Challenger,
    /// How it stands.
    pub fighter: Fighter,
    /// What the tape measurer would steal.
    pub holds: Option<Item>,
    /// What it is about to do.
    #[doc(hidden)]
    #[serde(default, skip_serializing_if = "Stance::is_ready")]
    pub stance: Stance,
}

impl Enemy {
    pub(crate) fn new(who: Challenger, tuning: &Tuning, chance: &mut Chance) -> Self {
        let modifiers = tuning.modifiers(who.species);
        let for_strength = i32::from(who.strength) / tuning.strength_per_health;
        let for_level = who.level.min(tuning.top_level) as i32 / tuning.levels_per_health;
        let health = (modifiers.health + for_strength + for_level) as u16;
        let stats = Stats {
            attack: tuning.enemy.attack,
            defense: tuning.enemy.defense + modifiers.defense,
            speed: tuning.enemy.speed + modifiers.speed,
        };
        let item = chance.pick(tuning.held_items).copied();
        let holds = if chance.odds(1, tuning.holding_odds) { item } else { None };
        Self { fighter: Fighter::new(health, health, stats, who.level, tuning), who, holds, stance: Stance::Ready }
    }

    /// What its species and strength add to its attack.
    pub(crate) fn modifier(&self, tuning: &Tuning) -> i32 {
        tuning.modifiers(self.who.species).attack + i32::from(self.who.strength) / tuning.strength_per_damage
    }

    pub(crate) fn bounty(&self, tuning: &Tuning) -> u32 {
        tuning.bounty + u32::from(self.who.strength) + self.who.level.min(tuning.top_level)
    }
}
