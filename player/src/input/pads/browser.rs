//! Pads through the browser's Gamepad API, which must be asked again and again.

use std::collections::BTreeMap;

use gloo_timers::callback::Interval;
use levelsmith_shell::{browser_window, cause_of};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::{PadButton, Report, Reporter, STICK_X, STICK_Y};

/// Twice a tick, so that no tap is missed.
const MILLISECONDS_BETWEEN_LOOKS: u32 = 8;
/// The API's standard layout, in its order. The two sticks can be pressed too, which does nothing here.
const BUTTONS: [Option<PadButton>; 16] = [
    Some(PadButton::South),
    Some(PadButton::East),
    Some(PadButton::West),
    Some(PadButton::North),
    Some(PadButton::LeftBumper),
    Some(PadButton::RightBumper),
    Some(PadButton::LeftTrigger),
    Some(PadButton::RightTrigger),
    Some(PadButton::Select),
    Some(PadButton::Start),
    None,
    None,
    Some(PadButton::Up),
    Some(PadButton::Down),
    Some(PadButton::Left),
    Some(PadButton::Right),
];

#[derive(Clone, Copy, Default)]
struct State {
    buttons: [bool; BUTTONS.len()],
    /// Of the left stick and then the right.
    axes: [f32; 4],
}

impl State {
    fn of(pad: &Gamepad) -> Self {
        let mut state = Self::default();
        for (is_down, button) in state.buttons.iter_mut().zip(pad.buttons()) {
            *is_down = button.unchecked_into::<GamepadButton>().pressed();
        }
        for (tilt, axis) in state.axes.iter_mut().zip(pad.axes()) {
            *tilt = axis.as_f64().unwrap_or(0.0) as f32;
        }
        state
    }

    fn changes_since(&self, before: &Self) -> Vec<Report> {
        let mut reports = Vec::new();
        for (place, &is_down) in self.buttons.iter().enumerate() {
            if let Some(button) = BUTTONS[place]
                && is_down != before.buttons[place]
            {
                reports.push(Report::Button(button, is_down));
            }
        }
        let [x, y, aim_x, aim_y] = self.axes;
        let tilts = [Report::Axis(STICK_X, x), Report::Axis(STICK_Y, y), Report::Aim(0, aim_x), Report::Aim(1, aim_y)];
        for (place, report) in tilts.into_iter().enumerate() {
            if self.axes[place] != before.axes[place] {
                reports.push(report);
            }
        }
        reports
    }
}

/// Watches for as long as the page is open.
pub(super) fn watch(reporter: Reporter) {
    let navigator = browser_window().navigator();
    // A frame needs its host's leave.
    if let Err(thrown) = navigator.get_gamepads() {
        log::warn!("pads cannot be used: {}", cause_of(&thrown));
        return;
    }
    let mut known = BTreeMap::new();
    let look = move || {
        let mut missing = std::mem::take(&mut known);
        for slot in navigator.get_gamepads().unwrap_or_default() {
            if slot.is_null_or_undefined() {
                continue;
            }
            let pad: Gamepad = slot.unchecked_into();
            let id = pad.index() as usize;
            let before = missing.remove(&id).unwrap_or_else(|| {
                reporter.send(id, Report::Plugged);
                State::default()
            });
            let state = State::of(&pad);
            for report in state.changes_since(&before) {
                reporter.send(id, report);
            }
            known.insert(id, state);
        }
        for id in missing.into_keys() {
            reporter.send(id, Report::Unplugged);
        }
    };
    Interval::new(MILLISECONDS_BETWEEN_LOOKS, look).forget();
}
