//! The pointer on a mission's canvas.

use egui::{CursorIcon, Pos2, Response, Ui};
use levelsmith_art::Theme;
use levelsmith_edit::mission::{self, Aim, Gesture, Part};
use levelsmith_edit::{Command, Document, Grip, Tool, Toolbox};

use super::canvas::Canvas;
use super::marks::handle_at;
use crate::look::commands::menu_items;
use crate::request::Requests;
use crate::views::is_pointer_free;
use crate::views::pointer::{CanvasEvent, CanvasInput, TREMOR};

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
        let mut input = CanvasInput::read(ui, response.rect, &mut self.canvas.scrolling);
        let hover = input.hover;
        for event in input.events.drain(..) {
            match event {
                CanvasEvent::BeginPan(at) => self.canvas.pan_from = Some(at),
                CanvasEvent::Press(at, grip) => self.press(at, grip),
                CanvasEvent::Move(at) => self.move_to(at),
                CanvasEvent::Release => self.release(),
                CanvasEvent::Scroll(scroll) => self.canvas.viewport.scroll(scroll, hover),
            }
        }
        // A menu's Paste goes where the pointer was when the menu opened.
        if is_pointer_free(ui) {
            self.canvas.pointer = hover.map(|at| self.aim(at));
        }
        let only_selects = self.tools.tool == Tool::Select && !self.canvas.pointer.is_some_and(|aim| aim.is_on_handle);
        let cursor = if only_selects { CursorIcon::Default } else { CursorIcon::Crosshair };
        input.set_cursor(ui, self.canvas.pan_from.is_some(), cursor);
        if self.tools.tool == Tool::Select {
            if response.double_clicked()
                && let Some(Aim { at, part: None, .. }) = self.canvas.pointer
            {
                mission::add_place_at(self.document, at);
            }
            response.context_menu(|ui| menu_items(ui, CONTEXT_MENU, requests));
        }
    }

    fn aim(&mut self, at: Pos2) -> Aim {
        let camera = self.canvas.viewport.camera();
        let point = camera.to_scene(at);
        let has_handles = self.tools.tool == Tool::Select;
        let diagram = self.canvas.diagram(self.document, self.theme);
        let handle = if has_handles { handle_at(diagram, camera, at) } else { None };
        let part = match (handle, diagram.place_at(point)) {
            (Some(place), _) => Some(Part::Place(place)),
            (None, Some(place)) => Some(
                diagram.boxes[place].thing_at(point).map_or(Part::Place(place), |index| Part::Thing { place, index }),
            ),
            (None, None) => diagram.link_at(point, camera.zoom).map(Part::Link),
        };
        let at = mission::within_canvas([point.x, point.y].map(|along| along.round() as i32));
        Aim { at, part, is_on_handle: handle.is_some() }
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
