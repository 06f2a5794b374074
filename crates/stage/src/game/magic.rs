//! The spells, which cast themselves.

use super::StageGame;
use super::combat::Shot;
use super::event::{EffectKind, Event};
use super::growth::percent;
use super::tuning::{self, Spell, pace};
use super::upgrade::Upgrade;
use super::vector::{Vector, tenths};

const BLADE_RADIUS: i32 = tenths(4);
const BLADE_DEGREES_A_TICK: u32 = 4;
const SHOVE_RADIUS: i32 = tenths(35);
/// Each explosion and each leap looks at every enemy, so their number is bounded.
const MOST_BLASTS: usize = 8;
const MOST_RANK: u32 = 10;

/// The state of the hero's spells. A charge grows by the cooldown recovery rate on each tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Magic {
    pub(super) fireballs: Vec<Shot>,
    primed: Vec<Vector>,
    lightning: u32,
    fireball: u32,
    frost: u32,
    /// The charge that the ward still lacks.
    ward_debt: u32,
    mending: u32,
}

impl Magic {
    /// Sets off an explosion at `at` on the next tick.
    pub(super) fn prime(&mut self, at: Vector) {
        if self.primed.len() < MOST_BLASTS {
            self.primed.push(at);
        }
    }
}

/// Adds `rate` to `charge`, and spends it if that makes `ticks` ticks at a rate of 100.
fn recover(charge: &mut u32, rate: u32, ticks: u32) -> bool {
    *charge += rate;
    let is_ready = *charge >= ticks * 100;
    *charge %= ticks * 100;
    is_ready
}

impl StageGame {
    /// Where the circling blades are.
    pub fn blades(&self) -> impl Iterator<Item = Vector> + use<> {
        let count = self.growth.rank(Upgrade::Orbit).min(MOST_RANK);
        let count = count + u32::from(count > 0);
        let (hero, turned) = (self.hero.at, self.ticks % 360 * BLADE_DEGREES_A_TICK);
        (0..count)
            .map(move |blade| hero + Vector::at_angle((turned + blade * 360 / count) as i32, tuning::ORBIT.radius))
    }

    /// Whether the ward will stop the next hit.
    pub fn is_warded(&self) -> bool {
        self.growth.rank(Upgrade::Ward) > 0 && self.magic.ward_debt == 0
    }

    /// Spends the ward, if it is up.
    pub(super) fn block(&mut self) -> bool {
        let blocks = self.is_warded();
        if blocks {
            self.magic.ward_debt = tuning::WARD_COOLDOWN * 100 * 3 / (2 + self.growth.rank(Upgrade::Ward));
            self.show.sound(Event::Blocked);
            self.shove();
        }
        blocks
    }

    /// Throws back the enemies near the hero, and clears the shots there.
    pub(super) fn shove(&mut self) {
        let hero = self.hero.at;
        let near = self.crowd.enemies.iter_mut().filter(|enemy| (enemy.at - hero).is_within(SHOVE_RADIUS));
        near.for_each(|enemy| enemy.knock_from(hero, pace(130)));
        self.shots.retain(|shot| !(shot.at - hero).is_within(SHOVE_RADIUS));
        self.show.add(hero, EffectKind::Shove { radius: SHOVE_RADIUS });
    }

    pub(super) fn cast(&mut self) {
        let rate = |spell| if self.growth.rank(spell) > 0 { self.stats.cooldown_recovery } else { 0 };
        let [lightning, fireball, frost] = [Upgrade::Lightning, Upgrade::Fireball, Upgrade::Frost].map(rate);
        self.magic.ward_debt = self.magic.ward_debt.saturating_sub(self.stats.cooldown_recovery);
        if recover(&mut self.magic.lightning, lightning, tuning::LIGHTNING.cooldown) {
            self.lightning();
        }
        if recover(&mut self.magic.fireball, fireball, tuning::FIREBALL.cooldown)
            && self.magic.fireballs.len() < MOST_BLASTS
        {
            let step = Vector::at_angle(self.hero.aim.into(), tuning::FIREBALL_SPEED);
            self.magic.fireballs.push(Shot::new(self.hero.at, step, self.power(Upgrade::Fireball, &tuning::FIREBALL)));
            self.show.sound(Event::Cast(Upgrade::Fireball));
        }
        if recover(&mut self.magic.frost, frost, tuning::FROST.cooldown) {
            self.frost();
        }
        if recover(&mut self.magic.mending, 100 * self.growth.rank(Upgrade::Mending), tuning::MENDING_TICKS) {
            self.growth.wounds = self.growth.wounds.saturating_sub(1);
        }
        for at in std::mem::take(&mut self.magic.primed) {
            self.explode(at, tuning::VOLATILE.radius, self.power(Upgrade::Volatile, &tuning::VOLATILE));
        }
        self.fly_fireballs();
        self.whirl_blades();
    }

    fn power(&self, upgrade: Upgrade, spell: &Spell) -> u32 {
        percent(self.stats.magic_damage, spell.damage + spell.per_rank * self.growth.rank(upgrade).saturating_sub(1))
    }

    fn lightning(&mut self) {
        let (damage, mut from, mut struck) =
            (self.power(Upgrade::Lightning, &tuning::LIGHTNING), self.hero.at, Vec::new());
        for _ in 0..=2 * self.growth.rank(Upgrade::Lightning).min(MOST_RANK) {
            let others = self.crowd.enemies.iter().enumerate().map(|(index, enemy)| (index, enemy.at - from));
            let near =
                others.filter(|(index, leap)| leap.is_within(tuning::LIGHTNING.radius) && !struck.contains(index));
            let Some((index, leap)) = near.min_by_key(|(_, leap)| leap.dot(*leap)) else { return };
            self.show.add(from, EffectKind::Bolt { to: from + leap });
            self.show.sound(Event::Cast(Upgrade::Lightning));
            self.hit(index, damage);
            struck.push(index);
            from += leap;
        }
    }

    fn frost(&mut self) {
        let (hero, radius, damage) = (self.hero.at, tuning::FROST.radius, self.power(Upgrade::Frost, &tuning::FROST));
        for index in 0..self.crowd.enemies.len() {
            if (self.crowd.enemies[index].at - hero).is_within(radius) {
                self.crowd.enemies[index].chill = tuning::CHILL_TICKS;
                self.hit(index, damage);
            }
        }
        self.shots.retain(|shot| !(shot.at - hero).is_within(radius));
        self.show.add(hero, EffectKind::Frost { radius });
        self.show.sound(Event::Cast(Upgrade::Frost));
    }

    fn explode(&mut self, at: Vector, radius: i32, damage: u32) {
        for index in 0..self.crowd.enemies.len() {
            let enemy = &mut self.crowd.enemies[index];
            if (enemy.at - at).is_within(radius + enemy.breed.build().radius) {
                enemy.knock_from(at, pace(50));
                self.hit(index, damage);
            }
        }
        self.show.add(at, EffectKind::Blast { radius });
        self.show.sound(Event::Blast);
    }

    fn fly_fireballs(&mut self) {
        for mut ball in std::mem::take(&mut self.magic.fireballs) {
            let mut enemies = self.crowd.enemies.iter();
            let strikes = enemies.any(|enemy| (enemy.at - ball.at).is_within(enemy.breed.build().radius + tenths(3)));
            if strikes || self.arena.is_solid(ball.at + ball.step) {
                self.explode(ball.at, tuning::FIREBALL.radius, ball.damage);
            } else {
                ball.at += ball.step;
                self.magic.fireballs.push(ball);
            }
        }
    }

    fn whirl_blades(&mut self) {
        let damage = self.power(Upgrade::Orbit, &tuning::ORBIT);
        for blade in self.blades() {
            for index in 0..self.crowd.enemies.len() {
                let enemy = &mut self.crowd.enemies[index];
                if enemy.cut_wait == 0 && (enemy.at - blade).is_within(BLADE_RADIUS + enemy.breed.build().radius) {
                    enemy.cut_wait = tuning::ORBIT.cooldown as u8;
                    enemy.knock_from(self.hero.at, pace(30));
                    self.hit(index, damage);
                }
            }
        }
    }
}
