//! What is drawn over a diagram as it is over the map: problems, pins, a trap, and the steps of the walkthrough.

use std::collections::BTreeMap;

use levelsmith_base::{Action, Cell, Move, MoveTarget, Problem, RoomMap, Severity};
use levelsmith_dungeon::Dungeon;

use super::graph::stairs_curve;
use super::{Diagram, GraphGeometry, Hotspot, Part};
use crate::map::{MISTAKE_COLOR, PLAY_COLOR, draw_step_mark, severity_color};
use crate::marks::{self, Chip};
use crate::{Align, Point, Rect, Rgba, Scene, Stroke, Survey, Theme, TrapPlay, palette, sprites};

/// The play keeps this far to the right of a door's line, clear of its sign and of the way back.
const LANE: f32 = 19.0;
/// From one mark of a room to the next.
const MARK_PITCH: f32 = 19.0;

#[doc(hidden)]
impl Diagram {
    /// Shades the rooms that `problems` are about, and frames the room, way or thing at fault.
    pub fn draw_problems(&self, scene: &mut Scene, problems: &[Problem]) {
        const SHADE: u8 = 70;
        if problems.is_empty() {
            return;
        }
        let rects: BTreeMap<Cell, Rect> = self.rooms.iter().copied().collect();
        // The gravest come first in the list, and so are drawn last.
        for problem in problems.iter().rev() {
            let color = severity_color(problem.severity);
            if problem.severity != Severity::Note {
                for &rect in problem.rooms.iter().filter_map(|cell| rects.get(cell)) {
                    scene.rounded(rect, rect.height() / 6.0, color.with_alpha(SHADE), Stroke::NONE);
                }
            }
            let Some(cell) = problem.room else { continue };
            if let Some(rect) = self.culprit(problem, cell).or_else(|| rects.get(&cell).copied()) {
                let frame = rect.grown(2.0);
                scene.rounded(frame, frame.height() / 6.0, Rgba::CLEAR, Stroke::new(2.5, color));
                scene.sprite_centered(sprites::severity(problem.severity), frame.max).scale(1.25);
            }
        }
    }

    /// The way or the thing at fault, if it has a shape.
    fn culprit(&self, problem: &Problem, cell: Cell) -> Option<Rect> {
        let is_at_fault = |part: &Part| match *part {
            Part::Thing(room, tile) | Part::Role(room, tile) => room == cell && problem.tile == Some(tile),
            Part::Stairs(end) => end.room == cell && problem.tile == Some(end.at),
            Part::Door([a, b]) => problem.other_room.is_some_and(|it| [a, b] == [cell, it] || [b, a] == [cell, it]),
            Part::Cluster(_) => false,
        };
        self.hotspots.iter().find(|hotspot| is_at_fault(&hotspot.part)).map(|hotspot| hotspot.rect)
    }

    /// Draws the first `shown` of the `steps` of a trap over the mission view of `map`.
    pub fn draw_trap_in_regions(&self, scene: &mut Scene, map: &RoomMap, steps: &[Move], shown: usize) {
        let numbers = TrapPlay::new(steps, shown).mark_numbers();
        let mut marked: Vec<Rect> = Vec::new();
        let mut hero = steps.first().map(|step| step.room);
        for (index, step) in steps.iter().enumerate().take(shown) {
            if let Action::Go { to } = step.action {
                hero = Some(to);
            }
            let Some(rect) = self.shape_of(map, step).or_else(|| self.card_of(step.room)) else { continue };
            let Some(number) = numbers[index] else { continue };
            let earlier = marked.iter().filter(|&&other| other == rect).count();
            marked.push(rect);
            let at = Point::new(rect.center().x + MARK_PITCH / 2.0 * earlier as f32, rect.max.y + 5.0);
            if index + 1 == steps.len() {
                scene.rounded(rect.grown(2.0), 6.0, Rgba::CLEAR, Stroke::new(2.5, MISTAKE_COLOR));
                draw_mistake(scene, number, at.shifted(0.0, 3.0), Align::Center);
            } else {
                draw_step_mark(scene, number, at, 0.8);
            }
        }
        if let Some(card) = hero.and_then(|cell| self.card_of(cell))
            && shown < steps.len()
        {
            draw_hero_frame(scene, card);
        }
    }

    fn card_of(&self, room: Cell) -> Option<Rect> {
        self.regions.iter().find(|(_, rooms)| rooms.contains(&room)).map(|&(card, _)| card)
    }

    /// The icon of the thing, or the sign of the way, that `step` is done to. An open way has none.
    fn shape_of(&self, map: &RoomMap, step: &Move) -> Option<Rect> {
        let card = self.card_of(step.room)?;
        let kind_at = |room, tile| Some(&map.room(room)?.things.iter().find(|thing| thing.at == tile)?.kind);
        let is_meant = |hotspot: &&Hotspot| match (&hotspot.part, step.target) {
            // One icon stands for all alike in its region.
            (&Part::Thing(room, tile), MoveTarget::Thing(target)) => {
                card.contains(hotspot.rect.center()) && kind_at(room, tile) == kind_at(step.room, target)
            }
            (&Part::Door([a, b]), MoveTarget::Way(way)) => {
                map.doors.get(way.index()).is_some_and(|door| door.between == [a, b] || door.between == [b, a])
            }
            (Part::Stairs(end), MoveTarget::Way(way)) => {
                let stairs = way.index().checked_sub(map.doors.len()).and_then(|number| map.stairs.get(number));
                stairs.is_some_and(|stairs| stairs.ends().contains(end))
            }
            (Part::Thing(..) | Part::Role(..) | Part::Door(_) | Part::Stairs(_) | Part::Cluster(_), _) => false,
        };
        self.hotspots.iter().find(is_meant).map(|hotspot| hotspot.rect)
    }

    /// Dims the rooms that are not reached by `step` of the walkthrough, counted from 0.
    pub fn dim_later_steps(&self, scene: &mut Scene, dungeon: &Dungeon, survey: &Survey, step: usize, theme: Theme) {
        let steps = survey.steps(dungeon);
        for (cell, rect) in &self.rooms {
            if steps.get(cell).is_none_or(|&reached_in| reached_in > step) {
                scene.rounded(rect.grown(1.5), rect.height() / 6.0, theme.panel().with_alpha(205), Stroke::NONE);
            }
        }
    }
}

impl GraphGeometry {
    /// Draws a pin on the top edge of each pinned room.
    pub fn draw_pins(scene: &mut Scene, map: &RoomMap) {
        for room in map.rooms.iter().filter(|room| room.pinned) {
            let at = Self::room_rect(room.at).corners()[1].shifted(-17.0, 0.0);
            scene.rounded(Rect::around(at, 13.0, 13.0), 3.0, palette::WHITE, Stroke::new(1.0, palette::INK));
            scene.sprite_centered(sprites::pin(), at);
        }
    }

    /// Draws the first `shown` of the `steps` of a trap over the graph of `map`.
    pub fn draw_trap(scene: &mut Scene, map: &RoomMap, steps: &[Move], shown: usize) {
        let numbers = TrapPlay::new(steps, shown).mark_numbers();
        let mut marks_in = BTreeMap::<Cell, f32>::new();
        let mut hero = steps.first().map(|step| step.room);
        for (index, step) in steps.iter().enumerate().take(shown) {
            let is_mistake = index + 1 == steps.len();
            let line = line_of(map, step);
            if let Action::Go { to } = step.action {
                hero = Some(to);
            }
            if let Some(line) = &line {
                draw_arrow(scene, line, if is_mistake { MISTAKE_COLOR } else { PLAY_COLOR });
            }
            let Some(number) = numbers[index] else { continue };
            let earlier = marks_in.entry(step.room).or_default();
            let at = Self::room_rect(step.room).corners()[3].shifted(6.0 + MARK_PITCH * *earlier, 6.0);
            *earlier += 1.0;
            if is_mistake {
                draw_mistake(scene, number, at.shifted(-MARK_PITCH / 2.0, 0.0), Align::Left);
            } else {
                draw_step_mark(scene, number, at, 1.0);
            }
        }
        if let Some(cell) = hero
            && shown < steps.len()
        {
            draw_hero_frame(scene, Self::room_rect(cell));
        }
    }
}

fn draw_mistake(scene: &mut Scene, number: usize, at: Point, align: Align) {
    let words = format!("{number}  Mistake");
    Chip { fill: palette::DARK_RED, align, ..Chip::new(&words, 1.1) }.draw(scene, at);
}

/// Round the box or the card in which the hero stands.
fn draw_hero_frame(scene: &mut Scene, rect: Rect) {
    for stroke in [Stroke::new(6.0, palette::INK), Stroke::new(3.0, PLAY_COLOR)] {
        scene.rounded(rect.grown(4.0), 11.0, Rgba::CLEAR, stroke);
    }
}

/// The line of a step that goes through a way or opens it. An edit may have outdated the step.
fn line_of(map: &RoomMap, step: &Move) -> Option<Vec<Point>> {
    let (Action::Go { to } | Action::Open { to }) = step.action else { return None };
    let MoveTarget::Way(way) = step.target else { return None };
    if let Some(number) = way.index().checked_sub(map.doors.len()) {
        let mut curve = stairs_curve(map, number)?;
        if map.stairs[number].from.room != step.room {
            curve.reverse();
        }
        // It stops short of the letters at its ends.
        let ends = [curve[0], curve[curve.len() - 1]];
        curve.retain(|point| ends.iter().all(|end| end.distance_to(*point) > marks::CHIP_HEIGHT * 0.7));
        return if curve.len() > 1 { Some(curve) } else { None };
    }
    let [from, to] = [step.room, to].map(|cell| GraphGeometry::room_rect(cell).center());
    let ahead = (to - from) * from.distance_to(to).max(1.0).recip();
    let aside = Point::new(-ahead.y, ahead.x) * LANE;
    Some(vec![from.towards(to, 0.25) + aside, from.towards(to, 0.75) + aside])
}

fn draw_arrow(scene: &mut Scene, line: &[Point], color: Rgba) {
    scene.line(line, Stroke::new(5.5, palette::INK));
    scene.line(line, Stroke::new(3.0, color));
    let tip = (line.len() * 3 / 4).max(1);
    marks::draw_edged_arrowhead(scene, line[tip - 1], line[tip], 10.0, color);
}
