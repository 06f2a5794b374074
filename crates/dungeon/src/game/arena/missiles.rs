//! Arrows, spells and bombs.

use levelsmith_base::{Direction, DoorKind, Item};

use super::enemy::Enemy;
use super::hero::Pose;
use super::objects::{Bomb, EffectKind, Shot, ShotKind};
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::pos::{Pos, TILE};

impl Tick<'_> {
    pub(super) fn shoot(&mut self, kind: ShotKind, at: Pos, velocity: Pos) {
        self.arena.shots.push(Shot { kind, at, velocity });
    }

    /// Shoots fire at `aim`, and `wing` more shots on each side of it.
    pub(super) fn shoot_fan(&mut self, from: Pos, aim: Pos, wing: i32, speed: i32) {
        let aim = aim.with_length(TILE);
        for place in -wing..=wing {
            let sideways = |length: i32| length * place * self.tuning.volley_spread / TILE;
            let heading = aim + Pos { x: sideways(-aim.y), y: sideways(aim.x) };
            self.shoot(ShotKind::Fire, from, heading.with_length(speed));
        }
        self.events.push(Event::Spell);
    }

    pub(super) fn shoot_arrow(&mut self) {
        self.arena.bag.arrows -= 1;
        self.arena.hero.strike_pose(Pose::Shooting);
        self.shoot(ShotKind::Arrow, self.arena.hero.at, Pos::heading(self.arena.hero.facing, self.tuning.arrow_speed));
        self.events.push(Event::Arrow);
    }

    /// A bomb flies over water but does not land in it, and comes down before a wall.
    pub(super) fn throw_bomb(&mut self) {
        let hero = self.arena.hero;
        let tiles = self.tiles();
        let flight = tiles.line(hero.at.tile(), hero.facing).take(self.tuning.throw_tiles);
        let lands_on = flight.filter(|&tile| tiles.terrain(tile).is_walkable()).last().unwrap_or(hero.at.tile());
        self.arena.bombs.push(Bomb { at: hero.at, lands_at: Pos::of(lands_on), fuse: self.tuning.fuse_ticks });
        self.arena.bag.bombs = self.arena.bag.bombs.saturating_sub(1);
        self.arena.hero.is_lifting = false;
        self.events.push(Event::BombThrown);
    }

    pub(super) fn move_shots(&mut self) {
        for mut shot in std::mem::take(&mut self.arena.shots) {
            shot.at = shot.at + shot.velocity;
            if self.tiles().is_tall(shot.at.tile()) {
                self.show(EffectKind::Spark, shot.at - shot.velocity);
                continue;
            }
            let has_hit = match shot.kind {
                ShotKind::Arrow => self.hits_eye(&shot) || self.hits_enemy(&shot),
                ShotKind::Bolt | ShotKind::Spell | ShotKind::Fire => self.hits_hero(&shot),
            };
            if !has_hit {
                self.arena.shots.push(shot);
            }
        }
        self.remove_dead_enemies();
    }

    fn hits_enemy(&mut self, shot: &Shot) -> bool {
        let is_hit = |enemy: &Enemy| {
            enemy.is_solid() && (enemy.at - shot.at).span() < enemy.build_in(self.tuning).body + self.tuning.shot_body
        };
        let Some(index) = self.arena.enemies.iter().position(is_hit) else { return false };
        let direction = shot.velocity.direction();
        if self.use_weakness(index, Item::Bow) {
            return true;
        }
        if self.arena.enemies[index].guards(direction) {
            self.glance_off(index, shot.at);
        } else {
            self.wound(index, self.tuning.arrow_damage, direction);
        }
        true
    }

    fn hits_hero(&mut self, shot: &Shot) -> bool {
        let hero = self.arena.hero;
        if (hero.at - shot.at).span() >= self.tuning.hero_body + self.tuning.shot_body {
            return false;
        }
        if self.throws_back(shot) {
            return true;
        }
        let is_shielded = self.arena.bag.has(Item::Shield) && shot.velocity.direction() == hero.facing.opposite();
        if is_shielded {
            self.deflect(shot.at);
        } else {
            self.harm(self.enemy_damage(), Some(hero.at - shot.velocity));
        }
        true
    }

    pub(super) fn move_bombs(&mut self) {
        for bomb in &mut self.arena.bombs {
            bomb.at = bomb.at.approach(bomb.lands_at, self.tuning.throw_speed);
            bomb.fuse = bomb.fuse.saturating_sub(1);
        }
        while let Some(index) = self.arena.bombs.iter().position(|bomb| bomb.fuse == 0) {
            let bomb = self.arena.bombs.remove(index);
            self.explode(bomb.at);
        }
    }

    /// The blast spares the hero, who may have no room to run from it.
    fn explode(&mut self, at: Pos) {
        self.events.push(Event::Explosion);
        self.show(EffectKind::Blast, at);
        for index in 0..self.arena.enemies.len() {
            let enemy = self.arena.enemies[index];
            if enemy.is_solid()
                && (enemy.at - at).length() <= self.tuning.blast_radius + enemy.build_in(self.tuning).body
            {
                self.wound(index, self.tuning.blast_damage, (enemy.at - at).direction());
            }
        }
        self.remove_dead_enemies();
        for side in Direction::ALL {
            let wall = Pos::of(self.site.doorstep(side).step(side));
            let is_cracked = self.arena.memory.door(self.site, side) == Some(DoorKind::Cracked);
            if is_cracked && (wall - at).length() <= self.tuning.blast_radius + TILE / 2 {
                self.arena.memory.open(side);
                self.events.push(Event::Secret);
                self.show(EffectKind::Puff, wall);
            }
        }
    }
}
