//! An arena while it changes, and what every side of play needs of it.

use levelsmith_base::Direction;

use super::enemy::Enemy;
use super::hazards::LiveHazard;
use super::hero::Hero;
use super::objects::{Effect, EffectKind, GateNotice, Notice};
use super::state::Arena;
use crate::game::event::Event;
use crate::game::memory::Memory;
use crate::game::pos::Pos;
use crate::game::room_tiles::RoomTiles;
use crate::game::site::{Entry, FixtureKind, Site};
use crate::game::tuning::{MOST_STRENGTH, Tuning};

/// What ends play in a room, for now or for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interruption {
    Door(Direction),
    Stairs(Entry),
    Ray,
    Death,
    Chalice,
}

/// One tick of an arena: what it changes, what it goes by, and what it has to tell.
pub(crate) struct Tick<'a> {
    pub(crate) arena: &'a mut Arena,
    pub(crate) site: &'a Site,
    pub(crate) tuning: &'static Tuning,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Tick<'_> {
    /// Sets the room out afresh, but for what `memory` keeps, with the hero at `entry`.
    pub(in crate::game) fn enter(&mut self, entry: Entry, memory: Memory, enemy_level: u32) {
        let old = &*self.arena;
        let bonus = enemy_level.saturating_mul(self.tuning.strength_per_level);
        let strength = bonus.saturating_add(self.site.strength.into()).clamp(1, MOST_STRENGTH);
        let mut chance = old.chance.clone();
        let mut enemies = Vec::new();
        for (number, fixture) in memory.remaining(self.site) {
            if let FixtureKind::Enemy(foe) = fixture.kind {
                let enemy = Enemy::new(number, foe, fixture.at, strength, self.tuning, &mut chance);
                enemies.push(enemy.promoted(self.site, strength, self.tuning));
            }
        }
        *self.arena = Arena {
            site: entry.site,
            strength,
            hero: Hero { is_lifting: old.hero.is_lifting, ..Hero::new(entry.at, old.hero.facing, old.hero.health) },
            enemies,
            hazards: self.site.hazards.iter().map(|&(tile, kind)| LiveHazard::new(kind, tile)).collect(),
            memory: Memory { is_visited: true, ..memory },
            ..Arena::new(old.bag.clone(), chance)
        };
        if self.is_held() {
            self.arena.is_shut = true;
            self.events.push(Event::DoorsShut);
            match self.arena.boss() {
                None => self.tell(Notice::Ambush),
                // A named boss makes its own entrance.
                Some(boss) if boss.named_boss.is_some() => {}
                Some(_) => self.tell(Notice::Boss),
            }
        }
    }

    pub(in crate::game) fn tiles(&self) -> RoomTiles<'_> {
        self.arena.tiles(self.site)
    }

    /// Whether the boss lives, or an ambusher does that the hero can walk to: one out of reach must not hold the doors.
    fn is_held(&self) -> bool {
        if self.arena.boss().is_some() {
            return true;
        }
        if !self.site.ambush {
            return false;
        }
        let reached = RoomTiles { is_shut: true, ..self.tiles() }.open().flood(self.arena.hero.at.tile());
        self.arena.enemies.iter().any(|enemy| enemy.health > 0 && reached.contains(enemy.foothold))
    }

    pub(super) fn release_doors(&mut self) {
        if self.arena.is_shut && !self.is_held() {
            self.arena.is_shut = false;
            self.events.push(Event::DoorsOpened);
        }
    }

    pub(super) fn count_down(&mut self) {
        let arena = &mut *self.arena;
        arena.age = arena.age.saturating_add(1);
        arena.notice = a_tick_later(arena.notice);
        arena.gate_notice = a_tick_later(arena.gate_notice);
        for drop in &mut arena.drops {
            drop.age = drop.age.saturating_add(1);
        }
        for effect in &mut arena.effects {
            effect.age = effect.age.saturating_add(1);
        }
        arena.effects.retain(|effect| effect.age < effect.kind.ticks());
    }

    pub(super) fn tell(&mut self, notice: Notice) {
        self.arena.notice = Some((notice, self.tuning.notice_ticks));
        self.arena.gate_notice = None;
    }

    pub(super) fn tell_of_gate(&mut self, notice: GateNotice) {
        self.arena.gate_notice = Some((notice, self.tuning.notice_ticks));
        self.arena.notice = None;
    }

    pub(super) fn show(&mut self, kind: EffectKind, at: Pos) {
        self.arena.effects.push(Effect { kind, at, age: 0 });
    }
}

/// A notice with the ticks for which it still shows.
fn a_tick_later<T>(shown: Option<(T, u16)>) -> Option<(T, u16)> {
    let (notice, ticks_left) = shown?;
    Some((notice, ticks_left.checked_sub(1)?))
}
