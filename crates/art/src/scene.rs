//! A picture as a list of shapes, which a window and an image file can both show.

use crate::palette::{self, Rgba};
use crate::{Point, Rect, Skin, Sprite, Text};

/// Shapes in the order in which they are painted.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The part that an image or a game's window shows. Whatever lies outside is cut off.
    pub bounds: Rect,
    /// What lies behind the shapes.
    pub background: Rgba,
    /// The shapes, the hindmost first.
    pub shapes: Vec<Shape>,
    /// The skin whose sheets its sprites are on.
    pub skin: Skin,
}

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    /// A sprite.
    Sprite(Stamp),
    /// A rectangle whose corners are rounded by `radius`. The stroke is centred on its edge.
    Rect { rect: Rect, radius: f32, fill: Rgba, stroke: Stroke },
    /// A circle. The stroke is centred on its edge.
    Circle { center: Point, radius: f32, fill: Rgba, stroke: Stroke },
    /// A line through several points.
    Line { points: Vec<Point>, stroke: Stroke },
    /// A convex polygon.
    Polygon { points: Vec<Point>, fill: Rgba },
    /// A line of smooth text.
    Text(Text),
}

/// The width and colour of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Stroke {
    pub width: f32,
    pub color: Rgba,
}

impl Stroke {
    /// No line.
    pub const NONE: Self = Self::new(0.0, Rgba::CLEAR);

    /// A line `width` scene units wide.
    pub const fn new(width: f32, color: Rgba) -> Self {
        Self { width, color }
    }
}

/// A sprite as it is placed in a scene. It is mirrored first, and then turned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stamp {
    /// The picture.
    pub sprite: Sprite,
    /// The area that it fills.
    pub rect: Rect,
    /// What its colours and opacity are multiplied by.
    pub tint: Rgba,
    flip_x: bool,
    flip_y: bool,
    turns: u8,
}

impl Stamp {
    /// Mirrors it left to right, if `flip`.
    #[inline]
    pub fn flip_x(&mut self, flip: bool) -> &mut Self {
        self.flip_x ^= flip;
        self
    }

    /// Mirrors it top to bottom, if `flip`.
    #[inline]
    pub fn flip_y(&mut self, flip: bool) -> &mut Self {
        self.flip_y ^= flip;
        self
    }

    /// Turns it clockwise about its middle. `Direction::Right as u8` turns what points up to the right.
    #[inline]
    pub fn turn(&mut self, quarters: u8) -> &mut Self {
        if quarters % 2 == 1 {
            self.rect = Rect::around(self.rect.center(), self.rect.height(), self.rect.width());
        }
        self.turns = (self.turns + quarters % 4) % 4;
        self
    }

    /// Grows it about its middle.
    #[inline]
    pub fn scale(&mut self, factor: f32) -> &mut Self {
        self.rect = Rect::around(self.rect.center(), self.rect.width() * factor, self.rect.height() * factor);
        self
    }

    /// Multiplies its colours by `tint`.
    #[inline]
    pub fn tint(&mut self, tint: Rgba) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Multiplies its opacity by a number from 0 to 1. Call it after [`Stamp::tint`].
    #[inline]
    pub fn opacity(&mut self, opacity: f32) -> &mut Self {
        self.tint = self.tint.faded(opacity);
        self
    }

    /// The places in the image of the sprite's sheet, in pixels, that are shown at each of [`Rect::corners`].
    #[inline]
    pub fn source_corners(&self) -> [Point; 4] {
        let mut corners = self.sprite.source().corners();
        if self.flip_x {
            corners.swap(0, 1);
            corners.swap(2, 3);
        }
        if self.flip_y {
            corners.reverse();
        }
        let [a, b, c, d] = corners;
        match self.turns {
            0 => [a, b, c, d],
            1 => [d, a, b, c],
            2 => [c, d, a, b],
            _ => [b, c, d, a],
        }
    }

    /// The places in the scene at which the sprite's own corners land, clockwise from its top left.
    pub(crate) fn landing_corners(&self) -> [Point; 4] {
        let shown = self.source_corners();
        self.sprite.source().corners().map(|source| {
            let corner = shown.iter().position(|&it| it == source).expect("turns and flips only reorder the corners");
            self.rect.corners()[corner]
        })
    }
}

impl Scene {
    /// A scene with nothing in it, in the built-in skin.
    pub fn new(bounds: Rect, background: Rgba) -> Self {
        Self::with_skin(bounds, background, Skin::built_in())
    }

    /// A scene with nothing in it, for the sprites of `skin` and the built-in ones.
    pub fn with_skin(bounds: Rect, background: Rgba, skin: &Skin) -> Self {
        Self { bounds, background, shapes: Vec::new(), skin: skin.clone() }
    }

    /// Adds `sprite` with its top left corner at `corner`.
    #[inline]
    pub fn sprite(&mut self, sprite: Sprite, corner: Point) -> &mut Stamp {
        self.sprite_in(sprite, Rect::new(corner.x, corner.y, sprite.width(), sprite.height()))
    }

    /// Adds `sprite` with its middle at `center`.
    #[inline]
    pub fn sprite_centered(&mut self, sprite: Sprite, center: Point) -> &mut Stamp {
        self.sprite_in(sprite, Rect::around(center, sprite.width(), sprite.height()))
    }

    /// Adds `sprite`, stretched to fill `rect`.
    #[inline]
    pub fn sprite_in(&mut self, sprite: Sprite, rect: Rect) -> &mut Stamp {
        let stamp = Stamp { sprite, rect, tint: palette::WHITE, flip_x: false, flip_y: false, turns: 0 };
        match self.shapes.push_mut(Shape::Sprite(stamp)) {
            Shape::Sprite(stamp) => stamp,
            _ => unreachable!("a sprite was just added"),
        }
    }

    /// Adds a filled rectangle with hard edges. It is a sprite, and so is batched with them.
    #[inline]
    pub fn rect(&mut self, rect: Rect, fill: Rgba) {
        self.sprite_in(Sprite::BLANK, rect).tint(fill);
    }

    /// Adds a border with hard edges just inside `rect`.
    pub fn frame(&mut self, rect: Rect, Stroke { width, color }: Stroke) {
        let Rect { min, max } = rect;
        let side = rect.height() - 2.0 * width;
        self.rect(Rect::new(min.x, min.y, rect.width(), width), color);
        self.rect(Rect::new(min.x, max.y - width, rect.width(), width), color);
        self.rect(Rect::new(min.x, min.y + width, width, side), color);
        self.rect(Rect::new(max.x - width, min.y + width, width, side), color);
    }

    /// Adds a smooth rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, fill: Rgba, stroke: Stroke) {
        self.shapes.push(Shape::Rect { rect, radius, fill, stroke });
    }

    /// Adds a circle.
    pub(crate) fn circle(&mut self, center: Point, radius: f32, fill: Rgba, stroke: Stroke) {
        self.shapes.push(Shape::Circle { center, radius, fill, stroke });
    }

    /// Adds a line through `points`.
    pub fn line(&mut self, points: impl Into<Vec<Point>>, stroke: Stroke) {
        self.shapes.push(Shape::Line { points: points.into(), stroke });
    }

    /// Adds a convex polygon.
    pub(crate) fn polygon(&mut self, points: impl Into<Vec<Point>>, fill: Rgba) {
        self.shapes.push(Shape::Polygon { points: points.into(), fill });
    }

    /// Adds smooth text. The games use [`Scene::pixel_text`].
    pub fn text(&mut self, text: Text) {
        self.shapes.push(Shape::Text(text));
    }

    /// Adds the shapes of `other`, enlarged by `scale`, with the top left of its bounds at `corner`.
    ///
    /// A scene takes the skin of `other` if it has none yet. Otherwise it keeps its own, and can show both.
    pub fn place(&mut self, other: Self, corner: Point, scale: f32) {
        let first = self.shapes.len();
        let offset = corner - other.bounds.min * scale;
        self.shapes.extend(other.shapes.into_iter().map(|shape| shape.moved(scale, offset)));
        self.take_skin(&other.skin, first);
    }

    /// Like [`Scene::place`], for a scene that is shown many times.
    pub(crate) fn place_copy(&mut self, other: &Self, corner: Point, scale: f32) {
        let first = self.shapes.len();
        let offset = corner - other.bounds.min * scale;
        self.shapes.extend(other.shapes.iter().map(|shape| shape.clone().moved(scale, offset)));
        self.take_skin(&other.skin, first);
    }

    /// The shapes from `first` on are in `skin`.
    #[inline]
    fn take_skin(&mut self, skin: &Skin, first: usize) {
        if *skin == self.skin || skin == Skin::built_in() {
            return;
        }
        if self.skin == *Skin::built_in() {
            self.skin = skin.clone();
            return;
        }
        let (both, places) = self.skin.with_textures_of(skin);
        self.skin = both;
        for shape in &mut self.shapes[first..] {
            if let Shape::Sprite(stamp) = shape {
                stamp.sprite.sheet = places[usize::from(stamp.sprite.sheet)];
            }
        }
    }
}

impl Shape {
    /// The same, enlarged by `scale` about the origin, and then moved by `offset`.
    fn moved(mut self, scale: f32, offset: Point) -> Self {
        let move_point = |point: Point| point * scale + offset;
        let move_rect = |rect: Rect| Rect { min: move_point(rect.min), max: move_point(rect.max) };
        let move_all = |points: &mut [Point]| {
            for point in points {
                *point = move_point(*point);
            }
        };
        match &mut self {
            Self::Sprite(stamp) => stamp.rect = move_rect(stamp.rect),
            Self::Rect { rect, radius, stroke, .. } => {
                *rect = move_rect(*rect);
                *radius *= scale;
                stroke.width *= scale;
            }
            Self::Circle { center, radius, stroke, .. } => {
                *center = move_point(*center);
                *radius *= scale;
                stroke.width *= scale;
            }
            Self::Line { points, stroke } => {
                move_all(points);
                stroke.width *= scale;
            }
            Self::Polygon { points, .. } => move_all(points),
            Self::Text(text) => {
                text.at = move_point(text.at);
                text.size *= scale;
            }
        }
        self
    }
}
