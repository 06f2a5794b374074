//! What only the editor draws on a mission: the selection, what the pointer is on, and the gesture that is under way.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use levelsmith_art::{GateArt, MissionDiagram, Point, Skin};
use levelsmith_dungeon::mission::Mission;
use levelsmith_edit::Selection;
use levelsmith_edit::mission::{Outline, Part, Position};
use levelsmith_shell::Camera;

use super::canvas::area_of;
use crate::look::Colors;
use crate::look::widgets::paint_fitted;

/// The size of the box that a new place gets.
const NEW_PLACE: Vec2 = vec2(64.0, 34.0);

pub(super) struct Marks<'a> {
    pub(super) ui: &'a Ui,
    pub(super) painter: &'a Painter,
    pub(super) camera: Camera,
    pub(super) diagram: &'a MissionDiagram,
}

impl Marks<'_> {
    fn on_screen(&self, [x, y]: Position) -> Pos2 {
        self.camera.to_screen(Point::new(x as f32, y as f32))
    }

    /// A glow round places and links, which leaves their signs clear.
    pub(super) fn under_diagram(&self, selection: &Selection, hovered: Option<Part>) {
        let colors = Colors::of(self.ui);
        if let Some(part) = hovered {
            self.glow(part.place().map_or(part, Part::Place), colors.accent.gamma_multiply(0.35));
        }
        for &part in selection.parts() {
            self.glow(part, colors.accent);
        }
    }

    fn glow(&self, part: Part, color: Color32) {
        let zoom = self.camera.zoom;
        match part {
            Part::Place(place) => {
                let Some(place) = self.diagram.boxes.get(place) else { return };
                let reach = 2.0 + 2.5 * zoom;
                self.painter.rect_filled(
                    self.camera.rect_to_screen(place.rect).expand(reach),
                    8.0 * zoom + reach,
                    color,
                );
            }
            Part::Link(link) => {
                let Some(Some(line)) = self.diagram.lines.get(link) else { return };
                let points = line.points.iter().map(|&point| self.camera.to_screen(point)).collect();
                self.painter.add(Shape::line(points, Stroke::new(4.0 + 5.0 * zoom, color)));
            }
            Part::Thing { .. } => {}
        }
    }

    pub(super) fn over_diagram(&self, mission: &Mission, selection: &Selection, outline: Option<Outline>) {
        let accent = Colors::of(self.ui).accent;
        let stroke = Stroke::new(2.0, accent);
        for area in selection.things_in_places().into_iter().filter_map(|thing| area_of(self.diagram, thing)) {
            self.painter.rect_stroke(self.camera.rect_to_screen(area), 4, stroke, StrokeKind::Outside);
        }
        match outline {
            Some(Outline::SelectionBox([a, b])) => {
                let rect = Rect::from_two_pos(self.on_screen(a), self.on_screen(b));
                self.painter.rect(rect, 2, accent.gamma_multiply(0.12), Stroke::new(1.0, accent), StrokeKind::Inside);
            }
            Some(Outline::Link { from, to, new_place }) => {
                self.painter.extend(Shape::dashed_line(&[self.on_screen(from), self.on_screen(to)], stroke, 8.0, 5.0));
                if let Some(at) = new_place {
                    let rect = Rect::from_center_size(self.on_screen(at), NEW_PLACE * self.camera.zoom);
                    let fill = Colors::of(self.ui).panel;
                    self.painter.rect(rect, 8.0 * self.camera.zoom, fill, stroke, StrokeKind::Middle);
                }
            }
            Some(Outline::Thing(part, at)) => {
                if let Some(thing) = part.thing(mission) {
                    let icon = GateArt::of_mission(mission, Skin::built_in()).thing_icon(&thing.kind);
                    paint_fitted(self.ui, &icon, Rect::from_center_size(self.on_screen(at), Vec2::splat(32.0)));
                }
            }
            None => {}
        }
    }
}
