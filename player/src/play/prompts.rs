//! The reminders of controls along the bottom of a game.

use levelsmith_art::{PixelText, Point, Rect, palette};
use levelsmith_base::Button;

use crate::frame::{Frame, Services};
use crate::input::{Action, Control, Device, Scheme};
use crate::menu::look::PLAIN;

const HEIGHT: f32 = 13.0;
const GAP: f32 = 9.0;

/// The name of the control that a person would use for `action` just now.
pub(super) fn control_name(services: &Services, scheme: Scheme, action: Action) -> String {
    let controls = services.settings.bindings.controls(scheme, action);
    let leaves = |control: &Control| services.is_playtest && *control == Control::Key(egui::Key::Escape);
    let suits = |control: &&Control| (control.device() == Device::Pad) == services.prefers_pad && !leaves(control);
    controls.iter().find(suits).or(controls.first()).map_or_else(String::new, Control::to_string)
}

/// Each of the scheme's controls and what it does, with the directions as one.
pub(super) fn reminders(services: &Services, scheme: Scheme) -> Vec<(String, &'static str)> {
    let directions = [Button::Up, Button::Left, Button::Down, Button::Right].map(Action::Press);
    let moves: Vec<_> = directions.iter().map(|&action| control_name(services, scheme, action)).collect();
    let moves = if services.prefers_pad { "Stick".to_owned() } else { moves.concat() };
    let is_shown_in_game = |action: Action| {
        matches!(action, Action::Restart | Action::Press(Button::Choose1 | Button::Choose2 | Button::Choose3))
    };
    let others = scheme.actions().filter(|(action, _)| !directions.contains(action) && !is_shown_in_game(*action));
    std::iter::once((moves, "Move"))
        .chain(others.map(|(action, name)| (control_name(services, scheme, action), name)))
        .collect()
}

/// Shows `prompts` on a strip that is `row` strips above the bottom.
pub(super) fn show(frame: &Frame<'_>, prompts: &[(String, &str)], row: usize, opacity: f32) -> Rect {
    draw(frame, prompts, opacity, |bounds, width| {
        Point::new((bounds.center().x - width / 2.0).floor(), bounds.max.y - (HEIGHT + 1.0) * (row + 1) as f32)
    })
}

/// `place` gives the strip's top left corner from the canvas's bounds and the strip's width.
fn draw(frame: &Frame<'_>, prompts: &[(String, &str)], opacity: f32, place: impl Fn(Rect, f32) -> Point) -> Rect {
    let mut canvas = frame.canvas();
    let width_of = |(control, name): &(String, &str)| PLAIN.width(control) + 4.0 + PLAIN.width(name) + GAP;
    let width = prompts.iter().map(width_of).sum::<f32>() + GAP;
    let corner = place(canvas.bounds, width);
    let strip = Rect::new(corner.x, corner.y, width, HEIGHT);
    canvas.rect(strip, palette::INK.faded(0.85 * opacity));
    let mut at = corner.shifted(GAP, 3.0);
    for prompt @ (control, name) in prompts {
        canvas.pixel_text(control, at, PixelText::new(palette::YELLOW.faded(opacity)));
        let name_at = at.shifted(PLAIN.width(control) + 4.0, 0.0);
        canvas.pixel_text(name, name_at, PixelText::new(palette::MIST.faded(opacity)));
        at.x += width_of(prompt);
    }
    frame.paint_over(&canvas);
    strip
}

/// Shows one prompt that can be clicked, at the top left.
pub(super) fn corner_button(frame: &Frame<'_>, control: String, name: &str) -> egui::Response {
    frame.button(draw(frame, &[(control, name)], 1.0, |_, _| Point::new(1.0, 1.0)), name)
}

/// Shows one prompt that can be clicked, at the bottom.
pub(super) fn button(frame: &Frame<'_>, control: String, name: &str) -> egui::Response {
    frame.button(show(frame, &[(control, name)], 0, 1.0), name)
}
