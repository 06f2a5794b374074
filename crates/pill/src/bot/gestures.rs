//! Where a pill can be brought by somebody who presses one button at a time, and only so often.

use std::collections::VecDeque;

use levelsmith_base::{Button, Buttons};

use crate::game::{Controls, Falling, Pace};
use crate::{Board, Pose};

/// A gesture is a tap of one of these, but `down` is held until the pill has fallen a row.
const GESTURES: [Button; 6] = [Button::Drop, Button::Left, Button::Right, Button::Cw, Button::Ccw, Button::Down];

/// A person's hands, at one bottle.
#[derive(Clone, Copy)]
pub(super) struct Hands<'a> {
    pub(super) board: &'a Board,
    pub(super) pace: Pace,
    /// After each gesture.
    pub(super) resting_ticks: u32,
}

impl Hands<'_> {
    /// For each pose, by its index, the fewest gestures that land `start` in it.
    pub(super) fn ways_from(self, start: Falling) -> Vec<Option<Vec<Button>>> {
        let mut ways = vec![None; Pose::COUNT];
        // For each pose, the least time spent in the row. More is no use.
        let mut freshest = vec![u32::MAX; Pose::COUNT];
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some((before, way)) = queue.pop_front() {
            for gesture in GESTURES {
                let mut falling = before;
                let has_landed = self.make(gesture, &mut falling, |_| {});
                let index = falling.pose.index();
                let longer_way = || [way.as_slice(), &[gesture]].concat();
                if has_landed {
                    ways[index].get_or_insert_with(longer_way);
                } else if falling.ticks_in_row < freshest[index] {
                    freshest[index] = falling.ticks_in_row;
                    queue.push_back((falling, longer_way()));
                }
            }
        }
        ways
    }

    /// The buttons of each tick of `gestures`, as far as the pill's landing.
    pub(super) fn presses(self, mut falling: Falling, gestures: &[Button]) -> Vec<Buttons> {
        let mut presses = Vec::new();
        for &gesture in gestures {
            if self.make(gesture, &mut falling, |buttons| presses.push(buttons)) {
                break;
            }
        }
        presses
    }

    /// Makes one gesture and rests, tells `record` the buttons of each tick, and says whether the pill has landed.
    fn make(self, gesture: Button, falling: &mut Falling, mut record: impl FnMut(Buttons)) -> bool {
        let mut controls = Controls::default();
        let mut lands = |falling: &mut Falling, buttons: Buttons| {
            record(buttons);
            falling.step(controls.read(buttons, self.pace.tuning), self.board, self.pace).landed
        };
        let before = falling.pose;
        loop {
            if lands(falling, gesture.into()) {
                return true;
            }
            if gesture != Button::Down || falling.pose != before {
                break;
            }
        }
        for _ in 0..self.resting_ticks {
            if lands(falling, Buttons::NONE) {
                return true;
            }
        }
        false
    }
}
