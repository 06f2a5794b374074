//! How the controls on a touch screen look.

use egui::{Pos2, Role, Sense, Ui, Vec2, WidgetInfo};
use levelsmith_art::{PixelText, Point, Scene, palette};
use levelsmith_base::Button;
use levelsmith_shell::{Camera, color32, paint_shapes};

use super::layout::{Part, Spot};
use super::{Fingers, TouchLayout};
use crate::input::Action;

/// Points for each pixel of a label, on a common phone.
const LETTER_ZOOM: f32 = 1.34;
/// On a narrow screen the game shows through.
const OPACITY: f32 = 0.7;
const RIM_WIDTH: f32 = 2.0;
/// In shares of a stick's radius.
const KNOB_RADIUS: f32 = 0.4;
const ARROW_DISTANCE: f32 = 0.72;
const ARROW_SIZE: f32 = 0.14;

/// What is written on the control for `action`, and what a game calls that.
pub(crate) fn touch_name(action: Action) -> &'static str {
    match action {
        Action::Menu => "Menu",
        Action::Restart => "Restart",
        Action::Undo => "Undo",
        Action::Hint => "Hint",
        Action::Press(Button::Sword) => "Sword",
        Action::Press(Button::Item) => "Item",
        Action::Press(Button::NextItem) => "Next",
        Action::Press(Button::Pause) => "Map",
        Action::Press(Button::Cw) => "Turn right",
        Action::Press(Button::Ccw) => "Turn left",
        Action::Press(Button::Drop) => "Drop",
        Action::Press(Button::Swap) => "Swap",
        Action::Press(Button::Choose1 | Button::Choose2 | Button::Choose3) => "Tap",
        Action::Press(_) => "Stick",
    }
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::Stick | Self::Cross => "Move",
            Self::Aim => "Aim",
            Self::Button(action) => touch_name(action),
        }
    }
}

impl Fingers {
    /// Shows the controls over whatever has been shown, which then gets no clicks through them.
    pub(crate) fn show(&self, ui: &Ui, layout: &TouchLayout) {
        for spot in &layout.spots {
            let name = spot.part.name();
            let rect = egui::Rect::from_center_size(spot.center, Vec2::splat(2.0 * spot.radius));
            let response = ui.interact(rect, ui.scope_id().with(("touch", name)), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));

            let tilt = self.tilt_of(spot.part);
            let mut face = spot.center;
            let mut radius = spot.radius;
            if !matches!(spot.part, Part::Button(_)) {
                draw_base(ui, spot);
                let tilt = tilt.unwrap_or_default();
                face += tilt / tilt.length().max(1.0) * spot.radius * (1.0 - KNOB_RADIUS);
                radius *= KNOB_RADIUS;
            }
            let (fill, rim) =
                if tilt.is_some() { (palette::STONE, palette::YELLOW) } else { (palette::SLATE, palette::GREY) };
            let rim = egui::Stroke::new(RIM_WIDTH, color32(rim.faded(OPACITY)));
            ui.painter().circle(face, radius - RIM_WIDTH, color32(fill.faded(OPACITY)), rim);
            write(ui, name, face, layout.scale);
        }
    }
}

/// The disc on which a stick's knob moves, with an arrow for each of its directions.
fn draw_base(ui: &Ui, spot: &Spot) {
    let rim = egui::Stroke::new(RIM_WIDTH, color32(palette::STONE.faded(OPACITY)));
    ui.painter().circle(spot.center, spot.radius - RIM_WIDTH, color32(palette::NIGHT.faded(OPACITY)), rim);
    let ways =
        [(Button::Left, Vec2::LEFT), (Button::Right, Vec2::RIGHT), (Button::Up, Vec2::UP), (Button::Down, Vec2::DOWN)];
    for (button, way) in ways {
        if spot.part.directions().contains(&button) {
            let middle = spot.center + way * spot.radius * ARROW_DISTANCE;
            let ahead = way * spot.radius * ARROW_SIZE;
            let back = middle - ahead / 2.0;
            let corners = vec![middle + ahead, back - ahead.rot90(), back + ahead.rot90()];
            ui.painter().add(egui::Shape::convex_polygon(corners, color32(palette::SILVER), egui::Stroke::NONE));
        }
    }
}

/// Writes `name` around `middle`, a word to a line.
fn write(ui: &Ui, name: &str, middle: Pos2, scale: f32) {
    let density = ui.pixels_per_point();
    let lines = name.replace(' ', "\n");
    let height = PixelText::CAP_HEIGHT + (lines.lines().count() - 1) as f32 * PixelText::LINE_HEIGHT;
    let mut scene = Scene::default();
    scene.pixel_text(&lines, Point::new(0.0, -(height / 2.0).ceil()), PixelText::new(palette::WHITE).centered());
    let zoom = (LETTER_ZOOM * scale * density).floor().max(1.0) / density;
    paint_shapes(ui.painter(), &scene.shapes, Camera { origin: (middle * density).round() / density, zoom });
}
