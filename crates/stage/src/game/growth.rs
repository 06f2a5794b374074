//! What the hero has gained, and the attributes and stats that follow from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::arena::LONGEST_STEP;
use super::tuning::Class;
use super::upgrade::Upgrade;

/// All that the hero keeps from one stage to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Growth {
    /// The hero's level, from 1.
    pub level: u32,
    /// Experience towards the next level.
    pub experience: u32,
    /// Gold collected.
    pub gold: u32,
    /// How far health is below its most.
    pub wounds: u32,
    /// Upgrades that have been earned and not yet chosen.
    pub choices: u32,
    /// How often each upgrade has been taken.
    pub upgrades: BTreeMap<Upgrade, u16>,
}

impl Default for Growth {
    fn default() -> Self {
        Self { level: 1, experience: 0, gold: 0, wounds: 0, choices: 0, upgrades: BTreeMap::new() }
    }
}

impl Growth {
    /// How often `upgrade` has been taken.
    pub fn rank(&self, upgrade: Upgrade) -> u32 {
        self.upgrades.get(&upgrade).map_or(0, |&rank| rank.into())
    }

    /// The experience that the next level costs: 5, 8, 13 and so on.
    pub fn level_cost(&self) -> u32 {
        (1..self.level.min(50)).fold((5_u32, 8_u32), |(cost, next), _| (next, cost.saturating_add(next))).0
    }

    /// Adds experience, and a choice for each level that it pays for.
    pub(super) fn learn(&mut self, experience: u32) {
        self.experience = self.experience.saturating_add(experience);
        while let Some(left) = self.experience.checked_sub(self.level_cost()) {
            self.experience = left;
            self.level = self.level.saturating_add(1);
            self.choices = self.choices.saturating_add(1);
        }
    }

    pub(super) fn take(&mut self, upgrade: Upgrade) {
        let rank = self.upgrades.entry(upgrade).or_default();
        *rank = rank.saturating_add(1);
        if upgrade == Upgrade::Vitality {
            // The 25 that it adds come unhurt, which makes 40 in all.
            self.wounds = self.wounds.saturating_sub(15);
        }
    }
}

/// The five attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attributes {
    /// Drives attack damage.
    pub strength: u32,
    /// Drives attack speed.
    pub dexterity: u32,
    /// Drives move speed.
    pub agility: u32,
    /// Drives the chance of a critical hit, and magic damage.
    pub intelligence: u32,
    /// Drives whatever is left to chance.
    pub luck: u32,
}

impl Attributes {
    /// A chance, raised by luck.
    pub(super) fn lucky(self, chance: u32) -> u32 {
        (u64::from(chance) * u64::from(100 + 4 * self.luck) / 100).min(u32::MAX.into()) as u32
    }
}

/// The hero's figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The attributes that drive the rest.
    pub attributes: Attributes,
    /// The most health.
    pub health: u32,
    /// The length of a tick's step.
    pub move_speed: i32,
    /// What an attack's damage coefficient multiplies.
    pub attack_damage: u32,
    /// What a spell's damage coefficient multiplies.
    pub magic_damage: u32,
    /// In percent.
    pub attack_speed: u32,
    /// The chance in 1,000 of a critical hit.
    pub crit_chance: u32,
    /// A critical hit's damage, in percent.
    pub crit_damage: u32,
    /// How fast spells recover, in percent.
    pub cooldown_recovery: u32,
    /// Damage taken is multiplied by 100 / (100 + armor).
    pub armor: u32,
    /// The size of the basic attacks, in percent.
    pub reach: i32,
    /// How far off gold is collected.
    pub pickup_radius: i32,
    /// Experience gained, in percent.
    pub learning: u32,
}

impl Stats {
    pub(super) fn of(class: &Class, growth: &Growth) -> Self {
        let (rank, born) = (|upgrade| growth.rank(upgrade), class.attributes);
        let attributes = Attributes {
            strength: born.strength + 4 * rank(Upgrade::Might),
            dexterity: born.dexterity + 4 * rank(Upgrade::Haste),
            agility: born.agility + 3 * rank(Upgrade::Swiftness),
            intelligence: born.intelligence + 4 * rank(Upgrade::Insight),
            luck: born.luck + 4 * rank(Upgrade::Fortune),
        };
        Self {
            attributes,
            health: class.health + 25 * rank(Upgrade::Vitality),
            move_speed: (class.speed * (100 + 4 * attributes.agility as i32) / 100).min(LONGEST_STEP),
            attack_damage: 5 + attributes.strength,
            magic_damage: 2 * attributes.intelligence,
            attack_speed: (75 + 5 * attributes.dexterity).min(600),
            crit_chance: attributes.lucky(15 * attributes.intelligence).min(1000),
            crit_damage: 200 + 75 * rank(Upgrade::Ferocity),
            cooldown_recovery: 100 + 30 * rank(Upgrade::Focus),
            armor: 25 * rank(Upgrade::Armor),
            reach: 100 + 15 * rank(Upgrade::Reach).min(10) as i32,
            pickup_radius: class.pickup_radius * (2 + rank(Upgrade::Magnet).min(10) as i32) / 2,
            learning: 100 + 10 * rank(Upgrade::Magnet),
        }
    }
}

/// `share` percent of `amount`.
pub(super) fn percent(amount: u32, share: u32) -> u32 {
    (u64::from(amount) * u64::from(share) / 100).min(u32::MAX.into()) as u32
}
