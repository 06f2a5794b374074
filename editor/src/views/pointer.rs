//! What the pointer does on a canvas in one frame. Events are kept one by one, so that a fast stroke loses no corner.

use egui::{CursorIcon, Event, Key, PointerButton, Pos2, Rect, Ui};
use levelsmith_edit::Grip;

use super::rooms::canvas::{Scroll, Scrolling};
use super::{grip, is_on_canvas};

/// A click may slip by this many points without becoming a drag.
pub(super) const TREMOR: f32 = 4.0;

pub(super) enum CanvasEvent {
    BeginPan(Pos2),
    Press(Pos2, Grip),
    Move(Pos2),
    Release,
    Scroll(Scroll),
}

pub(super) struct CanvasInput {
    /// Where the pointer is, if it is on the canvas with nothing over it.
    pub(super) hover: Option<Pos2>,
    pub(super) events: Vec<CanvasEvent>,
    holds_space: bool,
}

impl CanvasInput {
    /// A press on `canvas` takes the keyboard from any text field.
    pub(super) fn read(ui: &Ui, canvas: Rect, scrolling: &mut Scrolling) -> Self {
        let hover = ui.pointer_hover_pos().filter(|&at| is_on_canvas(ui, canvas, at));
        let holds_space = ui.input(|input| input.key_down(Key::Space)) && !ui.text_edit_focused();
        let mut events = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } if is_on_canvas(ui, canvas, pos) => {
                    ui.memory_mut(|memory| memory.stop_text_input());
                    if holds_space || button == PointerButton::Middle {
                        events.push(CanvasEvent::BeginPan(pos));
                    } else if let Some(grip) = grip(button, modifiers) {
                        events.push(CanvasEvent::Press(pos, grip));
                    }
                }
                Event::PointerMoved(at) => events.push(CanvasEvent::Move(at)),
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => {
                    events.push(CanvasEvent::Release);
                }
                Event::MouseWheel { unit, source, delta, modifiers, .. } if hover.is_some() => {
                    let now = ui.input(|input| input.time);
                    events.push(CanvasEvent::Scroll(scrolling.read(unit, source, delta, modifiers, now)));
                }
                Event::Zoom(factor) if hover.is_some() => events.push(CanvasEvent::Scroll(Scroll::Zoom(factor))),
                _ => {}
            }
        }
        Self { hover, events, holds_space }
    }

    /// Shows a hand while the canvas pans or would, and else the tool's own cursor.
    pub(super) fn set_cursor(&self, ui: &Ui, is_panning: bool, of_tool: CursorIcon) {
        if self.hover.is_none() {
            return;
        }
        ui.set_cursor_icon(if is_panning {
            CursorIcon::Grabbing
        } else if self.holds_space {
            CursorIcon::Grab
        } else {
            of_tool
        });
    }
}
