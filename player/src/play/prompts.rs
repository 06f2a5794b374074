//! The reminders of controls, and the buttons, along the edges of a game.

use levelsmith_art::{PixelText, Rect, palette};
use levelsmith_base::Button;

use crate::frame::{Frame, SLIM_CANVAS_WIDTH, Services};
use crate::input::{Action, Control, Device, Scheme};
use crate::menu::look::PLAIN;

const HEIGHT: f32 = 13.0;
const GAP: f32 = 7.0;
const GAP_AFTER_CONTROL: f32 = 3.0;
/// The part of the bottom edge, in its middle, that a room's door may take.
const DOOR_WIDTH: f32 = 40.0;

/// A control's name, and what it does.
pub(super) struct Prompt {
    pub(super) control: String,
    pub(super) meaning: &'static str,
}

impl Prompt {
    pub(super) fn of(services: &Services, scheme: Scheme, action: Action, meaning: &'static str) -> Self {
        Self { control: control_name(services, scheme, action), meaning }
    }

    fn width(&self) -> f32 {
        PLAIN.width(&self.control) + GAP_AFTER_CONTROL + PLAIN.width(self.meaning) + GAP
    }
}

/// The name of the control that a person would use for `action` just now.
pub(super) fn control_name(services: &Services, scheme: Scheme, action: Action) -> String {
    name_on_device(services, scheme, action, services.prefers_pad)
}

/// The name of a control for `action`: a pad's if `is_on_pad`, and else a key's, where it has one.
pub(super) fn name_on_device(services: &Services, scheme: Scheme, action: Action, is_on_pad: bool) -> String {
    if services.is_touched && scheme != Scheme::PillRight {
        return Control::Touch(action).to_string();
    }
    let controls = services.settings.bindings.controls(scheme, action);
    let leaves = |control: &Control| services.is_playtest && *control == Control::Key(egui::Key::Escape);
    let suits = |control: &&Control| (control.device() == Device::Pad) == is_on_pad && !leaves(control);
    controls.iter().find(suits).or(controls.first()).map_or_else(String::new, Control::to_string)
}

/// Reminds each player of their controls. There is one of `schemes` for each.
pub(super) fn show_reminders(frame: &Frame<'_>, schemes: &[Scheme], opacity: f32) {
    for (row, &scheme) in schemes.iter().rev().enumerate() {
        let prompts = reminders(frame.services, scheme);
        match scheme {
            Scheme::Dungeon => show_beside_door(frame, &prompts, opacity),
            Scheme::Pill | Scheme::PillLeft | Scheme::PillRight | Scheme::Stage => {
                let strip = centered_strip(frame, &prompts, row);
                show_reminder(frame, &prompts, strip, opacity);
            }
        }
    }
}

/// Each of the scheme's controls and what it does, with the directions as one.
fn reminders(services: &Services, scheme: Scheme) -> Vec<Prompt> {
    let directions = [Button::Up, Button::Left, Button::Down, Button::Right].map(Action::Press);
    let keys = directions.map(|action| control_name(services, scheme, action));
    let control = if services.prefers_pad { "Stick".to_owned() } else { keys.concat() };
    let mut prompts = vec![Prompt { control, meaning: "Move" }];
    if scheme == Scheme::Stage {
        let control = if services.prefers_pad { "Right stick" } else { "Mouse" };
        prompts.push(Prompt { control: control.to_owned(), meaning: "Aim" });
    }
    for (action, meaning) in scheme.actions() {
        let is_shown_in_game = matches!(
            action,
            Action::Restart
                | Action::Undo
                | Action::Hint
                | Action::Press(Button::Choose1 | Button::Choose2 | Button::Choose3)
        );
        if !directions.contains(&action) && !is_shown_in_game {
            prompts.push(Prompt::of(services, scheme, action, meaning));
        }
    }
    prompts
}

/// Half of `prompts` go in each bottom corner, in as many rows as they need.
fn show_beside_door(frame: &Frame<'_>, prompts: &[Prompt], opacity: f32) {
    let bounds = frame.canvas().bounds;
    let widest = (bounds.width() - DOOR_WIDTH) / 2.0;
    let (left_half, right_half) = prompts.split_at(prompts.len().div_ceil(2));
    for (half, is_left) in [(left_half, true), (right_half, false)] {
        for (row, prompts) in wrapped(half, widest).into_iter().rev().enumerate() {
            let width = strip_width(prompts);
            let left = if is_left { bounds.min.x } else { bounds.max.x - width };
            show_reminder(frame, prompts, Rect::new(left, row_top(bounds, row), width, HEIGHT), opacity);
        }
    }
}

fn wrapped(mut prompts: &[Prompt], widest: f32) -> Vec<&[Prompt]> {
    let mut rows = Vec::new();
    while !prompts.is_empty() {
        let mut count = prompts.len();
        while count > 1 && strip_width(&prompts[..count]) > widest {
            count -= 1;
        }
        rows.push(&prompts[..count]);
        prompts = &prompts[count..];
    }
    rows
}

fn strip_width(prompts: &[Prompt]) -> f32 {
    GAP + prompts.iter().map(Prompt::width).sum::<f32>()
}

/// The top of the strip that is `row` strips above the bottom.
fn row_top(bounds: Rect, row: usize) -> f32 {
    bounds.max.y - (HEIGHT + 1.0) * (row + 1) as f32
}

fn centered_strip(frame: &Frame<'_>, prompts: &[Prompt], row: usize) -> Rect {
    let bounds = frame.canvas().bounds;
    let width = strip_width(prompts);
    Rect::new((bounds.center().x - width / 2.0).floor(), row_top(bounds, row), width, HEIGHT)
}

fn show_reminder(frame: &Frame<'_>, prompts: &[Prompt], strip: Rect, opacity: f32) {
    draw(frame, prompts, strip, opacity);
    let words: Vec<_> = prompts.iter().map(|prompt| format!("{} {}", prompt.control, prompt.meaning)).collect();
    frame.label(strip, &words.join(", "));
}

fn draw(frame: &Frame<'_>, prompts: &[Prompt], strip: Rect, opacity: f32) {
    let mut canvas = frame.canvas();
    canvas.rect(strip, palette::INK.faded(0.85 * opacity));
    let mut at = strip.min.shifted(GAP, 3.0);
    for prompt in prompts {
        canvas.pixel_text(&prompt.control, at, PixelText::new(palette::YELLOW.faded(opacity)));
        let meaning_at = at.shifted(PLAIN.width(&prompt.control) + GAP_AFTER_CONTROL, 0.0);
        canvas.pixel_text(prompt.meaning, meaning_at, PixelText::new(palette::MIST.faded(opacity)));
        at.x += prompt.width();
    }
    frame.paint_over(&canvas);
}

/// Shows `prompts` in a row at the top left, and gives the place of the one that was clicked.
pub(super) fn corner_buttons(frame: &Frame<'_>, prompts: impl IntoIterator<Item = Prompt>) -> Option<usize> {
    let mut left = 1.0;
    let mut clicked = None;
    for (place, prompt) in prompts.into_iter().enumerate() {
        let strip = Rect::new(left, 1.0, GAP + prompt.width(), HEIGHT);
        left = strip.max.x + 1.0;
        if button(frame, prompt, strip) {
            clicked = Some(place);
        }
    }
    clicked
}

/// Shows `prompt` at the bottom left, and says whether it was clicked.
pub(super) fn left_button(frame: &Frame<'_>, prompt: Prompt) -> bool {
    let strip = Rect::new(1.0, row_top(frame.canvas().bounds, 0), GAP + prompt.width(), HEIGHT);
    button(frame, prompt, strip)
}

/// Shows `prompt` at the bottom, and says whether it was clicked.
pub(super) fn bottom_button(frame: &Frame<'_>, prompt: Prompt) -> bool {
    let strip = centered_strip(frame, std::slice::from_ref(&prompt), 0);
    button(frame, prompt, strip)
}

/// Asks for a tap anywhere on the game in `area`, and says whether there was one.
pub(super) fn tap_anywhere(frame: &mut Frame<'_>, area: egui::Rect, meaning: &'static str) -> bool {
    let whole = std::mem::replace(&mut frame.area, area);
    frame.least_width = SLIM_CANVAS_WIDTH;
    let prompts = [Prompt { control: "Tap".to_owned(), meaning }];
    draw(frame, &prompts, centered_strip(frame, &prompts, 0), 1.0);
    let is_tapped = frame.button(frame.canvas().bounds, meaning).clicked();
    frame.area = whole;
    is_tapped
}

fn button(frame: &Frame<'_>, prompt: Prompt, strip: Rect) -> bool {
    draw(frame, std::slice::from_ref(&prompt), strip, 1.0);
    frame.button(strip, prompt.meaning).on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
