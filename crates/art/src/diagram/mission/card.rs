//! The card of a region, and the sign of a way.

use levelsmith_base::rules::counted;
use levelsmith_base::{Color, Direction, DoorKind, Passage, Room, RoomMap, Way};

use super::super::{BoxColors, Diagram, Hotspot, Icons, Part, box_colors, door_sign_length, draw_door_sign};
use crate::gate::{Sign, Viewpoint};
use crate::marks::{self, Chip};
use crate::{Point, Rect, Rgba, Scene, Stroke, TILE, Text, Theme, sprites};

/// The height of a card with one row of icons. Lines meet a card half as far down.
pub(super) const LEAST_HEIGHT: f32 = 36.0;
const PADDING: f32 = 5.0;
const LETTER_WIDTH: f32 = 22.0;
const ICON: f32 = 26.0;
const ICONS_ACROSS: usize = 9;
const COUNT_SIZE: f32 = 12.0;
/// From a card's top to its squares.
const SQUARES_TOP: f32 = 17.0;
/// From one room's square to the next.
const SQUARE: f32 = 8.0;
const SQUARES_ACROSS: std::ops::RangeInclusive<usize> = 6..=16;
const GATE_SCALE: f32 = 1.4;
const LONGEST_GATE_SIGN: f32 = 96.0;

pub(super) struct Card<'a> {
    letter: String,
    rooms: Vec<&'a Room>,
    icons: Vec<(Part, Scene)>,
    /// The section that all of its rooms are in.
    section: Option<Color>,
    colors: BoxColors,
}

impl<'a> Card<'a> {
    pub(super) fn new(number: usize, rooms: Vec<&'a Room>, icons: &Icons, theme: Theme) -> Self {
        let section = rooms[0].section.filter(|&first| rooms.iter().all(|room| room.section == Some(first)));
        let icons = icons.landmarks(rooms.iter().copied());
        Self { letter: marks::stairs_letter(number), rooms, icons, section, colors: box_colors(section, theme) }
    }

    /// That of its border, its letter and the lines that leave it.
    pub(super) fn color(&self) -> Rgba {
        self.colors.border
    }

    pub(super) fn draw_letter(&self, scene: &mut Scene, at: Point) {
        Chip { fill: self.color(), ..Chip::new(&self.letter, 1.05) }.draw(scene, at);
    }

    fn count(&self, at: Point, color: Rgba) -> Text {
        Text::new(counted(self.rooms.len(), "room"), at, COUNT_SIZE, color)
    }

    fn squares_across(&self) -> usize {
        self.rooms.len().div_ceil(2).clamp(*SQUARES_ACROSS.start(), *SQUARES_ACROSS.end())
    }

    fn icons_width(&self) -> f32 {
        self.icons.len().min(ICONS_ACROSS) as f32 * ICON
    }

    pub(super) fn width(&self) -> f32 {
        let squares = self.rooms.len().min(self.squares_across()) as f32 * SQUARE;
        LETTER_WIDTH + self.icons_width() + squares.max(self.count(Point::ZERO, Rgba::CLEAR).width()) + 3.0 * PADDING
    }

    pub(super) fn height(&self) -> f32 {
        let icons = self.icons.len().div_ceil(ICONS_ACROSS) as f32 * ICON + 2.0 * PADDING;
        let squares = SQUARES_TOP + self.rooms.len().div_ceil(self.squares_across()) as f32 * SQUARE + 3.0;
        icons.max(squares).max(LEAST_HEIGHT)
    }

    pub(super) fn draw(&self, diagram: &mut Diagram, corner: Point, theme: Theme) {
        let rect = Rect::new(corner.x, corner.y, self.width(), self.height());
        let scene = &mut diagram.scene;
        scene.rounded(rect, 7.0, self.colors.fill, Stroke::new(2.0, self.color()));
        self.draw_letter(scene, corner.shifted(LETTER_WIDTH / 2.0 + 3.0, LEAST_HEIGHT / 2.0));
        let place = |index: usize, across: usize| Point::new((index % across) as f32, (index / across) as f32);
        let first_icon = corner.shifted(LETTER_WIDTH + PADDING, PADDING);
        for (index, (part, icon)) in self.icons.iter().enumerate() {
            let at = first_icon + place(index, ICONS_ACROSS) * ICON;
            scene.place_copy(icon, at, ICON / TILE);
            diagram.hotspots.push(Hotspot::new(part.clone(), Rect::new(at.x, at.y, ICON, ICON)));
        }
        let left = first_icon.x + self.icons_width() + PADDING;
        scene.text(self.count(Point::new(left, corner.y + 9.5), theme.text()));
        for (index, room) in self.rooms.iter().enumerate() {
            let at = Point::new(left, corner.y + SQUARES_TOP) + place(index, self.squares_across()) * SQUARE;
            let square = Rect::new(at.x, at.y, SQUARE, SQUARE);
            scene.rect(square.grown(-1.0), box_colors(room.section, theme).border);
            diagram.rooms.push((room.at, square));
        }
        // A colour alone would not tell sections apart for everybody.
        if let Some(color) = self.section {
            scene.sprite_centered(sprites::key_emblem(color), Point::new(rect.max.x - 2.0, rect.max.y - 2.0));
        }
        diagram.regions.push((rect, self.rooms.iter().map(|room| room.at).collect()));
    }
}

/// All that a way asks, as it is seen on a line from left to right.
pub(super) struct WaySign {
    part: Part,
    door: DoorKind,
    gate: Sign,
}

impl WaySign {
    pub(super) fn new(map: &RoomMap, passage: Passage, icons: &Icons) -> Self {
        let from = map[passage.from].at;
        let part = match passage.way {
            Way::Door(_) => Part::Door([from, map[passage.to].at]),
            Way::Stairs(number) => {
                let stairs = &map.stairs[number as usize];
                Part::Stairs(if stairs.from.room == from { stairs.from } else { stairs.to })
            }
        };
        let gate = icons.gates.sign(map.gate(passage.id), Viewpoint::Across(from, Direction::Right));
        Self { part, door: passage.way.as_door(), gate }
    }

    fn gate_width(&self) -> f32 {
        (self.gate.length(Direction::Up) * GATE_SCALE).min(LONGEST_GATE_SIGN)
    }

    pub(super) fn width(&self) -> f32 {
        door_sign_length(self.door) + self.gate_width()
    }

    /// Draws it with its right end at `end`.
    pub(super) fn draw(&self, diagram: &mut Diagram, end: Point) {
        let rect = Rect::around(end.shifted(-self.width() / 2.0, 0.0), self.width(), LEAST_HEIGHT);
        let lock = Point::new(rect.min.x + door_sign_length(self.door) / 2.0, end.y);
        draw_door_sign(&mut diagram.scene, self.door, lock, Direction::Up);
        let gate = Rect::around(end.shifted(-self.gate_width() / 2.0, 0.0), self.gate_width(), LEAST_HEIGHT);
        if !self.gate.parts.is_empty() {
            self.gate.draw_inside(&mut diagram.scene, gate.center(), GATE_SCALE, gate);
        }
        diagram.hotspots.push(Hotspot::new(self.part.clone(), rect));
    }
}
