//! The crab, which walks where the others fly, and its shell.

use levelsmith_base::{Boss, Tile, TileSet};

use super::NamedBoss;
use crate::game::arena::enemy::Enemy;
use crate::game::arena::marks::Mark;
use crate::game::arena::objects::EffectKind;
use crate::game::arena::tick::Tick;
use crate::game::event::Event;
use crate::game::pos::{Pos, TILE};
use crate::game::waves::{Blow, BossMove};

/// How many tiles behind the hero the shell lands.
const SHELL_THROW: i32 = 2;

impl Tick<'_> {
    /// Walks to a post in line with the hero or, in a chase, up to them.
    pub(super) fn scuttle(&mut self, body: &mut Enemy, boss: &mut NamedBoss) -> bool {
        let tuning = &self.tuning.bosses;
        let hero = self.arena.hero.at.tile();
        if boss.age == 0 {
            if !self.tiles_near_hero(self.tiles().open(), tuning.farthest_scuttle).contains(body.goal) {
                boss.begin(BossMove::Leap);
                return self.play_move(body, boss);
            }
            boss.target = self.choose_post(body, tuning.post_tiles);
        }
        body.at = body.at.approach(Pos::of(body.goal), tuning.scuttle_speed);
        if body.at != Pos::of(body.goal) {
            return false;
        }
        self.face_hero(body);
        let is_chasing = boss.deed == BossMove::Chase;
        let has_arrived = if is_chasing { body.goal.steps_to(hero) <= 1 } else { body.goal == boss.target };
        if has_arrived || boss.age >= tuning.scuttle_ticks {
            return true;
        }
        !self.sidle_towards(body, if is_chasing { hero } else { boss.target })
    }

    /// Heads for the next tile on the way to `tile`, and tells whether there is a way.
    fn sidle_towards(&self, body: &mut Enemy, tile: Tile) -> bool {
        let Some(step) = self.tiles().open().first_step(body.goal, TileSet::of(tile), body.facing) else {
            return false;
        };
        body.goal = body.goal.step(step);
        true
    }

    /// Marks a lane, and runs down it as its tiles are struck.
    pub(super) fn charge_sideways(&mut self, body: &mut Enemy, boss: &NamedBoss) -> bool {
        let tuning = &self.tuning.bosses;
        let warning = self.warning_ticks();
        if boss.age == 0 {
            self.face_hero(body);
            for (place, at) in (0..).zip(self.lane(body)) {
                let warning = warning + place * tuning.charge_tile_ticks;
                self.arena.marks.push(Mark { at, blow: Blow::Rubble, age: 0, warning });
                body.goal = at;
            }
            self.events.push(Event::BossWarning);
        }
        if boss.age < warning {
            return false;
        }
        body.at = body.at.approach(Pos::of(body.goal), TILE / i32::from(tuning.charge_tile_ticks));
        let has_crashed = body.at == Pos::of(body.goal);
        if has_crashed {
            self.events.push(Event::BossSlam);
            self.show(EffectKind::Puff, body.at);
        }
        has_crashed
    }

    /// The tiles of a charge. It stops short of a hero who could not get out of its way.
    fn lane(&self, body: &Enemy) -> Vec<Tile> {
        let hero = self.arena.hero.at.tile();
        let length = body.goal.steps_to(hero) as usize + self.tuning.bosses.overrun_tiles;
        let tiles = self.tiles();
        let ahead = tiles.line(body.goal, body.facing).take(length);
        let mut lane: Vec<Tile> = ahead.take_while(|&tile| tiles.is_open(tile)).collect();
        while !lane.is_empty() && !self.leaves_refuge(lane.iter().copied().collect(), body.goal) {
            lane.pop();
        }
        lane
    }

    /// Where the shell comes down, once the tape measurer has pulled it over the hero's head.
    pub(super) fn shell_landing(&self, body: &Enemy) -> Tile {
        let hero = self.arena.hero.at;
        let (dx, dy) = (hero - body.at).direction().offset();
        let behind = hero.tile().shifted(dx * SHELL_THROW, dy * SHELL_THROW);
        self.tiles().open().flood(hero.tile()).nearest(behind).expect("a flood has its start")
    }

    /// Each blow stops it for a moment.
    pub(super) fn crawl_after_shell(&self, body: &mut Enemy, boss: &NamedBoss) {
        let tuning = &self.tuning.bosses;
        if boss.name != Boss::Crab || boss.age < tuning.bare_ticks || body.flash > 0 {
            return;
        }
        body.at = body.at.approach(Pos::of(body.goal), tuning.crawl_speed);
        if body.at == Pos::of(body.goal) && body.goal.steps_to(boss.target) > 1 {
            self.sidle_towards(body, boss.target);
        }
    }

    /// The crab hops back into its shell. Another boss gets up where it is.
    pub(super) fn rally(&mut self, body: &mut Enemy, boss: &NamedBoss) -> bool {
        let ticks = self.tuning.bosses.rally_ticks;
        if boss.name == Boss::Crab {
            body.goal = boss.target;
            body.glide(ticks.saturating_sub(boss.age));
        }
        boss.age >= ticks
    }
}
