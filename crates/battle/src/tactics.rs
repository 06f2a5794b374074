//! What makes a fight worth reading: weaknesses, and special attacks that are announced. Revision 1 has none of it.

use levelsmith_base::{Item, Species};
use serde::{Deserialize, Serialize};

use crate::fighter::Status;
use crate::tuning::Affliction;

/// What an item harms with. The sword has none, so it is never resisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Element {
    Bombs,
    Fire,
    Ice,
    Magic,
    Poison,
    Rockets,
}

impl Element {
    /// That of `item`, if it has one.
    pub const fn of(item: Item) -> Option<Self> {
        match item {
            Item::Bombs => Some(Self::Bombs),
            Item::Lighter | Item::Molotov => Some(Self::Fire),
            Item::IceBoots => Some(Self::Ice),
            Item::Wand | Item::SuperWand => Some(Self::Magic),
            Item::PoisonBomb => Some(Self::Poison),
            Item::BottleRocket | Item::RomanCandle => Some(Self::Rockets),
            _ => None,
        }
    }

    pub(crate) const fn of_status(status: Status) -> Option<Self> {
        match status {
            Status::Paralysed => None,
            Status::Poisoned => Some(Self::Poison),
            Status::OnFire => Some(Self::Fire),
        }
    }
}

/// How an enemy takes an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Affinity {
    Weak,
    Plain,
    Resistant,
}

/// What an enemy is about to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stance {
    /// It attacks, or begins to wind up.
    #[default]
    Ready,
    /// Its special attack comes in the next turn.
    WindingUp,
    /// Its special attack was defended against. For a turn it does nothing, and is easy to hurt.
    Reeling,
}

impl Stance {
    pub(crate) fn is_ready(&self) -> bool {
        *self == Self::Ready
    }
}

/// A species' special attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Special {
    /// What it adds to the enemy's modifier.
    pub bonus: i32,
    /// What comes after the blow.
    pub sequel: Sequel,
}

/// What follows the first blow of a special attack. Defending stops all but a second blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Sequel {
    Nothing,
    SecondBlow,
    Drink,
    Afflict(Status),
}

/// What there is to know about a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Nature {
    pub weakness: Element,
    pub resistances: &'static [Element],
    pub special: Special,
}

impl Nature {
    pub(crate) fn affinity(&self, element: Option<Element>) -> Affinity {
        match element {
            Some(element) if element == self.weakness => Affinity::Weak,
            Some(element) if self.resistances.contains(&element) => Affinity::Resistant,
            Some(_) | None => Affinity::Plain,
        }
    }
}

/// The figures of weaknesses and announced attacks.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tactics {
    /// That a ready enemy winds up. Winding up takes a turn, so odds of 2 make one turn in three a special attack.
    pub wind_up_odds: u32,
    /// What a weakness adds to a blow's base.
    pub weakness_bonus: i32,
    /// The same for an enemy that is reeling or paralysed.
    pub opening_bonus: i32,
    /// What a resistance takes from it.
    pub resistance_penalty: i32,
    /// What multiplies the damage of poison or fire to an enemy that is weak to it.
    pub weakness_factor: i32,
    /// Statuses on enemies, which have several times the hero's health.
    pub enemy_poison: Affliction,
    pub enemy_fire: Affliction,
    pub enemy_paralysis: Affliction,

    pub slime: Nature,
    pub bat: Nature,
    pub skeleton: Nature,
    pub archer: Nature,
    pub knight: Nature,
    pub wizard: Nature,
}

impl Tactics {
    pub(crate) const REVISION_2: Self = Self {
        wind_up_odds: 2,
        weakness_bonus: 7,
        opening_bonus: 6,
        resistance_penalty: 7,
        weakness_factor: 2,
        enemy_poison: Affliction { turns: 5, damage: 5 },
        enemy_fire: Affliction { turns: 2, damage: 10 },
        enemy_paralysis: Affliction { turns: 4, damage: 0 },

        slime: Nature {
            weakness: Element::Fire,
            resistances: &[Element::Bombs, Element::Poison],
            special: Special { bonus: 3, sequel: Sequel::Afflict(Status::Poisoned) },
        },
        bat: Nature {
            weakness: Element::Rockets,
            resistances: &[Element::Bombs],
            special: Special { bonus: 3, sequel: Sequel::Drink },
        },
        skeleton: Nature {
            weakness: Element::Bombs,
            resistances: &[Element::Ice, Element::Poison],
            special: Special { bonus: 4, sequel: Sequel::Nothing },
        },
        archer: Nature {
            weakness: Element::Ice,
            resistances: &[Element::Rockets],
            special: Special { bonus: 2, sequel: Sequel::SecondBlow },
        },
        knight: Nature {
            weakness: Element::Magic,
            resistances: &[Element::Ice],
            special: Special { bonus: 2, sequel: Sequel::Afflict(Status::Paralysed) },
        },
        wizard: Nature {
            weakness: Element::Poison,
            resistances: &[Element::Fire, Element::Magic],
            special: Special { bonus: 2, sequel: Sequel::Afflict(Status::OnFire) },
        },
    };

    /// That of `species`.
    pub const fn nature(&self, species: Species) -> &Nature {
        match species {
            Species::Bat => &self.bat,
            Species::Skeleton => &self.skeleton,
            Species::Archer => &self.archer,
            Species::Knight => &self.knight,
            Species::Wizard => &self.wizard,
            // `Species` may grow, and one with no figures of its own is a slime.
            _ => &self.slime,
        }
    }

    pub(crate) const fn enemy_affliction(&self, status: Status) -> Affliction {
        match status {
            Status::Paralysed => self.enemy_paralysis,
            Status::Poisoned => self.enemy_poison,
            Status::OnFire => self.enemy_fire,
        }
    }
}
