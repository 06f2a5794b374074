//! How all enemies move, and look for the hero.

use levelsmith_base::{Direction, Tile, TileSet};
use smallvec::SmallVec;

use super::enemy::{Act, Enemy};
use super::tick::Tick;
use crate::game::foe::Foe;
use crate::game::pos::{Pos, TILE};

impl Tick<'_> {
    pub(super) fn move_enemies(&mut self) {
        for index in 0..self.arena.enemies.len() {
            if self.move_named_boss(index) || self.play_trick(index) {
                continue;
            }
            let enemy = &mut self.arena.enemies[index];
            enemy.wait = enemy.wait.saturating_sub(1);
            enemy.flash = enemy.flash.saturating_sub(1);
            enemy.cooldown = enemy.cooldown.saturating_sub(1);
            enemy.at = enemy.at.approach(Pos::of(enemy.goal), enemy.speed(self.tuning));
            if enemy.wait == 0 && enemy.at == Pos::of(enemy.goal) {
                let mut enemy = *enemy;
                match enemy.foe {
                    Foe::Minion(species) => self.decide(&mut enemy, species),
                    Foe::Boss => self.decide_boss(&mut enemy),
                }
                self.arena.enemies[index] = enemy;
            }
        }
    }

    /// Whether an enemy may step onto `tile`: they keep to the floor, and out of each other's way.
    pub(super) fn is_vacant(&self, tile: Tile) -> bool {
        self.tiles().is_open(tile) && self.arena.enemies.iter().all(|other| other.goal != tile)
    }

    pub(super) fn wander(&mut self, enemy: &mut Enemy) {
        let tuning = self.tuning;
        // One that kept walking into the hazards would clear its room for the hero.
        let is_safe = |tile| !self.is_marked(tile) || self.is_marked(enemy.goal);
        let is_free = |&way: &Direction| self.is_vacant(enemy.goal.step(way)) && is_safe(enemy.goal.step(way));
        let free: SmallVec<[Direction; 4]> = Direction::ALL.into_iter().filter(is_free).collect();
        let chance = &mut self.arena.chance;
        let Some(&any) = chance.pick(&free) else { return enemy.begin(Act::Resting, tuning.hemmed_in_ticks) };
        if enemy.act == Act::Walking && chance.odds(1, tuning.rest_one_in) {
            enemy.begin(Act::Resting, tuning.rest.draw(chance));
        } else if free.contains(&enemy.facing) && chance.odds(1, tuning.straight_on_one_in) {
            enemy.step(enemy.facing, Act::Walking);
        } else {
            enemy.step(any, Act::Walking);
        }
    }

    /// Takes a step on a shortest walk to the hero, or wanders if there is none.
    pub(super) fn hunt(&mut self, enemy: &mut Enemy) {
        let hero = self.arena.hero.at;
        match self.tiles().open().first_step(enemy.goal, TileSet::of(hero.tile()), (hero - enemy.at).direction()) {
            Some(direction) if self.is_vacant(enemy.goal.step(direction)) => enemy.step(direction, Act::Hunting),
            _ => self.wander(enemy),
        }
    }

    pub(super) fn sees_hero(&self, enemy: &Enemy) -> bool {
        let hero = self.arena.hero.at;
        (hero - enemy.at).length() <= self.tuning.sight && self.tiles().is_clear(enemy.at, hero)
    }

    /// The direction of a hero who is in the enemy's row or column, with nothing tall between, and how far that is.
    pub(super) fn lined_up(&self, enemy: &Enemy) -> Option<(Direction, i32)> {
        let offset = self.arena.hero.at - enemy.at;
        let direction = offset.direction();
        let distance = offset.along(direction);
        let is_in_line = offset.across(direction).abs() <= TILE / 2
            && self.tiles().is_clear(enemy.at, enemy.at + Pos::heading(direction, distance));
        if is_in_line { Some((direction, distance)) } else { None }
    }
}
