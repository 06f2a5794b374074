//! The boss. It warns of each attack and stands open after it; at half health it grows faster and throws more fire.

use super::{Act, Attack, EffectKind, Enemy, ShotKind, Turn};
use crate::game::Event;
use crate::game::pos::{Pos, TILE};
use crate::game::tuning::TUNING;

impl Turn<'_> {
    pub(super) fn decide_boss(&mut self, boss: &mut Enemy) {
        let offset = self.arena.hero.at - boss.at;
        let is_near = offset.length() <= TUNING.slam_radius;
        match boss.act {
            Act::Windup(Attack::Slam) => self.slam(boss),
            Act::Windup(Attack::Charge) | Act::Striking => self.charge(boss),
            Act::Windup(_) => self.volley(boss, offset),
            Act::Recovering => {
                boss.cooldown = boss.build().cooldown;
                boss.begin(Act::Resting, 0);
            }
            _ if boss.cooldown > 0 && is_near => boss.begin(Act::Resting, 6),
            _ if boss.cooldown > 0 => self.hunt(boss),
            _ => {
                let is_in_line =
                    self.lined_up(boss).is_some() && self.ground().is_open(boss.goal.step(offset.direction()));
                let attack = match self.arena.chance.below(4) {
                    1.. if is_in_line && !is_near => Attack::Charge,
                    2.. if is_near => Attack::Slam,
                    1 if is_near && is_in_line => Attack::Charge,
                    _ if offset.length() < 2 * TILE => Attack::Slam,
                    _ if self.ground().is_clear(boss.at, self.arena.hero.at) => Attack::Shot,
                    _ => return self.hunt(boss),
                };
                boss.wind_up(attack, offset.direction());
                self.events.push(Event::BossWarning);
            }
        }
    }

    fn charge(&mut self, boss: &mut Enemy) {
        if self.ground().is_open(boss.goal.step(boss.facing)) {
            return boss.step(boss.facing, Act::Striking);
        }
        self.events.push(Event::BossSlam);
        self.show(EffectKind::Puff, boss.at + Pos::heading(boss.facing, TILE * 3 / 4));
        boss.recover();
    }

    fn slam(&mut self, boss: &mut Enemy) {
        self.events.push(Event::BossSlam);
        self.show(EffectKind::Quake, boss.at);
        if (self.arena.hero.at - boss.at).length() <= TUNING.slam_radius {
            self.harm(self.arena.enemy_damage() + 1, Some(boss.at));
        }
        if boss.is_enraged() {
            for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                let corner = Pos { x: x * TILE, y: y * TILE };
                self.shoot(ShotKind::Fire, boss.at, corner.with_length(TUNING.spell_speed));
            }
        }
        boss.recover();
    }

    fn volley(&mut self, boss: &mut Enemy, aim: Pos) {
        let (aim, wings) = (aim.with_length(TILE), if boss.is_enraged() { 2 } else { 1 });
        for spread in -wings..=wings {
            let way = aim + Pos { x: -aim.y * spread * 2 / 3, y: aim.x * spread * 2 / 3 };
            self.shoot(ShotKind::Fire, boss.at, way.with_length(TUNING.spell_speed));
        }
        self.events.push(Event::Spell);
        boss.recover();
    }
}
