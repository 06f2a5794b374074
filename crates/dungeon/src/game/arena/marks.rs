//! Tiles that are marked, and struck a moment later. Every wave leaves the hero somewhere to go, in any room.

use levelsmith_base::{Terrain, Tile, TileSet};
use serde::{Deserialize, Serialize};

use super::enemy::Enemy;
use super::state::Arena;
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::pos::{Pos, TILE};
use crate::game::tuning::BossTuning;
use crate::game::waves::{Blow, Wave};

/// A warning on one tile, and then the blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    pub at: Tile,
    pub blow: Blow,
    pub age: u16,
    /// The age at which the blow comes.
    pub warning: u16,
}

impl Mark {
    /// The ticks since the blow came, if it has.
    pub const fn struck_for(&self) -> Option<u16> {
        self.age.checked_sub(self.warning)
    }

    /// How long its blow hurts.
    pub fn blow_ticks(&self, tuning: &BossTuning) -> u16 {
        if self.blow == Blow::Frost { tuning.frost_ticks } else { tuning.blow_ticks }
    }
}

impl Arena {
    pub(crate) fn marked_tiles(&self) -> TileSet {
        self.marks.iter().map(|mark| mark.at).collect()
    }
}

impl Tick<'_> {
    pub(super) fn age_marks(&mut self) {
        let hero = self.arena.hero.at.tile();
        let tuning = &self.tuning.bosses;
        let was_quiet = self.arena.marks.iter().all(|mark| mark.blow == Blow::Frost || mark.struck_for().is_none());
        for mark in &mut self.arena.marks {
            mark.age = mark.age.saturating_add(1);
        }
        self.arena.marks.retain(|mark| mark.struck_for().is_none_or(|ticks| ticks < mark.blow_ticks(tuning)));
        // A wave is heard once, however many tiles it has.
        if was_quiet && let Some(first) = self.arena.marks.iter().find(|mark| mark.struck_for() == Some(0)) {
            self.events.push(match first.blow {
                Blow::Light | Blow::Rune => Event::Beam,
                Blow::Ice | Blow::Frost => Event::IceBurst,
                Blow::Rubble | Blow::Slime => Event::BossSlam,
                Blow::Bones | Blow::Arrows => Event::Spikes,
            });
        }
        if self.arena.marks.iter().any(|mark| mark.at == hero && mark.struck_for().is_some()) {
            self.harm(self.enemy_damage(), None);
        }
    }

    pub(super) fn warning_ticks(&self) -> u16 {
        self.tuning.bosses.warning_ticks(self.arena.strength)
    }

    /// Lays those of `waves` that are due at `age`, and tells whether the last has been struck.
    pub(super) fn play_waves(&mut self, maker: &mut Enemy, waves: &[Wave], age: u16) -> bool {
        for wave in waves.iter().filter(|wave| wave.tick == age) {
            maker.facing = (self.arena.hero.at - maker.at).direction();
            self.lay_wave(maker, wave);
        }
        let last = waves.last().expect("a move of waves has one");
        age >= last.tick + self.warning_ticks() + self.tuning.bosses.follow_through
    }

    fn lay_wave(&mut self, maker: &Enemy, wave: &Wave) {
        let tuning = &self.tuning.bosses;
        let middle = if wave.is_on_hero { self.arena.hero.at.tile() } else { maker.goal };
        let mut tiles = TileSet::default();
        for tile in Tile::all_within(self.site.floor.size()) {
            let offset = Pos::of(tile) - Pos::of(middle);
            let ahead = offset.along(maker.facing) / TILE;
            let aside = offset.across(maker.facing) / TILE;
            if offset.span() <= tuning.wave_reach * TILE
                && wave.pattern.covers(ahead, aside, &mut self.arena.chance)
                && self.tiles().terrain(tile).is_walkable()
                && (wave.is_on_hero || self.tiles().is_clear(Pos::of(middle), Pos::of(tile)))
            {
                tiles.insert(tile);
            }
        }
        if !self.leaves_refuge(tiles, maker.goal) {
            tiles = tiles - self.nearest_refuge(maker.goal);
        }
        let warning = self.warning_ticks();
        for at in tiles.iter() {
            let ripple = at.steps_to(middle) as u16 * tuning.ripple_ticks;
            self.arena.marks.push(Mark { at, blow: wave.blow, age: 0, warning: warning + ripple });
        }
        if wave.tick == 0 {
            self.events.push(Event::BossWarning);
        }
    }

    /// The hero's tile, and those of `ways` that are so many `steps` from it at most.
    pub(super) fn tiles_near_hero(&self, ways: TileSet, steps: usize) -> TileSet {
        let hero = TileSet::of(self.arena.hero.at.tile());
        ways.waves(hero).take(steps + 1).last().expect("the first wave is the start")
    }

    /// The tiles that the hero could get to in time and stay on, with an enemy on `taken`.
    fn refuges(&self, taken: Tile) -> TileSet {
        let ways = self.tiles().open() - self.arena.marked_tiles() - TileSet::of(taken);
        let near = self.tiles_near_hero(ways, self.tuning.bosses.refuge_steps);
        (near & ways).iter().filter(|&tile| self.tiles().terrain(tile) != Terrain::Spikes).collect()
    }

    /// Whether the hero could get clear of `tiles`, with an enemy on `taken`.
    pub(super) fn leaves_refuge(&self, tiles: TileSet, taken: Tile) -> bool {
        !(self.refuges(taken) - tiles).is_empty()
    }

    /// What a wave that would leave no way out has to spare: a tile nearby, or else the hero's own.
    fn nearest_refuge(&self, taken: Tile) -> TileSet {
        let hero = self.arena.hero.at.tile();
        TileSet::of((self.refuges(taken) - TileSet::of(hero)).nearest(hero).unwrap_or(hero))
    }
}
