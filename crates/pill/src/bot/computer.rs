//! An opponent that thinks like the bot, and presses at a person's pace.

use std::collections::VecDeque;

use levelsmith_base::{Button, Buttons};

use super::choose::{Foresight, ranked};
use super::route::Routes;
use crate::Pose;
use crate::game::{Falling, Phase, Player};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// Slow, and blind to the next pill.
    Easy,
    /// It plans with the next pill, at a steady pace.
    Normal,
    /// All that the bot knows, and quick.
    Hard,
}

impl Strength {
    /// The weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// How far it thinks ahead, the ticks that it thinks for, and the ticks between its presses.
    const fn habits(self) -> (Foresight, u32, u32) {
        match self {
            Self::Easy => (Foresight::ThisPill, 70, 30),
            Self::Normal => (Foresight::NextPill, 40, 16),
            Self::Hard => (Foresight::Beyond, 14, 6),
        }
    }
}

/// Time enough to cross the bottle.
const URGENT_TICKS: u32 = 10;

/// Plays one side of a game through the buttons.
#[derive(Clone, Debug)]
pub struct Computer {
    strength: Strength,
    /// Where the pill in hand might go, the best first.
    wishes: Vec<Pose>,
    /// The rest of the way there, which a pause makes stale.
    presses: VecDeque<Buttons>,
    pause: u32,
    /// The last pose from which it asked whether the pill may fall a row unattended, and the answer.
    leisure: Option<(Pose, bool)>,
}

impl Computer {
    /// An opponent of `strength`.
    pub const fn new(strength: Strength) -> Self {
        Self { strength, wishes: Vec::new(), presses: VecDeque::new(), pause: 0, leisure: None }
    }

    /// The buttons that it holds on the next tick of `player`'s bottle.
    pub fn buttons(&mut self, player: &Player) -> Buttons {
        let (foresight, thinking, between_presses) = self.strength.habits();
        let Phase::Falling(falling) = player.phase() else {
            *self = Self::new(self.strength);
            return Buttons::NONE;
        };
        if self.wishes.is_empty() {
            self.wishes = ranked(player.board(), falling.pill, player.coming().first().copied(), foresight);
            self.pause = thinking;
        }
        self.pause = self.pause.saturating_sub(1);
        if self.pause > 0 && self.can_wait(player, falling) {
            self.presses.clear();
            return Buttons::NONE;
        }
        if self.presses.is_empty() {
            let mut routes = Routes::of(player, falling);
            let found = self.wishes.iter().enumerate().find_map(|(rank, &pose)| Some((rank, routes.to(pose)?)));
            let (rank, route) = found.unwrap_or_default();
            self.wishes.drain(..rank);
            self.presses = route.into();
        }
        let buttons = self.presses.pop_front().unwrap_or_default();
        if !buttons.without(Button::Down).is_empty() {
            self.pause = between_presses;
        }
        buttons
    }

    /// A pause ends early when the pill's next fall would put its place out of reach.
    fn can_wait(&mut self, player: &Player, falling: Falling) -> bool {
        if falling.ticks_in_row + URGENT_TICKS < player.ticks_per_row() {
            return true;
        }
        let known = self.leisure.filter(|&(pose, _)| pose == falling.pose).map(|(_, can_wait)| can_wait);
        let can_wait = known.unwrap_or_else(|| {
            let lower =
                falling.pose.shifted(0, 1, player.board()).map(|pose| Falling { pose, ticks_in_row: 0, ..falling });
            lower.zip(self.wishes.first()).is_some_and(|(lower, &wish)| Routes::of(player, lower).to(wish).is_some())
        });
        self.leisure = Some((falling.pose, can_wait));
        can_wait
    }
}
