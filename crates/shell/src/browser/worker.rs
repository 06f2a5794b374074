//! Where a task's work is done: between two frames, as a page that is one file has no threads.

use std::cell::Cell;
use std::time::Duration;

use gloo_timers::callback::Timeout;

use crate::Instant;

/// Long enough for the frame that says that work has begun.
const MILLISECONDS_BEFORE: u32 = 50;
/// The page stands still meanwhile, so work that takes longer is asked to stop.
const LONGEST: Duration = Duration::from_secs(3);

thread_local! {
    static BEGAN: Cell<Option<Instant>> = const { Cell::new(None) };
}

pub(super) fn start(work: impl FnOnce() + 'static) {
    let timed = || {
        BEGAN.set(Some(Instant::now()));
        work();
        BEGAN.set(None);
    };
    Timeout::new(MILLISECONDS_BEFORE, timed).forget();
}

pub(super) fn has_time() -> bool {
    BEGAN.get().is_none_or(|began| began.elapsed() < LONGEST)
}
