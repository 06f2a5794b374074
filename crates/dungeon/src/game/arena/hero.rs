//! How the hero walks, pushes and uses things.
//!
//! The hero is on the tile under their middle. It moves along one axis at a time, and never onto what cannot be stood
//! on, so the tiles that a hero can get to are exactly those of the room rules.

use levelsmith_base::{Button, Direction, DoorKind, Item, Terrain, Tile};
use levelsmith_battle::FOOD_HEALTH;
use serde::{Deserialize, Serialize};

use super::{EffectKind, Exit, Notice, Turn};
use crate::game::Event;
use crate::game::ground::Push;
use crate::game::pad::Pad;
use crate::game::pos::{Pos, right_of};
use crate::game::tuning::TUNING;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hero {
    pub at: Pos,
    pub facing: Direction,
    /// In half hearts.
    pub health: i32,
    pub pose: Pose,
    /// Ticks since the pose began.
    pub pose_age: u16,
    /// Whether a bomb is held overhead.
    pub is_lifting: bool,
    /// Ticks left in which nothing hurts.
    pub safe: u16,
    /// Ticks spent on this tile of spikes.
    pub lingered: u16,
    /// A press of the sword that came while the hero was busy, and is not lost.
    pub(super) wants_swing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pose {
    Standing,
    Walking,
    /// Walking against something that has not given way.
    Leaning,
    /// Following a block onto this tile.
    Pushing(Tile),
    Swinging,
    Shooting,
    /// Thrown this way by a hit.
    Reeling(Direction),
}

impl Hero {
    pub(super) const fn new(tile: Tile, facing: Direction, health: i32) -> Self {
        Self {
            at: Pos::of(tile),
            facing,
            health,
            pose: Pose::Standing,
            pose_age: 0,
            is_lifting: false,
            safe: 0,
            lingered: 0,
            wants_swing: false,
        }
    }

    pub(super) fn strike_pose(&mut self, pose: Pose) {
        if self.pose != pose {
            (self.pose, self.pose_age) = (pose, 0);
        }
    }

    /// Whether the buttons steer.
    pub(crate) const fn is_free(&self) -> bool {
        matches!(self.pose, Pose::Standing | Pose::Walking | Pose::Leaning)
    }

    /// How far the hero is to the right of the middle of their row or column, when going in `direction`.
    pub(crate) fn drift(&self, direction: Direction) -> i32 {
        (self.at - Pos::of(self.at.tile())).across(direction)
    }
}

impl Turn<'_> {
    pub(super) fn move_hero(&mut self, pad: &Pad) -> Option<Exit> {
        let before = self.arena.hero.at.tile();
        if pad.is_pressed(Button::NextItem) && !self.arena.hero.is_lifting && self.arena.bag.equip_next() {
            self.events.push(Event::Cursor);
        }
        let hero = &mut self.arena.hero;
        hero.safe = hero.safe.saturating_sub(1);
        hero.pose_age = hero.pose_age.wrapping_add(1);
        hero.wants_swing |= pad.is_pressed(Button::Sword) && !matches!(hero.pose, Pose::Pushing(_));
        self.finish_pose();
        let exit = if self.arena.hero.is_free() { self.obey(pad) } else { None };
        if self.arena.hero.at.tile() != before {
            self.arena.hero.lingered = 0;
        }
        exit
    }

    fn finish_pose(&mut self) {
        let age = self.arena.hero.pose_age;
        let is_done = match self.arena.hero.pose {
            Pose::Standing | Pose::Walking | Pose::Leaning => false,
            Pose::Swinging => age >= TUNING.swing_ticks,
            Pose::Shooting => age >= TUNING.bow_ticks,
            Pose::Pushing(tile) => {
                self.arena.hero.at = self.arena.hero.at.approach(Pos::of(tile), TUNING.push_speed);
                self.arena.hero.at == Pos::of(tile)
            }
            Pose::Reeling(direction) => {
                (0..2).for_each(|_| self.shove(direction));
                age >= TUNING.knockback_ticks
            }
        };
        if is_done {
            self.arena.hero.strike_pose(Pose::Standing);
            self.release_doors();
        }
    }

    fn obey(&mut self, pad: &Pad) -> Option<Exit> {
        let hero = &mut self.arena.hero;
        if let Some(direction) = pad.direction().filter(|&direction| direction != hero.facing) {
            hero.facing = direction;
            hero.strike_pose(Pose::Standing);
        }
        let wants_swing = std::mem::take(&mut hero.wants_swing);
        if hero.is_lifting && (wants_swing || pad.is_pressed(Button::Item)) {
            self.throw_bomb();
        } else if wants_swing {
            hero.strike_pose(Pose::Swinging);
            self.events.push(Event::Swing);
        } else if pad.is_pressed(Button::Item) {
            return self.use_item();
        } else if let Some(direction) = pad.direction() {
            return self.walk(direction);
        } else {
            hero.strike_pose(Pose::Standing);
        }
        None
    }

    fn use_item(&mut self) -> Option<Exit> {
        let item = self.arena.bag.equipped?;
        self.arena.hero.strike_pose(Pose::Standing);
        match item {
            _ if self.arena.bag.ammunition(item) == Some(0) => {
                self.events.push(Event::Refused);
                self.tell(Notice::Spent(item));
            }
            Item::Bombs => {
                self.arena.hero.is_lifting = true;
                self.events.push(Event::BombLifted);
            }
            Item::Bow => self.shoot_arrow(),
            Item::Food => self.eat(),
            _ => return Some(Exit::Ray),
        }
        None
    }

    fn eat(&mut self) {
        let (hero, bag) = (&mut self.arena.hero, &mut self.arena.bag);
        if hero.health == bag.full_health() {
            self.events.push(Event::Refused);
            return self.tell(Notice::NotHungry);
        }
        hero.health = (hero.health + i32::from(FOOD_HEALTH)).min(bag.full_health());
        bag.leave(Item::Food, u32::from(bag.count(Item::Food)) - 1);
        self.events.push(Event::Healed);
        self.show(EffectKind::Glitter, self.arena.hero.at);
    }

    fn walk(&mut self, direction: Direction) -> Option<Exit> {
        let before = self.arena.hero.at.tile();
        let ahead = self.arena.hero.at + Pos::heading(direction, TUNING.hero_speed);
        let Some(to) = Some(ahead).filter(|&ahead| self.fits(ahead)).or_else(|| self.sidestep(direction)) else {
            self.lean(before.step(direction));
            return None;
        };
        self.arena.hero.at = to;
        self.arena.hero.strike_pose(Pose::Walking);
        // Only a step onto stairs takes them, so a hero who arrives on some stays.
        match to.tile() {
            tile if tile == before => None,
            tile if self.ground().is_stairs(tile) => self.site.stairs_at(tile).map(Exit::Stairs),
            tile => self.site.doorway_at(tile).map(Exit::Door),
        }
    }

    /// A step to the side that gets a hero round a corner or into a doorway, or squarely behind a block.
    fn sidestep(&self, direction: Direction) -> Option<Pos> {
        let hero = &self.arena.hero;
        let (tile, drift) = (hero.at.tile(), hero.drift(direction));
        let outwards = if drift > 0 { right_of(direction) } else { right_of(direction).opposite() };
        let (ahead, beside) = (tile.step(direction), tile.step(outwards));
        let is_keyhole = self.site.doorway_at(ahead).is_some_and(|side| self.site.doors[side as usize].is_some());
        let way = if self.admits(ahead) || is_keyhole || self.ground().allows(Push { from: ahead, direction }) {
            outwards.opposite()
        } else if self.ground().is_open(beside) && self.admits(beside.step(direction)) {
            outwards
        } else {
            return None;
        };
        let to = hero.at + Pos::heading(way, TUNING.hero_speed);
        (drift.abs() > TUNING.hero_speed && self.fits(to)).then_some(to)
    }

    /// Whether the hero's box may overlap `tile`.
    fn admits(&self, tile: Tile) -> bool {
        let is_open = |side| !self.arena.is_shut && self.arena.memory.door(self.site, side) == Some(DoorKind::Open);
        self.ground().terrain(tile).is_walkable() || self.site.doorway_at(tile).is_some_and(is_open)
    }

    /// A hero may always stay on a tile, and so can walk off an entrance that a broken level has put in a wall.
    fn fits(&self, at: Pos) -> bool {
        let corners = |Pos { x, y }: Pos| {
            let (near, far) = (-TUNING.hero_girth, TUNING.hero_girth - 1);
            [(near, near), (far, near), (near, far), (far, far)].map(|(dx, dy)| Pos { x: x + dx, y: y + dy }.tile())
        };
        corners(at).into_iter().all(|tile| self.admits(tile) || corners(self.arena.hero.at).contains(&tile))
    }

    /// A step that the hero does not choose, and which therefore never leaves the room.
    fn shove(&mut self, direction: Direction) {
        let from = self.arena.hero.at;
        let to = from + Pos::heading(direction, TUNING.hero_speed);
        if self.fits(to) && (to.tile() == from.tile() || self.ground().is_open(to.tile())) {
            self.arena.hero.at = to;
        }
    }

    fn lean(&mut self, against: Tile) {
        self.arena.hero.strike_pose(Pose::Leaning);
        let (age, direction) = (self.arena.hero.pose_age, self.arena.hero.facing);
        let push = Push { from: against, direction };
        if age >= TUNING.lean_ticks && self.ground().allows(push) {
            return self.push(push);
        }
        let Some(side) = self.site.doorway_at(against).filter(|_| !self.arena.is_shut) else { return };
        match self.arena.memory.door(self.site, side) {
            Some(DoorKind::Locked(keys)) if self.arena.bag.keys.contains(keys) => {
                self.arena.memory.opened = self.arena.memory.opened.with(side);
                self.events.push(Event::Unlocked);
                self.show(EffectKind::Glitter, Pos::of(against));
            }
            Some(DoorKind::Locked(keys)) if age == 0 => {
                self.events.push(Event::Refused);
                self.tell(Notice::MissingKeys(keys.without(self.arena.bag.keys)));
            }
            Some(DoorKind::Cracked) if age == TUNING.lean_ticks => self.tell(Notice::Cracked),
            _ => {}
        }
    }

    /// Nothing that moves stops a block: an enemy in its way is crushed, and a drop is swept out from under it.
    fn push(&mut self, push: Push) {
        self.arena.pushed.push(push);
        self.arena.hero.strike_pose(Pose::Pushing(push.from));
        self.events.push(Event::Pushed);
        if !std::mem::replace(&mut self.arena.memory.has_pushed, true) {
            self.events.push(Event::Secret);
        }
        self.arena.drops.iter_mut().filter(|drop| drop.at == push.to()).for_each(|drop| drop.at = push.from);
        self.arena.enemies.iter_mut().for_each(|enemy| enemy.make_way(push));
        self.bury();
    }

    /// Whether the hero stands on spikes, and is not just following a block off them.
    pub(super) fn is_on_spikes(&self) -> bool {
        let hero = &self.arena.hero;
        self.ground().terrain(hero.at.tile()) == Terrain::Spikes && !matches!(hero.pose, Pose::Pushing(_))
    }
}
