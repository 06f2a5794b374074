//! One enemy's mind.

use super::arena::Arena;
use super::breed::{Breed, BreedTuning, Special, Trick};
use super::flow::Flow;
use super::threat::Threat;
use super::tuning::Tuning;
use super::vector::Vector;

/// What an enemy is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stance {
    /// Making for the hero.
    Chasing,
    /// Standing still, about to shoot or charge.
    WindingUp,
    /// Rushing in a straight line.
    Charging,
}

/// An enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enemy {
    /// Its kind.
    pub breed: Breed,
    /// Where it stands.
    pub at: Vector,
    /// The step that it wants to take; while it winds up or charges, the whole line of its aim.
    pub heading: Vector,
    /// What it is doing.
    pub stance: Stance,
    /// Its health.
    pub health: u32,
    /// The health that it began with.
    pub full_health: u32,
    /// Ticks left of the flash of a hit.
    pub flash: u8,
    /// Ticks left of being slowed.
    pub chill: u8,
    pub(crate) tuning: &'static BreedTuning,
    pub(crate) damage: u32,
    pub(super) experience: u32,
    pub(super) speed: i32,
    pub(super) knock: Vector,
    /// Ticks until its stance may change.
    timer: u16,
    /// Ticks until its touch hurts again, and until a circling blade can cut it again.
    pub(super) contact_wait: u8,
    pub(super) cut_wait: u8,
}

/// What an enemy knows of its surroundings.
pub(super) struct Senses<'a> {
    pub(super) arena: &'a Arena,
    pub(super) flow: &'a Flow,
    pub(super) hero: Vector,
    pub(super) tuning: &'static Tuning,
}

impl Enemy {
    /// One that waits `patience` ticks before its first trick.
    pub(super) fn new(tuning: &'static BreedTuning, at: Vector, threat: Threat, patience: u16) -> Self {
        let health = threat.health(tuning);
        Self {
            breed: tuning.breed,
            tuning,
            at,
            heading: Vector::ZERO,
            stance: Stance::Chasing,
            health,
            full_health: health,
            flash: 0,
            chill: 0,
            damage: threat.damage(tuning),
            experience: threat.experience(tuning),
            speed: threat.speed(tuning),
            knock: Vector::ZERO,
            timer: patience,
            contact_wait: 0,
            cut_wait: 0,
        }
    }

    /// Lets a tick pass for its timers and its trick, and gives the trick if this is the tick on which it is let loose.
    #[inline]
    pub(super) fn think(&mut self, tile: usize, senses: &Senses) -> Option<Trick> {
        for timer in [&mut self.flash, &mut self.chill, &mut self.contact_wait, &mut self.cut_wait] {
            *timer = timer.saturating_sub(1);
        }
        self.timer = self.timer.saturating_sub(1);
        if self.timer > 0 {
            return None;
        }
        self.change_stance(self.tuning.special?, tile, senses)
    }

    fn change_stance(&mut self, special: Special, tile: usize, senses: &Senses) -> Option<Trick> {
        match self.stance {
            Stance::Chasing => {
                match self.line_of_attack(special, tile, senses) {
                    Some(line) => {
                        self.heading = line;
                        self.take_stance(Stance::WindingUp, special.wind_up);
                    }
                    None => self.timer = senses.tuning.combat.second_look_ticks,
                }
                None
            }
            Stance::WindingUp => {
                match special.trick {
                    Trick::Charge { ticks, .. } => self.take_stance(Stance::Charging, ticks),
                    Trick::Volley { .. } => self.take_stance(Stance::Chasing, special.rest),
                }
                Some(special.trick)
            }
            Stance::Charging => {
                self.take_stance(Stance::Chasing, special.rest);
                None
            }
        }
    }

    fn take_stance(&mut self, stance: Stance, ticks: u16) {
        self.stance = stance;
        self.timer = ticks;
    }

    /// The line along which it would use its trick, if the hero is in range and nothing is in the way.
    fn line_of_attack(&self, special: Special, tile: usize, senses: &Senses) -> Option<Vector> {
        let to_hero = senses.hero - self.at;
        if !to_hero.is_within(special.range) {
            return None;
        }
        match special.trick {
            Trick::Volley { .. } if senses.arena.sees(self.at, senses.hero) => Some(to_hero),
            Trick::Charge { speed, ticks } if senses.flow.is_clear(tile) => {
                Some(to_hero.resized(speed * i32::from(ticks)))
            }
            Trick::Volley { .. } | Trick::Charge { .. } => None,
        }
    }

    /// The step that it would take if it were alone.
    #[inline]
    pub(super) fn own_step(&mut self, tile: usize, senses: &Senses) -> Vector {
        if self.stance == Stance::Chasing {
            let is_near_enough = senses.flow.is_clear(tile) && (senses.hero - self.at).is_within(self.tuning.keeps_off);
            self.heading = match senses.flow.waypoint(tile, self.at, senses.hero) {
                Some(waypoint) if !is_near_enough => (waypoint - self.at).limited(self.speed),
                Some(_) | None => Vector::ZERO,
            };
        }
        if self.chill > 0 { self.step().scaled(senses.tuning.magic.chilled_speed_percent, 100) } else { self.step() }
    }

    /// How far it is set to move in a tick.
    #[inline]
    pub(crate) fn step(&self) -> Vector {
        match (self.stance, self.tuning.special) {
            (Stance::Chasing, _) => self.heading,
            (Stance::Charging, Some(Special { trick: Trick::Charge { ticks, .. }, .. })) => {
                self.heading.scaled(1, ticks.into())
            }
            (Stance::Charging | Stance::WindingUp, _) => Vector::ZERO,
        }
    }

    /// Whether it is winding up to charge along its `heading`.
    #[doc(hidden)]
    pub fn is_about_to_charge(&self) -> bool {
        let charges = matches!(self.tuning.special, Some(Special { trick: Trick::Charge { .. }, .. }));
        charges && self.stance == Stance::WindingUp
    }

    /// The ticks until it lets its trick loose, if it is winding up.
    #[doc(hidden)]
    pub fn wind_up_left(&self) -> Option<u16> {
        if self.stance == Stance::WindingUp { Some(self.timer) } else { None }
    }

    /// Leaves `percent` of the wait for its next trick.
    pub(super) fn shorten_rest(&mut self, percent: u16) {
        self.timer = self.timer * percent / 100;
    }

    /// Throws it away from `origin`.
    pub(super) fn knock_from(&mut self, origin: Vector, force: i32) {
        let away = self.at - origin;
        self.knock = away.scaled(force / self.tuning.mass, away.rough_length());
    }
}
