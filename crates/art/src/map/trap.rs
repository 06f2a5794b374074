//! The play that ends in a trap, drawn step by step.

use std::collections::BTreeMap;

use levelsmith_base::{Action, Cell, Move, MoveTarget, Role, WayId};

use super::Painter;
use crate::marks::{self, Chip};
use crate::palette::{self, Rgba};
use crate::room::{clockwise, heading};
use crate::{Align, Point, Scene, Stroke, TILE, Text};

pub(crate) const PLAY_COLOR: Rgba = palette::YELLOW;
pub(crate) const MISTAKE_COLOR: Rgba = palette::RED;
// These are in the pixels of labels.
const WIDTH: f32 = 2.5;
const WIDTH_WITH_EDGES: f32 = 5.0;
const ARROWHEAD: f32 = 9.0;
const MARK_RADIUS: f32 = 9.0;
/// The play keeps this far to the right in a door, so that the way back is a line of its own.
const LANE: f32 = 6.0;

/// The `steps` of a `dungeon.trap` problem, of which the last is the mistake.
#[derive(Debug)]
pub struct TrapPlay<'a, At = Cell> {
    steps: &'a [Move<At>],
    shown: usize,
}

impl<At> Clone for TrapPlay<'_, At> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<At> Copy for TrapPlay<'_, At> {}

impl<'a, At> TrapPlay<'a, At> {
    /// The first `shown` of `steps`. Until all are shown, the hero stands where they have got to.
    pub fn new(steps: &'a [Move<At>], shown: usize) -> Self {
        Self { steps, shown: shown.min(steps.len()) }
    }

    /// The number on each step's mark. Going through a way has no mark, unless it is the mistake.
    pub fn mark_numbers(&self) -> Vec<Option<usize>> {
        let mut numbers = Vec::new();
        let mut count = 0;
        for (index, step) in self.steps.iter().enumerate() {
            if matches!(step.action, Action::Go { .. }) && !self.is_mistake(index) {
                numbers.push(None);
            } else {
                count += 1;
                numbers.push(Some(count));
            }
        }
        numbers
    }

    /// All of the play.
    pub fn steps(&self) -> &'a [Move<At>] {
        self.steps
    }

    /// As much of it as is shown.
    pub fn shown_steps(&self) -> &'a [Move<At>] {
        &self.steps[..self.shown]
    }

    /// Whether it is shown up to its mistake.
    pub fn is_whole(&self) -> bool {
        self.shown == self.steps.len()
    }

    pub(crate) fn is_mistake(&self, index: usize) -> bool {
        index + 1 == self.steps.len()
    }
}

/// One step on the map.
pub(super) struct Stride {
    /// From where the hero stood to where they stand.
    line: Vec<Point>,
    /// The thing or the way that it is done to.
    target: Point,
}

impl Painter<'_> {
    /// The steps that are shown, as far as they fit the map: an edit may have outdated them.
    pub(super) fn strides(&self) -> Vec<Stride> {
        let mut strides = Vec::new();
        let Some(play) = self.view.trap else { return strides };
        let Some(mut at) = self.start_of_play() else { return strides };
        for step in &play.steps[..play.shown] {
            let Some(mut stride) = self.stride_of(step) else { break };
            stride.line.insert(0, at);
            at = stride.line[stride.line.len() - 1];
            stride.line.dedup();
            strides.push(stride);
        }
        strides
    }

    fn start_of_play(&self) -> Option<Point> {
        let map = self.view.subject.map();
        let start = map.rooms.iter().find(|room| room.role == Some(Role::Start))?;
        Some(self.geometry.tile_rect(start.at, start.role_spot()?).center())
    }

    fn stride_of(&self, step: &Move) -> Option<Stride> {
        match (step.target, &step.action) {
            (MoveTarget::Thing(tile), _) => {
                let target = self.geometry.tile_rect(step.room, tile).center();
                Some(Stride { line: vec![target], target })
            }
            (MoveTarget::Way(way), Action::Go { .. }) => self.crossing(way, step.room),
            (MoveTarget::Way(way), Action::Open { .. } | Action::Take { .. } | Action::Strike { .. }) => {
                let mut stride = self.crossing(way, step.room)?;
                stride.line.truncate(1);
                Some(stride)
            }
        }
    }

    /// Through `way`, from its entrance in `room` to the other.
    fn crossing(&self, way: WayId, room: Cell) -> Option<Stride> {
        let map = self.view.subject.map();
        if let Some(door) = map.doors.get(way.index()) {
            let beyond = if door.between[0] == room { door.between[1] } else { door.between[0] };
            let side = room.side_towards(beyond)?;
            let target = self.geometry.door_rect(room, side).center();
            let lane = target + heading(clockwise(side)) * (LANE * self.unit).min(TILE);
            let reach = heading(side) * (2.0 * TILE);
            return Some(Stride { line: vec![lane - reach, lane + reach], target });
        }
        let stairs = map.stairs.get(way.index() - map.doors.len())?;
        let [from, to] = stairs.ends().map(|end| self.geometry.tile_rect(end.room, end.at).center());
        let mut line = marks::arc(from, to);
        if stairs.from.room != room {
            line.reverse();
        }
        Some(Stride { target: line[0], line })
    }

    /// These go under the things and signs that they lead to.
    pub(super) fn draw_trap_lines(&self, scene: &mut Scene, strides: &[Stride]) {
        let Some(play) = self.view.trap else { return };
        let color_of = |index| if play.is_mistake(index) { MISTAKE_COLOR } else { PLAY_COLOR };
        let is_drawn = |stride: &Stride| stride.line.len() > 1 && self.is_near(&stride.line);
        for stride in strides.iter().filter(|stride| is_drawn(stride)) {
            scene.line(stride.line.clone(), Stroke::new(WIDTH_WITH_EDGES * self.unit, palette::INK));
        }
        for (index, stride) in strides.iter().enumerate().filter(|(_, stride)| is_drawn(stride)) {
            scene.line(stride.line.clone(), Stroke::new(WIDTH * self.unit, color_of(index)));
            let mut draw_arrow = |from, tip| {
                marks::draw_edged_arrowhead(scene, from, tip, ARROWHEAD * self.unit, color_of(index));
            };
            let [from, to] = [stride.line[0], stride.line[1]];
            if from.distance_to(to) > 2.0 * ARROWHEAD * self.unit {
                draw_arrow(from, from.towards(to, 0.62));
            }
            // A staircase's curve has an arrow of its own, half way along.
            let middle = stride.line.len() / 2;
            if middle > 1 {
                draw_arrow(stride.line[middle - 1], stride.line[middle]);
            }
        }
        // A dark disc keeps each thing that is taken or struck clear of the lines.
        for (stride, step) in strides.iter().zip(play.steps) {
            if matches!(step.target, MoveTarget::Thing(_)) && self.near.contains(stride.target) {
                let radius = 0.65 * TILE * self.treasure_scale();
                scene.circle(stride.target, radius, palette::NIGHT, Stroke::new(1.5 * self.unit, PLAY_COLOR));
            }
        }
    }

    pub(super) fn draw_trap_marks(&self, scene: &mut Scene, strides: &[Stride]) {
        let Some(play) = self.view.trap else { return };
        let radius = MARK_RADIUS * self.unit;
        let ring = (TILE * 0.9).max(1.6 * radius);
        // A switch may be struck many times, and its marks stand in a row.
        let mut marks_at = BTreeMap::new();
        for (index, (stride, number)) in strides.iter().zip(play.mark_numbers()).enumerate() {
            let Some(number) = number else { continue };
            let earlier = marks_at.entry((stride.target.x.to_bits(), stride.target.y.to_bits())).or_insert(0.0);
            let center = stride.target.shifted(ring + 2.0 * radius * *earlier, -ring);
            *earlier += 1.0;
            if !self.near.contains(stride.target) {
                continue;
            }
            if play.is_mistake(index) {
                scene.circle(stride.target, ring, Rgba::CLEAR, Stroke::new(6.0 * self.unit, palette::WHITE));
                scene.circle(stride.target, ring, Rgba::CLEAR, Stroke::new(3.5 * self.unit, MISTAKE_COLOR));
                self.draw_mistake_label(scene, number, center);
            } else {
                draw_step_mark(scene, number, center, self.unit);
            }
        }
        if play.shown < play.steps.len() {
            let last = strides.last().and_then(|stride| stride.line.last().copied());
            if let Some(at) = last.or_else(|| self.start_of_play()) {
                let scale = self.unit.max(1.0);
                scene.circle(at, 10.0 * scale, palette::INK, Stroke::new(2.0 * scale, PLAY_COLOR));
                scene.sprite_centered(self.view.skin.role(Role::Start), at).scale(scale);
            }
        }
    }

    /// It is moved in from the edges of the picture, which would cut it off.
    fn draw_mistake_label(&self, scene: &mut Scene, number: usize, beside: Point) {
        const HALF_WIDTH: f32 = 46.0;
        let words = format!("{number}  Mistake");
        let unit = 1.2 * self.unit;
        let half_height = marks::CHIP_HEIGHT / 2.0 * unit;
        let wanted = beside.shifted((HALF_WIDTH - 2.0 * MARK_RADIUS) * self.unit, -half_height);
        let x = wanted.x.min(scene.bounds.max.x - HALF_WIDTH * self.unit);
        let y = wanted.y.max(scene.bounds.min.y + half_height);
        Chip { fill: palette::DARK_RED, ..Chip::new(&words, unit) }.draw(scene, Point::new(x, y));
    }
}

/// A number on a disc.
pub(crate) fn draw_step_mark(scene: &mut Scene, number: usize, center: Point, unit: f32) {
    scene.circle(center, MARK_RADIUS * unit, PLAY_COLOR, Stroke::new(1.5 * unit, palette::INK));
    let size = if number < 100 { 13.0 } else { 8.0 };
    let text = Text::new(number.to_string(), center, size * unit, palette::INK).aligned(Align::Center);
    // The typeface has no bold, so the figure is struck twice.
    for offset in [-0.3, 0.3] {
        scene.text(Text { at: center.shifted(offset * unit, 0.0), ..text.clone() });
    }
}
