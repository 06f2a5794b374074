//! The lighter and the tape measurer, as they are used in a room.

use levelsmith_base::{Direction, Item, Species};
use serde::{Deserialize, Serialize};

use super::enemy::{Act, Enemy};
use super::hero::Pose;
use super::objects::EffectKind;
use super::state::Arena;
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::foe::Foe;
use crate::game::pos::{Pos, TILE};
use crate::game::site::Site;
use crate::game::tuning::Tuning;
use crate::game::waves::Blow;

/// The tool that the hero holds out, while their pose is `Shooting`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HeldTool {
    Lighter,
    /// With so much of its tape out.
    TapeMeasurer(u16),
}

impl Arena {
    /// How far the lighter's flame, or else the tape, goes in `direction`.
    fn tool_reach(&self, site: &Site, tuning: &Tuning, item: Item, direction: Direction) -> i32 {
        if item == Item::Lighter {
            return tuning.bosses.flame_reach;
        }
        let from = self.hero.at;
        let last = self.tiles(site).line(from.tile(), direction).take(tuning.bosses.tape_tiles).last();
        (Pos::of(last.unwrap_or(from.tile())) - from).along(direction) + TILE / 2
    }

    /// The place among the enemies of the first that `item` would touch, if it were used in `direction`.
    pub(crate) fn tool_target(&self, site: &Site, tuning: &Tuning, item: Item, direction: Direction) -> Option<usize> {
        let reach = self.tool_reach(site, tuning, item, direction);
        let distance = |enemy: &Enemy| (enemy.at - self.hero.at).along(direction);
        let is_touched = |enemy: &Enemy| {
            let body = enemy.build_in(tuning).body;
            let farthest = if item == Item::Lighter { reach + body } else { reach };
            enemy.is_solid()
                && (-body / 2..=farthest).contains(&distance(enemy))
                && (enemy.at - self.hero.at).across(direction).abs() <= body + tuning.bosses.tool_spread
        };
        let touched = self.enemies.iter().enumerate().filter(|(_, enemy)| is_touched(enemy));
        touched.min_by_key(|(_, enemy)| distance(enemy)).map(|(index, _)| index)
    }
}

impl Tick<'_> {
    /// The flame goes round a knight's shield, and melts frost.
    pub(super) fn strike_lighter(&mut self) {
        let hero = self.arena.hero;
        self.hold_out(HeldTool::Lighter, Event::Flame);
        let warmed = hero.at + Pos::heading(hero.facing, TILE);
        self.arena.marks.retain(|mark| {
            mark.blow != Blow::Frost || mark.struck_for().is_none() || (Pos::of(mark.at) - warmed).span() > TILE
        });
        let Some(index) = self.arena.tool_target(self.site, self.tuning, Item::Lighter, hero.facing) else { return };
        if self.use_weakness(index, Item::Lighter) {
            return;
        }
        let enemy = self.arena.enemies[index];
        if enemy.foe == Foe::Boss || enemy.is_warded() {
            self.glance_off(index, enemy.at);
        } else {
            self.wound(index, self.tuning.bosses.flame_damage, hero.facing);
            self.remove_dead_enemies();
        }
    }

    /// The tape trips an ordinary enemy, and fetches the drops that it passes.
    pub(super) fn shoot_tape(&mut self) {
        let hero = self.arena.hero;
        let target = self.arena.tool_target(self.site, self.tuning, Item::TapeMeasurer, hero.facing);
        let length = match target {
            Some(index) => (self.arena.enemies[index].at - hero.at).along(hero.facing).max(0),
            None => self.arena.tool_reach(self.site, self.tuning, Item::TapeMeasurer, hero.facing),
        };
        self.hold_out(HeldTool::TapeMeasurer(length as u16), Event::Tape);
        for drop in &mut self.arena.drops {
            let offset = Pos::of(drop.at) - hero.at;
            if (0..=length).contains(&offset.along(hero.facing)) && offset.across(hero.facing).abs() <= TILE / 2 {
                drop.at = hero.at.tile();
            }
        }
        let Some(index) = target else { return };
        if self.use_weakness(index, Item::TapeMeasurer) {
            return;
        }
        let enemy = &mut self.arena.enemies[index];
        let at = enemy.at;
        if enemy.foe == Foe::Boss || enemy.champion.is_some() {
            return self.glance_off(index, at);
        }
        if enemy.foe == Foe::Minion(Species::Bat) {
            enemy.goal = at.tile();
        }
        enemy.begin(Act::Reeling, self.tuning.bosses.tangle_ticks);
        self.events.push(Event::Tripped);
        self.show(EffectKind::Glitter, at);
    }

    fn hold_out(&mut self, tool: HeldTool, event: Event) {
        self.arena.hero.strike_pose(Pose::Shooting);
        self.arena.hero.tool = Some(tool);
        self.events.push(event);
    }
}
