//! Paints a [`Scene`] with egui.

use egui::epaint::Vertex;
use egui::{Align2, Color32, Context, FontId, Id, Mesh, Painter, Pos2, StrokeKind, TextureHandle, Vec2, vec2};
use levelsmith_art::{Align, Atlas, Point, Rect, Rgba, Scene, Shape, Stamp, Stroke, Text};

/// Where a scene lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The screen's point at which the scene's `(0, 0)` lies.
    pub origin: Pos2,
    /// Screen points for each scene unit.
    pub zoom: f32,
}

impl Camera {
    /// Shows all of `bounds` in the middle of `area`, as large as fits.
    pub fn fit(bounds: Rect, area: egui::Rect) -> Self {
        let zoom = (area.width() / bounds.width().max(1.0)).min(area.height() / bounds.height().max(1.0));
        Self::centered(bounds, area, zoom.max(f32::EPSILON))
    }

    /// Like [`Camera::fit`], but each pixel of the art is a whole number of the screen's, unless that would
    /// waste much of a small area.
    pub(crate) fn fit_crisply(bounds: Rect, area: egui::Rect, pixels_per_point: f32) -> Self {
        let most = Self::fit(bounds, area).zoom;
        let whole = (most * pixels_per_point + 1e-3).floor() / pixels_per_point;
        let camera = Self::centered(bounds, area, if whole >= most * 0.8 { whole } else { most });
        Self { origin: (camera.origin * pixels_per_point).round() / pixels_per_point, ..camera }
    }

    fn centered(bounds: Rect, area: egui::Rect, zoom: f32) -> Self {
        Self { origin: area.center() - vec2(bounds.center().x, bounds.center().y) * zoom, zoom }
    }

    /// Where `point` is on the screen.
    #[inline]
    pub fn to_screen(self, point: Point) -> Pos2 {
        Pos2 { x: self.origin.x + point.x * self.zoom, y: self.origin.y + point.y * self.zoom }
    }

    /// Where `rect` is on the screen.
    pub fn rect_to_screen(self, rect: Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    /// The scene's point that lies at `position` on the screen.
    pub fn to_scene(self, position: Pos2) -> Point {
        Point::new((position.x - self.origin.x) / self.zoom, (position.y - self.origin.y) / self.zoom)
    }

    /// The part of the scene that `area` shows.
    pub fn rect_to_scene(self, area: egui::Rect) -> Rect {
        Rect { min: self.to_scene(area.min), max: self.to_scene(area.max) }
    }
}

/// A colour of the palette, for egui.
#[inline]
pub fn color32(color: Rgba) -> Color32 {
    Color32::from_rgba_unmultiplied(color.r, color.g, color.b, color.a)
}

/// Paints the scene's background and shapes, cut off at its bounds.
pub(crate) fn paint_scene(painter: &Painter, scene: &Scene, camera: Camera) {
    let bounds = camera.rect_to_screen(scene.bounds);
    painter.rect_filled(bounds, 0.0, color32(scene.background));
    paint_shapes(&painter.with_clip_rect(bounds), &scene.shapes, camera);
}

/// Paints `shapes` wherever they lie. Sprites that follow one another are one mesh.
pub fn paint_shapes(painter: &Painter, shapes: &[Shape], camera: Camera) {
    let mut batch = Batch::new(painter, camera);
    let stroke = |stroke: &Stroke| egui::Stroke::new(stroke.width * camera.zoom, color32(stroke.color));
    let on_screen = |points: &[Point]| points.iter().map(|&point| camera.to_screen(point)).collect();
    let mut painted = Vec::new();
    for shape in shapes {
        let smooth = match shape {
            Shape::Sprite(stamp) => {
                batch.add(stamp);
                continue;
            }
            Shape::Rect { rect, radius, fill, stroke: edge } => {
                let (rect, radius) = (camera.rect_to_screen(*rect), radius * camera.zoom);
                egui::epaint::RectShape::new(rect, radius, color32(*fill), stroke(edge), StrokeKind::Middle).into()
            }
            Shape::Circle { center, radius, fill, stroke: edge } => {
                let (center, edge) = (camera.to_screen(*center), stroke(edge));
                // egui draws a circle's stroke outside its radius.
                let radius = (radius * camera.zoom - edge.width / 2.0).max(0.0);
                egui::epaint::CircleShape { center, radius, fill: color32(*fill), stroke: edge }.into()
            }
            Shape::Line { points, stroke: line } => egui::Shape::line(on_screen(points), stroke(line)),
            Shape::Polygon { points, fill } => {
                egui::Shape::convex_polygon(on_screen(points), color32(*fill), egui::Stroke::NONE)
            }
            Shape::Text(text) => text_shape(painter, text, camera),
        };
        painted.extend(batch.take());
        painted.push(smooth);
    }
    painted.extend(batch.take());
    painter.extend(painted);
}

fn text_shape(painter: &Painter, text: &Text, camera: Camera) -> egui::Shape {
    // Each size fills the font atlas anew, so a smooth zoom must not ask for endless sizes.
    let size = (text.size * camera.zoom).round().min(256.0);
    if size < 3.0 {
        return egui::Shape::Noop;
    }
    let anchor = match text.align {
        Align::Left => Align2::LEFT_CENTER,
        Align::Center => Align2::CENTER_CENTER,
        Align::Right => Align2::RIGHT_CENTER,
    };
    let galley = painter.layout_no_wrap(text.text.clone(), FontId::proportional(size), color32(text.color));
    let corner = anchor.anchor_size(camera.to_screen(text.at), galley.size()).min;
    egui::Shape::galley(corner, galley, color32(text.color))
}

/// The sprites since the last smooth shape.
struct Batch {
    mesh: Mesh,
    camera: Camera,
    visible: Rect,
    /// The share of the atlas that one of its pixels is.
    texel: Vec2,
}

impl Batch {
    fn new(painter: &Painter, camera: Camera) -> Self {
        let atlas = atlas_texture(painter.ctx());
        let (visible, texel) = (camera.rect_to_scene(painter.clip_rect()), Vec2::splat(1.0) / atlas.resolution_vec2());
        Self { mesh: Mesh::with_texture(atlas.id()), camera, visible, texel }
    }

    fn add(&mut self, stamp: &Stamp) {
        if !stamp.rect.intersects(self.visible) {
            return;
        }
        let (first, color) = (self.mesh.vertices.len() as u32, color32(stamp.tint));
        let (corners, sources) = (stamp.rect.corners(), stamp.source_corners());
        let vertex = |corner: usize| {
            let uv = Pos2 { x: sources[corner].x * self.texel.x, y: sources[corner].y * self.texel.y };
            Vertex { pos: self.camera.to_screen(corners[corner]), uv, color }
        };
        self.mesh.vertices.extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
        self.mesh.indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
    }

    fn take(&mut self) -> Option<egui::Shape> {
        let empty = Mesh::with_texture(self.mesh.texture_id);
        (!self.mesh.is_empty()).then(|| egui::Shape::mesh(std::mem::replace(&mut self.mesh, empty)))
    }
}

fn atlas_texture(context: &Context) -> TextureHandle {
    let id = Id::unique("levelsmith-atlas");
    context.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let image = Atlas::get().image();
        let size = [image.width() as usize, image.height() as usize];
        let pixels = egui::ColorImage::from_rgba_unmultiplied(size, image.rgba());
        let texture = context.load_texture("atlas", pixels, egui::TextureOptions::NEAREST);
        context.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}
