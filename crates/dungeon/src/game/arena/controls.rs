//! What the buttons make the hero do.

use levelsmith_base::{Button, Item};

use super::hero::Pose;
use super::objects::{EffectKind, Notice};
use super::tick::{Interruption, Tick};
use crate::game::event::Event;
use crate::game::pad::Pad;
use crate::game::pos::Pos;

impl Tick<'_> {
    pub(super) fn move_hero(&mut self, pad: &Pad) -> Option<Interruption> {
        let before = self.arena.hero.at.tile();
        if pad.is_pressed(Button::NextItem) && !self.arena.hero.is_lifting && self.arena.bag.equip_next() {
            self.events.push(Event::Cursor);
        }
        let hero = &mut self.arena.hero;
        hero.safe = hero.safe.saturating_sub(1);
        hero.pose_age = hero.pose_age.wrapping_add(1);
        hero.wants_swing |= pad.is_pressed(Button::Sword) && !matches!(hero.pose, Pose::Pushing(_));
        self.finish_pose();
        let interruption = if self.arena.hero.is_free() { self.obey(pad) } else { None };
        if self.arena.hero.at.tile() != before {
            self.arena.hero.lingered = 0;
        }
        interruption
    }

    fn finish_pose(&mut self) {
        let age = self.arena.hero.pose_age;
        let is_done = match self.arena.hero.pose {
            Pose::Standing | Pose::Walking | Pose::Leaning => false,
            Pose::Swinging => age >= self.tuning.swing_ticks,
            Pose::Shooting => age >= self.tuning.bow_ticks,
            Pose::Pushing(tile) => {
                self.arena.hero.at = self.arena.hero.at.approach(Pos::of(tile), self.tuning.push_speed);
                self.arena.hero.at == Pos::of(tile)
            }
            Pose::Reeling(direction) => {
                for _ in 0..self.tuning.knockback_steps {
                    self.shove(direction);
                }
                age >= self.tuning.knockback_ticks
            }
        };
        if is_done {
            self.arena.hero.strike_pose(Pose::Standing);
            self.release_doors();
        }
    }

    fn obey(&mut self, pad: &Pad) -> Option<Interruption> {
        let hero = &mut self.arena.hero;
        if let Some(direction) = pad.direction()
            && direction != hero.facing
        {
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

    fn use_item(&mut self) -> Option<Interruption> {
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
            Item::Lighter => self.strike_lighter(),
            Item::TapeMeasurer => self.shoot_tape(),
            Item::Food => self.eat(),
            Item::RpgBoy => return Some(Interruption::Ray),
            _ => unreachable!("{item} is no equipment"),
        }
        None
    }

    fn eat(&mut self) {
        let hero = &mut self.arena.hero;
        let bag = &mut self.arena.bag;
        if hero.health == bag.full_health() {
            self.events.push(Event::Refused);
            return self.tell(Notice::NotHungry);
        }
        hero.health = (hero.health + self.tuning.food_health).min(bag.full_health());
        bag.set_count(Item::Food, u32::from(bag.count(Item::Food)) - 1, self.tuning);
        self.events.push(Event::Healed);
        self.show(EffectKind::Glitter, self.arena.hero.at);
    }
}
