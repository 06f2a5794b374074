//! The shape of an object, and the tiles that it covers.

use std::f64::consts::TAU;

use super::model::{Object, Point};

/// The corners of the polygon that stands for an ellipse.
const ELLIPSE_CORNERS: u32 = 24;
/// How many places are tried along each tile's length of a line.
const STEPS_A_TILE: f64 = 4.0;

/// Points, in tiles from the map's corner.
#[derive(Clone, Debug)]
pub(crate) enum Outline {
    /// The corners of an area.
    Closed(Vec<[f64; 2]>),
    /// The bends of a line.
    Open(Vec<[f64; 2]>),
}

impl Outline {
    /// The shape of `object`, whose box has this `middle` and `size` in pixels from its position.
    ///
    /// `place` gives the place on the map of such a point. A box that is thinner than a tile is widened to one.
    pub(crate) fn of(
        object: &Object,
        middle: [f64; 2],
        size: [f64; 2],
        tile_size: [f64; 2],
        place: impl Fn([f64; 2]) -> [f64; 2],
    ) -> Self {
        let placed = |points: &[Point]| points.iter().map(|point| place([point.x, point.y])).collect();
        let half = [0, 1].map(|axis| size[axis].abs().max(tile_size[axis]) / 2.0);
        let round_middle = |[x, y]: [f64; 2]| place([middle[0] + x * half[0], middle[1] + y * half[1]]);
        if !object.polygon.is_empty() {
            Self::Closed(placed(&object.polygon))
        } else if !object.polyline.is_empty() {
            Self::Open(placed(&object.polyline))
        } else if object.ellipse {
            let angles = (0..ELLIPSE_CORNERS).map(|corner| TAU * f64::from(corner) / f64::from(ELLIPSE_CORNERS));
            Self::Closed(angles.map(|angle| round_middle([angle.cos(), angle.sin()])).collect())
        } else {
            Self::Closed([[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(round_middle).into())
        }
    }

    fn points(&self) -> &[[f64; 2]] {
        let (Self::Closed(points) | Self::Open(points)) = self;
        points
    }

    /// Its least and its greatest column and row.
    fn bounds(&self) -> [[f64; 2]; 2] {
        let along = |axis: usize| self.points().iter().map(move |point| point[axis]);
        let least = [0, 1].map(|axis| along(axis).fold(f64::INFINITY, f64::min));
        let greatest = [0, 1].map(|axis| along(axis).fold(f64::NEG_INFINITY, f64::max));
        [least, greatest]
    }

    /// About how many steps [`Outline::cover`] takes, at most.
    pub(crate) fn work(&self) -> f64 {
        if !self.points().as_flattened().iter().all(|at| at.is_finite()) {
            return f64::INFINITY;
        }
        let [least, greatest] = self.bounds();
        let [width, height] = [0, 1].map(|axis| greatest[axis] - least[axis] + 1.0);
        width * height + STEPS_A_TILE * (width + height) * self.points().len() as f64
    }

    /// Calls `cover` with each tile whose middle is in the area, or that the line passes through.
    ///
    /// An area too thin to hold the middle of any tile counts as the line round it.
    pub(crate) fn cover(&self, mut cover: impl FnMut([i64; 2])) {
        let mut is_line = true;
        if let Self::Closed(corners) = self {
            self.fill(corners, |tile| {
                is_line = false;
                cover(tile);
            });
        }
        if is_line {
            for bend in self.points().windows(2) {
                trace(bend[0], bend[1], &mut cover);
            }
        }
    }

    fn fill(&self, corners: &[[f64; 2]], mut cover: impl FnMut([i64; 2])) {
        let first_middle_from = |at: f64| (at - 0.5).ceil() as i64;
        let [least, greatest] = self.bounds();
        let mut crossings = Vec::new();
        for row in first_middle_from(least[1])..first_middle_from(greatest[1]) {
            let y = row as f64 + 0.5;
            crossings.clear();
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                if (from[1] <= y) != (to[1] <= y) {
                    crossings.push(from[0] + (y - from[1]) / (to[1] - from[1]) * (to[0] - from[0]));
                }
            }
            crossings.sort_by(f64::total_cmp);
            for [enters, leaves] in crossings.as_chunks().0 {
                for column in first_middle_from(*enters)..first_middle_from(*leaves) {
                    cover([column, row]);
                }
            }
        }
    }
}

fn trace(from: [f64; 2], to: [f64; 2], mut cover: impl FnMut([i64; 2])) {
    let steps = (STEPS_A_TILE * (to[0] - from[0]).hypot(to[1] - from[1])).ceil().max(1.0);
    for step in 0..=steps as u64 {
        cover([0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * step as f64 / steps).floor() as i64));
    }
}
