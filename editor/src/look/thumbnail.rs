//! Small pictures of levels.

use egui::{Align2, FontId, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};
use levelsmith_art::{MapView, Mapped, Overlay, Overlays, Scene, Survey, Theme};
use levelsmith_level::Level;
use levelsmith_player::Camera;

use super::Colors;
use super::widgets::{named_area, paint_fitted};
use crate::canvas::art_theme;

/// The picture of one level. It is drawn when it is first seen.
#[derive(Default)]
pub(crate) struct Thumbnail(Option<(Theme, Scene)>);

impl Thumbnail {
    pub(crate) fn paint(&mut self, ui: &Ui, level: &Level, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let theme = art_theme(ui);
        self.0.take_if(|(drawn, _)| *drawn != theme);
        ui.painter().rect_filled(rect, 5, Colors::of(ui).canvas);
        let rect = rect.shrink(6.0);
        paint_fitted(ui, &self.0.get_or_insert_with(|| (theme, scene(level, theme, rect))).1, rect);
    }

    /// A button of `size` with the picture over a title and some small print.
    pub(crate) fn card(&mut self, ui: &mut Ui, level: &Level, size: Vec2, [title, aside]: [&str; 2]) -> Response {
        let (response, colors) = (named_area(ui, size, title, false), Colors::of(ui));
        let border = if response.hovered() || response.has_focus() { colors.accent } else { colors.line };
        let (rect, painter) = (response.rect, ui.painter_at(response.rect));
        painter.rect(rect, 8, colors.panel, Stroke::new(1.0, border), StrokeKind::Inside);
        self.paint(ui, level, Rect::from_min_max(rect.min, rect.max - vec2(0.0, 38.0)).shrink(5.0));
        for (text, size, rise, ink) in [(title, 13.5, 31.0, colors.text), (aside, 11.5, 14.0, colors.faint)] {
            painter.text(
                rect.left_bottom() + vec2(10.0, -rise),
                Align2::LEFT_CENTER,
                text,
                FontId::proportional(size),
                ink,
            );
        }
        response
    }
}

fn scene(level: &Level, theme: Theme, rect: Rect) -> Scene {
    let Some(subject) = Mapped::of(level) else {
        return level.as_pill().map(levelsmith_art::pill::picture).unwrap_or_default();
    };
    let survey = Survey::new(subject.map());
    let mut view = MapView::new(subject, &survey);
    (view.theme, view.grid, view.overlays) = (theme, false, Overlays::NONE.with(Overlay::Sections));
    // Drawn for a closer look than it gets, so that floors still show and signs stay small.
    let least_zoom = if subject.map().rooms.len() <= 64 { 0.19 } else { 0.0 };
    view.scene(view.bounds(), Camera::fit(view.bounds(), rect).zoom.max(least_zoom))
}
