//! The canvas on which a mission is drawn.

use egui::{Pos2, Sense, Ui};
use levelsmith_art::{MissionDiagram, Rect, Rgba, Scene, Skin, Theme, TrapPlay};
use levelsmith_base::Severity;
use levelsmith_edit::mission::{self, Aim, Gesture, Part};
use levelsmith_edit::{Document, Selection, Tool, Toolbox};
use levelsmith_shell::paint_shapes_with_skin;

use super::{input, marks};
use crate::look::{Colors, art_theme};
use crate::views::ViewContext;
use crate::views::rooms::canvas::{Scrolling, Viewport};

/// The least that is brought into sight, so that a small mission has room to grow.
const LEAST_SHOWN: [f32; 2] = [680.0, 360.0];
/// Further out, the labels of a trap shrink with the rest, or they would hide it.
const LEAST_ZOOM_OF_LABELS: f32 = 0.55;
const PLACES_OF_A_NEW_MISSION: usize = 2;

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) viewport: Viewport,
    pub(super) gesture: Option<Gesture>,
    /// Where the pointer is, while it is over the canvas.
    pub(super) pointer: Option<Aim>,
    /// How many steps of the trap are drawn, while its bar is shown.
    pub(super) trap_step: Option<usize>,
    /// Whether something was just put down, perhaps out of sight.
    pub(super) wants_selection_in_sight: bool,
    pub(super) scrolling: Scrolling,
    /// Where the pointer last was, while it pans.
    pub(super) pan_from: Option<Pos2>,
    /// Where a button went down, until the pointer has clearly left that place.
    pub(super) held_at: Option<Pos2>,
    /// With the revision and the theme that it was drawn from.
    diagram: Option<((u64, Theme), MissionDiagram)>,
    skin: Skin,
}

fn with_room_round(bounds: Rect) -> Rect {
    bounds.union(Rect::around(bounds.center(), LEAST_SHOWN[0], LEAST_SHOWN[1]))
}

/// Where `part` is drawn, if it is.
pub(super) fn area_of(diagram: &MissionDiagram, part: Part) -> Option<Rect> {
    match part {
        Part::Place(place) => Some(diagram.boxes.get(place)?.rect),
        Part::Thing { place, index } => diagram.boxes.get(place)?.rect_of_thing(index),
        Part::Link(link) => {
            let points = &diagram.lines.get(link)?.as_ref()?.points;
            Some(Rect::spanning(points[0], points[points.len() - 1]))
        }
    }
}

impl Canvas {
    /// The picture of the document as it now is.
    pub(super) fn diagram(&mut self, document: &Document, theme: Theme) -> &MissionDiagram {
        let source = (document.revision(), theme);
        self.diagram.take_if(|(drawn_from, _)| *drawn_from != source);
        let draw = || (source, MissionDiagram::new(mission::of(document), theme, &self.skin));
        &self.diagram.get_or_insert_with(draw).1
    }

    fn bounds_of(&self, selection: &Selection) -> Option<Rect> {
        let (_, diagram) = self.diagram.as_ref()?;
        selection.parts().iter().filter_map(|&part| area_of(diagram, part)).reduce(Rect::union)
    }

    pub(super) fn zoom_to(&mut self, selection: &Selection) {
        /// For the signs and the labels that stand out.
        const MARGIN: f32 = 40.0;
        if let Some(bounds) = self.bounds_of(selection) {
            self.viewport.frame(with_room_round(bounds.grown(MARGIN)));
        }
    }

    /// Leaves the canvas as it is if `selection` can be made out already.
    pub(super) fn bring_into_sight(&mut self, selection: &Selection) {
        let is_shown = self.bounds_of(selection).is_some_and(|bounds| self.viewport.shows(bounds));
        if !is_shown || self.viewport.camera().zoom < LEAST_ZOOM_OF_LABELS {
            self.zoom_to(selection);
        }
    }

    /// Shows the canvas in all of `ui`, and lets the tools work on it.
    pub(super) fn show(&mut self, ui: &mut Ui, tools: &mut Toolbox, context: &mut ViewContext) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "Canvas"));
        let theme = art_theme(ui);
        if self.skin != context.skins.own {
            self.skin = context.skins.own.clone();
            self.diagram = None;
        }
        let bounds = self.diagram(context.document, theme).scene.bounds;
        if std::mem::take(&mut self.wants_selection_in_sight)
            && let Some(selected) = self.bounds_of(context.document.selection())
            && !self.viewport.shows(selected)
        {
            self.viewport.fit_all();
        }
        self.viewport.lay_out(response.rect, || with_room_round(bounds));
        input::Editing { canvas: self, tools, document: context.document, theme }.handle(
            ui,
            &response,
            context.requests,
        );

        let camera = self.viewport.camera();
        let trap_step = self.trap_step;
        let mission = mission::of(context.document);
        let outline = self.gesture.as_ref().and_then(|gesture| gesture.outline(mission));
        let hovered = self.pointer.and_then(|aim| aim.part);
        let diagram = self.diagram(context.document, theme);
        painter.rect_filled(response.rect, 0, Colors::of(ui).canvas);
        let marks = marks::Marks { ui, painter: &painter, camera, diagram };
        marks.under_diagram(context.document.selection(), hovered);
        paint_shapes_with_skin(&painter, &diagram.scene.shapes, camera, &diagram.scene.skin);

        let mut findings = Scene::new(bounds, Rgba::CLEAR);
        diagram.mark_problems(&mut findings, mission, context.checks.problems());
        if let Some(trap) = context.checks.trap()
            && (trap_step.is_some() || trap.severity == Severity::Error)
        {
            let play = TrapPlay::new(&trap.mission_steps, trap_step.unwrap_or(usize::MAX));
            diagram.draw_trap(&mut findings, mission, play, camera.zoom.clamp(LEAST_ZOOM_OF_LABELS, 1.0).recip());
        }
        paint_shapes_with_skin(&painter, &findings.shapes, camera, &diagram.scene.skin);
        marks.over_diagram(mission, context.document.selection(), outline);
        if tools.tool != Tool::Select || outline.is_some() {
            return;
        }
        if mission.places.len() <= PLACES_OF_A_NEW_MISSION {
            marks.first_steps();
            for place in 0..mission.places.len() {
                marks.handle(place);
            }
        } else if let Some(place) = hovered.and_then(Part::place) {
            marks.handle(place);
        }
    }
}
