//! Problems, marked where they are.

use levelsmith_base::{Problem, Severity};

use super::{Overlay, Painter};
use crate::palette::{self, Rgba};
use crate::{Point, Rect, Scene, Stroke, sprites};

impl Painter<'_> {
    pub(super) fn draw_problems(&self, scene: &mut Scene) {
        if self.shows(Overlay::Problems) {
            // The gravest come first in the list, and so are drawn last.
            self.view.problems.iter().rev().for_each(|problem| self.shade(scene, problem));
            self.view.problems.iter().rev().for_each(|problem| self.mark(scene, problem));
        }
    }

    /// Shades all the rooms and tiles that a problem is about. A note is no fault, and shades nothing.
    fn shade(&self, scene: &mut Scene, problem: &Problem) {
        let rooms = problem.rooms.iter().map(|&cell| self.geometry.cell_rect(cell));
        let tiles = problem.room.into_iter().flat_map(|cell| problem.tiles.iter().map(move |&tile| (cell, tile)));
        let areas = rooms.chain(tiles.map(|(cell, tile)| self.geometry.tile_rect(cell, tile)));
        for area in areas.filter(|area| problem.severity != Severity::Note && area.intersects(self.near)) {
            scene.rect(area, color_of(problem.severity).with_alpha(90));
        }
    }

    fn mark(&self, scene: &mut Scene, problem: &Problem) {
        let Some(cell) = problem.room else { return };
        let door = problem.other_room.and_then(|other| cell.side_towards(other));
        let (place, corner_inset) = match (problem.tile, door) {
            (Some(tile), _) => (self.geometry.tile_rect(cell, tile).grown(2.0 * self.unit), 0.0),
            (None, Some(side)) => (self.geometry.door_rect(cell, side).grown(4.0 * self.unit), 0.0),
            (None, None) => (self.geometry.cell_rect(cell), 1.0),
        };
        if place.intersects(self.near) {
            self.outline(scene, place, problem.severity, corner_inset);
        }
    }

    /// A frame, with the problem's sign on its top right corner or, for a whole room, just inside it.
    fn outline(&self, scene: &mut Scene, place: Rect, severity: Severity, inset: f32) {
        let scale = self.unit.max(0.75) * if self.has_room_for_labels() { 1.25 } else { 0.75 };
        scene.frame(place, Stroke::new(2.0 * self.unit, color_of(severity)));
        let corner = Point::new(place.max.x, place.min.y) + Point::new(-1.0, 1.0) * (inset * place.height() / 4.0);
        scene.sprite_centered(sprites::severity(severity), corner).scale(scale);
    }
}

fn color_of(severity: Severity) -> Rgba {
    match severity {
        Severity::Error => palette::RED,
        Severity::Warning => palette::YELLOW,
        Severity::Note => palette::BLUE,
    }
}
