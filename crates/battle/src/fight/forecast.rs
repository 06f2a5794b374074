//! What a player can know before choosing. The screen shows all of it, and the turn is played by the same figures.

use levelsmith_base::{Chance, Item};

use super::Fight;
use crate::fighter::{Side, Status};
use crate::items::Effect;
use crate::tactics::{Affinity, Element, Nature, Sequel, Stance};
use crate::tuning::Affliction;

/// What the sword or an item would do to an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// How the enemy takes it.
    pub affinity: Affinity,
    /// The harm.
    pub harm: Harm,
    /// Whether it would end a wind-up before the special attack comes.
    pub interrupts: bool,
}

/// The harm that an action does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Harm {
    Blows {
        damage: i32,
        times: u8,
    },
    Status {
        status: Status,
        affliction: Affliction,
        percent: u32,
    },
    /// The enemy resists the status.
    Nothing,
}

/// A special attack that has been announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The damage of all its blows.
    pub damage: i32,
    /// The same, to a hero who defends.
    pub defended_damage: i32,
    /// What follows the first blow.
    pub sequel: Sequel,
}

#[doc(hidden)]
impl Fight {
    /// The weakness, resistances and special attack of `enemy`, in a revision that has them.
    pub fn nature(&self, enemy: usize) -> Option<&'static Nature> {
        Some(self.tuning.tactics.as_ref()?.nature(self.enemies.get(enemy)?.who.species))
    }

    /// Whether the hero acts before the pack. Defending always comes first.
    pub fn is_hero_first(&self) -> bool {
        self.fighter.speed >= self.enemy_speed()
    }

    /// The percentage of tries at running that succeed.
    pub(crate) fn chance_of_escape(&self) -> u32 {
        self.tuning.chance_of_escape(self.fighter.speed.into(), self.enemy_speed().into())
    }

    /// The special attack that `enemy` makes in the coming turn, if it is winding up.
    pub fn threat(&self, enemy: usize) -> Option<Threat> {
        if self.enemies.get(enemy)?.stance != Stance::WindingUp {
            return None;
        }
        let special = self.nature(enemy)?.special;
        let blows = if special.sequel == Sequel::SecondBlow { 2 } else { 1 };
        let wound = self.wound(enemy, special.bonus)?;
        let defended_damage = blows * self.tuning.defended(wound);
        Some(Threat { damage: blows * wound, defended_damage, sequel: special.sequel })
    }

    /// What `with`, or else the sword, would do to `enemy`. An item that does no harm has no forecast.
    pub fn forecast(&self, with: Option<Item>, enemy: usize) -> Option<Forecast> {
        let affinity = self.affinity(enemy, with.and_then(Element::of));
        let effect = match with {
            Some(item) => Effect::of(item, self.tuning)?,
            None => Effect::Strike { bonus: 0, times: 1 },
        };
        let harm = match effect {
            Effect::Strike { bonus, times } => Harm::Blows { damage: self.weapon_blow(enemy, with, bonus), times },
            Effect::Magic { base } => Harm::Blows { damage: self.magic_blow(enemy, base), times: 1 },
            Effect::Afflict { .. } if affinity == Affinity::Resistant => Harm::Nothing,
            Effect::Afflict { status, percent } => {
                Harm::Status { status, affliction: self.affliction(Side::Enemy(enemy), status), percent }
            }
            Effect::Defense(_) | Effect::Attack(_) | Effect::Steal | Effect::Heal(_) => return None,
        };
        Some(Forecast { affinity, harm, interrupts: self.is_hero_first() && self.would_interrupt(enemy, with) })
    }

    /// The same fight with another future, for a search that must not see the real one.
    pub fn imagined(&self, chance: Chance) -> Self {
        Self { chance, ..self.clone() }
    }
}

impl Fight {
    pub(crate) fn affinity(&self, enemy: usize, element: Option<Element>) -> Affinity {
        self.nature(enemy).map_or(Affinity::Plain, |nature| nature.affinity(element))
    }

    /// Its weakness and paralysis each end an enemy's wind-up.
    pub(super) fn would_interrupt(&self, enemy: usize, with: Option<Item>) -> bool {
        let is_weakness = self.affinity(enemy, with.and_then(Element::of)) == Affinity::Weak;
        self.enemies[enemy].stance == Stance::WindingUp && (is_weakness || with == Some(Item::StunBomb))
    }

    /// What the nature and the state of `enemy` add to the base of a blow.
    fn advantage(&self, enemy: usize, element: Option<Element>) -> i32 {
        let Some(tactics) = &self.tuning.tactics else { return 0 };
        let for_nature = match self.affinity(enemy, element) {
            Affinity::Weak => tactics.weakness_bonus,
            Affinity::Plain => 0,
            Affinity::Resistant => -tactics.resistance_penalty,
        };
        let target = &self.enemies[enemy];
        let is_open = target.stance == Stance::Reeling || target.fighter.turns_left(Status::Paralysed) > 0;
        for_nature + if is_open { tactics.opening_bonus } else { 0 }
    }

    pub(super) fn weapon_blow(&self, enemy: usize, with: Option<Item>, bonus: i32) -> i32 {
        let sword = self.tuning.sword_base(&self.hero);
        let base = sword + bonus + self.advantage(enemy, with.and_then(Element::of));
        self.tuning.weapon_damage(base, self.hero_attack(), self.enemies[enemy].fighter.defense.into())
    }

    pub(super) fn magic_blow(&self, enemy: usize, base: i32) -> i32 {
        self.tuning.magic_damage(base + self.advantage(enemy, Some(Element::Magic)), self.hero_attack())
    }

    /// How long `status` lasts on `side`, and what it takes each turn.
    pub(super) fn affliction(&self, side: Side, status: Status) -> Affliction {
        let (Side::Enemy(enemy), Some(tactics)) = (side, &self.tuning.tactics) else {
            return status.affliction(self.tuning);
        };
        let mut affliction = tactics.enemy_affliction(status);
        if self.affinity(enemy, Element::of_status(status)) == Affinity::Weak {
            affliction.damage *= tactics.weakness_factor;
        }
        affliction
    }
}
