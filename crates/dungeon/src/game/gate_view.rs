//! Gates and switches as they stand for the hero now, for the drawing code.

use levelsmith_base::{Condition, Direction, Gate, Tile};

use super::gates::Switch;
use super::play::DungeonGame;
use super::site::Fixture;
use crate::progression::{Belongings, Hindrance};

/// The gate of a door or a staircase, seen from one of its rooms.
#[derive(Clone, Copy, Debug)]
pub struct GateView<'a> {
    /// The staircase's tile, or the door's doorway, which lies in the wall.
    pub at: Tile,
    /// The door's side; none for a staircase.
    pub side: Option<Direction>,
    pub gate: &'a Gate,
    /// What would keep the hero from leaving this room by it. A door's lock or crack is asked apart.
    pub hindrance: Option<Hindrance>,
    /// Whether it began shut, and has been opened.
    pub is_opened: bool,
    /// Whether it is a staircase that is still plain floor.
    pub is_unseen: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SwitchView<'a> {
    pub switch: &'a Switch,
    pub is_on: bool,
    /// Whether it has a condition that does not hold.
    pub is_shut_in: bool,
    /// Whether it is that, or an eye that no bow has woken.
    pub is_dormant: bool,
}

// A `site` is a place in `DungeonGame::sites`.
#[doc(hidden)]
impl DungeonGame {
    /// What gates ask about: the items found and spent, and the switches.
    pub fn belongings(&self) -> &Belongings {
        &self.arena().bag.belongings
    }

    /// Whether `condition` holds for the hero now.
    pub fn holds(&self, condition: &Condition) -> bool {
        self.arena().bag.satisfies(condition)
    }

    /// Each door and staircase of `site` that has a gate.
    pub fn gates_in(&self, site: usize) -> impl Iterator<Item = GateView<'_>> {
        let memory = &self.memories()[site];
        let site = &self.sites()[site];
        site.gates.iter().map(move |way| GateView {
            at: way.at,
            side: site.doorway_at(way.at),
            gate: &way.gate,
            hindrance: self.arena().bag.hindrance(site, memory, way),
            is_opened: memory.opened_gates.contains(&way.at),
            is_unseen: self.arena().bag.hides_stairs(site, way.at),
        })
    }

    /// The gate of the staircase or doorway on `tile` of `site`.
    pub fn gate_on(&self, site: usize, tile: Tile) -> Option<GateView<'_>> {
        self.gates_in(site).find(|gate| gate.at == tile)
    }

    /// The gate of the door on `side` of `site`.
    pub fn door_gate(&self, site: usize, side: Direction) -> Option<GateView<'_>> {
        self.gates_in(site).find(|gate| gate.side == Some(side))
    }

    pub fn switches_in(&self, site: usize) -> impl Iterator<Item = SwitchView<'_>> {
        self.sites()[site].switches.iter().map(|switch| SwitchView {
            switch,
            is_on: self.belongings().is_on(&switch.name),
            is_shut_in: switch.needs.as_ref().is_some_and(|needs| !self.holds(needs)),
            is_dormant: !self.arena().bag.can_work(switch),
        })
    }

    /// Whether the staircase on `tile` of `site` is still plain floor.
    pub fn hides_stairs(&self, site: usize, tile: Tile) -> bool {
        self.arena().bag.hides_stairs(&self.sites()[site], tile)
    }

    /// The fixtures of `site` that are still there and are not hidden, with their numbers.
    pub fn fixtures_in_sight(&self, site: usize) -> impl Iterator<Item = (u32, Fixture)> {
        let memory = &self.memories()[site];
        let site = &self.sites()[site];
        memory.remaining(site).filter(|&(number, _)| !self.arena().bag.hides_fixture(site, number))
    }

    /// The condition that keeps the fixture with `number` in `site` shut in, unless it has none or that holds.
    pub fn shut_in_by(&self, site: usize, number: u32) -> Option<&Condition> {
        self.sites()[site].needs_of(number).filter(|needs| !self.holds(needs))
    }

    /// Each item that the level's ways spend, such as `small-key`, and how many the hero has left, which may be 0.
    pub fn spendable_items(&self) -> impl Iterator<Item = (&str, u32)> {
        self.gate_names().spendable.iter().map(|name| (&**name, self.belongings().unspent(name)))
    }

    /// Each item of the level that gates ask for or spend, and how many the hero has found, which may be 0.
    pub fn counted_items(&self) -> impl Iterator<Item = (&str, u32)> {
        self.gate_names().counted.iter().map(|name| (&**name, self.belongings().found(name)))
    }

    /// Whether a plate, an eye or a clearing switch of the level is called `name`.
    pub fn is_set_by_a_puzzle(&self, name: &str) -> bool {
        self.gate_names().puzzles.contains(name)
    }

    /// Each name of a switch in the level, in the order of the alphabet, and whether it is on.
    pub fn switch_states(&self) -> impl Iterator<Item = (&str, bool)> {
        self.gate_names().switches.iter().map(|name| (&**name, self.belongings().is_on(name)))
    }
}
