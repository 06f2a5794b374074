//! Small pictures of levels and missions.

use egui::{Align2, FontId, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};
use levelsmith_art::{BuiltInSkin, MapView, Mapped, MissionDiagram, Overlay, Overlays, Scene, Skin, Survey, Theme};
use levelsmith_level::{Level, Mission};
use levelsmith_shell::Camera;

use super::widgets::{named_area, paint_fitted};
use super::{Colors, art_theme};

/// Up to this many rooms, a level is drawn for a closer look than it gets, so that floors show and signs stay small.
const MOST_ROOMS_WITH_FLOORS: usize = 64;
const ZOOM_THAT_SHOWS_FLOORS: f32 = 0.19;

/// The picture of one level or mission. It is drawn when it is first seen.
#[derive(Default)]
pub(crate) struct Thumbnail(Option<(Theme, Skin, Scene)>);

/// What has a small picture.
pub(crate) trait Pictured {
    /// For a picture that fills `rect`.
    fn scene(&self, theme: Theme, skin: &Skin, rect: Rect) -> Scene;
}

impl Pictured for Level {
    fn scene(&self, theme: Theme, skin: &Skin, rect: Rect) -> Scene {
        // Each of a generator's adventures may have another theme.
        let named = self.meta().skin.as_deref().and_then(|name| name.parse::<BuiltInSkin>().ok());
        match named {
            Some(built_in) => scene(self, theme, built_in.skin(), rect),
            None => scene(self, theme, skin, rect),
        }
    }
}

impl Pictured for Mission {
    fn scene(&self, theme: Theme, skin: &Skin, _: Rect) -> Scene {
        MissionDiagram::new(self, theme, skin).scene
    }
}

impl Thumbnail {
    pub(crate) fn paint(&mut self, ui: &Ui, subject: &dyn Pictured, skin: &Skin, rect: Rect) {
        if !ui.is_rect_visible(rect) {
            return;
        }
        let theme = art_theme(ui);
        self.0.take_if(|(old_theme, old_skin, _)| *old_theme != theme || old_skin != skin);
        ui.painter().rect_filled(rect, 5, Colors::of(ui).canvas);
        let rect = rect.shrink(6.0);
        let (.., scene) = self.0.get_or_insert_with(|| (theme, skin.clone(), subject.scene(theme, skin, rect)));
        paint_fitted(ui, scene, rect);
    }

    /// A button of `size` with the picture over a title and some small print.
    pub(crate) fn card(
        &mut self,
        ui: &mut Ui,
        subject: &dyn Pictured,
        skin: &Skin,
        size: Vec2,
        [title, aside]: [&str; 2],
    ) -> Response {
        let response = named_area(ui, size, title, false);
        let colors = Colors::of(ui);
        let border = if response.hovered() || response.has_focus() { colors.accent } else { colors.line };
        let rect = response.rect;
        let painter = ui.painter_at(response.rect);
        painter.rect(rect, 8, colors.panel, Stroke::new(1.0, border), StrokeKind::Inside);
        self.paint(ui, subject, skin, Rect::from_min_max(rect.min, rect.max - vec2(0.0, 38.0)).shrink(5.0));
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

fn scene(level: &Level, theme: Theme, skin: &Skin, rect: Rect) -> Scene {
    let subject = match level {
        Level::Pill(bottle) => return levelsmith_art::pill::picture(bottle),
        Level::Dungeon(_) | Level::Stage(_) => Mapped::of(level).expect("it is made of rooms"),
    };
    let survey = Survey::new(subject.map());
    let mut view = MapView::new(subject, &survey);
    view.theme = theme;
    view.skin = skin;
    view.grid = false;
    view.overlays = Overlays::NONE.with(Overlay::Sections);
    let least_zoom = if subject.map().rooms.len() <= MOST_ROOMS_WITH_FLOORS { ZOOM_THAT_SHOWS_FLOORS } else { 0.0 };
    view.scene(view.bounds(), Camera::fit(view.bounds(), rect).zoom.max(least_zoom))
}
