//! Problems, marked where they are.

use levelsmith_base::{Problem, Severity};

use super::{Overlay, Painter};
use crate::palette::{self, Rgba};
use crate::{Point, Rect, Scene, Stroke, sprites};

impl Painter<'_> {
    pub(super) fn draw_problems(&self, scene: &mut Scene) {
        if self.shows(Overlay::Problems) {
            // The gravest come first in the list, and so are drawn last.
            for problem in self.view.problems.iter().rev() {
                self.shade(scene, problem);
            }
            for problem in self.view.problems.iter().rev() {
                self.mark(scene, problem);
            }
        }
    }

    /// Shades all the rooms and tiles that a problem is about. A note is no fault, and shades nothing.
    fn shade(&self, scene: &mut Scene, problem: &Problem) {
        const SHADE: u8 = 90;
        if problem.severity == Severity::Note {
            return;
        }
        let mut shade = |area: Rect| {
            if area.intersects(self.near) {
                scene.rect(area, color_of(problem.severity).with_alpha(SHADE));
            }
        };
        for &cell in &problem.rooms {
            shade(self.geometry.cell_rect(cell));
        }
        if let Some(cell) = problem.room {
            for &tile in &problem.tiles {
                shade(self.geometry.tile_rect(cell, tile));
            }
        }
    }

    /// A frame, with the problem's sign on its top right corner or, for a whole room, just inside it.
    fn mark(&self, scene: &mut Scene, problem: &Problem) {
        let Some(cell) = problem.room else { return };
        let door = problem.other_room.and_then(|other| cell.side_towards(other));
        let place = match (problem.tile, door) {
            (Some(tile), _) => self.geometry.tile_rect(cell, tile).grown(2.0 * self.unit),
            (None, Some(side)) => self.geometry.door_rect(cell, side).grown(4.0 * self.unit),
            (None, None) => self.geometry.cell_rect(cell),
        };
        if !place.intersects(self.near) {
            return;
        }
        scene.frame(place, Stroke::new(2.0 * self.unit, color_of(problem.severity)));
        let is_whole_room = problem.tile.is_none() && door.is_none();
        let inset = if is_whole_room { place.height() / 4.0 } else { 0.0 };
        let corner = Point::new(place.max.x - inset, place.min.y + inset);
        let scale = self.unit.max(0.75) * if self.has_room_for_labels() { 1.25 } else { 0.75 };
        scene.sprite_centered(sprites::severity(problem.severity), corner).scale(scale);
    }
}

pub(crate) fn color_of(severity: Severity) -> Rgba {
    match severity {
        Severity::Error => palette::RED,
        Severity::Warning => palette::YELLOW,
        Severity::Note => palette::BLUE,
    }
}
