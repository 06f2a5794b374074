//! The figures of a run, for its ending.

use levelsmith_base::{Game, Outcome};
use levelsmith_level::{Level, Running};
use serde::{Deserialize, Serialize};

use super::prize;
use crate::play::Session;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Record {
    /// The levels that were first beaten while it was kept.
    pub(super) levels: u32,
    pub(super) ticks: u64,
    /// Deaths in dungeons, and bottles and stages that were lost.
    pub(super) defeats: u32,
    /// All that were earned, spent or not.
    pub(super) coins: u32,
    pub(super) diseases: u32,
    /// In stages.
    pub(super) kills: u64,
}

impl Record {
    pub(super) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Adds a game of `level` that has ended, or is given up.
    pub(super) fn add(&mut self, level: &Level, session: &Session) {
        let is_lost = session.game().outcome() == Outcome::Lost;
        let (ticks, defeats) = match &session.game().running {
            Running::Dungeon(game) => (game.ticks().into(), game.summary().deaths),
            Running::Pill(game) => {
                let cured = prize::diseases(level).saturating_sub(game.summary().diseases);
                self.diseases = self.diseases.saturating_add(cured);
                (session.ticks(), is_lost.into())
            }
            Running::Stage(game) => {
                let tally = game.summary().tally;
                self.kills = self.kills.saturating_add(tally.kills);
                (tally.ticks, is_lost.into())
            }
        };
        self.ticks = self.ticks.saturating_add(ticks);
        self.defeats = self.defeats.saturating_add(defeats);
    }
}
