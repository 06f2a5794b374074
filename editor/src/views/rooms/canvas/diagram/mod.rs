//! The pointer in the Graph and Mission views, and what is drawn over them.

mod aim;
mod help;
mod marks;
mod naming;

use egui::{CursorIcon, Pos2};
use levelsmith_art::{Point, Rect};
use levelsmith_base::Cell;
use levelsmith_edit::graph::{Aim, GraphGesture, GraphPointer, GraphTool};
use levelsmith_edit::{Document, Grip, Place, Refused, Toolbox};

use super::{Canvas, Editing, Mode};
use aim::Shown;
use naming::Naming;

/// What the pointer is doing in a diagram.
#[derive(Default)]
pub(super) struct DiagramInput {
    gesture: Option<GraphGesture>,
    /// Where the gesture began and where it is, in the scene.
    ends: [Point; 2],
    /// What the pointer is on, as the tool in hand sees it.
    hover: Option<GraphPointer>,
    naming: Option<Naming>,
}

impl Canvas {
    fn shown<'a>(&'a self, document: &'a Document) -> Option<Shown<'a>> {
        let has_cells = self.mode == Mode::Graph;
        Some(Shown { diagram: self.diagram()?, map: document.map()?, has_cells, zoom: self.camera().zoom })
    }

    /// Where on the screen the diagram has what stands for `place`.
    pub(crate) fn position_in_diagram(&self, place: Place, document: &Document) -> Option<Pos2> {
        Some(self.camera().to_screen(self.shown(document)?.position_of(place)?))
    }

    /// The cell of the graph that the pointer is in.
    pub(crate) fn cell_in_diagram(&self) -> Option<Cell> {
        self.diagram_input.hover.as_ref()?.cell
    }

    pub(crate) fn is_dragging_in_diagram(&self) -> bool {
        self.diagram_input.gesture.is_some()
    }

    pub(crate) fn release_in_diagram(&mut self, tools: &Toolbox, document: &mut Document) -> Result<(), Refused> {
        self.diagram_input.gesture.take().map_or(Ok(()), |gesture| gesture.release(tools, document))
    }

    pub(crate) fn cancel_in_diagram(&mut self, document: &mut Document) {
        if let Some(gesture) = self.diagram_input.gesture.take() {
            gesture.cancel(document);
        }
    }
}

impl Editing<'_> {
    fn diagram_pointer(&self, at: Pos2) -> Option<GraphPointer> {
        let point = self.canvas.camera().to_scene(at);
        Some(self.canvas.shown(self.document)?.pointer_at(point, GraphTool::in_hand(self.tools)?))
    }

    pub(super) fn hover_in_diagram(&mut self, at: Option<Pos2>) {
        self.canvas.diagram_input.hover = at.and_then(|at| {
            Some(self.diagram_pointer(at)?.seen_by(GraphTool::in_hand(self.tools)?, self.document.map()?))
        });
    }

    pub(super) fn press_in_diagram(&mut self, at: Pos2, grip: Grip) {
        // A second button takes back what the first began.
        self.canvas.cancel_in_diagram(self.document);
        let Some(pointer) = self.diagram_pointer(at) else { return };
        self.canvas.diagram_input.ends = [self.canvas.camera().to_scene(at); 2];
        self.canvas.diagram_input.gesture = GraphGesture::press(self.tools, self.document, pointer, grip);
    }

    pub(super) fn drag_in_diagram(&mut self, at: Pos2) {
        let Some(mut gesture) = self.canvas.diagram_input.gesture.take() else { return };
        self.canvas.diagram_input.ends[1] = self.canvas.camera().to_scene(at);
        if let Some(pointer) = self.diagram_pointer(at) {
            gesture.drag(self.tools, self.document, pointer);
        }
        if gesture.is_box()
            && let Some(shown) = self.canvas.shown(self.document)
        {
            let [from, to] = self.canvas.diagram_input.ends;
            let boxed = shown.targets_in(Rect::spanning(from, to));
            gesture.select_boxed(self.document, boxed);
        }
        self.canvas.diagram_input.gesture = Some(gesture);
    }

    /// Says whether the double click asks to see the selection on the map.
    pub(super) fn double_click_in_diagram(&mut self) -> bool {
        let Some(hover) = &self.canvas.diagram_input.hover else { return false };
        match &hover.aim {
            Aim::Cluster(rooms) => {
                self.canvas.diagram_input.naming = Some(Naming { room: rooms[0], has_keyboard: false });
                false
            }
            Aim::Nothing | Aim::Handle(_) => false,
            Aim::Rooms | Aim::Way { .. } | Aim::Object(_) => true,
        }
    }

    pub(super) fn cursor_in_diagram(&self) -> CursorIcon {
        let input = &self.canvas.diagram_input;
        if let Some(gesture) = &input.gesture {
            if matches!(gesture.outcome(), Some(Err(_))) {
                return CursorIcon::NotAllowed;
            } else if gesture.carried().is_some() {
                return CursorIcon::Grabbing;
            }
        }
        match input.hover.as_ref().map(|hover| &hover.aim) {
            Some(Aim::Handle(_)) => CursorIcon::Crosshair,
            Some(Aim::Object(_) | Aim::Cluster(_)) if self.tools.tool.selects() => CursorIcon::Grab,
            Some(_) | None if self.tools.tool.selects() => CursorIcon::Default,
            Some(_) | None => CursorIcon::Crosshair,
        }
    }
}
