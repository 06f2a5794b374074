//! The buttons that bring a pill to rest in a pose, against the clock.

use levelsmith_base::{Button, Buttons};

use crate::game::{Controls, Falling, Player};
use crate::{Board, Pose};

const SLIDES: [Option<Button>; 3] = [None, Some(Button::Left), Some(Button::Right)];
const TURNS: [Option<Button>; 3] = [None, Some(Button::Cw), Some(Button::Ccw)];
const FALLS: [Option<Button>; 3] = [None, Some(Button::Drop), Some(Button::Down)];

/// The pill after some ticks of a route.
#[derive(Clone, Copy)]
struct Stop {
    falling: Falling,
    controls: Controls,
    before: usize,
}

/// A breadth-first search through the game's own ticks, which goes only as far as it is asked to.
pub(super) struct Routes {
    board: Board,
    ticks_per_row: u32,
    stops: Vec<Stop>,
    expanded: usize,
    /// For each pose and each slide and turn that is held, the least time spent in the row. More is no use.
    freshest: Vec<[u32; 9]>,
    /// For each pose, the stop from which the pill lands in it, and the buttons that land it.
    landings: Vec<Option<(usize, Buttons)>>,
}

impl Routes {
    pub(super) fn new(board: Board, falling: Falling, controls: Controls, ticks_per_row: u32) -> Self {
        Self {
            board,
            ticks_per_row,
            stops: vec![Stop { falling, controls, before: 0 }],
            expanded: 0,
            freshest: vec![[u32::MAX; 9]; Pose::COUNT],
            landings: vec![None; Pose::COUNT],
        }
    }

    /// The routes of `falling` in the bottle of `player`, with the buttons that are held now.
    pub(super) fn of(player: &Player, falling: Falling) -> Self {
        Self::new(*player.board(), falling, player.controls(), player.ticks_per_row())
    }

    /// The buttons of each tick, if there is time to get there.
    pub(super) fn to(&mut self, pose: Pose) -> Option<Vec<Buttons>> {
        let pill = self.stops[0].falling.pill;
        let twin = if pill.0 == pill.1 { pose.reversed() } else { pose };
        let (mut at, last) = loop {
            if let Some(landing) = self.landings[pose.index()].or(self.landings[twin.index()]) {
                break landing;
            }
            self.expand()?;
        };
        let mut presses = vec![last];
        while at != 0 {
            presses.push(self.stops[at].controls.held());
            at = self.stops[at].before;
        }
        presses.reverse();
        Some(presses)
    }

    fn expand(&mut self) -> Option<()> {
        let before = self.expanded;
        let stop = *self.stops.get(before)?;
        self.expanded += 1;
        // Tapping is quicker than the repeat of a held button.
        let is_fresh = |button: Option<Button>| button.is_none_or(|button| !stop.controls.held().contains(button));
        for steering in 0..SLIDES.len() * TURNS.len() {
            let (slide, turn) = (SLIDES[steering % 3], TURNS[steering / 3]);
            for fall in FALLS.into_iter().filter(|_| is_fresh(slide) && is_fresh(turn)) {
                let buttons: Buttons = [slide, turn, fall].into_iter().flatten().collect();
                let Stop { mut falling, mut controls, .. } = stop;
                let motion = falling.step(controls.read(buttons), &self.board, self.ticks_per_row);
                let index = falling.pose.index();
                if motion.landed {
                    self.landings[index].get_or_insert((before, buttons));
                } else if self.is_new(index, steering, falling) {
                    self.stops.push(Stop { falling, controls, before });
                }
            }
        }
        Some(())
    }

    /// A pill that has just entered a row must wait a tick before `down` works, so that wait is a state of its own.
    fn is_new(&mut self, index: usize, steering: usize, falling: Falling) -> bool {
        let freshest = &mut self.freshest[index][steering];
        let waited = steering == 0 && falling.ticks_in_row == 1 && *freshest == 0;
        let is_new = falling.ticks_in_row < *freshest;
        *freshest = falling.ticks_in_row.min(*freshest);
        is_new || waited
    }
}
