//! Blows given and taken.

use levelsmith_base::{Direction, Item, Species};

use super::{Act, Arena, EffectKind, Enemy, Foe, Pose, Turn};
use crate::game::Event;
use crate::game::pos::{PIXEL, Pos};
use crate::game::tuning::TUNING;

impl Enemy {
    /// Whether a sword swung from `from` in `direction` touches it.
    pub(crate) fn is_in_sword_reach(&self, from: Pos, direction: Direction) -> bool {
        let (offset, body) = (self.at - from, self.build().body);
        self.is_solid()
            && (-body / 2..=TUNING.sword_reach + body).contains(&offset.along(direction))
            && offset.across(direction).abs() <= TUNING.sword_spread + body
    }

    fn touches(&self, hero: Pos) -> bool {
        self.is_solid() && self.act != Act::Reeling && (hero - self.at).span() < self.build().body + TUNING.hero_body
    }

    fn thrusts_at(&self, hero: Pos) -> bool {
        let offset = hero - self.at;
        self.foe == Foe::Minion(Species::Knight)
            && self.act == Act::Striking
            && (0..=TUNING.thrust_reach).contains(&offset.along(self.facing))
            && offset.across(self.facing).abs() <= 9 * PIXEL
    }
}

impl Arena {
    /// The half hearts that an ordinary hit takes in this room.
    pub(super) fn enemy_damage(&self) -> i32 {
        TUNING.damage[TUNING.rank(self.strength)]
    }
}

impl Turn<'_> {
    /// Lets the hero's sword hurt what it touches.
    pub(super) fn cut(&mut self) {
        let hero = self.arena.hero;
        if hero.pose != Pose::Swinging || hero.pose_age >= TUNING.cutting_ticks {
            return;
        }
        for index in 0..self.arena.enemies.len() {
            let enemy = self.arena.enemies[index];
            if enemy.flash > 0 || !enemy.is_in_sword_reach(hero.at, hero.facing) {
                continue;
            }
            if !enemy.guards(hero.facing) {
                self.wound(index, TUNING.sword_damage[self.arena.bag.sword()], hero.facing);
            } else if hero.pose_age == 0 {
                self.deflect(enemy.at + Pos::heading(enemy.facing, 8 * PIXEL));
            }
        }
        self.bury();
    }

    pub(super) fn deflect(&mut self, at: Pos) {
        self.events.push(Event::Blocked);
        self.show(EffectKind::Spark, at);
    }

    /// Hurts an enemy with a blow that travels in `direction`. [`Turn::bury`] must follow.
    pub(super) fn wound(&mut self, index: usize, damage: i32, direction: Direction) {
        let mut enemy = self.arena.enemies[index];
        let was_enraged = enemy.is_enraged();
        enemy.health -= damage;
        enemy.flash = TUNING.reel_ticks;
        let (here, behind) = (enemy.at.tile(), enemy.at.tile().step(direction));
        match enemy.foe {
            Foe::Boss => enemy.flash = TUNING.boss_flash_ticks,
            Foe::Minion(Species::Bat) => {
                enemy.goal = if behind.is_within(self.site.floor.size()) { behind } else { here };
                enemy.begin(Act::Reeling, TUNING.reel_ticks);
            }
            Foe::Minion(_) => {
                enemy.head_for(if self.ground().is_open(behind) { behind } else { here });
                enemy.begin(Act::Reeling, TUNING.reel_ticks);
            }
        }
        if enemy.health > 0 {
            self.events.push(if enemy.is_enraged() == was_enraged { Event::EnemyHit } else { Event::BossEnraged });
            self.show(EffectKind::Spark, enemy.at);
        }
        self.arena.enemies[index] = enemy;
    }

    /// Takes away the enemies that have no health left, and lets them drop something.
    pub(super) fn bury(&mut self) {
        while let Some(index) = self.arena.enemies.iter().position(|enemy| enemy.health <= 0) {
            let enemy = self.remove_enemy(index);
            self.events.push(if enemy.foe == Foe::Boss { Event::BossKilled } else { Event::EnemyKilled });
            self.drop_spoils(&enemy);
        }
    }

    /// Takes an enemy out of the level for good.
    pub(in crate::game) fn remove_enemy(&mut self, index: usize) -> Enemy {
        let enemy = self.arena.enemies.remove(index);
        self.arena.memory.gone.push(enemy.number);
        if enemy.foe == Foe::Boss {
            self.arena.shots.clear();
        }
        self.show(if enemy.foe == Foe::Boss { EffectKind::BossFall } else { EffectKind::Puff }, enemy.at);
        self.release_doors();
        enemy
    }

    /// Lets spikes and enemies hurt the hero.
    pub(super) fn suffer(&mut self) {
        if self.is_on_spikes() {
            let lingered = self.arena.hero.lingered.saturating_add(1);
            self.arena.hero.lingered = lingered;
            if lingered == 1 {
                self.events.push(Event::Spikes);
            } else if lingered > TUNING.spike_ticks {
                self.harm(1, None);
            }
        }
        let hero = self.arena.hero.at;
        if let Some(enemy) = self.arena.enemies.iter().find(|enemy| enemy.touches(hero) || enemy.thrusts_at(hero)) {
            self.harm(self.arena.enemy_damage() + i32::from(enemy.act == Act::Striking), Some(enemy.at));
        }
    }

    /// Hurts the hero, unless they are safe, and throws them away from `source`.
    pub(super) fn harm(&mut self, damage: i32, source: Option<Pos>) {
        let hero = &mut self.arena.hero;
        if hero.safe > 0 || self.arena.age <= TUNING.safe_on_entry {
            return;
        }
        let damage = if self.arena.bag.has(Item::Armor) { (damage + 1) / 2 } else { damage }.min(hero.health);
        hero.health -= damage;
        hero.safe = TUNING.safe_after_hit;
        if let Some(source) = source.filter(|_| !matches!(hero.pose, Pose::Pushing(_))) {
            hero.strike_pose(Pose::Reeling((hero.at - source).direction()));
        }
        self.events.push(Event::Hurt(damage));
    }
}
