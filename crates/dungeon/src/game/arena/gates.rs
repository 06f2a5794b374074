//! How gates stop the hero and open, and how the sword works a switch.

use levelsmith_base::Tile;

use super::hero::Pose;
use super::objects::{EffectKind, GateNotice};
use super::state::Arena;
use super::tick::Tick;
use crate::game::bag::Bag;
use crate::game::event::Event;
use crate::game::gates::{GatedWay, Switch};
use crate::game::pos::{PIXEL, Pos};
use crate::game::site::Site;
use crate::game::tuning::Tuning;
use crate::progression::Hindrance;

/// Half the side of the box in which the sword finds a switch.
const SWITCH_BODY: i32 = 4 * PIXEL;

/// Why a stroke does not work the switch that it meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jam {
    ShutIn,
    /// It would shut a way in which the hero stands.
    HeroInTheWay,
}

impl Arena {
    /// What keeps the hero from the staircase or doorway on `tile`, if it has a gate.
    pub(crate) fn hindrance_on(&self, site: &Site, tile: Tile) -> Option<Hindrance> {
        self.bag.hindrance(site, &self.memory, site.gate_on(tile)?)
    }

    /// Of the switches that the sword works, the one underfoot, or else the nearest in the sword's reach.
    pub(crate) fn nearest_switch<'a>(&self, site: &'a Site, tuning: &Tuning) -> Option<&'a Switch> {
        let hero = &self.hero;
        let is_underfoot = |switch: &Switch| switch.at == hero.at.tile();
        let offset = |switch: &Switch| Pos::of(switch.at) - hero.at;
        let is_in_reach = |switch: &&Switch| {
            let is_ahead = (0..=tuning.sword_reach + SWITCH_BODY).contains(&offset(switch).along(hero.facing));
            let is_in_line = offset(switch).across(hero.facing).abs() <= tuning.sword_spread + SWITCH_BODY;
            is_underfoot(switch) || (is_ahead && is_in_line)
        };
        let in_reach = site.switches.iter().filter(|switch| switch.by.is_none()).filter(is_in_reach);
        in_reach.min_by_key(|switch| (!is_underfoot(switch), offset(switch).length()))
    }

    /// The one switch that a stroke would meet. A stroke at an enemy meets none, so that a fight cannot lose the game.
    pub(crate) fn switch_in_reach<'a>(&self, site: &'a Site, tuning: &Tuning) -> Option<&'a Switch> {
        let hero = &self.hero;
        let switch = self.nearest_switch(site, tuning)?;
        let meets_enemy = self.enemies.iter().any(|enemy| enemy.is_in_sword_reach(hero.at, hero.facing, tuning));
        if meets_enemy { None } else { Some(switch) }
    }

    /// Why `switch` would not move if it were struck now.
    pub(crate) fn jam(&self, site: &Site, switch: &Switch, tuning: &Tuning) -> Option<Jam> {
        if switch.needs.as_ref().is_some_and(|needs| !self.bag.satisfies(needs)) {
            return Some(Jam::ShutIn);
        }
        let mut after = self.bag.clone();
        after.belongings.strike(&switch.name, switch.sets);
        let shuts = |way: &GatedWay| is_barrier_down(&self.bag, way) && !is_barrier_down(&after, way);
        let covered = self.hero.at.covered_tiles(tuning.hero_girth);
        let shuts_on_hero = covered.into_iter().filter_map(|tile| site.gate_on(tile)).any(shuts);
        if shuts_on_hero { Some(Jam::HeroInTheWay) } else { None }
    }
}

fn is_barrier_down(bag: &Bag, way: &GatedWay) -> bool {
    way.gate.needs.as_ref().is_none_or(|needs| bag.satisfies(needs))
}

impl Tick<'_> {
    /// Whether a gate makes `tile` solid. Stairs that a fight has shut, or that are hidden, are plain floor, whatever their gate.
    pub(super) fn is_gated_off(&self, tile: Tile) -> bool {
        !self.arena.is_shut
            && self.arena.hindrance_on(self.site, tile).is_some()
            && !self.arena.bag.hides_stairs(self.site, tile)
    }

    /// Opens the gate on `tile` that the hero leans on, or says what it wants.
    pub(super) fn try_gate(&mut self, tile: Tile) {
        if self.arena.bag.hides_stairs(self.site, tile) {
            return;
        }
        let Some(hindrance) = self.arena.hindrance_on(self.site, tile) else { return };
        let age = self.arena.hero.pose_age;
        match hindrance {
            // It takes as long as a push, so that a stray step spends nothing.
            Hindrance::Shut => {
                if age >= self.tuning.lean_ticks {
                    self.open_gate(tile);
                }
            }
            Hindrance::WrongWay | Hindrance::BarredFromBeyond | Hindrance::Needs | Hindrance::NothingToSpend => {
                self.refuse(GateNotice::Hindered(tile, hindrance));
            }
        }
    }

    fn open_gate(&mut self, tile: Tile) {
        let way = self.site.gate_on(tile).expect("only a gate is shut");
        self.arena.memory.opened_gates.push(tile);
        if let Some(item) = &way.gate.spends {
            self.arena.bag.belongings.spend(item);
            self.events.push(Event::SpentOnGate);
        } else {
            self.events.push(Event::Unbarred);
        }
        self.arena.hero.strike_pose(Pose::Standing);
        self.tell_of_gate(GateNotice::GateOpened(tile));
        self.show(EffectKind::Glitter, Pos::of(tile));
    }

    /// Shows `notice` for as long as this is called, and sounds only when it comes up.
    pub(super) fn refuse(&mut self, notice: GateNotice) {
        if self.arena.gate_notice.is_none_or(|(shown, _)| shown != notice) {
            self.events.push(Event::Hindered);
        }
        self.tell_of_gate(notice);
    }

    /// Tells of the gate on `tile`, if there is one, as the hero leaves by it.
    pub(super) fn pass_gate(&mut self, tile: Tile) {
        let Some(way) = self.site.gate_on(tile) else { return };
        if way.gate.only_from.is_some() {
            self.events.push(Event::Leapt);
        } else if way.gate.needs.is_some() && !way.gate.is_hidden {
            self.events.push(Event::PassedGate);
        }
    }

    /// Lets a stroke work a switch, on its first tick alone.
    pub(super) fn strike_switch(&mut self) {
        if self.arena.hero.pose != Pose::Swinging || self.arena.hero.pose_age != 0 {
            return;
        }
        let Some(switch) = self.arena.switch_in_reach(self.site, self.tuning) else { return };
        if let Some(jam) = self.arena.jam(self.site, switch, self.tuning) {
            self.deflect(Pos::of(switch.at));
            return self.refuse(match jam {
                Jam::ShutIn => GateNotice::ShutIn(switch.at),
                Jam::HeroInTheWay => GateNotice::InTheWay,
            });
        }
        let before = self.arena.bag.clone();
        let is_on = self.arena.bag.belongings.strike(&switch.name, switch.sets);
        self.events.push(Event::Switched(is_on));
        self.tell_of_gate(GateNotice::Switched(switch.at));
        self.show(EffectKind::Spark, Pos::of(switch.at));
        self.move_barriers(&before);
        self.reveal(&before);
    }

    /// Sets going each barrier that stood otherwise for a hero with the bag as it was `before`.
    pub(super) fn move_barriers(&mut self, before: &Bag) {
        let mut has_moved_any = false;
        for way in &self.site.gates {
            if is_barrier_down(before, way) != is_barrier_down(&self.arena.bag, way) {
                self.show(EffectKind::Puff, Pos::of(way.at));
                has_moved_any = true;
            }
        }
        if has_moved_any {
            self.events.push(Event::BarriersMoved);
        }
    }
}
