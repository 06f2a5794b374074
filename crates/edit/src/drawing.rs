//! The drawing tools, which work alike on rooms and in a bottle.

use levelsmith_base::{Size, Tile, TileSet};

use crate::Tool;

/// A position on a [`Surface`]. For rooms it is on all their floors laid edge to edge, with no walls between them.
pub(crate) type Point = [i64; 2];

/// The least and the most of each coordinate.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) least: Point,
    pub(crate) most: Point,
}

impl Bounds {
    /// The rectangle with these opposite corners.
    pub(crate) fn between(a: Point, b: Point) -> Self {
        Self { least: [a[0].min(b[0]), a[1].min(b[1])], most: [a[0].max(b[0]), a[1].max(b[1])] }
    }

    /// The smallest rectangle round `points`, if there are any.
    pub(crate) fn enclosing(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        let union = |a: Self, b: Self| Self {
            least: Self::between(a.least, b.least).least,
            most: Self::between(a.most, b.most).most,
        };
        points.into_iter().map(|point| Self::between(point, point)).reduce(union)
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (0..2).all(|axis| (self.least[axis]..=self.most[axis]).contains(&point[axis]))
    }

    /// Its width and height.
    pub(crate) fn extent(self) -> Point {
        [0, 1].map(|axis| self.most[axis] - self.least[axis] + 1)
    }
}

/// What the tools draw on.
pub(crate) trait Surface {
    /// What names one of its tiles.
    type Position: Copy;

    fn point(&self, position: Self::Position) -> Point;

    fn position(&self, point: Point) -> Self::Position;

    /// The tiles that it has in the rectangle with these corners.
    fn rectangle(&self, corners: [Self::Position; 2]) -> Vec<Self::Position>;

    /// The tiles to which a fill spreads from `start`.
    fn like_tiles(&self, start: Self::Position) -> Vec<Self::Position>;

    /// The tiles on the straight line between two.
    fn line(&self, from: Self::Position, to: Self::Position) -> Vec<Self::Position> {
        line(self.point(from), self.point(to)).map(|point| self.position(point)).collect()
    }
}

/// The points on the straight line between two.
pub(crate) fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs());
    let rounded_share = move |length: i64, step: i64| (2 * length * step + steps).div_euclid(2 * steps.max(1));
    (0..=steps).map(move |step| [0, 1].map(|axis| from[axis] + rounded_share(to[axis] - from[axis], step)))
}

/// Where a drag began, where it was a moment ago, and where it is.
#[derive(Clone, Copy)]
pub(crate) struct Drag<P> {
    pub(crate) first: P,
    pub(crate) previous: P,
    pub(crate) last: P,
}

/// How a tool chooses the tiles that it paints or clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Each step of the drag adds to what is covered. Any other shape is drawn afresh at each step.
    Freehand,
    Line,
    Rectangle,
    Fill,
}

impl Shape {
    pub(crate) fn of(tool: Tool) -> Self {
        match tool {
            Tool::Line => Self::Line,
            Tool::Rectangle | Tool::Select | Tool::SelectThings | Tool::SelectTiles => Self::Rectangle,
            Tool::Fill => Self::Fill,
            Tool::Brush | Tool::Eraser | Tool::Place | Tool::Picker | Tool::Decorate => Self::Freehand,
            Tool::Room | Tool::Door | Tool::Stairs | Tool::Section | Tool::Gate => Self::Freehand,
        }
    }

    /// The tiles that this step of `drag` covers.
    pub(crate) fn covered<S: Surface>(self, surface: &S, drag: Drag<S::Position>) -> Vec<S::Position> {
        match self {
            Self::Freehand => surface.line(drag.previous, drag.last),
            Self::Line => surface.line(drag.first, drag.last),
            Self::Rectangle => surface.rectangle([drag.first, drag.last]),
            Self::Fill => surface.like_tiles(drag.last),
        }
    }
}

/// The tiles of a grid of `size` that touch `start`, or each other, and for which `look` gives what it does there.
pub(crate) fn flood<T: PartialEq>(size: Size, start: Tile, look: impl Fn(Tile) -> T) -> Vec<Tile> {
    if !start.is_within(size) {
        return Vec::new();
    }
    let alike: TileSet = Tile::all_within(size).filter(|&tile| look(tile) == look(start)).collect();
    alike.flood(start).iter().collect()
}
