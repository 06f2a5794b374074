//! The bot as a person plays: it sees the room late, and its hands slip in a fight.

use std::collections::VecDeque;

use levelsmith_base::{Bot, Input, Person, Skill, Surrender};

use super::mind::DungeonBot;
use crate::game::DungeonGame;
use crate::game::view::{Arena, Phase};

/// A [`DungeonBot`] with a person's eyes and hands.
pub(super) struct PersonBot {
    mind: DungeonBot,
    person: Person,
    /// The room on each of the last ticks of this visit, the oldest first.
    moments: VecDeque<Arena>,
    /// The game's count of rooms entered, when those were.
    visit: u32,
}

impl PersonBot {
    pub(super) fn new(mind: DungeonBot, person: Person) -> Self {
        Self { mind, person, moments: VecDeque::new(), visit: 0 }
    }

    /// The room as the person believes it to be.
    fn look(&mut self, game: &DungeonGame) -> Arena {
        if self.visit != game.rooms_entered() {
            self.visit = game.rooms_entered();
            self.moments.clear();
        }
        self.moments.push_back(game.arena().clone());
        if self.moments.len() > self.person.skill().reaction_ticks() as usize + 1 {
            self.moments.pop_front();
        }
        game.arena().as_expected_from(&self.moments[0], game.tuning())
    }
}

impl Bot<DungeonGame> for PersonBot {
    fn next_input(&mut self, game: &DungeonGame) -> Result<Input, Surrender> {
        let is_playing = *game.phase() == Phase::Playing && !game.is_paused();
        if self.person.skill() == Skill::Perfect || !is_playing || !game.arena().holds_danger() {
            self.moments.clear();
            return self.mind.next_input(game);
        }
        let believed = game.with_arena(self.look(game));
        let wanted = self.mind.next_input(&believed)?;
        Ok(self.person.hands(wanted))
    }
}
