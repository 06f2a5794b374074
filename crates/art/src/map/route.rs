//! The overlay of a shortest route to the chalice, or to an exit.

use std::collections::BTreeMap;

use levelsmith_base::{Cell, StairEnd};
use levelsmith_dungeon::measures;

use super::{Mapped, Overlay, Painter};
use crate::palette::{self, Rgba};
use crate::{Point, Rect, Scene, Stroke, marks};

pub(crate) const ROUTE_COLOR: Rgba = palette::LIGHT_YELLOW;
const EDGE_COLOR: Rgba = palette::INK.with_alpha(200);
// These are in the pixels of labels.
const WIDTH: f32 = 3.0;
const WIDTH_WITH_EDGES: f32 = 5.5;
const ARROWHEAD: f32 = 11.0;

/// The way from one room of the route to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg {
    from: Cell,
    to: Cell,
    /// The ends of the staircase that it takes, in the staircase's own order.
    stairs: Option<[StairEnd; 2]>,
}

pub(super) fn legs(subject: Mapped) -> Vec<Leg> {
    let map = subject.map();
    let cells = match subject {
        Mapped::Dungeon(dungeon) => measures::route(dungeon),
        Mapped::Stage(stage) => stage.route().into_iter().map(|room| map.rooms[room].at).collect(),
        Mapped::Rooms(..) => Vec::new(),
    };
    let mut stairs_between = BTreeMap::new();
    for stairs in &map.stairs {
        stairs_between.entry((stairs.from.room, stairs.to.room)).or_insert(stairs.ends());
        stairs_between.entry((stairs.to.room, stairs.from.room)).or_insert(stairs.ends());
    }
    let leg = |&[from, to]: &[Cell; 2]| Leg { from, to, stairs: stairs_between.get(&(from, to)).copied() };
    cells.array_windows().map(leg).collect()
}

impl Painter<'_> {
    pub(super) fn draw_route(&self, scene: &mut Scene) {
        if !self.shows(Overlay::Route) {
            return;
        }
        let is_in_sight = |cell: Cell| self.geometry.cell_rect(cell).intersects(self.near);
        let mut lines = Vec::new();
        for leg in self.view.survey.route(self.view.subject) {
            if (is_in_sight(leg.from) || is_in_sight(leg.to)) && !self.is_dimmed(leg.from) {
                lines.push(self.line_of(leg));
            }
        }
        for (width, color) in [(WIDTH_WITH_EDGES, EDGE_COLOR), (WIDTH, ROUTE_COLOR)] {
            for line in &lines {
                if let [from, to] = line[..]
                    && (from.x == to.x || from.y == to.y)
                    && self.crowd.is_dense()
                {
                    scene.rect(Rect::spanning(from, to).grown(width * self.unit / 2.0), color);
                } else {
                    scene.line(line.clone(), Stroke::new(width * self.unit, color));
                }
            }
        }
        if self.has_room_for_labels() {
            for line in &lines {
                // On the middle piece of the line.
                let from = line[(line.len() - 1) / 2];
                let to = line[line.len().div_ceil(2)];
                marks::draw_arrowhead(scene, from, from.towards(to, 0.8), ARROWHEAD * self.unit, ROUTE_COLOR);
            }
        }
    }

    /// From the middle of one room to that of the next.
    fn line_of(&self, leg: &Leg) -> Vec<Point> {
        let middle = self.view.subject.map().room_size.middle();
        let first = self.geometry.tile_rect(leg.from, middle).center();
        let last = self.geometry.tile_rect(leg.to, middle).center();
        let Some(ends) = leg.stairs else { return vec![first, last] };
        // The same curve as the staircase's own, whichever way it is taken.
        let [from, to] = ends.map(|end| self.geometry.tile_rect(end.room, end.at).center());
        let mut curve = marks::arc(from, to);
        if ends[0].room != leg.from {
            curve.reverse();
        }
        curve.insert(0, first);
        curve.push(last);
        curve
    }
}
