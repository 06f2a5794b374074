//! The things that can be pressed.

use std::collections::BTreeSet;
use std::fmt;

use egui::{Event, Key, PointerButton};
use serde::{Deserialize, Serialize};

use super::{Action, PadButton, touch_name};

const MOUSE_BUTTONS: [(PointerButton, &str); 5] = [
    (PointerButton::Primary, "Left"),
    (PointerButton::Secondary, "Right"),
    (PointerButton::Middle, "Middle"),
    (PointerButton::Extra1, "Back"),
    (PointerButton::Extra2, "Forward"),
];

/// A key, by its place on the keyboard, or a button. It is stored as `key:W`, `mouse:Left` or `pad:south`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Control {
    Key(Key),
    Mouse(PointerButton),
    Pad(PadButton),
    /// A control on the screen. It is what it does, and so is never bound or stored.
    Touch(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

impl Control {
    pub(crate) fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) => Device::Mouse,
            Self::Pad(_) => Device::Pad,
            Self::Touch(_) => Device::Touch,
        }
    }
}

fn mouse_name(button: PointerButton) -> &'static str {
    MOUSE_BUTTONS.iter().find(|named| named.0 == button).map_or("Other", |named| named.1)
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Key(Key::ArrowUp) => f.write_str("↑"),
            Self::Key(Key::ArrowDown) => f.write_str("↓"),
            Self::Key(Key::ArrowLeft) => f.write_str("←"),
            Self::Key(Key::ArrowRight) => f.write_str("→"),
            Self::Key(Key::Escape) => f.write_str("Esc"),
            Self::Key(Key::Slash) => f.write_str("/"),
            Self::Key(Key::ShiftLeft) => f.write_str("Shift"),
            Self::Key(Key::ShiftRight) => f.write_str("Right Shift"),
            Self::Key(key) => f.write_str(key.name()),
            Self::Mouse(button) => write!(f, "{} click", mouse_name(button)),
            Self::Pad(button) => f.write_str(button.label()),
            Self::Touch(action) => f.write_str(touch_name(action)),
        }
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        match control {
            Control::Key(key) => format!("key:{}", key.name()),
            Control::Mouse(button) => format!("mouse:{}", mouse_name(button)),
            Control::Pad(button) => format!("pad:{button}"),
            Control::Touch(_) => format!("touch:{control}"),
        }
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let control = match text.split_once(':') {
            Some(("key", name)) => Key::from_name(name).map(Self::Key),
            Some(("mouse", name)) => {
                MOUSE_BUTTONS.iter().find(|named| named.1 == name).map(|named| Self::Mouse(named.0))
            }
            Some(("pad", name)) => name.parse().ok().map(Self::Pad),
            _ => None,
        };
        control.ok_or_else(|| format!("{text:?} is not a key or a button"))
    }
}

/// A control going down or coming up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub(crate) control: Control,
    /// Which pad, in the order in which they were plugged in. It is 0 for keys and the mouse.
    pub(crate) pad: usize,
    pub(crate) is_down: bool,
}

/// Turns a window's events into strokes.
#[derive(Debug, Default)]
pub(crate) struct KeysAndMouse {
    /// By their places. egui's `repeat` goes by the letters, and so takes a key for held if it went down as `,` and
    /// came up as `<`.
    keys_down: BTreeSet<Key>,
}

impl KeysAndMouse {
    /// The strokes among a frame's events. A click counts only inside `area`, but a release counts anywhere.
    pub(crate) fn strokes_of(&mut self, events: &[Event], area: egui::Rect) -> Vec<Stroke> {
        let mut strokes = Vec::new();
        for event in events {
            match *event {
                Event::Key { key, physical_key, pressed, .. } => {
                    // By its place, W is above S in every layout, and 1 is still 1 while Shift is held.
                    let key = physical_key.unwrap_or(key);
                    let is_repeat = pressed && self.keys_down.contains(&key);
                    if pressed {
                        self.keys_down.insert(key);
                    } else {
                        self.keys_down.remove(&key);
                    }
                    if !is_repeat {
                        strokes.push(Stroke { control: Control::Key(key), pad: 0, is_down: pressed });
                    }
                }
                Event::PointerButton { pos, button, pressed, .. } if !pressed || area.contains(pos) => {
                    strokes.push(Stroke { control: Control::Mouse(button), pad: 0, is_down: pressed });
                }
                // Another window gets the releases.
                Event::WindowFocused(false) => self.keys_down.clear(),
                _ => {}
            }
        }
        strokes
    }
}
