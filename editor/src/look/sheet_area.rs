//! A sheet of a skin, cut into its tiles, to pick from.

use egui::{
    Align2, Color32, FontId, Painter, PointerButton, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui,
};
use egui::{Vec2, WidgetInfo, vec2};
use levelsmith_art::{Rgba, Scene, Skin, SkinSheet};
use levelsmith_shell::{Camera, paint_shapes_with_skin};

use super::Colors;

/// A column and a row of a sheet.
pub(crate) type SheetPlace = [u32; 2];

/// What lies behind clear pixels. Both dark and light art shows on it, in either theme.
const GROUND: Color32 = Color32::from_rgb(0x4a, 0x4d, 0x5e);
/// Between two tiles, in points, so that a wrong cut is seen.
const GAP: f32 = 1.0;

/// A press of the pointer on a sheet.
#[derive(Clone, Copy)]
pub(crate) struct SheetDrag {
    pub(crate) first: SheetPlace,
    pub(crate) last: SheetPlace,
    /// Whether the button has just been let go.
    pub(crate) is_over: bool,
}

pub(crate) struct SheetArea {
    response: Response,
    painter: Painter,
    /// Its columns and rows.
    size: [u32; 2],
    /// From one tile to the next, in points.
    pitch: f32,
}

impl SheetArea {
    /// Shows the tiles of `sheet` that are in sight, `pitch` points apart.
    pub(crate) fn show(ui: &mut Ui, skin: &Skin, sheet: &SkinSheet, pitch: f32) -> Self {
        let size = [sheet.columns().max(1), sheet.rows().max(1)];
        let (response, painter) =
            ui.allocate_painter(vec2(size[0] as f32, size[1] as f32) * pitch, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("Tiles of {}", sheet.name())));
        let area = Self { response, painter, size, pitch };
        let visible = area.painter.clip_rect();
        let mut scene = Scene::with_skin(levelsmith_art::Rect::default(), Rgba::CLEAR, skin);
        let camera = Camera { origin: Pos2::ZERO, zoom: 1.0 };
        for tile in area.tiles_between([visible.min, visible.max].map(|corner| area.place_at(corner))) {
            let rect = area.rect_of_tile(tile);
            area.painter.rect_filled(rect, 0, GROUND);
            if let Some(sprite) = sheet.sprite(tile) {
                scene.sprite_in(sprite, camera.rect_to_scene(rect));
            }
        }
        paint_shapes_with_skin(&area.painter, &scene.shapes, camera, skin);
        area
    }

    fn place_at(&self, position: Pos2) -> SheetPlace {
        let within = (position - self.response.rect.min) / self.pitch;
        [0, 1].map(|axis| (within[axis] as u32).min(self.size[axis] - 1))
    }

    pub(crate) fn tile_at(&self, [column, row]: SheetPlace) -> u32 {
        row * self.size[0] + column
    }

    pub(crate) fn place_of(&self, tile: u32) -> SheetPlace {
        [tile % self.size[0], tile / self.size[0]]
    }

    /// In reading order.
    pub(crate) fn tiles_between(&self, [first, last]: [SheetPlace; 2]) -> Vec<u32> {
        let [columns, rows] = [0, 1].map(|axis| first[axis].min(last[axis])..=first[axis].max(last[axis]));
        rows.flat_map(|row| columns.clone().map(move |column| self.tile_at([column, row]))).collect()
    }

    pub(crate) fn rect_of(&self, [column, row]: SheetPlace) -> Rect {
        let corner = self.response.rect.min + vec2(column as f32, row as f32) * self.pitch;
        Rect::from_min_size(corner.round(), Vec2::splat(self.pitch - GAP))
    }

    pub(crate) fn rect_of_tile(&self, tile: u32) -> Rect {
        self.rect_of(self.place_of(tile))
    }

    pub(crate) fn rect_between(&self, [first, last]: [SheetPlace; 2]) -> Rect {
        self.rect_of(first).union(self.rect_of(last))
    }

    pub(crate) fn painter(&self) -> &Painter {
        &self.painter
    }

    pub(crate) fn hovered(&self) -> Option<SheetPlace> {
        self.response.hover_pos().map(|at| self.place_at(at))
    }

    /// The press of the left button that is under way, or has just ended.
    pub(crate) fn drag(&self, ui: &Ui) -> Option<SheetDrag> {
        let last = self.place_at(self.response.interact_pointer_pos()?);
        let id = self.response.id.with("first place");
        if self.response.clicked() || self.response.drag_stopped_by(PointerButton::Primary) {
            // A press and a release that come in one frame have left no first place.
            let first = ui.data_mut(|data| data.remove_temp(id)).unwrap_or(last);
            return Some(SheetDrag { first, last, is_over: true });
        }
        let origin = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.primary_down()))?;
        let first = ui.data_mut(|data| *data.get_temp_mut_or(id, self.place_at(origin)));
        Some(SheetDrag { first, last, is_over: false })
    }

    /// Marks what is chosen. It has a dark edge, to show on art of its own colour.
    pub(crate) fn outline(&self, rect: Rect) {
        self.painter.rect_stroke(rect, 1, Stroke::new(4.0, Color32::BLACK), StrokeKind::Inside);
        self.painter.rect_stroke(rect, 1, Stroke::new(2.5, Colors::HIGHLIGHT), StrokeKind::Inside);
    }

    /// Marks what a click or a release would choose.
    pub(crate) fn aim(&self, rect: Rect) {
        self.painter.rect(rect, 1, Color32::from_white_alpha(24), Stroke::new(1.5, Color32::WHITE), StrokeKind::Inside);
    }

    /// A number in the top left corner of `rect`.
    pub(crate) fn number(&self, rect: Rect, number: usize) {
        let text = self.painter.layout_no_wrap(number.to_string(), FontId::proportional(11.0), Color32::BLACK);
        let badge = Align2::LEFT_TOP.anchor_size(rect.min, text.size() + vec2(4.0, 0.0));
        self.painter.rect_filled(badge, 1, Colors::HIGHLIGHT);
        self.painter.galley(badge.min + vec2(2.0, 0.0), text, Color32::BLACK);
    }
}
