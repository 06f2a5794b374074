//! What only the editor draws on a mission: the selection, what the pointer is on, and the gesture that is under way.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use levelsmith_art::{GateArt, MissionDiagram, PlaceBox, Point};
use levelsmith_dungeon::mission::Mission;
use levelsmith_edit::Selection;
use levelsmith_edit::mission::{Outline, Part, Position};
use levelsmith_shell::Camera;

use super::canvas::area_of;
use crate::look::widgets::paint_fitted;
use crate::look::{Colors, Icon};
use crate::views::rooms::canvas::badge;

/// The size of the box that a new place gets.
const NEW_PLACE: Vec2 = vec2(64.0, 34.0);

/// The radius of the handle from which a link is drawn, on the screen.
const HANDLE_RADIUS: f32 = 8.0;
/// Further out, a handle would cover its box.
const LEAST_ZOOM_WITH_HANDLES: f32 = 0.4;

fn handle_of(place: &PlaceBox, camera: Camera) -> Option<Pos2> {
    if camera.zoom < LEAST_ZOOM_WITH_HANDLES { None } else { Some(camera.to_screen(place.rect.max)) }
}

/// The index of the place whose handle is `at`.
pub(super) fn handle_at(diagram: &MissionDiagram, camera: Camera, at: Pos2) -> Option<usize> {
    let is_at = |place: &PlaceBox| handle_of(place, camera).is_some_and(|it| it.distance(at) <= HANDLE_RADIUS + 1.0);
    diagram.boxes.iter().rposition(is_at)
}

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
                    self.camera.rect_to_screen(place.outline).expand(reach),
                    8.0 * zoom + reach,
                    color,
                );
            }
            Part::Link(link) => {
                let Some(Some(line)) = self.diagram.lines.get(link) else { return };
                let points = line.points.iter().map(|&point| self.camera.to_screen(point)).collect();
                self.painter.add(Shape::line(points, Stroke::new(5.0 + 7.0 * zoom, color.gamma_multiply(0.5))));
            }
            Part::Thing { .. } => {}
        }
    }

    pub(super) fn handle(&self, place: usize) {
        let Some(center) = self.diagram.boxes.get(place).and_then(|place| handle_of(place, self.camera)) else {
            return;
        };
        let colors = Colors::of(self.ui);
        self.painter.circle(center, HANDLE_RADIUS, colors.accent, Stroke::new(1.5, colors.canvas));
        Icon::PLUS.paint(
            self.painter,
            Rect::from_center_size(center, Vec2::splat(2.0 * HANDLE_RADIUS)),
            colors.on_accent,
        );
    }

    /// How to begin.
    pub(super) fn first_steps(&self) {
        let colors = Colors::of(self.ui);
        let at = self.painter.clip_rect().center_top() + vec2(0.0, 24.0);
        let words = "Drag from a place's + for a linked place, or click a ready piece on the left.";
        badge(self.painter, at, words, 14.0, [colors.panel, colors.text]);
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
                    let icon = GateArt::of_mission(mission, &self.diagram.scene.skin).thing_icon(&thing.kind);
                    paint_fitted(self.ui, &icon, Rect::from_center_size(self.on_screen(at), Vec2::splat(32.0)));
                }
            }
            None => {}
        }
    }
}
