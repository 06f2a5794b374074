//! What keys and pads mean in a menu.

use egui::{Event, Key, MouseWheelUnit};
use levelsmith_base::Button;

use crate::frame::Frame;
use crate::input::{Action, Control, PadButton, Scheme, Stroke};

const FIRST_REPEAT: f64 = 0.4;
const REPEAT: f64 = 0.08;
const POINTS_A_ROW: f32 = 40.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
    Scroll(isize),
    /// A click on a gauge's bar.
    Set(u8),
    Type(String),
    Erase,
}

/// Repeats a direction that is held, as pads do not by themselves.
#[derive(Debug, Default)]
pub(crate) struct Repeater {
    /// The control, its meaning, and when it is next due.
    held: Option<(Control, Gesture, f64)>,
    last_frame: f64,
    /// The share of a row that a touchpad has scrolled.
    scrolled: f32,
}

impl Repeater {
    /// Takes the frame's strokes. While `is_typing`, letters are text rather than directions.
    pub(crate) fn gestures(&mut self, frame: &mut Frame<'_>, is_typing: bool) -> Vec<Gesture> {
        // Another screen may have seen the release.
        if frame.is_interrupted || frame.time - self.last_frame > FIRST_REPEAT {
            self.held = None;
        }
        self.last_frame = frame.time;
        let mut gestures = Vec::new();
        for Stroke { control, is_down, .. } in std::mem::take(&mut frame.strokes) {
            self.held.take_if(|held| is_down || held.0 == control);
            if !is_down {
                continue;
            }
            let meaning = fixed_meaning(control, is_typing).or_else(|| bound_meaning(frame, control, is_typing));
            let Some(gesture) = meaning else { continue };
            if !matches!(gesture, Gesture::Choose | Gesture::Back) {
                self.held = Some((control, gesture.clone(), frame.time + FIRST_REPEAT));
            }
            gestures.push(gesture);
        }
        if let Some((_, gesture, due)) = &mut self.held {
            if frame.time >= *due {
                gestures.push(gesture.clone());
                *due = frame.time + REPEAT;
            }
            frame.ui.request_repaint_after_secs((*due - frame.time) as f32);
        }
        for event in frame.ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) | Event::Paste(text) if is_typing => gestures.push(Gesture::Type(text)),
                Event::MouseWheel { delta, unit, .. } => {
                    self.scrolled -= if unit == MouseWheelUnit::Point { delta.y / POINTS_A_ROW } else { delta.y };
                    let rows = self.scrolled.trunc();
                    self.scrolled -= rows;
                    gestures.push(Gesture::Scroll(rows as isize));
                }
                _ => {}
            }
        }
        gestures
    }
}

/// These cannot be rebound, so that no binding can lock a person out of the options.
fn fixed_meaning(control: Control, is_typing: bool) -> Option<Gesture> {
    use Control::Pad;
    Some(match control {
        Control::Key(Key::ArrowUp) | Pad(PadButton::Up | PadButton::StickUp) => Gesture::Up,
        Control::Key(Key::ArrowDown) | Pad(PadButton::Down | PadButton::StickDown) => Gesture::Down,
        Control::Key(Key::ArrowLeft) | Pad(PadButton::Left | PadButton::StickLeft) => Gesture::Left,
        Control::Key(Key::ArrowRight) | Pad(PadButton::Right | PadButton::StickRight) => Gesture::Right,
        Control::Key(Key::Enter) | Pad(PadButton::South | PadButton::Start) => Gesture::Choose,
        Control::Key(Key::Escape) | Pad(PadButton::East) => Gesture::Back,
        Control::Key(Key::Space) if !is_typing => Gesture::Choose,
        Control::Key(Key::Backspace) if is_typing => Gesture::Erase,
        _ => return None,
    })
}

/// The dungeon's keys work too, so that hands can stay where they are.
fn bound_meaning(frame: &Frame<'_>, control: Control, is_typing: bool) -> Option<Gesture> {
    if is_typing || !matches!(control, Control::Key(_)) {
        return None;
    }
    Some(match frame.services.settings.bindings.action(Scheme::Dungeon, control)? {
        Action::Press(Button::Up) => Gesture::Up,
        Action::Press(Button::Down) => Gesture::Down,
        Action::Press(Button::Left) => Gesture::Left,
        Action::Press(Button::Right) => Gesture::Right,
        Action::Press(Button::Sword) => Gesture::Choose,
        Action::Press(Button::Item | Button::Pause) | Action::Menu => Gesture::Back,
        _ => return None,
    })
}
