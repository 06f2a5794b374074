//! Blades, rockfalls, icicles and flames.
//!
//! All go round the same four stages, and differ in what wakes them and which tiles they mark. Only a marked tile
//! hurts, and no entrance is ever marked, so a hero who has just come in can stand and watch. None draws chance.

use levelsmith_base::{Direction, Hazard, Role, Tile, TileSet};
use serde::{Deserialize, Serialize};

use super::state::Arena;
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::foe::Foe;
use crate::game::pos::Pos;
use crate::game::site::Site;
use crate::game::tuning::hazards::{BLADE_REACH, BLADE_SPEED, ENEMY_DAMAGE, HERO_DAMAGE, HazardTuning, SHARD_TILES};

/// A hazard during one visit to its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LiveHazard {
    pub kind: Hazard,
    pub home: Tile,
    pub stage: HazardStage,
    /// Ticks since the stage began.
    pub age: u16,
    /// The end of a blade's run, the tile under a rock, or a tile beside a vent that its jet covers.
    pub aim: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HazardStage {
    Waiting,
    Warning,
    Striking,
    /// It is harmless, and nothing wakes it.
    Resting,
}

impl LiveHazard {
    pub(super) const fn new(kind: Hazard, home: Tile) -> Self {
        Self { kind, home, stage: HazardStage::Waiting, age: 0, aim: home }
    }

    /// How long its stage lasts, unless it waits.
    pub fn stage_ticks(&self) -> Option<u16> {
        let tuning = HazardTuning::of(self.kind);
        match self.stage {
            HazardStage::Waiting => None,
            HazardStage::Warning => Some(tuning.warning),
            HazardStage::Striking => Some(tuning.strike),
            HazardStage::Resting => Some(tuning.rest),
        }
    }

    /// Where a blade is: on its way out as it strikes, and on its way back as it rests.
    pub fn blade_place(&self) -> Pos {
        let home = Pos::of(self.home);
        let end = Pos::of(self.aim);
        let age = i32::from(self.age);
        match self.stage {
            HazardStage::Waiting | HazardStage::Warning => home,
            HazardStage::Striking => home.approach(end, BLADE_SPEED * age),
            HazardStage::Resting => {
                end.approach(home, (end - home).span() * age / i32::from(HazardTuning::of(self.kind).rest))
            }
        }
    }

    /// Whether it could have come of `kind` on `home`, in the room of `site`.
    pub(in crate::game) fn fits(&self, (home, kind): (Tile, Hazard), site: &Site) -> bool {
        let size = site.floor.size();
        let is_aim_near = (-1..=size.width).contains(&self.aim.x) && (-1..=size.height).contains(&self.aim.y);
        self.kind == kind && self.home == home && is_aim_near && self.age < self.stage_ticks().unwrap_or(1)
    }

    const fn begin(&mut self, stage: HazardStage) {
        self.stage = stage;
        self.age = 0;
    }

    /// The tile beside a vent that its next jet covers. Vents that are an odd number of steps apart begin crosswise.
    fn next_jet(&self) -> Tile {
        let burns_along_row = match self.home.side_towards(self.aim) {
            Some(last) => last == Direction::Down,
            None => (self.home.x + self.home.y) % 2 == 0,
        };
        self.home.step(if burns_along_row { Direction::Right } else { Direction::Down })
    }
}

impl Arena {
    /// The tiles that `hazard` is about to strike, or is striking.
    pub fn marked_by(&self, hazard: &LiveHazard, site: &Site) -> TileSet {
        if matches!(hazard.stage, HazardStage::Waiting | HazardStage::Resting) {
            return TileSet::default();
        }
        let LiveHazard { home, aim, .. } = *hazard;
        let direction = (Pos::of(aim) - Pos::of(home)).direction();
        let ahead = |direction, tiles| self.tiles(site).line(home, direction).take(tiles);
        let mut marked = TileSet::of(home);
        match hazard.kind {
            Hazard::Blade => marked = marked | ahead(direction, home.steps_to(aim) as usize).collect(),
            Hazard::Rockfall => marked = TileSet::of(aim),
            Hazard::Icicle => {
                for dy in -SHARD_TILES..=SHARD_TILES {
                    for dx in -SHARD_TILES..=SHARD_TILES {
                        marked.insert(home.shifted(dx, dy));
                    }
                }
            }
            Hazard::Flame => {
                let range = HazardTuning::of(hazard.kind).range as usize;
                marked = marked | ahead(direction, range).chain(ahead(direction.opposite(), range)).collect();
            }
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
        marked & self.exposed_tiles(site)
    }

    /// The floor less its entrances.
    fn exposed_tiles(&self, site: &Site) -> TileSet {
        let mut exposed = self.tiles(site).open() - site.stair_tiles;
        for side in Direction::ALL {
            if site.door(side).is_some() {
                exposed.remove(site.doorstep(side));
            }
        }
        if site.role == Some(Role::Start)
            && let Some(start) = site.spot
        {
            exposed.remove(start);
        }
        exposed
    }
}

impl Tick<'_> {
    pub(super) fn move_hazards(&mut self) {
        for index in 0..self.arena.hazards.len() {
            let mut hazard = self.arena.hazards[index];
            self.advance(&mut hazard);
            self.arena.hazards[index] = hazard;
            if hazard.stage == HazardStage::Striking {
                self.strike_with(&hazard);
            }
        }
    }

    /// Whether some hazard is about to strike `tile`, or is striking it.
    pub(super) fn is_marked(&self, tile: Tile) -> bool {
        self.arena.hazards.iter().any(|hazard| self.arena.marked_by(hazard, self.site).contains(tile))
    }

    fn advance(&mut self, hazard: &mut LiveHazard) {
        if let Some(ticks) = hazard.stage_ticks() {
            hazard.age += 1;
            if hazard.age < ticks {
                return;
            }
        }
        match hazard.stage {
            HazardStage::Waiting => {
                // Its first strike comes after the time in which a hero who has come in is safe.
                let strikes_at = self.arena.age.saturating_add(HazardTuning::of(hazard.kind).warning.into());
                if strikes_at > self.tuning.safe_on_entry
                    && let Some(aim) = self.take_aim(hazard)
                {
                    hazard.aim = aim;
                    hazard.begin(HazardStage::Warning);
                    self.events.push(Event::HazardWarning(hazard.kind));
                }
            }
            HazardStage::Warning => {
                hazard.begin(HazardStage::Striking);
                self.events.push(Event::HazardStrike(hazard.kind));
            }
            HazardStage::Striking => hazard.begin(HazardStage::Resting),
            HazardStage::Resting => hazard.begin(HazardStage::Waiting),
        }
    }

    /// Its [`LiveHazard::aim`], if it wakes.
    fn take_aim(&self, hazard: &LiveHazard) -> Option<Tile> {
        let hero = self.arena.hero.at.tile();
        let range = HazardTuning::of(hazard.kind).range;
        let is_hero_near = (hero.x - hazard.home.x).abs().max((hero.y - hazard.home.y).abs()) <= range;
        match hazard.kind {
            Hazard::Flame => Some(hazard.next_jet()),
            Hazard::Blade | Hazard::Rockfall | Hazard::Icicle if !is_hero_near => None,
            Hazard::Blade => self.end_of_run(hazard.home, range),
            Hazard::Rockfall if self.is_marked(hero) || !self.arena.exposed_tiles(self.site).contains(hero) => None,
            Hazard::Rockfall => Some(hero),
            Hazard::Icicle => Some(hazard.home),
            #[cfg(not(feature = "exhaustive"))]
            _ => levelsmith_base::unknown_kind(),
        }
    }

    /// Where a blade from `home` stops, if the hero is on its way.
    fn end_of_run(&self, home: Tile, range: i32) -> Option<Tile> {
        let hero = self.arena.hero.at.tile();
        let direction = (Pos::of(hero) - Pos::of(home)).direction();
        let exposed = self.arena.exposed_tiles(self.site);
        let mut end = home;
        let mut meets_hero = false;
        for tile in self.tiles().line(home, direction).take(range as usize).take_while(|&tile| exposed.contains(tile)) {
            meets_hero |= tile == hero;
            end = tile;
        }
        if meets_hero { Some(end) } else { None }
    }

    /// Hurts whoever is in the way, but for a boss.
    fn strike_with(&mut self, hazard: &LiveHazard) {
        let marked = self.arena.marked_by(hazard, self.site);
        let hits = |at: Pos| {
            let is_missed = hazard.kind == Hazard::Blade && (at - hazard.blade_place()).span() > BLADE_REACH;
            marked.contains(at.tile()) && !is_missed
        };
        if hits(self.arena.hero.at) {
            // It throws nobody, who might land on another's mark.
            self.harm(HERO_DAMAGE, None);
        }
        for index in 0..self.arena.enemies.len() {
            let enemy = self.arena.enemies[index];
            if matches!(enemy.foe, Foe::Minion(_)) && enemy.is_solid() && enemy.flash == 0 && hits(enemy.at) {
                self.wound(index, ENEMY_DAMAGE, (enemy.at - Pos::of(hazard.home)).direction());
            }
        }
        self.remove_dead_enemies();
    }
}
