//! The paths of links. A link runs straight if it can, and else in a lane beside the boxes that are in its way.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use crate::{Point, Rect};

/// How far to one side a link may run, the best first.
const LANES: [f32; 13] = [0.0, 34.0, -34.0, 56.0, -56.0, 68.0, -68.0, 82.0, -82.0, 110.0, -110.0, 180.0, -180.0];
/// The stretch in which a link swings out into its lane.
const RAMP: f32 = 120.0;
const PIECE_LENGTH: f32 = 10.0;
/// A longer link has longer pieces.
const MOST_PIECES: f32 = 200.0;
/// A line that came nearer to a box would seem to end there.
const CLEARANCE: f32 = 9.0;
/// Lines count as running together where they pass through one square of this side.
const SQUARE: f32 = 10.0;
// What a piece of a line costs under a box, and on another line. Each step down the list of lanes costs 1.
const COST_UNDER_A_BOX: usize = 30;
const COST_ON_A_LINE: usize = 2;

/// Finds each link a path that keeps off the boxes, and off the paths found so far.
pub(super) struct Router<'a> {
    boxes: &'a [Rect],
    used_squares: BTreeSet<[i32; 2]>,
}

fn square_of(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|along| (along / SQUARE).round() as i32)
}

impl<'a> Router<'a> {
    pub(super) fn new(boxes: &'a [Rect]) -> Self {
        Self { boxes, used_squares: BTreeSet::new() }
    }

    /// From the edge of one box to that of another.
    pub(super) fn route(&mut self, from: usize, to: usize) -> Vec<Point> {
        let ends = [self.boxes[from], self.boxes[to]];
        let mut best: Option<(usize, Vec<Point>)> = None;
        for (rank, lane) in LANES.into_iter().enumerate() {
            if best.as_ref().is_some_and(|(cost, _)| *cost <= rank) {
                break;
            }
            let path = between_edges(in_lane(ends[0].center(), ends[1].center(), lane), ends);
            let cost = rank + self.cost(&path, [from, to]);
            if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                best = Some((cost, path));
            }
        }
        let (_, path) = best.expect("there is a lane");
        self.used_squares.extend(path.iter().copied().map(square_of));
        path
    }

    fn cost(&self, path: &[Point], ends: [usize; 2]) -> usize {
        let bounds = bounds_of(path).grown(CLEARANCE);
        let mut cost = 0;
        for (index, rect) in self.boxes.iter().enumerate() {
            if rect.intersects(bounds) && !ends.contains(&index) {
                let rect = rect.grown(CLEARANCE);
                cost += COST_UNDER_A_BOX * path.iter().filter(|&&point| rect.contains(point)).count();
            }
        }
        // A crossing shares a square or two, and is no reason to bend.
        let shared = path.iter().filter(|&&point| self.used_squares.contains(&square_of(point))).count();
        let is_crossing = shared <= 2 && 2 * shared < path.len();
        if is_crossing { cost } else { cost + COST_ON_A_LINE * shared }
    }
}

fn in_lane(from: Point, to: Point, lane: f32) -> Vec<Point> {
    let length = from.distance_to(to).max(f32::EPSILON);
    let aside = Point::new(to.y - from.y, from.x - to.x) * (lane / length);
    let pieces = (length / PIECE_LENGTH).ceil().clamp(2.0, MOST_PIECES);
    let ramp = RAMP.min(length / 2.0);
    let point = |piece: usize| {
        let share = piece as f32 / pieces;
        let swing = (share.min(1.0 - share) * length / ramp).min(1.0);
        from.towards(to, share) + aside * (swing * FRAC_PI_2).sin()
    };
    (0..=pieces as usize).map(point).collect()
}

/// What is left of a path between two boxes' middles outside both. Between boxes that touch, that is all of it.
fn between_edges(path: Vec<Point>, [from, to]: [Rect; 2]) -> Vec<Point> {
    let first = path.iter().position(|&point| !from.contains(point));
    let last = path.iter().rposition(|&point| !to.contains(point));
    match (first, last) {
        (Some(first), Some(last)) if 0 < first && first <= last && last + 1 < path.len() => {
            let mut kept = vec![edge_between(path[first - 1], path[first], from)];
            kept.extend(&path[first..=last]);
            kept.push(edge_between(path[last + 1], path[last], to));
            kept
        }
        _ => path,
    }
}

/// Where the line from `inside` to `outside` leaves `rect`.
fn edge_between(inside: Point, outside: Point, rect: Rect) -> Point {
    let share = |from: f32, to: f32, least: f32, most: f32| {
        if to == from { 1.0 } else { (to.clamp(least, most) - from) / (to - from) }
    };
    let across = share(inside.x, outside.x, rect.min.x, rect.max.x);
    inside.towards(outside, across.min(share(inside.y, outside.y, rect.min.y, rect.max.y)))
}

pub(super) fn bounds_of(path: &[Point]) -> Rect {
    path.iter().map(|&point| Rect::spanning(point, point)).reduce(Rect::union).expect("a path has points")
}

pub(super) fn distance_to_path(point: Point, path: &[Point]) -> f32 {
    let to_piece = |piece: &[Point]| {
        let along = piece[1] - piece[0];
        let to_point = point - piece[0];
        let share =
            (along.x * to_point.x + along.y * to_point.y) / (along.x * along.x + along.y * along.y).max(f32::EPSILON);
        point.distance_to(piece[0].towards(piece[1], share.clamp(0.0, 1.0)))
    };
    path.windows(2).map(to_piece).fold(f32::INFINITY, f32::min)
}

pub(super) fn length_of(path: &[Point]) -> f32 {
    path.windows(2).map(|piece| piece[0].distance_to(piece[1])).sum()
}

/// The point so far along `path`, or its nearer end.
pub(super) fn point_along(path: &[Point], distance: f32) -> Point {
    let mut left = distance.max(0.0);
    for piece in path.windows(2) {
        let length = piece[0].distance_to(piece[1]);
        if left < length {
            return piece[0].towards(piece[1], left / length);
        }
        left -= length;
    }
    path[path.len() - 1]
}
