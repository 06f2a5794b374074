//! What can be seen of a game.

use std::collections::BTreeSet;

use levelsmith_base::Cell;

use super::growth::percent;
use super::tuning::Tuning;
use super::{
    Effect, Enemy, Growth, Hero, HeroSheet, Phase, Pickup, Rift, Shot, StageGame, Start, Stats, Summary, World,
};

impl StageGame {
    pub(crate) fn tuning(&self) -> &'static Tuning {
        self.tuning
    }

    /// The stage's rooms.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// What the game is doing.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether `pause` has stopped it.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The ticks for which time has run in this stage.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The hero's room.
    pub fn room(&self) -> Cell {
        self.room
    }

    /// The depth of the hero's room.
    pub fn depth(&self) -> u32 {
        self.world.chamber(self.room).map_or(0, |chamber| chamber.depth)
    }

    /// The rooms that the hero has been in.
    pub fn visited(&self) -> &BTreeSet<Cell> {
        &self.visited
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The hero's health.
    pub fn health(&self) -> u32 {
        self.stats.health - self.growth.wounds
    }

    /// What the hero has gained.
    pub fn growth(&self) -> &Growth {
        &self.growth
    }

    /// The experience that the hero's next level costs, in this game's revision.
    #[doc(hidden)]
    pub fn level_cost(&self) -> u32 {
        self.growth.level_cost_by(&self.tuning.growth)
    }

    /// The hero's figures, to be shown or tried with an upgrade.
    #[doc(hidden)]
    pub fn hero_sheet(&self) -> HeroSheet {
        HeroSheet { tuning: self.tuning, growth: self.growth.clone() }
    }

    /// The hero's attributes and stats.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// The enemies in the hero's room and the eight round it.
    pub fn enemies(&self) -> &[Enemy] {
        &self.crowd.enemies
    }

    /// The enemies' shots.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The hero's fireballs.
    pub fn fireballs(&self) -> &[Shot] {
        &self.magic.fireballs
    }

    /// The gold and hearts on the ground.
    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups
    }

    /// The spawners that are at work.
    pub fn rifts(&self) -> &[Rift] {
        &self.rifts
    }

    /// What shows for a moment, the oldest first.
    pub fn effects(&self) -> &[Effect] {
        &self.show.effects
    }

    /// Where the hero is, and with what.
    pub fn summary(&self) -> Summary {
        Summary {
            room: self.room,
            health: self.health(),
            level: self.growth.level,
            gold: self.growth.gold,
            stage: self.stage,
            choosing: matches!(self.phase, Phase::Choosing(_)),
            sealed: self.world.chamber(self.room).is_some_and(|chamber| self.is_sealed(chamber)),
            tally: self.tally,
        }
    }

    /// How the run's next stage begins: with all of the hero's growth, and half of their wounds.
    pub fn carried_on(&self) -> Start {
        let wounds = percent(self.growth.wounds, self.tuning.growth.wounds_kept_percent);
        let growth = Growth { wounds, ..self.growth.clone() };
        Start { stage: self.stage.saturating_add(1), growth, tally: self.tally, ..Start::default() }
    }
}
