//! The boss of a room that names none. It warns of each attack and stands open after it; at half health it grows
//! faster and throws more fire.

use super::enemy::{Act, Attack, Enemy};
use super::objects::{EffectKind, ShotKind};
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::pos::{Pos, TILE};
use crate::game::tuning::BossAttack;

/// How far before the boss's middle dust rises when a charge ends.
const DUST_OFFSET: i32 = TILE * 3 / 4;

impl Tick<'_> {
    pub(super) fn decide_boss(&mut self, boss: &mut Enemy) {
        let offset = self.arena.hero.at - boss.at;
        let is_near = offset.length() <= self.tuning.slam_radius;
        match boss.act {
            Act::Windup(Attack::Slam) => self.slam(boss),
            Act::Windup(Attack::Charge) | Act::Striking => self.charge(boss),
            Act::Windup(Attack::Shot | Attack::Thrust) => self.volley(boss, offset),
            Act::Recovering => {
                boss.cooldown = boss.build_in(self.tuning).cooldown;
                boss.begin(Act::Resting, 0);
            }
            _ if boss.cooldown > 0 && is_near => boss.begin(Act::Resting, self.tuning.boss_rest_ticks),
            _ if boss.cooldown > 0 => self.hunt(boss),
            _ => match self.choose_attack(boss, offset, is_near) {
                Some(attack) => {
                    boss.wind_up(attack, offset.direction(), self.tuning);
                    self.events.push(Event::BossWarning);
                }
                None => self.hunt(boss),
            },
        }
    }

    /// An attack that can reach the hero, who is `offset` away.
    fn choose_attack(&mut self, boss: &Enemy, offset: Pos, is_near: bool) -> Option<Attack> {
        let can_charge = self.lined_up(boss).is_some() && self.tiles().is_open(boss.goal.step(offset.direction()));
        let wanted = *self.arena.chance.pick(self.tuning.boss_attacks).expect("the boss has attacks");
        if wanted == BossAttack::Slam && is_near {
            Some(Attack::Slam)
        } else if wanted != BossAttack::Volley && can_charge {
            Some(Attack::Charge)
        } else if offset.length() < self.tuning.least_volley_distance {
            Some(Attack::Slam)
        } else if self.tiles().is_clear(boss.at, self.arena.hero.at) {
            Some(Attack::Shot)
        } else {
            None
        }
    }

    fn charge(&mut self, boss: &mut Enemy) {
        if self.tiles().is_open(boss.goal.step(boss.facing)) {
            return boss.step(boss.facing, Act::Striking);
        }
        self.events.push(Event::BossSlam);
        self.show(EffectKind::Puff, boss.at + Pos::heading(boss.facing, DUST_OFFSET));
        boss.recover(self.tuning);
    }

    fn slam(&mut self, boss: &mut Enemy) {
        self.events.push(Event::BossSlam);
        self.show(EffectKind::Quake, boss.at);
        if (self.arena.hero.at - boss.at).length() <= self.tuning.slam_radius {
            self.harm(self.heavy_damage(), Some(boss.at));
        }
        if boss.is_enraged() {
            for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let corner = Pos { x: x * TILE, y: y * TILE };
                self.shoot(ShotKind::Fire, boss.at, corner.with_length(self.tuning.spell_speed));
            }
        }
        boss.recover(self.tuning);
    }

    fn volley(&mut self, boss: &mut Enemy, aim: Pos) {
        let wing = if boss.is_enraged() { self.tuning.enraged_volley_wing } else { self.tuning.volley_wing };
        self.shoot_fan(boss.at, aim, wing, self.tuning.spell_speed);
        boss.recover(self.tuning);
    }
}
