//! What the drawing code and the bot see of a dungeon being played.

use levelsmith_base::Cell;
use levelsmith_battle::{Challenger, Stats};

use super::DungeonGame;
use crate::game::arena::Arena;
use crate::game::challenge;
use crate::game::event::Event;
use crate::game::gates::GateNames;
use crate::game::memory::Memory;
use crate::game::pad::Pad;
use crate::game::pause::{Pause, PauseRow, Pin};
use crate::game::phase::Phase;
use crate::game::site::{Site, SiteId, Sites};
use crate::game::tuning::Tuning;

#[doc(hidden)]
impl DungeonGame {
    /// The figures of its revision.
    pub fn tuning(&self) -> &'static Tuning {
        self.tuning
    }

    /// The enemy with `number` as a battle sees it, unless there is no such, or it is the boss.
    pub fn challenger(&self, number: u32) -> Option<Challenger> {
        challenge::challenger(&self.level, self.site(), self.arena(), number, self.state.enemy_level)
    }

    /// The hero's stats in a battle, with their sword and armour.
    pub fn battle_stats(&self) -> Stats {
        self.tuning.battle.armed_stats(&challenge::hero(self.arena(), self.state.bosses))
    }

    pub fn phase(&self) -> &Phase {
        &self.state.phase
    }

    /// Ticks since the phase began.
    pub fn phase_age(&self) -> u16 {
        self.state.phase_age
    }

    /// Ticks of play, without pauses.
    pub fn ticks(&self) -> u32 {
        self.state.ticks
    }

    pub fn arena(&self) -> &Arena {
        &self.state.arena
    }

    /// This game as it would stand with `arena` for its own.
    pub(crate) fn with_arena(&self, arena: Arena) -> Self {
        let mut game = self.clone();
        game.state.arena = arena;
        game
    }

    /// The hero's room.
    pub fn site(&self) -> &Site {
        &self.sites[self.state.arena.site_id()]
    }

    /// Every room, in reading order.
    pub fn sites(&self) -> &[Site] {
        &self.sites.raw
    }

    /// What has changed in each of [`DungeonGame::sites`].
    pub fn memories(&self) -> &[Memory] {
        self.state.memories.as_slice()
    }

    /// The pause screen, if it is open. It holds any phase still.
    pub fn pause(&self) -> Option<Pause> {
        self.state.pause
    }

    /// The rows below the pause screen's map. A dungeon with no gate has none.
    pub fn pause_rows(&self) -> &'static [PauseRow] {
        if self.has_gates() { &PauseRow::ALL } else { &[] }
    }

    /// Whether the room can be reset now, which is no way out of a battle.
    pub fn can_reset_room(&self) -> bool {
        match self.state.phase {
            Phase::Playing | Phase::Sliding { .. } | Phase::Arriving | Phase::Letdown => self.has_gates(),
            Phase::Ray { .. } | Phase::Card { .. } | Phase::Battle { .. } | Phase::Dead | Phase::Won => false,
        }
    }

    /// Whether any way or thing of the level has a gate. A retry then begins where the hero came into the room.
    pub fn has_gates(&self) -> bool {
        self.state.way_back.is_some()
    }

    pub(crate) fn gate_names(&self) -> &GateNames {
        &self.gate_names
    }

    /// What happened on the last tick.
    pub(crate) fn last_events(&self) -> &[Event] {
        &self.events
    }

    pub fn pins(&self) -> &[(Cell, Pin)] {
        &self.state.pins
    }

    pub(crate) fn sites_by_id(&self) -> &Sites {
        &self.sites
    }

    pub(crate) fn memory(&self, site: SiteId) -> &Memory {
        &self.state.memories[site]
    }

    pub(crate) fn pad(&self) -> &Pad {
        &self.state.pad
    }

    /// A number that changes whenever the hero comes into a room.
    pub(crate) fn rooms_entered(&self) -> u32 {
        self.state.entries
    }
}
