//! Turns the time between frames into ticks.

use levelsmith_base::TICKS_PER_SECOND;

/// After a longer stall the game loses time, rather than rush on unseen.
const LONGEST_FRAME: f64 = 0.25;
/// A frame this near to a whole number of ticks gets that number, or a 60 Hz screen would stutter between 0 and 2.
const JITTER: f64 = 0.2;

/// A new clock owes nothing, so a game that was paused takes a new one.
#[derive(Debug, Default)]
pub(crate) struct Clock {
    last_frame: Option<f64>,
    /// In ticks. It is negative while the game is a little ahead.
    owed: f64,
}

impl Clock {
    /// The ticks that are due at `now`, in seconds, at `speed` times the normal rate.
    pub(crate) fn ticks(&mut self, now: f64, speed: f64) -> u32 {
        let elapsed = self.last_frame.replace(now).map_or(0.0, |last| (now - last).clamp(0.0, LONGEST_FRAME));
        let passed = elapsed * speed * f64::from(TICKS_PER_SECOND);
        self.owed += passed;
        let is_in_step = (passed - passed.round()).abs() < JITTER && (self.owed - passed.round()).abs() < 0.5 + JITTER;
        let ticks = if is_in_step { passed.round() } else { self.owed.round().max(0.0) };
        self.owed -= ticks;
        ticks as u32
    }
}
