//! The line that stands for a link, and the signs on it.

use levelsmith_base::{Direction, DoorKind};
use levelsmith_dungeon::mission::{Link, Mission};

use super::PlaceBox;
use super::routes::{Router, length_of, point_along};
use crate::diagram::draw_door_sign;
use crate::gate::{Sign, Viewpoint};
use crate::marks::draw_arrowhead;
use crate::room::{along_wall, heading};
use crate::{GateArt, Point, Rect, Scene, Stroke, Theme, palette};

const WIDTH: f32 = 3.0;
const ARROWHEAD: f32 = 14.0;
const DASH: f32 = 7.0;
const SIGN_SCALE: f32 = 1.5;
/// The longest that the sign of a gate may be.
const MOST_SIGN_LENGTH: f32 = 96.0;
/// About how large the sign of a lock or a crack is.
const LOCK_SIDE: f32 = 28.0;
/// Each further key makes a lock longer by this share. Past three keys, it is drawn smaller.
const FURTHER_KEY: f32 = 0.6;
/// Where along its line a link's signs may stand, the best first.
const SIGN_SHARES: [f32; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

#[derive(Clone, Debug)]
pub struct LinkLine {
    /// From the edge of its first place to that of its second.
    pub points: Vec<Point>,
    /// What its signs cover. With none, this is the middle of the line, and has no size.
    pub signs: Rect,
    /// The way that it mostly runs at its signs, which stand in a row across it.
    side: Direction,
}

/// A one-way link has an arrowhead, and needs no sign for that.
fn sign_of(link: &Link, side: Direction, art: &GateArt) -> Sign {
    let mut gate = link.gate();
    gate.only_from = None;
    art.sign(&gate, Viewpoint::Across(Link::ENDS[0], side))
}

fn lock_length(link: &Link) -> f32 {
    match link.kind {
        DoorKind::Open => 0.0,
        DoorKind::Cracked => LOCK_SIDE,
        DoorKind::Locked(keys) => LOCK_SIDE * (1.0 + FURTHER_KEY * (keys.len().clamp(1, 3) - 1) as f32),
    }
}

fn sign_scale(sign: &Sign, side: Direction) -> f32 {
    if sign.parts.is_empty() { SIGN_SCALE } else { sign.fitting_scale(side, SIGN_SCALE, MOST_SIGN_LENGTH) }
}

pub(super) fn lay_out(mission: &Mission, boxes: &[PlaceBox], art: &GateArt) -> Vec<Option<LinkLine>> {
    let indices = mission.indices_by_id();
    let mut covered: Vec<Rect> = boxes.iter().map(|place_box| place_box.rect).collect();
    let mut joined = Vec::new();
    for (index, link) in mission.links.iter().enumerate() {
        if let [Some(&from), Some(&to)] = link.between.each_ref().map(|id| indices.get(&**id))
            && from != to
        {
            joined.push((covered[from].center().distance_to(covered[to].center()), index, [from, to]));
        }
    }
    // The short ones go first, as they have the least room to give way.
    joined.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
    let mut router = Router::new(&covered);
    let paths: Vec<_> = joined.into_iter().map(|(_, index, [from, to])| (index, router.route(from, to))).collect();
    let mut lines = vec![None; mission.links.len()];
    for (index, points) in paths {
        let line = LinkLine::new(points, &mission.links[index], &covered, art);
        if line.signs.width() > 0.0 {
            covered.push(line.signs);
        }
        lines[index] = Some(line);
    }
    lines
}

fn overlap(a: Rect, b: Rect) -> f32 {
    let width = a.max.x.min(b.max.x) - a.min.x.max(b.min.x);
    let height = a.max.y.min(b.max.y) - a.min.y.max(b.min.y);
    width.max(0.0) * height.max(0.0)
}

fn main_direction(step: Point) -> Direction {
    match (step.x.abs() >= step.y.abs(), step.x >= 0.0, step.y >= 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

impl LinkLine {
    /// Its signs go where they hide the least of what is `covered` already.
    fn new(points: Vec<Point>, link: &Link, covered: &[Rect], art: &GateArt) -> Self {
        let side = main_direction(points[points.len() - 1] - points[0]);
        let length = length_of(&points);
        let sign = sign_of(link, side, art);
        let row = lock_length(link) + sign.length(side) * sign_scale(&sign, side);
        let breadth = row.min(Sign::BREADTH * SIGN_SCALE);
        let area_at = |share: f32| {
            let center = point_along(&points, share * length);
            if along_wall(side) == Direction::Down {
                Rect::around(center, breadth, row)
            } else {
                Rect::around(center, row, breadth)
            }
        };
        let hidden = |area: &Rect| covered.iter().map(|&other| overlap(*area, other)).sum::<f32>();
        let mut signs = area_at(SIGN_SHARES[0]);
        if row > 0.0 && hidden(&signs) > 0.0 {
            let areas = SIGN_SHARES.into_iter().map(area_at);
            signs = areas.min_by(|a, b| hidden(a).total_cmp(&hidden(b))).expect("there are shares");
        }
        Self { points, signs, side }
    }

    /// Its points from its end number `from`, 0 or 1, to the other.
    pub(super) fn points_from(&self, from: usize) -> Vec<Point> {
        let mut points = self.points.clone();
        if from == 1 {
            points.reverse();
        }
        points
    }

    /// A short cut is dashed, as it is no way at all at first, and its arrowhead is green, like its sign.
    pub(super) fn draw(&self, scene: &mut Scene, link: &Link, theme: Theme) {
        let gate = link.gate();
        let stroke = Stroke::new(WIDTH, if gate.only_from.is_some() { theme.text() } else { theme.faint() });
        let from = gate.only_from.or(gate.opens_from);
        let mut points = self.points_from(usize::from(from == Some(Link::ENDS[1])));
        if from.is_some() {
            let tip = points[points.len() - 1];
            let base = point_along(&points, length_of(&points) - ARROWHEAD);
            draw_arrowhead(
                scene,
                base,
                tip,
                ARROWHEAD,
                if gate.only_from.is_some() { stroke.color } else { palette::GREEN },
            );
            // The line would blunt the tip.
            points.retain(|point| point.distance_to(tip) > ARROWHEAD);
            points.push(base.towards(tip, 0.2));
        }
        if gate.opens_from.is_none() {
            return scene.line(points, stroke);
        }
        let length = length_of(&points);
        // However far apart its places are, it is a bounded number of shapes.
        let period = (2.0 * DASH).max(length / self.points.len() as f32);
        for dash in 0..(length / period).ceil() as usize {
            let start = dash as f32 * period;
            scene.line([start, start + period / 2.0].map(|distance| point_along(&points, distance)), stroke);
        }
    }

    pub(super) fn draw_signs(&self, scene: &mut Scene, link: &Link, art: &GateArt) {
        let sign = sign_of(link, self.side, art);
        let scale = sign_scale(&sign, self.side);
        let across = heading(along_wall(self.side));
        let middle = self.signs.center();
        draw_door_sign(scene, link.kind, middle - across * (sign.length(self.side) * scale / 2.0), self.side);
        sign.draw(scene, middle + across * (lock_length(link) / 2.0), self.side, scale);
    }
}
