//! The lich's bolt, which a shield throws back, and which the lich sends back again once for each phase it is into.

use levelsmith_base::Item;

use super::NamedBoss;
use crate::game::arena::enemy::Enemy;
use crate::game::arena::objects::{EffectKind, Shot, ShotKind};
use crate::game::arena::tick::Tick;
use crate::game::event::Event;
use crate::game::waves::BossMove;

impl Tick<'_> {
    pub(super) fn cast_bolt(&mut self, body: &mut Enemy, boss: &mut NamedBoss) -> bool {
        let gather_ticks = self.tuning.bosses.gather_ticks;
        self.face_hero(body);
        if boss.age == 0 {
            boss.rallies = 0;
            self.events.push(Event::BossWarning);
        } else if boss.age == gather_ticks && (self.arena.bag.has(Item::Shield) || self.can_sidestep(body)) {
            self.send_bolt(body, boss);
        }
        let is_in_flight = self.arena.shots.iter().any(|shot| shot.kind == ShotKind::Spell);
        // A bolt that has missed may have a long way to go in a large room.
        let has_waited = !is_in_flight || boss.age >= gather_ticks + self.tuning.bosses.tired_ticks;
        boss.age > gather_ticks && boss.returned_bolt.is_none() && has_waited
    }

    fn send_bolt(&mut self, body: &Enemy, boss: &NamedBoss) {
        let tuning = &self.tuning.bosses;
        let speed = tuning.bolt_speed + tuning.rally_speed * i32::from(boss.rallies);
        self.shoot(ShotKind::Spell, body.at, (self.arena.hero.at - body.at).with_length(speed));
        self.events.push(Event::Spell);
    }

    /// Throws back `shot`, which has come to the hero, if it is the lich's and they face it with a shield.
    pub(in crate::game::arena) fn throws_back(&mut self, shot: &Shot) -> bool {
        let facing = self.arena.hero.facing;
        let head_on = -shot.velocity.along(facing);
        // The shield forgives more than it does for other shots.
        let is_faced = head_on > 0 && 2 * head_on >= shot.velocity.across(facing).abs();
        if shot.kind != ShotKind::Spell || !is_faced || !self.arena.bag.has(Item::Shield) {
            return false;
        }
        let mut bosses = self.arena.enemies.iter_mut().filter_map(|enemy| enemy.named_boss.as_mut());
        let Some(lich) = bosses.find(|boss| boss.deed == BossMove::Bolt) else { return false };
        lich.returned_bolt = Some(shot.at);
        self.events.push(Event::Reflected);
        self.show(EffectKind::Spark, shot.at);
        true
    }

    pub(super) fn fly_returned_bolt(&mut self, body: &mut Enemy, boss: &mut NamedBoss) {
        let Some(bolt) = boss.returned_bolt else { return };
        let bolt = bolt.approach(body.at, self.tuning.bosses.returned_bolt_speed);
        if bolt != body.at {
            boss.returned_bolt = Some(bolt);
            return;
        }
        boss.returned_bolt = None;
        if boss.rallies < boss.phase() {
            boss.rallies += 1;
            boss.age = self.tuning.bosses.gather_ticks + 1;
            self.show(EffectKind::Spark, body.at);
            self.send_bolt(body, boss);
        } else {
            self.expose(body, boss);
        }
    }
}
