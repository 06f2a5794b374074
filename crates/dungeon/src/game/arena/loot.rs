//! What the hero picks up.

use levelsmith_base::{Direction, DoorKind, Item, Terrain, Tile, TileSet};

use super::enemy::Enemy;
use super::hero::Pose;
use super::objects::{Drop, DropKind, EffectKind, GateNotice, Notice};
use super::tick::{Interruption, Tick};
use crate::game::event::Event;
use crate::game::foe::Foe;
use crate::game::pos::Pos;
use crate::game::site::{Fixture, FixtureKind};

impl Tick<'_> {
    /// Takes a drop and a fixture, if the hero touches one.
    pub(super) fn collect(&mut self) -> Option<Interruption> {
        let tuning = self.tuning;
        let hero = self.arena.hero.at;
        let is_near = |tile: Tile| (Pos::of(tile) - hero).span() <= tuning.pickup_reach;
        let is_ready = |drop: &Drop| drop.age >= tuning.settling_ticks && is_near(drop.at);
        if let Some(index) = self.arena.drops.iter().position(is_ready) {
            let drop = self.arena.drops.remove(index);
            self.take_drop(drop.kind);
        }
        let is_touched = |(number, fixture): &(u32, Fixture)| {
            !matches!(fixture.kind, FixtureKind::Enemy(_))
                && is_near(fixture.at)
                && !self.arena.memory.gone.contains(number)
                && !self.arena.bag.hides_fixture(self.site, *number)
        };
        let touched = || self.site.numbered_fixtures().filter(is_touched);
        let (_, first) = touched().next()?;
        if let Some((number, fixture)) = touched().find(|&(number, _)| self.arena.bag.can_take(self.site, number)) {
            let before = self.arena.bag.clone();
            let interruption = self.take_fixture(number, fixture);
            self.reveal(&before);
            return interruption;
        }
        // What the hero leans on has more to say.
        if self.arena.hero.pose != Pose::Leaning {
            self.refuse(GateNotice::ShutIn(first.at));
        }
        None
    }

    fn take_fixture(&mut self, number: u32, Fixture { at, kind }: Fixture) -> Option<Interruption> {
        self.arena.memory.gone.push(number);
        if let Some(name) = self.site.counted_name(number) {
            self.arena.bag.belongings.take(name);
        }
        if self.site.needs_of(number).is_some() && !self.site.is_hidden(number) {
            self.events.push(Event::Released);
        }
        self.show(EffectKind::Glitter, Pos::of(at));
        match kind {
            FixtureKind::Key(color) => {
                self.arena.bag.keys = self.arena.bag.keys.with(color);
                self.events.push(Event::KeyFound(color));
                self.tell(Notice::Key(color));
            }
            FixtureKind::Item(item) => {
                if let Some(item) = item {
                    self.arena.bag.add(item, self.tuning);
                }
                if item == Some(Item::HeartContainer) {
                    self.arena.hero.health = self.arena.bag.full_health();
                }
                self.events.push(Event::ItemFound(item));
                self.tell(Notice::Item(at, item));
            }
            FixtureKind::Chalice => return Some(Interruption::Chalice),
            FixtureKind::Enemy(_) => {}
        }
        None
    }

    fn take_drop(&mut self, kind: DropKind) {
        let Self { arena, tuning, .. } = self;
        let bag = &mut arena.bag;
        match kind {
            DropKind::Heart => arena.hero.health = (arena.hero.health + tuning.heart_health).min(bag.full_health()),
            DropKind::Coin => bag.coins = bag.coins.saturating_add(1),
            DropKind::Purse => bag.coins = bag.coins.saturating_add(tuning.boss_coins),
            DropKind::Bombs => bag.add_bombs(tuning.bomb_supply().dropped, tuning),
            DropKind::Arrows => bag.add_arrows(tuning.arrow_supply().dropped, tuning),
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
            self.put(DropKind::Purse, tile);
            for _ in 0..self.tuning.boss_hearts {
                self.put(DropKind::Heart, tile);
            }
        } else if enemy.champion.is_some() {
            self.reward_for_champion(enemy);
        } else if let Some(kind) = self.draw_drop() {
            self.put(kind, tile);
        }
    }

    /// What a minion leaves, if anything. Only what the hero can use is drawn for.
    fn draw_drop(&mut self) -> Option<DropKind> {
        let tuning = self.tuning;
        let health = self.arena.hero.health;
        let bag = &self.arena.bag;
        let [percent_when_hurt, percent_when_nearly_dead] = tuning.heart_odds;
        let is_nearly_dead = health * tuning.nearly_dead_divisor <= bag.full_health();
        let usual_percent = if is_nearly_dead { percent_when_nearly_dead } else { percent_when_hurt };
        let heart_percent = usual_percent * tuning.hearts_by_rank[tuning.rank(self.arena.strength)] / 100;
        let wants_bombs = bag.has(Item::Bombs) && bag.bombs < tuning.bomb_supply().most;
        let wants_arrows = bag.has(Item::Bow) && bag.arrows < tuning.arrow_supply().most;
        let chance = &mut self.arena.chance;
        if health < bag.full_health() && chance.odds(heart_percent, 100) {
            Some(DropKind::Heart)
        } else if wants_bombs && chance.odds(tuning.ammunition_odds, 100) {
            Some(DropKind::Bombs)
        } else if wants_arrows && chance.odds(tuning.ammunition_odds, 100) {
            Some(DropKind::Arrows)
        } else if chance.odds(tuning.coin_odds, 100) {
            Some(DropKind::Coin)
        } else {
            None
        }
    }

    /// The tiles that the hero can walk to. Stairs are in the way even while they are shut, as they will open.
    pub(super) fn tiles_hero_can_reach(&self) -> TileSet {
        (self.tiles().open() - self.site.stair_tiles).flood(self.arena.hero.at.tile())
    }

    /// Lays a drop on the tile nearest to `near` that the hero can walk to, and which is best free and harmless.
    pub(super) fn put(&mut self, kind: DropKind, near: Tile) {
        let cost = |&tile: &Tile| {
            let is_taken = self.arena.drops.iter().any(|drop| drop.at == tile);
            let is_awkward = is_taken || self.tiles().terrain(tile) == Terrain::Spikes;
            tile.steps_to(near) + if is_awkward { self.tuning.awkward_drop_steps } else { 0 }
        };
        let places = self.tiles_hero_can_reach() - self.site.stair_tiles;
        // A hero on stairs with no floor beside them has nowhere else.
        let at = places.iter().min_by_key(cost).unwrap_or(self.arena.hero.at.tile());
        self.arena.drops.push(Drop { kind, at, age: 0 });
    }

    /// Among gates there may be no way back for more bombs, so an enemy that is out of reach does not count there.
    fn is_cleared(&self) -> bool {
        if !self.site.is_among_gates {
            return self.arena.enemies.is_empty();
        }
        let reached = self.tiles_hero_can_reach();
        !self.arena.enemies.iter().any(|enemy| reached.contains(enemy.foothold))
    }

    /// Gives a hero who has spent every bomb more: where they were found, and before a cracked wall in a cleared room.
    pub(super) fn offer_bombs(&mut self) {
        let arena = &*self.arena;
        if arena.has_bomb() || !arena.bag.has(Item::Bombs) {
            return;
        }
        let offers = || arena.drops.iter().filter(|drop| drop.kind == DropKind::Bombs);
        let is_emptied = |(number, fixture): &(u32, Fixture)| {
            fixture.kind == FixtureKind::Item(Some(Item::Bombs))
                && arena.memory.gone.contains(number)
                && offers().all(|drop| drop.at != fixture.at)
        };
        let is_cracked = |&side: &Direction| arena.memory.door(self.site, side) == Some(DoorKind::Cracked);
        if let Some((_, fixture)) = self.site.numbered_fixtures().find(is_emptied) {
            self.arena.drops.push(Drop { kind: DropKind::Bombs, at: fixture.at, age: 0 });
        } else if let Some(side) = Direction::ALL.into_iter().find(is_cracked)
            && self.is_cleared()
            && !matches!(arena.hero.pose, Pose::Pushing(_))
            && !offers().any(|drop| self.tiles_hero_can_reach().contains(drop.at))
        {
            self.put(DropKind::Bombs, self.site.doorstep(side).step(side.opposite()));
        }
    }
}
