//! Points and rectangles of a scene, measured in the pixels of the art.

use std::ops::{Add, Mul, Sub};

/// The side of a tile, in scene units.
pub const TILE: f32 = 16.0;

/// A place in a scene, or an offset. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point `x` to the right of the origin and `y` below it.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point `dx` to the right and `dy` down.
    #[inline]
    #[must_use]
    pub const fn shifted(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// How far it is to `other`.
    pub fn distance_to(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point that lies `share` of the way to `other`.
    #[must_use]
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, offset: Self) -> Self {
        self.shifted(offset.x, offset.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, offset: Self) -> Self {
        self.shifted(-offset.x, -offset.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle in a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

impl Rect {
    /// The rectangle whose top left corner is at `x` and `y`.
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Point::new(x, y), max: Point::new(x + width, y + height) }
    }

    /// The rectangle whose middle is `center`.
    #[inline]
    pub const fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The rectangle with `a` and `b` in opposite corners.
    pub const fn spanning(a: Point, b: Point) -> Self {
        Self { min: Point::new(a.x.min(b.x), a.y.min(b.y)), max: Point::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// From left to right.
    #[inline]
    pub const fn width(self) -> f32 {
        self.max.x - self.min.x
    }

    /// From top to bottom.
    #[inline]
    pub const fn height(self) -> f32 {
        self.max.y - self.min.y
    }

    /// The middle.
    #[inline]
    pub const fn center(self) -> Point {
        Point::new((self.min.x + self.max.x) / 2.0, (self.min.y + self.max.y) / 2.0)
    }

    /// The corners, clockwise from the top left.
    #[inline]
    pub const fn corners(self) -> [Point; 4] {
        [self.min, Point::new(self.max.x, self.min.y), self.max, Point::new(self.min.x, self.max.y)]
    }

    /// The same, `dx` to the right and `dy` down.
    #[inline]
    #[must_use]
    pub const fn shifted(self, dx: f32, dy: f32) -> Self {
        Self { min: self.min.shifted(dx, dy), max: self.max.shifted(dx, dy) }
    }

    /// The same with `margin` added on every side, or taken away if it is negative.
    #[inline]
    #[must_use]
    pub const fn grown(self, margin: f32) -> Self {
        Self { min: self.min.shifted(-margin, -margin), max: self.max.shifted(margin, margin) }
    }

    /// The least rectangle that holds both.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self { min: Self::spanning(self.min, other.min).min, max: Self::spanning(self.max, other.max).max }
    }

    /// Whether `point` lies inside. The right and bottom edges do not count.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        self.min.x <= point.x && point.x < self.max.x && self.min.y <= point.y && point.y < self.max.y
    }

    /// Whether the two overlap or touch.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }
}
