//! Panning and zooming.

use egui::{Pos2, Rect, Vec2, vec2};
use levelsmith_art::Point;
use levelsmith_shell::Camera;

use super::Scroll;

const LEAST_ZOOM: f32 = 0.004;
const MOST_ZOOM: f32 = 8.0;
/// Fitting stops here, so that one room is seen with its neighbours' doors.
const MOST_FITTED_ZOOM: f32 = 2.0;
const MARGIN: f32 = 24.0;

/// The part of a scene that the canvas shows.
pub(crate) struct Viewport {
    area: Rect,
    center: Point,
    zoom: f32,
    /// What is kept in view as the window changes size, until the user pans or zooms.
    framed: Option<levelsmith_art::Rect>,
    wants_all: bool,
    /// Whether what is framed was the whole scene.
    frames_all: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { area: Rect::ZERO, center: Point::ZERO, zoom: 1.0, framed: None, wants_all: true, frames_all: true }
    }
}

impl Viewport {
    pub(crate) fn camera(&self) -> Camera {
        Camera {
            origin: (self.area.center() - vec2(self.center.x, self.center.y) * self.zoom).round(),
            zoom: self.zoom,
        }
    }

    pub(crate) fn lay_out(&mut self, area: Rect, all: impl FnOnce() -> levelsmith_art::Rect) {
        self.area = area;
        if std::mem::take(&mut self.wants_all) {
            self.framed = Some(all());
            self.frames_all = true;
        }
        if let Some(bounds) = self.framed {
            let zoom = Camera::fit(bounds, area.shrink(MARGIN)).zoom;
            self.center = bounds.center();
            self.zoom = zoom.clamp(LEAST_ZOOM, MOST_FITTED_ZOOM);
        }
    }

    pub(crate) fn shows(&self, bounds: levelsmith_art::Rect) -> bool {
        self.area.contains_rect(self.camera().rect_to_screen(bounds))
    }

    pub(crate) fn fit_all(&mut self) {
        self.wants_all = true;
    }

    pub(crate) fn frame(&mut self, bounds: levelsmith_art::Rect) {
        self.framed = Some(bounds);
        self.wants_all = false;
        self.frames_all = false;
    }

    /// Fits a scene that has changed, unless the user has chosen what to look at.
    pub(super) fn keep_fitting_all(&mut self) {
        self.wants_all |= self.frames_all && self.framed.is_some();
    }

    /// Goes on showing what it showed, now that all of the scene lies `shift` further on.
    pub(super) fn follow(&mut self, shift: Point) {
        self.center = self.center + shift;
        self.framed = self.framed.map(|bounds| bounds.shifted(shift.x, shift.y));
    }

    pub(crate) fn pan(&mut self, by: Vec2) {
        self.framed = None;
        self.center = self.center.shifted(-by.x / self.zoom, -by.y / self.zoom);
    }

    pub(crate) fn scroll(&mut self, scroll: Scroll, pointer: Option<Pos2>) {
        match scroll {
            Scroll::Pan(points) => self.pan(points),
            Scroll::Zoom(factor) => self.zoom_by(factor, pointer),
        }
    }

    /// Zooms so that what is at `fixed` on the screen, or else in the middle, stays there.
    pub(crate) fn zoom_by(&mut self, factor: f32, fixed: Option<Pos2>) {
        let from_middle = fixed.map_or(Vec2::ZERO, |fixed| fixed - self.area.center());
        self.pan(-from_middle);
        self.zoom = (self.zoom * factor).clamp(LEAST_ZOOM, MOST_ZOOM);
        self.pan(from_middle);
    }
}
