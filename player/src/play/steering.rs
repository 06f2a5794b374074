//! Presses the buttons that clicks stand for.

use std::collections::VecDeque;

use levelsmith_base::Buttons;

use super::{Goal, Playable, Step};

#[derive(Debug, Default)]
pub(super) struct Steering {
    goals: VecDeque<Goal>,
    last_tick: Buttons,
}

impl Steering {
    pub(super) fn add(&mut self, goal: Goal) {
        self.goals.push_back(goal);
    }

    /// Moves a battle's cursor to the row of `goal` without choosing it, so that the screen says what it would do.
    pub(super) fn preview(&mut self, goal: Goal) {
        if let Goal::BattleRow { menu, row, chooses: true } = goal
            && self.goals.is_empty()
        {
            self.add(Goal::BattleRow { menu, row, chooses: false });
        }
    }

    /// The buttons of the next tick: those that are `held`, unless a goal is being worked towards.
    pub(super) fn tick(&mut self, game: &dyn Playable, held: Buttons) -> Buttons {
        self.last_tick = self.next_buttons(game, held);
        self.last_tick
    }

    fn next_buttons(&mut self, game: &dyn Playable, held: Buttons) -> Buttons {
        let Some(&goal) = self.goals.front() else { return held };
        // A game counts a press only after a release.
        if !self.last_tick.is_empty() {
            return Buttons::NONE;
        }
        match game.step_towards(goal) {
            Step::Towards(button) => button.into(),
            Step::Last(button) => {
                self.goals.pop_front();
                button.into()
            }
            Step::Nothing => {
                self.goals.pop_front();
                Buttons::NONE
            }
        }
    }
}
