//! Blows given and taken.

use levelsmith_base::{Direction, Item, Species};

use super::enemy::{Act, Enemy};
use super::hero::Pose;
use super::objects::EffectKind;
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::foe::Foe;
use crate::game::pos::{PIXEL, Pos};

/// How far before a knight's middle a blow that it stops is seen to spark.
const SHIELD_OFFSET: i32 = 8 * PIXEL;

impl Tick<'_> {
    /// The half hearts that an ordinary hit takes in this room.
    pub(super) fn enemy_damage(&self) -> i32 {
        self.tuning.damage[self.tuning.rank(self.arena.strength)]
    }

    /// The same for a thrust, a charge or a slam.
    pub(super) fn heavy_damage(&self) -> i32 {
        self.enemy_damage() + self.tuning.heavy_bonus
    }

    /// Lets the hero's sword hurt what it touches.
    pub(super) fn cut(&mut self) {
        let hero = self.arena.hero;
        if hero.pose != Pose::Swinging || hero.pose_age >= self.tuning.cutting_ticks {
            return;
        }
        for index in 0..self.arena.enemies.len() {
            let enemy = self.arena.enemies[index];
            if enemy.flash > 0 || !enemy.is_in_sword_reach(hero.at, hero.facing, self.tuning) {
                continue;
            }
            if !enemy.guards(hero.facing) {
                self.wound(index, self.tuning.sword_damage[self.arena.bag.sword()], hero.facing);
            } else if hero.pose_age == 0 {
                self.glance_off(index, enemy.at + Pos::heading(enemy.facing, SHIELD_OFFSET));
            }
        }
        self.remove_dead_enemies();
    }

    pub(super) fn deflect(&mut self, at: Pos) {
        self.events.push(Event::Blocked);
        self.show(EffectKind::Spark, at);
    }

    /// Hurts an enemy with a blow that travels in `direction`. [`Tick::remove_dead_enemies`] must follow.
    pub(super) fn wound(&mut self, index: usize, damage: i32, direction: Direction) {
        let mut enemy = self.arena.enemies[index];
        if let Some(boss) = enemy.named_boss {
            return self.wound_named_boss(index, boss, damage);
        }
        if enemy.is_warded() {
            return self.deflect(enemy.at);
        }
        let was_enraged = enemy.is_enraged();
        if enemy.champion.is_some() {
            enemy.wound_champion(damage);
        } else {
            enemy.health -= damage;
        }
        enemy.flash = self.tuning.reel_ticks;
        let here = enemy.at.tile();
        let behind = here.step(direction);
        match enemy.foe {
            Foe::Boss => enemy.flash = self.tuning.boss_flash_ticks,
            Foe::Minion(Species::Bat) => {
                enemy.goal = if behind.is_within(self.site.floor.size()) { behind } else { here };
                enemy.begin(Act::Reeling, self.tuning.reel_ticks);
            }
            Foe::Minion(_) => {
                enemy.head_for(if self.tiles().is_open(behind) { behind } else { here });
                enemy.begin(Act::Reeling, self.tuning.reel_ticks);
            }
        }
        if enemy.health > 0 {
            self.events.push(if enemy.is_enraged() == was_enraged { Event::EnemyHit } else { Event::BossEnraged });
            self.show(EffectKind::Spark, enemy.at);
        }
        self.arena.enemies[index] = enemy;
    }

    /// Takes away the enemies that have no health left, and lets them drop something.
    pub(super) fn remove_dead_enemies(&mut self) {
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
    pub(super) fn hurt_hero_by_contact(&mut self) {
        if self.is_on_spikes() {
            let lingered = self.arena.hero.lingered.saturating_add(1);
            self.arena.hero.lingered = lingered;
            if lingered == 1 {
                self.events.push(Event::Spikes);
            } else if lingered > self.tuning.spike_ticks {
                self.harm(self.tuning.spike_damage, None);
            }
        }
        let hero = self.arena.hero.at;
        let hurts = |enemy: &&Enemy| enemy.touches(hero, self.tuning) || enemy.thrusts_at(hero, self.tuning);
        if let Some(enemy) = self.arena.enemies.iter().find(hurts) {
            let damage = if enemy.act == Act::Striking { self.heavy_damage() } else { self.enemy_damage() };
            self.harm(damage, Some(enemy.at));
        }
    }

    /// Hurts the hero, unless they are safe, and throws them away from `source`.
    pub(super) fn harm(&mut self, damage: i32, source: Option<Pos>) {
        let hero = &mut self.arena.hero;
        if hero.safe > 0 || self.arena.age <= self.tuning.safe_on_entry {
            return;
        }
        let damage = if self.arena.bag.has(Item::Armor) { self.tuning.through_armor(damage) } else { damage };
        let damage = damage.min(hero.health);
        hero.health -= damage;
        hero.safe = self.tuning.safe_after_hit;
        if let Some(source) = source
            && !matches!(hero.pose, Pose::Pushing(_))
        {
            hero.strike_pose(Pose::Reeling((hero.at - source).direction()));
        }
        self.events.push(Event::Hurt(damage));
    }
}
