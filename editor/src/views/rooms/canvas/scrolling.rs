//! Tells a touchpad, which pans, from a wheel, which zooms.
//!
//! X11 and Windows report both in lines, and do not say which it is. A wheel turns by whole notches, or a fine one by
//! eighths, and never sideways at the same time. Fingers move by any amount.

use egui::{Modifiers, MouseWheelSource, MouseWheelUnit, Vec2};

const POINTS_A_LINE: f32 = 40.0;
const ZOOM_A_LINE: f32 = 1.25;
/// With Ctrl, scrolling this far zooms by a factor of e.
const POINTS_TO_ZOOM: f32 = 200.0;
const STEPS_A_NOTCH: f32 = 8.0;
/// Fingers hit a whole step now and then. Within this many seconds of their last move, it is still they.
const SECONDS_OF_A_SWIPE: f64 = 0.3;

pub(crate) enum Scroll {
    Pan(Vec2),
    Zoom(f32),
}

#[derive(Default)]
pub(crate) struct Scrolling {
    /// In egui's seconds.
    swipe_lasts_until: f64,
}

impl Scrolling {
    /// What a wheel event at the time `now` asks for.
    pub(crate) fn read(
        &mut self,
        unit: MouseWheelUnit,
        source: MouseWheelSource,
        delta: Vec2,
        held: Modifiers,
        now: f64,
    ) -> Scroll {
        let points = match unit {
            MouseWheelUnit::Point => delta,
            MouseWheelUnit::Line if source != MouseWheelSource::Wheel && self.is_swipe(delta, now) => {
                delta * POINTS_A_LINE
            }
            MouseWheelUnit::Line | MouseWheelUnit::Page => return Scroll::Zoom(ZOOM_A_LINE.powf(delta.y)),
        };
        if held.command { Scroll::Zoom((points.y / POINTS_TO_ZOOM).exp()) } else { Scroll::Pan(points) }
    }

    fn is_swipe(&mut self, lines: Vec2, now: f64) -> bool {
        let steps = lines.y * STEPS_A_NOTCH;
        let is_like_a_wheel = lines.x == 0.0 && (steps - steps.round()).abs() < 0.001;
        if !is_like_a_wheel {
            self.swipe_lasts_until = now + SECONDS_OF_A_SWIPE;
        }
        now < self.swipe_lasts_until
    }
}
