//! Mini-bosses. One fights as its species does, but plays a trick from behind a ward at each third of its health.

use serde::{Deserialize, Serialize};

use super::enemy::{Act, Enemy};
use super::objects::DropKind;
use super::tick::Tick;
use crate::game::event::Event;
use crate::game::foe::Foe;
use crate::game::pos::Pos;
use crate::game::tuning::{BossTuning, CHAMPION_ROUNDS};

/// What a champion has beside its [`Enemy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Champion {
    /// Ticks since its trick began, while it plays it. Nothing hurts it then.
    pub trick_age: Option<u16>,
    /// Ticks until it plays its trick again.
    calm: u16,
}

impl Champion {
    /// One that has yet to play its first trick, which it does after `ticks`.
    pub(super) const fn new(ticks: u16) -> Self {
        Self { trick_age: None, calm: ticks }
    }
}

impl Enemy {
    pub(crate) fn is_warded(&self) -> bool {
        self.champion.is_some_and(|champion| champion.trick_age.is_some())
    }

    /// What a champion has left after `damage`. No blow takes it past its next trick.
    pub(super) fn wound_champion(&mut self, damage: i32) {
        let share = self.share_of_health(CHAMPION_ROUNDS);
        let next_trick_at = (self.health - 1) / share * share;
        self.health = (self.health - damage).max(next_trick_at);
        if self.health == next_trick_at {
            self.champion = Some(Champion { trick_age: Some(0), calm: 0 });
        }
    }
}

impl Tick<'_> {
    /// Plays the tick of the enemy at `index`, if it is a champion at its trick, and tells whether it is.
    pub(super) fn play_trick(&mut self, index: usize) -> bool {
        let mut body = self.arena.enemies[index];
        let Some(mut champion) = body.champion else { return false };
        let Foe::Minion(species) = body.foe else { return false };
        champion.calm = champion.calm.saturating_sub(1);
        if champion.calm == 0 && champion.trick_age.is_none() && body.is_solid() {
            champion.trick_age = Some(0);
        }
        let is_playing = champion.trick_age.is_some();
        if let Some(age) = champion.trick_age {
            body.flash = body.flash.saturating_sub(1);
            body.at = body.at.approach(Pos::of(body.goal), self.tuning.reel_speed);
            body.begin(Act::Resting, 0);
            champion = if self.play_waves(&mut body, BossTuning::trick(species), age) {
                Champion::new(self.tuning.bosses.champion_calm)
            } else {
                Champion { trick_age: Some(age.saturating_add(1)), ..champion }
            };
        }
        body.champion = Some(champion);
        self.arena.enemies[index] = body;
        is_playing
    }

    pub(super) fn reward_for_champion(&mut self, champion: &Enemy) {
        self.arena.marks.clear();
        self.events.push(Event::ChampionKilled);
        self.put(DropKind::Purse, champion.at.tile());
        for _ in 0..self.tuning.bosses.champion_hearts {
            self.put(DropKind::Heart, champion.at.tile());
        }
    }
}
