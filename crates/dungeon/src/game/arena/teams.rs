//! How enemies help each other, in the revisions that have teamwork.
//!
//! Each move answers whether it was made. An enemy that is alone makes none, so the last of a group fights as its species
//! does, and none of them is faster than the hero, who can always close in.

use levelsmith_base::{Direction, Species, Tile, TileSet};

use super::enemy::{Act, Enemy};
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::foe::Foe;
use crate::game::pos::Pos;

impl Tick<'_> {
    /// The enemies of any of `species`, but for the one with `number`.
    fn allies(&self, number: u32, species: &[Species]) -> impl Iterator<Item = &Enemy> {
        let is_ally = move |other: &&Enemy| species.iter().any(|&it| other.foe == Foe::Minion(it));
        self.arena.enemies.iter().filter(move |other| other.number != number).filter(is_ally)
    }

    /// Takes a step over `floor` towards the nearest of `goals`, if the way is free.
    fn step_towards(&self, enemy: &mut Enemy, floor: TileSet, goals: TileSet, act: Act) -> bool {
        let Some(direction) = floor.first_step(enemy.goal, goals, enemy.facing) else { return false };
        let next = enemy.goal.step(direction);
        let is_free = self.is_vacant(next) && !self.is_marked(next);
        if is_free {
            enemy.step(direction, act);
        }
        is_free
    }

    /// A skeleton that has just seen the hero sets the others hunting, wherever they are in the room.
    pub(super) fn raise_alarm(&mut self, skeleton: &Enemy) {
        if self.tuning.teamwork.is_none() {
            return;
        }
        let build = &self.tuning.skeleton;
        let mut is_heard = false;
        for other in &mut self.arena.enemies {
            let is_idle = other.cooldown == 0 && matches!(other.act, Act::Resting | Act::Walking);
            if other.number != skeleton.number && other.foe == skeleton.foe && is_idle {
                other.cooldown = build.cooldown;
                other.begin(Act::Startled, build.windup);
                is_heard = true;
            }
        }
        if is_heard {
            self.events.push(Event::Alarm);
        }
    }

    /// A skeleton leaves the hero's front to a nearer one, and makes for another side.
    pub(super) fn flank(&self, skeleton: &mut Enemy) -> bool {
        let Some(teamwork) = &self.tuning.teamwork else { return false };
        let hero = self.arena.hero.at.tile();
        let rank = |enemy: &Enemy| (enemy.goal.steps_to(hero), enemy.number);
        let Some(leader) = self.allies(skeleton.number, &[Species::Skeleton]).min_by_key(|it| rank(it)) else {
            return false;
        };
        if rank(skeleton) < rank(leader) {
            return false;
        }
        let front = (leader.at - self.arena.hero.at).direction();
        let mut sides = TileSet::default();
        for side in Direction::ALL.into_iter().filter(|&side| side != front) {
            let (dx, dy) = side.offset();
            let steps = teamwork.flanking_steps as i32;
            sides.insert(hero.shifted(dx * steps, dy * steps));
        }
        if sides.contains(skeleton.goal) || skeleton.goal.steps_to(hero) < teamwork.flanking_steps {
            return false;
        }
        let floor = self.tiles().open() - TileSet::of(hero).neighbors().with(hero);
        self.step_towards(skeleton, floor, sides & floor, Act::Hunting)
    }

    /// A knight stands on the hero's way to the nearest archer or wizard, with its shield to the hero.
    pub(super) fn guard(&self, knight: &mut Enemy) -> bool {
        let Some(teamwork) = &self.tuning.teamwork else { return false };
        let hero = self.arena.hero.at;
        // A wizard who is far off is about to blink to the hero's side of the room, and the knight would be left behind.
        let stays = |ward: &&Enemy| {
            ward.foe == Foe::Minion(Species::Archer)
                || ward.goal.steps_to(hero.tile()) as usize <= self.tuning.farthest_blink
        };
        let wards = self.allies(knight.number, &[Species::Archer, Species::Wizard]).filter(stays);
        let Some(ward) = wards.min_by_key(|ward| ward.goal.steps_to(knight.goal)) else { return false };
        if knight.goal.steps_to(hero.tile()) <= teamwork.challenge_steps {
            return false;
        }
        let floor = self.tiles().open();
        let mut post = ward.goal;
        for _ in 0..teamwork.guarding_steps {
            let towards_hero = (hero - Pos::of(post)).direction();
            let Some(step) = floor.first_step(post, TileSet::of(hero.tile()), towards_hero) else { return false };
            post = post.step(step);
        }
        if post != knight.goal {
            return self.step_towards(knight, floor - TileSet::of(ward.goal), TileSet::of(post), Act::Hunting);
        }
        knight.facing = (hero - knight.at).direction();
        knight.begin(Act::Resting, teamwork.holding_ticks);
        true
    }

    /// An archer leaves close fighting to the others: it backs away, and finds a row or a column to shoot along.
    pub(super) fn keep_distance(&self, archer: &mut Enemy) -> bool {
        let Some(teamwork) = &self.tuning.teamwork else { return false };
        if self.allies(archer.number, &[Species::Slime, Species::Skeleton, Species::Knight]).next().is_none() {
            return false;
        }
        let hero = self.arena.hero.at;
        let tiles = self.tiles();
        let lines =
            Direction::ALL.into_iter().flat_map(|side| tiles.line(hero.tile(), side).skip(teamwork.shy_steps as usize));
        let stands = lines.collect::<TileSet>() & tiles.open();
        if stands.contains(archer.goal) {
            archer.facing = (hero - archer.at).direction();
            archer.begin(Act::Resting, teamwork.holding_ticks);
            return true;
        }
        let too_near = TileSet::of(hero.tile()).neighbors().with(hero.tile());
        self.step_towards(archer, (tiles.open() - too_near).with(archer.goal), stands, Act::Walking)
    }

    /// Keeps those of a wizard's `choices` that lie behind a knight, if any does.
    pub(super) fn prefer_shelter(&self, wizard: &Enemy, choices: &mut Vec<Tile>) {
        let Some(teamwork) = &self.tuning.teamwork else { return };
        let hero = self.arena.hero.at.tile();
        let is_sheltered = |tile: &Tile| {
            self.allies(wizard.number, &[Species::Knight]).any(|knight| {
                knight.goal.steps_to(*tile) <= teamwork.sheltering_steps
                    && knight.goal.steps_to(hero) < tile.steps_to(hero)
            })
        };
        if choices.iter().any(is_sheltered) {
            choices.retain(is_sheltered);
        }
    }
}
