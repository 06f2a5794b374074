//! The wait before a race begins or goes on.

use levelsmith_base::TICKS_PER_SECOND;

use crate::sound::Effect;

const SECONDS: u32 = 3;

/// It is no part of the game, so a replay has none of it.
#[derive(Debug, Default)]
pub(super) struct Countdown {
    ticks_left: u32,
}

impl Countdown {
    /// A whole one if `is_wanted`, and else one that is over.
    pub(super) fn new(is_wanted: bool) -> Self {
        Self { ticks_left: if is_wanted { SECONDS * TICKS_PER_SECOND } else { 0 } }
    }

    /// The number to show, until it is over.
    pub(super) fn seconds_left(&self) -> Option<u32> {
        if self.ticks_left == 0 { None } else { Some(self.ticks_left.div_ceil(TICKS_PER_SECOND)) }
    }

    /// Counts a tick off one that is not over, and gives the sound that is due.
    pub(super) fn tick(&mut self) -> Option<Effect> {
        let begins_a_second = self.ticks_left.is_multiple_of(TICKS_PER_SECOND);
        self.ticks_left -= 1;
        if self.ticks_left == 0 {
            Some(Effect::Confirm)
        } else if begins_a_second {
            Some(Effect::Cursor)
        } else {
            None
        }
    }
}
