//! What the hero has gained, and the attributes and stats that follow from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::arena::LONGEST_STEP;
use super::tuning::{GrowthTuning, Tuning};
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
    /// Gold in hand.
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

    /// The experience that the next level costs: 5, 8, 13 and so on, in the latest revision.
    pub fn level_cost(&self) -> u32 {
        self.level_cost_by(&Tuning::LATEST.growth)
    }

    pub(super) fn level_cost_by(&self, tuning: &GrowthTuning) -> u32 {
        /// By this level the cost is all that a `u32` holds.
        const LAST_RISE: u32 = 50;
        let [mut cost, mut next] = tuning.first_level_costs;
        for _ in 1..self.level.min(LAST_RISE) {
            let after_next = cost.saturating_add(next);
            cost = next;
            next = after_next;
        }
        cost
    }

    /// Adds experience, and a choice for each level that it pays for.
    pub(super) fn learn(&mut self, experience: u32, tuning: &GrowthTuning) {
        self.experience = self.experience.saturating_add(experience);
        while let Some(left) = self.experience.checked_sub(self.level_cost_by(tuning)) {
            self.experience = left;
            self.level = self.level.saturating_add(1);
            self.choices = self.choices.saturating_add(1);
        }
    }

    pub(super) fn take(&mut self, upgrade: Upgrade, tuning: &GrowthTuning) {
        let rank = self.upgrades.entry(upgrade).or_default();
        *rank = rank.saturating_add(1);
        if upgrade == Upgrade::Vitality {
            self.wounds = self.wounds.saturating_sub(tuning.vitality_heals);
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
    pub(super) fn lucky(self, chance: u32, tuning: &GrowthTuning) -> u32 {
        percent(chance, tuning.chance_by_luck.at(self.luck))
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
    pub(super) fn of(growth: &Growth, tuning: &Tuning) -> Self {
        let class = &tuning.class;
        let tuning = &tuning.growth;
        let rank = |upgrade| growth.rank(upgrade);
        let born = class.attributes;
        let per_rank = tuning.attributes_per_rank;
        let attributes = Attributes {
            strength: born.strength + per_rank.strength * rank(Upgrade::Might),
            dexterity: born.dexterity + per_rank.dexterity * rank(Upgrade::Haste),
            agility: born.agility + per_rank.agility * rank(Upgrade::Swiftness),
            intelligence: born.intelligence + per_rank.intelligence * rank(Upgrade::Insight),
            luck: born.luck + per_rank.luck * rank(Upgrade::Fortune),
        };
        let crit_chance = tuning.crit_chance_by_intelligence.at(attributes.intelligence);
        let speed_percent = tuning.move_speed_by_agility.at(attributes.agility) as i32;
        let pickup_percent = tuning.pickup_radius_by_magnet.at(rank(Upgrade::Magnet)) as i32;
        Self {
            attributes,
            health: class.health + tuning.health_per_vitality * rank(Upgrade::Vitality),
            move_speed: (class.speed * speed_percent / 100).min(LONGEST_STEP),
            attack_damage: tuning.attack_damage_by_strength.at(attributes.strength),
            magic_damage: tuning.magic_damage_by_intelligence.at(attributes.intelligence),
            attack_speed: tuning.attack_speed_by_dexterity.at(attributes.dexterity),
            crit_chance: attributes.lucky(crit_chance, tuning).min(1000),
            crit_damage: tuning.crit_damage_by_ferocity.at(rank(Upgrade::Ferocity)),
            cooldown_recovery: tuning.recovery_by_focus.at(rank(Upgrade::Focus)),
            armor: tuning.armor_by_rank.at(rank(Upgrade::Armor)),
            reach: tuning.reach_by_rank.at(rank(Upgrade::Reach)) as i32,
            pickup_radius: class.pickup_radius * pickup_percent / 100,
            learning: tuning.learning_by_magnet.at(rank(Upgrade::Magnet)),
        }
    }
}

/// `share` percent of `amount`.
pub(super) fn percent(amount: u32, share: u32) -> u32 {
    (u64::from(amount) * u64::from(share) / 100).min(u32::MAX.into()) as u32
}
