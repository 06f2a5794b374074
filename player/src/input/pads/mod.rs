//! Gamepads, which may be plugged in and out at any time.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(any(target_os = "linux", target_arch = "wasm32")))]
mod portable;

use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

use egui::{Context, Vec2};
#[cfg(target_os = "linux")]
use linux::watch;
#[cfg(not(any(target_os = "linux", target_arch = "wasm32")))]
use portable::watch;

use super::{Control, Stroke};

/// A stick counts as pressed past the first tilt, and until it is back inside the second, so that it never chatters.
const PRESS_TILT: f32 = 0.5;
const RELEASE_TILT: f32 = 0.35;

/// A gamepad's button, or a way in which its left stick is tilted. The four on the right are named by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

impl PadButton {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::South => "(A)",
            Self::East => "(B)",
            Self::West => "(X)",
            Self::North => "(Y)",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::Up => "Pad ↑",
            Self::Down => "Pad ↓",
            Self::Left => "Pad ←",
            Self::Right => "Pad →",
            Self::StickUp => "Stick ↑",
            Self::StickDown => "Stick ↓",
            Self::StickLeft => "Stick ←",
            Self::StickRight => "Stick →",
        }
    }
}

/// What a system tells of one pad. An axis runs from -1 at the left or top to 1.
#[derive(Clone, Copy, Debug)]
enum Report {
    Plugged,
    Unplugged,
    Button(PadButton, bool),
    /// An axis that stands for a button at each end.
    Axis([PadButton; 2], f32),
    /// The right stick's first or second axis.
    Aim(usize, f32),
}

const STICK_X: [PadButton; 2] = [PadButton::StickLeft, PadButton::StickRight];
const STICK_Y: [PadButton; 2] = [PadButton::StickUp, PadButton::StickDown];
const HAT_X: [PadButton; 2] = [PadButton::Left, PadButton::Right];
const HAT_Y: [PadButton; 2] = [PadButton::Up, PadButton::Down];

/// The watching threads' end of [`Pads`].
#[derive(Clone)]
struct Reporter {
    reports: Sender<(usize, Report)>,
    context: Context,
    listener: std::sync::Weak<()>,
}

impl Reporter {
    fn is_wanted(&self) -> bool {
        self.listener.strong_count() > 0
    }

    fn send(&self, id: usize, report: Report) {
        if self.reports.send((id, report)).is_ok() {
            self.context.request_repaint();
        }
    }
}

#[derive(Debug, Default)]
struct Pad {
    id: usize,
    down: Vec<PadButton>,
    aim: Vec2,
}

/// All the pads.
#[derive(Debug)]
pub(crate) struct Pads {
    sender: Sender<(usize, Report)>,
    reports: Receiver<(usize, Report)>,
    /// The watching threads end when this is dropped.
    alive: Arc<()>,
    plugged: Vec<Pad>,
}

/// What the pads did since the last frame.
#[derive(Debug, Default)]
pub(crate) struct PadNews {
    pub(crate) strokes: Vec<Stroke>,
    pub(crate) lost_one: bool,
}

impl Default for Pads {
    fn default() -> Self {
        let (sender, reports) = channel();
        Self { sender, reports, alive: Arc::new(()), plugged: Vec::new() }
    }
}

impl Pads {
    /// Starts to listen to the computer's own pads. Each of their reports wakes `context`.
    pub(crate) fn watch(&self, context: &Context) {
        let listener = Arc::downgrade(&self.alive);
        let reporter = Reporter { reports: self.sender.clone(), context: context.clone(), listener };
        #[cfg(target_arch = "wasm32")]
        browser::watch(reporter);
        #[cfg(not(target_arch = "wasm32"))]
        std::thread::spawn(move || watch(&reporter));
    }

    pub(crate) fn report(&self, id: usize, button: PadButton, is_down: bool) {
        self.sender.send((id, Report::Button(button, is_down))).expect("the receiver is a field beside the sender");
    }

    pub(crate) fn count(&self) -> usize {
        self.plugged.len()
    }

    /// Where a right stick points, if one is tilted.
    pub(crate) fn aim(&self) -> Option<Vec2> {
        self.plugged.iter().map(|pad| pad.aim).find(|aim| aim.length() > RELEASE_TILT)
    }

    pub(crate) fn poll(&mut self) -> PadNews {
        let mut news = PadNews::default();
        for (id, report) in self.reports.try_iter() {
            let index = self.plugged.iter().position(|pad| pad.id == id).unwrap_or_else(|| {
                self.plugged.push(Pad { id, ..Pad::default() });
                self.plugged.len() - 1
            });
            let pad = &mut self.plugged[index];
            match report {
                Report::Plugged => {}
                Report::Unplugged => {
                    self.plugged.remove(index);
                    news.lost_one = true;
                }
                Report::Button(button, is_down) => news.strokes.extend(pad.set(index, button, is_down)),
                Report::Axis(ends, tilt) => {
                    for (button, tilt) in [(ends[0], -tilt), (ends[1], tilt)] {
                        let needed = if pad.down.contains(&button) { RELEASE_TILT } else { PRESS_TILT };
                        news.strokes.extend(pad.set(index, button, tilt > needed));
                    }
                }
                Report::Aim(axis, tilt) => pad.aim[axis] = tilt,
            }
        }
        news
    }
}

impl Pad {
    fn set(&mut self, index: usize, button: PadButton, is_down: bool) -> Option<Stroke> {
        if self.down.contains(&button) == is_down {
            return None;
        }
        if is_down {
            self.down.push(button);
        } else {
            self.down.retain(|&down| down != button);
        }
        Some(Stroke { control: Control::Pad(button), pad: index, is_down })
    }
}
