//! One enemy's mind.

use super::arena::Arena;
use super::flow::Flow;
use super::tuning::{Breed, Special, Threat, Trick};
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
}

impl Enemy {
    /// One that waits `patience` ticks before its first trick.
    pub(super) fn new(breed: Breed, at: Vector, threat: Threat, patience: u16) -> Self {
        let (build, health) = (breed.build(), threat.health(breed.build()));
        Self {
            breed,
            at,
            heading: Vector::ZERO,
            stance: Stance::Chasing,
            health,
            full_health: health,
            flash: 0,
            chill: 0,
            damage: threat.damage(build),
            experience: threat.experience(build),
            speed: threat.speed(build),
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
        self.breed
            .build()
            .special
            .filter(|_| self.timer == 0)
            .and_then(|special| self.change_stance(special, tile, senses))
    }

    fn change_stance(&mut self, special: Special, tile: usize, senses: &Senses) -> Option<Trick> {
        const SECOND_LOOK: u16 = 12;
        let (before, to_hero) = (self.stance, senses.hero - self.at);
        (self.stance, self.timer) = match (before, special.trick) {
            (Stance::Chasing, _) if !to_hero.is_within(special.range) => (Stance::Chasing, SECOND_LOOK),
            (Stance::Chasing, Trick::Volley { .. }) if senses.arena.sees(self.at, senses.hero) => {
                self.heading = to_hero;
                (Stance::WindingUp, special.wind_up)
            }
            (Stance::Chasing, Trick::Charge { speed, ticks }) if senses.flow.is_clear(tile) => {
                self.heading = to_hero.resized(speed * i32::from(ticks));
                (Stance::WindingUp, special.wind_up)
            }
            (Stance::Chasing, _) => (Stance::Chasing, SECOND_LOOK),
            (Stance::WindingUp, Trick::Charge { ticks, .. }) => (Stance::Charging, ticks),
            (Stance::WindingUp | Stance::Charging, _) => (Stance::Chasing, special.rest),
        };
        (before == Stance::WindingUp).then_some(special.trick)
    }

    /// The step that it would take if it were alone.
    #[inline]
    pub(super) fn wish(&mut self, tile: usize, senses: &Senses) -> Vector {
        if self.stance == Stance::Chasing {
            let is_near_enough =
                senses.flow.is_clear(tile) && (senses.hero - self.at).is_within(self.breed.build().keeps_off);
            let waypoint = senses.flow.waypoint(tile, self.at, senses.hero).filter(|_| !is_near_enough);
            self.heading = waypoint.map_or(Vector::ZERO, |waypoint| (waypoint - self.at).limited(self.speed));
        }
        if self.chill > 0 { self.step().scaled(2, 5) } else { self.step() }
    }

    /// How far it is set to move in a tick.
    #[inline]
    pub(crate) fn step(&self) -> Vector {
        match (self.stance, self.breed.build().special) {
            (Stance::Chasing, _) => self.heading,
            (Stance::Charging, Some(Special { trick: Trick::Charge { ticks, .. }, .. })) => {
                self.heading.scaled(1, ticks.into())
            }
            _ => Vector::ZERO,
        }
    }

    /// Throws it away from `origin`.
    pub(super) fn knock_from(&mut self, origin: Vector, force: i32) {
        let away = self.at - origin;
        self.knock = away.scaled(force / self.breed.build().mass, away.rough_length());
    }
}
