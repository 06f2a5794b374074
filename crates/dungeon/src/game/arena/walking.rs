//! How the hero walks, opens doors and pushes blocks.
//!
//! The hero is on the tile under their middle. It moves along one axis at a time, and never onto what cannot be stood
//! on, so the tiles that a hero can get to are exactly those of the room rules.

use levelsmith_base::{Direction, DoorKind, Terrain, Tile, Trigger};

use super::hero::Pose;
use super::objects::{EffectKind, Notice};
use super::tick::{Interruption, Tick};
use crate::game::event::Event;
use crate::game::pos::{Pos, right_of};
use crate::game::room_tiles::Push;
use crate::progression::{Hindrance, Lack};

impl Tick<'_> {
    pub(super) fn walk(&mut self, direction: Direction) -> Option<Interruption> {
        let before = self.arena.hero.at.tile();
        let ahead = self.arena.hero.at + Pos::heading(direction, self.tuning.hero_speed);
        let step = if self.fits(ahead) { Some(ahead) } else { self.sidestep(direction) };
        let Some(to) = step else {
            self.lean(before.step(direction));
            return None;
        };
        self.arena.hero.at = to;
        self.arena.hero.strike_pose(Pose::Walking);
        // Only a step onto stairs takes them, so a hero who arrives on some stays.
        let interruption = match to.tile() {
            tile if tile == before => None,
            tile if self.arena.bag.hides_stairs(self.site, tile) => None,
            tile if self.tiles().is_stairs(tile) => self.site.stairs_at(tile).map(Interruption::Stairs),
            tile => self.site.doorway_at(tile).map(Interruption::Door),
        }?;
        self.pass_gate(to.tile());
        Some(interruption)
    }

    /// A step to the side that gets a hero round a corner or into a doorway, or squarely behind a block.
    fn sidestep(&self, direction: Direction) -> Option<Pos> {
        let hero = &self.arena.hero;
        let tile = hero.at.tile();
        let drift = hero.drift(direction);
        let outwards = if drift > 0 { right_of(direction) } else { right_of(direction).opposite() };
        let ahead = tile.step(direction);
        let beside = tile.step(outwards);
        let is_door = self.site.doorway_at(ahead).is_some_and(|side| self.site.door(side).is_some());
        let is_way = is_door || self.tiles().is_stairs(ahead);
        let sideways = if self.admits(ahead) || is_way || self.tiles().allows(Push { from: ahead, direction }) {
            outwards.opposite()
        } else if self.tiles().is_open(beside) && self.admits(beside.step(direction)) {
            outwards
        } else {
            return None;
        };
        let to = hero.at + Pos::heading(sideways, self.tuning.hero_speed);
        if drift.abs() > self.tuning.hero_speed && self.fits(to) { Some(to) } else { None }
    }

    /// Whether the hero's box may overlap `tile`.
    fn admits(&self, tile: Tile) -> bool {
        let is_open = |side| !self.arena.is_shut && self.arena.memory.door(self.site, side) == Some(DoorKind::Open);
        let is_clear = self.tiles().terrain(tile).is_walkable() || self.site.doorway_at(tile).is_some_and(is_open);
        is_clear && !self.is_gated_off(tile)
    }

    /// A hero may always stay on a tile, and so can walk off the foot of a one-way staircase, or an entrance that a
    /// broken level has put in a wall. Once their middle has left a gate, though, it cannot turn back into it.
    fn fits(&self, at: Pos) -> bool {
        if at.tile() != self.arena.hero.at.tile() && self.is_gated_off(at.tile()) {
            return false;
        }
        let corners = |at: Pos| at.covered_tiles(self.tuning.hero_girth);
        corners(at).into_iter().all(|tile| self.admits(tile) || corners(self.arena.hero.at).contains(&tile))
    }

    /// A step that the hero does not choose, and which therefore never leaves the room.
    pub(super) fn shove(&mut self, direction: Direction) {
        let from = self.arena.hero.at;
        let to = from + Pos::heading(direction, self.tuning.hero_speed);
        if self.fits(to) && (to.tile() == from.tile() || self.tiles().is_open(to.tile())) {
            self.arena.hero.at = to;
        }
    }

    fn lean(&mut self, against: Tile) {
        self.arena.hero.strike_pose(Pose::Leaning);
        let push = Push { from: against, direction: self.arena.hero.facing };
        if self.arena.hero.pose_age >= self.tuning.lean_ticks && self.tiles().allows(push) {
            self.push(push);
        } else if !self.arena.is_shut {
            self.try_way(against);
        }
    }

    /// A door's lock or crack comes before its gate, but no lock turns on a side from which the door cannot be passed.
    fn try_way(&mut self, tile: Tile) {
        let hindrance = self.arena.hindrance_on(self.site, tile);
        let is_wrong_side = matches!(hindrance, Some(Hindrance::WrongWay | Hindrance::BarredFromBeyond));
        if let Some(side) = self.site.doorway_at(tile)
            && let Some(door) = self.arena.memory.door(self.site, side)
            && (door == DoorKind::Cracked || (door != DoorKind::Open && !is_wrong_side))
        {
            self.try_door(door, side, tile);
        } else {
            self.try_gate(tile);
        }
    }

    /// Unlocks the door that the hero leans on, or says what it wants.
    fn try_door(&mut self, door: DoorKind, side: Direction, doorway: Tile) {
        let age = self.arena.hero.pose_age;
        match (door, self.arena.bag.holdings().lack(door)) {
            (_, Some(Lack::Keys(missing))) => {
                if age == 0 {
                    self.events.push(Event::Refused);
                    self.tell(Notice::MissingKeys(missing));
                }
            }
            // Holding bombs is not enough: one has to go off.
            (_, Some(Lack::Bombs)) | (DoorKind::Cracked, None) => {
                if age == self.tuning.lean_ticks {
                    self.tell(Notice::Cracked);
                }
            }
            (DoorKind::Locked(_), None) => {
                self.arena.memory.open(side);
                self.events.push(Event::Unlocked);
                self.show(EffectKind::Glitter, Pos::of(doorway));
            }
            (DoorKind::Open, None) => {}
        }
    }

    /// Nothing that moves stops a block: an enemy in its way is crushed, and a drop is swept out from under it.
    fn push(&mut self, push: Push) {
        self.arena.pushed.push(push);
        self.arena.hero.strike_pose(Pose::Pushing(push.from));
        self.events.push(Event::Pushed);
        self.press_plate(push);
        // Blocks that lie beside their plates are no secret.
        let has_plates = self.site.switches.iter().any(|switch| switch.by == Some(Trigger::Block));
        if !self.arena.memory.has_pushed && !has_plates {
            self.arena.memory.has_pushed = true;
            self.events.push(Event::Secret);
        }
        for drop in &mut self.arena.drops {
            if drop.at == push.to() {
                drop.at = push.from;
            }
        }
        for enemy in &mut self.arena.enemies {
            enemy.make_way(push);
        }
        self.remove_dead_enemies();
    }

    /// Whether the hero stands on spikes, and is not just following a block off them.
    pub(super) fn is_on_spikes(&self) -> bool {
        let hero = &self.arena.hero;
        self.tiles().terrain(hero.at.tile()) == Terrain::Spikes && !matches!(hero.pose, Pose::Pushing(_))
    }
}
