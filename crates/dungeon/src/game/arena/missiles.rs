//! Arrows, spells and bombs.

use levelsmith_base::{Direction, DoorKind, Item};
use serde::{Deserialize, Serialize};

use super::{EffectKind, Enemy, Pose, Turn};
use crate::game::Event;
use crate::game::pos::{PIXEL, Pos, TILE};
use crate::game::tuning::TUNING;

const SHOT_BODY: i32 = 3 * PIXEL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    pub kind: ShotKind,
    pub at: Pos,
    pub velocity: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShotKind {
    /// The hero's.
    Arrow,
    /// An archer's.
    Bolt,
    /// A wizard's.
    Spell,
    /// The boss's.
    Fire,
}

/// A bomb that has been thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bomb {
    pub at: Pos,
    pub lands_at: Pos,
    /// Ticks until it goes off.
    pub fuse: u16,
}

impl Turn<'_> {
    pub(super) fn shoot(&mut self, kind: ShotKind, at: Pos, velocity: Pos) {
        self.arena.shots.push(Shot { kind, at, velocity });
    }

    pub(super) fn shoot_arrow(&mut self) {
        self.arena.bag.arrows -= 1;
        self.arena.hero.strike_pose(Pose::Shooting);
        self.shoot(ShotKind::Arrow, self.arena.hero.at, Pos::heading(self.arena.hero.facing, TUNING.arrow_speed));
        self.events.push(Event::Arrow);
    }

    /// A bomb flies over water but does not land in it, and comes down before a wall.
    pub(super) fn throw_bomb(&mut self) {
        let (hero, ground) = (self.arena.hero, self.ground());
        let flight = ground.line(hero.at.tile(), hero.facing).take(TUNING.throw_tiles);
        let lands_on = flight.filter(|&tile| ground.terrain(tile).is_walkable()).last().unwrap_or(hero.at.tile());
        self.arena.bombs.push(Bomb { at: hero.at, lands_at: Pos::of(lands_on), fuse: TUNING.fuse_ticks });
        self.arena.bag.bombs = self.arena.bag.bombs.saturating_sub(1);
        self.arena.hero.is_lifting = false;
        self.events.push(Event::BombThrown);
    }

    pub(super) fn move_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.arena.shots);
        shots.retain_mut(|shot| {
            shot.at = shot.at + shot.velocity;
            if self.ground().is_tall(shot.at.tile()) {
                self.show(EffectKind::Spark, shot.at - shot.velocity);
                return false;
            }
            !if shot.kind == ShotKind::Arrow { self.hits_enemy(shot) } else { self.hits_hero(shot) }
        });
        self.arena.shots = shots;
        self.bury();
    }

    fn hits_enemy(&mut self, shot: &Shot) -> bool {
        let is_hit = |enemy: &Enemy| enemy.is_solid() && (enemy.at - shot.at).span() < enemy.build().body + SHOT_BODY;
        let Some(index) = self.arena.enemies.iter().position(is_hit) else { return false };
        let direction = shot.velocity.direction();
        if self.arena.enemies[index].guards(direction) {
            self.deflect(shot.at);
        } else {
            self.wound(index, TUNING.arrow_damage, direction);
        }
        true
    }

    fn hits_hero(&mut self, shot: &Shot) -> bool {
        let hero = self.arena.hero;
        if (hero.at - shot.at).span() >= TUNING.hero_body + SHOT_BODY {
            return false;
        }
        let is_shielded = self.arena.bag.has(Item::Shield) && shot.velocity.direction() == hero.facing.opposite();
        if is_shielded {
            self.deflect(shot.at);
        } else {
            self.harm(self.arena.enemy_damage(), Some(hero.at - shot.velocity));
        }
        true
    }

    pub(super) fn move_bombs(&mut self) {
        for bomb in &mut self.arena.bombs {
            bomb.at = bomb.at.approach(bomb.lands_at, TUNING.throw_speed);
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
            if enemy.is_solid() && (enemy.at - at).length() <= TUNING.blast_radius + enemy.build().body {
                self.wound(index, TUNING.blast_damage, (enemy.at - at).direction());
            }
        }
        self.bury();
        for side in Direction::ALL {
            let wall = Pos::of(self.site.doorstep(side).step(side));
            let is_cracked = self.arena.memory.door(self.site, side) == Some(DoorKind::Cracked);
            if is_cracked && (wall - at).length() <= TUNING.blast_radius + TILE / 2 {
                self.arena.memory.opened = self.arena.memory.opened.with(side);
                self.events.push(Event::Secret);
                self.show(EffectKind::Puff, wall);
            }
        }
    }
}
