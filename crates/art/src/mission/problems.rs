//! A mission's problems, marked where they are, and the play that ends in its trap.

use std::collections::BTreeMap;
use std::sync::Arc;

use levelsmith_base::{Action, Move, MoveTarget, Problem, Role, Severity};
use levelsmith_dungeon::mission::Mission;

use super::MissionDiagram;
use super::routes::{length_of, point_along};
use crate::map::{MISTAKE_COLOR, PLAY_COLOR, draw_step_mark, severity_color};
use crate::marks::{Chip, draw_edged_arrowhead};
use crate::palette::{self, Rgba};
use crate::{Point, Rect, Scene, Stroke, TrapPlay, sprites};

/// The play keeps this far to the right of a link, so that the way back is a line of its own.
const LANE: f32 = 7.0;
const MARK_PITCH: f32 = 19.0;

/// One step of a play, on the diagram.
struct Stride {
    /// The way that the hero walks, if they do.
    line: Vec<Point>,
    /// The thing or the signs that it is done to.
    target: Rect,
}

impl MissionDiagram {
    /// Adds the marks of `problems` to `scene`. A trap has its steps instead. What an edit has outdated is left out.
    pub fn mark_problems(&self, scene: &mut Scene, mission: &Mission, problems: &[Problem]) {
        let indices = mission.indices_by_id();
        // The gravest come first in the list, and so are drawn last.
        for problem in problems.iter().rev() {
            if problem.severity == Severity::Note || !problem.mission_steps.is_empty() {
                continue;
            }
            let color = severity_color(problem.severity);
            let lines = problem.links.iter().filter_map(|&link| self.lines.get(link)?.as_ref());
            let mut areas: Vec<Rect> =
                lines.map(|line| line.signs.union(Rect::around(line.signs.center(), 16.0, 16.0))).collect();
            if areas.is_empty() {
                let places = problem.places.iter().filter_map(|id| indices.get(&**id));
                areas.extend(places.map(|&place| self.boxes[place].rect));
            }
            for area in &areas {
                scene.rounded(area.grown(3.0), 10.0, color.faded(0.18), Stroke::new(2.5, color));
            }
            if let Some(first) = areas.first() {
                let corner = first.grown(3.0).corners()[1];
                scene.sprite_centered(sprites::severity(problem.severity), corner).scale(1.5);
            }
        }
    }

    /// Adds the steps of `play` to `scene`. Labels are drawn `unit` times their usual size.
    pub fn draw_trap(&self, scene: &mut Scene, mission: &Mission, play: TrapPlay<Arc<str>>, unit: f32) {
        let strides: Vec<Stride> = play.shown_steps().iter().map_while(|step| self.stride(mission, step)).collect();
        let color_of = |index| if play.is_mistake(index) { MISTAKE_COLOR } else { PLAY_COLOR };
        for (index, Stride { line, .. }) in strides.iter().enumerate() {
            if line.is_empty() {
                continue;
            }
            scene.line(line.clone(), Stroke::new(5.0, palette::INK));
            scene.line(line.clone(), Stroke::new(2.5, color_of(index)));
            let behind = point_along(line, length_of(line) - 10.0);
            draw_edged_arrowhead(scene, behind, line[line.len() - 1], 9.0, color_of(index));
        }
        // A switch may be struck many times, and its marks stand in a row.
        let mut marks_at = BTreeMap::new();
        for (index, (stride, number)) in strides.iter().zip(play.mark_numbers()).enumerate() {
            let Some(number) = number else { continue };
            let corner = stride.target.corners()[1];
            let earlier = marks_at.entry([corner.x, corner.y].map(f32::to_bits)).or_insert(0.0);
            let center = corner.shifted((MARK_PITCH * *earlier + 3.0) * unit, -5.0 * unit);
            *earlier += 1.0;
            if play.is_mistake(index) {
                draw_mistake(scene, number, stride.target, unit);
            } else {
                draw_step_mark(scene, number, center, unit);
            }
        }
        if !play.is_whole() {
            self.draw_hero(scene, mission, play.shown_steps().last(), unit);
        }
    }

    /// None if it does not fit the mission, which an edit may have changed.
    fn stride(&self, mission: &Mission, step: &Move<Arc<str>>) -> Option<Stride> {
        match step.target {
            MoveTarget::Thing(tile) => {
                let place = &self.boxes[mission.places.iter().position(|place| place.id == step.room)?];
                Some(Stride { line: Vec::new(), target: place.rect_of_thing(tile.x as usize).unwrap_or(place.rect) })
            }
            MoveTarget::Way(way) => {
                let line = self.lines.get(way.index())?.as_ref()?;
                let from = mission.links[way.index()].between.iter().position(|id| *id == step.room)?;
                let walked = if matches!(step.action, Action::Go { .. }) {
                    in_lane(&line.points_from(from))
                } else {
                    Vec::new()
                };
                Some(Stride { line: walked, target: line.signs })
            }
        }
    }

    /// The hero stands on the corner of the place that they have got to.
    fn draw_hero(&self, scene: &mut Scene, mission: &Mission, last_step: Option<&Move<Arc<str>>>, unit: f32) {
        let place = mission.places.iter().position(|place| match last_step {
            Some(Move { action: Action::Go { to }, .. }) => place.id == *to,
            Some(step) => place.id == step.room,
            None => place.role == Some(Role::Start),
        });
        let Some(place) = place else { return };
        let at = self.boxes[place].rect.min;
        scene.circle(at, 14.0 * unit, palette::INK, Stroke::new(2.5 * unit, PLAY_COLOR));
        scene.sprite_centered(scene.skin.role(Role::Start), at).scale(1.25 * unit);
    }
}

fn in_lane(path: &[Point]) -> Vec<Point> {
    let from = path[0];
    let to = path[path.len() - 1];
    let aside = Point::new(from.y - to.y, to.x - from.x) * (LANE / from.distance_to(to).max(f32::EPSILON));
    path.iter().map(|&point| point + aside).collect()
}

fn draw_mistake(scene: &mut Scene, number: usize, target: Rect, unit: f32) {
    let radius = (target.width().max(target.height()) / 2.0 + 6.0).max(14.0 * unit);
    scene.circle(target.center(), radius, Rgba::CLEAR, Stroke::new(6.0 * unit, palette::WHITE));
    scene.circle(target.center(), radius, Rgba::CLEAR, Stroke::new(3.5 * unit, MISTAKE_COLOR));
    let words = format!("{number}  Mistake");
    let chip = Chip { fill: palette::DARK_RED, ..Chip::new(&words, 1.1 * unit) };
    chip.draw(scene, target.center().shifted(0.0, -radius - 12.0 * unit));
}
