//! The pointer on a mission's canvas.

use egui::{CursorIcon, Event, Key, PointerButton, Pos2, Response, Ui};
use levelsmith_art::Theme;
use levelsmith_edit::mission::{self, Aim, Gesture, Part};
use levelsmith_edit::{Command, Document, Grip, Tool, Toolbox};

use super::canvas::Canvas;
use crate::look::commands::menu_items;
use crate::request::Requests;
use crate::views::rooms::canvas::Scroll;
use crate::views::{grip, is_on_canvas, is_pointer_free};

/// A click may slip by this many points without becoming a drag.
const TREMOR: f32 = 4.0;

const CONTEXT_MENU: &[&[Command]] = &[
    &[Command::Cut, Command::Copy, Command::Paste, Command::Duplicate, Command::Delete],
    &[Command::MergePlaces, Command::TurnRound, Command::FlipAcross, Command::FlipDown],
    &[Command::Arrange, Command::ZoomToSelection],
];

/// All that the pointer works with.
pub(super) struct Editing<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) tools: &'a mut Toolbox,
    pub(super) document: &'a mut Document,
    pub(super) theme: Theme,
}

impl Editing<'_> {
    pub(super) fn handle(&mut self, ui: &Ui, response: &Response, requests: &mut Requests) {
        let hover = ui.pointer_hover_pos().filter(|&at| is_on_canvas(ui, response.rect, at));
        let holds_space = ui.input(|input| input.key_down(Key::Space)) && !ui.text_edit_focused();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if is_on_canvas(ui, response.rect, pos) =>
                {
                    ui.memory_mut(|memory| memory.stop_text_input());
                    if holds_space || button == PointerButton::Middle {
                        self.canvas.pan_from = Some(pos);
                    } else if let Some(grip) = grip(button, modifiers) {
                        self.press(pos, grip);
                    }
                }
                Event::PointerMoved(at) => self.move_to(at),
                Event::PointerButton { pressed: false, .. } | Event::WindowFocused(false) => self.release(),
                Event::MouseWheel { unit, source, delta, modifiers, .. } if hover.is_some() => {
                    match self.canvas.scrolling.read(unit, source, delta, modifiers, ui.input(|input| input.time)) {
                        Scroll::Pan(points) => self.canvas.viewport.pan(points),
                        Scroll::Zoom(factor) => self.canvas.viewport.zoom_by(factor, hover),
                    }
                }
                Event::Zoom(factor) if hover.is_some() => self.canvas.viewport.zoom_by(factor, hover),
                _ => {}
            }
        }
        // A menu's Paste goes where the pointer was when the menu opened.
        if is_pointer_free(ui) {
            self.canvas.pointer = hover.map(|at| self.aim(at));
        }
        if hover.is_some() {
            ui.set_cursor_icon(self.cursor(holds_space));
        }
        if self.tools.tool == Tool::Select {
            if response.double_clicked()
                && let Some(Aim { at, part: None }) = self.canvas.pointer
            {
                mission::add_place_at(self.document, at);
            }
            response.context_menu(|ui| menu_items(ui, CONTEXT_MENU, requests));
        }
    }

    fn cursor(&self, holds_space: bool) -> CursorIcon {
        if self.canvas.pan_from.is_some() {
            CursorIcon::Grabbing
        } else if holds_space {
            CursorIcon::Grab
        } else if self.tools.tool == Tool::Select {
            CursorIcon::Default
        } else {
            CursorIcon::Crosshair
        }
    }

    fn aim(&mut self, at: Pos2) -> Aim {
        let camera = self.canvas.viewport.camera();
        let point = camera.to_scene(at);
        let diagram = self.canvas.diagram(self.document, self.theme);
        let part = match diagram.place_at(point) {
            Some(place) => Some(
                diagram.boxes[place].thing_at(point).map_or(Part::Place(place), |index| Part::Thing { place, index }),
            ),
            None => diagram.link_at(point, camera.zoom).map(Part::Link),
        };
        Aim { at: mission::within_canvas([point.x, point.y].map(|along| along.round() as i32)), part }
    }

    fn press(&mut self, at: Pos2, grip: Grip) {
        self.end_gesture();
        self.canvas.held_at = Some(at);
        let aim = self.aim(at);
        self.canvas.gesture = Some(Gesture::begin(self.tools, self.document, aim, grip));
    }

    fn move_to(&mut self, at: Pos2) {
        if self.canvas.held_at.is_some_and(|held_at| held_at.distance(at) > TREMOR) {
            self.canvas.held_at = None;
        }
        if let Some(from) = self.canvas.pan_from {
            self.canvas.pan_from = Some(at);
            self.canvas.viewport.pan(at - from);
        } else if self.canvas.held_at.is_none()
            && let Some(mut gesture) = self.canvas.gesture.take()
        {
            let aim = self.aim(at);
            gesture.drag_to(self.tools, self.document, aim);
            self.canvas.gesture = Some(gesture);
        }
    }

    /// A pan may be made in the middle of a drag, which then goes on.
    fn release(&mut self) {
        if self.canvas.pan_from.take().is_none() {
            self.end_gesture();
        }
    }

    fn end_gesture(&mut self) {
        if let Some(gesture) = self.canvas.gesture.take() {
            gesture.end(self.tools, self.document);
        }
    }
}
