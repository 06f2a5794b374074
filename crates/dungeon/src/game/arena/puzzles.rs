//! Plates, eyes and clearing switches, and what comes out of hiding.
//!
//! Plates and clearing switches are looked at on every tick and not when a block or an enemy falls into place. So it
//! makes no difference how the last enemy died, or whether a switch's own condition came to hold before or after.

use levelsmith_base::{Item, Tile, Trigger};

use super::hero::Pose;
use super::objects::{DropKind, EffectKind, GateNotice, Shot, ShotKind};
use super::state::Arena;
use super::tick::Tick;
use crate::game::bag::Bag;
use crate::game::event::Event;
use crate::game::gates::Switch;
use crate::game::pos::Pos;
use crate::game::room_tiles::Push;
use crate::game::site::Site;

impl Bag {
    /// Whether the staircase on `tile` of `site` is still plain floor.
    pub(crate) fn hides_stairs(&self, site: &Site, tile: Tile) -> bool {
        let Some(way) = site.gate_on(tile) else { return false };
        way.gate.is_hidden
            && site.stair_tiles.contains(tile)
            && way.gate.needs.as_ref().is_some_and(|needs| !self.satisfies(needs))
    }

    /// Whether the fixture of `site` with `number` is not yet to be seen.
    pub(crate) fn hides_fixture(&self, site: &Site, number: u32) -> bool {
        site.is_hidden(number) && !self.can_take(site, number)
    }

    /// Whether `switch` would answer to what works it.
    pub(crate) fn can_work(&self, switch: &Switch) -> bool {
        switch.needs.iter().chain(&switch.any_bow).all(|condition| self.satisfies(condition))
    }
}

impl Arena {
    /// The plates, eyes and clearing switches of `site` that are still off.
    pub(crate) fn unsolved<'a>(&self, site: &'a Site) -> impl Iterator<Item = (Trigger, &'a Switch)> {
        let puzzles = site.switches.iter().filter_map(|switch| Some((switch.by?, switch)));
        puzzles.filter(|(_, switch)| !self.bag.belongings.is_on(&switch.name))
    }

    pub(crate) fn has_arrow_in_flight(&self) -> bool {
        self.shots.iter().any(|shot| shot.kind == ShotKind::Arrow)
    }
}

impl<'a> Tick<'a> {
    /// Sets on a switch whose plates are covered, or whose room is cleared.
    pub(super) fn work_puzzles(&mut self) {
        // A plate sinks once the block has come to rest on it.
        if self.site.switches.is_empty() || matches!(self.arena.hero.pose, Pose::Pushing(_)) {
            return;
        }
        let is_solved = |&(trigger, switch): &(Trigger, &Switch)| {
            let is_worked = match trigger {
                Trigger::Block => self.tiles().covers_plates(&switch.name),
                Trigger::Clearing => self.site.guards.iter().all(|number| self.arena.memory.gone.contains(number)),
                Trigger::Arrow => false,
                #[cfg(not(feature = "exhaustive"))]
                _ => levelsmith_base::unknown_kind(),
            };
            is_worked && self.arena.bag.can_work(switch)
        };
        let solved = self.arena.unsolved(self.site).find(is_solved);
        match solved {
            Some((_, switch)) => self.solve(switch),
            None => self.give_hint(),
        }
        self.offer_arrows();
    }

    /// Tells a hero who stops on a puzzle what it wants, if nothing else is being told.
    fn give_hint(&mut self) {
        let hero = self.arena.hero;
        let is_silent = self.arena.notice.is_none() && self.arena.gate_notice.is_none();
        if hero.pose == Pose::Standing && is_silent && self.unsolved_on(hero.at.tile()).is_some() {
            self.tell_of_gate(GateNotice::Unsolved(hero.at.tile()));
        }
    }

    fn unsolved_on(&self, tile: Tile) -> Option<(Trigger, &'a Switch)> {
        self.arena.unsolved(self.site).find(|(_, switch)| switch.at == tile)
    }

    /// Whether `arrow` has put out an eye. It flies on past one that is out or asleep, so that none shields another.
    pub(super) fn hits_eye(&mut self, arrow: &Shot) -> bool {
        let Some((Trigger::Arrow, eye)) = self.unsolved_on(arrow.at.tile()) else { return false };
        if !self.arena.bag.can_work(eye) {
            self.refuse(GateNotice::Unsolved(eye.at));
            return false;
        }
        self.show(EffectKind::Spark, Pos::of(eye.at));
        self.solve(eye);
        true
    }

    /// Tells of a block that is on its way onto a plate.
    pub(super) fn press_plate(&mut self, push: Push) {
        if let Some((Trigger::Block, _)) = self.unsolved_on(push.to()) {
            self.events.push(Event::PlatePressed);
        }
    }

    fn solve(&mut self, switch: &Switch) {
        let before = self.arena.bag.clone();
        self.arena.bag.belongings.strike(&switch.name, Some(true));
        self.events.push(Event::Solved);
        self.tell_of_gate(GateNotice::Solved(switch.at));
        for part in &self.site.switches {
            if part.name == switch.name {
                self.show(EffectKind::Glitter, Pos::of(part.at));
            }
        }
        self.move_barriers(&before);
        self.reveal(&before);
    }

    /// Shows what was hidden from a hero with the bag as it was `before`, and is not now.
    pub(super) fn reveal(&mut self, before: &Bag) {
        let site = self.site;
        let Arena { bag, memory, .. } = &*self.arena;
        let mut revealed = Vec::new();
        for stairs in &site.stairs {
            if before.hides_stairs(site, stairs.at) && !bag.hides_stairs(site, stairs.at) {
                revealed.push(stairs.at);
            }
        }
        for (number, fixture) in memory.remaining(site) {
            if before.hides_fixture(site, number) && !bag.hides_fixture(site, number) {
                revealed.push(fixture.at);
            }
        }
        if !revealed.is_empty() {
            self.events.push(Event::Revealed);
        }
        for tile in revealed {
            self.show(EffectKind::Puff, Pos::of(tile));
            self.show(EffectKind::Glitter, Pos::of(tile));
        }
    }

    /// Gives a hero who has spent every arrow more, before an eye that waits for one.
    fn offer_arrows(&mut self) {
        let arena = &*self.arena;
        if arena.bag.arrows > 0 || !arena.bag.has(Item::Bow) || arena.has_arrow_in_flight() {
            return;
        }
        let is_open_eye = |&(trigger, eye): &(Trigger, &Switch)| trigger == Trigger::Arrow && arena.bag.can_work(eye);
        let Some((_, eye)) = arena.unsolved(self.site).find(is_open_eye) else { return };
        let reached = self.tiles_hero_can_reach();
        if !arena.drops.iter().any(|drop| drop.kind == DropKind::Arrows && reached.contains(drop.at)) {
            self.put(DropKind::Arrows, eye.at);
        }
    }
}
