//! From held buttons to the motion of the pill in hand.

use levelsmith_base::{Button, Buttons};

use super::ticks;
use crate::{Board, Pill, Pose};

/// What the buttons ask for on one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Orders {
    columns: i32,
    clockwise: Option<bool>,
    hurry: bool,
    drop: bool,
}

/// Tells presses from holds, and repeats `left` and `right`.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Controls {
    held: Buttons,
    heading: i32,
    until_repeat: u32,
}

impl Controls {
    pub(crate) const fn held(self) -> Buttons {
        self.held
    }

    pub(crate) fn read(&mut self, held: Buttons) -> Orders {
        let pressed = held.without(std::mem::replace(&mut self.held, held));
        let balance =
            |buttons: Buttons, less, more| i32::from(buttons.contains(more)) - i32::from(buttons.contains(less));
        let (pushed, leaning) =
            (balance(pressed, Button::Left, Button::Right), balance(held, Button::Left, Button::Right));
        let both_held = held.contains(Button::Left) && held.contains(Button::Right);
        let columns = if pushed != 0 || !both_held && leaning != self.heading {
            // The latest press wins; when it is let go, the other button waits for its first repeat.
            (self.heading, self.until_repeat) = (if pushed != 0 { pushed } else { leaning }, ticks::FIRST_REPEAT);
            pushed
        } else if self.until_repeat <= 1 {
            self.until_repeat = ticks::REPEAT;
            self.heading
        } else {
            self.until_repeat -= 1;
            0
        };
        let turn = balance(pressed, Button::Ccw, Button::Cw);
        Orders {
            columns,
            clockwise: (turn != 0).then_some(turn > 0),
            hurry: held.contains(Button::Down),
            drop: pressed.contains(Button::Drop),
        }
    }
}

/// The pill that the player steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Falling {
    /// Its colours.
    pub pill: Pill,
    /// Where it is.
    pub pose: Pose,
    pub(crate) ticks_in_row: u32,
}

/// What a tick did to the pill.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub(crate) moved: bool,
    pub(crate) turned: bool,
    pub(crate) landed: bool,
    pub(crate) dropped: bool,
}

impl Falling {
    pub(crate) const fn new(pill: Pill) -> Self {
        Self { pill, pose: Pose::START, ticks_in_row: 0 }
    }

    /// Moves, then turns, then falls.
    pub(crate) fn step(&mut self, orders: Orders, board: &Board, ticks_per_row: u32) -> Motion {
        let moved = orders.columns != 0 && self.take(self.pose.shifted(orders.columns, 0, board));
        let turned = orders.clockwise.is_some_and(|clockwise| self.take(self.pose.turned(clockwise, board)));
        self.ticks_in_row += 1;
        let landed = if orders.drop {
            self.take(Some(self.pose.dropped(board)))
        } else if self.ticks_in_row >= ticks_per_row || orders.hurry && self.ticks_in_row >= ticks::SOFT_DROP {
            self.ticks_in_row = 0;
            !self.take(self.pose.shifted(0, 1, board))
        } else {
            false
        };
        Motion { moved, turned, landed, dropped: orders.drop }
    }

    fn take(&mut self, pose: Option<Pose>) -> bool {
        pose.map(|pose| self.pose = pose).is_some()
    }
}
