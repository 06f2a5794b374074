//! What can be pointed at in a diagram.
#![allow(missing_docs)]

use levelsmith_base::{Cell, StairEnd, Tile};

use super::Diagram;
use crate::{Point, Rect, Shape};

/// What a shape stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// The thing on a tile of a room. An icon that stands for several alike names the first.
    Thing(Cell, Tile),
    /// The hero, boss or chalice on a tile of a room.
    Role(Cell, Tile),
    /// The door between two rooms, as it is come to from the first.
    Door([Cell; 2]),
    Stairs(StairEnd),
    /// The name of the cluster of these rooms.
    Cluster(Vec<Cell>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hotspot {
    pub part: Part,
    pub rect: Rect,
    /// A line that stands for it too, such as its half of a staircase's curve.
    pub line: Vec<Point>,
}

impl Hotspot {
    pub(super) fn new(part: Part, rect: Rect) -> Self {
        Self { part, rect, line: Vec::new() }
    }

    fn distance_to_line(&self, point: Point) -> f32 {
        let distance = |&[from, to]: &[Point; 2]| {
            let way = to - from;
            let offset = point - from;
            let share = (offset.x * way.x + offset.y * way.y) / (way.x * way.x + way.y * way.y).max(f32::EPSILON);
            point.distance_to(from.towards(to, share.clamp(0.0, 1.0)))
        };
        self.line.array_windows().map(distance).fold(f32::INFINITY, f32::min)
    }
}

#[doc(hidden)]
impl Diagram {
    /// The scene's shapes in two layers, for marks that must hide no icon or letter to go between.
    pub fn layers(&self) -> [&[Shape]; 2] {
        self.scene.shapes.split_at(self.background_shapes.min(self.scene.shapes.len())).into()
    }

    /// The hindmost first.
    pub fn hotspots(&self) -> &[Hotspot] {
        &self.hotspots
    }

    /// What is at `point`. A line counts within `reach` of it, but not where it crosses a room.
    pub fn hotspot_at(&self, point: Point, reach: f32) -> Option<&Hotspot> {
        if let Some(hotspot) = self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(point)) {
            return Some(hotspot);
        }
        if self.room_at(point).is_some() {
            return None;
        }
        self.hotspots.iter().rfind(|hotspot| hotspot.distance_to_line(point) <= reach)
    }

    /// The mission view's cards, and the rooms of each.
    pub fn regions(&self) -> &[(Rect, Vec<Cell>)] {
        &self.regions
    }

    /// The mission view's card at `point`, and its rooms.
    pub fn region_at(&self, point: Point) -> Option<(Rect, &[Cell])> {
        self.regions.iter().find(|(card, _)| card.contains(point)).map(|(card, rooms)| (*card, &rooms[..]))
    }
}
