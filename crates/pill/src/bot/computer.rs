//! An opponent that thinks like the bot, and presses at a person's pace.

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

/// Plays one side of a game through the buttons.
#[derive(Clone, Debug)]
pub struct Computer {
    strength: Strength,
    /// Where the pill in hand might go, the best first.
    wishes: Vec<Pose>,
    pause: u32,
}

impl Computer {
    /// An opponent of `strength`.
    pub const fn new(strength: Strength) -> Self {
        Self { strength, wishes: Vec::new(), pause: 0 }
    }

    /// The buttons that it holds on the next tick of `player`'s bottle.
    pub fn buttons(&mut self, player: &Player) -> Buttons {
        let (foresight, thinking, between_presses) = self.strength.habits();
        let Phase::Falling(falling) = player.phase() else {
            self.wishes.clear();
            return Buttons::NONE;
        };
        if self.wishes.is_empty() {
            self.wishes = ranked(player.board(), falling.pill, player.coming().first().copied(), foresight);
            self.pause = thinking;
        }
        // A pause ends early when the pill's next fall would put its place out of reach.
        let about_to_fall = falling.ticks_in_row + URGENT_TICKS >= player.ticks_per_row();
        self.pause = self.pause.saturating_sub(1);
        if self.pause > 0 && !(about_to_fall && self.cannot_wait(player, falling)) {
            return Buttons::NONE;
        }
        let mut routes = Routes::new(*player.board(), falling, player.controls(), player.ticks_per_row());
        let found = self.wishes.iter().enumerate().find_map(|(rank, &pose)| Some((rank, routes.to(pose)?)));
        let Some((rank, route)) = found else { return Buttons::NONE };
        self.wishes.drain(..rank);
        let buttons = route.first().copied().unwrap_or_default();
        if !buttons.without(Button::Down).is_empty() {
            self.pause = between_presses;
        }
        buttons
    }

    fn cannot_wait(&self, player: &Player, falling: Falling) -> bool {
        let Some(pose) = falling.pose.shifted(0, 1, player.board()) else { return true };
        let lower = Falling { pose, ticks_in_row: 0, ..falling };
        let mut routes = Routes::new(*player.board(), lower, player.controls(), player.ticks_per_row());
        self.wishes.first().is_some_and(|&wish| routes.to(wish).is_none())
    }
}

/// Time enough to cross the bottle.
const URGENT_TICKS: u32 = 10;
