//! What the hero picks up.

use levelsmith_base::{Direction, DoorKind, Item, Terrain, Tile};
use serde::{Deserialize, Serialize};

use super::{EffectKind, Enemy, Exit, Foe, Notice, Pose, Turn};
use crate::game::Event;
use crate::game::area::Area;
use crate::game::pos::Pos;
use crate::game::site::{Fixture, FixtureKind};
use crate::game::tuning::TUNING;

/// A drop is left alone for this long, so that it is seen before it is taken.
const SETTLING_TICKS: u16 = 12;

/// Something that lies in a room until the hero takes it or leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drop {
    pub kind: DropKind,
    pub at: Tile,
    pub age: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DropKind {
    Heart,
    Coin,
    /// The boss's coins.
    Purse,
    Bombs,
    Arrows,
}

impl Turn<'_> {
    pub(super) fn collect(&mut self) -> Option<Exit> {
        let hero = self.arena.hero.at;
        let is_near = |tile: Tile| (Pos::of(tile) - hero).span() <= TUNING.pickup_reach;
        if let Some(index) = self.arena.drops.iter().position(|drop| drop.age >= SETTLING_TICKS && is_near(drop.at)) {
            let drop = self.arena.drops.remove(index);
            self.take_drop(drop.kind);
        }
        let is_prize = |(number, fixture): &(u32, &Fixture)| {
            !matches!(fixture.kind, FixtureKind::Enemy(_))
                && is_near(fixture.at)
                && !self.arena.memory.gone.contains(number)
        };
        let (number, &Fixture { at, kind }) = (0..).zip(&self.site.fixtures).find(is_prize)?;
        self.arena.memory.gone.push(number);
        self.show(EffectKind::Glitter, Pos::of(at));
        match kind {
            FixtureKind::Key(color) => {
                self.arena.bag.keys = self.arena.bag.keys.with(color);
                self.events.push(Event::KeyFound(color));
                self.tell(Notice::Key(color));
            }
            FixtureKind::Item(item) => {
                item.into_iter().for_each(|item| self.arena.bag.add(item));
                if item == Some(Item::HeartContainer) {
                    self.arena.hero.health = self.arena.bag.full_health();
                }
                self.events.push(Event::ItemFound(item));
                self.tell(Notice::Item(at, item));
            }
            FixtureKind::Chalice => return Some(Exit::Chalice),
            FixtureKind::Enemy(_) => {}
        }
        None
    }

    fn take_drop(&mut self, kind: DropKind) {
        let (hero, bag) = (&mut self.arena.hero, &mut self.arena.bag);
        match kind {
            DropKind::Heart => hero.health = (hero.health + 2).min(bag.full_health()),
            DropKind::Coin => bag.coins = bag.coins.saturating_add(1),
            DropKind::Purse => bag.coins = bag.coins.saturating_add(TUNING.boss_coins),
            DropKind::Bombs => bag.add_bombs(TUNING.bombs[1]),
            DropKind::Arrows => bag.add_arrows(TUNING.arrows[1]),
        }
        self.events.push(match kind {
            DropKind::Heart => Event::Healed,
            DropKind::Coin | DropKind::Purse => Event::Coin,
            DropKind::Bombs | DropKind::Arrows => Event::Ammunition,
        });
    }

    pub(super) fn drop_spoils(&mut self, enemy: &Enemy) {
        let tile = enemy.at.tile();
        if enemy.foe == Foe::Boss {
            return [DropKind::Purse, DropKind::Heart, DropKind::Heart]
                .into_iter()
                .for_each(|kind| self.put(kind, tile));
        }
        let (health, bag) = (self.arena.hero.health, &self.arena.bag);
        let heart_odds = TUNING.heart_odds[usize::from(health * 3 <= bag.full_health())];
        let chances = [
            (DropKind::Heart, health < bag.full_health(), heart_odds),
            (DropKind::Bombs, bag.has(Item::Bombs) && bag.bombs < TUNING.bombs[2], TUNING.ammunition_odds),
            (DropKind::Arrows, bag.has(Item::Bow) && bag.arrows < TUNING.arrows[2], TUNING.ammunition_odds),
            (DropKind::Coin, true, TUNING.coin_odds),
        ];
        let chance = &mut self.arena.chance;
        if let Some((kind, ..)) = chances.into_iter().find(|&(_, is_wanted, odds)| is_wanted && chance.odds(odds, 100))
        {
            self.put(kind, tile);
        }
    }

    /// The tiles that the hero can walk to. Stairs are in the way even while they are shut, as they will open.
    fn at_hand(&self) -> Area {
        self.ground().open().minus(&self.site.stair_tiles).flood(self.arena.hero.at.tile())
    }

    /// Lays a drop on the tile nearest to `near` that the hero can walk to, and which is best free and harmless.
    fn put(&mut self, kind: DropKind, near: Tile) {
        let (ground, hero) = (self.ground(), self.arena.hero.at.tile());
        let is_awkward =
            |tile: Tile| ground.terrain(tile) == Terrain::Spikes || self.arena.drops.iter().any(|drop| drop.at == tile);
        let reached = self.at_hand().minus(&self.site.stair_tiles);
        let at = reached.tiles().min_by_key(|&tile| tile.steps_to(near) + 3 * u32::from(is_awkward(tile)));
        self.arena.drops.push(Drop { kind, at: at.unwrap_or(hero), age: 0 });
    }

    /// Gives a hero who has spent every bomb more: where they were found, and before a cracked wall in a cleared room.
    pub(super) fn offer_bombs(&mut self) {
        let arena = &*self.arena;
        if arena.bag.bombs > 0 || !arena.bombs.is_empty() || !arena.bag.has(Item::Bombs) {
            return;
        }
        let mut offered = arena.drops.iter().filter(|drop| drop.kind == DropKind::Bombs);
        let is_cache = |(number, fixture): &(u32, &Fixture)| {
            fixture.kind == FixtureKind::Item(Some(Item::Bombs))
                && arena.memory.gone.contains(number)
                && offered.clone().all(|drop| drop.at != fixture.at)
        };
        let is_cracked = |&side: &Direction| arena.memory.door(self.site, side) == Some(DoorKind::Cracked);
        if let Some((_, cache)) = (0..).zip(&self.site.fixtures).find(is_cache) {
            self.arena.drops.push(Drop { kind: DropKind::Bombs, at: cache.at, age: 0 });
        } else if arena.enemies.is_empty()
            && let Some(side) = Direction::ALL.into_iter().find(is_cracked)
            && !matches!(arena.hero.pose, Pose::Pushing(_))
            && !offered.any(|drop| self.at_hand().has(drop.at))
        {
            self.put(DropKind::Bombs, self.site.doorstep(side).step(side.opposite()));
        }
    }
}
